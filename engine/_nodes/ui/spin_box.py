"""SpinBox."""

import contextlib
import math
from typing import Any

from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.vector import Vector2
from ..._input.events import InputEvent, InputEventKey, InputEventMouse
from ..._resources.mesh import MeshBuilder
from .gui import REPEAT_DELAY, REPEAT_INTERVAL
from .line_edit import LineEdit
from .pointer import left_button, wheel_turn
from .ranges import Range


class SpinBox(Range):
    """A number to type in, or to step with its arrows, the wheel, the up and down keys, or left and right on a pad."""

    alignment = export(0, range=(0, 3), changed="_fl_show_value")
    editable = export(True, changed="_fl_show_value")
    prefix = export("", changed="_fl_show_value")
    suffix = export("", changed="_fl_show_value")
    select_all_on_focus = export(False, changed="_fl_show_value")
    update_on_text_changed = export(False)
    custom_arrow_step = export(0.0, range=(0.0, math.inf))
    custom_arrow_round = export(False)  # whether the arrows land on multiples of `custom_arrow_step`
    step = export(1.0, range=(0.0, 1e300), changed="_fl_bounds_changed")
    size_flags_vertical = export(1, range=(0, 15), changed="_fl_size_flags_changed")

    _fl_held, _fl_until_repeat = 0, 0.0  # the arrow that the mouse holds
    _fl_typing = False

    def __init__(self, **properties: Any) -> None:
        self._fl_edit = edit = self._fl_adopt(LineEdit(anchors_preset=self.PRESET_FULL_RECT, text="0"))
        edit.mouse_filter, edit.keep_editing_on_text_submit = self.MOUSE_FILTER_PASS, True
        edit.text_submitted.connect(lambda _: self.apply())
        edit.focus_exited.connect(self.apply)
        edit.text_changed.connect(self._fl_typed)
        edit.gui_input.connect(self._fl_step_by_key)
        super().__init__(**properties)

    def get_line_edit(self) -> LineEdit:
        """The field that holds the text, and takes the focus."""
        return self._fl_edit

    def apply(self) -> None:
        """Takes the typed text as the value. Text that is no number is replaced by the last value."""
        self._fl_parse()
        self._fl_show_value()

    def _fl_parse(self) -> None:
        text = self._fl_edit.text.strip().removeprefix(self.prefix).removesuffix(self.suffix)
        with contextlib.suppress(ValueError):
            if math.isfinite(number := float(text.replace(",", "."))):
                self.value = number

    def _fl_typed(self, text: str) -> None:
        if self.update_on_text_changed:
            self._fl_typing = True
            try:
                self._fl_parse()
            finally:
                self._fl_typing = False

    def _fl_show_value(self) -> None:
        edit, decimals = self._fl_edit, len(f"{self.step:.10f}".rstrip("0").partition(".")[2])
        edit.alignment, edit.editable, edit.select_all_on_focus = (
            self.alignment,
            self.editable,
            self.select_all_on_focus,
        )
        if not self._fl_typing:
            number = f"{self.value:.{decimals}f}" if self.step else f"{self.value:.12g}"
            edit.text = " ".join(filter(None, (self.prefix, number, self.suffix)))
            edit.caret_column = len(edit.text) if edit.has_focus() else 0
        self.queue_redraw()

    def _fl_nudge(self, direction: float) -> None:
        self.apply()
        step, start = math.copysign(self.custom_arrow_step or self.step, direction), self.value
        if self.custom_arrow_round and self.custom_arrow_step:
            start = self.min_value + math.floor((start - self.min_value) / step + 1e-9) * step
        self.value = start + step

    def _fl_step_by_key(self, event: InputEvent) -> None:
        actions = ("ui_down", "ui_up") if isinstance(event, InputEventKey) else ("ui_left", "ui_right")
        for action, direction in zip(actions, (-1, 1), strict=True):
            if (
                self.editable
                and not isinstance(event, InputEventMouse)
                and self._fl_presses(event, action, repeats=True)
            ):
                self.accept_event()
                self._fl_nudge(direction)
                return

    def _fl_handle(self, event: InputEvent) -> None:
        if click := left_button(event):
            self._fl_let_go()
            if click.pressed and self.editable and not self._fl_edit.get_rect().has_point(click.position):
                self._fl_held, self._fl_until_repeat = 1 if click.position.y < self.size.y / 2 else -1, REPEAT_DELAY
                self._fl_set_internal(process=True)
                self._fl_edit.grab_focus()
                self._fl_nudge(self._fl_held)
        elif (turn := wheel_turn(event).y) and self.editable and self._fl_edit.has_focus():
            self.accept_event()
            self._fl_nudge(-turn)

    def _fl_let_go(self) -> None:
        self._fl_set_internal(process=False)

    def _fl_process(self, delta: float) -> None:
        self._fl_until_repeat -= delta
        if self._fl_until_repeat <= 0:
            self._fl_until_repeat = REPEAT_INTERVAL
            self._fl_nudge(self._fl_held)

    def _fl_measure(self) -> Vector2:
        return self._fl_edit.get_combined_minimum_size() + Vector2(self.get_theme_icon("updown").get_width(), 0)

    def _fl_child_changed(self) -> None:
        self.update_minimum_size()

    def _fl_resized(self) -> None:
        self._fl_edit.offset_right = -self.get_theme_icon("updown").get_width()

    def _fl_paint(self, builder: MeshBuilder) -> None:
        icon = self.get_theme_icon("updown")
        corner = (self.size - icon.get_size()) * (not self._fl_rtl, 0.5)
        builder.add_texture(icon, Rect2(corner.floor(), icon.get_size()))
