"""Importing a script's file once, whether it lies in a package or loose in a project."""

import builtins
import importlib
import importlib.util
import os
import sys
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from .._resources.files import package_folders, project_root

_PREFIX = "_footlight_project_"
_DOT = "\N{ONE DOT LEADER}"  # stands for the dot in a name such as "v1.2", which would otherwise split it

_roots: dict[str, Path] = {}  # each loose project is a package of its own, so that two may both have a player.py


def import_file(path: Path, root: Path | None = None) -> ModuleType:
    """The module of a Python file. `root` is where a loose script's project starts, if no project file says."""
    return _imported(path) or importlib.import_module(_real_name(path) or _loose_name(path, root))


def _same_file(name: object, path: Path) -> bool:
    return isinstance(name, str) and name.endswith(path.name) and os.path.realpath(name) == os.path.realpath(path)


def _imported(path: Path) -> ModuleType | None:
    modules = (module for module in list(sys.modules.values()) if type(module) is ModuleType)
    return next((module for module in modules if _same_file(vars(module).get("__file__"), path)), None)


def _find(name: str) -> ModuleSpec | None:
    try:
        return importlib.util.find_spec(name)
    except (ImportError, ValueError):
        return None


def _packages(path: Path) -> Iterator[tuple[str, Path]]:
    """The importable packages that may hold a file, with their folders."""
    yield from ((f"footlight.{name}", folder) for name, folder in package_folders().items())
    for folder in reversed(path.parents):
        marker = folder / "__init__.py"
        if folder.name.isidentifier() and marker.is_file():
            if (spec := _find(folder.name)) and _same_file(spec.origin, marker):
                yield folder.name, folder
            elif (module := _imported(marker)) and not module.__name__.startswith(_PREFIX):
                yield module.__name__, folder


def _real_name(path: Path) -> str | None:
    real = path.resolve()
    for package, folder in _packages(real):
        if real.is_relative_to(folder := folder.resolve()):
            parts = real.relative_to(folder).with_suffix("").parts
            if not any("." in part for part in parts):
                return ".".join((package, *parts)).removesuffix(".__init__")
    return None


def _loose_name(path: Path, fallback: Path | None) -> str:
    root = project_root(path.parent)
    if root == path.parent and fallback and path.is_relative_to(fallback):
        root = fallback
    package = next((name for name, folder in _roots.items() if folder == root), f"{_PREFIX}{len(_roots)}")
    _roots[package] = root
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)
    return ".".join([package, *(part.replace(".", _DOT) for part in path.relative_to(root).with_suffix("").parts)])


def _place_of(name: str) -> Path:
    package, *parts = name.split(".")
    return _roots[package].joinpath(*(part.replace(_DOT, ".") for part in parts))


def source_of(place: Path) -> Path | None:
    """The file of the module or package at a path that has no ending."""
    return next((file for file in (place / "__init__.py", Path(f"{place}.py")) if file.is_file()), None)


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] not in _roots:
            return None
        place = _place_of(name)
        if "." in name and (file := source_of(place)):
            return importlib.util.spec_from_file_location(name, file, loader=_Loader(name, str(file)))
        return ModuleSpec(name, None, is_package=True) if place.is_dir() else None


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        file = Path(self.path)
        del sys.modules[self.name]
        sys.modules[self.name] = _imported(file) or module
        if sys.modules[self.name] is not module:
            return
        if _place_of(self.name).is_dir():  # player.py beside player/
            vars(module).setdefault("__path__", [])
        vars(module)["__builtins__"] = {**vars(builtins), "__import__": _import_in_project}
        super().exec_module(module)
        # With the project on sys.path, as in its own tests, a later `import player` must find this same module.
        plain = self.name.partition(".")[2]
        top = _find(plain.partition(".")[0]) if plain not in sys.modules else None
        here = str(_place_of(".".join(self.name.split(".")[:2])))
        if top and (_same_file(top.origin, file) or here in (top.submodule_search_locations or ())):
            sys.modules[plain] = module


def _import_in_project(
    name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
) -> ModuleType:
    """`import`, looking beside the script and then in its project's root. The standard library comes first."""
    top, package = name.partition(".")[0], (globals or {}).get("__package__") or ""
    if not level and package.startswith(_PREFIX) and top != "footlight" and top not in sys.stdlib_module_names:
        for home in (package, package.partition(".")[0]):
            place = _place_of(f"{home}.{name}")
            # A folder with no __init__.py, such as art/, gives way to an installed package of that name.
            if source_of(place) or (place.is_dir() and not ((spec := _find(top)) and spec.origin)):
                module = builtins.__import__(f"{home}.{name}", globals, locals, fromlist)
                return module if fromlist else sys.modules[f"{home}.{top}"]
    return builtins.__import__(name, globals, locals, fromlist, level)
