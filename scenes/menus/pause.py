"""The pause menu."""

from footlight import Button, InputEvent, Signal, child, export

from .controls import ControlsMenu
from .menu import Menu, to_captions
from .settings import SettingsMenu


class PauseMenu(Menu):
    """Pauses the tree while it is open, and leads to the settings and the controls. `pause_action` opens and closes it.

    Restart and Quit show only if their signal is connected, and close the menu before they emit it.
    """

    restart_requested = Signal[()]()  # the player chose Restart
    quit_requested = Signal[()]()  # the player chose Quit

    pause_action = export("pause")  # empty, or an action that the game lacks, leaves opening to the game
    actions = export({}, convert=to_captions)  # those that the player may rebind

    settings_menu = child("SettingsMenu", SettingsMenu)  # the screen behind Settings
    controls_menu = child("ControlsMenu", ControlsMenu)  # the screen behind Controls

    _scene = "pause.tscn"
    _pausing = False

    def _prepare(self) -> None:
        self.get_node("%Restart", Button).visible = self.restart_requested.has_connections()
        self.get_node("%Quit", Button).visible = self.quit_requested.has_connections()
        self.get_node("%Controls", Button).visible = bool(self.actions)
        self._pausing, self.tree.paused = not self.tree.paused, True

    def _unpause(self) -> None:
        if self._pausing:
            self._pausing = self.tree.paused = False

    def _exit_tree(self) -> None:
        self._unpause()

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.tree.input.has_action(self.pause_action) and event.is_action_pressed(self.pause_action):
            self.accept_event()
            self.feedback.emit("back" if self.visible else "press")
            (self.close if self.visible else self.open)()
        else:
            super()._unhandled_input(event)

    def _on_restart(self) -> None:
        self.close()
        self.restart_requested.emit()

    def _on_settings(self) -> None:
        self.lead_to(self.settings_menu)

    def _on_controls(self) -> None:
        self.controls_menu.actions = self.actions
        self.lead_to(self.controls_menu)

    def _on_quit(self) -> None:
        self.close()
        self.quit_requested.emit()
