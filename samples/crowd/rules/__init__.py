"""The game itself, which runs with no picture and no sound."""
