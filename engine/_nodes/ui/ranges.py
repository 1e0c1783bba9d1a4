"""Range, and the controls that are dragged along one: sliders and scroll bars."""

import math
import weakref
from typing import ClassVar

from ..._core.properties import export, refusal, to_float
from ..._core.rect import Rect2
from ..._core.signal import Signal, emit_if_used
from ..._core.vector import Vector2
from ..._input.events import InputEvent, InputEventMouseMotion
from ..._resources.mesh import MeshBuilder
from ..._resources.texture import Texture2D
from .control import Control
from .gui import DIRECTIONS
from .pointer import left_button, wheel_turn
from .rows import along

_STEPS_WITHOUT_STEP = 100  # key presses from end to end when `step` is 0
_SHARED = ("min_value", "max_value", "step", "page", "exp_edit", "rounded", "allow_greater", "allow_lesser")


class Range(Control):
    """The base of controls that hold a number between `min_value` and `max_value`, in multiples of `step`."""

    value_changed = Signal[float]()
    changed = Signal[()]()

    min_value = export(0.0, changed="_fl_bounds_changed")
    max_value = export(100.0, changed="_fl_bounds_changed")
    step = export(0.01, range=(0.0, 1e300), changed="_fl_bounds_changed")
    page = export(0.0, range=(0.0, math.inf), changed="_fl_bounds_changed")
    exp_edit = export(False, changed="queue_redraw")
    rounded = export(False)
    allow_greater = export(False)
    allow_lesser = export(False)
    size_flags_vertical = export(0, range=(0, 15), changed="_fl_size_flags_changed")

    _fl_derived: tuple[str, ...] = ("ratio",)
    _fl_value = 0.0
    _fl_sharing: "weakref.WeakSet[Range] | None" = None

    def _value_changed(self, new_value: float) -> object:
        """Called when the value changes, before the signal."""

    @property
    def value(self) -> float:
        """The number. Changing it emits `value_changed`."""
        return self._fl_value

    @value.setter
    def value(self, value: float) -> None:
        before = self._fl_value
        self.set_value_no_signal(value)
        if self._fl_value != before:
            self._fl_call(self._value_changed, self._fl_value)
            emit_if_used(self, "value_changed", self._fl_value)

    @property
    def ratio(self) -> float:
        """The value as a share of the range, from 0 to 1."""
        low, high, value = map(self._fl_scaled, (self.min_value, self.max_value, self._fl_value))
        return min(max((value - low) / (high - low), 0.0), 1.0) if high > low else 1.0

    @ratio.setter
    def ratio(self, ratio: float) -> None:
        low, high = map(self._fl_scaled, (self.min_value, self.max_value))
        value = low + (high - low) * min(max(ratio, 0.0), 1.0)
        self.value = self.min_value if ratio <= 0 else 2**value if self._fl_exponential() else value

    def set_value_no_signal(self, value: float) -> None:
        """Sets the value, and tells no one."""
        try:
            number = to_float(value)
        except (TypeError, ValueError) as error:
            raise refusal(self, "value", error) from None
        if self.step > 0 and math.isfinite(steps := (number - self.min_value) / self.step):
            number = round(math.floor(steps + 0.5) * self.step + self.min_value, 12)  # so that 3 * 0.1 is 0.3
        if self.rounded and math.isfinite(number):
            number = float(math.floor(number + 0.5))
        number = number if self.allow_greater else min(number, self.max_value - self.page)
        number = number if self.allow_lesser else max(number, self.min_value)
        if number != self._fl_value:
            self._fl_value = number
            self._fl_show_value()
            self._fl_pass_on()

    def share(self, with_: "Range") -> None:
        """Gives another range this one's value, limits and step, and keeps them alike from now on."""
        with_.unshare()
        with_._fl_sharing = self._fl_sharing = self._fl_sharing or weakref.WeakSet([self])
        self._fl_sharing.add(with_)
        self._fl_pass_on()

    def unshare(self) -> None:
        """Stops following the ranges that it shares with."""
        if self._fl_sharing is not None:
            self._fl_sharing.discard(self)
        self._fl_sharing = None

    def _fl_pass_on(self) -> None:
        for other in list(self._fl_sharing or ()):
            if not other._fl_freed and any(getattr(other, name) != getattr(self, name) for name in _SHARED):
                vars(other).update({f"_flv_{name}": getattr(self, name) for name in _SHARED})
                other._fl_show_value()
                emit_if_used(other, "changed")
        for other in list(self._fl_sharing or ()):
            if not other._fl_freed:
                other.value = self._fl_value

    def _fl_show_value(self) -> None:
        """Hook: the value has changed."""
        self.queue_redraw()

    def _fl_exponential(self) -> bool:
        return self.exp_edit and self.min_value >= 0

    def _fl_scaled(self, value: float) -> float:
        return (math.log2(value) if value > 0 else 0.0) if self._fl_exponential() else value

    def _fl_bounds_changed(self) -> None:
        self.value = self._fl_value
        self._fl_show_value()
        self._fl_pass_on()
        emit_if_used(self, "changed")


class DraggedRange(Range):
    """What sliders and scroll bars share: a grabber that the mouse and the arrows move."""

    _fl_axis: ClassVar[int] = 0
    _fl_grab: tuple[float, float] | None = None  # where the mouse went down, and the ratio then

    def _fl_sign(self) -> int:
        """Hook: 1 if the value rises to the right or downward, else -1."""
        return 1

    def _fl_travel(self) -> float:
        """Hook: how far the grabber moves while the ratio goes from 0 to 1."""
        raise NotImplementedError

    def _fl_drag_or_step(self, event: InputEvent, step: float) -> None:
        axis = self._fl_axis
        if isinstance(event, InputEventMouseMotion):
            if self._fl_grab is not None and (travel := self._fl_travel()) > 0:
                self.ratio = self._fl_grab[1] + (event.position[axis] - self._fl_grab[0]) * self._fl_sign() / travel
            return
        step = (step or (self.max_value - self.min_value) / _STEPS_WITHOUT_STEP) * self._fl_sign()
        moves = {DIRECTIONS[axis]: self.value - step, DIRECTIONS[axis + 2]: self.value + step}
        for action, value in (moves | {"ui_home": self.min_value, "ui_end": self.max_value}).items():
            if self._fl_presses(event, action, repeats=True):
                self.accept_event()
                self.value = value
                return

    def _fl_hover_changed(self) -> None:
        self.queue_redraw()

    def _fl_let_go(self) -> None:
        self._fl_grab = None
        self.queue_redraw()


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
