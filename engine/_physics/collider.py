"""A node's presence in a space."""

import cmath
import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pymunk

from .._core.transform import Transform2D
from .body import Build, Field, Kind, Piece
from .filters import GROUPS
from .geometry import Bounds, Hull

if TYPE_CHECKING:
    from .space import Space

_COMBINE, _COMBINE_REPLACE, _REPLACE = range(1, 4)
_NOTHING = Build(Kind.STATIC, [], 0, 0)


class Part:
    """One convex shape of a collider."""

    __slots__ = ("_hull", "_moves", "collider", "down", "local", "piece", "shape")

    def __init__(self, collider: "Collider", piece: Piece, stretch: Transform2D) -> None:
        transform = piece.transform if stretch is Transform2D.IDENTITY else stretch * piece.transform
        self.collider, self.piece = collider, piece
        self.local = self._hull = hull = Hull.of(piece.outline, transform)
        self.down = complex(*transform.basis_xform(piece.down).normalized()) or 1j
        self._moves = -1
        points = [(point.real, point.imag) for point in hull.points]
        self.shape: pymunk.Shape
        if len(points) == 1:
            self.shape = pymunk.Circle(collider.body, hull.radius, points[0])
        elif len(points) == 2:
            self.shape = pymunk.Segment(collider.body, points[0], points[1], hull.radius)
        else:
            self.shape = pymunk.Poly(collider.body, points, radius=hull.radius)
        self.shape.part = self

    def hull(self) -> Hull:
        """The shape where it is in the world."""
        collider = self.collider
        if self._moves != collider.moves:
            self._hull, self._moves = self.local.placed(collider.turn, collider.position), collider.moves
        return self._hull

    def bars(self, normal: complex) -> bool:
        """Whether this part stops what it would push along a normal: always, unless it is one-way."""
        return self.piece.one_way is None or (normal / (self.down * self.collider.turn)).real < -1e-3


class Collider:
    """Shapes that follow a node. Changes are noted at once, and carried out by `Space.sync`."""

    def __init__(self, space: "Space", node: Any, describe: Callable[[], Build]) -> None:
        self.space, self.node, self._describe = space, node, describe
        self.alive = True
        self.build = _NOTHING
        self.group = 0
        self.body: Any = None
        self.parts: list[Part] = []
        self.position, self.angle, self.turn = 0j, 0.0, 1 + 0j
        self.moves = 0  # counts changes of pose
        self.stretch = Transform2D.IDENTITY  # the scale and skew, which are baked into the parts
        self.thickness = 0.0  # of the thinnest part
        self.drift, self.drift_spin = 0j, 0.0  # of a kinematic body, from how it moved in the last tick
        self.ticked_pose: tuple[complex, float] | None = None
        self.field: Field | None = None
        self.fields: dict[Collider, int] = {}  # the areas that a body is in, with how many pairs overlap
        self.overlaps: dict[Any, dict[tuple[Part, Part], None]] = {}  # of an area, by the other node
        self._reshaped = True
        self._slots: list[int] = []
        while node is not None and hasattr(node, "get_global_transform"):
            self._slots.append(node._fl_slot)
            space.watch.add(node._fl_slot, self.mark_moved)
            node = node._fl_parent
        self.mark_moved()

    def mark_moved(self) -> None:
        """Notes that the node's global transform may have changed."""
        self.space.stale[self] = None

    def mark_reshaped(self) -> None:
        """Notes that `describe` may give something else."""
        self._reshaped = True
        self.space.stale[self] = None

    def remove(self) -> None:
        """Leaves the space for good."""
        self._unbuild()
        self.alive = False
        for slot in self._slots:
            self.space.watch.remove(slot, self.mark_moved)
        self.space.forget(self)

    def refresh(self) -> None:
        """Catches up with the node."""
        (ax, ay), (bx, by), origin = self.node.get_global_transform()
        across, position = complex(ax, ay), complex(*origin)
        angle, wide = cmath.phase(across), abs(across)
        turn = across / wide if wide else 1 + 0j
        tall, old = complex(bx, by) / turn, self.stretch
        if abs(wide - old[0][0]) + abs(tall - complex(*old[1])) > 1e-7:
            self.stretch, self._reshaped = Transform2D((wide, 0), (tall.real, tall.imag), (0, 0)), True
        if not self._reshaped and position == self.position and angle == self.angle:
            return
        if self.build.kind is Kind.KINEMATIC:
            self.space.driven[self] = None
        self.space.wake_around(self)
        self.position, self.angle, self.turn = position, angle, turn
        self.moves += 1
        if self._reshaped:
            self._reshaped = False
            self._rebuild()
        elif self.body is not None:
            self._place()
            self.space.native.reindex_shapes_for_body(self.body)
        self.space.wake_around(self)

    def bounds(self) -> Bounds:
        """The box around all parts, of which there must be some."""
        lefts, tops, rights, bottoms = zip(*[part.hull().bounds for part in self.parts], strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def velocity_at(self, point: complex) -> complex:
        """How fast the surface moves at a point of the world."""
        build = self.build
        return build.velocity + self.drift + (build.spin + self.drift_spin) * 1j * (point - self.position)

    def last_motion(self) -> complex:
        """How far the body has come in this tick, or else in the last."""
        pending = self.position - self.ticked_pose[0] if self.ticked_pose else 0j
        return pending or self.velocity_at(self.position) * self.space.delta

    def surroundings(self) -> tuple[complex, float, float]:
        """The gravity, linear damping and angular damping that the body is under."""
        fields = [(area.field, area) for area in self.fields if area.field]
        return self._overridden(fields) if fields else self.space.defaults

    def set_field(self, field: Field | None) -> None:
        """Changes an area's effect on the bodies in it."""
        if field != self.field:
            self.field = field
            for pairs in self.overlaps.values():
                next(iter(pairs))[1].collider.wake()

    def wake(self) -> None:
        """Has a rigid body simulated again."""

    def heeds(self, other: "Collider") -> bool:
        """Whether this body is stopped by another, given its mask and their exceptions."""
        if not self.build.mask & other.build.layer or other.node is self.node:
            return False
        picky = self.build.picky or other.build.picky
        return not picky or not (other.node in self.node._fl_exceptions or self.node in other.node._fl_exceptions)

    def drive(self, delta: float) -> bool:
        """Takes a kinematic body's velocity from how far it has come since the last tick. True if it has moved."""
        position, angle = self.ticked_pose or (self.position, self.angle)
        self.ticked_pose = self.position, self.angle
        self.drift = (self.position - position) / delta
        self.drift_spin = math.remainder(self.angle - angle, math.tau) / delta
        self.push_velocity()
        return bool(self.drift or self.drift_spin)

    def push_velocity(self) -> None:
        """Tells pymunk how the body moves."""
        if self.body is not None:
            velocity = self.build.velocity + self.drift
            self.body.velocity = velocity.real, velocity.imag
            self.body.angular_velocity = self.build.spin + self.drift_spin

    def _make_body(self) -> pymunk.Body:
        # All but rigid bodies and areas are static to pymunk, which then spends nothing on them and lets others sleep
        # on them. It still honours their velocity in contacts.
        return pymunk.Body(body_type=pymunk.Body.KINEMATIC if self.build.kind is Kind.AREA else pymunk.Body.STATIC)

    def _weigh(self) -> None:
        """Hook: the parts are made, and the body is not yet placed."""

    def _place(self) -> None:
        self.body.angle = self.angle
        self.body.position = self.position.real, self.position.imag

    def _rebuild(self) -> None:
        self._unbuild()
        self.build = build = self._describe()
        self.group = GROUPS[build.kind]
        if build.kind is Kind.KINEMATIC:
            self.space.driven[self] = None
        else:
            self.space.driven.pop(self, None)
            self.drift, self.drift_spin, self.ticked_pose = 0j, 0.0, None
        if not build.pieces and build.kind is not Kind.RIGID:
            return
        self.body = self._make_body()
        self.parts = [Part(self, piece, self.stretch) for piece in build.pieces]
        self.thickness = math.inf if build.kind is Kind.STATIC or not self.parts else self._thinnest()
        self.space.contacts.dress(self)
        self._weigh()
        self._place()
        self.push_velocity()
        self.space.native.add(self.body, *[part.shape for part in self.parts])

    def _thinnest(self) -> float:
        return min(part.local.thickness() for part in self.parts)

    def _unbuild(self) -> None:
        if self.body is not None:
            self.space.overlaps.drop(self)
            self.space.contacts.drop(self)
            self.space.native.remove(*[part.shape for part in self.parts], self.body)
            self.space.unindexed.pop(self, None)
            self.body, self.parts = None, []

    def _overridden(self, fields: "list[tuple[Field, Collider]]") -> tuple[complex, float, float]:
        totals: list[Any] = [0j, 0.0, 0.0]
        done = [False, False, False]
        for field, area in sorted(fields, key=lambda entry: (-entry[0].priority, entry[1].node._fl_slot)):
            pull = field.direction * field.gravity
            if field.center is not None:
                center = complex(*(area.stretch * (field.center.real, field.center.imag)))
                way = area.position + center * area.turn - self.position
                strength = field.gravity * ((field.unit_distance / abs(way)) ** 2 if field.unit_distance and way else 1)
                pull = way / abs(way) * strength if way else 0j
            for index, (mode, value) in enumerate(zip(field.modes, (pull, *field.damp), strict=True)):
                if mode and not done[index]:
                    totals[index] = value + (totals[index] if mode in (_COMBINE, _COMBINE_REPLACE) else 0)
                    done[index] = mode in (_COMBINE_REPLACE, _REPLACE)
        gravity, linear, angular = (
            total if final else total + default
            for total, final, default in zip(totals, done, self.space.defaults, strict=True)
        )
        return gravity, linear, angular
