"""The 236 characters: who they are, their faces and their voices."""

from .characters import CHARACTERS, COMPANIONS, HERO, HOST, NARRATOR, RIVAL, TYPES, Character, character
from .dialogue import CastDialogue
from .face import EXPRESSIONS, Face
from .voices import LINES, Voices

__all__ = [
    "CHARACTERS", "COMPANIONS", "EXPRESSIONS", "HERO", "HOST", "LINES", "NARRATOR", "RIVAL", "TYPES", "CastDialogue",
    "Character", "Face", "Voices", "character",
]  # fmt: skip
