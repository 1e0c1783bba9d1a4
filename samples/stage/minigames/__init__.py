"""The nine mini-games, and the menu that offers them for free play."""

from .free_play import FreePlayMenu
from .performance import MiniGame
from .rules.games import GAMES

__all__ = ["GAMES", "FreePlayMenu", "MiniGame"]
