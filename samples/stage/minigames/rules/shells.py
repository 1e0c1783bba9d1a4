"""The shell game."""

from typing import ClassVar, NamedTuple

from footlight import lerp, smoothstep

from .act import SECOND, Act, Controls, Point, choose, grid
from .pilot import Eyes, Moves, tap, until, wait, walk

CUPS_BY_ROUND = (3, 3, 4, 4, 5)
_SHOW, _COVER, _REVEAL, _PATIENCE = 55, 20, 60, 6 * SECOND


class Cups(NamedTuple):
    """The cups, each of which keeps its index as it moves, as it does for an eye that follows it."""

    phase: str  # "show", "shuffle", "choose" or "reveal"
    places: tuple[Point, ...]
    lifted: tuple[int, ...]
    pearl: int | None  # the cup above it, while that is lifted
    cursor: int  # counted from the left


class Shells(Act[Cups]):
    """There are more cups, and more swaps, in each round."""

    title = "Shell Game"
    line = "Keep your eye on the pearl, then pick the cup that hides it."
    hints: ClassVar = {"left right": "Choose", "attack": "Lift"}
    mouse_hint = "or click a cup"

    def _set_up(self) -> None:
        self.goal, self.hearts, self._pace = len(CUPS_BY_ROUND), 2, self._scaled(32, 19)
        self._begin_round()

    def _begin_round(self) -> None:
        count = CUPS_BY_ROUND[self.progress]
        self._slots = grid(count, 1, (150, 0), (710, 560))
        self._order = list(range(count))  # the cup in each slot
        self._pearl, self._cursor = self.rng.randi_range(0, count - 1), count // 2
        self._swaps_left = self._scaled(4, 7) + self.progress
        self._swap: tuple[int, int] | None = None
        self._enter("show", self._pearl)

    def _enter(self, phase: str, *lifted: int) -> None:
        self._phase, self._lifted, self._clock = phase, lifted, 0

    def _play(self, controls: Controls) -> None:
        self._clock += 1
        if self._phase == "choose":
            self._choose(controls)
        elif self._phase == "show" and self._clock == 1:
            self._tell("flip", self._slots[self._pearl], self._pearl)
        elif self._phase == "show" and self._clock >= _SHOW:
            self._enter("shuffle")
        elif self._phase == "shuffle" and self._clock >= (self._pace if self._swap else _COVER):
            self._swap_next()
        elif self._phase == "reveal" and self._clock >= _REVEAL:
            self._begin_round()

    def _swap_next(self) -> None:
        order = self._order
        if self._swap:
            one, other = self._swap
            order[one], order[other] = order[other], order[one]
        self._clock, self._swap = 0, None
        if not self._swaps_left:
            self._enter("choose")
            self._tell("turn")
            return
        one = order.index(self._pearl) if self.rng.randf() < 0.4 else self.rng.randi_range(0, len(order) - 1)
        self._swap = one, self.rng.choice([slot for slot in range(len(order)) if 0 < abs(slot - one) <= 2])
        self._swaps_left -= 1
        self._tell("swap", self._slots[one], one)

    def _choose(self, controls: Controls) -> None:
        slot, picked = choose(controls, self._cursor, self._slots, len(self._slots), (150, 190))
        if slot != self._cursor:
            self._cursor = slot
            self._tell("move", self._slots[slot], slot)
        if picked or self._clock > _PATIENCE:
            cup = self._order[slot]
            self._enter("reveal", cup if picked else self._pearl, self._pearl)
            (self._succeed if picked and cup == self._pearl else self._blunder)(self._slots[slot], cup)

    def sight(self) -> Cups:
        """The cups, and the pearl only while it is uncovered."""
        places = list(self._slots)
        if self._swap:
            share = smoothstep(0, self._pace, self._clock)
            for (start, end), side in ((self._swap, 1), (self._swap[::-1], -1)):
                (x, y), goal = self._slots[start], self._slots[end][0]
                places[start] = lerp(x, goal, share), y + side * 150 * share * (1 - share)
        by_cup = tuple(places[self._order.index(cup)] for cup in range(len(places)))
        return Cups(self._phase, by_cup, self._lifted, self._pearl if self._lifted else None, self._cursor)


def pilot(eyes: Eyes[Cups]) -> Moves:
    """Follows the cup that came down over the pearl."""
    while True:
        yield from until(lambda: eyes.seen.phase == "show")
        cup = eyes.seen.pearl or 0
        yield from until(lambda: eyes.seen.phase == "choose")
        yield from wait(15)
        places = eyes.seen.places
        yield from walk(eyes.seen.cursor, sorted(places).index(places[cup]), len(places))
        yield from tap("attack")
