"""From the names and scripts in a file to Python classes."""

import functools
import importlib
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from .._core.errors import LoadError, blame
from .._core.object import Object
from .._tree.node import Node
from .modules import import_file
from .problems import Place

_found: dict[str, type[Object]] = {}
_scripts: dict[tuple["Script", type], tuple[ModuleType, type[Any]]] = {}


def _subclasses(base: type[Object]) -> Iterator[type[Object]]:
    for each in base.__subclasses__():
        if not each._fl_freed and each.__module__.startswith("footlight._") and "_fl_script" not in vars(each):
            yield each
            yield from _subclasses(each)


def _exported(package: str, name: str) -> type[Object] | None:
    found = getattr(importlib.import_module(package), name, None)
    return found if isinstance(found, type) and issubclass(found, Object) else None


def engine_types() -> dict[str, type[Object]]:
    """The engine's own classes by name. This imports all of them."""
    names = importlib.import_module("footlight").__all__
    public = {name: found for name in names if (found := _exported("footlight", name))}
    return {each.__name__: each for each in _subclasses(Object)} | public


def find_type(name: str) -> type[Object] | None:
    """The class that `type="..."` means: one of the engine, or else a part from `footlight.scenes`."""
    if name not in _found:
        found = _exported("footlight", name) or engine_types().get(name) or _exported("footlight.scenes", name)
        if found is None:
            return None
        _found[name] = found
    return _found[name]


def native(cls: type) -> type[Any]:
    """The nearest class of the engine that a class extends."""
    ours = (base for base in cls.__mro__ if base.__module__.startswith("footlight._"))
    return next((base for base in ours if "_fl_script" not in vars(base)), Object)


def choose(path: Path, names: Iterable[str], wanted: str, what: str) -> str:
    """Which of the classes that a file defines is its script."""
    names = list(names)
    if wanted and wanted not in names:
        raise LoadError(path, f'this script defines no {what} class "{wanted}"')
    if not names:
        raise LoadError(path, f"a script must define a subclass of a {what}, and this one defines none")
    stem = path.stem.replace("_", "").replace("-", "").casefold()
    fitting = [wanted] if wanted else [name for name in names if name.casefold() == stem]
    fitting = (
        fitting or [name for name in names if name == "Main"] or [name for name in names if name[0] != "_"] or names
    )
    if len(fitting) > 1:
        raise LoadError(
            path,
            f"this script defines several {what} classes: {', '.join(fitting)}. Name one after the file, "
            f'or choose one with class="{fitting[0]}" in the [ext_resource] line.',
        )
    return fitting[0]


@dataclass(frozen=True)
class Script:
    """A Python file that a scene or resource names. It is imported on first use."""

    path: Path
    name: str = ""  # of the class, where the file alone does not tell
    root: Path | None = None
    loaded: type | None = None  # the class itself, in a scene that was packed from nodes

    def get_class(self, base: type) -> type[Any]:
        """The script's class, which extends `base`: Node or Resource."""
        return self.loaded or _script_class(self, base)


def make_node(cls: type[Node], file: Path) -> Node:
    """The node of a script that is played, or is an autoload."""
    try:
        return cls()
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        raise LoadError(file, f"the engine cannot pass arguments to {cls.__name__}: {error}") from None


def _script_class(script: Script, base: type) -> type[Any]:
    module, cls = _scripts.get((script, base), (None, Object))
    if module is not None and sys.modules.get(module.__name__) is module:  # A live reload drops the module.
        return cls
    try:
        module = import_file(script.path, script.root)
    except SyntaxError as error:
        raise LoadError(error.filename or script.path, error.msg, error.lineno) from None
    except Exception as error:
        blame(error, f"the script {script.path}")
        raise
    classes = defined_in(module.__name__, base)
    cls = classes[choose(script.path, classes, script.name, "node" if base is Node else "resource")]
    _scripts[script, base] = module, cls
    return cls


def defined_in(module: str, base: type) -> dict[str, type]:
    """The subclasses of `base` that a module defines at its top level."""
    members = vars(sys.modules[module]).values()
    classes = (each for each in members if isinstance(each, type) and issubclass(each, base))
    return {each.__name__: each for each in classes if each.__module__ == module}


def attach(script: Any, kind: type, place: Place) -> type[Any]:
    """The class of an object of type `kind` with this script, which may extend any base of `kind`."""
    if issubclass(script, kind):
        return cast(type, script)
    if not issubclass(kind, native(script)):
        raise place.error(
            f"the script {script.__name__} extends {native(script).__name__}, but this is a {kind.__name__}"
        )
    return _combined(script, kind)


@functools.cache
def _combined(script: type, kind: type) -> type[Any]:
    return type(script.__name__, (script, kind), {"__module__": script.__module__, "_fl_script": script})
