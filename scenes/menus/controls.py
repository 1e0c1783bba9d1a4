"""The controls menu."""

import math

from footlight import (
    Button,
    GridContainer,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    Key,
    Label,
    ScrollContainer,
    Settings,
    child,
    export,
)

from .menu import Menu, to_captions

LISTENING_SECONDS = 5.0
_FIRM_TILT = 0.7  # a stick that drifts must not bind itself
_MOST_OF_SCREEN = 0.55  # that the list may take
_BUTTON_WIDTH = 190
_HINT = "Choose a binding to change it."
_PAD_EVENTS = (InputEventJoypadButton, InputEventJoypadMotion)


class ControlsMenu(Menu):
    """Lets the player rebind `actions`, for keyboard and mouse and for the gamepad. `Settings` keeps the result."""

    actions = export({}, convert=to_captions)  # a list of actions, or each with its caption

    _scene = "controls.tscn"
    _grid = child("%Bindings", GridContainer)
    _scroll = child("%Scroll", ScrollContainer)
    _hint = child("%Hint", Label)
    _awaited: tuple[str, bool] | None = None  # the action, and whether for the pad
    _seconds_left = 0.0

    def _prepare(self) -> None:
        self._buttons: dict[tuple[str, bool], Button] = {}
        for node in self._grid.get_children()[self._grid.columns :]:
            node.free()
        for action, caption in self.actions.items():
            self._grid.add_child(Label(text=caption, size_flags_horizontal=Label.SIZE_EXPAND_FILL))
            for pad in (False, True):
                self._add_button(action, pad)
        self._stop_listening()
        tallest = self.get_viewport_rect().size.y * _MOST_OF_SCREEN
        whole = self._grid.get_combined_minimum_size() + self._scroll.get_theme_stylebox("panel").get_minimum_size()
        self._scroll.custom_minimum_size = (0, min(whole.y, tallest))
        self._scroll.scroll_vertical = 0

    def _add_button(self, action: str, pad: bool) -> None:
        button = Button(name=f"{action}_{'pad' if pad else 'key'}", custom_minimum_size=(_BUTTON_WIDTH, 0))
        button.pressed.connect(lambda: self._start_listening(action, pad))
        self._buttons[action, pad] = self._grid.add_child(button)
        self._listen_to(button)

    def _start_listening(self, action: str, pad: bool) -> None:
        self._awaited, self._seconds_left = (action, pad), LISTENING_SECONDS
        self._buttons[action, pad].text = "Press a button…" if pad else "Press a key…"
        self.set_process(True)

    def _stop_listening(self) -> None:
        self._awaited, self._hint.text = None, _HINT
        self.set_process(False)
        state = self.tree.input
        for (action, pad), button in self._buttons.items():
            events = [event for event in state.action_get_events(action) if isinstance(event, _PAD_EVENTS) == pad]
            button.text = " / ".join(map(state.get_event_prompt, events[:2])) or "\N{EM DASH}"

    def _process(self, delta: float) -> None:
        if self._awaited is None:
            self.set_process(False)
            return
        self._seconds_left -= delta / self.tree.time_scale if self.tree.time_scale else 0
        self._hint.text = f"Press Escape or wait {math.ceil(self._seconds_left)} s to keep it."
        if self._seconds_left <= 0:
            self._cancel()

    def _input(self, event: InputEvent) -> None:
        if self._awaited is None or not self.is_visible_in_tree():
            return
        self.accept_event()
        action, pad = self._awaited
        weak = isinstance(event, InputEventJoypadMotion) and abs(event.axis_value) < _FIRM_TILT
        if weak or not event.is_pressed() or event.is_echo():
            return
        if isinstance(event, InputEventKey) and event.keycode == Key.ESCAPE:
            self._cancel()
        elif isinstance(event, _PAD_EVENTS if pad else (InputEventKey, InputEventMouseButton)):
            Settings.of(self.tree).rebind(action, event)
            self._stop_listening()
            self.feedback.emit("adjust")
        elif not isinstance(event, InputEventJoypadMotion):  # The other device can only mean "never mind".
            self._cancel()

    def _cancel(self) -> None:
        self._stop_listening()
        self.feedback.emit("back")

    def _on_reset(self) -> None:
        Settings.of(self.tree).reset_bindings()
        self._stop_listening()
