"""A note about whatever is under the pointer, whether a mouse or a stick moves it."""

from footlight import Label, PanelContainer, Vector2, child

from ..play import lens
from ..play.session import BODY, KINDS, Session
from ..rules.game import Phase
from ..rules.pieces import Tower
from . import words
from .hand_strip import HandStrip

_REFRESH_SECONDS, _MARGIN, _ENEMY_REACH = 0.2, 8.0, 24.0
_BUTTON_TIPS = {
    "fast_forward": ("Fast-forward", "Three times as fast, with the same outcome."),
    "reroll": ("Reroll", "Three other cards. Each reroll in a draft costs more."),
}


class Tooltip(PanelContainer):
    """Looks again five times a second, and stays on the screen."""

    heading = child("Lines/Heading", Label)
    text = child("Lines/Text", Label)

    _looked_at = 0.0

    def follow(self, session: Session, strip: HandStrip, tower: Tower | None) -> None:
        """Brings the note up to date. `tower` is the one under the pointer."""
        if self.tree.time - self._looked_at >= _REFRESH_SECONDS:
            self._looked_at, hand = self.tree.time, session.hand
            tip = _tip(session, strip, tower) if hand.carried is None and hand.follows_mouse else None
            self.visible = tip is not None
            if tip and tip != (self.heading.text, self.text.text):
                self.heading.text, self.text.text = tip
        if self.visible:
            self.reset_size()
            point, view = session.hand.position, self.get_viewport_rect().size
            below = point.y + 36 if point.y < view.y * 0.6 else point.y - self.size.y - 44
            corner = Vector2(point.x - self.size.x / 2, below)
            self.position = corner.clamp((_MARGIN, _MARGIN), view - self.size - Vector2(_MARGIN, _MARGIN)).round()


def _tip(session: Session, strip: HandStrip, tower: Tower | None) -> words.Tip | None:
    game, point = session.game, session.hand.position
    if button := session.button_at(point):
        if button in KINDS:
            return words.of_kind(button)
        if button.startswith("offer") and int(button[-1]) < len(game.offers):
            lines = words.glossary(game.offers[int(button[-1])])
            return ("What it means", "\n".join(lines)) if lines else None
        return words.of_next_wave(game) if button == "start_wave" else _BUTTON_TIPS.get(button)
    if card := strip.card_at(point):
        return words.of_card(card, game)
    if tower:
        return words.of_tower(tower)
    if game.phase is not Phase.WAVE:
        return None
    x, y = lens.to_table(point)
    for enemy in game.near(x, y + 50, 120):
        if lens.to_screen(enemy.x, enemy.y, enemy.z, up=BODY).distance_to(point) < _ENEMY_REACH:
            return words.of_enemy(enemy)
    return next(
        (words.of_zone(zone) for zone in game.zones if Vector2(x, y).distance_to((zone.x, zone.y)) < zone.radius), None
    )
