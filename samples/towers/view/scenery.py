"""What the source paints a table by, and the view puts it together by."""

import numpy as np
from numpy.typing import NDArray

from ..play.lens import HIGH
from ..rules.tables import Cell, Table

WALL_SIZE = (200, 40)  # of each strip of TABLE_walls.svg: the table's edge, a ramp, and the sides of four blocks
EDGE_STRIP, RAMP_STRIP, FIRST_BLOCK_STRIP, BLOCK_LOOKS = 0, 1, 2, 4
THICKNESS = 30.0  # of the table top
CLUTTER = {
    "desk": ("pencils", "mug", "ink", "clock"),
    "shelf": ("cactus", "globe", "clock"),
    "kitchen": ("teapot", "jam", "apple", "mug"),
}
_POOL, _SPREAD = (500.0, 330.0), (640.0, 520.0)  # the middle of the lamp's light, and its reach
_NIGHT, _LAMP = np.array([0.42, 0.4, 0.62]), np.array([0.72, 0.64, 0.26])
_LARGEST_BLOCK = (4, 3)


def lamplight(x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.floating]:
    """The red, green and blue of the light that falls on places."""
    away = ((x - _POOL[0]) / _SPREAD[0]) ** 2 + ((y - _POOL[1]) / _SPREAD[1]) ** 2
    return np.asarray(_NIGHT + _LAMP / (1 + 1.6 * away * away)[..., None])


def blocks(table: Table) -> list[tuple[int, int, int, int]]:
    """The high ground cut into books or tins, far to near: the column, row, width and depth of each, in cells."""
    left, found = {cell for cell, height in table.heights.items() if height == HIGH}, []
    while left:
        y, x = min((y, x) for x, y in left)
        sizes = [(wide + 1, deep + 1) for wide in range(_LARGEST_BLOCK[0]) for deep in range(_LARGEST_BLOCK[1])]
        covers = {size: {(x + dx, y + dy) for dx in range(size[0]) for dy in range(size[1])} for size in sizes}
        best = max((size for size in sizes if covers[size] <= left), key=lambda size: len(covers[size]))
        left -= covers[best]
        found.append((x, y, *best))
    return found


def ramps(table: Table) -> dict[Cell, Cell]:
    """Each ramp, and the step from it to the high road."""
    road = table.road_cells
    return {
        (x, y): next((a - x, b - y) for a, b in (road[at - 1], road[at + 1]) if table.heights[a, b] == HIGH)
        for at, (x, y) in enumerate(road)
        if table.marks[x, y] == "/"
    }


def edges(table: Table) -> list[tuple[Cell, Cell]]:
    """The table's outline, in corners of cells. Seen from outside, each piece runs from left to right."""
    sides = (((0, 1), (0, 1), (1, 1)), ((1, 0), (1, 1), (1, 0)), ((0, -1), (1, 0), (0, 0)), ((-1, 0), (0, 0), (0, 1)))
    return [
        ((x + start[0], y + start[1]), (x + end[0], y + end[1]))
        for x, y in table.marks
        for (dx, dy), start, end in sides
        if (x + dx, y + dy) not in table.marks
    ]
