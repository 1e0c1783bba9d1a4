"""An immutable colour with straight alpha."""

import colorsys
import functools
import math
import re
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, TypeAlias

from .errors import did_you_mean
from .scalars import clamp

ColorLike: TypeAlias = Sequence[float] | str
"""A `Color`, three or four numbers from 0 to 1, or text such as `"#ff8800"`."""

_HEX = re.compile(r"#?([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})")
_X11 = {"grey": "#bebebe", "maroon": "#b03060", "purple": "#a020f0", "navyblue": "#000080", "lightgoldenrod": "#fafad2"}
"""Where Godot's names differ from the web's."""


class _Channels(NamedTuple):
    r: float
    g: float
    b: float
    a: float


def _parse(text: str) -> Sequence[float]:
    if match := _HEX.fullmatch(text):
        digits = match[1] if len(match[1]) > 4 else "".join(digit * 2 for digit in match[1])
        return [byte / 255 for byte in bytes.fromhex(digits)]
    name = re.sub(r"[ _-]", "", text).lower()
    named = getattr(Color, name.upper(), None)
    return named if isinstance(named, Color) else _named(name, text)


@functools.cache
def _named(name: str, text: str) -> Sequence[float]:
    from PIL.ImageColor import colormap, getrgb

    if name in _X11:
        return _parse(_X11[name])
    web_name = name.removeprefix("web")
    if web_name not in colormap:
        hint = did_you_mean(name, colormap)
        raise ValueError(f'"{text}" is not a colour: write "#rrggbb", "#rrggbbaa" or a name such as "red".{hint}')
    return [byte / 255 for byte in getrgb(web_name)]


class Color(_Channels):
    """`Color(r, g, b, a=1)` with channels from 0 to 1, `Color("#ff8800")`, or `Color(colour, alpha)`."""

    __slots__ = ()

    WHITE: ClassVar["Color"]
    BLACK: ClassVar["Color"]
    GRAY: ClassVar["Color"]
    RED: ClassVar["Color"]
    GREEN: ClassVar["Color"]
    BLUE: ClassVar["Color"]
    YELLOW: ClassVar["Color"]
    CYAN: ClassVar["Color"]
    MAGENTA: ClassVar["Color"]
    ORANGE: ClassVar["Color"]
    TRANSPARENT: ClassVar["Color"]

    def __new__(cls, *values: Any) -> "Color":
        channels: Sequence[Any] = values or (0.0, 0.0, 0.0)
        try:
            if len(values) in (1, 2):
                base = _parse(values[0]) if isinstance(values[0], str) else values[0]
                channels = (*base[:3], values[1]) if len(values) == 2 else base
            if len(channels) not in (3, 4):
                raise TypeError
            finite = math.isfinite(sum(channels))
        except TypeError:
            raise TypeError(f"expected a colour as (r, g, b), (r, g, b, a) or text, not {values!r}") from None
        if not finite:
            raise ValueError(f"a colour needs finite numbers, not {values!r}")
        return tuple.__new__(cls, (*map(float, channels), 1.0)[:4])

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("Color cannot be changed in place. Write `node.modulate = Color(node.modulate, alpha)`.")

    def __add__(self, other: ColorLike) -> "Color":  # type: ignore[override]
        return Color(*(a + b for a, b in zip(self, to_color(other), strict=True)))

    def __sub__(self, other: ColorLike) -> "Color":
        return self + to_color(other) * -1.0

    def __mul__(self, other: float | ColorLike) -> "Color":  # type: ignore[override]
        factors = to_color(other) if isinstance(other, Sequence) else (other,) * 4
        return Color(*(a * b for a, b in zip(self, factors, strict=True)))

    __rmul__ = __mul__  # type: ignore[assignment]

    @staticmethod
    def from_hsv(h: float, s: float, v: float, alpha: float = 1.0) -> "Color":
        """The colour with this hue, saturation and value, each from 0 to 1."""
        return Color(*colorsys.hsv_to_rgb(h % 1.0, s, v), alpha)

    @staticmethod
    def from_rgba8(r: int, g: int, b: int, a: int = 255) -> "Color":
        """The colour with these channels from 0 to 255."""
        return Color(r / 255, g / 255, b / 255, a / 255)

    @property
    def h(self) -> float:
        """Hue, from 0 to 1."""
        return colorsys.rgb_to_hsv(self.r, self.g, self.b)[0]

    @property
    def s(self) -> float:
        """Saturation, from 0 to 1."""
        return colorsys.rgb_to_hsv(self.r, self.g, self.b)[1]

    @property
    def v(self) -> float:
        """Value: the strongest channel."""
        return max(self.r, self.g, self.b)

    def to_rgba8(self) -> tuple[int, ...]:
        """The four channels from 0 to 255."""
        return tuple(int(clamp(channel, 0.0, 1.0) * 255 + 0.5) for channel in self)

    def to_html(self, with_alpha: bool = True) -> str:
        """Hexadecimal digits, without a `#`."""
        return bytes(self.to_rgba8()[: 4 if with_alpha else 3]).hex()

    def get_luminance(self) -> float:
        """Perceived brightness, from 0 to 1."""
        return 0.2126 * self.r + 0.7152 * self.g + 0.0722 * self.b

    def lerp(self, to: ColorLike, weight: float) -> "Color":
        """The colour `weight` of the way to another."""
        return Color(*(a + (b - a) * weight for a, b in zip(self, to_color(to), strict=True)))

    def lightened(self, amount: float) -> "Color":
        """The colour, `amount` of the way to white."""
        return self.lerp((1.0, 1.0, 1.0, self.a), amount)

    def darkened(self, amount: float) -> "Color":
        """The colour, `amount` of the way to black."""
        return self.lerp((0.0, 0.0, 0.0, self.a), amount)

    def inverted(self) -> "Color":
        """The opposite colour, with the same alpha."""
        return Color(1.0 - self.r, 1.0 - self.g, 1.0 - self.b, self.a)

    def is_equal_approx(self, other: ColorLike) -> bool:
        """Whether the two differ by no more than rounding."""
        return all(abs(channel) < 1e-5 for channel in self - other)


Color.WHITE, Color.BLACK, Color.GRAY = Color(1, 1, 1), Color(0, 0, 0), Color("#bebebe")
Color.RED, Color.GREEN, Color.BLUE = Color(1, 0, 0), Color(0, 1, 0), Color(0, 0, 1)
Color.YELLOW, Color.CYAN, Color.MAGENTA = Color(1, 1, 0), Color(0, 1, 1), Color(1, 0, 1)
Color.ORANGE, Color.TRANSPARENT = Color("#ffa500"), Color(1, 1, 1, 0)


def to_color(value: ColorLike) -> Color:
    """Any accepted spelling of a colour as a `Color`."""
    return value if isinstance(value, Color) else Color(value)
