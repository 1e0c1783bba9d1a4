"""Gamepads: polled each frame, and turned into events."""

import os
from itertools import cycle
from typing import Any

from .._input.codes import JoyAxis, JoyButton
from .._input.events import InputEventJoypadButton, InputEventJoypadMotion
from .._input.state import Input

SLOTS = range(16)
_BUTTONS = [  # in GLFW's order
    *(JoyButton.A, JoyButton.B, JoyButton.X, JoyButton.Y, JoyButton.LEFT_SHOULDER, JoyButton.RIGHT_SHOULDER),
    *(JoyButton.BACK, JoyButton.START, JoyButton.GUIDE, JoyButton.LEFT_STICK, JoyButton.RIGHT_STICK),
    *(JoyButton.DPAD_UP, JoyButton.DPAD_RIGHT, JoyButton.DPAD_DOWN, JoyButton.DPAD_LEFT),
]


def load_mappings(glfw: Any) -> None:
    """Teaches GLFW the pads that the player has described in SDL's format."""
    if mappings := os.environ.get("SDL_GAMECONTROLLERCONFIG"):
        glfw.update_gamepad_mappings(mappings)


class Pads:
    """Tells one tree's input what its gamepads do."""

    def __init__(self, glfw: Any, input: Input) -> None:
        self._glfw, self._input = glfw, input
        self._devices: dict[int, int] = {}  # GLFW's slot: our number, which counts gamepads alone
        self._sent: dict[tuple[int, str, int], float] = {}
        self._first_poll = True
        self._turns = cycle(SLOTS)

    def poll(self, focused: bool) -> None:
        """Reports what has changed. Without the focus, only plugging and unplugging count."""
        if not focused:
            self._sent.clear()
        # Asking about every empty slot would be a tenth of a still frame, so they take turns.
        for slot in SLOTS if self._first_poll else sorted({*self._devices, next(self._turns)}):
            state = self._glfw.get_gamepad_state(slot) if self._glfw.joystick_is_gamepad(slot) else None
            if state is None:
                if slot in self._devices:
                    self._sent = {key: value for key, value in self._sent.items() if key[0] != slot}
                    self._input._fl_set_pad(self._devices.pop(slot), None)
                continue
            if slot not in self._devices:
                self._devices[slot] = next(number for number in SLOTS if number not in self._devices.values())
                self._input._fl_set_pad(self._devices[slot], pad_name(self._glfw, slot))
            if focused:
                self._report(slot, state)
        self._first_poll = False

    def _report(self, slot: int, state: Any) -> None:
        device, send = self._devices[slot], self._input.parse_input_event
        for button, down in zip(_BUTTONS, state.buttons, strict=True):
            # A button that is down from the start was meant for the previous game, such as the launcher.
            if self._changed(slot, "button", button, down) and not self._first_poll:
                send(InputEventJoypadButton(device=device, button_index=button, pressed=bool(down)))
        for axis, raw in enumerate(state.axes):
            value = min(max((raw + 1) / 2 if axis >= JoyAxis.TRIGGER_LEFT else raw, -1.0), 1.0)
            if self._changed(slot, "axis", axis, value):
                send(InputEventJoypadMotion(device=device, axis=axis, axis_value=value))

    def _changed(self, slot: int, kind: str, index: int, value: float) -> bool:
        old, self._sent[slot, kind, index] = self._sent.get((slot, kind, index), 0.0), value
        return old != value


def pad_name(glfw: Any, slot: int) -> str:
    """The name of the joystick in a slot."""
    name = glfw.get_joystick_name(slot) or "Gamepad"
    return name.decode(errors="replace") if isinstance(name, bytes) else name
