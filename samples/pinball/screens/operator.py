"""The operator's menu."""

from footlight import Button, HSlider, Label, child
from footlight.scenes import Menu

from ..records import LIMITS, Records


class OperatorMenu(Menu):
    """Adds seconds to the clock and to the hatches, and resets the high scores."""

    records: Records
    reset = child("%Reset", Button)

    _armed = False

    def _prepare(self) -> None:
        for name, limit in LIMITS.items():
            slider = self._slider(name)
            slider.max_value = limit
            slider.set_value_no_signal(self.records.extra_seconds(name))
        self._show_values()
        self._armed, self.reset.text = False, "Reset high scores"

    def _slider(self, name: str) -> HSlider:
        return self.get_node(f"%{name.title()}", HSlider)

    def _show_values(self, _value: float = 0.0) -> None:
        for name in LIMITS:
            self.get_node(f"%{name.title()}Value", Label).text = f"+{self._slider(name).value:g} s"

    def _on_reset(self) -> None:
        if self._armed:
            self.records.reset_scores()
        self._armed = not self._armed
        self.reset.text = "Press again to erase them" if self._armed else "The scores are reset"

    def _on_closed(self) -> None:
        self.records.set_extra_seconds(**{name: self._slider(name).value for name in LIMITS})
