"""Cards that stand in the light, with a face of the cast on each."""

import math
from typing import ClassVar

from footlight import Node2D, move_toward

from ...cast import COMPANIONS, Face
from ..rules.act import Event
from ..rules.pairs import CARD, Table
from .props import GOLD, PINK, hop, prop, spring
from .routine import Routine

_GROUNDS = ("#ffd23f", "#4ec3ff", "#ff7ab0", "#7be36b", "#b58cff", "#ff8a3d", "#5ce8d4", "#f5f0e6", "#5560d8")


class Card(Node2D):
    """One card, about the middle of its lower edge."""

    turned = 0.0
    face: Face | None = None
    _pose: tuple[float, ...] = ()

    def __init__(self, fronts: Node2D, faces: Node2D) -> None:
        super().__init__()
        # Only the back is at the mercy of the spots. The front is a prop, so that twins look alike in any light.
        self._overlay, self._portrait = fronts.add_child(Node2D()), faces.add_child(Node2D())

    def _ready(self) -> None:
        self.leaf = self.add_child(Node2D(y=-CARD[1] / 2))
        self.glow = prop(self._overlay, "card_glow", visible=False, modulate=GOLD)
        self._back, self._front = prop(self.leaf, "card_back"), prop(self._overlay, "card_front", visible=False)

    def turn(self, picture: int | None) -> None:
        """Turns a little further toward this picture, or with None toward its back."""
        if picture is not None and self.face is None:
            prop(self._front, "card_rays", modulate=_GROUNDS[picture])
            self.face = self._portrait.add_child(Face(character=COMPANIONS[picture], radius=27, y=9))
        if self.turned != (picture is not None):
            self.turned = move_toward(self.turned, picture is not None, 1 / 13)
            lift = math.sin(self.turned * math.pi)
            self.leaf.scale = abs(math.cos(self.turned * math.pi)), 1 + 0.14 * lift
            self.leaf.y, self.leaf.skew = -CARD[1] / 2 - 16 * lift, 0.14 * math.sin(self.turned * math.tau)
            self._back.visible, self._front.visible = self.turned < 0.5, self.turned >= 0.5
        if (pose := (self.y, self.rotation, self.turned)) != self._pose:
            self._pose, self._portrait.visible = pose, self._front.visible
            self._overlay.global_transform = self._portrait.global_transform = self.leaf.global_transform


class PairsRoutine(Routine[Table]):
    """The middle spot and a glove follow the cursor."""

    sound_of: ClassVar = {"move": "focus", "flip": "flip", "hide": "shuffle", "pair": "pair", "wrong": "wrong"}
    in_the_wings = ("card_rays",)

    def _set_up(self, sight: Table) -> None:
        # Faces come from another sheet, so they lie over all the fronts: two draw calls, and not two for each card.
        fronts, faces = (self.stage.props.add_child(Node2D()) for _ in range(2))
        self._cards = [self.stand((x, y + CARD[1] / 2), 36, 60).add_child(Card(fronts, faces)) for x, y in sight.places]
        self._glove = prop(self.stage.props, "glove", rotation=-0.5, position=sight.places[0], scale=(0.8, 0.8))
        self._first = 0

    def _show(self, sight: Table) -> None:
        playing = self.act.won is None
        for index, card in enumerate(self._cards):
            card.turn(sight.faces[index])
            card.glow.visible = playing and index == sight.cursor
        x, y = sight.places[sight.cursor]
        self.focus.position = x, y + CARD[1] / 2
        self._glove.position = self._glove.position.lerp((x + 42, y + 46 + 4 * math.sin(self.tree.time * 6)), 0.4)
        self._glove.visible = playing

    def _perform(self, event: Event) -> None:
        card = self._cards[event.which]
        if event.kind == "flip":
            self._first = event.which
            self.face.punch()
        elif event.kind == "move":
            spring(card, "rotation", 0.07, 0.0)
        elif event.kind in ("pair", "wrong"):
            self.play("flip", event.at)
            self._show(self.act.sight())
            for each in (self._cards[self._first], card):
                self._judge(each, event.kind == "pair")
        elif event.kind == "win":
            for each in self._cards:
                hop(each, 46, delay=each.global_position.x / 1500)

    def _judge(self, card: Card, matched: bool) -> None:
        assert card.face
        x, y = card.leaf.global_position
        if matched:
            card.face.expression = "happy"
            hop(card, 34, delay=0.15)
            self.effects.burst("spark", (x, y), GOLD, 14)
            self.effects.ripple((x, y), GOLD)
        else:
            card.face.react("surprised", 1.0)
            spring(card, "rotation", 0.25, 0.0, 0.9)
            self.effects.burst("puff", (x, y - 50), PINK, 3, speed=120)
