"""Godot's layers and masks, as pymunk's filters.

pymunk lets two shapes meet only if each one's mask has the other, and Godot if either has. So every distinct set of
kind, layer and mask gets a category bit of its own. Its mask holds the earlier sets that it meets and every later
bit, so the later of two decides, and no shape is ever refiltered.
"""

from typing import NamedTuple

from pymunk import ShapeFilter

from .body import ALL_LAYERS, Kind

FIXED, MOVING, AREAS = 1, 2, 4
SOLIDS = FIXED | MOVING
GROUPS = {Kind.STATIC: FIXED, Kind.KINEMATIC: FIXED, Kind.RIGID: MOVING, Kind.AREA: AREAS}

_SHARED_BIT = 31  # for all the sets after the first 31


class _Sort(NamedTuple):
    group: int
    layer: int
    mask: int

    def heeds(self, other: "_Sort") -> bool:
        seen = self.group == AREAS or (self.group == MOVING and other.group != AREAS)
        return seen and bool(self.mask & other.layer)


class Filters:
    """Hands out the filters of one space."""

    def __init__(self) -> None:
        self._sorts: dict[_Sort, tuple[ShapeFilter, bool]] = {}
        self._queries: dict[tuple[int, int], ShapeFilter | None] = {}

    def for_shape(self, kind: Kind, layer: int, mask: int) -> tuple[ShapeFilter, bool]:
        """A shape's filter, and whether its contacts need a second look in Python."""
        sort = _Sort(GROUPS[kind], layer, mask)
        if sort not in self._sorts:
            bit = min(len(self._sorts), _SHARED_BIT)
            meets, doubtful = ALL_LAYERS << bit + 1 & ALL_LAYERS, bit == _SHARED_BIT
            for index, other in enumerate([*self._sorts, sort]):
                if sort.heeds(other) or other.heeds(sort):
                    meets |= 1 << min(index, _SHARED_BIT)
                    doubtful |= sort.group == other.group == MOVING and sort.heeds(other) != other.heeds(sort)
            self._sorts[sort] = ShapeFilter(0, 1 << bit, meets | 1 << _SHARED_BIT), doubtful
            self._queries.clear()
        return self._sorts[sort]

    def for_query(self, groups: int, mask: int | None) -> ShapeFilter | None:
        """A filter that passes at least these groups on these layers, or on any. None if nothing could pass."""
        key = groups, -1 if mask is None else mask
        if key not in self._queries:
            wanted = 0
            for sort, (shape_filter, _) in self._sorts.items():
                if sort.group & groups and (mask is None or sort.layer & mask):
                    wanted |= shape_filter.categories
            self._queries[key] = ShapeFilter(0, ALL_LAYERS, wanted) if wanted else None
        return self._queries[key]
