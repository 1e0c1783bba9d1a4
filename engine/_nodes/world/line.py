"""Line2D."""

import math

import numpy as np

from ..._core.color import Color
from ..._core.properties import export, to_points
from ..._core.vector import Vector2, VectorLike, to_vector
from ..._resources import strokes
from ..._resources.curve import Curve
from ..._resources.gradient import Gradient
from ..._resources.mesh import MeshBuilder
from ..._resources.texture import Texture2D
from ..canvas.node2d import Node2D


class Line2D(Node2D):
    """A thick line through points, which can taper, change colour and carry a texture."""

    LINE_JOINT_SHARP, LINE_JOINT_BEVEL, LINE_JOINT_ROUND = range(3)
    LINE_CAP_NONE, LINE_CAP_BOX, LINE_CAP_ROUND = range(3)
    LINE_TEXTURE_NONE, LINE_TEXTURE_TILE, LINE_TEXTURE_STRETCH = range(3)

    points = export((), convert=to_points, changed="queue_redraw")
    closed = export(False, changed="queue_redraw")
    width = export(10.0, range=(0.0, math.inf), changed="queue_redraw")
    width_curve = export(Curve, changed="queue_redraw")  # multiplies the width, from the first point to the last
    default_color = export(Color.WHITE, changed="queue_redraw")
    gradient = export(Gradient, changed="queue_redraw")  # in place of `default_color`
    texture = export(Texture2D, changed="queue_redraw")
    texture_mode = export(0, range=(0, 2), changed="queue_redraw")  # tiling also needs `texture_repeat`
    joint_mode = export(0, range=(0, 2), changed="queue_redraw")
    begin_cap_mode = export(0, range=(0, 2), changed="queue_redraw")
    end_cap_mode = export(0, range=(0, 2), changed="queue_redraw")
    sharp_limit = export(2.0, range=(0.0, math.inf), changed="queue_redraw")  # half widths; a longer point is bevelled
    round_precision = export(8, range=(1, 256), changed="queue_redraw")  # steps in half a turn
    antialiased = export(False, changed="queue_redraw")

    _flv_points: tuple[Vector2, ...]

    def add_point(self, position: VectorLike, index: int = -1) -> None:
        """Adds a point, by default at the end."""
        index = index if index >= 0 else len(self.points)
        self._fl_splice(index, index, to_vector(position))

    def remove_point(self, index: int) -> None:
        """Removes a point."""
        index = self._fl_index(index)
        self._fl_splice(index, index + 1)

    def clear_points(self) -> None:
        """Removes every point."""
        self.points = ()

    def get_point_count(self) -> int:
        """How many points there are."""
        return len(self.points)

    def get_point_position(self, index: int) -> Vector2:
        """Where a point is."""
        return self.points[self._fl_index(index)]

    def set_point_position(self, index: int, position: VectorLike) -> None:
        """Moves a point."""
        index = self._fl_index(index)
        self._fl_splice(index, index + 1, to_vector(position))

    def _fl_index(self, index: int) -> int:
        if not -len(self.points) <= index < len(self.points):
            raise IndexError(f"{self!r} has {len(self.points)} points, so there is none at index {index}")
        return index % len(self.points)

    def _fl_splice(self, start: int, end: int, *points: Vector2) -> None:
        self._flv_points = self.points[:start] + points + self.points[end:]
        self.queue_redraw()

    def _fl_paint(self, builder: MeshBuilder) -> None:
        closed = self.closed and len(self.points) > 2
        path = strokes.as_complex(self.points + self.points[:1] * closed)
        along = np.concatenate([[0.0], np.cumsum(abs(np.diff(path)))])
        if not along[-1] or not self.width:
            return
        along /= along[-1]
        for resource in (self.gradient, self.width_curve):
            if resource is not None:
                resource._fl_watch(self.queue_redraw)
        widths = self.width * (self.width_curve._fl_sample_baked(along) if self.width_curve else np.ones(1))
        colors = self.gradient._fl_sample(along) if self.gradient else self.default_color
        style = strokes.Style(
            self.joint_mode, self.begin_cap_mode, self.end_cap_mode, self.sharp_limit, self.round_precision
        )
        ribs = strokes.ribs_along(path, widths, style, closed=closed, soft=self.antialiased)
        if ribs is None:
            return
        u = ribs.distance - ribs.distance[0]
        if self.texture_mode == Line2D.LINE_TEXTURE_TILE and self.texture and min(size := self.texture.get_size()) > 0:
            u /= self.width * size.x / size.y
        else:
            u *= bool(self.texture_mode) / u[-1]
        strokes.add_ribs(builder, ribs, colors, u, self.texture, soft=self.antialiased)
