"""The title screen, over the attract mode."""

from footlight import Button, InputEvent, Label, Settings, Signal
from footlight.scenes import Menu

from ..rules.progress import Progress


class TitleMenu(Menu):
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
        self.get_node("%Notice", Label).text = f"{progress.notice} {Settings.of(self.tree).notice}".strip()

    def _unhandled_input(self, event: InputEvent) -> None:
        """The title is as far back as it goes."""

    def _on_play(self) -> None:
        self.tour_chosen.emit()

    def _on_duel(self, solo: bool) -> None:
        self.duel_chosen.emit(solo)

    def _on_menu(self, name: str) -> None:
        self._lead_to(self.get_node(name, Menu))

    def _on_quit(self) -> None:
        self.tree.quit()
