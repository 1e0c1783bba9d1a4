"""The painted surfaces that must line up with the rules: the playfield, the ramp and the deck around them."""

import math
from itertools import pairwise
from pathlib import Path

from footlight import RandomStream, Vector2

from ..rules import layout
from . import svg
from .svg import AMBER, CYAN, LIME, PINK


def _web(corner: Vector2, start: float, end: float, size: float) -> str:
    spokes = [Vector2.from_angle(start + (end - start) * index / 5) for index in range(6)]
    path = "".join(svg.outline([corner, corner + spoke * size]) for spoke in spokes)
    for reach in (0.25, 0.45, 0.65, 0.85):
        path += svg.outline([corner + spokes[0] * size * reach])
        for before, after in pairwise(spokes):
            sag, knot = corner + (before + after) * (size * reach * 0.43), corner + after * (size * reach)
            path += f"Q{sag.x:.1f} {sag.y:.1f} {knot.x:.1f} {knot.y:.1f}"
    return f'<path d="{path}" fill="none" stroke="#b9a6ff" stroke-width="1.6" opacity=".45"/>'


def _stars(chance: RandomStream, count: int, area: tuple[float, float, float, float]) -> str:
    left, top, width, height = area
    return "".join(
        f'<path d="M0-5q1 4 5 5-4 1-5 5-1-4-5-5 4-1 5-5" fill="{chance.choice([CYAN, "#fff", PINK, AMBER])}" '
        f'transform="translate({left + chance.randf() * width:.0f} {top + chance.randf() * height:.0f}) '
        f'scale({chance.randf_range(0.4, 1.2):.1f})" opacity=".6"/>'
        for _ in range(count)
    )


def _playfield() -> list[str]:
    centre, radius = layout.HOLE_CENTRE, layout.HOLE_RADIUS
    arc = f"M{-radius} {centre.y + 22}v-22a{radius} {radius} 0 0 1 {2 * radius} 0v22"
    rays = "".join(
        svg.outline(
            [layout.PIVOT, *(layout.PIVOT + Vector2.UP.rotated(math.radians(turn + side)) * 700 for side in (-3, 3))]
        )
        for turn in range(-72, 73, 12)
    )
    vortex = "".join(
        svg.outline(
            Vector2(0, -235) + Vector2.from_angle(step / 9 + arm * math.tau / 3) * step * 2.1 for step in range(3, 50)
        )
        for arm in range(3)
    )
    parts = [
        svg.BRASS,
        svg.gradient("night", "#3b1f86", "#23145e", "#120a33", shape='cy=".75" r=".75"'),
        svg.gradient("moon", "#1d6e8f", "#174a7d", "#1b2466", shape='r=".5"'),
        '<rect x="-380" y="-520" width="760" height="500" fill="url(#night)"/>',
        f'<path d="{rays}" fill="#8a5cff" opacity=".13"/>',
        _stars(RandomStream("playfield"), 90, (-370, -510, 740, 470)),
        svg.both_sides(_web(Vector2(345, -515), math.pi * 0.44, math.pi, 150)),
        f'<circle cy="-235" r="112" fill="url(#moon)" stroke="{CYAN}" stroke-width="3" stroke-opacity=".7"/>',
        f'<circle cy="-235" r="124" fill="none" stroke="{PINK}" stroke-width="5" stroke-dasharray="3 13.23" opacity=".8"/>',
        f'<path d="{vortex}" fill="none" stroke="{CYAN}" stroke-width="9" stroke-linecap="round" opacity=".3"/>',
    ]
    for x, y, turn, size in [(205, -215, 18, 1.5), (255, -275, 28, 1.0), (160, -320, -10, 0.8), (170, -120, 30, 0.9)]:
        bat = f'<path d="{svg.BAT}" transform="translate({x} {y}) rotate({turn}) scale({size} {size * 1.4})"'
        parts.append(svg.both_sides(f'{bat} fill="#0d0724" stroke="{PINK}" stroke-opacity=".7"/>'))
    reach = layout.BLOCKER_REACH
    parts += [
        f'<path d="M{-reach} {layout.BLOCKER_Y}H{reach}" stroke="#6b56b8" stroke-width="12" stroke-linecap="round"/>',
        f'<path d="M{-reach} {layout.BLOCKER_Y}H{reach}" stroke="#07030f" stroke-width="7" stroke-linecap="round"/>',
        f'<path d="{arc}" fill="none" stroke="{CYAN}" stroke-width="40" stroke-linecap="round" opacity=".55"/>',
        f'<path d="{arc}" fill="none" stroke="#150d3d" stroke-width="35" stroke-linecap="round"/>',
        *(
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="11" fill="#04020a" stroke="url(#brass)" stroke-width="4"/>'
            for x, y in layout.HOLES
        ),
        f'<path d="M-108-30a118 118 0 0 1 216 0" fill="#ff4fa818" stroke="{AMBER}" stroke-width="4" stroke-dasharray="14 9"/>',
    ]
    return parts


def _ramp() -> list[str]:
    """From its foot at y = 0 up to the hatches."""
    length = layout.RIDGE_FOOT - layout.HATCH_Y
    parts = [
        svg.gradient("steel", "#6d58bd", "#3c2b85", "#1c1247"),
        f'<rect x="-350" y="{-length}" width="700" height="{length}" fill="url(#steel)"/>',
        f'<path d="M-350-4h700" stroke="#120a2b" stroke-width="9"/><path d="M-350-4h700" stroke="{AMBER}" stroke-width="9" stroke-dasharray="16"/>',
    ]
    for x in layout.HATCH_XS:
        parts.append(
            f'<path d="M{x - 58}-10v{10 - length}h116v{length - 10}z" fill="#0f0a2c" stroke="{LIME}" stroke-opacity=".5" stroke-width="3"/>'
        )
        chevrons = "".join(f"M{x - 30} {-y}l30-14 30 14" for y in (20, 44, 68))
        parts.append(f'<path d="{chevrons}" fill="none" stroke="#4d8f45" stroke-width="8"/>')
    return parts


def _deck() -> list[str]:
    right = [*layout.RIGHT_WALL[1:], Vector2(layout.BACK_WIDTH, layout.BACK_Y)]
    opening = svg.outline([*layout.mirrored(right)[::-1], *right]) + "z"
    card = (
        '<rect x="140" y="-4" width="250" height="78" rx="10" fill="#0c0620" stroke="url(#brass)" stroke-width="4"/>'
        f'<rect x="147" y="3" width="236" height="64" rx="6" fill="none" stroke="{PINK}" stroke-opacity=".45"/>'
    )
    holes = "".join(
        f"M{x} {y}h.1" for y in range(-84, -20, 10) for x in range(330, 410, 10) if math.hypot(x - 370, y + 54) < 30
    )
    speaker = (
        '<circle cx="370" cy="-54" r="36" fill="#2a1757" stroke="url(#brass)" stroke-width="3"/>'
        f'<path d="{holes}" stroke="#090417" stroke-width="6" stroke-linecap="round"/>'
    )
    drips = "".join(f"q-{14 + step * 7 % 16} 18 0 36" for step in range(24))
    edge = (
        f'<path d="M428-790{drips}V-790" fill="{LIME}" opacity=".2"/>'
        '<rect x="428" y="-790" width="22" height="900" fill="url(#rail)"/>' + svg.neon("M439-790V110", PINK, 3)
    )
    return [
        svg.BRASS,
        svg.gradient("lacquer", "#1c0f42", "#35176e", "#4a1a7d", "#2a0f4f"),
        svg.gradient("rail", "#1a1233", "#8d7fc4", "#2b1f52", "#0d081c", shape='x2="1"'),
        f'<clipPath id="deck"><path d="M-450-790H450V110H-450z{opening}" clip-rule="evenodd"/></clipPath>',
        '<g clip-path="url(#deck)"><rect x="-450" y="-790" width="900" height="900" fill="url(#lacquer)"/>',
        _stars(RandomStream("deck"), 260, (-430, -790, 860, 880)),
        svg.both_sides(_web(Vector2(425, -785), math.pi / 2, math.pi, 130) + card + speaker + edge),
        '<ellipse cy="45" rx="92" ry="72" fill="#0a051a" opacity=".55"/></g>',
    ]


def build(folder: Path) -> None:
    """Writes playfield.webp, ramp.svg and deck.webp. Each view box is the flat area that the picture covers."""
    length = layout.RIDGE_FOOT - layout.HATCH_Y
    svg.write(folder / "playfield.webp", (-380, -520, 760, 500), 2, *_playfield())
    svg.write(folder / "ramp.svg", (-350, -length, 700, length), 1.25, *_ramp())
    svg.write(folder / "deck.webp", (-450, -790, 900, 900), 1.6, *_deck())
