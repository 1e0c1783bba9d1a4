"""The props of the mini-games. Each picture is drawn about its middle."""

import math
from collections.abc import Iterator
from pathlib import Path

from ... import svg
from . import pen
from .pen import disc, within

INK, CREAM, GOLD, RED, PLUM, WOOD = "#1b1030", "#fff6e5", "#ffc93c", "#c2274b", "#3b2563", "#b5713a"
SIDE_COLORS = {"left": "#ff5d8f", "down": "#45b8ff", "up": "#6fe06a", "right": "#ffb52e"}
_TURNS = {"right": 0, "down": 90, "left": 180, "up": 270}
_HEART = "M0 17C-30-3-17-25 0-10C17-25 30-3 0 17Z"
_SHADING = """<linearGradient id="round"><stop stop-color="#fff" stop-opacity=".05"/>\
<stop offset=".24" stop-color="#fff" stop-opacity=".42"/><stop offset=".5" stop-color="#fff" stop-opacity="0"/>\
<stop offset=".55" stop-color="#1b1030" stop-opacity="0"/><stop offset="1" stop-color="#1b1030" stop-opacity=".42"/>\
</linearGradient>"""

# What flies across the busy hall gets a pale edge and a dark halo.
_STICKERS = ("note", "rose", "present", "star", "bomb", "target", "pie", "cloud")
_STICKER = """<filter id="sticker" filterUnits="userSpaceOnUse" x="-99" y="-99" width="198" height="198">\
<feGaussianBlur in="SourceAlpha" stdDeviation="2"/><feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 .9 0 0 0 14 -1" result="edge"/>\
<feGaussianBlur stdDeviation="6"/><feColorMatrix values="0 0 0 0 .01 0 0 0 0 0 0 0 0 0 .03 0 0 0 1.9 0"/>\
<feMerge><feMergeNode/><feMergeNode in="edge"/><feMergeNode in="SourceGraphic"/></feMerge></filter>"""

Picture = tuple[str, int, int, str]  # its name, width, height and drawing


def flat(outline: str, fill: str, ink: float = 0, opacity: float = 1) -> str:
    """A shape of one colour."""
    return f'<path d="{outline}" fill="{fill}" stroke="{INK}" stroke-width="{ink}" opacity="{opacity}"/>'


def solid(outline: str, fill: str, ink: float = 3) -> str:
    """An inked shape that is lit from the left."""
    return flat(outline, fill) + flat(outline, "url(#round)", ink)


def stroke(outline: str, color: str, width: float, *, inked: bool = False) -> str:
    """A line."""
    edge = stroke(outline, INK, width + 5) if inked else ""
    return edge + pen.line(outline, width, color)


def put(x: float, y: float, drawing: str, turn: float = 0, size: float = 1) -> str:
    """A drawing that is moved, turned by degrees and scaled."""
    return pen.placed(drawing, x, y, size, turn)


def around(count: int, drawing: str) -> str:
    """Copies of a drawing, turned evenly about the middle."""
    return "".join(put(0, 0, drawing, 360 * each / count) for each in range(count))


def slab(width: float, height: float, corner: float, y: float = 0) -> str:
    """The outline of a rounded rectangle about (0, `y`)."""
    return pen.slab(-width / 2, y - height / 2, width, height, corner)


def star(outer: float, inner: float, points: int = 5) -> str:
    """The outline of a star."""
    return pen.through(pen.around(points, outer, inner))


def _rays(count: int, length: float, color: str, opacity: float) -> str:
    half = length * math.tan(math.pi / count / 2)
    return around(count, flat(f"M0 0L{length} {half:.1f}V{-half:.1f}Z", color, opacity=opacity))


def _cards() -> Iterator[Picture]:
    card, inner = slab(82, 104, 10), slab(68, 90, 6)
    lattice = "".join(stroke(f"M{x - 50} -50l100 100M{x + 50} -50l-100 100", "#8f1838", 2) for x in range(-84, 85, 14))
    corners = "".join(put(x, y, flat(star(6, 2, 4), GOLD)) for x in (-24, 24) for y in (-35, 35))
    medal = flat(star(29, 23, 14), GOLD, 1.5) + flat(disc(0, 0, 20), PLUM, 1.5) + solid(star(16, 7), GOLD, 0)
    pattern = within(inner, flat(inner, RED) + lattice) + stroke(inner, GOLD, 2.5)
    yield "card_back", 88, 110, flat(card, CREAM, 3) + pattern + corners + medal
    yield "card_front", 88, 110, flat(card, CREAM, 3)
    yield (
        "card_rays",
        88,
        110,
        within(inner, flat(inner, "#d2d2d2") + _rays(12, 70, "#fff", 1)) + flat(inner, "none", 2),
    )
    yield (
        "card_glow",
        112,
        134,
        "".join(
            stroke(slab(86 + width, 108 + width, 12 + width / 2), "#ffffff70", width) for width in (4, 4, 5, 6, 8, 11)
        ),
    )
    hand = "M-7-30q7-8 13 0v20q9-4 12 3q9-2 10 7q3 16-7 27h-24q-9-8-18-21q2-10 14 0Z"
    yield (
        "glove",
        64,
        80,
        solid(hand, "#fff") + stroke("M6-8v9M17-5v8", INK, 2) + put(9, 31, solid(slab(32, 11, 4), GOLD)),
    )


def _instruments() -> Iterator[Picture]:
    for side, color in SIDE_COLORS.items():
        arrow = put(0, 0, flat("M-14-6H0V-15L16 0 0 15V6H-14Z", CREAM, 2.5), _TURNS[side])
        yield f"note_{side}", 64, 64, solid(disc(0, 0, 28), color) + stroke(disc(0, 0, 23), "#ffffff90", 2) + arrow
        shell = solid("M-54-26V34a54 18 0 0 0 108 0V-26Z", color)
        cords = stroke("M-52-14-42 43-30-5M52-14 42 43 30-5", CREAM, 2.5)
        hoop = stroke("M-54 33a54 18 0 0 0 108 0", GOLD, 5, inked=True)
        skin = solid(disc(0, -26, 57, 22), GOLD) + flat(disc(0, -28, 50, 16), CREAM, 2)
        yield f"drum_{side}", 124, 116, shell + cords + hoop + skin + put(0, 20, arrow, size=1.15)
        body = solid("M-46 32Q-33 22-32-6Q-30-36 0-36Q30-36 32-6Q33 22 46 32Q0 46-46 32Z", color)
        lip = stroke("M-44 31Q0 44 44 31", GOLD, 6, inked=True)
        crown = solid(disc(0, -42, 9), GOLD) + stroke("M-20-24q-5 6-5 16", "#ffffffc0", 4)
        yield f"bell_{side}", 104, 112, solid(disc(0, 43, 10), GOLD) + body + lip + crown + put(0, 2, arrow)
    arch = stroke("M-58 64V-24Q-58-66 0-66Q58-66 58-24V64", WOOD, 7, inked=True)
    feet = "".join(put(x, 66, solid(slab(30, 11, 5), GOLD)) for x in (-58, 58))
    yield "arch", 152, 164, arch + feet + put(0, -67, solid(star(13, 6), GOLD, 2.5))
    yield "ring", 96, 96, stroke(disc(0, 0, 42), "#fff", 6)
    beam = '<linearGradient id="beam" x2="0" y2="1"><stop stop-color="#fff" stop-opacity="0"/><stop offset=".9" \
stop-color="#fff" stop-opacity=".4"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></linearGradient>'
    yield "lane", 84, 120, beam + flat("M-42-60h84v120h-84Z", "url(#beam)") + flat("M-2-60h4v120h-4Z", "url(#beam)")


def _gifts() -> Iterator[Picture]:
    crown = solid("M-42-28-36 30Q0 42 36 30L42-28Z", PLUM) + solid("M-41-16-39 4Q0 16 39 4L41-16Z", RED, 2)
    yield "hat", 136, 92, crown + solid(disc(0, -26, 64, 15), "#54388a") + flat(disc(0, -27, 41, 8), INK)
    stem = stroke("M0-4Q5 14-1 32", "#3fae4e", 4, inked=True) + solid("M3 20q6-16 21-12q-2 15-21 12Z", "#62d84e", 2.5)
    bloom = solid("M-18-26Q0-38 18-26Q22 0 0 2Q-22 0-18-26Z", "#ff3b62") + stroke(
        "M-17-24Q0-18 5 0M17-24Q8-20 0-13", INK, 2
    )
    yield "rose", 60, 76, stem + bloom + stroke("M-7-26q7-5 14 0", INK, 2)
    bow = solid("M0-14C-30-40-28-8 0-14C28-8 30-40 0-14Z", GOLD, 2.5)
    box = (
        solid(slab(42, 32, 4, 11), "#45b8ff")
        + solid(slab(50, 13, 4, -8), "#7fd0ff")
        + flat(slab(10, 41, 1, 6), GOLD, 2)
    )
    yield "present", 60, 68, box + bow
    yield "star", 68, 68, solid(star(30, 15), GOLD) + flat(star(14, 7), CREAM)
    fuse = stroke("M12-20q4-12 14-9", CREAM, 3, inked=True) + put(
        27, -29, flat(star(12, 5, 7), "#ff7a2e") + flat(star(7, 3), CREAM)
    )
    scowl = stroke("M-15-3-5 2M15-3 5 2M-8 17q8-7 16 0", "#ff5a4a", 4)
    shell = stroke(disc(0, 5, 26), "#ff5a4a", 8) + solid(disc(0, 5, 26), "#332b47")
    yield "bomb", 84, 84, fuse + put(10, -19, solid(slab(16, 10, 2), "#8c86a0"), 25) + shell + scowl


def _fairground() -> Iterator[Picture]:
    yield "trap", 152, 64, solid(disc(0, 0, 72, 27), WOOD) + flat(disc(0, -1, 59, 18), "#0d0718", 2)
    studs = "".join(flat(disc(x, 22 - x * x / 330, 2.5), GOLD, 1) for x in range(-48, 49, 24))
    yield "trap_lip", 152, 64, solid("M-72 0a72 27 0 0 0 144 0H59a59 17 0 0 1-118 0Z", WOOD) + studs
    ends = "".join(put(x, -36, solid(slab(13, 50, 6), GOLD)) for x in (-35, 35))
    head = solid(slab(70, 44, 8, -36), RED) + ends + put(0, -36, flat(star(14, 6), CREAM, 2))
    yield "mallet", 92, 132, stroke("M0-20V58", WOOD, 9, inked=True) + head
    yield "tomato", 44, 44, solid(disc(0, 2, 18, 16), "#f0402e") + put(0, -11, flat(star(10, 4), "#62d84e", 2))
    cup = "M-56 54-40-46Q0-62 40-46L56 54Q0 72-56 54Z"
    bands = stroke("M-42-32Q0-18 42-32M-54 48Q0 66 54 48", GOLD, 7, inked=True)
    top = flat(disc(0, -47, 39, 10), "#ef5876", 3) + solid(disc(0, -56, 10), GOLD)
    yield "cup", 124, 140, solid(cup, RED) + bands + top + put(0, 15, solid(star(22, 10), GOLD, 2.5))
    yield "pearl", 52, 52, solid(disc(0, 0, 22), "#eaf6ff") + put(-8, -8, flat(star(10, 2.5, 4), "#fff"))
    rings = "".join(flat(disc(0, 0, 43 - 10 * at), (RED, CREAM)[at % 2], 1.5) for at in range(4))
    hook = stroke("M0-46V-56", GOLD, 4, inked=True) + solid(disc(0, -60, 8), "#c9c4dc")
    yield "target", 104, 144, hook + solid(star(50, 45, 20), GOLD) + rings + flat(star(11, 5), RED)
    cream = solid("M-30 2q-5-15 10-14q3-14 20-10q17-4 20 10q15-1 10 14Z", CREAM) + solid(disc(0, -24, 6), "#f0402e", 2)
    yield (
        "pie",
        76,
        68,
        solid("M-32 4-24 20H24L32 4Z", "#c9c4dc") + cream + stroke("M-32 4H32", "#e6a04e", 6, inked=True),
    )
    yield (
        "sight",
        84,
        84,
        stroke(disc(0, 0, 26), CREAM, 4, inked=True) + around(4, stroke("M15 0H36", GOLD, 4, inked=True)),
    )


def _balancing() -> Iterator[Picture]:
    tyre = stroke(disc(0, 0, 33), CREAM, 7, inked=True) + stroke(disc(0, 0, 28), RED, 3)
    yield "wheel", 84, 84, around(10, stroke("M0 0H30", GOLD, 2)) + tyre + solid(disc(0, 0, 7), GOLD)
    yield "saddle", 56, 76, stroke("M0-24V32", "#c9c4dc", 5, inked=True) + solid(slab(46, 13, 6, -28), RED)
    stripes = "".join(stroke(f"M-2 {y}l4-4", RED, 4) for y in range(-88, 100, 16))
    yield "pole", 20, 212, stroke("M0-100V100", CREAM, 7, inked=True) + stripes
    dish = solid("M-48-3Q-30 12-18 12H18Q30 12 48-3Z", "#dfe9ff") + flat(disc(0, -4, 50, 8), "#fff", 2.5)
    yield "plate", 108, 32, dish + stroke(disc(0, -4, 38, 4), "#3d7bff", 2)
    cloud = solid(
        "M-44 30C-76 26-70-14-46-14C-48-48-4-54 6-32C30-50 56-26 46-4C68 4 58 32 36 30Q0 48-44 30Z", "#e4efff"
    )
    puffing = (
        stroke("M-6-14 6-8M30-14 20-8", INK, 4) + flat(disc(-4, 9, 12, 9), "#ff9db8") + flat(disc(30, 11, 7, 9), INK)
    )
    yield "cloud", 140, 104, cloud + puffing


def _poster() -> Iterator[Picture]:
    sky = flat(slab(372, 372, 1), "#ff9a3c") + put(
        0, -10, _rays(16, 300, GOLD, 1) + flat(disc(0, 0, 138), "#ffe9a8", 4)
    )
    bulbs = put(0, -10, around(20, flat(disc(0, 138, 7), "#fff", 2.5)))
    boards = flat("M-186 120Q0 96 186 120V186H-186Z", PLUM, 4)
    drape = solid("M-190-190H-70Q-90-60-160 10Q-140 100-146 190H-190Z", RED, 4) + stroke(
        "M-190 12l32-2", GOLD, 9, inked=True
    )
    eyes = "".join(
        stroke(f"M{x - 19} -14q19-30 38 0", INK, 9) + flat(disc(x * 1.5, 14, 15, 10), "#ff8fa8") for x in (-40, 40)
    )
    grin = flat("M-52 26Q0 44 52 26Q42 80 0 80Q-42 80-52 26Z", INK) + flat(disc(0, 68, 22, 10), "#ff5d8f")
    mask = solid(disc(0, 0, 100), "#58d6c9", 5) + eyes + grin + solid(disc(0, 8, 15), "#f0402e")
    hat = put(
        26,
        -96,
        solid("M-46 0-54-72H54L46 0Z", PLUM, 4) + solid(slab(96, 18, 2, -14), RED) + solid(slab(150, 16, 8), PLUM, 4),
        14,
    )
    tie = put(0, 122, solid("M0 0-62-28V28ZM0 0 62-28V28Z", "#ff5d8f", 4) + solid(disc(0, 0, 15), GOLD))
    yield (
        "poster",
        372,
        372,
        sky + bulbs + boards + pen.paired(drape) + mask + hat + tie,
    )
    legs = stroke("M-150 190-176 246M150 190 176 246", WOOD, 14, inked=True)
    lamps = around(4, "".join(flat(disc(x, -199, 5.5), CREAM, 1.5) for x in range(-199, 199, 40)))
    yield (
        "easel",
        436,
        516,
        legs + solid(slab(424, 424, 16), "#e0a030", 4) + flat(slab(376, 376, 3), "#160c28", 3) + lamps,
    )
    yield (
        "tile_edge",
        124,
        124,
        stroke("M-58 58V-58H58", "#ffffff70", 4)
        + flat(slab(122, 122, 3), "none", 3)
        + flat(disc(-41, -41, 15), CREAM, 2.5),
    )


def _sparks() -> Iterator[Picture]:
    yield "heart", 48, 44, solid(_HEART, "#ff3b62")
    yield "spark", 28, 28, flat(star(13, 4, 4), "#fff")
    yield "confetti", 14, 10, flat(slab(13, 8, 2), "#fff")
    yield "puff", 36, 36, "".join(flat(disc(x, y, 10), "#fff") for x, y in ((-7, 3), (6, 5), (1, -6)))
    yield "quaver", 28, 36, flat(disc(-5, 10, 7, 5.5), "#fff") + stroke("M1 9V-14q2 7 9 9", "#fff", 3.5)
    yield "streak", 96, 24, stroke("M-44 6H30c16 0 14-16 2-14", "#fff", 3)


def build(folder: Path) -> None:
    """Writes each prop's SVG file."""
    folder.mkdir(exist_ok=True)
    for family in (_cards, _instruments, _gifts, _fairground, _balancing, _poster, _sparks):
        for name, width, height, drawing in family():
            if name.split("_")[0] in _STICKERS:
                width, height, drawing = width + 32, height + 32, f'{_STICKER}<g filter="url(#sticker)">{drawing}</g>'
            box = (-width / 2, -height / 2, width, height)
            svg.save(folder / f"{name}.svg", box, 2, _SHADING, drawing, style=svg.ROUNDED)
