"""Copying a subtree. Resources are shared, not copied."""

import copy
from typing import TYPE_CHECKING, Any, TypeVar

from .._core.properties import stored
from . import paths

if TYPE_CHECKING:
    from .node import Node

AnyNode = TypeVar("AnyNode", bound="Node")


def duplicate(root: AnyNode) -> AnyNode:
    """A copy in which references and connections between the nodes lead to the copies."""
    twins: dict[Any, Any] = {}
    originals: list[Node] = [root, *paths.descendants(root)]
    for node in originals:
        made = None if node is root else _made_already(node, twins)
        twins[node] = type(node)() if made is None else made
    for node, twin in twins.items():
        for name, value in ({name: getattr(node, name) for name in stored(type(node))} | node._fl_keyed()).items():
            twin.set(name, _carried(value, twins))
        if twin.get_parent() is None:
            twin._fl_name = node._fl_name
        twin._fl_groups = copy.copy(node._fl_groups)
        twin.scene_file_path = node.scene_file_path
        if node is not root:
            if twin.get_parent() is None:
                twins[node.get_parent()].add_child(twin)
            twin.owner = twins.get(node.owner)
    for node, twin in twins.items():
        for link in list(node._fl_links or ()):
            if link.remake and link.signal.get_object() is node:
                signal, listener = (
                    getattr(twin, link.signal.get_name()),
                    link.remake(twin, twins.get(link.owner, link.owner)),
                )
                if not signal.is_connected(listener):
                    signal.connect(listener, one_shot=link.one_shot, deferred=link.deferred)
                signal._connections[listener].remake = link.remake
    copied: AnyNode = twins[root]
    return copied


def _made_already(node: "Node", twins: dict[Any, Any]) -> Any:
    """The copy of this child that its parent's constructor has made, or None. Unnamed ones pair up in order."""
    parent = twins[node.get_parent()]
    if not node.name.startswith("@"):
        return parent.get_node_or_null(node.name)
    unnamed = (each for each in parent.get_children() if each.name.startswith("@") and type(each) is type(node))
    return next((each for each in unnamed if each not in twins.values()), None)


def _carried(value: Any, twins: dict[Any, Any]) -> Any:
    if type(value) is list:
        return [_carried(each, twins) for each in value]
    if type(value) is dict:
        return {key: _carried(each, twins) for key, each in value.items()}
    return twins.get(value, value) if hasattr(value, "_fl_slot") else value
