"""The mouse among controls: picking, hovering, pressing, and drag and drop."""

from typing import TYPE_CHECKING, Any, cast

from ..._core.signal import emit_if_used
from ..._core.vector import Vector2
from ..._input.codes import MouseButton
from ..._input.events import InputEvent, InputEventMouse, InputEventMouseButton
from ..._tree.passes import in_tree_order
from .anchored import AnchoredItem
from .overlays import Overlay, Tooltip

if TYPE_CHECKING:
    from .control import Control
    from .gui import Gui

DRAG_THRESHOLD = 10.0
WHEEL = {
    MouseButton.WHEEL_UP: Vector2.UP,
    MouseButton.WHEEL_DOWN: Vector2.DOWN,
    MouseButton.WHEEL_LEFT: Vector2.LEFT,
    MouseButton.WHEEL_RIGHT: Vector2.RIGHT,
}


def left_button(event: InputEvent) -> InputEventMouseButton | None:
    """The event, if it is a press or release of the left button."""
    return event if isinstance(event, InputEventMouseButton) and event.button_index == MouseButton.LEFT else None


def wheel_turn(event: InputEvent) -> Vector2:
    """The notches that an event turns the wheel by, right and down."""
    if isinstance(event, InputEventMouseButton) and event.pressed and event.button_index in WHEEL:
        return WHEEL[MouseButton(event.button_index)] * event.factor
    return Vector2.ZERO


class Pointer:
    """Which controls are under the mouse, and which one holds it."""

    def __init__(self, gui: "Gui") -> None:
        self._gui = gui
        self.hovered: list[Control] = []  # the control under the mouse, then those it passes events to
        self.tooltip = Tooltip(gui)
        self.drag_data: Any = None
        self._holder: Control | None = None  # gets every event until its buttons are released
        self._buttons: set[int] = set()
        self._pressed_at: Vector2 | None = None  # until a drag has been tried
        self._preview: Overlay | None = None

    def cursor(self) -> int:
        """The `CURSOR_` shape that the mouse pointer should have."""
        controls = [self._holder] if self._holder else self.hovered
        return next(filter(None, (control._fl_cursor() for control in controls)), 0)

    def pick(self, point: Vector2) -> "Control | None":
        """The frontmost control that takes the mouse at a point of the viewport."""
        gui = self._gui
        tops = [each for each in gui.controls if each._fl_above() is None]
        tops = [top for top in tops if top.mouse_filter != top.MOUSE_FILTER_IGNORE or top._fl_children or top._fl_parts]
        tops = in_tree_order(tops, gui.viewport._fl_store)
        tops.sort(key=lambda top: (getattr(top.get_canvas_layer_node(), "layer", 0), top.top_level))
        for top in reversed(tops):
            shown = top.is_visible_in_tree() and top.get_global_transform_with_canvas().determinant()
            if shown and (found := _pick_in(top, top.make_canvas_position_local(point))):
                return found
        return None

    def route(self, event: InputEventMouse) -> None:
        gui, viewport = self._gui, self._gui.viewport
        under = gui.popup or self.pick(event.position)
        self._hover(under)
        target = self._holder or under
        if not isinstance(event, InputEventMouseButton):
            self._move(event.position)
        elif event.pressed:
            self.interrupt(event)
            if event.button_index not in WHEEL:
                self._press(target, event)
        elif event.button_index not in WHEEL:
            target = self._holder if event.button_index in self._buttons else None
            self._buttons.discard(event.button_index)
            self._holder = self._holder if self._buttons else None
            if event.button_index == MouseButton.LEFT:
                self._end_drag(None if event.canceled else event.position)
        modal = gui.popup is not None
        if (target := gui.popup or target) in gui.controls:
            self._deliver(target, event)
        if modal and not viewport._fl_freed:
            viewport.set_input_as_handled()

    def interrupt(self, event: InputEvent) -> None:
        """Something was pressed: the tooltip goes, and `ui_cancel` calls off a drag."""
        self.tooltip.hide()
        if self.drag_data is not None and self._gui.presses(event, "ui_cancel"):
            self._end_drag(None)
            self._gui.viewport.set_input_as_handled()

    def drop(self, control: "Control") -> None:
        """Forgets a control that is hidden or leaves."""
        self.tooltip.forget(control)
        if self._holder is control:
            self.let_go()
        if control in self.hovered:
            self.hovered.remove(control)
            _set_hovered(control, False)

    def let_go(self) -> None:
        """Ends the current press without a release."""
        holder, self._holder, self._pressed_at = self._holder, None, None
        self._buttons.clear()
        if holder is not None:
            holder._fl_let_go()

    def set_preview(self, host: "Control", preview: "Control") -> None:
        if self._preview is not None:
            self._preview.close()
        preview.mouse_behavior_recursive = preview.MOUSE_BEHAVIOR_DISABLED
        self._preview = Overlay.over(host, preview)
        self._preview.offset = self._gui.viewport.get_mouse_position()

    def _hover(self, control: "Control | None") -> None:
        before, self.hovered = self.hovered, _passage(control)
        for each in before:
            if each not in self.hovered and each in self._gui.controls:
                _set_hovered(each, False)
        for each in self.hovered[::-1]:
            if each not in before and each in self._gui.controls:
                _set_hovered(each, True)

    def _press(self, target: "Control | None", event: InputEventMouseButton) -> None:
        if target not in self._gui.controls or target is None:
            return
        self._holder = target
        self._buttons.add(event.button_index)
        if event.button_index == MouseButton.LEFT and target.can_process():
            self._pressed_at = event.position
            if focusable := next((each for each in _passage(target) if each._fl_focusable()), None):
                focusable.grab_focus(hide_focus=True)

    def _move(self, point: Vector2) -> None:
        start = self._pressed_at
        if start is not None and start.distance_to(point) > getattr(
            self._gui.viewport, "gui_drag_threshold", DRAG_THRESHOLD
        ):
            self._pressed_at = None
            offers = (each._get_drag_data(each.make_canvas_position_local(start)) for each in _passage(self._holder))
            self.drag_data = next((data for data in offers if data is not None), None)
            if self.drag_data is not None:
                self.let_go()
        if self._preview is not None and not self._preview._fl_freed:
            self._preview.offset = point
        if self._holder is None and self.drag_data is None:
            self.tooltip.follow(self.hovered, point)

    def _end_drag(self, point: Vector2 | None) -> None:
        data, preview, self.drag_data, self._preview, self._pressed_at = self.drag_data, self._preview, None, None, None
        if preview is not None and not preview._fl_freed:
            preview.close()
        for control in self.hovered if data is not None else ():
            if point is not None and control._can_drop_data(local := control.make_canvas_position_local(point), data):
                control._drop_data(local, data)
                break

    def _deliver(self, target: "Control", event: InputEventMouse) -> None:
        gui, viewport = self._gui, self._gui.viewport
        scrolls = getattr(event, "button_index", None) in WHEEL
        for control in target._fl_chain():
            if control not in gui.controls or control.mouse_filter == control.MOUSE_FILTER_IGNORE:
                continue
            passes = control.mouse_filter or (scrolls and control.mouse_force_pass_scroll_events)
            if control.can_process() and control.get_global_transform_with_canvas().determinant():
                control._fl_receive(control.make_input_local(event))
            if viewport._fl_freed or viewport._fl_handled:
                return
            if not passes:
                viewport.set_input_as_handled()
                return


def _pick_in(control: "Control", point: Vector2) -> "Control | None":
    """Picks among a control and those below it, at a point in its own space."""
    inside = control._has_point(point)
    if not control._fl_claims(point) if inside else not control.clip_contents:
        for below in (*control.get_children(), *control._fl_parts)[::-1]:
            if isinstance(below, AnchoredItem) and below.visible and not below.top_level:
                local = below._fl_from_parent(point)
                if local is not None and (found := _pick_in(cast("Control", below), local)):
                    return found
    takes = inside and control.mouse_filter != control.MOUSE_FILTER_IGNORE
    return control if takes and control._fl_allows("mouse_behavior_recursive") else None


def _passage(control: "Control | None") -> "list[Control]":
    """A control and those above it that its mouse events reach."""
    passage = []
    for each in control._fl_chain() if control else ():
        if each.mouse_filter != each.MOUSE_FILTER_IGNORE:
            passage.append(each)
        if each.mouse_filter == each.MOUSE_FILTER_STOP:
            break
    return passage


def _set_hovered(control: "Control", hovered: bool) -> None:
    control._fl_hovered = hovered
    control._fl_hover_changed()
    emit_if_used(control, "mouse_entered" if hovered else "mouse_exited")
