"""An immutable 2D affine transform."""

import math
from typing import Any, ClassVar, NamedTuple, overload

from .rect import Rect2
from .scalars import lerp_angle
from .vector import Vector2, VectorLike, to_vector

_new = tuple.__new__


class _Columns(NamedTuple):
    x: Vector2
    y: Vector2
    origin: Vector2


def _of(ax: float, ay: float, bx: float, by: float, ox: float, oy: float) -> "Transform2D":
    return _new(Transform2D, (_new(Vector2, (ax, ay)), _new(Vector2, (bx, by)), _new(Vector2, (ox, oy))))


def compose(rotation: float, scale: VectorLike, skew: float, position: VectorLike) -> "Transform2D":
    """The transform of a node with these properties, which are taken as already checked."""
    sx, sy = scale
    lean = rotation + skew
    return _of(math.cos(rotation) * sx, math.sin(rotation) * sx, -math.sin(lean) * sy, math.cos(lean) * sy, *position)


class Transform2D(_Columns):
    """Two axes and an origin. `a * b` applies `b` first, and `a * point` moves a point.

    Made as in Godot: from nothing, `(rotation, position)`, `(x, y, origin)` or `(rotation, scale, skew, position)`.
    """

    __slots__ = ()

    IDENTITY: ClassVar["Transform2D"]

    def __new__(cls, *values: Any) -> "Transform2D":
        match values:
            case ():
                return _of(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
            case (rotation, position):
                return compose(rotation, Vector2.ONE, 0.0, to_vector(position))
            case (x, y, origin):
                return _new(cls, (to_vector(x), to_vector(y), to_vector(origin)))
            case (rotation, scale, skew, position):
                return compose(rotation, to_vector(scale), skew, to_vector(position))
        raise TypeError("Transform2D takes (rotation, position), (x, y, origin) or (rotation, scale, skew, position)")

    @overload  # type: ignore[override]
    def __mul__(self, other: "Transform2D") -> "Transform2D": ...
    @overload
    def __mul__(self, other: Rect2) -> Rect2: ...
    @overload
    def __mul__(self, other: VectorLike) -> Vector2: ...
    def __mul__(self, other: Any) -> Any:
        if self is Transform2D.IDENTITY and type(other) in (Transform2D, Vector2):
            return other
        (ax, ay), (bx, by), (ox, oy) = self
        if isinstance(other, Transform2D):
            (cx, cy), (dx, dy), (px, py) = other
            return _of(
                ax * cx + bx * cy, ay * cx + by * cy,
                ax * dx + bx * dy, ay * dx + by * dy,
                ax * px + bx * py + ox, ay * px + by * py + oy,
            )  # fmt: skip
        if isinstance(other, Rect2):
            (left, top), (right, bottom) = other.position, other.end
            bounds = Rect2(self * other.position, Vector2.ZERO)
            return bounds.expand(self * (right, top)).expand(self * (left, bottom)).expand(self * (right, bottom))
        x, y = other
        return _new(Vector2, (ax * x + bx * y + ox, ay * x + by * y + oy))

    def basis_xform(self, direction: VectorLike) -> Vector2:
        """Turns and scales a direction without moving it."""
        return self.x * direction[0] + self.y * direction[1]

    def determinant(self) -> float:
        """How areas scale: negative if mirrored, zero if flattened."""
        return self.x.cross(self.y)

    def affine_inverse(self) -> "Transform2D":
        """The transform that undoes this one."""
        (ax, ay), (bx, by), (ox, oy) = self
        area = ax * by - ay * bx
        if not area:
            raise ValueError("a transform with a scale of zero cannot be undone")
        ax, ay, bx, by = by / area, -ay / area, -bx / area, ax / area
        return _of(ax, ay, bx, by, -(ax * ox + bx * oy), -(ay * ox + by * oy))

    def get_origin(self) -> Vector2:
        """The position."""
        return self.origin

    def get_rotation(self) -> float:
        """The angle of the x axis, in radians."""
        return self.x.angle()

    def get_scale(self) -> Vector2:
        """The lengths of the axes. A mirrored transform has a negative y."""
        return Vector2(self.x.length(), -self.y.length() if self.determinant() < 0 else self.y.length())

    def get_skew(self) -> float:
        """How far the y axis leans from square, in radians."""
        if not self.x or not self.y:
            return 0.0
        return self.x.angle_to(-self.y if self.determinant() < 0 else self.y) - math.pi / 2

    def translated(self, offset: VectorLike) -> "Transform2D":
        """The transform, moved in its parent's space."""
        return _new(Transform2D, (self.x, self.y, self.origin + offset))

    def translated_local(self, offset: VectorLike) -> "Transform2D":
        """The transform, moved along its own axes."""
        return self.translated(self.basis_xform(offset))

    def rotated(self, angle: float) -> "Transform2D":
        """The transform, turned about its parent's origin."""
        return Transform2D(angle, Vector2.ZERO) * self

    def scaled(self, scale: VectorLike) -> "Transform2D":
        """The transform, scaled about its parent's origin."""
        return Transform2D(0.0, scale, 0.0, Vector2.ZERO) * self

    def interpolate_with(self, other: "Transform2D", weight: float) -> "Transform2D":
        """The transform `weight` of the way to another."""
        return compose(
            lerp_angle(self.get_rotation(), other.get_rotation(), weight),
            self.get_scale().lerp(other.get_scale(), weight),
            lerp_angle(self.get_skew(), other.get_skew(), weight),
            self.origin.lerp(other.origin, weight),
        )

    def is_equal_approx(self, other: "Transform2D") -> bool:
        """Whether the two differ by no more than rounding."""
        return all(a.is_equal_approx(b) for a, b in zip(self, other, strict=True))


Transform2D.IDENTITY = Transform2D()
