"""From living nodes to the sections of a scene file."""

import itertools
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import MethodType
from typing import Any

import numpy as np

from .._core.errors import FootlightError
from .._core.object import Object
from .._core.properties import settable
from .._core.signal import Signal
from .._resources.loader import load_file
from .._tree.node import Node
from .._tree.viewport import Viewport
from .building import (
    CONNECT_APPEND_SOURCE_OBJECT,
    CONNECT_DEFERRED,
    CONNECT_ONE_SHOT,
    CONNECT_PERSIST,
    Bound,
)
from .classes import Script, find_type, native
from .embedded import pixel_keys
from .syntax import Entry, NodePath, Section
from .values import Missing, leaves, replace, state_of


class Floats(list[float]):
    """Numbers that a file must hold as a packed array, though there may be as many as a vector has."""


def blank(cls: type[Object]) -> Any:
    """An object as a file would make it, before it is given any value."""
    try:
        return cls()
    except TypeError as error:
        raise FootlightError(f"a {cls.__name__} cannot be saved, as a file cannot pass it arguments: {error}") from None


def identify(cls: type[Any]) -> tuple[str, Script | None]:
    """The type and the script that make a class."""
    if find_type(cls.__name__) is cls:
        return cls.__name__, None
    script = vars(cls).get("_fl_script", cls)
    file = getattr(sys.modules.get(script.__module__), "__file__", None) or ""
    return native(cls).__name__, Script(Path(file).absolute(), script.__qualname__, loaded=script)


def same(a: Any, b: Any) -> bool:
    """Whether two values would be saved alike."""
    if a is b or isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        return a is b or np.array_equal(a, b)
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(same(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(same, a, b))
    return bool(a == b)


def changes(item: Object, start: Object, script: Script | Missing | None) -> list[Entry]:
    """The entries that turn `start` into `item`. A script's own values follow its `script` entry, as in Godot."""
    wanted, before = state_of(item) | pixel_keys(item), state_of(start)
    changed = dict.fromkeys(before.keys() - wanted.keys()) if isinstance(item, Node) else {}
    for key, value in wanted.items():
        # One setter may move another property, so each is compared with what the ones before it have left.
        now = getattr(start, key) if changed and key in settable(type(start)) else before.get(key)
        if not same(value, now) or not same(value, before.get(key)):
            changed[key] = Floats(value) if _is_packed(value, before.get(key)) else value
            if isinstance(item, Node) and isinstance(value, (int, float, str, tuple)) and key in before:
                start.set(key, value)
    scripted = settable(type(item)).keys() - settable(native(type(item))).keys() if script else set()
    entries = [Entry(key, value) for key, value in changed.items() if key not in scripted]
    entries += [Entry("script", script)] if script else []
    return entries + [Entry(key, value) for key, value in changed.items() if key in scripted]


def _is_packed(value: Any, default: Any) -> bool:
    floats = type(value) is tuple and all(type(each) is float for each in value)
    return floats and type(default) is tuple and len(default) != len(value)


def _connections(node: Node) -> Iterator[tuple[Any, MethodType, dict[str, Any], bool]]:
    """A node's connections to methods: the signal, the method, the fields that say how, and whether a file made it."""
    for signal in [each for each in vars(node).values() if isinstance(each, Signal) and each.get_object() is node]:
        for listener, connection in signal._connections.items():
            method, fields = listener, {}
            flags = CONNECT_PERSIST | CONNECT_DEFERRED * connection.deferred | CONNECT_ONE_SHOT * connection.one_shot
            if isinstance(listener, Bound):
                method, fields = listener.func, {"unbinds": listener.unbinds, "binds": list(listener.args)}
                flags |= CONNECT_APPEND_SOURCE_OBJECT * bool(listener.source)
            if isinstance(method, MethodType) and not method.__name__.startswith("_fl_"):
                fields = {"flags": flags * (flags != CONNECT_PERSIST)} | fields
                yield signal, method, {name: value for name, value in fields.items() if value}, bool(connection.remake)


class Packer:
    """Describes a node and those below it. Without `everything`, Godot's rules say what is left out."""

    def __init__(self, root: Node, *, everything: bool) -> None:
        self.root, self.everything = root, everything
        self.paths: dict[Node, tuple[str, ...]] = {}
        self.twins: dict[Node, Node] = {}  # for a node of an instance, the same node as its scene makes it
        self.owners: set[Node | None] = {root}
        self.sections: dict[Node, Section] = {}

    def run(self) -> list[Section]:
        """The `[node]` and `[connection]` sections, whose values are real resources."""
        waiting: list[tuple[Node, str, int | None]] = [(self.root, _readable(self.root), None)]
        while waiting:
            waiting += self.visit(*waiting.pop())[::-1]
        for node, section in self.sections.items():
            self.name_nodes(node, section)
        kept = {node: each for node, each in self.sections.items() if each.entries or len(each.fields) > 2}
        kept = {self.root: self.sections[self.root]} | kept
        links = [section for node in self.paths for section in self.links(node)]
        return [*kept.values(), *links, *(Section("editable", {"path": path}) for path in self.opened(kept))]

    def opened(self, nodes: Iterable[Node]) -> list[str]:
        """The instances that have changes inside. Godot's editor drops those unless they are marked editable."""
        paths = set()
        for node in nodes:
            owner = (node if node in self.twins or node is self.root else node.get_parent()).owner
            while owner in self.twins and owner is not self.root and owner is not None:
                paths.add(self.path(owner))
                owner = owner.owner
        return sorted(paths)

    def path(self, node: Node) -> str:
        return "/".join(self.paths[node]) or "."

    def visit(self, node: Node, name: str, index: int | None) -> list[tuple[Node, str, int | None]]:
        fields: dict[str, Any] = {"name": name}
        kind, script = identify(type(node))
        planned, start = getattr(node, "_fl_planned", None), self.twins.get(node)
        if start is None:
            scene, start = self.instance(node)
            source = planned.origin.fields if planned and planned.origin else {"type": kind}
            source = {"instance": scene} if scene else source
            fields |= {key: source[key] for key in ("type", "instance") if key in source}
        is_root = node is self.root
        self.paths[node] = () if is_root else (*self.paths[node.get_parent()], name)
        fields |= {} if is_root else {"parent": self.path(node.get_parent())}
        fields |= {} if index is None else {"index": str(index)}
        groups = [group for group, keep in (node._fl_groups or {}).items() if keep or self.everything]
        if groups := [group for group in groups if not start.is_in_group(group)]:
            fields["groups"] = groups
        if isinstance(node, Viewport) and node._fl_texture is not None:
            node._fl_texture.viewport_path = self.path(node)

        inherited = node in self.twins and type(start) is type(node)
        absent = planned.script if planned and type(planned.script) is Missing else None
        entries = changes(node, start, None if inherited else script or absent)
        if planned and not inherited:  # A placeholder keeps what it was given and could not use.
            known = settable(type(node)).keys() | node._fl_keyed().keys()
            entries += [Entry(each.key, each.value) for each in planned.settings if each.key not in known]
        self.sections[node] = Section("node", fields, entries=entries)
        return self.children(node, start)

    def instance(self, node: Node) -> tuple[Any, Node]:
        """The scene that a node is an instance of, if it can be saved as one; and the node as it starts."""
        scene: Any = getattr(node, "_fl_scene", None)
        if scene is None and node.scene_file_path:
            scene = load_file(Path(node.scene_file_path))
        if scene is not None and node is self.root:
            scene = next(each for each in scene._fl_sections if each.tag == "node").fields.get("instance")
        if getattr(scene, "resource_path", ""):
            twin = scene.instantiate()
            if pairs := _pairs(node, twin):
                self.twins |= pairs
                return scene, twin if type(twin) is type(node) else _like(twin, type(node))
        if scene is not None:
            self.owners.add(node)
        return None, blank(type(node))

    def children(self, node: Node, start: Node) -> list[tuple[Node, str, int | None]]:
        twin = self.twins.get(node, start)
        made_by_class = sum(child.owner is None for child in twin.get_children())
        unowned = [child for child in node.get_children() if child.owner is None]
        left_out = set(unowned[:made_by_class] if self.everything else unowned)
        kept = [child for child in node.get_children() if child not in left_out]
        kept = [child for child in kept if self.everything or child.owner in self.owners or child in self.twins]
        own = [child.name for child in twin.get_children() if child.owner is not None]
        in_order = [child.name for child in kept[: len(own)]] == own
        taken, result = {child.name for child in node.get_children()}, []
        counts: dict[str, Iterator[int]] = {}
        for index, child in enumerate(kept):
            name = child.name
            if name.startswith("@"):
                stem = _readable(child)
                numbers = counts.setdefault(stem, itertools.count(1))
                name = next(each for n in numbers if (each := f"{stem}{n if n > 1 else ''}") not in taken)
                taken.add(name)
            result.append((child, name, None if in_order else index))
        return result

    def name_nodes(self, node: Node, section: Section) -> None:
        """Turns the nodes among a section's values into paths."""

        def path_to(target: Any) -> Any:
            if not isinstance(target, Node):
                return target
            if target not in self.paths:
                raise FootlightError(f"{node!r} cannot be saved: it refers to {target!r}, which is not in the scene")
            ours, theirs = self.paths[node], self.paths[target]
            shared = sum(
                1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], zip(ours, theirs, strict=False))
            )
            return NodePath("/".join([".."] * (len(ours) - shared) + list(theirs[shared:])) or ".")

        for at, (key, value, _) in enumerate(section.entries):
            section.entries[at] = Entry(key, replace(value, path_to))
            if any(isinstance(each, Node) for each in leaves(value)):
                section.fields.setdefault("node_paths", []).append(key)

    def links(self, node: Node) -> Iterator[Section]:
        twin = self.twins.get(node)
        given = {(each.get_name(), to.__self__, to.__name__) for each, to, *_ in (_connections(twin) if twin else ())}
        for signal, method, how, from_file in _connections(node):
            target: Any = method.__self__
            if target not in self.paths or (signal.get_name(), self.twins.get(target), method.__name__) in given:
                continue
            # Once a scene has run, its scripts have made connections that they will make again.
            if from_file or self.everything or not self.root.is_node_ready():
                ends = {"signal": signal.get_name(), "from": self.path(node), "to": self.path(target)}
                yield Section("connection", ends | {"method": method.__name__} | how)


def _readable(node: Node) -> str:
    return node.name if node.name[:1] not in ("", "@") else type(node).__name__


def _like(twin: Node, cls: type[Node]) -> Node:
    """The root of an instance as it would start with another script."""
    start: Node = blank(cls)
    for key, value in state_of(twin).items():
        if key in settable(cls) or key not in settable(type(twin)):
            start.set(key, value)
    start._fl_groups = twin._fl_groups
    return start


def _pairs(node: Node, twin: Node) -> dict[Node, Node]:
    """Each node of an instance with its twin. Empty if a change has been made that no override can express."""
    if native(type(node)) is not native(type(twin)):
        return {}
    pairs, waiting = {}, [(node, twin)]
    while waiting:
        ours, theirs = waiting.pop()
        pairs[ours] = theirs
        if not set(theirs.get_groups()) <= set(ours.get_groups()):
            return {}
        for child in theirs.get_children():
            if child.owner is not None:
                match = (ours._fl_children or {}).get(child.name)
                if match is None or type(match) is not type(child):
                    return {}
                waiting.append((match, child))
    return pairs
