"""Finding nodes by path and by pattern."""

import itertools
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

from .._core.errors import did_you_mean

if TYPE_CHECKING:
    from .node import Node

AnyNode = TypeVar("AnyNode", bound="Node")


class NodeNotFoundError(LookupError):
    """A path leads to no node."""


def lineage(node: "Node") -> list["Node"]:
    """The node's ancestors from the top, and then itself."""
    line = [node]
    while (parent := line[-1]._fl_parent) is not None:
        line.append(parent)
    return line[::-1]


def descendants(node: "Node") -> Iterator["Node"]:
    """Everything below a node, in tree order."""
    waiting = node.get_children()[::-1]
    while waiting:
        yield (found := waiting.pop())
        waiting += found.get_children()[::-1]


def height(node: "Node") -> int:
    """How many levels a node and those below it span."""
    level, count = [node], 0
    while level:
        level, count = [below for each in level for below in each.get_children()], count + 1
    return count


def unused_name(parent: "Node", name: str) -> str:
    """This name if no child has it, or else the first free one with a higher number at its end."""
    stem = name.rstrip("0123456789")
    numbered = (f"{stem}{number}" for number in itertools.count(int(name[len(stem) :] or 1) + 1))
    return next(each for each in itertools.chain([name], numbered) if each not in (parent._fl_children or ()))


def follow(start: "Node", path: str) -> "tuple[Node, str | None]":
    """The node at a path and None; or the last node that was reached and the name that was missing there."""
    if not isinstance(path, str):
        raise TypeError(f'a path from {start!r} must be text such as "Gun/Barrel", not {path!r}')
    node, names = start, [name for name in path.partition(":")[0].split("/") if name]
    if not path:
        return node, ""
    if path.startswith("/"):
        node = lineage(start)[0]
        if not start.is_inside_tree() or names[:1] != [node.name]:
            return node, path
        del names[0]
    for name in names:
        if name.startswith("%"):
            scopes = (scope._fl_unique or {} for scope in (node, node.owner) if scope is not None)
            found = next((scope[name[1:]] for scope in scopes if name[1:] in scope), None)
        else:
            found = node if name == "." else node._fl_parent if name == ".." else (node._fl_children or {}).get(name)
        if found is None:
            return node, name
        node = found
    return node, None


def require(start: "Node", path: str, kind: type | None) -> "Node":
    """The node at a path, or an error that says where the path went wrong."""
    node, missing = follow(start, path)
    if missing is not None:
        unique = [f"%{name}" for scope in (node, node.owner) if scope for name in scope._fl_unique or ()]
        hint = did_you_mean(missing, [*(node._fl_children or ()), *unique])
        raise NodeNotFoundError(f'{start!r} has no node at "{path}": {node!r} has no "{missing}".{hint}')
    if kind is not None and not isinstance(node, kind):
        raise TypeError(f'expected {kind.__name__} at "{path}" of {start!r}, but found {node!r}')
    return node


def between(start: "Node", end: "Node") -> str:
    """The relative path from one node to another."""
    ours, theirs = lineage(start), lineage(end)
    if ours[0] is not theirs[0]:
        raise ValueError(f"no path leads from {start!r} to {end!r}: they share no ancestor")
    shared = sum(a is b for a, b in zip(ours, theirs, strict=False))
    return "/".join([".."] * (len(ours) - shared) + [node.name for node in theirs[shared:]]) or "."


def matching(start: "Node", pattern: str, recursive: bool, owned: bool) -> Iterator["Node"]:
    """The nodes below one whose names fit a pattern with `*` and `?`."""
    fits = re.compile(re.escape(pattern).replace(r"\*", ".*").replace(r"\?", ".")).fullmatch
    for node in descendants(start) if recursive else start.get_children():
        if fits(node.name) and not (owned and node.owner is None):
            yield node


class child(Generic[AnyNode]):
    """Declares a node that a script uses, as Godot's `@onready` does: `glow = child("Glow", Sprite2D)`."""

    def __init__(self, path: str, kind: type[AnyNode]) -> None:
        self._path, self._kind = path, kind

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, instance: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, instance: "Node", owner: type | None = None) -> AnyNode: ...
    def __get__(self, instance: "Node | None", owner: type | None = None) -> Any:
        if instance is None:
            return self
        node = require(instance, self._path, self._kind)
        setattr(instance, self._name, node)
        return node
