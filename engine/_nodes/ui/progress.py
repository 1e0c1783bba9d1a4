"""Bars that show a Range."""

import math

import numpy as np

from ..._core.color import Color
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.vector import Vector2
from ..._resources.mesh import MeshBuilder
from ..._resources.styles.boxes import add_nine_patch, by_side
from ..._resources.text import painting
from ..._resources.texture import Texture2D
from .panels import natural_size
from .ranges import Range
from .rows import along

_SWEEP_SHARE, _SWEEP_SPEED = 0.4, 0.8  # of an indeterminate bar's length, and that a second


def _part(size: Vector2, axis: int, length: float, anchor: float) -> Rect2:
    """A stretch of a rectangle along an axis: at its start, middle or end for an `anchor` of 0, 0.5 or 1."""
    return Rect2(along(axis, (size[axis] - length) * anchor, 0), along(axis, length, size[1 - axis]))


class ProgressBar(Range):
    """The style box `fill` over `background`, with the percentage in the middle."""

    FILL_BEGIN_TO_END, FILL_END_TO_BEGIN, FILL_TOP_TO_BOTTOM, FILL_BOTTOM_TO_TOP = range(4)

    fill_mode = export(0, range=(0, 3), changed="queue_redraw")
    show_percentage = export(True, changed="_fl_refresh")
    indeterminate = export(False, changed="_fl_switch_sweep")

    _fl_sweep = 0.0

    def _fl_switch_sweep(self) -> None:
        self._fl_set_internal(process=self.indeterminate)
        self.queue_redraw()

    def _fl_process(self, delta: float) -> None:
        self._fl_sweep = (self._fl_sweep + delta * _SWEEP_SPEED) % (1 + _SWEEP_SHARE)
        self.queue_redraw()

    def _fl_measure(self) -> Vector2:
        background, fill = (self.get_theme_stylebox(name).get_minimum_size() for name in ("background", "fill"))
        text = (
            self.get_theme_font("font").get_height(self.get_theme_font_size("font_size")) if self.show_percentage else 0
        )
        return background.max(fill).max((1, max(background.y + text, 1)))

    def _fl_paint(self, builder: MeshBuilder) -> None:
        self._fl_paint_box(builder, "background")
        axis, backward = divmod(self.fill_mode, 2)
        least = self.get_theme_stylebox("fill").get_minimum_size()[axis]
        if self.indeterminate:
            sweep = _part(
                self.size, axis, self.size[axis] * _SWEEP_SHARE, (self._fl_sweep - _SWEEP_SHARE) / (1 - _SWEEP_SHARE)
            )
            self._fl_paint_box(builder, "fill", sweep.intersection(self._fl_area()))
            return
        if length := round(self.ratio * (self.size[axis] - least)):
            self._fl_paint_box(
                builder, "fill", _part(self.size, axis, length + least, backward ^ (self._fl_rtl and not axis))
            )
        if self.show_percentage:
            text = f"{math.floor(self.ratio * 100 + 1e-9)}%"
            line = self.get_theme_font("font")._fl_lines(text, self.get_theme_font_size("font_size"))[0]
            x, y = ((self.size - (line.width, line.height)) / 2).round()
            inks = self._fl_inks(self.get_theme_color("font_color"))
            painting.paint(builder, [(line, x, y + line.ascent)], inks, self._fl_grid())


# By fill mode: the axis and where the filled part is anchored; for a dial, how much of its angle lies behind the start.
_LINEAR = {0: (0, 0.0), 1: (0, 1.0), 2: (1, 0.0), 3: (1, 1.0), 6: (0, 0.5), 7: (1, 0.5)}
_RADIAL = {4: 0.0, 5: 1.0, 8: 0.5}


class TextureProgressBar(Range):
    """A part of `texture_progress`, as a bar or a dial, between `texture_under` and `texture_over`."""

    FILL_LEFT_TO_RIGHT, FILL_RIGHT_TO_LEFT, FILL_TOP_TO_BOTTOM, FILL_BOTTOM_TO_TOP, FILL_CLOCKWISE = range(5)
    FILL_COUNTER_CLOCKWISE, FILL_BILINEAR_LEFT_AND_RIGHT, FILL_BILINEAR_TOP_AND_BOTTOM = range(5, 8)
    FILL_CLOCKWISE_AND_COUNTER_CLOCKWISE = 8

    fill_mode = export(0, range=(0, 8), changed="queue_redraw")
    texture_under = export(Texture2D, changed="_fl_refresh")
    texture_over = export(Texture2D, changed="_fl_refresh")
    texture_progress = export(Texture2D, changed="_fl_refresh")
    texture_progress_offset = export(Vector2.ZERO, changed="queue_redraw")
    tint_under = export(Color.WHITE, changed="queue_redraw")
    tint_over = export(Color.WHITE, changed="queue_redraw")
    tint_progress = export(Color.WHITE, changed="queue_redraw")
    radial_initial_angle = export(0.0, changed="queue_redraw")  # degrees clockwise from the top
    radial_fill_degrees = export(360.0, range=(0.0, 360.0), changed="queue_redraw")
    radial_center_offset = export(Vector2.ZERO, changed="queue_redraw")
    nine_patch_stretch = export(False, changed="_fl_refresh")
    stretch_margin_left = export(0, changed="_fl_refresh")
    stretch_margin_top = export(0, changed="_fl_refresh")
    stretch_margin_right = export(0, changed="_fl_refresh")
    stretch_margin_bottom = export(0, changed="_fl_refresh")
    step = export(1.0, range=(0.0, 1e300), changed="_fl_bounds_changed")
    mouse_filter = export(1, range=(0, 2))
    size_flags_vertical = export(1, range=(0, 15), changed="_fl_size_flags_changed")

    def _fl_measure(self) -> Vector2:
        if self.nine_patch_stretch:
            return Rect2().grow_individual(*by_side(self, "stretch_margin")).size
        size = natural_size(self, self.texture_under).max(natural_size(self, self.texture_over))
        return size.max(natural_size(self, self.texture_progress)).max((1, 1))

    def _fl_layer(self, builder: MeshBuilder, texture: Texture2D | None, tint: Color) -> None:
        if texture is not None:
            margins = by_side(self, "stretch_margin") if self.nine_patch_stretch else [0] * 4
            add_nine_patch(builder, texture, Rect2(Vector2.ZERO, self._fl_extent(texture)), margins, color=tint)

    def _fl_extent(self, texture: Texture2D) -> Vector2:
        return self.size if self.nine_patch_stretch else texture.get_size()

    def _fl_paint(self, builder: MeshBuilder) -> None:
        self._fl_layer(builder, self.texture_under, self.tint_under)
        if (texture := self.texture_progress) is not None and self.ratio > 0 and min(self._fl_extent(texture)) > 0:
            builder.watched.add(texture)
            (self._fl_paint_dial if self.fill_mode in _RADIAL else self._fl_paint_bar)(builder, texture)
        self._fl_layer(builder, self.texture_over, self.tint_over)

    def _fl_paint_bar(self, builder: MeshBuilder, texture: Texture2D) -> None:
        (axis, anchor), size, whole = _LINEAR[self.fill_mode], self._fl_extent(texture), MeshBuilder()
        self._fl_layer(whole, texture, self.tint_progress)
        if mesh := whole.build():
            filled, points, uvs = (
                _part(size, axis, size[axis] * self.ratio, anchor),
                *np.split(mesh.vertices, 2, axis=2),
            )
            kept = np.clip(points, filled.position, filled.end)
            shares = (kept - points[:, :1]) / (points[:, 2:3] - points[:, :1])
            cut = uvs[:, :1] + shares * (uvs[:, 2:3] - uvs[:, :1])
            builder.add_quads(kept + self.texture_progress_offset, self.tint_progress, cut, mesh.textures, clipped=True)

    def _fl_paint_dial(self, builder: MeshBuilder, texture: Texture2D) -> None:
        center = np.clip(np.divide(self.radial_center_offset, texture.get_size()) + 0.5, 1e-4, 1 - 1e-4)
        sweep = math.radians(self.radial_fill_degrees) * self.ratio
        start = math.radians(self.radial_initial_angle - 90) - sweep * _RADIAL[self.fill_mode]
        corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) - center
        turns = np.sort((np.arctan2(corners[:, 1], corners[:, 0]) - start) % math.tau)
        angles = start + np.array([0, *turns[turns < sweep], sweep])
        rays = np.stack([np.cos(angles), np.sin(angles)], axis=1)
        reach = (np.where(rays > 0, 1 - center, center) / np.maximum(abs(rays), 1e-12)).min(axis=1)
        uvs = np.vstack([center, center + rays * reach[:, None]])
        fan = [(0, at, at + 1) for at in range(1, len(angles))]
        points = uvs * self._fl_extent(texture) + self.texture_progress_offset
        builder.add_triangles(points, fan, self.tint_progress, uvs, texture)
