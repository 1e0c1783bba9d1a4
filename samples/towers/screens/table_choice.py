"""The three tables, with what has been done on each."""

from footlight import Button, Label, Signal, TextureRect
from footlight.scenes import Menu

from ..records import WAVES_TO_UNLOCK, Records
from ..rules.kinds import WAVES
from ..rules.tables import TABLES


class TableChoice(Menu):
    """A table is closed until half of the waves on the one before it have been cleared."""

    chosen = Signal[str]()

    records: Records

    def _prepare(self) -> None:
        records = self.records
        for table in TABLES.values():
            button, is_open = self.get_node(f"%{table.id}", Button), records.is_open(table.id)
            lines = [f"{records.waves(table.id)} of {len(WAVES)} waves · best {records.best(table.id):,}"]
            if carried := records.carried(table.id):
                lines.append(f"Carried here: {', '.join(card.name for card in carried)}")
            button.disabled = not is_open
            button.get_node("Picture", TextureRect).modulate = "#fff" if is_open else "#554c66"
            button.get_node("Name", Label).text = table.name
            locked = f"Clear {WAVES_TO_UNLOCK} waves on the table before it."
            button.get_node("Record", Label).text = "\n".join(lines) if is_open else locked

    def _on_table(self, table: str) -> None:
        self.chosen.emit(table)
