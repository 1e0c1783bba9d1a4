"""How a subtree enters, readies, leaves and is freed, in Godot's order. Part of the accelerator."""

import itertools
from typing import TYPE_CHECKING, Any

from .._core.errors import FootlightError
from .._core.object import freed_twin
from .._core.signal import emit_if_used
from .._render.store import DETACHED
from . import paths

if TYPE_CHECKING:
    from .coroutines import Task
    from .node import Node
    from .tree import SceneTree

MAX_DEPTH = 256
_DETACHED = DETACHED

arrivals = itertools.count(1)
"""Numbers that put siblings in order."""


def add(parent: "Node", node: "Node", readable_name: bool) -> None:
    """Makes a node the last child of another, and brings it into that one's tree."""
    if node._fl_freed or parent._fl_freed:
        (node if node._fl_freed else parent).get_parent()  # Raises the error that names it.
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
        kind = node._fl_traits.name
        node._fl_name = paths.unused_name(parent, node._fl_name or kind) if readable_name else f"@{kind}@{arrival}"
    parent._fl_children[node._fl_name] = node
    node._fl_parent = parent
    tree = parent._fl_tree
    if tree is not None and not parent._fl_leaving:  # A child that came in now would be left behind.
        enter(node, tree)
        if _is_in(node, tree) and not node._fl_settled and node._fl_parent is parent and parent._fl_settled:
            ready(node)
    if not parent._fl_freed:
        _children_changed(parent)


def remove(parent: "Node", node: "Node", freeing: bool = False) -> None:
    """Takes a child out, and perhaps frees it. A script's exception waits until that is complete."""
    tree = node._fl_tree
    if node._fl_leaving:
        raise FootlightError(f"{node!r} is already leaving the tree. Use queue_free() or call_deferred() here.")
    departing = None if tree is None else tree._fl_departing
    if departing and any(map(node.is_ancestor_of, departing)):
        raise FootlightError(f"{node!r} is busy letting a node go. Use queue_free() or call_deferred() here.")
    description = describe(node) if freeing else ""
    left: list[Node] = []
    errors: list[BaseException] = []
    if tree is not None and departing is not None:
        departing[node] = freeing
        try:
            _leave(node, tree, left, errors)
        finally:
            del departing[node]
    if parent._fl_children is not None:
        del parent._fl_children[node._fl_name]
    node._fl_parent = None
    for orphan in (node, *paths.descendants(node)) if node._fl_children or node._fl_owner is not None else ():
        if (owner := orphan._fl_owner) is not None and (owner._fl_freed or not owner.is_ancestor_of(orphan)):
            orphan._fl_set_owner(None)
    try:
        _children_changed(parent)
        for gone in left:
            if gone._fl_links:
                emit_if_used(gone, "tree_exited")
    except BaseException as error:
        errors.append(error)
    if freeing:
        _free(node, description, tree, errors)
    raise_first(errors)


def describe(node: "Node") -> str:
    """A node's type and path."""
    path, above = node._fl_name, node._fl_parent
    while above is not None:
        path, above = f"{above._fl_name}/{path}", above._fl_parent
    kind = node._fl_traits.name
    return f"{kind} /{path}" if node._fl_tree is not None else f"{kind} {path}".rstrip()


def raise_first(errors: list[BaseException]) -> None:
    """Raises the first of the exceptions that were held back, with a note on each of the others."""
    if errors:
        for later in errors[1:]:
            errors[0].add_note(f"After that: {later!r}")
        raise errors[0]


def enter(node: "Node", tree: "SceneTree") -> None:
    """Brings a node into a tree, and then its children."""
    parent, traits = node._fl_parent, node._fl_traits
    store = tree._fl_store if parent is None else parent._fl_store
    hooked = traits.hooks_entry or node._fl_customised
    node._fl_tree, node._fl_store = tree, store
    flags = node._fl_flags() if hooked else traits.flags
    node._fl_slot = store.claim(node, 0 if parent is None else parent._fl_slot, node._fl_sibling, flags)
    if parent is not None:
        node._fl_mode = (hooked and node._flv_process_mode) or parent._fl_mode
    if node._fl_groups:
        for group in node._fl_groups:
            tree._fl_groups.setdefault(group, {})[node] = None
    if node._fl_switches:
        node._fl_register()
    if hooked:
        node._fl_enter()
    elif traits.is_placed:
        _enter_plainly(node)
    if traits.calls_enter_tree:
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
    tree, traits = node._fl_tree, node._fl_traits
    node._fl_settled = True
    if node._fl_children:
        for child in node.get_children():
            if _is_in(child, tree) and not child._fl_settled:
                ready(child)
    if not _is_in(node, tree):
        return
    if traits.hooks_ready:
        node._fl_entered_with_children()
    if not node._fl_freed and not node._fl_was_ready:
        node._fl_was_ready = True
        if traits.switches:
            node._fl_switch(traits.switches, True)
        if traits.hooks_ready:
            node._fl_ready()
        if not node._fl_freed and traits.calls_ready:
            node._fl_call(node._ready)
        if node._fl_links:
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


def _enter_plainly(node: Any) -> None:
    """All that `_fl_enter` comes to for a 2D node that is not customised."""
    node._fl_write_transform()
    node._fl_store.jump(node._fl_slot)
    node._fl_store.outdate(node._fl_slot)


def _children_changed(parent: "Node") -> None:
    if parent._fl_traits.hooks_children or parent._fl_links:
        parent._fl_children_changed()


def _leave(node: "Node", tree: "SceneTree", left: "list[Node]", errors: list[BaseException]) -> None:
    """Takes a node's children out of the tree, last first, and then the node. Each is appended to `left`."""
    node._fl_leaving, traits = True, node._fl_traits
    if node._fl_children:
        for child in reversed(node.get_children()):
            if _is_in(child, tree) and child._fl_parent is node:
                _leave(child, tree, left, errors)
    try:
        if traits.calls_exit_tree:
            node._fl_call(node._exit_tree)
    except BaseException as error:
        errors.append(error)
    try:
        if node._fl_links:
            emit_if_used(node, "tree_exiting")
        if node._fl_parent is not None and node._fl_parent._fl_links:
            emit_if_used(node._fl_parent, "child_exiting_tree", node)
        if tree._fl_links:
            emit_if_used(tree, "node_removed", node)
    except BaseException as error:
        errors.append(error)
    try:
        if traits.hooks_exit or node._fl_customised:
            node._fl_exit()
    except BaseException as error:
        errors.append(error)
    if node._fl_groups:
        for group in node._fl_groups:
            tree._fl_ungroup(group, node)
    if node._fl_listed:
        tree._fl_unlist(node)
    if traits.hooks_entry:
        tree._fl_pause_watchers.pop(node, None)
    if node is tree.current_scene:
        tree.current_scene = None
    node._fl_store.release(node._fl_slot, not (traits.hooks_entry or node._fl_customised))
    node._fl_tree, node._fl_store, node._fl_slot = None, _DETACHED, 0
    node._fl_settled = node._fl_leaving = node._fl_listed = False
    left.append(node)


def _free(node: "Node", description: str, last_tree: "SceneTree | None", errors: list[BaseException]) -> None:
    """Frees a subtree that has no parent. Those who await its coroutines hear last, so that none inside it wakes."""
    ended: list[Task[Any]] = []
    if not node._fl_freed and node._fl_parent is None and (node._fl_children or node._fl_tasks):
        for each in [node, *paths.descendants(node)]:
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
    """Cuts every connection of a subtree, lets go of all its state, and makes any later use an error."""
    if node._fl_children:
        for child in reversed(node.get_children()):
            if not child._fl_freed:
                _retire(child, f"{type(child).__name__} {description.partition(' ')[2]}/{child._fl_name}")
    traits = node._fl_traits
    if traits.hooks_release or node._fl_customised:
        node._fl_release()
    if node._fl_links:
        for connection in list(node._fl_links):
            connection.cut()
    state: Any = node
    state.__dict__.clear()
    node._fl_parent = node._fl_owner = node._fl_children = node._fl_groups = None
    node._fl_links = node._fl_mesh = None
    node._fl_name, node._fl_freed = description, True
    if traits.freed_class is None:
        traits.freed_class = freed_twin(type(node))
    state.__class__ = traits.freed_class


def _is_in(node: "Node", tree: "SceneTree | None") -> bool:
    return not node._fl_freed and node._fl_tree is tree
