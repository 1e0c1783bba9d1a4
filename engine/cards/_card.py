"""What a card is, and what makes one unfit to play."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from .._core.errors import did_you_mean

World = TypeVar("World")
Event = TypeVar("Event")


@dataclass(frozen=True, kw_only=True, eq=False)
class Card(Generic[World, Event]):
    """A reaction to an event. It holds no state, so games can share it. Subclass it to add a rarity or a cost."""

    id: str  # unique among a game's cards
    text: str
    """What it does, for the player."""
    on: str
    """The name of the event that it reacts to."""
    when: Sequence[Callable[[World, Event], object]] = ()
    """Conditions, which must all hold for an event to count."""
    do: Sequence[Callable[[World, Event], object]]
    """Effects, which run in order."""
    cooldown: float | None = None
    """How long it ignores events after it fires, in the units of `Hand.time`. It must be stated, and may be 0."""
    every: int = 1
    """How many direct events it takes to fire it."""
    family: str = ""
    """The name of the file in which `discover` found it."""


def fault(card: Card[World, Event], events: Collection[str]) -> str | None:
    """Why a card cannot be played, as a sentence that names it; None if it can."""
    if not isinstance(card.id, str) or not card.id.strip():
        return f"a card's id must be text that is not empty, not {card.id!r}."
    name = f'card "{card.id}"'
    if not isinstance(card.on, str) or card.on not in events:
        return f'{name} reacts to the unknown event "{card.on}".{did_you_mean(str(card.on), events)}'
    if card.cooldown is None:
        return f"{name} states no cooldown. Write cooldown=0 if it needs none."
    if type(card.cooldown) is bool or not isinstance(card.cooldown, int | float) or not 0 <= card.cooldown <= math.inf:
        return f"{name} needs a cooldown of 0 or more, not {card.cooldown!r}."
    if type(card.every) is not int or card.every < 1:
        return f'{name} needs a whole number from 1 up for "every", not {card.every!r}.'
    if not isinstance(card.text, str) or not card.text.strip():
        return f"{name} has no text."
    for field, parts in (("when", card.when), ("do", card.do)):
        if not isinstance(parts, list | tuple) or not all(map(callable, parts)):
            return f'{name} needs a list of functions for "{field}", not {parts!r}.'
    return None if card.do else f"{name} has no effect."
