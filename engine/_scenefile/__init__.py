"""Scene and resource files, scripts and project settings."""

from .._nodes.animation import Animation, AnimationLibrary, AnimationMixer, AnimationPlayer
from .packed import PackedScene
from .project import Project
from .writing import save

__all__ = ["Animation", "AnimationLibrary", "AnimationMixer", "AnimationPlayer", "PackedScene", "Project", "save"]
