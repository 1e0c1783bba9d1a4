"""SpotLight2D."""

import math

from ..._core.object import is_instance_valid
from ..._core.properties import export
from ..._core.vector import Vector2, VectorLike, to_vector
from ..._resources.texture import Texture2D
from ..canvas.node2d import Node2D
from .lights import Light2D

_SHORTEST = 1.0
_LONGEST = 1e6


class SpotLight2D(Light2D):
    """A cone of light along the node's y axis, which shows in haze and ends in a pool on the floor."""

    length = export(500.0, range=(_SHORTEST, _LONGEST))  # to the middle of the pool
    cone = export(0.4, range=(0.001, 2.5))  # radians from edge to edge
    softness = export(0.3, range=(0.0, 1.0))  # the share of the radius over which the edge fades
    haze = export(0.3, range=(0.0, 16.0))  # how brightly the air in the cone glows
    pool_aspect = export(0.3, range=(0.05, 1.0))  # the pool's height over its width: 1 is a floor seen from above
    pattern = export(Texture2D)  # fills the pool, and streaks the cone
    pattern_rotation = export(0.0, range=(-1e9, 1e9))  # radians that `pattern` is turned
    height = export(0.0, range=(-1e9, 1e9))  # above the canvas, for normal maps
    target = export(Node2D, changed="_fl_target_changed")  # the pool follows it
    target_offset = export(Vector2.ZERO)  # in the target's space
    follow_seconds = export(0.15, range=(0.0, 1e3))  # the pool closes 63% of the gap in this time; 0 is at once

    _fl_is_spot = True

    def aim_at(self, point: VectorLike) -> None:
        """Sets `rotation` and `length` so that the pool lies at a point of the canvas."""
        above = self._fl_parent_item()
        space = above.get_global_transform() if above else None
        if (space is not None and not space.determinant()) or not self.scale.y:
            return
        way = (space.affine_inverse() * point if space else to_vector(point)) - self.position
        self.rotation = (way * self.scale.y).angle() - math.pi / 2
        self.length = min(max(way.length() / abs(self.scale.y), _SHORTEST), _LONGEST)

    def get_aim(self) -> Vector2:
        """The middle of the pool, on the canvas."""
        return self.get_global_transform() * (0.0, self.length)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_target_changed()

    def _fl_target_changed(self) -> None:
        self._fl_set_internal(process=self.target is not None)

    def _fl_process(self, delta: float) -> None:
        super()._fl_process(delta)
        target = self.target
        if not is_instance_valid(target):
            self.target = None
        elif target.is_inside_tree():
            share = 1 - math.exp(-delta / self.follow_seconds) if self.follow_seconds else 1.0
            self.aim_at(self.get_aim().lerp(target.get_global_transform() * self.target_offset, share))
