"""Repeat the sequence."""

from typing import ClassVar, NamedTuple

from .act import SECOND, Act, Controls, direction
from .pilot import Eyes, Moves, tap, until, wait

SIDES = ("left", "up", "right", "down")
BELLS = ((500.0, 560.0), (690.0, 470.0), (880.0, 560.0), (690.0, 620.0))
_REST = 55  # ticks before a tune
_PATIENCE = 5 * SECOND


class Peal(NamedTuple):
    """Whose turn it is, and how far the tune has got."""

    answering: bool
    ringing: int | None  # the bell that rings by itself
    length: int
    done: int


class Sequence(Act[Peal]):
    """The tune grows by a note each round. After a mistake it is played again."""

    title = "Ring It Back"
    line = "Listen to the bells, then ring them in the same order."
    hints: ClassVar = {"up left down right": "Ring"}
    mouse_hint = "or click a bell"

    def _set_up(self) -> None:
        self.goal, self._pace = 4, self._scaled(38, 27)
        self._tune = [self.rng.randi_range(0, 3) for _ in range(self._scaled(3, 5))]
        self._begin_round()

    def _begin_round(self) -> None:
        self._clock, self._done, self._answering = -_REST, 0, False

    def _play(self, controls: Controls) -> None:
        self._clock += 1
        if self._answering:
            self._listen(direction(controls, SIDES, BELLS, (150, 140)))
        elif self._clock >= len(self._tune) * self._pace - self._pace // 3:
            self._clock, self._done, self._answering = 0, 0, True
            self._tell("turn")
        elif self._clock >= 0 and self._clock % self._pace == 0:
            bell = self._tune[self._done]
            self._done += 1
            self._tell("ring", BELLS[bell], bell)

    def _listen(self, rung: list[int]) -> None:
        wanted = self._tune[self._done]
        if rung == [wanted]:
            self._clock, self._done = 0, self._done + 1
            if self._done < len(self._tune):
                self._tell("flip", BELLS[wanted], wanted)
                return
            self._succeed(BELLS[wanted], wanted)
            self._tune.append(self.rng.randi_range(0, 3))
            self._begin_round()
        elif rung or self._clock > _PATIENCE:
            bell = next((bell for bell in rung if bell != wanted), wanted)
            self._blunder(BELLS[bell], bell)
            self._begin_round()

    def sight(self) -> Peal:
        """The bell that rings now, and none of the others."""
        rings = not self._answering and self._done > 0
        return Peal(self._answering, self._tune[self._done - 1] if rings else None, len(self._tune), self._done)


def pilot(eyes: Eyes[Peal]) -> Moves:
    """Learns the tune, and plays it."""
    while True:
        tune: list[int] = []
        while not eyes.seen.answering:
            if eyes.seen.ringing is not None and eyes.seen.done > len(tune):
                tune.append(eyes.seen.ringing)
            yield ()
        for bell in tune:
            yield from wait(12)
            yield from tap(SIDES[bell])
        yield from until(lambda: not eyes.seen.answering)
