"""The scene tree: nodes, their lifecycle, time and coroutines."""
