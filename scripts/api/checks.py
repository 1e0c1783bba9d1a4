"""What a public name must have: a description, and only types that a user can name."""

import builtins
import collections.abc
import functools
import re
import sys
import typing
from collections.abc import Iterator
from pathlib import Path

from .spelling import public, public_classes
from .survey import Entry, survey

_STANDARD = {*dir(builtins), *dir(typing), *dir(collections.abc), "Path", "ModuleType", "NDArray", "ArrayLike"}


@functools.cache
def _godot() -> dict[str, list[str]]:
    text = Path(__file__).with_name("godot.txt").read_text(encoding="utf-8")
    return {name: members.split() for name, members in re.findall(r"(?m)^(\w+):(.*(?:\n .*)*)", text)}


def _lineage(module: str, owner: Entry) -> list[type]:
    return list(public()[module][owner.name].__mro__)


def is_godots(module: str, owner: Entry, member: Entry) -> bool:
    """Whether Godot 4's reference describes this member."""
    names = (public_classes().get(each, "") for each in _lineage(module, owner))
    return any(member.name in _godot().get(name, ()) for name in names)


def _is_described(module: str, owner: Entry, member: Entry) -> bool:
    if member.doc or member.kind == "constant" or member.name.startswith("__") or is_godots(module, owner, member):
        return True
    return any(
        f"`{member.name}`" in (each.__doc__ or "") for each in _lineage(module, owner) if each in public_classes()
    )


def undocumented() -> list[str]:
    """The names that have no docstring or comment, are not in their class's docstring, and are not Godot's.

    A class's constants need none.
    """
    found = []
    for module, entries in survey().items():
        for entry in entries:
            if not entry.doc and not (module == "footlight" and entry.kind == "constant"):
                found.append(f"{module}.{entry.name}")
            bare = (each.name for each in entry.members if not _is_described(module, entry, each))
            found += [f"{module}.{entry.name}.{name}" for name in bare]
    return found


def _types(entry: Entry) -> Iterator[str]:
    if entry.kind not in ("constant", "class") and (":" in entry.form or entry.name != "__init__"):
        text = re.sub(r"'[^']*'", "", entry.form if entry.form.startswith("(") else entry.form.partition(" = ")[0])
        text = re.sub(r"\w+: |(?<=.) = (\w*\([^()]*\)|[^,)]*)", " ", text)  # Parameters' names, and defaults.
        yield from re.findall(r"\b[A-Za-z_][\w.]*", text)


def unnameable() -> list[str]:
    """The names whose signatures have a private type, or one of a library other than numpy."""
    known = _STANDARD.union(*public().values())
    for module in [each for name, each in sys.modules.items() if name.startswith("footlight.")]:
        known |= {name for name, each in vars(module).items() if type(each) in (typing.TypeVar, typing.TypeVarTuple)}
    return [
        f"{module}.{entry.name}{f'.{each.name}' * (each is not entry)}: {name}"
        for module, entries in survey().items()
        for entry in entries
        for each in (entry, *entry.members)
        for name in _types(each)
        if name not in known and not name.startswith(("np.", "os."))
    ]
