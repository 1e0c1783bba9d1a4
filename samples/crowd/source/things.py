"""Guns, props, effects and price tags."""

import math
from pathlib import Path

from ...svg import sheet
from .ink import box, glow, limb, moved, oval, path, save

_STEEL, _DARK, _WOOD = "#aeb9cf", "#4b526e", "#b9702f"
_GRIP = path("M-12 0h7l-2 11h-7z", _DARK)
_STOCK = path("M-30-1l20-3v9l-18 6z", _WOOD)
_GOODS = (
    _GRIP + box(-14, -5, 24, 7, _STEEL, 2, 1.8) + path("M-10-3v3m3-3v3", width=1),
    _STOCK + box(-12, -5, 40, 4, _STEEL, 1, 1.6) + box(-12, -1, 38, 4, _DARK, 1, 1.6) + box(4, 1, 14, 5, _WOOD, 2, 1.6),
    path("M-28-3h14v6l-13 4z", _DARK) + _GRIP + path("M0 2h7q0 8 4 11l-6 3q-5-6-5-14z", "#e8912d") + box(12, -3, 17, 3.5, _STEEL, 1, 1.5) + box(-16, -5, 32, 8, "#5d7a4a", 2, 1.8),
    _GRIP + box(-18, -6, 26, 10, "#ff5fa8", 5, 1.8) + path("M8-1l3-6 3 12 3-12 3 12 2-6", width=2) + oval(24, -1, 4.5, 5.5, "#8dff5a", 1.8),
    _STOCK + box(-12, -6, 38, 9, _DARK, 2, 1.8) + box(-8, -8, 13, 13, "#ffc21f", 3, 1.8) + box(22, -8, 7, 13, _STEEL, 2, 1.8),
    _GRIP + box(0, -3, 26, 4, "#4ff0ff") + box(-4, -8, 34, 4, "#f4f7ff", 1, 1.6) + box(-4, 1, 34, 4, "#f4f7ff", 1, 1.6) + box(-26, -8, 26, 12, "#6a4df0", 4, 1.8) + oval(-11, -2, 3.5, 3.5, "#4ff0ff", 1.2),
    _STOCK + path("M-12-6h22l18-7v24L10 4h-22z", "#f0433a") + path("M14-6v10m6-12v14", width=2.4, stroke="#ffd83a") + oval(28, -1, 3, 12, "#2a2238", 1.8),
    path("M-6-11v-5H6v5", width=2.6) + box(-17, -11, 34, 25, "#fff", 4, 1.8) + path("M0-5V8M-6.5 1.500h13", width=5, stroke="#1fb36b"),
    limb("M-24-14h6l6 22h26", _STEEL, 2) + path("M-16-9h36l-4 13h-29z", "#ffffff70") + path("M-8-9l1 13M2-9V4m9-13l-1 13M-14-3h32", width=1.1) + oval(-8, 14, 3.5, 3.5, "#f0433a", 1.5) + oval(11, 14, 3.5, 3.5, "#f0433a", 1.5),
    oval(0, 17, 18, 7, "#1d173050") + box(-7, -25, 14, 9, _STEEL, 2, 1.8) + box(-14, -18, 28, 37, "#ee3030", 10, 2) + box(-10, -12, 4, 24, "#ffffff70", 2) + path("M2-8l8 9-8 9-8-9z", "#ffe24a", 1.3) + path("M2-4q6 7 0 9-5-2 0-9z", "#ee3030", 0),
    oval(0, 17, 19, 7, "#1d173050") + path("M-15-14v28q15 10 30 0v-28z", "#f2b51d", 2) + path("M-15-3q15 9 30 0M-15 7q15 9 30 0", width=1.3) + oval(0, -14, 15, 6, "#ffdf70", 2) + oval(5, -14, 3.5, 1.6, "#5b4310") + path("M5-9v8", width=3.4, stroke="#8a6410") + box(-11, -6, 3, 20, "#ffffff60", 1),
)  # fmt: skip


def _star(tips: int, outer: float, inner: float, squash: float = 1) -> str:
    turns = ((at * math.pi / tips, inner if at % 2 else outer) for at in range(2 * tips))
    return (
        "M" + "L".join(f"{far * math.cos(turn):.1f} {far * math.sin(turn) * squash:.1f}" for turn, far in turns) + "z"
    )


def _effects() -> list[str]:
    puffs = ((-11, 5, 14), (11, 6, 14), (0, -9, 16), (0, 11, 13))
    return [
        oval(0, 0, 30, 30, "url(#soft)"),
        path(_star(4, 29, 8), "#fff", 0),
        path("M0-30q4 13 12 19 3-4 2-9 12 14 7 30Q17 28 0 28T-21 10q-3-12 7-24 0 7 4 9Q-9-20 0-30z", "#ff5a1f", 0) + path("M0-12q14 16 13 26Q11 26 0 26T-13 14Q-13 3 0-12z", "#ffb52e", 0) + oval(0, 17, 7, 9, "#fff6c0"),
        "".join(oval(x, y, far, far, "#c9c9d6") for x, y, far in puffs) + "".join(oval(x - 2, y - 3, far * 0.78, far * 0.75, "#fff") for x, y, far in puffs),
        path("M-28 0Q8-17 22-10T22 10-28 0z", "#fff", 0),
        '<circle r="28" fill="none" stroke="#fff" stroke-width="2.5"/>',
        path("M-30 0l14-9 6-15 8 15 16-7-4 11L31 0 10 5l4 11-16-7-8 15-6-15z", "#ffb52e", 0) + path("M-26 0l14-6L14 0l-26 6z", "#fffbe0", 0),
        box(-22, -12, 44, 24, "#6fdc7a", 2, 3) + oval(0, 0, 7, 8, "#1f8a4a"),
        path("M-31 0L31-9V9z", "#ffffff70", 0) + path("M-31 0L31-4V4z", "#fff", 0),
        path("M24 0L-14-22-4 0l-10 22z", "#fff", 5),
    ]  # fmt: skip


def build(folder: Path) -> None:
    """Writes the small pictures."""
    save(folder / "goods.svg", 64 * len(_GOODS), 56, 2.5, sheet(list(_GOODS), len(_GOODS), 64, 56))
    soft = glow("soft", "#fff", "#ffffffc0", "#ffffff50", "#ffffff00")
    save(folder / "effects.svg", 640, 64, 2, soft + sheet(_effects(), 10, 64, 64))
    burst = (
        moved("translate(8 10)", path(_star(18, 250, 200, 0.46), "#1d1730", 0))
        + path(_star(18, 250, 200, 0.46), "#ffd83a", 6)
        + path(_star(18, 218, 180, 0.44), "#f0323c", 0)
    )
    save(folder / "burst.svg", 530, 260, 1.5, moved("translate(260 124)", burst))
