"""One call of `move_and_slide`. Points and directions are complex numbers."""

import cmath
from typing import TYPE_CHECKING

from ..._physics.geometry import dot

if TYPE_CHECKING:
    from ..._physics.motion import Collision, Motion, Mover
    from .character import CharacterBody2D

_ANGLE_SLACK = 0.01  # radians, so that a slope of exactly `floor_max_angle` is a floor
_NOTHING = 1e-5  # pixels


def along(way: complex, normal: complex) -> complex:
    """A vector without its part along a unit normal."""
    return way - normal * dot(way, normal)


def _unit(way: complex) -> complex:
    return way / abs(way) if abs(way) > 1e-12 else 0j


def _angle(a: complex, b: complex) -> float:
    return abs(cmath.phase(a * b.conjugate()))


class Footing:
    """What a character touched in its last move."""

    floor: "Collision | None" = None
    wall: "Collision | None" = None
    ceiling: "Collision | None" = None


class Slide:
    """Works out a path, a new velocity and a new footing. It does not move the body."""

    def __init__(self, body: "CharacterBody2D", mover: "Mover", footing: Footing) -> None:
        self._body, self._mover = body, mover
        self._up = complex(*body.up_direction)
        self._floating = body.motion_mode == body.MOTION_MODE_FLOATING
        self.footing = footing
        self.velocity = complex(*body.velocity)
        self.offset = 0j
        self.legs: list[complex] = []
        self.last_leg = 0j
        self.hits: list[Motion] = []

    def carry(self, motion: complex, platform: object) -> None:
        """Moves with a platform, and along whatever is in the way."""
        for _ in range(2):
            result = self._step(motion, platform)
            if result.collision is None:
                break
            motion = along(result.remainder, result.collision.normal)

    def hover(self, delta: float) -> None:
        """Moves with every surface as a wall."""
        motion = self.velocity * delta
        for index in range(self._body.max_slides):
            result = self._step(motion)
            if result.collision is None:
                break
            normal, least = result.collision.normal, self._body.wall_min_slide_angle
            if least and _angle(normal, -self.velocity) < least + _ANGLE_SLACK:
                break
            motion = along(result.remainder, normal)
            if index == 0:
                motion = _unit(motion) * abs(result.remainder)
            if abs(motion) < _NOTHING or dot(motion, self.velocity) <= 0:
                break

    def walk(self, delta: float, last_floor: "Collision | None") -> None:
        """Moves among floors, walls and ceilings."""
        body, up, footing = self._body, self._up, self.footing
        motion = self.velocity * delta
        sideways, rising = along(motion, up), dot(motion, up) > 1e-9
        grounded = last_floor is not None and not rising
        even_pace = grounded and body.floor_constant_speed and abs(sideways) > _NOTHING
        drop = 0j
        if even_pace and last_floor is not None:
            motion, drop = _unit(along(sideways, last_floor.normal)) * abs(sideways), motion - sideways
        for _ in range(body.max_slides):
            result = self._step(motion)
            if (hit := result.collision) is None:
                break
            if hit is footing.floor:
                motion = self._on_floor(result.remainder, hit.normal, sideways if even_pace else None)
            elif hit is footing.ceiling:
                motion = self._on_ceiling(result.remainder, hit, rising)
            elif not body.floor_block_on_wall or dot(sideways, hit.normal) > 1e-9:
                motion = self._onward(result.remainder, hit.normal)
            elif not rising and (grounded or footing.floor):
                self.velocity = 0j
                self.snap(any_slope=True)
                break
            else:
                motion = along(up * dot(up, result.remainder), hit.normal)  # pushing at a steep slope must not climb it
            if abs(motion) < _NOTHING:
                break
        if drop and not footing.floor:
            leg = self.last_leg
            self._step(drop)
            self.last_leg = leg
        if grounded:
            self.snap()
        if footing.wall and not footing.floor and not footing.ceiling and dot(sideways, footing.wall.normal) < 0:
            across = along(along(self.velocity, footing.wall.normal), up)
            self.velocity = up * dot(up, self.velocity) + (across if dot(across, sideways) >= 0 else 0j)
        if footing.floor and not rising:
            self.velocity = along(self.velocity, up)

    def snap(self, *, any_slope: bool = False) -> None:
        """Steps down onto a floor that is within the snap length."""
        if self.footing.floor:
            return
        body, up = self._body, self._up
        result = self._mover.move(self.offset, -up * max(body.floor_snap_length, body.safe_margin))
        hit = result.collision
        if hit and (self._is_level(hit.normal) or (any_slope and not self._is_level(-hit.normal))):
            self.footing.floor = hit
            self._go(up * dot(up, result.travel))

    def _on_floor(self, rest: complex, normal: complex, pace: complex | None) -> complex:
        if self._body.floor_stop_on_slope and abs(_unit(self.velocity) + self._up) < 0.01:
            self.velocity = self.last_leg = 0j
            return 0j
        return self._onward(rest, normal) if pace is None else _unit(along(pace, normal)) * abs(rest)

    def _on_ceiling(self, rest: complex, hit: "Collision", rising: bool) -> complex:
        up, slides = self._up, self._body.slide_on_ceiling
        sinking = dot(hit.velocity, up)
        if sinking < 0 and (not slides or not rising or abs(hit.normal + up) < 0.01):
            self.velocity = along(self.velocity, up) + up * min(sinking, dot(self.velocity, up))
            return along(rest, up)
        if rising and not slides:
            self.velocity = along(self.velocity, up)
            return along(rest, up)
        motion = self._onward(rest, hit.normal)
        if slides:
            self.velocity = along(self.velocity, hit.normal) if rising else up * dot(up, self.velocity)
        return motion

    def _onward(self, rest: complex, normal: complex) -> complex:
        motion = along(rest, normal)
        return motion if dot(motion, self.velocity) > 0 else 0j

    def _is_level(self, normal: complex) -> bool:
        return not self._floating and _angle(normal, self._up) <= self._body.floor_max_angle + _ANGLE_SLACK

    def _step(self, motion: complex, ignored: object = None) -> "Motion":
        result = self._mover.move(self.offset, motion, recovery_collides=True, ignored=ignored)
        self._go(result.travel)
        self.last_leg = result.travel
        if (hit := result.collision) is not None:
            self.hits.append(result)
            if self._is_level(hit.normal):
                self.footing.floor = hit
            elif self._is_level(-hit.normal):
                self.footing.ceiling = hit
            else:
                self.footing.wall = hit
        return result

    def _go(self, leg: complex) -> None:
        if abs(leg) > 1e-9:
            self.legs.append(leg)
            self.offset += leg
