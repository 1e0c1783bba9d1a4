import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import footlight as fl
from footlight import Key, Label, LineEdit, RichTextLabel, TextServer


@pytest.fixture
def stage(game):
    game.tree.root.size, game.tree.root.clear_color = (240, 120), "black"
    return game


def inked(game, channel=0):
    """The left, top, right and bottom of what is drawn."""
    rows, columns = np.nonzero(game.screenshot().pixels[..., channel] > 100)
    return np.array([columns.min(), rows.min(), columns.max(), rows.max()])


def test_alignment_moves_text_within_the_label(stage):
    label = stage.add(Label(text="H", size=(212, 103)))
    corner = inked(stage)
    label.horizontal_alignment, label.vertical_alignment = fl.HORIZONTAL_ALIGNMENT_RIGHT, fl.VERTICAL_ALIGNMENT_CENTER
    assert list(inked(stage) - corner) == [200, 40, 200, 40]


def test_outline_and_shadow_follow_their_settings(stage):
    look = fl.LabelSettings(font_size=40, font_color="red", outline_color="green")
    stage.add(Label(text="H", position=(20, 20), label_settings=look))
    fill = inked(stage)
    look.outline_size, look.shadow_color, look.shadow_offset, look.shadow_size = 12, "blue", (60, 9), 0
    assert inked(stage, 1) - fill == pytest.approx([-3, -3, 3, 3], abs=1)
    assert list(inked(stage, 2) - fill) == [60, 9, 60, 9]


def test_clipped_text_stops_at_the_edge(stage):
    label = stage.add(Label(text="M" * 30, clip_text=True, size=(50, 0)))
    assert (label.size.x, inked(stage)[2] < 50, inked(stage)[2] > 44) == (50, True, True)


def test_a_typewriter_advances_in_small_steps(stage):
    label = stage.add(
        Label(text="HHHH", visible_characters_behavior=TextServer.VC_CHARS_AFTER_SHAPING, visible_ratio=0)
    )
    for _ in range(52):
        label.visible_ratio += 0.01
    assert (label.visible_characters, inked(stage)[2], label.size.x) == (2, pytest.approx(22, abs=1), 48)


def test_skipped_and_surplus_lines_take_no_room(game):
    label = game.add(Label(text="1\n2\n3\n4", lines_skipped=1, max_lines_visible=2))
    assert (label.size.y, label.get_line_count(), label.get_visible_line_count()) == (49, 4, 2)


def test_a_label_wants_text_not_a_number():
    with pytest.raises(TypeError, match=r"text of .*expected text"):
        Label(text=5)


def test_a_screen_of_controls_is_one_batch(stage):
    box = stage.add(fl.VBoxContainer())
    stage.step(draw=True)
    empty = stage.tree.get_draw_calls()
    for control in (Label(text="Hi"), fl.Button(text="Go"), fl.CheckBox(text="On"), fl.HSlider()):
        box.add_child(control)
    stage.step(draw=True)
    assert stage.tree.get_draw_calls() == empty + 1


@pytest.fixture
def field(game):
    field = game.add(LineEdit(size=(200, 0)))
    field.grab_focus()
    return field


def test_typing_editing_and_submitting(game, field):
    heard = []
    field.text_submitted.connect(heard.append)
    game.type("one twö")
    for keys in ([Key.CTRL, Key.LEFT], [Key.BACKSPACE], [Key.HOME], [Key.DELETE], [Key.ENTER]):
        game.tap(*keys)
    assert heard == ["netwö"]


def test_cut_paste_undo_and_redo(game, field):
    game.type("ab")
    seen = []
    for key in (Key.A, Key.X, Key.V, Key.V, Key.Z, Key.Z, Key.Y):
        game.tap(Key.CTRL, key)
        seen.append(field.text)
    assert seen == ["ab", "", "ab", "abab", "ab", "", "ab"]


def test_pasted_text_is_one_line_within_the_limit(game, field):
    rejected, field.max_length = [], 5
    field.text_change_rejected.connect(rejected.append)
    game.tree.input.clipboard_set("ab\r\ncdef\n")
    game.tap(Key.CTRL, Key.V)
    assert (field.text, rejected) == ("ab cd", ["ef"])


def test_a_secret_is_neither_shown_nor_copied(game, field):
    field.secret, field.text = True, "WWW"
    before = game.screenshot().pixels
    field.text = "iii"
    assert (game.screenshot().pixels == before).all()
    game.tap(Key.CTRL, Key.A)
    game.tap(Key.CTRL, Key.C)
    assert game.tree.input.clipboard_get() == ""


def test_the_caret_keeps_a_letter_with_its_accent(game, field):
    field.text = "e\u0301x"
    game.tap(Key.DELETE)
    assert field.text == "x"


def test_the_mouse_places_the_caret_in_text_that_has_scrolled(game, field):
    game.type("0123456789" * 5)
    game.screenshot()
    game.click((191 - 9, 15))
    assert field.caret_column == 49
    game.tap(Key.SHIFT, Key.END)
    assert field.get_selected_text() == "9"


def test_a_read_only_field_does_not_change(game, field):
    field.text, field.editable = "kept", False
    game.type("x")
    game.tap(Key.DELETE)
    assert field.text == "kept"


@pytest.mark.parametrize(
    "typed, shown",
    [("2.26", "2.5 kg"), ("3,5 kg", "3.5 kg"), ("999", "100.0 kg"), ("nan", "1.0 kg"), ("exit()", "1.0 kg")],
)
def test_a_spin_box_takes_numbers_only(game, typed, shown):
    edit = game.add(fl.SpinBox(step=0.5, value=1, suffix="kg", select_all_on_focus=True)).get_line_edit()
    edit.grab_focus()
    game.type(typed)
    game.tap(Key.ENTER)
    assert edit.text == shown


def test_a_spin_box_steps_by_arrow_key_and_pad(game):
    box = game.add(fl.SpinBox(size=(100, 30)))
    game.click((95, 5))
    game.tap(Key.UP)
    game.tap(fl.JoyButton.DPAD_RIGHT)
    assert box.value == 3


@pytest.mark.parametrize(
    "markup, text",
    [
        ("[b]a[i]b[/i][/b][lb]c[rb]", "ab[c]"),
        ("[wave]a[/wave] [1] [/b]", "[wave]a[/wave] [1] [/b]"),
        ("[color=nocolour]a [font_size=99999]b", "[color=nocolour]a [font_size=99999]b"),
        ("[code][b]a[/b][/code]", "[b]a[/b]"),
        ("a[center]b[/center]c", "a\nb\nc"),
        ("[center]a[/center]\nb", "a\nb"),
        ("[center]a[/center] \r\nb\r[right]c", "a\nb\nc"),
        ("[img]level.tscn[/img]", "[img]level.tscn[/img]"),
    ],
)
def test_bbcode(markup, text):
    assert RichTextLabel(bbcode_enabled=True, text=markup).get_parsed_text() == text


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"[]/=a \n", "[b]", "[/b]", "[code]", "[/code]", "[url]", "[color=red]", "[img]", "[/img]"])
    ).map("".join)
)
def test_a_players_text_stays_text_and_any_markup_parses(text):
    label = RichTextLabel(bbcode_enabled=True, text=text)
    assert len(label.get_parsed_text()) <= len(text)
    label.clear()
    label.add_text(text)
    assert label.get_parsed_text() == text
    assert RichTextLabel(bbcode_enabled=True, text=text.replace("[", "[lb]")).get_parsed_text() == text


def test_spans_have_their_own_colour_and_size(stage):
    stage.add(RichTextLabel(bbcode_enabled=True, size=(240, 120), text="[color=red]H[font_size=48][color=navy]H"))
    red, blue = inked(stage, 0), inked(stage, 2)
    assert red[3] == blue[3]
    assert blue[3] - blue[1] == pytest.approx(3 * (red[3] - red[1]), abs=2)


def test_a_picture_stands_among_the_letters(stage, tmp_path):
    image = fl.Image.create_empty(4, 2)
    image.fill("blue")
    image.save(tmp_path / "gem.png")
    label = RichTextLabel(bbcode_enabled=True, size=(240, 120), text="[color=red]H[img=40]gem.png[/img]")
    label.scene_file_path = str(tmp_path / "level.tscn")
    stage.add(label)
    left, top, right, bottom = inked(stage, 2)
    assert (left, right - left, bottom - top) == pytest.approx((12, 39, 19), abs=2)
    with stage.expect_warning("missing.png"):
        label.append_text("[img]missing.png[/img]")


def test_a_link_reports_its_value(game):
    label, heard = (
        game.add(RichTextLabel(bbcode_enabled=True, size=(300, 60), text="Go\n[url=shop]to the shop[/url]")),
        [],
    )
    label.meta_clicked.connect(heard.append)
    for point in ((10, 10), (10, 35), (250, 35)):
        game.click(point)
    assert heard == ["shop"]


def test_a_log_follows_its_end_until_the_player_scrolls_up(game):
    log = game.add(RichTextLabel(size=(200, 100), scroll_following=True, text="line\n" * 9))
    bar = log.get_v_scroll_bar()
    game.step()
    assert (bar.visible, bar.value) == (True, 130)
    game.click((20, 20), fl.MouseButton.WHEEL_UP)
    log.add_text("more\n")
    game.step()
    assert bar.value == 117.5


def test_fit_content_makes_room_for_every_line(game):
    box = game.add(fl.VBoxContainer(size=(200, 0)))
    label = box.add_child(RichTextLabel(fit_content=True, text="word " * 20))
    game.step()
    assert label.size == (200, 5 * 23)


def test_tabs_line_up_columns(game):
    def width(text, **properties):
        return game.add(Label(text=text, **properties)).size.x

    assert width("i\tH") == width("e\tH") < width("WW\tH")
    assert width("a\tb\tc\tH", tab_stops=[50, 20]) == 120 + width("H")


def test_a_language_picks_its_own_letter_forms(game):
    plain, serbian = (game.add(Label(text="\u0431", language=language))._fl_lines()[0] for language in ("", "sr"))
    assert plain.glyphs[0].id != serbian.glyphs[0].id


def test_justification_can_leave_a_single_line_alone(stage):
    label = stage.add(Label(text="H H", size=(200, 0), horizontal_alignment=fl.HORIZONTAL_ALIGNMENT_FILL))
    assert inked(stage)[2] > 190
    label.justification_flags = TextServer.JUSTIFICATION_WORD_BOUND | TextServer.JUSTIFICATION_SKIP_LAST_LINE
    assert inked(stage)[2] < 30


def test_stacked_outlines_add_up(stage):
    look = fl.LabelSettings(
        font_size=40, font_color="red", outline_size=8, outline_color="green", stacked_outline_count=1
    )
    look.set("stacked_outline_0/size", 16)
    look.set("stacked_outline_0/color", "blue")
    stage.add(Label(text="H", position=(20, 20), label_settings=look.duplicate()))
    assert inked(stage, 2) - inked(stage, 0) == pytest.approx([-6, -6, 6, 6], abs=1)


def test_the_click_that_gives_the_focus_keeps_all_selected_and_the_next_does_not(game):
    field = game.add(LineEdit(text="old", select_all_on_focus=True, size=(300, 40)))
    game.click(field)
    game.type("new")
    game.click(field)
    game.type("er")
    assert field.text == "newer"
