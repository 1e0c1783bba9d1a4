"""The comic-book style that all pictures share."""

from pathlib import Path

from ... import svg

INK = "#1d1730"


def path(outline: str, fill: str = "none", width: float = 1.8, stroke: str = INK) -> str:
    """An inked shape."""
    return f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>'


def box(x: float, y: float, width: float, height: float, fill: str, round: float = 0, ink: float = 0) -> str:
    """A rectangle, with an outline of `ink` pixels."""
    line = f' stroke="{INK}" stroke-width="{ink}"' if ink else ""
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{round}" fill="{fill}"{line}/>'


def oval(x: float, y: float, across: float, down: float, fill: str, ink: float = 0) -> str:
    """An ellipse, with an outline of `ink` pixels."""
    line = f' stroke="{INK}" stroke-width="{ink}"' if ink else ""
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{across:g}" ry="{down:g}" fill="{fill}"{line}/>'


def limb(outline: str, color: str, width: float = 4.5) -> str:
    """A thick inked line."""
    return path(outline, width=width + 3.2) + path(outline, width=width, stroke=color)


def moved(transform: str, *parts: str) -> str:
    """A group."""
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def glow(name: str, *colors: str) -> str:
    """A radial gradient of evenly spaced colours."""
    return f'<radialGradient id="{name}">{svg.stops(colors)}</radialGradient>'


def save(file: Path, width: float, height: float, density: float, drawing: str) -> None:
    """Writes an SVG file."""
    svg.save(file, (0, 0, width, height), density, drawing, style=svg.ROUNDED)
