"""The keyboard and mouse of a GLFW window, turned into events."""

import time
from collections.abc import Callable
from typing import Any

from .._core.vector import Vector2
from .._input.codes import Key, MouseButton
from .._input.events import InputEvent, InputEventKey, InputEventMouseButton, InputEventMouseMotion
from .._input.state import Clipboard, Input

_GLFW_NAMES = {
    "GRAVE_ACCENT": "QUOTELEFT",
    "LEFT_BRACKET": "BRACKETLEFT",
    "RIGHT_BRACKET": "BRACKETRIGHT",
    "WORLD_1": "SECTION",
    "WORLD_2": "YEN",
    "PRINT_SCREEN": "PRINT",
    "KP_DECIMAL": "KP_PERIOD",
    **{name: name.replace("_", "") for name in ("PAGE_UP", "PAGE_DOWN", "CAPS_LOCK", "NUM_LOCK", "SCROLL_LOCK")},
    **{str(digit): f"KEY_{digit}" for digit in range(10)},
    **{
        f"{side}_{theirs}": ours
        for side in ("LEFT", "RIGHT")
        for theirs, ours in (("SHIFT", "SHIFT"), ("CONTROL", "CTRL"), ("ALT", "ALT"), ("SUPER", "META"))
    },
}
_MODIFIER_KEYS = (Key.SHIFT, Key.CTRL, Key.ALT, Key.META)  # in the order of GLFW's bits
_MOUSE_BUTTONS = (MouseButton.LEFT, MouseButton.RIGHT, MouseButton.MIDDLE, MouseButton.XBUTTON1, MouseButton.XBUTTON2)
_CURSORS = {  # by Godot's numbers
    1: "IBEAM",
    2: "POINTING_HAND",
    3: "CROSSHAIR",
    8: "NOT_ALLOWED",
    11: "RESIZE_NESW",
    12: "RESIZE_NWSE",
    **dict.fromkeys((6, 13), "RESIZE_ALL"),
    **dict.fromkeys((9, 14), "RESIZE_NS"),
    **dict.fromkeys((10, 15), "RESIZE_EW"),
}
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_POINTS = 0.4, 5.0
_LAYOUT_SECONDS = 1.0  # GLFW does not say when the layout changes, so it is read this often


class Desk(Clipboard):
    """Collects a window's key and mouse callbacks, and hands them to a tree once a frame."""

    def __init__(self, glfw: Any, handle: Any) -> None:
        self._glfw, self._handle = glfw, handle
        named = {name[4:]: getattr(glfw, name) for name in dir(glfw) if name.startswith("KEY_")}
        ours = {code: _GLFW_NAMES.get(name, name) for name, code in named.items()}
        self._keys = {code: Key[name] for code, name in ours.items() if name in Key.__members__ and code > 0}
        self._events: list[InputEvent] = []
        self._down: dict[int, int] = {}  # scancode: key
        self._buttons: set[int] = set()
        self._mouse: Vector2 | None = None  # in points
        self._moved_at = time.perf_counter()
        self._last_click = (0, 0.0, Vector2.ZERO)
        self._layout: dict[int, int] = {}
        self._layout_read_at = -_LAYOUT_SECONDS
        self._cursors: dict[str, Any] = {}
        self._shape = 0
        self.wants_fullscreen_toggled = False
        self.intercept: Callable[[InputEvent], bool] | None = None  # sees each event first, and may keep it
        glfw.set_key_callback(handle, self._on_key)
        glfw.set_char_callback(handle, self._on_char)
        glfw.set_cursor_pos_callback(handle, self._on_motion)
        glfw.set_mouse_button_callback(handle, self._on_button)
        glfw.set_scroll_callback(handle, self._on_scroll)

    def deliver(self, input: Input) -> None:
        """Hands over the events so far, and the keyboard's layout."""
        if time.perf_counter() - self._layout_read_at > _LAYOUT_SECONDS:
            self._layout_read_at = time.perf_counter()
            self._layout = {key: self._label(code) for code, key in self._keys.items() if code < 256}
        if input._fl_layout != self._layout:
            input._fl_layout = self._layout
            input.bindings_changed.emit()
        events, self._events = self._events, []
        for event in events:
            if not (self.intercept and self.intercept(event)):
                input.parse_input_event(event)

    def read(self) -> str:
        """The text on the desktop's clipboard."""
        text = self._glfw.get_clipboard_string(None) or ""
        return text.decode(errors="replace") if isinstance(text, bytes) else text

    def write(self, text: str) -> None:
        """Puts text on the desktop's clipboard."""
        self._glfw.set_clipboard_string(None, text.encode(errors="replace").decode())

    def show_cursor(self, shape: int) -> None:
        """Gives the pointer one of Godot's shapes, or the arrow where the desktop has no such shape."""
        if shape != self._shape:
            self._shape, name = shape, _CURSORS.get(shape, "ARROW")
            if name not in self._cursors:
                self._cursors[name] = self._glfw.create_standard_cursor(getattr(self._glfw, f"{name}_CURSOR"))
            self._glfw.set_cursor(self._handle, self._cursors[name])

    def forget(self) -> None:
        """Takes every key and button to be up, so that a later release of one is not reported."""
        self._down.clear()
        self._buttons.clear()

    def pixel_position(self) -> Vector2:
        """Where the mouse is now, in the window's pixels."""
        return Vector2(*self._glfw.get_cursor_pos(self._handle)) * self._pixels_per_point()

    def _label(self, code: int) -> int:
        name = (self._glfw.get_key_name(code, 0) or "") if 0 < code < 256 else ""
        printed = name.upper() if len(name.upper()) == 1 else name
        return ord(printed) if len(printed) == 1 else self._keys.get(code, Key.UNKNOWN)

    def _modifiers(self, bits: int | None = None, *, but: int = Key.NONE) -> dict[str, bool]:
        held = self._down.values() if bits is None else [key for at, key in enumerate(_MODIFIER_KEYS) if bits >> at & 1]
        return {f"{key.name.lower()}_pressed": True for key in _MODIFIER_KEYS if key in held and key != but}

    def _on_key(self, _: Any, code: int, scancode: int, action: int, bits: int) -> None:
        glfw, key = self._glfw, self._keys.get(code, Key.UNKNOWN)
        pressed, echo = action != glfw.RELEASE, action == glfw.REPEAT
        if pressed and (key == Key.F11 or (key in (Key.ENTER, Key.KP_ENTER) and bits & glfw.MOD_ALT)):
            self.wants_fullscreen_toggled ^= not echo
            return
        if action == glfw.PRESS:
            self._down[scancode] = key
        if scancode not in self._down:
            return
        if not pressed and self._down.pop(scancode) in self._down.values():  # the other Shift is still down
            return
        label = self._label(code)
        self._events.append(
            InputEventKey(
                pressed=pressed,
                echo=echo,
                physical_keycode=key,
                keycode=label if label < 0x250 else key,  # Past Latin, shortcuts go by the US layout.
                key_label=label,
                **self._modifiers(bits, but=key),
            )
        )

    def _on_char(self, _: Any, character: int) -> None:
        last = self._events[-1] if self._events else None
        if isinstance(last, InputEventKey) and last.pressed and not last.unicode:
            last.unicode = character
        else:  # from an input method, with no key of its own
            self._events += [InputEventKey(pressed=True, unicode=character), InputEventKey()]

    def _pixels_per_point(self) -> Vector2:
        points = Vector2(*self._glfw.get_window_size(self._handle)).max((1, 1))
        return Vector2(*self._glfw.get_framebuffer_size(self._handle)) / points

    def _mouse_state(self) -> dict[str, Any]:
        position = self.pixel_position() if self._mouse is None else self._mouse * self._pixels_per_point()
        mask = sum(1 << (button - 1) for button in self._buttons)
        return {"position": position, "global_position": position, "button_mask": mask}

    def _on_motion(self, _: Any, x: float, y: float) -> None:
        before, self._mouse = self._mouse, Vector2(x, y)
        relative = Vector2.ZERO if before is None else (self._mouse - before) * self._pixels_per_point()
        now = time.perf_counter()
        # A fast mouse reports many times a frame, and one event says as much.
        if self._events and isinstance(last := self._events[-1], InputEventMouseMotion):
            self._events.pop()
            relative += last.relative
        else:
            self._motion_seconds, self._moved_at = max(now - self._moved_at, 1e-3), now
        velocity = relative / self._motion_seconds
        self._events.append(
            InputEventMouseMotion(relative=relative, velocity=velocity, **self._mouse_state(), **self._modifiers())
        )

    def _on_button(self, _: Any, index: int, action: int, bits: int) -> None:
        pressed = action == self._glfw.PRESS
        if index >= len(_MOUSE_BUTTONS) or pressed == (_MOUSE_BUTTONS[index] in self._buttons):
            return
        button, double = _MOUSE_BUTTONS[index], False
        self._buttons ^= {button}
        if pressed:
            (last, then, there), now, here = self._last_click, time.perf_counter(), self._mouse or Vector2.ZERO
            near = (here - there).length() <= _DOUBLE_CLICK_POINTS
            double = last == button and now - then <= _DOUBLE_CLICK_SECONDS and near
            self._last_click = (MouseButton.NONE if double else button, now, here)
        self._events.append(
            InputEventMouseButton(
                button_index=button,
                pressed=pressed,
                double_click=double,
                **self._mouse_state(),
                **self._modifiers(bits),
            )
        )

    def _on_scroll(self, _: Any, x: float, y: float) -> None:
        turns = {MouseButton.WHEEL_UP: y, MouseButton.WHEEL_DOWN: -y, MouseButton.WHEEL_LEFT: x}
        for button, notches in (turns | {MouseButton.WHEEL_RIGHT: -x}).items():
            self._events += [
                InputEventMouseButton(
                    button_index=button, pressed=pressed, factor=notches, **self._mouse_state(), **self._modifiers()
                )
                for pressed in (True, False)
                if notches > 0
            ]
