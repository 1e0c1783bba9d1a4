"""Reading and writing an exported property. Part of the accelerator."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any


def refusal(instance: object, name: str, error: Exception) -> Exception:
    """The error of a converter, reworded to name the object and the property."""
    return type(error)(f"{name} of {instance!r}: {error}")


class Checked:
    """The descriptor behind `Property`, which fills in its fields."""

    def __init__(self) -> None:
        self.name = self._attribute = ""
        self.default: Any = None
        self.range: tuple[float, float] | None = None
        self._changed: str | None = None
        self._convert: Callable[[Any], Any] = float
        self._trusted: type | None = None  # a type that `_convert` is known to return as it is, but for NaN
        self._family: type | None = None  # and one whose subclasses it does, too
        self._shared: Any = None  # the default, if each instance needs a copy of it

    def __get__(self, instance: object, owner: type | None) -> Any:
        if instance is None:
            return self
        value = getattr(instance, self._attribute)
        if self._shared is not None and value is self._shared:
            value = deepcopy(value)
            setattr(instance, self._attribute, value)
        return value

    def __set__(self, instance: Any, value: Any) -> None:
        kind = type(value)
        try:
            passes = kind is self._trusted and (kind is not float or value == value)
            new = value if passes or (self._family and isinstance(value, self._family)) else self._convert(value)
            if self.range is not None and not self.range[0] <= new <= self.range[1]:
                raise ValueError(f"{new} is outside the range {self.range[0]} to {self.range[1]}")
        except (TypeError, ValueError) as error:
            raise refusal(instance, self.name, error) from None
        old = getattr(instance, self._attribute)
        setattr(instance, self._attribute, new)
        if self._changed and (old != new if isinstance(new, (int, float, str, tuple)) else old is not new):
            getattr(instance, self._changed)()

    def __delete__(self, instance: Any) -> None:
        raise AttributeError(f"{self.name} of {instance!r} cannot be deleted")
