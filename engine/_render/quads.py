"""The meshes of one tree, gathered in one table."""

import weakref

import numpy as np

from .._resources.mesh import Mesh, MeshBuilder
from .._resources.texture import Texture2D
from .atlas import Atlas
from .looks import repaint
from .store import Store
from .tables import Table

TEXELS_PER_QUAD = 10
_REGION, _BOUNDS = 8, 9
_UNBOUNDED = np.array([-1e6, -1e6, 1e6, 1e6], np.float32)


class _Watcher:
    _fl_freed = False

    def __init__(self, store: Store, key: int) -> None:
        self._store, self._key = store, key

    def outdate(self) -> None:
        self._store.outdate_texture(self._key)


class QuadPool:
    """Holds each mesh once, however many nodes show it. Room is reclaimed when it runs out."""

    def __init__(self, store: Store, atlas: Atlas) -> None:
        self.table = Table(4)
        self.version = 0
        self.texture_keys = np.zeros(0, np.int64)  # for each quad
        self.batch_keys = self.texture_keys  # its page, or its texture if that is in none
        self._store, self._atlas, self._epoch = store, atlas, -1
        self._quads = np.zeros((0, TEXELS_PER_QUAD, 4), np.float32)
        self._starts: weakref.WeakKeyDictionary[Mesh, int] = weakref.WeakKeyDictionary()
        self._watchers: weakref.WeakKeyDictionary[Texture2D, _Watcher] = weakref.WeakKeyDictionary()
        self._end = self._uploaded = 0

    def refresh(self) -> None:
        """Repaints the nodes that asked for it, and uploads what is new."""
        store = self._store
        store.settle()
        if self._epoch != self._atlas.epoch:
            self._epoch = self._atlas.epoch
            self._starts.clear()
            shown = np.flatnonzero(store.quad_count).tolist()
            store.quad_count[:] = self._end = self._uploaded = 0
            for slot in shown:
                self.assign(slot, store.nodes[slot]._fl_mesh)
            self.version += 1
        if store.unpainted or store.has_stale:
            try:
                repaint(store, self)
            except BaseException:
                store.has_stale = True  # The rest are still to do.
                raise
        if self._uploaded < self._end:
            self.table.write(self._quads[: self._end], self._uploaded * TEXELS_PER_QUAD)
            self._uploaded = self._end

    def paint_example(self, slot: int) -> bool:
        """Paints an item, and says whether others may share the result. One watcher serves all of them."""
        node, builder = self._store.nodes[slot], MeshBuilder()
        node._fl_paint(builder)
        node._fl_mesh = builder.build()
        self.assign(slot, node._fl_mesh)
        self._store.texture[slot] = 0
        for texture in builder.watched:  # at most one
            if texture._fl_is_target:  # A viewport asks each of its users whether it is visible.
                texture._fl_watch(node.queue_redraw)
                return False
            self._store.texture[slot] = id(texture)
            if texture not in self._watchers:
                self._watchers[texture] = watcher = _Watcher(self._store, id(texture))
                texture._fl_watch(watcher.outdate)
        return True

    def assign(self, slot: int, mesh: Mesh | None) -> None:
        """Has a slot show a mesh."""
        start = 0
        if mesh is not None and (start := self._starts.get(mesh, -1)) < 0:
            start = self._starts[mesh] = self._add(mesh)
        self._store.first_quad[slot], self._store.quad_count[slot] = start, len(mesh.textures) if mesh else 0
        self.version += 1

    def _add(self, mesh: Mesh) -> int:
        count = len(mesh.textures)
        if self._end + count > len(self._quads):
            self._make_room(count)
        rows = slice(self._end, self._end + count)
        self._end += count
        distinct = {texture: index for index, texture in enumerate(dict.fromkeys(mesh.textures))}
        which = [distinct[texture] for texture in mesh.textures] if len(distinct) > 1 else [0]
        entries = [self._atlas.entry(texture) for texture in distinct]
        facts = np.array([(*each.region, *each.size, each.key, (each.page or each).key) for each in entries])[which]
        quads = self._quads[rows]
        quads[:, :4], quads[:, 4:8], quads[:, _REGION] = mesh.vertices, mesh.colors, facts[:, :4]
        self.texture_keys[rows], self.batch_keys[rows] = facts[:, 6], facts[:, 7]
        if not np.count_nonzero(mesh.clipped):
            quads[:, _BOUNDS] = _UNBOUNDED
            return self._end - count

        # Half a texel inside its own corners, filtering cannot reach a quad's neighbours in a sheet.
        low, high, inset = mesh.vertices[..., 2:].min(axis=1), mesh.vertices[..., 2:].max(axis=1), 0.5 / facts[:, 4:6]
        middle = (low + high) / 2
        bounds = np.concatenate([np.minimum(low + inset, middle), np.maximum(high - inset, middle)], axis=1)
        quads[:, _BOUNDS] = np.where(mesh.clipped[:, None], bounds, _UNBOUNDED)
        return self._end - count

    def _make_room(self, wanted: int) -> None:
        store = self._store
        shown = store.quad_count > 0
        starts, example, which = np.unique(store.first_quad[shown], return_index=True, return_inverse=True)
        counts = store.quad_count[shown][example]
        new_starts = np.cumsum(counts) - counts
        kept = expand(starts, counts)
        store.first_quad[shown] = new_starts[which]
        moved = dict(zip(starts.tolist(), new_starts.tolist(), strict=True))
        self._starts = weakref.WeakKeyDictionary({mesh: moved[at] for mesh, at in self._starts.items() if at in moved})
        self._end, self._uploaded = len(kept), 0
        spare = max(len(kept) + 2 * wanted, 2048)
        self._quads = np.concatenate([self._quads[kept], np.zeros((spare, TEXELS_PER_QUAD, 4), np.float32)])
        self.texture_keys = np.pad(self.texture_keys[kept], (0, spare))
        self.batch_keys = np.pad(self.batch_keys[kept], (0, spare))


def expand(starts: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The numbers of consecutive ranges, one range after another."""
    return np.asarray(np.repeat(starts - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum()))
