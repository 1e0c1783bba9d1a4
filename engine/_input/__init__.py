"""Input events, actions and their state."""

__all__: list[str] = []
