"""Short-lived sprites of many shapes, in one draw call."""

import math
from enum import IntEnum
from typing import Any

import numpy as np

from footlight import Color, MultiSprite2D, Settings, Vector2

_CAPACITY = 1024
_X, _SPEED, _SIZE, _COLOR = slice(0, 2), slice(2, 4), slice(4, 6), slice(6, 10)
_TURN, _SHAPE, _GROWTH, _AGE, _LIFE = range(10, 15)
_SHARES = (0.35, 0.65, 1.0)  # of a burst, at each quality


class Shape(IntEnum):
    """The frames of effects.svg."""

    GLOW, STAR, FLAME, PUFF, DROP, RING, MUZZLE, NOTE, TRACER, ARROW = range(10)


class Sparks(MultiSprite2D):
    """A ring of particles, in which the newest takes the place of the oldest."""

    def _ready(self) -> None:
        self._rows, self._next = np.zeros((_CAPACITY, 15), np.float32), 0

    def add(
        self,
        shape: Shape,
        at: Vector2,
        color: Any,
        size: tuple[float, float],
        life: float,
        *,
        turn: float = 0.0,
        velocity: Vector2 = Vector2.ZERO,
        growth: float = 0.0,
    ) -> None:
        """Adds one, of `size` pixels, that grows by a share of that over its life."""
        tint = color if isinstance(color, Color) else Color(color)
        self._rows[self._next] = *at, *velocity, size[0] / 62, size[1] / 62, *tint, turn, shape, growth, 0, life
        self._next = (self._next + 1) % _CAPACITY

    def burst(
        self,
        shape: Shape,
        at: Vector2,
        color: Any,
        count: int,
        size: float,
        speed: float,
        *,
        life: float = 0.4,
        cone: tuple[float, float] = (0.0, math.pi),
        growth: float = -0.7,
    ) -> None:
        """Throws several out, within a cone of this heading and half angle."""
        rng = self.tree.rng("sparks")
        for _ in range(math.ceil(count * _SHARES[Settings.of(self.tree).quality])):
            turn, share = cone[0] + rng.randf_range(-cone[1], cone[1]), rng.randf_range(0.4, 1.2)
            velocity, side = Vector2.from_angle(turn) * speed * share, size * rng.randf_range(0.7, 1.2)
            self.add(shape, at, color, (side, side), life * share, turn=turn, velocity=velocity, growth=growth)

    def _process(self, delta: float) -> None:
        rows = self._rows[self._rows[:, _AGE] < self._rows[:, _LIFE]]
        self._rows[:, _AGE] += delta
        self._rows[:, _X] += self._rows[:, _SPEED] * delta
        self._rows[:, _SPEED] *= math.exp(-5 * delta) * (self._rows[:, _AGE] < self._rows[:, _LIFE])[:, None]
        spent = rows[:, _AGE] / rows[:, _LIFE]
        rows[:, _COLOR][:, 3] *= 1 - spent**3
        self.positions, self.colors = rows[:, _X], rows[:, _COLOR]
        self.rotations, self.frames = rows[:, _TURN], rows[:, _SHAPE]
        self.scales = rows[:, _SIZE] * (1 + rows[:, _GROWTH] * np.sqrt(spent))[:, None]
