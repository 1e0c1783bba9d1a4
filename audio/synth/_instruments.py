"""Ready-made instruments, about equally loud. Each takes a pitch and the seconds for which the note is held."""

from collections.abc import Iterable

import numpy as np

from .._base import RATE, Samples
from ._shaping import bandpass, decay, drive, envelope, highpass, lowpass, mix
from ._sources import clock, frames, hz, noise, sweep, tone, vibrato

Note = float | str


def _struck(pitch: Note, seconds: float, partials: Iterable[tuple[float, float, float]], release: float) -> Samples:
    """Sines that each die away, given as (ratio to the pitch, level, seconds to fall 40 dB)."""
    time = clock(frames(seconds))
    out = np.zeros(len(time))
    for ratio, level, ring in partials:
        if (frequency := hz(pitch) * ratio) < 0.4 * RATE:
            live = time[: int(2.5 * ring * RATE)]
            out[: len(live)] += level * np.sin(2 * np.pi * frequency * live) * 0.01 ** (live / ring)
    return envelope(out, attack=0.0015, release=release)


def bell(pitch: Note = "C6", seconds: float = 1.0) -> Samples:
    """A clear chime that shimmers; it rings for at least 0.6 seconds."""
    ring = max(seconds, 0.6)
    modes = [(1, 0.5, 1.0), (1.003, 0.15, 1), (2, 0.2, 0.7)]
    modes += [(2.76, 0.2, 0.5), (4.07, 0.07, 0.3), (5.4, 0.08, 0.2), (8.93, 0.04, 0.1)]
    return 0.7 * _struck(pitch, ring, [(ratio, level, share * ring) for ratio, level, share in modes], 0.15)


def marimba(pitch: Note = "C5", seconds: float = 0.4) -> Samples:
    """A round wooden bar."""
    return _struck(pitch, max(seconds, 0.25) + 0.1, [(1, 0.7, 0.55), (3.98, 0.25, 0.14), (9.9, 0.07, 0.04)], 0.1)


def pluck(pitch: Note = "C4", seconds: float = 0.6) -> Samples:
    """A plucked string, between a harp and a guitar."""
    modes = [(k * (1 + 4e-5 * k * k), 0.6 * np.sin(0.66 * k) / k**1.3, 1.6 / (1 + 0.3 * k**1.2)) for k in range(1, 21)]
    return _struck(pitch, seconds + 0.15, modes, 0.15)


def piano(pitch: Note = "C4", seconds: float = 0.6) -> Samples:
    """A mellow electric piano."""
    time = clock(frames(seconds + 0.12))
    phase = 2 * np.pi * hz(pitch) * time
    body = np.sin(phase + (0.35 + 1.3 * np.exp(-7 * time)) * min(900 / hz(pitch), 1) * np.sin(phase))
    tine = _struck(pitch, seconds + 0.12, [(7, 0.05, 0.15)], 0.12)
    return 0.5 * envelope(body * np.exp(-1.8 * time), attack=0.003, release=0.12) + tine


def bass(pitch: Note = "C2", seconds: float = 0.3) -> Samples:
    """A punchy synth bass, with enough overtones for small speakers."""
    length, base = seconds + 0.02, hz(pitch)
    growl = lowpass(tone(base, length, wave="saw"), sweep(min(base * 18, 6000), min(base * 5, 5000), 0.15), q=1.3)
    return 0.42 * envelope(growl + 0.5 * tone(base, length), attack=0.004, decay=0.25, sustain=0.65, release=0.04)


def lead(pitch: Note = "C5", seconds: float = 0.3) -> Samples:
    """A soft-edged arcade pulse that gains vibrato as it is held."""
    length = seconds + 0.03
    wave = tone(vibrato(pitch, length, cents=18, delay=0.35), length, wave="square", duty=0.3)
    return 0.26 * envelope(lowpass(wave, 3800), attack=0.005, decay=0.15, sustain=0.7, release=0.06)


def brass(pitch: Note = "C4", seconds: float = 0.4) -> Samples:
    """A fanfare's horn, which brightens as it swells."""
    length, base = seconds + 0.05, hz(pitch)
    pitches = vibrato(sweep(base * 0.985, base, 0.05), length, cents=10, delay=0.4)
    waves = tone(pitches, length, wave="saw") + 0.4 * tone(pitches * 1.004, length, wave="saw")
    opening = sweep(min(base * 1.5, 4000), min(base * 7, 5000), 0.07)
    return 0.33 * envelope(lowpass(waves, opening, q=1.1), attack=0.025, decay=0.3, sustain=0.75, release=0.08)


def organ(pitch: Note = "C4", seconds: float = 0.5) -> Samples:
    """A wavering drawbar organ."""
    length = seconds + 0.04
    pitches = vibrato(pitch, length, rate=6.3, cents=9)
    bars = [level * tone(pitches * ratio, length) for ratio, level in ((1, 1), (2, 0.6), (3, 0.4), (4, 0.2), (6, 0.1))]
    return 0.22 * envelope(mix(*bars), attack=0.008, release=0.06)


def pad(pitch: Note = "C4", seconds: float = 2.0) -> Samples:
    """Slow, wide strings for held chords; stereo."""
    length, base = seconds + 0.4, hz(pitch)
    sides = [mix(*(tone(base * 2 ** (c / 1200), length, wave="saw") for c in pair)) for pair in ((-8, 3), (-2, 9))]
    soft = lowpass(np.stack(sides, axis=1), min(700 + 2.5 * base, 5000))
    return 0.2 * envelope(soft, attack=min(0.3, seconds / 2), release=0.5)


def kick(pitch: Note = 52, seconds: float = 0.3) -> Samples:
    """A bass drum; like the other drums, it always rings out."""
    length = max(seconds, 0.3)
    body = decay(tone(hz(pitch) * (1 + 2.8 * np.exp(-45 * clock(frames(length)))), length), 0.36, attack=0.0005)
    return envelope(mix(0.8 * drive(body, 1.7), 0.15 * decay(lowpass(noise(0.015), 4000), attack=0.0003)), attack=0)


def tom(pitch: Note = 130, seconds: float = 0.35) -> Samples:
    """A tuned drum."""
    skin = decay(tone(sweep(hz(pitch) * 1.6, pitch, 0.12, bend=0.5), max(seconds, 0.35)), 0.45)
    return mix(0.8 * skin, 0.3 * decay(bandpass(noise(0.06, seed=5), 1200, q=0.8)))


def snare(pitch: Note = 185, seconds: float = 0.22) -> Samples:
    """A snare drum."""
    shell = decay(tone(sweep(hz(pitch) * 1.5, pitch, 0.03), 0.14), attack=0.0005)
    wires = decay(lowpass(highpass(noise(max(seconds, 0.22), seed=1), 1200), 8000), 0.24, attack=0.0005)
    return mix(0.55 * shell, 0.8 * wires)


def clap(pitch: Note = 1300, seconds: float = 0.2) -> Samples:
    """A few hands, not quite together."""
    slaps = [(0.009 * hand, decay(noise(0.02, seed=10 + hand), attack=0.0003)) for hand in range(3)]
    return 1.7 * bandpass(mix(*slaps, (0.027, decay(noise(max(seconds, 0.2), seed=13), 0.2))), pitch, q=1.2)


def hat(pitch: Note = 7500, seconds: float = 0.06) -> Samples:
    """A hi-hat: closed when the note is short, and open when it is held for 0.3 seconds or more."""
    length = seconds if seconds >= 0.3 else 0.07
    return 0.45 * decay(lowpass(highpass(noise(length, seed=2), pitch), 13_000), attack=0.0005)


def crash(pitch: Note = 4500, seconds: float = 1.6) -> Samples:
    """A crash cymbal."""
    length = max(seconds, 1.6)
    metal = mix(*(tone(hz(pitch) * ratio, length, wave="square") for ratio in (0.071, 0.102, 0.137, 0.181, 0.233)))
    wash = highpass(noise(length, seed=3) + 0.2 * metal, hz(pitch) * 0.7)
    return 0.45 * decay(lowpass(wash, sweep(14_000, 5000, length)))
