"""Telling collision objects about the mouse."""

from typing import TYPE_CHECKING, Any

from ..._core.signal import emit_if_used
from ..._core.vector import Vector2
from ..._input.events import InputEvent, InputEventMouse
from ..._physics.world import PhysicsWorld
from ..._tree.node import Node
from ..._tree.passes import in_tree_order
from ..._tree.viewport import Viewport
from ..canvas.layer import CanvasLayer
from ..canvas.plane import PerspectivePlane

if TYPE_CHECKING:
    from .object import CollisionObject2D

Shapes = dict["CollisionObject2D", list[int]]


class Picker:
    """Finds the pickable objects under the mouse, on whichever canvas or plane each lies."""

    def __init__(self, world: PhysicsWorld) -> None:
        self._world = world
        self._stages: dict[CollisionObject2D, Node] = {}
        self._counts: dict[Node, int] = {}
        self._mice: dict[Viewport, Vector2] = {}  # where the last event that reached the objects was
        self._hovered: Shapes = {}

    def add(self, node: "CollisionObject2D") -> None:
        """Makes an object pickable."""
        stage = node.get_parent()
        while not isinstance(stage, (PerspectivePlane, CanvasLayer, Viewport)):
            stage = stage.get_parent()
        self._stages[node] = stage
        self._counts[stage] = self._counts.get(stage, 0) + 1

    def remove(self, node: "CollisionObject2D") -> None:
        """Makes an object unpickable."""
        if (stage := self._stages.pop(node, None)) is not None:
            self._counts[stage] -= 1
            if not self._counts[stage]:
                del self._counts[stage]

    def offer(self, viewport: Viewport, event: InputEvent) -> None:
        """Hands a mouse event to the objects under it, from the top down, until it is handled."""
        if not isinstance(event, InputEventMouse) or not getattr(viewport, "physics_object_picking", True):
            return
        self._mice[viewport] = event.position
        self.hover()
        for node, shapes in self._under(viewport, event.position).items():
            for index in shapes:
                if node in self._stages and not viewport.is_input_handled():
                    node._fl_call(node._input_event, viewport, event, index)
                    if not node._fl_freed:
                        emit_if_used(node, "input_event", viewport, event, index)

    def hover(self) -> None:
        """Emits the signals for the objects that the mouse has reached or left, whichever of them moved."""
        if not self._mice and not self._hovered:
            return
        # If the mouse has moved on since, the UI has it.
        self._mice = {
            viewport: point
            for viewport, point in self._mice.items()
            if not viewport._fl_freed and viewport.get_mouse_position() == point
        }
        before, now = self._hovered, dict[Any, list[int]]()
        for viewport, point in self._mice.items():
            now |= self._under(viewport, point)
        self._hovered = now
        for old, new, verb in ((before, now, "exit"), (now, before, "enter")):
            for node, shapes in old.items():
                if node not in new and not node._fl_freed:
                    node._fl_call(getattr(node, f"_mouse_{verb}"))
                    if not node._fl_freed:
                        emit_if_used(node, f"mouse_{verb}ed")
                for index in shapes:
                    if index not in new.get(node, ()) and not node._fl_freed:
                        emit_if_used(node, f"mouse_shape_{verb}ed", index)

    def _under(self, viewport: Viewport, point: Vector2) -> Shapes:
        found: dict[Any, set[int]] = {}
        for stage in self._counts:
            if stage.get_viewport() is viewport and (flat := _flat_point(stage, point)) is not None:
                for node, index in self._world._fl_shapes_at(flat):
                    if self._stages.get(node) is stage and node.can_process() and node.is_visible_in_tree():
                        found.setdefault(node, set()).add(index)
        nodes = sorted(in_tree_order(found, viewport._fl_store), key=lambda node: node.z_index)
        count = 1 if getattr(viewport, "physics_object_picking_first_only", False) else None
        return {node: sorted(found[node]) for node in nodes[::-1][:count]}


def _flat_point(stage: Node, point: Vector2) -> Vector2 | None:
    if isinstance(stage, PerspectivePlane):
        to_view = stage.get_canvas_transform()
    else:
        to_view = (
            stage.get_final_transform() if isinstance(stage, CanvasLayer) else stage.get_viewport().canvas_transform
        )
    if not to_view.determinant():
        return None
    on_canvas = to_view.affine_inverse() * point
    if not isinstance(stage, PerspectivePlane):
        return on_canvas
    flat = stage.unproject(on_canvas) if stage.get_global_transform().determinant() else None
    return None if flat is None else stage.to_global(flat)
