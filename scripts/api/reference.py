"""The pages of docs/api/."""

import inspect
import re
import sys
from collections.abc import Iterable

from footlight import Control, Node, Resource
from footlight._resources.loader import readers

from .checks import is_godots
from .listing import godot_settings
from .spelling import public
from .survey import MADE_BY_THE_ENGINE, Entry, survey

_TITLES = {
    "core": "`footlight`: values, functions and services",
    "nodes": "`footlight`: nodes",
    "controls": "`footlight`: controls",
    "resources": "`footlight`: resources",
    **{name: f"`footlight.{name}`" for name in ("scenes", "audio", "audio.synth", "cards", "testing")},
}
_INTRODUCTION = """# API reference

`python -m scripts.api` makes these pages from the source. Later versions keep every name and signature here, with
[the commands](../command-line.md), [the keys of `footlight.toml`](../projects.md) and [the shaders'
built-ins](../shaders.md) and includes. A module or name that starts with `_` is private, but for the callbacks listed.

Each class lists what it adds to its base. Members under "As in Godot" mean what Godot 4's class reference says, and
each topic's page has the differences. A scene file can name any node or resource, and set any property that is not
read-only. It can also set keys with a slash, such as `theme_override_colors/font_color`, which are not listed.
`footlight check FOLDER` lists what a project uses beyond all this.
"""


def pages() -> dict[str, str]:
    """The text of each page, by its path in the repository."""
    placed: dict[str, list[tuple[str, Entry]]] = {page: [] for page in _TITLES}
    for module, entries in survey().items():
        for entry in sorted(entries, key=lambda each: (each.kind != "class", each.name.casefold())):
            placed[_page_of(module, entry.name)].append((module, entry))
    index, made = [_INTRODUCTION], {}
    for page, entries in placed.items():
        module = entries[0][0]
        opening = [f"# {_TITLES[page]}", "Part of [the API reference](README.md), which is made from the source."]
        opening += [inspect.cleandoc(sys.modules[module].__doc__)] * (module != "footlight")
        classes = [_class(module, entry) for _, entry in entries if entry.kind == "class"]
        others = [_item(entry) for _, entry in entries if entry.kind != "class"]
        others = ["## Functions, types and constants", "\n".join(others)] * bool(others)
        made[f"docs/api/{page}.md"] = "\n\n".join([*opening, *classes, *others]) + "\n"
        names = (_link(entry.name) if entry.kind == "class" else f"`{entry.name}`" for _, entry in entries)
        index.append(f"## [{_TITLES[page]}]({page}.md)\n\n{', '.join(names)}\n")
    index.append(f"## Files\n\n`load` reads {_listed(sorted(readers()))}.\n")
    index.append("## Settings of project.godot\n\n" + "".join(f"- `{key}`\n" for key in godot_settings()))
    return {"docs/api/README.md": "\n".join(index), **made}


def _page_of(module: str, name: str) -> str:
    if module != "footlight":
        return module.removeprefix("footlight.")
    lineage = getattr(public()[module][name], "__mro__", ())
    kinds = {Control: "controls", Node: "nodes", Resource: "resources"}
    return next((page for kind, page in kinds.items() if kind in lineage), "core")


def _link(name: str) -> str:
    module = next((module for module, names in public().items() if name in names), None)
    return f"[{name}]({_page_of(module, name)}.md#{name.lower()})" if module else f"`{name}`"


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _heading(entry: Entry, owner: str = "") -> str:
    name = owner if entry.name in ("__init__", "__new__") else entry.name
    mark = {"signal": "signal ", "static method": "static ", "async method": "async "}.get(entry.kind, "")
    return f"{mark}`{name}{entry.form}`" + " (read-only)" * (entry.kind == "read-only")


def _item(entry: Entry, owner: str = "") -> str:
    doc = re.sub(r"\n(?=.)", "\n  ", entry.doc) if "\n    " in entry.doc else " ".join(entry.doc.split())
    return f"- {_heading(entry, owner)}" + f": {doc}" * bool(doc)


def _class(module: str, entry: Entry) -> str:
    order = ("property", "read-only", "attribute", "signal")
    members = sorted(entry.members, key=lambda each: order.index(each.kind) if each.kind in order else len(order))
    makers = [each for each in members if each.name in ("__init__", "__new__")]
    operators = [each for each in members if each.name.startswith("__") and each not in makers]
    constants = [each for each in members if each.kind == "constant" and not each.doc]
    godots = [each for each in members if not each.doc and is_godots(module, entry, each)]
    rest = [each for each in members if each not in (*makers, *operators, *constants, *godots)]
    facts = [f"Inherits {' and '.join(map(_link, entry.bases))}."] * bool(entry.bases)
    facts += ["Only the engine makes these."] * (entry.name in MADE_BY_THE_ENGINE)
    items = [_item(each, entry.name) for each in (*makers, *rest)]
    for title, group in (("As in Godot", godots), ("Constants", constants)):
        items += [f"- {title}: {', '.join(map(_heading, group))}"] * bool(group)
    items += [f"- Operators: {_listed(each.name for each in operators)}"] * bool(operators)
    return "\n\n".join(filter(None, [f"## {entry.name}", entry.doc, " ".join(facts), "\n".join(items)]))
