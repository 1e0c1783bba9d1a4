"""Pause, settings and controls menus for any game. Each is a scene file beside its script."""

from .controls import ControlsMenu
from .menu import Menu
from .pause import PauseMenu
from .results import ResultsMenu
from .settings import SettingsMenu
from .title import TitleMenu

__all__ = ["ControlsMenu", "Menu", "PauseMenu", "ResultsMenu", "SettingsMenu", "TitleMenu"]
