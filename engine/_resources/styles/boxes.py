"""StyleBox, and the kinds that need no curves."""

import math
from typing import Any

import numpy as np

from ..._core.color import Color
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.vector import Vector2
from ..mesh import MeshBuilder
from ..resource import Resource
from ..texture import Texture2D

SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM = range(4)
SIDES = ("left", "top", "right", "bottom")
_STRETCH, _TILE, _TILE_FIT = range(3)


def by_side(holder: object, prefix: str) -> list[Any]:
    """The four properties `prefix_left` to `prefix_bottom`."""
    return [getattr(holder, f"{prefix}_{side}") for side in SIDES]


class StyleBox(Resource):
    """A background for a control, with margins around the content. A negative content margin means the box's own."""

    content_margin_left = export(-1.0, changed="emit_changed")
    content_margin_top = export(-1.0, changed="emit_changed")
    content_margin_right = export(-1.0, changed="emit_changed")
    content_margin_bottom = export(-1.0, changed="emit_changed")

    def set_content_margin_all(self, offset: float) -> None:
        """Sets all four content margins."""
        self._fl_set_sides("content_margin", offset)

    def set_content_margin(self, margin: int, offset: float) -> None:
        """Sets the content margin on a `SIDE_`."""
        setattr(self, f"content_margin_{SIDES[margin]}", offset)

    def get_margin(self, margin: int) -> float:
        """The room between one side and the content."""
        chosen: float = getattr(self, f"content_margin_{SIDES[margin]}")
        return chosen if chosen >= 0 else self._fl_own_margin(margin)

    def get_offset(self) -> Vector2:
        """Where the content starts."""
        return Vector2(self.get_margin(SIDE_LEFT), self.get_margin(SIDE_TOP))

    def get_minimum_size(self) -> Vector2:
        """The size with no content."""
        return self.get_offset() + Vector2(self.get_margin(SIDE_RIGHT), self.get_margin(SIDE_BOTTOM))

    def _fl_inside(self, size: Vector2) -> Rect2:
        return Rect2(self.get_offset(), size - self.get_minimum_size())

    def _fl_set_sides(self, prefix: str, value: float) -> None:
        for side in SIDES:
            setattr(self, f"{prefix}_{side}", value)

    def _fl_own_margin(self, side: int) -> float:
        return 0.0

    def _fl_paint(self, builder: MeshBuilder, rect: Rect2, oversampling: float = 1.0) -> None:
        """Hook: adds the box over a rectangle."""


class StyleBoxEmpty(StyleBox):
    """Margins with nothing drawn."""


class StyleBoxLine(StyleBox):
    """One straight line."""

    color = export(Color.BLACK, changed="emit_changed")
    thickness = export(1, changed="emit_changed")
    vertical = export(False, changed="emit_changed")
    grow_begin = export(1.0, changed="emit_changed")
    grow_end = export(1.0, changed="emit_changed")

    def _fl_own_margin(self, side: int) -> float:
        return self.thickness / 2 if (side in (SIDE_LEFT, SIDE_RIGHT)) == self.vertical else 0.0

    def _fl_paint(self, builder: MeshBuilder, rect: Rect2, oversampling: float = 1.0) -> None:
        (x, y), (width, height), longer = rect.position, rect.size, self.grow_begin + self.grow_end
        if self.vertical:
            builder.add_rect(Rect2(x, y - self.grow_begin, self.thickness, height + longer), self.color)
        else:
            builder.add_rect(Rect2(x - self.grow_begin, y, width + longer, self.thickness), self.color)


class ExpandingBox(StyleBox):
    """A box that can be drawn beyond its control."""

    draw_center = export(True, changed="emit_changed")
    expand_margin_left = export(0.0, changed="emit_changed")
    expand_margin_top = export(0.0, changed="emit_changed")
    expand_margin_right = export(0.0, changed="emit_changed")
    expand_margin_bottom = export(0.0, changed="emit_changed")

    def set_expand_margin(self, margin: int, size: float) -> None:
        """Sets how far the box is drawn beyond its rectangle on a `SIDE_`."""
        setattr(self, f"expand_margin_{SIDES[margin]}", size)

    def set_expand_margin_all(self, size: float) -> None:
        """Sets all four expand margins."""
        self._fl_set_sides("expand_margin", size)


class StyleBoxTexture(ExpandingBox):
    """A texture in nine patches, whose corners keep their size."""

    AXIS_STRETCH_MODE_STRETCH, AXIS_STRETCH_MODE_TILE, AXIS_STRETCH_MODE_TILE_FIT = range(3)

    texture = export(Texture2D, changed="emit_changed")
    texture_margin_left = export(0.0, changed="emit_changed")
    texture_margin_top = export(0.0, changed="emit_changed")
    texture_margin_right = export(0.0, changed="emit_changed")
    texture_margin_bottom = export(0.0, changed="emit_changed")
    axis_stretch_horizontal = export(0, range=(0, 2), changed="emit_changed")
    axis_stretch_vertical = export(0, range=(0, 2), changed="emit_changed")
    region_rect = export(Rect2(), changed="emit_changed")
    modulate_color = export(Color.WHITE, changed="emit_changed")

    def set_texture_margin_all(self, size: float) -> None:
        """Sets all four texture margins."""
        self._fl_set_sides("texture_margin", size)

    def _fl_own_margin(self, side: int) -> float:
        return float(by_side(self, "texture_margin")[side])

    def _fl_paint(self, builder: MeshBuilder, rect: Rect2, oversampling: float = 1.0) -> None:
        if self.texture is not None:
            add_nine_patch(
                *(builder, self.texture, rect.grow_individual(*by_side(self, "expand_margin"))),
                by_side(self, "texture_margin"),
                source=self.region_rect,
                modes=(self.axis_stretch_horizontal, self.axis_stretch_vertical),
                center=self.draw_center,
                color=self.modulate_color,
            )


def add_nine_patch(
    builder: MeshBuilder,
    texture: Texture2D,
    target: Rect2,
    margins: list[float],
    *,
    source: Rect2 | None = None,
    modes: tuple[int, int] = (_STRETCH, _STRETCH),
    center: bool = True,
    color: Color = Color.WHITE,
) -> None:
    """Adds a texture, or its part `source`, over `target`, with the edges inside `margins` unstretched."""
    source = source if source is not None and source.has_area() else Rect2((0, 0), texture.get_size())
    across, down = (
        _slices(target.size[axis], source.size[axis], margins[axis], margins[axis + 2], modes[axis]) for axis in (0, 1)
    )
    for y, height, v, v_size, middle_row in down:
        for x, width, u, u_size, middle_column in across:
            if center or not (middle_row and middle_column):
                shown = Rect2(target.position + Vector2(x, y), (width, height))
                builder.add_texture(texture, shown, Rect2(source.position + Vector2(u, v), (u_size, v_size)), color)


def _slices(
    length: float, whole: float, begin: float, end: float, mode: int
) -> list[tuple[float, float, float, float, bool]]:
    """Along one axis: where each piece starts and its length, the same in the texture, and whether it is inner."""
    squeeze = min(length / (begin + end), 1.0) if begin + end > 0 else 1.0
    first, last, tile = begin * squeeze, end * squeeze, whole - begin - end
    room = length - first - last
    inner = [(first, room, begin, tile, True)]
    if tile <= 0:  # Margins that meet leave the line between them to stretch.
        inner = [(first, room, begin - 0.5, 1.0, True)]
    elif mode == _TILE:
        inner = [
            (first + at, min(tile, room - at), begin, min(tile, room - at), True) for at in np.arange(0, room, tile)
        ]
    elif mode == _TILE_FIT:
        count = max(math.floor(room / tile + 0.5), 1)
        inner = [(first + room * at / count, room / count, begin, tile, True) for at in range(count)]
    pieces = [(0.0, first, 0.0, begin, False), *inner, (length - last, last, whole - end, end, False)]
    return [piece for piece in pieces if piece[1] > 0]
