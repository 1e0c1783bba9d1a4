"""VisibleOnScreenNotifier2D and VisibleOnScreenEnabler2D."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._core.errors import log
from ..._core.object import is_instance_valid
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.signal import Signal, emit_if_used
from ..._core.transform import Transform2D
from ..._render import forest
from ..._render.store import Flag
from ..._tree.followers import Follower, Moment
from ..._tree.node import Node
from ..._tree.passes import in_tree_order
from ..._tree.tree import SceneTree
from ..canvas.layer import CanvasLayer
from ..canvas.node2d import Node2D

_ROW = np.dtype([("canvas", np.intp), ("middle", np.float32, 2), ("half", np.float32, 2), ("seen", np.bool_)])


class VisibleOnScreenNotifier2D(Node2D):
    """Tells when its `rect` comes into view or leaves it. It is checked at the end of each step, drawn or not."""

    screen_entered = Signal[()]()
    screen_exited = Signal[()]()

    rect = export(Rect2(-10, -10, 20, 20), changed="_fl_enlist")
    show_rect = export(True)  # only in Godot's editor

    _fl_on_screen = False

    def is_on_screen(self) -> bool:
        """Whether any of `rect` was in view, and this node visible, at the end of the last step."""
        return self._fl_on_screen

    def _fl_enlist(self) -> None:
        if self.is_inside_tree():
            canvas = self.get_canvas_layer_node() or self.get_viewport()
            row = canvas._fl_slot, self.rect.get_center(), self.rect.size / 2, self._fl_on_screen
            _Lookout.of(self.tree).write(self._fl_slot, row)

    def _fl_set_on_screen(self, seen: bool) -> None:
        self._fl_on_screen = seen
        emit_if_used(self, "screen_entered" if seen else "screen_exited")

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_enlist()

    def _fl_exit(self) -> None:
        super()._fl_exit()
        self._fl_on_screen = False
        _Lookout.of(self.tree).write(self._fl_slot, 0)


class VisibleOnScreenEnabler2D(VisibleOnScreenNotifier2D):
    """Lets a node, by default its parent, process only while `rect` is in view."""

    ENABLE_MODE_INHERIT, ENABLE_MODE_ALWAYS, ENABLE_MODE_WHEN_PAUSED = range(3)

    enable_mode = export(0, range=(0, 2), changed="_fl_apply")
    enable_node_path = export("..", convert=str, changed="_fl_find")

    _fl_target: Node | None = None

    def _fl_find(self) -> None:
        if self.is_inside_tree():
            self._fl_target = self.get_node_or_null(self.enable_node_path) if self.enable_node_path else None
            if self._fl_target is None and self.enable_node_path:
                log.warning('%r has no node at its enable_node_path "%s".', self, self.enable_node_path)
            self._fl_apply()

    def _fl_apply(self) -> None:
        if is_instance_valid(self._fl_target):
            modes = (Node.PROCESS_MODE_INHERIT, Node.PROCESS_MODE_ALWAYS, Node.PROCESS_MODE_WHEN_PAUSED)
            self._fl_target.process_mode = modes[self.enable_mode] if self._fl_on_screen else Node.PROCESS_MODE_DISABLED

    def _fl_set_on_screen(self, seen: bool) -> None:
        self._fl_on_screen = seen
        self._fl_apply()
        super()._fl_set_on_screen(seen)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_find()

    def _fl_exit(self) -> None:
        super()._fl_exit()
        self._fl_target = None


class _Lookout(Follower):
    """Checks all of a tree's notifiers at once. Python runs only for those that come or go."""

    order = 2

    def __init__(self, tree: SceneTree) -> None:
        super().__init__(tree)
        self._rows = np.zeros(0, _ROW)  # by slot; a canvas of 0 marks a slot that holds no notifier
        self._members: dict[int, NDArray[np.intp]] | None = None  # by canvas
        self._checked: object = None

    def write(self, slot: int, row: Any) -> None:
        if slot >= len(self._rows):
            self._rows = np.concatenate([self._rows, np.zeros(slot + 64, _ROW)])
        self._rows[slot] = row
        self._members = self._checked = None

    def follow(self, moment: Moment) -> None:
        if moment != "frame":
            return
        store, rows = self.tree._fl_store, self._rows
        if self._members is None:
            slots = np.flatnonzero(rows["canvas"])
            canvases = rows["canvas"][slots]
            self._members = {canvas: slots[canvases == canvas] for canvas in np.unique(canvases).tolist()}
        views = {canvas: _views_of(store.nodes[canvas]) for canvas in self._members}
        state = views, store.transform_version(), store.visibility_version
        if not views or state == self._checked:
            return
        self._checked = state
        seen = np.zeros(len(rows), np.bool_)
        for canvas, slots in self._members.items():
            for to_screen, screen in views[canvas]:
                seen[slots] |= self._overlap(slots, to_screen, screen)
        if (hidden := store.has(Flag.HIDDEN)).any():
            parents, slots = store.parent[: len(hidden)], np.flatnonzero(seen)
            seen[slots] = forest.nearest(np.where(store.has(Flag.ITEM)[parents], parents, 0), hidden)[slots] == 0
        changed = {store.nodes[slot]: slot for slot in np.flatnonzero(seen != rows["seen"]).tolist()}
        rows["seen"] = seen
        for node in in_tree_order(changed, store):
            slot = changed[node]
            if store.nodes[slot] is node and self._rows["seen"][slot] != node._fl_on_screen:
                node._fl_set_on_screen(bool(seen[slot]))

    def _overlap(self, slots: NDArray[np.intp], to_screen: Transform2D, screen: Rect2) -> NDArray[np.bool_]:
        """Whether the box around each rectangle, as it lies on the screen, touches the screen."""
        placed = self.tree._fl_store.global_transforms().take(slots, axis=1)
        across, down, origin = (complex(*column) for column in to_screen)
        x_axis, y_axis, middle = placed.real * across + placed.imag * down
        rows = self._rows.take(slots)
        middle += x_axis * rows["middle"][:, 0] + y_axis * rows["middle"][:, 1] + origin - complex(*screen.get_center())
        x_axis *= rows["half"][:, 0]
        y_axis *= rows["half"][:, 1]
        inside = abs(middle.real) - abs(x_axis.real) - abs(y_axis.real) <= screen.size.x / 2
        return np.asarray(inside & (abs(middle.imag) - abs(x_axis.imag) - abs(y_axis.imag) <= screen.size.y / 2))


def _views_of(canvas: Any) -> list[tuple[Transform2D, Rect2]]:
    """For each viewport that shows a canvas, the way there and its visible area."""
    if isinstance(canvas, CanvasLayer):
        return [(canvas.get_final_transform(), canvas._fl_shown_in().get_visible_rect())] if canvas.visible else []
    return [(viewport.canvas_transform, viewport.get_visible_rect()) for viewport in canvas._fl_sharers()]
