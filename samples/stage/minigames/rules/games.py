"""The nine games, by id."""

from typing import Any, NamedTuple

from . import balance, catching, pairs, rhythm, sequence, shells, sliding, toss, whack
from .act import Act
from .pilot import Plan


class Billing(NamedTuple):
    """A game's rules, and the plan by which its pilot plays."""

    rules: type[Act[Any]]
    plan: Plan[Any]


BILL = {
    "pairs": Billing(pairs.Pairs, pairs.pilot),
    "rhythm": Billing(rhythm.Rhythm, rhythm.pilot),
    "sequence": Billing(sequence.Sequence, sequence.pilot),
    "catching": Billing(catching.Catching, catching.pilot),
    "whack": Billing(whack.Whack, whack.pilot),
    "shells": Billing(shells.Shells, shells.pilot),
    "toss": Billing(toss.Toss, toss.pilot),
    "balance": Billing(balance.Balance, balance.pilot),
    "sliding": Billing(sliding.Sliding, sliding.pilot),
}
GAMES = {name: billing.rules.title for name, billing in BILL.items()}
