"""Distances and casts between convex shapes. Points and directions are complex numbers."""

import cmath
import math
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from .._core.transform import Transform2D
from .._core.vector import Vector2
from .._resources.collision_shapes import Outline

Bounds: TypeAlias = tuple[float, float, float, float]
"""Least x, least y, greatest x, greatest y."""

_EPSILON = 1e-9
_OVAL = [cmath.rect(1.0, math.tau * index / 24) for index in range(24)]


def dot(a: complex, b: complex) -> float:
    """The dot product."""
    return a.real * b.real + a.imag * b.imag


def cross(a: complex, b: complex) -> float:
    """The signed area of the parallelogram."""
    return a.real * b.imag - a.imag * b.real


def vector(point: complex) -> Vector2:
    """A complex number as a vector."""
    return tuple.__new__(Vector2, (point.real, point.imag))


def convex_hull(points: Iterable[complex]) -> tuple[complex, ...]:
    """The corners around some points, by rising angle, with none on a straight line."""
    ordered = sorted(set(points), key=lambda point: (point.real, point.imag))
    if len(ordered) < 3:
        return tuple(ordered)
    ring: list[complex] = []
    for run in (ordered, ordered[::-1]):
        chain: list[complex] = []
        for point in run:
            while len(chain) > 1 and cross(chain[-1] - chain[-2], point - chain[-1]) <= 0:
                chain.pop()
            chain.append(point)
        ring += chain[:-1]
    for index in reversed(range(len(ring))):
        into, out = ring[index] - ring[index - 1], ring[(index + 1) % len(ring)] - ring[index]
        straight = cross(into, out) <= _EPSILON * abs(into) * abs(out) and dot(into, out) > 0
        if len(ring) > 2 and (straight or abs(into) < _EPSILON):
            del ring[index]
    return tuple(ring)


class Hull:
    """Everything within `radius` of a convex polygon, which may be a line or a single point."""

    __slots__ = ("_edges", "_mirror", "bounds", "points", "radius")

    def __init__(self, points: tuple[complex, ...], radius: float = 0.0) -> None:
        self.points, self.radius = points, radius
        xs, ys = [point.real for point in points], [point.imag for point in points]
        self.bounds: Bounds = min(xs) - radius, min(ys) - radius, max(xs) + radius, max(ys) + radius
        self._edges: tuple[complex, list[tuple[float, complex]]] | None = None
        self._mirror: Hull | None = None

    @staticmethod
    def of(outline: Outline, transform: Transform2D = Transform2D.IDENTITY) -> "Hull":
        """An outline after a transform. A round one that is stretched unevenly becomes a polygon."""
        across, down, origin = (complex(*column) for column in transform)
        points, radius = outline
        if radius and min(abs(down - across * 1j), abs(down + across * 1j)) > 1e-4 * abs(across):
            points, radius = tuple(point + spoke * radius for point in points for spoke in _OVAL), 0.0
        placed = (across * point.real + down * point.imag + origin for point in points)
        return Hull(convex_hull(placed), radius * abs(across))

    def placed(self, turn: complex, offset: complex) -> "Hull":
        """The hull, turned about the origin by a unit number and then moved."""
        return Hull(tuple([point * turn + offset for point in self.points]), self.radius)

    def reach(self, direction: complex) -> float:
        """How far the hull extends along a unit direction."""
        return max([dot(point, direction) for point in self.points]) + self.radius

    def thickness(self) -> float:
        """The least width in any direction."""
        normals = [edge / abs(edge) * 1j for _, edge in self.edges()[1]] or [1 + 0j]
        return min(self.reach(normal) + self.reach(-normal) for normal in normals)

    def edges(self) -> tuple[complex, list[tuple[float, complex]]]:
        """A corner, and the edges on from it with their angles, which rise."""
        if self._edges is None:
            points = self.points
            ways = [(end - start, start) for start, end in zip(points, points[1:] + points[:1], strict=True)]
            ring = sorted(((cmath.phase(way), way, start) for way, start in ways if way), key=_first)
            self._edges = ring[0][2] if ring else points[0], [(angle, way) for angle, way, _ in ring]
        return self._edges

    def mirror(self) -> "Hull":
        """The hull with every point negated."""
        if self._mirror is None:
            self._mirror = Hull(tuple([-point for point in self.points]), self.radius)
        return self._mirror


def _first(entry: tuple[float, *tuple[complex, ...]]) -> float:
    return entry[0]


class Hit(NamedTuple):
    """Where a cast first touches."""

    fraction: float
    normal: complex


class Gap:
    """The offsets by which `mover` would overlap `obstacle`. Normals point from the obstacle to the mover."""

    __slots__ = ("_corner", "_radius", "_sides", "mover", "obstacle")

    def __init__(self, mover: Hull, obstacle: Hull) -> None:
        self.mover, self.obstacle = mover, obstacle
        (ours, own_edges), (theirs, other_edges) = mover.mirror().edges(), obstacle.edges()
        ways: list[complex] = []
        last = -math.inf
        for angle, way in sorted(own_edges + other_edges, key=_first):
            if angle - last < _EPSILON:
                ways[-1] += way
            else:
                ways.append(way)
            last = angle
        self._radius = mover.radius + obstacle.radius
        self._corner = corner = ours + theirs
        self._sides: list[tuple[complex, complex, float]] = []  # start, the turn that lays it along x, length
        for way in ways:
            length = abs(way)
            self._sides.append((corner, way.conjugate() / length, length))
            corner += way

    def separation(self, offset: complex = 0j) -> tuple[float, complex]:
        """The distance between the two, negative if they overlap, and the shortest way apart."""
        nearest, away = abs(offset - self._corner), offset - self._corner
        deepest, face = -math.inf, 1 + 0j
        for start, flatten, length in self._sides:
            local = (offset - start) * flatten
            out = -local.imag
            if out > deepest:
                deepest, face = out, flatten
            if out > -_EPSILON:
                local -= min(max(local.real, 0.0), length)
                if abs(local) < nearest:
                    nearest, away = abs(local), local / flatten
        if -math.inf < deepest <= -_EPSILON:
            return deepest - self._radius, -1j / face
        return nearest - self._radius, away / nearest if nearest > 1e-7 else -1j / face

    def cast(self, offset: complex, motion: complex, depth: float = 0.0) -> Hit | None:
        """When a motion from `offset` first overlaps by `depth`. None if it never does, or does from the start."""
        radius = self._radius - depth
        if radius <= 0 and len(self._sides) > 2:
            return self._clip(offset, motion, radius)
        radius = max(radius, 0.0)
        for start, flatten, length in self._sides:
            local, way = (offset - start) * flatten, motion * flatten
            if way.imag > 0 and -_EPSILON <= (out := -local.imag - radius) <= way.imag:
                fraction = max(out / way.imag, 0.0)
                if 0 <= local.real + way.real * fraction <= length:
                    return Hit(fraction, -1j / flatten)
        best, speed = None, dot(motion, motion)
        for corner in ([side[0] for side in self._sides] or [self._corner]) if radius and speed else ():
            away = offset - corner
            closing = -dot(away, motion)
            room = closing * closing - speed * (dot(away, away) - radius * radius)
            if closing > 0 and room >= 0:
                fraction = (closing - math.sqrt(room)) / speed
                if -_EPSILON <= fraction <= (best.fraction if best else 1.0):
                    best = Hit(max(fraction, 0.0), (away + motion * fraction) / radius)
        return None if best and self.separation(offset)[0] + depth < -1e-7 else best

    def contact(self, offset: complex, normal: complex) -> complex:
        """The middle of where the obstacle faces the mover along a normal."""
        theirs = [point / normal for point in self.obstacle.points]
        ours = [(point + offset) / normal for point in self.mover.points]
        top, bottom = max([point.real for point in theirs]), min([point.real for point in ours])
        face = [point.imag for point in theirs if point.real > top - 1e-4]
        foot = [point.imag for point in ours if point.real < bottom + 1e-4]
        middle = (max(min(face), min(foot)) + min(max(face), max(foot))) / 2
        return complex(top + self.obstacle.radius, min(max(middle, min(face)), max(face))) * normal

    def _clip(self, offset: complex, motion: complex, radius: float) -> Hit | None:
        enter, leave, face = -math.inf, 1.0, 1 + 0j
        for start, flatten, _ in self._sides:
            out, inward = -((offset - start) * flatten).imag - radius, (motion * flatten).imag
            if inward > 0:
                if out / inward > enter:
                    enter, face = out / inward, flatten
            elif inward < 0:
                leave = min(leave, out / inward)
            elif out > 0:
                return None
        return Hit(max(enter, 0.0), -1j / face) if -_EPSILON <= enter <= leave else None


def swept(bounds: Bounds, offset: complex = 0j, motion: complex = 0j, margin: float = 0.0) -> Bounds:
    """Bounds that are moved by `offset`, stretched along `motion` and grown by `margin`."""
    left, top, right, bottom = bounds
    x, y, dx, dy = offset.real, offset.imag, motion.real, motion.imag
    return (
        left + x + min(dx, 0.0) - margin,
        top + y + min(dy, 0.0) - margin,
        right + x + max(dx, 0.0) + margin,
        bottom + y + max(dy, 0.0) + margin,
    )
