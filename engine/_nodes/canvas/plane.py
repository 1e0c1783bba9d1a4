"""PerspectivePlane."""

import math
from typing import Any

import numpy as np

from ..._core.properties import export
from ..._core.transform import Transform2D
from ..._core.vector import Vector2, VectorLike
from ..._render.store import Flag
from .node2d import Node2D


class PerspectivePlane(Node2D):
    """A floor seen in perspective. Its children keep flat positions, and only their picture is divided by depth.

    Each child stands upright at its position, with all below it as one card, and the cards are drawn from far to
    near. The children of a child with `y_sort_enabled` stand on their own. A node with `lies_flat` is laid on the
    floor instead, and `elevation` lifts either kind. The camera looks toward negative y.
    """

    camera_target = export(Vector2.ZERO, changed="_fl_aim")  # the flat point that appears at this node's position
    camera_distance = export(1000.0, range=(1e-3, math.inf), changed="_fl_aim")  # from the eye to that point
    camera_pitch = export(math.pi / 4, range=(0.0, math.pi / 2), changed="_fl_aim")  # radians below the horizon
    focal_length = export(1000.0, range=(1e-3, math.inf), changed="_fl_aim")  # the depth at which the scale is 1

    _fl_own_flags = Flag.ITEM | Flag.PLANE
    _fl_camera: Any = None

    def get_depth(self, point: VectorLike, elevation: float = 0.0) -> float:
        """How far ahead of the eye a flat point is. It is zero or less for one behind the eye."""
        return float(self._fl_homogeneous(point, elevation).w) * self.focal_length

    def get_scale_at(self, point: VectorLike, elevation: float = 0.0) -> float:
        """How large a card at a flat point is drawn: `focal_length / depth`."""
        return self.focal_length / self.get_depth(point, elevation)

    def project(self, point: VectorLike, elevation: float = 0.0) -> Vector2:
        """Where on the canvas a flat point of this node's space is drawn."""
        x, y, _, w = self._fl_homogeneous(point, elevation)
        if w <= 0:
            raise ValueError(f"{tuple(point)} is behind the camera of {self!r}, so it is not drawn anywhere")
        return self.to_global((x / w, y / w))

    def unproject(self, global_point: VectorLike, elevation: float = 0.0) -> Vector2 | None:
        """The flat point that is drawn at a point of the canvas, or None if that is beyond the horizon."""
        from pyglm import glm
        from pyrr import geometric_tests, plane, ray

        x, y = self.to_local(global_point)
        to_world = glm.inverse(self._fl_view())
        eye = np.array(glm.dvec3(to_world * glm.dvec4(0, 0, 0, 1)))
        toward = np.array(glm.dvec3(to_world * glm.dvec4(x, -y, -self.focal_length, 0)))
        level = plane.create_from_position(np.array([0.0, elevation, 0.0]), np.array([0.0, 1.0, 0.0]))
        hit = geometric_tests.ray_intersect_plane(ray.create(eye, toward), level)
        if hit is None or np.dot(hit - eye, toward) <= 0:  # pyrr also reports hits behind the ray.
            return None
        return Vector2(float(hit[0]), float(hit[2]))

    def get_flat_mouse_position(self, elevation: float = 0.0) -> Vector2 | None:
        """The flat point under the mouse, or None if it is beyond the horizon."""
        return self.unproject(self.get_global_mouse_position(), elevation)

    def _fl_aim(self) -> None:
        self._fl_camera = None

    def _fl_view(self) -> Any:
        """From (x, height, y) to the eye's space."""
        from pyglm import glm

        sin, cos = math.sin(self.camera_pitch), math.cos(self.camera_pitch)
        target = glm.dvec3(self.camera_target.x, 0, self.camera_target.y)
        return glm.lookAt(target + glm.dvec3(0, sin, cos) * self.camera_distance, target, glm.dvec3(0, cos, -sin))

    def _fl_matrix(self) -> Any:
        """From (x, y, height, 1) to (x w, y w, 0, w) in this node's space, where w is depth over focal length."""
        if self._fl_camera is None:
            from pyglm import glm

            height_second = glm.dmat4(1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1)
            divide = glm.dmat4(1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, -1 / self.focal_length, 0, 0, 0, 0)
            self._fl_camera = divide * self._fl_view() * height_second
        return self._fl_camera

    def _fl_homogeneous(self, point: VectorLike, elevation: float) -> Any:
        from pyglm import glm

        return self._fl_matrix() * glm.dvec4(point[0], point[1], elevation, 1.0)

    def _fl_projection(self, placed: Transform2D) -> tuple[float, ...]:
        """For the renderer: `_fl_matrix` from canvas to canvas, column by column, when this node is `placed` so."""
        from pyglm import glm

        (ax, ay), (bx, by), (ox, oy) = placed
        to_canvas = glm.dmat4(ax, ay, 0, 0, bx, by, 0, 0, 0, 0, 1, 0, ox, oy, 0, 1)
        return sum((to_canvas * self._fl_matrix() * glm.inverse(to_canvas)).to_tuple(), ())
