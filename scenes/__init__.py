"""Ready-made parts for games, built from the public API alone."""

from .dot_font import dot_font
from .dot_matrix import DotMatrix, DotMatrixReflection
from .force_field import ForceField2D
from .menus import ControlsMenu, Menu, PauseMenu, SettingsMenu

__all__ = [
    "ControlsMenu",
    "DotMatrix",
    "DotMatrixReflection",
    "ForceField2D",
    "Menu",
    "PauseMenu",
    "SettingsMenu",
    "dot_font",
]
