"""Curve: a number that depends on another."""

import bisect
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._core.properties import export, to_float, to_int
from .._core.scalars import clamp
from .._core.signal import Signal
from .._core.vector import Vector2, VectorLike, to_vector
from .resource import Resource

_POINT_KEY = re.compile(r"point_(\d+)/(position|(?:left|right)_(?:tangent|mode))")
_LIMITS = ("min_value", "max_value", "min_domain", "max_domain")
_TOUCHING = 1e-5
_MAX_POINTS = 65536


class _Point(NamedTuple):
    position: Vector2
    left_tangent: float = 0.0
    right_tangent: float = 0.0
    left_mode: int = 0
    right_mode: int = 0


def _checked(position: Any, left: Any, right: Any, left_mode: Any, right_mode: Any) -> _Point:
    if not {left_mode, right_mode} <= {0, 1}:
        raise ValueError(f"a tangent's mode is TANGENT_FREE or TANGENT_LINEAR, not {left_mode!r} and {right_mode!r}")
    return _Point(to_vector(position), to_float(left), to_float(right), int(left_mode), int(right_mode))


class Curve(Resource):
    """A smooth line through points. A tangent is a slope: the rise in y for one unit of x."""

    TANGENT_FREE, TANGENT_LINEAR = range(2)

    domain_changed = Signal[()]()
    range_changed = Signal[()]()

    min_value = export(0.0, changed="_fl_range_changed")
    max_value = export(1.0, changed="_fl_range_changed")
    min_domain = export(0.0, changed="_fl_domain_changed")
    max_domain = export(1.0, changed="_fl_domain_changed")
    bake_resolution = export(100, range=(1, 1000), changed="emit_changed")

    _fl_derived: tuple[str, ...] = ("point_count", *_LIMITS)
    _fl_points: tuple[_Point, ...] = ()
    _fl_baked: tuple[int, NDArray[np.float64], NDArray[np.float64]] | None = None

    def __init__(self, points: Iterable[VectorLike] = (), **properties: Any) -> None:
        """`points` are joined by straight lines, and the limits widen to hold them."""
        super().__init__(**properties)
        if given := [_Point(to_vector(point), 0.0, 0.0, 1, 1) for point in points]:
            xs, ys = zip(*(point.position for point in given), strict=True)
            self.min_domain, self.max_domain = min(self.min_domain, *xs), max(self.max_domain, *xs)
            self.min_value, self.max_value = min(self.min_value, *ys), max(self.max_value, *ys)
            self._fl_set_points(given)

    @property
    def point_count(self) -> int:
        """How many points there are. Setting it drops the last ones, or adds some at (0, 0)."""
        return len(self._fl_points)

    @point_count.setter
    def point_count(self, count: int) -> None:
        if not 0 <= to_int(count) <= _MAX_POINTS:
            raise ValueError(f"point_count of {self!r}: {count} is outside the range 0 to {_MAX_POINTS}")
        self._fl_set_points((self._fl_points + (_Point(Vector2.ZERO),) * int(count))[: int(count)])

    def sample(self, offset: float) -> float:
        """The y at an x. Beyond the first and last points it is theirs."""
        return float(self._fl_sample([to_float(offset)])[0])

    def sample_baked(self, offset: float) -> float:
        """Like `sample`, but quicker: along straight lines between `bake_resolution` samples."""
        return float(self._fl_sample_baked(to_float(offset)))

    def bake(self) -> None:
        """Takes the samples for `sample_baked` now, not at their first use."""
        self._fl_sample_baked(0.0)

    def add_point(
        self,
        position: VectorLike,
        left_tangent: float = 0.0,
        right_tangent: float = 0.0,
        left_mode: int = 0,
        right_mode: int = 0,
    ) -> int:
        """Adds a point, held within the limits, and gives its index."""
        x, y = to_vector(position)
        inside = clamp(x, self.min_domain, self.max_domain), clamp(y, self.min_value, self.max_value)
        return self._fl_insert(self._fl_points, _checked(inside, left_tangent, right_tangent, left_mode, right_mode))

    def remove_point(self, index: int) -> None:
        """Removes a point."""
        self._fl_set_points(self._fl_without(index))

    def clear_points(self) -> None:
        """Removes all points."""
        self._fl_set_points(())

    def clean_dupes(self) -> None:
        """Removes each point that has the x of the one before it."""
        kept = list(self._fl_points[:1])
        for point in self._fl_points[1:]:
            if point.position.x - kept[-1].position.x > _TOUCHING:
                kept.append(point)
        self._fl_set_points(kept)

    def get_domain_range(self) -> float:
        """From `min_domain` to `max_domain`."""
        return self.max_domain - self.min_domain

    def get_value_range(self) -> float:
        """From `min_value` to `max_value`."""
        return self.max_value - self.min_value

    def get_point_position(self, index: int) -> Vector2:
        """Where a point is."""
        return self._fl_points[index].position

    def set_point_offset(self, index: int, offset: float) -> int:
        """Sets a point's x, and gives its new index."""
        point = self._fl_points[index]
        position = Vector2(clamp(to_float(offset), self.min_domain, self.max_domain), point.position.y)
        return self._fl_insert(self._fl_without(index), point._replace(position=position))

    def set_point_value(self, index: int, y: float) -> None:
        """Sets a point's y."""
        self._fl_change(index, position=(self._fl_points[index].position.x, y))

    def get_point_left_tangent(self, index: int) -> float:
        """The slope that the curve arrives at a point with."""
        return self._fl_points[index].left_tangent

    def set_point_left_tangent(self, index: int, tangent: float) -> None:
        """Sets the slope that the curve arrives at a point with, and frees that side."""
        self._fl_change(index, left_tangent=tangent, left_mode=self.TANGENT_FREE)

    def get_point_right_tangent(self, index: int) -> float:
        """The slope that the curve leaves a point with."""
        return self._fl_points[index].right_tangent

    def set_point_right_tangent(self, index: int, tangent: float) -> None:
        """Sets the slope that the curve leaves a point with, and frees that side."""
        self._fl_change(index, right_tangent=tangent, right_mode=self.TANGENT_FREE)

    def get_point_left_mode(self, index: int) -> int:
        """One of `TANGENT_*`."""
        return self._fl_points[index].left_mode

    def set_point_left_mode(self, index: int, mode: int) -> None:
        """With `TANGENT_LINEAR`, the tangent keeps aiming at the point before."""
        self._fl_change(index, left_mode=mode)

    def get_point_right_mode(self, index: int) -> int:
        """One of `TANGENT_*`."""
        return self._fl_points[index].right_mode

    def set_point_right_mode(self, index: int, mode: int) -> None:
        """With `TANGENT_LINEAR`, the tangent keeps aiming at the point after."""
        self._fl_change(index, right_mode=mode)

    def _fl_sample(self, offsets: ArrayLike) -> NDArray[np.float64]:
        """The values at many offsets."""
        at = np.asarray(offsets, float)
        if not self._fl_points:
            return np.zeros_like(at)
        xs, ys, arriving, leaving = np.array([(*point.position, *point[1:3]) for point in self._fl_points]).T
        after = np.searchsorted(xs, at, side="right")
        low, high = np.maximum(after - 1, 0), np.minimum(after, len(xs) - 1)
        span, rise = xs[high] - xs[low], ys[high] - ys[low]
        t = np.divide(at - xs[low], span, out=np.zeros_like(at), where=span > 0)
        bend = (1 - t) * (leaving[low] * span - rise) - t * (arriving[high] * span - rise)
        return np.asarray(ys[low] + rise * t + t * (1 - t) * bend)

    def _fl_sample_baked(self, offsets: ArrayLike) -> NDArray[np.float64]:
        if self._fl_baked is None or self._fl_baked[0] != self._fl_version:
            xs = np.linspace(self.min_domain, self.max_domain, self.bake_resolution)
            self._fl_baked = self._fl_version, xs, self._fl_sample(xs)
        return np.asarray(np.interp(np.asarray(offsets), *self._fl_baked[1:]))

    def _fl_without(self, index: int) -> list[_Point]:
        points = list(self._fl_points)
        del points[index]
        return points

    def _fl_insert(self, others: Iterable[_Point], point: _Point) -> int:
        points = list(others)
        index = bisect.bisect_right(points, point.position.x, key=lambda other: other.position.x)
        points.insert(index, point)
        self._fl_set_points(points)
        return index

    def _fl_change(self, index: int, **fields: Any) -> None:
        points = list(self._fl_points)
        points[index] = _checked(*points[index]._replace(**fields))
        self._fl_set_points(points)

    def _fl_set_points(self, given: Iterable[_Point]) -> None:
        points = sorted(given, key=lambda point: point.position.x)
        for index in range(len(points) - 1):
            run, rise = points[index + 1].position - points[index].position
            slope = rise / run if run else 0.0
            if points[index].right_mode:
                points[index] = points[index]._replace(right_tangent=slope)
            if points[index + 1].left_mode:
                points[index + 1] = points[index + 1]._replace(left_tangent=slope)
        self._fl_points = tuple(points)
        self.emit_changed()

    def _fl_range_changed(self) -> None:
        self.emit_changed()
        self.range_changed.emit()

    def _fl_domain_changed(self) -> None:
        self.emit_changed()
        self.domain_changed.emit()

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if key == "_data":
            if len(value) % 5:
                raise ValueError(f"a curve has five values for each point, and {len(value)} are given")
            self._fl_set_points([_checked(*value[start : start + 5]) for start in range(0, len(value), 5)])
        elif key == "_limits":
            self.min_value, self.max_value, self.min_domain, self.max_domain = value
        elif match := _POINT_KEY.fullmatch(key):
            self._fl_change(int(match[1]), **{match[2]: value})
        else:
            return super()._fl_set_keyed(key, value)
        return True

    def _fl_get_keyed(self, key: str) -> Any:
        match = _POINT_KEY.fullmatch(key)
        return getattr(self._fl_points[int(match[1])], match[2]) if match else super()._fl_get_keyed(key)

    def _fl_keyed(self) -> dict[str, Any]:
        limits = [getattr(self, name) for name in _LIMITS]
        keyed: dict[str, Any] = {} if limits == [0.0, 1.0, 0.0, 1.0] else {"_limits": limits}
        if self._fl_points:
            keyed |= {"_data": [value for point in self._fl_points for value in point], "point_count": self.point_count}
        return keyed | super()._fl_keyed()
