"""Paints each world as four strips that scroll at their own speeds, and the specks that drift before them."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

import PIL.Image

from footlight import Color

from ...worlds import WORLDS, World
from ...worlds.backdrop import STRIPS
from ..pen import around, blend, disc, flat, line, picture, placed, slab, through
from . import plants, props
from .land import FLOORS, HEIGHT, HORIZON, SKIES, WIDTH, fade, skyline

_THINGS: dict[str, Callable[[str, Random], str]] = {**vars(plants), **vars(props)}


class _Set(NamedTuple):
    """A row is a skyline, if any, and then things as `name:colour:count:scale`."""

    sky: str
    far: str
    middle: str
    near: str
    floor: str


_SETS = {
    "meadow": _Set("sun clouds", "hills", "hills windmill:e85848:2:0.9 tree:58b858:5:0.5", "tree:60c048:2:1.3 fence:fff2dc:3:0.9 bush:48a848:4:0.9 sunflower:ffd84a:7:0.8", "grass"),
    "cove": _Set("sun clouds", "mesas", "sea ship:e84838:1:0.95 lighthouse:f05848:1:1 rock:8898a8:3:0.7", "palm:30b060:4:1.3 rock:c0a088:2:0.7 reeds:78b858:4:0.5", "ripples"),
    "wood": _Set("rays", "cypress:287060:7:1.6", "hills toadstool:a878f0:4:0.85 toadstool:48d0d0:4:0.5", "toadstool:ff5868:2:1.45 toadstool:ffb040:5:0.4 bush:287850:6:0.9", "grass"),
    "dunes": _Set("sun", "mesas", "pyramid:f8c878:2:1.05 hills palm:58a058:3:0.5", "cactus:48a860:4:1.05 rock:d08050:3:0.8 column:f0d098:1:0.9", "ripples"),
    "peaks": _Set("clouds", "snowcaps", "hills pine:387888:13:0.55 cabin:f4faff:1:0.9", "pine:287868:4:1.25 rock:d0e0f8:3:0.7 fence:a87858:2:0.8", "ripples"),
    "candy": _Set("rainbow clouds", "puffs", "hills cupcake:fff0f8:3:1.05 lollipop:b088f8:4:0.6", "lollipop:ff5888:2:1.35 lollipop:48d8b8:2:1 cupcake:ffe078:2:0.6 bush:ffb0d8:4:0.8", "litter"),
    "graves": _Set("stars moon", "peaks", "hills castle:504078:1:1.15 snag:241c48:5:0.6", "snag:1c1430:2:1.4 fence:302850:4:1.1 grave:9890b8:7:0.9 lamp:b8ff88:2:0.9", "grass"),
    "works": _Set("rays", "gear:a86848:5:1.9", "chimney:784848:5:1.1", "gear:d8a048:3:1.05 pipe:48a098:3:1.1 gear:b87858:3:0.5 lamp:ffc848:2:1", "flags"),
    "reef": _Set("rays fish", "mesas", "hills ship:58a0a0:1:1 kelp:28a098:8:0.8", "kelp:38c888:4:1.3 coral:ff80a8:3:1.1 coral:ffb858:3:0.7 rock:5068a8:4:0.7", "ripples"),
    "volcano": _Set("", "peaks", "volcano:582838:2:1.3 hills", "rock:483040:4:1.3 snag:200c18:2:1 crystal:ff7828:3:0.6", "cracks"),
    "clouds": _Set("sun rainbow", "puffs balloon:ff7888:3:0.6", "castle:fff0e8:1:1.2 puffs balloon:48c8e8:1:0.8", "column:fff8f0:4:1.15 bush:ffffff:7:1.1", "ripples"),
    "bamboo": _Set("sun", "mesas", "hills pagoda:e84038:2:1.1 tree:ffb0c8:5:0.55", "bamboo:70b850:3:1.15 gate:e84038:1:1.25 tree:ffa0c0:2:1.2 rock:a8a0a8:3:0.5", "flags"),
    "swamp": _Set("moon", "cypress:708850:8:1", "hills cabin:788848:1:1 cypress:486038:4:0.85", "cypress:386038:2:1.55 reeds:88a848:10:0.9 lamp:e8f868:2:0.7", "pools"),
    "neon": _Set("stars", "tower:482078:15:1.15", "tower:281858:10:0.95", "sign:38f0e8:2:1.1 sign:ff48b0:2:0.9 fence:383060:3:0.8 lamp:ffe488:2:1.1", "street"),
    "caves": _Set("stalactites", "peaks", "hills crystal:68c8ff:5:0.95", "crystal:f080ff:3:1.35 rock:484080:4:1 crystal:68f8d8:4:0.5", "cracks"),
    "fair": _Set("stars bunting", "hills", "wheel:f85888:1:1.3 tent:5878d8:4:0.75", "tent:e83850:2:1.25 fence:ffe0b0:3:0.7 lamp:ffe068:3:1", "boards"),
    "autumn": _Set("sun clouds", "hills", "hills tree:e88838:9:0.6 cabin:b84030:1:0.85", "tree:e85028:2:1.4 tree:ffb828:2:1.1 fence:a07048:3:0.8 bush:b84838:3:0.8", "litter"),
    "glacier": _Set("stars aurora", "snowcaps", "mesas", "crystal:a0e8ff:3:1 igloo:f0f8ff:2:1 rock:c8e8f8:3:0.7", "pools"),
    "moon": _Set("stars earth", "peaks", "hills dome:68c8ff:2:0.95", "rocket:f04858:1:1.35 rock:9088b0:5:0.9 crystal:b8f8a0:2:0.45", "pools"),
    "opera": _Set("bunting", "boxes:d89838:6:1", "column:e8b868:4:1.4", "drape:c01838:2:1 lamp:ffc848:4:0.8", "boards"),
}  # fmt: skip


def _hazed(drawing: str, color: str, share: float) -> str:
    red, green, blue, _ = (channel * share for channel in Color(color))
    keep = 1 - share
    matrix = f"{keep} 0 0 0 {red} 0 {keep} 0 0 {green} 0 0 {keep} 0 {blue} 0 0 0 1 0"
    return f'<filter id="haze" color-interpolation-filters="sRGB"><feColorMatrix values="{matrix}"/></filter><g filter="url(#haze)">{drawing}</g>'


def _row(row: str, color: str, mist: str, height: float, foot: float, rng: Random) -> str:
    drawings = []
    for word in row.split():
        if ":" not in word:
            drawings.append(skyline(word, color, mist, height, rng))
            continue
        name, tint, count, scale = word.split(":")
        start, stray = rng.uniform(0.15, 0.85), 0 if name == "boxes" else 1
        for at in range(int(count)):
            x = (at + start + stray * rng.uniform(-0.15, 0.15)) * WIDTH / int(count)
            size = float(scale) * (1 + stray * rng.uniform(-0.14, 0.08))
            drawings.append(placed(_THINGS[name](f"#{tint}", rng), x, foot, size))
    return "".join(drawings)


def _repeated(drawing: str, name: str = "row") -> str:
    return f'<g id="{name}">{drawing}</g><use href="#{name}" x="{-WIDTH}"/><use href="#{name}" x="{WIDTH}"/>'


def _strips(world: World) -> list[str]:
    scene, palette, rng = _SETS[world.key], world.palette, Random(world.key)
    sky = fade(slab(0, 0, WIDTH, HORIZON), palette.sky, palette.horizon)
    sky += _repeated("".join(SKIES[name](palette, rng) for name in scene.sky.split()), "sky")
    far = _hazed(_repeated(_row(scene.far, palette.far, palette.horizon, 210, HORIZON - 30, rng)), palette.far, 0.4)
    mist = fade(slab(0, HORIZON - 150, WIDTH, 150), palette.horizon, palette.horizon, (0, 0.75))
    middle = _row(scene.middle, palette.near, palette.far, 105, HORIZON - 22, rng)
    near = _row(scene.near, palette.near, palette.far, 0, HORIZON + 4, rng)
    lip = line(f"M0 {HORIZON + 3}" + "q40 -5 80 0t80 0" * 8, 8, blend(palette.ground, palette.horizon, 0.35))
    area = slab(0, HORIZON, WIDTH, HEIGHT - HORIZON)
    floor = fade(area, blend(palette.ground, palette.horizon, 0.2), palette.ground) + _repeated(FLOORS[scene.floor](palette, rng))  # fmt: skip
    floor += fade(slab(0, HEIGHT - 190, WIDTH, 190), "#281848", "#281848", (0, 0.3))
    floor += fade(slab(0, HORIZON, WIDTH, 44), "#281848", "#281848", (0.25, 0))
    return [sky + far + mist, _hazed(_repeated(middle), palette.far, 0.3), floor, _repeated(lip + near)]


def _specks() -> str:
    glow = plants.halo("#ffffff", 16) + flat(disc(0, 0, 4))
    bubble = line(disc(0, 0, 12), 2, "#fff") + flat(disc(0, 0, 12), opacity=0.15) + flat(disc(-4, -5, 3))
    shapes = (glow, flat(disc(0, 0, 8)), flat("M-14 0Q0 -14 14 0Q0 14 -14 0z"), bubble, line("M0 -14V14", 2, "#fff"), flat(through(around(4, 15, 3.5))), flat(slab(-9, -5, 18, 10)))  # fmt: skip
    return "".join(placed(shape, 16 + 32 * at, 16) for at, shape in enumerate(shapes))


def build(folder: Path) -> None:
    """Writes each world's strips one below another, and the specks."""
    folder.mkdir(parents=True, exist_ok=True)
    for world in WORLDS:
        sheet = PIL.Image.new("RGBA", (WIDTH, sum(strip.height for strip in STRIPS)))
        y = 0
        for strip, drawing in zip(STRIPS, _strips(world), strict=True):
            pixels = picture(drawing, 0, strip.top, WIDTH, strip.height)
            sheet.paste(pixels, (0, y))
            y += strip.height
        sheet.save(folder / f"{world.key}.webp", quality=62, alpha_quality=50)
    picture(_specks(), 0, 0, 7 * 32, 32).save(folder / "specks.webp", lossless=True)
