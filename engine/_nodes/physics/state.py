"""What `RigidBody2D._integrate_forces` is given."""

from typing import TYPE_CHECKING, Any

from ..._core.vector import Vector2
from ..._physics.geometry import vector

if TYPE_CHECKING:
    from ..._physics.body import Contact
    from ..._physics.rigid import Rigid
    from .rigid import RigidBody2D

_ALIASES = {"transform": "global_transform"} | {
    name: name
    for name in (
        *("linear_velocity", "angular_velocity", "sleeping", "get_contact_count"),
        *("apply_central_impulse", "apply_impulse", "apply_torque_impulse"),
        *("apply_central_force", "apply_force", "apply_torque"),
        *("add_constant_central_force", "add_constant_force", "add_constant_torque"),
    )
}


class PhysicsDirectBodyState2D:
    """A rigid body's state and contacts. It also has the body's velocities, `sleeping`, forces and impulses.

    `transform` is the body's global transform, and `step` the tick's length in seconds.
    """

    _body: "RigidBody2D"
    step: float

    def __init__(self, body: "RigidBody2D", step: float) -> None:
        vars(self).update(_body=body, step=step)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._body, _alias(name))

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self._body, _alias(name), value)

    @property
    def total_gravity(self) -> Vector2:
        """The gravity on the body, with the areas' overrides and its own scale."""
        return self._body.get_gravity()

    @property
    def total_linear_damp(self) -> float:
        """The share of its velocity that the body loses each second."""
        return self._rigid().surroundings()[1]

    @property
    def total_angular_damp(self) -> float:
        """The share of its spin that the body loses each second."""
        return self._rigid().surroundings()[2]

    @property
    def inverse_mass(self) -> float:
        """One over the mass."""
        return 1 / self._body.mass

    @property
    def inverse_inertia(self) -> float:
        """One over the inertia; zero if the body cannot turn."""
        return 1 / self._rigid().inertia

    @property
    def center_of_mass(self) -> Vector2:
        """The global offset from the body's origin to its centre of mass."""
        rigid = self._rigid()
        return vector(rigid.center * rigid.turn)

    def integrate_forces(self) -> None:
        """Applies one tick of gravity and damping, for a body with `custom_integrator`."""
        body = self._body
        velocity = body.linear_velocity + self.total_gravity * self.step
        body.linear_velocity = velocity * max(1 - self.step * self.total_linear_damp, 0.0)
        body.angular_velocity *= max(1 - self.step * self.total_angular_damp, 0.0)

    def get_contact_collider_object(self, contact_idx: int) -> Any:
        """The other body at a contact, or None if it has been freed since."""
        other = self._contact(contact_idx).other
        return None if other._fl_freed else other

    def get_contact_collider_shape(self, contact_idx: int) -> int:
        """The index of the other body's shape."""
        return self._contact(contact_idx).other_shape

    def get_contact_collider_velocity_at_position(self, contact_idx: int) -> Vector2:
        """How fast the other body moves there."""
        return vector(self._contact(contact_idx).other_velocity)

    def get_contact_local_shape(self, contact_idx: int) -> int:
        """The index of this body's shape."""
        return self._contact(contact_idx).own_shape

    def get_contact_local_position(self, contact_idx: int) -> Vector2:
        """The global point of contact."""
        return vector(self._contact(contact_idx).point)

    get_contact_collider_position = get_contact_local_position

    def get_contact_local_normal(self, contact_idx: int) -> Vector2:
        """The global direction from the other body to this one."""
        return vector(self._contact(contact_idx).normal)

    def get_contact_impulse(self, contact_idx: int) -> Vector2:
        """The impulse that this body took there."""
        return vector(self._contact(contact_idx).impulse)

    def _contact(self, index: int) -> "Contact":
        return self._body._fl_dynamics.contacts[index]

    def _rigid(self) -> "Rigid":
        rigid: Any = self._body._fl_synced()
        return rigid  # type: ignore[no-any-return]


def _alias(name: str) -> str:
    if name not in _ALIASES:
        raise AttributeError(f'PhysicsDirectBodyState2D has no "{name}" that can be used this way')
    return _ALIASES[name]
