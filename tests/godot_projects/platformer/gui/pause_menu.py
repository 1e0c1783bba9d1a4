"""Stays out of the way, and counts coins."""

from footlight import Control


class PauseMenu(Control):
    coins = 0

    def _ready(self):
        self.hide()

    def _on_coin_collected(self):
        self.coins += 1

    def _on_resume_button_pressed(self):
        self.hide()

    _on_splitscreen_button_pressed = _on_singleplayer_button_pressed = _on_quit_button_pressed = (
        _on_resume_button_pressed
    )
