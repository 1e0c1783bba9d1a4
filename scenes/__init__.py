"""Ready-made parts for games, built from the public API alone."""

from .beam import Beam2D
from .chains import Chain, Chains
from .crowd import Crowd
from .decals import BLOOD, CHAR, CHIP, OIL, SCORCH
from .dialogue import DialogueBox, DialogueLine
from .dot_font import dot_font
from .dot_matrix import DotMatrix, DotMatrixReflection
from .drag_and_drop import DragAndDrop
from .flicker import beam_is_lit
from .floating_labels import FloatingLabels
from .force_field import ForceField2D
from .game_flow import GameFlow, hold_actions
from .menus import ControlsMenu, Menu, PauseMenu, ResultsMenu, SettingsMenu, TitleMenu
from .relabel import RelabelCursor
from .screen_shake import ScreenShake
from .sound_bank import SoundBank
from .theatre import Audience, Stage, Venue
from .wall_grid import WallGrid

__all__ = [
    "BLOOD",
    "CHAR",
    "CHIP",
    "OIL",
    "SCORCH",
    "Audience",
    "Beam2D",
    "Chain",
    "Chains",
    "ControlsMenu",
    "Crowd",
    "DialogueBox",
    "DialogueLine",
    "DotMatrix",
    "DotMatrixReflection",
    "DragAndDrop",
    "FloatingLabels",
    "ForceField2D",
    "GameFlow",
    "Menu",
    "PauseMenu",
    "RelabelCursor",
    "ResultsMenu",
    "ScreenShake",
    "SettingsMenu",
    "SoundBank",
    "Stage",
    "TitleMenu",
    "Venue",
    "WallGrid",
    "beam_is_lit",
    "dot_font",
    "hold_actions",
]
