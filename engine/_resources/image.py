"""Pixels on the CPU."""

import os
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .._core.color import Color, ColorLike, to_color
from .._core.errors import FootlightError
from .._core.properties import to_int
from .._core.rect import Rect2, RectLike
from .._core.vector import Vector2i
from .resource import Resource


class Image(Resource):
    """A grid of RGBA pixels with straight alpha. `pixels` is its numpy array: rows from the top, columns, 4 bytes."""

    _fl_floats: NDArray[np.float32] | None = None  # the true values, if a file gave them as floats

    def __init__(self, pixels: NDArray[Any] | None = None, **properties: Any) -> None:
        """Takes bytes or floats from 0 to 1, as grey, RGB or RGBA."""
        data = np.zeros((0, 0, 4), np.uint8) if pixels is None else np.asarray(pixels)
        if data.dtype.kind not in "fbiu":
            raise TypeError(f"an image needs an array of numbers, not {pixels!r:.60}. Read a file with load().")
        if data.ndim == 2:
            data = np.stack([data] * 3, axis=2)
        if data.ndim != 3 or data.shape[2] not in (3, 4):
            raise ValueError(f"an image needs an array of (height, width), or of (height, width, 3 or 4): {data.shape}")
        if data.dtype.kind in "fb":
            data = np.clip(data, 0.0, 1.0) * 255 + 0.5
        elif data.dtype != np.uint8:
            data = np.clip(data, 0, 255)
        self.pixels: NDArray[np.uint8] = np.full((*data.shape[:2], 4), 255, np.uint8)
        self.pixels[..., : data.shape[2]] = data
        super().__init__(**properties)

    @staticmethod
    def create_empty(width: int, height: int) -> "Image":
        """A transparent image."""
        return Image(np.zeros((to_int(height), to_int(width), 4), np.uint8))

    def duplicate(self, deep: bool = False) -> Self:
        """A copy with pixels of its own."""
        twin = type(self)(self.pixels)
        twin._fl_floats = self._fl_floats
        return twin

    def get_width(self) -> int:
        """Pixels across."""
        return int(self.pixels.shape[1])

    def get_height(self) -> int:
        """Pixels down."""
        return int(self.pixels.shape[0])

    def get_size(self) -> Vector2i:
        """Width and height in pixels."""
        return Vector2i(self.get_width(), self.get_height())

    def get_pixel(self, x: float, y: float) -> Color:
        """The colour of the pixel that holds this point."""
        return Color.from_rgba8(*self.pixels[self._index(x, y)].tolist())

    def set_pixel(self, x: float, y: float, color: ColorLike) -> None:
        """Sets the pixel that holds this point."""
        self.pixels[self._index(x, y)] = to_color(color).to_rgba8()

    def fill(self, color: ColorLike) -> None:
        """Sets every pixel."""
        self.pixels[:] = to_color(color).to_rgba8()

    def get_region(self, region: RectLike) -> "Image":
        """A copy of a part."""
        part = Rect2((0, 0), self.get_size()).intersection(region)
        return Image(self.pixels[int(part.position.y) : int(part.end.y), int(part.position.x) : int(part.end.x)])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a PNG, WebP (lossless), JPEG or GIF, by the path's ending."""
        import PIL.Image

        file, picture = Path(path), PIL.Image.fromarray(self.pixels)
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            opaque = file.suffix.lower() in (".jpg", ".jpeg")
            (picture.convert("RGB") if opaque else picture).save(file, lossless=True, quality=92)
        except (OSError, ValueError) as error:
            raise FootlightError(f"{file}: cannot save the picture: {error}") from None

    def _index(self, x: float, y: float) -> tuple[int, int]:
        if not (0 <= x < self.get_width() and 0 <= y < self.get_height()):
            raise IndexError(f"({x}, {y}) is outside this image of {self.get_width()} x {self.get_height()}")
        return int(y), int(x)
