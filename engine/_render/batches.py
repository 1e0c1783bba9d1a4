"""Cutting the draw order into runs that each take one draw call."""

import itertools
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .arrangement import Arrangement
from .forest import Indices, Mask
from .quads import QuadPool, expand
from .store import Flag, Store


@dataclass(slots=True)
class Run:
    """Consecutive quads that are drawn in the same way."""

    slot: int  # the first item, which speaks for all
    first: int
    count: int
    texture_key: int  # of a page or of a texture, in the atlas


class Batches:
    """The quads of a frame in order, and their runs by the surface that they are drawn on."""

    def __init__(
        self,
        store: Store,
        pool: QuadPool,
        arranged: Arrangement,
        order: Indices,
        shown: Mask,
        own_texture: Mask,
        dividers: list[NDArray[Any]],
    ) -> None:
        """`order` holds every item, of which `shown` marks the visible ones.

        `own_texture` marks those that cannot use an atlas page. Items that differ in any of the `dividers` go into
        different runs.
        """
        self._store, self._count = store, len(store.nodes)
        self._quad_counts = store.quad_count[: self._count]
        if store.uses(Flag.GROUP):
            is_group = store.flags[: self._count] & (Flag.GROUP | Flag.STENCIL) == Flag.GROUP
            self._quad_counts = np.where(is_group, 1, self._quad_counts)
        self._drawn = shown & (self._quad_counts != 0)
        self._items = items = order.compress(self._drawn.take(order))
        self._signatures: NDArray[np.int32] | None = None
        counts, quads = self._quad_counts.take(items), store.first_quad.take(items)
        if np.count_nonzero(counts != 1):
            quads, items = expand(quads, counts), np.repeat(items, counts)
        self.entries = np.empty((len(items), 2), np.int32)
        self.entries[:, 0], self.entries[:, 1] = items, quads
        self.runs: dict[int, list[Run]] = {}
        self._starts = [0]
        if not len(items):
            return

        textures = pool.batch_keys.take(quads) if len(pool.batch_keys) else np.zeros(len(quads), np.int64)
        if np.count_nonzero(own_texture) and len(pool.texture_keys):
            textures = np.where(own_texture.take(items), pool.texture_keys.take(quads), textures)
        differs = textures[1:] != textures[:-1]
        columns: list[NDArray[Any]] = [arranged.surface, arranged.material, arranged.filter, arranged.repeat]
        columns += [arranged.clip, arranged.plane, arranged.repeater, *dividers]
        if store.uses(Flag.GROUP | Flag.COPIES):
            columns.append(store.has(Flag.GROUP | Flag.COPIES) * np.arange(self._count))  # Each is drawn alone.
        for column in columns:
            if column is not arranged.nobody:
                values = column.take(items)
                differs |= values[1:] != values[:-1]
        self._starts += (differs.nonzero()[0] + 1).tolist()
        for start, end in itertools.pairwise([*self._starts, len(items)]):
            run = Run(items.item(start), start, end - start, textures.item(start))
            self.runs.setdefault(arranged.surface.item(run.slot), []).append(run)

    def reorder(self, order: Indices) -> bool:
        """Follows a new order of the same items, if only single quads have changed places, each within its run."""
        if self._signatures is None:
            counts = self._quad_counts.take(self._items)
            firsts, singles = counts.cumsum() - counts, counts == 1
            self._expected = np.where(singles, np.searchsorted(self._starts, firsts, "right"), -self._items)
            self._signatures = np.zeros(self._count, np.int32)
            self._signatures[self._items] = self._expected
            self._singles = None if singles.all() else (singles.nonzero()[0], firsts[singles])
            pairs = np.stack([np.arange(self._count), self._store.first_quad[: self._count]], 1).astype(np.int32)
            self._pairs = pairs.view(np.int64).ravel()
        items = order.compress(self._drawn.take(order))
        if np.count_nonzero(self._signatures.take(items) != self._expected):
            return False
        entries = self.entries.view(np.int64).ravel()
        if self._singles is None:
            entries[:] = self._pairs.take(items)
        else:
            entries[self._singles[1]] = self._pairs.take(items.take(self._singles[0]))
        return True
