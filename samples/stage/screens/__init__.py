"""The title, the map and the other screens."""
