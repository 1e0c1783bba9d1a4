"""Writing `.tscn` and `.tres` files."""

import base64
import contextlib
import math
import os
import re
from pathlib import Path
from typing import Any

import numpy as np

from .._core.color import Color
from .._core.errors import FootlightError, LoadError
from .._core.rect import Rect2
from .._core.transform import Transform2D
from .._core.vector import Vector2, Vector2i
from .._resources import loader
from .._resources.files import project_root, write_atomically
from .._resources.resource import Resource
from .._tree.node import Node
from .classes import Script, choose, defined_in
from .locations import spell, uid_of
from .packed import PackedScene
from .packing import Floats, Packer, blank, changes, identify
from .reading import UnknownResource
from .syntax import MAX_NESTING, Entry, NodePath, Section
from .values import Missing

_PLAIN_KEY = re.compile(r"[\w/:.@-]+", re.ASCII)
_ESCAPED = re.compile(r'["\\\x00-\x09\x0b-\x1f\x7f]')


def save(item: Node | Resource, path: str | os.PathLike[str]) -> None:
    """Writes a node with all below it, or a PackedScene, as `.tscn`; or another resource as `.tres`.

    A relative path starts at the working folder, and `res://` at its project. A failure leaves the old file as it was.
    """
    text = os.fspath(path)
    given = project_root(Path.cwd()) / text.removeprefix("res://") if text.startswith("res://") else Path(text)
    file = Path(os.path.normpath(given.absolute()))
    if not isinstance(item, (Node, Resource)) or isinstance(item, UnknownResource):
        raise TypeError(f"only a node or a resource of a known type can be saved, not {item!r}")
    suffix = ".tscn" if isinstance(item, (Node, PackedScene)) else ".tres"
    if file.suffix.lower() != suffix:
        raise FootlightError(f"{file}: {item!r} must be saved in a file whose name ends in {suffix}")
    try:
        writer = Writer(file)
        if isinstance(item, Node):
            contents = writer.scene(Packer(item, everything=True).run())
        elif isinstance(item, PackedScene):
            contents = writer.scene(item._fl_sections or [])
        else:
            contents = writer.resource(item)
        write_atomically(file, contents.encode())
    except OSError as error:
        raise FootlightError(f"{file}: cannot be saved: {error.strerror}") from None
    except (FootlightError, UnicodeError) as error:
        raise FootlightError(f"{file}: {error}") from None
    if loader.loaded.get(file) is not item:
        loader.loaded.pop(file, None)


def quoted(text: str) -> str:
    """Text as a file spells it."""
    return '"{}"'.format(
        _ESCAPED.sub(lambda match: f"\\{match[0]}" if match[0] in '"\\' else f"\\u{ord(match[0]):04x}", text)
    )


def _number(value: float) -> str:
    return "inf_neg" if value == -math.inf else repr(float(value))


def _call(name: str, numbers: Any) -> str:
    return f"{name}({', '.join(_number(each).removesuffix('.0') for each in numbers)})"


class Writer:
    """Spells one file, declaring each resource before its first use."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.external: list[str] = []
        self.internal: list[str] = []
        self.names: dict[Any, str | None] = {}  # None while a resource is being written

    def scene(self, sections: list[Section]) -> str:
        """The text of a scene."""
        if not sections:
            raise FootlightError("the scene is empty")
        for section in sections:
            if _holds(section.fields.get("instance"), self.path):
                raise FootlightError(f'"{section.fields["name"]}" is an instance of this very file')
        return self.whole(Section("gd_scene"), [self.section(each) for each in sections])

    def resource(self, resource: Resource) -> str:
        """The text of a resource."""
        self.names[resource] = None
        kind, entries = _describe(resource)
        return self.whole(Section("gd_resource", {"type": kind}), [self.section(Section("resource", entries=entries))])

    def whole(self, header: Section, body: list[str]) -> str:
        header.fields |= {"format": 4} | ({"uid": uid} if (uid := uid_of(self.path)) else {})
        return "\n".join(filter(None, [self.section(header), "".join(self.external), *self.internal, *body]))

    def section(self, section: Section) -> str:
        fields = "".join(f" {name}={self.field(name, value)}" for name, value in section.fields.items())
        lines = [f"[{section.tag}{fields}]\n"]
        for key, value, _ in section.entries:
            try:
                lines.append(f"{key if _PLAIN_KEY.fullmatch(key) else quoted(key)} = {self.value(value)}\n")
            except TypeError as error:
                raise FootlightError(f"{key} of {section.fields.get('name', 'a resource')}: {error}") from None
        return "".join(lines)

    def field(self, name: str, value: Any) -> str:
        return f"PackedStringArray({self.value(value)[1:-1]})" if name == "node_paths" else self.value(value)

    def value(self, value: Any, depth: int = 0) -> str:
        """Any value as a file spells it."""
        if depth >= MAX_NESTING:
            raise TypeError(f"values are nested over the limit of {MAX_NESTING} deep")
        match value:
            case None | bool():
                return {None: "null", True: "true", False: "false"}[value]
            case int() if abs(value) < 1 << 64:
                return str(int(value))
            case float():
                return _number(value)
            case str():
                return f"NodePath({quoted(value)})" if isinstance(value, NodePath) else quoted(value)
            case bytes() | bytearray():
                return f'PackedByteArray("{base64.b64encode(value).decode()}")'
            case Vector2() | Vector2i() | Color():
                return _call(type(value).__name__, value)
            case Rect2() | Transform2D():
                return _call(type(value).__name__, (number for part in value for number in part))
            case np.ndarray() | np.generic():
                return self.value(value.tolist(), depth)
            case list() | tuple():
                return self.sequence(value, depth + 1)
            case dict():
                pairs = (f"{self.value(key, depth + 1)}: {self.value(each, depth + 1)}" for key, each in value.items())
                return "{\n" + ",\n".join(pairs) + "\n}" if value else "{}"
            case Resource() | Script() | Missing():
                return self.reference(value)
        raise TypeError(f"{repr(value)[:60]} cannot be written in a file")

    def sequence(self, items: list[Any] | tuple[Any, ...], depth: int) -> str:
        kinds = set(map(type, items))
        if isinstance(items, Floats) or (isinstance(items, tuple) and kinds == {float}):
            vector = isinstance(items, tuple) and len(items) in (3, 4)
            return _call(f"Vector{len(items)}" if vector else "PackedFloat32Array", items)
        if kinds in ({Vector2}, {Color}):
            return _call(f"Packed{kinds.pop().__name__}Array", (number for item in items for number in item))
        return f"[{', '.join(self.value(item, depth) for item in items)}]"

    def reference(self, item: Resource | Script | Missing) -> str:
        if item not in self.names:
            self.names[item] = None
            section = self.declaration(item)
            external = section.tag == "ext_resource"
            body = self.section(Section("", entries=section.entries)).partition("\n")[
                2
            ]  # Those that it names go first.
            declared = self.external if external else self.internal
            name = str(len(declared) + 1) if external else f"{section.fields['type']}_{len(declared) + 1}"
            declared.append(self.section(Section(section.tag, section.fields | {"id": name})) + body)
            self.names[item] = f"{'Ext' if external else 'Sub'}Resource({quoted(name)})"
        if (spelt := self.names[item]) is None:
            raise TypeError(f"{item!r} contains itself")
        return spelt

    def declaration(self, item: Resource | Script | Missing) -> Section:
        if isinstance(item, Missing):
            return Section(item.tag, item.fields, entries=item.entries)
        if isinstance(item, Script):
            fields = {"type": "Script", "path": spell(item.path, self.path.parent)}
            return Section("ext_resource", fields | ({"class": name} if (name := _class_name(item)) else {}))
        if item.resource_path:
            path = spell(Path(item.resource_path), self.path.parent)
            return Section("ext_resource", {"type": _external_type(item), "path": path})
        if isinstance(item, PackedScene):
            raise TypeError("a scene needs a file of its own. Save it, and use what load() gives.")
        kind, entries = _describe(item)
        return Section("sub_resource", {"type": kind}, entries=entries)


def _describe(resource: Resource) -> tuple[str, list[Entry]]:
    kind, script = identify(type(resource))
    return kind, changes(resource, blank(type(resource)), script)


def _external_type(resource: Resource) -> str:
    kind = identify(type(resource))[0]
    return "Texture2D" if kind == "ImageTexture" else kind


def _holds(scene: Any, path: Path) -> bool:
    if not isinstance(scene, PackedScene) or scene._fl_plan is None:
        return False
    scenes = [scene, *(node.scene for node in scene._fl_plan.nodes if node.scene)]
    return any(each.resource_path == str(path) for each in scenes)


def _class_name(script: Script) -> str:
    """What `class=` must say: nothing, if the file alone leads to the class."""
    if (cls := script.loaded) is None:
        return script.name
    classes = defined_in(cls.__module__, Node if issubclass(cls, Node) else Resource) if script.path.is_file() else {}
    if script.name not in classes:
        raise TypeError(f"the class {cls.__name__} is not at the top level of a Python file, so no file can name it")
    with contextlib.suppress(LoadError):
        if choose(script.path, classes, "", "") == script.name:
            return ""
    return script.name
