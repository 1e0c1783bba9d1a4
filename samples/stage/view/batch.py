"""Pictures from the sheet by the hundred, in one draw call."""

import numpy as np

from footlight import Color, MultiSprite2D

from .bits import CELL, COLUMNS, Bit, sheet

AT, SIZE, COLOR, _TURN, _BIT = slice(0, 2), slice(2, 4), slice(4, 8), 8, 9


class Batch(MultiSprite2D):
    """Is filled afresh in each frame: `put` all that is to be seen, and then `flush`. Sizes are in pixels."""

    def __init__(self) -> None:
        super().__init__(texture=sheet(), hframes=COLUMNS, vframes=len(Bit) // COLUMNS)
        self._queue: list[tuple[float, ...]] = []

    def put(
        self, bit: Bit, x: float, y: float, width: float, height: float, color: Color = Color.WHITE, turn: float = 0.0
    ) -> None:
        """Adds one about its middle."""
        self._queue.append((x, y, width / CELL, height / CELL, *color, turn, bit))

    def flush(self) -> None:
        """Shows what has been put."""
        self._show(np.array(self._queue, np.float32).reshape(-1, _BIT + 1))
        self._queue.clear()

    def _show(self, rows: np.ndarray) -> None:
        self.positions, self.scales, self.colors = rows[:, AT], rows[:, SIZE], rows[:, COLOR]
        self.rotations, self.frames = rows[:, _TURN], rows[:, _BIT]
