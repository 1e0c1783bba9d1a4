import numpy as np
import pymupdf_fonts
import pytest

from footlight import (
    FontFile,
    FontVariation,
    Image,
    ImageTexture,
    Label,
    LabelSettings,
    LoadError,
    Node2D,
    SpriteFont,
    SystemFont,
    load,
)
from footlight._resources.text import face, library

PATTERNS = {"T": "### .#. .#.", "I": "# # #", "E": "### ##. ###"}


def dots(image):
    return ["".join(".#"[int(alpha > 127)] for alpha in row) for row in image.pixels[..., 3]]


def sheet(*rows):
    return ImageTexture(Image(np.array([[(1.0, 1.0, 1.0, dot == "#") for dot in row] for row in rows])))


def ink(font, text="Hamburg"):
    return font.render(text, font_size=32).pixels[..., 3].sum()


def test_the_default_font_has_godots_line_height():
    assert (SystemFont().get_font_name(), SystemFont().get_height(16)) == ("Noto Sans", 23)


def test_a_font_loads_from_a_folder_with_any_name(tmp_path):
    file = tmp_path / "Spiel ü" / "游戏" / "title.ttf"
    file.parent.mkdir(parents=True)
    file.write_bytes(pymupdf_fonts.myfont("spacemo"))
    font = load(file, FontFile)
    assert font.get_font_name() == "Space Mono"
    assert font.get_string_size("iii") == font.get_string_size("WWW")


@pytest.mark.parametrize("data", [b"", b"<html>not found</html>", pymupdf_fonts.myfont("spacemo")[:300]], ids=len)
def test_a_damaged_font_is_refused_by_name(tmp_path, data):
    (tmp_path / "broken.ttf").write_bytes(data)
    with pytest.raises(LoadError, match=r"broken\.ttf: .*(empty|damaged)"):
        load(tmp_path / "broken.ttf")


def test_a_system_font_is_the_first_name_that_exists(tmp_path, monkeypatch):
    (tmp_path / "My Font-Bold.ttf").write_bytes(pymupdf_fonts.myfont("spacembo"))
    monkeypatch.setattr(library, "_installed_files", lambda: {"myfontbold": tmp_path / "My Font-Bold.ttf"})
    assert SystemFont(font_names=["No Such", "My Font", "Ubuntu"], font_weight=700).get_font_name() == "Space Mono"
    assert SystemFont(font_names=["No Such", "Ubuntu"]).get_font_name() == "Ubuntu"
    assert SystemFont(font_names=["No Such"]).get_font_name() == "Noto Sans"


def test_fallbacks_come_before_the_bundled_fonts_and_may_form_a_circle():
    pixels, mono = SpriteFont.from_patterns(PATTERNS), SystemFont(font_names="Space Mono")
    pixels.fallbacks, mono.fallbacks = [mono], [pixels]
    assert [glyph.face.name for glyph in pixels._fl_lines("T?", 16)[0].glyphs] == ["", "Space Mono"]
    mono.font_names = ["Ubuntu"]
    assert pixels._fl_lines("T?", 16)[0].glyphs[1].face.name == "Ubuntu"
    assert not pixels.has_char("ש")


def test_variations():
    plain = SystemFont()
    assert ink(FontVariation(variation_embolden=1.0)) > 1.3 * ink(plain)
    assert (
        FontVariation(spacing_glyph=2, spacing_space=5).get_string_size("a b").x == plain.get_string_size("a b").x + 11
    )
    assert FontVariation(spacing_top=2, spacing_bottom=-1).get_height() == 24
    unjoined = FontVariation(base_font=SystemFont(font_names="FiraGO"), opentype_features={0x6C696761: 0})  # "liga"
    assert len(unjoined._fl_lines("fi", 16)[0].glyphs) == 2


def test_a_variation_of_itself_is_an_error():
    font = FontVariation()
    font.base_font = font
    with pytest.raises(ValueError, match="its own base_font"):
        font.get_height()


def test_without_antialiasing_pixels_are_full_or_empty():
    assert set(np.unique(SystemFont(antialiasing=0).render("Round").pixels[..., 3])) == {0, 255}


def test_glyph_pictures_are_kept_within_a_bound(monkeypatch):
    monkeypatch.setattr(face, "MAX_PICTURES", 10)
    font = SystemFont()
    for size in range(8, 30):
        font.render("ab", font_size=size)
    assert len(font._fl_main_face()._pictures) == 10


def test_a_sprite_font_renders_exact_dots():
    font = SpriteFont.from_patterns(PATTERNS)
    assert dots(font.render("TI E")) == ["###.#.....###.", ".#..#.....##..", ".#..#.....###."]
    assert dots(font.render("I", font_size=7)) == ["##.."] * 6
    assert dots(font.render("T\nI", alignment=1))[3] == ".#.."
    assert font.render("I", color="#ff8000").get_pixel(0, 0).to_html() == "ff8000ff"
    assert font.render("").get_size() == (0, 3)


def test_a_sprite_font_stands_in_for_case_and_accents():
    font = SpriteFont.from_patterns(PATTERNS)
    assert dots(font.render("tié")) == dots(font.render("TIE"))


@pytest.mark.parametrize("layout", [{"characters": "ab\ncd"}, {"characters": "abcd", "cell_size": (3, 1)}])
def test_a_grid_is_cut_with_fixed_or_proportional_widths(layout):
    font = SpriteFont(texture=sheet("#...#.", "##.###"), **layout)
    assert dots(font.render("bcd")) == [".#.##.###"]
    font.proportional, font.spacing = True, 1
    assert dots(font.render("bc a")) == ["#.##....#."]


def test_strips_may_have_their_own_widths():
    font = SpriteFont(texture=sheet("##.#", "#.##"))
    font.add_strip("ab", (0, 0, 4, 1), widths=[1, 3])
    font.add_strip("cd", (0, 1, 4, 1))
    assert dots(font.render("badc")) == ["#.#####."]


def test_a_cell_outside_the_texture_is_named():
    with pytest.raises(ValueError, match=r'"c" lies at .* outside its texture'):
        SpriteFont(texture=sheet("####"), characters="abc", cell_size=(2, 1)).render("a")


def test_a_label_draws_a_sprite_font_crisply(game):
    game.tree.root.size, game.tree.root.clear_color = (64, 32), "black"
    font = SpriteFont.from_patterns(PATTERNS)
    game.add(
        Label(text="TIE", texture_filter=1, position=(3.3, 2), label_settings=LabelSettings(font=font, font_size=12))
    )
    assert (game.screenshot().pixels[2:14, 3:43, 0] == font.render("TIE", font_size=12).pixels[..., 3]).all()


@pytest.mark.parametrize("stretch", [1, 1.5, 2])
def test_text_is_rasterised_for_the_screens_own_pixels(game, stretch):
    root = game.tree.root
    root.size, root.clear_color, root.content_scale_size, root.content_scale_mode = (200, 100), "black", (200, 100), 1
    game.add(Label(text="H", position=(11, 7)))
    game.screenshot()
    root.size = (200 * stretch, 100 * stretch)
    picture, (rows, _) = game.screenshot().pixels[..., 0], np.nonzero(game.screenshot().pixels[..., 0])
    expected = SystemFont().render("H", font_size=int(16 * stretch)).pixels[..., 3]
    assert np.ptp(rows) == np.ptp(np.nonzero(expected)[0])
    assert picture[rows.min()].max() == pytest.approx(expected[np.nonzero(expected)[0].min()].max(), abs=3)


def test_draw_string_starts_on_its_baseline_and_stops_at_its_width(game):
    class Sign(Node2D):
        def _draw(self):
            self.draw_string(SystemFont(), (10, 30), "HHHHHHHHHH", width=50, modulate="red")

    game.tree.root.size, game.tree.root.clear_color = (160, 60), "black"
    game.add(Sign())
    rows, columns = np.nonzero(game.screenshot().pixels[..., 0])
    assert (rows.max(), columns.min()) == (29, 11)
    assert 50 < columns.max() < 60
