"""Node: the base of everything in a scene."""

import inspect
import re
from collections.abc import Callable, Coroutine
from types import CoroutineType
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, overload

from .._core.deferred import DeferredQueue, newest_queue
from .._core.errors import FootlightError, blame
from .._core.object import Object
from .._core.properties import export, refuse_shadows
from .._core.signal import Signal, emit_if_used
from .._input.events import InputEvent
from . import lifecycle, paths
from .coroutines import Task
from .duplicating import duplicate
from .fields import NodeFields, Traits
from .timers import SceneTreeTimer
from .traits import if_customised, traits_of
from .tween import Tween

if TYPE_CHECKING:
    from .tree import SceneTree
    from .viewport import Viewport

T = TypeVar("T")
AnyNode = TypeVar("AnyNode", bound="Node")

SWITCHES = {
    "_process": 1,
    "_physics_process": 2,
    "_input": 4,
    "_shortcut_input": 8,
    "_unhandled_key_input": 16,
    "_unhandled_input": 32,
    "_fl_process": 64,
    "_fl_physics_process": 128,
}
"""The callbacks that can be switched on and off, and their bits."""

_CALLBACKS = ("_enter_tree", "_ready", "_exit_tree", "_draw", *(name for name in SWITCHES if name[:4] != "_fl_"))
_NOT_IN_NAMES = re.compile(r'[.:@/"%]')


def callback(method: T) -> T:
    """Marks a method as an empty default, which the engine need not call."""
    method._fl_is_default = True  # type: ignore[attr-defined]
    return method


class Node(NodeFields, Object):
    """A part of a scene. A script is a subclass that overrides callbacks such as `_ready` and `_process`.

    The engine's own subclasses override the `_fl_` hooks instead, so a script never needs `super()` in a callback.
    """

    PROCESS_MODE_INHERIT, PROCESS_MODE_PAUSABLE, PROCESS_MODE_WHEN_PAUSED, PROCESS_MODE_ALWAYS = range(4)
    PROCESS_MODE_DISABLED = 4
    PHYSICS_INTERPOLATION_MODE_INHERIT, PHYSICS_INTERPOLATION_MODE_ON, PHYSICS_INTERPOLATION_MODE_OFF = range(3)

    ready = Signal[()]()
    renamed = Signal[()]()
    tree_entered = Signal[()]()
    tree_exiting = Signal[()]()
    tree_exited = Signal[()]()
    child_entered_tree = Signal["Node"]()
    child_exiting_tree = Signal["Node"]()
    child_order_changed = Signal[()]()

    process_mode = export(0, range=(0, 4), changed="_fl_inherit_mode")
    process_priority = export(0, changed="_fl_reorder")
    process_physics_priority = export(0, changed="_fl_reorder")
    physics_interpolation_mode = export(0, range=(0, 2), changed="_fl_push_flags")
    unique_name_in_owner = export(False, changed="_fl_push_unique")
    editor_description = export("")
    scene_file_path = ""

    _fl_derived: tuple[str, ...] = ("name", "owner")
    _fl_overrides: ClassVar[frozenset[str]] = frozenset()
    _fl_default_switches: ClassVar[int] = 0
    _fl_class_traits: ClassVar[Traits | None] = None
    _fl_own_flags = 0  # the bits in the store that a class always has
    _fl_unique_as = ""  # the name that its owner knows it by
    _fl_unique: "dict[str, Node] | None" = None
    _fl_last_tree: "SceneTree | None" = None  # for the `finally` blocks of its coroutines, as it is freed
    _fl_tasks: dict[Task[Any], None] | None = None
    _fl_queued = False
    _fl_description = vars(NodeFields)["_fl_name"]  # Once it is freed, that field holds its type and path.
    _flv_process_mode: int

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        refuse_shadows(cls)
        cls._fl_class_traits = None
        present = (name for name in _CALLBACKS if hasattr(cls, name))
        cls._fl_overrides = frozenset(name for name in present if not hasattr(getattr(cls, name), "_fl_is_default"))
        cls._fl_default_switches = sum(SWITCHES.get(name, 0) for name in cls._fl_overrides)
        for name in cls._fl_overrides & {"_process", "_physics_process", "_draw"}:
            if inspect.iscoroutinefunction(getattr(cls, name)):
                raise TypeError(f"{cls.__name__}.{name} cannot be async. Call self.start_coroutine() from _ready.")

    @classmethod
    def _fl_study(cls) -> Traits:
        cls._fl_class_traits = traits_of(cls)
        return cls._fl_class_traits

    def __repr__(self) -> str:
        return f"<{self._fl_describe()}>"

    @callback
    def _enter_tree(self) -> object:
        """Called on entering the tree, before the children do."""

    @callback
    def _ready(self) -> object:
        """Called once, when this node and all its children are in the tree. It may be `async`."""

    @callback
    def _exit_tree(self) -> object:
        """Called on leaving the tree, after the children have."""

    @callback
    def _process(self, delta: float) -> None:
        """Called each frame, with its length in seconds."""

    @callback
    def _physics_process(self, delta: float) -> None:
        """Called each physics tick, with its fixed length in seconds."""

    @callback
    def _input(self, event: InputEvent) -> object:
        """Called for each input event, before the UI sees it."""

    @callback
    def _shortcut_input(self, event: InputEvent) -> object:
        """Called for each key or button event that the UI left unhandled."""

    @callback
    def _unhandled_key_input(self, event: InputEvent) -> object:
        """Called for each key event that no shortcut took."""

    @callback
    def _unhandled_input(self, event: InputEvent) -> object:
        """Called for each input event that nothing else handled."""

    @property
    def name(self) -> str:
        """Unique among siblings: a clash is renamed. Characters that paths reserve become `_`."""
        return self._fl_name

    @name.setter
    def name(self, name: str) -> None:
        if not isinstance(name, str) or not name:
            raise ValueError(f"name of {self!r}: expected some text, not {name!r}")
        name, parent = _NOT_IN_NAMES.sub("_", name), self._fl_parent
        if parent is None or parent._fl_children is None:
            self._fl_name = name
        elif name != self._fl_name:
            self._fl_name = paths.unused_name(parent, name)
            parent._fl_children = {node._fl_name: node for node in parent._fl_children.values()}
            self._fl_push_unique()
            emit_if_used(self, "renamed")

    @property
    def owner(self) -> "Node | None":
        """The root of the scene that this node is saved in, and where its `%name` is known."""
        return None if self._fl_owner is None or self._fl_owner._fl_freed else self._fl_owner

    @owner.setter
    def owner(self, owner: "Node | None") -> None:
        if owner is not None and not (isinstance(owner, Node) and owner.is_ancestor_of(self)):
            raise ValueError(f"owner of {self!r}: {owner!r} is not one of its ancestors")
        self._fl_set_owner(owner)

    @property
    def tree(self) -> "SceneTree":
        """The tree that this node is in."""
        if self._fl_tree is None:
            if self._fl_last_tree is not None:
                return self._fl_last_tree
            raise FootlightError(f"{self!r} is not in a tree. Add it with add_child(), or wait for _ready().")
        return self._fl_tree

    def get_tree(self) -> "SceneTree":
        """The same as `tree`."""
        return self.tree

    def get_viewport(self) -> "Viewport":
        """The nearest viewport at or above this node."""
        return self.tree.root if self._fl_parent is None else self._fl_parent.get_viewport()

    def is_inside_tree(self) -> bool:
        """Whether this node is in a tree."""
        return self._fl_tree is not None

    def is_node_ready(self) -> bool:
        """Whether `_ready` has been reached."""
        return self._fl_was_ready

    def request_ready(self) -> None:
        """Has `_ready` run again the next time this node enters a tree."""
        self._fl_was_ready = False

    def add_child(self, node: AnyNode, force_readable_name: bool = False) -> AnyNode:
        """Adds a node as the last child, and returns it."""
        if not isinstance(node, Node):
            raise TypeError(f"{self!r} can only take a node as a child, not {node!r}. A scene needs instantiate().")
        lifecycle.add(self, node, force_readable_name)
        return node

    def add_sibling(self, sibling: AnyNode, force_readable_name: bool = False) -> AnyNode:
        """Adds a node just after this one, and returns it."""
        parent = self.get_node("..")
        parent.move_child(parent.add_child(sibling, force_readable_name), self.get_index() + 1)
        return sibling

    def remove_child(self, node: "Node") -> None:
        """Takes a child out without freeing it."""
        self._fl_check_child(node)
        lifecycle.remove(self, node)

    def move_child(self, child_node: "Node", to_index: int) -> None:
        """Moves a child among its siblings. A negative index counts from the end."""
        self._fl_check_child(child_node)
        children = self.get_children()
        if not -len(children) <= to_index <= len(children):
            raise IndexError(f"{self!r} has {len(children)} children, so none can move to index {to_index}")
        children.remove(child_node)
        children.insert(to_index + (len(children) + 1 if to_index < 0 else 0), child_node)
        self._fl_children = {node._fl_name: node for node in children}
        for node in children:
            node._fl_sibling = node._fl_store.sibling[node._fl_slot] = next(lifecycle.arrivals)
        self._fl_store.restructured()
        self._fl_reorder()
        self._fl_children_changed()

    def reparent(self, new_parent: "Node", keep_global_transform: bool = True) -> None:
        """Moves this node under another."""
        if not isinstance(new_parent, Node):
            raise TypeError(f"{self!r} can only move under a node, not {new_parent!r}")
        if self._fl_parent is None:
            raise ValueError(f"{self!r} has no parent to move from. Use add_child().")
        if new_parent is self or self.is_ancestor_of(new_parent):
            raise ValueError(f"{self!r} cannot become its own descendant")
        owners = {node: node.owner for node in [self, *paths.descendants(self)]}
        self._fl_parent.remove_child(self)
        if not self._fl_freed:
            new_parent.add_child(self)
        for node, owner in owners.items():
            if owner is not None and not (node._fl_freed or owner._fl_freed) and owner.is_ancestor_of(node):
                node.owner = owner

    def get_parent(self) -> Any:
        """The parent, or None."""
        return self._fl_parent

    def get_children(self) -> "list[Node]":
        """A new list of the children."""
        return list(self._fl_children.values()) if self._fl_children else []

    def get_child(self, idx: int) -> "Node":
        """The child at an index. A negative index counts from the end."""
        if not -self.get_child_count() <= idx < self.get_child_count():
            raise IndexError(f"{self!r} has {self.get_child_count()} children, so none is at index {idx}")
        return self.get_children()[idx]

    def get_child_count(self) -> int:
        """How many children there are."""
        return len(self._fl_children or ())

    def get_index(self) -> int:
        """The place among its siblings, or -1 with no parent."""
        return -1 if self._fl_parent is None else self._fl_parent.get_children().index(self)

    def is_ancestor_of(self, node: "Node") -> bool:
        """Whether a node is somewhere below this one."""
        above = node._fl_parent
        while above is not None and above is not self:
            above = above._fl_parent
        return above is self

    @overload
    def get_node(self, path: str) -> Any: ...
    @overload
    def get_node(self, path: str, kind: type[AnyNode]) -> AnyNode: ...
    def get_node(self, path: str, kind: type | None = None) -> Any:
        """The node at a path such as `"Gun/Barrel"`, `"../Hud"` or `"%Score"`. `kind` checks its type."""
        return paths.require(self, path, kind)

    def get_node_or_null(self, path: str) -> Any:
        """The node at a path, or None."""
        node, missing = paths.follow(self, path)
        return node if missing is None else None

    def has_node(self, path: str) -> bool:
        """Whether a path leads to a node."""
        return self.get_node_or_null(path) is not None

    def get_path(self) -> str:
        """The path from the root, such as `"/root/Level/Player"`."""
        return "/" * self.is_inside_tree() + "/".join(node.name for node in paths.lineage(self))

    def get_path_to(self, node: "Node") -> str:
        """The path from this node to another."""
        return paths.between(self, node)

    def find_child(self, pattern: str, recursive: bool = True, owned: bool = True) -> Any:
        """The first node below whose name fits a pattern with `*` and `?`. `owned` skips nodes made in code."""
        return next(paths.matching(self, pattern, recursive, owned), None)

    def find_children(
        self, pattern: str, type: str | type = "", recursive: bool = True, owned: bool = True
    ) -> list[Any]:
        """Every node below whose name fits, and which is of a class, given as itself or by name."""
        return [
            node
            for node in paths.matching(self, pattern or "*", recursive, owned)
            if not type or any(type in (base, base.__name__) for base in node.__class__.__mro__)
        ]

    def add_to_group(self, group: str, persistent: bool = False) -> None:
        """Joins a group. A saved scene keeps the `persistent` ones."""
        self._fl_groups = {**(self._fl_groups or {}), group: persistent}
        if self._fl_tree is not None:
            self._fl_tree._fl_groups.setdefault(group, {})[self] = None

    def remove_from_group(self, group: str) -> None:
        """Leaves a group, if this node is in it."""
        if (self._fl_groups or {}).pop(group, None) is not None and self._fl_tree is not None:
            self._fl_tree._fl_ungroup(group, self)

    def is_in_group(self, group: str) -> bool:
        """Whether this node is in a group."""
        return group in (self._fl_groups or ())

    def get_groups(self) -> list[str]:
        """The groups that this node is in."""
        return list(self._fl_groups or ())

    def can_process(self) -> bool:
        """Whether this node runs now, given its `process_mode` and the tree's pause."""
        tree, mode = self._fl_tree, self._fl_mode
        if tree is None:
            return False
        return mode == Node.PROCESS_MODE_ALWAYS or mode == Node.PROCESS_MODE_PAUSABLE + tree._flv_paused

    def set_process(self, enable: bool) -> None:
        """Switches `_process` on or off. Overriding it switches it on just before `_ready`."""
        self._fl_switch(SWITCHES["_process"], enable)

    def set_physics_process(self, enable: bool) -> None:
        """Switches `_physics_process` on or off."""
        self._fl_switch(SWITCHES["_physics_process"], enable)

    def set_process_input(self, enable: bool) -> None:
        """Switches `_input` on or off."""
        self._fl_switch(SWITCHES["_input"], enable)

    def set_process_unhandled_input(self, enable: bool) -> None:
        """Switches `_unhandled_input` on or off."""
        self._fl_switch(SWITCHES["_unhandled_input"], enable)

    def is_processing(self) -> bool:
        """Whether `_process` is switched on."""
        return bool(self._fl_switches & SWITCHES["_process"])

    def is_physics_processing(self) -> bool:
        """Whether `_physics_process` is switched on."""
        return bool(self._fl_switches & SWITCHES["_physics_process"])

    def get_process_delta_time(self) -> float:
        """The length of this frame in seconds."""
        return self.tree._fl_delta

    def get_physics_process_delta_time(self) -> float:
        """The length of a physics tick in seconds."""
        return 1.0 / self.tree.physics_ticks_per_second

    def reset_physics_interpolation(self) -> None:
        """Has this node and those below drawn where they are, not on the way there. Call it after a teleport."""
        if self._fl_tree is not None:
            for node in (self, *paths.descendants(self)):
                self._fl_store.jump(node._fl_slot)

    def create_tween(self) -> Tween:
        """A tween that pauses and ends with this node."""
        return self.tree.create_tween().bind_node(self)

    def wait(self, seconds: float = 0.0, *, physics: bool = False) -> SceneTreeTimer:
        """Something to await for `seconds` of this node's time, counted in frames or in `physics` ticks."""
        return self.tree._fl_start(SceneTreeTimer(seconds, always=False, physics=physics, real_time=False, node=self))

    def start_coroutine(self, coroutine: Coroutine[Any, Any, T]) -> Task[T]:
        """Runs a coroutine up to its first `await`, and on from there until it returns or this node is freed."""
        if not isinstance(coroutine, CoroutineType):
            raise TypeError(f"start_coroutine needs the call of an async function, as in self.run(), not {coroutine!r}")
        task: Task[T] = Task(self, coroutine)
        self._fl_tasks = {**(self._fl_tasks or {}), task: None}
        task._advance(None)
        return task

    def duplicate(self) -> Self:
        """A copy of this node and those below, with properties, groups and a scene file's connections."""
        return duplicate(self)

    def queue_free(self) -> None:
        """Frees this node and those below at the end of the pass."""
        if not self._fl_queued:
            self._fl_queued = True
            self._fl_queue().doomed.append(self)

    def is_queued_for_deletion(self) -> bool:
        """Whether `queue_free` has been called."""
        return self._fl_queued

    def free(self) -> None:
        """Frees this node and those below now. Any later use of them is an error."""
        if self._fl_parent is not None:
            lifecycle.remove(self._fl_parent, self, freeing=True)
        elif self._fl_tree is not None:
            raise FootlightError("the root cannot be freed. Call tree.close().")
        else:
            lifecycle.free(self, self._fl_describe())

    @if_customised
    def _fl_enter(self) -> None:
        """Hook: the node has its tree and slot. Its children have not entered yet."""

    @if_customised
    def _fl_entered_with_children(self) -> None:
        """Hook: all below have entered. Unlike `_fl_ready`, it runs on every entry."""

    @if_customised
    def _fl_ready(self) -> None:
        """Hook: just before the script's `_ready`."""

    @if_customised
    def _fl_exit(self) -> None:
        """Hook: the node is about to lose its tree and slot."""

    @if_customised
    def _fl_release(self) -> None:
        """Hook: the node is about to be freed."""
        self._fl_push_unique(keep=False)

    def _fl_process(self, delta: float) -> None:
        """Hook: each frame, before the script's, while `_fl_set_internal(process=True)` holds."""

    def _fl_physics_process(self, delta: float) -> None:
        """Hook: each tick, before the script's, while `_fl_set_internal(physics=True)` holds."""

    def _fl_pause_changed(self) -> None:
        """Hook: `can_process` may have changed. Called for the nodes in `tree._fl_pause_watchers`."""

    @if_customised
    def _fl_children_changed(self) -> None:
        """Hook: a child came, went or moved."""
        emit_if_used(self, "child_order_changed")

    @if_customised
    def _fl_flags(self) -> int:
        """Hook: this node's bits in the store."""
        return self._fl_own_flags

    def _fl_push_flags(self) -> None:
        self._fl_customised = True
        self._fl_store.set_flags(self._fl_slot, self._fl_flags())

    def _fl_set_internal(self, *, process: bool = False, physics: bool = False) -> None:
        self._fl_switch(SWITCHES["_fl_process"], process)
        self._fl_switch(SWITCHES["_fl_physics_process"], physics)

    def _fl_switch(self, bits: int, enable: bool) -> None:
        switches = self._fl_switches | bits if enable else self._fl_switches & ~bits
        if switches != self._fl_switches:
            self._fl_switches = switches
            self._fl_register()

    def _fl_register(self) -> None:
        if (tree := self._fl_tree) is None:
            return
        self._fl_listed = True
        for name, run in tree._fl_passes.items():
            ours, theirs = (self._fl_switches & SWITCHES[each] for each in ("_fl" + name, name))
            method = f"_fl_both{name}" if ours and theirs else "_fl" + name if ours else name
            run.put(self, getattr(self, method) if ours or theirs else None)
        for name, listeners in tree._fl_listeners.items():
            if self._fl_switches & SWITCHES[name]:
                listeners[self] = None
            else:
                listeners.pop(self, None)

    def _fl_both_process(self, delta: float) -> None:
        self._fl_process(delta)
        if not self._fl_freed and self._fl_tree is not None:
            self._process(delta)

    def _fl_both_physics_process(self, delta: float) -> None:
        self._fl_physics_process(delta)
        if not self._fl_freed and self._fl_tree is not None:
            self._physics_process(delta)

    def _fl_reorder(self) -> None:
        for run in self._fl_tree._fl_passes.values() if self._fl_tree else ():
            run.outdated = True

    def _fl_inherit_mode(self) -> None:
        self._fl_customised = True
        affected = [self, *paths.descendants(self)]
        for node in affected:
            parent = node._fl_parent
            node._fl_mode = node.process_mode or (Node.PROCESS_MODE_PAUSABLE if parent is None else parent._fl_mode)
        if self._fl_tree is not None:
            self._fl_tree._fl_recheck_modes(affected)

    def _fl_push_unique(self, *, keep: bool = True) -> None:
        if (owner := self.owner) is None or not (self._fl_unique_as or self.unique_name_in_owner):
            return
        self._fl_customised = True
        known = owner._fl_unique = owner._fl_unique or {}
        if known.get(self._fl_unique_as) is self:
            del known[self._fl_unique_as]
        self._fl_unique_as = self.name if keep and self.unique_name_in_owner else ""
        if self._fl_unique_as:
            known.setdefault(self.name, self)

    def _fl_set_owner(self, owner: "Node | None") -> None:
        self._fl_push_unique(keep=False)
        self._fl_owner = owner
        self._fl_push_unique()

    def _fl_check_child(self, node: "Node") -> None:
        if node._fl_parent is not self:
            raise ValueError(f"{node!r} is not a child of {self!r}")

    def _fl_describe(self) -> str:
        return lifecycle.describe(self)

    def _fl_queue(self) -> DeferredQueue:
        return self._fl_tree._fl_deferred if self._fl_tree else newest_queue()

    def _fl_call(self, call: Callable[..., object], *args: Any) -> None:
        try:
            result = call(*args)
        except Exception as error:
            blame(error, repr(self))
            raise
        if isinstance(result, CoroutineType):
            if self._fl_freed:
                result.close()
            else:
                self.start_coroutine(result)
