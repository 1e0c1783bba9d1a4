"""Testing games with no window: a harness that steps time and injects input, and golden pictures."""

import importlib
from typing import TYPE_CHECKING

__all__ = ["Game", "assert_golden"]

_UPDATE = "FOOTLIGHT_UPDATE_GOLDEN"

if TYPE_CHECKING:
    from .game import Game
    from .golden import assert_golden
else:  # pytest imports this package in every project, and most never use the engine.

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(".game", __name__), name)

    def __dir__():
        return sorted({*globals(), *__all__})
