"""Ready-made parts for games, built from the public API alone."""

from .force_field import ForceField2D

__all__ = ["ForceField2D"]
