"""What a material can do on a node."""

import numpy as np
import pytest
from shading import SIDE, material, pixel, square, texture

from footlight import CanvasGroup, Color, FootlightError, Sprite2D

TINTED = "instance uniform vec4 tint = vec4(0, 0, 1, 1); // @color\ninstance uniform int lift;\n"
TINTED += "void vertex() { VERTEX.y -= float(lift); }\nvoid fragment() { COLOR = tint; }"


def test_uv_is_the_sprites_own_in_an_atlas(game):
    square(game, side=9)
    square(game, material("void fragment() { COLOR = vec4(UV, 0.0, 1.0); }"), side=31)
    assert pixel(game, 15, 15) == pytest.approx((127.5, 127.5, 0), abs=0.5)


def test_an_unused_uniform_is_kept_and_a_misspelt_one_refused(game):
    paint = square(game, material("uniform float glow; void fragment() {}", glow=2.0)).material
    assert pixel(game) == (255, 255, 255)
    assert paint.get_shader_parameter("glow") == 2.0
    with pytest.raises(AttributeError, match=r'no uniform "glwo"\. Did you mean "glow"'):
        paint.set_shader_parameter("glwo", 1.0)


def test_materials_that_share_a_shader_keep_their_own_values(game):
    first = material("uniform vec3 tint = vec3(0, 1, 0); void fragment() { COLOR.rgb = tint; }", tint="#ff0000")
    square(game, first)
    square(game, type(first)(shader=first.shader), at=(16, 0))
    assert (pixel(game, 2), pixel(game, 30)) == ((255, 0, 0), (0, 255, 0))


def test_a_value_of_the_wrong_type_names_the_uniform(game):
    square(game, material("uniform vec2 way; void fragment() { COLOR.rg = way; }", way=(1, 2, 3)))
    with pytest.raises(FootlightError, match=r'vec2 uniform "way" cannot take \(1, 2, 3\)'):
        game.screenshot()


def test_a_tween_starts_from_the_default_in_the_shader(game):
    sprite = square(game, material("uniform float red = 1.0; void fragment() { COLOR.r = red; }"))
    sprite.create_tween().tween_property(sprite, "material:shader_parameter/red", 0.0, 1.0)
    game.advance(0.5)
    assert pixel(game)[0] == pytest.approx(128, abs=5)


def test_instance_parameters_keep_one_draw_call(game):
    shared = material(TINTED)
    sprites = [square(game, shared, at=(8 * index, 8), side=8) for index in range(4)]
    sprites[0].set_instance_shader_parameter("tint", Color(1, 0, 0))
    sprites[1].set_instance_shader_parameter("tint", (0, 1, 0))
    sprites[3].set_instance_shader_parameter("lift", 8)
    assert [pixel(game, 4 + 8 * index, 12) for index in range(4)] == [(255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)]
    assert pixel(game, 28, 4) == (0, 0, 255)
    assert game.tree.get_draw_calls() == 1
    sprites[0].set_instance_shader_parameter("tint", None)
    assert pixel(game, 4, 12) == (0, 0, 255)


def test_instance_parameters_follow_their_node_and_not_its_slot(game):
    first = square(game, material(TINTED))
    first.set_instance_shader_parameter("tint", "#ff0000")
    game.tree.root.remove_child(first)
    square(game, first.material)
    assert pixel(game) == (0, 0, 255)
    game.add(first.duplicate())
    assert pixel(game) == (255, 0, 0)
    with pytest.raises(AttributeError, match='Did you mean "tint"'):
        first.set_instance_shader_parameter("tnit", 1)
    with pytest.raises(AttributeError, match="Use set_instance_shader_parameter"):
        first.material.set_shader_parameter("tint", "#ff0000")


def test_a_group_takes_instance_parameters_and_vertex(game):
    group = game.add(CanvasGroup(material=material(TINTED)))
    square(game).reparent(group)
    group.set_instance_shader_parameter("tint", "#ff0000")
    group.set_instance_shader_parameter("lift", 16)
    assert (pixel(game, 4, 4), pixel(game, 4, 28)) == ((255, 0, 0), (0, 0, 0))


@pytest.mark.parametrize(
    "code",
    [
        "void vertex() { VERTEX.x += 4.0; }",
        "render_mode world_vertex_coords; void vertex() { VERTEX.x += 8.0; }",
        "render_mode skip_vertex_transform;void vertex() { VERTEX = (MODEL_MATRIX * vec4(VERTEX, 0, 1)).xy + 8.0; }",
    ],
)
def test_vertex_moves_corners(game, code):
    square(game, material(code), at=(4, 0), side=4).scale = (2, 2)
    assert np.flatnonzero(game.screenshot().pixels[..., 0].max(axis=0)).tolist() == list(range(12, 20))


def test_the_matrices_lead_to_the_screen(game):
    code = """varying vec4 clip;
        void vertex() { clip = SCREEN_MATRIX * CANVAS_MATRIX * MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0); }
        void fragment() {
            float error = distance(clip.xy * 0.5 + 0.5, SCREEN_UV) + distance(VERTEX * SCREEN_PIXEL_SIZE, SCREEN_UV);
            COLOR.rgb = vec3(error * 10.0, LOCAL_VERTEX.x / 255.0, 1.0);
        }"""
    square(game, material(code), at=(2.5, 3))
    game.tree.root.canvas_transform = game.tree.root.canvas_transform.translated((4, 1))
    assert pixel(game) == (0, 10, 255)


def test_the_screen_texture_holds_what_lies_behind(game):
    square(game, color=(1, 0, 0), side=8)
    square(game, material("void fragment() { COLOR.rgb = 1.0 - texture(SCREEN_TEXTURE, SCREEN_UV).rgb; }"))
    assert (pixel(game, 4, 4), pixel(game, 4, 28)) == ((0, 255, 255), (255, 255, 255))


@pytest.mark.parametrize(("hints", "red"), [("", 255), ("// @repeat", 64), ("// @repeat @nearest", 0)])
def test_samplers_filter_and_repeat_as_annotated(game, hints, red):
    code = f"uniform sampler2D ramp; {hints}\nvoid fragment() {{ COLOR = texture(ramp, vec2(1.375, 0.5)); }}"
    square(game, material(code, ramp=texture([[0, 1]])))
    assert pixel(game)[0] == pytest.approx(red, abs=1)


def test_an_annotation_loads_a_texture(game, tmp_path):
    texture([[(0, 1, 0)]]).get_image().save(tmp_path / "green.png")
    code = 'uniform sampler2D paint; // @texture("green.png")\nvoid fragment() { COLOR = texture(paint, UV); }'
    (tmp_path / "a.glsl").write_text(code)
    square(game, material(tmp_path / "a.glsl"))
    assert pixel(game) == (0, 255, 0)


@pytest.mark.parametrize(
    ("mode", "red"), [("mix", 115), ("add", 179), ("sub", 77), ("mul", 89), ("premul_alpha", 166), ("disabled", 51)]
)
def test_blend_modes(game, mode, red):
    square(game, color=(0.5, 0.5, 0.5))
    square(game, material(f"render_mode blend_{mode}; void fragment() {{ COLOR = vec4(0.4, 0.4, 0.4, 0.5); }}"))
    assert pixel(game)[0] == pytest.approx(red, abs=1)


@pytest.mark.parametrize(
    ("library", "expression", "expected"),
    [
        ("sdf", "sdf_circle(vec2(0.3, 0.4), 0.1)", 0.4),
        ("sdf", "-sdf_box(vec2(0.5, 0.0), vec2(0.7, 1.0), 0.1)", 0.2),
        ("sdf", "sdf_segment(vec2(1.3, 0.4), vec2(0.0), vec2(1.0, 0.0))", 0.5),
        ("sdf", "sdf_star(vec2(0.0, -1.25), 5, 1.0, 0.4)", 0.25),
        ("sdf", "-sdf_polygon(vec2(0.0), 3, 1.0)", 0.5),
        ("sdf", "sdf_blend(0.5, 0.5, 0.4)", 0.4),
        ("sdf", "sdf_fill(FRAGCOORD.x - 16.75)", 0.75),
        ("sdf", "sdf_stroke(FRAGCOORD.x - 16.5, 0.5)", 0.5),
        ("sdf", "turned(vec2(1.0, 0.0), PI / 6.0).y", 0.5),
        ("color", "srgb_to_linear(vec3(0.5)).r", 0.214),
        ("color", "linear_to_srgb(vec3(0.214)).r", 0.5),
        ("color", "rgb_to_hsv(vec3(0.2, 0.4, 0.8)).x", Color(0.2, 0.4, 0.8).h),
        ("color", "hsv_to_rgb(vec3(0.3, 0.5, 0.9)).r", Color.from_hsv(0.3, 0.5, 0.9).r),
        ("color", "saturated(vec3(0.0, 1.0, 0.0), 0.0).r", 0.7152),
        ("color", "color_ramp(0.75, vec3(1.0), vec3(0.2), vec3(0.4)).r", 0.3),
        ("color", "tone_mapped(vec3(1.0)).r", 0.632),
        ("blur", "blur_line(TEXTURE, vec2(0.5), vec2(0.1, 0.0)).r", 0.5),
        ("blur", "blur_disc(TEXTURE, vec2(0.5), vec2(0.3), 512).r", 0.5),
        ("blur", "blur_box(TEXTURE, vec2(0.4), vec2(0.3)).r", 0.5),
    ],
)
def test_the_library_gives_known_values(game, library, expression, expected):
    code = f'#include "footlight/{library}.glsl"\nvoid fragment() {{ COLOR = vec4(vec3({expression}), 1.0); }}'
    square(game, material(code)).texture = texture(np.repeat([np.arange(SIDE) >= SIDE / 2], SIDE, axis=0))
    assert pixel(game)[0] == pytest.approx(expected * 255, abs=1.5)


@pytest.mark.parametrize(
    "call", ["noise(at)", "gradient_noise(at)", "fractal_noise(at, 3)", "cell_noise(at).x", "hash_vec3(at).z"]
)
def test_noise_is_even_and_smooth(game, call):
    code = f'#include "footlight/noise.glsl"\nvoid fragment() {{ vec2 at = UV * 24.0 - 12.0; COLOR.r = {call}; }}'
    game.tree.root.size = (384, 384)
    game.add(Sprite2D(texture=texture([[1]]), scale=(384, 384), centered=False, material=material(code)))
    values = game.screenshot().pixels[..., 0] / 255
    assert values.mean() == pytest.approx(0.48, abs=0.07) and values.std() > 0.1
    assert (np.abs(np.diff(values)).max() < 0.15) != call.startswith("hash")
