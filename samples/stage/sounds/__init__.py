"""The game's effects and music, and a node that plays them by name."""

from .player import BPM, EFFECTS, MUSIC, Sounds

__all__ = ["BPM", "EFFECTS", "MUSIC", "Sounds"]
