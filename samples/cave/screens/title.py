"""The title screen, over the attract mode."""

from datetime import date

from footlight import Label, Signal
from footlight.scenes import TitleMenu

from ..records import Records


class Title(TitleMenu):
    """Names the day, and its record."""

    play_requested = Signal[()]()

    def present(self, day: date, records: Records) -> None:
        """Opens with a day's figures."""
        best = f"Best of the day {records.best:,}   ·   Best ever {records.best_ever:,}"
        self.get_node("%Title", Label).text = f"The cave of {day.day} {day:%B} {day.year}"
        self.get_node("%Best", Label).text = best if records.best_ever else "Everyone flies the same cave today"
        self.show_notice(records.notice)
        self.open()

    def _on_play(self) -> None:
        self.play_requested.emit()
