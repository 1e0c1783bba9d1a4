"""The free-play menu."""

from functools import partial

from footlight import Button, GridContainer, Label, OptionButton, Signal, child
from footlight.scenes import Menu, Venue

from .rules.games import BILL
from .view.props import picture

DIFFICULTIES = {"Matinee (easy)": 0.0, "Evening (fair)": 0.5, "Gala (hard)": 1.0}
_EMBLEMS = ("card_back", "drum_left", "bell_right", "hat", "mallet", "cup", "target", "wheel", "poster")


class FreePlayMenu(Menu):
    """Offers any game in any venue. It closes as a game is chosen, and keeps the choices for the next time."""

    chosen = Signal[str, str, float]()  # the game's id, the venue's name and the difficulty

    _games = child("%Games", GridContainer)
    _venue = child("%Venue", OptionButton)
    _difficulty = child("%Difficulty", OptionButton)
    _line = child("%Line", Label)
    _last: Button | None = None

    def _ready(self) -> None:
        for (game, billing), emblem in zip(BILL.items(), _EMBLEMS, strict=True):
            button = self._games.add_child(Button(name=game, text=billing.rules.title, custom_minimum_size=(290, 100)))
            button.icon, button.expand_icon = picture(emblem), True
            button.focus_entered.connect(partial(self._line.set, "text", billing.rules.line))
            button.pressed.connect(partial(self._choose, button))
        for venue in Venue.NAMES:
            self._venue.add_item(Venue.load(venue).title)
        for caption in DIFFICULTIES:
            self._difficulty.add_item(caption)
        self._venue.selected = self._difficulty.selected = 0
        super()._ready()

    def open(self) -> None:
        """Shows the menu, with the focus on the game that was played last."""
        super().open()
        if self._last:
            self.focus_quietly(self._last)

    def _choose(self, button: Button) -> None:
        self._last = button
        self.hide()  # `closed` is for going back.
        self.chosen.emit(button.name, Venue.NAMES[self._venue.selected], DIFFICULTIES[self._difficulty.text])
