"""Catching."""

from typing import ClassVar, NamedTuple

from footlight import clamp

from .act import SECOND, Act, Controls, steer
from .pilot import Eyes, Moves, Reckoning

BRIM, FLOOR = 500, 650  # heights
_TOP, _LEFT, _RIGHT = 60, 250, 1030
_SPEED, _REACH = 8, 62


class Drop(NamedTuple):
    """Something that falls."""

    x: float
    y: float
    good: bool
    number: int


class Shower(NamedTuple):
    """The hat, and what falls."""

    x: float
    drops: tuple[Drop, ...]


class Catching(Act[Shower]):
    """Every gift can be reached from the one before, and nothing bad lands on the way between them."""

    title = "Hat Trick"
    line = "Catch the gifts in your hat. Keep it from under the bombs."
    hints: ClassVar = {"left right": "Run"}
    mouse_hint = "or move the mouse"

    def _set_up(self) -> None:
        self._pace, self._fall = self._scaled(58, 42), self._scaled(16, 24) / 4
        self.limit = 35 * SECOND
        self.goal = (self.limit - 2 * SECOND) // self._pace * self._scaled(66, 78) // 100
        self._x = self._gift_x = 640.0
        self._drops: list[Drop] = []

    def _play(self, controls: Controls) -> None:
        self._x = clamp(self._x + steer(controls, self._x, _SPEED), _LEFT, _RIGHT)
        if self.ticks % self._pace == 1:
            self._throw()
        falling, self._drops = self._drops, []
        for drop in falling:
            y = drop.y + self._fall
            if drop.y < BRIM <= y and abs(drop.x - self._x) <= _REACH:
                (self._succeed_quickly if drop.good else self._blunder)((drop.x, y), drop.number)
            elif y >= FLOOR:
                self.streak *= not drop.good
                self._tell("drop" if drop.good else "burst", (drop.x, y), drop.number)
            else:
                self._drops.append(drop._replace(y=y))

    def _throw(self) -> None:
        last, stride = self._gift_x, self.rng.randi_range(90, self._pace * _SPEED * 2 // 3)
        self._gift_x = self.rng.choice([x for x in (last - stride, last + stride) if _LEFT <= x <= _RIGHT])
        self._drops.append(Drop(self._gift_x, _TOP, True, self.ticks))
        if self.rng.randf() < 0.5 + 0.4 * self.difficulty:
            low, high = sorted((last, self._gift_x))
            clear = [x for x in range(_LEFT, _RIGHT, 10) if not low - 2 * _REACH < x < high + 2 * _REACH]
            self._drops.append(Drop(self.rng.choice(clear), _TOP + self._fall * self._pace / 3, False, self.ticks + 1))

    def sight(self) -> Shower:
        """All of it."""
        return Shower(self._x, tuple(self._drops))


def pilot(eyes: Eyes[Shower]) -> Moves:
    """Runs under the lowest gift."""
    feet = Reckoning()
    while True:
        x = eyes.seen.x + _SPEED * sum(feet.steps)
        # A gift this near the brim is in the hat by now.
        gift = next((drop.x for drop in eyes.seen.drops if drop.good and drop.y < BRIM - 45), x)
        yield feet.steer(gift - x, _SPEED)
