"""AStarGrid2D."""

import heapq
import itertools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from ..._core.errors import FootlightError
from ..._core.object import Object
from ..._core.properties import export
from ..._core.rect import Rect2, RectLike, to_rect
from ..._core.vector import Vector2, Vector2i, VectorLike, to_vector2i

_MAX_CELLS = 1 << 26
_HEURISTICS: tuple[Callable[[int, int], float], ...] = (
    math.hypot,
    lambda dx, dy: abs(dx) + abs(dy),
    lambda dx, dy: max(abs(dx), abs(dy)) + (math.sqrt(2) - 1) * min(abs(dx), abs(dy)),
    lambda dx, dy: max(abs(dx), abs(dy)),
)
_WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0), (-1, -1), (1, -1), (1, 1), (-1, 1))


class AStarGrid2D(Object):
    """Finds cheapest paths across a rectangle of cells. Set `region`, call `update`, then mark the solid cells."""

    HEURISTIC_EUCLIDEAN, HEURISTIC_MANHATTAN, HEURISTIC_OCTILE, HEURISTIC_CHEBYSHEV = range(4)
    DIAGONAL_MODE_ALWAYS, DIAGONAL_MODE_NEVER, DIAGONAL_MODE_AT_LEAST_ONE_WALKABLE = range(3)
    DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES = 3
    CELL_SHAPE_SQUARE, CELL_SHAPE_ISOMETRIC_RIGHT, CELL_SHAPE_ISOMETRIC_DOWN = range(3)

    region = export(Rect2(), changed="_fl_outdate")  # in cells
    offset = export(Vector2.ZERO, changed="_fl_outdate")  # in pixels
    cell_size = export(Vector2.ONE, changed="_fl_outdate")
    cell_shape = export(0, range=(0, 2), changed="_fl_outdate")
    jumping_enabled = export(False)  # ignores weights, and leaves out the cells where a path goes straight on
    default_compute_heuristic = export(0, range=(0, 3))
    default_estimate_heuristic = export(0, range=(0, 3))
    diagonal_mode = export(0, range=(0, 3))

    _fl_derived = ("size",)
    _fl_dirty = False
    # Both have a border of one solid cell, so that a search needs no check for edges.
    _fl_solid = np.ones((2, 2), np.bool_)
    _fl_weights = np.ones((2, 2))

    def _compute_cost(self, from_id: Vector2i, to_id: Vector2i) -> float:
        """The cost of a step between neighbours, before weights. Override it for costs of your own."""
        return _HEURISTICS[self.default_compute_heuristic](*(to_id - from_id))

    def _estimate_cost(self, from_id: Vector2i, end_id: Vector2i) -> float:
        """A guess at the cost of the rest of the way. Paths are the cheapest if it never guesses too high."""
        return _HEURISTICS[self.default_estimate_heuristic](*(end_id - from_id))

    @property
    def size(self) -> Vector2i:
        """The size of `region`."""
        return to_vector2i(self.region.size)

    @size.setter
    def size(self, size: VectorLike) -> None:
        self.region = Rect2(self.region.position, size)

    def update(self) -> None:
        """Makes the grid after a change to its region or geometry, with every cell open and of weight 1."""
        if self._fl_dirty:
            width, height = self.size
            if min(width, height) < 0 or (width + 2) * (height + 2) > _MAX_CELLS:
                raise ValueError(f"a grid of {width} by {height} is negative, or over the limit of {_MAX_CELLS} cells")
            self._fl_solid = np.pad(np.zeros((height, width), np.bool_), 1, constant_values=True)
            self._fl_weights, self._fl_dirty = np.ones(self._fl_solid.shape), False

    def clear(self) -> None:
        """Leaves the grid with no cells."""
        self.region = Rect2()
        self.update()

    def is_dirty(self) -> bool:
        """Whether `update` is needed."""
        return self._fl_dirty

    def is_in_bounds(self, x: int, y: int) -> bool:
        """Whether a cell is in `region`."""
        return self.region.has_point((x, y))

    def is_in_boundsv(self, id: VectorLike) -> bool:
        """Whether a cell is in `region`."""
        return self.region.has_point(id)

    def is_point_solid(self, id: VectorLike) -> bool:
        """Whether a cell is blocked."""
        return bool(self._fl_solid.flat[self._fl_index(id)])

    def set_point_solid(self, id: VectorLike, solid: bool = True) -> None:
        """Blocks or opens a cell."""
        self._fl_solid.flat[self._fl_index(id)] = solid

    def fill_solid_region(self, region: RectLike, solid: bool = True) -> None:
        """Blocks or opens a rectangle of cells."""
        self._fl_solid[self._fl_slices(region)] = solid

    def get_point_weight_scale(self, id: VectorLike) -> float:
        """What the cost of a step into a cell is multiplied by."""
        return float(self._fl_weights.flat[self._fl_index(id)])

    def set_point_weight_scale(self, id: VectorLike, weight_scale: float) -> None:
        """Sets what the cost of a step into a cell is multiplied by."""
        self._fl_weights.flat[self._fl_index(id)] = _weight(weight_scale)

    def fill_weight_scale_region(self, region: RectLike, weight_scale: float) -> None:
        """Sets the weight of a rectangle of cells."""
        self._fl_weights[self._fl_slices(region)] = _weight(weight_scale)

    def get_point_position(self, id: VectorLike) -> Vector2:
        """A cell's place in pixels: its top left corner if it is square, and its centre if it is isometric."""
        self._fl_index(id)
        x, y = to_vector2i(id)
        if self.cell_shape == self.CELL_SHAPE_SQUARE:
            return self.offset + self.cell_size * (x, y)
        halves = (
            (x + y + 1, y - x + 1) if self.cell_shape == self.CELL_SHAPE_ISOMETRIC_RIGHT else (x - y + 1, x + y + 1)
        )
        return self.offset + self.cell_size * halves / 2

    def get_point_path(self, from_id: VectorLike, to_id: VectorLike, allow_partial_path: bool = False) -> list[Vector2]:
        """`get_id_path` in pixels."""
        return [self.get_point_position(cell) for cell in self.get_id_path(from_id, to_id, allow_partial_path)]

    def get_id_path(self, from_id: VectorLike, to_id: VectorLike, allow_partial_path: bool = False) -> list[Vector2i]:
        """The cells of the cheapest path, both ends included. With none it is empty, or if partial gets nearest."""
        goal = self._fl_index(to_id)
        start, blocked = self._fl_index(from_id), self.is_point_solid(to_id)
        if blocked and not allow_partial_path and start != goal:
            return []
        came_from, end = self._fl_search(start, goal)
        path = [end] if end == goal or allow_partial_path else []
        while path and path[-1] != start:
            path.append(came_from[path[-1]])
        cells = [self._fl_cell(index) for index in reversed(path)]
        if self.jumping_enabled and len(cells) > 2:
            turns = [b for a, b, c in zip(cells, cells[1:], cells[2:], strict=False) if b - a != c - b]
            return [cells[0], *turns, cells[-1]]
        return cells

    def _fl_search(self, start: int, goal: int) -> tuple[dict[int, int], int]:
        """Where each cell was reached from, and the reached cell that is nearest to the goal."""
        width, cell = self._fl_solid.shape[1], self._fl_cell
        solid: Any = self._fl_solid.ravel().data
        weights: Any = self._fl_weights.ravel().data
        own_cost, own_guess = (
            getattr(type(self), name) is not getattr(AStarGrid2D, name) for name in ("_compute_cost", "_estimate_cost")
        )
        measure, guess = _HEURISTICS[self.default_compute_heuristic], _HEURISTICS[self.default_estimate_heuristic]
        ways = _WAYS[:4] if self.diagonal_mode == self.DIAGONAL_MODE_NEVER else _WAYS
        steps = [(dx + dy * width, dx, dy * width, measure(dx, dy)) for dx, dy in ways]
        walls_allowed, weighted = (2, 0, 1, 0)[self.diagonal_mode], not self.jumping_enabled
        goal_y, goal_x = divmod(goal, width)

        def rest(index: int) -> float:
            if own_guess:
                return self._estimate_cost(cell(index), cell(goal))
            return guess(index % width - goal_x, index // width - goal_y)

        costs, came_from, done, arrival = {start: 0.0}, dict[int, int](), set[int](), itertools.count()
        waiting, nearest = [(0.0, rest(start), 0, start)], (math.inf, math.inf, start)
        while waiting:
            _, remaining, _, here = heapq.heappop(waiting)
            if here == goal:
                return came_from, goal
            if here in done:
                continue
            done.add(here)
            so_far = costs[here]
            nearest = min(nearest, (remaining, so_far, here))
            for step, across, down, cost in steps:
                there = here + step
                if solid[there] or there in done:
                    continue
                if across and down and solid[here + across] + solid[here + down] > walls_allowed:
                    continue
                price = self._compute_cost(cell(here), cell(there)) if own_cost else cost
                total = so_far + (price * weights[there] if weighted else price)
                if total < costs.get(there, math.inf) - 1e-9:
                    costs[there], came_from[there], remaining = total, here, rest(there)
                    # Rounded, so that of equal paths the one nearest the goal is followed first.
                    heapq.heappush(waiting, (round(total + remaining, 6), remaining, next(arrival), there))
        return came_from, nearest[2]

    def _fl_outdate(self) -> None:
        self._fl_dirty = True

    def _fl_check(self) -> None:
        if self._fl_dirty:
            raise FootlightError("this AStarGrid2D has changed its region or geometry. Call update() first.")

    def _fl_index(self, id: VectorLike) -> int:
        self._fl_check()
        x, y = to_vector2i(id) - to_vector2i(self.region.position)
        if not (0 <= x < self.size.x and 0 <= y < self.size.y):
            raise IndexError(f"the cell {tuple(id)} is outside the grid's region, {self.region}")
        return int((y + 1) * self._fl_solid.shape[1] + x + 1)

    def _fl_cell(self, index: int) -> Vector2i:
        y, x = divmod(index, self._fl_solid.shape[1])
        return to_vector2i(self.region.position) + (x - 1, y - 1)  # noqa: RUF005 - vectors add

    def _fl_slices(self, region: RectLike) -> tuple[slice, slice]:
        self._fl_check()
        part = to_rect(region).intersection(self.region)
        (left, top), (width, height) = to_vector2i(part.position - self.region.position), to_vector2i(part.size)
        return slice(top + 1, top + 1 + height), slice(left + 1, left + 1 + width)


def _weight(value: float) -> float:
    if not value >= 0:
        raise ValueError(f"a weight must be zero or more, not {value}")
    return value
