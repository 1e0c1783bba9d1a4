"""Ready-made parts for games, built from the public API alone."""

from .decals import BLOOD, CHAR, CHIP, OIL, SCORCH
from .dot_font import dot_font
from .dot_matrix import DotMatrix, DotMatrixReflection
from .force_field import ForceField2D
from .menus import ControlsMenu, Menu, PauseMenu, SettingsMenu

__all__ = [
    "BLOOD",
    "CHAR",
    "CHIP",
    "OIL",
    "SCORCH",
    "ControlsMenu",
    "DotMatrix",
    "DotMatrixReflection",
    "ForceField2D",
    "Menu",
    "PauseMenu",
    "SettingsMenu",
    "dot_font",
]
