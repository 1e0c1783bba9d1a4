"""Sound, usable without the rest of the engine."""
