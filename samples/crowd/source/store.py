"""Each stage as one picture: lino, shelves and stock."""

import random
import tempfile
from dataclasses import dataclass
from pathlib import Path

import PIL.Image

from footlight import Texture2D, load

from ..rules.stages import COLUMNS, ROWS, SIZE, STAGES, TILE, Stage, middle
from .ink import box, glow, moved, oval, path, save

DENSITY = 1.25  # the camera's zoom
_LABELS = ("#f0433a", "#ffb02e", "#2fa7e8", "#6fcf4a", "#ff79ad", "#8a5cf0", "#fff3d6", "#19c3b5")


@dataclass(frozen=True)
class Decor:
    """A department's colours."""

    tiles: tuple[str, str]
    stripe: str
    top: str
    front: str


_DECORS = (
    Decor(("#f3ead0", "#c9e2cc"), "#f2a33a", "#2f9c8c", "#17504f"),
    Decor(("#eef6fb", "#c3d9f2"), "#5aa5f0", "#e9f1fb", "#3d5c9e"),
    Decor(("#fbe6c8", "#f2c29c"), "#19b3a5", "#c9ced9", "#b8283c"),
)


def _stock(rng: random.Random, left: float, right: float, base: float) -> str:
    """A row of boxes, bottles and tins, in runs of like ones."""
    parts, x = [], left
    while x < right - 14:
        color, shape, tall = rng.choice(_LABELS), rng.randrange(3), rng.randint(13, 18)
        for _ in range(rng.randint(2, 5)):
            if x < right - 14 and rng.random() > 0.07:
                parts.append((
                    box(x, base - tall, 12, tall, color, 1, 1) + oval(x + 6, base - tall / 2, 3.2, 3.2, "#ffffffc0"),
                    path(f"M{x + 1} {base}v-10l2.5-3v-5h3v5l2.5 3v10z", color, 1) + box(x + 1.5, base - 8, 7, 4, "#ffffffd0"),
                    box(x, base - 12, 10, 12, "#d5dae6", 2, 1) + box(x + 0.5, base - 9, 9, 6, color),
                )[shape])  # fmt: skip
            x += (13, 10, 11)[shape]
        x += 2
    return "".join(parts)


def _tray(rng: random.Random, number: int, x: float, y: float) -> str:
    """What stands on top of a shelf: fruit, a freezer's lid or a hotplate."""
    if number == 0:
        color = rng.choice(("#f0433a", "#ff9a1f", "#8fd23f", "#ffd83a", "#9a4fd0"))
        spots = [(x + 9 + 8.5 * (at % 4) + 3 * (at // 4 % 2), y + 9 + 7 * (at // 4)) for at in range(12)]
        return box(x + 2, y + 3, 42, 28, "#a86a35", 2, 1.5) + "".join(
            oval(a, b, 4.6, 4.6, color, 0.9) + oval(a - 1.4, b - 1.5, 1.3, 1.1, "#ffffffb0") for a, b in spots
        )
    if number == 1:
        tubs = "".join(
            oval(x + 11 + 12 * (at % 3), y + 11 + 12 * (at // 3), 5, 4.5, rng.choice(_LABELS), 0.9) for at in range(6)
        )
        return (
            box(x + 2, y + 3, 42, 28, "#3f8fd6", 3, 1.5)
            + tubs
            + box(x + 2, y + 3, 42, 28, "#b8f0ff70", 3)
            + path(f"M{x + 10} {y + 27}l14-20m-6 20l9-13", width=2.2, stroke="#ffffffb0")
        )
    dishes = (
        oval(23, 17, 12, 11, "#e8a13c", 1.2)
        + oval(23, 17, 9.5, 8.5, "#ffd85e")
        + "".join(oval(a, b, 2.2, 2, "#d8302f") for a, b in ((19, 14), (27, 14), (23, 21))),
        "".join(
            box(a - 8, 17, 16, 7, "#e8a13c", 3, 1)
            + box(a - 9, 15, 18, 4, "#6b3a22", 2)
            + path(f"M{a - 8} 15q8-14 16 0z", "#f2b04c", 1)
            for a in (13, 33)
        ),
        "".join(oval(a, 17, 8, 8, "#ff8fc0", 1.1) + oval(a, 17, 2.6, 2.6, "#3a3548", 1) for a in (13, 33)),
    )
    return box(x + 2, y + 3, 42, 28, "#3a3548", 3, 1.5) + moved(f"translate({x} {y})", rng.choice(dishes))


def _shelf(rng: random.Random, number: int, x: int, y: int, width: int, height: int) -> str:
    decor, front = _DECORS[number], y + height - 56
    parts = [box(x, y, width, height, decor.top, 4, 2.5), box(x + 1, front, width - 2, 55, decor.front)]
    parts += [
        _tray(rng, number, left + 1, top) for left in range(x, x + width, TILE) for top in range(y + 2, front - 30, 36)
    ]
    for base in (front + 24, front + 49):
        parts += [
            box(x + 4, base - 21, width - 8, 6, "#1d173060"),
            _stock(rng, x + 6, x + width - 3, base),
            box(x + 1, base, width - 2, 4, "#f4f0e6"),
        ]
        parts += [box(left + rng.randrange(30), base, 9, 4, "#ffc21f") for left in range(x + 4, x + width - 30, TILE)]
    parts += [box(left - 2, front, 4, 55, decor.top, 0, 1) for left in range(x + 144, x + width - 40, 144)]
    return "".join(parts) + path(f"M{x} {front}h{width}", width=2) + box(x, y, width, height, "none", 4, 2.5)


def _litter(rng: random.Random) -> str:
    thing = rng.choice((
        box(-4, -8, 8, 16, "#fff", 0, 0.5) + path("M-2-5h4m-4 3h4m-4 3h3", width=0.6),
        box(-6, -4, 12, 8, rng.choice(_LABELS), 2, 1) + box(3, -3.5, 2.5, 7, "#d5dae6"),
        path("M-8-3q7 9 16-1-3 13-16 1z", "#ffd83a", 1),
        path("M0 0l9 4 3 8m-3-8l10-2M0 0l-7 3", width=0.9, stroke="#1d173050"),
        path("M-20 0q20-8 40 2M-14 5q14-5 26 1", width=1.4, stroke="#1d173018"),
    ))  # fmt: skip
    return moved(
        f"translate({rng.randrange(int(SIZE.x))} {rng.randrange(int(SIZE.y))}) rotate({rng.randrange(360)})", thing
    )


def _picture(number: int, stage: Stage) -> str:
    rng, decor, (width, height) = random.Random(number), _DECORS[number], map(int, SIZE)
    parts = [
        glow("lamp", "#ffffff70", "#ffffff30", "#ffffff00"),
        '<filter id="blur"><feGaussianBlur stdDeviation="7"/></filter>',
        box(0, 0, width, height, "#9a9aa0"),
    ]
    for row in range(ROWS):
        for column in range(COLUMNS):
            place = column * TILE + 0.5, row * TILE + 0.5, TILE - 1, TILE - 1
            parts += [box(*place, decor.tiles[(row + column) % 2], 1), box(*place, f"#5a4a60{rng.randrange(14):02x}")]
    shelves = [[TILE * side for side in shelf] for shelf in stage.shelves]
    for x, y, across, down in shelves:
        parts.append(
            f'<rect x="{x - 14}" y="{y - 12}" width="{across + 28}" height="{down + 28}" rx="16" fill="none" stroke="{decor.stripe}" stroke-width="5" opacity=".7"/>'
        )
        parts += [
            moved(
                f"translate({left} {y + down + 72}) scale({1 if y // TILE % 2 else -1} 1)",
                path("M-12-11L2 0l-14 11h12L14 0 0-11z", f"{decor.stripe}70", 0),
            )
            for left in range(x + 72, x + across - 40, 144)
        ]
    parts += [oval(x, y, 170, 70, "url(#lamp)") for x in range(240, width, 360) for y in range(168, height, 240)]
    parts += [_litter(rng) for _ in range(330)]
    for door in stage.doors:
        x, y = map(int, middle(door))
        parts.append(
            box(x - 34, y - 34, 68, 68, "#3a3548", 6, 2)
            + "".join(
                path(f"M{x - 26} {y + at}h52", width=2, stroke="#ffd83a" if abs(at) > 20 else "#5b5470")
                for at in range(-24, 25, 8)
            )
        )
    shadows = "".join(
        box(x + 2, y + 8, across + 10, down + 12, "#1d1730")
        for x, y, across, down in [*shelves, [0, 0, width, 2 * TILE], [-12, 0, TILE + 12, height]]
    )
    parts.append(f'<g filter="url(#blur)" opacity=".42">{shadows}</g>')
    parts += [_shelf(rng, number, *shelf) for shelf in [[0, 0, width, 2 * TILE], *shelves]]
    for wall in ((0, 0, TILE, height), (width - TILE, 0, TILE, height), (0, height - TILE, width, TILE)):
        parts += [
            box(*wall, decor.front, 0, 2.5),
            box(wall[0] + 9, wall[1] + 9, wall[2] - 18, wall[3] - 18, "#1d173070", 3),
        ]
    for door in stage.doors:
        x, y = map(int, middle(door))
        place = (
            (x - 40, y - 84, 80, 60) if door[1] == 2 else (x - 24 + TILE * (1 if door[0] > 1 else -1), y - 40, TILE, 80)
        )
        parts += [box(*place, "#0b0914", 3, 3), box(place[0] + 4, place[1] + 4, place[2] - 8, 9, "#58f08a", 2)]
    return "\n".join(parts)


def build(folder: Path) -> None:
    """Writes a WebP for each stage, which loads much faster than its SVG would."""
    for number, stage in enumerate(STAGES):
        with tempfile.TemporaryDirectory() as scratch:
            save(drawing := Path(scratch) / "stage.svg", *SIZE, DENSITY, _picture(number, stage))
            pixels = load(drawing, Texture2D).get_image().pixels
        PIL.Image.fromarray(pixels[..., :3]).save(folder / f"stage_{number + 1}.webp", quality=88)
