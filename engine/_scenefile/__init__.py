"""Scene and resource files, scripts and project settings."""

__all__: list[str] = []
