"""Input events, actions and their state."""

from .codes import JoyAxis, JoyButton, Key, MouseButton
from .events import (
    InputEvent,
    InputEventAction,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouse,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventWithModifiers,
)
from .replay import Replay
from .state import Input

__all__ = [
    "Input",
    "InputEvent",
    "InputEventAction",
    "InputEventJoypadButton",
    "InputEventJoypadMotion",
    "InputEventKey",
    "InputEventMouse",
    "InputEventMouseButton",
    "InputEventMouseMotion",
    "InputEventWithModifiers",
    "JoyAxis",
    "JoyButton",
    "Key",
    "MouseButton",
    "Replay",
]
