"""The cards in play, and the three rules that keep their chains short."""

import math
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Generic

from .._core.errors import FootlightError, blame, did_you_mean
from .._core.signal import Signal
from ._card import Card, Event, World, fault

TRIGGERED_WEIGHT = 0.3
"""What an event that a card caused counts toward firing a card. A direct event counts 1."""
MAX_DEPTH = 2
"""An event this deep in a chain sets off nothing. A direct event has depth 0."""

_SLACK = 1e-9  # Ten times 0.3 must make 3, and sixty sixtieths a second.


class _Slot(Generic[World, Event]):
    __slots__ = ("card", "charge", "ready_at")

    def __init__(self, card: Card[World, Event]) -> None:
        self.card, self.charge, self.ready_at = card, 0.0, -math.inf


class Hand(Generic[World, Event]):
    """The cards in play in one world. The game sets `time` and calls `emit`."""

    card_fired = Signal[Card[World, Event], Event]()
    """Emitted just before the card's effects run."""

    def __init__(self, world: World, *, events: Collection[str], cards: Iterable[Card[World, Event]] = ()) -> None:
        self.time: float = 0
        """The clock of the cooldowns: seconds, turns, or whatever the game counts."""
        self.depth = 0
        """The depth of an event emitted now. Store it with a delayed effect, and set it while that plays out."""
        self.firing: Card[World, Event] | None = None
        """The card whose effects are running."""
        self.fired: Counter[str] = Counter()
        """How often each card has fired, by id."""
        self._world = world
        self._slots: dict[str, _Slot[World, Event]] = {}
        self._listeners: dict[str, tuple[_Slot[World, Event], ...]] = dict.fromkeys(events, ())
        for card in cards:
            self.add(card)

    @property
    def cards(self) -> list[Card[World, Event]]:
        """In the order in which they were added, which is the order in which they react."""
        return [slot.card for slot in self._slots.values()]

    def add(self, card: Card[World, Event]) -> None:
        """Puts a card in play, ready to fire from the next event on."""
        if cause := fault(card, self._listeners):
            raise FootlightError(cause)
        if card.id in self._slots:
            raise FootlightError(f'card "{card.id}" is in the hand already.')
        slot = self._slots[card.id] = _Slot(card)
        self._listeners[card.on] += (slot,)

    def remove(self, id: str) -> None:
        """Takes a card out of play at once, even in the middle of an event."""
        slot = self._slot(id)
        del self._slots[id]
        slot.ready_at = math.inf
        self._listeners[slot.card.on] = tuple(other for other in self._listeners[slot.card.on] if other is not slot)

    def cooldown_left(self, id: str) -> float:
        """How long until a card heeds events again."""
        left = self._slot(id).ready_at - self.time
        return left if left > _SLACK else 0.0

    def state(self) -> object:
        """Each card's id, count of events and end of cooldown, for a game's state hash."""
        return [(id, slot.charge, slot.ready_at) for id, slot in self._slots.items()]

    def emit(self, name: str, event: Event) -> None:
        """Offers an event to the cards that react to it. Their effects have run when this returns."""
        try:
            slots = self._listeners[name]
        except KeyError:
            raise FootlightError(f'there is no event "{name}".{did_you_mean(name, self._listeners)}') from None
        if not slots or self.depth >= MAX_DEPTH:
            return
        weight = TRIGGERED_WEIGHT if self.depth else 1.0
        now, world = self.time + _SLACK, self._world
        for slot in slots:
            if now < slot.ready_at:
                continue
            card = slot.card
            try:
                for condition in card.when:
                    if not condition(world, event):
                        break
                else:
                    slot.charge += weight
                    if slot.charge + _SLACK >= card.every:
                        self._fire(slot, event)
            except Exception as error:
                blame(error, f'card "{card.id}"')
                raise

    def _fire(self, slot: _Slot[World, Event], event: Event) -> None:
        card, depth, outer = slot.card, self.depth, self.firing
        slot.charge -= card.every
        slot.ready_at = self.time + (card.cooldown or 0)
        self.fired[card.id] += 1
        self.depth, self.firing = depth + 1, card
        try:
            self.card_fired.emit(card, event)
            for effect in card.do:
                effect(self._world, event)
        finally:
            self.depth, self.firing = depth, outer

    def _slot(self, id: str) -> _Slot[World, Event]:
        if id not in self._slots:
            raise FootlightError(f'there is no card "{id}" in the hand.{did_you_mean(id, self._slots)}')
        return self._slots[id]
