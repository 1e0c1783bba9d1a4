"""Envelopes, filters, space, and the ways of putting sounds together."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._base import RATE, Samples, as_columns, fft_size, to_gain, within
from .._spectra import analyse, resynthesise
from ._sources import Pitch, clock, curve, frames, hz, noise

_SWEEP_FRAME = 1024


def _scaled(sound: Samples, factors: Samples) -> Samples:
    return np.asarray((sound.T * factors).T)


def _rise(count: int, seconds: float) -> Samples:
    return np.asarray(np.sin(np.minimum(np.arange(count) / max(frames(seconds), 1), 1) * (np.pi / 2)) ** 2)


def envelope(
    sound: Samples, *, attack: float = 0.005, decay: float = 0.1, sustain: float = 1.0, release: float = 0.05
) -> Samples:
    """Rises over `attack`, settles to the level `sustain` over `decay`, and fades over the last `release` seconds."""
    count = len(sound)
    body = sustain + (1 - sustain) * np.exp(-4 * np.maximum(clock(count) - attack, 0) / max(decay, 1e-6))
    return _scaled(sound, body * (_rise(count, attack) if attack else 1) * _rise(count, release)[::-1])


def decay(sound: Samples, seconds: float | None = None, *, attack: float = 0.002) -> Samples:
    """Dies away like something struck, by 40 dB in `seconds` (by default its whole length)."""
    seconds = len(sound) / RATE if seconds is None else within("seconds", seconds, 0, 3600)
    falling = _scaled(sound, 0.01 ** (clock(len(sound)) / max(seconds, 1e-6)))
    return envelope(falling, attack=attack, release=min(0.02, len(sound) / RATE / 4))


def gain(sound: Samples, db: float) -> Samples:
    """Louder or softer by `db`."""
    return sound * to_gain(db)


def drive(sound: Samples, amount: float = 3.0) -> Samples:
    """Saturates softly, for warmth at 2 and grit at 10; oversampled, so that it adds no aliasing to speak of."""
    count, amount = len(sound), within("amount", amount, 0.01, 1000)
    size = fft_size(count + 512)
    dense = np.fft.irfft(np.fft.rfft(sound, size, axis=0), 4 * size, axis=0) * 4
    return np.fft.irfft(np.fft.rfft(np.tanh(amount * dense) / np.tanh(amount), axis=0) / 4, size, axis=0)[:count]


def _response(order: int, frequency: Samples, cutoff: Samples | float, q: float) -> NDArray[Any]:
    s = 1j * frequency / cutoff
    return np.asarray((1, s / q, s * s)[order] / (s * s + s / q + 1))


def _filter(order: int, sound: Samples, cutoff: Pitch, q: float) -> Samples:
    count, q = len(sound), within("q", q, 0.1, 100)
    if not isinstance(cutoff, np.ndarray):
        size = fft_size(count + frames(min(4 * max(q, 1 / q) / hz(cutoff), 10)) + 64)
        response = _response(order, np.fft.rfftfreq(size, 1 / RATE), hz(cutoff), q)
        return np.fft.irfft(np.fft.rfft(sound.T, size) * response, size).T[:count]
    if sound.ndim == 2:
        return np.stack([_filter(order, channel, cutoff, q) for channel in sound.T], axis=1)
    spectra = analyse(sound, _SWEEP_FRAME)
    centres = np.clip((np.arange(len(spectra)) - 2) * _SWEEP_FRAME // 4, 0, count)
    cutoffs = np.maximum(curve(cutoff, count + 1)[centres, None], 1)
    response = _response(order, np.fft.rfftfreq(_SWEEP_FRAME, 1 / RATE), cutoffs, q)
    return resynthesise(spectra * np.abs(response), count)


def lowpass(sound: Samples, cutoff: Pitch, *, q: float = 0.707) -> Samples:
    """Dulls what is above `cutoff`, which may be a curve; a `q` of 2 to 8 makes a sweep sing."""
    return _filter(0, sound, cutoff, q)


def bandpass(sound: Samples, center: Pitch, *, q: float = 2.0) -> Samples:
    """Keeps what is near `center`, which may be a curve; a higher `q` is narrower."""
    return _filter(1, sound, center, q)


def highpass(sound: Samples, cutoff: Pitch, *, q: float = 0.707) -> Samples:
    """Thins what is below `cutoff`, which may be a curve."""
    return _filter(2, sound, cutoff, q)


def pan(sound: Samples, position: float) -> Samples:
    """Places a sound from -1 (left) to 1 (right), at constant power."""
    angle = (within("position", position, -1, 1) + 1) * math.pi / 4
    return np.asarray(as_columns(sound) * (math.sqrt(2) * np.array([math.cos(angle), math.sin(angle)])))


def mix(*sounds: Samples | tuple[float, Samples]) -> Samples:
    """Adds sounds of any lengths together; `(seconds, sound)` starts one late."""
    placed = [(frames(item[0]), item[1]) if isinstance(item, tuple) else (0, item) for item in sounds]
    stereo = any(sound.ndim == 2 for _, sound in placed)
    out = np.zeros((max((start + len(sound) for start, sound in placed), default=0), 1 + stereo))
    for start, sound in placed:
        out[start : start + len(sound)] += as_columns(sound)
    return out if stereo else out[:, 0]


def join(*sounds: Samples) -> Samples:
    """One sound after another."""
    starts = np.cumsum([0, *map(len, sounds)]) / RATE
    return mix(*zip(map(float, starts), sounds, strict=False))


def wrap(sound: Samples, count: int) -> Samples:
    """Adds whatever rings on past `count` frames to the start, as a loop would hear it."""
    out = np.zeros((count, *sound.shape[1:]))
    for start in range(0, len(sound), max(count, 1)):
        out[: len(sound) - start] += sound[start : start + count]
    return out


def echo(sound: Samples, delay: float = 0.2, *, feedback: float = 0.35, loop: bool = False) -> Samples:
    """Repeats every `delay` seconds, each time duller and `feedback` as loud; `loop` wraps the tail to the start."""
    within("feedback", feedback, 0, 0.95)
    repeats, repeat = [(0.0, sound)], sound
    while feedback ** len(repeats) > 0.003:
        repeat = lowpass(repeat, 5000) * feedback
        repeats.append((len(repeats) * delay, repeat))
    return wrap(mix(*repeats), len(sound)) if loop else mix(*repeats)


def reverb(sound: Samples, seconds: float = 1.2, *, wet: float = 0.25, loop: bool = False) -> Samples:
    """Adds a stereo room that falls 60 dB in `seconds`, at the gain `wet`; `loop` wraps the tail to the start."""
    within("seconds", seconds, 0.02, 30)
    hiss = np.stack([noise(seconds, seed=seed) for seed in (101, 202)], axis=1)
    fall = 0.001 ** (clock(len(hiss)) / seconds)
    room: Samples = _scaled(lowpass(hiss, 2200), fall) + _scaled(
        lowpass(hiss, 7000), 0.5 * fall**2.5
    )  # treble dies first
    room = mix((0.012, envelope(highpass(room, 160), attack=0.012)))
    # Scaled so that the middle of the spectrum, where most sounds live, comes back at `wet`.
    middle = np.abs(np.fft.rfft(room, 4 * RATE * math.ceil(seconds / 3), axis=0)) ** 2
    room *= wet / np.sqrt(middle[len(middle) // 80 : len(middle) // 12].mean())
    count = len(sound) + len(room)
    size = fft_size(count)
    tail = np.fft.irfft(np.fft.rfft(as_columns(sound), size, axis=0) * np.fft.rfft(room, size, axis=0), size, axis=0)
    out = mix(sound, tail[:count])
    return wrap(out, len(sound)) if loop else out
