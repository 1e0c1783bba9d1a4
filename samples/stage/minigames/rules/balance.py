"""Balancing."""

from typing import ClassVar, NamedTuple

from footlight import clamp

from .act import SECOND, Act, Controls, steer
from .pilot import Eyes, Moves, Reckoning

TIPPING = 150  # how far the plates can be to one side of the rider
PLATE_HEIGHT = 250
_LEFT, _RIGHT, _MIDDLE = 230, 1050, 640
_SPEED = 6
_GUST_EVERY, _WARNING, _BLOWING = 200, 50, 50
_PLATE_EVERY = 4 * SECOND


class Stack(NamedTuple):
    """The rider and the plates."""

    x: float
    top: float  # the plates' x
    plates: int
    wind: int  # -1, 0 or 1, from the warning on
    blowing: bool


class Balance(Act[Stack]):
    """The plates slide away from the rider ever faster. A drop costs a heart and the plate that was on its way."""

    title = "Plate Spinner"
    line = "Ride under the plates to keep them up. Mind the gusts."
    hints: ClassVar = {"left right": "Ride"}
    mouse_hint = "or move the mouse"

    def _set_up(self) -> None:
        self.goal, self.hearts, self.limit = 7, 3, 45 * SECOND
        self._tip, self._gust = self._scaled(16, 32) / 1000, self._scaled(11, 21) / 10
        self._x = float(_MIDDLE)
        self._pick_up()

    def _pick_up(self) -> None:
        self._top = self._x + (6 if self._x < _MIDDLE else -6)
        self._drift, self._clock, self._wind = 0.0, -SECOND // 2, 0

    def _play(self, controls: Controls) -> None:
        before, self._x = self._x, clamp(self._x + steer(controls, self._x, _SPEED), _LEFT, _RIGHT)
        self._clock += 1
        if self._clock <= 0:
            self._top += self._x - before
            return
        self._blow()
        lean = self._top - self._x
        pull = lean * self._tip * (1 + self.progress / 16) + self._wind * self._gust * self._blowing()
        self._drift += (pull - self._drift) / 8
        self._top += self._drift
        if abs(lean) > TIPPING:
            self._blunder((self._top, PLATE_HEIGHT))
            self._pick_up()
        elif self._clock % _PLATE_EVERY == 0:
            self._succeed((self._top, PLATE_HEIGHT), self.progress)

    def _blow(self) -> None:
        moment = self._clock % _GUST_EVERY
        if moment == _GUST_EVERY - _WARNING - _BLOWING:
            # Near the wings a gust always comes from them, as there is no room to ride after it.
            self._wind = 1 if self._top < 480 else -1 if self._top > 800 else self.rng.choice((-1, 1))
            self._tell("flip", (_MIDDLE - 400 * self._wind, PLATE_HEIGHT), self._wind)
        elif moment == _GUST_EVERY - _BLOWING:
            self._tell("gust", which=self._wind)
        elif moment == 0:
            self._wind = 0

    def _blowing(self) -> bool:
        return self._wind != 0 and self._clock % _GUST_EVERY >= _GUST_EVERY - _BLOWING

    def sight(self) -> Stack:
        """All of it."""
        return Stack(self._x, self._top, self.progress + 1, self._wind, self._blowing())


def pilot(eyes: Eyes[Stack]) -> Moves:
    """Stays under where the plates are going, a little to the outside so that they come back to the middle."""
    wheel, last = Reckoning(), eyes.seen.top
    while True:
        seen = eyes.seen
        top = seen.top + clamp(seen.top - last, -4, 4) * 16
        last, wanted = seen.top, top + clamp((top - _MIDDLE) / 5, -40, 40)
        yield wheel.steer(wanted - seen.x - _SPEED * sum(wheel.steps), 2 * _SPEED)
