"""Polygon2D."""

import numpy as np

from ..._core.color import Color
from ..._core.finite import finite
from ..._core.properties import export, to_colors, to_points
from ..._core.transform import Transform2D
from ..._core.vector import Vector2
from ..._resources.mesh import MeshBuilder
from ..._resources.shapes import triangulate
from ..._resources.strokes import add_fringe, as_complex
from ..._resources.texture import Texture2D
from .node2d import Node2D


class Polygon2D(Node2D):
    """A filled outline, convex or not, plain or textured."""

    polygon = export((), convert=to_points, changed="queue_redraw")
    polygons = export((), convert=lambda faces: tuple(tuple(map(int, face)) for face in faces), changed="queue_redraw")
    internal_vertex_count = export(0, range=(0, 1 << 30), changed="queue_redraw")
    color = export(Color.WHITE, changed="queue_redraw")
    vertex_colors = export((), convert=to_colors, changed="queue_redraw")
    offset = export(Vector2.ZERO, changed="queue_redraw")
    antialiased = export(False, changed="queue_redraw")
    invert_enabled = export(False, changed="queue_redraw")
    invert_border = export(100.0, changed="queue_redraw")
    texture = export(Texture2D, changed="queue_redraw")
    texture_offset = export(Vector2.ZERO, changed="queue_redraw")
    texture_scale = export(Vector2.ONE, changed="queue_redraw")
    texture_rotation = export(0.0, convert=finite, changed="queue_redraw")
    uv = export((), convert=to_points, changed="queue_redraw")  # in the texture's pixels

    def _fl_paint(self, builder: MeshBuilder) -> None:
        count = len(self.polygon) - self.internal_vertex_count
        if count < 3:
            return
        points = np.array(self.polygon) + np.array(self.offset)
        outline = points[:count]
        if self.invert_enabled:
            low, high = outline.min(axis=0) - self.invert_border, outline.max(axis=0) + self.invert_border
            border = np.array([low, (high[0], low[1]), high, (low[0], high[1])])
            points, indices = np.concatenate([outline, border]), triangulate(border, hole=outline)
            indices = (indices + count) % len(points)
        elif self.polygons:
            if stray := [index for face in self.polygons for index in face if not 0 <= index < len(points)]:
                raise ValueError(f"polygons of {self!r} names point {stray[0]}, but there are {len(points)} points")
            indices = np.concatenate(
                [np.array(face, np.intp)[triangulate(points[list(face)])] for face in self.polygons]
            )
        else:
            indices = triangulate(outline)
        colors = self.vertex_colors if len(self.vertex_colors) == len(points) else (self.color,)
        uvs = np.full(points.shape, 0.5)
        if self.texture is not None and min(self.texture.get_size()) > 0:
            mapping = np.array(Transform2D(self.texture_rotation, self.texture_offset).scaled(self.texture_scale))
            source = np.array(self.uv) if len(self.uv) == len(points) else points
            uvs = (source @ mapping[:2] + mapping[2]) / np.array(self.texture.get_size())
        builder.add_triangles(points, indices, colors, uvs, self.texture)
        if self.antialiased:
            ring = as_complex(outline)
            add_fringe(builder, ring, colors[:count], uvs[:count], self.texture, inward=self.invert_enabled)
