"""What all pilots share: eyes that are a fifth of a second late, and fingers for the input actions."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Generic

from .act import Act, Sight

REACTION_TICKS = 12

Moves = Iterator[tuple[str, ...]]  # the actions to hold, for each tick


class Eyes(Generic[Sight]):
    """Shows a pilot the game as it was `REACTION_TICKS` ago."""

    def __init__(self) -> None:
        self._sights: deque[Sight] = deque(maxlen=REACTION_TICKS + 1)

    def show(self, sight: Sight) -> bool:
        """Takes this tick's sight. Tells whether any has got through yet."""
        self._sights.append(sight)
        return len(self._sights) > REACTION_TICKS

    @property
    def seen(self) -> Sight:
        """The newest sight that has got through."""
        return self._sights[0]


Plan = Callable[[Eyes[Sight]], Moves]


def fly(act: Act[Sight], plan: Plan[Sight]) -> Moves:
    """Plays a game by a plan, which never gets hold of the game itself."""
    eyes: Eyes[Sight] = Eyes()
    moves = plan(eyes)
    while True:
        yield next(moves, ()) if eyes.show(act.sight()) else ()


def wait(ticks: int) -> Moves:
    """Holds nothing."""
    for _ in range(ticks):
        yield ()


def until(condition: Callable[[], object]) -> Moves:
    """Holds nothing until something is so."""
    while not condition():
        yield ()


def tap(action: str) -> Moves:
    """Presses and lets go, at up to nine times a second."""
    yield from [(action,)] * 3
    yield from wait(4)


def walk(start: int, end: int, columns: int) -> Moves:
    """Takes a cursor from one cell of a grid to another."""
    down, across = end // columns - start // columns, end % columns - start % columns
    for action in ["right"] * across + ["left"] * -across + ["down"] * down + ["up"] * -down:
        yield from tap(action)


class Reckoning:
    """The way that a pilot has steered along one axis, and cannot see yet."""

    def __init__(self, less: str = "left", more: str = "right") -> None:
        self._actions = less, more
        self.steps: deque[int] = deque([0] * REACTION_TICKS, maxlen=REACTION_TICKS)

    def steer(self, gap: float, slack: float) -> tuple[str, ...]:
        """What to hold in this tick to close a gap."""
        step = (gap > slack) - (gap < -slack)
        self.steps.append(step)
        return (self._actions[step > 0],) if step else ()
