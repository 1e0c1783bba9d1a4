"""A look-ahead true-peak limiter: the last stage of the mix, and what levels a file without clipping it."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from ._base import RATE, Samples, to_gain
from ._meter import OVERSAMPLE, PEAK_HOP, interpolator

CEILING_DBTP = -1.3  # holds real material under -1
_REACH = 24


@cache
def _by_phase() -> Samples:
    """The interpolator with its rows sorted by phase, which lets the maximum over phases run on whole rows."""
    return interpolator(_REACH).T.reshape(PEAK_HOP, OVERSAMPLE, -1).swapaxes(0, 1).reshape(PEAK_HOP * OVERSAMPLE, -1)


@lru_cache(maxsize=4)
def _window_index(frames: int) -> NDArray[np.intp]:
    return np.arange(PEAK_HOP + 2 * _REACH)[:, None] + np.arange(0, frames, PEAK_HOP)


def _sliding_max(values: Samples, size: int) -> Samples:
    done = 1
    while done < size:
        step = min(done, size - done)
        values = np.maximum(values[step:], values[:-step])
        done += step
    return values


class Limiter:
    """Takes (frames, channels) blocks whose length is a multiple of 16, and returns them `delay` frames later."""

    def __init__(
        self, channels: int = 2, rate: int = RATE, ceiling_db: float = CEILING_DBTP, release_db_per_second: float = 80
    ) -> None:
        self._ceiling = to_gain(ceiling_db)
        self._attack = max(round(0.0015 * rate), 16)
        self._release = release_db_per_second / rate
        self.delay = self._attack + _REACH
        self._recent = np.zeros((channels, max(self.delay, 2 * _REACH)), np.float32)
        self._needed: Samples = np.zeros(self._attack + 2)  # dB of reduction that recent frames call for
        self._held: Samples = np.zeros(self._attack)  # the same after look-ahead and release

    def process(self, block: Samples) -> Samples:
        frames = len(block)
        joined = np.concatenate([self._recent, block.T], axis=1, dtype=np.float32)
        self._recent = joined[:, frames:]
        delayed = joined[:, -frames - self.delay : -self.delay]
        seen = joined[:, -frames - 2 * _REACH :]
        if np.abs(seen).max() < 0.35 * self._ceiling and not self._held.any() and not self._needed.any():
            return delayed.T

        between = _by_phase() @ seen.take(_window_index(frames), axis=1)
        peaks = np.abs(between, out=between).reshape(-1, PEAK_HOP, frames // PEAK_HOP).max(axis=0).T.ravel()
        needed = np.concatenate([self._needed, 20 * np.log10(np.maximum(peaks / self._ceiling, 1))])
        self._needed = needed[frames:]

        # Reduction may fall by only `_release` a frame; tilting by that slope turns the rule into a running maximum.
        slope = self._release * np.arange(1, frames + 1)
        tilted = np.maximum(_sliding_max(needed, self._attack + 3) + slope, self._held[-1])
        held = np.concatenate([self._held, np.maximum.accumulate(tilted) - slope])
        self._held = held[frames:]
        total = np.cumsum(held)
        smooth = (total[self._attack :] - total[: -self._attack]) / self._attack
        return np.asarray(delayed * np.exp(smooth * (-np.log(10) / 20)), np.float32).T


def limit(samples: Samples, rate: int, ceiling_db: float = CEILING_DBTP, release_db_per_second: float = 600) -> Samples:
    """Limits a whole (frames, channels) sound, keeping its timing."""
    limiter = Limiter(samples.shape[1], rate, ceiling_db, release_db_per_second)
    padded = np.pad(samples, ((0, limiter.delay + -(len(samples) + limiter.delay) % PEAK_HOP), (0, 0)))
    pieces = [limiter.process(padded[start : start + 4096]) for start in range(0, len(padded), 4096)]
    return np.concatenate(pieces)[limiter.delay : limiter.delay + len(samples)]
