"""The receipt after a game."""

from footlight import Label, Signal
from footlight.scenes import Menu

from ..rules.game import Phase, Rules


class ResultsMenu(Menu):
    """Adds up the shift. Unless "Another shift" is pressed, it leads to the title."""

    chosen = Signal[bool]()  # whether to play again

    _retry = False

    def present(self, rules: Rules, is_best: bool, notice: str) -> None:
        """Opens with a finished game's figures."""
        minutes, seconds = divmod(rules.ticks // 60, 60)
        rows = {
            "Department": rules.stage.name,
            "Customers served": f"{rules.kills:,}",
            "Strikes": str(rules.strikes),
            "On the clock": f"{minutes}:{seconds:02}",
        }
        texts = {
            "Title": "Store closed!" if rules.phase is Phase.WON else "Clocked out",
            "Items": "\n".join(rows),
            "Amounts": "\n".join(rows.values()),
            "Total": f"{rules.score:,}",
            "Remark": notice or ("Your best shift yet!" if is_best else "Thank you. Please come again."),
        }
        for name, text in texts.items():
            self.get_node(f"%{name}", Label).text = text
        self._retry = False
        self.open()

    def _on_button(self, retry: bool) -> None:
        self._retry = retry
        self.close()

    def _on_closed(self) -> None:
        self.chosen.emit(self._retry)
