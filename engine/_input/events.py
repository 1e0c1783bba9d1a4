"""Input events."""

import weakref
from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from .._core.errors import FootlightError
from .._core.properties import export, to_int
from .._core.transform import Transform2D
from .._core.vector import Vector2
from .._resources.resource import Resource
from . import labels
from .codes import JoyAxis, JoyButton, Key, MouseButton, member

if TYPE_CHECKING:
    from .actions import InputMap

ALL_DEVICES = -1
MODIFIERS = ("ctrl", "alt", "shift", "meta")


class Match(NamedTuple):
    """What an event does to an action that it is bound to."""

    pressed: bool
    strength: float  # past the dead zone
    raw_strength: float


PRESSED, RELEASED = Match(True, 1.0, 1.0), Match(False, 0.0, 0.0)


def _code(kind: type[IntEnum]) -> Callable[[Any], int]:
    return lambda value: member(kind, to_int(value))


class InputEvent(Resource):
    """Something that the player did. An event also serves as a binding of an action."""

    device = export(0)  # which gamepad; in a binding, -1 means any

    _fl_map: "InputMap | None" = None  # the actions of the tree that delivered this event
    _fl_newest_map: "ClassVar[weakref.ref[InputMap] | None]" = None  # for events that no tree has delivered

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.as_text()}{' pressed' if self.is_pressed() else ''}>"

    def is_pressed(self) -> bool:
        """Whether a key or button went down, or an axis is past halfway."""
        return bool(getattr(self, "pressed", False))

    def is_released(self) -> bool:
        """Whether this is not a press."""
        return not self.is_pressed()

    def is_echo(self) -> bool:
        """Whether this is the repeat of a held key."""
        return False

    def is_action_type(self) -> bool:
        """Whether an action can be bound to this kind of event."""
        return self._fl_source() is not None

    def is_action(self, action: str, exact_match: bool = False) -> bool:
        """Whether this event presses or releases an action. `exact_match` allows no extra modifier keys."""
        return self._fl_effect(action, exact_match) is not None

    def is_action_pressed(self, action: str, allow_echo: bool = False, exact_match: bool = False) -> bool:
        """Whether this event presses an action."""
        match = self._fl_effect(action, exact_match)
        return match is not None and match.pressed and (allow_echo or not self.is_echo())

    def is_action_released(self, action: str, exact_match: bool = False) -> bool:
        """Whether this event releases an action."""
        match = self._fl_effect(action, exact_match)
        return match is not None and not match.pressed

    def get_action_strength(self, action: str, exact_match: bool = False) -> float:
        """How hard this event presses an action, from 0 to 1."""
        return (self._fl_effect(action, exact_match) or RELEASED).strength

    def is_match(self, event: "InputEvent", exact_match: bool = True) -> bool:
        """Whether both events are of one key, button or axis; with `exact_match`, also of one direction or chord."""
        return self._fl_match(event, exact_match, 0.0) is not None

    def as_text(self) -> str:
        """A short name, such as "Ctrl+S" or "Left Stick Up"."""
        return ""

    def xformed_by(self, xform: Transform2D) -> Self:
        """The event with its positions carried into another space."""
        return self

    def _fl_source(self) -> tuple[object, ...] | None:
        """What tells this key, button or axis from all others."""
        return None

    def _fl_match(self, event: "InputEvent", exact: bool, deadzone: float) -> Match | None:
        """What `event` does to an action that has this event as a binding."""
        return None

    def _fl_effect(self, action: str, exact: bool) -> Match | None:
        actions = self._fl_map or (InputEvent._fl_newest_map() if InputEvent._fl_newest_map else None)
        if actions is None:
            raise FootlightError("actions belong to a SceneTree, and there is none")
        return actions._fl_effect(self, action, exact)

    def _fl_copy(self, **changes: Any) -> Self:
        twin = type(self)()
        vars(twin).update({name: value for name, value in vars(self).items() if name.startswith(("_flv_", "_fl_map"))})
        for name, value in changes.items():
            setattr(twin, name, value)
        return twin


class InputEventWithModifiers(InputEvent):
    """The base of key and mouse events, which know the modifier keys that were held."""

    ctrl_pressed = export(False)
    alt_pressed = export(False)
    shift_pressed = export(False)
    meta_pressed = export(False)

    def _fl_modifiers(self) -> list[str]:
        return [name for name in MODIFIERS if getattr(self, f"{name}_pressed")]

    def _fl_chord(self, label: str) -> str:
        return "+".join([*(name.title() for name in self._fl_modifiers() if name.title() != label), label])

    def _fl_match_chord(self, event: "InputEventWithModifiers", exact: bool) -> Match | None:
        wanted, held = set(self._fl_modifiers()), set(event._fl_modifiers())
        if (exact and wanted != held) or (event.is_pressed() and not wanted <= held):
            return None
        return PRESSED if event.is_pressed() else RELEASED


class InputEventKey(InputEventWithModifiers):
    """A key went down or up."""

    pressed = export(False)
    echo = export(False)
    keycode = export(0, convert=_code(Key))  # what the player's layout has there
    physical_keycode = export(0, convert=_code(Key))  # what a US keyboard has there
    key_label = export(0, convert=_code(Key))  # as `keycode`, but also in scripts other than Latin
    unicode = export(0)  # the character typed, or 0

    def is_echo(self) -> bool:
        """Whether this is the repeat of a held key."""
        return self.echo

    def as_text(self) -> str:
        """The key and its modifiers, such as "Ctrl+S"."""
        return self._fl_chord(labels.key_label(self.keycode or self.physical_keycode or self.key_label))

    def _fl_source(self) -> tuple[object, ...]:
        return "key", self.physical_keycode or self.keycode or self.key_label

    def _fl_match(self, event: InputEvent, exact: bool, deadzone: float) -> Match | None:
        if not isinstance(event, InputEventKey):
            return None
        for name in ("keycode", "physical_keycode", "key_label"):
            if code := getattr(self, name):
                return self._fl_match_chord(event, exact) if code == getattr(event, name) else None
        return None


class InputEventMouse(InputEventWithModifiers):
    """The base of mouse events."""

    position = export(Vector2.ZERO)
    global_position = export(Vector2.ZERO)
    button_mask = export(0)  # bit 0 is the left button, 1 the right and 2 the middle

    def xformed_by(self, xform: Transform2D) -> Self:
        """The event with its positions carried into another space."""
        position = xform * self.position
        # An event in the window's pixels has no other position yet; from the viewport down, the global one is kept.
        twin = self._fl_copy(position=position, global_position=self.global_position if self._fl_local else position)
        twin._fl_local = True
        return twin

    _fl_local = False


class InputEventMouseButton(InputEventMouse):
    """A mouse button went down or up, or the wheel turned."""

    button_index = export(0, convert=_code(MouseButton))
    pressed = export(False)
    double_click = export(False)
    canceled = export(False)  # the window lost the focus, so this release is no click
    factor = export(1.0)  # notches of the wheel

    def as_text(self) -> str:
        """The button and its modifiers, such as "Shift+Left Click"."""
        return self._fl_chord(labels.mouse_label(self.button_index))

    def _fl_source(self) -> tuple[object, ...]:
        return "mouse", self.button_index

    def _fl_match(self, event: InputEvent, exact: bool, deadzone: float) -> Match | None:
        if isinstance(event, InputEventMouseButton) and event.button_index == self.button_index:
            return self._fl_match_chord(event, exact)
        return None


class InputEventMouseMotion(InputEventMouse):
    """The mouse moved."""

    relative = export(Vector2.ZERO)
    velocity = export(Vector2.ZERO)  # pixels a second

    def as_text(self) -> str:
        """Where the mouse went."""
        return f"Mouse at ({self.position.x:g}, {self.position.y:g})"

    def xformed_by(self, xform: Transform2D) -> Self:
        """The event with its positions carried into another space."""
        twin = super().xformed_by(xform)
        twin.relative, twin.velocity = xform.basis_xform(self.relative), xform.basis_xform(self.velocity)
        return twin


class InputEventJoypadButton(InputEvent):
    """A gamepad button went down or up."""

    button_index = export(0, convert=_code(JoyButton))
    pressed = export(False)

    def as_text(self) -> str:
        """The button's name on an Xbox pad."""
        return labels.pad_label(self.button_index)

    def _fl_source(self) -> tuple[object, ...]:
        return "pad", self.device, self.button_index

    def _fl_match(self, event: InputEvent, exact: bool, deadzone: float) -> Match | None:
        if isinstance(event, InputEventJoypadButton) and event.button_index == self.button_index:
            return PRESSED if event.pressed else RELEASED
        return None


class InputEventJoypadMotion(InputEvent):
    """A gamepad's stick or trigger moved."""

    axis = export(0, convert=_code(JoyAxis))
    axis_value = export(0.0, range=(-1.0, 1.0))

    def is_pressed(self) -> bool:
        """Whether the axis is past halfway."""
        return abs(self.axis_value) >= 0.5

    def as_text(self) -> str:
        """The axis and its direction, such as "Left Stick Up"."""
        return labels.axis_label(self.axis, self.axis_value)

    def _fl_source(self) -> tuple[object, ...]:
        return "axis", self.device, self.axis

    def _fl_match(self, event: InputEvent, exact: bool, deadzone: float) -> Match | None:
        if not isinstance(event, InputEventJoypadMotion) or event.axis != self.axis:
            return None
        if (event.axis_value < 0) != (self.axis_value < 0):
            return None if exact else RELEASED
        raw = abs(event.axis_value)
        if raw < deadzone or not raw:
            return Match(False, 0.0, raw)
        return Match(True, (raw - deadzone) / (1 - deadzone) if deadzone < 1 else 1.0, raw)


class InputEventAction(InputEvent):
    """An action pressed or released by name, with no key behind it."""

    action = export("")
    pressed = export(False)
    strength = export(1.0, range=(0.0, 1.0))

    def as_text(self) -> str:
        """The action's name."""
        return self.action

    def _fl_source(self) -> tuple[object, ...]:
        return "action", self.action

    def _fl_match(self, event: InputEvent, exact: bool, deadzone: float) -> Match | None:
        if isinstance(event, InputEventAction) and event.action == self.action:
            return Match(True, event.strength, event.strength) if event.pressed else RELEASED
        return None
