"""Footlight's sound: a mixer, loudness meters, character voices and repair tools. It works without the engine."""

from ._audit import Audit, Measurement, audit
from ._base import RATE, Samples, SoundError
from ._bus import Bus
from ._cast import Cast, Character
from ._clip import Clip, Voice
from ._effects import HighPass, LowPass, Reverb
from ._files import SUFFIXES
from ._meter import integrated_loudness, loudness_curve, peak_loudness, true_peak
from ._mixer import Mixer
from ._pitch import shift_file, shift_pitch
from ._playback import Playback
from ._process import serve_if_child
from ._repair import repair

__all__ = [
    "RATE",
    "SUFFIXES",
    "Audit",
    "Bus",
    "Cast",
    "Character",
    "Clip",
    "HighPass",
    "LowPass",
    "Measurement",
    "Mixer",
    "Playback",
    "Reverb",
    "Samples",
    "SoundError",
    "Voice",
    "audit",
    "integrated_loudness",
    "loudness_curve",
    "peak_loudness",
    "repair",
    "serve_if_child",
    "shift_file",
    "shift_pitch",
    "true_peak",
]
