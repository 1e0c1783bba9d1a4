"""Where the cells of a grid lie."""

import math
from typing import Any, NamedTuple

from .._core.vector import Vector2, Vector2i

SQUARE, ISOMETRIC, HALF_OFFSET_SQUARE, HEXAGON = range(4)
STACKED, STACKED_OFFSET, STAIRS_RIGHT, STAIRS_DOWN, DIAMOND_RIGHT, DIAMOND_DOWN = range(6)

_ROW_PITCH = {SQUARE: 1.0, ISOMETRIC: 0.5, HALF_OFFSET_SQUARE: 1.0, HEXAGON: 0.75}

# One step in a cell's x, and one in its y, each as (half tiles along a row, rows).
_STEPS = {
    STAIRS_RIGHT: ((2, 0), (1, 1)),
    STAIRS_DOWN: ((1, 1), (0, 2)),
    DIAMOND_RIGHT: ((1, -1), (1, 1)),
    DIAMOND_DOWN: ((1, 1), (-1, 1)),
}
_UPRIGHT_STEPS = {
    STAIRS_RIGHT: ((0, 2), (1, 1)),
    STAIRS_DOWN: ((1, 1), (2, 0)),
    DIAMOND_RIGHT: ((-1, 1), (1, 1)),
    DIAMOND_DOWN: ((1, 1), (1, -1)),
}
_COMPASS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


class Grid(NamedTuple):
    """A tile set's geometry. All shapes but the square are rows that shift by half a tile, and overlap more or less."""

    shape: int
    layout: int
    upright: bool  # whether the rows run down and not across
    size: Vector2i

    def center(self, x: Any, y: Any) -> tuple[Any, Any]:
        """The middle of a cell, or of arrays of cells, in pixels."""
        if self.shape != SQUARE:
            halves, row = self._to_rows(x, y)
            x, y = self._turned(halves / 2, row * _ROW_PITCH[self.shape])
        return (x + 0.5) * self.size.x, (y + 0.5) * self.size.y

    def cell_at(self, point: Vector2) -> Vector2i:
        """The cell that holds a point."""
        x, y = point.x / self.size.x + 1e-9, point.y / self.size.y + 1e-9
        if self.shape == SQUARE:
            return Vector2i(math.floor(x), math.floor(y))
        (along, down), pitch = self._turned(x, y), _ROW_PITCH[self.shape]
        row = math.floor(down / pitch)
        shift = (row + (self.layout == STACKED_OFFSET)) % 2
        halves = 2 * math.floor(along - shift / 2) + shift
        off_center = along - halves / 2 - 0.5
        if down - row * pitch < abs(off_center) * 2 * (1 - pitch):  # above the pointed top of that cell
            halves, row = halves + (1 if off_center > 0 else -1), row - 1
        return self._from_rows(halves, row)

    def neighbor(self, cell: Vector2i, which: int) -> Vector2i | None:
        """The cell at one of `TileSet.CELL_NEIGHBOR_*`, or None if this shape has no such neighbour."""
        way, corner = _COMPASS[which // 2], bool(which % 2)
        diagonal = all(way)
        if self.shape == SQUARE:
            return cell + way if corner == diagonal else None
        along, down = self._turned(*way)
        exists = not corner if diagonal else corner if self.shape == ISOMETRIC else not corner and not down
        halves, row = self._to_rows(*cell)
        stride = 1 if diagonal else 2
        return self._from_rows(halves + along * stride, row + down * stride) if exists else None

    def _turned(self, a: Any, b: Any) -> tuple[Any, Any]:
        return (b, a) if self.upright else (a, b)

    def _to_rows(self, x: Any, y: Any) -> tuple[Any, Any]:
        if self.layout in (STACKED, STACKED_OFFSET):
            along, row = self._turned(x, y)
            return 2 * along + (row + self.layout) % 2, row
        (a, b), (c, d) = (_UPRIGHT_STEPS if self.upright else _STEPS)[self.layout]
        return a * x + c * y, b * x + d * y

    def _from_rows(self, halves: int, row: int) -> Vector2i:
        if self.layout in (STACKED, STACKED_OFFSET):
            return Vector2i(*self._turned(halves // 2, row))
        (a, b), (c, d) = (_UPRIGHT_STEPS if self.upright else _STEPS)[self.layout]
        area = a * d - b * c
        return Vector2i((d * halves - c * row) // area, (a * row - b * halves) // area)
