"""Live reload: a running game follows its files."""

from .live import LiveReload

__all__ = ["LiveReload"]
