"""The workbench's window: the picture, the clock below it and the uniforms beside it."""

import functools
import itertools
import math
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..._core.errors import FootlightError, LoadError
from ..._input.codes import Key
from ..._input.events import InputEvent, InputEventKey, InputEventMouse
from ..._nodes.ui.buttons import Button
from ..._nodes.ui.panels import HSeparator
from ..._nodes.ui.rows import HBoxContainer, VBoxContainer
from ..._nodes.ui.scroll import ScrollContainer
from ..._nodes.ui.sliders import HSlider
from ..._resources.shader_uniforms import Uniform
from ..loop import window_picture
from ..reload import banner
from .knobs import Knob, Numbers, Source, picture_row
from .look import ACCENT, FILL, MUTED, PANEL, WELL, button, label, panel, theme
from .stage import Probe, Stage
from .subject import CATCH_UP_TICKS, FRAME, KINDS, NOTHING_TO_DRAW, Brief, Subject, named_subject, subject_for
from .writing import write_defaults

WINDOW_SIZE = (1360, 760)

_PANEL_WIDTH = 320
_MEASURE_SECONDS, _PROBE_SECONDS, _NOTE_SECONDS = 0.5, 0.1, 4.0
_MAX_PASSES = 5
_KEYS = "Space pause   ← → step   R rewind   P picture   H hide"


class Workbench(HBoxContainer):
    """Shows one shader and follows its file."""

    def __init__(self, brief: Brief, start: float = 0.0) -> None:
        super().__init__(name="Workbench", theme=theme())
        self.brief, self.playing, self.divisor = brief, True, 1
        self.values: dict[str, Any] = dict(brief.values)  # those that differ from the file's
        self._start, self._uniforms = start, dict[str, Uniform]()
        self._chosen = brief.on  # by the user, over the file's own choice
        self._fault = self._drawing_fault = ""  # errors that live reload does not know of
        self._stale = True  # whether the picture must be drawn although the clock stands
        self._has_drawn = False  # the shader, without an error
        self._reloads = 0
        self._due = dict.fromkeys(("measure", "probe", "note"), 0.0)
        self._frames, self._counted_from = 0, time.perf_counter()
        self.add_theme_constant_override("separation", 0)
        self._build_stage()
        self._build_panel()

    def _ready(self) -> None:
        self.tree.root.content_scale_mode, self.tree.root.clear_color = 0, WELL
        self.tree.max_physics_steps_per_frame = CATCH_UP_TICKS
        self.set_anchors_and_offsets_preset(self.PRESET_FULL_RECT)
        self._open(self._chosen or self._fitting() or "screen")
        self.subject.seek(self._start)
        if not self._errors():
            self.subject.check_names()

    def _exit_tree(self) -> None:
        if self.stage.subject:
            self.subject.close()

    def _process(self, delta: float) -> None:
        if self.subject.tree._fl_exit_code is not None:  # A game that quits starts again.
            self._open(self.subject.on)
        subject = self.subject
        assert subject.live is not None
        subject.live.poll()
        if subject.live.reloads != self._reloads:
            self._reloads = subject.live.reloads
            self._follow_file()
            subject = self.subject
        size = self.brief.size or self.stage.size * self.tree.root._fl_oversampling()
        wanted = max(round(size[0] / self.divisor), 1), max(round(size[1] / self.divisor), 1)
        if subject.tree.root.size != wanted or self._stale:
            subject.resize(wanted)
            self._stale = True
        if self.playing or not subject.is_game:
            subject.tree.step(delta if self.playing else 0.0)
        if self.playing or self._stale:
            self._draw_subject()
        self._show_state()

    def _input(self, event: InputEvent) -> None:
        """A game has the keys while the pointer is over it. It is told of every release, so that none sticks."""
        if isinstance(event, InputEventMouse):
            return
        key = event.keycode if isinstance(event, InputEventKey) and event.pressed else None
        is_typing = self.get_viewport().gui_get_focus_owner() is not None
        if isinstance(event, InputEventKey) and key == Key.S and (event.ctrl_pressed or event.meta_pressed):
            self.get_viewport().gui_release_focus()
            self.write_values()
        elif self.subject.is_game and (key is None or (self.stage.is_hovered and not is_typing)):
            self.subject.tree.input.parse_input_event(event)
        elif key is not None and not is_typing:
            actions: dict[int, Callable[[], object]] = {
                Key.SPACE: self.toggle_pause,
                Key.LEFT: lambda: self.step(-1),
                Key.RIGHT: lambda: self.step(1),
                Key.R: lambda: self.seek(0.0),
                Key.P: self.save_picture,
                Key.H: self.toggle_panels,
            }
            if key in actions and (not event.is_echo() or key in (Key.LEFT, Key.RIGHT)):
                actions[key]()
            self.get_viewport().set_input_as_handled()

    def toggle_pause(self) -> None:
        """Stops or starts the clock."""
        self.playing = not self.playing

    def step(self, frames: int) -> None:
        """Stops the clock, one frame on or back."""
        self.playing, self._stale = False, True
        if frames > 0:
            self.subject.tree.step(FRAME)
        else:
            self.seek(self.subject.tree.time - FRAME)

    def seek(self, seconds: float) -> None:
        """Sets the clock."""
        self.subject.seek(seconds)
        self._draw_subject()  # so that a shader sees its first frame at this very time

    def toggle_panels(self) -> None:
        """Gives the picture the whole window, or takes that back."""
        self._side.visible = self._bar.visible = not self._side.visible

    def write_values(self) -> None:
        """Makes the tuned values the defaults in their files."""
        by_file: dict[Path, dict[str, Sequence[float]]] = {}
        for name, uniform in self._unsaved().items():
            by_file.setdefault(uniform.place.path, {})[name] = self.values[name][: uniform.width]
        try:
            for file, values in by_file.items():
                write_defaults(file, values)
                self._note(f"Wrote {len(values)} value{'s' * (len(values) > 1)} to {file.name}")
        except LoadError as error:
            self._note(banner.shorten(str(error)))

    def save_picture(self) -> None:
        """Saves the picture in the working folder, under a name that is free."""
        names = (Path(f"{self.brief.file.stem}-{number}.png") for number in itertools.count(1))
        file = next(name for name in names if not name.exists())
        try:
            window_picture(self.subject.tree.root).save(file)
            self._note(f"Saved {file}")
        except FootlightError as error:
            self._note(str(error))

    def _build_stage(self) -> None:
        column = self.add_child(VBoxContainer(size_flags_horizontal=FILL))
        column.add_theme_constant_override("separation", 0)
        self.stage = column.add_child(Stage())
        self.stage.touched.connect(lambda: setattr(self, "_stale", True))
        self._error_box = self.stage.add_child(panel(banner.BACKGROUND, 14, 10, mouse_filter=2, anchor_right=1.0))
        lines = self._error_box.add_child(VBoxContainer(mouse_filter=2))
        self.error, self._error_code = (
            lines.add_child(label("", color, mono=True, size=14, autowrap_mode=3, max_lines_visible=8))
            for color in (banner.CAUSE_COLOR, banner.CODE_COLOR)
        )
        self._bar = column.add_child(panel(PANEL, 10, 8))
        row = self._bar.add_child(HBoxContainer())
        row.add_child(button("Rewind", lambda: self.seek(0.0), "R"))
        self._pause = row.add_child(button("Pause", self.toggle_pause, "Space", custom_minimum_size=(60, 0)))
        self._clock = row.add_child(label(mono=True, custom_minimum_size=(72, 0), horizontal_alignment=2))
        self._timeline = row.add_child(HSlider(name="Timeline", max_value=20, step=0.0, focus_mode=0, scrollable=False))
        self._timeline.size_flags_horizontal, self._timeline.size_flags_vertical = FILL, HSlider.SIZE_SHRINK_CENTER
        self._timeline.drag_started.connect(lambda: setattr(self, "playing", False))
        self._timeline.value_changed.connect(self.seek)

    def _build_panel(self) -> None:
        self._side = self.add_child(panel(PANEL, 14, 12, custom_minimum_size=(_PANEL_WIDTH, 0)))
        column = self._side.add_child(VBoxContainer())
        column.add_theme_constant_override("separation", 8)
        column.add_child(label(self.brief.file.name, size=17, text_overrun_behavior=3))
        self._kinds_row = column.add_child(HBoxContainer())
        self._kinds: dict[str, Button] = {}
        for kind in KINDS:
            self._add_kind(kind, kind.capitalize())
        column.add_child(HSeparator())
        scroll = column.add_child(ScrollContainer(size_flags_vertical=FILL, horizontal_scroll_mode=0))
        self.knobs = scroll.add_child(panel(PANEL, 6, 0, size_flags_horizontal=FILL)).add_child(VBoxContainer())
        self.knobs.add_theme_constant_override("separation", 10)
        self._write = column.add_child(button("Write values to the file", self.write_values, "Ctrl+S"))
        column.add_child(HSeparator())
        self.probe = column.add_child(Probe())
        column.add_child(HSeparator())
        row = column.add_child(HBoxContainer())
        self._rate = row.add_child(label(mono=True, size=12, clip_text=True, size_flags_horizontal=FILL))
        self._scales: dict[int, Button] = {}
        for divisor, text in ((1, "1:1"), (2, "1:2"), (4, "1:4")):
            choose = functools.partial(setattr, self, "divisor", divisor)
            self._scales[divisor] = row.add_child(button(text, choose, "Resolution", toggle_mode=True))
        self.passes = column.add_child(label("", MUTED, mono=True, size=12, clip_text=True))
        self._status = column.add_child(label(_KEYS, MUTED, size=11, autowrap_mode=3))

    def _add_kind(self, on: str, text: str) -> None:
        def choose() -> None:
            self._chosen = on
            self._open(on)

        self._kinds[on] = self._kinds_row.add_child(button(text, choose, toggle_mode=True, size_flags_horizontal=FILL))

    def _fitting(self) -> str | None:
        try:
            return subject_for(self.brief.file)
        except LoadError as error:
            self._fault = str(error)
            return None

    def _open(self, on: str) -> None:
        old = self.stage.subject
        try:
            self.subject = self.stage.subject = Subject(self.brief, on, live=True)
        except FootlightError as error:
            if old is None:
                raise
            self._fault = str(error)
            return
        if old:
            self.subject.seek(0.0 if self.subject.is_game else old.tree.time)
            old.close()
        if on not in self._kinds:
            self._add_kind(on, "Scene" if self.subject.is_game else on)
        self._reloads = 0
        self._draw_subject()
        self._make_knobs()

    def _follow_file(self) -> None:
        self._fault = ""
        fitting = None if self._chosen else self._fitting()
        # An edit that only changes the guess between a sprite and the screen must not move the picture about.
        if fitting not in (None, self.subject.on) and (not self._has_drawn or named_subject(self.brief.file)):
            self._open(fitting)
        self._make_knobs()
        self._note("Reloaded" if not self._errors() else _KEYS)

    def _make_knobs(self) -> None:
        """A value stays until its uniform's type or default is edited."""
        old, new = self._uniforms, self.subject.uniforms()
        for name in old.keys() & self.values.keys():
            if name not in new or (old[name].kind, old[name].default) != (new[name].kind, new[name].default):
                del self.values[name]
        self._uniforms, self._stale = new, True
        self.subject.set_values(self.values)
        kept = {each.name: each for each in self.knobs.get_children() if isinstance(each, Knob)}
        for child in self.knobs.get_children():
            self.knobs.remove_child(child)
            if not (isinstance(child, Knob) and child.fits(new.get(child.name))):
                kept.pop(child.name, None)
                child.free()
        for name, uniform in new.items():
            if uniform.kind == "sampler2D":
                self.knobs.add_child(picture_row(uniform, self.values.get(name, uniform.picture), self._turn))
            elif uniform.width and not uniform.array:
                default = self.subject.default_of(uniform)
                knob = self.knobs.add_child(kept.get(name) or Knob(uniform, default))
                if name not in kept:
                    knob.turned.connect(self._turn)
                knob.take(uniform, default, self.values.get(name, default)[: uniform.width])
        if not self.knobs.get_child_count():
            hint = "A uniform gets a slider here:\nuniform float glow = 0.5; // @range(0, 2)"
            self.knobs.add_child(label(hint, MUTED, mono=True, size=11, autowrap_mode=3))

    def _turn(self, name: str, new: Numbers | Source) -> None:
        self.values = {key: value for key, value in (self.values | {name: new}).items() if value is not None}
        self.subject.set_values(self.values)
        self._stale = True

    def _unsaved(self) -> dict[str, Uniform]:
        return {
            name: each for name, each in self._uniforms.items() if name in self.values and each.width and not each.array
        }

    def _draw_subject(self) -> None:
        painter, self._stale = self.subject.painter, False
        painter.timings = {} if self._is_due("measure", _MEASURE_SECONDS) else None
        try:
            self._drawing_fault = ""
            self.subject.tree.draw()
        except FootlightError as error:
            self._drawing_fault = str(error)
        if painter.timings:
            slowest = sorted(painter.timings.items(), key=lambda each: -each[1])[:_MAX_PASSES]
            self.passes.text = "\n".join(f"{seconds * 1000:6.2f} ms  {name}" for name, seconds in slowest)
        painter.timings = None
        self._frames += 1
        self.stage.show_latest()

    def _errors(self) -> list[str]:
        assert self.subject.live is not None
        shader = self.subject.shader
        found = [
            *self.subject.live.errors,
            self._fault,
            self._drawing_fault,
            str(shader._fl_error or "") if shader else "",
        ]
        if shader and not any(found) and not shader._fl_analyse().entries:
            found.append(f"{self.brief.file}: {NOTHING_TO_DRAW}")
        return list(dict.fromkeys(filter(None, found)))

    def _show_state(self) -> None:
        subject, errors = self.subject, self._errors()
        self._has_drawn |= not errors
        self._error_box.visible = bool(errors)
        cause, _, code = banner.shorten(errors[0]).partition("\n") if errors else ("", "", "")
        self.error.text, self._error_code.text, self._error_code.visible = cause, code, bool(code)
        self._error_box.offset_bottom = 0.0
        now = subject.tree.time
        self._clock.text, self._pause.text = f"{now:.2f} s", "Pause" if self.playing else "Play"
        if self.playing or now > self._timeline.max_value:
            self._timeline.set_value_no_signal(0.0)
            self._timeline.max_value = math.floor(now / 20 + 1) * 20
        self._timeline.set_value_no_signal(now)
        self._write.disabled = not self._unsaved()
        for key, each in (*self._kinds.items(), *self._scales.items()):
            each.set_pressed_no_signal(key in (subject.on, self.divisor))
        if self.stage.pointer is not None and self._side.visible and self._is_due("probe", _PROBE_SECONDS):
            self.probe.read(subject, self.stage.pointer)
        if (seconds := time.perf_counter() - self._counted_from) > _MEASURE_SECONDS or not self._rate.text:
            rate = f"{self._frames / seconds:3.0f} fps" if self.playing else " paused"
            self._rate.text = "{}x{}  {}".format(*subject.tree.root._fl_pixels(), rate)
            self._frames, self._counted_from = 0, time.perf_counter()
        if self._status.text != _KEYS and self._is_due("note", 0.0):
            self._note(_KEYS)

    def _note(self, text: str) -> None:
        self._status.text, self._due["note"] = text, time.perf_counter() + _NOTE_SECONDS
        self._status.add_theme_color_override("font_color", MUTED if text == _KEYS else ACCENT)

    def _is_due(self, what: str, seconds: float) -> bool:
        now = time.perf_counter()
        if now < self._due[what]:
            return False
        self._due[what] = now + seconds
        return True
