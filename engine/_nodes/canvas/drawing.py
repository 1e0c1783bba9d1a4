"""The `draw_` methods that every CanvasItem has."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..._core.color import Color, ColorLike, to_color
from ..._core.errors import FootlightError
from ..._core.properties import to_colors
from ..._core.rect import Rect2, RectLike, to_rect
from ..._core.transform import Transform2D
from ..._core.vector import Vector2, VectorLike
from ..._resources.mesh import MeshBuilder
from ..._resources.shapes import add_stroke, arc_points, circle_points, triangulate
from ..._resources.texture import Texture2D
from ..._tree.node import Node

Points = Sequence[VectorLike] | np.ndarray[Any, Any]


class Drawing(Node):
    """The part of CanvasItem that `_draw` uses. A negative `width` means one unit."""

    _fl_builder: MeshBuilder | None = None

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
        self.draw_polyline([from_, to], color, width, antialiased)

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
        for pair in np.asarray(points, float).reshape(-1, 2, 2):
            self.draw_polyline(pair, color, width, antialiased)

    def draw_polyline(self, points: Points, color: ColorLike, width: float = -1.0, antialiased: bool = False) -> None:
        """Draws one line through all the points."""
        self.draw_polyline_colors(points, [color], width, antialiased)

    def draw_polyline_colors(
        self, points: Points, colors: Sequence[ColorLike], width: float = -1.0, antialiased: bool = False
    ) -> None:
        """Draws one line through all the points, with a colour for each."""
        path = np.asarray(points, float).reshape(-1, 2)
        closed = len(path) > 3 and np.allclose(path[0], path[-1])
        ends = -1 if closed else None
        tints = to_colors(colors[:ends] if len(colors) > 1 else colors)
        add_stroke(self._fl_canvas(), path[:ends], tints, width if width >= 0 else 1.0, closed=closed, soft=antialiased)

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
        self.draw_polyline(arc_points(center, radius, start_angle, end_angle, point_count), color, width, antialiased)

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
        if not filled:
            ring = circle_points(position, radius)
            self.draw_polyline(np.concatenate([ring, ring[:1]]), color, width, antialiased)
            return
        tint, middle = to_color(color), np.asarray(position, float)
        rim = circle_points(position, max(radius - 0.5 * antialiased, 1e-3))
        following = np.roll(rim, -1, axis=0)
        hub = np.broadcast_to(middle, rim.shape)
        self._fl_canvas().add_quads(np.stack([hub, rim, following, following], axis=1), tint)
        if antialiased:
            outer = middle + (rim - middle) * (radius + 0.5) / max(radius - 0.5, 1e-3)
            fringe = np.stack([rim, following, np.roll(outer, -1, axis=0), outer], axis=1)
            self._fl_canvas().add_quads(fringe, [tint, tint, Color(tint, 0), Color(tint, 0)])

    def draw_rect(
        self, rect: RectLike, color: ColorLike, filled: bool = True, width: float = -1.0, antialiased: bool = False
    ) -> None:
        """Draws a rectangle, or its outline."""
        area = to_rect(rect)
        if filled:
            self._fl_canvas().add_rect(area, color)
        else:
            (left, top), (right, bottom) = area.position, area.end
            corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
            self.draw_polyline(corners, color, width, antialiased)

    def draw_colored_polygon(
        self, points: Points, color: ColorLike, uvs: Points = (), texture: Texture2D | None = None
    ) -> None:
        """Fills an outline, convex or not."""
        self.draw_polygon(points, [color], uvs, texture)

    def draw_polygon(
        self, points: Points, colors: Sequence[ColorLike], uvs: Points = (), texture: Texture2D | None = None
    ) -> None:
        """Fills an outline with one colour or one for each point. `uvs` run from 0 to 1."""
        self._fl_canvas().add_triangles(
            points, triangulate(points), to_colors(colors), uvs if len(uvs) else None, texture
        )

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
        for top in np.arange(0, area.size.y, size.y).tolist():
            for left in np.arange(0, area.size.x, size.x).tolist():
                part = size.min(area.size - (left, top))
                target = Rect2(area.position + Vector2(left, top), part)
                self.draw_texture_rect_region(texture, target, Rect2((0, 0), part), modulate, transpose)

    def draw_texture_rect_region(
        self,
        texture: Texture2D,
        rect: RectLike,
        src_rect: RectLike,
        modulate: ColorLike = Color.WHITE,
        transpose: bool = False,
    ) -> None:
        """Draws a part of a texture over a rectangle. A negative size flips it."""
        position, size = to_rect(rect)
        target = Rect2(position - size.min((0, 0)), size)
        self._fl_canvas().add_texture(texture, target, to_rect(src_rect), to_color(modulate), transpose=transpose)

    def draw_string(
        self,
        font: Any,
        pos: VectorLike,
        text: str,
        alignment: int = 0,
        width: float = -1,
        font_size: int = 16,
        modulate: ColorLike = Color.WHITE,
    ) -> None:
        """Draws one line of text from the left end of its baseline."""
        sharpness = self.get_viewport()._fl_oversampling()
        font._fl_paint(
            self._fl_canvas(), Vector2(*pos), text, alignment, width, font_size, to_color(modulate), sharpness
        )

    def draw_style_box(self, style_box: Any, rect: RectLike) -> None:
        """Draws a StyleBox over a rectangle."""
        style_box._fl_paint(self._fl_canvas(), to_rect(rect))

    def _fl_canvas(self) -> MeshBuilder:
        if self._fl_builder is None:
            raise FootlightError(f"{self!r} can only draw inside _draw(). Call queue_redraw() to have that called.")
        return self._fl_builder
