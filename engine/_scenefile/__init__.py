"""Scene and resource files, scripts and project settings."""

from .._nodes.animation import Animation, AnimationLibrary, AnimationMixer, AnimationPlayer
from . import reading as reading  # registers the readers of .tscn and .tres
from .packed import PackedScene
from .project import Project

__all__ = ["Animation", "AnimationLibrary", "AnimationMixer", "AnimationPlayer", "PackedScene", "Project"]
