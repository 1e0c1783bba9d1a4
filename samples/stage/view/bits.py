"""The sheet of small pictures, and the game's colours and letters."""

import functools
from enum import IntEnum

from footlight import AtlasTexture, Color, Font, SystemFont, Texture2D, load

CELL, COLUMNS = 96, 8
INK, CREAM, GOLD, RED = Color("#1b1030"), Color("#fff6e5"), Color("#ffc93c"), Color("#ff4d6d")
GREEN = Color("#6dea8f")


class Bit(IntEnum):
    """The cells of art/fight/bits.svg."""

    GLOVE, SHOE, SHADOW, GLOW, COIN, HEART, STAR, NO_STAR = range(8)
    ORB, BOMB, SHIELD, WAND, HORN, SPRING, KIT, SCISSORS = range(8, 16)
    CAPE, CROWN, HELMET, MASK, LOCK, BANG, ARROW, SPARK = range(16, 24)
    POW, PUFF, RING, DISC, SWOOSH, STREAK, BAR, BOLT = range(24, 32)


@functools.cache
def sheet() -> Texture2D:
    """All of them."""
    return load("../art/fight/bits.svg", Texture2D)


@functools.cache
def picture(bit: Bit) -> Texture2D:
    """One of them."""
    return AtlasTexture(atlas=sheet(), region=(bit % COLUMNS * CELL, bit // COLUMNS * CELL, CELL, CELL))


@functools.cache
def font() -> Font:
    """The game's letters."""
    return SystemFont(font_names=["Ubuntu"], font_weight=700)
