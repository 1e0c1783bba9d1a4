"""The default theme: slate, lit in amber."""

import functools
import io
from typing import Any

import numpy as np

from ..._core.color import Color
from ..._core.vector import Vector2
from ..image import Image
from ..text.font_file import SystemFont
from ..texture import Texture2D
from .boxes import SIDES, StyleBox, StyleBoxEmpty, StyleBoxLine
from .flat import StyleBoxFlat
from .theme import Theme

_WELL, _PANEL, _RAISED, _HOVER, _EDGE = "#12141c", "#1d202c", "#30354a", "#3e4560", "#4c5474"
_TEXT, _BRIGHT, _MUTED, _FAINT = "#e4e6ef", "#ffffff", "#9aa1ba", "#e4e6ef59"
_ACCENT, _GLOW = "#f5b041", "#ffd58a"
_ICON_DENSITY = 2


class Icon(Texture2D):
    """A small picture in SVG that is drawn when it is first shown, so that layout alone does not pay for it."""

    def __init__(self, width: int = 1, height: int = 1, shapes: str = "") -> None:
        super().__init__()
        self._size, self._shapes = Vector2(float(width), float(height)), shapes

    def get_size(self) -> Vector2:
        return self._size

    def get_image(self) -> Image:
        return _drawn(self._size, self._shapes)


@functools.cache
def _drawn(size: Vector2, shapes: str) -> Image:
    import PIL.Image
    import resvg_py

    style = 'fill="none" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size.x}" height="{size.y}" {style}>{shapes}</svg>'
    png = resvg_py.svg_to_bytes(svg_string=svg, dpi=96, zoom=_ICON_DENSITY, skip_system_fonts=True)
    return Image(np.asarray(PIL.Image.open(io.BytesIO(bytes(png))).convert("RGBA")))


def _padded(box: StyleBox, across: float, down: float) -> StyleBox:
    for side, margin in zip(SIDES, (across, down) * 2, strict=True):
        box.set(f"content_margin_{side}", margin)
    return box


def _flat(
    fill: str | None,
    across: float = 8,
    down: float = 4,
    *,
    edge: str = "",
    width: int = 1,
    radius: int = 6,
    **more: Any,
) -> StyleBox:
    box = StyleBoxFlat(
        bg_color=fill or _WELL, draw_center=bool(fill), border_color=edge or _EDGE, corner_detail=5, **more
    )
    box.set_corner_radius_all(radius)
    box.set_border_width_all(width * bool(edge))
    return _padded(box, across, down)


def _path(steps: str, color: str) -> str:
    return f'<path d="{steps}" stroke="{color}"/>'


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _slab(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def _toggles(width: int, height: int, **pictures: str) -> dict[str, Icon]:
    """Each picture, and a faded twin for a disabled control."""
    faded = {f"{name}_disabled": f'<g opacity="0.4">{shapes}</g>' for name, shapes in pictures.items()}
    return {name: Icon(width, height, shapes) for name, shapes in (pictures | faded).items()}


def _buttons(ring: StyleBox) -> dict[str, dict[str, Any]]:
    states = {"focus": _BRIGHT, "hover": _BRIGHT, "pressed": _GLOW, "hover_pressed": _GLOW, "disabled": _FAINT}
    button: dict[str, Any] = {
        "normal": _flat(_RAISED, edge=_HOVER),
        "hover": _flat(_HOVER, edge=_EDGE),
        "pressed": _flat(_WELL, edge="#8a6830"),
        "disabled": _flat("#30354a66"),
        "focus": ring,
        "h_separation": 4,
        **{f"font_{state}_color": color for state, color in states.items()},
        **{f"icon_{state}_color": _FAINT if state == "disabled" else _BRIGHT for state in ("normal", *states)},
    }
    bare, lit = _padded(StyleBoxEmpty(), 4, 4), _flat("#ffffff14", 4, 4)
    toggle = {"normal": bare, "pressed": bare, "disabled": bare, "hover": lit, "hover_pressed": lit, "h_separation": 6}
    toggle |= {"font_pressed_color": _BRIGHT, "font_hover_pressed_color": _BRIGHT}
    boxes = _toggles(
        *(18, 18),
        unchecked=_slab(0, 0, 18, 18, 5, _MUTED) + _slab(1.5, 1.5, 15, 15, 3.5, _WELL),
        checked=_slab(0, 0, 18, 18, 5, _ACCENT) + _path("M4.5 9.5l3 3l6-7", _WELL),
        radio_unchecked=_disc(9, 9, 9, _MUTED) + _disc(9, 9, 7.5, _WELL),
        radio_checked=_disc(9, 9, 9, _ACCENT) + _disc(9, 9, 3.5, _WELL),
    )
    switches = _toggles(
        *(36, 20),
        unchecked=_slab(0, 0, 36, 20, 10, _EDGE) + _disc(10, 10, 7, _TEXT),
        checked=_slab(0, 0, 36, 20, 10, _ACCENT) + _disc(26, 10, 7, _WELL),
    )
    return {
        "Button": button,
        "CheckBox": toggle | boxes,
        "CheckButton": toggle | switches,
        "OptionButton": {"arrow": Icon(14, 14, _path("M3 5.5l4 4l4-4", _TEXT))},
        "PopupMenu": {
            "panel": _flat(_PANEL, 4, 4, edge=_EDGE, shadow_size=10, shadow_color="#00000060", shadow_offset=(0, 3)),
            "hover": _flat(_HOVER, radius=4),
            "separator": StyleBoxLine(color=_EDGE, grow_begin=0, grow_end=0),
            "radio_checked": Icon(14, 14, _path("M2.5 7.5l3 3l6-7", _ACCENT)),
            "radio_unchecked": Icon(14, 14),
            "font_hover_color": _BRIGHT,
            "font_disabled_color": _FAINT,
            "font_separator_color": _MUTED,
            "h_separation": 6,
            "v_separation": 6,
            "item_start_padding": 6,
            "item_end_padding": 8,
        },
    }


def _ranges() -> dict[str, dict[str, Any]]:
    bar = _flat("#00000040", 4, 4, radius=4)
    return {
        "Slider": {
            "slider": _flat(_HOVER, 3, 3, radius=3),
            "grabber_area": _flat("#c98f35", 3, 3, radius=3),
            "grabber_area_highlight": _flat(_ACCENT, 3, 3, radius=3),
            "grabber": Icon(20, 20, _disc(10, 10.5, 8, "#00000050") + _disc(10, 10, 7, _TEXT)),
            "grabber_highlight": Icon(20, 20, _disc(10, 10, 10, _ACCENT) + _disc(10, 10, 7, _BRIGHT)),
            "grabber_disabled": Icon(20, 20, _disc(10, 10, 7, _EDGE)),
            "tick": Icon(2, 14, _slab(0, 0, 2, 3, 0, _MUTED) + _slab(0, 11, 2, 3, 0, _MUTED)),
        },
        "VSlider": {"tick": Icon(14, 2, _slab(0, 0, 3, 2, 0, _MUTED) + _slab(11, 0, 3, 2, 0, _MUTED))},
        "ScrollBar": {
            "scroll": bar,
            "scroll_focus": _flat("#00000040", 4, 4, radius=4, edge=_ACCENT),
            "grabber": _flat(_EDGE, 4, 4, radius=4),
            "grabber_highlight": _flat(_MUTED, 4, 4, radius=4),
            "grabber_pressed": _flat(_ACCENT, 4, 4, radius=4),
        },
        "ProgressBar": {"background": _flat(_WELL, 2, 2, edge=_RAISED), "fill": _flat("#a8701c", 2, 2)},
        "SpinBox": {"updown": Icon(16, 24, _path("M4.5 9l3.5-3.5l3.5 3.5M4.5 15l3.5 3.5l3.5-3.5", _TEXT))},
    }


def _texts(ring: StyleBox) -> dict[str, dict[str, Any]]:
    block = {"normal": StyleBoxEmpty(), "font_shadow_color": "#00000000", "shadow_outline_size": 1}
    block |= {"shadow_offset_x": 1, "shadow_offset_y": 1}
    return {
        "Control": {"font_color": _TEXT, "font_outline_color": "#000000"},
        "Label": block | {"font_color": _BRIGHT, "line_spacing": 3},
        "RichTextLabel": {
            **block,
            "focus": ring,
            "default_color": _BRIGHT,
            "bold_font": SystemFont(font_weight=700),
            "italics_font": SystemFont(font_italic=True),
            "bold_italics_font": SystemFont(font_weight=700, font_italic=True),
            "mono_font": SystemFont(font_names=["monospace"]),
        },
        "LineEdit": {
            "normal": _flat(_WELL, edge=_HOVER),
            "read_only": _flat("#12141c80", edge=_RAISED),
            "focus": ring,
            "font_placeholder_color": _MUTED,
            "font_uneditable_color": _MUTED,
            "caret_color": _ACCENT,
            "selection_color": "#f5b04159",
            "clear": Icon(16, 16, _path("M4.5 4.5l7 7M11.5 4.5l-7 7", _MUTED)),
            "caret_width": 1,
            "minimum_character_width": 4,
        },
        "TooltipPanel": {"panel": _flat(_WELL, edge=_EDGE, shadow_size=6, shadow_color="#00000050")},
        "TooltipLabel": {"font_color": _TEXT},
    }


def _layouts() -> dict[str, dict[str, Any]]:
    gaps, panel = {"h_separation": 4, "v_separation": 4}, {"panel": _flat(_PANEL + "e6", 0, 0)}
    split = {"separation": 12, "minimum_grab_thickness": 6, "autohide": 1}
    return {
        "Panel": panel,
        "PanelContainer": panel,
        "ScrollContainer": {"panel": StyleBoxEmpty(), "scrollbar_h_separation": 4, "scrollbar_v_separation": 4},
        "BoxContainer": {"separation": 4},
        "GridContainer": gaps,
        "FlowContainer": gaps,
        "SplitContainer": {
            **split,
            "h_grabber": Icon(8, 48, _path("M4 2v44", _MUTED)),
            "v_grabber": Icon(48, 8, _path("M2 4h44", _MUTED)),
        },
        "Separator": {"separation": 4, "separator": StyleBoxLine(color=_EDGE, grow_begin=0, grow_end=0)},
        "VSeparator": {"separator": StyleBoxLine(color=_EDGE, grow_begin=0, grow_end=0, vertical=True)},
    }


@functools.cache
def default_theme() -> Theme:
    """The theme that has every item of every control."""
    theme, ring = Theme(default_font=SystemFont(), default_font_size=16), _flat(None, edge=_ACCENT, width=2)
    kinds = {str: "colors", int: "constants", Icon: "icons", SystemFont: "fonts"}
    for theme_type, items in (_buttons(ring) | _ranges() | _texts(ring) | _layouts()).items():
        for name, item in items.items():
            theme._fl_put(theme_type, kinds.get(type(item), "styles"), name, Color(item) if type(item) is str else item)
    for name, size in (("HeaderSmall", 20), ("HeaderMedium", 24), ("HeaderLarge", 28)):
        theme.set_type_variation(name, "Label")
        theme.set_font_size("font_size", name, size)
    return theme
