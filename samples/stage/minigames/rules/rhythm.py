"""Rhythm."""

from typing import ClassVar, NamedTuple

from .act import SECOND, Act, Controls, direction, grid
from .pilot import REACTION_TICKS, Eyes, Moves

LANES = ("left", "down", "up", "right")
DRUMS = grid(4, 1, (136, 0), (690, 570))
FALL_TICKS = 100  # for which a note is seen before it is due
_COUNT_IN = 4
# The half beats of a bar that have a note, from easy to hard.
_BARS = ((0, 4), (0, 2, 4), (0, 4, 6), (0, 2, 4, 6), (0, 3, 4, 6), (0, 2, 4, 5, 6), (0, 1, 2, 4, 6))


class Score(NamedTuple):
    """The notes in the air."""

    notes: tuple[tuple[int, int], ...]  # each one's lane, and the ticks until it is due
    beat: float


class Rhythm(Act[Score]):
    """A note that is let by costs a heart, and so does a stroke with no note. Eight in a row win one back."""

    title = "Drum Solo"
    line = "Strike each drum as its note lands. Eight in a row mend a heart."
    hints: ClassVar = {" ".join(LANES): "Strike"}
    mouse_hint = "or click a drum"

    def _set_up(self) -> None:
        self._beat, self._window, self.hearts = 2 * self._scaled(18, 14), self._scaled(10, 7), 5
        self._notes: list[tuple[int, int]] = []
        lane, hardest = 0, self._scaled(2, len(_BARS) - 1)
        for bar in range(12):
            for half in _BARS[self.rng.randi_range(max(hardest - 3, 0), hardest) if bar else 0]:
                lane = (lane + self.rng.choice((1, 1, 2, 3, 3))) % len(LANES)
                self._notes.append((lane, (2 * _COUNT_IN + 8 * bar + half) * self._beat // 2))
        self.goal, self.limit = len(self._notes), self._notes[-1][1] + SECOND
        self._forgiven_until = 0

    def _play(self, controls: Controls) -> None:
        if self.ticks % self._beat == 0:
            self._tell("beat", which=self.ticks // self._beat)
        for lane in direction(controls, LANES, DRUMS, (136, 200)):
            self._strike(lane)
        while self._notes and self._notes[0][1] < self.ticks - self._window:
            self.progress += 1
            self._slip(self._notes.pop(0)[0])

    def _strike(self, lane: int) -> None:
        note = next((each for each in self._notes if each[0] == lane), None)
        if note is None or note[1] > self.ticks + self._window:
            self._slip(lane)
            return
        self._notes.remove(note)
        self._succeed_quickly(DRUMS[lane], lane)
        if abs(note[1] - self.ticks) <= 3:
            self.score += 50
            self._tell("perfect", DRUMS[lane], lane)
        if self.streak % 8 == 0:
            self.hearts = min(self.hearts + 1, self.full_hearts)

    def _slip(self, lane: int) -> None:
        # A stroke that is early or late also lets its note by: that is one mistake.
        costs = self.ticks >= self._forgiven_until
        if costs:
            self._forgiven_until = self.ticks + 2 * self._window + 8
        self._blunder(DRUMS[lane], lane, hearts=costs)

    def sight(self) -> Score:
        """The next notes."""
        notes = tuple((lane, due - self.ticks) for lane, due in self._notes[:10] if due - self.ticks <= FALL_TICKS)
        return Score(notes, self.ticks / self._beat)


def pilot(eyes: Eyes[Score]) -> Moves:
    """Sees a note coming, and strikes when it must have landed."""
    while True:
        yield tuple(LANES[lane] for lane, due in eyes.seen.notes if -2 <= due - REACTION_TICKS <= 1)
