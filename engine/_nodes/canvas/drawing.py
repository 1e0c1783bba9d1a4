"""The `draw_` methods that every CanvasItem has."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..._core.color import Color, ColorLike, to_color
from ..._core.properties import to_colors
from ..._core.rect import Rect2, RectLike, to_rect
from ..._core.transform import Transform2D
from ..._core.vector import Vector2, VectorLike
from ..._resources.shapes import arc_points, ring_points, triangulate
from ..._resources.strokes import add_fringe, add_polyline, add_segments, as_complex, as_pairs
from ..._resources.texture import Texture2D
from .drawing_text import TextDrawing

Points = Sequence[VectorLike] | np.ndarray[Any, Any]

_MAX_TILES = 100_000


class Drawing(TextDrawing):
    """The part of CanvasItem that `_draw` uses. A negative `width` means one unit."""

    def draw_set_transform(self, position: VectorLike, rotation: float = 0.0, scale: VectorLike = (1, 1)) -> None:
        """Moves, turns and scales what is drawn from now on."""
        self.draw_set_transform_matrix(Transform2D(rotation, scale, 0.0, position))

    def draw_set_transform_matrix(self, xform: Transform2D) -> None:
        """Transforms what is drawn from now on."""
        self._fl_canvas().transform = xform

    def draw_line(
        self, from_: VectorLike, to: VectorLike, color: ColorLike, width: float = -1.0, antialiased: bool = False
    ) -> None:
        """Draws a straight line."""
        self.draw_multiline([from_, to], color, width, antialiased)

    def draw_dashed_line(
        self,
        from_: VectorLike,
        to: VectorLike,
        color: ColorLike,
        width: float = -1.0,
        dash: float = 2.0,
        aligned: bool = True,
        antialiased: bool = False,
    ) -> None:
        """Draws a line of dashes and gaps, each `dash` long. An `aligned` one has a dash at both ends."""
        if dash <= 0:
            raise ValueError(f"a dash needs a length above zero, not {dash}")
        start = Vector2(*from_)
        length, direction = start.distance_to(to), start.direction_to(to)
        steps = max(math.ceil(length / dash) if aligned else math.floor(length / dash), 1)
        steps -= steps % 2 == 0
        marks = [step * dash + (length - steps * dash) / 2 * aligned for step in range(steps + 1)]
        if aligned or length < dash:
            marks[0], marks[-1] = 0.0, length
        self.draw_multiline([start + direction * mark for mark in marks], color, width, antialiased)

    def draw_multiline(self, points: Points, color: ColorLike, width: float = -1.0, antialiased: bool = False) -> None:
        """Draws a line between each pair of points."""
        self.draw_multiline_colors(points, [color], width, antialiased)

    def draw_multiline_colors(
        self, points: Points, colors: Sequence[ColorLike], width: float = -1.0, antialiased: bool = False
    ) -> None:
        """Draws a line between each pair of points, with a colour for each pair."""
        ends = as_complex(points)
        if len(ends) % 2:
            raise ValueError(f"separate lines need two points each, and {len(ends)} are given")
        add_segments(self._fl_canvas(), ends, _palette(colors, len(ends) // 2), _thickness(width), soft=antialiased)

    def draw_polyline(self, points: Points, color: ColorLike, width: float = -1.0, antialiased: bool = False) -> None:
        """Draws one line through all the points."""
        self.draw_polyline_colors(points, [color], width, antialiased)

    def draw_polyline_colors(
        self, points: Points, colors: Sequence[ColorLike], width: float = -1.0, antialiased: bool = False
    ) -> None:
        """Draws one line through all the points, with a colour for each."""
        path = as_complex(points)
        add_polyline(self._fl_canvas(), path, _palette(colors, len(path)), _thickness(width), soft=antialiased)

    def draw_arc(
        self,
        center: VectorLike,
        radius: float,
        start_angle: float,
        end_angle: float,
        point_count: int,
        color: ColorLike,
        width: float = -1.0,
        antialiased: bool = False,
    ) -> None:
        """Draws part of a circle's outline."""
        self.draw_ellipse_arc(center, radius, radius, start_angle, end_angle, point_count, color, width, antialiased)

    def draw_ellipse_arc(
        self,
        center: VectorLike,
        major: float,
        minor: float,
        start_angle: float,
        end_angle: float,
        point_count: int,
        color: ColorLike,
        width: float = -1.0,
        antialiased: bool = False,
    ) -> None:
        """Draws part of an ellipse's outline. `major` is its radius across, and `minor` its radius down."""
        path = arc_points(center, (major, minor), start_angle, end_angle, point_count)
        self.draw_polyline(as_pairs(path), color, width, antialiased)

    def draw_circle(
        self,
        position: VectorLike,
        radius: float,
        color: ColorLike,
        filled: bool = True,
        width: float = -1.0,
        antialiased: bool = False,
    ) -> None:
        """Draws a disc, or its outline."""
        self.draw_ellipse(position, radius, radius, color, filled, width, antialiased)

    def draw_ellipse(
        self,
        position: VectorLike,
        major: float,
        minor: float,
        color: ColorLike,
        filled: bool = True,
        width: float = -1.0,
        antialiased: bool = False,
    ) -> None:
        """Draws an ellipse, or its outline. `major` is its radius across, and `minor` its radius down."""
        builder = self._fl_canvas()
        if not filled:
            self.draw_polyline(as_pairs(ring_points(position, (major, minor))), color, width, antialiased)
        elif major and minor:
            tint, inset = to_color(color), 0.5 * antialiased
            rim = ring_points(position, [max(abs(radius) - inset, 1e-3) for radius in (major, minor)])
            hub = np.full(len(rim) // 2, complex(*position))
            builder.add_quads(as_pairs(np.stack([hub, rim[:-1:2], rim[1::2], rim[2::2]], axis=1)), tint)
            if antialiased:
                add_fringe(builder, rim[:-1], tint)

    def draw_rect(
        self, rect: RectLike, color: ColorLike, filled: bool = True, width: float = -1.0, antialiased: bool = False
    ) -> None:
        """Draws a rectangle, or its outline."""
        builder, area = self._fl_canvas(), to_rect(rect).abs()
        if not filled and _thickness(width) >= min(area.size):  # The outline leaves no hole.
            area, filled = area.grow(_thickness(width) / 2), True
        if filled and antialiased:
            area = area.grow(-min(0.5, *(area.size / 2)))
        (left, top), (right, bottom) = area.position, area.end
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        if not filled:
            self.draw_polyline(corners + corners[:1], color, width, antialiased)
            return
        builder.add_rect(area, color)
        if antialiased:
            add_fringe(builder, as_complex(corners), to_color(color))

    def draw_colored_polygon(
        self, points: Points, color: ColorLike, uvs: Points = (), texture: Texture2D | None = None
    ) -> None:
        """Fills an outline, convex or not."""
        self.draw_polygon(points, [color], uvs, texture)

    def draw_polygon(
        self, points: Points, colors: Sequence[ColorLike], uvs: Points = (), texture: Texture2D | None = None
    ) -> None:
        """Fills an outline with one colour or one for each point. `uvs` run from 0 to 1."""
        self._fl_fill(points, triangulate(points), colors, uvs, texture)

    def draw_primitive(
        self, points: Points, colors: Sequence[ColorLike], uvs: Points = (), texture: Texture2D | None = None
    ) -> None:
        """Draws a dot, a line, a triangle or a quad, from one to four points."""
        match len(points):
            case 1:
                self.draw_rect(Rect2(points[0], (0, 0)).grow(0.5), _palette(colors, 1)[0])
            case 2:
                self.draw_polyline_colors(points, colors)
            case 3 | 4:
                self._fl_fill(points, [(0, 1, 2), (0, 2, 3)][: len(points) - 2], colors, uvs, texture)
            case count:
                raise ValueError(f"a primitive has one to four points, not {count}. Use draw_polygon.")

    def draw_texture(self, texture: Texture2D, position: VectorLike, modulate: ColorLike = Color.WHITE) -> None:
        """Draws a texture at its own size, from its top left corner."""
        self.draw_texture_rect(texture, Rect2(position, texture.get_size()), False, modulate)

    def draw_texture_rect(
        self, texture: Texture2D, rect: RectLike, tile: bool, modulate: ColorLike = Color.WHITE, transpose: bool = False
    ) -> None:
        """Draws a texture stretched, or tiled, over a rectangle. A negative size flips it."""
        area, size = to_rect(rect), texture.get_size()
        if not tile or min(size) <= 0:
            self.draw_texture_rect_region(texture, area, Rect2((0, 0), size), modulate, transpose)
            return
        extent, flips = area.size.abs(), Vector2(area.size.x < 0, area.size.y < 0)
        if math.prod((extent / size).ceil()) > _MAX_TILES:
            raise ValueError(f"over {_MAX_TILES} tiles. Use a Sprite2D with a region and texture_repeat.")
        for top in np.arange(0, extent.y, size.y).tolist():
            for left in np.arange(0, extent.x, size.x).tolist():
                corner = Vector2(left, top)
                part = size.min(extent - corner)
                corner += flips * (extent - part - corner * 2)
                if transpose:
                    corner = Vector2(corner.y, corner.x)
                target = Rect2(area.position + corner, part * area.size.sign())
                self.draw_texture_rect_region(texture, target, Rect2((0, 0), part), modulate, transpose)

    def draw_texture_rect_region(
        self,
        texture: Texture2D,
        rect: RectLike,
        src_rect: RectLike,
        modulate: ColorLike = Color.WHITE,
        transpose: bool = False,
        clip_uv: bool = True,
    ) -> None:
        """Draws a part of a texture over a rectangle. A negative size flips it, and `transpose` swaps x and y."""
        (position, size), source = to_rect(rect), to_rect(src_rect)
        size *= source.size.sign()
        if transpose:
            size = Vector2(size.y, size.x)
        target, source = Rect2(position - size.min((0, 0)), size), Rect2(source.position, source.size.abs())
        self._fl_canvas().add_texture(texture, target, source, to_color(modulate), transpose=transpose)

    def draw_style_box(self, style_box: Any, rect: RectLike) -> None:
        """Draws a StyleBox over a rectangle."""
        style_box._fl_paint(self._fl_canvas(), to_rect(rect), self._fl_density())

    def _fl_fill(
        self, points: Points, indices: Any, colors: Sequence[ColorLike], uvs: Points, texture: Texture2D | None
    ) -> None:
        if len(uvs) not in (0, len(points)):
            raise ValueError(f"expected a UV for each of the {len(points)} points, not {len(uvs)}")
        tints = _palette(colors, len(points))
        self._fl_canvas().add_triangles(points, indices, tints, uvs if len(uvs) else None, texture)


def _thickness(width: float) -> float:
    return width if width >= 0 else 1.0


def _palette(colors: Sequence[ColorLike], count: int) -> tuple[Color, ...]:
    """One colour for all, or one for each of `count` things. None at all means white."""
    if len(colors) not in (0, 1, count):
        raise ValueError(f"expected one colour or {count}, not {len(colors)}")
    return to_colors(colors) or (Color.WHITE,)
