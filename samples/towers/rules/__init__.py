"""The game without its picture or sound."""
