"""The game itself. It runs on the fixed step, with no picture and no sound."""
