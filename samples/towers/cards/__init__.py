"""The game's cards. They see a game only through `interface`."""

import functools
from collections.abc import Iterable, Sequence

from footlight.cards import discover

from . import families
from .card import ICONS, RARITIES, Card
from .interface import EVENTS

__all__ = ["ICONS", "RARITIES", "Card", "offerable", "pool"]


@functools.cache
def pool() -> dict[str, Card]:
    """Every card, by id, family after family."""
    return discover(families, events=EVENTS)


def offerable(cards: Iterable[Card], hand: Sequence[Card]) -> list[Card]:
    """The cards that a hand lacks and could use: one that needs frozen enemies waits for one that freezes them."""
    given = {thing for card in hand for thing in card.gives}
    held = {card.id for card in hand}
    return [card for card in cards if card.id not in held and card.needs <= given]
