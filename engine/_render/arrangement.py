"""What each item inherits, and the order that items are drawn in. Needs no GL."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import forest
from .forest import Indices, Levels, Mask
from .store import Flag, Store

Z_LIMIT = 4096


@dataclass
class _Sorting:
    """All the y-sorts that lie inside the same number of other y-sorts."""

    places: Indices | slice  # the places in the draw order that they cover
    ranks: Indices  # counts those places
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

        self.nobody = nobody = np.zeros(count, np.intp)  # stands for each column that is all zero

        def nearest(flag: int) -> Indices:
            return forest.nearest(up, store.has(flag)) if store.uses(flag) else nobody

        def inherited(column: NDArray[Any]) -> NDArray[Any]:
            return column.take(forest.nearest(up, column != 0)) if np.count_nonzero(column) else nobody

        self.canvas = self.surface = store.canvases()  # the surface is the canvas or group that an item is drawn on
        if store.uses(Flag.GROUP):
            group = nearest(Flag.GROUP).take(up)
            self.surface = np.where(group, group, self.canvas)
        self.clip, self.repeater = nearest(Flag.CLIP), nearest(Flag.REPEATS)
        self.plane = nearest(Flag.PLANE).take(up) if store.uses(Flag.PLANE) else nobody
        self.filter, self.repeat = inherited(store.filter[:count]), inherited(store.repeat[:count])
        self._material_owners: Indices | None = None
        self.material = store.material[:count].copy() if np.count_nonzero(store.material[:count]) else nobody
        if store.uses(Flag.PARENT_MATERIAL):
            self._material_owners = forest.nearest(up, ~store.has(Flag.PARENT_MATERIAL))
            self.material = store.material.take(self._material_owners)

        self.z, layering = nobody, self.surface
        if np.count_nonzero(z := store.z[:count]):
            self.z = forest.accumulate(np.where(store.has(Flag.Z_ABSOLUTE), 0, up), z).clip(-Z_LIMIT, Z_LIMIT)
            layering = self.surface * (2 * Z_LIMIT + 1) + self.z
        self._order = self._tree_order()
        layers = layering.take(self._order)
        self._layering = layering if np.count_nonzero(layers[1:] != layers[:-1]) else None
        self._sortings: list[_Sorting] = []
        self._nested: Levels = []
        self.foot = nobody  # on a plane, the item that this one stands with; 0 if it lies flat
        if store.uses(Flag.Y_SORT | Flag.PLANE):
            self._plan_sorting(store.has(Flag.Y_SORT | Flag.PLANE))

    def material_owner(self, slot: int) -> int:
        """The item whose material an item is drawn with."""
        return slot if self._material_owners is None else int(self._material_owners[slot])

    @property
    def depends_on_positions(self) -> bool:
        """Whether moving a node can change the order."""
        return bool(self._sortings)

    def order(self, local: NDArray[np.complex64]) -> Indices:
        """Every item, by surface and then from back to front."""
        order = self._order
        if self._sortings:
            order = order.copy()
            heights = (forest.compose(local, self._nested) if self._nested else local)[2].imag + np.float32(0)
            for sorting in self._sortings:
                signed = heights.take(sorting.leaders).view(np.int32)
                signed ^= signed >> 31 & 0x7FFFFFFF  # sorts as the floats do
                keys = signed.astype(np.int64)
                keys <<= 32
                keys |= sorting.ranks
                keys.sort()
                keys &= 0xFFFFFFFF
                if sorting.roots is not None:
                    keys = keys.take(sorting.roots.take(keys).argsort(kind="stable"))
                order[sorting.places] = order[sorting.places].take(keys)
        if self._layering is not None:
            order = order.take(self._layering.take(order).argsort(kind="stable"))
        return order

    def _tree_order(self) -> Indices:
        store, up = self._store, self.up
        places = store.ranks()
        cut_off = self._items & (up == 0) & (self._parents != self.canvas)
        if store.uses(Flag.BEHIND_PARENT) or np.count_nonzero(cut_off):
            places = forest.preorder(up, places, store.has(Flag.BEHIND_PARENT) & (up != 0))
        by_place: Indices = np.zeros(len(up) + 1, np.intp)
        items = self._items.nonzero()[0]
        by_place[places.take(items)] = items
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
            span = slice(places[0], places[-1] + 1) if places[-1] - places[0] < len(places) else places
            self._sortings.append(_Sorting(span, np.arange(len(places)), leaders[span], which if which[-1] else None))
        if self.plane is not self.nobody:
            self.foot = np.where(forest.nearest(up, store.has(Flag.FLAT)), 0, forest.nearest(up, is_member))
