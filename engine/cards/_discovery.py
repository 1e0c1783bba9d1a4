"""Finds cards in a package, so that no file has to list them."""

import dataclasses
import importlib
import pkgutil
import traceback
from collections.abc import Collection
from pathlib import Path
from types import ModuleType
from typing import Any

from .._core.errors import FootlightError, LoadError
from ._card import Card, fault


def discover(package: ModuleType | str, *, events: Collection[str]) -> dict[str, Any]:
    """The cards in the list `CARDS` of each module of a package, by id, with `family` set to the module's name.

    Modules are read in alphabetical order, but for those that start with "_". A card that is unfit to play, or whose
    id is taken, raises a `LoadError` that names its file and itself.
    """
    package = importlib.import_module(package) if isinstance(package, str) else package
    if not hasattr(package, "__path__"):
        raise FootlightError(f'"{package.__name__}" is one module. Give the package that holds the files of cards.')
    found: dict[str, Card[Any, Any]] = {}
    files: dict[str, str] = {}
    for family in sorted(info.name for info in pkgutil.iter_modules(package.__path__) if info.name[0] != "_"):
        module = _read(f"{package.__name__}.{family}")
        file = module.__file__ or module.__name__
        cards = getattr(module, "CARDS", None)
        if not isinstance(cards, list | tuple):
            raise LoadError(file, 'there is no list named CARDS. Start the name of a file without cards with "_".')
        for number, card in enumerate(cards, 1):
            if not isinstance(card, Card):
                raise LoadError(file, f"item {number} of CARDS is {card!r}, not a Card.")
            if cause := fault(card, events):
                raise LoadError(file, cause)
            if card.id in found:
                raise LoadError(file, f'card "{card.id}" has the same id as one in {Path(files[card.id]).name}.')
            found[card.id], files[card.id] = dataclasses.replace(card, family=family), file
    return found


def _read(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except LoadError:
        raise
    except SyntaxError as error:
        raise LoadError(error.filename or name, error.msg, error.lineno) from error
    except Exception as error:
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_globals.get("__name__") == name:
                raise LoadError(frame.f_code.co_filename, f"{type(error).__name__}: {error}", line) from error
        raise
