"""Properties as text, and back. What is typed is parsed, never run."""

import math
import re
import reprlib
from typing import Any

from ..._core.color import Color
from ..._core.object import Object, is_instance_valid
from ..._core.properties import settable, stored
from ..._core.rect import Rect2
from ..._core.vector import Vector2, Vector2i
from ..._resources.resource import Resource
from ..._resources.shader import ShaderMaterial

_EDITABLE = (bool, int, float, str, Vector2, Vector2i, Color, Rect2)
_LONGEST = 500  # characters: a longer text is only shown
_MOST_VARIABLES = 60


def sections(subject: Object) -> dict[str, list[str]]:
    """The names to show, under the class that declares them: a script's own first, with its plain variables."""
    kind = type(subject)
    own = [name for name in vars(subject) if not name.startswith("_") and name not in settable(kind)]
    found = {kind.__name__: [name for name in own if not hasattr(kind, name)][:_MOST_VARIABLES]}
    left, title = dict.fromkeys(stored(kind)), kind.__name__
    for base in kind.__mro__:
        title = title if base.__name__.startswith("_") else base.__name__
        found.setdefault(title, []).extend(name for name in vars(base) if left.pop(name, False) is None)
    if isinstance(subject, ShaderMaterial) and subject.shader:
        uniforms = subject.shader._fl_analyse().uniforms.values()
        found["Uniforms"] = [f"shader_parameter/{each.name}" for each in uniforms if not each.per_instance]
    return {title: names for title, names in found.items() if names}


def read(subject: Object, name: str) -> Any:
    """A property's value, or the error of a getter that fails."""
    try:
        return subject.get(name)
    except Exception as error:  # A script's property can raise anything.
        return error


def is_editable(value: object) -> bool:
    """Whether `parse` can give a value like this one."""
    if isinstance(value, str):
        return type(value) is str and len(value) <= _LONGEST and "\n" not in value
    if type(value) is tuple:
        return 0 < len(value) <= 4 and all(type(each) is float for each in value)
    return type(value) in _EDITABLE


def spell(value: Any) -> str:
    """A value in one short line."""
    if isinstance(value, Color):
        is_html = all(0 <= channel <= 1 for channel in value)
        return "#" + value.to_html(value.a != 1) if is_html else ", ".join(map(spell, value))
    if isinstance(value, Object):
        file = value.resource_path if is_instance_valid(value) and isinstance(value, Resource) else ""
        return re.split(r"[/\\]", file)[-1] or repr(value).strip("<>")
    if isinstance(value, Exception):
        return f"{type(value).__name__}: {value}"
    if type(value) is float:
        return f"{value:.3f}".rstrip("0").rstrip(".") if 0.01 <= abs(value) < 1e9 else f"{value + 0.0:.3g}"
    if is_editable(value):
        return ", ".join(map(spell, value)) if isinstance(value, tuple) else str(value)
    if type(value).__repr__ is vars(object)["__repr__"]:
        return type(value).__name__
    return " ".join(reprlib.repr(value).split())[:80]


def parse(text: str, like: Any) -> Any:
    """The value of `like`'s kind that a text spells. Raises ValueError if there is none."""
    if isinstance(like, str):
        return text
    words = text.replace(",", " ").strip("()[] ").split()
    if isinstance(like, Color):
        return Color(*map(_number, words)) if len(words) in (3, 4) else Color(text.strip())
    if isinstance(like, Rect2):
        return Rect2(*_numbers(words, 4))
    if not isinstance(like, tuple):
        number = _number(text.replace(",", "."))
        return int(number) if type(like) is int and number.is_integer() else number
    numbers = _numbers(words, len(like))
    if isinstance(like, Vector2i):
        return Vector2i(*map(round, numbers))
    return Vector2(*numbers) if isinstance(like, Vector2) else tuple(numbers)


def _numbers(words: list[str], count: int) -> list[float]:
    if len(words) != count:
        raise ValueError(f"expected {count} numbers")
    return [_number(word) for word in words]


def _number(word: str) -> float:
    try:
        if math.isfinite(number := float(word)):
            return number
    except ValueError:
        pass
    raise ValueError(f'expected a number, not "{word.strip()}"')
