"""What ParticleProcessMaterial adds to the simulation: steered velocities, turbulence and collisions."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._core.random import RandomStream
from ..._core.transform import Transform2D
from ..._render.occluders import reaching
from ..._resources.particle_material import ParticleProcessMaterial
from ..._resources.particle_rules import Floats, Points, along
from .swarm import Slots, Swarm, turned, unit

_M = ParticleProcessMaterial
_WAVES = np.array([1.0, 1.37, 1.93, 2.71]) * np.exp(2.39996j * np.arange(4) + 0.4j)  # no two in step or in line
_EDDY = 60.0  # the wavelength of the turbulence, for each unit of `turbulence_noise_scale`
_PAIRS_AT_ONCE = 1 << 17
_CLEARANCE = 0.01


class RichSwarm(Swarm):
    """The particles of a GPUParticles2D."""

    def __init__(self, rules: ParticleProcessMaterial, amount: int, random: RandomStream) -> None:
        super().__init__(rules, amount, random)
        self.heading = np.zeros(amount, complex)  # the velocity with all that steers it
        self.stretch = np.ones((amount, 2), np.float32)  # the emitter's scale at birth, if that is inherited
        self.time = 0.0
        self.to_end = 0.0  # how far each is shown toward the end of its life
        self.inherited = 0j  # the emitter's velocity

    def grow_older(self, seconds: float) -> NDArray[np.bool_]:
        """Begins a step, and says which particles die in it."""
        self.time += seconds
        return super().grow_older(seconds)

    def bear(self, slots: Slots, ages: Floats, placed: Transform2D, lifetime: float) -> None:
        """Starts particles, each born `ages` seconds ago at an emitter that is `placed` so."""
        super().bear(slots, ages, placed, lifetime)
        rules = self.rules
        self.turn[slots] = 0.0 if rules.particle_flag_disable_z else placed.get_rotation()
        self.stretch[slots] = placed.get_scale() if rules.particle_flag_inherit_emitter_scale else 1.0
        self.velocity[slots] += self.inherited * rules.inherit_velocity_ratio
        self.heading[slots] = self.velocity[slots]
        if rules.turbulence_enabled and (shift := self.drawn(_M.PARAM_TURB_INIT_DISPLACEMENT, slots)) is not None:
            self.position[slots] += self._flow(self.position[slots]) * shift

    def progress(self, slots: Slots = slice(None)) -> Floats:
        """How much of its life each has lived, from 0 to 1."""
        lived = super().progress(slots)
        return lived + (1 - lived) * self.to_end if self.to_end else lived

    def scales(self, slots: NDArray[np.intp]) -> NDArray[np.float32]:
        """Across and down."""
        scales, rules = super().scales(slots), self.rules
        if rules.particle_flag_inherit_emitter_scale:
            scales *= self.stretch[slots]
        low, high = rules.scale_over_velocity_min, rules.scale_over_velocity_max
        for axis, curve in enumerate(rules._fl_scale_curves("scale_over_velocity_curve")):
            if curve is not None:
                scales[:, axis] *= along(curve, ((abs(self.heading[slots]) - low) / max(high - low, 1e-3)).clip(0, 1))
        return scales

    def colors(self, slots: NDArray[np.intp]) -> NDArray[np.float32]:
        """Straight RGBA."""
        colors = super().colors(slots)
        if (curve := self.rules._fl_ramp("alpha_curve")) is not None:
            colors[:, 3] *= along(curve, self.progress(slots))
        if (curve := self.rules._fl_ramp("emission_curve")) is not None:
            colors[:, :3] *= 1 + along(curve, self.progress(slots))[:, None]
        return colors

    def collide(self, edges: NDArray[Any], size: float) -> NDArray[np.intp]:
        """Stops the particles, `size` across, that this step took through any of the edges, and says which."""
        rules = self.rules
        slots: NDArray[np.intp] = np.flatnonzero(self.alive)
        if not len(slots):
            return slots
        radii = size / 2 * (abs(self.scales(slots)).max(axis=1) if rules.collision_use_scale else np.ones(len(slots)))
        ends = self.position[slots]
        starts = np.asarray(ends - self.heading[slots] * self.due[slots], complex)
        swept, margin = np.concatenate([starts, ends]).view(float).reshape(-1, 2), radii.max()
        edges = edges[reaching(edges, complex(*swept.min(axis=0) - margin), complex(*swept.max(axis=0) + margin))]
        if not len(edges):
            return slots[:0]
        parts = np.array_split(np.arange(len(slots)), len(slots) * len(edges) // _PAIRS_AT_ONCE + 1)
        depths, normals = np.concatenate([_first_hit(edges, starts[p], ends[p], radii[p]) for p in parts], axis=1)
        hit = normals != 0
        slots, depths, normals = slots[hit], depths[hit].real, normals[hit]
        self.position[slots] += normals * (depths + _CLEARANCE)
        if rules.collision_mode == _M.COLLISION_HIDE_ON_CONTACT:
            self.alive[slots] = False
        facing = self.velocity[slots] / normals  # real: off the edge; imaginary: along it
        away = np.where(facing.real < 0, -facing.real * rules.collision_bounce, facing.real)
        self.velocity[slots] = self.heading[slots] = normals * (
            away + 1j * facing.imag * (1 - rules.collision_friction)
        )
        return np.asarray(slots)

    def _sizes(self, slots: NDArray[np.intp]) -> list[Any]:
        if not self.rules.use_scale_3d:
            return super()._sizes(slots)
        dice = self.dice[_M.PARAM_SCALE, slots], self.dice[_M.PARAM_SCALE_OVER_VELOCITY, slots]
        limits = zip(self.rules.scale_3d_min, self.rules.scale_3d_max, dice, strict=False)
        return [low + (high - low) * share for low, high, share in limits]

    def _braking(self, damping: Any, speed: Floats) -> Any:
        return damping * speed * 0.05 if self.rules.particle_flag_damping_as_friction else damping

    def _heading(self, slots: NDArray[np.intp]) -> Points:
        return self.heading[slots]

    def _travel(self, placed: Transform2D) -> None:
        rules = self.rules
        if rules.turbulence_enabled and (pull := self.drawn(_M.PARAM_TURB_VEL_INFLUENCE)) is not None:
            if (curve := rules._fl_ramp("turbulence_influence_over_life")) is not None:
                pull = pull * along(curve, self.progress())
            pull = 1 - (1 - np.clip(pull, 0, 1)) ** (self.due * 30)  # An influence is a share for each 1/30 s.
            self.velocity = abs(self.velocity) * unit(
                unit(self.velocity) * (1 - pull) + self._flow(self.position) * pull
            )
        pivot = complex(*(placed * rules.velocity_pivot[:2]))
        heading = self.velocity + self._orbit(pivot) / np.maximum(self.due, 1e-12)
        if (speed := self.value(_M.PARAM_RADIAL_VELOCITY)) is not None:
            away = self.position - pivot
            outward = np.where(away, unit(away), np.exp(1j * math.tau * self.dice[_M.PARAM_TURB_INFLUENCE_OVER_LIFE]))
            heading += outward * np.maximum(speed, -abs(away) / np.maximum(self.due, 1e-12))  # never past the pivot
        for curve, axis in zip(rules._fl_scale_curves("directional_velocity_curve"), (1 + 0j, 1j), strict=True):
            if curve is not None and (speed := self.drawn(_M.PARAM_DIRECTIONAL_VELOCITY)) is not None:
                heading += along(curve, self.progress()) * speed * turned(placed, axis)
        if (curve := rules._fl_ramp("velocity_limit_curve")) is not None:
            heading = unit(heading) * np.minimum(abs(heading), abs(along(curve, self.progress())))
        self.heading = heading
        self.position += heading * self.due

    def _flow(self, points: Points) -> Points:
        """The way that the turbulence blows: waves that each move across their own path, so nothing piles up."""
        rules = self.rules
        scrolled = points / (_EDDY * max(rules.turbulence_noise_scale, 1e-3))
        scrolled -= complex(*rules.turbulence_noise_speed[:2]) * self.time
        drift = rules.turbulence_noise_speed_random * self.time * abs(_WAVES) + np.angle(_WAVES)
        phases = math.tau * ((scrolled[:, None] * _WAVES.conj()).real + drift)
        return np.asarray(unit(np.sin(phases) @ (1j / _WAVES.conj())) * rules.turbulence_noise_strength)


def _first_hit(edges: NDArray[Any], starts: Points, ends: Points, radii: Floats) -> Points:
    """For moving circles: how deep each ends in the first edge it meets, and that edge's normal, or 0 for none."""
    lengths, ways, radii = abs(edges[:, 1] - edges[:, 0]), unit(edges[:, 1] - edges[:, 0]), radii[:, None]
    before, after = (starts[:, None] - edges[:, 0]) * ways.conj(), (ends[:, None] - edges[:, 0]) * ways.conj()
    side = np.where(before.imag < 0, -1, 1)
    gap_before, gap_after = before.imag * side - radii, after.imag * side - radii
    when = (gap_before / np.maximum(gap_before - gap_after, 1e-12)).clip(0, 1)
    where = before.real + (after.real - before.real) * when
    meets = (gap_after < np.minimum(gap_before, 0)) & (where >= -radii) & (where <= lengths + radii)
    rows, first = np.arange(len(starts)), np.where(meets, when, 2).argmin(axis=1)
    return np.array([-gap_after[rows, first], 1j * ways[first] * side[rows, first] * meets[rows, first]])
