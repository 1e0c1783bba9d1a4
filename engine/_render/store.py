"""The numpy columns that a tree's nodes write their values through to. Needs no GL."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._core.transform import Transform2D
from . import forest
from .forest import Indices, Levels, Mask
from .instances import InstanceValues
from .occluders import Occluders


class Flag:
    """The bits of the `flags` column."""

    ITEM = 1 << 0
    LAYER = 1 << 1
    VIEWPORT = 1 << 2
    HIDDEN = 1 << 3
    TOP_LEVEL = 1 << 4
    BEHIND_PARENT = 1 << 5
    Y_SORT = 1 << 6
    Z_ABSOLUTE = 1 << 7
    PARENT_MATERIAL = 1 << 8
    GROUP = 1 << 9
    CLIP = 1 << 10
    PLANE = 1 << 11
    FLAT = 1 << 12
    COPIES = 1 << 13  # the node's one quad is drawn once for each row of its `_fl_copies()`
    STEADY = 1 << 14  # never interpolated
    REPEATS = 1 << 15  # it and all below are drawn once for each of its `_fl_repeat_shifts(transform)`
    STENCIL = 1 << 16  # a group that shows only where its own quads are


# name: (type, shape of one node's value, default)
_COLUMNS: dict[str, tuple[type, tuple[int, ...], float]] = {
    "parent": (np.intp, (), 0),
    "sibling": (np.int64, (), 0),  # rises with the index among siblings
    "flags": (np.int32, (), 0),
    "z": (np.int32, (), 0),
    "modulate": (np.float32, (4,), 1),
    "self_modulate": (np.float32, (4,), 1),
    "material": (np.int64, (), 0),  # id() of the material
    "filter": (np.int8, (), 0),
    "repeat": (np.int8, (), 0),
    "light_mask": (np.uint32, (), 1),
    "visibility_layer": (np.uint32, (), 1),
    "elevation": (np.float32, (), 0),
    "tilt": (np.float32, (), 0),
    "first_quad": (np.int32, (), 0),
    "quad_count": (np.int32, (), 0),
}
_IDENTITY = np.array([[1], [1j], [0]], np.complex64)


class Store:
    """One slot for each node in a tree. Slot 0 is nobody's, and keeps neutral values.

    A writer sets `moved`, or raises the counter that covers its column, and readers cache by those counters.
    """

    parent: Indices
    sibling: NDArray[np.int64]
    flags: NDArray[np.int32]
    z: NDArray[np.int32]
    modulate: NDArray[np.float32]
    self_modulate: NDArray[np.float32]
    material: NDArray[np.int64]
    filter: NDArray[np.int8]
    repeat: NDArray[np.int8]
    light_mask: NDArray[np.uint32]
    visibility_layer: NDArray[np.uint32]
    elevation: NDArray[np.float32]
    tilt: NDArray[np.float32]
    first_quad: NDArray[np.int32]
    quad_count: NDArray[np.int32]

    def __init__(self) -> None:
        self.nodes: list[Any] = [None]
        self.unpainted: dict[int, None] = {}  # the slots whose meshes are out of date
        self.lights: dict[int, None] = {}  # the slots of the Light2Ds
        self.ambients: dict[int, None] = {}  # and of the CanvasModulates
        self.occluders = Occluders()
        self.has_layers = False  # whether any `visibility_layer` has been changed
        self.instances = InstanceValues()
        self.moved = False
        self.structure_version = 0  # parent, sibling
        self.order_version = 0  # those, and flags, z, material, filter, repeat, light_mask, visibility_layer
        self.visibility_version = 0
        self.color_version = 0
        self.height_version = 0  # elevation, tilt
        self._transform_version = 0
        self._free: list[int] = []
        self._released: list[int] = []
        self._cache: dict[str, object] = {}  # the version that each derived array was made from
        self._capacity = 0
        self.local = np.zeros((3, 0), np.complex64)  # x axis, y axis, origin
        self._grow(64)

    def claim(self, node: object, parent: int, sibling: int, flags: int) -> int:
        """A slot, with default values, for a node that enters the tree."""
        if not self._free and len(self._released) >= 64:  # Wiping one slot costs as much as wiping many.
            self.settle()
        if self._free:
            slot = self._free.pop()
            self.nodes[slot] = node
        else:
            slot = len(self.nodes)
            self.nodes.append(node)
            if slot == self._capacity:
                self._grow(slot + slot // 2)
        self._parents[slot], self._siblings[slot], self._flags[slot] = parent, sibling, flags
        self.restructured()
        return slot

    def release(self, slot: int) -> None:
        """Takes back the slot of a node that leaves."""
        self.nodes[slot] = None
        self.unpainted.pop(slot, None)
        self._released.append(slot)
        self.restructured()

    def settle(self) -> None:
        """Wipes the released slots, all at once."""
        if self._released:
            slots = np.array(self._released)
            for name, (_, _, default) in _COLUMNS.items():
                getattr(self, name)[slots] = default
            self.local[:, slots] = _IDENTITY
            self._free += self._released
            self._released.clear()

    def restructured(self) -> None:
        """Notes that nodes came, went or changed places."""
        self.structure_version += 1
        self.order_version += 1

    def set_flags(self, slot: int, flags: int) -> None:
        """Writes a node's flags."""
        changed = self._flags[slot] ^ flags
        self._flags[slot] = flags
        self.visibility_version += bool(changed & Flag.HIDDEN)
        self.order_version += bool(changed & ~Flag.HIDDEN)

    def set_transform(self, slot: int, transform: Transform2D) -> None:
        """Writes a node's local transform."""
        x, y = slot * 2, slot * 2 + 1
        (self.x_axes[x], self.x_axes[y]), (self.y_axes[x], self.y_axes[y]), (self.origins[x], self.origins[y]) = (
            transform
        )
        self.moved = True

    def transform_version(self) -> tuple[int, int]:
        """Differs from the last answer if any global transform may have changed."""
        self._transform_version += self.moved
        self.moved = False
        return self._transform_version, self.order_version

    def has(self, flags: int) -> Mask:
        """Which slots have any of these flags."""
        self.settle()
        return np.asarray(self.flags[: len(self.nodes)] & flags != 0)

    def ranks(self) -> Indices:
        """Each slot's place in tree order."""
        if self._outdated("ranks", self.structure_version):
            count = len(self.nodes)
            self._ranks = forest.preorder(self.parent[:count], self.sibling[:count])
        return self._ranks

    def item_parents(self) -> Indices:
        """The slot that each item inherits its transform and colour from, or 0."""
        if self._outdated("item_parents", self.order_version):
            parent, item = self.parent[: len(self.nodes)], self.has(Flag.ITEM)
            self._item_parents = np.where(item & item[parent] & ~self.has(Flag.TOP_LEVEL), parent, 0)
        return self._item_parents

    def canvases(self) -> Indices:
        """The slot of the layer or viewport that each node is in."""
        if self._outdated("canvases", self.structure_version):
            self._canvases = forest.nearest(self.parent[: len(self.nodes)], self.has(Flag.LAYER | Flag.VIEWPORT))
        return self._canvases

    def visible(self) -> Mask:
        """Which slots are items that neither they nor any item above them hide."""
        if self._outdated("visible", (self.order_version, self.visibility_version)):
            self._visible = self.shown_despite(self.has(Flag.HIDDEN))
        return self._visible

    def shown_despite(self, hidden: Mask) -> Mask:
        """Which slots are items that are neither marked nor below a marked item."""
        items, parents = self.has(Flag.ITEM), self.parent[: len(self.nodes)]
        if not hidden.any():
            return items
        return np.asarray(items & (forest.nearest(np.where(items[parents], parents, 0), hidden) == 0))

    def item_levels(self) -> Levels:
        """The items that inherit, by depth."""
        if self._outdated("item_levels", self.order_version):
            self._item_levels = forest.levels(self.item_parents())
        return self._item_levels

    def global_transforms(self) -> NDArray[np.complex64]:
        """The rows of `local`, in each item's canvas."""
        if self._outdated("global_transforms", self.transform_version()):
            self._global = forest.compose(self.local[:, : len(self.nodes)], self.item_levels())
        return self._global

    def _outdated(self, name: str, version: Any) -> bool:
        if self._cache.get(name) == version:
            return False
        self._cache[name] = version
        self.settle()
        return True

    def _grow(self, capacity: int) -> None:
        old, self._capacity = self._capacity, capacity
        for name, (kind, shape, default) in _COLUMNS.items():
            column: NDArray[Any] = np.full((capacity, *shape), default, kind)
            if old:
                column[:old] = getattr(self, name)
            setattr(self, name, column)
        self.local = np.concatenate([self.local, np.repeat(_IDENTITY, capacity - old, axis=1)], axis=1)
        # A memoryview takes one number several times faster than an array does.
        rows: list[Any] = [row.view(np.float32).data for row in self.local]
        self.x_axes, self.y_axes, self.origins = rows
        self._parents, self._siblings, self._flags = self.parent.data, self.sibling.data, self.flags.data


DETACHED = Store()
"""Takes the writes of nodes outside any tree, so that setters need no branch. Nothing reads it."""
