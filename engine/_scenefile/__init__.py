"""Scene and resource files, scripts and project settings."""
