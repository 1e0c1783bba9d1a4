"""Scene and resource files, scripts and project settings."""

from . import reading as reading  # registers the readers of .tscn and .tres
from .packed import PackedScene
from .project import Project

__all__ = ["PackedScene", "Project"]
