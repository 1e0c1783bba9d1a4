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

_CORNERS = np.array([(0, 1), (2, 1), (2, 3), (0, 3)])  # from left, top, right, bottom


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
    for ink in inks:
        found = list(_pictures(lines, ink, grid, characters)) if ink.color.a > 0 else []
        if not found:
            continue
        pictures, pens, spans = zip(*found, strict=True)
        boxes = np.array([picture.box for picture in pictures]) + np.tile(pens, 2)
        colors = np.tile(ink.color, (len(found), 1))
        if span_colors is not None:
            colors *= np.array(span_colors)[list(spans)]
        colors[[picture.colored for picture in pictures], :3] = 1.0
        shown = boxes if clip is None else np.clip(boxes, np.tile(clip.position, 2), np.tile(clip.end, 2))
        uvs = (shown - np.tile(boxes[:, :2], 2)) / np.tile(boxes[:, 2:] - boxes[:, :2], 2)
        kept = (shown[:, 2:] > shown[:, :2]).all(axis=1)
        textures = [picture.texture for picture, keep in zip(pictures, kept, strict=True) if keep]
        builder.add_quads(shown[kept][:, _CORNERS], colors[kept, None], uvs[kept][:, _CORNERS], textures)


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
