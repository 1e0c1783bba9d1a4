"""Handing an input event to nodes, in Godot's order."""

from typing import TYPE_CHECKING

from .._input.events import InputEvent, InputEventKey
from .passes import in_tree_order

if TYPE_CHECKING:
    from .viewport import Viewport


def route(viewport: "Viewport", event: InputEvent) -> None:
    """Offers an event, in the viewport's own space, to each stage until it is handled."""
    tree = viewport.tree
    event._fl_map = tree.input
    _offer(viewport, "_input", event)
    if _is_open(viewport) and viewport._fl_gui is not None:
        viewport._fl_gui.route(event)
    if not hasattr(event, "position"):
        _offer(viewport, "_shortcut_input", event)
    if isinstance(event, InputEventKey):
        _offer(viewport, "_unhandled_key_input", event)
    _offer(viewport, "_unhandled_input", event)
    if _is_open(viewport):
        tree.physics._fl_pick(viewport, event)


def _is_open(viewport: "Viewport") -> bool:
    """Whether the event goes on. A listener may have handled it, or taken the viewport away."""
    return not viewport._fl_freed and viewport._fl_tree is not None and not viewport._fl_handled


def _offer(viewport: "Viewport", callback: str, event: InputEvent) -> None:
    if not _is_open(viewport):
        return
    tree = viewport.tree
    listeners = tree._fl_listeners[callback]
    for node in reversed(in_tree_order(listeners, tree._fl_store)):
        if not _is_open(viewport):
            return
        if node in listeners and node.can_process() and node.get_viewport() is viewport:
            node._fl_call(getattr(node, callback), event)
