"""Stand-ins for scripts, made from their source without running it, for `footlight check`."""

import ast
import builtins
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .._core.errors import LoadError
from .._core.properties import export
from .._core.signal import Signal
from .._resources.files import project_root, read_bytes
from .._tree.node import Node
from .classes import Script, choose, find_type
from .modules import source_of

_MODULE = "<outline>"  # Stand-ins must not pass for classes of the engine.


class _Unread:
    """Stands for a base class whose source was not found, and which may therefore declare anything."""

    __module__ = _MODULE
    _fl_unread = True


class Outlines:
    """Makes classes that have a script's bases, exports, signals and methods, and none of its code."""

    def __init__(self) -> None:
        self._files: dict[Path, dict[str, type | None]] = {}  # what each top-level name is; None is a harmless base
        self._defined: dict[Path, dict[str, type]] = {}

    def class_of(self, script: Script, base: type) -> type[Any]:
        """The stand-in for a script's class, which extends `base`."""
        self._read(script.path, script.root or project_root(script.path.parent))
        defined = self._defined[script.path]
        classes = {name: cls for name, cls in defined.items() if issubclass(cls, base)}
        classes = classes or {name: cls for name, cls in defined.items() if issubclass(cls, _Unread)}
        cls = classes[choose(script.path, classes, script.name, "node" if base is Node else "resource")]
        return cls if issubclass(cls, base) else type(cls.__name__, (cls, base), {"__module__": _MODULE})

    def _read(self, path: Path, root: Path) -> dict[str, type | None]:
        if path not in self._files:
            try:
                module = ast.parse(read_bytes(path, limit=16 << 20), str(path))
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                raise LoadError(path, getattr(error, "msg", str(error)), getattr(error, "lineno", None)) from None
            names = self._files[path] = {}
            defined = self._defined[path] = {}
            imports = [each for each in ast.walk(module) if isinstance(each, (ast.Import, ast.ImportFrom))]
            for statement in module.body:
                if isinstance(statement, ast.ClassDef):
                    bases = [self._base(_dotted(each), imports, path, root) for each in statement.bases]
                    names[statement.name] = defined[statement.name] = _stand_in(statement, [*filter(None, bases)])
        return self._files[path]

    def _base(self, name: str, imports: list[ast.Import | ast.ImportFrom], path: Path, root: Path) -> type | None:
        if name in self._files[path] or hasattr(builtins, name):
            return self._files[path].get(name)
        for level, full in _origins(name, imports):
            *module, short = full.split(".")
            if not level and module[:1] == ["footlight"] and (found := find_type(short)):
                return found
            if not level and module and module[0] in sys.stdlib_module_names:
                return None
            for home in path.parents[level - 1 : level] if level else (path.parent, root, *root.parents[:1]):
                if (file := source_of(home.joinpath(*module))) and short in (names := self._read(file, root)):
                    return names[short]
        return _Unread


def _dotted(expression: ast.expr) -> str:
    """The name that an expression calls or indexes: `Signal` for `Signal[int]()`."""
    while isinstance(expression, (ast.Subscript, ast.Call)):
        expression = expression.value if isinstance(expression, ast.Subscript) else expression.func
    return ast.unparse(expression)


def _origins(name: str, imports: list[ast.Import | ast.ImportFrom]) -> Iterator[tuple[int, str]]:
    """The full names that a name may have been imported from, each with its count of leading dots."""
    first, dot, rest = name.partition(".")
    for statement in imports:
        level, module = (statement.level, statement.module) if isinstance(statement, ast.ImportFrom) else (0, None)
        prefix = f"{module}." if module else ""
        for alias in statement.names:
            if alias.asname == first:
                yield level, f"{prefix}{alias.name}{dot}{rest}"
            elif alias.name.partition(".")[0] in (first, "*") and not alias.asname:
                yield level, prefix + name


def _stand_in(definition: ast.ClassDef, bases: list[type]) -> type:
    members = dict(_members(definition))
    own = {name: member for name, member in members.items() if not any(hasattr(base, name) for base in bases)}
    own = {name: member for name, member in own.items() if not name.startswith(("__", "_fl_"))}
    try:
        return type(definition.name, tuple(dict.fromkeys(bases)), own | {"__module__": _MODULE})
    except TypeError:
        return type(definition.name, (_Unread,), {"__module__": _MODULE})


def _members(definition: ast.ClassDef) -> Iterator[tuple[str, Any]]:
    for statement in definition.body:
        if isinstance(statement, (ast.FunctionDef, ast.AsyncFunctionDef)):
            setter = any(_dotted(each).endswith(".setter") for each in statement.decorator_list)
            yield statement.name, export(None) if setter else lambda *args: None
            for each in ast.walk(statement) if statement.name == "__init__" else ():
                if (
                    isinstance(each, ast.Attribute)
                    and isinstance(each.ctx, ast.Store)
                    and _dotted(each.value) == "self"
                ):
                    yield each.attr, export(None)
        elif isinstance(statement, (ast.Assign, ast.AnnAssign)) and statement.value:
            for target in statement.targets if isinstance(statement, ast.Assign) else [statement.target]:
                yield _dotted(target), _attribute(statement.value)


def _attribute(value: ast.expr) -> Any:
    maker = _dotted(value).rpartition(".")[2]
    if maker != "export" or not isinstance(value, ast.Call):
        return Signal() if maker == "Signal" else export(None) if maker == "property" else None
    try:
        options = {str(each.arg): ast.literal_eval(each.value) for each in value.keywords if each.arg != "changed"}
        return export(ast.literal_eval(value.args[0]), **options)
    except (ValueError, TypeError, IndexError):  # The default is no literal, so any value passes.
        return export(None)
