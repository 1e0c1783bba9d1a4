"""The choice of a card between two waves."""

from footlight import Control, Label, Task, Tween, Vector2, child

from ..play.session import Session
from ..rules.game import Phase
from ..rules.kinds import OFFERS
from .card_face import CardFace

_RAISED = -14.0  # the card under the pointer


class Draft(Control):
    """Shows the offers. The session decides what a press on them means."""

    reroll = child("Reroll", Control)

    _dealing: Task[None] | None = None

    def follow(self, session: Session) -> None:
        """Tells a session where the cards are, and opens whenever it has some to offer."""
        self._session = session
        self.faces = [self.get_node(f"Offer{at}", CardFace) for at in range(OFFERS)]
        session.buttons |= {f"offer_{at}": face.get_rect() for at, face in enumerate(self.faces)}
        session.buttons["reroll"] = self.reroll.get_rect()
        session.phase_changed.connect(lambda _: self._deal())
        session.rerolled.connect(self._deal)

    def point_at(self, button: str, delta: float) -> None:
        """Raises the card that is under the pointer."""
        for at, card in enumerate(self.faces):
            wanted = _RAISED * (button == f"offer_{at}")
            if card.face.position.y != wanted:
                card.face.position = card.face.position.move_toward((0, wanted), 160 * delta)

    def _deal(self) -> None:
        if self._dealing:
            self._dealing.cancel()
        self.visible = self._session.game.phase is Phase.DRAFT
        for face in self.faces:
            face.hide()
        self._dealing = self.start_coroutine(self._turn_over()) if self.visible else None

    async def _turn_over(self) -> None:
        """One card after another, which also keeps their text from being laid out in one frame."""
        game, key = self._session.game, self.tree.input.get_action_prompt("reroll")
        price = f"{game.reroll_price} coins" if game.reroll_price else "free"
        self.get_node("Reroll/Label", Label).text = f"Reroll: {price}  [{key}]"
        self.reroll.modulate = "#fff" if game.coins >= game.reroll_price else "#888"
        for card, offer in zip(self.faces, game.offers, strict=False):
            await self.wait(0.07)
            card.show_card(offer)
            card.show()
            turn = card.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
            turn.tween_property(card.face, "scale", Vector2.ONE, 0.25).from_(Vector2(0.05, 0.9))
