"""The card check: `python -m footlight.samples.towers.check`. Exits with 1 if a card fails."""

import argparse
import sys

from footlight import LoadError
from footlight.cards import check

from .cards import pool
from .cards.sandbox import trial


def main(arguments: list[str] | None = None) -> int:
    """Plays each card in the made-up world, and prints those that fail."""
    summary = "Fails each card that never fires, changes nothing, or copies another with new numbers."
    argparse.ArgumentParser(prog="python -m footlight.samples.towers.check", description=summary).parse_args(arguments)
    try:
        cards = pool()
    except LoadError as error:
        print(error, file=sys.stderr)
        return 1
    failures = check(cards.values(), trial)
    for id, cause in failures.items():
        print(f'{cards[id].family}.py: card "{id}" {cause}')
    print(f"{len(cards) - len(failures)} of {len(cards)} cards pass")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
