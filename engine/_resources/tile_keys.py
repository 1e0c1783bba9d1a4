"""The numbered properties of tile sets, such as `physics_layer_0/polygon_1/points`."""

import re
from collections.abc import Callable
from typing import Any, ClassVar

from .._core.properties import Property, refusal, to_int
from .._core.vector import Vector2i, to_vector2i
from .resource import Resource

Schema = dict[str, tuple[Callable[[Any], Any], Any]]
"""For each key, with `#` in place of its numbers: the converter and the default."""

_NUMBER = re.compile(r"(?<![0-9])(?:0|[1-9][0-9]{0,2})(?![0-9])")


def as_is(value: Any) -> Any:
    """Takes anything."""
    return value


def optional(kind: type) -> Callable[[Any], Any]:
    """A converter that takes one of a class, or None."""
    return Property(kind)._convert


def to_count(value: Any) -> int:
    """A whole number from 0 to 1000."""
    if not 0 <= (count := to_int(value)) <= 1000:
        raise ValueError(f"expected a number from 0 to 1000, not {value}")
    return count


def to_extent(value: Any) -> Vector2i:
    """A size of at least 1 by 1."""
    if min(size := to_vector2i(value)) < 1:
        raise ValueError(f"expected a size of at least 1 by 1, not {value!r}")
    return size


class Numbered(Resource):
    """A resource that keeps such properties under the keys that files give them."""

    _fl_schema: ClassVar[Schema] = {}

    def __init__(self, **properties: Any) -> None:
        self._fl_values: dict[str, Any] = {}
        super().__init__(**properties)

    def _fl_rule(self, key: str) -> tuple[Callable[[Any], Any], Any] | None:
        return self._fl_schema.get(_NUMBER.sub("#", key))

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if (rule := self._fl_rule(key)) is None:
            return super()._fl_set_keyed(key, value)
        try:
            self._fl_values[key] = rule[0](value)
        except (TypeError, ValueError) as error:
            raise refusal(self, key, error) from None
        self.emit_changed()
        return True

    def _fl_get_keyed(self, key: str) -> Any:
        rule = self._fl_rule(key)
        return super()._fl_get_keyed(key) if rule is None else self._fl_values.get(key, rule[1])

    def _fl_keyed(self) -> dict[str, Any]:
        return self._fl_values | super()._fl_keyed()

    def _fl_count(self, prefix: str, stated: str = "") -> int:
        """One more than the highest number that follows a prefix, or the value of the key `stated` if that is more."""
        found = (_NUMBER.match(key, len(prefix)) for key in self._fl_values if key.startswith(prefix))
        return max([int(match[0]) + 1 for match in found if match] + [self._fl_values.get(stated, 0)])

    def _fl_resize(self, prefix: str, stated: str, count: int) -> None:
        """Sets how many entries follow a prefix, and forgets those beyond."""
        for key in [key for key in self._fl_values if key.startswith(prefix)]:
            if (match := _NUMBER.match(key, len(prefix))) and int(match[0]) >= to_count(count):
                del self._fl_values[key]
        self.set(stated, count)
