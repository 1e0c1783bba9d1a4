"""Scroll bars."""

import math

from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.signal import Signal
from ..._core.vector import Vector2
from ..._input.events import InputEvent
from ..._resources.mesh import MeshBuilder
from .pointer import left_button, wheel_turn
from .ranges import DraggedRange
from .rows import along


class ScrollBar(DraggedRange):
    """The base of HScrollBar and VScrollBar. `page` is the part of the range that is in view."""

    scrolling = Signal[()]()

    step = export(0.0, range=(0.0, 1e300), changed="_fl_bounds_changed")
    custom_step = export(-1.0)

    def _fl_set_extent(self, whole: float, page: float) -> None:
        """Sets both at once, so that the value is not clamped in between."""
        if (whole, page) != (self.max_value, self.page):
            self._flv_max_value, self._flv_page = float(whole), float(max(page, 0))
            self._fl_bounds_changed()

    def _fl_stride(self) -> float:
        return self.page or (self.max_value - self.min_value) / 16

    def _fl_turn_wheel(self, notches: float) -> bool:
        """Scrolls an eighth of a page for each notch, and says whether that moved anything."""
        before = self.value
        self.value += notches * max(self._fl_stride() / 8, self.step)
        return self.value != before

    def _fl_grabber_rect(self) -> Rect2:
        axis, least = self._fl_axis, self.get_theme_stylebox("grabber").get_minimum_size()[self._fl_axis]
        whole = self.max_value - self.min_value
        length = least + self._fl_travel() * (min(self.page / whole, 1) if whole > 0 else 1)
        start = self._fl_travel() * self.ratio * (whole > 0)
        return Rect2(along(axis, round(start), 0), along(axis, round(length), self.size[1 - axis]))

    def _fl_travel(self) -> float:
        return (self.size - self.get_theme_stylebox("grabber").get_minimum_size())[self._fl_axis]

    def _fl_measure(self) -> Vector2:
        return (
            self.get_theme_stylebox("scroll")
            .get_minimum_size()
            .max(self.get_theme_stylebox("grabber").get_minimum_size())
        )

    def _fl_handle(self, event: InputEvent) -> None:
        axis, before = self._fl_axis, self.value
        if click := left_button(event):
            self.accept_event()
            self._fl_let_go()
            at, grabber = click.position[axis], self._fl_grabber_rect()
            if click.pressed and grabber.position[axis] <= at < grabber.end[axis]:
                self._fl_grab = at, self.ratio
            elif click.pressed:
                self.value += math.copysign(self._fl_stride(), at - grabber.position[axis])
        elif turn := sum(wheel_turn(event)):
            self.accept_event()
            self._fl_turn_wheel(turn)
        else:
            self._fl_drag_or_step(event, self.custom_step if self.custom_step >= 0 else self.step)
        if not self._fl_freed and self.value != before:
            self.scrolling.emit()

    def _fl_paint(self, builder: MeshBuilder) -> None:
        self._fl_paint_box(builder, "scroll_focus" if self.has_focus(True) else "scroll")
        state = "_pressed" if self._fl_grab else "_highlight" * self._fl_hovered
        self._fl_paint_box(builder, "grabber" + state, self._fl_grabber_rect())


class HScrollBar(ScrollBar):
    """A scroll bar that runs across."""


class VScrollBar(ScrollBar):
    """A scroll bar that runs down."""

    size_flags_horizontal = export(0, range=(0, 15), changed="_fl_size_flags_changed")
    size_flags_vertical = export(1, range=(0, 15), changed="_fl_size_flags_changed")
    _fl_axis = 1
