"""Handing an input event to nodes, in Godot's order."""

from typing import TYPE_CHECKING

from .._input.events import InputEvent, InputEventKey
from .passes import in_tree_order

if TYPE_CHECKING:
    from .viewport import Viewport


def route(viewport: "Viewport", event: InputEvent) -> None:
    """Offers an event, in the viewport's own space, to each stage until it is handled."""
    event._fl_map = viewport.tree.input
    _offer(viewport, "_input", event)
    if viewport._fl_gui is not None and not viewport._fl_handled:
        viewport._fl_gui.route(event)
    if not hasattr(event, "position"):
        _offer(viewport, "_shortcut_input", event)
    if isinstance(event, InputEventKey):
        _offer(viewport, "_unhandled_key_input", event)
    _offer(viewport, "_unhandled_input", event)
    if not viewport._fl_handled:
        viewport.tree.physics._fl_pick(viewport, event)


def _offer(viewport: "Viewport", callback: str, event: InputEvent) -> None:
    tree = viewport.tree
    listeners = tree._fl_listeners[callback]
    for node in reversed(in_tree_order(listeners, tree._fl_store)):
        if viewport._fl_handled:
            return
        if node in listeners and node.can_process() and node.get_viewport() is viewport:
            node._fl_call(getattr(node, callback), event)
