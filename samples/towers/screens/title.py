"""The title, over the attract mode."""

from footlight import InputEvent, Label, Settings, child
from footlight.scenes import Menu

from .table_choice import TableChoice


class TitleMenu(Menu):
    """Leads to the choice of a table, the settings and the controls."""

    tables = child("Tables", TableChoice)

    def _prepare(self) -> None:
        notices = (self.tables.records.save.notice, Settings.of(self.tree).notice)
        self.get_node("%Notice", Label).text = " ".join(filter(None, notices))

    def _on_menu(self, name: str) -> None:
        self.lead_to(self.get_node(name, Menu))

    def _on_quit(self) -> None:
        self.tree.quit()

    def _unhandled_input(self, event: InputEvent) -> None:
        """Escape closes the menus that it leads to, but not the title."""
