"""What the rules of all mini-games share. Time is in ticks, and places are pixels of the 1280 x 720 stage."""

from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from footlight import RandomStream, lerp

SECOND = 60
ACTIONS = ("left", "right", "up", "down", "attack")
REACTIONS = {"flip": "flip", "pair": "match", "wrong": "miss", "win": "win", "loss": "loss"}  # by event
MIDDLE = (640.0, 520.0)

Point = tuple[float, float]
Sight = TypeVar("Sight")


class Controls(NamedTuple):
    """What the player does in one tick."""

    held: frozenset[str] = frozenset()
    pressed: frozenset[str] = frozenset()  # a click is a press of "attack"
    pointer: Point | None = None  # while the mouse is what the player last used
    clicked: bool = False

    def axis(self, less: str, more: str) -> int:
        """Two held actions as -1, 0 or 1."""
        return (more in self.held) - (less in self.held)


class Event(NamedTuple):
    """Something to show. The kinds in `REACTIONS` also move the audience."""

    kind: str
    at: Point
    which: int  # card, lane or cup


class Act(Generic[Sight]):
    """A mini-game: won at `goal`, and lost with the last heart or when the time is up."""

    title: ClassVar[str]
    line: ClassVar[str]  # teaches the game
    hints: ClassVar[dict[str, str]]  # actions, with spaces between them, and what they do
    mouse_hint: ClassVar[str] = ""

    def __init__(self, difficulty: float, rng: RandomStream) -> None:
        self.difficulty, self.rng = difficulty, rng
        self.ticks = self.progress = self.score = self.streak = 0
        self.goal, self.hearts, self.limit = 1, 3, 60 * SECOND
        self.won: bool | None = None
        self._events: list[Event] = []
        self._set_up()
        self.full_hearts = self.hearts

    def step(self, controls: Controls) -> list[Event]:
        """Plays one tick, and tells what happened in it."""
        self._events = []
        if self.won is not None:
            return []
        self.ticks += 1
        self._play(controls)
        if self.hearts <= 0 or self.progress >= self.goal or self.ticks >= self.limit:
            self.won = self.hearts > 0 and self.progress >= self.goal
            self.score += self.won * (200 * self.hearts + 10 * ((self.limit - self.ticks) // SECOND))
            self._tell("win" if self.won else "loss")
        return self._events

    @property
    def share(self) -> float:
        """How well it went: under a half for a loss, and 1 for a win with every heart."""
        if self.won:
            return 0.5 + 0.5 * self.hearts / self.full_hearts
        return 0.49 * min(self.progress / self.goal, 1)

    def sight(self) -> Sight:
        """What the player is shown. The view draws this, and the pilot gets nothing else."""
        raise NotImplementedError

    def state(self) -> tuple[object, ...]:
        """Plain values that tell one game from another."""
        return self.ticks, self.progress, self.hearts, self.score, self.won, self.rng.state, self.sight()

    def _set_up(self) -> None:
        raise NotImplementedError

    def _play(self, controls: Controls) -> None:
        raise NotImplementedError

    def _scaled(self, easy: float, hard: float) -> int:
        return round(lerp(easy, hard, self.difficulty))

    def _tell(self, kind: str, at: Point = MIDDLE, which: int = 0) -> None:
        self._events.append(Event(kind, at, which))

    def _succeed(self, at: Point, which: int = 0, *, kind: str = "pair") -> None:
        self.progress += 1
        self.score += 100 + 20 * min(self.streak, 5)
        self.streak += 1
        self._tell(kind, at, which)

    def _succeed_quickly(self, at: Point, which: int = 0) -> None:
        """For games with a success every second, where only each fourth in a row is worth a wave."""
        self._succeed(at, which, kind="pair" if self.streak % 4 == 3 else "flip")

    def _blunder(self, at: Point, which: int = 0, *, hearts: int = 1) -> None:
        self.hearts -= hearts
        self.streak = 0
        self._tell("wrong", at, which)


def grid(columns: int, rows: int, pitch: Point, middle: Point) -> tuple[Point, ...]:
    """The middles of cells, row by row."""
    return tuple(
        (middle[0] + (column - (columns - 1) / 2) * pitch[0], middle[1] + (row - (rows - 1) / 2) * pitch[1])
        for row in range(rows)
        for column in range(columns)
    )


def under(pointer: Point | None, places: Sequence[Point], size: Point) -> int | None:
    """Which of several things of one size the mouse is over."""
    if pointer is not None:
        for index, (x, y) in enumerate(places):
            if abs(pointer[0] - x) <= size[0] / 2 and abs(pointer[1] - y) <= size[1] / 2:
                return index
    return None


def direction(controls: Controls, actions: Sequence[str], places: Sequence[Point], size: Point) -> list[int]:
    """Which of several things, each with an action of its own, are played by key or click."""
    clicked = under(controls.pointer, places, size) if controls.clicked else None
    return [index for index, action in enumerate(actions) if action in controls.pressed or index == clicked]


def steer(controls: Controls, x: float, speed: float) -> float:
    """How far to move along the stage: by keys, or toward the mouse and no faster."""
    if controls.pointer is None:
        return controls.axis("left", "right") * speed
    return min(max(controls.pointer[0] - x, -speed), speed)


def choose(controls: Controls, cursor: int, places: Sequence[Point], columns: int, size: Point) -> tuple[int, bool]:
    """Moves a cursor over a grid by keys or mouse. Gives its new cell, and whether that is picked."""
    hovered, pressed = under(controls.pointer, places, size), controls.pressed
    if hovered is not None:
        return hovered, "attack" in pressed
    row, column = divmod(cursor, columns)
    column = min(max(column + ("right" in pressed) - ("left" in pressed), 0), columns - 1)
    row = min(max(row + ("down" in pressed) - ("up" in pressed), 0), len(places) // columns - 1)
    return row * columns + column, "attack" in pressed and not controls.clicked
