"""The parser of Godot's text format, which scenes, resources, `.import` files and `project.godot` share."""

import base64
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from .._core.color import Color
from .._core.errors import LoadError, did_you_mean
from .._core.rect import Rect2
from .._core.transform import Transform2D
from .._core.vector import Vector2, Vector2i

MAX_NESTING = 64  # of arrays and dictionaries


class NodePath(str):
    """Text that a file marks as a path to a node."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Reference:
    """`ExtResource("id")`, `SubResource("id")` or `Resource("path")`."""

    kind: str
    id: str


@dataclass(eq=False, slots=True)
class Inline:
    """`Object(Type, "key": value, ...)`."""

    type: str
    values: dict[Any, Any]


class Entry(NamedTuple):
    """`key = value`."""

    key: str
    value: Any
    line: int | None = None


@dataclass(slots=True)
class Section:
    """`[tag field=value ...]` and the entries under it. Entries before the first header have the tag ""."""

    tag: str
    fields: dict[str, Any] = field(default_factory=dict)
    line: int | None = None
    entries: list[Entry] = field(default_factory=list)


_GAP = r"(?:\s++|;[^\n]*+)*+"
_STRING = r'"((?:[^"\\]++|\\.)*+)"'
_skip = re.compile(_GAP).match
_key = re.compile(rf'(?:{_STRING}|([^\s="\[\]{{}}(),;][^\s=";]*+))[^\S\n]*+=', re.S).match
_tag = re.compile(r"\[[^\S\n]*+([^\s\]=\"]++)").match
_field = re.compile(rf"{_GAP}(?:(\w++)\s*+=|\])").match
_mark = re.compile(rf"{_GAP}(.?)", re.S).match
_numbers = re.compile(r"\s*+\(([^();\"]*+)\)").match
_token = re.compile(
    rf"{_GAP}(?:[&^@]?{_STRING}|([-+]?[0-9]++)(?![.\w])|([-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?)(?![.\w])"
    r"|(-?[A-Za-z_]\w*+)|(#[0-9a-fA-F]++)|(.?))",
    re.S,
).match
_TEXT, _INTEGER, _REAL, _WORD, _HEX = range(1, 6)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|U[0-9a-fA-F]{6}|.)", re.S)
_LETTERS = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r"}
_CONSTANTS = {"true": True, "false": False, "null": None, "nil": None, "nan": math.nan}
_CONSTANTS |= {"inf": math.inf, "inf_neg": -math.inf, "-inf": -math.inf}


def _tuple(*values: float) -> tuple[float, ...]:
    return values


def _transform(*values: float) -> Transform2D:
    return Transform2D(values[:2], values[2:4], values[4:])


# For each type that is made of numbers: how many it takes, of what kind, and what they become.
_SHAPES: dict[str, tuple[int, type, Callable[..., Any]]] = {
    "Vector2": (2, float, Vector2),
    "Vector2i": (2, int, Vector2i),
    "Color": (4, float, Color),
    "Rect2": (4, float, Rect2),
    "Rect2i": (4, int, Rect2),
    "Transform2D": (6, float, _transform),
    "Vector3i": (3, int, _tuple),
    "Vector4i": (4, int, _tuple),
    **dict.fromkeys(("Vector4", "Quaternion", "Plane"), (4, float, _tuple)),
    **{name: (n, float, _tuple) for name, n in [("Vector3", 3), ("AABB", 6), ("Basis", 9), ("Transform3D", 12)]},
    "Projection": (16, float, _tuple),
}
_PACKED: dict[str, tuple[int, type, Callable[..., Any]]] = {
    **{f"Packed{name}Array": _SHAPES[name] for name in ("Vector2", "Vector3", "Vector4", "Color")},
    **{f"Packed{name}Array": (1, int, int) for name in ("Byte", "Int32", "Int64")},
    **{f"Packed{name}Array": (1, float, float) for name in ("Float32", "Float64")},
}
_NAMED = ("ExtResource", "SubResource", "Resource", "NodePath", "StringName")
_EMPTY = ("Callable", "Signal", "RID")
_OTHERS = ("Object", "Array", "Dictionary", "PackedStringArray")


def parse(text: str, path: Path) -> Iterator[Section]:
    """The sections of a file, each as soon as it is complete. A mistake is a LoadError at its line."""
    return _Parser(text, path).sections()


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        code = match[1]
        if code in "uU":
            raise ValueError("a backslash and u must be followed by the character's number in hexadecimal")
        return chr(int(code[1:], 16)) if code[1:] else _LETTERS.get(code, code)

    return _ESCAPE.sub(character, text).encode("utf-16", "surrogatepass").decode("utf-16")


class _Parser:
    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        self.at = self.counted = 0
        self.lines = 1

    def sections(self) -> Iterator[Section]:
        text, section = self.text, Section("", line=1)
        while (at := self.skip()) < len(text):
            line = self.line()
            if text[at] == "[":
                if section.tag or section.entries:
                    yield section
                section = self.header(line)
            elif match := _key(text, at):
                self.at = match.end()
                section.entries.append(Entry(match[2] or self.string(match[1]), self.value(0), line))
            elif text.startswith(("<<<<<<<", "=======", ">>>>>>>"), at):
                raise self.error("this is the mark of an unresolved merge conflict")
            else:
                raise self.expected("`key = value` or a `[section]`")
        if section.tag or section.entries:
            yield section

    def header(self, line: int) -> Section:
        if not (match := _tag(self.text, self.at)):
            raise self.expected("a section's name after `[`")
        section, self.at = Section(match[1], line=line), match.end()
        while match := _field(self.text, self.at):
            self.at = match.end()
            if match[1] is None:
                return section
            section.fields[match[1]] = self.value(0)
        raise self.error(f"expected `field=value`, or `]` to close [{section.tag}")

    def value(self, depth: int) -> Any:
        match = _token(self.text, self.at)
        assert match and match.lastindex
        start, self.at, kind = self.at, match.end(), match.lastindex
        token = match[kind]
        if kind == _TEXT:
            return self.string(token)
        if depth > MAX_NESTING:
            raise self.error(f"values are nested over the limit of {MAX_NESTING} deep")
        try:
            if kind == _WORD:
                return _CONSTANTS[token] if token in _CONSTANTS else self.construct(token, depth + 1)
            if kind in (_INTEGER, _REAL, _HEX):
                return self.whole(token) if kind == _INTEGER else float(token) if kind == _REAL else Color(token)
        except (TypeError, ValueError) as error:
            raise self.error(f"{token[:40]}: {error}") from None
        if token == "[":
            return self.items("]", depth + 1)
        if token == "{":
            return self.pairs("}", depth + 1)
        self.at = start
        self.skip()
        raise self.error("this text has no closing quote") if token == '"' else self.expected("a value")

    def construct(self, name: str, depth: int) -> Any:
        if shape := _SHAPES.get(name):
            numbers = self.numbers(shape[1], depth)
            if len(numbers) != shape[0] and (name, len(numbers)) != ("Color", 3):
                raise ValueError(f"expected {shape[0]} numbers, not {len(numbers)}")
            return shape[2](*numbers)
        if name in _PACKED:
            return self.packed(name, depth)
        if name not in _NAMED and name not in _OTHERS and name not in _EMPTY:
            hint = did_you_mean(name, [*_SHAPES, *_PACKED, *_NAMED, *_OTHERS, *_CONSTANTS]) or " Text needs quotes."
            raise self.error(f'"{name[:40]}" is not a value.{hint}')
        if name in ("Array", "Dictionary") and self.take("["):
            # The element type is not kept: the property that takes the value checks it.
            self.at = self.text.find("]", self.at) + 1 or len(self.text)
        self.need("(")
        if name == "Object":
            kind = _token(self.text, self.at)
            if not (kind and kind[_WORD]):
                raise self.expected("the name of a type")
            self.at = kind.end()
            self.take(",")
            return Inline(kind[_WORD], self.pairs(")", depth))
        match name, (arguments := self.items(")", depth)):
            case ("ExtResource" | "SubResource", [str() | int()]) | ("Resource", [str()] | [str(), str()]):
                return Reference(name, str(arguments[-1]))
            case "NodePath", [str(text)]:
                return NodePath(text)
            case ("StringName", [str()]) | ("Array", [list()]) | ("Dictionary", [dict()]):
                return arguments[0]
            case "PackedStringArray", _ if all(isinstance(each, str) for each in arguments):
                return arguments
            case _ if name in _EMPTY:
                return None
        raise ValueError("these are not the arguments that it takes")

    def packed(self, name: str, depth: int) -> Any:
        width, kind, make = _PACKED[name]
        if name == "PackedByteArray" and not _numbers(self.text, self.at):
            self.need("(")
            items = self.items(")", depth)
            encoded = len(items) == 1 and isinstance(items[0], str)
            return base64.b64decode(items[0], validate=True) if encoded else bytes(items)
        numbers = self.numbers(kind, depth)
        if width == 1:
            return bytes(numbers) if name == "PackedByteArray" else numbers
        if len(numbers) % width:
            raise ValueError(f"expected a multiple of {width} numbers, not {len(numbers)}")
        return [make(*numbers[at : at + width]) for at in range(0, len(numbers), width)]

    def numbers(self, kind: type, depth: int) -> list[Any]:
        if match := _numbers(self.text, self.at):
            try:
                numbers = list(map(kind, match[1].split(",")))
            except ValueError:
                pass  # Reading token by token takes the rarer spellings, and finds the line of a mistake.
            else:
                self.at = match.end()
                return numbers
        self.need("(")
        numbers = self.items(")", depth)
        for number in numbers:
            if type(number) not in (int, float) or (kind is int and number % 1):
                raise ValueError(f"expected {'whole ' * (kind is int)}numbers, not {repr(number)[:40]}")
        return list(map(kind, numbers))

    def items(self, closer: str, depth: int) -> list[Any]:
        items = []
        while not self.take(closer):
            items.append(self.value(depth))
            if not self.take(","):
                self.need(closer, "`,` or ")
                break
        return items

    def pairs(self, closer: str, depth: int) -> dict[Any, Any]:
        pairs = {}
        while not self.take(closer):
            key = self.key(self.value(depth))
            self.need(":")
            pairs[key] = self.value(depth)
            if not self.take(","):
                self.need(closer, "`,` or ")
                break
        return pairs

    def key(self, value: Any) -> Any:
        if isinstance(value, dict):
            raise self.error("a dictionary cannot be a key")
        return tuple(map(self.key, value)) if isinstance(value, list) else value

    def string(self, token: str) -> str:
        try:
            return _unescape(token) if "\\" in token else token
        except ValueError:
            raise self.error("this text has a \\u escape that names no character. Write a backslash as \\\\.") from None

    def whole(self, token: str) -> int:
        if len(token) > 21:
            raise ValueError("this number does not fit in 64 bits")
        return int(token)

    def take(self, mark: str) -> bool:
        match = _mark(self.text, self.at)
        if match and match[1] == mark:
            self.at = match.end()
            return True
        return False

    def need(self, mark: str, other: str = "") -> None:
        if not self.take(mark):
            raise self.expected(f"{other}`{mark}`")

    def skip(self) -> int:
        match = _skip(self.text, self.at)
        assert match
        self.at = match.end()
        return self.at

    def line(self) -> int:
        self.lines += self.text.count("\n", self.counted, self.at)
        self.counted = max(self.at, self.counted)
        return self.lines

    def error(self, cause: str) -> LoadError:
        return LoadError(self.path, cause, self.line())

    def expected(self, what: str) -> LoadError:
        line = self.line()
        found = self.text[self.skip() : self.at + 30].partition("\n")[0]
        return LoadError(
            self.path, f"expected {what}, but found {f'`{found}`' if found else 'the end of the file'}", line
        )
