"""The numpy columns that a tree's nodes write their values through to. Needs no GL."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._core.color import Color
from .._core.transform import Transform2D
from . import forest
from .forest import Indices, Levels, Mask
from .instances import InstanceValues
from .occluders import Occluders
from .slots import Slots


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
    "texture": (np.int64, (), 0),  # id() of the texture of an item that shares its look
    "stale": (np.uint8, (), 0),  # waits to be painted
    "jumped": (np.uint8, (), 0),  # is not to be interpolated
}


class Store(Slots):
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
    texture: NDArray[np.int64]
    stale: NDArray[np.uint8]
    jumped: NDArray[np.uint8]

    def __init__(self) -> None:
        super().__init__()
        self.lights: dict[int, None] = {}  # the slots of the Light2Ds
        self.ambients: dict[int, None] = {}  # and of the CanvasModulates
        self.occluders = Occluders()
        self.has_layers = False  # whether any `visibility_layer` has been changed
        self.snaps = False  # whether any viewport has been told to snap transforms to pixels
        self.instances = InstanceValues()
        self.color_version = 0
        self.height_version = 0  # elevation, tilt
        self._transform_version = 0
        self._cache: dict[str, object] = {}  # the version that each derived array was made from
        self.local = np.zeros((3, 0), np.complex64)  # x axis, y axis, origin
        self._grow(64)

    def settle(self) -> None:
        """Wipes the released slots, all at once."""
        if self._released:
            slots = np.array(self._released)
            for name, (_, _, default) in _COLUMNS.items():
                if (column := getattr(self, name)).flags.writeable:
                    column[slots] = default
            self.local[:, slots] = forest.IDENTITY
            self._free += self._released
            self._released.clear()

    def stale_slots(self) -> Indices:
        """The slots that `outdate` has marked, for the caller to take each mark."""
        self.has_stale = False
        return self.stale[: len(self.nodes)].view(np.bool_).nonzero()[0]

    def outdate_texture(self, key: int) -> None:
        """Marks the items that share a look of the texture with this id."""
        self.stale[self.texture == key], self.has_stale = 1, True

    def forget_jumps(self) -> None:
        """Lets every node be interpolated again."""
        if self.jumps:
            self.jumped[:] = self.jumps = 0

    def set_flags(self, slot: int, flags: int) -> None:
        """Writes a node's flags."""
        changed = self.flags.item(slot) ^ flags
        self.flags[slot] = flags
        self.visibility_version += bool(changed & Flag.HIDDEN)
        self.order_version += bool(changed & ~Flag.HIDDEN)

    def set_colors(self, slot: int, modulate: Color, self_modulate: Color) -> None:
        """Writes an item's colours."""
        if not self.modulate.flags.writeable:
            for name in ("modulate", "self_modulate"):
                self._make_column(name, 0, in_use=True)
        self.modulate[slot], self.self_modulate[slot] = modulate, self_modulate
        self.color_version += 1

    def set_masks(self, slot: int, light_mask: int, visibility_layer: int) -> None:
        """Writes which lights reach an item, and which viewports show it."""
        if not self.light_mask.flags.writeable:
            if light_mask == visibility_layer == 1:
                return
            for name in ("light_mask", "visibility_layer"):
                self._make_column(name, 0, in_use=True)
        self.light_mask[slot], self.visibility_layer[slot] = light_mask, visibility_layer
        self.has_layers |= visibility_layer != 1

    def set_transform(self, slot: int, transform: Transform2D) -> None:
        """Writes a node's local transform."""
        (ax, ay), (bx, by), (x, y) = transform
        self.place(slot, ax, ay, bx, by, x, y)

    def transform_version(self) -> tuple[int, int]:
        """Differs from the last answer if any global transform may have changed."""
        self._transform_version += self.moved
        self.moved = False
        return self._transform_version, self.order_version

    def has(self, flags: int) -> Mask:
        """Which slots have any of these flags."""
        if not self.uses(flags):
            return np.zeros(len(self.nodes), np.bool_)
        return (self.flags[: len(self.nodes)] & flags).astype(np.bool_)

    def uses(self, flags: int) -> bool:
        """Whether any slot has any of these flags."""
        if self._outdated("used", (self.order_version, self.visibility_version)):
            self._used = int(np.bitwise_or.reduce(self.flags[: len(self.nodes)]))
        return bool(self._used & flags)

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
            inherits = item & item.take(parent)
            self._item_parents = parent * (
                inherits & ~self.has(Flag.TOP_LEVEL) if self.uses(Flag.TOP_LEVEL) else inherits
            )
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
        if not np.count_nonzero(hidden):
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

    def _make_column(self, name: str, kept: int, *, in_use: bool) -> None:
        """A column takes no memory until it is written: zeros by the system's doing, and ones as a single number."""
        kind, shape, default = _COLUMNS[name]
        shape = (self._capacity, *shape)
        column: NDArray[Any] = np.broadcast_to(kind(default), shape) if default else np.zeros(shape, kind)
        if in_use and default:
            column = column.copy()
        if in_use and (default or np.count_nonzero(getattr(self, name))):
            column[:kept] = getattr(self, name)[:kept]
        setattr(self, name, column)

    def _grow(self, capacity: int) -> None:
        old, self._capacity = self._capacity, capacity
        for name in _COLUMNS:
            self._make_column(name, old, in_use=bool(old) and getattr(self, name).flags.writeable)
        self.local = np.concatenate([self.local, np.repeat(forest.IDENTITY, capacity - old, axis=1)], axis=1)
        self._view(self)


DETACHED = Store()
"""Takes the writes of nodes outside any tree, so that setters need no branch. Nothing reads it."""
