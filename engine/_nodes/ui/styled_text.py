"""The part of RichTextLabel that holds its text and styles."""

import re
from pathlib import Path
from typing import Any

from ..._core.color import Color, ColorLike, to_color
from ..._core.errors import LoadError, log
from ..._core.properties import export
from ..._resources.files import resolve
from ..._resources.loader import load_file
from ..._resources.text.bbcode import INLINE_PICTURE, Document
from ..._resources.text.constants import TextServer
from ..._resources.text.font import Font
from ..._resources.text.sprite_font import SpriteFont
from ..._resources.texture import Texture2D
from .selectable import SelectableText

_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")
_PICTURE_DESCENT = 0.2  # of a picture's height, so that it sits about level with letters


class StyledText(SelectableText):
    """A document that is built from BBCode or from `push_` calls."""

    bbcode_enabled = export(False, changed="_fl_reparse")

    _fl_markup = ""
    _fl_parsed: Document | None = None  # made on first use, when the scene's folder is known

    @property
    def text(self) -> str:
        """The text, in BBCode if `bbcode_enabled`. Setting it drops what was added by other calls."""
        return self._fl_markup

    @text.setter
    def text(self, text: str) -> None:
        if not isinstance(text, str):
            raise TypeError(f"text of {self!r}: expected text, not {text!r}")
        self._fl_markup = text
        self._fl_reparse()

    def clear(self) -> None:
        """Shows nothing, and closes every style."""
        self._fl_parsed = Document()
        self.deselect()
        self._fl_retext()

    def add_text(self, text: str) -> None:
        """Adds text exactly as it is. Use this for anything that a player typed."""
        self._fl_document().add(text)
        self._fl_retext()

    def append_text(self, bbcode: str) -> None:
        """Adds text in BBCode."""
        self._fl_document().parse(bbcode, self._fl_add_picture)
        self._fl_retext()

    def newline(self) -> None:
        """Starts a new line."""
        self.add_text("\n")

    def add_image(self, image: Texture2D, width: int = 0, height: int = 0, color: ColorLike = Color.WHITE) -> None:
        """Adds a picture among the letters. It keeps its shape, and takes its size from `height`, or else `width`."""
        size = image.get_size()
        if min(size) > 0:
            font = SpriteFont(texture=image, characters=INLINE_PICTURE, descent=round(size.y * _PICTURE_DESCENT))
            font.fixed_size_scale_mode = TextServer.FIXED_SIZE_SCALE_ENABLED
            tall = height or round(size.y * (width or size.x) / size.x)
            self._fl_document().add(INLINE_PICTURE, font=font, font_size=tall, color=to_color(color), outline_size=0)
            self._fl_retext()

    def push_bold(self) -> None:
        """Makes what is added bold, until `pop`."""
        self._fl_document().push(bold=True)

    def push_italics(self) -> None:
        """Makes what is added italic, until `pop`."""
        self._fl_document().push(italic=True)

    def push_underline(self) -> None:
        """Underlines what is added, until `pop`."""
        self._fl_document().push(underline=True)

    def push_strikethrough(self) -> None:
        """Strikes out what is added, until `pop`."""
        self._fl_document().push(strikethrough=True)

    def push_mono(self) -> None:
        """Sets what is added in the theme's `mono_font`, until `pop`."""
        self._fl_document().push(mono=True)

    def push_bgcolor(self, bgcolor: ColorLike) -> None:
        """Puts a colour behind what is added, until `pop`."""
        self._fl_document().push(background=to_color(bgcolor))

    def push_outline_size(self, outline_size: int) -> None:
        """Outlines what is added, until `pop`."""
        self._fl_document().push(outline_size=max(outline_size, 0))

    def push_outline_color(self, color: ColorLike) -> None:
        """Colours the outline of what is added, until `pop`."""
        self._fl_document().push(outline_color=to_color(color))

    def push_color(self, color: ColorLike) -> None:
        """Colours what is added, until `pop`."""
        self._fl_document().push(color=to_color(color))

    def push_font(self, font: Font, font_size: int = 0) -> None:
        """Sets the font of what is added, until `pop`."""
        self._fl_document().push("", font=font, **({"font_size": font_size} if font_size > 0 else {}))

    def push_font_size(self, font_size: int) -> None:
        """Sets the size of what is added, until `pop`."""
        self._fl_document().push(font_size=max(font_size, 0))

    def push_meta(self, data: Any) -> None:
        """Makes what is added a link that emits `meta_clicked` with this value, until `pop`."""
        self._fl_document().push(meta=data)

    def pop(self) -> None:
        """Ends the latest style."""
        if not self._fl_document().pop():
            raise IndexError(f"{self!r} has no open style to pop")

    def pop_all(self) -> None:
        """Ends every style."""
        while self._fl_document().pop():
            pass

    def parse_bbcode(self, bbcode: str) -> None:
        """Shows this text in BBCode in place of what was there, and leaves `text` as it is."""
        self.clear()
        self.append_text(bbcode)

    def get_parsed_text(self) -> str:
        """The text without its markup."""
        return self._fl_document().text

    def get_total_character_count(self) -> int:
        """How many characters the text has, without its markup."""
        return len(self.get_parsed_text())

    def _fl_reparse(self) -> None:
        self._fl_parsed = None
        self.deselect()
        self._fl_retext()

    def _fl_document(self) -> Document:
        if self._fl_parsed is None:
            self._fl_parsed = Document()
            if self.bbcode_enabled:
                self._fl_parsed.parse(self._fl_markup, self._fl_add_picture)
            else:
                self._fl_parsed.add(self._fl_markup)
        return self._fl_parsed

    def _fl_add_picture(self, path: str, size: str) -> bool:
        # Only pictures: any other file that markup could name, such as a scene, might run code.
        if not path.lower().endswith(_PICTURE_ENDINGS) or not re.fullmatch("[0-9]{0,4}(x[0-9]{1,4})?", size):
            return False
        node: Any = self
        while node is not None and not node.scene_file_path:
            node = node.get_parent()
        try:
            texture: Any = load_file(resolve(path, Path(node.scene_file_path).parent if node else Path.cwd()))
        except (LoadError, ValueError) as error:
            log.warning("[img] in %r: %s", self, error)
            return False
        width, _, height = size.partition("x")
        self.add_image(texture, int(width or 0), int(height or 0))
        return True
