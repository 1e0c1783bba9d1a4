"""The shapes that bodies and areas are made of, and the material of their surfaces."""

import math
from typing import Any, NamedTuple

from .._core.properties import export, to_points
from .._core.rect import Rect2
from .._core.vector import Vector2, to_vector
from .resource import Resource

_LENGTH = (0.0, 1e12)
_BOUNDARY_REACH = 1e6


class Outline(NamedTuple):
    """Everything within `radius` of the convex hull of some points, each a complex number."""

    points: tuple[complex, ...]
    radius: float = 0.0


def as_complex(points: Any) -> tuple[complex, ...]:
    """Pairs as complex numbers."""
    return tuple(complex(x, y) for x, y in points)


def _to_size(value: Any) -> Vector2:
    size = to_vector(value)
    if min(size) < 0:
        raise ValueError(f"a size cannot be negative, as in {value!r}")
    return size


def _to_normal(value: Any) -> Vector2:
    if not (normal := to_vector(value)):
        raise ValueError("a normal cannot be zero")
    return normal


def _to_segments(value: Any) -> tuple[Vector2, ...]:
    points = to_points(value)
    if len(points) % 2:
        raise ValueError(f"expected two points for each segment, not {len(points)} in all")
    return points


class Shape2D(Resource):
    """The base of the shapes that a CollisionShape2D can hold."""

    custom_solver_bias = export(0.0)

    def get_rect(self) -> Rect2:
        """The least rectangle that holds the shape."""
        bounds = [
            Rect2(point.real, point.imag, 0, 0).grow(radius)
            for points, radius in self._fl_outlines()
            for point in points
        ]
        whole = bounds[0] if bounds else Rect2()
        for each in bounds:
            whole = whole.merge(each)
        return whole

    def _fl_outlines(self) -> list[Outline]:
        """The convex parts."""
        return []


class RectangleShape2D(Shape2D):
    """A rectangle, centred on the origin."""

    size = export(Vector2(20.0, 20.0), convert=_to_size, changed="emit_changed")

    def _fl_outlines(self) -> list[Outline]:
        corner = complex(*self.size) / 2
        return [Outline((corner, -corner.conjugate(), -corner, corner.conjugate()))]


class CircleShape2D(Shape2D):
    """A disc, centred on the origin. It is the cheapest shape."""

    radius = export(10.0, range=_LENGTH, changed="emit_changed")

    def _fl_outlines(self) -> list[Outline]:
        return [Outline((0j,), self.radius)]


class CapsuleShape2D(Shape2D):
    """An upright pill. `height` includes both round ends, so a change to either value may move the other."""

    radius = export(10.0, range=_LENGTH, changed="_fl_radius_changed")
    height = export(30.0, range=_LENGTH, changed="_fl_height_changed")

    _fl_derived = ("mid_height",)

    @property
    def mid_height(self) -> float:
        """The length of the straight part."""
        return self.height - 2 * self.radius

    @mid_height.setter
    def mid_height(self, length: float) -> None:
        self.height = length + 2 * self.radius

    def _fl_radius_changed(self) -> None:
        self.height = max(self.height, 2 * self.radius)
        self.emit_changed()

    def _fl_height_changed(self) -> None:
        self.radius = min(self.radius, self.height / 2)
        self.emit_changed()

    def _fl_outlines(self) -> list[Outline]:
        end = 0.5j * self.mid_height
        return [Outline((-end, end), self.radius)]


class SegmentShape2D(Shape2D):
    """A line from `a` to `b`, with no thickness."""

    a = export(Vector2.ZERO, changed="emit_changed")
    b = export(Vector2(0.0, 10.0), changed="emit_changed")

    def _fl_outlines(self) -> list[Outline]:
        return [Outline(as_complex((self.a, self.b)))]


class ConvexPolygonShape2D(Shape2D):
    """The convex hull of `points`. For an outline with dents, use a CollisionPolygon2D."""

    points = export((), convert=to_points, changed="emit_changed")

    def set_point_cloud(self, point_cloud: Any) -> None:
        """Sets `points`, which may come in any order."""
        self.points = point_cloud

    def _fl_outlines(self) -> list[Outline]:
        return [Outline(as_complex(self.points))] if self.points else []


class ConcavePolygonShape2D(Shape2D):
    """Loose lines, two points for each in `segments`. It is hollow: what lies between them touches nothing."""

    segments = export((), convert=_to_segments, changed="emit_changed")

    def _fl_outlines(self) -> list[Outline]:
        points = as_complex(self.segments)
        return [Outline(points[index : index + 2]) for index in range(0, len(points), 2)]


class WorldBoundaryShape2D(Shape2D):
    """A line `distance` along `normal` from the origin, solid on the side that `normal` points away from."""

    normal = export(Vector2.UP, convert=_to_normal, changed="emit_changed")
    distance = export(0.0, range=(-_LENGTH[1], _LENGTH[1]), changed="emit_changed")

    def _fl_outlines(self) -> list[Outline]:
        out = complex(*self.normal.normalized())
        corners = (-1j, 1j, -1 + 1j, -1 - 1j)
        return [Outline(tuple(out * (self.distance + corner * _BOUNDARY_REACH) for corner in corners))]


class PhysicsMaterial(Resource):
    """How a surface grips and bounces. Of two that touch, the lower friction counts, and the bounces add up."""

    friction = export(1.0, range=(0.0, math.inf), changed="emit_changed")
    rough = export(False, changed="emit_changed")  # this friction counts even if the other is lower
    bounce = export(0.0, range=(0.0, math.inf), changed="emit_changed")
    absorbent = export(False, changed="emit_changed")  # this bounce is taken from the other's

    def _fl_surface(self) -> tuple[float, float]:
        """Friction and bounce, each negative if its switch is on."""
        return -self.friction if self.rough else self.friction, -self.bounce if self.absorbent else self.bounce
