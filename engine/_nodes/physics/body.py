"""PhysicsBody2D, and the bodies that forces do not move."""

import cmath
import math
from typing import TYPE_CHECKING, Any

from ..._core.errors import FootlightError
from ..._core.properties import export
from ..._core.transform import Transform2D
from ..._core.vector import Vector2, VectorLike, to_vector
from ..._physics.body import Build, Kind
from ..._physics.geometry import Hull, vector
from ..._resources.collision_shapes import PhysicsMaterial
from ..._tree.node import Node
from .object import CollisionObject2D
from .touch import Touchable

if TYPE_CHECKING:
    from ..._physics.collider import Collider
    from ..._physics.motion import Motion, Mover


class KinematicCollision2D:
    """What stopped a `move_and_collide`, or one slide of a `move_and_slide`."""

    _fl_motion: "Motion | None" = None

    def get_collider(self) -> Any:
        """The body or tile map that was hit, or None if it has been freed since."""
        node = self._hit.other.collider.node
        return None if node._fl_freed else node

    def get_collider_rid(self) -> Any:
        """The same as `get_collider`."""
        return self.get_collider()

    def get_collider_shape(self) -> Any:
        """The CollisionShape2D or CollisionPolygon2D that was hit, or None for a tile."""
        return self._hit.other.piece.node

    def get_collider_shape_index(self) -> int:
        """The index of the shape that was hit."""
        return int(self._hit.other.piece.shape_index)

    def get_collider_velocity(self) -> Vector2:
        """How fast the surface that was hit moves, in pixels a second."""
        return vector(self._hit.velocity)

    def get_local_shape(self) -> Any:
        """The moving body's own shape node that hit."""
        return self._hit.own.piece.node

    def get_position(self) -> Vector2:
        """The global point of contact."""
        return vector(self._hit.point)

    def get_normal(self) -> Vector2:
        """The unit direction out of the surface that was hit."""
        return vector(self._hit.normal)

    def get_angle(self, up_direction: VectorLike = Vector2.UP) -> float:
        """The slope of the surface in radians: 0 for a level floor."""
        return abs(cmath.phase(self._hit.normal / complex(*up_direction)))

    def get_depth(self) -> float:
        """How far along the normal the body would have gone into the surface, in pixels."""
        return float(self._hit.depth)

    def get_travel(self) -> Vector2:
        """How far the body moved."""
        return vector(self._motion.travel)

    def get_remainder(self) -> Vector2:
        """The part of the motion that was left."""
        return vector(self._motion.remainder)

    @property
    def _motion(self) -> "Motion":
        if self._fl_motion is None:
            raise FootlightError("this KinematicCollision2D is empty. Pass it to test_move(), and read it after a hit.")
        return self._fl_motion

    @property
    def _hit(self) -> Any:
        return self._motion.collision


def collision_of(motion: "Motion") -> KinematicCollision2D:
    """The public face of a motion that hit something."""
    collision = KinematicCollision2D()
    collision._fl_motion = motion
    return collision


class PhysicsBody2D(CollisionObject2D):
    """The base of the solid collision objects."""

    input_pickable = export(False, changed="_fl_push_pickable")

    _fl_exceptions: dict[Touchable, None] = {}  # noqa: RUF012 - replaced, never changed

    def move_and_collide(
        self,
        motion: VectorLike,
        test_only: bool = False,
        safe_margin: float = 0.08,
        recovery_as_collision: bool = False,
    ) -> KinematicCollision2D | None:
        """Moves by a global offset in pixels, but stops `safe_margin` short of the first obstacle and returns it."""
        way = complex(*to_vector(motion))
        result = self._fl_mover(safe_margin).move(0j, way, recovery_collides=recovery_as_collision)
        if not test_only:
            self._fl_travel([result.travel])
        return collision_of(result) if result.collision else None

    def test_move(
        self,
        from_: Transform2D,
        motion: VectorLike,
        collision: KinematicCollision2D | None = None,
        safe_margin: float = 0.08,
        recovery_as_collision: bool = False,
    ) -> bool:
        """Whether a motion from a global transform would hit something. The details are put into `collision`."""
        hulls = [Hull.of(part.piece.outline, from_ * part.piece.transform) for part in self._fl_synced().parts]
        mover = self._fl_mover(safe_margin, hulls)
        result = mover.move(0j, complex(*to_vector(motion)), recovery_collides=recovery_as_collision)
        if collision is not None:
            collision._fl_motion = result if result.collision else None
        return result.collision is not None

    def get_gravity(self) -> Vector2:
        """The gravity here, with the areas' overrides, in pixels a second each second."""
        collider = self._fl_synced()
        return vector(collider.surroundings()[0])

    def add_collision_exception_with(self, body: Node) -> None:
        """Lets this body and another pass through each other."""
        if not isinstance(body, Touchable) or body._fl_noun != "body":
            raise TypeError(f"{self!r} can only make an exception for a body, not for {body!r}")
        self._fl_exceptions = dict.fromkeys([*self.get_collision_exceptions(), body])
        self._fl_reshape()

    def remove_collision_exception_with(self, body: Node) -> None:
        """Ends an exception that this body made."""
        self._fl_exceptions = {other: None for other in self._fl_exceptions if other is not body}
        self._fl_reshape()

    def get_collision_exceptions(self) -> list[Any]:
        """The bodies that this one has made exceptions for."""
        return [other for other in self._fl_exceptions if not other._fl_freed]

    def _fl_build(self) -> Build:
        return super()._fl_build()._replace(picky=bool(self._fl_exceptions))

    def _fl_synced(self) -> "Collider":
        """The collider, with all of the space up to date."""
        self._fl_space().sync()
        assert self._fl_collider is not None
        return self._fl_collider

    def _fl_mover(self, margin: float, hulls: list[Hull] | None = None) -> "Mover":
        from ..._physics.motion import Mover

        if not 0 <= margin < math.inf:
            raise ValueError(f"the safe margin of {self!r} must be zero or more pixels, not {margin}")
        return Mover(self._fl_synced(), margin, hulls)

    def _fl_travel(self, legs: list[complex]) -> None:
        """Moves the node along a path, and tells the areas on the way."""
        collider, offset = self._fl_collider, 0j
        assert collider is not None
        for leg in legs:
            collider.space.overlaps.sweep(collider, offset, leg)
            offset += leg
        if offset:
            self.global_position = vector(collider.position + offset)
            collider.mark_moved()


class StaticBody2D(PhysicsBody2D):
    """A wall or floor. If it is moved it jumps there, and pushes nothing on the way."""

    physics_material_override = export(PhysicsMaterial, changed="_fl_reshape")
    constant_linear_velocity = export(Vector2.ZERO, changed="_fl_reshape")  # carries what touches it, as a belt does
    constant_angular_velocity = export(0.0, range=(-1e9, 1e9), changed="_fl_reshape")

    def _fl_build(self) -> Build:
        surface, velocity = self._fl_surface(self.physics_material_override), complex(*self.constant_linear_velocity)
        return super()._fl_build()._replace(surface=surface, velocity=velocity, spin=self.constant_angular_velocity)


class AnimatableBody2D(StaticBody2D):
    """A door, paddle or platform: moved by a script, tween or animation, it pushes and carries other bodies."""

    sync_to_physics = export(True)

    def _fl_build(self) -> Build:
        return super()._fl_build()._replace(kind=Kind.KINEMATIC)
