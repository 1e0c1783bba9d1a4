"""Area2D."""

from typing import Any

from ..._core.properties import export
from ..._core.signal import Signal
from ..._core.vector import Vector2
from ..._physics.body import Build, Field, Kind
from .object import CollisionObject2D
from .touch import Touchable

_MODES = (0, 4)
_FINITE = (-1e12, 1e12)


class Area2D(CollisionObject2D):
    """A region that reports the bodies and areas in it, and can change their gravity and damping."""

    SPACE_OVERRIDE_DISABLED, SPACE_OVERRIDE_COMBINE, SPACE_OVERRIDE_COMBINE_REPLACE = range(3)
    SPACE_OVERRIDE_REPLACE, SPACE_OVERRIDE_REPLACE_COMBINE = range(3, 5)

    body_entered = Signal[Any]()
    body_exited = Signal[Any]()
    area_entered = Signal[Any]()
    area_exited = Signal[Any]()
    body_shape_entered = Signal[Any, Any, int, int]()  # the body twice, its shape's index, this area's shape's index
    body_shape_exited = Signal[Any, Any, int, int]()
    area_shape_entered = Signal[Any, Any, int, int]()
    area_shape_exited = Signal[Any, Any, int, int]()

    monitoring = export(True, changed="_fl_monitoring_changed")
    monitorable = export(True, changed="_fl_reshape")
    priority = export(0, changed="_fl_push_field")
    gravity_space_override = export(0, range=_MODES, changed="_fl_push_field")
    gravity_point = export(False, changed="_fl_push_field")
    gravity_point_unit_distance = export(0.0, range=(0.0, 1e12), changed="_fl_push_field")
    gravity_point_center = export(Vector2.DOWN, changed="_fl_push_field")
    gravity_direction = export(Vector2.DOWN, changed="_fl_push_field")
    gravity = export(980.0, range=_FINITE, changed="_fl_push_field")
    linear_damp_space_override = export(0, range=_MODES, changed="_fl_push_field")
    linear_damp = export(0.1, range=_FINITE, changed="_fl_push_field")
    angular_damp_space_override = export(0, range=_MODES, changed="_fl_push_field")
    angular_damp = export(1.0, range=_FINITE, changed="_fl_push_field")

    _fl_noun = "area"

    def get_overlapping_bodies(self) -> list[Any]:
        """The bodies and tile maps inside as of the last physics tick, in the order they came."""
        return [node for node in self._fl_touching or () if node._fl_noun == "body"]

    def get_overlapping_areas(self) -> list[Any]:
        """The areas inside as of the last physics tick, in the order they came."""
        return [node for node in self._fl_touching or () if node._fl_noun == "area"]

    def has_overlapping_bodies(self) -> bool:
        """Whether any body is inside."""
        return bool(self.get_overlapping_bodies())

    def has_overlapping_areas(self) -> bool:
        """Whether any area is inside."""
        return bool(self.get_overlapping_areas())

    def overlaps_body(self, body: object) -> bool:
        """Whether a body is inside."""
        return body in (self._fl_touching or ())

    def overlaps_area(self, area: object) -> bool:
        """Whether an area is inside."""
        return area in (self._fl_touching or ())

    def _fl_overlap(self, other: Touchable, shapes: list[tuple[int, int]]) -> None:
        seen = self.monitoring and (not isinstance(other, Area2D) or other.monitorable)
        self._fl_touch(other, shapes if seen else [])

    def _fl_build(self) -> Build:
        return super()._fl_build()._replace(kind=Kind.AREA)

    def _fl_monitoring_changed(self) -> None:
        self._fl_reshape()
        if not self.monitoring:
            self._fl_touch_nothing()

    def _fl_push_field(self) -> None:
        if self._fl_collider is None:
            return
        modes = self.gravity_space_override, self.linear_damp_space_override, self.angular_damp_space_override
        center = complex(*self.gravity_point_center) if self.gravity_point else None
        direction, damp = complex(*self.gravity_direction), (self.linear_damp, self.angular_damp)
        field = Field(self.priority, modes, self.gravity, direction, center, self.gravity_point_unit_distance, damp)
        self._fl_collider.set_field(field if any(modes) else None)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self._fl_push_field()
