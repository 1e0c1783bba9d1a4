"""GPUParticles2D."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._core.color import ColorLike, to_color
from ..._core.errors import FootlightError
from ..._core.properties import export
from ..._core.random import RandomStream
from ..._core.rect import Rect2
from ..._core.transform import Transform2D
from ..._core.vector import Vector2, VectorLike, to_vector
from ..._render.occluders import obstacles
from ..._resources.particle_material import ParticleProcessMaterial
from ..._resources.particle_rules import Floats, Points
from .emitter import REVERSE_LIFETIME, Emitter2D
from .rich_swarm import RichSwarm
from .swarm import SLACK, turned
from .trails import Trails

_M = ParticleProcessMaterial
_GOLDEN = (math.sqrt(5) - 1) / 2
_MAX_TRAIL_PIECES = 64


class GPUParticles2D(Emitter2D):
    """Emits particles by the rules of a ParticleProcessMaterial. Like CPUParticles2D, it runs in numpy."""

    EMIT_FLAG_POSITION, EMIT_FLAG_ROTATION_SCALE, EMIT_FLAG_VELOCITY, EMIT_FLAG_COLOR, EMIT_FLAG_CUSTOM = 1, 2, 4, 8, 16

    process_material = export(ParticleProcessMaterial, changed="_fl_rules_changed")
    amount_ratio = export(1.0, range=(0.0, 1.0))
    sub_emitter = export("", changed="_fl_find_sub_emitter")  # the path of another GPUParticles2D
    interp_to_end = export(0.0, range=(0.0, 1.0))
    fixed_fps = export(30, range=(0, 1000))
    interpolate = export(True)  # moves the particles every frame, whatever `fixed_fps` says
    collision_base_size = export(1.0, range=(0.0, math.inf))
    visibility_rect = export(Rect2(-100, -100, 200, 200))  # Particles run and show wherever they are.
    DRAW_ORDER_REVERSE_LIFETIME = REVERSE_LIFETIME

    draw_order = export(1, range=(0, 2))
    trail_enabled = export(False, changed="_fl_trail_changed")
    trail_lifetime = export(0.3, range=(0.01, 1e6))
    trail_sections = export(8, range=(2, 128), changed="_fl_trail_changed")
    trail_section_subdivisions = export(4, range=(1, 1024), changed="_fl_trail_changed")

    _fl_master: "GPUParticles2D | None" = None  # the node whose sub-emitter this is
    _fl_servant: "GPUParticles2D | None" = None
    _fl_last_origin: Vector2 | None = None
    _fl_trails: Trails | None = None

    def emit_particle(
        self, xform: Transform2D, velocity: VectorLike, color: ColorLike, custom: ColorLike, flags: int
    ) -> None:
        """Starts one particle if a slot is free. `flags` say which of the values replace the material's."""
        slots = self._fl_spawn(
            np.array([complex(*xform.origin)]) if flags & self.EMIT_FLAG_POSITION else None,
            np.array([complex(*to_vector(velocity))]) if flags & self.EMIT_FLAG_VELOCITY else None,
        )
        if len(slots) and flags & self.EMIT_FLAG_ROTATION_SCALE:
            self._fl_swarm.turn[slots] = xform.get_rotation()
        if len(slots) and flags & self.EMIT_FLAG_COLOR:
            self._fl_swarm.tint[slots] = to_color(color)

    def _fl_rules_changed(self) -> None:
        rules = self.process_material
        if rules is not None and not rules.particle_flag_disable_z and rules.gravity == _M.gravity.default:
            rules.particle_flag_disable_z, rules.gravity = True, (0, 98)  # A new material is set up for 3D.
        if rules is not None and self._fl_swarm is not None:
            self._fl_swarm.rules = rules
        else:
            self._fl_clear()

    def _fl_new_swarm(self, random: RandomStream) -> RichSwarm | None:
        self._fl_trails = self._fl_last_origin = None
        if self._fl_servant is None:
            self._fl_find_sub_emitter()
        return RichSwarm(self.process_material, self.amount, random) if self.process_material else None

    def _fl_fixed_rate(self) -> int:
        return 0 if self.interpolate else self.fixed_fps

    def _fl_is_emitting(self) -> bool:
        return self.emitting and self._fl_master is None and self.process_material is not None

    def _fl_ready(self) -> None:
        super()._fl_ready()
        self._fl_find_sub_emitter(insist=False)  # It may yet be added before the first step.

    def _fl_release(self) -> None:
        self._fl_command(None)
        super()._fl_release()

    def _fl_find_sub_emitter(self, *, insist: bool = True) -> None:
        found = self.get_node_or_null(self.sub_emitter) if self.sub_emitter and self._fl_tree else None
        servant = found if isinstance(found, GPUParticles2D) and found is not self else None
        if insist and self.sub_emitter and self._fl_tree and servant is None:
            raise FootlightError(f'sub_emitter of {self!r}: "{self.sub_emitter}" is not another GPUParticles2D')
        self._fl_command(servant)

    def _fl_command(self, servant: "GPUParticles2D | None") -> None:
        for node, master in ((self._fl_servant, None), (servant, self)):
            if node is not None and not node._fl_freed:
                node._fl_master = master
                node._fl_emitting_changed()
        self._fl_servant = servant

    def _fl_step(self, seconds: float) -> None:
        swarm = self._fl_swarm
        rules, swarm.to_end = swarm.rules, self.interp_to_end
        if rules.inherit_velocity_ratio and not self.local_coords:
            origin, last = self._fl_placed().origin, self._fl_last_origin
            swarm.inherited = 0j if last is None else complex(*(origin - last)) / seconds
            self._fl_last_origin = origin
        if self.trail_enabled and self._fl_trails is None:
            self._fl_trails = Trails(swarm.position, self._fl_trail_pieces())
        super()._fl_step(seconds)
        if rules.collision_mode:
            hit = swarm.collide(self._fl_obstacles(), self.collision_base_size)
            self._fl_hand_on(_M.SUB_EMITTER_AT_COLLISION, hit, rules.sub_emitter_amount_at_collision)
        if self._fl_trails is not None:
            self._fl_trails.follow(swarm.position, seconds / self.trail_lifetime)
        if rules.sub_emitter_mode == _M.SUB_EMITTER_CONSTANT:
            now, before = (
                np.floor(age * rules.sub_emitter_frequency + SLACK) for age in (swarm.age, swarm.age - swarm.due)
            )
            self._fl_hand_on(_M.SUB_EMITTER_CONSTANT, np.flatnonzero(now > before), 1)

    def _fl_obstacles(self) -> NDArray[Any]:
        """The edges that particles collide with, in their own space."""
        edges = obstacles(self._fl_store, self._fl_slot)
        return _through(self.get_global_transform().affine_inverse(), edges) if self.local_coords else edges

    def _fl_bear(self, slots: slice, ages: Floats, placed: Transform2D) -> None:
        super()._fl_bear(slots, ages, placed)
        swarm, born = self._fl_swarm, np.arange(slots.start, slots.stop)
        if self.amount_ratio < 1:
            swarm.alive[slots] &= born * _GOLDEN % 1 < self.amount_ratio  # thins them evenly
        self._fl_born(born[swarm.alive[slots]])

    def _fl_born(self, slots: NDArray[np.intp]) -> None:
        if self._fl_trails is not None:
            self._fl_trails.begin(slots, self._fl_swarm.position[slots])
        self._fl_hand_on(_M.SUB_EMITTER_AT_START, slots, self._fl_swarm.rules.sub_emitter_amount_at_start)

    def _fl_died(self, dying: NDArray[np.bool_]) -> None:
        if self._fl_servant is not None:
            self._fl_hand_on(
                _M.SUB_EMITTER_AT_END, np.flatnonzero(dying), self._fl_swarm.rules.sub_emitter_amount_at_end
            )

    def _fl_hand_on(self, occasion: int, slots: NDArray[np.intp], each: int) -> None:
        """Has the sub-emitter start particles where these are, if this is the occasion that it waits for."""
        swarm, servant = self._fl_swarm, self._fl_servant
        if swarm.rules.sub_emitter_mode != occasion or not len(slots) or servant is None or servant._fl_freed:
            return
        between = self.get_global_transform() if self.local_coords else Transform2D.IDENTITY
        if servant.local_coords:
            between = servant.get_global_transform().affine_inverse() * between
        slots = np.repeat(slots[: servant.amount // each + 1], each)
        velocities = turned(between, swarm.heading[slots]) if swarm.rules.sub_emitter_keep_velocity else None
        servant._fl_spawn(_through(between, swarm.position[slots]), velocities)

    def _fl_spawn(self, places: Points | None, velocities: Points | None) -> NDArray[np.intp]:
        """Starts particles in free slots, as if the emitter stood at each of the places, and says in which."""
        if self._fl_swarm is None and self._fl_tree:
            self._fl_wake()
        if (swarm := self._fl_swarm) is None:
            return np.zeros(0, np.intp)
        slots, placed = np.flatnonzero(~swarm.alive)[: 1 if places is None else len(places)], self._fl_placed()
        if len(slots):
            swarm.bear(slots, np.zeros(len(slots)), placed, self.lifetime)
            if places is not None:
                swarm.position[slots] += places[: len(slots)] - complex(*placed.origin)
            if velocities is not None:
                swarm.velocity[slots] = swarm.heading[slots] = velocities[: len(slots)]
            self._fl_born(slots)
        return slots

    def _fl_trail_changed(self) -> None:
        self._fl_trails = None
        self.queue_redraw()

    def _fl_trail_pieces(self) -> int:
        return min(self.trail_sections * self.trail_section_subdivisions, _MAX_TRAIL_PIECES)

    def _fl_sheet(self) -> tuple[int, int]:
        return (1, self._fl_trail_pieces()) if self.trail_enabled else super()._fl_sheet()

    def _fl_columns(self, slots: NDArray[np.intp]) -> dict[str, NDArray[Any]]:
        columns = super()._fl_columns(slots)
        if self._fl_trails is None:
            return columns
        return self._fl_trails.columns(columns, slots, self._fl_swarm.position, self._fl_quad_size.y)


def _through(transform: Transform2D, points: Any) -> Any:
    return turned(transform, points) + complex(*transform.origin)
