"""A tile map's picture: a few meshes for each chunk in view, in slots of the store that have no node."""

import math
from typing import TYPE_CHECKING, Any

import numpy as np

from ..._core.color import Color
from ..._core.rect import Rect2
from ..._core.transform import Transform2D
from ..._render.store import Flag, Store
from ..._resources.mesh import Mesh
from ..._tree.followers import Follower, Moment
from ..._tree.paths import lineage
from ..._tree.tree import SceneTree
from .cells import CHUNK, Place
from .looks import Look

if TYPE_CHECKING:
    from .layer import TileMapLayer

_ALWAYS_DRAWN_CHUNKS = 8
_VIEW_SLACK = 0.125  # of the view's size: room for a picture that lags its node, or that a shader moves


class TilePainter(Follower):
    """Brings every map's picture up to date before a frame is drawn."""

    order = 100  # after whatever moves layers and cameras

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self.pictures: dict[Picture, None] = {}

    def follow(self, moment: Moment) -> None:
        for picture in self.pictures if moment == "draw" else ():
            picture.prepare(self.tree.time)


class Patch:
    """The cells of a chunk that are sorted and drawn alike. To the renderer it is a node."""

    _fl_mesh: Mesh | None = None

    def __init__(self, cells: list[tuple[Look, float, float]], y: float, rank: tuple[float, ...]) -> None:
        self.y, self.rank, self.slot = y, rank, 0
        self.material, self.z_index = cells[0][0].data.material, cells[0][0].data.z_index
        self.expires = -math.inf  # the time from which the mesh is out of date
        self._looks = {look: index for index, look in enumerate(dict.fromkeys(look for look, _, _ in cells))}
        self._which = np.array([self._looks[look] for look, _, _ in cells])
        self._centers = np.array([cell[1:] for cell in cells])

    def paint(self, time: float) -> None:
        """Makes the mesh for a moment."""
        firsts, frames, colors, textures = [], list[np.ndarray](), [], []
        for look in self._looks:
            assert look.picture is not None
            firsts.append(len(frames))
            frames += list(look.picture[1])
            colors.append(look.data.modulate)
            textures.append(look.picture[0])
        shown, self.expires = np.array(firsts)[self._which], math.inf
        for look, index in self._looks.items():
            if len(ends := look.frame_ends) > 1:
                chosen = self._which == index
                head_start = _scatter(self._centers[chosen]) * ends[-1] if look.staggered else np.zeros(1)
                played = (time + 1e-9 + head_start) % ends[-1]
                frame = np.searchsorted(ends, played, side="right")
                shown[chosen] += frame
                self.expires = min(self.expires, time + float((ends[frame] - played).min()))
        vertices = np.array(frames)[shown]
        vertices[..., :2] += (self._centers - (0, self.y))[:, None]
        tints = np.repeat(np.array(colors, np.float32)[self._which, None], 4, axis=1)
        self._fl_mesh = Mesh(vertices, tints, [textures[index] for index in self._which], np.ones(len(shown), np.bool_))

    def _fl_repaint(self) -> Mesh | None:
        return self._fl_mesh


def _scatter(points: np.ndarray) -> np.ndarray:
    """For each point a number from 0 to 1, which looks random and is the same on every machine."""
    mixed = (points * 4).astype(np.int64) @ np.array([73856093, 19349663]) % 65521
    return np.asarray(mixed * mixed % 65521 * 40503 % 65536 / 65536)


class Picture:
    """What one layer shows while it is in a tree. The patches hang under one slot, which is before any child node."""

    material = None
    _fl_mesh = None

    def __init__(self, layer: "TileMapLayer") -> None:
        self._layer, self._store = layer, layer._fl_store
        self._slot = self._store.claim(self, layer._fl_slot, 0, Flag.ITEM)
        self._patches: dict[Place, list[Patch]] = {}  # made when first in view
        self._shown: dict[Place, list[Patch]] = {}
        self._bounds: tuple[list[Place], np.ndarray] | None = None
        self._tiles_measured = 0
        self._expires = -math.inf
        self._style: object = None
        TilePainter.of(layer.tree).pictures[self] = None

    def outdate(self, chunk: Place | None = None) -> None:
        """Has one chunk, or all, painted again."""
        if chunk is None:
            self._patches.clear()
        known = chunk is not None and self._patches.pop(chunk, None) is not None
        if not known or self._tiles_measured != len(self._layer._fl_cells.tiles):
            self._bounds = None

    def remove(self) -> None:
        """Gives back every slot."""
        self._show({})
        self._store.release(self._slot)
        del TilePainter.of(self._layer.tree).pictures[self]

    def prepare(self, time: float) -> None:
        """Shows the chunks in view, as they look at this time."""
        layer, store = self._layer, self._store
        if not layer.is_visible_in_tree():
            return
        style = layer.y_sort_enabled, layer.self_modulate, layer.light_mask, layer.visibility_layer
        if style != self._style:
            self._style = style
            self.outdate()
            store.set_flags(self._slot, Flag.ITEM | Flag.PARENT_MATERIAL | Flag.Y_SORT * layer.y_sort_enabled)
            store.set_colors(self._slot, layer.self_modulate, Color.WHITE)
            self._mask(store, self._slot)
        wanted = {chunk: self._patches_of(chunk) for chunk in (self._in_view() if layer.enabled else ())}
        if wanted != self._shown:
            self._show(wanted)
        if time >= self._expires:
            patches = [patch for each in wanted.values() for patch in each]
            for patch in patches:
                if time >= patch.expires:
                    patch.paint(time)
                    store.unpainted[patch.slot] = None
            self._expires = min((patch.expires for patch in patches), default=math.inf)

    def _mask(self, store: Store, slot: int) -> None:
        store.set_masks(slot, self._layer.light_mask, self._layer.visibility_layer)
        store.order_version += 1

    def _show(self, wanted: dict[Place, list[Patch]]) -> None:
        store = self._store
        for chunk, patches in self._shown.items():
            for patch in patches if wanted.get(chunk) is not patches else ():
                store.release(patch.slot)
                patch.slot = 0
        self._shown, self._expires = wanted, -math.inf
        ordered = sorted((patch for patches in wanted.values() for patch in patches), key=lambda patch: patch.rank)
        for index, patch in enumerate(ordered):
            if not patch.slot:
                flags = Flag.ITEM | Flag.PARENT_MATERIAL * (patch.material is None)
                slot = patch.slot = store.claim(patch, self._slot, index, flags)
                store.z[slot], store.material[slot] = patch.z_index, id(patch.material) if patch.material else 0
                store.set_transform(slot, Transform2D(0.0, (0.0, patch.y)))
                store.unpainted[slot] = None
                store.jump(slot)
                self._mask(store, slot)
            store.sibling[patch.slot] = index
        store.restructured()

    def _patches_of(self, chunk: Place) -> list[Patch]:
        if chunk not in self._patches:
            layer, looks = self._layer, self._layer._fl_looks()
            sorts, backward = layer.y_sort_enabled, layer.y_sort_enabled and layer.x_draw_order_reversed
            groups: dict[tuple[Any, ...], list[tuple[Look, float, float]]] = {}
            for place, tile in sorted(layer._fl_cells.chunks.get(chunk, {}).items(), reverse=backward):
                if (look := looks[tile]) and look.picture:
                    (x, y), data = looks.grid.center(*place), look.data
                    sort_y = y + data.y_sort_origin + layer.y_sort_origin if sorts else 0.0
                    groups.setdefault((sort_y, data.z_index, data.material), []).append((look, x, y))
            left, top = looks.grid.center(chunk[0] * CHUNK, chunk[1] * CHUNK)
            rank = ((-chunk[0], -chunk[1]) if backward else chunk) if sorts else (top, -left)
            self._patches[chunk] = [Patch(cells, key[0], rank) for key, cells in groups.items()]
        return self._patches[chunk]

    def _in_view(self) -> list[Place]:
        layer = self._layer
        chunks = layer._fl_cells.chunks
        elsewhere = Flag.PLANE | Flag.REPEATS  # these draw what is below them away from its own place
        if len(chunks) <= _ALWAYS_DRAWN_CHUNKS or any(node._fl_flags() & elsewhere for node in lineage(layer)):
            return list(chunks)
        if self._bounds is None:
            self._bounds = list(chunks), self._measure()
        places, (left, top, right, bottom) = self._bounds
        seen = np.zeros(len(places), np.bool_)
        for view in self._views():
            seen |= (left < view.end.x) & (right > view.position.x) & (top < view.end.y) & (bottom > view.position.y)
        return [places[index] for index in np.flatnonzero(seen).tolist()]

    def _views(self) -> list[Rect2]:
        """What each viewport that shows the layer sees, in the layer's space."""
        layer, views = self._layer, []
        own, canvas = layer.get_viewport(), layer.get_canvas_layer_node()
        for viewport in [own] if canvas else own._fl_sharers():
            to_view = canvas.get_final_transform() if canvas else viewport.canvas_transform
            to_view, area = to_view * layer._fl_drawn_transform(), viewport.get_visible_rect()
            if to_view.determinant():
                views.append(to_view.affine_inverse() * area.grow(max(area.size) * _VIEW_SLACK))
        return views

    def _measure(self) -> np.ndarray:
        """The left, top, right and bottom of all that each chunk may draw."""
        cells, looks = self._layer._fl_cells, self._layer._fl_looks()
        self._tiles_measured = len(cells.tiles)
        pictures = [look.picture[1] for tile in cells.tiles if (look := looks[tile]) and look.picture]
        reach = max([float(abs(frames[..., :2]).max()) for frames in pictures], default=0.0) + max(looks.grid.size)
        corners = np.array(list(cells.chunks))[:, None] * CHUNK + np.array([(0, 0), (1, 0), (0, 1), (1, 1)]) * (
            CHUNK - 1
        )
        xs, ys = looks.grid.center(corners[..., 0], corners[..., 1])
        return np.array([xs.min(1) - reach, ys.min(1) - reach, xs.max(1) + reach, ys.max(1) + reach])
