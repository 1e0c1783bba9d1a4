"""Gradient: colours along a line."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._core.color import Color, ColorLike, to_color
from .._core.properties import export, to_colors, to_float
from .resource import Resource

# Björn Ottosson's Oklab: linear RGB to cone responses. The step from their cube roots to Lab is linear, so mixing
# the roots gives the same colours as mixing in Lab.
_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
).T


def _to_floats(values: Any) -> tuple[float, ...]:
    return tuple(map(to_float, values))


class Gradient(Resource):
    """Colours at offsets from 0 to 1, with a blend between them. A new one runs from black to white."""

    GRADIENT_INTERPOLATE_LINEAR, GRADIENT_INTERPOLATE_CONSTANT, GRADIENT_INTERPOLATE_CUBIC = range(3)
    GRADIENT_COLOR_SPACE_SRGB, GRADIENT_COLOR_SPACE_LINEAR_SRGB, GRADIENT_COLOR_SPACE_OKLAB = range(3)

    interpolation_mode = export(0, range=(0, 2), changed="emit_changed")
    interpolation_color_space = export(0, range=(0, 2), changed="emit_changed")
    offsets = export((0.0, 1.0), convert=_to_floats, changed="_fl_offsets_changed")
    colors = export((Color.BLACK, Color.WHITE), convert=to_colors, changed="_fl_colors_changed")

    _fl_table: tuple[int, NDArray[np.float64], NDArray[np.float64]] | None = None

    def __init__(self, **properties: Any) -> None:
        """Colours given without offsets are spread evenly."""
        if "colors" in properties:
            properties["colors"] = colors = to_colors(properties["colors"])
            offsets = properties.setdefault("offsets", np.linspace(0.0, 1.0, len(colors)))
            if len(offsets) != len(colors):
                raise ValueError(f"a Gradient needs an offset for each colour, not {len(offsets)} for {len(colors)}")
        super().__init__(**properties)

    def sample(self, offset: float) -> Color:
        """The colour at an offset. Beyond the first and last points it is theirs."""
        return Color(*self._fl_sample([to_float(offset)])[0].tolist())

    def get_point_count(self) -> int:
        """How many colours there are."""
        return len(self.offsets)

    def add_point(self, offset: float, color: ColorLike) -> None:
        """Adds a colour."""
        self._fl_set_points([*self._fl_points(), (to_float(offset), to_color(color))])

    def remove_point(self, point: int) -> None:
        """Removes a colour. Points count from the lowest offset, and one must remain."""
        points = self._fl_points()
        del points[point]
        if not points:
            raise ValueError(f"{self!r} needs at least one colour")
        self._fl_set_points(points)

    def get_color(self, point: int) -> Color:
        """The colour of a point."""
        return self._fl_points()[point][1]

    def set_color(self, point: int, color: ColorLike) -> None:
        """Sets the colour of a point."""
        points = self._fl_points()
        points[point] = points[point][0], to_color(color)
        self._fl_set_points(points)

    def get_offset(self, point: int) -> float:
        """The offset of a point."""
        return self._fl_points()[point][0]

    def set_offset(self, point: int, offset: float) -> None:
        """Moves a point."""
        points = self._fl_points()
        points[point] = to_float(offset), points[point][1]
        self._fl_set_points(points)

    def reverse(self) -> None:
        """Mirrors the gradient about its middle."""
        self._fl_set_points([(1.0 - offset, color) for offset, color in reversed(self._fl_points())])

    def _fl_sample(self, offsets: ArrayLike) -> NDArray[np.float64]:
        """The colours at many offsets, with RGBA as a last axis."""
        at = np.asarray(offsets, float)
        if self._fl_table is None or self._fl_table[0] != self._fl_version:
            points = self._fl_points() or [(0.0, Color.BLACK)]
            places, colors = zip(*points, strict=True)
            self._fl_table = self._fl_version, np.array(places), self._fl_encode(np.array(colors))
        _, stops, values = self._fl_table
        last = len(stops) - 1
        after = np.searchsorted(stops, at, side="right")
        low, high = np.maximum(after - 1, 0), np.minimum(after, last)
        start, end = values.take(low, axis=0), values.take(high, axis=0)
        if self.interpolation_mode == self.GRADIENT_INTERPOLATE_CONSTANT:
            return self._fl_decode(start)
        span = stops[high] - stops[low]
        t = np.divide(at - stops[low], span, out=np.zeros_like(at), where=span > 0)[..., None]
        if self.interpolation_mode == self.GRADIENT_INTERPOLATE_LINEAR:
            return self._fl_decode(start + (end - start) * t)
        leaving = (end - values[np.maximum(low - 1, 0)]) / 2  # the slopes of a Catmull-Rom spline
        arriving = (values[np.minimum(high + 1, last)] - start) / 2
        bend = (1 - t) * (leaving - (end - start)) - t * (arriving - (end - start))
        return self._fl_decode(start + (end - start) * t + t * (1 - t) * bend)

    def _fl_encode(self, colors: NDArray[np.float64]) -> NDArray[np.float64]:
        if self.interpolation_color_space:
            rgb = colors[..., :3]
            rgb[:] = np.where(rgb < 0.04045, rgb / 12.92, ((abs(rgb) + 0.055) / 1.055) ** 2.4)
            if self.interpolation_color_space == self.GRADIENT_COLOR_SPACE_OKLAB:
                rgb[:] = np.cbrt(rgb @ _CONES)
        return colors

    def _fl_decode(self, colors: NDArray[np.float64]) -> NDArray[np.float64]:
        if self.interpolation_color_space:
            rgb = colors[..., :3]
            if self.interpolation_color_space == self.GRADIENT_COLOR_SPACE_OKLAB:
                rgb[:] = rgb**3 @ np.linalg.inv(_CONES)
            rgb[:] = np.where(rgb < 0.0031308, rgb * 12.92, 1.055 * abs(rgb) ** (1 / 2.4) - 0.055)
        return colors

    def _fl_points(self) -> list[tuple[float, Color]]:
        return sorted(zip(self.offsets, self.colors, strict=True), key=lambda point: point[0])

    def _fl_set_points(self, points: list[tuple[float, Color]]) -> None:
        points.sort(key=lambda point: point[0])
        self._flv_offsets, self._flv_colors = tuple(point[0] for point in points), tuple(point[1] for point in points)
        self.emit_changed()

    # A file sets the two lists one after the other, so each brings the other to its own length.
    def _fl_offsets_changed(self) -> None:
        self._flv_colors = (self.colors + (Color.BLACK,) * len(self.offsets))[: len(self.offsets)]
        self.emit_changed()

    def _fl_colors_changed(self) -> None:
        self._flv_offsets = (self.offsets + (0.0,) * len(self.colors))[: len(self.colors)]
        self.emit_changed()
