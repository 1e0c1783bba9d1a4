"""The launcher: every game and example, with its picture."""
