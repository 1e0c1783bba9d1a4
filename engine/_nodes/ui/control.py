"""Control: the base of all UI."""

from collections.abc import Callable
from typing import Any

from ..._core.color import Color
from ..._core.errors import FootlightError
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.signal import Signal, emit_if_used
from ..._core.vector import Vector2, VectorLike, to_vector
from ..._input.events import InputEvent
from ..._render.store import Flag
from ..._resources.mesh import MeshBuilder
from ..._resources.text.painting import Grid, Ink
from ..._resources.text.shaping import Flow
from ..._tree.node import Node, callback
from . import focus
from .gui import Gui
from .shifted import ShiftedItem


class Control(ShiftedItem):
    """A rectangle of UI that is placed by anchors or by a container, and can take the mouse and the focus."""

    FOCUS_NONE, FOCUS_CLICK, FOCUS_ALL, FOCUS_ACCESSIBILITY = range(4)
    FOCUS_BEHAVIOR_INHERITED, FOCUS_BEHAVIOR_DISABLED, FOCUS_BEHAVIOR_ENABLED = range(3)
    MOUSE_BEHAVIOR_INHERITED, MOUSE_BEHAVIOR_DISABLED, MOUSE_BEHAVIOR_ENABLED = range(3)
    MOUSE_FILTER_STOP, MOUSE_FILTER_PASS, MOUSE_FILTER_IGNORE = range(3)
    TEXT_DIRECTION_AUTO, TEXT_DIRECTION_LTR, TEXT_DIRECTION_RTL, TEXT_DIRECTION_INHERITED = range(4)
    CURSOR_ARROW, CURSOR_IBEAM, CURSOR_POINTING_HAND, CURSOR_CROSS, CURSOR_WAIT, CURSOR_BUSY, CURSOR_DRAG = range(7)
    CURSOR_CAN_DROP, CURSOR_FORBIDDEN, CURSOR_VSIZE, CURSOR_HSIZE, CURSOR_BDIAGSIZE, CURSOR_FDIAGSIZE = range(7, 13)
    CURSOR_MOVE, CURSOR_VSPLIT, CURSOR_HSPLIT, CURSOR_HELP = range(13, 17)

    gui_input = Signal[InputEvent]()
    mouse_entered = Signal[()]()
    mouse_exited = Signal[()]()
    focus_entered = Signal[()]()
    focus_exited = Signal[()]()

    physics_interpolation_mode = export(2, range=(0, 2), changed="_fl_push_flags")
    clip_contents = export(False, changed="_fl_push_flags")
    shortcut_context = export(Node)  # shortcuts work only while the focus is at or below it
    tooltip_text = export("")
    mouse_filter = export(0, range=(0, 2))
    mouse_behavior_recursive = export(0, range=(0, 2))
    mouse_force_pass_scroll_events = export(True)
    mouse_default_cursor_shape = export(0, range=(0, 16))
    focus_mode = export(0, range=(0, 3), changed="_fl_check_focus")
    focus_behavior_recursive = export(0, range=(0, 2), changed="_fl_check_focus")
    focus_neighbor_left = export("", convert=str)
    focus_neighbor_top = export("", convert=str)
    focus_neighbor_right = export("", convert=str)
    focus_neighbor_bottom = export("", convert=str)
    focus_next = export("", convert=str)
    focus_previous = export("", convert=str)

    _fl_gui: Gui | None = None
    _fl_hovered = False

    @callback
    def _gui_input(self, event: InputEvent) -> object:
        """Called for mouse events over this control, in its own space, and for other events while it has the focus."""

    def _has_point(self, point: Vector2) -> bool:
        """Decides whether the mouse is over this control. By default its whole rectangle counts."""
        return 0 <= point.x < self._fl_size.x and 0 <= point.y < self._fl_size.y

    def _get_tooltip(self, at_position: Vector2) -> str:
        """Gives the tooltip for a point. By default it is `tooltip_text`."""
        return self.tooltip_text

    def _make_custom_tooltip(self, for_text: str) -> "Control | None":
        """Gives a new control to show in place of the tooltip's label."""
        return None

    def _get_drag_data(self, at_position: Vector2) -> Any:
        """Gives what a drag from this point carries, or None for no drag."""

    def _can_drop_data(self, at_position: Vector2, data: Any) -> bool:
        """Decides whether dragged data may be dropped at a point."""
        return False

    def _drop_data(self, at_position: Vector2, data: Any) -> None:
        """Called when data that `_can_drop_data` accepts is dropped."""

    def accept_event(self) -> None:
        """Keeps the current event from going any further."""
        if self._fl_tree is not None:
            self.get_viewport().set_input_as_handled()

    def has_focus(self, ignore_hidden_focus: bool = False) -> bool:
        """Whether keys and pads go to this control. Focus that a click gave is hidden: it is not drawn."""
        gui = self._fl_gui
        return gui is not None and gui.focus_owner is self and not (ignore_hidden_focus and gui.focus_hidden)

    def grab_focus(self, hide_focus: bool = False) -> None:
        """Takes the focus, if `focus_mode` allows it."""
        if self._fl_gui is None:
            raise FootlightError(f"{self!r} must be in a tree to take the focus. Call grab_focus() from _ready().")
        if self._fl_focusable():
            self._fl_gui.set_focus(self, hide_focus)

    def release_focus(self) -> None:
        """Gives up the focus, if it has it."""
        if self._fl_gui is not None and self.has_focus():
            self._fl_gui.set_focus(None)

    def find_next_valid_focus(self) -> "Control | None":
        """The control that Tab leads to."""
        return focus.following(self, 1)

    def find_prev_valid_focus(self) -> "Control | None":
        """The control that Shift+Tab leads to."""
        return focus.following(self, -1)

    def find_valid_focus_neighbor(self, side: int) -> "Control | None":
        """The control that an arrow toward this side leads to."""
        return focus.neighbor(self, side)

    def get_parent_control(self) -> "Control | None":
        """The parent, if that is a control."""
        return self._fl_parent if isinstance(self._fl_parent, Control) else None

    def get_tooltip(self, at_position: VectorLike = (0, 0)) -> str:
        """The tooltip for a point."""
        return self._get_tooltip(to_vector(at_position))

    def set_drag_preview(self, control: "Control") -> None:
        """From `_get_drag_data`: has a new control follow the mouse until the drag ends, and then be freed."""
        if self._fl_gui is not None:
            self._fl_gui.pointer.set_preview(self, control)

    def force_drag(self, data: Any, preview: "Control | None") -> None:
        """Starts a drag now, as if `_get_drag_data` had given this data. Releasing the left button drops it."""
        if self._fl_gui is None or data is None:
            raise FootlightError(f"{self!r} needs to be in a tree, and data other than None, to start a drag.")
        self._fl_gui.pointer.let_go()
        self._fl_gui.pointer.drag_data = data
        if preview is not None:
            self.set_drag_preview(preview)

    def can_process(self) -> bool:
        """Whether this control runs, and takes input, now."""
        above = self._fl_theme_host or self._fl_parent
        if isinstance(above, Control) and not self.process_mode:  # Built-in parts follow their host.
            return self._fl_tree is not None and above.can_process()
        return super().can_process()

    def _fl_handle(self, event: InputEvent) -> None:
        """Hook: this kind of control's own answer to an event that the script has left unhandled."""

    def _fl_hover_changed(self) -> None:
        """Hook: `_fl_hovered` has changed."""

    def _fl_focus_changed(self) -> None:
        """Hook: the focus came or went."""
        self.queue_redraw()

    def _fl_focus_within(self, control: "Control") -> None:
        """Hook: a control below this one has taken the focus."""

    def _fl_claims(self, point: Vector2) -> bool:
        """Hook: whether it takes the mouse at a point ahead of its children."""
        return False

    def _fl_let_go(self) -> None:
        """Hook: a press on this control will get no release."""

    def _fl_cursor(self) -> int:
        """Hook: the shape that the mouse pointer should have."""
        return self.mouse_default_cursor_shape

    def _fl_receive(self, event: InputEvent) -> None:
        viewport = self.get_viewport()
        emit_if_used(self, "gui_input", event)
        for handler in ("_gui_input", "_fl_handle"):
            if not self._fl_freed and self._fl_tree is not None and not viewport._fl_handled:
                self._fl_call(getattr(self, handler), event)

    def _fl_presses(self, event: InputEvent, action: str, *, repeats: bool = False) -> bool:
        """Whether an event presses a `ui_` action. A stick presses once for each tilt."""
        return self._fl_gui is not None and self._fl_gui.presses(event, action, repeats)

    def _fl_above(self) -> "Control | None":
        """The control that unhandled mouse events go on to."""
        return None if self.top_level else self.get_parent_control()

    def _fl_allows(self, behavior: str) -> bool:
        control: Control | None = self
        while control is not None and not getattr(control, behavior):
            control = control.get_parent_control()
        return control is None or getattr(control, behavior) == Control.FOCUS_BEHAVIOR_ENABLED

    def _fl_focusable(self) -> bool:
        wanted = self.focus_mode in (Control.FOCUS_CLICK, Control.FOCUS_ALL)
        return wanted and self._fl_allows("focus_behavior_recursive")

    def _fl_check_focus(self) -> None:
        if self._fl_gui is not None and (owner := self._fl_gui.focus_owner) and not owner._fl_focusable():
            owner.release_focus()

    def _fl_later(self, job: Callable[[], None]) -> None:
        if self._fl_gui is not None:
            self._fl_gui.later(self, job)

    def _fl_snapped(self) -> Vector2:
        snaps = self._fl_gui is None or getattr(self._fl_gui.viewport, "gui_snap_controls_to_pixels", True)
        return super()._fl_snapped() if snaps else self._fl_position

    def _fl_area(self) -> Rect2:
        return Rect2(Vector2.ZERO, self._fl_size)

    def _fl_clip_rect(self) -> Rect2:
        return self._fl_area()

    def _fl_flags(self) -> int:
        return super()._fl_flags() | Flag.CLIP * self.clip_contents

    def _fl_paint_box(self, builder: MeshBuilder, name: str, rect: Rect2 | None = None) -> None:
        density = self._fl_density()
        self.get_theme_stylebox(name)._fl_paint(builder, self._fl_area() if rect is None else rect, density)

    def _fl_paint_focus(self, builder: MeshBuilder) -> None:
        if self.has_focus(True):
            self._fl_paint_box(builder, "focus")

    def _fl_grid(self) -> Grid:
        """The screen's pixels from here, so that glyphs can land on them at any stretch."""
        stretch = self._fl_density()
        origin = sum((each._fl_snapped() for each in self._fl_chain()), Vector2.ZERO)
        return Grid(stretch, origin * stretch - (origin * stretch).floor())

    def _fl_chain(self) -> "list[Control]":
        """This control and those above it."""
        chain = [self]
        while (above := chain[-1]._fl_above()) is not None:
            chain.append(above)
        return chain

    def _fl_inks(self, color: Color) -> list[Ink]:
        """The theme's outline, if it has one, and then the fill."""
        outline = self.get_theme_constant("outline_size")
        return [Ink(self.get_theme_color("font_outline_color"), outline), Ink(color)] if outline > 0 else [Ink(color)]

    def _fl_flow(self, direction: int, language: str) -> Flow:
        """What a `text_direction` and a `language` mean here."""
        return Flow(self.is_layout_rtl() if direction == 3 else (None, False, True)[direction], language)

    def _fl_enter(self) -> None:
        self._fl_gui = Gui.of(self.get_viewport())
        self._fl_gui.controls[self] = None
        super()._fl_enter()

    def _fl_exit(self) -> None:
        if self._fl_gui is not None:
            self._fl_gui.drop(self)
            del self._fl_gui.controls[self]
        super()._fl_exit()
        self._fl_gui = None

    def _fl_shown_or_hidden(self) -> None:
        if self._fl_gui is not None and not self.is_visible_in_tree():
            self._fl_gui.drop(self)
        super()._fl_shown_or_hidden()
