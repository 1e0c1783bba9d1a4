"""What is on signs.svg and zones.svg, in order. The source lays the sheets out by this too."""

import zlib

from footlight import AtlasTexture, Color, Rect2, Texture2D, load

GRID, CELL = (10, 7), 64
SYMBOLS = [
    *("flame", "snowflake", "drop", "bolt", "gear", "fist", "arrow", "spiral", "balloon", "magnet"),
    *("target", "bomb", "hand", "coin", "note", "key", "star", "heart", "shield", "skull"),
    *("clock", "dice", "crown", "eye", "feather", "anchor", "spring", "ring", "cloud", "swap"),
    *("pea", "marble", "glove", "box", "candle", "flag", "boot", "tack", "bell", "cliff"),
]
SHAPES = [
    "glow",
    "twinkle",
    "puff",
    "hoop",
    "streak",
    "chip",
    "blob",
    "bar",
    "ice",
    "pow",
    "fire",
    "pointer",
    "gem",
    "goo",
]
FAMILIES = {
    "fire": "#f2542d",
    "frost": "#7fd8ff",
    "glue": "#d9d25a",
    "spark": "#ffe23a",
    "rust": "#b8703c",
    "bully": "#e0305a",
    "brink": "#3fb98a",
    "balloon": "#ff9fcf",
    "magnet": "#6f86ff",
    "marksman": "#7fc23c",
    "boom": "#ff9420",
    "juggler": "#b06cf0",
    "piggy": "#f7b79c",
    "rhythm": "#22cfd0",
    "keepsake": "#d8cfe8",
}
SIGNS = {name: at for at, name in enumerate([*SYMBOLS, *SHAPES, *(f"badge_{family}" for family in FAMILIES)])}

ZONE_GRID, ZONE_CELL = (5, 3), 128
ZONES = [
    "fire",
    "glue",
    "ice",
    "tacks",
    "puddle",
    "wind",
    "vortex",
    "spring",
    "rally",
    "shadow",
    "plot",
    "chevron",
    "blank",
]


def sign(name: str) -> Texture2D:
    """One cell of signs.svg."""
    row, column = divmod(SIGNS[name], GRID[0])
    return AtlasTexture(atlas=load("../art/signs.svg", Texture2D), region=Rect2(column * CELL, row * CELL, CELL, CELL))


def family_color(family: str) -> Color:
    """A family's colour. A new family gets one from its name, so that it needs no line here."""
    return (
        Color(FAMILIES[family]) if family in FAMILIES else Color.from_hsv(zlib.crc32(family.encode()) % 97 / 97, 0.6, 1)
    )


def family_badge(family: str) -> str:
    """The sign that frames a family's symbols."""
    return f"badge_{family}" if family in FAMILIES else "blob"
