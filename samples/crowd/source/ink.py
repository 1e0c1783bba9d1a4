"""The comic-book style that all pictures share."""

from pathlib import Path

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
    stops = (f'<stop offset="{at / (len(colors) - 1):.2f}" stop-color="{color}"/>' for at, color in enumerate(colors))
    return f'<radialGradient id="{name}">{"".join(stops)}</radialGradient>'


def sheet(cells: list[str], columns: int, width: int, height: int) -> str:
    """Drawings in a grid, each about the middle of its cell."""
    return "\n".join(
        moved(f"translate({(at % columns + 0.5) * width:g} {(at // columns + 0.5) * height:g})", cell)
        for at, cell in enumerate(cells)
    )


def save(file: Path, width: float, height: float, density: float, drawing: str) -> None:
    """Writes an SVG file."""
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" data-density="{density}" stroke-linejoin="round" stroke-linecap="round">'
    file.write_text(f"{head}\n<!-- Made by scripts/build-assets. -->\n{drawing}\n</svg>\n", encoding="utf-8")
