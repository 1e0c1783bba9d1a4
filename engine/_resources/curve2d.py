"""Curve2D: a path of cubic Bézier segments."""

import bisect
import cmath
import math
import re
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._core.properties import export, to_int
from .._core.scalars import clamp
from .._core.transform import Transform2D
from .._core.vector import Vector2, VectorLike, to_vector
from .resource import Resource

Plane: TypeAlias = NDArray[np.complex128]  # points as complex numbers

_FIELDS = ("in", "out", "position")  # a point's vectors, in a scene file's order
_IN, _OUT, _POSITION = range(3)
_POINT_KEY = re.compile(r"point_(\d+)/(in|out|position)")
_BAKE_STAGES, _MAX_STAGES, _MAX_POINTS = 10, 16, 1_000_000


class _Baked(NamedTuple):
    points: list[complex]
    headings: list[complex]  # of length 1
    distances: list[float]


class Curve2D(Resource):
    """A smooth path through points, each with a handle `in` and a handle `out` that are relative to it."""

    bake_interval = export(5.0, range=(0.01, math.inf), changed="emit_changed")  # the longest baked step, in units

    _fl_derived = ("point_count",)
    _fl_cache: tuple[int, _Baked] | None = None

    def __init__(self, **properties: Any) -> None:
        self._fl_points: list[list[Vector2]] = []
        super().__init__(**properties)

    @property
    def point_count(self) -> int:
        """How many points there are. Setting it drops points from the end, or adds some at the origin."""
        return len(self._fl_points)

    @point_count.setter
    def point_count(self, count: int) -> None:
        if not 0 <= (count := to_int(count)) <= _MAX_POINTS:
            raise ValueError(f"point_count of {self!r}: expected 0 to {_MAX_POINTS}, not {count}")
        self._fl_points[count:] = [[Vector2.ZERO] * 3 for _ in range(count - len(self._fl_points))]
        self.emit_changed()

    def get_point_count(self) -> int:
        """The same as `point_count`."""
        return len(self._fl_points)

    def add_point(
        self, position: VectorLike, in_: VectorLike = (0, 0), out: VectorLike = (0, 0), index: int = -1
    ) -> None:
        """Adds a point with its handles, by default at the end."""
        point = [to_vector(in_), to_vector(out), to_vector(position)]
        self._fl_points.insert(index if index >= 0 else len(self._fl_points), point)
        self.emit_changed()

    def remove_point(self, idx: int) -> None:
        """Removes a point."""
        self._fl_point(idx)
        del self._fl_points[idx]
        self.emit_changed()

    def clear_points(self) -> None:
        """Removes every point."""
        self.point_count = 0

    def get_point_position(self, idx: int) -> Vector2:
        """Where a point is."""
        return self._fl_point(idx)[_POSITION]

    def get_point_in(self, idx: int) -> Vector2:
        """The handle that leads to a point, relative to it."""
        return self._fl_point(idx)[_IN]

    def get_point_out(self, idx: int) -> Vector2:
        """The handle that leads away from a point, relative to it."""
        return self._fl_point(idx)[_OUT]

    def set_point_position(self, idx: int, position: VectorLike) -> None:
        """Moves a point, with its handles."""
        self._fl_change(idx, _POSITION, position)

    def set_point_in(self, idx: int, position: VectorLike) -> None:
        """Sets the handle that leads to a point."""
        self._fl_change(idx, _IN, position)

    def set_point_out(self, idx: int, position: VectorLike) -> None:
        """Sets the handle that leads away from a point."""
        self._fl_change(idx, _OUT, position)

    def sample(self, idx: int, t: float) -> Vector2:
        """The place at `t`, from 0 to 1, between a point and the next. The speed along it is not even."""
        if not 0 <= idx < self.point_count - 1:
            return self.get_point_position(0 if idx < 0 else -1)
        return _vector(complex(_bezier(self._fl_segments()[:, idx], t)))

    def samplef(self, fofs: float) -> Vector2:
        """`sample`, with the index as the whole part of one number and `t` as its fraction."""
        return self.sample(math.floor(fofs), fofs % 1.0)

    def get_baked_length(self) -> float:
        """The length in units."""
        return self._fl_baked().distances[-1] if self._fl_points else 0.0

    def get_baked_points(self) -> tuple[Vector2, ...]:
        """Points along the curve, at most `bake_interval` apart."""
        return tuple(map(_vector, self._fl_baked().points)) if self._fl_points else ()

    def sample_baked(self, offset: float = 0.0, cubic: bool = False) -> Vector2:
        """The place `offset` units along the curve."""
        return _vector(self._fl_at(offset, cubic)[0])

    def sample_baked_with_rotation(self, offset: float = 0.0, cubic: bool = False) -> Transform2D:
        """The place `offset` units along the curve, with the x axis pointing onward."""
        place, angle = self._fl_at(offset, cubic)
        return Transform2D(angle, _vector(place))

    def get_closest_offset(self, to_point: VectorLike) -> float:
        """How far along the curve its nearest place to a point is."""
        baked = self._fl_baked()
        if len(baked.points) < 2:
            return 0.0
        points = np.array(baked.points) - complex(*to_vector(to_point))
        steps = np.diff(points)
        shares = np.clip((-points[:-1] / steps).real, 0, 1)
        best = np.argmin(abs(points[:-1] + steps * shares))
        return float(baked.distances[best] + shares[best] * abs(steps[best]))

    def get_closest_point(self, to_point: VectorLike) -> Vector2:
        """The nearest place on the curve to a point."""
        return self.sample_baked(self.get_closest_offset(to_point))

    def tessellate(self, max_stages: int = 5, tolerance_degrees: float = 4.0) -> tuple[Vector2, ...]:
        """Points along the curve, dense where it bends and sparse where it is straight."""
        segments, stages = self._fl_segments(), min(max(max_stages, 0), _MAX_STAGES) + 1
        steps = np.arange(1 << stages)
        reach = np.maximum(steps & -steps, 1)  # half the span whose middle each step is
        before, middle, after = (_bezier(segments[..., None], (steps + reach * i) / len(steps)) for i in (-1, 0, 1))
        kept = abs(np.angle((after - middle) * (middle - before).conj())) > math.radians(tolerance_degrees)
        kept[:, 0] = True
        return (*map(_vector, middle[kept].tolist()), *(point[_POSITION] for point in self._fl_points[-1:]))

    def tessellate_even_length(self, max_stages: int = 5, tolerance_length: float = 20.0) -> tuple[Vector2, ...]:
        """Points along the curve at most `tolerance_length` apart, if `max_stages` of halving can reach that."""
        if self.point_count < 2:
            return ()
        segments = self._fl_segments()
        which, t = _halved(segments, min(max_stages, _MAX_STAGES), tolerance_length)
        return tuple(map(_vector, _bezier(segments[:, which], t).tolist()))

    def _fl_point(self, index: int) -> list[Vector2]:
        if not -self.point_count <= index < self.point_count:
            raise IndexError(f"{self!r} has {self.point_count} points, so there is none at index {index}")
        return self._fl_points[index]

    def _fl_change(self, index: int, field: int, value: VectorLike) -> None:
        self._fl_point(index)[field] = to_vector(value)
        self.emit_changed()

    def _fl_segments(self) -> Plane:
        """The four control points of each segment, as four rows."""
        arriving, leaving, places = (np.array(self._fl_points).reshape(-1, 3, 2) @ np.array([1, 1j])).T
        return np.array([places[:-1], (places + leaving)[:-1], (places + arriving)[1:], places[1:]])

    def _fl_baked(self) -> _Baked:
        if not self._fl_points:
            raise ValueError(f"{self!r} has no points. Add some with add_point().")
        if self._fl_cache is None or self._fl_cache[0] != self._fl_version:
            baked = _Baked([complex(*self.get_point_position(0))], [1], [0.0])
            self._fl_cache = self._fl_version, _bake(self._fl_segments(), self.bake_interval) or baked
        return self._fl_cache[1]

    def _fl_at(self, offset: float, cubic: bool) -> tuple[complex, float]:
        """The place and the heading."""
        points, headings, distances = self._fl_baked()
        last = len(points) - 1
        if not last:
            return points[0], 0.0
        index = min(max(bisect.bisect_right(distances, offset) - 1, 0), last - 1)
        t = clamp((offset - distances[index]) / (distances[index + 1] - distances[index]), 0.0, 1.0)
        start, end = points[index], points[index + 1]
        place = start + (end - start) * t
        if cubic:  # The curve's own headings as tangents: uneven steps then cause no change of speed.
            step = end - start
            leaving, arriving = (heading * abs(step) - step for heading in headings[index : index + 2])
            if abs(leaving) < abs(step) / 2 > abs(arriving):  # It is no corner.
                place += t * (1 - t) * (leaving * (1 - t) - arriving * t)
        turn = cmath.phase(headings[index + 1] / headings[index])
        return place, cmath.phase(headings[index] * cmath.rect(1, turn * t))

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if key == "_data":
            if not isinstance(value, dict) or "points" not in value or len(value["points"]) % 3:
                raise ValueError('expected {"points": ...} with three vectors for each point')
            vectors = list(map(to_vector, value["points"]))
            self._fl_points = [vectors[start : start + 3] for start in range(0, len(vectors), 3)]
            self.emit_changed()
        elif match := _POINT_KEY.fullmatch(key):
            self._fl_change(int(match[1]), _FIELDS.index(match[2]), value)
        else:
            return super()._fl_set_keyed(key, value)
        return True

    def _fl_get_keyed(self, key: str) -> Any:
        match = _POINT_KEY.fullmatch(key)
        return self._fl_point(int(match[1]))[_FIELDS.index(match[2])] if match else super()._fl_get_keyed(key)

    def _fl_keyed(self) -> dict[str, Any]:
        vectors = tuple(vector for point in self._fl_points for vector in point)
        return (
            {"_data": {"points": vectors}, "point_count": self.point_count} if vectors else {}
        ) | super()._fl_keyed()


def _vector(point: complex) -> Vector2:
    return Vector2(point.real, point.imag)


def _bezier(controls: Plane, t: Any) -> Plane:
    a, b, c, d = controls
    rest = 1 - t
    return np.asarray(a + 3 * rest * t * ((b - a) * rest + (c - a) * t) + (d - a) * t**3)


def _halved(segments: Plane, stages: int, longest: float) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """Halves each stretch until it is short enough. Gives the segment and the `t` of the start and of each end."""

    def locate(places: NDArray[np.float64]) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        which = np.maximum(np.ceil(places) - 1, 0).astype(np.intp)
        return which, places - which

    def point_at(places: NDArray[np.float64]) -> Plane:
        which, t = locate(places)
        return _bezier(segments[:, which], t)

    places = np.arange(segments.shape[1] + 1.0)
    for _ in range(stages):
        middles = (places[:-1] + places[1:]) / 2
        ends = point_at(places)
        # A loop's ends can meet, so its middle is measured too.
        too_long = np.maximum(abs(np.diff(ends)), abs(point_at(middles) - ends[:-1])) > longest
        if not too_long.any():
            break
        places = np.sort(np.concatenate([places, middles[too_long]]))
    return locate(places)


def _bake(segments: Plane, interval: float) -> _Baked | None:
    """None for a curve that goes nowhere."""
    if not segments.size:
        return None
    which, t = _halved(segments, _BAKE_STAGES, interval)
    points = _bezier(segments[:, which], t)
    moved = np.concatenate([[True], abs(np.diff(points)) > 1e-9])
    if moved.sum() < 2:
        return None
    points, t = points[moved], t[moved].clip(1e-6, 1 - 1e-6)  # With no handle, the very end has no heading.
    a, b, c = np.diff(segments[:, which[moved]], axis=0)
    headings, steps = a * (1 - t) ** 2 + 2 * b * t * (1 - t) + c * t**2, np.diff(points)
    headings = np.where(abs(headings) > 0, headings, np.append(steps, steps[-1]))
    return _Baked(points.tolist(), (headings / abs(headings)).tolist(), [0.0, *np.cumsum(abs(steps)).tolist()])
