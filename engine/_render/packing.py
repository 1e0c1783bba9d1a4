"""Finds places for rectangles in a square, as they come. Needs no GL."""

from dataclasses import dataclass

_TALL = 128  # The room beside anything taller is not left as a shelf: small things would waste most of its height.


@dataclass(slots=True, eq=False)
class _Space:
    left: int
    top: int
    width: int
    height: int


class Room:
    """Small rectangles of like height share a shelf. Shelves and large rectangles are cut from the open spaces."""

    def __init__(self, side: int) -> None:
        self._open = [_Space(0, 0, side, side)]
        self._shelves: list[_Space] = []  # what is left of each

    def reserve(self, width: int, height: int) -> tuple[int, int] | None:
        """The corner of a free place of this size, if there is one."""
        shelves = (each for each in self._shelves if each.height >= height and each.width >= width)
        place = min(shelves, key=lambda each: each.height, default=None)
        if place is None or place.height > height * 1.5:
            place = self._cut(width, height) or place
        if place is None:
            return None
        place.left, place.width = place.left + width, place.width - width
        return place.left - width, place.top

    def _cut(self, width: int, height: int) -> _Space | None:
        """A strip of this height off the top of the smallest open space that will do."""
        spaces = (each for each in self._open if each.height >= height and each.width >= width)
        space = min(spaces, key=lambda each: each.width * each.height, default=None)
        if space is None:
            return None
        strip = _Space(space.left, space.top, space.width, height)
        space.top, space.height = space.top + height, space.height - height
        (self._open if height > _TALL else self._shelves).append(strip)
        return strip
