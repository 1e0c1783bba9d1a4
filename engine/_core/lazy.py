"""Importing the public names on first use, so that a program starts with only what it needs."""

import ast
import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Any


def attach(package: dict[str, Any]) -> tuple[Callable[[str], Any], Callable[[], list[str]], list[str]]:
    """`__getattr__`, `__dir__` and `__all__` for a package's globals, from the imports in its stub file."""
    stub = ast.parse(Path(package["__file__"]).with_name("__init__.pyi").read_bytes())
    imports = (each for each in stub.body if isinstance(each, ast.ImportFrom))
    homes = {alias.name: f".{each.module}" for each in imports for alias in each.names}

    def find(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module 'footlight' has no attribute {name!r}")
        value = package[name] = getattr(importlib.import_module(homes[name], package["__name__"]), name)
        return value

    return find, lambda: sorted({*package, *homes}), sorted(homes)
