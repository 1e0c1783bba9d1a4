"""The window, the main loop and the files of the user."""

from .entry import launch, run
from .saves import SaveFile
from .settings import Settings

__all__ = ["SaveFile", "Settings", "launch", "run"]
