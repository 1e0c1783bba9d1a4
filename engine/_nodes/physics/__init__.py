"""Bodies, areas, rays and their shapes."""

__all__: list[str] = []
