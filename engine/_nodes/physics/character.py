"""CharacterBody2D."""

import math
from typing import TYPE_CHECKING, Any, NamedTuple

from ..._core.properties import export
from ..._core.vector import Vector2, to_vector
from ..._physics.body import ALL_LAYERS, Build, Kind
from ..._physics.geometry import dot, vector
from .body import KinematicCollision2D, PhysicsBody2D, collision_of
from .object import LAYER_RANGE
from .slide import Footing, Slide, along

if TYPE_CHECKING:
    from ..._physics.collider import Collider
    from ..._physics.motion import Motion


def _to_direction(value: Any) -> Vector2:
    if not (direction := to_vector(value)):
        raise ValueError("a direction cannot be zero. For a game seen from above, use MOTION_MODE_FLOATING.")
    return direction.normalized()


class _Ride(NamedTuple):
    """Where a character stood on a platform."""

    platform: "Collider"
    spot: complex  # in the platform's space
    was_at: complex  # where that spot was in the world
    tick: int


class CharacterBody2D(PhysicsBody2D):
    """A body that a script moves: set `velocity`, then call `move_and_slide` in `_physics_process`."""

    MOTION_MODE_GROUNDED, MOTION_MODE_FLOATING = range(2)
    PLATFORM_ON_LEAVE_ADD_VELOCITY, PLATFORM_ON_LEAVE_ADD_UPWARD_VELOCITY, PLATFORM_ON_LEAVE_DO_NOTHING = range(3)

    motion_mode = export(0, range=(0, 1))
    up_direction = export(Vector2.UP, convert=_to_direction)
    velocity = export(Vector2.ZERO)  # pixels a second
    slide_on_ceiling = export(True)
    max_slides = export(4, range=(1, 1000))
    wall_min_slide_angle = export(math.radians(15))
    floor_stop_on_slope = export(True)
    floor_constant_speed = export(False)
    floor_block_on_wall = export(True)
    floor_max_angle = export(math.radians(45))
    floor_snap_length = export(1.0, range=(0.0, 1e9))
    platform_on_leave = export(0, range=(0, 2))
    platform_floor_layers = export(ALL_LAYERS, range=LAYER_RANGE)
    platform_wall_layers = export(0, range=LAYER_RANGE)
    safe_margin = export(0.08, range=(0.0, 1e6))

    _fl_footing = Footing()
    _fl_riding: _Ride | None = None
    _fl_hits: "tuple[Motion, ...]" = ()
    _fl_last_motion = _fl_moved = _fl_carried = _fl_real_velocity = _fl_wall_normal = 0j

    def move_and_slide(self) -> bool:
        """Moves by `velocity` for one tick, along whatever is in the way, and updates it. True if anything was hit."""
        delta = self.get_physics_process_delta_time() if self.tree._fl_in_tick else self.get_process_delta_time()
        slide, last_floor = Slide(self, self._fl_mover(self.safe_margin), Footing()), self._fl_footing.floor
        carried = complex(*self.get_platform_velocity())
        self._fl_carry(slide, delta)
        if self.motion_mode == self.MOTION_MODE_GROUNDED:
            slide.walk(delta, last_floor)
        else:
            slide.hover(delta)
        footing, velocity = slide.footing, slide.velocity
        if not footing.floor and not footing.wall and self.platform_on_leave != self.PLATFORM_ON_LEAVE_DO_NOTHING:
            up = complex(*self.up_direction)
            velocity += along(carried, up) if self.platform_on_leave and dot(carried, up) < 0 else carried
        self.velocity, self._fl_hits, self._fl_last_motion = vector(velocity), tuple(slide.hits), slide.last_leg
        self._fl_moved = slide.offset + self._fl_carried
        self._fl_real_velocity, self._fl_carried = self._fl_moved / delta if delta else 0j, 0j
        self._fl_finish(slide)
        return bool(slide.hits)

    def apply_floor_snap(self) -> None:
        """Steps down onto a floor within `floor_snap_length`, whatever the velocity."""
        footing = Footing()
        vars(footing).update(vars(self._fl_footing))
        slide = Slide(self, self._fl_mover(self.safe_margin), footing)
        slide.snap()
        self._fl_finish(slide)

    def is_on_floor(self) -> bool:
        """Whether the last `move_and_slide` touched a floor."""
        return self._fl_footing.floor is not None

    def is_on_wall(self) -> bool:
        """Whether the last `move_and_slide` touched a wall."""
        return self._fl_footing.wall is not None

    def is_on_ceiling(self) -> bool:
        """Whether the last `move_and_slide` touched a ceiling."""
        return self._fl_footing.ceiling is not None

    def is_on_floor_only(self) -> bool:
        """Whether it touched a floor and nothing else."""
        return self.is_on_floor() and not self.is_on_wall() and not self.is_on_ceiling()

    def is_on_wall_only(self) -> bool:
        """Whether it touched a wall and nothing else."""
        return self.is_on_wall() and not self.is_on_floor() and not self.is_on_ceiling()

    def is_on_ceiling_only(self) -> bool:
        """Whether it touched a ceiling and nothing else."""
        return self.is_on_ceiling() and not self.is_on_floor() and not self.is_on_wall()

    def get_floor_normal(self) -> Vector2:
        """The direction out of the floor, or zero in the air."""
        floor = self._fl_footing.floor
        return vector(floor.normal if floor else 0j)

    def get_floor_angle(self, up_direction: Vector2 = Vector2.UP) -> float:
        """The floor's slope in radians, which is never negative."""
        return math.acos(min(max(self.get_floor_normal().dot(up_direction), -1.0), 1.0))

    def get_wall_normal(self) -> Vector2:
        """The direction out of the wall that was touched last."""
        return vector(self._fl_wall_normal)

    def get_platform_velocity(self) -> Vector2:
        """How fast what the body stands on moves, in pixels a second."""
        ride = self._fl_riding
        return vector(ride.platform.velocity_at(ride.was_at) if ride and ride.platform.alive else 0j)

    def get_last_motion(self) -> Vector2:
        """The last straight stretch of the last `move_and_slide`, in pixels."""
        return vector(self._fl_last_motion)

    def get_position_delta(self) -> Vector2:
        """How far the last `move_and_slide` moved the body, platforms included."""
        return vector(self._fl_moved)

    def get_real_velocity(self) -> Vector2:
        """`get_position_delta` in pixels a second."""
        return vector(self._fl_real_velocity)

    def get_slide_collision_count(self) -> int:
        """How many times the last `move_and_slide` hit something."""
        return len(self._fl_hits)

    def get_slide_collision(self, slide_idx: int) -> KinematicCollision2D:
        """One of the hits of the last `move_and_slide`."""
        return collision_of(self._fl_hits[slide_idx])

    def get_last_slide_collision(self) -> KinematicCollision2D | None:
        """The last hit of the last `move_and_slide`, if any."""
        return collision_of(self._fl_hits[-1]) if self._fl_hits else None

    def _fl_build(self) -> Build:
        return super()._fl_build()._replace(kind=Kind.KINEMATIC)

    def _fl_carry(self, slide: Slide, belt_seconds: float) -> None:
        """Catches up with the platform, by how far it has really moved, so the order of nodes does not matter."""
        ride = self._fl_riding
        if ride is None or not ride.platform.alive:
            return
        platform, build = ride.platform, ride.platform.build
        motion = (build.velocity + build.spin * 1j * (ride.was_at - platform.position)) * belt_seconds
        if build.kind is not Kind.STATIC and platform.space.ticks - ride.tick <= self.tree.max_physics_steps_per_frame:
            motion += platform.position + ride.spot * platform.turn - ride.was_at
        if abs(motion) > 1e-9:
            slide.carry(motion, platform.node)

    def _fl_ride(self) -> None:
        """Called after the physics step, so that the body is drawn where its platform has got to."""
        ride = self._fl_riding
        if ride is None or not ride.platform.alive:
            return
        now = ride.platform.position + ride.spot * ride.platform.turn
        if abs(now - ride.was_at) > 1e-9:
            slide = Slide(self, self._fl_mover(self.safe_margin), Footing())
            self._fl_carry(slide, 0.0)
            self._fl_travel(slide.legs)
            self._fl_carried, self._fl_riding = slide.offset, ride._replace(was_at=now)

    def _fl_finish(self, slide: Slide) -> None:
        assert self._fl_collider is not None
        footing, space, at = slide.footing, self._fl_collider.space, self._fl_collider.position + slide.offset
        self._fl_travel(slide.legs)
        self._fl_footing, self._fl_riding = footing, None
        if footing.wall:
            self._fl_wall_normal = footing.wall.normal
        if support := footing.floor or footing.wall:
            platform = support.other.collider
            if platform.build.layer & (self.platform_floor_layers if footing.floor else self.platform_wall_layers):
                self._fl_riding = _Ride(platform, (at - platform.position) / platform.turn, at, space.ticks)
                if platform.build.kind is not Kind.STATIC:
                    space.riders[self] = None

    def _fl_exit(self) -> None:
        self._fl_space().riders.pop(self, None)
        self._fl_footing, self._fl_riding, self._fl_hits = Footing(), None, ()
        super()._fl_exit()
