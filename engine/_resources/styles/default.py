"""The default look of every control, in any three colours."""

import functools
import io
from typing import Any

import numpy as np

from ..._core.color import Color
from ..image import Image
from ..text.font_file import SystemFont
from ..texture import ImageTexture
from .boxes import SIDES, StyleBox, StyleBoxEmpty, StyleBoxLine
from .flat import StyleBoxFlat
from .theme import Theme

_ICON_DENSITY = 2


class Palette:
    """The shades that follow from three colours, as SVG spells them."""

    def __init__(self, accent: Color, background: Color, text: Color, radius: int) -> None:
        extreme = Color.WHITE if text.get_luminance() > background.get_luminance() else Color.BLACK
        toward_text = Color.from_hsv(background.h, background.s, text.v)
        self.radius, self.panel, self.text, self.accent = radius, _hex(background), _hex(text), _hex(accent)
        self.well = _hex(background.lerp(extreme.inverted(), 0.38))
        self.raised, self.hover, self.edge = (_hex(background.lerp(toward_text, part)) for part in (0.15, 0.26, 0.37))
        self.muted, self.bright = _hex(toward_text.lerp(background, 0.25).lerp(text, 0.2)), _hex(extreme)
        self.faint, self.glow = self.text + "59", _hex(accent.lerp(extreme, 0.4))
        self.calm, self.deep = (_hex(accent.lerp(background, part)) for part in (0.2, 0.4))

    def box(self, fill: str | None, across: float = 8, down: float = 4, *, edge: str = "", **more: Any) -> StyleBox:
        radius, width = more.pop("radius", self.radius), more.pop("width", 1)
        box = StyleBoxFlat(bg_color=fill or edge, draw_center=bool(fill), border_color=edge or fill, **more)
        box.corner_detail = min(max(radius, 2), 8)
        box.set_corner_radius_all(min(radius, self.radius))
        box.set_border_width_all(width * bool(edge))
        return _padded(box, across, down)

    def ring(self) -> StyleBox:
        return self.box(None, edge=self.accent, width=2)


def _hex(color: Color) -> str:
    return "#" + color.to_html(False)


def _icon(width: int, height: int, shapes: str = "") -> ImageTexture:
    return ImageTexture(_drawn(width, height, shapes).duplicate(), size=(width, height))


@functools.lru_cache(maxsize=256)
def _drawn(width: int, height: int, shapes: str) -> Image:
    import PIL.Image
    import resvg_py

    style = 'fill="none" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {style}>{shapes}</svg>'
    png = resvg_py.svg_to_bytes(svg_string=svg, dpi=96, zoom=_ICON_DENSITY, skip_system_fonts=True)
    return Image(np.asarray(PIL.Image.open(io.BytesIO(bytes(png))).convert("RGBA")))


def _fade(*, across: bool) -> ImageTexture:
    """White that fades out from its left or top edge."""
    pixels = np.full((24, 24, 4), 255, np.uint8)
    pixels[..., 3] = (np.linspace(1, 0, 24) ** 2 * 150).reshape((1, -1) if across else (-1, 1))
    return ImageTexture(Image(pixels))


def _padded(box: StyleBox, across: float, down: float) -> StyleBox:
    for side, margin in zip(SIDES, (across, down) * 2, strict=True):
        box.set(f"content_margin_{side}", margin)
    return box


def _path(steps: str, color: str) -> str:
    return f'<path d="{steps}" stroke="{color}"/>'


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _slab(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def _toggles(width: int, height: int, **pictures: str) -> dict[str, ImageTexture]:
    """Each picture, and a faded twin for a disabled control."""
    faded = {f"{name}_disabled": f'<g opacity="0.4">{shapes}</g>' for name, shapes in pictures.items()}
    return {name: _icon(width, height, shapes) for name, shapes in (pictures | faded).items()}


def _buttons(ink: Palette) -> dict[str, dict[str, Any]]:
    states = {
        "focus": ink.bright,
        "hover": ink.bright,
        "pressed": ink.glow,
        "hover_pressed": ink.glow,
        "disabled": ink.faint,
    }
    button: dict[str, Any] = {
        "normal": ink.box(ink.raised, edge=ink.hover),
        "hover": ink.box(ink.hover, edge=ink.edge),
        "pressed": ink.box(ink.well, edge=ink.deep),
        "disabled": ink.box(ink.raised + "66"),
        "focus": ink.ring(),
        "h_separation": 4,
        **{f"font_{state}_color": color for state, color in states.items()},
        **{f"icon_{state}_color": "#ffffff59" if state == "disabled" else "#ffffff" for state in ("normal", *states)},
    }
    bare, lit = _padded(StyleBoxEmpty(), 4, 4), ink.box(ink.bright + "14", 4, 4)
    toggle = {"normal": bare, "pressed": bare, "disabled": bare, "hover": lit, "hover_pressed": lit, "h_separation": 6}
    toggle |= {"font_pressed_color": ink.bright, "font_hover_pressed_color": ink.bright}
    boxes = _toggles(
        *(18, 18),
        unchecked=_slab(0, 0, 18, 18, 5, ink.muted) + _slab(1.5, 1.5, 15, 15, 3.5, ink.well),
        checked=_slab(0, 0, 18, 18, 5, ink.accent) + _path("M4.5 9.5l3 3l6-7", ink.well),
        radio_unchecked=_disc(9, 9, 9, ink.muted) + _disc(9, 9, 7.5, ink.well),
        radio_checked=_disc(9, 9, 9, ink.accent) + _disc(9, 9, 3.5, ink.well),
    )
    switches = _toggles(
        *(36, 20),
        unchecked=_slab(0, 0, 36, 20, 10, ink.edge) + _disc(10, 10, 7, ink.text),
        checked=_slab(0, 0, 36, 20, 10, ink.accent) + _disc(26, 10, 7, ink.well),
    )
    return {
        "Button": button,
        "CheckBox": toggle | boxes,
        "CheckButton": toggle | switches,
        "OptionButton": {"arrow": _icon(14, 14, _path("M3 5.5l4 4l4-4", ink.text))},
        "PopupMenu": {
            "panel": ink.box(
                ink.panel, 4, 4, edge=ink.edge, shadow_size=10, shadow_color="#00000060", shadow_offset=(0, 3)
            ),
            "hover": ink.box(ink.hover, radius=4),
            "separator": StyleBoxLine(color=ink.edge, grow_begin=0, grow_end=0),
            "radio_checked": _icon(14, 14, _path("M2.5 7.5l3 3l6-7", ink.accent)),
            "radio_unchecked": _icon(14, 14),
            "font_hover_color": ink.bright,
            "font_disabled_color": ink.faint,
            "font_separator_color": ink.muted,
            "h_separation": 6,
            "v_separation": 6,
            "item_start_padding": 6,
            "item_end_padding": 8,
        },
    }


def _ranges(ink: Palette) -> dict[str, dict[str, Any]]:
    bar = ink.box("#00000040", 4, 4, radius=4)
    return {
        "Slider": {
            "slider": ink.box(ink.hover, 3, 3, radius=3),
            "grabber_area": ink.box(ink.calm, 3, 3, radius=3),
            "grabber_area_highlight": ink.box(ink.accent, 3, 3, radius=3),
            "grabber": _icon(20, 20, _disc(10, 10.5, 8, "#00000050") + _disc(10, 10, 7, ink.text)),
            "grabber_highlight": _icon(20, 20, _disc(10, 10, 10, ink.accent) + _disc(10, 10, 7, ink.bright)),
            "grabber_disabled": _icon(20, 20, _disc(10, 10, 7, ink.edge)),
            "tick": _icon(2, 4, _slab(0, 0, 2, 4, 1, ink.muted)),
            "tick_offset": 2,
        },
        "VSlider": {"tick": _icon(4, 2, _slab(0, 0, 4, 2, 1, ink.muted))},
        "ScrollBar": {
            "scroll": bar,
            "scroll_focus": ink.box("#00000040", 4, 4, radius=4, edge=ink.accent),
            "grabber": ink.box(ink.edge, 4, 4, radius=4),
            "grabber_highlight": ink.box(ink.muted, 4, 4, radius=4),
            "grabber_pressed": ink.box(ink.accent, 4, 4, radius=4),
        },
        "ProgressBar": {"background": ink.box(ink.well, 2, 2, edge=ink.raised), "fill": ink.box(ink.deep, 2, 2)},
        "SpinBox": {"updown": _icon(16, 24, _path("M4.5 9l3.5-3.5l3.5 3.5M4.5 15l3.5 3.5l3.5-3.5", ink.text))},
    }


def _texts(ink: Palette) -> dict[str, dict[str, Any]]:
    block = {"normal": StyleBoxEmpty(), "font_shadow_color": "#00000000", "shadow_outline_size": 1}
    block |= {"shadow_offset_x": 1, "shadow_offset_y": 1}
    return {
        "Control": {"font_color": ink.text, "font_outline_color": "#000000"},
        "Label": block | {"font_color": ink.bright, "line_spacing": 3},
        "RichTextLabel": {
            **block,
            "focus": ink.ring(),
            "default_color": ink.bright,
            "selection_color": ink.accent + "59",
            "underline_alpha": 100,
            "strikethrough_alpha": 100,
        },
        "LineEdit": {
            "normal": ink.box(ink.well, edge=ink.hover),
            "read_only": ink.box(ink.well + "80", edge=ink.raised),
            "focus": ink.ring(),
            "font_placeholder_color": ink.muted,
            "font_uneditable_color": ink.muted,
            "caret_color": ink.accent,
            "selection_color": ink.accent + "59",
            "clear": _icon(16, 16, _path("M4.5 4.5l7 7M11.5 4.5l-7 7", ink.muted)),
            "caret_width": 1,
            "minimum_character_width": 4,
        },
        "TooltipPanel": {"panel": ink.box(ink.well, edge=ink.edge, shadow_size=6, shadow_color="#00000050")},
        "TooltipLabel": {"font_color": ink.text},
    }


def _layouts(ink: Palette) -> dict[str, dict[str, Any]]:
    gaps, panel = {"h_separation": 4, "v_separation": 4}, {"panel": ink.box(ink.panel + "e6", 0, 0)}
    split = {"separation": 12, "minimum_grab_thickness": 6, "autohide": 1}
    return {
        "Panel": panel,
        "PanelContainer": panel,
        "MenuCard": {"panel": ink.box(ink.panel, 0, 0, edge=ink.hover, shadow_size=24, shadow_color="#00000048")},
        "ScrollContainer": {
            "panel": StyleBoxEmpty(),
            "focus": ink.ring(),
            "scrollbar_h_separation": 4,
            "scrollbar_v_separation": 4,
            "scroll_hint_horizontal": _fade(across=True),
            "scroll_hint_vertical": _fade(across=False),
            "scroll_hint_horizontal_color": "#000000",
            "scroll_hint_vertical_color": "#000000",
        },
        "BoxContainer": {"separation": 4},
        "GridContainer": gaps,
        "FlowContainer": gaps,
        "SplitContainer": {
            **split,
            "h_grabber": _icon(8, 48, _path("M4 2v44", ink.muted)),
            "v_grabber": _icon(48, 8, _path("M2 4h44", ink.muted)),
        },
        "Separator": {"separation": 4, "separator": StyleBoxLine(color=ink.edge, grow_begin=0, grow_end=0)},
        "VSeparator": {"separator": StyleBoxLine(color=ink.edge, grow_begin=0, grow_end=0, vertical=True)},
    }


def fill(theme: Theme, ink: Palette) -> None:
    """Gives a theme every colour, constant, icon and style box of every control."""
    kinds = {str: "colors", int: "constants", ImageTexture: "icons"}
    for theme_type, items in (_buttons(ink) | _ranges(ink) | _texts(ink) | _layouts(ink)).items():
        for name, item in items.items():
            theme._fl_put(theme_type, kinds.get(type(item), "styles"), name, item)


@functools.cache
def default_theme() -> Theme:
    """The last place in which an item is looked for."""
    theme = Theme.from_colors(default_font=SystemFont(), default_font_size=16)
    for name, weight, italic in (("bold", 700, False), ("italics", 400, True), ("bold_italics", 700, True)):
        theme.set_font(f"{name}_font", "RichTextLabel", SystemFont(font_weight=weight, font_italic=italic))
    theme.set_font("mono_font", "RichTextLabel", SystemFont(font_names=["monospace"]))
    for name, size in (("HeaderSmall", 20), ("HeaderMedium", 24), ("HeaderLarge", 28)):
        theme.set_type_variation(name, "Label")
        theme.set_font_size("font_size", name, size)
    return theme
