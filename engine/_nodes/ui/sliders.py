"""Sliders."""

import math

from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.signal import Signal
from ..._core.vector import Vector2
from ..._input.events import InputEvent
from ..._resources.mesh import MeshBuilder
from ..._resources.texture import Texture2D
from .pointer import left_button, wheel_turn
from .ranges import DraggedRange
from .rows import along


class Slider(DraggedRange):
    """The base of HSlider and VSlider."""

    TICK_POSITION_BOTTOM_RIGHT, TICK_POSITION_TOP_LEFT, TICK_POSITION_BOTH, TICK_POSITION_CENTER = range(4)

    drag_started = Signal[()]()
    drag_ended = Signal[bool]()  # whether the value changed

    step = export(1.0, range=(0.0, 1e300), changed="_fl_bounds_changed")
    editable = export(True, changed="_fl_let_go")
    scrollable = export(True)
    tick_count = export(0, range=(0, 4096), changed="queue_redraw")
    ticks_position = export(0, range=(0, 3), changed="queue_redraw")
    ticks_on_borders = export(False, changed="queue_redraw")
    focus_mode = export(2, range=(0, 3), changed="_fl_check_focus")

    _fl_value_before_drag = 0.0

    def _fl_sign(self) -> int:
        return -1 if self._fl_axis or self._fl_rtl else 1

    def _fl_lit(self) -> bool:
        return self.editable and (self._fl_hovered or self.has_focus(True) or self._fl_grab is not None)

    def _fl_grabber(self) -> Texture2D:
        return self.get_theme_icon("grabber" + ("_highlight" * self._fl_lit() if self.editable else "_disabled"))

    def _fl_travel(self) -> float:
        inset = 0 if self.get_theme_constant("center_grabber") else self._fl_grabber().get_size()[self._fl_axis]
        return self.size[self._fl_axis] - inset

    def _fl_spot(self, ratio: float) -> float:
        """Where the grabber's middle lies along the slider."""
        return self.size[self._fl_axis] / 2 + (ratio - 0.5) * self._fl_travel() * self._fl_sign()

    def _fl_measure(self) -> Vector2:
        axis, groove = self._fl_axis, self.get_theme_stylebox("slider").get_minimum_size()
        return along(axis, groove[axis], max(groove[1 - axis], self._fl_grabber().get_size()[1 - axis]))

    def _fl_handle(self, event: InputEvent) -> None:
        if not self.editable:
            return
        if click := left_button(event):
            self._fl_let_go()
            if click.pressed and (travel := self._fl_travel()) > 0:
                at, self._fl_value_before_drag = click.position[self._fl_axis], self.value
                self._fl_grab = at, (at - self._fl_spot(0)) * self._fl_sign() / travel
                self.drag_started.emit()
                self.ratio = self._fl_grab[1]
        elif (turn := wheel_turn(event).y) and self.scrollable:
            self.accept_event()
            self.value -= math.copysign(self.step, turn)
        else:
            self._fl_drag_or_step(event, self.step)

    def _fl_let_go(self) -> None:
        dragged = self._fl_grab is not None
        super()._fl_let_go()
        if dragged:
            self.drag_ended.emit(self.value != self._fl_value_before_drag)

    def _fl_paint(self, builder: MeshBuilder) -> None:
        axis, spot = self._fl_axis, self._fl_spot(self.ratio)
        length, breadth = self.size[axis], self.get_theme_stylebox("slider").get_minimum_size()[1 - axis]
        side = (self.size[1 - axis] - breadth) // 2

        def add_icon(icon: Texture2D, at: float, shift: float) -> None:
            middle = along(axis, at, side + breadth / 2 + shift)
            builder.add_texture(icon, Rect2((middle - icon.get_size() / 2).round(), icon.get_size()))

        self._fl_paint_box(builder, "slider", Rect2(along(axis, 0, side), along(axis, length, breadth)))
        start, end = (0.0, round(spot)) if self._fl_sign() > 0 else (round(spot), length)
        filled = Rect2(along(axis, start, side), along(axis, end - start, breadth))
        self._fl_paint_box(builder, "grabber_area" + "_highlight" * self._fl_lit(), filled)
        skipped = int(not self.ticks_on_borders)
        for tick in range(skipped, self.tick_count - skipped) if self.tick_count > 1 else ():
            icon = self.get_theme_icon("tick")
            beside = (breadth + icon.get_size()[1 - axis]) / 2 + self.get_theme_constant("tick_offset")
            for shift in ((beside,), (-beside,), (beside, -beside), (0.0,))[self.ticks_position]:
                add_icon(icon, self._fl_spot(tick / (self.tick_count - 1)), shift)
        add_icon(self._fl_grabber(), spot, self.get_theme_constant("grabber_offset"))


class HSlider(Slider):
    """A slider that rises to the right."""


class VSlider(Slider):
    """A slider that rises upward."""

    size_flags_horizontal = export(0, range=(0, 15), changed="_fl_size_flags_changed")
    size_flags_vertical = export(1, range=(0, 15), changed="_fl_size_flags_changed")
    _fl_axis = 1
