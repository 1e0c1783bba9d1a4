"""Writes docs/supported.md from the code: `.venv/bin/python scripts/supported.py`."""

import inspect
from collections.abc import Callable, Iterable
from pathlib import Path

import footlight
from footlight import Node, Resource, Signal
from footlight._core.properties import Property, can_be_set
from footlight._resources.loader import readers
from footlight._scenefile.settings import SETTINGS

PAGE = Path(__file__).resolve().parents[1] / "docs" / "supported.md"
PUBLIC = {cls: name for name in footlight.__all__ if inspect.isclass(cls := getattr(footlight, name))}

INTRODUCTION = """# What is supported

`scripts/supported.py` makes this page from the code. Each type lists what it adds to its base. A scene file can name
any of these types and set any property but those marked *, which are read-only. It can also set keys with a slash,
such as `theme_override_colors/font_color`, which are not listed. `footlight check FOLDER` lists what a project uses
beyond all this.
"""


def listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name.rstrip('*')}`" + "\\*" * name.endswith("*") for name in names)


def row(cls: type) -> str:
    base = next(each for each in cls.__mro__[1:] if each in PUBLIC)
    own = {name: inspect.getattr_static(cls, name) for name in dir(cls) if name[0] != "_" and not hasattr(base, name)}

    def having(fits: Callable[[object], bool]) -> list[str]:
        return [name + "*" * (isinstance(each, property) and not each.fset) for name, each in own.items() if fits(each)]

    properties = having(lambda each: isinstance(each, (Property, property)) or can_be_set(each))
    signals = having(lambda each: isinstance(each, Signal))
    methods = having(lambda each: inspect.isfunction(each) or isinstance(each, (staticmethod, classmethod)))
    return f"| **{PUBLIC[cls]}** | {PUBLIC[base]} | {listed(properties)} | {listed(signals)} | {listed(methods)} |"


def types(title: str, base: type) -> str:
    rows = [row(cls) for cls in sorted(PUBLIC, key=lambda cls: PUBLIC[cls].casefold()) if issubclass(cls, base)]
    return "\n".join([f"## {title}\n", "| type | base | properties | signals | methods |", "|---" * 5 + "|", *rows, ""])


def page() -> str:
    files = f"## Files\n\n`load` reads {listed(sorted(readers()))}.\n"
    keys = sorted([setting.godot for setting in SETTINGS if setting.godot] + ["autoload/*", "input/*"])
    settings = "## Settings of project.godot\n\n" + "".join(f"- `{key}`\n" for key in keys)
    return "\n".join([INTRODUCTION, types("Nodes", Node), types("Resources", Resource), files, settings])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
