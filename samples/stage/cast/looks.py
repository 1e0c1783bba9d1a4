"""Which pieces of the sheet make up a character's face, and where they go on a head of radius 100."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from footlight import Color, Rect2, Texture2D, load

from .characters import Character

_ART = Path(__file__).parents[1] / "art" / "cast"
_INK, _CHALK = Color("#2b1838"), Color("#fff0e0")

# For each head: the y of its crown, how far its ears move outward, and how far its features move down.
_HEADS = {
    "round": (-98, 0, 4), "egg": (-104, -9, 6), "pear": (-100, -10, 6), "wide": (-84, 8, 10), "block": (-94, 4, 2),
    "drop": (-98, -6, 12), "cloud": (-98, 0, 0), "spiky": (-98, 0, 0), "sheet": (-100, -3, -4), "gem": (-96, 0, 2),
    "star": (-100, -4, 4), "jelly": (-86, -5, 12),
}  # fmt: skip
_EYE_COUNTS = {"cyclops": "1", "three": "3"}
_RESTING_BROWS = {"enemy": "stern", "mini_boss": "bushy", "boss": "bushy"}

# For each expression: eyes, brows and mouth. None keeps the character's own.
EXPRESSIONS: dict[str, tuple[str | None, str | None, str | None]] = {
    "idle": (None, None, None),
    "happy": ("glad", "raised", "laugh"),
    "angry": (None, "furious", "snarl"),
    "hurt": ("wince", "worried", "ouch"),
    "talking": (None, None, None),
    "defeated": ("out", "dizzy", "limp"),
    "surprised": (None, "raised", "gasp"),
}


class Piece(NamedTuple):
    """One quad."""

    target: Rect2
    source: Rect2
    color: Color


Pieces = tuple[Piece, ...]


@cache
def sheet() -> Texture2D:
    """The picture of all parts."""
    return load(_ART / "parts.webp", Texture2D)


@cache
def parts() -> dict[str, tuple[str, list[tuple[str, int, int, int, int, int, int]]]]:
    """Each part's slot and layers."""
    return dict(json.loads((_ART / "parts.json").read_bytes())["parts"])


@cache
def part(member: Character, name: str) -> Pieces:
    """A part in a character's colours, fitted to its head."""
    slot, layers = parts()[name]
    crown, ears, drop = _HEADS[member.parts[0]]
    skin = Color(member.skin)
    line = _CHALK if skin.get_luminance() < 0.36 and "muzzle" not in member.parts else _INK
    tints = {"skin": skin, "accent": Color(member.accent), "line": line, "plain": Color.WHITE}
    x = ears if slot == "side" else 0
    y = {"hat": crown, "side": (crown + 98) // 2, "behind": 0, "head": 0, "neck": 0, "limb": 0}.get(slot, drop)
    pieces = []
    for tint, left, top, u, v, width, height in layers:
        source = Rect2(u, v, width, height)
        pieces.append(Piece(Rect2(x + left, y + top, width, height), source, tints[tint]))
        if slot == "side":
            pieces.append(Piece(Rect2(-x - left - width, y + top, -width, height), source, tints[tint]))
    return tuple(pieces)


def _own(member: Character, *slots: str) -> list[str]:
    return [name for slot in slots for name in member.parts if parts()[name][0] == slot]


@cache
def fixed(member: Character, *slots: str) -> Pieces:
    """The character's own parts of these slots."""
    return tuple(piece for name in _own(member, *slots) for piece in part(member, name))


@cache
def features(member: Character, expression: str, blinking: bool, talk: str | None) -> Pieces:
    """Eyes, brows and mouth; `talk` is a mouth to show in place of the expression's."""
    eyes, brows, mouth = EXPRESSIONS[expression]
    (own_eyes,) = _own(member, "eyes")
    count = _EYE_COUNTS.get(own_eyes, "")
    eyes = eyes or ("closed" if blinking else None)
    resting = None if count else _RESTING_BROWS.get(member.role)
    mouths = [mouth] if (mouth := talk or mouth) else _own(member, "mouth")
    names = (eyes + count if eyes else own_eyes, brows or resting, *mouths)
    return tuple(piece for name in names if name for piece in part(member, name))
