"""The screen after a game."""

from footlight import Label, Signal
from footlight.scenes import Menu

from ..rules.game import Phase, Rules


class ResultsMenu(Menu):
    """Shows how it went. Closing it in any other way than by "Play again" leads to the title."""

    chosen = Signal[bool]()  # whether to play again

    _again = False

    def present(self, rules: Rules, place: int | None, notice: str) -> None:
        """Opens with a finished game's figures."""
        ghosts = f"{rules.trapped_in_all} ghost{'s' * (rules.trapped_in_all != 1)} trapped"
        record = "" if place is None else "A new high score!" if place == 1 else f"Number {place} on the board"
        self.get_node("%Title", Label).text = "All clear!" if rules.flow.state is Phase.WON else "Time is up"
        self.get_node("%Score", Label).text = f"{rules.score:,}"
        self.get_node("%Details", Label).text = "\n".join(filter(None, (ghosts, record, notice)))
        self._again = False
        self.open()

    def _on_again(self) -> None:
        self._again = True
        self.close()

    def _on_closed(self) -> None:
        self.chosen.emit(self._again)
