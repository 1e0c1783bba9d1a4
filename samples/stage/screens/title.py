"""The title screen, over the attract mode."""

from footlight import Button, Label, Signal
from footlight.scenes import TitleMenu

from ..rules.progress import Progress


class Title(TitleMenu):
    """Leads to the tour, the duels and free play."""

    tour_chosen = Signal[()]()
    duel_chosen = Signal[bool]()  # whether against the autopilot

    progress: Progress

    def _prepare(self) -> None:
        progress = self.progress
        self.get_node("%Play", Button).text = "Continue" if progress.stars else "Play"
        record = (
            f"{len(progress.stars)} of {len(progress.campaign.levels)} levels, {sum(progress.stars.values())} stars"
        )
        self.get_node("%Record", Label).text = record if progress.stars else ""
        self.show_notice(progress.notice)

    def _on_play(self) -> None:
        self.tour_chosen.emit()

    def _on_duel(self, solo: bool) -> None:
        self.duel_chosen.emit(solo)
