"""Giving a file's values to nodes and resources."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from .._core.object import Object
from .._core.properties import settable, stored
from .._resources.resource import Resource
from .._tree.viewport import ViewportTexture
from .embedded import set_pixel_key
from .problems import Place, Reporter
from .syntax import Entry, Inline
from .unsupported import report_unsupported

EDITOR_ONLY = re.compile(
    r"metadata/_(edit|custom_type_script|aseprite|tab_index).*|editor_draw_\w+|debug_color|_import_path|__meta__"
    r"|auto_translate(_mode)?|localize_numeral_system|process_thread_\w+|resource_scene_unique_id|script_class"
)
"""Keys that only Godot's editor, its translation server or its threads use."""


@dataclass(eq=False)
class Missing:
    """Stands for a resource, scene or script that could not be had, and keeps what saving it again needs."""

    tag: str
    fields: dict[str, Any]
    entries: list[Entry] = field(default_factory=list)


def replace(value: Any, change: Callable[[Any], Any]) -> Any:
    """A copy of nested lists and dictionaries, with `change` applied to all else in them."""
    if type(value) is list:
        return [replace(each, change) for each in value]
    if type(value) is dict:
        return {change(key): replace(each, change) for key, each in value.items()}
    if type(value) is Inline:
        return change(Inline(value.type, replace(value.values, change)))
    return change(value)


def leaves(value: Any) -> Iterator[Any]:
    """All that nested lists and dictionaries hold."""
    if type(value) in (list, dict):
        for each in value.values() if type(value) is dict else value:
            yield from leaves(each)
    else:
        yield value


def present(value: Any) -> Any:
    """None in place of something missing."""
    return None if type(value) is Missing else value


def state_of(item: Object) -> dict[str, Any]:
    """The keys and values that make up a node or resource."""
    return {name: getattr(item, name) for name in stored(type(item))} | item._fl_keyed()


def is_local(value: Any) -> bool:
    """Whether each instance of a scene needs its own copy of this."""
    return isinstance(value, Resource) and (value.resource_local_to_scene or isinstance(value, ViewportTexture))


def assign(item: Object, key: str, value: Any, place: Place, reporter: Reporter, *, lenient: bool = False) -> bool:
    """Sets a property, or reports why not. `lenient` keeps quiet about a name that the item does not know."""
    if type(value) is list and getattr(settable(type(item)).get(key), "kind", None) is tuple:
        value = tuple(value)
    lenient |= report_unsupported(item, key, value, place, reporter)
    try:
        if not (isinstance(item, Resource) and set_pixel_key(item, key, value)):
            item.set(key, value)
    except AttributeError as error:
        if " has no property " not in str(error):
            reporter.warn(place, f'"{key}" cannot be set: {error}')
        elif not lenient and not EDITOR_ONLY.fullmatch(key):
            reporter.warn(place, str(error))
    except (TypeError, ValueError, LookupError, OverflowError) as error:
        reporter.warn(place, str(error) if str(error).startswith(key) else f"{key} of {item!r}: {error}")
    else:
        return True
    return False
