"""The launcher's one screen."""

from footlight import (
    Control,
    FootlightError,
    GridContainer,
    InputEvent,
    Label,
    SaveFile,
    ScrollContainer,
    child,
    launch,
    load,
)

from . import catalog
from .card import Card
from .stage import Stage


class Launcher(Control):
    """Lists what there is to play, shows the one in focus on the stage, and starts it."""

    stage = child("Stage", Stage)
    title = child("Title", Label)
    description = child("Description", Label)
    command = child("Command", Label)
    scroll = child("Scroll", ScrollContainer)

    async def _ready(self) -> None:
        self.save = SaveFile(self.tree, "launcher", defaults={"last": ""})
        self.cards = [
            *self._fill("Games", catalog.games(catalog.SAMPLES)),
            *self._fill("Examples", catalog.examples(catalog.SAMPLES)),
        ]
        if self.cards:
            card = next((card for card in self.cards if card.entry.name == self.save.data["last"]), self.cards[0])
            card.grab_focus()
            await self.wait()  # until the cards have their places
            self._reveal(self.get_viewport().gui_get_focus_owner() or card)

    def _unhandled_input(self, event: InputEvent) -> None:
        for action, index in (("ui_home", 0), ("ui_end", -1)):
            if self.cards and event.is_action_pressed(action):
                self.cards[index].grab_focus()

    def _fill(self, section: str, entries: list[catalog.Entry]) -> list[Card]:
        grid, heading = self.get_node(f"%{section}", GridContainer), self.get_node(f"%{section}Heading", Label)
        grid.visible = heading.visible = bool(entries)
        heading.text += f"  ·  {len(entries)}"
        cards = []
        for entry in entries:
            card = load("card.tscn").instantiate(Card)
            card.name, card.entry = entry.name, entry
            card.focus_entered.connect(lambda card=card: self._choose(card))
            card.pressed.connect(lambda card=card: self._play(card.entry))
            cards.append(grid.add_child(card))
        return cards

    def _choose(self, card: Card) -> None:
        entry = card.entry
        self.title.text, self.description.text = entry.title, entry.description
        self.command.text = f"footlight play {entry.name}"
        self.stage.present(entry.picture)
        self._reveal(card)

    def _reveal(self, card: Card) -> None:
        """Scrolls a card into view, with some of the rows around it. One that the mouse is on stays put."""
        if card.is_hovered():
            return
        top = card.global_position.y - self.scroll.global_position.y + self.scroll.scroll_vertical
        least, most = top + card.size.y + 60 - self.scroll.size.y, top - 60
        goal = min(max(self.scroll.scroll_vertical, least), most)
        self.create_tween().tween_property(self.scroll, "scroll_vertical", round(goal), 0.12)

    def _play(self, entry: catalog.Entry) -> None:
        self.save.data["last"] = entry.name
        self.save.write()
        try:
            launch(self.tree, entry.path)
        except FootlightError as error:
            self.description.text = f"This cannot start: {error}"
