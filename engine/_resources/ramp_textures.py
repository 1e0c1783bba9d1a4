"""Textures that are computed from a gradient or from curves."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._core.properties import export
from .._core.vector import Vector2
from .curve import Curve
from .gradient import Gradient
from .image import Image
from .resource import Resource
from .texture import Texture2D

_ROWS_AT_ONCE = 128  # A large texture's floats would take 32 times the room of its pixels.


class RampTexture(Texture2D):
    """Computes its pixels when they are first needed after a change."""

    width = export(256, range=(1, 16384), changed="emit_changed")

    _fl_sources: tuple[str, ...] = ()  # the properties that hold what it is computed from
    _fl_image: Image | None = None

    def get_size(self) -> Vector2:
        """Width and height in pixels."""
        return Vector2(float(self.width), 1.0)

    def get_image(self) -> Image:
        """The pixels."""
        if self._fl_image is None:
            width, height = map(int, self.get_size())
            self._fl_image = Image.create_empty(width, height)
            for top in range(0, height, _ROWS_AT_ONCE):
                rows = np.arange(top, min(top + _ROWS_AT_ONCE, height))
                self._fl_image.pixels[rows] = Image(self._fl_compute(rows)).pixels
        return self._fl_image

    def emit_changed(self) -> None:
        """Has the pixels computed again."""
        self._fl_image = None
        for name in self._fl_sources:
            source: Resource | None = getattr(self, name)
            if source is not None:
                source._fl_watch(self.emit_changed)
        super().emit_changed()

    def _fl_compute(self, rows: NDArray[Any]) -> NDArray[np.float64]:
        """Hook: the colours of these rows."""
        raise NotImplementedError


class GradientTexture1D(RampTexture):
    """A gradient as one row of pixels."""

    gradient = export(Gradient, changed="emit_changed")
    use_hdr = export(False)  # Pixels are always bytes; particles read the gradient itself.

    _fl_sources = ("gradient",)

    def _fl_compute(self, rows: NDArray[Any]) -> NDArray[np.float64]:
        offsets = np.linspace(0.0, 1.0, self.width)[None]
        return np.zeros((1, 1, 4)) if self.gradient is None else self.gradient._fl_sample(offsets)


class GradientTexture2D(RampTexture):
    """A gradient spread from `fill_from` to `fill_to`, where (1, 1) is the far corner: as bands, rings or a sweep."""

    FILL_LINEAR, FILL_RADIAL, FILL_SQUARE, FILL_CONIC = range(4)
    REPEAT_NONE, REPEAT, REPEAT_MIRROR = range(3)

    gradient = export(Gradient, changed="emit_changed")
    width = export(64, range=(1, 16384), changed="emit_changed")
    height = export(64, range=(1, 16384), changed="emit_changed")
    use_hdr = export(False)  # Pixels are always bytes.
    fill = export(0, range=(0, 3), changed="emit_changed")
    fill_from = export(Vector2.ZERO, changed="emit_changed")
    fill_to = export(Vector2(1.0, 0.0), changed="emit_changed")
    repeat = export(0, range=(0, 2), changed="emit_changed")

    _fl_sources = ("gradient",)

    def get_size(self) -> Vector2:
        """Width and height in pixels."""
        return Vector2(float(self.width), float(self.height))

    def _fl_compute(self, rows: NDArray[Any]) -> NDArray[np.float64]:
        if self.gradient is None:
            return np.zeros((1, 1, 4))
        points = np.linspace(0.0, 1.0, self.width) + 1j * rows[:, None] / max(self.height - 1, 1)
        away, reach = points - complex(*self.fill_from), complex(*(self.fill_to - self.fill_from))
        if not reach:
            offsets = np.zeros(away.shape)
        elif self.fill == self.FILL_LINEAR:
            offsets = (away / reach).real
        elif self.fill == self.FILL_RADIAL:
            offsets = abs(away / reach)
        elif self.fill == self.FILL_SQUARE:
            offsets = np.maximum(abs(away.real), abs(away.imag)) / max(abs(reach.real), abs(reach.imag))
        else:
            offsets = np.angle(away / reach) / math.tau % 1.0
        if self.repeat == self.REPEAT:
            offsets = offsets % 1.0
        elif self.repeat == self.REPEAT_MIRROR:
            offsets = 1.0 - abs(offsets % 2.0 - 1.0)
        return self.gradient._fl_sample(offsets.clip(0.0, 1.0))


class CurveTexture(RampTexture):
    """A curve as one row of grey or red pixels."""

    TEXTURE_MODE_RGB, TEXTURE_MODE_RED = range(2)

    texture_mode = export(0, range=(0, 1), changed="emit_changed")
    curve = export(Curve, changed="emit_changed")

    _fl_sources = ("curve",)

    def _fl_compute(self, rows: NDArray[Any]) -> NDArray[np.float64]:
        others = None if self.texture_mode == self.TEXTURE_MODE_RED else self.curve
        return _row_of(self.width, self.curve, others, others)


class CurveXYZTexture(RampTexture):
    """Three curves as the red, green and blue of one row of pixels."""

    curve_x = export(Curve, changed="emit_changed")
    curve_y = export(Curve, changed="emit_changed")
    curve_z = export(Curve, changed="emit_changed")

    _fl_sources = ("curve_x", "curve_y", "curve_z")

    def _fl_compute(self, rows: NDArray[Any]) -> NDArray[np.float64]:
        return _row_of(self.width, self.curve_x, self.curve_y, self.curve_z)


def _row_of(width: int, *curves: Curve | None) -> NDArray[np.float64]:
    offsets = np.arange(width) / width
    return np.stack([curve._fl_sample_baked(offsets) if curve else offsets * 0 for curve in curves], axis=1)[None]
