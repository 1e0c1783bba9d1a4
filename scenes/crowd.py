"""Thousands of mobs in one node."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from footlight import Node, Signal, Vector2, export

from .wall_grid import WallGrid

Indices = NDArray[np.intp]
Floats = NDArray[np.float64]

_COLUMNS: dict[str, Any] = {
    "ids": np.int64,
    "kinds": np.intp,
    "radii": np.float64,
    "speeds": np.float64,
    "health": np.float64,
    "heavy": np.bool_,
    "rolling": np.bool_,
    "_places": np.complex128,
    "_motions": np.complex128,
}
_NEIGHBOURS = 5  # the most that a mob is parted from in a row of cells, so that a pile costs no more than a queue
_ROW = 1 << 24  # cells


class Crowd(Node):
    """Mobs as rows of numpy arrays. Each physics tick they walk to `target`, keep apart, and stop at `walls`.

    A mob's index holds until the next removal, and its id for good. Draw them with a MultiSprite2D.
    """

    shoved = Signal[Indices]()  # the mobs of one `shove`
    bumped = Signal[Indices, Floats]()  # rolling mobs that met a wall, and its normals
    stepped = Signal[float]()  # the tick's seconds, after moving and before the dead are removed
    died = Signal[Indices]()  # just before they are removed

    target = export(Vector2.ZERO)
    acceleration = export(900.0, range=(0.0, math.inf))  # px/s² of a walking mob
    friction = export(700.0, range=(0.0, math.inf))  # px/s² that slows a rolling one

    walls: WallGrid | None = None
    grip: Callable[[Floats], Floats] | None = None
    """From positions, a factor for acceleration and friction at each."""

    ids: NDArray[np.int64]  # which never change
    kinds: Indices  # numbers for the game's own use
    radii: Floats  # pixels
    speeds: Floats  # of walking, in px/s
    health: Floats  # a mob with none is removed once it is not rolling
    heavy: NDArray[np.bool_]  # takes half of any shove
    rolling: NDArray[np.bool_]  # does not steer, passes through others, and stays although dead
    _places: NDArray[np.complex128]
    _motions: NDArray[np.complex128]

    def __init__(self, **properties: Any) -> None:
        self._next_id = 0
        self.clear()
        super().__init__(**properties)

    @property
    def count(self) -> int:
        """How many mobs there are."""
        return len(self.ids)

    @property
    def positions(self) -> Floats:
        """In pixels, as (count, 2). It may be changed in place."""
        return self._places.view(np.float64).reshape(-1, 2)

    @property
    def velocities(self) -> Floats:
        """In px/s, as (count, 2). It may be changed in place."""
        return self._motions.view(np.float64).reshape(-1, 2)

    def clear(self) -> None:
        """Removes every mob, without `died`."""
        for name, kind in _COLUMNS.items():
            setattr(self, name, np.zeros(0, kind))

    def spawn(
        self,
        positions: ArrayLike,
        *,
        kind: ArrayLike = 0,
        radius: ArrayLike = 12.0,
        speed: ArrayLike = 60.0,
        health: ArrayLike = 30.0,
        heavy: ArrayLike = False,
    ) -> Indices:
        """Adds a mob at each position, and returns their indices. An option is one value, or one for each."""
        places = _points(positions, "positions")
        if not (np.isfinite(radius) & (np.asarray(radius) > 0)).all() or not np.isfinite(speed).all():
            raise ValueError(f"a mob needs a radius above 0 and a finite speed, not {radius!r} and {speed!r}")
        values = (np.arange(len(places)) + self._next_id, kind, radius, speed, health, heavy, False, places, 0)
        rows = [np.broadcast_to(value, len(places)) for value in values]
        for (name, dtype), new in zip(_COLUMNS.items(), rows, strict=True):
            setattr(self, name, np.concatenate([getattr(self, name), new.astype(dtype)]))
        self._next_id += len(places)
        return np.arange(self.count - len(places), self.count)

    def shove(self, mobs: ArrayLike, impulses: ArrayLike, *, cap: float = math.inf) -> None:
        """Adds velocities in px/s, but raises no speed above `cap`. A heavy mob then takes half of the change.

        A mob may be listed many times, as for a shotgun's pellets: its impulses add up first.
        """
        mobs, which = np.unique(np.asarray(mobs, np.intp).ravel(), return_inverse=True)
        pushes = np.broadcast_to(_points(impulses, "impulses"), len(which))
        if not cap >= 0:
            raise ValueError(f"the cap of a shove must be 0 or more, not {cap}")
        if not len(mobs):
            return
        old = self._motions[mobs]
        new = old + np.bincount(which, pushes.real) + 1j * np.bincount(which, pushes.imag)
        limit, speed = np.maximum(np.abs(old), cap), np.abs(new)
        over = speed > limit
        new[over] *= limit[over] / speed[over] * (1 - 1e-12)  # Rounding must not carry it over.
        self._motions[mobs] = np.where(self.heavy[mobs], (old + new) / 2, new)
        self.shoved.emit(mobs)

    def within(self, center: Vector2, radius: float) -> Indices:
        """The mobs that touch a circle."""
        return np.flatnonzero(np.abs(self._places - complex(*center)) < radius + self.radii)

    def along(self, start: Vector2, direction: Vector2, reach: float, *, width: float = 0.0) -> tuple[Indices, Floats]:
        """The mobs that touch a ray of unit `direction`, the nearest first, and how far ahead each is."""
        local = (self._places - complex(*start)) * complex(*direction).conjugate()
        mobs = np.flatnonzero(np.abs(local.imag) < self.radii + width / 2)
        ahead = local.real[mobs]
        keep = np.flatnonzero((ahead > 0) & (ahead - self.radii[mobs] < reach))
        keep = keep[np.argsort(ahead[keep], kind="stable")]
        return mobs[keep], ahead[keep]

    def touching(self, mobs: ArrayLike) -> tuple[Indices, Indices]:
        """Every pair of one of these mobs and another that it overlaps."""
        mobs = np.asarray(mobs, np.intp).ravel()
        if not len(mobs):
            return mobs, mobs
        keys, order = self._cells()
        middles, ordered = (keys[mobs] + np.array([[-_ROW], [0], [_ROW]])).T.ravel(), keys[order]
        starts = np.searchsorted(ordered, middles - 1)
        asker, found = _ranges(starts, np.searchsorted(ordered, middles + 2) - starts)
        first, second = mobs[asker // 3], order[found]
        near = np.abs(self._places[first] - self._places[second]) < self.radii[first] + self.radii[second]
        near &= first != second
        return first[near], second[near]

    def _physics_process(self, delta: float) -> None:
        if self.count:
            self._steer(delta)
            self._move(self._motions * delta + self._separation())
        self.stepped.emit(delta)
        if (dead := (self.health <= 0) & ~self.rolling).any():
            doomed = self.ids[dead]
            self.died.emit(np.flatnonzero(dead))
            keep = ~np.isin(self.ids, doomed)  # A listener may have added mobs.
            for name in _COLUMNS:
                setattr(self, name, getattr(self, name)[keep])

    def _steer(self, delta: float) -> None:
        if self.walls is None:
            way = complex(*self.target) - self._places
            way /= np.maximum(np.abs(way), 1e-9)
        else:
            way = self.walls.route(self._places.real, self._places.imag, self.target)[1]
        change = np.where(self.rolling, 0, way * self.speeds) - self._motions
        most = np.where(self.rolling, self.friction, self.acceleration) * delta
        if self.grip:
            most *= self.grip(self.positions)
        self._motions += change * np.minimum(most / np.maximum(np.abs(change), 1e-9), 1)

    def _cells(self) -> tuple[NDArray[np.int64], Indices]:
        cells = np.floor(self.positions / (2 * self.radii.max())).astype(np.int64)
        keys = cells[:, 1] * _ROW + cells[:, 0]
        return keys, np.argsort(keys, kind="stable")

    def _separation(self) -> NDArray[np.complex128]:
        """A move for each mob out of its neighbours. It adds no velocity, so pressure launches nobody."""
        keys, order = self._cells()
        order = order[~self.rolling[order]]
        keys, count = keys[order], len(order)
        starts = np.concatenate([np.arange(1, count + 1), np.searchsorted(keys, keys + _ROW - 1)])
        ends = np.searchsorted(keys, np.concatenate([keys + 2, keys + _ROW + 2]))
        lengths = np.minimum(ends - starts, np.repeat([_NEIGHBOURS, 2 * _NEIGHBOURS], count))
        first, second = _ranges(starts, lengths)
        first[first >= count] -= count
        places, radii = self._places[order], self.radii[order]
        apart, room = places[first] - places[second], radii[first] + radii[second]
        near = np.flatnonzero(apart.real**2 + apart.imag**2 < room**2)
        first, second, apart = first[near], second[near], apart[near]
        stacked = apart == 0
        apart[stacked] = (first[stacked] % 7 - 3.1 + 1j * (second[stacked] % 5 - 2.1)) * 1e-3
        push = apart * (room[near] / np.abs(apart) - 1) * 0.4
        both, pushes = order[np.concatenate([first, second])], np.concatenate([push, -push])
        moves = np.bincount(both, pushes.real, self.count) + 1j * np.bincount(both, pushes.imag, self.count)
        moves[self.heavy] *= 0.5
        return np.asarray(moves * np.minimum(self.radii / 3 / np.maximum(np.abs(moves), 1e-9), 1))

    def _move(self, moves: NDArray[np.complex128]) -> None:
        walls = self.walls
        if walls is None:
            self._places += moves
            return
        parts = max(math.ceil(np.abs(moves).max() / (walls.tile_size / 2)), 1)
        points, motions, normals = self.positions, self.velocities, np.zeros((self.count, 2))
        steps = (moves / parts).view(np.float64).reshape(-1, 2)
        reach = np.minimum(self.radii, walls.tile_size * 0.49)
        for axis in (0, 1) * parts:
            sign, aside = np.sign(steps[:, axis]), points[:, 1 - axis]
            points[:, axis] += steps[:, axis]
            front = points[:, axis] + sign * reach
            hit = np.flatnonzero((walls.is_solid(aside, front) if axis else walls.is_solid(front, aside)) & (sign != 0))
            face = (np.floor(front[hit] / walls.tile_size) + (sign[hit] < 0)) * walls.tile_size
            points[hit, axis], steps[hit, axis] = face - sign[hit] * reach[hit], 0.0
            normals[hit, axis] = -sign[hit]
        into = normals * motions < 0
        if len(balls := np.flatnonzero((into[:, 0] | into[:, 1]) & self.rolling)):
            normal = normals[balls] * into[balls]
            motions[into] = 0.0
            self.bumped.emit(balls, normal / np.hypot(*normal.T)[:, None])
        else:
            motions[into] = 0.0


def _points(values: ArrayLike, name: str) -> NDArray[np.complex128]:
    pairs = np.array(values, np.float64)
    if pairs.size and (pairs.shape[-1:] != (2,) or not np.isfinite(pairs).all()):
        raise ValueError(f"{name} must be pairs of finite numbers, not {values!r}")
    return np.ascontiguousarray(pairs).reshape(-1).view(np.complex128)


def _ranges(starts: Indices, lengths: Indices) -> tuple[Indices, Indices]:
    """For every number of every range: which range it is in, and the number."""
    which = np.repeat(np.arange(len(starts)), lengths)
    return which, np.arange(len(which)) + (starts - lengths.cumsum() + lengths)[which]
