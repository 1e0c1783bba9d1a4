"""A few words for writing SVG."""

import io
import math
from collections.abc import Iterable
from pathlib import Path

import resvg_py
from PIL import Image

INK = "#2a1826"


def tag(name: str, *inside: str, **attributes: object) -> str:
    """An element. An underscore in an attribute's name is a hyphen."""
    pairs = "".join(
        f' {key.strip("_").replace("_", "-")}="{round(value, 2) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
    )
    return f"<{name}{pairs}>{''.join(inside)}</{name}>"


def shape(outline: str, fill: str, ink: float = 3) -> str:
    """A filled outline with an inked edge."""
    return tag("path", d=outline, fill=fill, stroke=INK, stroke_width=ink, fill_rule="evenodd")


def line(outline: str, color: str, width: float, **more: object) -> str:
    """A stroke."""
    return tag("path", d=outline, fill="none", stroke=color, stroke_width=width, **more)


def wire(outline: str, color: str, width: float = 5) -> str:
    """A stroke with an inked edge."""
    return line(outline, INK, width + 5) + line(outline, color, width)


def disc(x: float, y: float, radius: float, fill: str, ink: float = 0, **more: object) -> str:
    """A circle."""
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **({"stroke": INK, "stroke_width": ink} | more))


def rect(x: float, y: float, width: float, height: float, fill: str, **more: object) -> str:
    """A rectangle."""
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def placed(x: float, y: float, *parts: str, turn: float = 0, size: float = 1) -> str:
    """A group that is moved, turned by degrees and scaled."""
    return tag("g", *parts, transform=f"translate({x:.1f} {y:.1f}) rotate({turn:.1f}) scale({size:.3f})")


def round_about(count: int, drawing: str) -> str:
    """Copies of a drawing, turned evenly about the origin."""
    return "".join(placed(0, 0, drawing, turn=360 * at / count) for at in range(count))


def star(tips: int, outer: float, inner: float) -> str:
    """The outline of a star; of a polygon or a rosette if `inner` is nearly `outer`."""
    turns = [(math.pi * at / tips, inner if at % 2 else outer) for at in range(2 * tips)]
    return "M" + "L".join(f"{reach * math.sin(turn):.1f} {-reach * math.cos(turn):.1f}" for turn, reach in turns) + "z"


def fade(name: str, *stops: tuple[float, str]) -> str:
    """A radial gradient."""
    return tag("radialGradient", *(tag("stop", offset=at, stop_color=color) for at, color in stops), id=name)


def document(width: float, height: float, *parts: str, **more: object) -> str:
    """A whole picture."""
    return tag(
        "svg",
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        stroke_linejoin="round",
        stroke_linecap="round",
        **more,
    )


def save_sheet(
    file: Path, cells: Iterable[str], grid: tuple[int, int], side: int, density: float, definitions: str = ""
) -> None:
    """Writes drawings in a grid, each about the middle of its cell."""
    rows = [
        placed((at % grid[0] + 0.5) * side, (at // grid[0] + 0.5) * side, cell) + "\n" for at, cell in enumerate(cells)
    ]
    text = document(
        grid[0] * side,
        grid[1] * side,
        "\n<!-- Made by scripts/build-assets. -->\n",
        definitions,
        *rows,
        data_density=density,
    )
    file.write_text(text + "\n", encoding="utf-8")


def rasterised(svg: str, width: int) -> Image.Image:
    """A picture's pixels."""
    return Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg, width=width)))).convert("RGBA")
