"""RayCast2D."""

from typing import Any

from ..._core.properties import export
from ..._core.vector import Vector2
from ..._physics.world import PhysicsHit
from ..canvas.node2d import Node2D
from .object import LAYER_RANGE, CollisionObject2D, layer_bit, with_layer

_MISS = PhysicsHit(None, Vector2.ZERO, Vector2.ZERO, 0, 1.0)


class RayCast2D(Node2D):
    """A line from this node to `target_position` that finds the first thing on it, once each physics tick."""

    enabled = export(True, changed="_fl_switched")
    exclude_parent = export(True)
    target_position = export(Vector2(0.0, 50.0))
    collision_mask = export(1, range=LAYER_RANGE)
    hit_from_inside = export(False)
    collide_with_areas = export(False)
    collide_with_bodies = export(True)

    _fl_hit = _MISS
    _fl_excluded: tuple[Node2D, ...] = ()

    def is_colliding(self) -> bool:
        """Whether the ray hit something."""
        return self._fl_hit.collider is not None

    def get_collider(self) -> Any:
        """What the ray hit, or None."""
        node = self._fl_hit.collider
        return None if node is None or node._fl_freed else node

    get_collider_rid = get_collider

    def get_collider_shape(self) -> int:
        """The index of the shape that the ray hit."""
        return self._fl_hit.shape

    def get_collision_point(self) -> Vector2:
        """The global point of the latest hit."""
        return self._fl_hit.position

    def get_collision_normal(self) -> Vector2:
        """The direction out of the surface at the latest hit."""
        return self._fl_hit.normal

    def force_raycast_update(self) -> None:
        """Casts the ray now, even if it is not `enabled`."""
        transform, parent = self.get_global_transform(), self._fl_parent
        own = [parent] if self.exclude_parent and isinstance(parent, CollisionObject2D) else []
        hit = self.tree.physics.intersect_ray(
            transform.origin,
            transform * (self.target_position or Vector2(0.0, 0.01)),
            collision_mask=self.collision_mask,
            exclude=[*own, *self._fl_excluded],
            collide_with_bodies=self.collide_with_bodies,
            collide_with_areas=self.collide_with_areas,
            hit_from_inside=self.hit_from_inside,
        )
        self._fl_hit = hit or self._fl_hit._replace(collider=None, shape=0)

    def add_exception(self, node: Node2D) -> None:
        """Has the ray pass through a body or area."""
        self._fl_excluded = (*(other for other in self._fl_excluded if not other._fl_freed), node)

    def remove_exception(self, node: Node2D) -> None:
        """Has the ray stop at a body or area again."""
        self._fl_excluded = tuple(other for other in self._fl_excluded if other is not node)

    def clear_exceptions(self) -> None:
        """Removes every exception."""
        self._fl_excluded = ()

    def get_collision_mask_value(self, layer_number: int) -> bool:
        """Whether the ray heeds a layer, from 1 to 32."""
        return bool(self.collision_mask & layer_bit(layer_number))

    def set_collision_mask_value(self, layer_number: int, value: bool) -> None:
        """Has the ray heed a layer, from 1 to 32, or ignore it."""
        self.collision_mask = with_layer(self.collision_mask, layer_number, value)

    def _fl_switched(self) -> None:
        self._fl_set_internal(physics=self.enabled)
        if not self.enabled:
            self._fl_hit = self._fl_hit._replace(collider=None)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_switched()

    def _fl_physics_process(self, delta: float) -> None:
        self.force_raycast_update()
