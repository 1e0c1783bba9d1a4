"""The SVG that the games' `source` packages share. No game needs it to run."""

import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import PIL.Image

from footlight import Texture2D, load

Box = tuple[float, float, float, float]
ROUNDED = ' stroke-linejoin="round" stroke-linecap="round"'


def stops(colors: Sequence[str]) -> str:
    """The stops of a gradient of evenly spaced colours."""
    return "".join(f'<stop offset="{at / (len(colors) - 1):.2f}" stop-color="{c}"/>' for at, c in enumerate(colors))


def sheet(cells: Iterable[str], columns: int, width: int, height: int) -> str:
    """Drawings in a grid, each about the middle of its cell."""
    return "\n".join(
        f'<g transform="translate({(at % columns + 0.5) * width:g} {(at // columns + 0.5) * height:g})">{cell}</g>'
        for at, cell in enumerate(cells)
    )


def save(file: Path, box: Box, density: float, *parts: str, style: str = "") -> None:
    """Writes a picture with this view box. `style` holds attributes that every shape inherits."""
    view = " ".join(f"{each:g}" for each in box)
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" data-density="{density}"{style}>'
    file.write_text("\n".join([head, "<!-- Made by scripts/build-assets. -->", *parts, "</svg>\n"]), encoding="utf-8")


def pixels(box: Box, density: float, *parts: str, style: str = "") -> PIL.Image.Image:
    """A picture as the engine would draw it."""
    with tempfile.TemporaryDirectory() as folder:
        save(file := Path(folder) / "drawing.svg", box, density, *parts, style=style)
        return PIL.Image.fromarray(load(file, Texture2D).get_image().pixels)
