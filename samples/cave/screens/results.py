"""The screen after a flight."""

from footlight import Label, Signal
from footlight.scenes import Menu

from ..records import Records
from ..rules.flight import Flight


class ResultsMenu(Menu):
    """Shows how it went. Closing it leads to the title."""

    retry_requested = Signal[()]()
    title_requested = Signal[()]()

    def present(self, flight: Flight, records: Records, *, is_best: bool) -> None:
        """Opens with a finished flight's figures."""
        way = f"Sector {flight.sector}   ·   {flight.distance_score:,} for distance   ·   {flight.bonus:,} for finds"
        record = "Your best of the day: its ghost flies with you" if is_best else f"Best of the day {records.best:,}"
        self.get_node("%Title", Label).text = "Cave conquered!" if flight.won else "Shield down"
        self.get_node("%Score", Label).text = f"{flight.score:,}"
        self.get_node("%Details", Label).text = "\n".join(filter(None, (way, record, records.notice)))
        self.open()

    def dismiss(self) -> None:
        """Closes without leading anywhere."""
        self.hide()

    def _on_again(self) -> None:
        self.retry_requested.emit()

    def _on_closed(self) -> None:
        self.title_requested.emit()
