"""The title screen, beside the attract mode."""

from footlight import Button, Label, Signal
from footlight.scenes import TitleMenu

from ..records import Records
from ..rules.stages import STAGES


class Title(TitleMenu):
    """Starts at any stage that has been reached, and chooses the colour of blood."""

    stage_chosen = Signal[int]()
    blood_changed = Signal[()]()

    records: Records

    def _prepare(self) -> None:
        records = self.records
        resume = self.get_node("%Continue", Button)
        resume.visible, resume.text = records.stage > 0, f"Start in {STAGES[records.stage].name}"
        self.get_node("%Blood", Button).text = f"Blood: {records.blood}"
        self.get_node("%Best", Label).text = f"Best shift: {records.best:,}" if records.best else ""
        self.show_notice(records.notice)

    def _on_play(self, resume: bool) -> None:
        self.stage_chosen.emit(self.records.stage if resume else 0)

    def _on_blood(self) -> None:
        self.records.next_blood()
        self._prepare()
        self.blood_changed.emit()
