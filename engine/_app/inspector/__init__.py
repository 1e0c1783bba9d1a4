"""The inspector: a tree of its own, drawn over a running game. Nothing here is imported until it opens."""

from .overlay import Inspector

__all__ = ["Inspector"]
