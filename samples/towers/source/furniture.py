"""The three looks: what a table is made of, what lies on it, its road and its high ground."""

from collections.abc import Callable
from typing import NamedTuple

from footlight import RandomStream

from .svg import disc, line, placed, rect, round_about, shape, star, tag

CREAM, GILT = "#f6ead0", "#f0c860"


class Look(NamedTuple):
    """A table's materials."""

    surface: Callable[[], str]
    litter: tuple[str, ...]  # flat things, strewn about
    road: Callable[[str], str]  # from the outline of its middle
    edge: str
    covers: tuple[str, str, str, str]  # of its blocks
    lid: Callable[[float, float, str], str]  # a block's top, from its width, depth and colour
    side: Callable[[str, str], str]  # a block's side, from its colour and another
    rug: tuple[str, str]


def _planks(colors: tuple[str, ...], seam: str, grain: float) -> str:
    rng, parts = RandomStream("planks", seam), []
    for row in range(7):
        parts += [
            rect(0, row * 100, 1200, 100, colors[row % len(colors)]),
            line(f"M0 {row * 100}H1200M{rng.randi_range(4, 20) * 50} {row * 100}v100", seam, 2),
            line(f"M0 {row * 100 + 2.5}H1200", "#ffffff20", 2),
        ]
    return "".join(parts) + rect(0, 0, 1200, 700, "#000", filter="url(#grain)", opacity=grain)


def _gingham() -> str:
    stripes = [
        rect(at * 100, 0, 50, 700, "#4f9fd0", opacity=0.38) + rect(0, at * 100, 1200, 50, "#4f9fd0", opacity=0.38)
        for at in range(12)
    ]
    return (
        rect(0, 0, 1200, 700, "#e8e4d8")
        + "".join(stripes)
        + rect(0, 0, 1200, 700, "#000", filter="url(#weave)", opacity=0.25)
    )


def _lying(*parts: str) -> str:
    return tag("g", *parts, filter="url(#lying)")


def _paper(color: str, width: float, height: float, *marks: str) -> str:
    rules = "".join(f"M{8 - width / 2} {y - height / 2}h{width - 16}" for y in range(18, int(height), 11))
    return _lying(rect(-width / 2, -height / 2, width, height, color), line(rules, "#7f9fd070", 1), *marks)


def _pencil(color: str) -> str:
    return _lying(
        rect(-50, -4.5, 90, 9, color),
        rect(-50, -1.5, 90, 3, "#ffffff50"),
        rect(-58, -4.5, 9, 9, "#ff9fb0", rx=2),
        shape("M40-4.5L55 0 40 4.5z", "#f0d0a0", 0),
        shape("M50-1.5L55 0 50 1.5z", "#333", 0),
    )


def _button(color: str) -> str:
    return _lying(disc(0, 0, 11, color), disc(0, 0, 8, "#00000020"), round_about(4, disc(2.5, 2.5, 1.4, "#301820")))


_CLIP = _lying(line("M8-3H-12A3.5 3.5 0 0 0-12 4H12A5 5 0 0 0 12-6.5H-9", "#dfe6f0", 1.8))
_STAIN = disc(0, 0, 24, "none", stroke="#30100038", stroke_width=4, stroke_dasharray="90 8 30 20")
_DOODLE = (
    line("M-28 22V-2L-12-18 4-2V22zM-17 22V8H-8V22", "#d8403a", 2.4)
    + placed(22, -24, disc(0, 0, 6, "#f8b820"), round_about(8, line("M0 9V13", "#f8b820", 2)))
    + line("M-36 26Q0 20 36 27", "#3fa84a", 3)
)
_RULER = _lying(
    rect(-80, -12, 160, 24, "#f0cf6a", rx=2),
    line("".join(f"M{x}-12v{10 if x % 25 == 0 else 5}" for x in range(-75, 80, 5)), "#5a3818", 1),
)
_STICKER = _lying(shape(star(5, 13, 6), GILT, 0))
_STAMP = _lying(
    rect(-16, -20, 32, 40, CREAM, stroke=CREAM, stroke_width=4, stroke_dasharray="0.1 5"),
    rect(-12, -16, 24, 32, "#c8453f"),
    disc(0, 0, 7, CREAM),
)
_PLAYING_CARD = _lying(
    rect(-24, -34, 48, 68, CREAM, rx=5),
    placed(0, 0, shape("M0 23C-36-1-22-32 0-13 22-32 36-1 0 23z", "#d8303a", 0), size=0.5),
)
_PLATE = _lying(
    disc(0, 0, 56, "#fffaf0"),
    disc(0, 0, 50, "none", stroke="#d8604a", stroke_width=3),
    disc(0, 0, 35, "#e8e0d0"),
    round_about(9, placed(0, 12, disc(0, 0, 11, "#fff"))),
    disc(2, 1, 9, "#ffb820"),
)
_SPOON = _lying(
    line("M-45 0H15", "#c0c8d8", 6),
    tag("ellipse", cx=30, cy=0, rx=18, ry=12, fill="#c0c8d8"),
    tag("ellipse", cx=31, cy=1, rx=13, ry=8, fill="#909cb4"),
)
_COOKIE = _lying(disc(0, 0, 17, "#d89850"), round_about(5, disc(9, 3, 2.6, "#50280f")), disc(-1, 1, 2.2, "#50280f"))
_LEMON = _lying(
    disc(0, 0, 17, "#f8d020"), disc(0, 0, 14, "#fff8d0"), round_about(8, shape("M0-2L-4.2-12H4.2z", "#f8e060", 0))
)


def _railway(middle: str) -> str:
    grooves = line(middle, "#a8763c", 27) + line(middle, "#eccb92", 18)
    return (
        _lying(line(middle, "#b98850", 45))
        + line(middle, "#eccb92", 41)
        + grooves
        + line(middle, "#8a5a2870", 43, stroke_dasharray="1.6 98.4", stroke_linecap="butt")
    )


def _ribbon(middle: str) -> str:
    return (
        _lying(line(middle, "#d8b878", 44))
        + line(middle, "#f2dfb0", 40)
        + line(middle, "#c8453f", 34, stroke_dasharray="7 5", stroke_linecap="butt")
        + line(middle, "#f2dfb0", 29)
    )


def _race_track(middle: str) -> str:
    kerb = line(middle, "#e8403a", 46, stroke_dasharray="12.5 12.5", stroke_linecap="butt")
    return (
        _lying(line(middle, "#fff6e6", 46))
        + kerb
        + line(middle, "#6a6478", 37)
        + line(middle, "#ffe890", 2.5, stroke_dasharray="12 13")
    )


def _book(width: float, depth: float, color: str) -> str:
    frame = rect(17, 8, width - 25, depth - 16, "none", stroke=GILT, stroke_width=1.6, rx=3, opacity=0.85)
    emblem = placed(
        width / 2 + 4,
        depth / 2,
        shape(star(8, 17, 9), GILT, 0),
        disc(0, 0, 6, color),
        size=min(width, depth, 110) / 100,
    )
    return (
        rect(0, 0, width, depth, color)
        + rect(0, 0, 10, depth, "#00000038")
        + line(f"M11.5 0v{depth}", "#ffffff40", 1.5)
        + frame
        + emblem
    )


def _books(color: str, other: str) -> str:
    pages = (
        rect(0, 0, 200, 20, color)
        + rect(7, 3.5, 191, 13, CREAM, rx=4)
        + line("M10 7H198M9 10H198M10 13H198", "#b8a888", 0.9)
        + rect(7, 3.5, 191, 2, "#00000030")
    )
    spine = (
        rect(0, 20, 200, 20, other)
        + rect(0, 23, 200, 4, "#ffffff28")
        + line("M14 22V38M22 22V38M178 22V38M186 22V38M70 30H130", GILT, 3)
        + rect(0, 20, 200, 1.6, "#00000070")
    )
    return pages + spine


def _cake(width: float, depth: float, color: str) -> str:
    rng = RandomStream("sprinkles", color)
    bits = [
        placed(
            rng.randf_range(9, width - 9),
            rng.randf_range(9, depth - 9),
            line("M-3 0H3", rng.choice(["#fff", "#ffd83a", "#4fc8f0", "#e8305a"]), 2.4),
            turn=rng.randf_range(0, 180),
        )
        for _ in range(int(width * depth / 260))
    ]
    return (
        rect(0, 0, width, depth, color)
        + "".join(bits)
        + rect(5, 5, width - 10, depth - 10, "none", stroke="#fffaf0", stroke_width=8, stroke_dasharray="0.1 8")
    )


def _sponge(color: str, other: str) -> str:
    drips = "".join(rect(x, -6, 14, 13 + x * 7 % 11, color, rx=7) for x in range(0, 200, 13))
    return (
        rect(0, 0, 200, 40, "#f0c070")
        + rect(0, 21, 200, 4, "#c82840")
        + rect(0, 25, 200, 4, "#fffaf0")
        + rect(0, 37, 200, 3, "#b87830")
        + drips
    )


LOOKS = {
    "desk": Look(
        lambda: _planks(("#9a5a30", "#a5653a", "#92522c"), "#4a2410", 0.55),
        (_paper(CREAM, 92, 112, _DOODLE), _RULER, _pencil("#f8c020"), _paper("#ffe870", 52, 52, line("M-14-8h24M-14 3h18", "#3848a0", 2)), _STAIN, _pencil("#3f8ce0"), _CLIP, _CLIP, _STAIN, _CLIP, _button("#e8504a")),
        _railway, "#7a4222", ("#b8323a", "#2a6fb0", "#2a8a62", "#d8902a"), _book, _books, ("#3a2a5a", "#6a3a58"),
    ),
    "shelf": Look(
        lambda: _planks(("#2f8582", "#358f88", "#2b7c7c"), "#123a40", 0.3),
        (_paper(CREAM, 100, 66, placed(32, -12, _STAMP, size=0.7)), _PLAYING_CARD, _pencil("#e8504a"), _STAMP, _STICKER, _button("#f0a030"), _STICKER, _STICKER, _button("#ff8fb8"), _PLAYING_CARD, _STICKER, _CLIP),
        _ribbon, "#215f62", ("#7a3fa8", "#c8502a", "#a82848", "#35489f"), _book, _books, ("#4a2038", "#8a5038"),
    ),
    "kitchen": Look(
        _gingham,
        (_PLATE, _SPOON, _COOKIE, _LEMON, _SPOON, _COOKIE, _STAIN, _COOKIE, _LEMON),
        _race_track, "#8fbcd8", ("#ff9fc0", "#7a4428", "#a8e0b0", "#ffd870"), _cake, _sponge, ("#24404a", "#4a6a58"),
    ),
}  # fmt: skip
