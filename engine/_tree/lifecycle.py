"""How a subtree enters, readies, leaves and is freed, in Godot's order."""

import itertools
from typing import TYPE_CHECKING, Any

from .._core.errors import FootlightError
from .._core.signal import emit_if_used
from .._render.store import DETACHED
from . import paths

if TYPE_CHECKING:
    from .coroutines import Task
    from .node import Node
    from .tree import SceneTree

MAX_DEPTH = 256

arrivals = itertools.count(1)
"""Numbers that put siblings in order."""


def add(parent: "Node", node: "Node", readable_name: bool) -> None:
    """Makes a node the last child of another, and brings it into that one's tree."""
    if node._fl_parent is not None or node._fl_tree is not None:
        raise ValueError(f"{node!r} is already in use. Move it with reparent().")
    if node is parent or (node._fl_children and node.is_ancestor_of(parent)):
        raise ValueError(f"{node!r} cannot become its own descendant")
    deepens = parent._fl_children is None or node._fl_children
    if deepens and len(paths.lineage(parent)) + paths.height(node) > MAX_DEPTH:
        raise ValueError(f"{node!r} would be nested over the limit of {MAX_DEPTH} deep")
    if parent._fl_children is None:
        parent._fl_children = {}
    node._fl_sibling = arrival = next(arrivals)
    if not node._fl_name or node._fl_name in parent._fl_children:
        kind = type(node).__name__
        node._fl_name = paths.unused_name(parent, node._fl_name or kind) if readable_name else f"@{kind}@{arrival}"
    parent._fl_children[node._fl_name] = node
    node._fl_parent = parent
    tree = parent._fl_tree
    if tree is not None and not parent._fl_leaving:  # A child that came in now would be left behind.
        enter(node, tree)
        if _is_in(node, tree) and not node._fl_settled and node._fl_parent is parent and parent._fl_settled:
            ready(node)
    if not parent._fl_freed:
        parent._fl_children_changed()


def remove(parent: "Node", node: "Node", *, freeing: bool = False) -> None:
    """Takes a child out, and perhaps frees it. A script's exception waits until that is complete."""
    tree = node._fl_tree
    if node._fl_leaving:
        raise FootlightError(f"{node!r} is already leaving the tree. Use queue_free() or call_deferred() here.")
    if tree is not None and tree._fl_departing and any(map(node.is_ancestor_of, tree._fl_departing)):
        raise FootlightError(f"{node!r} is busy letting a node go. Use queue_free() or call_deferred() here.")
    description = node._fl_describe() if freeing else ""
    left: list[Node] = []
    errors: list[BaseException] = []
    if tree is not None:
        tree._fl_departing[node] = freeing
        try:
            _leave(node, tree, left, errors)
        finally:
            del tree._fl_departing[node]
    (parent._fl_children or {}).pop(node._fl_name)
    node._fl_parent = None
    for orphan in (node, *paths.descendants(node)) if node._fl_children else (node,):
        if (owner := orphan._fl_owner) is not None and (owner._fl_freed or not owner.is_ancestor_of(orphan)):
            orphan._fl_set_owner(None)
    try:
        parent._fl_children_changed()
        for gone in left:
            emit_if_used(gone, "tree_exited")
    except BaseException as error:
        errors.append(error)
    if freeing:
        _free(node, description, tree, errors)
    raise_first(errors)


def raise_first(errors: list[BaseException]) -> None:
    """Raises the first of the exceptions that were held back, with a note on each of the others."""
    if errors:
        for later in errors[1:]:
            errors[0].add_note(f"After that: {later!r}")
        raise errors[0]


def enter(node: "Node", tree: "SceneTree") -> None:
    """Brings a node into a tree, and then its children."""
    parent, store = node._fl_parent, tree._fl_store
    node._fl_tree, node._fl_store = tree, store
    node._fl_slot = store.claim(node, 0 if parent is None else parent._fl_slot, node._fl_sibling, node._fl_flags())
    if parent is not None and (mode := node.process_mode or parent._fl_mode) != node._fl_mode:
        node._fl_mode = mode
    for group in node._fl_groups or ():
        tree._fl_groups.setdefault(group, {})[node] = None
    if node._fl_switches:
        node._fl_register()
    node._fl_enter()
    if "_enter_tree" in node._fl_overrides:
        node._fl_call(node._enter_tree)
    if node._fl_links and _is_in(node, tree):
        emit_if_used(node, "tree_entered")
    if parent is not None and parent._fl_links and _is_in(node, tree):
        emit_if_used(parent, "child_entered_tree", node)
    if tree._fl_links and _is_in(node, tree):
        emit_if_used(tree, "node_added", node)
    if not node._fl_freed and node._fl_children:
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
    if not node._fl_freed and not node._fl_was_ready:
        node._fl_was_ready = True
        if node._fl_default_switches:
            node._fl_switch(node._fl_default_switches, True)
        node._fl_ready()
        if not node._fl_freed and "_ready" in node._fl_overrides:
            node._fl_call(node._ready)
        emit_if_used(node, "ready")


def leave(node: "Node", tree: "SceneTree", left: "list[Node]") -> None:
    """Takes a subtree out of its tree, but not from its parent. Each node is appended to `left`."""
    errors: list[BaseException] = []
    _leave(node, tree, left, errors)
    raise_first(errors)


def free(node: "Node", description: str) -> None:
    """Frees a subtree that is in no tree, and that no parent lists."""
    errors: list[BaseException] = []
    node._fl_parent = None
    _free(node, description, None, errors)
    raise_first(errors)


def freed_together(one: "Node", other: "Node") -> bool:
    """Whether two nodes are both inside something that is being freed right now, such as the outgoing scene."""
    departing = {} if one._fl_tree is None else one._fl_tree._fl_departing
    return any(freeing and top.is_ancestor_of(one) and top.is_ancestor_of(other) for top, freeing in departing.items())


def _leave(node: "Node", tree: "SceneTree", left: "list[Node]", errors: list[BaseException]) -> None:
    """Takes a node's children out of the tree, last first, and then the node. Each is appended to `left`."""
    node._fl_leaving = True
    if node._fl_children:
        for child in reversed(node.get_children()):
            if _is_in(child, tree) and child._fl_parent is node:
                _leave(child, tree, left, errors)
    try:
        if "_exit_tree" in node._fl_overrides:
            node._fl_call(node._exit_tree)
    except BaseException as error:
        errors.append(error)
    try:
        emit_if_used(node, "tree_exiting")
        emit_if_used(node._fl_parent, "child_exiting_tree", node)
        emit_if_used(tree, "node_removed", node)
    except BaseException as error:
        errors.append(error)
    try:
        node._fl_exit()
    except BaseException as error:
        errors.append(error)
    for group in node._fl_groups or ():
        tree._fl_ungroup(group, node)
    tree._fl_forget(node)
    node._fl_store.release(node._fl_slot)
    node._fl_tree, node._fl_store, node._fl_slot = None, DETACHED, 0
    node._fl_settled = node._fl_leaving = False
    left.append(node)


def _free(node: "Node", description: str, last_tree: "SceneTree | None", errors: list[BaseException]) -> None:
    """Frees a subtree that has no parent. Those who await its coroutines hear last, so that none inside it wakes."""
    ended: list[Task[Any]] = []
    if not node._fl_freed and node._fl_parent is None:
        for each in [node, *paths.descendants(node)] if node._fl_children else [node]:
            if not each._fl_freed and each._fl_tasks:
                each._fl_last_tree = last_tree
                _end_tasks(each, ended, errors)
    if not node._fl_freed:
        if node._fl_parent is None:
            _retire(node, description)
        else:  # A listener has found it a new home.
            node._fl_queued = False
    for task in ended:
        task.finished.emit()


def _end_tasks(node: "Node", ended: "list[Task[Any]]", errors: list[BaseException]) -> None:
    while not node._fl_freed and node._fl_tasks:
        ended.append(task := next(iter(node._fl_tasks)))
        try:
            task._end()
        except BaseException as error:
            errors.append(error)


def _retire(node: "Node", description: str) -> None:
    if node._fl_children:
        for child in reversed(node.get_children()):
            if not child._fl_freed:
                _retire(child, f"{type(child).__name__} {description.partition(' ')[2]}/{child._fl_name}")
    node._fl_release()
    node._fl_retire(description)


def _is_in(node: "Node", tree: "SceneTree | None") -> bool:
    return not node._fl_freed and node._fl_tree is tree
