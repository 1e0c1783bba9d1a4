"""Resamples and pans many voices at once, so that numpy's cost for a call is paid for a batch and not for a voice."""

from functools import cache

import numpy as np

from ._base import BLOCK, Samples

MOST_SPEED = 32
RAMP = np.arange(1, BLOCK + 1, dtype=np.float32) / BLOCK

_PHASE_BITS = 12
_BATCH = 64


@cache
def _weights(channels: int) -> Samples:
    """Catmull-Rom weights of four frames, for each phase between the middle two."""
    t = np.arange(1 << _PHASE_BITS) / (1 << _PHASE_BITS)
    taps = [((2 - t) * t - 1) * t, (3 * t - 5) * t * t + 2, ((4 - 3 * t) * t + 1) * t, (t - 1) * t * t]
    return np.asarray(np.repeat(np.stack(taps, axis=1) / 2, channels, axis=1), np.float32)


class Resampler:
    """Mixes the voices that have one number of channels. Its arrays are reused, as fresh ones cost page faults."""

    def __init__(self, channels: int) -> None:
        self.pieces: list[Samples] = []  # each voice's interleaved frames, from one before its position
        self.rows: list[float] = []  # for each voice: frames, phase, speed, bus, left, right, and their changes
        self._channels = channels
        frames = _BATCH * (BLOCK * MOST_SPEED + 8)
        self._source = np.empty(frames * channels, np.float32)
        four_frames = np.dtype((np.void, 16 * channels))
        self._overlapping = np.ndarray((frames - 3,), four_frames, self._source.data, 0, (4 * channels,))
        self._windows = np.empty(frames - 3, four_frames)
        self._steps = np.stack([np.ones(BLOCK), np.arange(BLOCK)]) * (1 << _PHASE_BITS)
        self._places = np.empty((_BATCH, BLOCK))
        self._indices = np.empty((2, _BATCH, BLOCK), np.intp)
        self._taps = np.empty((_BATCH, BLOCK), four_frames)
        self._shares = np.empty((_BATCH, BLOCK, 4 * channels), np.float32)
        self._add_taps = np.tile(np.eye(channels, dtype=np.float32), (4, 1))

    def mix_into(self, buses: Samples) -> None:
        """Adds a block of every voice to (buses, 2, BLOCK), and empties `pieces` and `rows`."""
        count = len(self.pieces)
        if not count:
            return
        table = np.fromiter(self.rows, np.float64, 8 * count).reshape(count, 8)
        gains: Samples = np.zeros((len(buses), 4, count), np.float32)
        gains[table[:, 3].astype(np.intp), :, np.arange(count)] = table[:, 4:]
        gains = gains.reshape(-1, count)
        used = np.flatnonzero(gains.any(axis=1))
        gains = gains[used]

        # The four weighted taps of each frame are added up only after the gains have made few rows out of many.
        total = gains[:, :_BATCH] @ self._weighted_taps(self.pieces[:_BATCH], table[:_BATCH])
        for first in range(_BATCH, count, _BATCH):
            batch = slice(first, first + _BATCH)
            total += gains[:, batch] @ self._weighted_taps(self.pieces[batch], table[batch])
        mixed = total.reshape(len(used), BLOCK, 4 * self._channels) @ self._add_taps
        for row, block in zip(used.tolist(), mixed, strict=True):
            side = block[:, row % self._channels]
            buses[row // 4, row % 2] += side * RAMP if row & 2 else side
        self.pieces.clear()
        self.rows.clear()

    def _weighted_taps(self, pieces: list[Samples], table: Samples) -> Samples:
        count, ends = len(pieces), table[:, 0].cumsum()
        frames = int(ends[-1])
        np.concatenate(pieces, out=self._source[: frames * self._channels])
        self._windows[: frames - 3] = self._overlapping[: frames - 3]

        table[:, 1] += ends - table[:, 0]
        frame, phase = self._indices[:, :count]
        frame[:] = np.matmul(table[:, 1:3], self._steps, out=self._places[:count])
        np.bitwise_and(frame, (1 << _PHASE_BITS) - 1, out=phase)
        frame >>= _PHASE_BITS
        taps = self._windows.take(frame, out=self._taps[:count], mode="clip").view(np.float32)
        taps *= _weights(self._channels).take(phase, 0, self._shares[:count], "clip").reshape(count, -1)
        return taps
