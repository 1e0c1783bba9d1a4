"""Godot's numbers for keys, buttons and axes."""

from enum import IntEnum

_SPECIAL = 1 << 22


class Key(IntEnum):
    """A key. As a physical key it means the place that this key has on a US keyboard."""

    NONE = 0
    ESCAPE, TAB, BACKTAB, BACKSPACE, ENTER, KP_ENTER, INSERT, DELETE = range(_SPECIAL + 0x01, _SPECIAL + 0x09)
    PAUSE, PRINT, SYSREQ, CLEAR, HOME, END, LEFT, UP, RIGHT, DOWN = range(_SPECIAL + 0x09, _SPECIAL + 0x13)
    PAGEUP, PAGEDOWN, SHIFT, CTRL, META, ALT, CAPSLOCK, NUMLOCK, SCROLLLOCK = range(_SPECIAL + 0x13, _SPECIAL + 0x1C)
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12 = range(_SPECIAL + 0x1C, _SPECIAL + 0x28)
    F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24, F25 = range(_SPECIAL + 0x28, _SPECIAL + 0x35)
    MENU = _SPECIAL + 0x42
    KP_MULTIPLY, KP_DIVIDE, KP_SUBTRACT, KP_PERIOD, KP_ADD = range(_SPECIAL + 0x81, _SPECIAL + 0x86)
    KP_0, KP_1, KP_2, KP_3, KP_4, KP_5, KP_6, KP_7, KP_8, KP_9 = range(_SPECIAL + 0x86, _SPECIAL + 0x90)
    UNKNOWN = 0x7FFFFF
    SPACE, EXCLAM, QUOTEDBL, NUMBERSIGN, DOLLAR, PERCENT, AMPERSAND, APOSTROPHE = range(32, 40)
    PARENLEFT, PARENRIGHT, ASTERISK, PLUS, COMMA, MINUS, PERIOD, SLASH = range(40, 48)
    KEY_0, KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9 = range(48, 58)
    COLON, SEMICOLON, LESS, EQUAL, GREATER, QUESTION, AT = range(58, 65)
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z = range(65, 91)  # noqa: E741
    BRACKETLEFT, BACKSLASH, BRACKETRIGHT, ASCIICIRCUM, UNDERSCORE, QUOTELEFT = range(91, 97)
    BRACELEFT, BAR, BRACERIGHT, ASCIITILDE = range(123, 127)
    YEN, SECTION = 165, 167


class MouseButton(IntEnum):
    """A mouse button. A notch of the wheel is a press and a release."""

    NONE, LEFT, RIGHT, MIDDLE, WHEEL_UP, WHEEL_DOWN, WHEEL_LEFT, WHEEL_RIGHT, XBUTTON1, XBUTTON2 = range(10)


class JoyButton(IntEnum):
    """A gamepad button, by its place on an Xbox pad."""

    INVALID = -1
    A, B, X, Y, BACK, GUIDE, START, LEFT_STICK, RIGHT_STICK, LEFT_SHOULDER, RIGHT_SHOULDER = range(11)
    DPAD_UP, DPAD_DOWN, DPAD_LEFT, DPAD_RIGHT, MISC1, PADDLE1, PADDLE2, PADDLE3, PADDLE4, TOUCHPAD = range(11, 21)


class JoyAxis(IntEnum):
    """A gamepad axis. Sticks run from -1 (left, up) to 1, and triggers from 0 to 1."""

    INVALID = -1
    LEFT_X, LEFT_Y, RIGHT_X, RIGHT_Y, TRIGGER_LEFT, TRIGGER_RIGHT = range(6)


def member(kind: type[IntEnum], number: int) -> int:
    """The enum's member with this number, or the bare number: keyboards and pads have more keys than have names."""
    try:
        return kind(number)
    except ValueError:
        return number
