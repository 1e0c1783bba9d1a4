"""Sparks, flashes and rubble."""

import math

import numpy as np
from numpy.typing import NDArray

from footlight import Color, RandomStream

_X, _Y, _FRAME, _TURN, _ALPHA = 0, 1, 2, 3, 9  # the columns of a row of view/sheet.py, and after them:
_ACROSS, _DOWN, _SPIN, _GROWTH, _AGE, _LIFE = range(10, 16)


class Debris:
    """Short-lived sprites of every kind in one table, so that all bursts together cost one update and no draw call."""

    def __init__(self, *, gravity: float, drag: float) -> None:
        self._gravity, self._drag = gravity, drag
        self._dice = RandomStream("debris")
        self.clear()

    def clear(self) -> None:
        """Removes them all."""
        self._table = np.zeros((0, 16))

    def burst(
        self,
        at: tuple[float, float],
        frame: int,
        color: Color,
        *,
        count: int = 1,
        speed: float = 0.0,
        size: float = 0.2,
        growth: float = 0.0,
        life: float = 0.5,
        drift: float = 0.0,
    ) -> None:
        """Throws sprites to all sides. `growth` is the scale gained in a lifetime, and `drift` a speed forward."""
        new = np.tile((*at, frame, 0, size, size, *color, drift, 0, 0, growth, 0, life), (count, 1)).astype(float)
        if speed:
            angle, force, bulk, spin = self._dice.randf_array(4 * count).reshape(4, -1)
            way = np.exp(1j * math.tau * angle) * speed * (0.25 + force)
            new[:, _ACROSS] += way.real
            new[:, _DOWN], new[:, _SPIN], new[:, _TURN] = way.imag, spin * 16 - 8, spin * 40
            new[:, 4:6] *= 0.5 + bulk[:, None]
            new[:, _LIFE] *= 0.6 + 0.7 * bulk
        self._table = np.vstack([self._table, new])

    def advance(self, delta: float) -> NDArray[np.float64]:
        """Moves them on, and gives the rows to draw."""
        table = self._table
        if not len(table):
            return table[:, :10]
        table[:, _AGE] += delta
        table = self._table = table[table[:, _AGE] < table[:, _LIFE]]
        table[:, _ACROSS:_SPIN] *= math.exp(-self._drag * delta)
        table[:, _DOWN] += self._gravity * delta
        table[:, (_X, _Y, _TURN)] += table[:, _ACROSS:_GROWTH] * delta
        rows, left = table[:, :10].copy(), 1 - table[:, _AGE] / table[:, _LIFE]
        rows[:, 4:6] += (table[:, _GROWTH] * (1 - left * left))[:, None]
        rows[:, _ALPHA] *= np.minimum(left * 1.6, 1)
        return rows
