"""Bodies, areas, rays and their shapes."""
