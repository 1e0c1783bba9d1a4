"""SplitContainer."""

from typing import Any

from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.signal import Signal
from ..._core.vector import Vector2
from ..._input.events import InputEvent, InputEventMouseMotion
from ..._resources.mesh import MeshBuilder
from ..._resources.texture import Texture2D
from .control import Control
from .pointer import left_button
from .rows import LinearContainer, along, stretch_of


class SplitContainer(LinearContainer):
    """Divides its room between its first two children, with a bar between them that the mouse can drag."""

    DRAGGER_VISIBLE, DRAGGER_HIDDEN, DRAGGER_HIDDEN_COLLAPSED = range(3)

    dragged = Signal[int]()  # the new `split_offset`
    drag_started = Signal[()]()
    drag_ended = Signal[()]()

    split_offset = export(0, changed="queue_sort")
    collapsed = export(False, changed="queue_sort")
    dragging_enabled = export(True)
    dragger_visibility = export(0, range=(0, 2), changed="_fl_child_changed")
    drag_area_margin_begin = export(0, changed="queue_redraw")  # shortens the bar
    drag_area_margin_end = export(0, changed="queue_redraw")
    drag_area_offset = export(0, changed="queue_redraw")  # moves where it is grabbed

    _fl_grab: float | None = None  # the mouse's place, less `split_offset`
    _fl_over_bar = False

    def clamp_split_offset(self) -> None:
        """Brings `split_offset` within what the children's minimum sizes allow."""
        if len(self._fl_members()) > 1:
            self.split_offset = self._fl_split() - self._fl_rest()

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if key != "split_offsets":
            return super()._fl_set_keyed(key, value)
        if len(value) != 1:
            raise ValueError("only the first two children are divided, so there must be one offset")
        self.split_offset = value[0]
        return True

    def _fl_members(self) -> list[Control]:
        return super()._fl_members()[:2]

    def _fl_grabber(self) -> Texture2D:
        return self.get_theme_icon("grabber" if self.has_theme_icon("grabber") else "hv"[self._fl_axis] + "_grabber")

    def _fl_gap(self) -> int:
        if self.dragger_visibility == SplitContainer.DRAGGER_HIDDEN_COLLAPSED:
            return 0
        return max(self.get_theme_constant("separation"), int(self._fl_grabber().get_size()[self._fl_axis]))

    def _fl_rest(self) -> int:
        """Where the bar lies with no offset."""
        first, second = (stretch_of(child, self._fl_axis) for child in self._fl_members())
        length = self.size[self._fl_axis]
        if first and second:
            return int(length * first / (first + second) - self._fl_gap() // 2)
        return int(length - self._fl_gap()) if first else 0

    def _fl_split(self) -> int:
        first, second = (child.get_bound_minimum_size()[self._fl_axis] for child in self._fl_members())
        wished = self._fl_rest() + self.split_offset * (not self.collapsed)
        return int(max(min(wished, self.size[self._fl_axis] - self._fl_gap() - second), first))

    def _fl_bar(self) -> Rect2:
        """Where the bar can be grabbed; empty if nowhere."""
        if len(self._fl_members()) < 2 or self.collapsed or not self.dragging_enabled:
            return Rect2()
        axis, gap = self._fl_axis, self._fl_gap()
        reach = max(gap, self.get_theme_constant("minimum_grab_thickness"))
        start = self._fl_split() + (gap - reach) / 2 + self.drag_area_offset
        start = self.size.x - start - reach if self._fl_rtl and not axis else start
        length = self.size[1 - axis] - self.drag_area_margin_begin - self.drag_area_margin_end
        return Rect2(along(axis, start, self.drag_area_margin_begin), along(axis, reach, max(length, 0)))

    def _fl_measure(self) -> Vector2:
        axis, children = self._fl_axis, self._fl_members()
        length = sum(child.get_bound_minimum_size()[axis] for child in children)
        return along(axis, length + self._fl_gap() * (len(children) > 1), self._fl_largest()[1 - axis])

    def _fl_arrange(self, children: list[Control]) -> None:
        axis, size = self._fl_axis, self.size
        spans = [(0.0, size[axis])]
        if len(children) > 1:
            spans = [(0.0, self._fl_split()), (self._fl_split() + self._fl_gap(), size[axis])]
        for child, (start, end) in zip(children, spans, strict=False):
            self.fit_child_in_rect(child, (along(axis, start, 0), along(axis, end - start, size[1 - axis])))
        self.queue_redraw()

    def _fl_claims(self, point: Vector2) -> bool:
        return self._fl_bar().has_point(point)

    def _fl_cursor(self) -> int:
        if self._fl_over_bar or self._fl_grab is not None:
            return Control.CURSOR_VSPLIT if self._fl_axis else Control.CURSOR_HSPLIT
        return super()._fl_cursor()

    def _fl_handle(self, event: InputEvent) -> None:
        axis, sign = self._fl_axis, -1 if self._fl_rtl and not self._fl_axis else 1
        if click := left_button(event):
            self._fl_let_go()
            if click.pressed and self._fl_claims(click.position):
                self.accept_event()
                self.clamp_split_offset()
                self._fl_grab = click.position[axis] * sign - self.split_offset
                self.drag_started.emit()
        elif isinstance(event, InputEventMouseMotion):
            if self._fl_claims(event.position) != self._fl_over_bar:
                self._fl_over_bar = not self._fl_over_bar
                self.queue_redraw()
            if self._fl_grab is not None:
                self.split_offset = round(event.position[axis] * sign - self._fl_grab)
                self.clamp_split_offset()
                self.dragged.emit(self.split_offset)

    def _fl_let_go(self) -> None:
        if self._fl_grab is not None:
            self._fl_grab = None
            self.queue_redraw()
            self.drag_ended.emit()

    def _fl_hover_changed(self) -> None:
        self._fl_over_bar = False
        self.queue_redraw()

    def _fl_paint(self, builder: MeshBuilder) -> None:
        axis, bar = self._fl_axis, self._fl_bar()
        if bar.has_area():
            shift = self.drag_area_offset * (-1 if self._fl_rtl and not axis else 1)
            bar = Rect2(bar.position - along(axis, shift, 0), bar.size)
            if self.has_theme_stylebox("split_bar_background"):
                self._fl_paint_box(builder, "split_bar_background", bar)
        wanted = self._fl_over_bar or self._fl_grab is not None or not self.get_theme_constant("autohide")
        if wanted and self.dragger_visibility == SplitContainer.DRAGGER_VISIBLE and bar.has_area():
            icon = self._fl_grabber()
            builder.add_texture(icon, Rect2((bar.get_center() - icon.get_size() / 2).floor(), icon.get_size()))


class HSplitContainer(SplitContainer):
    """Puts its two children side by side."""

    _fl_fixed_axis = 0


class VSplitContainer(SplitContainer):
    """Puts one child above the other."""

    vertical = export(True)
    _fl_fixed_axis = 1
