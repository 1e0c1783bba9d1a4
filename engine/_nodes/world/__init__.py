"""Lines, paths, parallax, sub-viewports, and nodes that watch or steer others."""
