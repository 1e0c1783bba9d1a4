"""The pieces of SVG that several pictures share."""

from collections.abc import Iterable
from pathlib import Path

from ... import svg

CYAN, PINK, LIME, AMBER, INK = "#4ff2ff", "#ff4fa8", "#a4ff5a", "#ffb833", "#1a0d33"

BAT = "M0-4l3-5 1 6q8-9 22-5-7 3-6 10-6-4-9 2-4-3-7 2L0 11l-4-5q-3-5-7-2-3-6-9-2 1-7-6-10 14-4 22 5l1-6z"
BRASS = '<linearGradient id="brass" x2="0" y2="1"><stop stop-color="#ffe9a8"/><stop offset=".45" stop-color="#e09a2b"/><stop offset="1" stop-color="#6e3c12"/></linearGradient>'


def gradient(name: str, *colors: str, shape: str = 'x2="0" y2="1"') -> str:
    """Evenly spaced colours, from the top down; radial if `shape` gives a radius."""
    tag = "radialGradient" if 'r="' in shape else "linearGradient"
    return f'<{tag} id="{name}" {shape}>{svg.stops(colors)}</{tag}>'


def halo(name: str, color: str) -> str:
    """A colour that fades to nothing from the middle."""
    return gradient(name, color, f"{color}70", f"{color}24", f"{color}00", shape='r=".5"')


def neon(path: str, color: str, width: float = 6) -> str:
    """A glowing tube along a path."""
    layers = [(5, color, 0.05), (3.6, color, 0.08), (2.3, color, 0.16), (1.25, color, 1), (0.45, "#fff", 0.9)]
    return "".join(
        f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width * scale:.2f}" opacity="{opacity}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        for scale, paint, opacity in layers
    )


def outline(points: Iterable[tuple[float, float]]) -> str:
    """A path through the points."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def both_sides(drawing: str, middle: float = 0) -> str:
    """A drawing and its mirror image."""
    return f'{drawing}<g transform="translate({2 * middle} 0) scale(-1 1)">{drawing}</g>'


def write(path: Path, box: svg.Box, density: float, *parts: str) -> None:
    """Writes a picture with this view box: as SVG, or as WebP if it is so large that drawing it would slow the start."""
    if path.suffix == ".webp":
        svg.pixels(box, density, *parts).save(path, quality=94)
    else:
        svg.save(path, box, density, *parts)
