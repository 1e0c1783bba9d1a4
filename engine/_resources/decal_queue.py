"""Stamps that wait to be drawn, sorted into chunks as they come."""

from collections import defaultdict
from functools import lru_cache
from math import floor

from .decal_floor import CHUNK

Stamp = tuple[int, float, float, float, float, float, float, float, float, int]
"""Kind, x, y, radius along and across, angle, seed, time, opacity, surface."""

Queue = defaultdict[tuple[int, int], list[tuple[int, Stamp]]]
"""For each chunk, the stamps that reach it in order, each after a bit for every 4 x 4 cell that it may touch."""

_CELL = CHUNK / 4


def enqueue(queue: Queue, stamp: Stamp, x: float, y: float, reach: float) -> None:
    """Adds a stamp to every chunk within `reach` of a point."""
    left, top = floor((x - reach) / _CELL), floor((y - reach) / _CELL)
    column, row = left >> 2, top >> 2
    right, bottom = floor((x + reach) / _CELL) - 4 * column, floor((y + reach) / _CELL) - 4 * row
    for across, down, cells in _parts(left & 3, top & 3, right, bottom):
        queue[column + across, row + down].append((cells, stamp))


@lru_cache(1024)
def _parts(left: int, top: int, right: int, bottom: int) -> list[tuple[int, int, int]]:
    """For a block of cells that starts in chunk (0, 0): each chunk that it reaches, with the cells there."""
    return [
        (across, down, _bits(left - 4 * across, right - 4 * across, 1) * _bits(top - 4 * down, bottom - 4 * down, 4))
        for across in range(right // 4 + 1)
        for down in range(bottom // 4 + 1)
    ]


def _bits(first: int, last: int, stride: int) -> int:
    return sum(1 << stride * cell for cell in range(max(first, 0), min(last, 3) + 1))
