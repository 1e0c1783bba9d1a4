"""Camera2D."""

from ..._core.object import is_instance_valid
from ..._core.properties import export
from ..._core.scalars import clamp, lerp_angle
from ..._core.transform import Transform2D
from ..._core.vector import Vector2, VectorLike, to_vector
from ..._tree.viewport import Viewport
from .node2d import Node2D

NO_LIMIT = 10_000_000
_SIDES = ("left", "top", "right", "bottom")


def _to_zoom(value: VectorLike) -> Vector2:
    zoom = to_vector(value)
    if not zoom.x or not zoom.y:
        raise ValueError("a zoom cannot be zero")
    if max(abs(zoom.x), abs(zoom.y)) > 1e12:
        raise ValueError("a zoom is at most 1e12")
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
    custom_viewport = export(Viewport, changed="_fl_attach")  # is scrolled in place of its own
    process_callback = export(1, range=(0, 1), changed="_fl_schedule")
    limit_enabled = export(True)
    limit_left = export(-NO_LIMIT)
    limit_top = export(-NO_LIMIT)
    limit_right = export(NO_LIMIT)
    limit_bottom = export(NO_LIMIT)
    limit_smoothed = export(False)
    position_smoothing_enabled = export(False)
    position_smoothing_speed = export(5.0)
    rotation_smoothing_enabled = export(False)
    rotation_smoothing_speed = export(5.0)
    drag_horizontal_enabled = export(False)
    drag_vertical_enabled = export(False)
    drag_horizontal_offset = export(0.0, changed="_fl_align_across")  # from -1 to 1, in drag margins
    drag_vertical_offset = export(0.0, changed="_fl_align_down")
    drag_left_margin = export(0.2, range=(0.0, 1.0))
    drag_top_margin = export(0.2, range=(0.0, 1.0))
    drag_right_margin = export(0.2, range=(0.0, 1.0))
    drag_bottom_margin = export(0.2, range=(0.0, 1.0))
    editor_draw_screen = export(True)
    editor_draw_limits = export(False)
    editor_draw_drag_margin = export(False)

    _fl_viewport: Viewport | None = None  # the one that lists it
    # Each is None until the first frame, and after a reset.
    _fl_dragged: tuple[float | None, float | None] = (None, None)
    _fl_smoothed: tuple[Vector2, float] | None = None  # position and angle
    _fl_before: tuple[int, Vector2, float] | None = None  # the last tick's number, and where smoothing was before it

    def is_current(self) -> bool:
        """Whether this camera decides what its viewport shows."""
        return is_instance_valid(self._fl_viewport) and self._fl_viewport._fl_camera is self

    def make_current(self) -> None:
        """Takes over the viewport."""
        self.enabled = True
        self._fl_filmed()._fl_camera = self

    def reset_smoothing(self) -> None:
        """Jumps to where smoothing is heading."""
        self._fl_smoothed = self._fl_before = None

    def align(self) -> None:
        """Centres on this node again, whatever the drag margins allow."""
        self._fl_dragged = (None, None)

    def force_update_scroll(self) -> None:
        """Has the drag margins and the parallax follow now, not at the end of the frame."""
        self._fl_dragged = self.get_target_position()
        self.tree._fl_follow("draw")

    def get_limit(self, margin: int) -> int:
        """The limit on a `SIDE_`."""
        return int(self.get(f"limit_{_SIDES[margin]}"))

    def set_limit(self, margin: int, limit: int) -> None:
        """Sets the limit on a `SIDE_`."""
        self.set(f"limit_{_SIDES[margin]}", limit)

    def get_drag_margin(self, margin: int) -> float:
        """The drag margin on a `SIDE_`, as a share of half the view."""
        return float(self.get(f"drag_{_SIDES[margin]}_margin"))

    def set_drag_margin(self, margin: int, drag_margin: float) -> None:
        """Sets the drag margin on a `SIDE_`."""
        self.set(f"drag_{_SIDES[margin]}_margin", drag_margin)

    def get_target_position(self) -> Vector2:
        """Where smoothing is heading."""
        target = self._fl_drawn_transform().origin
        if self.anchor_mode == Camera2D.ANCHOR_MODE_DRAG_CENTER:
            across = self.drag_horizontal_enabled, self.drag_horizontal_offset
            down = self.drag_vertical_enabled, self.drag_vertical_offset
            target = Vector2(self._fl_drag(0, target.x, *across), self._fl_drag(1, target.y, *down))
        return self._fl_limited(target) if self.limit_smoothed else target

    def get_screen_center_position(self) -> Vector2:
        """The point of the world in the middle of the view."""
        return self._fl_view_transform().affine_inverse() * self._fl_filmed().get_visible_rect().get_center()

    def get_screen_rotation(self) -> float:
        """The angle of the view in radians, which smoothing can leave behind the node's."""
        if self.ignore_rotation:
            return 0.0
        lagging = self._fl_lagging() if self.rotation_smoothing_enabled else None
        return lagging[1] if lagging else self._fl_drawn_transform().get_rotation()

    def _fl_filmed(self) -> Viewport:
        return self.custom_viewport if is_instance_valid(self.custom_viewport) else self.get_viewport()

    def _fl_drag(self, axis: int, here: float, enabled: bool, shift: float) -> float:
        dragged = self._fl_dragged[axis] if enabled else None
        if dragged is None and not shift:
            return here
        half = self._fl_filmed().get_visible_rect().size[axis] / 2
        before, after = half * self.get_drag_margin(axis), half * self.get_drag_margin(axis + 2)
        if dragged is None:  # As in Godot, the zoom does not scale this.
            return here + shift * (after if shift < 0 else before)
        zoom = abs(self.zoom[axis])
        return clamp(dragged, here - after / zoom, here + before / zoom)

    def _fl_align_across(self) -> None:
        self._fl_dragged = (None, self._fl_dragged[1])

    def _fl_align_down(self) -> None:
        self._fl_dragged = (self._fl_dragged[0], None)

    def _fl_lagging(self) -> tuple[Vector2, float] | None:
        """Where smoothing has got to. Smoothing that runs in ticks is drawn between them, as what it follows is."""
        if self._fl_smoothed is None or self._fl_before is None:
            return self._fl_smoothed
        (tick, start, start_angle), (end, end_angle) = self._fl_before, self._fl_smoothed
        weight = self.tree._fl_interpolation.fraction if tick + 1 == self.tree.get_physics_frames() else 1.0
        return start.lerp(end, weight), lerp_angle(start_angle, end_angle, weight)

    def _fl_span(self) -> Vector2:
        return self._fl_filmed().get_visible_rect().size / self.zoom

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
        angle = self.get_screen_rotation()
        anchor = self._fl_anchor().rotated(angle)
        lagging = self._fl_lagging() if self.position_smoothing_enabled else None
        position = lagging[0] if lagging else self.get_target_position()
        if not (self.position_smoothing_enabled and self.limit_smoothed):
            position = self._fl_limited(position, anchor)
        return Transform2D(angle, Vector2.ONE / self.zoom, 0.0, position - anchor + self.offset).affine_inverse()

    def _fl_process(self, delta: float) -> None:
        target = self._fl_dragged = self.get_target_position()
        angle = self._fl_drawn_transform().get_rotation()
        if self._fl_smoothed is not None:
            if self.position_smoothing_enabled:
                target = self._fl_smoothed[0].lerp(target, clamp(self.position_smoothing_speed * delta, 0.0, 1.0))
            if self.rotation_smoothing_enabled:
                angle = lerp_angle(self._fl_smoothed[1], angle, clamp(self.rotation_smoothing_speed * delta, 0.0, 1.0))
        self._fl_smoothed = target, angle

    def _fl_physics_process(self, delta: float) -> None:
        self._fl_before = self._fl_smoothed and (self.tree.get_physics_frames(), *self._fl_smoothed)
        self._fl_process(delta)

    def _fl_schedule(self) -> None:
        physics = self.process_callback == Camera2D.CAMERA2D_PROCESS_PHYSICS
        self._fl_set_internal(process=not physics, physics=physics)

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self.align()
        self.reset_smoothing()
        self._fl_schedule()
        self._fl_attach()

    def _fl_exit(self) -> None:
        super()._fl_exit()
        self._fl_detach()

    def _fl_attach(self) -> None:
        self._fl_detach()
        if self.is_inside_tree():
            self._fl_viewport = self._fl_filmed()
            self._fl_viewport._fl_cameras[self] = None
            self._fl_enabled_changed()

    def _fl_detach(self) -> None:
        if is_instance_valid(self._fl_viewport):
            del self._fl_viewport._fl_cameras[self]
            self._fl_step_down()
        self._fl_viewport = None

    def _fl_enabled_changed(self) -> None:
        if not self.enabled:
            self._fl_step_down()
        elif is_instance_valid(self._fl_viewport) and self._fl_viewport._fl_camera is None:
            self._fl_viewport._fl_camera = self

    def _fl_step_down(self) -> None:
        if self._fl_viewport is not None and self.is_current():
            self._fl_viewport._fl_camera = next((each for each in self._fl_viewport._fl_cameras if each.enabled), None)
