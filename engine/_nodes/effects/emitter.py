"""What both particle nodes share: when particles are born, and how they are drawn."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._core.properties import export, to_int
from ..._core.random import RandomStream
from ..._core.rect import Rect2
from ..._core.signal import Signal, emit_if_used
from ..._core.transform import Transform2D
from ..._core.vector import Vector2
from ..._render.copies import Copies
from ..._render.store import Flag
from ..._resources.material import CanvasItemMaterial, Material
from ..._resources.mesh import WHITE, MeshBuilder
from ..._resources.particle_rules import Floats
from ..._resources.texture import Texture2D
from ..._tree.node import Node
from ..canvas.item import CanvasItem
from ..canvas.node2d import Node2D
from .swarm import SLACK, Swarm

_CATCH_UP_STEP = 1 / 30
_MAX_STEPS = 1800  # in one frame


def _lineage(node: Node) -> Iterator[str | int]:
    """What tells a node from all others, the same in every run: made-up names are not, so indices replace them."""
    while node._fl_parent is not None:
        yield node.get_index() if "@" in node.name else node.name
        node = node._fl_parent


REVERSE_LIFETIME = 2  # a draw order that only GPUParticles2D names


class Emitter2D(Node2D):
    """The base of CPUParticles2D and GPUParticles2D."""

    DRAW_ORDER_INDEX, DRAW_ORDER_LIFETIME = range(2)

    finished = Signal[()]()

    emitting = export(True, changed="_fl_emitting_changed")
    amount = export(8, range=(1, 1_000_000), changed="_fl_clear")
    texture = export(Texture2D, changed="queue_redraw")
    lifetime = export(1.0, range=(1e-3, 1e9))  # seconds
    one_shot = export(False)
    preprocess = export(0.0, range=(0.0, 1e9))  # seconds that seem to have passed at the start
    speed_scale = export(1.0, range=(0.0, 1e6))
    explosiveness = export(0.0, range=(0.0, 1.0))
    randomness = export(0.0, range=(0.0, 1.0))
    use_fixed_seed = export(False)
    seed = export(0)
    fixed_fps = export(0, range=(0, 1000))
    fract_delta = export(True)
    local_coords = export(False, changed="_fl_clear")
    draw_order = export(0, convert=to_int)  # Real scenes hold stray numbers here, which count as 0.

    _fl_own_flags = Flag.ITEM | Flag.COPIES
    _fl_swarm: Any = None  # None while nothing is alive and nothing is emitted
    _fl_random_keys: tuple[float | str, ...] = ()  # what the last run was seeded with
    _fl_keep_seed = False
    _fl_phase = 0.0  # how much of this cycle has passed, from 0 to 1
    _fl_births: Floats | None = None  # the phase at which each slot is born in this cycle, were it not explosive
    _fl_unspent = _fl_requested = 0.0  # seconds
    _fl_frames = 1, 1  # across and down the texture, as it was last painted

    def restart(self, keep_seed: bool = False) -> None:
        """Removes all particles and starts emitting afresh: with `keep_seed`, just as the last time."""
        self._fl_clear()
        self._fl_keep_seed = keep_seed
        self.emitting = True

    def request_particles_process(self, process_time: float) -> None:
        """Has the next frame run the particles for this many more seconds."""
        if not 0 <= process_time < math.inf:
            raise ValueError(f"{self!r} can be run for zero or more seconds, not {process_time}")
        self._fl_requested += process_time

    def capture_positions(self) -> NDArray[np.float64]:
        """Where the living particles are in this node's space, as an array of (n, 2)."""
        points = self._fl_swarm.position[self._fl_swarm.alive] if self._fl_swarm else np.zeros(0, complex)
        to_local = np.array(self._fl_placed().affine_inverse())
        return np.asarray(points.view(float).reshape(-1, 2) @ to_local[:2] + to_local[2])

    def capture_rect(self) -> Rect2:
        """The smallest area of this node's space that holds the middle of every living particle."""
        points = self.capture_positions()
        return Rect2(points.min(axis=0).tolist(), np.ptp(points, axis=0).tolist()) if len(points) else Rect2()

    def _fl_new_swarm(self, random: RandomStream) -> Swarm | None:
        """Hook: the simulation, if there can be one."""
        raise NotImplementedError

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_emitting_changed()

    def _fl_emitting_changed(self) -> None:
        self._fl_set_internal(process=self._fl_is_emitting() or self._fl_swarm is not None)

    def _fl_clear(self) -> None:
        if self._fl_swarm is not None:
            self.queue_redraw()
        self._fl_swarm = self._fl_births = None
        self._fl_phase = self._fl_unspent = 0.0
        self._fl_emitting_changed()

    def _fl_wake(self) -> None:
        if not (self._fl_keep_seed and self._fl_random_keys):
            self._fl_random_keys = self.tree.seed, self.tree._time, *_lineage(self)
        self._fl_keep_seed = False
        keys = (self.seed,) if self.use_fixed_seed else self._fl_random_keys
        self._fl_swarm = self._fl_new_swarm(RandomStream("particles", *keys))
        self._fl_emitting_changed()
        if self._fl_swarm is not None:
            self.queue_redraw()

    def _fl_process(self, delta: float) -> None:
        if self._fl_swarm is None:
            self._fl_wake()
            if self._fl_swarm is None:
                return
            self._fl_requested += self.preprocess
        if self._fl_requested:
            seconds, self._fl_requested = self._fl_requested, 0.0
            self._fl_catch_up(seconds)
        steps, rate = 1.0, self._fl_fixed_rate()
        if rate:
            steps, self._fl_unspent = divmod(self._fl_unspent + delta + SLACK, 1 / rate)
            delta = 1 / rate
        for _ in range(min(int(steps), _MAX_STEPS) if delta and self.speed_scale else 0):
            self._fl_step(delta * self.speed_scale)
        if not self._fl_is_emitting() and not self._fl_swarm.alive.any():
            self._fl_clear()
            if self.one_shot:
                emit_if_used(self, "finished")

    def _fl_catch_up(self, seconds: float) -> None:
        if seconds > 2 * self.lifetime:  # Whole cycles before the last two leave nothing to see.
            seconds = self.lifetime + (seconds - self.lifetime) % self.lifetime + self.lifetime * self.one_shot
        steps = min(math.ceil(seconds / _CATCH_UP_STEP), _MAX_STEPS)
        for _ in range(steps):
            self._fl_step(seconds / steps)

    def _fl_fixed_rate(self) -> int:
        return self.fixed_fps

    def _fl_is_emitting(self) -> bool:
        return self.emitting

    def _fl_placed(self) -> Transform2D:
        """The way from this node's space to that of its particles."""
        return Transform2D.IDENTITY if self.local_coords or not self._fl_tree else self._fl_drawn_transform()

    def _fl_step(self, seconds: float) -> None:
        swarm, placed = self._fl_swarm, self._fl_placed()
        self._fl_died(swarm.grow_older(seconds))
        start, end = self._fl_phase, self._fl_phase + seconds / self.lifetime
        while True:
            if self._fl_is_emitting():
                self._fl_emit_between(start, end, seconds, placed)
            if end < 1 - SLACK:
                break
            self._fl_births, start, end = None, 0.0, max(end - 1, 0.0)
            if self.one_shot:
                self.emitting, end = False, 0.0
            elif end > 2:
                end = 1 + end % 1
        self._fl_phase = end
        swarm.move(placed)

    def _fl_emit_between(self, start: float, end: float, seconds: float, placed: Transform2D) -> None:
        if self._fl_births is None:
            delays = self._fl_swarm.random.randf_array(self.amount) * self.randomness if self.randomness else 0.0
            self._fl_births = (np.arange(self.amount) + delays) / self.amount
        share = max(1 - self.explosiveness, SLACK / 2)
        first, last = self._fl_births.searchsorted(((start - SLACK) / share, (end - SLACK) / share)).tolist()
        if first < last:
            ages = (end - self._fl_births[first:last] * share) * self.lifetime
            self._fl_bear(slice(first, last), ages if self.fract_delta else np.full_like(ages, seconds), placed)

    def _fl_bear(self, slots: slice, ages: Floats, placed: Transform2D) -> None:
        swarm = self._fl_swarm
        swarm.bear(slots, ages, placed, self.lifetime)
        swarm.alive[slots] &= ages <= swarm.life[slots] + SLACK

    def _fl_died(self, dying: NDArray[np.bool_]) -> None:
        """Hook: these particles have come to the end of their lives."""

    def _fl_push_order(self) -> None:
        super()._fl_push_order()
        self.queue_redraw()  # Another material may bring another flipbook.

    def _fl_drawn_with(self) -> Material | None:
        item: CanvasItem | None = self
        while item is not None and item.use_parent_material:
            item = item._fl_parent_item()
        return item.material if item else None

    def _fl_sheet(self) -> tuple[int, int]:
        """Frames across and down."""
        material = self._fl_drawn_with()
        if not isinstance(material, CanvasItemMaterial):
            return 1, 1
        material._fl_watch(self.queue_redraw)
        animated = material.particles_animation
        return (material.particles_anim_h_frames, material.particles_anim_v_frames) if animated else (1, 1)

    def _fl_paint(self, builder: MeshBuilder) -> None:
        if self._fl_swarm is not None:  # With no quad, a resting emitter does not even split a batch.
            self._fl_frames = self._fl_sheet()
            texture = self.texture or WHITE
            frame = texture.get_size() / self._fl_frames
            self._fl_quad_size = size = frame if self.texture else Vector2.ONE
            builder.add_texture(texture, Rect2(-size / 2, size), Rect2((0, 0), frame))

    def _fl_shown(self) -> NDArray[np.intp]:
        """The slots to draw, from the back."""
        swarm: Swarm = self._fl_swarm
        slots = np.flatnonzero(swarm.alive)
        if self.y_sort_enabled:
            return slots[swarm.position.imag[slots].argsort(kind="stable")]
        if self.draw_order in (self.DRAW_ORDER_LIFETIME, REVERSE_LIFETIME):
            ages = swarm.age[slots]
            return slots[(-ages if self.draw_order == self.DRAW_ORDER_LIFETIME else ages).argsort(kind="stable")]
        return slots

    def _fl_copies(self) -> Copies:
        if self._fl_swarm is None:
            return Copies({"positions": np.zeros((0, 2))})
        return Copies(self._fl_columns(self._fl_shown()), self._fl_frames[0], on_canvas=not self.local_coords)

    def _fl_columns(self, slots: NDArray[np.intp]) -> dict[str, NDArray[Any]]:
        swarm, material = self._fl_swarm, self._fl_drawn_with()
        columns = {
            "positions": swarm.position[slots].view(float).reshape(-1, 2),
            "rotations": swarm.rotations(slots),
            "scales": swarm.scales(slots),
            "colors": swarm.colors(slots),
        }
        if isinstance(material, CanvasItemMaterial):
            if (count := self._fl_frames[0] * self._fl_frames[1]) > 1:
                frames = np.floor(swarm.animation(slots) * count)
                columns["frames"] = frames % count if material.particles_anim_loop else frames.clip(0, count - 1)
        elif material is not None:
            age, life = swarm.age[slots] / self.lifetime, swarm.life[slots] / self.lifetime
            columns["custom"] = np.stack([-columns["rotations"], age, swarm.animation(slots), life], axis=1)
        return columns
