"""Which contacts between solids count, and how they grip and bounce."""

import math
from typing import TYPE_CHECKING, Any

import pymunk

from .body import Contact, Kind
from .collider import Collider, Part
from .filters import FIXED, MOVING
from .geometry import Gap, Hull, cross, dot
from .rigid import Rigid

if TYPE_CHECKING:
    from .space import Space

# pymunk's collision types. Each of the first few surfaces has one too, since like surfaces need no callback.
AREA_TYPE, _DOUBTFUL_TYPE, _FIRST_SURFACE_TYPE = range(1, 4)
_MAX_SURFACE_TYPES = 12

SLOP = 0.1
"""How far resting bodies sink into each other, in pixels."""


def combine(a: tuple[float, float], b: tuple[float, float]) -> tuple[float, float]:
    """The friction and bounce between two surfaces."""
    return abs(min(a[0], b[0])), min(max(a[1] + b[1], 0.0), 1.0)


class Contacts:
    """The callbacks of one space's solver."""

    def __init__(self, space: "Space") -> None:
        self._space = space
        self._types: dict[tuple[float, float], int] = {}
        self._passing: set[frozenset[Part]] = set()  # pairs that met on the open side of a one-way shape
        self._holding: set[frozenset[Part]] = set()  # and on its solid side
        self._lopsided: list[tuple[Part, Part, complex, list[tuple[complex, float]]]] = []
        space.native.on_collision(_DOUBTFUL_TYPE, None, pre_solve=self._judge, separate=self._part)

    def dress(self, collider: Collider) -> None:
        """Gives a collider's new shapes their filter, type and surface."""
        build = collider.build
        shape_filter, doubtful = self._space.filters.for_shape(build.kind, build.layer, build.mask)
        friction, bounce = combine(build.surface, build.surface)
        for part in collider.parts:
            shape = part.shape
            shape.filter = shape_filter
            if build.kind is Kind.AREA:
                shape.sensor, shape.collision_type = True, AREA_TYPE
            elif doubtful or build.picky or part.piece.seamed or part.piece.one_way is not None:
                shape.collision_type = _DOUBTFUL_TYPE
            else:
                shape.collision_type = self._type_of(build.surface)
                shape.friction, shape.elasticity = math.sqrt(friction), math.sqrt(bounce)  # pymunk multiplies them

    def drop(self, collider: Collider) -> None:
        """Forgets the pairs of a collider whose shapes are going."""
        for pairs in (self._passing, self._holding):
            pairs -= {pair for pair in pairs if any(part.collider is collider for part in pair)}

    def passes(self, a: Part, b: Part) -> bool:
        """Whether two parts are going through each other, one being one-way."""
        return bool(self._passing) and frozenset((a, b)) in self._passing

    def of(self, rigid: Rigid) -> list[Contact]:
        """Where a body touched others in this tick, the deepest first."""
        found: list[tuple[float, Contact]] = []

        def note(own: Part, other: Part, normal: complex, points: list[tuple[complex, float]], push: complex) -> None:
            indices, body = (other.piece.shape_index, own.piece.shape_index), other.collider
            for point, depth in points:
                contact = Contact(body.node, *indices, point, normal, push / len(points), body.velocity_at(point))
                found.append((depth, contact))

        def visit(arbiter: pymunk.Arbiter) -> None:
            note(*_parts(arbiter), *_touch(arbiter), complex(*arbiter.total_impulse))

        if rigid.body is not None:
            rigid.body.each_arbiter(visit)
        for own, other, normal, points in self._lopsided:
            if own.collider is rigid:
                note(own, other, normal, points, 0j)
        found.sort(key=lambda entry: -entry[0])
        return [contact for _, contact in found[: rigid.dynamics.max_contacts]]

    def begin_tick(self) -> None:
        """Forgets the last tick's contacts."""
        self._lopsided.clear()

    def solve_lopsided(self) -> None:
        """Stops each body at the rigid bodies that it heeds but that do not heed it, which pymunk cannot do."""
        for own, other, normal, points in self._lopsided:
            rigid, obstacle = own.collider, other.collider
            assert isinstance(rigid, Rigid)
            friction, bounce = combine(rigid.build.surface, obstacle.build.surface)
            closing = [-dot(rigid.velocity_at(point) - obstacle.velocity_at(point), normal) for point, _ in points]
            for _ in range(4):
                for (point, _), speed in zip(points, closing, strict=True):
                    pushed = _stop(rigid, obstacle, point, normal, max(speed, 0.0) * bounce, (0.0, math.inf))
                    _stop(rigid, obstacle, point, normal * 1j, 0.0, (-pushed * friction, pushed * friction))
            lift = normal * max(max(depth for _, depth in points) - SLOP, 0.0) / 2
            rigid.body.position += (lift.real, lift.imag)

    def _type_of(self, surface: tuple[float, float]) -> int:
        if surface not in self._types:
            if len(self._types) == _MAX_SURFACE_TYPES:
                return _DOUBTFUL_TYPE
            new = _FIRST_SURFACE_TYPE + len(self._types)
            for other, other_type in self._types.items():
                self._space.native.on_collision(new, other_type, pre_solve=_coat, data=combine(surface, other))
            self._types[surface] = new
        return self._types[surface]

    def _judge(self, arbiter: pymunk.Arbiter, _space: object, _data: object) -> None:
        a, b = _parts(arbiter)
        first, second = a.collider, b.collider
        if second.build.kind is Kind.AREA:
            return
        moves_first = first.group == MOVING and first.heeds(second)
        moves_second = second.group == MOVING and second.heeds(first)
        solid = (moves_first or moves_second) and self._is_solid(a, b, arbiter)
        if solid and first.group == second.group and moves_first != moves_second:
            normal, points = _touch(arbiter)
            entry = (a, b, normal, points) if moves_first else (b, a, -normal, points)
            if not self._lopsided or self._lopsided[-1][:2] != entry[:2]:  # both parts may ask
                self._lopsided.append(entry)
            solid = False
        arbiter.process_collision = solid
        _coat(arbiter, None, combine(first.build.surface, second.build.surface))

    def _is_solid(self, a: Part, b: Part, arbiter: pymunk.Arbiter) -> bool:
        if a.piece.one_way is not None or b.piece.one_way is not None:
            pair = frozenset((a, b))
            if pair not in self._holding:
                normal, points = _touch(arbiter)
                closing = -dot(a.collider.velocity_at(points[0][0]) - b.collider.velocity_at(points[0][0]), normal)
                held = b.bars(normal) and a.bars(-normal) and closing > -1.0
                if pair in self._passing:  # it may have come level with the top, as from the next tile
                    held &= max(depth for _, depth in points) <= max(a.piece.one_way or 0, b.piece.one_way or 0)
                self._passing.discard(pair)
                (self._holding if held else self._passing).add(pair)
                if not held:
                    return False
        for ground, body, side in ((a, b, 1), (b, a, -1)):
            if ground.piece.seamed and ground.collider.group == FIXED:
                touch = arbiter.contact_point_set
                spots = (complex(*(each.point_a if ground is a else each.point_b)) for each in touch.points)
                return not all(
                    self._is_seam(ground, body.collider, spot, complex(*touch.normal) * side) for spot in spots
                )
        return True

    def _is_seam(self, part: Part, body: Collider, point: complex, normal: complex) -> bool:
        """Whether a contact lies on a corner that a neighbouring piece covers, where it would trip the body up."""
        corner = min(part.hull().points, key=lambda each: abs(each - point))
        if abs(corner - point) > 2.0:
            return False
        spot = Hull((corner,), 1e-3)
        # A one-way neighbour covers only the side of another one-way piece, never its top.
        level = part.piece.one_way is not None and abs(normal + part.down * part.collider.turn) > 1e-3
        for other in self._space.near(spot.bounds, FIXED, body.build.mask):
            hull = other.hull()
            beyond = other is not part and hull.reach(normal) > dot(corner, normal) + 1e-3
            if beyond and (level or other.piece.one_way is None) and Gap(spot, hull).separation()[0] < 0:
                return True
        return False

    def _part(self, arbiter: pymunk.Arbiter, _space: object, _data: object) -> None:
        if self._passing or self._holding:
            pair = frozenset(_parts(arbiter))
            self._passing.discard(pair)
            self._holding.discard(pair)


def _parts(arbiter: pymunk.Arbiter) -> tuple[Part, Part]:
    a, b = arbiter.shapes
    return a.part, b.part


def _touch(arbiter: pymunk.Arbiter) -> tuple[complex, list[tuple[complex, float]]]:
    """The normal from the second shape to the first, and each point with its depth."""
    touch = arbiter.contact_point_set
    return -complex(*touch.normal), [(complex(*each.point_b), -each.distance) for each in touch.points]


def _coat(arbiter: pymunk.Arbiter, _space: object, surface: Any) -> None:
    arbiter.friction, arbiter.restitution = surface


def _stop(
    rigid: Rigid, obstacle: Collider, point: complex, axis: complex, speed: float, limits: tuple[float, float]
) -> float:
    """Applies the impulse, within limits, that gives a point this speed along an axis. Returns it."""
    now = dot(rigid.velocity_at(point) - obstacle.velocity_at(point), axis)
    give = 1 / rigid.dynamics.mass + cross(point - rigid.world_center(), axis) ** 2 / rigid.inertia
    impulse = min(max((speed - now) / give, limits[0]), limits[1])
    rigid.kick(axis * impulse, point)
    return impulse
