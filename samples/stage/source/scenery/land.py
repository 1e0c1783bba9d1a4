"""Skies, skylines and floors. All repeat after `WIDTH`."""

import math
from collections.abc import Callable
from random import Random

from ...worlds import Palette
from ..pen import around, blend, disc, flat, line, placed, shaded, slab, softened, through
from .plants import halo
from .props import CREAM, DARK, LAMP

WIDTH, HORIZON, HEIGHT = 1280, 400, 720

Painter = Callable[[Palette, Random], str]


def fade(outline: str, top: str, bottom: str, opacities: tuple[float, float] = (1, 1)) -> str:
    """A shape that changes colour downward."""
    name = f"f{top[1:]}{bottom[1:]}{opacities[0]}{opacities[1]}"
    stops = "".join(f'<stop offset="{at}" stop-color="{color}" stop-opacity="{opacities[at]}"/>' for at, color in enumerate((top, bottom)))  # fmt: skip
    return f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>' + flat(outline, f"url(#{name})")


def _strewn(count: int, top: float, bottom: float, rng: Random) -> list[tuple[float, float]]:
    return [((at + rng.random()) * WIDTH / count, rng.uniform(top, bottom)) for at in range(count)]


def _sun(palette: Palette, rng: Random) -> str:
    rings = "".join(flat(disc(0, 0, size), "#fffbe0", 0.16) for size in (104, 78))
    return placed(halo("#fff8d0", 300) + rings + flat(disc(0, 0, 54), "#fffbe0"), rng.uniform(760, 1000), rng.uniform(90, 150))  # fmt: skip


def _moon(palette: Palette, rng: Random) -> str:
    seas = flat(disc(-26, -20, 15) + disc(24, 14, 21) + disc(-18, 36, 9) + disc(28, -38, 8), palette.horizon, 0.25)
    return placed(halo("#e8e8ff", 280) + shaded(disc(0, 0, 76), "#fff8dc", seas, depth=9), rng.uniform(300, 980), 128)


def _earth(palette: Palette, rng: Random) -> str:
    lands = flat(
        "M-70 -40q30 -40 56 -14t-12 40t-4 46q-30 -10 -40 -72zM20 -10q30 -30 56 0q0 50 -34 60q-6 -36 -22 -60z", "#68d078"
    )
    ringed = shaded(disc(0, 0, 30), "#f8b868") + line("M-30 -8C-110 20 110 20 30 -8", 5, CREAM)
    return placed(halo("#68c8ff", 220) + shaded(disc(0, 0, 82), "#3888f0", lands, depth=26), 900, 130) + placed(ringed, 300, 90, turn=-18)  # fmt: skip


def _stars(palette: Palette, rng: Random) -> str:
    bright = "".join(through(around(4, 8, 2, x=x, y=y)) for x, y in _strewn(9, 10, 220, rng))
    return flat("".join(disc(x, y, rng.uniform(0.8, 2)) for x, y in _strewn(110, 0, 300, rng)), opacity=0.7) + flat(
        bright
    )


def _clouds(palette: Palette, rng: Random) -> str:
    cloud = shaded("M-90 0a22 22 0 0 1 14 -38a34 34 0 0 1 58 -20a38 38 0 0 1 68 16a24 24 0 0 1 36 42z", blend(palette.horizon, "#ffffff", 0.7))  # fmt: skip
    return "".join(placed(cloud, x, y, rng.uniform(0.5, 1.15)) for x, y in _strewn(5, 70, 210, rng))


def _rays(palette: Palette, rng: Random) -> str:
    beams = (f"M{x:.0f} 0h{wide:.0f}l{wide - 110:.0f} 400h{-2 * wide:.0f}z" for x, wide in _strewn(7, 24, 70, rng))
    return "".join(fade(beam, "#f8ffe0", "#f8ffe0", (0.24, 0)) for beam in beams)


def _rainbow(palette: Palette, rng: Random) -> str:
    colors = ("#ff7888", "#ffb868", "#fff088", "#88e8a0", "#78c8ff", "#b898ff")
    return "".join(line(disc(460, 420, 360 - 15 * at), 15, color, 0.7) for at, color in enumerate(colors))


def _aurora(palette: Palette, rng: Random) -> str:
    ribbons = []
    for color, base, phase in (("#c878ff", 130, 2.0), (palette.accent, 190, 0.0)):
        for x in range(0, WIDTH, 5):
            turn = math.tau * x / WIDTH
            y, tall = base + 44 * math.sin(2 * turn + phase) + 16 * math.sin(5 * turn), 120 + 24 * math.sin(23 * turn) + rng.uniform(0, 16)  # fmt: skip
            ribbons.append(fade(slab(x, y - tall, 5, tall), color, color, (0, 0.6)))
    return "".join(ribbons)


def _stalactites(palette: Palette, rng: Random) -> str:
    rows = ((palette.far, 22, 200), (palette.near, 16, 130))
    return "".join(shaded(softened([(x - 56, -30), (x + 56, -30), (x, y)], 0.12), color, depth=14) for color, count, reach in rows for x, y in _strewn(count, 50, reach, rng))  # fmt: skip


def _fish(palette: Palette, rng: Random) -> str:
    fish = flat(disc(0, 0, 13, 6) + "M-10 0l-12 -7v14z", palette.horizon, 0.45)
    return "".join(placed(fish, x + rng.uniform(-70, 70), y + rng.uniform(-30, 30)) for x, y in _strewn(4, 60, 200, rng) for _ in range(7))  # fmt: skip


def _bunting(palette: Palette, rng: Random) -> str:
    bulbs = ((x + 320 * t, 10 + 240 * t * (1 - t)) for x in range(0, WIDTH, 320) for t in (0.1, 0.3, 0.5, 0.7, 0.9))
    return line("M0 10" + "q160 120 320 0" * 4, 2, DARK) + "".join(placed(halo(LAMP, 36) + flat(disc(0, 0, 6), CREAM), x, y + 6) for x, y in bulbs)  # fmt: skip


SKIES: dict[str, Painter] = {
    "sun": _sun, "moon": _moon, "earth": _earth, "stars": _stars, "clouds": _clouds, "rays": _rays, "fish": _fish,
    "rainbow": _rainbow, "aurora": _aurora, "stalactites": _stalactites, "bunting": _bunting,
}  # fmt: skip


def skyline(kind: str, color: str, mist: str, height: float, rng: Random) -> str:
    """Land that rises to about `height` above the horizon, and is misty at its foot."""
    foot = HORIZON + 20
    if kind == "sea":
        glitter = "".join(
            f"M{x:.0f} {y:.0f}h{rng.uniform(10, 50):.0f}" for x, y in _strewn(50, HORIZON - 64, HORIZON, rng)
        )
        return fade(slab(0, HORIZON - 70, WIDTH, 90), "#1888d0", "#58e8e0") + line(glitter, 2, "#fff", 0.6)
    if kind == "hills":
        phase = rng.uniform(0, math.tau)
        crest = [(x, HORIZON - height * (0.66 + 0.22 * math.sin(math.tau * 2 * x / WIDTH + phase) + 0.12 * math.sin(math.tau * 5 * x / WIDTH))) for x in range(0, WIDTH + 1, 8)]  # fmt: skip
        return fade(through([(0, foot), *crest, (WIDTH, foot)]), color, blend(color, mist, 0.5))
    shapes = []
    for x, tall in sorted(_strewn({"peaks": 6, "snowcaps": 6, "puffs": 13}.get(kind, 9), 0.55 * height, 1.25 * height, rng), key=lambda each: -each[1]):  # fmt: skip
        top = HORIZON - tall
        if kind == "puffs":
            shapes.append(fade(disc(x, top + 100, 100), blend(color, "#ffffff", 0.6), color))
        elif kind == "mesas":
            shapes.append(shaded(softened([(x - 100, foot + 40), (x - 44, top), (x + 40, top), (x + 104, foot + 40)], 0.16), color, depth=26))  # fmt: skip
        else:
            cap = flat(f"M{x - 200:.0f} {top:.0f}h400v{tall * 0.3:.0f}" + "l-25 20l-25 -20" * 8 + "z", "#f8fcff") * (kind == "snowcaps")  # fmt: skip
            face = flat(f"M{x:.0f} {top:.0f}l-14 {tall / 3:.0f}l34 {tall / 4:.0f}L{x:.0f} {foot}h400z", DARK, 0.16)
            shapes.append(shaded(softened([(x - 1.2 * tall - 40, foot + 20), (x, top), (x + 1.2 * tall + 40, foot + 20)], 0.06), color, cap, face, depth=0))  # fmt: skip
    return "".join(shapes)


def _scattered(count: int, rng: Random, mark: Callable[[], str]) -> str:
    """Marks on the floor, larger toward the front."""
    return "".join(
        placed(mark(), x, y, 0.5 + (y - HORIZON) / 340) for x, y in _strewn(count, HORIZON + 22, HEIGHT, rng)
    )


def _patches(palette: Palette, rng: Random) -> str:
    return _scattered(16, rng, lambda: flat(disc(0, 0, rng.uniform(50, 110), rng.uniform(9, 16)), rng.choice((DARK, "#fff")), 0.07))  # fmt: skip


def _grass(palette: Palette, rng: Random) -> str:
    tuft = line("M-7 0l-4 -9M0 0v-13M7 0l4 -9", 3, blend(palette.ground, DARK, 0.2))
    flower = flat("".join(disc(x, 0.7 * y, 3.4) for x, y in around(5, 5)), CREAM, 0.8) + flat(
        disc(0, 0, 2.6), palette.accent
    )
    return _patches(palette, rng) + _scattered(56, rng, lambda: tuft) + _scattered(20, rng, lambda: flower)


def _ripples(palette: Palette, rng: Random) -> str:
    shade = blend(palette.ground, palette.near, 0.3)
    ripple = line("M-50 0q25 -9 50 0t50 0", 3, shade) + line("M-46 -4q21 -8 46 0", 2, "#fff", 0.35)
    return _patches(palette, rng) + _scattered(26, rng, lambda: ripple) + _scattered(26, rng, lambda: flat(disc(0, 0, 5, 3), shade))  # fmt: skip


def _litter(palette: Palette, rng: Random) -> str:
    colors = (palette.accent, palette.near, palette.far, palette.horizon)
    return _patches(palette, rng) + _scattered(110, rng, lambda: placed(flat("M-9 0Q0 -8 9 0Q0 8 -9 0z", rng.choice(colors), 0.7), turn=rng.uniform(-40, 40)))  # fmt: skip


def _cracks(palette: Palette, rng: Random) -> str:
    def crack() -> str:
        path = "M-60 0" + "".join(f"l{rng.uniform(12, 30):.0f} {rng.uniform(-9, 9):.0f}" for _ in range(6))
        return line(path, 11, palette.accent, 0.12) + line(path, 2.5, palette.accent, 0.6)

    return _patches(palette, rng) + _scattered(17, rng, crack)


def _pools(palette: Palette, rng: Random) -> str:
    pool = flat(disc(0, 1, 58, 14), "#fff", 0.14) + flat(disc(0, 0, 52, 11), blend(palette.ground, palette.sky, 0.4)) + line("M-26 2h22M8 5h14", 2, palette.horizon, 0.5)  # fmt: skip
    return _patches(palette, rng) + _scattered(13, rng, lambda: placed(pool, scale=rng.uniform(0.4, 1.1)))


def _paving(across: int, gap: float) -> Painter:
    def paint(palette: Palette, rng: Random) -> str:
        stones, y, tall = [], float(HORIZON), 16.0
        while y < HEIGHT:
            shift = rng.uniform(0, across)
            for x in range(0, WIDTH, across):
                color = blend(palette.ground, rng.choice((DARK, palette.horizon)), rng.uniform(0, 0.1))
                stones.append(flat(slab(x + shift, y, across - gap, tall - gap, gap * 1.5), color))
            y, tall = y + tall, tall * 1.17
        return flat(slab(0, HORIZON, WIDTH, HEIGHT), DARK, 0.22) + "".join(stones)

    return paint


def _street(palette: Palette, rng: Random) -> str:
    gleams = "".join(fade(slab(x, HORIZON + 30, wide, 230), color, color, (0.22, 0)) for (x, wide), color in zip(_strewn(8, 30, 80, rng), (palette.accent, palette.horizon) * 4, strict=True))  # fmt: skip
    return flat(slab(0, HORIZON, WIDTH, 30), "#fff", 0.1) + gleams + flat("".join(slab(x, 566, 120, 9, 4) for x in range(0, WIDTH, 256)), LAMP, 0.4)  # fmt: skip


FLOORS: dict[str, Painter] = {
    "grass": _grass, "ripples": _ripples, "litter": _litter, "cracks": _cracks, "pools": _pools, "street": _street,
    "flags": _paving(128, 4), "boards": _paving(320, 2),
}  # fmt: skip
