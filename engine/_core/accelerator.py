"""Chooses between the compiled copies of the hottest modules and their sources. setup.py makes the copies.

A module is compiled if a `.pxd` beside it gives its C types. Uses the standard library only.
"""

import importlib.machinery
import importlib.util
import os
import sys
import zlib
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
MODULES = (
    *("_core.vector", "_core.checked"),
    *("_render.slots", "_render.looks", "_render.composing"),
    *("_tree.fields", "_tree.lifecycle"),
)
SUFFIX = importlib.machinery.EXTENSION_SUFFIXES[0]
STAMP = f"checksum{SUFFIX}.txt"

problem = "not looked for"
"""Why the accelerator is not in use, or "" if it is."""


def checksum() -> str:
    """Of the sources that are compiled."""
    files = (PACKAGE / (module.replace(".", "/") + ending) for module in MODULES for ending in (".py", ".pxd"))
    return str(zlib.crc32(b"".join(file.read_bytes() for file in files)))


class _Finder:
    """Finds the compiled copies under the names of their sources."""

    def __init__(self, files: dict[str, Path]) -> None:
        self._files = files

    def find_spec(self, name: str, path: object = None, target: object = None) -> importlib.machinery.ModuleSpec | None:
        return importlib.util.spec_from_file_location(name, self._files[name]) if name in self._files else None


def install() -> None:
    """Has later imports take the compiled copies, all or none."""
    global problem
    folder = PACKAGE / "_compiled"
    files = {f"footlight.{module}": folder / (module.rpartition(".")[2] + SUFFIX) for module in MODULES}
    if os.environ.get("FOOTLIGHT_PURE", "0") not in ("", "0"):
        problem = "FOOTLIGHT_PURE is set"
    elif not all(file.is_file() for file in (folder / STAMP, *files.values())):
        problem = "it was not built, which takes a C compiler and Python's headers during the install"
    elif (folder / STAMP).read_text() != checksum():
        problem = "its sources have changed since it was built"
    else:
        problem = ""
        sys.meta_path.insert(0, _Finder(files))
