"""DecalLayer."""

import math
import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from ..._core.errors import LoadError, did_you_mean
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.vector import VectorLike
from ..._render.copies import Copies
from ..._render.store import Flag
from ..._resources.decal_floor import CHUNK, MAX_COORDINATE, SHEET_BYTES, Chunks, read_floor, write_floor
from ..._resources.decal_kind import DecalKind
from ..._resources.decal_queue import Queue, enqueue
from ..._resources.files import package_folder
from ..._resources.loader import load_file
from ..._resources.mesh import MeshBuilder
from ..._resources.shader import ShaderMaterial
from ..._resources.texture import Texture2D
from ..canvas.node2d import Node2D

if TYPE_CHECKING:
    from ..._render.decals import Decals
    from ..._tree.tree import SceneTree

MAX_RADIUS = 4096.0
_GOLDEN = (5**0.5 - 1) / 2


def _no_material(value: Any) -> Any:
    raise ValueError("a DecalLayer draws with its kinds' shaders. Put it in a CanvasGroup to give it a material.")


class DecalLayer(Node2D):
    """An endless floor of marks that age and never fade, at the same cost however many there are."""

    ANYWHERE, ON_FLOOR, ON_WALLS = range(3)

    walls = export(Texture2D, changed="_fl_begin_queue")  # opaque where there is a wall
    walls_rect = export(Rect2(), changed="_fl_begin_queue")  # where that lies; if empty, at the origin in its own size
    texture_budget = export(128.0, range=(0.0, 1e6))  # MiB of GPU memory; chunks in view may exceed it
    preallocate = export(False)  # takes the whole budget when first drawn, so that no later frame has to enlarge it
    material = export(None, convert=_no_material)

    _fl_derived = ("material",)
    _fl_own_flags = Flag.ITEM | Flag.COPIES
    _fl_clock: "SceneTree | None" = None
    _fl_seed: float
    _fl_offset = 0.0  # from the tree's time to the floor's; outside a tree, the floor's time itself

    def __init__(self, **properties: Any) -> None:
        self.clear()
        super().__init__(**{"lies_flat": True} | properties)
        self._flv_material = ShaderMaterial(shader=load_file(package_folder("shaders") / "decals" / "layer.glsl"))
        self._fl_push_order()

    def stamp(
        self,
        kind: DecalKind,
        at: VectorLike,
        radius: float,
        *,
        angle: float = 0.0,
        stretch: float = 1.0,
        opacity: float = 1.0,
        on: int = ANYWHERE,
    ) -> None:
        """Leaves a mark within `radius` pixels of a local point, and `stretch` times as far along `angle`."""
        try:
            x, y = at
            along = radius * stretch
            good = (
                -MAX_COORDINATE <= x <= MAX_COORDINATE
                and -MAX_COORDINATE <= y <= MAX_COORDINATE
                and 0 < radius <= MAX_RADIUS
                and 0 < along <= MAX_RADIUS
                and -1e6 < angle < 1e6
                and 0 <= opacity <= 1
                and (on == 0 or (on in (1, 2) and self.walls is not None))
            )
            number = self._fl_numbers.get(kind)
        except (TypeError, ValueError):
            good = False
        if not good:
            raise self._fl_refusal(kind, at, radius, angle, stretch, opacity, on)
        if number is None:
            number = self._fl_admit(kind)
        self._fl_seed = seed = (self._fl_seed + _GOLDEN) % 1.0
        now = self._fl_offset + self._fl_clock._time if self._fl_clock else self._fl_offset
        stamp = number, x, y, along, radius, angle, seed, now, opacity, on
        enqueue(self._fl_stamps, stamp, x, y, (along if along > radius else radius) + 1)

    def age(self, seconds: float) -> None:
        """Makes every mark older at once."""
        if not 0 <= seconds < math.inf:
            raise ValueError(f"{self!r} cannot age by {seconds!r} seconds")
        self._fl_offset += seconds

    def clear(self) -> None:
        """Removes every mark, and lets go of the textures."""
        self._fl_chunks: Chunks = {}
        self._fl_kinds: list[DecalKind] = []
        self._fl_numbers: dict[DecalKind, int] = {}
        self._fl_queues: list[tuple[Queue, Texture2D | None, Rect2]] = []
        self._fl_gpu: Decals | None = None
        self._fl_seed = 0.0
        self._fl_begin_queue()

    def get_texture_memory(self) -> float:
        """The MiB that the chunks on the GPU take."""
        return self._fl_gpu.page.used * SHEET_BYTES / 2**20 if self._fl_gpu else 0.0

    def save_floor(self, path: str | os.PathLike[str]) -> None:
        """Writes every mark with its age to a file. Marks that have not been drawn yet need OpenGL."""
        gpu = self._fl_flush() if self._fl_chunks or any(queue[0] for queue in self._fl_queues) else None
        sheets = [
            (x, y, kind, sheet, gpu.page.packed(sheet))
            for (x, y), chunk in self._fl_chunks.items()
            for kind, sheet in chunk.items()
            if gpu
        ]
        write_floor(Path(path), self._fl_now(), [kind.name for kind in self._fl_kinds], sheets)

    def load_floor(self, path: str | os.PathLike[str], kinds: Iterable[DecalKind]) -> None:
        """Replaces the marks with a file's, whose kinds are found among these by name. An error changes nothing."""
        time, names, chunks = read_floor(Path(path))
        known = {kind.name: kind for kind in kinds}
        for name in names:
            if name not in known:
                hint = did_you_mean(name, known)
                raise LoadError(Path(path), f'it has marks of the kind "{name}", which is not among those given.{hint}')
            self._fl_check_kind(known[name])
        if len(set(names)) < len(names):
            raise LoadError(Path(path), "this floor is damaged: it lists a kind twice")
        self.clear()
        for name in names:
            self._fl_admit(known[name])
        self._fl_chunks = chunks
        self._fl_offset += time - self._fl_now()

    def _fl_now(self) -> float:
        return self._fl_offset + (self._fl_clock._time if self._fl_clock else 0.0)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_clock = self.tree
        self._fl_offset -= self.tree._time

    def _fl_exit(self) -> None:
        self._fl_offset, self._fl_clock = self._fl_now(), None
        super()._fl_exit()

    def _fl_begin_queue(self) -> None:
        walls, rect = self.walls, self.walls_rect
        self._fl_stamps: Queue = defaultdict(list)
        self._fl_queues = [queue for queue in self._fl_queues if queue[0]]
        whole = Rect2((0, 0), walls.get_size()) if walls and not rect.has_area() else rect
        self._fl_queues.append((self._fl_stamps, walls, whole))

    def _fl_check_kind(self, kind: object) -> None:
        if not isinstance(kind, DecalKind):
            raise TypeError(f"{self!r} stamps a DecalKind, such as footlight.scenes.BLOOD, not {kind!r}")
        if not kind.name:
            raise ValueError(f"{kind!r} needs a name, which stands for it in a saved floor")
        if kind.shader is None or "DECAL" not in kind.shader._fl_analyse().macros:
            raise ValueError(f'the DecalKind "{kind.name}" needs a shader that includes "footlight/decal.glsl"')

    def _fl_admit(self, kind: DecalKind) -> int:
        self._fl_check_kind(kind)
        if any(kind.name == other.name for other in self._fl_kinds):
            raise ValueError(f'{self!r} already has marks of another DecalKind named "{kind.name}"')
        self._fl_numbers[kind] = len(self._fl_kinds)
        self._fl_kinds.append(kind)
        return self._fl_numbers[kind]

    def _fl_refusal(
        self, kind: Any, at: Any, radius: Any, angle: Any, stretch: Any, opacity: Any, on: Any
    ) -> Exception:
        self._fl_check_kind(kind)
        far, large = MAX_COORDINATE, MAX_RADIUS
        rules: list[tuple[str, Any, Any]] = [
            (f"at must be x and y within ±{far:,.0f}", at, lambda: len(at) == 2 and all(abs(v) <= far for v in at)),
            (f"radius must be above 0 and at most {large:.0f}", radius, lambda: 0 < radius <= large),
            (f"stretch must give a radius of 0 to {large:.0f}", stretch, lambda: 0 < radius * stretch <= large),
            ("angle must be a finite number of radians", angle, lambda: abs(angle) < 1e6),
            ("opacity must be from 0 to 1", opacity, lambda: 0 <= opacity <= 1),
            ("on must be ANYWHERE, ON_FLOOR or ON_WALLS", on, lambda: on in range(3)),
        ]  # fmt: skip
        for rule, value, holds in rules:
            try:
                if not holds():
                    return ValueError(f"cannot stamp on {self!r}: {rule}, not {value!r}")
            except (TypeError, ValueError):
                return TypeError(f"cannot stamp on {self!r}: {rule}, not {value!r}")
        return ValueError(f"cannot stamp on the floor or the walls of {self!r}: set its `walls` first")

    def _fl_paint(self, builder: MeshBuilder) -> None:
        builder.add_rect(Rect2(0, 0, CHUNK // 4, CHUNK // 4), "#ffffff")

    def _fl_flush(self) -> "Decals":
        """Draws the stamps that wait."""
        if self._fl_gpu is None:
            from ..._render.decals import Decals

            self._fl_gpu = Decals(self._fl_chunks, self._fl_kinds)
        self._fl_gpu.page.set_budget(self.texture_budget)
        if self.preallocate:
            self._fl_gpu.page.reserve()
        for stamps, walls, rect in self._fl_queues:
            if stamps:
                self._fl_gpu.stamper.flush(self._fl_painter(), stamps, walls, rect)
                stamps.clear()
        del self._fl_queues[:-1]
        return self._fl_gpu

    def _fl_painter(self) -> Any:
        if self._fl_clock:
            return self._fl_clock._fl_get_renderer()._painter
        from ..._render.painter import Painter

        return Painter()

    def _fl_copies(self) -> Copies:
        if not self._fl_kinds and not self.preallocate:
            return Copies({"positions": np.zeros((0, 2))})
        gpu = self._fl_flush()
        cells, pictures = gpu.prepare(self.tree._fl_get_renderer(), self._fl_slot, self._fl_now())
        self._flv_material._fl_parameters = pictures
        return cells
