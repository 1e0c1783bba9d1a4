"""The workbench's theme, and its plainest controls."""

from collections.abc import Callable
from typing import Any

from ..._nodes.ui.buttons import Button
from ..._nodes.ui.containers import PanelContainer
from ..._nodes.ui.control import Control
from ..._nodes.ui.label import Label
from ..._resources.styles.flat import StyleBoxFlat
from ..._resources.styles.theme import Theme
from ..._resources.text.font_file import SystemFont

ACCENT, PANEL, WELL, TEXT, MUTED = "#ffb454", "#1b1d26", "#0e0f14", "#e4e6f0", "#8b90a8"
MONO = SystemFont(font_names=["monospace"])
FILL = Control.SIZE_EXPAND_FILL


def theme() -> Theme:
    """Small and dark, so that the picture stands out."""
    made = Theme.from_colors(accent=ACCENT, background=PANEL, text=TEXT, corner_radius=4)
    made.default_font_size = 13
    for kind in ("Button", "LineEdit"):
        for name in ("normal", "hover", "pressed", "disabled", "focus"):
            if (usual := made.get_stylebox(name, kind)) is None:
                continue
            box = usual.duplicate()
            for side, margin in zip(("left", "top", "right", "bottom"), (8, 3, 8, 3), strict=True):
                box.set(f"content_margin_{side}", margin)
            made.set_stylebox(name, kind, box)
    made.set_font("font", "LineEdit", MONO)
    made.set_constant("separation", "HBoxContainer", 8)
    return made


def label(text: str = "", color: str = TEXT, *, mono: bool = False, size: int = 13, **properties: Any) -> Label:
    """Text in a colour."""
    made = Label(text=text, **properties)
    made.add_theme_color_override("font_color", color)
    made.add_theme_font_size_override("font_size", size)
    if mono:
        made.add_theme_font_override("font", MONO)
    return made


def button(text: str, action: Callable[[], object], tip: str = "", **properties: Any) -> Button:
    """A button that leaves the keys to the workbench."""
    made = Button(text=text, focus_mode=0, tooltip_text=tip, **properties)
    made.pressed.connect(action)
    return made


def panel(color: str, across: float, down: float, **properties: Any) -> PanelContainer:
    """A flat panel with margins."""
    made = PanelContainer(**properties)
    margins = {"left": across, "right": across, "top": down, "bottom": down}
    box = StyleBoxFlat(bg_color=color, **{f"content_margin_{side}": margin for side, margin in margins.items()})
    made.add_theme_stylebox_override("panel", box)
    return made
