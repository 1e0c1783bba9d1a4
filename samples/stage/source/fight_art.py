"""The fights' small pictures on one sheet, the curtain, and the logo's board."""

import math
from itertools import pairwise
from pathlib import Path

from ... import svg
from ..view.bits import CELL, COLUMNS, Bit

INK, CREAM, GOLD, RED = "#1b1030", "#fff6e5", "#ffc93c", "#c2274b"


def _shape(outline: str, fill: str = "none", line: float = 5, stroke: str = INK) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{line}"/>'


def _disc(x: float, y: float, radius: float, fill: str, line: float = 0, stroke: str = INK) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="{line}"/>'


def _star(points: int, outer: float, inner: float) -> str:
    corners = ((inner if at % 2 else outer, math.pi * at / points) for at in range(2 * points))
    return "M" + "L".join(f"{far * math.sin(turn):.1f} {-far * math.cos(turn):.1f}" for far, turn in corners) + "Z"


def _rope(outline: str, color: str, width: float) -> str:
    return _shape(outline, line=width + 9) + _shape(outline, line=width, stroke=color)


def _gleam(outline: str) -> str:
    return _shape(outline, line=5, stroke="#ffffffb0")


def _cloud(color: str, line: float) -> str:
    lumps = ((-20, 6, 18), (0, -12, 22), (21, 5, 18), (2, 16, 19))
    return "".join(_disc(x, y, size, fill, edge) for fill, edge in ((INK, line), (color, 0)) for x, y, size in lumps)


_HEART = "M0 34C-50 2-38-34-16-32Q-4-31 0-18Q4-31 16-32C38-34 50 2 0 34Z"
_MASK = "M-32-30Q0-18 32-30Q40 26 0 40Q-40 26-32-30Z"
_GLOVE = "M-20-22Q-12-34 10-32Q38-30 38-2Q38 26 8 26H-20Z"
_BITS = {
    Bit.GLOVE: _shape("M-36-16h20v38h-20q-5-19 0-38Z", "#d9d4e8", 6)
    + _shape(_GLOVE, "#fff", 6)
    + _shape("M-15 16Q16 22 33 6Q28 23 8 23H-15Z", "#c5bfdb", 0)
    + _shape("M-8 2Q10-8 14 4Q14 14-2 14", line=5),
    Bit.SHOE: _shape("M-28 16Q-32-16-12-16Q2-16 6-8Q36-8 34 16Z", "#fff", 6)
    + _shape("M-29 12H35Q36 22 28 22H-23Q-30 22-29 12Z", "#c5bfdb", 6),
    Bit.SHADOW: _disc(0, 0, 46, "url(#shade)"),
    Bit.GLOW: _disc(0, 0, 47, "url(#glow)"),
    Bit.COIN: _disc(0, 0, 36, GOLD, 7)
    + _disc(0, 0, 25, "#f5a623")
    + _shape(_star(5, 21, 9.5), "#fff0a8", 0)
    + _gleam("M-27-10Q-22-24-9-28"),
    Bit.HEART: _shape(_HEART, "#ff4d6d", 7) + _gleam("M-27-12Q-25-22-16-22"),
    Bit.STAR: _shape(_star(5, 43, 22), GOLD, 6) + _shape(_star(5, 24, 12), "#ffe58a", 0),
    Bit.NO_STAR: _shape(_star(5, 43, 22), "#4a3b6b", 6),
    Bit.ORB: _disc(0, 0, 28, "#fff", 7) + _disc(0, 0, 15, "#d9d4e8") + _gleam("M-17-6Q-14-16-5-18"),
    Bit.BOMB: _rope("M12-20Q20-36 30-32", "#e8c48a", 3)
    + _disc(-3, 8, 31, "#453a66", 6)
    + _gleam("M-23 2Q-20-10-8-13")
    + f'<g transform="translate(32-33)">{_shape(_star(6, 13, 6), GOLD, 2, "#ff6a2b")}</g>',
    Bit.SHIELD: _shape("M0-43Q16-32 31-34Q35 22 0 43Q-35 22-31-34Q-16-32 0-43Z", "#cfd9ee")
    + _shape("M0-31Q11-24 21-24Q22 15 0 31Q-22 15-21-24Q-11-24 0-31Z", "#4a6fd6", 0)
    + _shape(_star(5, 15, 7), GOLD, 0),
    Bit.WAND: _rope("M-32 32L8-8", "#8a5a3c", 6)
    + f'<g transform="translate(14-14)rotate(45)">{_shape(_star(5, 29, 14), "#ff7ad9")}</g>',
    Bit.HORN: _shape("M-34 30Q-34 8-26 0Q16 2 26-38Q48 26-34 30Z", CREAM) + _shape("M-14 0Q-20 14-16 28", line=4),
    Bit.SPRING: _rope("M-18-34L20-22L-20-8L20 6L-20 20L18 32", "#cfd9ee", 5),
    Bit.KIT: _shape("M-14-22v-10h28v10", line=6)
    + _shape("M-30-22h60q6 0 6 6v42q0 6-6 6h-60q-6 0-6-6v-42q0-6 6-6Z", "#fff")
    + _shape("M-16 5h32M0-11v32", line=12, stroke="#2fbf71"),
    Bit.SCISSORS: _rope("M-14 12L34-30M-8-14L40 4", "#cfd9ee", 6)
    + "".join(_disc(x, y, 11, "none", 14) + _disc(x, y, 11, "none", 6, "#ff4d6d") for x, y in ((-24, 21), (-22, -19))),
    Bit.CAPE: _shape("M34-34Q-6-40-42 6Q-28 6-28 24Q-12 16-4 38Q10 24 32 32Z", "#6b3fc4")
    + _shape("M26-22Q-4-14-18 16M28-8Q10 2 2 26", line=3, stroke="#4a2a94"),
    Bit.CROWN: _shape("M-32 28L-40-20L-17 0L0-32L17 0L40-20L32 28Z", GOLD)
    + _shape("M-31 18H31", line=6, stroke="#f5a623")
    + _disc(0, 6, 6, "#ff4d6d", 3),
    Bit.HELMET: _shape("M0-14Q-8-44 26-40Q12-34 10-12Z", "#ff4d6d")
    + _shape("M-36 26Q-36-16 0-16Q36-16 36 26Z", "#cfd9ee")
    + _rope("M-37 28H37", GOLD, 6)
    + _gleam("M-24 10Q-20-4-8-6"),
    Bit.MASK: _shape(_MASK, CREAM)
    + _shape("M-22-4Q-14-14-7-3M7-3Q14-14 22-4", line=6)
    + _shape("M-18 11Q0 18 18 11Q12 29 0 29Q-12 29-18 11Z", RED, 3),
    Bit.LOCK: _rope("M-15 0V-14Q-15-31 0-31Q15-31 15-14V0", "#8f84ad", 6)
    + _shape("M-26-4h52v40h-52Z", "#8f84ad")
    + _shape("M0 10v12", line=8),
    Bit.BANG: _shape("M-13-40H13L7 12H-7Z", GOLD, 6) + _disc(0, 31, 10, GOLD, 6),
    Bit.ARROW: _shape("M-38-14H2V-36L42 0L2 36V14H-38Z", "#fff", 6),
    Bit.SPARK: _shape("M0-46Q5-5 46 0Q5 5 0 46Q-5 5-46 0Q-5-5 0-46Z", "#fff", 0),
    Bit.POW: _shape(_star(9, 44, 24), "#fff", 3.5),
    Bit.PUFF: _cloud("#fff", 0),
    Bit.RING: _disc(0, 0, 43, "none", 5, "#fff"),
    Bit.DISC: _disc(0, 0, 45, "#fff"),
    Bit.SWOOSH: _shape("M-12-44Q84 0-12 44Q44 0-12-44Z", "#fff", 0),
    Bit.STREAK: _shape("M-46 0Q30-22 46 0Q30 22-46 0Z", "#fff", 0),
    Bit.BAR: '<rect x="-48" y="-45" width="96" height="90" fill="#fff"/>',
    Bit.BOLT: _shape("M10-46L-22 6H-4L-12 46L24-12H4L22-46Z", "#fff", 0),
}
_GRADIENTS = (
    '<radialGradient id="shade"><stop offset=".6" stop-opacity=".42"/><stop offset="1" stop-opacity="0"/></radialGradient>'
    '<radialGradient id="glow"><stop stop-color="#fff"/><stop offset=".35" stop-color="#fff" stop-opacity=".45"/>'
    '<stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>'
)


def _curtain() -> str:
    """The left half, 660 by 720, with its braid at the right."""
    folds = "".join(
        f'<stop offset="{at}" stop-color="{color}"/>'
        for at, color in ((0, "#560c2a"), (0.3, "#a81c42"), (0.55, "#d63558"), (0.8, "#9c1a3f"), (1, "#560c2a"))
    )
    parts = [
        f'<linearGradient id="fold">{folds}</linearGradient><linearGradient id="dusk" x2="0" y2="1">',
        f'<stop stop-color="{INK}" stop-opacity=".75"/><stop offset=".55" stop-color="{INK}" stop-opacity=".1"/>',
        '<stop offset="1" stop-color="#ff9a3c" stop-opacity=".2"/></linearGradient>',
    ]
    edges = (0, 70, 158, 222, 318, 392, 476, 560, 660)
    for left, right in pairwise(edges):
        parts.append(f'<rect x="{left}" width="{right - left}" height="720" fill="url(#fold)"/>')
        parts.append(_shape(f"M{left} 676Q{(left + right) / 2} 692 {right} 676", line=9, stroke="#e8a830"))
    parts += [_shape(f"M{x} 694v24", line=3, stroke="#c98a22") for x in range(4, 660, 8)]
    return "".join([*parts, '<rect width="660" height="720" fill="url(#dusk)"/>'])


def _marquee() -> str:
    """A theatre's sign, 560 by 260, ringed with bulbs."""
    board = "M60 50H170Q280-16 390 50H500Q540 50 540 90V200Q540 240 500 240H60Q20 240 20 200V90Q20 50 60 50Z"
    bulbs: list[tuple[float, float]] = [(x, 238) for x in range(64, 500, 36)]
    bulbs += [(x, y) for x in (22, 538) for y in (92, 128, 164, 200)]
    bulbs += [(x, 51) for x in (64, 100, 136, 172, 388, 424, 460, 496)]
    bulbs += [(280 + across, 18 + across * across / 360) for across in range(-72, 73, 36)]
    lights = "".join(_disc(x, y, 17, "url(#glow)") + _disc(x, y, 6.5, "#fffbe0", 2, "#b9741a") for x, y in bulbs)
    return _GRADIENTS + _shape(board, RED, 34) + _shape(board, "#8e173c", 24, "#f0a92b") + lights


def _save(file: Path, width: int, height: int, density: float, drawing: str) -> None:
    svg.save(file, (0, 0, width, height), density, drawing, style=svg.ROUNDED)


def build(folder: Path) -> None:
    """Writes the pictures."""
    folder.mkdir(parents=True, exist_ok=True)
    cells = svg.sheet((_BITS[bit] for bit in Bit), COLUMNS, CELL, CELL)
    _save(folder / "bits.svg", COLUMNS * CELL, len(Bit) // COLUMNS * CELL, 1.75, f"{_GRADIENTS}\n{cells}")
    _save(folder / "curtain.svg", 660, 720, 1, _curtain())
    _save(folder / "marquee.svg", 560, 260, 1.5, _marquee())
