"""How a subtree enters, readies, leaves and is freed, in Godot's order."""

from typing import TYPE_CHECKING

from .._core.signal import emit_if_used
from .._render.store import DETACHED

if TYPE_CHECKING:
    from .node import Node
    from .tree import SceneTree

MAX_DEPTH = 256


def enter(node: "Node", tree: "SceneTree") -> None:
    """Brings a node into a tree, and then its children."""
    parent, store = node._fl_parent, tree._fl_store
    node._fl_tree, node._fl_store = tree, store
    node._fl_slot = store.claim(node, parent._fl_slot if parent else 0, node._fl_sibling, node._fl_flags())
    if parent is not None and (mode := node.process_mode or parent._fl_mode) != node._fl_mode:
        node._fl_mode = mode
    for group in node._fl_groups or ():
        tree._fl_groups.setdefault(group, {})[node] = None
    if node._fl_switches:
        node._fl_register()
    node._fl_enter()
    if "_enter_tree" in node._fl_overrides:
        node._fl_call(node._enter_tree)
        if not _is_in(node, tree):
            return
    emit_if_used(node, "tree_entered")
    emit_if_used(parent, "child_entered_tree", node)
    emit_if_used(tree, "node_added", node)
    if node._fl_children:
        for child in node.get_children():
            if not child._fl_freed and child._fl_parent is node and not child._fl_tree and _is_in(node, tree):
                enter(child, tree)


def ready(node: "Node") -> None:
    """Tells a node's children, and then the node, that all below them have entered."""
    tree = node._fl_tree
    node._fl_settled = True
    if node._fl_children:
        for child in node.get_children():
            if _is_in(child, tree) and not child._fl_settled:
                ready(child)
    if not _is_in(node, tree):
        return
    node._fl_entered_with_children()
    if not node._fl_was_ready:
        node._fl_was_ready = True
        if node._fl_default_switches:
            node._fl_switch(node._fl_default_switches, True)
        node._fl_ready()
        if "_ready" in node._fl_overrides:
            node._fl_call(node._ready)
        if not node._fl_freed:
            emit_if_used(node, "ready")


def leave(node: "Node", tree: "SceneTree", left: "list[Node]") -> None:
    """Takes a node's children out of the tree, last first, and then the node. Each is appended to `left`."""
    if node._fl_children:
        for child in reversed(node.get_children()):
            if _is_in(child, tree) and not child._fl_leaving:
                leave(child, tree, left)
    node._fl_leaving = True
    try:
        if "_exit_tree" in node._fl_overrides:
            node._fl_call(node._exit_tree)
        emit_if_used(node, "tree_exiting")
        emit_if_used(node._fl_parent, "child_exiting_tree", node)
        emit_if_used(tree, "node_removed", node)
    finally:
        node._fl_leaving = False
    node._fl_exit()
    for group in node._fl_groups or ():
        tree._fl_ungroup(group, node)
    tree._fl_forget(node)
    node._fl_store.release(node._fl_slot)
    node._fl_tree, node._fl_store, node._fl_slot, node._fl_settled = None, DETACHED, 0, False
    left.append(node)


def free(node: "Node", description: str) -> None:
    """Frees a subtree that has left its tree and its parent."""
    for task in list(node._fl_tasks or ()):
        task.cancel()
    if node._fl_children:
        for child in reversed(node.get_children()):
            if not child._fl_freed:
                free(child, f"{type(child).__name__} {description.partition(' ')[2]}/{child.name}")
    node._fl_release()
    node._fl_retire(description)


def _is_in(node: "Node", tree: "SceneTree | None") -> bool:
    return not node._fl_freed and node._fl_tree is tree
