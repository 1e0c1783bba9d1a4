"""Pitches, curves, oscillators and noise."""

import re
from functools import cache
from typing import Literal

import numpy as np

from .._base import RATE, Samples, SoundError, within

Pitch = float | str | Samples
Wave = Literal["sine", "triangle", "saw", "square"]

_NOTE = re.compile(r"([A-Ga-g])([#b♯♭]?)([0-9])")
_TABLE = 8192
_TOP_HZ = 20_000


def frames(seconds: float) -> int:
    return round(within("seconds", seconds, 0, 3600) * RATE)


def clock(count: int) -> Samples:
    return np.arange(count) / RATE


def hz(note: float | str) -> float:
    """The frequency of a note such as "A4" (440), "F#3" or "Bb5"; a number is returned as it is."""
    if not isinstance(note, str):
        return within("A pitch", note, 0.01, RATE / 2)
    if not (match := _NOTE.fullmatch(note)):
        raise SoundError(f'"{note}" is not a note. Write a letter, # or b if needed, and an octave, as in C4 or F#3.')
    letter, accidental, octave = match.groups()
    semitone = "C.D.EF.G.A.B".index(letter.upper()) + {"": 0, "#": 1, "♯": 1, "b": -1, "♭": -1}[accidental]
    return float(440 * 2 ** (int(octave) - 4 + (semitone - 9) / 12))


def curve(value: Pitch, count: int) -> Samples:
    """`count` values of a pitch or a curve. A curve that is too short holds its last value."""
    if not isinstance(value, np.ndarray):
        return np.full(count, hz(value))
    if value.ndim != 1 or not len(value) or not np.isfinite(value).all():
        raise SoundError("A curve is a flat array with at least one value, and no NaN.")
    return np.pad(value[:count], (0, max(count - len(value), 0)), "edge")


def sweep(start: float | str, end: float | str, seconds: float, *, bend: float = 1.0) -> Samples:
    """A curve of hertz that glides evenly in pitch; a `bend` under 1 moves early, and over 1 late."""
    progress = np.linspace(0, 1, max(frames(seconds), 1)) ** within("bend", bend, 0.01, 100)
    return np.asarray(hz(start) * (hz(end) / hz(start)) ** progress)


def vibrato(pitch: Pitch, seconds: float, *, rate: float = 5.5, cents: float = 25, delay: float = 0.0) -> Samples:
    """A curve of hertz that wobbles `rate` times a second by `cents`, setting in over `delay` seconds."""
    time = clock(max(frames(seconds), 1))
    depth = cents * np.minimum(time / delay, 1) ** 2 if delay else cents
    return np.asarray(curve(pitch, len(time)) * 2 ** (depth / 1200 * np.sin(2 * np.pi * rate * time)))


@cache
def _table(wave: str, harmonics: int) -> Samples:
    k = np.arange(1, harmonics + 1)
    spectrum = np.zeros(_TABLE // 2 + 1, complex)
    spectrum[k] = 8 / np.pi**2 * np.sin(k * np.pi / 2) / k**2 if wave == "triangle" else 2 / np.pi / k
    cycle = np.fft.irfft(spectrum * (-0.5j * _TABLE))
    return np.append(cycle, cycle[0])


def _look_up(wave: str, harmonics: int, place: Samples) -> Samples:
    table, index = _table(wave, harmonics), np.minimum(place.astype(int), _TABLE - 1)
    return np.asarray(table[index] + (table[index + 1] - table[index]) * (place - index))


def _band_limited(wave: str, phase: Samples, pitch: Samples) -> Samples:
    """Reads each sample from a table with only the harmonics that fit below 20 kHz at that moment's pitch."""
    room = 4 * np.log2(np.clip(_TOP_HZ / np.maximum(np.abs(pitch), 1), 1, 1024))
    level, place = room.astype(int), phase % 1 * _TABLE
    out = np.zeros(len(phase))
    for value in map(int, np.flatnonzero(np.bincount(level))):
        chosen = level == value
        fewer, more = (_look_up(wave, int(2 ** (max(step, 0) / 4)), place[chosen]) for step in (value - 1, value))
        out[chosen] = fewer + (more - fewer) * (room[chosen] - value)  # a sweep would click at a plain switch
    return out


def tone(pitch: Pitch, seconds: float, *, wave: Wave = "sine", duty: float = 0.5) -> Samples:
    """A band-limited oscillator at a steady level of about 1; `duty` narrows a square into a reedier pulse."""
    frequency = curve(pitch, frames(seconds))
    phase = (np.cumsum(frequency) - frequency) / RATE
    if wave == "sine":
        out = np.sin(2 * np.pi * phase)
    elif wave in ("saw", "triangle"):
        out = _band_limited(wave, phase, frequency)
    elif wave == "square":
        later = phase - within("duty", duty, 0.01, 0.99)
        out = _band_limited("saw", phase, frequency) - _band_limited("saw", later, frequency)
    else:
        raise SoundError(f'There is no wave "{wave}". There are sine, triangle, saw and square.')
    return np.asarray(out * (np.abs(frequency) < RATE / 2))


def noise(seconds: float, *, color: Literal["white", "pink", "brown"] = "white", seed: int = 0) -> Samples:
    """Noise that loops without a seam: white hisses, pink rushes and brown rumbles."""
    if (slope := {"white": 0.0, "pink": 0.5, "brown": 1.0}.get(color)) is None:
        raise SoundError(f'There is no "{color}" noise. There are white, pink and brown.')
    count = frames(seconds)
    # A bit generator's raw stream stays the same across numpy versions; its distributions do not.
    white = np.random.PCG64(seed).random_raw(count) / 2.0**63 - 1
    if not slope or count < 2:
        return np.asarray(white)
    frequency = np.fft.rfftfreq(count, 1 / RATE)
    shaped = np.fft.irfft(np.fft.rfft(white) * (frequency > 20) / np.maximum(frequency, 40) ** slope, count)
    return np.asarray(shaped * (0.35 / max(shaped.std(), 1e-12)))


def silence(seconds: float) -> Samples:
    """Nothing, for `seconds`."""
    return np.zeros(frames(seconds))
