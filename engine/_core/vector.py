"""Immutable 2D vectors."""

import math
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, NoReturn, TypeAlias

from .scalars import clamp, round_half_away, snapped

VectorLike: TypeAlias = Sequence[float]
"""A `Vector2`, a `Vector2i` or any pair of numbers."""

_new = tuple.__new__  # the .pxd replaces this


def _refuse_write(vector: object, name: str, value: object) -> NoReturn:
    raise AttributeError(
        f"{type(vector).__name__} cannot be changed in place. "
        f"Write `node.position += offset`, or `node.{name if name in ('x', 'y') else 'x'} += 1`."
    )


class _Floats(NamedTuple):
    x: float = 0.0
    y: float = 0.0


class Vector2(_Floats):
    """A point or direction, with y pointing down. It is a tuple, so it unpacks and hashes."""

    __slots__ = ()
    __setattr__ = _refuse_write

    ZERO: ClassVar["Vector2"]
    ONE: ClassVar["Vector2"]
    LEFT: ClassVar["Vector2"]
    RIGHT: ClassVar["Vector2"]
    UP: ClassVar["Vector2"]
    DOWN: ClassVar["Vector2"]

    def __repr__(self) -> str:
        return f"Vector2({self.x!r}, {self.y!r})"

    def __add__(self, other: VectorLike) -> "Vector2":  # type: ignore[override]
        x, y = other
        return _new(Vector2, (self.x + x, self.y + y))

    __radd__ = __add__

    def __sub__(self, other: VectorLike) -> "Vector2":
        x, y = other
        return _new(Vector2, (self.x - x, self.y - y))

    def __rsub__(self, other: VectorLike) -> "Vector2":
        x, y = other
        return _new(Vector2, (x - self.x, y - self.y))

    def __mul__(self, other: float | VectorLike) -> "Vector2":  # type: ignore[override]
        factor: Any = other
        if isinstance(factor, (tuple, list)):
            x, y = factor
            return _new(Vector2, (self.x * x, self.y * y))
        return _new(Vector2, (self.x * factor, self.y * factor))

    __rmul__ = __mul__  # type: ignore[assignment]

    def __truediv__(self, other: float | VectorLike) -> "Vector2":
        divisor: Any = other
        x, y = divisor if isinstance(divisor, (tuple, list)) else (divisor, divisor)
        return _new(Vector2, (self.x / x, self.y / y))

    def __neg__(self) -> "Vector2":
        return _new(Vector2, (-self.x, -self.y))

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    @staticmethod
    def from_angle(angle: float) -> "Vector2":
        """The unit vector that points `angle` radians clockwise from the x axis."""
        return Vector2(math.cos(angle), math.sin(angle))

    def length(self) -> float:
        """The distance from the origin."""
        return math.sqrt(self.x * self.x + self.y * self.y)

    def length_squared(self) -> float:
        """The square of the length."""
        return self.x * self.x + self.y * self.y

    def normalized(self) -> "Vector2":
        """The same direction with length 1. Zero stays zero."""
        length = self.length()
        return _new(Vector2, (self.x / length, self.y / length)) if length else self

    def limit_length(self, length: float = 1.0) -> "Vector2":
        """The vector, shortened to `length` if it is longer."""
        current = self.length()
        return self * (length / current) if current > length and current else self

    def dot(self, other: VectorLike) -> float:
        """The dot product."""
        return self.x * other[0] + self.y * other[1]

    def cross(self, other: VectorLike) -> float:
        """The signed area of the parallelogram: positive if `other` is clockwise of this vector."""
        return self.x * other[1] - self.y * other[0]

    def angle(self) -> float:
        """Radians clockwise from the x axis."""
        return math.atan2(self.y, self.x)

    def angle_to(self, other: VectorLike) -> float:
        """The signed angle from this direction to another."""
        return math.atan2(self.cross(other), self.dot(other))

    def angle_to_point(self, point: VectorLike) -> float:
        """The angle of the line from this point to another."""
        return (point - self).angle()

    def distance_to(self, point: VectorLike) -> float:
        """The distance between two points."""
        return (self - point).length()

    def distance_squared_to(self, point: VectorLike) -> float:
        """The square of the distance."""
        return (self - point).length_squared()

    def direction_to(self, point: VectorLike) -> "Vector2":
        """The unit vector from this point toward another."""
        return (point - self).normalized()

    def rotated(self, angle: float) -> "Vector2":
        """The vector, turned clockwise by `angle` radians."""
        cos, sin = math.cos(angle), math.sin(angle)
        return _new(Vector2, (self.x * cos - self.y * sin, self.x * sin + self.y * cos))

    def orthogonal(self) -> "Vector2":
        """The vector, turned a quarter anticlockwise."""
        return Vector2(self.y, -self.x)

    def lerp(self, to: VectorLike, weight: float) -> "Vector2":
        """The point `weight` of the way to another."""
        return self + (to - self) * weight

    def move_toward(self, to: VectorLike, delta: float) -> "Vector2":
        """The point, moved toward another by at most `delta`."""
        way = to - self
        length = way.length()
        return Vector2(*to) if length <= delta or not length else self + way * (delta / length)

    def project(self, onto: VectorLike) -> "Vector2":
        """The part of this vector that lies along another."""
        axis = Vector2(*onto)
        return axis * (self.dot(axis) / axis.length_squared())

    def slide(self, normal: VectorLike) -> "Vector2":
        """The vector without its part along a unit normal."""
        return self - Vector2(*normal) * self.dot(normal)

    def bounce(self, normal: VectorLike) -> "Vector2":
        """The vector after it bounces off a surface with this unit normal."""
        return self - Vector2(*normal) * (2.0 * self.dot(normal))

    def reflect(self, line: VectorLike) -> "Vector2":
        """The vector, mirrored in a line given by its unit direction."""
        return -self.bounce(line)

    def clamp(self, low: VectorLike, high: VectorLike) -> "Vector2":
        """Each component, held between those of `low` and `high`."""
        return Vector2(clamp(self.x, low[0], high[0]), clamp(self.y, low[1], high[1]))

    def min(self, other: VectorLike) -> "Vector2":
        """The lesser of each component."""
        return Vector2(min(self.x, other[0]), min(self.y, other[1]))

    def max(self, other: VectorLike) -> "Vector2":
        """The greater of each component."""
        return Vector2(max(self.x, other[0]), max(self.y, other[1]))

    def abs(self) -> "Vector2":
        """Each component without its sign."""
        return Vector2(abs(self.x), abs(self.y))

    def sign(self) -> "Vector2":
        """-1, 0 or 1 for each component."""
        return Vector2(float((self.x > 0) - (self.x < 0)), float((self.y > 0) - (self.y < 0)))

    def floor(self) -> "Vector2":
        """Each component rounded down."""
        return Vector2(float(math.floor(self.x)), float(math.floor(self.y)))

    def ceil(self) -> "Vector2":
        """Each component rounded up."""
        return Vector2(float(math.ceil(self.x)), float(math.ceil(self.y)))

    def round(self) -> "Vector2":
        """Each component rounded, halves away from zero."""
        return Vector2(round_half_away(self.x), round_half_away(self.y))

    def snapped(self, step: VectorLike) -> "Vector2":
        """The nearest point of a grid."""
        return Vector2(snapped(self.x, step[0]), snapped(self.y, step[1]))

    def is_equal_approx(self, other: VectorLike) -> bool:
        """Whether the two differ by no more than rounding."""
        return all(math.isclose(a, b, rel_tol=1e-5, abs_tol=1e-5) for a, b in zip(self, other, strict=True))

    def is_zero_approx(self) -> bool:
        """Whether the vector is zero but for rounding."""
        return self.is_equal_approx(Vector2.ZERO)

    def is_finite(self) -> bool:
        """Whether neither component is infinite or NaN."""
        return math.isfinite(self.x) and math.isfinite(self.y)


Vector2.ZERO, Vector2.ONE = Vector2(0.0, 0.0), Vector2(1.0, 1.0)
Vector2.LEFT, Vector2.RIGHT = Vector2(-1.0, 0.0), Vector2(1.0, 0.0)
Vector2.UP, Vector2.DOWN = Vector2(0.0, -1.0), Vector2(0.0, 1.0)


class _Integers(NamedTuple):
    x: int = 0
    y: int = 0


class Vector2i(_Integers):
    """A pair of whole numbers, such as a size in pixels or a cell of a grid."""

    __slots__ = ()
    __setattr__ = _refuse_write

    def __repr__(self) -> str:
        return f"Vector2i({self.x!r}, {self.y!r})"

    def __add__(self, other: Sequence[int]) -> "Vector2i":  # type: ignore[override]
        return Vector2i(self.x + other[0], self.y + other[1])

    __radd__ = __add__

    def __sub__(self, other: Sequence[int]) -> "Vector2i":
        return Vector2i(self.x - other[0], self.y - other[1])

    def __mul__(self, factor: int) -> "Vector2i":  # type: ignore[override]
        return Vector2i(self.x * factor, self.y * factor)

    __rmul__ = __mul__  # type: ignore[assignment]

    def __floordiv__(self, divisor: int) -> "Vector2i":
        return Vector2i(self.x // divisor, self.y // divisor)

    def __truediv__(self, divisor: float) -> Vector2:
        return Vector2(self.x / divisor, self.y / divisor)

    def __neg__(self) -> "Vector2i":
        return Vector2i(-self.x, -self.y)

    def __bool__(self) -> bool:
        return bool(self.x or self.y)


def to_vector(value: VectorLike) -> Vector2:
    """A pair of finite numbers as a `Vector2` of floats; anything else is refused."""
    try:
        x, y = value
        finite = math.isfinite(x) and math.isfinite(y)
    except (TypeError, ValueError):
        raise TypeError(f"expected a Vector2 or a pair of numbers, not {value!r}") from None
    if not finite:
        raise ValueError(f"expected finite numbers, not {value!r}")
    return _new(Vector2, (float(x), float(y)))


def to_vector2i(value: VectorLike) -> Vector2i:
    """A pair of finite numbers as a `Vector2i`, cut toward zero."""
    x, y = to_vector(value)
    return Vector2i(int(x), int(y))
