"""Paints each table from its rules: the top, the high ground, their sides, and the room below."""

import json
import math
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import Image

from footlight import RandomStream

from ..play import lens
from ..rules.tables import CELL, COLUMNS, ROWS, TABLES, Cell, Table, middle
from ..view import scenery
from .furniture import LOOKS, Look
from .svg import disc, document, fade, line, placed, rasterised, rect, shape, tag

_WIDTH, _DEPTH, _PIXELS = COLUMNS * CELL, ROWS * CELL, 1440
_FLOOR = -420.0


def _noise(name: str, frequency: str, contrast: float) -> str:
    alpha = tag("feColorMatrix", values=f"0 0 0 0 .1  0 0 0 0 .02  0 0 0 0 0  {contrast} 0 0 0 {0.2 - contrast / 2}")
    return tag(
        "filter", tag("feTurbulence", type="fractalNoise", baseFrequency=frequency, numOctaves=3), alpha, id=name
    )


def _blur(name: str, deviation: float) -> str:
    return tag(
        "filter",
        tag("feGaussianBlur", stdDeviation=deviation),
        id=name,
        filterUnits="userSpaceOnUse",
        x=-50,
        y=-50,
        width=1400,
        height=850,
    )


_FILTERS = "".join([
    _noise("grain", "0.004 0.11", 1.7), _noise("weave", "0.4", 1.2), _blur("soft", 7), _blur("softer", 18), _blur("slight", 2.2),
    tag("filter", tag("feDropShadow", dx=2, dy=3, stdDeviation=1.8, flood_color="#180818", flood_opacity=0.5), id="lying", x="-30%", y="-90%", width="160%", height="280%"),
])  # fmt: skip


def _squares(cells: Iterable[Cell]) -> str:
    return "".join(f"M{x * CELL} {y * CELL}h{CELL}v{CELL}h-{CELL}z" for x, y in cells)


def _within(cells: Iterable[Cell], *parts: str) -> str:
    return tag("clipPath", tag("path", d=_squares(cells)), id="within") + tag("g", *parts, clip_path="url(#within)")


def _road(table: Table) -> str:
    """The middle of the road, with its corners rounded."""
    points = np.array(table.road)[:, :2]
    bends = (
        f"L{x + (a - x) / 2} {y + (b - y) / 2}Q{x} {y} {x + (c - x) / 2} {y + (d - y) / 2}"
        for (a, b), (x, y), (c, d) in zip(points, points[1:], points[2:], strict=False)
    )
    return "M{} {}".format(*points[0]) + "".join(bends) + "L{} {}".format(*points[-1])


def _litter(table: Table, look: Look) -> str:
    """Puts each thing, the largest first, where there is most room."""
    rng, free, parts = RandomStream("litter", table.id), [cell for cell, mark in table.marks.items() if mark == "."], []
    taken: list[tuple[float, float]] = [
        (x, y) for x in range(-1, COLUMNS + 1) for y in range(-1, ROWS + 1) if (x, y) not in free
    ]
    for thing in look.litter:
        spots = [(x + rng.randf_range(-0.5, 0.5), y + rng.randf_range(-0.5, 0.5)) for x, y in free * 3]
        x, y = max(spots, key=lambda spot: min(math.dist(spot, other) for other in taken))
        taken += [(x + dx, y + dy) for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))]
        parts.append(placed((x + 0.5) * CELL, (y + 0.5) * CELL, thing, turn=rng.randf_range(-28, 28)))
    return "".join(parts)


def _top(table: Table, look: Look) -> str:
    raised = _squares(cell for cell, mark in table.marks.items() if mark in "^#/")
    shade = tag(
        "g",
        *(placed(dx, dy, shape(raised, "#180820", 0)) for dx, dy in ((0, 0), (10, 7), (20, 14))),
        opacity=0.55,
        filter="url(#soft)",
    )
    outline = "".join(f"M{a * CELL} {b * CELL}L{c * CELL} {d * CELL}" for (a, b), (c, d) in scenery.edges(table))
    bevel = line(outline, "#18081840", 13) + line(outline, "#ffe8c0a0", 5)
    goal = placed(
        *middle(table.road_cells[-1]),
        disc(0, 0, 36, "#fff6e6", stroke="#e8504a", stroke_width=7, stroke_dasharray="0.1 9"),
        disc(0, 0, 29, "#ffb8c8"),
    )
    return _within(table.marks, look.surface(), _litter(table, look), bevel, look.road(_road(table)), goal, shade)


def _high(table: Table, look: Look) -> str:
    lids = []
    for at, (x, y, wide, deep) in enumerate(scenery.blocks(table)):
        rim = rect(1.5, 1.5, wide * CELL - 3, deep * CELL - 3, "none", stroke="#ffffff58", stroke_width=3) + rect(
            0, 0, wide * CELL, deep * CELL, "none", stroke="#20102080", stroke_width=1.2
        )
        lids.append(
            placed(x * CELL, y * CELL, look.lid(wide * CELL, deep * CELL, look.covers[at % scenery.BLOCK_LOOKS]), rim)
        )
    road = tag(
        "clipPath", tag("path", d=_squares(cell for cell, mark in table.marks.items() if mark == "#")), id="road"
    ) + tag("g", look.road(_road(table)), clip_path="url(#road)")
    return _within([cell for cell, mark in table.marks.items() if mark in "^#"], *lids, road)


def _walls(look: Look) -> str:
    edge = (
        rect(0, 0, 200, 40, look.edge)
        + rect(0, 0, 200, 5, "#ffffff38")
        + rect(0, 19, 200, 21, "#10041860")
        + rect(0, 17, 200, 3, "#10041860")
    )
    ramp = rect(0, 0, 200, 40, "#c89858") + tag("g", look.road("M25-80V130"), transform="scale(4 .8)")
    sides = [look.side(color, look.covers[(at + 1) % 4]) for at, color in enumerate(look.covers)]
    strips = [
        tag("svg", strip, y=40 * at, width=200, height=40) + "\n" for at, strip in enumerate([edge, ramp, *sides])
    ]
    return (
        document(
            200, 40 * len(strips), "\n<!-- Made by scripts/build-assets. -->\n", *strips, data_density=1.5
        ).replace(' filter="url(#lying)"', "")
        + "\n"
    )


def _below(*corners: tuple[float, float], z: float = _FLOOR) -> str:
    return "M" + "L".join("{:.1f} {:.1f}".format(*lens.to_screen(x, y, z)) for x, y in corners) + "z"


def _room(table: Table, look: Look) -> str:
    rng, parts = RandomStream("room"), [rect(0, 0, 1280, 720, "#120c20")]
    for x in range(-900, 2100, 110):
        parts.append(
            shape(
                _below((x, -900), (x + 105, -900), (x + 105, 900), (x, 900)),
                rng.choice(["#2c2038", "#31233c", "#281d35"]),
                0,
            )
        )
    for at in range(7):
        rim = [
            (600 + (880 - 70 * at) * math.cos(turn / 10), 130 + (600 - 70 * at) * math.sin(turn / 10))
            for turn in range(63)
        ]
        parts.append(shape(_below(*rim), look.rug[at % 2], 0))
    for x, y in ((1250, -520), (1430, -520), (1190, -290), (1370, -290)):  # moonlight, through a window
        parts.append(shape(_below((x, y), (x + 160, y), (x + 105, y + 205), (x - 55, y + 205)), "#8fb0ff38", 0))
    shadow = "".join(
        _below(
            (x * CELL + 40, y * CELL - 110),
            (x * CELL + 95, y * CELL - 110),
            (x * CELL + 95, y * CELL - 55),
            (x * CELL + 40, y * CELL - 55),
        )
        for x, y in table.marks
    )
    parts.append(tag("path", d=shadow, fill="#08040f", opacity=0.6, filter="url(#softer)"))
    for column in (4, 19):
        for row in (min(y for x, y in table.marks if x == column), max(y for x, y in table.marks if x == column)):
            across, down = middle((column, row))
            ends = [
                lens.to_screen(across + side, down, z)
                for side, z in ((-24, -20), (24, -20), (15, _FLOOR), (-15, _FLOOR))
            ]
            parts.append(shape("M" + "L".join(f"{a:.1f} {b:.1f}" for a, b in ends) + "z", "#241420", 2))
    dark = fade("dark", (0.45, "#08041000"), (1, "#080410c8")) + fade(
        "lamp", (0, "#ffc87090"), (0.4, "#ff984028"), (1, "#ff984000")
    )
    return (
        dark
        + tag("g", *parts, filter="url(#slight)")
        + rect(-150, -130, 1580, 980, "url(#dark)")
        + disc(120, 90, 520, "url(#lamp)")
    )


def _lit(drawing: str, gain: float = 1.0) -> Image.Image:
    pixels = np.array(rasterised(document(_WIDTH, _DEPTH, _FILTERS, drawing), _PIXELS), float)
    y, x = np.indices(pixels.shape[:2]) * _WIDTH / _PIXELS
    pixels[..., :3] *= scenery.lamplight(x, y) * gain
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def build(folder: Path) -> None:
    """Writes four pictures for each table, and the layouts that they show."""
    for name, table in TABLES.items():
        look = LOOKS[name]
        _lit(_top(table, look)).save(folder / f"{name}_top.webp", quality=82)
        _lit(_high(table, look), 1.08).save(folder / f"{name}_high.webp", quality=85)
        (folder / f"{name}_walls.svg").write_text(_walls(look), encoding="utf-8")
        rasterised(document(1280, 720, _FILTERS, _room(table, look)), 1280).convert("RGB").save(
            folder / f"{name}_room.webp", quality=88
        )
    layouts = {"version": 1, "tables": {name: table.rows for name, table in TABLES.items()}}
    (folder / "layouts.json").write_text(json.dumps(layouts, indent=1) + "\n", encoding="utf-8")
