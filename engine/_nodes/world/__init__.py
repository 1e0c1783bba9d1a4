"""Paths, parallax, lines, notifiers and sub-viewports."""

__all__: list[str] = []
