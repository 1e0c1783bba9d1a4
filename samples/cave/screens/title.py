"""The title screen, over the attract mode."""

from datetime import date

from footlight import InputEvent, Label, Settings, Signal
from footlight.scenes import Menu

from ..records import Records


class TitleMenu(Menu):
    """Names the day, and its record."""

    play_requested = Signal[()]()

    def present(self, day: date, records: Records) -> None:
        """Opens with a day's figures."""
        best = f"Best of the day {records.best:,}   ·   Best ever {records.best_ever:,}"
        self.get_node("%Title", Label).text = f"The cave of {day.day} {day:%B} {day.year}"
        self.get_node("%Best", Label).text = best if records.best_ever else "Everyone flies the same cave today"
        self.get_node("%Notice", Label).text = f"{records.notice} {Settings.of(self.tree).notice}".strip()
        self.open()

    def _unhandled_input(self, event: InputEvent) -> None:
        """There is nothing to go back to."""

    def _on_play(self) -> None:
        self.play_requested.emit()

    def _on_menu(self, name: str) -> None:
        self._lead_to(self.get_node(name, Menu))

    def _on_quit(self) -> None:
        self.tree.quit()
