"""Lights, shadows and particles."""

__all__: list[str] = []
