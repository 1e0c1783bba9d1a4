"""The part of Control that finds theme items, and that holds a control's built-in parts."""

from collections.abc import Iterator
from typing import Any, TypeVar

from ..._core.color import Color, ColorLike
from ..._core.errors import did_you_mean
from ..._core.properties import export
from ..._core.signal import Signal, emit_if_used
from ..._resources.resource import Resource
from ..._resources.styles.boxes import StyleBox
from ..._resources.styles.default import default_theme
from ..._resources.styles.theme import KINDS, Theme, checked_item
from ..._resources.text.font import Font
from ..._resources.texture import Texture2D
from ..._tree import lifecycle
from ..._tree.node import Node
from ..canvas.item import CanvasItem

AnyNode = TypeVar("AnyNode", bound=Node)

_OVERRIDE = "theme_override_"
_AFTER_ALL_CHILDREN = 1 << 35  # the renderer keeps 36 bits of a sibling key


class ThemedItem(CanvasItem):
    """Looks an item up in its overrides, in the themes of the controls above it, and last in the default theme."""

    theme_changed = Signal[()]()

    theme = export(Theme, changed="_fl_spread_theme")
    theme_type_variation = export("", changed="_fl_restyle")

    _fl_parts: tuple[Node, ...] = ()  # in the tree below it, such as scroll bars, but not among its children
    _fl_theme_host: "ThemedItem | None" = None  # stands in for the parent where a layer lies between
    _fl_theme_overrides: dict[tuple[str, str], Any] | None = None
    _fl_found: dict[tuple[str, str, str], Any] | None = None

    def add_theme_color_override(self, name: str, color: ColorLike) -> None:
        """Sets a colour for this control alone."""
        self._fl_override("colors", name, color)

    def add_theme_constant_override(self, name: str, constant: int) -> None:
        """Sets a whole number for this control alone."""
        self._fl_override("constants", name, constant)

    def add_theme_font_override(self, name: str, font: Font) -> None:
        """Sets a font for this control alone."""
        self._fl_override("fonts", name, font)

    def add_theme_font_size_override(self, name: str, font_size: int) -> None:
        """Sets a font size for this control alone."""
        self._fl_override("font_sizes", name, font_size)

    def add_theme_icon_override(self, name: str, texture: Texture2D) -> None:
        """Sets an icon for this control alone."""
        self._fl_override("icons", name, texture)

    def add_theme_stylebox_override(self, name: str, stylebox: StyleBox) -> None:
        """Sets a style box for this control alone."""
        self._fl_override("styles", name, stylebox)

    def remove_theme_color_override(self, name: str) -> None:
        """Goes back to the theme's colour."""
        self._fl_override("colors", name, None)

    def remove_theme_constant_override(self, name: str) -> None:
        """Goes back to the theme's number."""
        self._fl_override("constants", name, None)

    def remove_theme_font_override(self, name: str) -> None:
        """Goes back to the theme's font."""
        self._fl_override("fonts", name, None)

    def remove_theme_font_size_override(self, name: str) -> None:
        """Goes back to the theme's font size."""
        self._fl_override("font_sizes", name, None)

    def remove_theme_icon_override(self, name: str) -> None:
        """Goes back to the theme's icon."""
        self._fl_override("icons", name, None)

    def remove_theme_stylebox_override(self, name: str) -> None:
        """Goes back to the theme's style box."""
        self._fl_override("styles", name, None)

    def get_theme_color(self, name: str, theme_type: str = "") -> Color:
        """The colour that applies here, to this control or to another type."""
        color: Color = self._fl_item("colors", name, theme_type)
        return color

    def get_theme_constant(self, name: str, theme_type: str = "") -> int:
        """The whole number that applies here, or 0."""
        return self._fl_lookup("constants", name, theme_type) or 0

    def get_theme_font(self, name: str, theme_type: str = "") -> Font:
        """The font that applies here."""
        font: Font = self._fl_item("fonts", name, theme_type)
        return font

    def get_theme_font_size(self, name: str, theme_type: str = "") -> int:
        """The font size that applies here."""
        return int(self._fl_item("font_sizes", name, theme_type))

    def get_theme_icon(self, name: str, theme_type: str = "") -> Texture2D:
        """The icon that applies here."""
        icon: Texture2D = self._fl_item("icons", name, theme_type)
        return icon

    def get_theme_stylebox(self, name: str, theme_type: str = "") -> StyleBox:
        """The style box that applies here. It is shared, so change a `duplicate()` of it."""
        box: StyleBox = self._fl_item("styles", name, theme_type)
        return box

    def get_theme_default_font(self) -> Font:
        """The `default_font` of the nearest theme that has one."""
        return self.get_theme_font("")

    def get_theme_default_font_size(self) -> int:
        """The `default_font_size` of the nearest theme that has one."""
        return self.get_theme_font_size("")

    def has_theme_color(self, name: str, theme_type: str = "") -> bool:
        """Whether an override or a theme has this colour."""
        return self._fl_lookup("colors", name, theme_type) is not None

    def has_theme_icon(self, name: str, theme_type: str = "") -> bool:
        """Whether an override or a theme has this icon."""
        return self._fl_lookup("icons", name, theme_type) is not None

    def has_theme_stylebox(self, name: str, theme_type: str = "") -> bool:
        """Whether an override or a theme has this style box."""
        return self._fl_lookup("styles", name, theme_type) is not None

    def has_theme_constant(self, name: str, theme_type: str = "") -> bool:
        """Whether an override or a theme has this whole number."""
        return self._fl_lookup("constants", name, theme_type) is not None

    def has_theme_color_override(self, name: str) -> bool:
        """Whether this control has its own colour of this name."""
        return ("colors", name) in (self._fl_theme_overrides or ())

    def has_theme_constant_override(self, name: str) -> bool:
        """Whether this control has its own whole number of this name."""
        return ("constants", name) in (self._fl_theme_overrides or ())

    def has_theme_font_override(self, name: str) -> bool:
        """Whether this control has its own font of this name."""
        return ("fonts", name) in (self._fl_theme_overrides or ())

    def has_theme_font_size_override(self, name: str) -> bool:
        """Whether this control has its own font size of this name."""
        return ("font_sizes", name) in (self._fl_theme_overrides or ())

    def has_theme_icon_override(self, name: str) -> bool:
        """Whether this control has its own icon of this name."""
        return ("icons", name) in (self._fl_theme_overrides or ())

    def has_theme_stylebox_override(self, name: str) -> bool:
        """Whether this control has its own style box of this name."""
        return ("styles", name) in (self._fl_theme_overrides or ())

    def _fl_override(self, kind: str, name: str, value: Any) -> None:
        overrides, item = self._fl_theme_overrides or {}, checked_item(self, kind, name, value)
        if overrides.get((kind, name)) != item:
            overrides[kind, name] = item
            self._fl_theme_overrides = {key: kept for key, kept in overrides.items() if kept is not None}
            self._fl_restyle()

    def _fl_item(self, kind: str, name: str, theme_type: str) -> Any:
        item = self._fl_lookup(kind, name, theme_type)
        if item is None:
            known = {key[2] for theme in self._fl_themes() for key in theme._fl_items if key[1] == kind}
            raise LookupError(
                f'no theme has "{name}" among its {kind} for {self!r}.{did_you_mean(name, known - {name})}'
            )
        return item

    def _fl_lookup(self, kind: str, name: str, theme_type: str = "") -> Any:
        found = self._fl_found = self._fl_found or {}
        key = (kind, name, theme_type)
        if key in found and self._fl_tree is not None:
            return found[key]
        own = theme_type in ("", type(self).__name__, self.theme_type_variation)
        item = (self._fl_theme_overrides or {}).get((kind, name)) if own else None
        if item is None:
            themes = list(self._fl_themes())
            types = _variations(self.theme_type_variation if own else theme_type, themes)
            types += [base.__name__ for base in type(self).__mro__] if own else []
            item = next((each for theme in themes if (each := theme._fl_find(kind, name, types)) is not None), None)
        if isinstance(item, Resource):
            item._fl_watch(self._fl_restyle)
        found[key] = item
        return item

    def _fl_themes(self) -> Iterator[Theme]:
        """The themes that apply, nearest first."""
        item: Node | None = self
        while isinstance(item, ThemedItem):
            if item.theme is not None:
                item.theme._fl_watch(item._fl_spread_theme)
                yield item.theme
            item = item._fl_theme_host or item._fl_parent
        if self._fl_tree is not None and (shared := self._fl_tree.root.theme):
            shared._fl_watch(self._fl_restyle)
            yield shared
        yield default_theme()

    def _fl_spread_theme(self) -> None:
        self._fl_restyle()
        hosted = [node for part in self._fl_parts for node in part.get_children()]
        for node in (*self.get_children(), *self._fl_parts, *hosted):
            if not node._fl_freed and isinstance(node, ThemedItem):
                node._fl_spread_theme()

    def _fl_restyle(self) -> None:
        """Hook: any theme item may have changed."""
        self._fl_found = None
        self.queue_redraw()
        emit_if_used(self, "theme_changed")

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        kind, _, name = key.removeprefix(_OVERRIDE).partition("/")
        if not (key.startswith(_OVERRIDE) and kind in KINDS and name):
            return super()._fl_set_keyed(key, value)
        self._fl_override(kind, name, value)
        return True

    def _fl_get_keyed(self, key: str) -> Any:
        kind, _, name = key.removeprefix(_OVERRIDE).partition("/")
        return (
            self._fl_lookup(kind, name) if key.startswith(_OVERRIDE) and kind in KINDS else super()._fl_get_keyed(key)
        )

    def _fl_keyed(self) -> dict[str, Any]:
        overrides = (self._fl_theme_overrides or {}).items()
        return super()._fl_keyed() | {f"{_OVERRIDE}{kind}/{name}": item for (kind, name), item in overrides}

    def _fl_adopt(self, part: AnyNode) -> AnyNode:
        """Makes a node a built-in part, drawn over the children. Files, copies and `get_children` leave it out."""
        part._fl_parent, part._fl_name = self, f"@{type(part).__name__}"
        part._fl_sibling = max([_AFTER_ALL_CHILDREN, *(each._fl_sibling for each in self._fl_parts)]) + 1
        self._fl_parts += (part,)
        if self._fl_tree is not None:
            lifecycle.enter(part, self._fl_tree)
            lifecycle.ready(part)
        return part

    def _fl_discard(self, part: Node) -> None:
        """Frees a built-in part."""
        self._fl_parts = tuple(each for each in self._fl_parts if each is not part)
        if part._fl_tree is not None:
            lifecycle.leave(part, part._fl_tree, [])
        lifecycle.free(part, part._fl_describe())

    def _fl_enter(self) -> None:
        self._fl_found = None
        super()._fl_enter()

    def _fl_entered_with_children(self) -> None:
        super()._fl_entered_with_children()
        for part in self._fl_parts:
            if part._fl_tree is None:
                lifecycle.enter(part, self.tree)
                lifecycle.ready(part)

    def _fl_exit(self) -> None:
        for part in self._fl_parts:
            if part._fl_tree is not None:
                lifecycle.leave(part, self.tree, [])
        super()._fl_exit()

    def _fl_release(self) -> None:
        for part in self._fl_parts:
            self._fl_discard(part)
        super()._fl_release()

    def _fl_shown_or_hidden(self) -> None:
        for part in self._fl_parts:
            if isinstance(part, CanvasItem):
                part._fl_shown_or_hidden()
        super()._fl_shown_or_hidden()


def _variations(theme_type: str, themes: list[Theme]) -> list[str]:
    """A type, and those that it builds on."""
    types: list[str] = []
    while theme_type and theme_type not in types:
        types.append(theme_type)
        theme_type = next(filter(None, (theme.get_type_variation_base(theme_type) for theme in themes)), "")
    return types
