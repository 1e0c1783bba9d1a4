"""Input events, actions and their state."""
