"""Breaking paragraphs into lines, and trimming, aligning and measuring those."""

import itertools
import math
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from . import bidi
from .constants import (
    HORIZONTAL_ALIGNMENT_CENTER,
    HORIZONTAL_ALIGNMENT_FILL,
    HORIZONTAL_ALIGNMENT_RIGHT,
    USUAL_JUSTIFICATION,
    TextServer,
)
from .shaping import Glyph, Paragraph, shape

_SPACES = " \t\u200b\u3000"
_DASHES = "-\u2010\u2013\u2014"
_SLACK = 1e-3  # so that text fits the width it was measured at


@dataclass(slots=True)
class Line:
    """The glyphs of one line, from left to right."""

    glyphs: list[Glyph]
    paragraph: Paragraph
    start: int  # character indices in the whole text
    end: int
    width: float
    ascent: float
    descent: float

    @property
    def height(self) -> float:
        return self.ascent + self.descent

    @property
    def ends_paragraph(self) -> bool:
        return self.end == self.paragraph.start + len(self.paragraph.text)

    def places(self) -> Iterator[tuple[float, Glyph]]:
        """Each glyph, with its distance from the line's left end."""
        return zip(itertools.accumulate((each.advance for each in self.glyphs), initial=0.0), self.glyphs, strict=False)

    def carets(self) -> list[float]:
        """Where the caret stands before each character, and after the last."""
        edges: dict[int, tuple[float, float]] = {}
        for x, glyph in self.places():
            near, far = edges.get(glyph.cluster, (x, x))
            edges[glyph.cluster] = (x + glyph.advance, far) if glyph.level % 2 else (near, x + glyph.advance)
        carets, far = [], 0.0
        for cluster, following in itertools.pairwise([*sorted(edges), self.end]):
            near, far = edges[cluster]  # A ligature's width is shared among its characters.
            carets += [near + (far - near) * part / (following - cluster) for part in range(following - cluster)]
        return carets + [far] * (self.end - self.start + 1 - len(carets))


def break_lines(
    paragraphs: Sequence[Paragraph], width: float = math.inf, mode: int = 0, trim_flags: int = 192
) -> list[Line]:
    """Lines no wider than `width`, as far as the autowrap `mode` allows."""
    lines, strips = [], mode and trim_flags & TextServer.BREAK_TRIM_END_EDGE_SPACES
    for paragraph in paragraphs:
        glyphs = paragraph.glyphs
        cuts = [0, *(_cuts(paragraph, width, mode) if mode else ()), len(glyphs)]
        for first, last in itertools.pairwise(cuts):
            start = glyphs[first].cluster if first else paragraph.start
            end = glyphs[last].cluster if last < len(glyphs) else paragraph.start + len(paragraph.text)
            kept = glyphs[first:last]
            lines.append(_line(paragraph, _stripped(paragraph, kept) if strips else kept, start, end))
    return lines


def trim(line: Line, width: float, behavior: int, *, ellipsis: str = "…", more_follows: bool = False) -> Line:
    """The line cut down to `width` by an overrun `behavior`. With `more_follows` it gets its ellipsis anyway."""
    if not behavior or (line.width <= width + _SLACK and not more_follows):
        return line
    paragraph = line.paragraph
    glyphs = sorted(line.glyphs[::-1] if paragraph.rtl else line.glyphs, key=lambda glyph: glyph.cluster)
    dots: list[Glyph] = []
    if behavior >= TextServer.OVERRUN_TRIM_ELLIPSIS:
        owner = glyphs[-1].span if glyphs else paragraph.first_span
        dots = shape([paragraph.spans[owner]._replace(text=ellipsis)])[0].glyphs
        dots = [dot._replace(cluster=line.end - 1, level=int(paragraph.rtl), span=owner) for dot in dots]
    room = width + _SLACK - sum(dot.advance for dot in dots)
    count = sum(reach <= room for reach in itertools.accumulate(glyph.advance for glyph in glyphs))
    if behavior % 2 == 0 and count < len(glyphs):  # The even behaviours keep words whole.
        count = next((at for at in range(count, 0, -1) if _char(paragraph, glyphs[at]) in _SPACES), count)
    if room < 0 and behavior < TextServer.OVERRUN_TRIM_ELLIPSIS_FORCE:
        dots = []
    return _line(paragraph, _stripped(paragraph, glyphs[:count]) + dots, line.start, line.end)


def align(line: Line, width: float, alignment: int, justification: int = USUAL_JUSTIFICATION) -> tuple[Line, float]:
    """The line, with wider spaces if it is to fill `width`, and how far from the left it starts."""
    spare = width - line.width
    if alignment == HORIZONTAL_ALIGNMENT_CENTER:
        return line, math.floor(spare / 2)
    if alignment == HORIZONTAL_ALIGNMENT_RIGHT:
        return line, math.floor(spare)
    if alignment != HORIZONTAL_ALIGNMENT_FILL:
        return line, 0.0
    paragraph = line.paragraph
    gaps = {at for at, glyph in enumerate(line.glyphs) if _char(paragraph, glyph) == " "}
    kept = line.start == paragraph.start and justification & TextServer.JUSTIFICATION_DO_NOT_SKIP_SINGLE_LINE
    skipped = line.ends_paragraph and justification & TextServer.JUSTIFICATION_SKIP_LAST_LINE and not kept
    if spare <= 0 or not gaps or skipped or not justification & TextServer.JUSTIFICATION_WORD_BOUND:
        return line, math.floor(spare) * paragraph.rtl
    glyphs = [
        glyph._replace(advance=glyph.advance + spare / len(gaps)) if at in gaps else glyph
        for at, glyph in enumerate(line.glyphs)
    ]
    return Line(glyphs, paragraph, line.start, line.end, width, line.ascent, line.descent), 0.0


def measure(lines: Sequence[Line], spacing: float = 0.0) -> tuple[float, float]:
    """The width, rounded up, and the height of lines with `spacing` between them."""
    width = math.ceil(max((line.width for line in lines), default=0.0) - _SLACK)
    return float(width), float(sum(line.height for line in lines) + spacing * max(len(lines) - 1, 0))


def _line(paragraph: Paragraph, glyphs: list[Glyph], start: int, end: int) -> Line:
    spans = [paragraph.spans[index] for index in {glyph.span for glyph in glyphs} or (paragraph.first_span,)]
    ascent, descent = map(max, zip(*(span.font._fl_extents(span.size) for span in spans), strict=True))
    ordered = [glyphs[at] for at in bidi.visual_order([glyph.level for glyph in glyphs])]
    return Line(ordered, paragraph, start, end, sum(glyph.advance for glyph in glyphs), ascent, descent)


def _char(paragraph: Paragraph, glyph: Glyph) -> str:
    return paragraph.text[glyph.cluster - paragraph.start] if paragraph.text else " "


def _stripped(paragraph: Paragraph, glyphs: list[Glyph]) -> list[Glyph]:
    count = len(glyphs)
    while count and _char(paragraph, glyphs[count - 1]) in _SPACES:
        count -= 1
    return glyphs[:count]


def _cuts(paragraph: Paragraph, width: float, mode: int) -> Iterator[int]:
    """The indices of the glyphs that start a new line."""
    glyphs, text = paragraph.glyphs, paragraph.text
    reach = list(itertools.accumulate((glyph.advance for glyph in glyphs), initial=0.0))
    first = word = letter = 0
    for index, glyph in enumerate(glyphs):
        at = glyph.cluster - paragraph.start
        if text[at] in _SPACES:
            continue
        if index and glyph.cluster != glyphs[index - 1].cluster:
            letter = index
            if mode == TextServer.AUTOWRAP_ARBITRARY or _breaks_between(text[at - 1], text[at]):
                word = index
        for cut in (word, letter) if mode == TextServer.AUTOWRAP_WORD_SMART else (word,):
            if cut > first and reach[index + 1] - reach[first] > width + _SLACK:
                first = cut
                yield cut


def _breaks_between(before: str, after: str) -> bool:
    if before in _SPACES or (before in _DASHES and after.isalpha()):
        return True
    if max(before, after) < "\u1100" or "W" not in map(unicodedata.east_asian_width, before + after):
        return False
    # Chinese and Japanese break between any two characters, but keep punctuation with what it belongs to.
    return unicodedata.category(before) not in ("Ps", "Pi") and unicodedata.category(after) not in ("Pe", "Pf", "Po")
