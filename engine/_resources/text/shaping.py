"""From styled text to glyphs in reading order."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from . import bidi
from .face import Face

_PARAGRAPH = re.compile("([^\n\r\u2028\u2029]*)(\r\n|[\n\r\u2028\u2029]|\\Z)")
_UNPRINTABLE = dict.fromkeys((*range(32), *range(127, 160)), "\u200b") | {9: " "}


class Glyphs(Protocol):
    """What shaping asks of a font."""

    def _fl_face_for(self, char: str) -> Face: ...
    def _fl_extents(self, size: float) -> tuple[float, float]: ...


class Span(NamedTuple):
    """Text in one font and size."""

    text: str
    font: Glyphs
    size: float


class Flow(NamedTuple):
    """What holds for a whole text."""

    rtl: bool | None = None  # None leaves each paragraph's direction to its first letter
    language: str = ""
    tab_stops: tuple[float, ...] = ()  # the widths of columns, repeated
    tab_spaces: int = 4  # the width of a column if there are no stops


NATURAL = Flow()


class Glyph(NamedTuple):
    """A glyph in its paragraph."""

    face: Face
    id: int
    size: float
    cluster: int  # the index of its first character in the whole text
    advance: float
    dx: float
    dy: float
    level: int  # odd where text runs from right to left
    span: int


@dataclass(slots=True)
class Paragraph:
    """The glyphs between two line breaks, in reading order."""

    text: str
    start: int  # the index of its first character in the whole text
    rtl: bool
    glyphs: list[Glyph]
    spans: Sequence[Span]
    first_span: int


def shape(spans: Sequence[Span], flow: Flow = NATURAL) -> list[Paragraph]:
    """The paragraphs of one or more spans."""
    text = "".join(span.text for span in spans)
    owners = [index for index, span in enumerate(spans) for _ in span.text] + [len(spans) - 1]
    paragraphs = []
    for match in _PARAGRAPH.finditer(text):
        start, end = match.span(1)
        backward = bidi.starts_rtl(match[1]) if flow.rtl is None else flow.rtl
        glyphs = _shape_paragraph(match[1], start, flow._replace(rtl=backward), spans, owners[start:end])
        paragraphs.append(Paragraph(match[1], start, backward, glyphs, spans, owners[start]))
        if not match[2]:
            break
    return paragraphs


def joins_previous(char: str) -> bool:
    """Whether a character is a mark or joiner that belongs to the one before it."""
    return char >= "\u0300" and (unicodedata.category(char)[0] == "M" or char in "\u200c\u200d")


def _shape_paragraph(text: str, start: int, flow: Flow, spans: Sequence[Span], owners: list[int]) -> list[Glyph]:
    printable = text.translate(_UNPRINTABLE)
    faces: list[Face] = []
    scripts, script = [], ""
    for char, owner in zip(printable, owners, strict=True):
        invisible = char >= "\u200b" and (unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f")
        stays = bool(faces) and (invisible or (joins_previous(char) and faces[-1].has(char)))
        faces.append(faces[-1] if stays else spans[owner].font._fl_face_for(" " if invisible else char))
        scripts.append(script := _script(char) or script)

    glyphs, at, pen = [], 0, 0.0
    for (owner, face, level, _), run in itertools.groupby(
        zip(owners, faces, bidi.levels(text, bool(flow.rtl)), scripts, strict=True)
    ):
        end, size, variation = at + len(list(run)), spans[owner].size, face.variation
        drop = variation.baseline_offset and variation.baseline_offset * sum(face.extents(size))
        for glyph, cluster, advance, dx, dy in face.shape(printable[at:end], size, bool(level % 2), flow.language):
            char = text[at + cluster]
            if advance:
                advance += (variation.spacing_space if char == " " else 0) + variation.spacing_glyph
            if char == "\t":
                advance = _to_next_stop(pen, flow.tab_stops or (advance * flow.tab_spaces,))
            pen += advance
            glyphs.append(Glyph(face, glyph, size, start + at + cluster, advance, dx, dy + drop, level, owner))
        at = end
    return glyphs


def _to_next_stop(pen: float, columns: tuple[float, ...]) -> float:
    if sum(columns) <= 0:
        return 0.0
    into = (pen + 1e-6) % sum(columns)
    return next((stop - into + 1e-6 for stop in itertools.accumulate(columns) if stop > into), 0.0)


@functools.lru_cache(maxsize=4096)
def _script(char: str) -> str:
    """The first word of a letter's name, such as LATIN or ARABIC; empty for what all scripts share."""
    return unicodedata.name(char, "").partition(" ")[0] if char.isalpha() else ""
