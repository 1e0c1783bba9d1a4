"""SVG shapes for the cast and the scenery, and turning them into pixels."""

import math
import zlib
from collections.abc import Iterable

import PIL.Image

from footlight import Color

from ... import svg

INK = "#2b1838"


def blend(first: str, second: str, share: float) -> str:
    """A colour between two."""
    return f"#{Color(first).lerp(Color(second), share).to_html(False)}"


def disc(x: float, y: float, across: float, down: float | None = None) -> str:
    """The outline of a circle or an ellipse."""
    radii = f"{across:g} {down or across:g}"
    return f"M{x - across:g} {y:g}a{radii} 0 1 0 {2 * across:g} 0a{radii} 0 1 0 {-2 * across:g} 0z"


def slab(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    """The outline of a rectangle."""
    arc, across, down = f"a{corner:g} {corner:g} 0 0 1", width - 2 * corner, height - 2 * corner
    return f"M{x + corner:g} {y:g}h{across:g}{arc} {corner:g} {corner:g}v{down:g}{arc} {-corner:g} {corner:g}h{-across:g}{arc} {-corner:g} {-corner:g}v{-down:g}{arc} {corner:g} {-corner:g}z"


def through(points: Iterable[tuple[float, float]]) -> str:
    """The outline of a polygon."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "z"


def around(count: int, *radii: float, x: float = 0, y: float = 0) -> list[tuple[float, float]]:
    """Points round a centre from the top, `count` at each of the radii in turn."""
    turns = [(math.tau * at / count / len(radii), radii[at % len(radii)]) for at in range(count * len(radii))]
    return [(x + radius * math.sin(turn), y - radius * math.cos(turn)) for turn, radius in turns]


def softened(points: list[tuple[float, float]], share: float = 0.25) -> str:
    """The outline of a polygon with this share of each side rounded into its corners."""
    steps = []
    for at, (x, y) in enumerate(points):
        (a, b), (c, d) = points[at - 1], points[(at + 1) % len(points)]
        steps.append(
            f"{x + (a - x) * share:.1f} {y + (b - y) * share:.1f}Q{x:.1f} {y:.1f} {x + (c - x) * share:.1f} {y + (d - y) * share:.1f}"
        )
    return "M" + "L".join(steps) + "z"  # fmt: skip


def scalloped(points: list[tuple[float, float]], bulge: float = 0.6) -> str:
    """The outline of a cloud; a lower `bulge`, down to 0.5, is puffier."""
    radius = math.dist(points[0], points[1]) * bulge
    return f"M{points[-1][0]:.1f} {points[-1][1]:.1f}" + "".join(f"A{radius:.1f} {radius:.1f} 0 0 1 {x:.1f} {y:.1f}" for x, y in points) + "z"  # fmt: skip


def flat(outline: str, color: str = "#fff", opacity: float = 1) -> str:
    """A shape with no edge."""
    return f'<path d="{outline}" fill="{color}" opacity="{opacity:.2f}"/>'


def line(outline: str, width: float = 6, color: str = INK, opacity: float = 1) -> str:
    """A stroke."""
    return f'<path d="{outline}" fill="none" stroke="{color}" stroke-width="{width:g}" opacity="{opacity:.2f}"/>'


def within(outline: str, *drawings: str) -> str:
    """Drawings cut off at an outline."""
    name = f"c{zlib.crc32(outline.encode())}"
    return f'<clipPath id="{name}"><path d="{outline}"/></clipPath><g clip-path="url(#{name})">{"".join(drawings)}</g>'


def shaded(outline: str, color: str, *pattern: str, depth: float = 7) -> str:
    """A shape lit from the upper left, with a pattern inside it."""
    # A clipped group costs as much as its contents' bounds, so the light is painted on the shade, not cut out of it.
    lit = placed(flat(outline, color), -0.6 * depth, -depth)
    return flat(outline, blend(color, "#4a207a", 0.2) if depth else color) + within(outline, lit, *pattern)


def inked(outline: str, color: str = "#fff", *pattern: str, width: float = 6, depth: float = 7) -> str:
    """A shaded shape with an edge."""
    return shaded(outline, color, *pattern, depth=depth) + line(outline, width)


def cord(outline: str, width: float = 8, color: str = "#fff") -> str:
    """A thick stroke with an edge."""
    return line(outline, width + 11) + line(outline, width, color)


def placed(drawing: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """A drawing moved, scaled and turned by degrees."""
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn:.1f}) scale({scale:.3f})">{drawing}</g>'


def paired(drawing: str) -> str:
    """A drawing and its mirror image."""
    return f'{drawing}<g transform="scale(-1 1)">{drawing}</g>'


def picture(drawing: str, left: float, top: float, width: int, height: int) -> PIL.Image.Image:
    """The pixels of an area of a drawing."""
    return svg.pixels((left, top, width, height), 1, drawing, style=svg.ROUNDED)
