"""The source of the pictures and sounds."""
