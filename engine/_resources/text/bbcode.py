"""BBCode: from marked-up text to runs of styled text."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from ..._core.color import Color, to_color
from .font import Font

MAX_FONT_SIZE = 4096
INLINE_PICTURE = "\ufffc"
_TAG = re.compile(r"\[(/?)([a-z_]+)(?:=([^\[\]]*))?\]")
_LINE_END = re.compile("\r\n?")
_LITERALS = {"lb": "[", "rb": "]", "br": "\n"}
_ALIGNMENTS = {"left": 0, "center": 1, "right": 2, "fill": 3}
_SWITCHES = {"b": "bold", "i": "italic", "u": "underline", "s": "strikethrough", "code": "mono"}
_COLORS = {"color": "color", "bgcolor": "background", "outline_color": "outline_color"}
_SIZES = {"font_size": "font_size", "outline_size": "outline_size"}


class Style(NamedTuple):
    """How a run looks. None leaves a value to the theme."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    strikethrough: bool = False
    mono: bool = False
    font: Font | None = None
    font_size: int | None = None
    color: Color | None = None
    background: Color | None = None
    outline_size: int | None = None
    outline_color: Color | None = None
    alignment: int | None = None
    meta: Any = None


class Document:
    """Runs of text, and the styles that are still open."""

    def __init__(self) -> None:
        self.runs: list[tuple[str, Style]] = []
        self._open: list[tuple[str, Style]] = [("", Style())]
        self._breaks = False  # whether the next text must start a paragraph

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs)

    def add(self, text: str, **changes: Any) -> None:
        """Adds text as it is, whatever brackets it has."""
        text = _LINE_END.sub("\n", text)
        if self._breaks and text.lstrip(" \t").startswith("\n"):
            text = text.lstrip(" \t")
        if not text:
            return
        if self._breaks and self.runs and not self.runs[-1][0].endswith("\n") and not text.startswith("\n"):
            self.runs.append(("\n", self.runs[-1][1]))
        self._breaks = False
        self.runs.append((text, self._open[-1][1]._replace(**changes)))

    def push(self, tag: str = "", **changes: Any) -> None:
        self._breaks |= "alignment" in changes
        self._open.append((tag, self._open[-1][1]._replace(**changes)))

    def pop(self) -> bool:
        """Closes the latest style, and says whether there was one."""
        if len(self._open) == 1:
            return False
        self._breaks |= self._open.pop()[0] in _ALIGNMENTS
        return True

    def parse(self, markup: str, add_picture: Callable[[str, str], bool]) -> None:
        """Adds marked-up text. A tag that is unknown, malformed or closes nothing stays as text.

        `add_picture` gets the path and the size of each `[img]`, and says whether it could add it.
        """
        done = search_from = 0
        while tag := _TAG.search(markup, search_from):
            (closes, name, value), search_from = tag.groups(""), tag.end()
            if self._open[-1][0] == "code" and tag[0] != "[/code]":
                continue
            self.add(markup[done : tag.start()])
            done, value = tag.start(), value.strip("\"'")
            following = markup.find("[", search_from)
            body = markup[search_from : following if following >= 0 else None]
            if closes:
                known = name == self._open[-1][0] and self.pop()
            elif name == "img":
                known = markup.startswith("[/img]", search_from + len(body)) and add_picture(body.strip(), value)
                search_from += len(body + "[/img]") * known
            else:
                known = self._begin(name, value or body * (name == "url"))
            done = search_from if known else done
        self.add(markup[done:])

    def _begin(self, name: str, value: str) -> bool:
        if name in _LITERALS:
            self.add(_LITERALS[name])
        elif name in _SWITCHES:
            self.push(name, **{_SWITCHES[name]: True})
        elif name in _ALIGNMENTS:
            self.push(name, alignment=_ALIGNMENTS[name])
        elif name in _SIZES and re.fullmatch("[0-9]{1,4}", value) and int(value) <= MAX_FONT_SIZE:
            self.push(name, **{_SIZES[name]: int(value)})
        elif name in _COLORS and (color := _color(value)):
            self.push(name, **{_COLORS[name]: color})
        elif name == "url":
            self.push(name, meta=value)
        else:
            return False
        return True


def _color(text: str) -> Color | None:
    from PIL import ImageColor

    for spelling in (text, ImageColor.colormap.get(text.replace("_", "").lower(), "")):
        try:
            return to_color(spelling if isinstance(spelling, str) else [channel / 255 for channel in spelling])
        except ValueError:
            continue
    return None
