"""Walls as a grid of square tiles: rays against them, and the way round them."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from footlight import Vector2

_STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)]
_KEPT_FIELDS = 64


class WallGrid:
    """Which tiles of `tile_size` pixels are `solid`, by row and column from the origin. All outside is solid too."""

    def __init__(self, solid: ArrayLike, tile_size: float) -> None:
        self.solid, self.tile_size = np.array(solid, bool), float(tile_size)
        if self.solid.ndim != 2 or not self.solid.size or not 0 < tile_size < math.inf:
            raise ValueError(f"a WallGrid needs rows of tiles and a size above 0, not {self.solid.shape}, {tile_size}")
        self.solid.flags.writeable = False
        self._padded = np.pad(self.solid, 1, constant_values=True)
        self._flat: list[bool] = self._padded.ravel().tolist()
        self._fields: dict[int, tuple[NDArray[np.float64], NDArray[np.complex128]]] = {}

    def is_solid(self, x: ArrayLike, y: ArrayLike) -> NDArray[np.bool_]:
        """Whether each point is in a wall."""
        return self._padded.take(self._tiles(x, y))

    def cast(self, start: Vector2, direction: Vector2, reach: float) -> tuple[float, Vector2]:
        """How far a ray goes, up to `reach`, and the normal of the wall that stops it, or zero."""
        size, (rows, columns) = self.tile_size, self.solid.shape
        column, row, (dx, dy) = int(start.x // size), int(start.y // size), direction
        next_x = ((column + (dx > 0)) * size - start.x) / dx if dx else math.inf
        next_y = ((row + (dy > 0)) * size - start.y) / dy if dy else math.inf
        distance, normal = 0.0, (-dx, -dy)
        while 0 <= column < columns and 0 <= row < rows and not self._flat[(row + 1) * (columns + 2) + column + 1]:
            distance = min(next_x, next_y)
            if distance >= reach:
                return reach, Vector2.ZERO
            if next_x < next_y:
                step = 1 if dx > 0 else -1
                column, next_x, normal = column + step, next_x + size / abs(dx), (-step, 0)
            else:
                step = 1 if dy > 0 else -1
                row, next_y, normal = row + step, next_y + size / abs(dy), (0, -step)
        return distance, Vector2(*normal)

    def route(self, x: ArrayLike, y: ArrayLike, goal: Vector2) -> tuple[NDArray[np.float64], NDArray[np.complex128]]:
        """For each point, the tiles to walk to a goal (infinite if there is no way), and the way to go, as x + iy."""
        key = int(self._tiles(goal.x, goal.y))
        if key not in self._fields:
            if len(self._fields) >= _KEPT_FIELDS:
                del self._fields[next(iter(self._fields))]
            self._fields[key] = self._flood(key)
        steps, waypoints = self._fields[key]
        tiles = self._tiles(x, y)
        steps = steps.take(tiles)
        way = np.where((steps <= 1) | (steps == np.inf), complex(*goal), waypoints.take(tiles))
        way = way - (np.asarray(x) + 1j * np.asarray(y))
        return steps, way / np.maximum(np.abs(way), 1e-9)

    def _tiles(self, x: ArrayLike, y: ArrayLike) -> NDArray[np.intp]:
        height, width = self._padded.shape
        column = np.minimum(np.maximum(np.divide(x, self.tile_size) + 1, 0), width - 1).astype(np.intp)
        row = np.minimum(np.maximum(np.divide(y, self.tile_size) + 1, 0), height - 1).astype(np.intp)
        return np.asarray(row * width + column)

    def _flood(self, goal: int) -> tuple[NDArray[np.float64], NDArray[np.complex128]]:
        """Each tile's distance, and the middle of the tile to head for, which is never across a wall's corner."""
        (height, width), closed = self._padded.shape, self._flat.copy()
        distances, front = [math.inf] * len(closed), [] if closed[goal] else [goal]
        distances[goal], closed[goal] = 0, True
        for tile in front:
            for near in (tile + 1, tile - 1, tile + width, tile - width):
                if not closed[near]:
                    closed[near], distances[near] = True, distances[tile] + 1
                    front.append(near)
        steps, tiles = np.array(distances, float), np.arange(len(closed))
        middles = (tiles % width - 0.5 + 1j * (tiles // width - 0.5)) * self.tile_size
        options = tiles + np.array([dx + dy * width for dx, dy in _STEPS])[:, None]
        costs = steps.take(options, mode="clip")
        costs[4:] += np.where(np.isinf(costs[[0, 0, 1, 1]] + costs[[2, 3, 2, 3]]), np.inf, 0.0)
        # Of equally short ways, the one that leads most straight to the goal.
        costs += np.abs(middles - middles[goal]).take(options, mode="clip") / (self.tile_size * (height + width))
        return steps, middles.take(options[costs.argmin(axis=0), tiles], mode="clip")
