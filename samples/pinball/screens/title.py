"""The title screen, beside the attract mode."""

from footlight import Button, Label, Signal, child
from footlight.scenes import TitleMenu

from ..records import KEPT_SCORES, Records
from .operator import OperatorMenu

_BLURBS = {
    "arcade": "Three rounds, a bonus, and Old Gloom himself.",
    "survival": "Every ghost buys time, but less and less.",
    "bonus": "Twenty seconds with all gates open.",
}


class Title(TitleMenu):
    """Chooses a mode, and shows its high scores."""

    mode_chosen = Signal[str]()

    records: Records
    operator = child("OperatorMenu", OperatorMenu)

    _mode = "arcade"

    def _prepare(self) -> None:
        self._show_scores(self._mode)
        self.show_notice(self.records.notice)

    def _show_scores(self, mode: str) -> None:
        self._mode = mode
        scores = [*(f"{score:,}" for score in self.records.scores(mode)), *["-"] * KEPT_SCORES][:KEPT_SCORES]
        self.get_node("%Heading", Label).text = self.get_node(f"%{mode.title()}", Button).text
        self.get_node("%Blurb", Label).text = _BLURBS[mode]
        self.get_node("%Scores", Label).text = "\n".join(scores)

    def _on_mode(self, mode: str) -> None:
        self.close()
        self.mode_chosen.emit(mode)

    def _on_operator(self) -> None:
        self.operator.records = self.records
        self.lead_to(self.operator)
