"""Measures what each card does for the autopilot in unstaged play on the real tables."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from footlight import RandomStream

from ..cards import Card, offerable
from .game import Game, Phase
from .policy import play
from .tables import TABLES

SURE = 2.5
"""A card is useless unless its effect is above zero by this many standard errors."""
SOLO_RUNS = 12
"""A card wins alone if, as the only card, it wins more than half of this many games."""
HAND_SIZES = (6, 7, 8, 9, 10)  # They vary, or a share common to all cards could not be told from the tables' own.
_ROUNDS, _RUNS_IN_DOUBT, _DOUBTS_A_RUN = 4, 40, 3
_FIRST_SOLOS, _STRONGEST = 2, 6


class Run(NamedTuple):
    """A game to play, with these cards from the start and no others."""

    table: str
    seed: int
    ids: tuple[str, ...]


class Result(NamedTuple):
    """How a run went."""

    run: Run
    won: bool
    walked: float  # by all the enemies of ten waves, in whole roads
    fired: Mapping[str, int]


@dataclass
class Finding:
    """What is known of a card."""

    runs: int = 0
    fired_in: int = 0  # runs
    effect: float = 0.0  # by how much it lowers the logarithm of the road that enemies walk
    error: float = math.inf  # the standard error of that
    solos: int = 0
    solo_wins: int = 0

    @property
    def fault(self) -> str:
        """Empty for a sound card."""
        if not self.fired_in:
            return "never fired"
        if 2 * self.solo_wins > SOLO_RUNS:
            return "wins alone"
        return "" if self.effect >= SURE * self.error else "useless"


Player = Callable[[Sequence[Run]], Iterable[Result]]


def play_run(run: Run, cards: Mapping[str, Card]) -> Result:
    """Lets the autopilot play all ten waves."""
    hand = [cards[id] for id in run.ids]
    game = play(Game(run.table, seed=run.seed, cards=hand, drafts=False, to_the_end=True, watched=False))
    return Result(run, game.phase is Phase.WON, game.walked, dict(game.hand.fired))


def survey(cards: Mapping[str, Card], player: Player, *, runs: int, seed: int = 0) -> dict[str, Finding]:
    """Plays random hands, then more with the cards that are still in doubt, and then each card alone."""
    dealer = Dealer(list(cards.values()), seed)
    results = list(player([dealer.deal() for _ in range(runs)]))
    findings = estimate(list(cards), results)
    for _ in range(_ROUNDS):
        doubts = [cards[id] for id, finding in findings.items() if finding.fault] * _RUNS_IN_DOUBT
        dealer.random.shuffle(doubts)
        del doubts[runs * _DOUBTS_A_RUN // 2 :]
        results += player([dealer.deal(doubts[at : at + _DOUBTS_A_RUN]) for at in range(0, len(doubts), _DOUBTS_A_RUN)])
        findings = estimate(list(cards), results)
    strongest = sorted(findings, key=lambda id: -findings[id].effect)[:_STRONGEST]
    for number in range(SOLO_RUNS):
        playing = [
            id
            for id, found in findings.items()
            if number < _FIRST_SOLOS or (_undecided(found) and (found.solo_wins or id in strongest))
        ]
        for result in player([dealer.run((id,), number + list(cards).index(id)) for id in playing]):
            finding = findings[result.run.ids[0]]
            finding.solos, finding.solo_wins = finding.solos + 1, finding.solo_wins + result.won
    return findings


def _undecided(finding: Finding) -> bool:
    return 2 * finding.solo_wins <= SOLO_RUNS < 2 * (finding.solo_wins + SOLO_RUNS - finding.solos)


def estimate(ids: Sequence[str], results: Sequence[Result]) -> dict[str, Finding]:
    """Fits log(walked) to a level for each table, less an effect for each card held, by least squares.

    The errors are the HC3 ones, which allow for some hands being noisier than others.
    """
    columns = {name: index for index, name in enumerate([*ids, *(f"table {table}" for table in TABLES)])}
    held = np.zeros((len(results), len(columns)))
    findings = {id: Finding() for id in ids}
    for row, result in zip(held, results, strict=True):
        row[columns[f"table {result.run.table}"]] = 1
        for id in result.run.ids:
            row[columns[id]] = 1
            findings[id].runs += 1
            findings[id].fired_in += bool(result.fired.get(id))
    if np.linalg.matrix_rank(held) < len(columns) or len(results) < 1.5 * len(columns):
        return findings  # Too few runs to tell the cards apart.
    outcomes = -np.log([result.walked for result in results])
    solver = np.linalg.solve(held.T @ held, held.T)
    effects = solver @ outcomes
    misses = (outcomes - held @ effects) / np.maximum(1 - np.einsum("ij,ji->i", held, solver), 1e-6)
    for finding, effect, error in zip(findings.values(), effects, np.sqrt(solver**2 @ misses**2), strict=False):
        finding.effect, finding.error = float(effect), float(error)
    return findings


class Dealer:
    """Deals from a shuffled deck, so that all cards come up about equally often, each with any card that it needs."""

    def __init__(self, cards: Sequence[Card], seed: int) -> None:
        self.cards, self.random = cards, RandomStream(seed, "survey")
        self._deck, self._dealt = self._shuffled(), 0

    def deal(self, first: Sequence[Card] = ()) -> Run:
        """A run with these cards and others."""
        hand: list[Card] = []
        share = min(len(self.cards) / (2 * max(HAND_SIZES)), 1)  # A small pool is dealt in smaller hands.
        size, wanted = round(self.random.choice(HAND_SIZES) * share), list(first)
        while len(hand) < size:
            card = wanted.pop() if wanted else next(self._deck)
            added = [] if card in hand else [card]
            for need in sorted(card.needs - {thing for held in hand for thing in held.gives}):
                givers = [giver for giver in offerable(self.cards, hand + added) if need in giver.gives]
                added += [self.random.choice(givers)] if givers else []
            if len(hand + added) <= max(HAND_SIZES):
                hand += added
        self._dealt += 1
        return self.run(tuple(card.id for card in hand), self._dealt)

    def run(self, ids: tuple[str, ...], number: int) -> Run:
        """A run on a new seed. The tables take turns by the number."""
        return Run(list(TABLES)[number % len(TABLES)], self.random.randi(), ids)

    def _shuffled(self) -> Iterator[Card]:
        while True:
            deck = list(self.cards)
            self.random.shuffle(deck)
            yield from deck
