"""Turning lines of glyphs into quads, or into an image."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..._core.color import Color
from ..._core.rect import Rect2
from ..._core.vector import Vector2
from ..image import Image
from ..mesh import MeshBuilder
from .face import OUTLINE_REACH, Picture
from .lines import Line

Placed = tuple[Line, float, float]
"""A line, and the left end of its baseline."""

_Box = tuple[float, float, float, float]  # left, top, right, bottom
_WHOLE: _Box = 0.0, 0.0, 1.0, 1.0
_CORNERS = np.array([(0, 1), (2, 1), (2, 3), (0, 3)])  # of a box


class Grid(NamedTuple):
    """The screen's pixels as a node sees them."""

    density: float = 1.0  # pixels for each unit
    phase: Vector2 = Vector2.ZERO  # where within a pixel the node's origin lies


class Ink(NamedTuple):
    """One coat of text: its fill, an outline or a shadow."""

    color: Color
    outline_size: float = 0.0
    offset: Vector2 = Vector2.ZERO


def paint(
    builder: MeshBuilder,
    lines: Sequence[Placed],
    inks: Iterable[Ink],
    grid: Grid,
    *,
    span_colors: Sequence[Color] | None = None,
    characters: float = math.inf,
    clip: Rect2 | None = None,
) -> None:
    """Adds a coat of each ink to the first `characters`. `span_colors` multiply the inks, span by span."""
    numbers: list[float] = []  # for each quad: its box, its part of the picture, and its colour
    textures = []
    for ink in inks:
        for picture, (x, y), span in _pictures(lines, ink, grid, characters) if ink.color.a > 0 else ():
            left, top, right, bottom = picture.box
            box, part = (left + x, top + y, right + x, bottom + y), _WHOLE
            if clip is not None:
                box, part = _clipped(box, clip)
            if box[2] > box[0] and box[3] > box[1]:
                color = ink.color if span_colors is None else ink.color * span_colors[span]
                numbers += *box, *part, *((1.0, 1.0, 1.0, color.a) if picture.colored else color)
                textures.append(picture.texture)
    if textures:
        quads = np.array(numbers, np.float32).reshape(-1, 12)
        builder.add_quads(quads.take(_CORNERS, 1), quads[:, None, 8:], quads.take(_CORNERS + 4, 1), textures)


def render(lines: Sequence[Placed], size: tuple[float, float], color: Color) -> Image:
    """The lines on a transparent image, one pixel to a unit."""
    import PIL.Image

    canvas = PIL.Image.new("RGBA", (math.ceil(size[0]), math.ceil(size[1])))
    for picture, (x, y), _ in _pictures(lines, Ink(color), Grid(), math.inf):
        left, top, right, bottom = (round(edge) for edge in np.add(picture.box, (x, y, x, y)))
        tint = Color(Color.WHITE, color.a) if picture.colored else color
        glyph = PIL.Image.fromarray(Image(picture.texture.get_image().pixels / 255 * tint).pixels)
        if right > left and bottom > top:
            canvas.alpha_composite(
                glyph.resize((right - left, bottom - top), PIL.Image.Resampling.NEAREST), (left, top)
            )
    return Image(np.asarray(canvas).reshape(canvas.height, canvas.width, 4))


def _clipped(box: _Box, clip: Rect2) -> tuple[_Box, _Box]:
    """What a rectangle leaves of a box, and the same as shares of the box."""
    (x, y, right, bottom), start, end = box, clip.position, clip.end
    shown = max(x, start.x), max(y, start.y), min(right, end.x), min(bottom, end.y)
    width, height = right - x or 1.0, bottom - y or 1.0
    return shown, ((shown[0] - x) / width, (shown[1] - y) / height, (shown[2] - x) / width, (shown[3] - y) / height)


def _pictures(
    lines: Sequence[Placed], ink: Ink, grid: Grid, characters: float
) -> Iterator[tuple[Picture, tuple[float, float], int]]:
    """Each visible glyph's picture, its pen on a whole pixel, and its span."""
    density, (phase_x, phase_y) = grid
    outline = max(ink.outline_size, 0) * OUTLINE_REACH
    for line, left, baseline in lines:
        left, baseline = left + ink.offset.x, baseline + ink.offset.y
        for x, (face, glyph, size, cluster, _, dx, dy, _, span) in line.places():
            if cluster >= characters:
                continue
            steps = face.steps(size * density)
            column, step = divmod(math.floor(((left + x + dx) * density + phase_x) * steps + 0.5), steps)
            if picture := face.picture(glyph, size, density, outline, step / steps):
                row = math.floor((baseline + dy) * density + phase_y + 0.5)
                yield picture, ((column - phase_x) / density, (row - phase_y) / density), span
