"""Target toss."""

from typing import ClassVar, NamedTuple

from footlight import clamp

from .act import SECOND, Act, Controls, Point
from .pilot import REACTION_TICKS, Eyes, Moves, Reckoning

WIRES = (190, 310)  # heights
LEFT, RIGHT = 170, 1110
FLIGHT_TICKS = 26
_AIM_SPEED, _RELOAD = 7, 24


class Target(NamedTuple):
    """A target that rides along a wire."""

    x: float
    y: float
    speed: float
    number: int


class Gallery(NamedTuple):
    """The targets, the aim and the pies."""

    targets: tuple[Target, ...]
    radius: int
    aim: Point
    pies: tuple[tuple[Point, int], ...]  # where each will land, and in how many ticks


class Toss(Act[Gallery]):
    """A pie takes time to get there, and each that hits nothing costs a heart."""

    title = "Pie in the Sky"
    line = "Pies take a moment to fly: throw ahead of the targets."
    hints: ClassVar = {"up left down right": "Aim", "attack": "Throw"}
    mouse_hint = "or point and click"

    def _set_up(self) -> None:
        self.goal, self.hearts, self.limit = self._scaled(18, 22), 5, 45 * SECOND
        self._radius, self._speed = self._scaled(50, 40), self._scaled(8, 14) / 4
        self._aim: Point = (640, 250)
        self._pies: list[tuple[Point, int]] = []
        self._targets: list[Target] = []
        self._ready_at = self._launched = 0
        self._due = [0, SECOND]
        for wire in range(len(WIRES)):
            self._launch(wire, 260)

    def _launch(self, wire: int, lead: int = 0) -> None:
        speed = self._speed * (1, -1.25)[wire]
        self._targets.append(Target(RIGHT - lead if wire else LEFT + lead, WIRES[wire], speed, self._launched))
        self._launched += 1
        self._due[wire] = self.ticks + self.rng.randi_range(100, 140)

    def _play(self, controls: Controls) -> None:
        x, y = controls.pointer or (
            self._aim[0] + controls.axis("left", "right") * _AIM_SPEED,
            self._aim[1] + controls.axis("up", "down") * _AIM_SPEED,
        )
        self._aim = clamp(x, LEFT + 30, RIGHT - 30), clamp(y, 130, 400)
        self._targets = [each._replace(x=each.x + each.speed) for each in self._targets if LEFT <= each.x <= RIGHT]
        for wire, due in enumerate(self._due):
            if self.ticks >= due:
                self._launch(wire)
        self._pies = [(place, left - 1) for place, left in self._pies]
        while self._pies and not self._pies[0][1]:
            self._land(self._pies.pop(0)[0])
        if "attack" in controls.pressed and self.ticks >= self._ready_at:
            self._ready_at = self.ticks + _RELOAD
            self._pies.append((self._aim, FLIGHT_TICKS))
            self._tell("throw", self._aim)

    def _land(self, place: Point) -> None:
        reach = self._radius + 10
        for target in self._targets:
            across, down = target.x - place[0], target.y - place[1]
            if across * across + down * down <= reach * reach:
                self._targets.remove(target)
                self._succeed_quickly((target.x, target.y), target.number)
                return
        self._blunder(place)

    def sight(self) -> Gallery:
        """All of it."""
        return Gallery(tuple(self._targets), self._radius, self._aim, tuple(self._pies))


def pilot(eyes: Eyes[Gallery]) -> Moves:
    """Aims where the oldest target in reach will be."""
    across, down = Reckoning(), Reckoning("up", "down")
    thrown_at: set[int] = set()
    rest = 0
    while True:
        seen, rest = eyes.seen, rest - 1
        x, y = seen.aim[0] + _AIM_SPEED * sum(across.steps), seen.aim[1] + _AIM_SPEED * sum(down.steps)
        ahead = (each._replace(x=each.x + each.speed * (REACTION_TICKS + FLIGHT_TICKS)) for each in seen.targets)
        target = next((each for each in ahead if each.number not in thrown_at and 300 < each.x < 980), None)
        gap = (target.x - x, target.y - y) if target else (0, 0)
        held = across.steer(gap[0], _AIM_SPEED) + down.steer(gap[1], _AIM_SPEED)
        if target and rest < 0 and max(map(abs, gap)) < 12:
            thrown_at.add(target.number)
            held, rest = (*held, "attack"), _RELOAD + 20
        yield held
