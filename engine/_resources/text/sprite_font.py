"""Fonts whose glyphs are cut from a texture."""

import copy
import math
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..._core.properties import export
from ..._core.rect import Rect2, RectLike, to_rect
from ..._core.vector import Vector2, Vector2i
from ..image import Image
from ..texture import ImageTexture, Texture2D
from .constants import TextServer
from .face import Face, Picture, Shape, Variation
from .font import Font


def _to_regions(value: Any) -> dict[str, Rect2]:
    regions = {char: to_rect(region) for char, region in dict(value).items()}
    if not all(isinstance(char, str) and len(char) == 1 for char in regions):
        raise ValueError(f"expected single characters as keys, not {list(regions)}")
    return regions


class SpriteFont(Font):
    """A font cut from a texture. `characters` names the cells of a grid, with a line of text for each row.

    A missing letter is drawn in its other case, or without its accent. Lengths are the texture's pixels.
    """

    texture = export(Texture2D, changed="emit_changed")  # the sheet of letters
    characters = export("", changed="emit_changed")
    cell_size = export(Vector2i(0, 0), changed="emit_changed")  # zero divides the texture evenly
    separation = export(Vector2i(0, 0), changed="emit_changed")  # between cells
    regions = export({}, convert=_to_regions, changed="emit_changed")  # for glyphs that lie off the grid
    proportional = export(False, changed="emit_changed")  # whether empty columns are cut from each glyph's sides
    spacing = export(0, changed="emit_changed")  # after each glyph
    space_width = export(-1, changed="emit_changed")  # negative: a cell, or half a cell if proportional
    descent = export(0, changed="emit_changed")  # of the glyphs' height, the part below the baseline
    fixed_size_scale_mode = export(TextServer.FIXED_SIZE_SCALE_INTEGER_ONLY, range=(0, 2), changed="emit_changed")
    """How it scales to other sizes, as in FontFile."""

    @classmethod
    def from_patterns(cls, patterns: Mapping[str, str | Sequence[str]], **properties: Any) -> Self:
        """A white font from rows of text, such as `{"T": "### .#. .#."}`, in which `.` and `0` are empty."""
        glyphs = {char: rows.split() if isinstance(rows, str) else rows for char, rows in patterns.items()}
        if bad := [char for char, rows in glyphs.items() if len({len(row) for row in rows}) != 1]:
            raise ValueError(f'the pattern of "{bad[0]}" needs one or more rows, all of the same length')
        height, width = max(map(len, glyphs.values()), default=1), sum(len(rows[0]) for rows in glyphs.values())
        sheet, regions, left = np.ones((height, max(width, 1), 4)) * (1, 1, 1, 0), {}, 0
        for char, rows in glyphs.items():
            right = left + len(rows[0])
            sheet[: len(rows), left:right, 3] = [[dot not in ".0 " for dot in row] for row in rows]
            regions[char], left = Rect2(left, 0, right - left, len(rows)), right
        return cls(**{"texture": ImageTexture(Image(sheet)), "regions": regions, "spacing": 1} | properties)

    def add_strip(self, characters: str, region: RectLike, *, widths: Sequence[int] | None = None) -> None:
        """Adds glyphs that lie side by side in a region, with equal widths unless `widths` gives each."""
        (left, top), (width, height) = to_rect(region)
        each = [width / len(characters) for _ in characters] if widths is None else widths
        if len(each) != len(characters):
            raise ValueError(f"{len(characters)} characters need as many widths, not {len(each)}")
        strip = {char: Rect2(left + sum(each[:at]), top, each[at], height) for at, char in enumerate(characters)}
        self.regions = self.regions | strip

    def _fl_natural_size(self) -> int:
        return max(round(max((region.size.y for region in self._fl_regions().values()), default=1)), 1)

    def _fl_regions(self) -> dict[str, Rect2]:
        if self.texture is None:
            return {}
        rows, gap = self.characters.splitlines(), Vector2(*self.separation)
        room = self.texture.get_size() + gap
        pitch = gap + self.cell_size if min(self.cell_size) > 0 else None
        if pitch is not None and len(rows) == 1:  # One line of characters runs on through the rows.
            columns = max(int(room.x // pitch.x), 1)
            rows = [rows[0][at : at + columns] for at in range(0, len(rows[0]), columns)]
        pitch = pitch or room / (max([1, *map(len, rows)]), len(rows) or 1)
        cells = {char: Rect2(pitch * (x, y), pitch - gap) for y, row in enumerate(rows) for x, char in enumerate(row)}
        return cells | self.regions

    def _fl_open(self) -> Face:
        if self.texture is not None:
            self.texture._fl_watch(self.emit_changed)
        return SpriteFace(self)

    def _fl_last_resorts(self) -> Iterator[Face]:
        return iter(())


class SpriteFace(Face):
    """A SpriteFont's glyphs as they were when it last changed. They stand on a common bottom edge."""

    def __init__(self, font: SpriteFont) -> None:
        super().__init__()
        regions, texture = font._fl_regions(), font.texture or ImageTexture()
        sheet, whole = texture.get_image(), Rect2((0, 0), texture.get_size())
        self.name, self._height, self._descent = font.resource_name, font._fl_natural_size(), font.descent
        self._mode, self._spacing = font.fixed_size_scale_mode, font.spacing
        self._density = sheet.get_width() / whole.size.x if whole.has_area() else 1.0
        self._glyphs: dict[str, NDArray[np.uint8]] = {}
        for char, region in regions.items():
            if not whole.grow(1e-3).encloses(region):
                raise ValueError(f'{font!r}: "{char}" lies at {region}, outside its texture of {tuple(whole.size)}')
            pixels = sheet.get_region((region.position * self._density, region.size * self._density)).pixels
            inked = np.flatnonzero(pixels[..., 3].any(axis=0))
            if char != " ":
                self._glyphs[char] = pixels[:, inked[0] : inked[-1] + 1] if font.proportional and len(inked) else pixels
        cell = float(np.median([region.size.x for region in regions.values()] or [0]))
        usual = math.ceil(cell / 2) if font.proportional else regions[" "].size.x if " " in regions else cell
        self._space = usual if font.space_width < 0 else font.space_width

    def has(self, char: str) -> bool:
        return char == " " or char in self._glyphs

    def extents(self, size: float) -> tuple[float, float]:
        return (self._height - self._descent) * self._scale(size), self._descent * self._scale(size)

    def shape(self, text: str, size: float, rtl: bool, language: str) -> list[Shape]:
        shapes = []
        for at, char in enumerate(text):
            bare = unicodedata.normalize("NFD", char)[0]
            found = next((each for each in (char, char.swapcase(), bare, bare.swapcase()) if each in self._glyphs), " ")
            width = self._space if found == " " else self._glyphs[found].shape[1] / self._density
            takes_room = found != " " or unicodedata.category(char) not in ("Cf", "Mn")
            shapes.append(Shape(ord(found), at, (width + self._spacing) * self._scale(size) * takes_room))
        return shapes

    def varied(self, variation: Variation) -> Face:
        twin = copy.copy(self)
        Face.__init__(twin)
        twin.variation = variation
        return twin

    def _scale(self, size: float) -> float:
        return (1.0, max(size // self._height, 1.0), size / self._height)[self._mode]

    def _rasterize(self, glyph: int, size: float, density: float, outline: float, shift: float) -> Picture | None:
        pixels = self._glyphs.get(chr(glyph))
        if pixels is None or not pixels.size:
            return None
        texel = self._scale(size) / self._density
        reach = math.ceil(outline / texel)
        if reach:
            alpha = np.pad(pixels[..., 3], 2 * reach)
            for axis in (0, 1):
                alpha = np.lib.stride_tricks.sliding_window_view(alpha, 2 * reach + 1, axis).max(axis=2)
            pixels = np.dstack([np.full((*alpha.shape, 3), 255, np.uint8), alpha])
        pixels, edge = np.pad(pixels, ((1, 1), (1, 1), (0, 0))), (reach + 1) * texel
        bottom = self.extents(size)[1] + edge
        box = (-edge, bottom - pixels.shape[0] * texel, pixels.shape[1] * texel - edge, bottom)
        return Picture(ImageTexture(Image(pixels)), box)
