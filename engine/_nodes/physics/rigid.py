"""RigidBody2D."""

from typing import TYPE_CHECKING, Any

from ..._core.properties import export, refusal, to_bool, to_float
from ..._core.signal import Signal, emit_if_used
from ..._core.vector import Vector2, VectorLike
from ..._physics.body import Build, Dynamics, Kind
from ..._physics.geometry import cross, vector
from ..._resources.collision_shapes import PhysicsMaterial
from ..._tree.node import callback
from .body import PhysicsBody2D
from .state import PhysicsDirectBodyState2D

if TYPE_CHECKING:
    from ..._physics.rigid import Rigid

_LIMIT = 1e12


class RigidBody2D(PhysicsBody2D):
    """A body that gravity, forces and collisions move. Setting its position teleports it.

    Forces, impulses and velocities are global. A `position` for one is a global offset from the body's origin.
    """

    FREEZE_MODE_STATIC, FREEZE_MODE_KINEMATIC = range(2)
    CENTER_OF_MASS_MODE_AUTO, CENTER_OF_MASS_MODE_CUSTOM = range(2)
    DAMP_MODE_COMBINE, DAMP_MODE_REPLACE = range(2)
    CCD_MODE_DISABLED, CCD_MODE_CAST_RAY, CCD_MODE_CAST_SHAPE = range(3)

    body_entered = Signal[Any]()  # these four need `contact_monitor` and `max_contacts_reported`
    body_exited = Signal[Any]()
    body_shape_entered = Signal[Any, Any, int, int]()
    body_shape_exited = Signal[Any, Any, int, int]()
    sleeping_state_changed = Signal[()]()

    mass = export(1.0, range=(1e-9, _LIMIT), changed="_fl_reweigh")
    physics_material_override = export(PhysicsMaterial, changed="_fl_reshape")
    gravity_scale = export(1.0, range=(-_LIMIT, _LIMIT), changed="_fl_push_settings")
    center_of_mass_mode = export(0, range=(0, 1), changed="_fl_reweigh")
    center_of_mass = export(Vector2.ZERO, changed="_fl_reweigh")
    inertia = export(0.0, range=(0.0, _LIMIT), changed="_fl_reweigh")  # zero: from the shapes
    can_sleep = export(True, changed="_fl_push_settings")
    lock_rotation = export(False, changed="_fl_reweigh")
    freeze = export(False, changed="_fl_freeze_changed")
    freeze_mode = export(0, range=(0, 1), changed="_fl_reshape")
    custom_integrator = export(False, changed="_fl_push_settings")
    continuous_cd = export(0, range=(0, 2))  # fast bodies are swept whatever this says
    contact_monitor = export(False, changed="_fl_monitor_changed")
    max_contacts_reported = export(0, range=(0, 4096), changed="_fl_monitor_changed")
    linear_damp_mode = export(0, range=(0, 1), changed="_fl_push_settings")
    linear_damp = export(0.0, range=(-1.0, _LIMIT), changed="_fl_push_settings")
    angular_damp_mode = export(0, range=(0, 1), changed="_fl_push_settings")
    angular_damp = export(0.0, range=(-1.0, _LIMIT), changed="_fl_push_settings")
    constant_force = export(Vector2.ZERO, changed="_fl_push_settings")
    constant_torque = export(0.0, range=(-_LIMIT, _LIMIT), changed="_fl_push_settings")

    _fl_collider: "Rigid | None"
    _fl_asleep = False
    _fl_early_spin = 0.0  # torque impulses from before the body had shapes to take its inertia from
    _fl_own_dynamics: Dynamics | None = None

    @callback
    def _integrate_forces(self, state: PhysicsDirectBodyState2D) -> None:
        """Called before each tick in which this body is simulated."""

    @property
    def linear_velocity(self) -> Vector2:
        """Pixels a second."""
        return vector(self._fl_dynamics.velocity)

    @linear_velocity.setter
    def linear_velocity(self, value: VectorLike) -> None:
        self._fl_dynamics.velocity = self._fl_complex("linear_velocity", value)
        self._fl_push_velocity()

    @property
    def angular_velocity(self) -> float:
        """Radians a second, clockwise."""
        return self._fl_dynamics.spin

    @angular_velocity.setter
    def angular_velocity(self, value: float) -> None:
        self._fl_dynamics.spin = self._fl_number("angular_velocity", value)
        self._fl_push_velocity()

    @property
    def sleeping(self) -> bool:
        """Whether the body is at rest and costs nothing, until something touches or pushes it."""
        return self._fl_asleep

    @sleeping.setter
    def sleeping(self, value: bool) -> None:
        if not to_bool(value):
            self._fl_wake()
            return
        self._fl_asleep = True
        if self._fl_collider is not None:
            self._fl_collider.lull()

    def apply_central_impulse(self, impulse: VectorLike = Vector2.ZERO) -> None:
        """Changes the velocity at once, by `impulse / mass`."""
        if not self.freeze:
            self._fl_dynamics.velocity += self._fl_complex("impulse", impulse) / self.mass
            self._fl_push_velocity()

    def apply_impulse(self, impulse: VectorLike, position: VectorLike = Vector2.ZERO) -> None:
        """An impulse at a position, which also spins the body."""
        self.apply_central_impulse(impulse)
        self.apply_torque_impulse(self._fl_torque(impulse, position))

    def apply_torque_impulse(self, torque: float) -> None:
        """Changes the spin at once, by `torque / inertia`."""
        if not self.freeze:
            self._fl_early_spin += self._fl_number("torque", torque)
            if self._fl_settled:
                self._fl_spin_up()

    def apply_central_force(self, force: VectorLike) -> None:
        """Pushes the body during the next physics tick."""
        if not self.freeze:
            self._fl_dynamics.force += self._fl_complex("force", force)
            self._fl_wake()

    def apply_force(self, force: VectorLike, position: VectorLike = Vector2.ZERO) -> None:
        """Pushes at a position during the next physics tick."""
        self.apply_central_force(force)
        self.apply_torque(self._fl_torque(force, position))

    def apply_torque(self, torque: float) -> None:
        """Twists the body during the next physics tick."""
        if not self.freeze:
            self._fl_dynamics.torque += self._fl_number("torque", torque)
            self._fl_wake()

    def add_constant_central_force(self, force: VectorLike) -> None:
        """Adds to `constant_force`."""
        self.constant_force += force

    def add_constant_force(self, force: VectorLike, position: VectorLike = Vector2.ZERO) -> None:
        """Adds to `constant_force` and `constant_torque` what a force at a position comes to."""
        self.constant_force += force
        self.constant_torque += self._fl_torque(force, position)

    def add_constant_torque(self, torque: float) -> None:
        """Adds to `constant_torque`."""
        self.constant_torque += torque

    def set_axis_velocity(self, axis_velocity: VectorLike) -> None:
        """Replaces the part of the velocity that lies along this vector, as for a jump."""
        wanted = self._fl_checked("axis_velocity", axis_velocity)
        self.linear_velocity = self.linear_velocity.slide(wanted.normalized()) + wanted

    def get_colliding_bodies(self) -> list[Any]:
        """The bodies that this one touched in the last tick. It needs `contact_monitor`."""
        return list(self._fl_touching or ())

    def get_contact_count(self) -> int:
        """At how many points this body touched others in the last tick, up to `max_contacts_reported`."""
        return len(self._fl_dynamics.contacts)

    @property
    def _fl_dynamics(self) -> Dynamics:  # type: ignore[override]
        if self._fl_own_dynamics is None:
            self._fl_own_dynamics = Dynamics()
        return self._fl_own_dynamics

    def _fl_complex(self, name: str, value: VectorLike) -> complex:
        return complex(*self._fl_checked(name, value))

    def _fl_number(self, name: str, value: float) -> float:
        try:
            if abs(number := to_float(value)) > _LIMIT:
                raise ValueError(f"{value} is too large")
        except (TypeError, ValueError) as error:
            raise refusal(self, name, error) from None
        return number

    def _fl_torque(self, push: VectorLike, position: VectorLike) -> float:
        arm = self._fl_complex("position", position)
        if (collider := self._fl_collider) is not None:
            collider.space.follow_nodes()
            arm -= collider.center * collider.turn
        return cross(arm, complex(*push))

    def _fl_spin_up(self) -> None:
        if (collider := self._fl_collider) is not None and self._fl_early_spin:
            collider.space.follow_nodes()
            self._fl_dynamics.spin += self._fl_early_spin / collider.inertia
            self._fl_early_spin = 0.0
            self._fl_push_velocity()

    def _fl_wake(self) -> None:
        if self._fl_collider is not None:
            self._fl_collider.wake()
        self._fl_asleep = False

    def _fl_push_velocity(self) -> None:
        if self._fl_collider is not None:
            self._fl_collider.push_velocity()
            self._fl_wake()

    def _fl_push_settings(self) -> None:
        state = self._fl_dynamics
        state.mass, state.inertia, state.locked = self.mass, self.inertia, self.lock_rotation
        state.center = complex(*self.center_of_mass) if self.center_of_mass_mode else None
        state.gravity_scale, state.can_sleep, state.custom = self.gravity_scale, self.can_sleep, self.custom_integrator
        state.damp = self.linear_damp, self.angular_damp
        state.damp_replaces = bool(self.linear_damp_mode), bool(self.angular_damp_mode)
        state.constant_force, state.constant_torque = complex(*self.constant_force), self.constant_torque
        if self._fl_collider is not None:
            self._fl_wake()

    def _fl_reweigh(self) -> None:
        self._fl_push_settings()
        self._fl_reshape()

    def _fl_freeze_changed(self) -> None:
        if self.freeze:
            state = self._fl_dynamics
            state.velocity, state.spin, state.force, state.torque = 0j, 0.0, 0j, 0.0
        self._fl_reshape()

    def _fl_monitor_changed(self) -> None:
        state = self._fl_dynamics
        state.max_contacts = self.max_contacts_reported
        del state.contacts[state.max_contacts :]
        self._fl_reshape()
        if not self.contact_monitor or not state.max_contacts:
            self._fl_touch_nothing()

    def _fl_build(self) -> Build:
        kind = Kind.RIGID if not self.freeze else Kind.KINEMATIC if self.freeze_mode else Kind.STATIC
        return super()._fl_build()._replace(kind=kind, surface=self._fl_surface(self.physics_material_override))

    def _fl_integrate(self, delta: float) -> None:
        if not self._fl_asleep and not self.freeze and not self._fl_disabled:
            self._fl_call(self._integrate_forces, PhysicsDirectBodyState2D(self, delta))

    def _fl_sleep_changed(self, asleep: bool) -> None:
        self._fl_asleep = asleep
        emit_if_used(self, "sleeping_state_changed")

    def _fl_report_contacts(self) -> None:
        collider = self._fl_collider
        pairs: dict[Any, set[tuple[int, int]]] = {other: set() for other in self._fl_touching or ()}
        for contact in self._fl_dynamics.contacts:
            pairs.setdefault(contact.other, set()).add((contact.other_shape, contact.own_shape))
        for other, shapes in pairs.items():
            if not collider or not collider.alive or not self.contact_monitor:
                return
            if not other._fl_freed and other.is_inside_tree():
                self._fl_touch(other, sorted(shapes))

    def _fl_enter(self) -> None:
        super()._fl_enter()
        if self._fl_asleep:
            self.sleeping = True
        if not hasattr(self._integrate_forces, "_fl_is_default"):
            self._fl_space().integrators[self] = None

    def _fl_entered_with_children(self) -> None:
        super()._fl_entered_with_children()
        self._fl_spin_up()

    def _fl_exit(self) -> None:
        self._fl_space().integrators.pop(self, None)
        self._fl_dynamics.contacts = []
        super()._fl_exit()
