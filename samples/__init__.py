"""The sample games, the launcher and the examples. Not API."""
