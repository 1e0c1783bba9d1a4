import numpy as np
import PIL.Image
import pytest
from pixels import extent, picture

from footlight import Image, SpriteFrames
from footlight.scenes import DotMatrix, DotMatrixReflection, dot_font


@pytest.fixture
def display(game):
    game.tree.root.size, game.tree.root.clear_color = (480, 320), "black"
    return game.add(DotMatrix(position=(240, 80), color="white"))


def lit(display):
    return display.get_image().pixels[..., :3].max(axis=2) > 0


def rows(mask):
    left, top, width, height = extent(mask)
    return ["".join(".#"[int(dot)] for dot in row) for row in mask[top : top + height, left : left + width]]


def test_text_is_set_in_the_sprite_font_and_aligned(display):
    display.put_text("hi", 2, align=1, font=dot_font(small=True))
    assert rows(lit(display)) == ["#.#.###", "#.#..#.", "###..#.", "#.#..#.", "#.#.###"]
    assert extent(lit(display)) == (41, 2, 7, 5)
    display.clear()
    display.put_text("MUCH TOO LONG TO FIT", 12)
    assert extent(lit(display))[1::2] == (12, 4)


@pytest.mark.parametrize("small", [False, True])
def test_every_glyph_differs(small):
    font = dot_font(small=small)
    shapes = {char: font.render(char).pixels.tobytes() for char in font.regions}
    assert len(set(shapes.values())) == len(shapes) > 40


def test_text_scrolls_along_its_row_and_leaves_the_rest(game, display):
    display.put_text("88", align=0)
    base, ended = lit(display), []
    display.finished.connect(lambda: ended.append(game.tree.time))
    display.scroll("T", row=9, speed=10)
    game.advance(1)
    assert extent(lit(display) & ~base) == (38, 9, 5, 7)
    assert (lit(display) & base).sum() == base.sum()
    game.advance(5)
    assert ended == [pytest.approx(5.3, abs=0.02)]
    assert np.array_equal(lit(display), base)


def test_a_gif_plays_with_its_own_timing_and_shows_queue(game, display, tmp_path):
    first, second = (PIL.Image.new("RGB", (8, 4), color) for color in ("red", "blue"))
    first.save(tmp_path / "a.gif", save_all=True, append_images=[second], duration=[100, 300])
    display.play(SpriteFrames.from_file(tmp_path / "a.gif"), loops=2)
    display.show_text("I\nI", 1.0)
    seen = []
    for _ in range(9):
        seen.append("RGB"[display.get_image().pixels[6, 20, :3].argmax()] if lit(display)[6, 20] else "-")
        game.advance(0.1)
    assert "".join(seen) == "RBBBRBBB-"
    assert extent(lit(display)) == (22, 0, 3, 16)


def test_a_dot_is_ten_pixels_under_a_grille_and_is_blurred_sideways(game, display):
    dark = picture(game.tree)[..., 0]
    display.put_image(Image(np.ones((1, 1))), (10, 5))
    game.step()
    light = picture(game.tree)[..., 0] - dark
    assert light[55, 105] > 200
    assert light[50, 100] < 30
    assert light[55, 112] > light[62, 105] + 5
    assert light[62, 105] > 10  # Bilinear filtering reaches the next hole.
    assert extent(light > 0)[2] < 30


def test_the_reflection_is_flipped_blurred_half_opaque_and_has_no_grille(game, display):
    game.add(DotMatrixReflection(display=display, position=(240, 240)))
    display.put_image(Image(np.ones((6, 20))), (4, 0))
    game.step()
    mirror = picture(game.tree)[160:, :, 0]
    assert abs(mirror[120:150, 70:210] - 128).max() <= 1
    assert mirror[:80].max() == 0
    assert (abs(mirror[130, :120] - 64) < 60).sum() > 12  # Filtering alone would give an edge of 10.


def test_a_script_can_have_its_own_process_and_time(game):
    class Clock(DotMatrix):
        def _process(self, delta):
            self._time = "noon"

    clock = game.add(Clock())
    clock.show_text("HI", 0.1)
    game.tree.paused = True
    game.advance(0.2)
    assert clock.is_playing()
    game.tree.paused = False
    game.advance(0.2)
    assert not clock.is_playing()
