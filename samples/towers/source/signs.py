"""The cards' symbols and frames, the shapes of particles, and the markers of zones."""

import math
from pathlib import Path

from ..view import sign_sheet as layout
from .svg import INK, disc, fade, line, placed, rect, round_about, save_sheet, shape, star, tag, wire

RED, GOLD, WHITE, STEEL, BLUE, GREEN, SKIN = "#ee3b36", "#ffc934", "#fffaf0", "#b9c4d6", "#3f8cff", "#62cc3a", "#ffcfa3"
_DENSITY = 1.75  # Under a megapixel, the sheet shares a page and draw calls with text.
_FLAME = "M1-27C4-14 19-9 19 8A19 18 0 0 1-19 8C-19-1-14-6-11-12-9-7-7-5-5-4-8-13-5-21 1-27z"
_CORE = "M0 0C3 6 9 9 9 15A9 8 0 0 1-9 15C-9 9-2 7 0 0z"
_DROP = "M0-26C6-14 18-3 18 8A18 18 0 0 1-18 8C-18-3-6-14 0-26z"
_CLOUD = "M-15 16A11 11 0 0 1-17-5 14 14 0 0 1 9-10 13 13 0 0 1 14 16z"
_SHIELD = "M0-25Q10-19 21-19C22 4 15 18 0 26-15 18-22 4-21-19Q-10-19 0-25z"
_HEART = "M0 23C-36-1-22-32 0-13 22-32 36-1 0 23z"
_GLINT = line("M-11-4Q-9-11-3-12", "#ffffffc0", 4)


def _spiral(reach: float, turns: float) -> str:
    return "M" + "L".join(
        f"{reach * at / 60 * math.cos(at / 60 * turns * math.tau):.1f} {reach * at / 60 * math.sin(at / 60 * turns * math.tau):.1f}"
        for at in range(61)
    )


_FLAKE = "M0 0V-24M-7-20L0-14 7-20"
_SYMBOLS = {
    "flame": shape(_FLAME, "#ff6a22") + shape(_CORE, "#ffe45a", 0),
    "snowflake": round_about(6, line(_FLAKE, INK, 9)) + round_about(6, line(_FLAKE, "#d8f6ff", 4)),
    "drop": shape(_DROP, "#55c4ff") + line("M-10 7Q-10 15-3 17", WHITE, 4),
    "bolt": shape("M9-27L-18 5H-3L-9 27 18-7H3z", "#fff04a"),
    "gear": round_about(8, shape("M-5-16L-4-25H4L5-16z", "#c9a184")) + disc(0, 0, 18, "#c9a184", 3) + disc(0, 0, 7, "#6b4030", 3),
    "fist": shape("M-20-12Q-20-20-10-18-5-23 0-19 6-23 10-18 20-20 20-10V8L12 17V25H-12V17L-20 6z", SKIN) + line("M-10-17V-5M0-18V-5M10-17V-5M-19-2H2Q5 7-8 8", INK, 2.6),
    "arrow": shape("M-25-8H2V-21L26 0 2 21V8H-25z", WHITE),
    "spiral": wire(_spiral(23, 2.2), "#e2b8ff", 4.5),
    "balloon": line("M0 14Q-5 21 2 28", WHITE, 2.4) + shape("M0 13C-26 0-20-28 0-28S26 0 0 13L4 18H-4z", RED) + placed(1, -9, _GLINT),
    "magnet": shape("M-22 23V-2A22 22 0 0 1 22-2V23H8V-2A8 8 0 0 0-8-2V23z", RED) + shape("M-22 12H-8V23H-22zM8 12H22V23H8z", WHITE),
    "target": disc(0, 0, 24, RED, 3) + disc(0, 0, 16, WHITE) + disc(0, 0, 9, RED) + disc(0, 0, 3, WHITE),
    "bomb": wire("M7-10L13-17Q16-21 20-19", "#e8c890", 3) + disc(-3, 6, 19, "#4a4560", 3) + placed(-3, 6, _GLINT) + placed(20, -20, shape(star(6, 9, 4), GOLD, 2)),
    "hand": wire("M-11 4L-14-16M-3 2L-4-22M5 2L6-21M12 5L16-13M-9 15L-22 5", WHITE, 6) + shape("M-15 3Q-15 25 1 25T16 3", WHITE) + rect(-13, -1, 27, 9, WHITE),
    "coin": disc(0, 0, 23, GOLD, 3) + disc(0, 0, 16, "#f0a010") + shape(star(5, 12, 5.5), "#fff0a0", 0),
    "note": shape("M-10-18L22-25V11A9 8 0 1 1 16 4V-12L-4-8V17A9 8 0 1 1-10 10z", "#b8fff4"),
    "key": wire("M-4-4L20 20M11 11L5 17M19 19L13 25", GOLD) + disc(-11, -11, 13, GOLD, 3) + disc(-12, -12, 4.5, INK),
    "star": placed(0, 2, shape(star(5, 27, 13), GOLD)),
    "heart": shape(_HEART, "#ff4a6a") + placed(-5, -1, _GLINT, size=0.9),
    "shield": shape(_SHIELD, BLUE) + line("M0-19V19M-16-4H16", WHITE, 5),
    "skull": shape("M-12 24V15C-30 6-25-24 0-24S30 6 12 15V24z", WHITE) + disc(-9, -1, 6.5, INK) + disc(9, -1, 6.5, INK) + line("M-4 17V23M4 17V23M0 8V10", INK, 3),
    "clock": disc(0, 0, 24, "#35b8b0", 3) + disc(0, 0, 18, WHITE) + line("M0-13V0L9 6", INK, 4),
    "dice": placed(0, 0, rect(-19, -19, 38, 38, WHITE, rx=7, stroke=INK, stroke_width=3), round_about(4, disc(9.5, 9.5, 4, INK)), disc(0, 0, 4, RED), turn=14),
    "crown": shape("M-20 19L-25-14-11-2 0-22 11-2 25-14 20 19z", GOLD) + disc(0, 8, 4.5, RED) + disc(-12, 10, 3, BLUE) + disc(12, 10, 3, BLUE),
    "eye": shape("M-27 0Q0-32 27 0 0 32-27 0z", WHITE) + disc(0, 0, 12, "#2fb86a", 2) + disc(0, 0, 6, INK) + disc(-4, -4, 2.6, WHITE),
    "feather": shape("M-16 16C-22-6 0-24 24-24 23-14 20-8 12-4L18-2C12 12 0 19-16 16z", "#c8f0ff") + line("M-23 24L10-12", INK, 3),
    "anchor": wire("M0-13V23M-11-6H11M-21 7Q-17 23 0 23T21 7", STEEL) + disc(0, -19, 7, STEEL, 3) + disc(0, -19, 2.4, INK),
    "spring": wire("M-14 22H14L-14 11 14 4-14-4 14-11-14-22H14", "#9ff0c0", 4.5),
    "ring": wire("M0-8A16 16 0 1 0 .1-8", GOLD) + shape("M-11-20L-6-27H6L11-20 0-8z", "#9ff0ff"),
    "cloud": shape(_CLOUD, "#eef4ff"),
    "swap": shape("M-20-16H6V-25L24-11 6 2V-7H-20z", GOLD) + shape("M20 16H-6V25L-24 11-6-2V7H20z", "#9fe0ff"),
    "pea": disc(0, 0, 20, GREEN, 3) + _GLINT,
    "marble": disc(0, 0, 22, "#35c8f0", 3) + shape("M-15 14C-10-6 8 2 14-15 16 8-4 2-15 14z", WHITE, 0) + _GLINT,
    "glove": shape("M-12 13C-19 6-28-4-20-8-22-30 22-32 22-6Q22 7 13 13z", RED) + shape("M-12 13H13V25H-12z", WHITE) + line("M-19-8Q-11-8-9 0", INK, 2.6) + placed(8, -8, _GLINT, size=0.8),
    "box": shape("M0-24L23-13V13L0 25-23 13V-13z", "#9a5fe8") + shape("M0-24L23-13 0-2-23-13z", GOLD) + line("M0-2V25", INK, 3),
    "candle": shape("M-8-2H8V26H-8z", WHITE) + line("M-6 9L6 4M-6 20L6 15", "#ff6fa8", 4) + placed(0, -15, shape(_DROP, "#ffb020", 6), size=0.48),
    "flag": shape("M-15-22Q-5-27 4-21T24-20V3Q14 8 4 2T-15 1z", RED) + wire("M-17-24V24", "#e8c890", 3.5),
    "boot": shape("M-18-23H4V-1Q25 1 25 16V22H-18z", "#b8703c") + shape("M-19 16H26V23H-19z", "#5a3828") + line("M-4-14H4M-4-6H4", WHITE, 3),
    "tack": placed(0, 0, shape("M-2.5 6L0 28 2.5 6z", STEEL, 2.5), shape("M-12-24H12V-17L7-15V-4Q16 0 16 8H-16Q-16 0-7-4V-15L-12-17z", RED), turn=30),
    "bell": disc(0, 19, 6, "#c8801a", 3) + shape("M-23 17Q-15 9-15-4-15-20-4-21 0-29 4-21 15-20 15-4 15 9 23 17z", GOLD) + placed(3, -2, _GLINT),
    "cliff": shape("M-26-2H4L0 9 3 15-3 26H-26z", "#c08a50") + shape("M-26-8H6V-1H-26z", GREEN) + wire("M-4-21Q17-25 17 6", WHITE, 3.5) + shape("M8 6H26L17 20z", WHITE),
}  # fmt: skip

_SHAPES = {
    "glow": disc(0, 0, 31, "url(#glow)"),
    "twinkle": shape("M0-30Q3-3 30 0 3 3 0 30-3 3-30 0-3-3 0-30z", "#fff", 0),
    "puff": "".join(disc(x, y, radius, "#fff") for x, y, radius in ((-11, 6, 16), (11, 8, 15), (1, -9, 18))),
    "hoop": disc(0, 0, 27, "#ffffff28", stroke="#fff", stroke_width=4),
    "streak": shape("M-31 0Q0-30 31 0 0 30-31 0z", "#ffffff70", 0) + shape("M-31 0Q0-14 31 0 0 14-31 0z", "#fff", 0),
    "chip": shape("M-22-12L14-22 24 10-8 22z", "#fff", 5),
    "blob": disc(0, 0, 28, "#fff", 4),
    "bar": rect(-32, -32, 64, 64, "#fff"),
    "ice": rect(-24, -28, 48, 56, "#a8e8ff90", rx=7, stroke="#e8fbff", stroke_width=3) + line("M-16-6L-4-20M-16 6L6-20", "#ffffffc0", 3),
    "pow": shape(star(9, 30, 17), "#fff", 2.5),
    "fire": shape(_FLAME, "#ff7a1fe0", 0) + placed(0, -6, shape(_CORE, "#ffef90", 0), size=1.25),
    "pointer": shape("M0 0V25L7 19 12 29 17 26 13 17H22z", WHITE, 2.5),
    "goo": shape("M-26 4Q-30-8-16-7-8-15 4-9 20-13 22-3 33 3 22 9 14 17 0 12-18 17-26 4z", "#fff6b8e8", 1.5) + line("M-14-2H-6", "#fff", 3),
    "gem": shape("M0-24L20 0 0 24-20 0z", "#fff", 5) + shape("M0-20V20L16 0z", "#00000030", 0),
}  # fmt: skip

_ROUND = "M0-29A29 29 0 1 0 .1-29z"
_BADGES = {
    "fire": "M0-31Q8-22 13-21L20-27C36 0 30 30 0 30S-36 0-20-27L-13-21Q-8-22 0-31z",
    "frost": star(3, 30, 30),
    "glue": "M-27-18Q-27-27-18-27H18Q27-27 27-18V24Q21 34 15 24 9 18 5 26 0 34-6 25-11 18-15 25-21 33-27 23z",
    "spark": star(8, 31, 23),
    "rust": "M" + "L".join(f"{(30 if at % 4 < 2 else 25) * math.sin(at * math.tau / 40):.1f} {(30 if at % 4 < 2 else 25) * math.cos(at * math.tau / 40):.1f}" for at in range(40)) + "z",
    "bully": "M-27-27H27V27H-27z",
    "brink": "M-29-27H29V12L0 30-29 12z",
    "balloon": _ROUND,
    "magnet": "M-28 28V0A28 29 0 0 1 28 0V28H8L0 23-8 28z",
    "marksman": star(4, 29, 29),
    "boom": star(14, 31, 24),
    "juggler": "M0-31L31 0 0 31-31 0z",
    "piggy": "M-26-28L-10-24Q0-27 10-24L26-28 25-12C38 40-38 40-25-12z",
    "rhythm": "M-15-15A15 15 0 0 1 15-15 15 15 0 0 1 15 15 15 15 0 0 1-15 15 15 15 0 0 1-15-15z",
    "keepsake": "M-26-29H26V29L0 20-26 29z",
}  # fmt: skip


def _zone(fill: str, edge: str, *parts: str) -> str:
    return disc(0, 0, 60, fill, stroke=edge, stroke_width=3) + "".join(parts)


def _scattered(drawing: str, size: float) -> str:
    return round_about(7, placed(0, -43, drawing, size=size, turn=20)) + round_about(
        3, placed(9, -15, drawing, size=size)
    )


_ZONES = {
    "fire": _zone("#c8300c80", "#ffb03a", disc(0, 0, 58, "url(#embers)"), _scattered(shape(star(5, 20, 9), "#ffe070", 0), 0.25)),
    "glue": round_about(9, disc(0, -46, 15, "#f4eca8")) + disc(0, 0, 52, "#f4eca8") + _scattered(disc(0, 0, 20, "#e0d070") + _GLINT, 0.33),
    "ice": _zone("#a8e4ffb0", "#fff", round_about(6, line("M0 0V-54M-12-44L0-32 12-44M-8-24L0-16 8-24", "#ffffffd0", 2.5))),
    "tacks": _zone("#30203040", "#ff6a5a", _scattered(_SYMBOLS["tack"], 0.42)),
    "puddle": round_about(7, disc(0, -42, 19, "#8a5a34")) + disc(0, 0, 50, "#8a5a34") + disc(0, 0, 45, "#4f8f9a") + "".join(disc(4, 3, radius, "none", stroke="#c8f0f0a0", stroke_width=2) for radius in (10, 22, 34)),
    "wind": _zone("#e0f8ff40", "#ffffffb0", round_about(5, line("M8-10Q30-18 40-34T24-44", "#fff", 3.5))),
    "vortex": _zone("#3a1a7ab0", "#c8a0ff", round_about(3, line(_spiral(56, 0.9), "#d8b8ff", 4))),
    "spring": _zone("#1f9a68b0", "#b8ffd8", round_about(14, line("M0-44V-57", "#e8fff0", 3)), disc(0, 0, 42, "#243848", stroke="#b8ffd8", stroke_width=3), shape(star(5, 24, 11), GOLD, 0)),
    "rally": _zone("#ffc93440", GOLD, round_about(12, shape("M-9-57H9L0-42z", "#ffe890", 0))),
    "shadow": disc(0, 0, 63, "url(#shadow)"),
    "plot": rect(-56, -56, 112, 112, "#ffffff50", rx=20, stroke="#fff", stroke_width=7),
    "blank": rect(-64, -64, 128, 128, "#fff"),
    "chevron": line("M-18-36L22 0-18 36", "#fff", 22),
}  # fmt: skip


def build(folder: Path) -> None:
    """Writes signs.svg and zones.svg."""
    badges = {
        f"badge_{name}": shape(outline, "#fff", 2) + tag("path", d=outline, fill="url(#badge)", transform="scale(.86)")
        for name, outline in _BADGES.items()
    }
    drawings = _SYMBOLS | _SHAPES | badges
    shades = fade("glow", (0, "#fff"), (0.35, "#ffffff80"), (0.7, "#ffffff20"), (1, "#ffffff00")) + fade(
        "badge", (0, "#fff"), (1, "#b0a8b8")
    )
    save_sheet(
        folder / "signs.svg", (drawings[name] for name in layout.SIGNS), layout.GRID, layout.CELL, _DENSITY, shades
    )
    shades = fade("embers", (0, "#ffd050"), (1, "#ff501000")) + fade(
        "shadow", (0, "#fff"), (0.55, "#ffffffc8"), (1, "#ffffff00")
    )
    save_sheet(
        folder / "zones.svg", (_ZONES[name] for name in layout.ZONES), layout.ZONE_GRID, layout.ZONE_CELL, 2, shades
    )
