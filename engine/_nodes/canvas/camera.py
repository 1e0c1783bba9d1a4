"""Camera2D."""

from ..._core.properties import export
from ..._core.scalars import clamp, lerp_angle
from ..._core.transform import Transform2D
from ..._core.vector import Vector2, VectorLike, to_vector
from .node2d import Node2D

_NO_LIMIT = 10_000_000


def _to_zoom(value: VectorLike) -> Vector2:
    zoom = to_vector(value)
    if not zoom.x or not zoom.y:
        raise ValueError("a zoom cannot be zero")
    return zoom


class Camera2D(Node2D):
    """Scrolls its viewport to follow itself. The first enabled one to enter becomes current."""

    ANCHOR_MODE_FIXED_TOP_LEFT, ANCHOR_MODE_DRAG_CENTER = range(2)
    CAMERA2D_PROCESS_PHYSICS, CAMERA2D_PROCESS_IDLE = range(2)

    offset = export(Vector2.ZERO)
    anchor_mode = export(1, range=(0, 1))
    ignore_rotation = export(True)
    enabled = export(True, changed="_fl_enabled_changed")
    zoom = export(Vector2.ONE, convert=_to_zoom)
    process_callback = export(1, range=(0, 1), changed="_fl_schedule")
    limit_enabled = export(True)
    limit_left = export(-_NO_LIMIT)
    limit_top = export(-_NO_LIMIT)
    limit_right = export(_NO_LIMIT)
    limit_bottom = export(_NO_LIMIT)
    limit_smoothed = export(False)
    position_smoothing_enabled = export(False)
    position_smoothing_speed = export(5.0)
    rotation_smoothing_enabled = export(False)
    rotation_smoothing_speed = export(5.0)
    drag_horizontal_enabled = export(False)
    drag_vertical_enabled = export(False)
    drag_horizontal_offset = export(0.0, range=(-1.0, 1.0))
    drag_vertical_offset = export(0.0, range=(-1.0, 1.0))
    drag_left_margin = export(0.2, range=(0.0, 1.0))
    drag_top_margin = export(0.2, range=(0.0, 1.0))
    drag_right_margin = export(0.2, range=(0.0, 1.0))
    drag_bottom_margin = export(0.2, range=(0.0, 1.0))

    # Each is None until the first frame, and after a reset.
    _fl_dragged: Vector2 | None = None
    _fl_smoothed: Vector2 | None = None
    _fl_angle: float | None = None

    def is_current(self) -> bool:
        """Whether this camera decides what its viewport shows."""
        return self.is_inside_tree() and self.get_viewport()._fl_camera is self

    def make_current(self) -> None:
        """Takes over the viewport."""
        self.enabled = True
        self.get_viewport()._fl_camera = self

    def reset_smoothing(self) -> None:
        """Jumps to where smoothing is heading."""
        self._fl_smoothed = self._fl_angle = None

    def align(self) -> None:
        """Centres on this node again, whatever the drag margins allow."""
        self._fl_dragged = None

    def get_target_position(self) -> Vector2:
        """Where smoothing is heading."""
        here, half = self._fl_drawn_transform().origin, self._fl_span() / 2
        if self.anchor_mode == Camera2D.ANCHOR_MODE_FIXED_TOP_LEFT:
            return self._fl_limited(here) if self.limit_smoothed else here
        before, after = (
            half * (self.drag_left_margin, self.drag_top_margin),
            half * (self.drag_right_margin, self.drag_bottom_margin),
        )
        drags = (self.drag_horizontal_enabled, self.drag_vertical_enabled)
        shifts = (self.drag_horizontal_offset, self.drag_vertical_offset)
        target = Vector2(*(
            clamp(self._fl_dragged[axis], here[axis] - after[axis], here[axis] + before[axis])
            if drags[axis] and self._fl_dragged is not None
            else here[axis] + shifts[axis] * (after if shifts[axis] < 0 else before)[axis]
            for axis in (0, 1)
        ))  # fmt: skip
        return self._fl_limited(target) if self.limit_smoothed else target

    def get_screen_center_position(self) -> Vector2:
        """The point of the world in the middle of the view."""
        return self._fl_view_transform().affine_inverse() * self.get_viewport_rect().get_center()

    def _fl_span(self) -> Vector2:
        return self.get_viewport_rect().size / self.zoom

    def _fl_anchor(self) -> Vector2:
        """From the view's top left corner to the camera, before rotation."""
        return self._fl_span() / 2 if self.anchor_mode == Camera2D.ANCHOR_MODE_DRAG_CENTER else Vector2.ZERO

    def _fl_limited(self, position: Vector2, anchor: Vector2 | None = None) -> Vector2:
        if not self.limit_enabled:
            return position
        anchor = self._fl_anchor() if anchor is None else anchor
        low, high = Vector2(self.limit_left, self.limit_top), (self.limit_right, self.limit_bottom) - self._fl_span()
        middle = (low + high) / 2  # where the view goes if the limits are too close for it
        return (position - anchor).clamp(low.min(middle), high.max(middle)) + anchor

    def _fl_view_transform(self) -> Transform2D:
        angle = 0.0
        if not self.ignore_rotation:
            lagging = self._fl_angle if self.rotation_smoothing_enabled else None
            angle = self._fl_drawn_transform().get_rotation() if lagging is None else lagging
        anchor = self._fl_anchor().rotated(angle)
        position = self._fl_smoothed if self.position_smoothing_enabled else None
        if position is None:
            position = self.get_target_position()
        if not (self.position_smoothing_enabled and self.limit_smoothed):
            position = self._fl_limited(position, anchor)
        return Transform2D(angle, Vector2.ONE / self.zoom, 0.0, position - anchor + self.offset).affine_inverse()

    def _fl_process(self, delta: float) -> None:
        target = self._fl_dragged = self.get_target_position()
        angle = self._fl_drawn_transform().get_rotation()
        if self._fl_smoothed is not None and self.position_smoothing_enabled:
            target = self._fl_smoothed.lerp(target, min(self.position_smoothing_speed * delta, 1.0))
        if self._fl_angle is not None and self.rotation_smoothing_enabled:
            angle = lerp_angle(self._fl_angle, angle, min(self.rotation_smoothing_speed * delta, 1.0))
        self._fl_smoothed, self._fl_angle = target, angle

    _fl_physics_process = _fl_process

    def _fl_schedule(self) -> None:
        physics = self.process_callback == Camera2D.CAMERA2D_PROCESS_PHYSICS
        self._fl_set_internal(process=not physics, physics=physics)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self.get_viewport()._fl_cameras[self] = None
        self._fl_schedule()
        self._fl_enabled_changed()

    def _fl_exit(self) -> None:
        super()._fl_exit()
        del self.get_viewport()._fl_cameras[self]
        self._fl_step_down()

    def _fl_enabled_changed(self) -> None:
        if not self.enabled:
            self._fl_step_down()
        elif self.is_inside_tree() and self.get_viewport()._fl_camera is None:
            self.make_current()

    def _fl_step_down(self) -> None:
        if self.is_current():
            viewport = self.get_viewport()
            others = (each for each in viewport._fl_cameras if each.enabled)
            viewport._fl_camera = next(others, None)
