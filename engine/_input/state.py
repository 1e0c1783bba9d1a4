"""What is pressed now."""

from collections import deque
from collections.abc import Iterator

from .._core.properties import export
from .._core.signal import Signal, emit_if_used
from .._core.vector import Vector2
from . import labels
from .actions import Action, InputMap
from .bindings import BindingLike, to_binding
from .codes import Key, member
from .events import (
    InputEvent,
    InputEventAction,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouse,
    InputEventMouseButton,
    InputEventMouseMotion,
    Match,
)

_Edges = dict[tuple[str, bool], bool]  # (action, pressed or released): whether the match was exact
_PAD_EVENTS = (InputEventJoypadButton, InputEventJoypadMotion)
_DEVICES: dict[str, tuple[type[InputEvent], ...]] = {
    "keyboard": (InputEventKey,),
    "mouse": (InputEventMouse,),
    "gamepad": _PAD_EVENTS,
}
_DELIBERATE_MOTION = 3.0  # pixels in one event: less is a knock against the desk


class Clipboard:
    """Text that stays within one tree, until a window puts the desktop's clipboard in its place."""

    _text = ""

    def read(self) -> str:
        return self._text

    def write(self, text: str) -> None:
        self._text = text


class Input(InputMap):
    """One tree's keyboard, mouse and gamepads, and its actions: `tree.input`."""

    MOUSE_MODE_VISIBLE, MOUSE_MODE_HIDDEN, MOUSE_MODE_CAPTURED, MOUSE_MODE_CONFINED = range(4)

    joy_connection_changed = Signal[int, bool]()  # device, connected
    device_changed = Signal[str]()  # the new `last_device`

    mouse_mode = export(0, range=(0, 3))

    _fl_mouse_position = Vector2.ZERO  # in the window's pixels

    def __init__(self) -> None:
        self._fl_layout: dict[int, int] = {}  # physical key: its label, where that differs
        self._fl_clipboard = Clipboard()
        self._queued: deque[InputEvent] = deque()
        self._unrouted: deque[InputEvent] = deque()  # applied before a tick, and still to be handed to nodes
        self._held: dict[object, InputEvent] = {}
        self._pads: dict[int, str] = {}
        self._last_device = "keyboard"
        # Ticks and process passes each see every press and release once, in the first of them to start after it.
        self._for_tick: _Edges = {}
        self._for_process: _Edges = {}
        self._edges: _Edges = {}
        super().__init__()

    @property
    def last_device(self) -> str:
        """What the player used last: "keyboard", "mouse" or "gamepad"."""
        return self._last_device

    def is_action_pressed(self, action: str, exact_match: bool = False) -> bool:
        """Whether an action is held. `exact_match` allows no extra modifier keys."""
        return any(match.pressed for match in self._matches(action, exact_match))

    def is_action_just_pressed(self, action: str, exact_match: bool = False) -> bool:
        """Whether an action went down since the previous frame, or in `_physics_process` the previous tick."""
        return self._has_edge(action, True, exact_match)

    def is_action_just_released(self, action: str, exact_match: bool = False) -> bool:
        """Whether an action went up since the previous frame, or in `_physics_process` the previous tick."""
        return self._has_edge(action, False, exact_match)

    def get_action_strength(self, action: str, exact_match: bool = False) -> float:
        """How hard an action is pressed, from 0 at the edge of its dead zone to 1."""
        return max((match.strength for match in self._matches(action, exact_match)), default=0.0)

    def get_action_raw_strength(self, action: str, exact_match: bool = False) -> float:
        """How hard an action is pressed, from 0 to 1, with no dead zone."""
        return max((match.raw_strength for match in self._matches(action, exact_match)), default=0.0)

    def get_axis(self, negative_action: str, positive_action: str) -> float:
        """Two opposite actions as one number from -1 to 1."""
        return self.get_action_strength(positive_action) - self.get_action_strength(negative_action)

    def get_vector(
        self, negative_x: str, positive_x: str, negative_y: str, positive_y: str, deadzone: float = -1.0
    ) -> Vector2:
        """Four actions as a vector no longer than 1, with a round dead zone: by default the mean of their own."""
        actions = (negative_x, positive_x, negative_y, positive_y)
        left, right, up, down = map(self.get_action_raw_strength, actions)
        if deadzone < 0:
            deadzone = sum(map(self.action_get_deadzone, actions)) / 4
        vector = Vector2(right - left, down - up)
        length = vector.length()
        if length <= deadzone:
            return Vector2.ZERO
        return vector / length if length > 1 else vector * ((length - deadzone) / (1 - deadzone) / length)

    def is_anything_pressed(self) -> bool:
        """Whether any key, button or action is held."""
        buttons = (event for event in self._held.values() if not isinstance(event, InputEventJoypadMotion))
        return any(buttons) or any(map(self.is_action_pressed, self._actions))

    def is_key_pressed(self, keycode: int) -> bool:
        """Whether the key that has this meaning in the player's layout is held."""
        return any(getattr(event, "keycode", None) == keycode for event in self._held.values())

    def is_physical_key_pressed(self, keycode: int) -> bool:
        """Whether the key in this place of a US keyboard is held."""
        return any(getattr(event, "physical_keycode", None) == keycode for event in self._held.values())

    def is_mouse_button_pressed(self, button: int) -> bool:
        """Whether a mouse button is held."""
        return ("mouse", button) in self._held

    def get_mouse_button_mask(self) -> int:
        """The held mouse buttons: bit 0 is the left, 1 the right and 2 the middle."""
        return sum(1 << (button - 1) for button in range(1, 10) if ("mouse", button) in self._held)

    def is_joy_button_pressed(self, device: int, button: int) -> bool:
        """Whether a gamepad's button is held."""
        return ("pad", device, button) in self._held

    def get_joy_axis(self, device: int, axis: int) -> float:
        """Where a gamepad's axis stands, from -1 to 1, with no dead zone."""
        return float(getattr(self._held.get(("axis", device, axis)), "axis_value", 0.0))

    def get_connected_joypads(self) -> list[int]:
        """The device numbers of the gamepads that are plugged in."""
        return sorted(self._pads)

    def get_joy_name(self, device: int) -> str:
        """A gamepad's name, or "" if it is not plugged in."""
        return self._pads.get(device, "")

    def action_press(self, action: str, strength: float = 1.0) -> None:
        """Holds an action until `action_release`. It sends no event to nodes; `parse_input_event` does."""
        if strength != strength:
            raise ValueError(f'the strength of "{action}" must be a number, not NaN')
        strength = min(max(float(strength), 0.0), 1.0)
        self._hold(action, self._action(action), "script", Match(True, strength, strength), True)

    def action_release(self, action: str) -> None:
        """Releases an action, whatever holds it."""
        state = self._action(action)
        for source in list(state.held):
            self._hold(action, state, source, None, True)

    def parse_input_event(self, event: InputEvent) -> None:
        """Feeds in a copy of an event as if it came from a device. It counts from the next step or tick."""
        if not isinstance(event, InputEvent):
            raise TypeError(f"expected an InputEvent, not {event!r}")
        if isinstance(event, InputEventAction):
            self._action(event.action)
        self._queued.append(event._fl_copy(_fl_map=self))

    def get_action_prompt(self, action: str, *, device: str | None = None) -> str:
        """What to tell the player to press, such as "Z" or "LB", for `device` or else the one used last."""
        device = device or self._last_device
        if device not in _DEVICES:
            raise ValueError(f'a device is "keyboard", "mouse" or "gamepad", not {device!r}')
        bindings = self._action(action).bindings
        fitting = (each for each in bindings if isinstance(each, _PAD_EVENTS) == (device == "gamepad"))
        best = next(fitting, bindings[0] if bindings else None)
        return self.get_event_prompt(best) if best else ""

    def get_event_prompt(self, event: BindingLike) -> str:
        """The name of one binding. A physical key is named as the player's keyboard labels it."""
        event = to_binding(event)
        if isinstance(event, InputEventKey) and event.physical_keycode and not event.keycode:
            return event._fl_chord(labels.key_label(self.keyboard_get_label_from_physical(event.physical_keycode)))
        return event.as_text()

    def keyboard_get_label_from_physical(self, keycode: int) -> int:
        """The key that the player's layout has in this place of a US keyboard."""
        return member(Key, self._fl_layout.get(keycode, keycode))

    def clipboard_get(self) -> str:
        """The text on the clipboard: the desktop's in a window, else this tree's own."""
        return self._fl_clipboard.read()

    def clipboard_set(self, clipboard: str) -> None:
        """Puts text on the clipboard."""
        self._fl_clipboard.write(clipboard)

    def _matches(self, action: str, exact_only: bool) -> list[Match]:
        return [match for match, exact in self._action(action).held.values() if exact or not exact_only]

    def _has_edge(self, action: str, pressed: bool, exact_only: bool) -> bool:
        self._action(action)
        exact = self._edges.get((action, pressed))
        return exact is not None and (exact or not exact_only)

    def _hold(self, name: str, action: Action, source: object, match: Match | None, exact: bool) -> None:
        before = self.is_action_pressed(name)
        if match and (match.pressed or match.raw_strength):
            action.held[source] = match, exact
        elif source in action.held:
            exact = action.held.pop(source)[1]
        if (pressed := self.is_action_pressed(name)) != before:
            self._for_tick[name, pressed] = self._for_process[name, pressed] = exact

    def _apply(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouse):
            self._fl_mouse_position = event.position
        self._note_device(event)
        source = event._fl_source()
        if source is None or event.is_echo():
            return
        if event.axis_value if isinstance(event, InputEventJoypadMotion) else event.is_pressed():
            self._held[source] = event
        else:
            self._held.pop(source, None)
        for name, action in self._actions.items():
            match = self._fl_effect(event, name, False)
            if match or source in action.held:
                self._hold(name, action, source, match, self._fl_effect(event, name, True) is not None)

    def _note_device(self, event: InputEvent) -> None:
        moved = isinstance(event, InputEventMouseMotion) and event.relative.length() >= _DELIBERATE_MOTION
        if moved or event.is_pressed():
            device = next((name for name, kinds in _DEVICES.items() if isinstance(event, kinds)), self._last_device)
            if device != self._last_device:
                self._last_device = device
                emit_if_used(self, "device_changed", device)

    def _release(self, kinds: tuple[type[InputEvent], ...], device: int | None = None) -> None:
        """Queues a release of all that is held once the queue has run."""
        latest = self._held | {event._fl_source(): event for event in self._queued if not event.is_echo()}
        for event in latest.values():
            if not isinstance(event, kinds) or device not in (None, event.device):
                continue
            if isinstance(event, InputEventJoypadMotion):
                if event.axis_value:
                    self._queued.append(event._fl_copy(axis_value=0.0))
            elif event.is_pressed():
                release = event._fl_copy(pressed=False)
                if isinstance(release, InputEventKey):
                    release.unicode = 0
                elif isinstance(release, InputEventMouseButton):
                    release.canceled, release.button_mask, release.position = True, 0, self._fl_mouse_position
                self._queued.append(release)

    def _fl_lose_focus(self) -> None:
        """Releases every key, button and axis, since their own releases will go to another window."""
        self._release((InputEventKey, InputEventMouseButton, *_PAD_EVENTS))

    def _fl_set_pad(self, device: int, name: str | None) -> None:
        """Notes that a gamepad was plugged in, or with no name that it was unplugged."""
        if name is None:
            self._release(_PAD_EVENTS, device)
            self._pads.pop(device, None)
        else:
            self._pads[device] = name
        emit_if_used(self, "joy_connection_changed", device, name is not None)

    def _fl_take_events(self) -> Iterator[InputEvent]:
        """Applies the events that have come since the last step one by one, and hands each over for routing."""
        self._edges = self._for_process
        while self._unrouted:
            yield self._unrouted.popleft()
        for _ in range(len(self._queued)):
            event = self._queued.popleft()
            self._apply(event)
            yield event

    def _fl_begin_tick(self) -> None:
        """A physics tick starts. Events injected by the previous one count now, wherever frames begin and end."""
        for _ in range(len(self._queued)):
            self._unrouted.append(self._queued.popleft())
            self._apply(self._unrouted[-1])
        self._edges, self._for_tick = self._for_tick, {}

    def _fl_begin_process(self) -> None:
        """The ticks of this step are over, and its process pass starts."""
        self._edges, self._for_process = self._for_process, {}
