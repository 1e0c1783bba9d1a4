"""Test signals, and measures of what a mixer recorded."""

import numpy as np

from footlight.audio import RATE, Clip

DELAY = 88  # frames by which the limiter's look-ahead delays the mix


def sine(hz=440, seconds=1.0, level=0.25, rate=RATE):
    return level * np.sin(2 * np.pi * hz * np.arange(round(seconds * rate)) / rate)


def raw(samples, rate=RATE, **options):
    """A clip that keeps its own level."""
    return Clip.from_samples(samples, rate, normalize=False, **options)


def hear(mixer, seconds):
    """The next `seconds` of a recording mixer."""
    start = len(mixer.recording)
    mixer.advance(seconds)
    return mixer.recording[start:]


def db(samples):
    """Root-mean-square level."""
    return 10 * np.log10(np.mean(np.square(samples, dtype=float)) + 1e-30)


def frequency(samples, rate=RATE):
    """Of the strongest tone, from its phase one sample apart."""
    window = np.hanning(len(samples) - 1)
    first, second = np.fft.rfft(samples[:-1] * window), np.fft.rfft(samples[1:] * window)
    peak = np.argmax(np.abs(first))
    return np.angle(second[peak] / first[peak]) * rate / (2 * np.pi)


def cents(hz, reference):
    return 1200 * np.log2(hz / reference)
