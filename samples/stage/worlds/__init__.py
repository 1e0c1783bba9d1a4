"""The twenty worlds, and the scenery of a fight in one."""

from .backdrop import Backdrop
from .worlds import WORLDS, Palette, World

__all__ = ["WORLDS", "Backdrop", "Palette", "World"]
