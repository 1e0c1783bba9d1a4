"""The screen after a game."""

from footlight.scenes import ResultsMenu

from ..rules.game import Phase, Rules


class Results(ResultsMenu):
    """Shows how it went. Closing it in any other way than by "Play again" leads to the title."""

    def present(self, rules: Rules, place: int | None, notice: str) -> None:
        """Opens with a finished game's figures."""
        ghosts = f"{rules.trapped_in_all} ghost{'s' * (rules.trapped_in_all != 1)} trapped"
        record = "" if place is None else "A new high score!" if place == 1 else f"Number {place} on the board"
        self.show_texts(
            Title="All clear!" if rules.flow.state is Phase.WON else "Time is up",
            Score=f"{rules.score:,}",
            Details="\n".join(filter(None, (ghosts, record, notice))),
        )
