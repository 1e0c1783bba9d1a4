"""The harness's hands: keys, mouse, pads and actions."""

from typing import Any, TypeAlias

from .._core.vector import Vector2, VectorLike, to_vector
from .._input.codes import JoyAxis, JoyButton, Key, MouseButton
from .._input.events import (
    InputEvent,
    InputEventAction,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
)
from .._nodes.canvas.item import CanvasItem
from .._tree.tree import SceneTree

Pressable: TypeAlias = Key | MouseButton | JoyButton | str

_MODIFIERS = (Key.CTRL, Key.ALT, Key.SHIFT, Key.META)


class Hands:
    """Sends a tree the events that real devices would."""

    def __init__(self, tree: SceneTree) -> None:
        self._tree = tree
        self._keys: set[Key] = set()
        self._buttons: set[MouseButton] = set()
        self._mouse = Vector2.ZERO

    def set(self, what: Pressable, pressed: bool, device: int) -> None:
        """Presses or releases something."""
        event: InputEvent
        match what:
            case Key():
                (self._keys.add if pressed else self._keys.discard)(what)
                typed = chr(what) if pressed and 32 <= what < 256 and self._keys <= {what, Key.SHIFT} else "\0"
                unicode = ord(typed if Key.SHIFT in self._keys else typed.lower())
                codes = dict.fromkeys(("keycode", "physical_keycode", "key_label"), what)
                event = InputEventKey(pressed=pressed, unicode=unicode, **codes, **self._modifiers(but=what))
            case MouseButton():
                (self._buttons.add if pressed else self._buttons.discard)(what)
                event = InputEventMouseButton(button_index=what, pressed=pressed, **self._mouse_state())
            case JoyButton():
                event = InputEventJoypadButton(button_index=what, pressed=pressed, device=self._plugged(device))
            case str():
                event = InputEventAction(action=what, pressed=pressed)
            case _:
                raise TypeError(f"expected a Key, MouseButton, JoyButton or an action's name, not {what!r}")
        self._tree.input.parse_input_event(event)

    def type(self, character: str) -> None:
        """Presses and releases whichever key gives a character."""
        key = {"\n": Key.ENTER, "\t": Key.TAB, "\b": Key.BACKSPACE}.get(character)
        code = key or ord(character.upper()[0])
        for pressed in (True, False):
            unicode = ord(character) if pressed and not key else 0
            event = InputEventKey(pressed=pressed, keycode=code, physical_keycode=code, unicode=unicode)
            event.shift_pressed = character.isupper()
            self._tree.input.parse_input_event(event)

    def move_mouse(self, to: VectorLike | CanvasItem) -> None:
        """Moves the mouse to a point of the visible area, or to a node."""
        if isinstance(to, CanvasItem):
            is_control = hasattr(to, "get_global_rect")
            to = to.get_global_transform_with_canvas() * (to.get("size") / 2 if is_control else Vector2.ZERO)
        before, self._mouse = self._mouse, self._tree.root.get_final_transform() * to_vector(to)
        self._tree.input.parse_input_event(InputEventMouseMotion(relative=self._mouse - before, **self._mouse_state()))

    def move_axis(self, axis: JoyAxis, value: float, device: int) -> None:
        """Moves a stick or a trigger."""
        event = InputEventJoypadMotion(axis=axis, axis_value=value, device=self._plugged(device))
        self._tree.input.parse_input_event(event)

    def _plugged(self, device: int) -> int:
        if device not in self._tree.input.get_connected_joypads():
            self._tree.input._fl_set_pad(device, "Test gamepad")
        return device

    def _modifiers(self, but: Key = Key.NONE) -> dict[str, bool]:
        return {f"{key.name.lower()}_pressed": True for key in _MODIFIERS if key in self._keys and key != but}

    def _mouse_state(self) -> dict[str, Any]:
        mask = sum(1 << (button - 1) for button in self._buttons)
        return {"position": self._mouse, "global_position": self._mouse, "button_mask": mask, **self._modifiers()}
