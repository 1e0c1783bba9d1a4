"""The three departments of the store."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from footlight import Vector2
from footlight.scenes import WallGrid

TILE = 48
COLUMNS, ROWS = 40, 26
SIZE = Vector2(COLUMNS * TILE, ROWS * TILE)

Tile = tuple[int, int]


def middle(tile: Tile) -> Vector2:
    """The middle of a tile, in pixels."""
    return (Vector2(*tile) + Vector2(0.5, 0.5)) * TILE


@dataclass(frozen=True)
class Stage:
    """A floor plan in tiles, and its waves."""

    name: str
    shelves: tuple[tuple[int, int, int, int], ...]  # column, row, width, height
    start: Tile
    doors: tuple[Tile, ...]
    tanks: tuple[Tile, ...]  # of propane
    drums: tuple[Tile, ...]  # of grease
    waves: tuple[tuple[int, ...], ...]  # how many of each kind of mob

    @cached_property
    def walls(self) -> WallGrid:
        """The shelves and the outer walls."""
        solid = np.ones((ROWS, COLUMNS), bool)
        solid[2:-1, 1:-1] = False
        for column, row, width, height in self.shelves:
            solid[row : row + height, column : column + width] = True
        return WallGrid(solid, TILE)


STAGES = (
    Stage(
        "Groceries",
        tuple((column, row, 12, 2) for column in (6, 22) for row in (5, 10, 15, 20)),
        (19, 13),
        ((1, 13), (38, 13), (20, 2), (1, 3), (38, 23)),
        ((14, 12), (27, 14), (20, 7), (19, 19), (3, 18), (36, 8)),
        ((12, 13), (29, 13), (18, 8), (21, 18)),
        ((34,), (70, 8, 3), (110, 14, 5, 3, 3)),
    ),
    Stage(
        "Frozen foods",
        (
            *((column, row, 9, 2) for column in (5, 26) for row in (5, 19)),
            *((9, row, 22, 2) for row in (9, 15)),
            (18, 2, 4, 4),
            (18, 20, 4, 5),
            (4, 11, 2, 4),
            (34, 11, 2, 4),
        ),
        (20, 12),
        ((1, 8), (38, 17), (8, 2), (1, 22), (38, 3)),
        ((12, 11), (28, 14), (16, 7), (24, 18), (7, 16), (32, 9)),
        ((10, 13), (30, 12), (18, 7), (22, 17)),
        ((120, 20, 6, 4, 6), (150, 30, 8, 5, 8, 1), (190, 36, 8, 6, 12, 2)),
    ),
    Stage(
        "Food court",
        (
            *((column, row, 10, 2) for column in (5, 25) for row in (5, 10, 15, 20)),
            (18, 6, 4, 3),
            (18, 18, 4, 3),
        ),
        (20, 13),
        ((1, 13), (38, 13), (20, 2), (1, 3), (38, 3), (1, 23), (38, 23)),
        ((12, 12), (27, 14), (16, 8), (23, 18), (23, 9), (16, 17), (3, 8), (36, 18)),
        ((10, 13), (29, 13), (16, 10), (23, 16), (8, 8), (31, 18)),
        ((200, 36, 18, 8, 12, 1), (250, 44, 20, 10, 16, 3), (330, 56, 24, 12, 22, 6)),
    ),
)
