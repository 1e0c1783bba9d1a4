"""Constants, the error type and the number checks that all of the package shares."""

import logging
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

RATE = 48_000
"""Frames a second of the mix and of everything that the synthesiser makes."""

BLOCK = 400  # frames mixed at once; gains ramp across one block, which is what keeps stops from clicking
SILENT_LUFS = -70.0
EFFECT_LUFS = -20.0
MUSIC_LUFS = -23.0

Samples = NDArray[np.floating[Any]]
"""Sound from -1 to 1: mono as (frames,), or else (frames, channels)."""

log = logging.getLogger("footlight.audio")


class SoundError(ValueError):
    """A sound file, a setting or a piece of note text that cannot be used."""


def to_gain(db: float) -> float:
    return float(10 ** (db / 20))


def to_db(gain: float) -> float:
    return 20 * math.log10(gain) if gain > 0 else -math.inf


def within(name: str, value: float, low: float, high: float) -> float:
    """Returns `value` as a float, refusing NaN and anything outside the range."""
    if not low <= value <= high:
        raise SoundError(f"{name} must be a number from {low:g} to {high:g}, not {value!r}.")
    return float(value)


def decibels(name: str, value: float) -> float:
    return within(name, value, -math.inf, 80)


def as_columns(samples: Samples) -> Samples:
    """Views mono samples as one column, so that everything is (frames, channels)."""
    samples = np.asarray(samples)
    if samples.ndim not in (1, 2) or samples.dtype.kind != "f":
        raise SoundError(
            f"Samples are floats shaped (frames,) or (frames, channels), not {samples.dtype} shaped {samples.shape}."
        )
    return samples[:, None] if samples.ndim == 1 else samples


def fft_size(least: int) -> int:
    """The smallest size of at least `least` that the FFT is quick at."""
    return min(odd << (-(-least // odd) - 1).bit_length() for odd in (1, 3, 5, 9, 15))
