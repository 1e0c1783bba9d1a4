"""The controls for one uniform, made from its type and annotations."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ..._core.color import Color
from ..._core.signal import Signal
from ..._nodes.ui.buttons import Button, CheckBox
from ..._nodes.ui.line_edit import LineEdit
from ..._nodes.ui.option_button import OptionButton
from ..._nodes.ui.rows import HBoxContainer, VBoxContainer
from ..._nodes.ui.sliders import HSlider
from ..._resources.files import package_folder
from ..._resources.shader_uniforms import LIVE_PICTURES, Uniform
from ..._resources.styles.flat import StyleBoxFlat
from .look import ACCENT, FILL, MUTED, TEXT, button, label
from .picker import Picker
from .writing import spell_number

Numbers = tuple[float, ...]
Source = Path | str | None

_LARGEST = 1e9  # that an int uniform is sure to hold


def slider_range(uniform: Uniform, default: Numbers) -> tuple[float, float, float]:
    """Least, greatest and step: as annotated, or else up to twice the default."""
    is_whole = uniform.kind[0] in "iu"
    reach = max(2 * max(map(abs, default)), 10 if is_whole else 0) or 1.0
    reach = 1.0 if 0.1 < reach <= 2 and max(map(abs, default)) < 1 else reach
    least, greatest, *step = uniform.range or (-reach if min(default) < 0 else 0.0, reach)
    fine = 1.0 if is_whole else 10 ** math.floor(math.log10((greatest - least or 1) / 300))
    return least, greatest, step[0] if step and step[0] else fine


def picture_row(uniform: Uniform, current: Source, choose: Callable[[str, Source], None]) -> HBoxContainer:
    """A list of what a sampler can read. `choose` is told the uniform's name and the choice."""
    examples = sorted((package_folder("shaders") / "preview").glob("*.svg"))
    sources = list(dict.fromkeys([uniform.picture, current, *LIVE_PICTURES, *examples]))
    row = HBoxContainer(name=uniform.name)
    row.add_child(label(uniform.name, mono=True, text_overrun_behavior=3, size_flags_horizontal=FILL))
    menu = row.add_child(OptionButton(name="Menu", focus_mode=0, clip_text=True, size_flags_horizontal=FILL))
    for source in sources:
        menu.add_item(source.name if isinstance(source, Path) else source or "as it is")
    menu.select(sources.index(current))
    menu.item_selected.connect(lambda index: choose(uniform.name, sources[index]))
    return row


class Knob(VBoxContainer):
    """A name, with sliders and typed fields, a colour picker, a list or tick boxes."""

    turned = Signal[str, "Numbers | None"]()  # None for the default

    def __init__(self, uniform: Uniform, default: Numbers) -> None:
        super().__init__(name=uniform.name)
        self._uniform, self._default, self._numbers = uniform, default, default
        self._displays: list[Callable[[Numbers], object]] = []
        self.add_theme_constant_override("separation", 2)
        head = self.add_child(HBoxContainer(custom_minimum_size=(0, 24)))
        self._title = head.add_child(
            label(uniform.name, mono=True, text_overrun_behavior=3, size_flags_horizontal=FILL)
        )
        self._undo = head.add_child(
            button("undo", lambda: self._turn(self._default), "Back to the file's value", flat=True)
        )
        if uniform.description:
            self.add_child(label(uniform.description, MUTED, size=12, autowrap_mode=3))
        if uniform.is_color:
            self._add_color(head)
        elif uniform.choices:
            self._add_choices(head)
        else:
            for index in range(uniform.width):
                self._add_tick(head, index) if uniform.kind[0] == "b" else self._add_slider(head, index)
        self.show_value(default)

    def fits(self, uniform: Uniform | None) -> bool:
        """Whether these controls would be made for an edited uniform too."""
        old = self._uniform
        same_range = uniform is not None and bool(uniform.range or uniform.is_color or uniform.default == old.default)
        return uniform is not None and same_range and replace(uniform, place=old.place, default=old.default) == old

    def take(self, uniform: Uniform, default: Numbers, numbers: Numbers) -> None:
        """Stands for an edited uniform from now on."""
        self._uniform, self._default = uniform, default
        self.show_value(numbers)

    def show_value(self, numbers: Numbers) -> None:
        """Shows a value, and tells no one."""
        self._numbers = numbers
        self._undo.visible = numbers != self._default
        self._title.add_theme_color_override("font_color", ACCENT if self._undo.visible else TEXT)
        for display in self._displays:
            display(numbers)

    def _turn(self, numbers: Numbers) -> None:
        self.show_value(numbers)
        self.turned.emit(self._uniform.name, None if numbers == self._default else numbers)

    def _turn_one(self, index: int, number: float) -> None:
        kind = self._uniform.kind[0]
        if not abs(number) <= _LARGEST or (kind == "u" and number < 0):
            raise ValueError(number)
        number = float(round(number) if kind in "iu" else number)
        self._turn((*self._numbers[:index], number, *self._numbers[index + 1 :]))

    def _field(self, spell: Callable[[Numbers], str], take: Callable[[str], None]) -> LineEdit:
        """Text that is not a value is put back as it was."""
        field = LineEdit(name="Field", custom_minimum_size=(92, 0), alignment=2, select_all_on_focus=True)

        def submit() -> None:
            try:
                if field.text != spell(self._numbers):
                    take(field.text.strip())
            except ValueError:
                self.show_value(self._numbers)

        field.text_submitted.connect(lambda _: field.release_focus())
        field.focus_exited.connect(submit)
        self._displays.append(lambda numbers: field.set("text", spell(numbers)))
        return field

    def _add_slider(self, head: HBoxContainer, index: int) -> None:
        least, greatest, step = slider_range(self._uniform, self._default)
        slider = HSlider(name="Slider", min_value=least, max_value=greatest, step=step, focus_mode=0, scrollable=False)
        slider.size_flags_horizontal, slider.size_flags_vertical = FILL, HSlider.SIZE_SHRINK_CENTER
        slider.value_changed.connect(lambda number: self._turn_one(index, min(max(number, -_LARGEST), _LARGEST)))
        self._displays.append(lambda numbers: slider.set_value_no_signal(numbers[index]))
        field = self._field(
            lambda numbers: spell_number(self._uniform.kind, numbers[index]),
            lambda text: self._turn_one(index, float(text.replace(",", ".").removesuffix("u"))),
        )
        if self._uniform.width == 1:
            head.add_child(field)
            self.add_child(slider)
        else:
            row = self.add_child(HBoxContainer())
            for part in (label("xyzw"[index], MUTED, mono=True), slider, field):
                row.add_child(part)

    def _add_tick(self, head: HBoxContainer, index: int) -> None:
        box = head.add_child(CheckBox(name="Tick", focus_mode=0))
        box.toggled.connect(lambda on: self._turn_one(index, on))
        self._displays.append(lambda numbers: box.set_pressed_no_signal(bool(numbers[index])))

    def _add_choices(self, head: HBoxContainer) -> None:
        menu, values = head.add_child(OptionButton(name="Menu", focus_mode=0)), list(self._uniform.choices.values())
        for name in self._uniform.choices:
            menu.add_item(name)
        menu.item_selected.connect(lambda index: self._turn_one(0, values[index]))
        self._displays.append(
            lambda numbers: menu.select(values.index(int(numbers[0])) if numbers[0] in values else -1)
        )

    def _add_color(self, head: HBoxContainer) -> None:
        width, fill = self._uniform.width, StyleBoxFlat()
        picker = self.add_child(Picker(has_alpha=width == 4))
        swatch = head.add_child(Button(name="Swatch", focus_mode=0, custom_minimum_size=(44, 0), toggle_mode=True))
        fill.set_corner_radius_all(4)
        for state in ("normal", "hover", "pressed", "hover_pressed"):
            swatch.add_theme_stylebox_override(state, fill)
        swatch.toggled.connect(lambda on: picker.set("visible", on))

        def take(color: Color) -> None:
            self._turn(tuple(round(channel, 3) for channel in color[:width]))

        picker.picked.connect(take)
        head.add_child(
            self._field(lambda numbers: "#" + Color(*numbers).to_html(width == 4), lambda text: take(Color(text)))
        )
        self._displays.append(lambda numbers: fill.set("bg_color", numbers[:3]))
        self._displays.append(lambda numbers: picker.show_color(Color(*numbers)))
