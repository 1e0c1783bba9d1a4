"""The post-processing chain."""

import numpy as np
import pytest
from shading import material, pixel, square, texture

from footlight import CRT, Bloom, Blur, ColorGrade, FootlightError, Node, PostShader, Sprite2D, Vignette, load
from footlight._core.properties import stored

INVERT = "void fragment() { COLOR.rgb = 1.0 - COLOR.rgb; }"


def show(game, pixels, *effects):
    """The picture of some pixels through effects, as floats."""
    for node in game.tree.root.get_children():
        node.free()
    game.tree.root.size = np.shape(pixels)[1::-1]
    game.add(Sprite2D(texture=texture(pixels), centered=False))
    for effect in effects:
        game.add(effect)
    return game.screenshot().pixels[..., :3] / 255


def spot(brightness=1.0, side=256):
    pixels = np.zeros((side, side))
    pixels[side // 2 - 8 : side // 2 + 8, side // 2 - 8 : side // 2 + 8] = brightness
    return pixels


@pytest.mark.parametrize("radius", [1, 2.9, 3.1, 5, 8, 13, 30])
def test_a_blur_has_its_radius_and_moves_nothing(game, radius):
    edge = show(game, np.repeat([np.arange(403) >= 200], 90, axis=0), Blur(radius=radius))[45, :, 0]
    slope, places = np.diff(edge), np.arange(402) + 1
    middle = (slope * places).sum()
    assert middle == pytest.approx(200, abs=0.2 + radius / 8)
    assert np.sqrt((slope * (places - middle) ** 2).sum()) == pytest.approx(radius, rel=0.1, abs=0.15)


def test_radii_are_in_units_of_the_viewport(game):
    plain = show(game, spot(), Blur())
    game.tree.root.content_scale_size, game.tree.root.content_scale_mode = (256, 256), 1
    game.tree.root.size = (512, 512)
    assert np.abs(game.screenshot().pixels[::2, ::2, :3] / 255 - plain).max() < 0.05


def test_bloom_spreads_only_what_is_bright_and_evenly(game):
    assert np.array_equal(show(game, spot(0.5), Bloom()), show(game, spot(0.5)))
    glow = show(game, spot(), Bloom())[..., 0]
    assert 1 == glow[128, 128] > glow[128, 140] > glow[128, 150] > glow[128, 170] > 0 == glow[0, 0]
    assert np.abs(glow - glow.T).max() < 0.01 and np.abs(glow - glow[::-1]).max() < 0.01
    assert (show(game, spot(), Bloom(radius=16)) > 0).mean() < (glow > 0).mean() / 2


def test_a_vignette_reaches_its_strength_in_the_corners(game):
    picture = show(game, np.ones((90, 160)), Vignette(strength=0.8, color="#ff0000"))
    assert picture[45, 80].tolist() == [1, 1, 1]
    assert picture[0, 0] == pytest.approx((1, 0.2, 0.2), abs=0.01)


def test_a_crt_has_its_lines_and_dark_corners(game):
    picture = show(game, np.full((240, 320), 0.5), CRT(lines=40, mask=0))[..., 0]
    assert np.abs(np.fft.rfft(picture[:, 160]))[1:].argmax() + 1 == 40
    assert picture[0, 0] == 0 and picture[60:180, 80:240].mean() == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, (0.2, 0.4, 0.6)),
        ({"exposure": -2.2}, (0.1, 0.2, 0.3)),
        ({"contrast": 1.5}, (0.05, 0.35, 0.65)),
        ({"saturation": 0}, (0.372,) * 3),
        ({"temperature": 1}, (0.242, 0.4, 0.466)),
        ({"shadows": "#ffffff", "highlights": "#000000"}, (0.8, 0.6, 0.4)),
    ],
)
def test_grading(game, settings, expected):
    picture = show(game, np.full((4, 4, 3), (0.2, 0.4, 0.6)), ColorGrade(**settings))
    assert picture[2, 2] == pytest.approx(expected, abs=0.005)


def test_a_table_maps_colours(game):
    green, blue, red = np.mgrid[:8, :8, :8] / 7
    rotated = texture(np.stack([green, blue, red], axis=-1).reshape(8, 64, 3))
    colors = np.random.default_rng(0).random((16, 16, 3))
    assert np.abs(show(game, colors, ColorGrade(table=rotated)) - np.roll(colors, -1, axis=2)).max() < 0.01
    with pytest.raises(FootlightError, match="is 3 x 2, but a table"):
        show(game, colors, ColorGrade(table=texture(np.ones((2, 3)))))


def test_merged_effects_take_one_pass_and_look_as_they_would_apart(game):
    def effects():
        return [ColorGrade(contrast=0.8), CRT(lines=16, mask=0.1), Vignette()]

    picture = np.mgrid[:64, :64].sum(axis=0) / 200
    merged = show(game, picture, *effects())
    assert game.tree.get_draw_calls() == 2
    apart = [node for effect in effects() for node in (effect, PostShader(material=material("void fragment() {}")))]
    assert np.abs(show(game, picture, *apart) - merged).max() < 0.01


def test_effects_apply_in_tree_order_until_disabled_or_freed(game):
    square(game, color=(0.8, 0.8, 0.8))
    invert = game.add(Node()).add_child(PostShader(material=material(INVERT)))
    halves = [game.add(ColorGrade(exposure=-2.2)) for _ in range(2)]
    assert pixel(game)[0] == pytest.approx(13, abs=1)
    game.tree.root.move_child(halves[0], 0)
    halves[1].enabled = False
    assert pixel(game)[0] == 153
    invert.free()
    assert pixel(game)[0] == 102


def test_transparency_survives_the_chain(game):
    square(game, color=(1, 0, 0, 0.5), side=16)
    game.tree.root.transparent_bg = True
    for effect in (Blur(radius=1), ColorGrade(), PostShader(material=material(INVERT))):
        game.add(effect)
    picture = game.screenshot().pixels
    assert picture[8, 8] == pytest.approx((0, 255, 255, 128), abs=2) and picture[28, 28, 3] == 0


@pytest.mark.parametrize(
    "code",
    [
        "uniform sampler2D last; // @texture(previous)\n"
        "void fragment() { COLOR.rgb = max(texture(SCREEN_TEXTURE, UV).rgb, texture(last, UV).rgb * 0.5); }",
        "// @channel1 previous\nvoid mainImage(out vec4 O, vec2 U) { U /= iResolution.xy;"
        "O = max(texture(iChannel0, U), texture(iChannel1, U) * 0.5); O.a = 0.0; }",
    ],
)
def test_a_shader_can_leave_trails(game, code):
    sprite = square(game, side=8)
    game.add(PostShader(material=material(code)))
    for _ in range(3):
        game.step(draw=True)
        sprite.x += 8
    game.step()
    assert [pixel(game, x, 4)[0] for x in (4, 12, 20, 28)] == pytest.approx([32, 64, 128, 255], abs=1)
    assert pixel(game, 28, 28) == (0, 0, 0)


@pytest.mark.parametrize("size", [(1, 1), (3, 200)])
def test_any_size_works(game, size):
    picture = show(game, np.full(size, 0.4), Blur(radius=4000), Bloom(radius=4000))
    assert picture == pytest.approx(0.4, abs=0.01)


@pytest.mark.parametrize(
    ("node", "name"), [(Bloom, "bloom"), (Vignette, "vignette"), (CRT, "crt"), (ColorGrade, "grade")]
)
def test_a_nodes_defaults_are_those_in_its_file(node, name):
    uniforms = load(f"footlight://shaders/post/{name}.glsl")._fl_analyse().uniforms
    shared = [each for each in stored(node) if f"{name}_{each}" in uniforms]
    assert shared and all(getattr(node(), each) == uniforms[f"{name}_{each}"].typed_default() for each in shared)
