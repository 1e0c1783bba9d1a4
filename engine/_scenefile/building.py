"""Making the nodes of a plan."""

import functools
import weakref
from collections.abc import Callable
from typing import Any

from .._core.errors import blame, did_you_mean
from .._core.methods import find_method
from .._core.properties import settable
from .._core.signal import Signal
from .._resources.resource import Resource
from .._tree.node import Node
from .._tree.viewport import Viewport, ViewportTexture
from .classes import Script, attach, find_type
from .plan import Link, Plan, Planned, Setting
from .problems import Place, Reporter
from .syntax import NodePath
from .values import Missing, assign, is_local, leaves, present, replace, state_of

CONNECT_DEFERRED, CONNECT_PERSIST, CONNECT_ONE_SHOT, CONNECT_APPEND_SOURCE_OBJECT = 1, 2, 4, 16

ClassOf = Callable[[Script, type], type[Any]]


class Bound(functools.partial[Any]):
    """A method that drops the last `unbinds` of a signal's arguments, and takes its own after the rest."""

    unbinds = 0
    source: "weakref.ref[Node] | None" = None

    def __call__(self, /, *given: Any) -> Any:
        kept = given[: max(len(given) - self.unbinds, 0)]
        return self.func(*kept, *([self.source()] if self.source else []), *self.args)


def _placeholder_base(planned: Planned) -> type[Any]:
    """The class that best keeps an unknown node's children in their places."""
    keys = {setting.key for setting in planned.settings}
    name = planned.origin.fields.get("type", "") if planned.origin else ""
    if any(key.startswith(("layout_mode", "anchor_", "anchors_", "offset_", "size_flags_")) for key in keys):
        return find_type("Control") or Node
    flat = not name.endswith("3D") and (name.endswith("2D") or not name or keys & {"position", "rotation", "scale"})
    return (find_type("Node2D") if flat else None) or Node


def _shows_viewport(value: Any) -> bool:
    waiting, seen = [value], set()
    while waiting:
        for each in filter(is_local, leaves(waiting.pop())):
            if isinstance(each, ViewportTexture):
                return True
            if each not in seen:  # Many resources may hold the same one.
                seen.add(each)
                waiting.append(state_of(each))
    return False


def _wants_node(node: Node, setting: Setting) -> bool:
    if setting.is_path or type(setting.value) is not NodePath:
        return setting.is_path
    return issubclass(getattr(settable(type(node)).get(setting.key), "kind", object), Node)


class Builder:
    """Makes one instance of a plan."""

    def __init__(self, plan: Plan, reporter: Reporter, class_of: ClassOf = Script.get_class) -> None:
        self.plan, self.reporter, self.class_of = plan, reporter, class_of
        self.nodes: list[Node] = []
        self.copies: dict[tuple[int, Resource], Resource] = {}

    def run(self) -> Node:
        """The root of the new nodes."""
        nodes = self.nodes
        later: dict[tuple[int, str], Setting] = {}  # the values that need other nodes
        for index, planned in enumerate(self.plan.nodes):
            nodes.append(node := self.make(planned))
            for setting in planned.settings:
                if _wants_node(node, setting) or (not setting.shared and _shows_viewport(setting.value)):
                    later[index, setting.key] = setting
                else:
                    later.pop((index, setting.key), None)
                    self.set(index, setting)
            for group in planned.groups:
                node.add_to_group(group, True)
        for index in self.plan.order:
            node, planned = nodes[index], self.plan.nodes[index]
            nodes[planned.parent].add_child(node, True)
        for node, planned in zip(nodes[1:], self.plan.nodes[1:], strict=True):
            if node.unique_name_in_owner:
                node.owner = nodes[planned.owner]
            else:
                node._fl_owner = nodes[planned.owner]
        for (index, _), setting in later.items():
            self.set(index, setting)
        for link in self.plan.links:
            self.connect(link)
        return nodes[0]

    def make(self, planned: Planned) -> Node:
        cls: type[Any] = planned.kind or _placeholder_base(planned)
        if isinstance(planned.script, Script):
            script = self.class_of(planned.script, Node)
            cls = attach(script, cls, planned.place) if planned.kind else script
        try:
            node: Any = cls()
        except Exception as error:
            if error.__traceback__ and not error.__traceback__.tb_next:
                raise planned.place.error(f"a scene cannot pass arguments to {cls.__name__}: {error}") from None
            blame(error, f'the node "{planned.name}" of {planned.place.path}')
            raise
        node.name = planned.name
        if planned.scene is not None:
            node.scene_file_path, node._fl_scene = planned.scene.resource_path, planned.scene
        if planned.kind is None or type(planned.script) is Missing:
            node._fl_planned = planned
        return node  # type: ignore[no-any-return]

    def is_incomplete(self, index: int) -> bool:
        """Whether a node may lack names because its type or script is absent, which has been reported."""
        planned = self.plan.nodes[index]
        return planned.kind is None or type(planned.script) is Missing or hasattr(self.nodes[index], "_fl_unread")

    def set(self, index: int, setting: Setting) -> None:
        node, value = self.nodes[index], setting.value
        if _wants_node(node, setting):
            value = replace(value, lambda path: self.follow(node, path, setting.place))
        elif not setting.shared:
            scope = index
            for _ in range(setting.level):
                scope = self.plan.nodes[scope].parent
            value = self.own(value, scope, setting.place)
        elif type(value) is NodePath:
            value = str(value)
        lenient = self.is_incomplete(index) and (setting.for_script or self.plan.nodes[index].kind is None)
        assign(node, setting.key, value, setting.place, self.reporter, lenient=lenient)

    def follow(self, node: Node, path: Any, place: Place) -> Any:
        if type(path) is not NodePath:
            return present(path)
        found = node.get_node_or_null(path)
        if found is None and path:
            self.reporter.warn(place, f'"{node.name}" has no node at "{path}" in this scene.')
        return found

    def own(self, value: Any, scope: int, place: Place) -> Any:
        """A value with lists of its own, and with this instance's copies of the resources that are local."""
        return replace(value, lambda each: self.copy(each, scope, place) if is_local(each) else present(each))

    def copy(self, resource: Resource, scope: int, place: Place) -> Resource:
        if isinstance(resource, ViewportTexture):
            viewport = self.nodes[scope].get_node_or_null(resource.viewport_path)
            if isinstance(viewport, Viewport):
                return viewport.get_texture()
            self.reporter.warn(place, f'there is no viewport at "{resource.viewport_path}" for this texture to show.')
            return resource
        if (scope, resource) not in self.copies:
            twin = self.copies[scope, resource] = resource.duplicate()
            twin.resource_local_to_scene = True
            for key, value in state_of(resource).items():
                if type(value) in (list, dict) or is_local(value):
                    twin.set(key, self.own(value, scope, place))
        return self.copies[scope, resource]

    def connect(self, link: Link) -> None:
        source, target, fields = self.nodes[link.source], self.nodes[link.target], link.fields
        signal, method = getattr(source, fields["signal"], None), find_method(target, fields["method"])
        if not isinstance(signal, Signal):
            self.lacks(link.source, "signal", fields["signal"], link.place, lambda each: isinstance(each, Signal))
        elif method is None:
            self.lacks(link.target, "method", fields["method"], link.place, callable)
        else:
            flags = fields.get("flags", CONNECT_PERSIST)
            remake = functools.partial(_listener, fields, replace(fields.get("binds", []), present))
            if not signal.is_connected(method := remake(source, target)):
                signal.connect(method, one_shot=bool(flags & CONNECT_ONE_SHOT), deferred=bool(flags & CONNECT_DEFERRED))
            signal._connections[method].remake = remake

    def lacks(self, index: int, what: str, name: str, place: Place, fits: Callable[[Any], bool]) -> None:
        if not self.is_incomplete(index):
            cls = type(self.nodes[index])
            hint = did_you_mean(name, (each for each in dir(cls) if fits(getattr(cls, each, None))))
            self.reporter.warn(place, f'{cls.__name__} has no {what} "{name}" to connect.{hint}')


def _listener(fields: dict[str, Any], binds: list[Any], source: Node, target: Node) -> Any:
    """What a `[connection]` calls."""
    method: Any = find_method(target, fields["method"])
    appends = fields.get("flags", 0) & CONNECT_APPEND_SOURCE_OBJECT
    if binds or fields.get("unbinds") or appends:
        method = Bound(method, *binds)
        method.unbinds = max(fields.get("unbinds", 0), 0)
        method.source = weakref.ref(source) if appends else None
    return method
