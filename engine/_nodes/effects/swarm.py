"""The simulation behind both particle nodes. Points and velocities are complex numbers."""

import math
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._core.random import RandomStream
from ..._core.transform import Transform2D
from ..._resources.particle_rules import Floats, ParticleRules, Points, along

Slots = NDArray[np.intp] | slice
SLACK = 1e-9  # so that sixty steps of 1/60 s make a whole second

_TO_YIQ = np.array([[0.299, 0.587, 0.114], [0.596, -0.274, -0.322], [0.211, -0.523, 0.312]])
_FROM_YIQ = np.linalg.inv(_TO_YIQ)
_P = ParticleRules


def unit(points: Points) -> Points:
    """Each scaled to a length of 1, or left at 0."""
    return np.asarray(points / np.maximum(abs(points), 1e-12))


def turned(transform: Transform2D, points: Any) -> Any:
    """Complex points through a transform's axes, without its origin."""
    return complex(*transform.x) * points.real + complex(*transform.y) * points.imag


class Swarm:
    """A fixed number of slots, each with a particle that is alive or not."""

    def __init__(self, rules: Any, amount: int, random: RandomStream) -> None:
        self.rules, self.random = rules, random
        self._limits = [attrgetter(f"_flv_{stem}_min", f"_flv_{stem}_max") for stem in rules._fl_parameters]
        self.alive = np.zeros(amount, bool)
        self.position, self.velocity = np.zeros(amount, complex), np.zeros(amount, complex)
        self.age, self.life = np.zeros(amount), np.ones(amount)  # seconds
        self.turn = np.zeros(amount)  # radians clockwise at birth
        self.tint = np.ones((amount, 4), np.float32)
        self.dice = np.zeros((len(rules._fl_parameters), amount), np.float32)  # from 0 at `_min` to 1 at `_max`
        self.due = np.zeros(amount)  # the seconds that each has yet to be moved by

    def grow_older(self, seconds: float) -> NDArray[np.bool_]:
        """Begins a step, and says which particles die in it."""
        self.age += seconds
        dying = self.alive & (self.age > self.life + SLACK)
        self.alive ^= dying
        self.due = self.alive * seconds
        return dying

    def bear(self, slots: Slots, ages: Floats, placed: Transform2D, lifetime: float) -> None:
        """Starts particles, each born `ages` seconds ago at an emitter that is `placed` so."""
        rules, count = self.rules, len(ages)
        dice = self.random.randf_array((len(self.dice) + 6) * count).reshape(-1, count)
        self.dice[:, slots] = dice[6:]
        start, steering, tint = rules._fl_scatter(dice[:3])
        aim = math.atan2(rules.direction[1], rules.direction[0]) + math.radians(rules.spread) * (dice[3] * 2 - 1)
        speed = self.drawn(_P.PARAM_INITIAL_LINEAR_VELOCITY, slots)
        self.position[slots] = turned(placed, start) + complex(*placed.origin)
        self.velocity[slots] = 0.0 if speed is None else turned(placed, np.exp(1j * aim) * speed * steering)
        self.life[slots] = lifetime * np.maximum(1 - dice[4] * rules.lifetime_randomness, SLACK)
        self.age[slots] = self.due[slots] = ages
        self.alive[slots] = True
        first = rules._fl_ramp("color_initial_ramp")
        self.tint[slots] = tint if first is None else tint * along(first, dice[5])

    def move(self, placed: Transform2D) -> None:
        """Ends a step: applies the forces, which pull toward or around an emitter that is `placed` so."""
        origin, force = complex(*placed.origin), complex(*self.rules.gravity[:2])
        if (push := self.value(_P.PARAM_LINEAR_ACCEL)) is not None:
            force = force + unit(self.velocity) * push
        for parameter, side in ((_P.PARAM_RADIAL_ACCEL, 1), (_P.PARAM_TANGENTIAL_ACCEL, 1j)):
            if (push := self.value(parameter)) is not None:
                force = force + unit(self.position - origin) * (push * side)
        self.velocity += force * self.due
        if (damping := self.value(_P.PARAM_DAMPING)) is not None:
            speed = np.maximum(abs(self.velocity), 1e-12)
            self.velocity *= np.maximum(1 - self._braking(np.maximum(damping, 0), speed) * self.due / speed, 0)
        self._travel(placed)

    def drawn(self, parameter: int, slots: Slots = slice(None)) -> Any:
        """The value that each particle drew for a parameter: one number if all are alike, or None if that is 0."""
        low, high = self._limits[parameter](self.rules)
        return (low or None) if low == high else low + (high - low) * self.dice[parameter, slots]

    def value(self, parameter: int, slots: Slots = slice(None)) -> Any:
        """Like `drawn`, times the parameter's curve."""
        values = self.drawn(parameter, slots)
        curve = None if values is None else self.rules._fl_ramp(f"{self.rules._fl_parameters[parameter]}_curve")
        return values if curve is None else values * along(curve, self.progress(slots))

    def progress(self, slots: Slots = slice(None)) -> Floats:
        """How much of its life each has lived, from 0 to 1."""
        return self.age[slots] / self.life[slots]

    def rotations(self, slots: NDArray[np.intp]) -> Floats:
        """Radians clockwise."""
        if self.rules.particle_flag_align_y:
            heading = self._heading(slots)
            return np.where(heading, np.angle(heading) - math.pi / 2, self.turn[slots])
        rotations = self.turn[slots]
        if (angle := self.value(_P.PARAM_ANGLE, slots)) is not None:
            rotations -= np.radians(angle)
        if (spin := self.value(_P.PARAM_ANGULAR_VELOCITY, slots)) is not None:
            rotations -= np.radians(spin) * self.age[slots]
        return rotations

    def scales(self, slots: NDArray[np.intp]) -> NDArray[np.float32]:
        """Across and down."""
        scales, sizes = np.empty((len(slots), 2), np.float32), self._sizes(slots)
        for axis, (size, curve) in enumerate(zip(sizes, self.rules._fl_scale_curves(), strict=True)):
            scales[:, axis] = (
                0 if size is None else size if curve is None else size * along(curve, self.progress(slots))
            )
        return scales

    def colors(self, slots: NDArray[np.intp]) -> NDArray[np.float32]:
        """Straight RGBA."""
        colors = self.tint.take(slots, axis=0) * np.array(self.rules.color, np.float32)
        if (ramp := self.rules._fl_ramp("color_ramp")) is not None:
            colors *= along(ramp, self.progress(slots))
        if (hue := self.value(_P.PARAM_HUE_VARIATION, slots)) is not None:
            luma, i, q = _TO_YIQ @ colors[:, :3].T
            chroma = (i + 1j * q) * np.exp(1j * math.tau * hue)
            colors[:, :3] = np.maximum(_FROM_YIQ @ [luma, chroma.real, chroma.imag], 0).T
        return colors

    def animation(self, slots: NDArray[np.intp]) -> Floats:
        """How far through the flipbook each is: 1 is one pass."""
        offset, speed = self.value(_P.PARAM_ANIM_OFFSET, slots), self.value(_P.PARAM_ANIM_SPEED, slots)
        return np.asarray(
            (0.0 if offset is None else offset) + (0.0 if speed is None else speed) * self.progress(slots)
        )

    def _sizes(self, slots: NDArray[np.intp]) -> list[Any]:
        return [self.drawn(_P.PARAM_SCALE, slots)] * 2

    def _braking(self, damping: Any, speed: Floats) -> Any:
        return damping

    def _heading(self, slots: NDArray[np.intp]) -> Points:
        return self.velocity[slots]

    def _orbit(self, centre: complex) -> Any:
        """How far this step's orbit moves each."""
        turns = self.value(_P.PARAM_ORBIT_VELOCITY)
        return 0.0 if turns is None else (self.position - centre) * (np.exp(-1j * math.tau * turns * self.due) - 1)

    def _travel(self, placed: Transform2D) -> None:
        self.position += self._orbit(complex(*placed.origin)) + self.velocity * self.due
