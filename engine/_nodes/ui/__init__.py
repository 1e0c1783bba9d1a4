"""Controls, containers and themes."""

__all__: list[str] = []
