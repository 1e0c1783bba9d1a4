"""Typed properties: what scene files, constructors and tweens may set."""

import math
import operator
from collections.abc import Callable
from types import FunctionType, GetSetDescriptorType
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

from .checked import Checked
from .checked import refusal as refusal
from .color import Color, ColorLike, to_color
from .rect import Rect2, RectLike, to_rect
from .vector import Vector2, Vector2i, VectorLike, to_vector, to_vector2i

T = TypeVar("T")
In = TypeVar("In")


def to_float(value: Any) -> float:
    """Any number but NaN, as a float."""
    try:
        if not math.isnan(value):
            return float(value)
    except TypeError:
        raise TypeError(f"expected a number, not {value!r}") from None
    raise ValueError("expected a number, not NaN")


def to_int(value: Any) -> int:
    """A whole number, also when it is spelt as a float."""
    try:
        return int(value) if isinstance(value, float) and value.is_integer() else operator.index(value)
    except TypeError:
        raise TypeError(f"expected a whole number, not {value!r}") from None


def to_bool(value: Any) -> bool:
    """True or false, also when spelt 1 or 0."""
    if isinstance(value, str) or value not in (0, 1):
        raise TypeError(f"expected true or false, not {value!r}")
    return bool(value)


def to_points(value: Any) -> tuple[Vector2, ...]:
    """Any sequence of pairs as a tuple of vectors."""
    return tuple(map(to_vector, value))


def to_colors(value: Any) -> tuple[Color, ...]:
    """Any sequence of colours as a tuple."""
    return tuple(map(to_color, value))


def _instance_of(kind: type, *, optional: bool) -> Callable[[Any], Any]:
    def check(value: Any) -> Any:
        if isinstance(value, kind) or (optional and value is None):
            return value
        raise TypeError(f"expected {'text' if kind is str else kind.__name__}, not {value!r}")

    return check


_CONVERTERS: dict[type, Callable[[Any], Any]] = {
    bool: to_bool,
    int: to_int,
    float: to_float,
    str: _instance_of(str, optional=False),
    list: list,
    dict: dict,
    Vector2: to_vector,
    Vector2i: to_vector2i,
    Color: to_color,
    Rect2: to_rect,
}


class Property(Checked, Generic[T, In]):
    """A checked value that reads as `T` and accepts `In`. Made by `export`.

    The value is kept in the attribute `_flv_<name>`, whose default lies on the class, so an unset property costs
    no memory.
    """

    def __init__(
        self,
        default: Any,
        *,
        range: tuple[float, float] | None = None,
        changed: str | None = None,
        convert: Callable[[Any], Any] | None = None,
    ) -> None:
        super().__init__()
        self.kind: type = default if isinstance(default, type) else type(default)
        self.default = None if isinstance(default, type) else default
        self.range = range
        self._changed = changed
        if convert is None and isinstance(default, type):
            convert, self._family = _instance_of(default, optional=True), default
        elif convert is None and self.kind in (bool, int, float, str, Color):
            self._trusted = self.kind
        self._convert = convert or _CONVERTERS.get(self.kind, lambda value: value)
        self._shared = default if isinstance(default, (list, dict, set)) else None

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self._attribute = name, f"_flv_{name}"
        setattr(owner, self._attribute, self.default)

    if TYPE_CHECKING:

        @overload
        def __get__(self, instance: None, owner: type | None = None) -> Self: ...
        @overload
        def __get__(self, instance: object, owner: type | None = None) -> T: ...
        def __get__(self, instance: object, owner: type | None = None) -> Any: ...
        def __set__(self, instance: Any, value: In) -> None: ...


_Range = tuple[float, float] | None


@overload
def export(default: Vector2, *, changed: str | None = None) -> Property[Vector2, VectorLike]: ...
@overload
def export(default: Vector2i, *, changed: str | None = None) -> Property[Vector2i, VectorLike]: ...
@overload
def export(default: Color, *, changed: str | None = None) -> Property[Color, ColorLike]: ...
@overload
def export(default: Rect2, *, changed: str | None = None) -> Property[Rect2, RectLike]: ...
@overload
def export(default: type[T], *, changed: str | None = None) -> Property[T | None, T | None]: ...
@overload
def export(default: Any, *, convert: Callable[[Any], T], changed: str | None = None) -> Property[T, Any]: ...
@overload
def export(default: T, *, range: _Range = None, changed: str | None = None) -> Property[T, T]: ...
def export(
    default: Any, *, range: _Range = None, convert: Callable[[Any], Any] | None = None, changed: str | None = None
) -> Any:
    """Declares a property that scene files and constructors can set.

    The default gives the type. A class as the default, as in `export(Texture2D)`, means "one of these, or None".
    `range` holds a number within limits, `convert` checks and converts in place of the type's own rule, and
    `changed` names a method to call when the value changes.
    """
    return Property(default, range=range, convert=convert, changed=changed)


def can_be_set(member: object) -> bool:
    """Whether this is a plain property with a setter, as Python or the accelerator makes them."""
    return isinstance(member, GetSetDescriptorType) or (isinstance(member, property) and member.fset is not None)


def settable(cls: type) -> dict[str, Any]:
    """A class's exports, and its public properties that can be set, by name, those of its bases first."""
    found: dict[str, Any] | None = vars(cls).get("_fl_settable")
    if found is None:
        found = cls._fl_settable = {}  # type: ignore[attr-defined]
        for base in reversed(cls.__mro__):
            for name, member in vars(base).items():
                if isinstance(member, Property) or (name[0] != "_" and can_be_set(member)):
                    found[name] = member
    return found


def refuse_shadows(cls: type) -> None:
    """Refuses a class variable or method that hides an inherited property: the engine would never see its value."""
    for name, member in vars(cls).items():
        hides = isinstance(member, FunctionType) or not hasattr(type(member), "__get__")
        if hides and any(name in settable(base) for base in cls.__bases__ if hasattr(base, "_fl_derived")):
            raise TypeError(
                f'{cls.__name__} hides the property "{name}" that it inherits. '
                f"Set self.{name} in __init__ or _ready, or choose another name."
            )


def derived(cls: type) -> frozenset[str]:
    """The properties that a class and its bases list in `_fl_derived`."""
    found: frozenset[str] | None = vars(cls).get("_fl_all_derived")
    if found is None:
        found = frozenset(name for base in cls.__mro__ for name in vars(base).get("_fl_derived", ()))
        cls._fl_all_derived = found  # type: ignore[attr-defined]
    return found


def stored(cls: type) -> list[str]:
    """The properties that make up an object's state."""
    return [name for name in settable(cls) if name not in derived(cls)]
