import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footlight import SystemFont, TextServer
from footlight._resources.text import bidi
from footlight._resources.text.lines import align, trim

FONT = SystemFont(allow_system_fallback=False)
HEBREW = str.maketrans("ABCDEF", "אבגדהח")
MIXED = st.text("ab fi-1,(%)\t\n\u0301\u200dשלםبلक्ष游。", max_size=40)


def shown(text, rtl=False):
    """The text from left to right, in which capitals stand for Hebrew letters."""
    return "".join(text[at] for at in bidi.visual_order(bidi.levels(text.translate(HEBREW), rtl)))


def texts(lines, text):
    return [text[line.start : line.end] for line in lines]


@pytest.mark.parametrize(
    "text, rtl, expected",
    [
        ("abc ABC DEF def", False, "abc FED CBA def"),
        ("ABC abc def DEF", True, "FED abc def CBA"),
        ("ABC 12.5% DEF", True, "FED 12.5% CBA"),
        ("abc ABC 123 def", False, "abc 123 CBA def"),
        ("ABC!", True, "!CBA"),
        ("abc ABC!", False, "abc CBA!"),
        ("a ABC (DE) b", False, "a )ED( CBA b"),
        ("ABC abc(de)", True, "abc(de) CBA"),
    ],
)
def test_mixed_directions_are_ordered_as_unicode_says(text, rtl, expected):
    assert shown(text, rtl) == expected


def test_the_first_letter_decides_a_paragraphs_direction():
    assert [line.paragraph.rtl for line in FONT._fl_lines("12 שלום a\n(a) שלום", 16)] == [True, False]


def test_pairs_are_kerned_and_ligatures_formed():
    assert FONT._fl_lines("AV", 64)[0].width < sum(FONT._fl_lines(char, 64)[0].width for char in "AV") - 1
    assert len(SystemFont(font_names="FiraGO")._fl_lines("fi", 16)[0].glyphs) == 1


def test_arabic_letters_join_in_a_fallback_font():
    joined, alone = (FONT._fl_lines(text, 16)[0].glyphs for text in ("ببب", "ب"))
    assert {glyph.face.name for glyph in joined} == {"FiraGO"}
    assert len({glyph.id for glyph in joined + alone}) == 4
    assert [glyph.cluster for glyph in joined] == [2, 1, 0]


def test_a_script_is_shaped_alike_alone_and_after_another():
    fira = SystemFont(font_names="FiraGO")
    alone, after = ([glyph.id for glyph in fira._fl_lines(text, 16)[0].glyphs] for text in ("क्षि", "a क्षि"))
    assert after[2:] == alone


def test_a_combining_accent_makes_the_same_picture_as_a_composed_one():
    assert (FONT.render("e\u0301").pixels == FONT.render("é").pixels).all()


def test_control_characters_draw_nothing():
    assert (FONT.render("a\x00\x1bb").pixels == FONT.render("ab").pixels).all()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\u2028"])
def test_every_line_ending_breaks_once(ending):
    text = f"a{ending}{ending}b{ending}"
    assert texts(FONT._fl_lines(text, 16), text) == ["a", "", "b", ""]


@pytest.mark.parametrize(
    "mode, expected",
    [
        (TextServer.AUTOWRAP_OFF, ["ab abcdefgh well-to"]),
        (TextServer.AUTOWRAP_ARBITRARY, ["ab abc", "defgh ", "well-t", "o"]),
        (TextServer.AUTOWRAP_WORD, ["ab ", "abcdefgh ", "well-", "to"]),
        (TextServer.AUTOWRAP_WORD_SMART, ["ab ", "abcdef", "gh ", "well-", "to"]),
    ],
)
def test_wrap_modes(mode, expected):
    mono, text = SystemFont(font_names="monospace"), "ab abcdefgh well-to"
    assert texts(mono._fl_lines(text, 16, mono.get_string_size("m" * 6).x, mode), text) == expected


def test_chinese_breaks_between_characters_but_not_before_a_full_stop():
    text = "游戏。游"
    assert texts(FONT._fl_lines(text, 16, 1, TextServer.AUTOWRAP_WORD), text) == ["游", "戏。", "游"]


@pytest.mark.parametrize("behavior, kept", [(1, "one two t"), (2, "one two"), (3, "one two…"), (4, "one two…")])
def test_trimming(behavior, kept):
    mono = SystemFont(font_names="monospace")
    line = trim(mono._fl_lines("one two three", 16)[0], mono.get_string_size("m" * 9).x, behavior)
    assert [glyph.id for glyph in line.glyphs] == [glyph.id for glyph in mono._fl_lines(kept, 16)[0].glyphs]


def test_filling_widens_every_line_but_the_last():
    lines = FONT._fl_lines("one two three four five six", 16, 110, TextServer.AUTOWRAP_WORD)
    widths = [sum(glyph.advance for glyph in align(line, 110, 3)[0].glyphs) for line in lines]
    assert widths == pytest.approx([110] * (len(lines) - 1) + [lines[-1].width])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(MIXED, st.floats(0, 200), st.integers(0, 3), st.integers(1, 6))
def test_lines_lose_no_text_and_fit_where_they_can(text, width, mode, behavior):
    lines = FONT._fl_lines(text, 16, width, mode)
    assert "".join(texts(lines, text)) == text.replace("\n", "")
    for line in lines:
        assert len(line.carets()) == line.end - line.start + 1
        if behavior < TextServer.OVERRUN_TRIM_ELLIPSIS_FORCE:
            assert trim(line, width, behavior).width <= width + 0.01
        if mode in (TextServer.AUTOWRAP_ARBITRARY, TextServer.AUTOWRAP_WORD_SMART) and line.width > width + 0.01:
            assert len({glyph.cluster for glyph in line.glyphs if text[glyph.cluster] not in " \t"}) == 1


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=20))
def test_any_text_fits_the_width_it_measures(text):
    width = FONT.render(text).get_width()
    assert len(FONT._fl_lines(text, 16, width, TextServer.AUTOWRAP_ARBITRARY)) == len(
        FONT._fl_lines(text, 16, math.inf)
    )
