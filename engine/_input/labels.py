"""What keys, buttons and axes are called on screen."""

from .codes import JoyAxis, JoyButton, Key, MouseButton, member

_KEYS: dict[int, str] = {
    Key.PAGEUP: "Page Up",
    Key.PAGEDOWN: "Page Down",
    Key.CAPSLOCK: "Caps Lock",
    Key.NUMLOCK: "Num Lock",
    Key.SCROLLLOCK: "Scroll Lock",
    Key.SPACE: "Space",
}
_MOUSE: dict[int, str] = {
    MouseButton.LEFT: "Left Click",
    MouseButton.RIGHT: "Right Click",
    MouseButton.MIDDLE: "Middle Click",
    MouseButton.XBUTTON1: "Mouse 4",
    MouseButton.XBUTTON2: "Mouse 5",
}
_PAD: dict[int, str] = {
    JoyButton.LEFT_SHOULDER: "LB",
    JoyButton.RIGHT_SHOULDER: "RB",
    JoyButton.LEFT_STICK: "L3",
    JoyButton.RIGHT_STICK: "R3",
}


def _title(kind: type[Key | MouseButton | JoyButton], number: int, unnamed: str) -> str:
    name = getattr(member(kind, number), "name", f"{unnamed} {number}")
    return name.replace("_", " ").title().replace("Dpad", "D-pad").replace("Kp ", "Num ")


def key_label(code: int) -> str:
    """What is printed on a key, such as "W", "," or "Page Up"."""
    if code in _KEYS:
        return _KEYS[code]
    return chr(code) if 32 < code < 0x110000 and chr(code).isprintable() else _title(Key, code, "Key")


def mouse_label(button: int) -> str:
    """Such as "Left Click" or "Wheel Up"."""
    return _MOUSE.get(button) or _title(MouseButton, button, "Mouse")


def pad_label(button: int) -> str:
    """Such as "A" or "LB"."""
    return _PAD.get(button) or _title(JoyButton, button, "Button")


def axis_label(axis: int, value: float) -> str:
    """Such as "Left Stick Up" or "RT"."""
    if axis in (JoyAxis.TRIGGER_LEFT, JoyAxis.TRIGGER_RIGHT):
        return "LT" if axis == JoyAxis.TRIGGER_LEFT else "RT"
    if not 0 <= axis < 4:
        return f"Axis {axis}{'-' if value < 0 else '+'}"
    return f"{('Left', 'Right')[axis // 2]} Stick {(('Left', 'Right'), ('Up', 'Down'))[axis % 2][value >= 0]}"
