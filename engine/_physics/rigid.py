"""A collider that forces move, and that moves its node."""

import cmath
import math
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pymunk

from .._core.transform import Transform2D
from .body import Build, Dynamics, Kind
from .collider import Collider, Part
from .geometry import cross

if TYPE_CHECKING:
    from .space import Space

_update_velocity, _update_position = pymunk.Body.update_velocity, pymunk.Body.update_position


class Rigid(Collider):
    """The collider of a RigidBody2D. While that is frozen it behaves as any other.

    pymunk moves a body and then solves its velocity. Here it only solves, and `advance` moves afterwards. That is
    Godot's order, and it leaves room for a sweep in between.
    """

    def __init__(self, space: "Space", node: Any, describe: Callable[[], Build], dynamics: Dynamics) -> None:
        self.dynamics = dynamics
        self.center = 0j  # of mass, from the origin, before rotation
        self.inertia = math.inf
        self.wants_sleep = False
        self._into_parent: Transform2D | None = None
        super().__init__(space, node, describe)

    @property
    def free(self) -> bool:
        """Whether forces move the body now."""
        return self.build.kind is Kind.RIGID and self.body is not None

    def world_center(self) -> complex:
        """Where the centre of mass is."""
        return self.position + self.center * self.turn

    def velocity_at(self, point: complex) -> complex:
        if not self.free:
            return super().velocity_at(point)
        return self.dynamics.velocity + self.dynamics.spin * 1j * (point - self.world_center())

    def push_velocity(self) -> None:
        if not self.free:
            return super().push_velocity()
        state = self.dynamics
        state.spin *= not state.locked
        self.body.velocity, self.body.angular_velocity = (state.velocity.real, state.velocity.imag), state.spin
        return None

    def kick(self, impulse: complex, point: complex) -> None:
        """Applies an impulse at a point of the world."""
        state = self.dynamics
        state.velocity += impulse / state.mass
        state.spin += cross(point - self.world_center(), impulse) / self.inertia
        self.push_velocity()

    def wake(self) -> None:
        self.wants_sleep = False
        if self.free:
            self.body.activate()

    def lull(self) -> None:
        """Has the body put to sleep before the next tick."""
        if not self.free or not self.body.is_sleeping:
            self.wants_sleep = True
            self.mark_reshaped()  # pymunk hangs if a body that has contacts is put to sleep, so it gets a fresh one

    def refresh(self) -> None:
        parent = self.node._fl_parent_item()
        above = Transform2D.IDENTITY if parent is None else parent.get_global_transform()
        self._into_parent = None if above == Transform2D.IDENTITY or not above.determinant() else above.affine_inverse()
        super().refresh()
        self.space.awake[self] = None
        if self.dynamics.max_contacts and not self.free:
            self.space.frozen_monitors[self] = None
        else:
            self.space.frozen_monitors.pop(self, None)

    def surroundings(self) -> tuple[complex, float, float]:
        state = self.dynamics
        gravity, linear, angular = super().surroundings() if self.fields else self.space.defaults
        (own_linear, own_angular), (only_linear, only_angular) = state.damp, state.damp_replaces
        return (
            gravity * state.gravity_scale,
            own_linear if only_linear else own_linear + linear,
            own_angular if only_angular else own_angular + angular,
        )

    def read_velocity(self) -> None:
        """Takes the velocity that the solver found."""
        state, body = self.dynamics, self.body
        state.velocity, state.spin = complex(*body.velocity), body.angular_velocity

    def advance(self, seconds: float) -> None:
        """Moves the body and its node along the solved velocity."""
        body, node = self.body, self.node
        _update_position(body, seconds)
        point, angle = body.position, body.angle
        self.position = complex(*point)
        self.moves += 1
        into_parent = self._into_parent
        node.position = point if into_parent is None else into_parent * point
        if angle != self.angle:
            self.angle, self.turn = angle, cmath.rect(1.0, angle)
            if into_parent is not None:
                angle = into_parent.basis_xform((self.turn.real, self.turn.imag)).angle()
            node.rotation = math.remainder(angle + math.pi * (node._fl_scale[0] < 0), math.tau)
        self.space.watch.tell_others(node._fl_slot, self.mark_moved)

    def _make_body(self) -> pymunk.Body:
        if self.build.kind is not Kind.RIGID:
            return super()._make_body()
        body = pymunk.Body(self.dynamics.mass, math.inf)
        body.position_func = operator.is_  # type: ignore[assignment]  # the cheapest call that does nothing
        body.velocity_func = self._accelerate
        return body

    def _weigh(self) -> None:
        if not self.free:
            return
        state = self.dynamics
        weights = [part.shape.area for part in self.parts]
        weights = weights if any(weights) else [1.0] * len(weights)
        shares = [(weight / sum(weights), *_balance(part)) for weight, part in zip(weights, self.parts, strict=True)]
        self.center = sum((share * middle for share, middle, _ in shares), 0j)
        if state.center is not None:
            self.center = complex(*(self.stretch * (state.center.real, state.center.imag)))
        spread = sum(share * (own + abs(middle - self.center) ** 2) for share, middle, own in shares)
        self.inertia = math.inf if state.locked else state.inertia or spread * state.mass or math.inf
        self.body.moment, self.body.center_of_gravity = self.inertia, (self.center.real, self.center.imag)

    def _accelerate(self, body: pymunk.Body, _gravity: object, _damping: float, delta: float) -> None:
        # Setting a velocity would keep the body from sleeping. pymunk's own update does not, but has one damping
        # factor for both velocities, so the linear one is corrected through the acceleration.
        state = self.dynamics
        self.space.solved.append(self)
        if not state.custom:
            gravity, linear, angular = self.surroundings()
            kept, kept_spin = max(1.0 - delta * linear, 0.0), max(1.0 - delta * angular, 0.0)
            push = gravity + (state.force + state.constant_force) / state.mass
            push += state.velocity * ((kept - kept_spin) / delta)
            if torque := state.torque + state.constant_torque:
                body.torque = torque
            _update_velocity(body, (push.real, push.imag), kept_spin, delta)
        state.force, state.torque = 0j, 0.0
        if not state.can_sleep:
            body.activate()


def _balance(part: Part) -> tuple[complex, float]:
    """A part's centre of mass, and its inertia about that for a mass of 1."""
    hull, middle = part.local, complex(*part.shape.center_of_gravity)
    points = [((point - middle).real, (point - middle).imag) for point in hull.points]
    if len(points) == 1:
        return middle, pymunk.moment_for_circle(1.0, 0.0, hull.radius)
    if len(points) == 2:
        return middle, pymunk.moment_for_segment(1.0, points[0], points[1], hull.radius)
    return middle, pymunk.moment_for_poly(1.0, points)
