"""Theme."""

from collections.abc import Iterable
from typing import Any, Self

from ..._core.color import Color, ColorLike, to_color
from ..._core.properties import export, refusal, to_int
from ..resource import Resource
from ..text.font import Font
from ..texture import Texture2D
from .boxes import StyleBox

KINDS = ("colors", "constants", "fonts", "font_sizes", "icons", "styles")
_RESOURCES: dict[str, type] = {"fonts": Font, "icons": Texture2D, "styles": StyleBox}


def checked_item(holder: object, kind: str, name: str, value: Any) -> Any:
    """A value as an item of this kind, or an error that names it. None, or a font size of 0, means no item."""
    try:
        if value is None:
            return None
        if kind in _RESOURCES:
            if not isinstance(value, _RESOURCES[kind]):
                raise TypeError(f"expected {_RESOURCES[kind].__name__}, not {value!r}")
            return value
        if kind == "colors":
            return to_color(value)
        return to_int(value) if kind == "constants" or to_int(value) > 0 else None
    except (TypeError, ValueError) as error:
        raise refusal(holder, f"{kind}/{name}", error) from None


class Theme(Resource):
    """Colours, constants, fonts, icons and style boxes, by name and control type, for a control and all below it."""

    default_base_scale = export(0.0, changed="emit_changed")
    default_font = export(Font, changed="emit_changed")
    default_font_size = export(-1, changed="emit_changed")

    def __init__(self, **properties: Any) -> None:
        self._fl_items: dict[tuple[str, str, str], Any] = {}  # by type, kind and name
        self._fl_bases: dict[str, str] = {}
        super().__init__(**properties)

    @classmethod
    def from_colors(
        cls,
        *,
        accent: ColorLike = "#f5b041",
        background: ColorLike = "#1d202c",
        text: ColorLike = "#e4e6ef",
        corner_radius: int = 6,
        **properties: Any,
    ) -> Self:
        """The default look of every control in other colours, light or dark: a start for a game's own theme."""
        from .default import Palette, fill  # That module builds on this one.

        theme = cls(**properties)
        fill(theme, Palette(to_color(accent), to_color(background), to_color(text), corner_radius))
        return theme

    def set_color(self, name: str, theme_type: str, color: ColorLike) -> None:
        """Sets a colour."""
        self._fl_put(theme_type, "colors", name, color)

    def set_constant(self, name: str, theme_type: str, constant: int) -> None:
        """Sets a whole number, such as a separation."""
        self._fl_put(theme_type, "constants", name, constant)

    def set_font(self, name: str, theme_type: str, font: Font | None) -> None:
        """Sets a font."""
        self._fl_put(theme_type, "fonts", name, font)

    def set_font_size(self, name: str, theme_type: str, font_size: int) -> None:
        """Sets a font size."""
        self._fl_put(theme_type, "font_sizes", name, font_size)

    def set_icon(self, name: str, theme_type: str, texture: Texture2D | None) -> None:
        """Sets an icon."""
        self._fl_put(theme_type, "icons", name, texture)

    def set_stylebox(self, name: str, theme_type: str, texture: StyleBox | None) -> None:
        """Sets a style box."""
        self._fl_put(theme_type, "styles", name, texture)

    def get_color(self, name: str, theme_type: str) -> Color:
        """A colour, or black."""
        return to_color(self._fl_items.get((theme_type, "colors", name), Color.BLACK))

    def get_constant(self, name: str, theme_type: str) -> int:
        """A whole number, or 0."""
        return int(self._fl_items.get((theme_type, "constants", name), 0))

    def get_font(self, name: str, theme_type: str) -> Font | None:
        """A font, or `default_font`."""
        font: Font | None = self._fl_find("fonts", name, [theme_type])
        return font

    def get_font_size(self, name: str, theme_type: str) -> int:
        """A font size, or the default size."""
        return int(self._fl_find("font_sizes", name, [theme_type]) or 16)

    def get_icon(self, name: str, theme_type: str) -> Texture2D | None:
        """An icon, or None."""
        return self._fl_items.get((theme_type, "icons", name))

    def get_stylebox(self, name: str, theme_type: str) -> StyleBox | None:
        """A style box, or None."""
        return self._fl_items.get((theme_type, "styles", name))

    def set_type_variation(self, theme_type: str, base_type: str) -> None:
        """Makes a type that controls choose by `theme_type_variation`, and which takes what it lacks from another."""
        self._fl_bases[theme_type] = base_type
        self.emit_changed()

    def get_type_variation_base(self, theme_type: str) -> str:
        """The type that a variation builds on, or empty."""
        return self._fl_bases.get(theme_type, "")

    def merge_with(self, other: "Theme") -> None:
        """Takes over everything that another theme sets."""
        for key, value in other._fl_keyed().items():
            self.set(key, value)
        self.default_font = other.default_font or self.default_font
        if other.default_font_size > 0:
            self.default_font_size = other.default_font_size

    def _fl_put(self, theme_type: str, kind: str, name: str, value: Any) -> None:
        item = checked_item(self, kind, name, value)
        if item is None:
            self._fl_items.pop((theme_type, kind, name), None)
        else:
            self._fl_items[theme_type, kind, name] = item
        self.emit_changed()

    def _fl_find(self, kind: str, name: str, types: Iterable[str]) -> Any:
        for theme_type in types:
            if (item := self._fl_items.get((theme_type, kind, name))) is not None:
                return item
        if kind == "font_sizes" and self.default_font_size > 0:
            return self.default_font_size
        return self.default_font if kind == "fonts" else None

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        match key.split("/"):
            case [theme_type, kind, name] if kind in KINDS:
                self._fl_put(theme_type, kind, name, value)
            case [theme_type, "base_type"] if theme_type != "metadata":
                self.set_type_variation(theme_type, str(value))
            case _:
                return super()._fl_set_keyed(key, value)
        return True

    def _fl_keyed(self) -> dict[str, Any]:
        bases = {f"{theme_type}/base_type": base for theme_type, base in self._fl_bases.items()}
        return super()._fl_keyed() | bases | {"/".join(key): item for key, item in self._fl_items.items()}
