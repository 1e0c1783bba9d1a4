"""Nodes that play sound."""

from ..._resources.audio_stream import AudioBusLayout, AudioStream
from .player import AudioStreamPlayer, db_to_linear, linear_to_db
from .positional import AudioListener2D, AudioStreamPlayer2D

__all__ = [
    "AudioBusLayout",
    "AudioListener2D",
    "AudioStream",
    "AudioStreamPlayer",
    "AudioStreamPlayer2D",
    "db_to_linear",
    "linear_to_db",
]
