"""The effect of the controls' rarer properties and theme items."""

import numpy as np
import pytest
from bodies import record
from pixels import extent, solid

import footlight as fl
from footlight import Control, Key, Label, LineEdit, MouseButton, RichTextLabel, ScrollContainer
from footlight._resources.text.outline_face import OutlineFace


@pytest.fixture
def stage(game):
    game.tree.root.size, game.tree.root.clear_color = (240, 160), "black"
    return game


def red(game):
    pixels = game.screenshot().pixels
    return (pixels[..., 0] > 200) & (pixels[..., 1] < 60)


def test_a_maximum_size_beats_the_minimum_and_anchors(stage):
    box = stage.add(Control(anchors_preset=15, custom_minimum_size=(100, 0), custom_maximum_size=(50, -1)))
    assert (box.size, box.get_combined_maximum_size()) == ((50, 160), (50, -1))
    inner = box.add_child(Control(custom_minimum_size=(90, 9)))
    assert inner.size == (90, 9)
    box.propagate_maximum_size = True
    assert inner.size == (50, 9)
    box.custom_maximum_size = (-1, -1)
    assert (box.size, inner.size) == ((240, 160), (90, 9))


def test_a_container_keeps_to_a_childs_maximum(stage):
    row = stage.add(fl.HBoxContainer())
    first, second = (row.add_child(Control(custom_minimum_size=(90, 9))) for _ in range(2))
    stage.step()
    first.custom_maximum_size = (30, -1)
    stage.step()
    assert (first.size.x, second.position.x, row.get_minimum_size().x) == (30, 34, 124)


@pytest.mark.parametrize("visual_only", [True, False])
def test_an_offset_transform_moves_the_picture_but_not_the_layout(stage, visual_only):
    row = stage.add(fl.HBoxContainer(position=(20, 20)))
    tile = row.add_child(fl.ColorRect(color="red", custom_minimum_size=(20, 10), offset_transform_scale=(2, 2)))
    tile.offset_transform_position, tile.offset_transform_position_ratio = (100, 0), (0, 3)
    tile.offset_transform_visual_only = visual_only
    assert extent(red(stage)) == (20, 20, 20, 10)
    tile.offset_transform_enabled = True
    row.queue_sort()
    assert (extent(red(stage)), tile.position) == ((110, 45, 40, 20), (0, 0))
    stage.move_mouse((25, 25) if visual_only else (115, 50))
    stage.step()
    assert stage.tree.root.gui_get_hovered_control() is tile
    tile.offset_transform_rotation, tile.offset_transform_pivot = np.pi / 2, (-10, -5)
    assert extent(red(stage)) == (100, 50, 20, 40)


def test_a_forced_drag_drops_on_release(stage):
    class Bin(Control):
        def _can_drop_data(self, at_position, data):
            return True

        def _drop_data(self, at_position, data):
            self.got = data

    target = stage.add(Bin(size=(50, 50)))
    target.force_drag("gem", Label(text="gem"))
    stage.click((9, 9))
    assert (target.got, stage.tree.root.gui_is_dragging()) == ("gem", False)


def test_a_label_parts_paragraphs_at_its_separator(game):
    label = game.add(Label(text="a\nb||c", paragraph_separator="||"))
    label.add_theme_constant_override("paragraph_spacing", 10)
    assert (label.get_line_count(), label.get_minimum_size().y) == (3, 3 * 23 + 2 * 3 + 10)


@pytest.mark.parametrize("kind", [Label, RichTextLabel, fl.Button])
def test_trim_flags_keep_the_spaces_at_a_lines_end(stage, kind):
    control = stage.add(kind(text="H" + " " * 10, autowrap_mode=2, size=(200, 40)))
    control.set("alignment" if kind is fl.Button else "horizontal_alignment", 2)
    control.add_theme_color_override("default_color" if kind is RichTextLabel else "font_color", "red")
    trimmed = extent(red(stage))[0]
    control.autowrap_trim_flags = 0
    assert trimmed - extent(red(stage))[0] == pytest.approx(42, abs=2)


@pytest.mark.parametrize(("kind", "color"), [(fl.CheckBox, "checkbox"), (fl.CheckButton, "button")])
def test_a_tick_takes_its_colour_and_offset(stage, kind, color):
    box = stage.add(kind(button_pressed=True))
    box.add_theme_icon_override("checked", solid("white"))
    box.add_theme_color_override(f"{color}_checked_color", "red")
    top = extent(red(stage))[1]
    box.add_theme_constant_override("check_v_offset", 5)
    assert extent(red(stage))[1] == top + 5


def test_an_arrow_takes_its_margin_and_the_font_colour(stage):
    button = stage.add(fl.OptionButton(size=(100, 30)))
    button.add_theme_icon_override("arrow", solid("white"))
    button.add_theme_color_override("font_color", "red")
    button.add_theme_constant_override("arrow_margin", 20)
    assert not red(stage).any()
    button.add_theme_constant_override("modulate_arrow", 1)
    assert extent(red(stage))[::2] == (72, 8)


def test_a_button_can_fit_its_largest_style_box_and_use_a_mirrored_one(stage):
    button, wide = stage.add(fl.Button(text="H")), fl.StyleBoxFlat(bg_color="red")
    wide.set_content_margin(fl.SIDE_LEFT, 38)
    button.add_theme_stylebox_override("pressed", wide)
    before = button.get_minimum_size()
    button.add_theme_constant_override("align_to_largest_stylebox", 1)
    assert button.get_minimum_size() - before == (30, 0)
    button.add_theme_stylebox_override("normal_mirrored", wide)
    assert not red(stage).any()
    button.layout_direction = Control.LAYOUT_DIRECTION_RTL
    assert red(stage).any()


@pytest.mark.parametrize(("keep", "text", "toggles"), [(False, "ac", [True, False, True]), (True, "abc", [True])])
def test_enter_ends_editing_and_starts_it_again(game, keep, text, toggles):
    edit = game.add(LineEdit(keep_editing_on_text_submit=keep))
    log = record(edit, "editing_toggled")
    edit.grab_focus()
    for letter in "ab":
        game.type(letter)
        game.tap(Key.ENTER)
    game.type("c")
    assert (edit.text, [on for _, on in log], edit.has_focus()) == (text, toggles, True)


@pytest.mark.parametrize(("whole", "left"), [(False, "ae"), (True, "a")])
def test_backspace_takes_an_accent_or_the_whole_letter(game, whole, left):
    edit = game.add(LineEdit(text="ae\u0301", backspace_deletes_composite_character_enabled=whole, caret_column=3))
    edit.edit()
    game.tap(Key.BACKSPACE)
    assert edit.text == left


@pytest.mark.parametrize(("inside", "column"), [(False, 1), (True, 2)])
def test_the_caret_can_stop_inside_a_letter(game, inside, column):
    edit = game.add(LineEdit(text="ae\u0301", caret_mid_grapheme=inside, caret_column=3))
    edit.edit()
    game.tap(Key.LEFT)
    assert edit.caret_column == column


@pytest.mark.parametrize("enabled", [True, False])
def test_a_right_click_offers_to_cut(game, enabled):
    edit = game.add(LineEdit(text="word", context_menu_enabled=enabled))
    edit.select_all()
    game.click((10, 10), MouseButton.RIGHT)
    assert edit.get_menu().visible == enabled
    if enabled:
        assert edit.get_menu().is_item_disabled(LineEdit.MENU_UNDO)
        game.click((30, 25))
        assert (edit.text, game.tree.input.clipboard_get(), edit.get_menu().visible) == ("", "word", False)


@pytest.mark.parametrize(("mode", "side"), [(0, 8), (1, 23), (2, 20)])
def test_the_right_icon_is_scaled(stage, mode, side):
    stage.add(LineEdit(right_icon=solid("red"), icon_expand_mode=mode, right_icon_scale=0.5, size=(200, 40)))
    assert extent(red(stage))[2:] == (side, side)


@pytest.mark.parametrize("kind", [LineEdit, RichTextLabel])
def test_selected_text_takes_its_colour(stage, kind):
    text = stage.add(kind(text="HH", size=(200, 40), **({"selection_enabled": True} if kind is RichTextLabel else {})))
    text.add_theme_color_override("font_selected_color", "red")
    assert not red(stage).any()
    text.select_all()
    assert extent(red(stage))[2] == pytest.approx(20, abs=3)


@pytest.mark.parametrize(("enabled", "selected"), [(True, "HH\nH"), (False, "")])
def test_rich_text_is_selected_by_a_drag_and_copied(game, enabled, selected):
    text = game.add(RichTextLabel(text="HHH\nHHH", size=(200, 90), selection_enabled=enabled))
    game.move_mouse((12, 10))
    game.press(MouseButton.LEFT)
    game.move_mouse((12, 35))
    game.release(MouseButton.LEFT)
    game.tap(Key.CTRL, Key.C)
    assert (text.get_selected_text(), game.tree.input.clipboard_get()) == (selected, selected)
    text.release_focus()
    assert text.get_selected_text() == ""


def test_rich_text_has_a_menu_if_asked(game):
    text = game.add(RichTextLabel(text="all", size=(200, 90), selection_enabled=True, context_menu_enabled=True))
    game.click((10, 10), MouseButton.RIGHT)
    game.click((30, 55))
    assert text.get_selected_text() == "all"


def test_rich_text_scrolls_with_its_typewriter(game):
    text = game.add(RichTextLabel(text="a\n" * 9 + "a", size=(99, 46), visible_characters_behavior=1))
    text.scroll_following_visible_characters, tops = True, []
    for count in (1, 9, -1):
        text.visible_characters = count
        game.step()
        tops.append(text.get_v_scroll_bar().value / 23)
    assert tops == [0, 3, 8]


def test_rich_text_spaces_paragraphs_and_pads_highlights(stage):
    text = stage.add(RichTextLabel(position=(20, 20), size=(200, 90), clip_contents=False))
    text.push_bgcolor("red")
    text.add_text("H")
    text.pop_all()
    text.add_text("\nH")
    for name, value in (("paragraph_separation", 7), ("text_highlight_h_padding", 4), ("text_highlight_v_padding", 2)):
        text.add_theme_constant_override(name, value)
    assert (text.get_content_height(), extent(red(stage))) == (53, (16, 18, 20, 27))


def test_an_underline_takes_its_alpha(stage):
    text = stage.add(RichTextLabel(bbcode_enabled=True, text="[u]   [/u]", size=(99, 40), autowrap_mode=0))
    text.add_theme_constant_override("underline_alpha", 50)
    assert stage.screenshot().pixels[..., 0].max() == pytest.approx(128, abs=1)


def scroller(game, content, **properties):
    scroll = game.add(ScrollContainer(size=(100, 100), **properties))
    scroll.add_child(fl.ColorRect(color="red", custom_minimum_size=content, focus_mode=2, mouse_filter=1))
    game.step()
    return scroll


def test_the_wheel_can_scroll_across(game):
    scroll = scroller(game, (400, 400), scroll_horizontal_by_default=True)
    game.click((9, 9), MouseButton.WHEEL_DOWN)
    assert (scroll.scroll_horizontal, scroll.scroll_vertical) == (11, 0)


def test_a_scroll_container_can_grow_before_it_scrolls(game):
    scroll = scroller(game, (50, 400), vertical_scroll_mode=5, custom_maximum_size=(-1, 250))
    assert (scroll.size.y, scroll.get_v_scroll_bar().visible) == (250, True)


@pytest.mark.parametrize(("mode", "at", "shaded"), [(1, 0, [0, 1]), (1, 50, [1, 1]), (2, 50, [1, 0]), (3, 300, [0, 0])])
def test_hints_shade_the_edges_that_hide_content(stage, mode, at, shaded):
    scroller(stage, (50, 400), scroll_hint_mode=mode).scroll_vertical = at
    assert list(~red(stage)[[0, 99], 20]) == shaded


@pytest.mark.parametrize(("tiled", "stripes"), [(False, 1), (True, 5)])
def test_a_hint_is_stretched_or_tiled(stage, tiled, stripes):
    scroll, pixels = scroller(stage, (50, 400), scroll_hint_mode=1, tile_scroll_hint=tiled), np.zeros((10, 10, 4))
    pixels[:, :4] = 1
    scroll.add_theme_icon_override("scroll_hint_vertical", fl.ImageTexture(fl.Image(pixels)))
    assert (np.diff(red(stage)[95, :50].astype(int)) == 1).sum() == stripes


def test_the_clear_button_takes_its_colour(stage):
    edit = stage.add(LineEdit(text="a", clear_button_enabled=True))
    edit.add_theme_icon_override("clear", solid("white"))
    edit.add_theme_color_override("clear_button_color", "red")
    assert extent(red(stage))[2:] == (8, 8)


@pytest.mark.parametrize("tinted", [False, True])
def test_emoji_can_take_the_texts_colour(monkeypatch, tinted):
    # No bundled font has colour glyphs, so each is rasterised as a white square in RGBA.
    monkeypatch.setattr(OutlineFace, "_render", lambda *_: (np.full((4, 4, 4), 255, np.uint8), 2, 8))
    pixels = fl.SystemFont(modulate_color_glyphs=tinted).render("H", color="blue").pixels
    assert (pixels[pixels[..., 3] > 200, 0].max() == 0) == tinted


def test_a_focus_border_follows_the_focus_inside(stage):
    content = scroller(stage, (50, 400), draw_focus_border=True).get_child(0)
    for _ in range(2):
        content.grab_focus()
        assert not red(stage)[50, 0]
        content.grab_focus()
        content.release_focus()
        assert red(stage)[50, 0]


def test_shared_ranges_move_together(game):
    slider, bar = fl.HSlider(max_value=500, value=300), fl.ProgressBar()
    log = record(bar, "value_changed")
    slider.share(bar)
    bar.value, bar.max_value = 450, 400
    assert (slider.value, slider.max_value, [value for _, value in log]) == (400, 400, [300, 450, 400])
    bar.unshare()
    slider.value = 1
    assert bar.value == 400


@pytest.mark.parametrize(("rounds", "key", "value"), [(False, Key.UP, 17), (True, Key.UP, 10), (True, Key.DOWN, 0)])
def test_arrows_can_land_on_multiples(game, rounds, key, value):
    spin = game.add(fl.SpinBox(value=7, custom_arrow_step=10, custom_arrow_round=rounds))
    spin.get_line_edit().grab_focus()
    game.tap(key)
    assert spin.value == value


def test_a_split_bar_has_margins_a_background_and_a_shifted_grip(stage):
    split = stage.add(fl.HSplitContainer(size=(200, 100), drag_area_margin_begin=10, drag_area_margin_end=30))
    split.add_child(Control()), split.add_child(Control())
    split.set("split_offsets", [50])
    split.drag_area_offset = 20
    split.add_theme_stylebox_override("split_bar_background", fl.StyleBoxFlat(bg_color="red"))
    assert extent(red(stage)) == (50, 10, 12, 60)
    log = record(split, "drag_started")
    stage.click((55, 50))
    assert not log
    stage.click((75, 50))
    assert log


def test_whole_pixel_advances_keep_their_remainders():
    true, kept, lost = (
        fl.SystemFont(subpixel_positioning=fine, keep_rounding_remainders=keep).get_string_size("i" * 50).x
        for fine, keep in ((1, True), (0, True), (0, False))
    )
    assert abs(kept - true) <= 1 < abs(lost - true)


def test_the_autohinter_can_be_forced():
    own, forced = (fl.SystemFont(font_names="Ubuntu", hinting=2, force_autohinter=on) for on in (False, True))
    assert not np.array_equal(own.render("Hinted").pixels, forced.render("Hinted").pixels)


def test_text_is_drawn_afresh_at_its_scale(stage):
    def blur():
        grey = stage.screenshot().pixels[..., 0]
        return ((grey > 20) & (grey < 235)).sum()

    holder = stage.add(fl.Node2D())
    holder.add_child(Label(text="H"))
    holder.oversampling_with_scale = holder.OVERSAMPLING_WITH_SCALE_ENABLED
    blur()
    holder.scale = (6, 6)
    sharp = blur()
    holder.oversampling_with_scale = holder.OVERSAMPLING_WITH_SCALE_DISABLED
    assert blur() > 3 * sharp
