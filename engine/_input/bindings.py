"""Bindings as short text, such as "key:Ctrl+S" or "axis:LEFT_X-", for code, project files and saved settings."""

import re
from enum import IntEnum
from typing import TypeAlias

from .._core.errors import did_you_mean
from .codes import JoyAxis, JoyButton, Key, MouseButton
from .events import (
    ALL_DEVICES,
    MODIFIERS,
    InputEvent,
    InputEventAction,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    InputEventWithModifiers,
)

BindingLike: TypeAlias = InputEvent | Key | MouseButton | JoyButton | tuple[JoyAxis, float] | str
"""An event, a key, a button, an axis with its sign, or one of those as `footlight.toml` spells it."""

_KEY_KINDS = {"keycode": "keycode", "key": "physical_keycode", "label": "key_label"}  # in the order of precedence
_SPELLING = re.compile(
    r"(?P<kind>key|keycode|label|mouse|pad|axis):(?P<chord>(?:[a-z]+\+(?=.*\w))*?)"
    r"(?P<name>\w+|#\d{1,9})(?P<sign>[+-]?)(?:@(?P<device>\d{1,3}))?",
    re.IGNORECASE | re.ASCII,
)


def to_binding(value: BindingLike) -> InputEvent:
    """Any spelling of a binding as an event. Keys are physical, and pads are any pad."""
    match value:
        case InputEvent() if value.is_action_type():
            return value
        case Key():
            return InputEventKey(physical_keycode=value)
        case MouseButton():
            return InputEventMouseButton(button_index=value)
        case JoyButton():
            return InputEventJoypadButton(button_index=value, device=ALL_DEVICES)
        case (JoyAxis() as axis, int() | float() as sign) if sign:
            return InputEventJoypadMotion(axis=axis, axis_value=-1.0 if sign < 0 else 1.0, device=ALL_DEVICES)
        case str():
            return _parse(value)
    raise TypeError(f'{value!r} is not a binding. Use one like Key.W, JoyButton.A, (JoyAxis.LEFT_X, -1) or "key:W".')


def spell(binding: InputEvent) -> str:
    """The text that `to_binding` turns back into this binding."""
    chord = binding._fl_modifiers() if isinstance(binding, InputEventWithModifiers) else []
    held = "".join(f"{name.title()}+" for name in chord)
    device = "" if binding.device < 0 else f"@{binding.device}"
    match binding:
        case InputEventKey():
            kind = next((kind for kind, field in _KEY_KINDS.items() if getattr(binding, field)), "key")
            return f"{kind}:{held}{_name(Key, getattr(binding, _KEY_KINDS[kind]))}"
        case InputEventMouseButton():
            return f"mouse:{held}{_name(MouseButton, binding.button_index)}"
        case InputEventJoypadButton():
            return f"pad:{_name(JoyButton, binding.button_index)}{device}"
        case InputEventJoypadMotion():
            return f"axis:{_name(JoyAxis, binding.axis)}{'-' if binding.axis_value < 0 else '+'}{device}"
        case InputEventAction():
            return f"action:{binding.action}"
    raise TypeError(f"{binding!r} is not a binding")


def _name(kind: type[IntEnum], number: int) -> str:
    return next((each.name.removeprefix("KEY_") for each in kind if each == number), f"#{number}")


def _number(kind: type[IntEnum], name: str, text: str) -> int:
    if name.startswith("#"):
        return int(name[1:])
    known = {each.name.removeprefix("KEY_"): each for each in kind}
    if (name := name.upper().removeprefix("KEY_")) not in known:
        raise ValueError(f'binding "{text}": there is no {kind.__name__} "{name}".{did_you_mean(name, known)}')
    return known[name]


def _parse(text: str) -> InputEvent:
    if text.startswith("action:"):
        return InputEventAction(action=text.removeprefix("action:"))
    if parts := _SPELLING.fullmatch(text.strip()) if len(text) < 100 else None:
        kind, name, sign = parts["kind"].lower(), parts["name"], parts["sign"]
        chord, device = parts["chord"].lower().split("+")[:-1], int(parts["device"] or ALL_DEVICES)
        held = {f"{modifier}_pressed": True for modifier in chord}
        if set(chord) <= set(MODIFIERS) and not sign and device == ALL_DEVICES:
            if kind in _KEY_KINDS:
                return InputEventKey(**{_KEY_KINDS[kind]: _number(Key, name, text)}, **held)
            if kind == "mouse":
                return InputEventMouseButton(button_index=_number(MouseButton, name, text), **held)
        if kind == "pad" and not chord and not sign:
            return InputEventJoypadButton(button_index=_number(JoyButton, name, text), device=device)
        if kind == "axis" and not chord and sign:
            value = -1.0 if sign == "-" else 1.0
            return InputEventJoypadMotion(axis=_number(JoyAxis, name, text), axis_value=value, device=device)
    raise ValueError(
        f'"{text}" is not a binding. Write one like "key:W", "keycode:Ctrl+S", "mouse:LEFT", "pad:A" or "axis:LEFT_X-".'
    )
