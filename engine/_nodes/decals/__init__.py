"""Permanent marks on a floor."""

__all__: list[str] = []
