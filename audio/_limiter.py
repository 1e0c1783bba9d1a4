"""A look-ahead true-peak limiter: the last stage of the mix, and what levels a file without clipping it."""

from collections import deque
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ._base import RATE, Samples, to_gain
from ._meter import PEAK_HOP, interpolator

CEILING_DBTP = -1.3  # holds real material under -1
_REACH = 24
_ACROSS_HOP = np.stack([1 - np.arange(PEAK_HOP) / PEAK_HOP, np.arange(PEAK_HOP) / PEAK_HOP]).astype(np.float32)


@lru_cache(maxsize=4)
def _window_index(frames: int) -> NDArray[np.intp]:
    return np.arange(0, frames, PEAK_HOP)[:, None] + np.arange(PEAK_HOP + 2 * _REACH)


class Limiter:
    """Takes (frames, channels) blocks of whole hops of 16 frames, and returns them `delay` frames later.

    The gain that a hop needs is held for one hop longer than the look-ahead and then averaged over the look-ahead, so
    it has been reached by the hop's start and lasts to its end.
    """

    def __init__(
        self, channels: int = 2, rate: int = RATE, ceiling_db: float = CEILING_DBTP, release_db_per_second: float = 80
    ) -> None:
        hops = max(round(0.0014 * rate / PEAK_HOP), 2)
        self.delay = hops * PEAK_HOP + _REACH
        self._ceiling = to_gain(ceiling_db)
        self._release = to_gain(release_db_per_second * PEAK_HOP / rate)
        self._recent = np.zeros((channels, self.delay), np.float32)
        self._peaks = deque([0.0], hops + 1)
        self._held = deque([1.0] * hops, hops)
        self._gain = 1.0

    def process(self, block: Samples) -> Samples:
        frames, ceiling, peaks, held = len(block), self._ceiling, self._peaks, self._held
        joined = np.concatenate([self._recent, block.T], axis=1, dtype=np.float32)
        self._recent, delayed, seen = joined[:, frames:], joined[:, :frames], joined[:, -frames - 2 * _REACH :]
        if self._gain == 1 and np.abs(seen).max() < 0.35 * ceiling:  # too low for any peak in between to matter
            return delayed.T

        between = seen.take(_window_index(frames), axis=1) @ interpolator(_REACH)
        ends: list[float] = []
        gain, release, hops = self._gain, self._release, len(held)
        for peak in np.abs(between, out=between).max(axis=(0, 2)).tolist():
            peaks.append(peak if peak > ceiling else ceiling)
            needed, released = ceiling / max(peaks), held[-1] * release
            held.append(needed if needed < released else released)
            ends += (gain, gain := sum(held) / hops)
        self._gain = gain
        return np.asarray(delayed * (np.array(ends, np.float32).reshape(-1, 2) @ _ACROSS_HOP).ravel()).T


def limit(samples: Samples, rate: int, ceiling_db: float = CEILING_DBTP, release_db_per_second: float = 600) -> Samples:
    """Limits a whole (frames, channels) sound, keeping its timing."""
    limiter = Limiter(samples.shape[1], rate, ceiling_db, release_db_per_second)
    padded = np.pad(samples, ((0, limiter.delay + -(len(samples) + limiter.delay) % PEAK_HOP), (0, 0)))
    pieces = [limiter.process(padded[start : start + 4096]) for start in range(0, len(padded), 4096)]
    return np.concatenate(pieces)[limiter.delay : limiter.delay + len(samples)]
