"""The menu before a game."""

from footlight import InputEvent, Label, Settings

from .menu import Menu


class TitleMenu(Menu):
    """The script of a title screen of your own design. It has no way back, and leaves input to the game behind."""

    def show_notice(self, notice: str = "") -> None:
        """Puts a save's notice and that of the settings in the label `%Notice`, which shows only if there is one."""
        label = self.get_node("%Notice", Label)
        label.text = f"{notice} {Settings.of(self.tree).notice}".strip()
        label.visible = bool(label.text)

    def quit_game(self) -> None:
        """Ends the program. Connect the Quit button to this."""
        self.tree.quit()

    def _unhandled_input(self, event: InputEvent) -> None:
        """Leaves the event to the game."""
