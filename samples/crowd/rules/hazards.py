"""Grease, fire and what sets them off."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from footlight import Vector2

from .stages import SIZE, Stage, middle

CELL = 24
BURN_TICKS = 200
SPREAD_TICKS = 6
GREASE_GRIP = 0.35


@dataclass(eq=False)
class Prop:
    """A propane tank or a drum of grease."""

    position: Vector2
    explosive: bool


class Hazards:
    """The floor in small cells, each of which can be greasy or on fire, and the props that stand on it."""

    def __init__(self, stage: Stage) -> None:
        rows, columns = np.indices((int(SIZE.y) // CELL, int(SIZE.x) // CELL))
        self.middles = (np.stack([columns, rows], 2) + 0.5) * CELL
        self._open = ~stage.walls.is_solid(self.middles[..., 0], self.middles[..., 1])
        self.grease, self.fire = np.zeros(rows.shape, bool), np.zeros(rows.shape, np.int64)  # ticks left to burn
        self._stage = stage
        self.restock()

    def restock(self) -> None:
        """Puts every prop back."""
        self.props = [Prop(middle(tile), True) for tile in self._stage.tanks]
        self.props += [Prop(middle(tile), False) for tile in self._stage.drums]

    def spill(self, at: Vector2, radius: float) -> None:
        """Greases the floor."""
        self.grease |= self._disc(at, radius)

    def ignite(self, at: Vector2, radius: float) -> None:
        """Lights the grease in a circle."""
        self._light(self._disc(at, radius))

    def grip(self, positions: NDArray[np.float64]) -> NDArray[np.float64]:
        """How well feet hold at each position."""
        return np.where(self.grease[self._cells(positions)], GREASE_GRIP, 1.0)

    def burns(self, positions: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Whether each position is on fire."""
        return self.fire[self._cells(positions)] > 0

    def step(self) -> list[list[float]]:
        """Burns for a tick, and returns the places that have just charred."""
        if not self.fire.any():
            return []
        hot = np.pad((self.fire > 0) & (self.fire <= BURN_TICKS - SPREAD_TICKS), 1)
        self._light(hot[:-2, 1:-1] | hot[2:, 1:-1] | hot[1:-1, :-2] | hot[1:-1, 2:])
        self.fire -= self.fire > 0
        charred: list[list[float]] = self.middles[self.fire == BURN_TICKS // 4].tolist()
        return charred

    def _light(self, cells: NDArray[np.bool_]) -> None:
        self.fire[cells & self.grease] = BURN_TICKS
        self.grease &= ~cells

    def _disc(self, at: Vector2, radius: float) -> NDArray[np.bool_]:
        return np.asarray((np.hypot(self.middles[..., 0] - at.x, self.middles[..., 1] - at.y) < radius) & self._open)

    def _cells(self, positions: NDArray[np.float64]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        cells = (positions / CELL).astype(np.intp)
        return cells[:, 1], cells[:, 0]
