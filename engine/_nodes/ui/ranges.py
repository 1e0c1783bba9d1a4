"""Range, and the dragging that sliders and scroll bars share."""

import math
import weakref
from typing import ClassVar

from ..._core.properties import export, refusal, to_float
from ..._core.signal import Signal, emit_if_used
from ..._input.events import InputEvent, InputEventMouseMotion
from .control import Control
from .gui import DIRECTIONS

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
