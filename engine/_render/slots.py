"""Writing one node's numbers to the store's columns. Part of the accelerator."""

from typing import Any


class Slots:
    """The part of the store that runs for each node. A memoryview takes one number much faster than an array does."""

    def __init__(self) -> None:
        self.nodes: list[Any] = [None]
        self.unpainted: dict[int, None] = {}  # the slots whose meshes are out of date, in the order they asked
        self.moved = False
        self.structure_version = 0  # parent, sibling
        self.order_version = 0  # those, and flags, z, material, filter, repeat, light_mask, visibility_layer
        self.visibility_version = 0
        self.jumps = 0  # how often `jumped` has been written since it was cleared
        self.has_stale = False  # whether `stale` has
        self._free: list[int] = []
        self._released: list[int] = []
        self._capacity = 0

    def settle(self) -> None:
        """Wipes the released slots."""
        raise NotImplementedError

    def _grow(self, capacity: int) -> None:
        raise NotImplementedError

    def _view(self, store: Any) -> None:
        self._x_axes, self._y_axes, self._origins = [row.view("f4").data for row in store.local]
        self._parents, self._siblings, self._flags = store.parent.data, store.sibling.data, store.flags.data
        self._first_quads, self._quad_counts = store.first_quad.data, store.quad_count.data
        self._textures, self._jumped, self._stale = store.texture.data, store.jumped.data, store.stale.data

    def claim(self, node: object, parent: int, sibling: int, flags: int) -> int:
        """A slot, with default values, for a node that enters the tree."""
        if not self._free and len(self._released) >= max(64, self._capacity // 16):
            self.settle()  # Wiping one slot costs as much as wiping many.
        if self._free:
            slot = self._free.pop()
            self.nodes[slot] = node
        else:
            slot = len(self.nodes)
            self.nodes.append(node)
            if slot == self._capacity:
                self._grow(slot + slot // 4 + 64)
        self._parents[slot], self._siblings[slot], self._flags[slot] = parent, sibling, flags
        self.structure_version += 1
        self.order_version += 1
        return slot

    def release(self, slot: int, is_plain: bool = False) -> None:
        """Takes back the slot of a node that leaves. A plain one has written to no column but those known here."""
        self.nodes[slot] = None
        if self.unpainted:
            self.unpainted.pop(slot, None)
        self._stale[slot] = self._textures[slot] = 0
        if is_plain:
            self._parents[slot] = self._siblings[slot] = self._flags[slot] = self._quad_counts[slot] = 0
            self.place(slot, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
            self._free.append(slot)
        else:
            self._released.append(slot)
        self.structure_version += 1
        self.order_version += 1

    def restructured(self) -> None:
        """Notes that nodes have changed places."""
        self.structure_version += 1
        self.order_version += 1

    def move(self, slot: int, x: float, y: float) -> None:
        """Writes a node's position. For the accelerator's modules alone."""
        self._origins[slot * 2] = x
        self._origins[slot * 2 + 1] = y
        self.moved = True

    def place(self, slot: int, ax: float, ay: float, bx: float, by: float, x: float, y: float) -> None:
        """Writes a node's local transform: two axes and the origin."""
        first, second = slot * 2, slot * 2 + 1
        self._x_axes[first], self._x_axes[second] = ax, ay
        self._y_axes[first], self._y_axes[second] = bx, by
        self._origins[first], self._origins[second] = x, y
        self.moved = True

    def jump(self, slot: int) -> None:
        """Has a node drawn where it is, not on the way there, until the next tick."""
        self._jumped[slot] = 1
        self.jumps += 1

    def outdate(self, slot: int) -> None:
        """Has an item painted before the next frame, in no particular order."""
        self._stale[slot] = 1
        self.has_stale = True

    def take_mark(self, slot: int) -> bool:
        """Whether `outdate` has marked a slot. It is no longer marked afterwards."""
        marked, self._stale[slot] = self._stale[slot] != 0, 0
        return bool(marked)

    def show_as(self, slot: int, example: int) -> None:
        """Gives an item the quads of another."""
        self._first_quads[slot], self._quad_counts[slot] = self._first_quads[example], self._quad_counts[example]
        self._textures[slot] = self._textures[example]
