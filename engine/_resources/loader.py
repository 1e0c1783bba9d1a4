"""`load`: from a path to a shared resource."""

import functools
import importlib
import os
import sys
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, overload

from .._core.errors import LoadError
from .files import resolve
from .resource import Resource

R = TypeVar("R", bound=Resource)
Reader = TypeVar("Reader", bound=Callable[[Path], Resource])

_FORMATS = (
    "audio_stream",
    "data_file",
    "pictures",
    "shader",
    "text.font_file",
    "._scenefile.imports",
    "._scenefile.reading",
)
"""The modules that register readers and finishers."""

_readers: dict[str, Callable[[Path], Resource]] = {}
finishers: list[Callable[[Path, Resource], None]] = []  # each may adjust a resource that has just been read
loaded: weakref.WeakValueDictionary[Path, Resource] = weakref.WeakValueDictionary()


def reads(*suffixes: str) -> Callable[[Reader], Reader]:
    """Registers a function as the reader of files with these endings."""

    def register(reader: Reader) -> Reader:
        _readers.update(dict.fromkeys(suffixes, reader))
        return reader

    return register


@functools.cache
def readers() -> dict[str, Callable[[Path], Resource]]:
    """The reader for each ending."""
    for module in _FORMATS:
        importlib.import_module(f".{module}", __package__)
    return _readers


def load_file(path: Path) -> Resource:
    """The resource in a file whose path is already resolved."""
    resource = loaded.get(path)
    if resource is None:
        reader = readers().get(path.suffix.lower())
        if reader is None:
            raise LoadError(path, f"cannot load this kind of file. Known kinds: {' '.join(sorted(readers()))}")
        resource = reader(path)
        for finish in finishers:
            finish(path, resource)
        loaded[path], resource.resource_path = resource, str(path)
    return resource


def locate(path: str | os.PathLike[str], *, caller_depth: int = 1) -> Path:
    """The file that a script means: one beside that script, or failing that in the working folder."""
    script = sys._getframe(caller_depth + 1).f_globals.get("__file__")
    folder = Path(script).absolute().parent if script else Path.cwd()
    try:
        return resolve(path, folder)
    except LoadError as beside_script:
        try:
            return resolve(path, Path.cwd())
        except LoadError as in_working_folder:
            raise (in_working_folder if "letter case" in in_working_folder.cause else beside_script) from None


@overload
def load(path: str | os.PathLike[str]) -> Any: ...
@overload
def load(path: str | os.PathLike[str], kind: type[R]) -> R: ...
def load(path: str | os.PathLike[str], kind: type[Resource] = Resource) -> Any:
    """The resource in a file, shared with everyone who has loaded it. `kind` checks its type.

    A relative path is looked for beside the calling script, then in the working folder. `res://` is the project's root.
    """
    file = locate(path)
    resource = load_file(file)
    if not isinstance(resource, kind):
        raise LoadError(file, f"expected {kind.__name__}, but this file holds {type(resource).__name__}")
    return resource
