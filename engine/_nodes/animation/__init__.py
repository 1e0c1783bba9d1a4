"""Keyframed animations, and the node that plays them."""

from .animation import Animation
from .library import AnimationLibrary
from .mixer import AnimationMixer
from .player import AnimationPlayer

__all__ = ["Animation", "AnimationLibrary", "AnimationMixer", "AnimationPlayer"]
