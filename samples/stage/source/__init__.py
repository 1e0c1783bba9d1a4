"""Makes the game's pictures and sounds."""
