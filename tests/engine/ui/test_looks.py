import numpy as np
import pytest

import footlight as fl
from footlight import Color, Control, StyleBoxFlat, Theme

LETTERS = {"ff0000": "r", "00ff00": "g", "0000ff": "b", "ffffff": "w", "000000": "."}


@pytest.fixture
def show(game):
    root = game.tree.root
    root.size, root.clear_color, root.canvas_item_default_texture_filter = (64, 64), "black", 0

    def show(control, width=0, height=0):
        """The top left of the picture, a letter for each pixel; with no size, the picture itself."""
        game.add(control)
        game.step()
        picture = game.screenshot()
        control.free()
        rows = ((LETTERS.get(picture.get_pixel(x, y).to_html(False), "?") for x in range(width)) for y in range(height))
        return " ".join(map("".join, rows)) or picture

    return show


def texture(rows):
    colors = {letter: Color(digits) for digits, letter in LETTERS.items()}
    return fl.ImageTexture(fl.Image(np.array([[colors[letter] for letter in row] for row in rows.split()])))


def panel(box, **properties):
    return fl.Panel(**properties, **{"theme_override_styles/panel": box})


def test_items_come_from_the_override_then_the_nearest_theme_then_the_default(game):
    outer, inner = Theme(default_font_size=30), Theme()
    outer.set_color("font_color", "Button", "red")
    box = game.add(Control(theme=outer)).add_child(Control(theme=inner)).add_child(fl.CheckBox())
    assert (box.get_theme_color("font_color"), box.get_theme_font_size("font_size")) == (Color.RED, 30)
    inner.set_color("font_color", "Button", "green")
    assert box.get_theme_color("font_color") == Color.GREEN
    box.add_theme_color_override("font_color", "blue")
    assert box.get("theme_override_colors/font_color") == Color.BLUE
    box.remove_theme_color_override("font_color")
    box.reparent(game.tree.root)
    assert box.get_theme_color("font_color").to_html(False) == "e4e6ef"


def test_the_windows_theme_reaches_every_control(game):
    label = game.add(fl.CanvasLayer()).add_child(fl.Label(text="a"))
    game.tree.root.theme = Theme(default_font_size=32)
    game.step()
    assert label.size.y == 45
    game.tree.root.theme.default_font_size = 16
    game.step()
    assert label.size.y == 23


def test_a_theme_file_has_godots_keys_and_variations(game, tmp_path):
    (tmp_path / "theme.tres").write_text(
        '[gd_resource type="Theme" format=3]\n[sub_resource type="StyleBoxFlat" id="1"]\ncontent_margin_left = 50.0\n'
        '[resource]\nDanger/base_type = &"Loud"\nLoud/colors/font_color = Color(1, 0, 0, 1)\n'
        'Button/styles/normal = SubResource("1")\nButton/fonts/font = null\n'
    )
    button = game.add(fl.Button(theme=fl.load(tmp_path / "theme.tres").duplicate(), theme_type_variation="Danger"))
    assert (button.get_theme_color("font_color"), button.size.x) == (Color.RED, 50)
    button.get_theme_stylebox("normal").content_margin_left = 70
    game.step()
    assert button.size.x == 70


def test_mistakes_are_named(game):
    with pytest.raises(LookupError, match='Did you mean "font_color"'):
        fl.Label().get_theme_color("font_colour")
    with pytest.raises(TypeError, match=r"styles/panel of .*expected StyleBox"):
        fl.Panel().add_theme_stylebox_override("panel", "red")


@pytest.mark.parametrize("background, text", [("#101018", "#eeeeee"), ("#f4efe6", "#2a2420")])
def test_a_theme_from_colours_is_readable_light_or_dark(background, text):
    theme = Theme.from_colors(accent="#d0542c", background=background, text=text)
    for state in ("hover", "pressed"):
        fill, letters = theme.get_stylebox(state, "Button").bg_color, theme.get_color(f"font_{state}_color", "Button")
        assert abs(fill.get_luminance() - letters.get_luminance()) > 0.5


def test_a_flat_box_has_exact_borders(show):
    box = StyleBoxFlat(
        bg_color="red", border_color="blue", border_width_left=2, border_width_bottom=1, expand_margin_top=1
    )
    assert show(panel(box, position=(0, 1), size=(4, 2)), 5, 4) == "bbrr. bbrr. bbbb. ....."


@pytest.mark.parametrize("border", [0, 3])
def test_a_translucent_round_box_covers_each_pixel_once(show, border):
    box = StyleBoxFlat(bg_color=(1, 1, 1, 0.5), border_color=(1, 1, 1, 0.5))
    box.set_corner_radius_all(99)
    box.set_border_width_all(border)
    grey = show(panel(box, position=(2, 2), size=(60, 60))).pixels[..., 0]
    assert grey.max() == pytest.approx(128, abs=1)
    assert grey.sum() / 127.5 == pytest.approx(np.pi * 30**2, rel=0.01)
    assert ((grey > 10) & (grey < 117)).sum() > 100


def test_a_shadow_fades_out_over_its_size(show):
    box = StyleBoxFlat(shadow_color="white", shadow_size=10, shadow_offset=(5, 0))
    row = show(panel(box, position=(10, 10), size=(20, 20))).pixels[20, :, 0]
    assert list(row[[33, 39, 45]]) == pytest.approx([255, 140, 0], abs=2)


@pytest.mark.parametrize("mode, middle", [(0, "ggbb"), (1, "gbgbg"), (2, "gbgb")])
def test_nine_patches_stretch_or_tile(show, mode, middle):
    patch = fl.NinePatchRect(
        texture=texture("rgbw"),
        patch_margin_left=1,
        patch_margin_right=1,
    )
    patch.axis_stretch_horizontal, patch.size = mode, (len(middle) + 2, 1)
    assert show(patch, len(middle) + 2, 1) == f"r{middle}w"


def test_a_texture_box_can_leave_out_its_centre(show):
    box = fl.StyleBoxTexture(texture=texture("rgr gwg rgr"), draw_center=False)
    box.set_texture_margin_all(1)
    assert show(panel(box, size=(4, 3)), 4, 3) == "rggr g..g rggr"


@pytest.mark.parametrize(
    "mode, expected",
    [
        (0, "rrrrgggg rrrrgggg"),
        (1, "rgrgrgrg rgrgrgrg"),
        (2, "rg...... ........"),
        (4, "rrgg.... rrgg...."),
        (5, "..rrgg.. ..rrgg.."),
        (6, "rrrrgggg rrrrgggg"),
    ],
)
def test_texture_rect_stretch_modes(show, mode, expected):
    assert show(fl.TextureRect(texture=texture("rg"), stretch_mode=mode, size=(8, 2)), 8, 2) == expected


def test_a_texture_rect_flips_in_place(show):
    assert show(fl.TextureRect(texture=texture("rg bw"), flip_h=True, flip_v=True), 3, 2) == "wb. gr."


@pytest.mark.parametrize(
    "mode, value, expected",
    [
        (0, 25, "r... r... r... r..."),
        (1, 50, "..bw ..bw ..bw ..bw"),
        (3, 25, ".... .... .... rgbw"),
        (6, 50, ".gb. .gb. .gb. .gb."),
        (4, 75, "..bw ..bw rgbw rgbw"),
        (5, 25, "rg.. rg.. .... ...."),
        (8, 50, "rgbw rgbw .... ...."),
    ],
)
def test_texture_progress_fill_modes(show, mode, value, expected):
    assert (
        show(fl.TextureProgressBar(texture_progress=texture("rgbw " * 4), fill_mode=mode, value=value), 4, 4)
        == expected
    )


def test_a_progress_bar_fills_its_share(show):
    bar = fl.ProgressBar(value=50, show_percentage=False, fill_mode=fl.ProgressBar.FILL_END_TO_BEGIN, size=(4, 1))
    bar.add_theme_stylebox_override("background", StyleBoxFlat(bg_color="blue"))
    bar.add_theme_stylebox_override("fill", StyleBoxFlat(bg_color="red"))
    assert show(bar, 5, 1) == "bbrr."


def test_scrolled_content_is_clipped_and_its_bar_drawn_over_it(show):
    scroll = fl.ScrollContainer(size=(40, 40))
    for color in ("green", "red"):
        scroll.add_child(fl.ColorRect(color=color, custom_minimum_size=(60, 60)))
    picture = show(scroll)
    assert [picture.get_pixel(*point).to_html(False) for point in ((5, 5), (45, 5))] == ["ff0000", "000000"]
    assert picture.get_pixel(36, 8).b > 0.3


def test_a_screen_built_in_code_looks_the_same_after_saving(game, tmp_path):
    page = fl.VBoxContainer(name="Page", theme=Theme.from_colors(accent="#40c0ff"), position=(5, 5), size=(200, 0))
    options = fl.OptionButton()
    for name in ("One", 'Say "two"'):
        options.add_item(name)
    options.select(1)
    pixels = fl.LabelSettings(font=fl.SpriteFont.from_patterns({"T": "### .#."}))
    wide = fl.LabelSettings(font=fl.FontVariation(base_font=fl.SystemFont(font_names="Ubuntu"), spacing_glyph=3))
    controls = [options, fl.CheckBox(button_pressed=True), fl.HSlider(max_value=500, value=400), fl.SpinBox(value=7)]
    controls += [fl.Label(text="T", label_settings=look) for look in (pixels, wide)]
    controls += [fl.LineEdit(text="a"), fl.RichTextLabel(text="[b]b", bbcode_enabled=True, fit_content=True)]
    for control in controls:
        page.add_child(control).owner = page
    game.add(page)
    game.step()
    before, scene = game.screenshot().pixels, fl.PackedScene()
    scene.pack(page)
    fl.save(scene, tmp_path / "page.tscn")
    page.free()
    del scene
    game.add(fl.load(tmp_path / "page.tscn").instantiate())
    game.step()
    assert (game.screenshot().pixels == before).all()
