"""Particles from the sheet."""

import math

import numpy as np

from footlight import Color, Settings

from .batch import AT, COLOR, SIZE, Batch
from .bits import CELL, Bit

_CAPACITY = 512
_SPEED, _FALL, _GROWTH, _AGE, _LIFE = slice(10, 12), 12, 13, 14, 15  # after a batch's own columns
_SHARES = (0.4, 0.7, 1.0)  # of a burst, at each quality


class Sparks(Batch):
    """Pictures that fly, fall, swell and fade by themselves."""

    def __init__(self) -> None:
        super().__init__()
        self._rows = np.zeros((0, _LIFE + 1), np.float32)

    def clear(self) -> None:
        """Removes all."""
        self._rows, self._queue = self._rows[:0], []

    def flash(
        self,
        bit: Bit,
        at: tuple[float, float],
        size: tuple[float, float],
        color: Color,
        life: float,
        *,
        growth: float = 0.5,
        turn: float = 0.0,
        speed: tuple[float, float] = (0.0, 0.0),
        fall: float = 0.0,
    ) -> None:
        """Adds one that grows by a share of its size over its life."""
        self._queue.append((*at, size[0] / CELL, size[1] / CELL, *color, turn, bit, *speed, fall, growth, 0, life))

    def burst(
        self, bit: Bit, at: tuple[float, float], count: int, size: float, color: Color, speed: float, fall: float = 0.0
    ) -> None:
        """Throws several out all round."""
        rng = self.tree.rng("sparks")
        for _ in range(math.ceil(count * _SHARES[Settings.of(self.tree).quality])):
            turn, share = rng.randf() * math.tau, rng.randf_range(0.5, 1.2)
            way, side = (math.cos(turn) * speed * share, math.sin(turn) * speed * share), size * (1.7 - share)
            self.flash(bit, at, (side, side), color, 0.5 * share, growth=-0.6, turn=turn, speed=way, fall=fall)

    def _process(self, delta: float) -> None:
        if not self._queue and not len(self._rows) and self.positions is not None and not len(self.positions):
            return
        rows = np.vstack([self._rows, np.array(self._queue, np.float32).reshape(-1, _LIFE + 1)])[-_CAPACITY:]
        self._queue.clear()
        rows[:, _AGE] += delta
        rows[:, AT] += rows[:, _SPEED] * delta
        rows[:, _SPEED] *= math.exp(-4 * delta)
        rows[:, _SPEED][:, 1] += rows[:, _FALL] * delta
        self._rows = rows[rows[:, _AGE] < rows[:, _LIFE]]
        shown, spent = self._rows.copy(), self._rows[:, _AGE] / self._rows[:, _LIFE]
        shown[:, COLOR][:, 3] *= 1 - spent**3
        shown[:, SIZE] *= (1 + shown[:, _GROWTH] * (1 - (1 - spent) ** 3))[:, None]
        self._show(shown)
