"""What every source of glyphs has in common."""

from abc import ABC, abstractmethod
from collections import OrderedDict
from typing import Any, NamedTuple

from ..texture import ImageTexture

MAX_PICTURES = 4096
MAX_PICTURE_BYTES = 32 << 20
OUTLINE_REACH = 0.25  # how far an outline reaches for each unit of its size, as in Godot


class Variation(NamedTuple):
    """Changes to a face."""

    embolden: float = 0.0
    matrix: tuple[float, float, float, float] = (1.0, 0.0, 0.0, 1.0)  # xx, xy, yx, yy with y pointing up
    axes: tuple[tuple[str, float], ...] = ()
    features: tuple[tuple[str, int], ...] = ()
    face_index: int = 0
    spacing_glyph: int = 0
    spacing_space: int = 0
    spacing_top: int = 0
    spacing_bottom: int = 0
    baseline_offset: float = 0.0


class Shape(NamedTuple):
    """One glyph as a face places it."""

    glyph: int
    cluster: int  # the index of its first character
    advance: float
    dx: float = 0.0
    dy: float = 0.0


class Picture(NamedTuple):
    """A glyph's pixels, and where they lie from the pen on the baseline, in units."""

    texture: ImageTexture
    box: tuple[float, float, float, float]  # left, top, right, bottom
    colored: bool = False  # whether it keeps its own colours, as an emoji does


class Face(ABC):
    """One set of glyphs. It keeps the pictures that were last used."""

    name = ""
    variation = Variation()

    def __init__(self) -> None:
        self._pictures: OrderedDict[Any, Picture | None] = OrderedDict()
        self._bytes = 0

    @abstractmethod
    def has(self, char: str) -> bool:
        """Whether there is a glyph for this character."""

    @abstractmethod
    def extents(self, size: float) -> tuple[float, float]:
        """How far a line reaches above and below its baseline."""

    @abstractmethod
    def shape(self, text: str, size: float, rtl: bool, language: str) -> list[Shape]:
        """The glyphs of a run in one script and direction, in reading order."""

    @abstractmethod
    def varied(self, variation: Variation) -> "Face":
        """These glyphs with changes."""

    @abstractmethod
    def _rasterize(self, glyph: int, size: float, density: float, outline: float, shift: float) -> Picture | None: ...

    def steps(self, pixels: float) -> int:
        """At how many places within a pixel a glyph of this size may start."""
        return 1

    def picture(self, glyph: int, size: float, density: float, outline: float, shift: float) -> Picture | None:
        """A glyph with `density` pixels to a unit, grown by `outline` units and moved right by `shift` pixels."""
        key, pictures = (glyph, size, density, outline, shift), self._pictures
        if key in pictures:
            pictures.move_to_end(key)
            return pictures[key]
        picture = pictures[key] = self._rasterize(*key)
        self._bytes += _bytes_of(picture)
        while len(pictures) > MAX_PICTURES or self._bytes > MAX_PICTURE_BYTES:
            self._bytes -= _bytes_of(pictures.popitem(last=False)[1])
        return picture


def _bytes_of(picture: Picture | None) -> int:
    return picture.texture.get_image().pixels.nbytes if picture else 0
