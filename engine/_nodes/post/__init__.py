"""Post-processing."""

__all__: list[str] = []
