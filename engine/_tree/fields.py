"""The state that every node has, and a 2D node's place. Part of the accelerator."""

import math
from typing import TYPE_CHECKING, Any

from .._core.checked import refusal
from .._core.vector import Vector2, VectorLike, to_vector
from .._render.store import DETACHED, Store

if TYPE_CHECKING:
    from .node import Node
    from .tree import SceneTree

_new = tuple.__new__  # the .pxd replaces this
_cos, _sin = math.cos, math.sin
_Vector2, _ONE, _DETACHED = Vector2, Vector2.ONE, DETACHED
_PAUSABLE = 1


class Traits:
    """What is known of a class of nodes. `traits_of` fills it in."""

    def __init__(self) -> None:
        self.name = self.plain_look = ""
        self.settable: dict[str, Any] = {}
        self.derived: frozenset[str] = frozenset()
        self.flags = self.switches = 0
        self.freed_class: Any = None
        self.is_placed = self.shares_looks = self.starts_customised = False
        self.hooks_entry = self.hooks_ready = self.hooks_exit = self.hooks_release = self.hooks_children = False
        self.calls_enter_tree = self.calls_ready = self.calls_exit_tree = False


class NodeFields:
    """The base of Node: a C structure if compiled, or else slots, which the interpreter reads fastest."""

    __slots__ = (
        *("_fl_traits", "_fl_store", "_fl_slot", "_fl_tree", "_fl_parent", "_fl_owner", "_fl_children", "_fl_name"),
        *("_fl_groups", "_fl_links", "_fl_mesh", "_fl_sibling", "_fl_switches", "_fl_mode"),
        *("_fl_freed", "_fl_settled", "_fl_was_ready", "_fl_leaving", "_fl_customised", "_fl_listed"),
    )

    def __cinit__(self) -> None:
        kind: Any = type(self)
        traits: Traits = kind._fl_class_traits or kind._fl_study()
        self._fl_traits = traits
        self._fl_store: Store = _DETACHED
        self._fl_slot = self._fl_sibling = self._fl_switches = 0
        self._fl_name = ""
        self._fl_mode = _PAUSABLE  # what `process_mode` comes to, once inherited
        self._fl_tree: SceneTree | None = None
        self._fl_parent: Node | None = None
        self._fl_owner: Node | None = None
        self._fl_children: dict[str, Node] | None = None
        self._fl_groups: dict[str, bool] | None = None  # whether a saved scene keeps each
        self._fl_links: dict[Any, None] | None = None
        self._fl_mesh: Any = None  # what an item drew last
        self._fl_freed = self._fl_settled = self._fl_was_ready = self._fl_leaving = False
        self._fl_listed = False  # whether its tree may have it in a list of callbacks
        self._fl_customised = traits.starts_customised  # whether the hooks marked `if_customised` have work

    def __init__(self, **properties: Any) -> None:
        node: Any = self
        traits, restating = self._fl_traits, None
        for name, value in properties.items():
            if name in traits.derived:  # What restates others depends on them, so it comes last.
                restating = [*(restating or ()), name]
            elif name in traits.settable:
                setattr(node, name, value)
            else:
                node.set(name, value)
        for name in restating or ():
            node.set(name, properties[name])


class Placement(NodeFields):
    """The base of Node2D: its position, rotation and scale, written through to the store."""

    __slots__ = ("_fl_rotation", "_fl_scale", "_fl_skew", "_fl_x", "_fl_y")

    def __cinit__(self) -> None:
        self._fl_x = self._fl_y = self._fl_rotation = self._fl_skew = 0.0
        self._fl_scale = _ONE

    @property
    def position(self) -> Vector2:
        """Where this node is in its parent."""
        return _new(_Vector2, (self._fl_x, self._fl_y))

    @position.setter
    def position(self, value: VectorLike) -> None:
        # The engine's hottest code, so two floats pass with no conversion.
        try:
            x, y = value
        except (TypeError, ValueError):
            x, y = self._fl_checked("position", value)
        if type(x) is not float or type(y) is not float:
            x, y = self._fl_checked("position", (x, y))
        self._fl_move(x, y)

    @property
    def x(self) -> float:
        """The position across."""
        return self._fl_x

    @x.setter
    def x(self, value: float) -> None:
        self.position = value, self._fl_y

    @property
    def y(self) -> float:
        """The position down."""
        return self._fl_y

    @y.setter
    def y(self, value: float) -> None:
        self.position = self._fl_x, value

    @property
    def rotation(self) -> float:
        """Radians clockwise."""
        return self._fl_rotation

    @rotation.setter
    def rotation(self, value: float) -> None:
        try:
            if not math.isfinite(value):
                raise ValueError(f"expected a finite angle, not {value}")
        except (TypeError, ValueError) as error:
            raise refusal(self, "rotation", error) from None
        self._fl_rotation = float(value)
        self._fl_write_transform()

    @property
    def scale(self) -> Vector2:
        """The size along each axis; 1 is the natural size."""
        return self._fl_scale

    @scale.setter
    def scale(self, value: VectorLike) -> None:
        self._fl_scale = self._fl_checked("scale", value)
        self._fl_write_transform()

    def _fl_move(self, x: float, y: float) -> None:
        if x * 0.0 + y * 0.0 != 0.0:  # Only finite numbers give zero when times zero.
            self._fl_checked("position", (x, y))
        self._fl_x = x
        self._fl_y = y
        self._fl_store.move(self._fl_slot, x, y)

    def _fl_checked(self, name: str, value: Any) -> Vector2:
        try:
            return to_vector(value)
        except (TypeError, ValueError) as error:
            raise refusal(self, name, error) from None

    def _fl_push_transform(self) -> None:
        self._fl_write_transform()

    def _fl_write_transform(self) -> None:
        store, angle = self._fl_store, self._fl_rotation
        if angle == 0.0 and self._fl_skew == 0.0 and self._fl_scale is _ONE:
            store.place(self._fl_slot, 1.0, 0.0, 0.0, 1.0, self._fl_x, self._fl_y)
            return
        across, down = self._fl_scale
        ax, ay = _cos(angle) * across, _sin(angle) * across
        angle += self._fl_skew
        store.place(self._fl_slot, ax, ay, -_sin(angle) * down, _cos(angle) * down, self._fl_x, self._fl_y)


def _create(kind: type, *args: Any, **properties: Any) -> Any:
    """Uncompiled, runs each `__cinit__` as Cython would."""
    node: Any = object.__new__(kind)
    _start_node(node)
    if isinstance(node, Placement):
        _start_placement(node)
    return node


_start_node: Any = vars(NodeFields).get("__cinit__")
_start_placement: Any = vars(Placement).get("__cinit__")
if _start_node:
    setattr(NodeFields, "__new__", staticmethod(_create))  # noqa: B010 - a type checker would refuse the assignment
