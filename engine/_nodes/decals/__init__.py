"""Permanent marks on a floor."""

from ..._resources.decal_kind import DecalKind
from .layer import DecalLayer

__all__ = ["DecalKind", "DecalLayer"]
