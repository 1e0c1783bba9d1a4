"""Card pairs."""

from typing import ClassVar, NamedTuple

from .act import Act, Controls, Point, choose, grid
from .pilot import REACTION_TICKS, Eyes, Moves, tap, until, wait, walk

CARD = (84, 106)
PICTURES = 9


class Table(NamedTuple):
    """The cards as they lie."""

    places: tuple[Point, ...]
    columns: int
    faces: tuple[int | None, ...]  # None is face down
    found: tuple[bool, ...]
    cursor: int


class Pairs(Act[Table]):
    """A wrong second card costs a heart only if it has been seen before, so luck never decides."""

    title = "Card Pairs"
    line = "Find every pair. A wrong second card that you have seen before costs a heart."
    hints: ClassVar = {"up left down right": "Choose", "attack": "Flip"}
    mouse_hint = "or click a card"

    def _set_up(self) -> None:
        self.goal = self._columns = self._scaled(6, 8)
        self._places = grid(self._columns, 2, (CARD[0] + 14, CARD[1] + 8), (700, 560))
        self.hearts = self._scaled(4, 3)
        pictures = list(range(PICTURES))
        self.rng.shuffle(pictures)
        self._cards = pictures[: self.goal] * 2
        self.rng.shuffle(self._cards)
        self._seen: set[int] = set()
        self._found: set[int] = set()
        self._up: list[int] = []
        self._cursor = self._turn_back_at = 0

    def _play(self, controls: Controls) -> None:
        card, picked = choose(controls, self._cursor, self._places, self._columns, CARD)
        if card != self._cursor:
            self._cursor = card
            self._tell("move", self._places[card], card)
        if len(self._up) == 2 and (picked or self.ticks >= self._turn_back_at):
            self._up.clear()
            self._tell("hide")
        if picked and card not in self._found and card not in self._up:
            self._flip(card)

    def _flip(self, card: int) -> None:
        first, at = self._up[0] if self._up else None, self._places[card]
        self._up.append(card)
        if first is None:
            self._tell("flip", at, card)
        elif self._cards[first] == self._cards[card]:
            self._found.update(self._up)
            self._up.clear()
            self._succeed(at, card)
        else:
            self._turn_back_at = self.ticks + self._scaled(66, 48)
            self._blunder(at, card, hearts=card in self._seen)
        self._seen.add(card)

    def sight(self) -> Table:
        """The cards, of which only those that are face up can be read."""
        found = tuple(card in self._found for card in range(len(self._cards)))
        faces = tuple(face if found[card] or card in self._up else None for card, face in enumerate(self._cards))
        return Table(self._places, self._columns, faces, found, self._cursor)


def pilot(eyes: Eyes[Table]) -> Moves:
    """Turns up new cards, and forgets none."""
    known: dict[int, int | None] = {}
    unseen = list(range(len(eyes.seen.faces)))

    def twin(card: int) -> int | None:
        return next((other for other in known if other != card and known[other] == known[card]), None)

    def flip(card: int) -> Moves:
        yield from walk(eyes.seen.cursor, card, eyes.seen.columns)
        yield from tap("attack")
        yield from wait(REACTION_TICKS)
        known[card] = eyes.seen.faces[card]
        yield from wait(14)

    while known or unseen:
        first = next((card for card in known if twin(card) is not None), None)
        first = unseen.pop(0) if first is None else first
        yield from flip(first)
        second = twin(first)
        second = unseen.pop(0) if second is None else second
        yield from flip(second)
        if known[first] == known[second]:
            del known[first], known[second]
        yield from until(lambda: sum(face is not None for face in eyes.seen.faces) == sum(eyes.seen.found))
