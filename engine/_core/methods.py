"""Methods by the names that scene files give them."""

import functools
from collections.abc import Callable
from types import MethodType
from typing import Any

from .properties import settable


def find_method(target: object, name: str) -> Callable[..., Any] | None:
    """An object's method, or None. Godot's setters, such as `set_visible`, set the property."""
    if callable(method := getattr(target, name, None)):
        return method  # type: ignore[no-any-return]
    if name.startswith("set_") and name.removeprefix("set_") in settable(type(target)):
        return MethodType(_setter(name), target)
    return None


@functools.cache
def _setter(name: str) -> Callable[[object, Any], None]:
    def set_property(target: object, value: Any) -> None:
        setattr(target, name.removeprefix("set_"), value)

    set_property.__name__ = set_property.__qualname__ = name
    return set_property
