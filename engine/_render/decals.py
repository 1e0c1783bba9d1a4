"""The GL side of one decal layer: what its one draw call needs."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .._core.transform import Transform2D
from .._resources.decal_floor import CHUNK, SIDE, Chunks
from .._resources.decal_kind import DecalKind
from .._resources.mesh import WHITE
from .copies import Copies
from .decal_sheets import COLUMNS, LIFE, Key, Page
from .decal_stamps import Stamper
from .painter import REPLACE, Painter
from .programs import COVER
from .surfaces import Surface, Target
from .tables import WIDTH

if TYPE_CHECKING:
    from .renderer import Renderer

_STRIP = (256, 64)  # freshness and shade. decal.glsl and layer.glsl agree.
_CELLS = np.array([(cell % 4, cell // 4) for cell in range(16)]) * (CHUNK // 4)
_CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


class Decals:
    """The page of sheets, the ramps as one small picture, and the list of the cells in view."""

    def __init__(self, chunks: Chunks, kinds: list[DecalKind]) -> None:
        self.page = Page(chunks)
        self.stamper = Stamper(chunks, kinds, self.page)
        self._chunks, self._kinds = chunks, kinds
        self._ramps = Target(_STRIP)
        self._ramps_made_from: dict[int, object] = {}
        self._table = Surface((WIDTH, 1), "a DecalLayer", dtype="f4")
        self._keys = np.zeros((0, 2), np.int64)
        self._listed: object = None

    def prepare(self, renderer: "Renderer", slot: int, now: float) -> tuple[Copies, dict[str, Surface]]:
        """The cells to draw in the current view, and the pictures for layer.glsl."""
        keys = self._in_view(renderer, slot)
        keep = set(keys)
        for key in keys:
            self.page.fetch(key, keep)
        self.page.trim(keep)
        if not keys:
            return Copies({"positions": np.zeros((0, 2))}), {}
        self._draw_ramps(renderer._painter)
        if self._listed != (keys, self.page.version, len(self._kinds)):
            self._listed = keys, self.page.version, len(self._kinds)
            self._list_cells(keys)
        self._entries[: len(self._epochs), 3] = np.exp(np.minimum(self._epochs - now, 0) / LIFE[1])
        self._table.texture.write(self._entries, (0, 0, WIDTH, len(self._entries) // WIDTH))
        return self._cells, {"page": self.page.target, "ramps": self._ramps, "entries": self._table}

    def _in_view(self, renderer: "Renderer", slot: int) -> list[Key]:
        if len(self._keys) != len(self._chunks):
            self._keys = np.array(list(self._chunks))
        frame, view = renderer._frame, renderer._painter.parameters._view
        to_pixels = dict(view.canvases).get(int(frame.arranged.canvas[slot])) if view else None
        if view is None or to_pixels is None or frame.arranged.repeater[slot]:
            return list(self._chunks)
        way = _matrix(frame.transform_of(slot))
        if plane := int(frame.arranged.plane[slot]):
            node = renderer._store.nodes[slot]
            placed = frame.transform_of(plane)
            if not node.lies_flat or node.tilt or not placed.determinant():
                return list(self._chunks)
            projection = np.reshape(renderer._store.nodes[plane]._fl_projection(placed), (4, 4)).T[[0, 1, 3]]
            projection[:, 3] += projection[:, 2] * frame.elevation[slot]
            way = projection[:, [0, 1, 3]] @ way
        width, height = view.size
        edges = np.array([(1, 0, 0), (-1, 0, width), (0, 1, 0), (0, -1, height)]) @ _matrix(to_pixels) @ way
        furthest = (_CORNERS @ edges[:, :2].T).max(axis=0)
        inside = ((self._keys @ edges[:, :2].T + furthest) * CHUNK + edges[:, 2] > 0).all(axis=1)
        return [(x, y) for x, y in self._keys[inside].tolist()]

    def _list_cells(self, keys: list[Key]) -> None:
        """Every cell of a chunk is drawn, but reads only the kinds that have touched it, and at least one."""
        shape = len(keys), len(self._kinds)
        slots, cells, epochs = np.full(shape, -1), np.zeros(shape, np.int64), np.zeros(shape)
        for row, key in enumerate(keys):
            for kind, sheet in self._chunks[key].items():
                slots[row, kind], cells[row, kind], epochs[row, kind] = sheet.slot, sheet.cells, sheet.epoch
        present = cells[:, None, :] >> np.arange(16)[:, None] & 1
        bare_chunk, bare_cell = np.nonzero(~present.any(axis=2))
        present[bare_chunk, bare_cell, slots.argmax(axis=1)[bare_chunk]] = 1
        chunk, cell, which = np.nonzero(present)
        slot, counts = slots[chunk, which], present.sum(axis=2).ravel()
        rows = -(-len(slot) // WIDTH)
        if rows > self._table.size[1]:
            self._table = Surface((WIDTH, 2 * rows), "a DecalLayer", dtype="f4")
        self._entries, self._epochs = np.zeros((rows * WIDTH, 4), np.float32), epochs[chunk, which]
        corners = np.stack([slot % COLUMNS, slot // COLUMNS], 1) * SIDE + 1 + _CELLS[cell]
        self._entries[: len(slot), :2] = corners / np.array(self.page.target.size)
        self._entries[: len(slot), 2] = which * _STRIP[1] + 0.5
        spans = np.zeros((len(counts), 4), np.float32)
        spans[:, 0], spans[:, 1] = counts.cumsum() - counts, counts.cumsum()
        positions = (np.array(keys)[:, None] * CHUNK + _CELLS).reshape(-1, 2).astype(np.float32)
        self._cells = Copies({"positions": positions, "custom": spans})

    def _draw_ramps(self, painter: Painter) -> None:
        width, height = _STRIP
        if self._ramps.size[1] != height * len(self._kinds):
            self._ramps, self._ramps_made_from = Target((width, height * len(self._kinds))), {}
        for number, kind in enumerate(self._kinds):
            assert kind.shader is not None
            analysis = kind.shader._fl_analyse()
            moves = any("TIME" in line for line in analysis.source.files[0][1]) and painter.time
            made_from = analysis, repr((kind._fl_parameters, painter.parameters.overrides)), moves
            if self._ramps_made_from.get(number) != made_from:
                blank = painter.surface_of(WHITE, straight=True)
                self._ramps.framebuffer.viewport = (0, number * height, width, height)
                painter.cover(blank, self._ramps, kind, REPLACE, variant=(*COVER, "FL_RAMP"))
                self._ramps_made_from[number] = made_from


def _matrix(transform: Transform2D) -> NDArray[Any]:
    (ax, ay), (bx, by), (ox, oy) = transform
    return np.array([(ax, bx, ox), (ay, by, oy), (0, 0, 1)])
