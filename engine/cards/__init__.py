"""Cards that react to a game's events. The game supplies the events, the conditions and the effects."""

from ._card import Card
from ._check import check
from ._discovery import discover
from ._hand import MAX_DEPTH, TRIGGERED_WEIGHT, Hand

__all__ = ["MAX_DEPTH", "TRIGGERED_WEIGHT", "Card", "Hand", "check", "discover"]
