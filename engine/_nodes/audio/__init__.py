"""Nodes that play sound."""

__all__: list[str] = []
