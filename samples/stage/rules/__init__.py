"""The game with no picture or sound. Time is in ticks, and speeds are in pixels a tick."""
