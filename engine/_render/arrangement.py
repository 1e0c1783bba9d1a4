"""What each item inherits, and the order that items are drawn in. Needs no GL."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import forest
from .forest import Indices, Levels, Mask
from .store import Flag, Store

Z_LIMIT = 4096


@dataclass
class _Sorting:
    """All the y-sorts that lie inside the same number of other y-sorts."""

    places: Indices  # the places in the draw order that they cover
    leaders: Indices  # for each place, the item whose y decides it
    roots: Indices | None  # for each place, which of the y-sorts it is in; None if there is only one


class Arrangement:
    """Holds until the store's `order_version` changes. Each array has a value for every slot."""

    def __init__(self, store: Store) -> None:
        count = len(store.nodes)
        self.version = store.order_version
        self.up = up = store.item_parents()
        self._store = store
        self._items = store.has(Flag.ITEM)
        self._parents = store.parent[:count]

        self.canvas = store.canvases()
        group = forest.nearest(up, store.has(Flag.GROUP))[up]
        self.surface = np.where(group, group, self.canvas)  # the canvas or group that an item is drawn on
        self.clip = forest.nearest(up, store.has(Flag.CLIP))
        self.repeater = forest.nearest(up, store.has(Flag.REPEATS))
        self.plane = forest.nearest(up, store.has(Flag.PLANE))[up]
        self.filter = store.filter[forest.nearest(up, store.filter[:count] != 0)]
        self.repeat = store.repeat[forest.nearest(up, store.repeat[:count] != 0)]
        self.material_owner = np.arange(count)
        if (borrows := store.has(Flag.PARENT_MATERIAL)).any():
            self.material_owner = forest.nearest(up, ~borrows)
        self.material = store.material[self.material_owner]

        z = store.z[:count]
        if z.any():
            z = forest.accumulate(np.where(store.has(Flag.Z_ABSOLUTE), 0, up), z).clip(-Z_LIMIT, Z_LIMIT)
        self.z = z
        layering = self.surface * (2 * Z_LIMIT + 1) + z
        self._order = self._tree_order()
        self._layering = None if np.ptp(layering[self._order] if len(self._order) else 0) == 0 else layering
        self._sortings: list[_Sorting] = []
        self._nested: Levels = []
        self.foot = np.zeros(count, np.intp)  # on a plane, the item that this one stands with; 0 if it lies flat
        if (sorts := store.has(Flag.Y_SORT | Flag.PLANE)).any():
            self._plan_sorting(sorts)

    @property
    def depends_on_positions(self) -> bool:
        """Whether moving a node can change the order."""
        return bool(self._sortings)

    def order(self, local: NDArray[np.complex64]) -> Indices:
        """Every item, by surface and then from back to front."""
        order = self._order
        if self._sortings:
            order = order.copy()
            bits = (forest.compose(local, self._nested) if self._nested else local)[2].imag + np.float32(0)
            signed = bits.view(np.int32)
            y = (signed ^ (signed >> 31 & 0x7FFFFFFF)).astype(np.int64) << 32  # sorts as the floats do
            for sorting in self._sortings:
                keys = y[sorting.leaders] | np.arange(len(sorting.places))
                keys.sort()
                keys &= 0xFFFFFFFF
                if sorting.roots is not None:
                    keys = keys[np.argsort(sorting.roots[keys], kind="stable")]
                order[sorting.places] = order[sorting.places[keys]]
        if self._layering is not None:
            order = order[np.argsort(self._layering[order], kind="stable")]
        return order

    def _tree_order(self) -> Indices:
        store, up = self._store, self.up
        places = store.ranks()
        behind = store.has(Flag.BEHIND_PARENT) & (up != 0)
        cut_off = self._items & (up == 0) & (self._parents != self.canvas)
        if behind.any() or cut_off.any():
            places = forest.preorder(up, places, behind)
        by_place: Indices = np.zeros(len(up) + 1, np.intp)
        items = np.flatnonzero(self._items)
        by_place[places[items]] = items
        return by_place.compress(by_place != 0)

    def _plan_sorting(self, sorts: Mask) -> None:
        store, up = self._store, self.up
        is_member = sorts[up]
        merges = sorts & is_member & ~store.has(Flag.PLANE | Flag.GROUP)  # its children join its parent's sort
        is_root = sorts & ~merges
        self._nested = forest.levels(np.where(merges[up], up, 0)) if merges.any() else []
        depth = forest.accumulate(up, is_root.astype(np.intp))  # how many sorts an item is in, its own included
        for level in range(depth.max(), 0, -1):
            roots = forest.nearest(up, is_root & (depth == level))[self._order]
            leaders = forest.nearest(up, is_member & (depth[up] == level))[self._order]
            places = np.flatnonzero(roots)
            which = np.cumsum(np.diff(roots[places], prepend=roots[places[0]]) != 0)
            self._sortings.append(_Sorting(places, leaders[places], which if which[-1] else None))
        if self.plane.any():
            self.foot = np.where(forest.nearest(up, store.has(Flag.FLAT)), 0, forest.nearest(up, is_member))
