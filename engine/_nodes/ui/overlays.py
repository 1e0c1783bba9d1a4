"""What a control shows in front of everything else: its tooltip, its list or a dragged picture."""

from typing import TYPE_CHECKING

from ..._core.vector import Vector2
from ..canvas.layer import CanvasLayer

if TYPE_CHECKING:
    from .control import Control
    from .gui import Gui

TOOLTIP_DELAY = 0.5  # seconds
_TOOLTIP_OFFSET = Vector2(10.0, 10.0)
_FRONT_LAYER = 1024


class Overlay(CanvasLayer):
    """A layer that belongs to a control, and takes its theme."""

    @staticmethod
    def over(host: "Control", content: "Control") -> "Overlay":
        overlay, content._fl_theme_host = Overlay(layer=_FRONT_LAYER), host
        overlay.add_child(content)
        return host._fl_adopt(overlay)

    def close(self) -> None:
        self.get_parent()._fl_discard(self)


class Tooltip:
    """Appears once the mouse has rested on a control that has a tooltip."""

    def __init__(self, gui: "Gui") -> None:
        self._gui = gui
        self._host: Control | None = None
        self._overlay: Overlay | None = None
        self.text, self._point, self._wait = "", Vector2.ZERO, 0.0
        self.panel: Control | None = None

    def follow(self, hovered: "list[Control]", point: Vector2) -> None:
        """The mouse has moved over these controls."""
        offers = ((each, each.get_tooltip(each.make_canvas_position_local(point))) for each in hovered)
        host, text = next((offer for offer in offers if offer[1].strip()), (None, ""))
        if (host, text) != (self._host, self.text):
            self.hide()
        self._host, self.text, self._point, self._wait = host, text, point, TOOLTIP_DELAY
        if host is not None and self._overlay is None:
            self._gui.wake()

    def advance(self, seconds: float) -> bool:
        """Lets time pass, and says whether a tooltip is still to come."""
        if self._host is None or self._overlay is not None:
            return False
        self._wait -= seconds
        if self._wait < 1e-9:
            self._show(self._host)
        return self._overlay is None

    def forget(self, control: "Control") -> None:
        if control is self._host:
            self.hide()

    def hide(self) -> None:
        overlay, self._overlay, self._host, self.panel, self.text = self._overlay, None, None, None, ""
        if overlay is not None:
            overlay.close()

    def _show(self, host: "Control") -> None:
        from .containers import PanelContainer  # These are controls themselves, and so import this module.
        from .label import Label

        panel = self.panel = PanelContainer()
        panel.add_theme_stylebox_override("panel", host.get_theme_stylebox("panel", "TooltipPanel"))
        panel.mouse_behavior_recursive = panel.MOUSE_BEHAVIOR_DISABLED
        label = host._make_custom_tooltip(self.text)
        panel.add_child(label or Label(text=self.text.strip(), theme_type_variation="TooltipLabel"))
        self._overlay = Overlay.over(host, panel)
        size, room = panel.get_combined_minimum_size(), host.get_viewport_rect().size
        after, before = self._point + _TOOLTIP_OFFSET, self._point - _TOOLTIP_OFFSET - size
        fitting = (after[axis] if after[axis] + size[axis] <= room[axis] else before[axis] for axis in (0, 1))
        panel.position = Vector2(*fitting).min(room - size).max((0, 0))
