"""Testing games with no window: a harness that steps time and injects input, and golden pictures."""

from .game import Game
from .golden import assert_golden

__all__ = ["Game", "assert_golden"]
