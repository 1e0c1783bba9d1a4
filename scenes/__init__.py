"""Ready-made parts for games, built from the public API alone."""
