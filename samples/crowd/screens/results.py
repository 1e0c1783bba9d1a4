"""The receipt after a game."""

from footlight.scenes import ResultsMenu

from ..rules.game import Phase, Rules


class Results(ResultsMenu):
    """Adds up the shift. Unless "Another shift" is pressed, it leads to the title."""

    def present(self, rules: Rules, is_best: bool, notice: str) -> None:
        """Opens with a finished game's figures."""
        minutes, seconds = divmod(rules.ticks // 60, 60)
        rows = {
            "Department": rules.stage.name,
            "Customers served": f"{rules.kills:,}",
            "Strikes": str(rules.strikes),
            "On the clock": f"{minutes}:{seconds:02}",
        }
        self.show_texts(
            Title="Store closed!" if rules.phase is Phase.WON else "Clocked out",
            Items="\n".join(rows),
            Amounts="\n".join(rows.values()),
            Total=f"{rules.score:,}",
            Remark=notice or ("Your best shift yet!" if is_best else "Thank you. Please come again."),
        )
