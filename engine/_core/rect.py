"""An immutable rectangle with sides along the axes."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from .vector import Vector2, VectorLike, to_vector

RectLike: TypeAlias = Sequence[float] | Sequence[VectorLike]
"""A `Rect2`, `(x, y, width, height)` or `(position, size)`."""


class _Corner(NamedTuple):
    position: Vector2
    size: Vector2


class Rect2(_Corner):
    """A rectangle: `Rect2(x, y, width, height)` or `Rect2(position, size)`."""

    __slots__ = ()

    def __new__(cls, *values: Any) -> "Rect2":
        if len(values) not in (0, 2, 4):
            raise TypeError(f"expected (x, y, width, height) or (position, size), not {values!r}")
        position, size = values if len(values) == 2 else (values[:2] or (0, 0), values[2:] or (0, 0))
        return tuple.__new__(cls, (to_vector(position), to_vector(size)))

    def __repr__(self) -> str:
        return f"Rect2{(*self.position, *self.size)}"

    @property
    def end(self) -> Vector2:
        """The corner opposite `position`."""
        return self.position + self.size

    def get_center(self) -> Vector2:
        """The middle."""
        return self.position + self.size * 0.5

    def get_area(self) -> float:
        """Width times height."""
        return self.size.x * self.size.y

    def has_area(self) -> bool:
        """Whether width and height are both above zero."""
        return self.size.x > 0 and self.size.y > 0

    def has_point(self, point: VectorLike) -> bool:
        """Whether a point is inside. The right and bottom edges are outside."""
        (left, top), (right, bottom) = self.position, self.end
        return left <= point[0] < right and top <= point[1] < bottom

    def intersects(self, other: RectLike, include_borders: bool = False) -> bool:
        """Whether two rectangles overlap."""
        other = to_rect(other)
        width, height = self.end.min(other.end) - self.position.max(other.position)
        return (width >= 0 and height >= 0) if include_borders else (width > 0 and height > 0)

    def intersection(self, other: RectLike) -> "Rect2":
        """The part that both cover; an empty rectangle if there is none."""
        other = to_rect(other)
        start = self.position.max(other.position)
        shared = Rect2(start, self.end.min(other.end) - start)
        return shared if shared.has_area() else Rect2()

    def encloses(self, other: RectLike) -> bool:
        """Whether another rectangle lies wholly inside."""
        other = to_rect(other)
        return self.position.min(other.position) == self.position and self.end.max(other.end) == self.end

    def expand(self, point: VectorLike) -> "Rect2":
        """The least rectangle that holds this one and a point."""
        start = self.position.min(point)
        return Rect2(start, self.end.max(point) - start)

    def merge(self, other: RectLike) -> "Rect2":
        """The least rectangle that holds both."""
        other = to_rect(other)
        return self.expand(other.position).expand(other.end)

    def grow(self, amount: float) -> "Rect2":
        """The rectangle with every side moved outward."""
        return self.grow_individual(amount, amount, amount, amount)

    def grow_individual(self, left: float, top: float, right: float, bottom: float) -> "Rect2":
        """The rectangle with each side moved outward by its own amount."""
        return Rect2(self.position - (left, top), self.size + Vector2(left + right, top + bottom))

    def abs(self) -> "Rect2":
        """The same area with a size that is not negative."""
        return Rect2(self.position.min(self.end), self.size.abs())


def to_rect(value: RectLike) -> Rect2:
    """Any accepted spelling of a rectangle as a `Rect2`."""
    return value if isinstance(value, Rect2) else Rect2(*value)
