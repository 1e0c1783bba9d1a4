"""A scene as one flat list of nodes, with its instances expanded and their overrides applied."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from .._core.errors import LoadError, did_you_mean
from .._tree.lifecycle import MAX_DEPTH
from .._tree.node import Node
from .classes import Script, engine_types, find_type
from .problems import Place, Reporter
from .syntax import Section
from .values import EDITOR_ONLY, Missing, is_local, leaves

if TYPE_CHECKING:
    from .packed import PackedScene

MAX_NODES = 250_000
MAX_VALUES = 5_000_000  # that `instantiate` has to set
MAX_NODE_DEPTH = MAX_DEPTH - 16  # leaves room for the nodes above the scene

_NODE_FIELDS: dict[str, type] = dict.fromkeys(("name", "type", "parent", "instance_placeholder"), str)
_NODE_FIELDS |= {"groups": list, "node_paths": list}
_CONNECTION_FIELDS = {"signal": str, "from": str, "to": str, "method": str, "flags": int, "unbinds": int, "binds": list}


class Setting(NamedTuple):
    """One value for a node."""

    key: str
    value: Any
    place: Place
    level: int  # how many parents up the root of the scene that gave it is
    shared: bool  # whether every instance can take this very value
    is_path: bool  # whether the file says that it names nodes
    for_script: bool  # whether it may belong to a script


@dataclass(slots=True)
class Planned:
    """One node to make. Parent and owner are indices into the plan; the root has -1 for both."""

    name: str
    place: Place
    kind: type[Node] | None = None  # None for a placeholder
    parent: int = -1
    owner: int = -1
    depth: int = 0
    script: Script | Missing | None = None
    settings: tuple[Setting, ...] = ()
    groups: tuple[str, ...] = ()
    scene: "PackedScene | None" = None  # that this is an instance of
    origin: Section | None = None  # what the file said of a placeholder

    def moved(self, by: int, deeper: int) -> "Planned":
        """A copy for a plan in which this scene starts at index `by`."""
        parent, owner, depth = self.parent + by, self.owner + by, self.depth + deeper
        rest = self.script, self.settings, self.groups, self.scene, self.origin
        return Planned(self.name, self.place, self.kind, parent, owner, depth, *rest)


class Link(NamedTuple):
    """One connection to make."""

    source: int
    target: int
    fields: dict[str, Any]
    place: Place


@dataclass
class Plan:
    """What `instantiate` does. A parent always comes before its children."""

    nodes: list[Planned] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    moves: list[tuple[int, int]] = field(default_factory=list)  # a node, and its index among its siblings
    order: list[int] = field(default_factory=list)  # in which to add the nodes to their parents
    weight: int = 0  # its values, groups and connections, with those of its instances

    def arrange(self) -> None:
        """Works out `order`."""
        families: dict[int, list[int]] = {}
        for index, node in enumerate(self.nodes[1:], 1):
            families.setdefault(node.parent, []).append(index)
        for index, to in self.moves:
            siblings = families[self.nodes[index].parent]
            if 0 <= to < len(siblings) and siblings[to] != index:
                siblings.remove(index)
                siblings.insert(to, index)
        self.order = [index for parent in sorted(families) for index in families[parent]]


def check_fields(section: Section, path: Path, kinds: dict[str, Any], needed: tuple[str, ...]) -> None:
    """Refuses a header that lacks a field, or has one of the wrong kind."""
    for name in needed:
        if section.fields.get(name, "") == "":
            raise Place(path, section.line).error(f"[{section.tag}] needs {name}=...")
    for name, value in section.fields.items():
        if name in kinds and not isinstance(value, kinds[name]):
            what = {list: "a list", int: "a whole number"}.get(kinds[name], "text in quotes")
            raise Place(path, section.line).error(f"{name}= must be {what}")


def _weight(section: Section) -> int:
    """About how many values each instance of a node or a connection takes."""
    weight = 1 + len(section.entries)
    for value in (*section.fields.values(), *(entry.value for entry in section.entries)):
        if type(value) in (list, dict, bytes):
            weight += sum(len(leaf) // 12 if type(leaf) is bytes else 1 for leaf in leaves(value))
    return weight


def _too_large(place: Place, *, by_nodes: bool) -> LoadError:
    limit = f"{MAX_NODES:,} nodes" if by_nodes else f"{MAX_VALUES:,} values"
    return place.error(f"the scene, with its instances, has over the limit of {limit}")


@functools.lru_cache(256)
def unknown_type(name: str, base: type) -> str:
    """The warning for a type that the engine lacks."""
    known = (each for each, cls in engine_types().items() if issubclass(cls, base))
    return f'there is no {base.__name__.lower()} type "{name}", so a placeholder stands in.{did_you_mean(name, known)}'


class Planner:
    """Turns the `[node]` and `[connection]` sections of one scene into a plan."""

    def __init__(self, path: Path, reporter: Reporter, plan_of: "Callable[[PackedScene, Place], Plan]") -> None:
        self.path, self.reporter, self.plan_of = path, reporter, plan_of
        self.plan = Plan()
        self.children: dict[tuple[int, str], int] = {}
        self.kinds: dict[str, type[Node] | None] = {}

    def run(self, sections: list[Section]) -> Plan:
        """The plan of these sections, whose resources are already loaded."""
        nodes = [section for section in sections if section.tag == "node"]
        if not nodes:
            raise Place(self.path).error("a scene needs at least one [node]")
        total = 0
        self.plan.weight = sum(map(_weight, sections))
        for section in nodes:  # Counted first, so that a scene that multiplies is refused before it is built.
            inner = self.inner(section)
            total += len(inner.nodes) if inner else 1
            self.plan.weight += inner.weight if inner else 0
            if total > MAX_NODES or self.plan.weight > MAX_VALUES:
                raise _too_large(Place(self.path, section.line), by_nodes=total > MAX_NODES)
        for section in nodes:
            self.node(section)
        for section in sections:
            if section.tag == "connection":
                self.connection(section)
        self.plan.arrange()
        return self.plan

    def inner(self, section: Section) -> Plan | None:
        scene = section.fields.get("instance")
        if scene is None or type(scene) is Missing:
            return None
        if not hasattr(scene, "instantiate"):
            raise Place(self.path, section.line).error("instance= must name a scene")
        return self.plan_of(scene, Place(self.path, section.line))

    def node(self, section: Section) -> None:
        check_fields(section, self.path, _NODE_FIELDS, ("name",))
        fields, place, nodes = section.fields, Place(self.path, section.line), self.plan.nodes
        if ("parent" in fields) != bool(nodes):
            raise place.error(
                'every node but the first needs parent="..."' if nodes else "the first node has no parent"
            )
        parent = self.find(fields["parent"], place) if nodes else -1
        index = self.children.get((parent, fields["name"]))
        is_new = "type" in fields or "instance" in fields or "instance_placeholder" in fields
        if is_new:
            if index is not None:
                raise place.error(
                    f'"{fields["name"]}" is already the name of a sibling, at line {nodes[index].place.line}'
                )
            index = self.add(section, parent, place)
        elif index is None:
            if not nodes:
                raise place.error('the first node needs type="..." or instance=...')
            index = self.stand_in(parent, fields["name"], place)
        self.fill(nodes[index], section)
        if "index" in fields and parent >= 0:
            if not str(fields["index"]).removeprefix("-").isdecimal() or len(str(fields["index"])) > 9:
                raise place.error("index= must be a whole number")
            self.plan.moves.append((index, int(fields["index"])))

    def add(self, section: Section, parent: int, place: Place) -> int:
        plan, fields = self.plan, section.fields
        index, depth = len(plan.nodes), plan.nodes[parent].depth + 1 if parent >= 0 else 0
        if inner := self.inner(section):
            added = [node.moved(index, depth) for node in inner.nodes]
            added[0].name, added[0].place, added[0].scene = fields["name"], place, fields["instance"]
            plan.links += [Link(source + index, target + index, *rest) for source, target, *rest in inner.links]  # type: ignore[arg-type]
            plan.moves += [(node + index, to) for node, to in inner.moves]
        else:
            kind = self.kind(fields, place)
            added = [Planned(fields["name"], place, kind, depth=depth, origin=None if kind else section)]
        added[0].parent, added[0].owner = parent, min(parent, 0)
        self.append(added, place)
        return index

    def append(self, added: list[Planned], place: Place) -> None:
        for node in added:
            if node.depth >= MAX_NODE_DEPTH:
                raise place.error(f"nodes are nested over the limit of {MAX_NODE_DEPTH} deep")
            if len(self.plan.nodes) >= MAX_NODES:
                raise _too_large(place, by_nodes=True)
            self.children[node.parent, node.name] = len(self.plan.nodes)
            self.plan.nodes.append(node)

    def kind(self, fields: dict[str, Any], place: Place) -> type[Node] | None:
        if "instance_placeholder" in fields:
            self.reporter.warn(place, "loading an instance later is not supported, so a placeholder stands in.")
        if "type" not in fields or "instance" in fields:
            return None
        name = fields["type"]
        if name not in self.kinds:
            found = find_type(name)
            self.kinds[name] = found if found and issubclass(found, Node) else None
        if self.kinds[name] is None:
            self.reporter.warn(place, unknown_type(name, Node))
        return self.kinds[name]

    def fill(self, node: Planned, section: Section) -> None:
        paths, groups = section.fields.get("node_paths", ()), section.fields.get("groups", ())
        for_script, settings = "type" not in section.fields, []
        for key, value, line in section.entries:
            place = Place(self.path, line)
            if key == "script":
                if value is not None and not isinstance(value, (Script, Missing)):
                    raise place.error("script must name a Python file")
                node.script, for_script = value, True
            elif type(value) is not Missing and not (key.startswith("metadata/_") and EDITOR_ONLY.fullmatch(key)):
                shared = type(value) not in (list, dict) and not is_local(value)
                settings.append(Setting(key, value, place, node.depth, shared, key in paths, for_script))
        node.settings += tuple(settings)
        node.groups += tuple(map(str, groups))

    def find(self, path: str, place: Place) -> int:
        """The node at a path from the root. Placeholders stand in for those that are not there."""
        index = 0
        for name in path.split("/"):
            if name not in (".", ""):
                index = self.children.get((index, name)) or self.stand_in(index, name, place)
        return index

    def stand_in(self, parent: int, name: str, place: Place) -> int:
        above = self.plan.nodes[parent]
        if above.kind is not None:  # Below a placeholder, the warning has been given.
            hint = did_you_mean(name, self.names_under(parent))
            self.reporter.warn(place, f'"{above.name}" has no child "{name}", so a placeholder stands in.{hint}')
        self.append([Planned(name, place, None, parent, 0, above.depth + 1)], place)
        return len(self.plan.nodes) - 1

    def names_under(self, parent: int) -> list[str]:
        """Some of a node's children: enough for a hint, and few enough that many warnings stay quick."""
        return [node.name for node in self.plan.nodes[parent : parent + 200] if node.parent == parent]

    def connection(self, section: Section) -> None:
        check_fields(section, self.path, _CONNECTION_FIELDS, ("signal", "from", "to", "method"))
        place, ends = Place(self.path, section.line), []
        for path in (section.fields["from"], section.fields["to"]):
            index = 0
            for name in (name for name in path.split("/") if name not in (".", "")):
                if (index, name) not in self.children:
                    if self.plan.nodes[index].kind is not None:
                        hint = did_you_mean(name, self.names_under(index))
                        self.reporter.warn(place, f'there is no node "{path}" to connect.{hint}')
                    return
                index = self.children[index, name]
            ends.append(index)
        self.plan.links.append(Link(ends[0], ends[1], section.fields, place))
