"""The icons of the cards in the hand, along the top of the screen."""

import numpy as np

from footlight import MultiSprite2D, Vector2

from ..cards import Card
from ..view.sign_sheet import CELL, SIGNS, family_badge, family_color

_ROOM, _SPACING, _SIDE = 900.0, 46.0, 44.0
_THROB_SECONDS = 0.35


class HandStrip(MultiSprite2D):
    """Each icon is its family's badge under its own symbol. It swells when its card fires."""

    def _ready(self) -> None:
        self.show_cards([])

    def show_cards(self, cards: list[Card]) -> None:
        """Lays the hand out, about this node's position."""
        self._cards = {card: at for at, card in enumerate(cards)}
        self._fired_at = np.full(len(cards), -_THROB_SECONDS)
        self._spacing = min(_SPACING, _ROOM / max(len(cards), 1))
        across = (np.arange(len(cards)) - (len(cards) - 1) / 2) * self._spacing
        self.positions = np.outer(across.repeat(2), (1, 0))
        self.frames = [SIGNS[name] for card in cards for name in (family_badge(card.family), card.icon)]
        self.colors = [color for card in cards for color in (family_color(card.family), (1, 1, 1, 1))]
        self._sizes = np.tile([1.0, 0.64], len(cards)) * min(_SIDE, self._spacing * 1.1) / CELL
        self._process(0)

    def throb(self, card: Card) -> None:
        """Shows that a card has fired."""
        if (at := self._cards.get(card)) is not None and self.tree.time - self._fired_at[at] > _THROB_SECONDS:
            self._fired_at[at] = self.tree.time

    def card_at(self, point: Vector2) -> Card | None:
        """The card whose icon is at a point of the screen."""
        at = (point.x - self.x) / self._spacing + len(self._cards) / 2
        return list(self._cards)[int(at)] if 0 <= at < len(self._cards) and abs(point.y - self.y) < _SIDE / 2 else None

    def _process(self, delta: float) -> None:
        swell = 1 + 0.4 * np.maximum(1 - (self.tree.time - self._fired_at) / _THROB_SECONDS, 0)
        self.scales = np.outer(self._sizes * swell.repeat(2), (1, 1))
