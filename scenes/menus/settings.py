"""The settings menu."""

from footlight import CheckButton, HSlider, Label, OptionButton, Settings

from .menu import Menu

_SLIDERS = {"master_volume": "Master", "music_volume": "Music", "effects_volume": "Effects", "screen_shake": "Shake"}
_SWITCHES = {"fullscreen": "Fullscreen", "reduced_flashing": "Flashing"}


class SettingsMenu(Menu):
    """Edits the tree's `Settings`: the volumes, screen shake, fullscreen, reduced flashing and quality."""

    _scene = "settings.tscn"

    def _prepare(self) -> None:
        settings = Settings.of(self.tree)
        if not settings.changed.is_connected(self._show_settings):
            settings.changed.connect(self._show_settings)
        self._show_settings("")

    def _show_settings(self, _name: str) -> None:
        if not self.is_inside_tree():
            return
        settings = Settings.of(self.tree)
        for name, node in _SLIDERS.items():
            self.get_node(f"%{node}", HSlider).set_value_no_signal(settings.get(name))
            self.get_node(f"%{node}Value", Label).text = f"{settings.get(name):.0%}"
        for name, node in _SWITCHES.items():
            self.get_node(f"%{node}", CheckButton).set_pressed_no_signal(settings.get(name))
        self.get_node("%Quality", OptionButton).selected = settings.quality
        notice = self.get_node("%Notice", Label)
        notice.text, notice.visible = settings.notice, bool(settings.notice)

    def _on_chosen(self, value: float, name: str) -> None:
        Settings.of(self.tree).set(name, value)
