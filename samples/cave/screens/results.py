"""The screen after a flight."""

from footlight.scenes import ResultsMenu

from ..records import Records
from ..rules.flight import Flight


class Results(ResultsMenu):
    """Shows how it went. Closing it leads to the title."""

    def present(self, flight: Flight, records: Records, *, is_best: bool) -> None:
        """Opens with a finished flight's figures."""
        way = f"Sector {flight.sector}   ·   {flight.distance_score:,} for distance   ·   {flight.bonus:,} for finds"
        record = "Your best of the day: its ghost flies with you" if is_best else f"Best of the day {records.best:,}"
        self.show_texts(
            Title="Cave conquered!" if flight.won else "Shield down",
            Score=f"{flight.score:,}",
            Details="\n".join(filter(None, (way, record, records.notice))),
        )
