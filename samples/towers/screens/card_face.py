"""A card, as it is offered."""

from footlight import Color, Control, Label, Panel, Sprite2D, child

from ..cards import RARITIES, Card
from ..view.sign_sheet import SIGNS, family_badge, family_color
from . import words

RARITY_COLORS = dict(zip(RARITIES, map(Color, ("#d8c8b0", "#5fc8ff", "#ffc22a")), strict=True))
_TEXT_SIZES, _TEXT_ROOM = (17, 15, 14, 13), 124


class CardFace(Control):
    """The root of card.tscn. Its own rectangle never moves, as that is where the pointer chooses it."""

    face = child("Face", Control)

    def show_card(self, card: Card) -> None:
        """Prints a card on it."""
        color, gems = family_color(card.family), RARITIES.index(card.rarity) + 1
        self.get_node("%Border", Panel).self_modulate = RARITY_COLORS[card.rarity]
        self.get_node("%Window", Panel).self_modulate = color.lerp(Color("#241430"), 0.68)
        self.get_node("%Glow", Sprite2D).modulate = color
        badge = self.get_node("%Badge", Sprite2D)
        badge.frame, badge.modulate = SIGNS[family_badge(card.family)], color
        self.get_node("%Symbol", Sprite2D).frame = SIGNS[card.icon]
        for at in range(len(RARITIES)):
            gem = self.get_node(f"%Gem{at}", Sprite2D)
            gem.visible, gem.modulate = at < gems, RARITY_COLORS[card.rarity]
        label, text = self.get_node("%Text", Label), words.text_of(card)
        measure = label.get_theme_font("font").get_multiline_string_size
        fitting = (size for size in _TEXT_SIZES if measure(text, width=label.size.x, font_size=size).y <= _TEXT_ROOM)
        label.text = ""  # The last card's text must not stretch the label at this card's size.
        label.add_theme_font_size_override("font_size", next(fitting, _TEXT_SIZES[-1]))
        for name, printed in (("Name", card.name), ("Text", text), ("Footnote", words.footnote(card))):
            self.get_node(f"%{name}", Label).text = printed
