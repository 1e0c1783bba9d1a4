"""The card report: `python -m footlight.samples.towers.report`. Exits with 1 if a card is dead, useless or dominant."""

import argparse
import functools
import math
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor

from footlight import LoadError

from .cards import Card, pool
from .cards.card import Effect, card
from .rules.survey import SURE, Finding, Result, Run, play_run, survey

BLANK = card("(blank)", "common", "ring", "beat", Effect(lambda world, event: None, "do nothing"), cooldown=0)
"""A control: it fires and does nothing, so its effect should come out near zero."""


@functools.cache
def _cards() -> dict[str, Card]:
    return pool() | {BLANK.id: BLANK}


def _play(run: Run) -> Result:
    return play_run(run, _cards())


def lines(cards: Mapping[str, Card], findings: Mapping[str, Finding]) -> Iterator[str]:
    """A table of the findings, strongest first."""
    yield f"{'card':<22}{'family':<10}{'rarity':<10}{'fired in':>11}{'road saved':>18}{'won alone':>11}"
    for id, found in sorted(findings.items(), key=lambda item: -item[1].effect):
        left = math.exp(-found.effect)
        fired, alone = f"{found.fired_in}/{found.runs}", f"{found.solo_wins}/{found.solos}"
        saved = f"{1 - left:.1%} +- {left * found.error:.1%}"
        verdict = "control" if id == BLANK.id else found.fault
        name, family, rarity = cards[id].name, cards[id].family, cards[id].rarity
        yield f"{name:<22}{family:<10}{rarity:<10}{fired:>11}{saved:>18}{alone:>11}  {verdict}".rstrip()


def main(arguments: list[str] | None = None) -> int:
    """Gives every card to the autopilot, and prints what each did."""
    summary = "Gives every card to the autopilot on the real tables, and prints its effect with one standard error."
    parser = argparse.ArgumentParser(prog="python -m footlight.samples.towers.report", description=summary)
    parser.add_argument("--runs", type=int, default=600, help="games with random hands, before more for cards in doubt")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes")
    options = parser.parse_args(arguments)
    try:
        cards = _cards()
    except LoadError as error:
        print(error, file=sys.stderr)
        return 1
    if options.jobs < 1 or options.runs < 2 * len(cards):
        parser.error(f"--jobs must be at least 1, and --runs at least {2 * len(cards)}, which is two for each card")
    played = 0
    with ProcessPoolExecutor(options.jobs) as workers:

        def player(runs: Sequence[Run]) -> Iterator[Result]:
            nonlocal played
            for result in workers.map(_play, runs, chunksize=4):
                played += 1
                if sys.stderr.isatty():
                    print(f"{played} games played", end="\r", file=sys.stderr)
                yield result

        findings = survey(cards, player, runs=options.runs, seed=options.seed)
    print(*lines(cards, findings), sep="\n")
    blank = findings.pop(BLANK.id)
    faults = [finding.fault for finding in findings.values()]
    dead, useless, dominant = map(faults.count, ("never fired", "useless", "wins alone"))
    print(f"{played} games: {len(faults) - dead} of {len(faults)} cards fired, {useless} useless, {dominant} win alone")
    if biased := abs(blank.effect) >= SURE * blank.error:
        print("The blank card seems to have an effect, so these figures are not to be trusted.")
    return 1 if any(faults) or biased else 0


if __name__ == "__main__":
    sys.exit(main())
