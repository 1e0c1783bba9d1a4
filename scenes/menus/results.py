"""The menu after a game."""

from footlight import Label, Signal

from .menu import Menu


class ResultsMenu(Menu):
    """The script of a results screen of your own design. Connect its "Play again" button to `choose_again`."""

    chosen = Signal[bool]()  # whether to play again; closing the menu in any other way says no

    _again = False

    def show_texts(self, **texts: str) -> None:
        """Opens the menu, with each text in the label of that unique name, as in `Title="You won"`."""
        for name, text in texts.items():
            self.get_node(f"%{name}", Label).text = text
        self.open()

    def choose_again(self) -> None:
        """Closes the menu, and asks for another game."""
        self._again = True
        self.close()

    def close(self) -> None:
        """Hides the menu, and emits `chosen`."""
        again, self._again = self._again, False
        if self.visible:
            super().close()
            self.chosen.emit(again)
