"""Reading shaders: includes, uniforms, Godot's additions, and errors."""

import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shading import material, pixel, square, write

from footlight import Color, LoadError, Shader, load
from footlight._render.programs import explain
from footlight._render.shader_check import check_shader, check_shader_file
from footlight._resources.shader_language import analyse
from footlight._resources.shader_source import Source

RED = "void fragment() { COLOR = vec4(1.0, 0.0, 0.0, 1.0); }"


def uniforms(code):
    return analyse(Path("a.glsl"), code).uniforms


@pytest.mark.parametrize("line", ["    return 1.0 +* 2.0;", "    return vec3(1.0) * vec2(1.0);", "    return nothing;"])
def test_an_error_in_a_nested_include_names_that_file_and_line(tmp_path, line):
    inner = write(tmp_path / "lib/inner.glsl", f"/* two\nlines */ float inner() {{\n{line}\n}}\n")
    write(tmp_path / "lib/deep/outer.glsl", '// #include "not_there.glsl"\n#include "../inner.glsl"\n')
    main = write(tmp_path / "main.glsl", f'#include "footlight/noise.glsl"\n#include "lib/deep/outer.glsl"\n{RED}')
    [error] = check_shader_file(main)
    assert (error.path, error.line) == (str(inner), 3)
    assert str(error).endswith(line.strip())


def test_lines_stay_true_after_skipped_includes_and_continued_macros():
    code = (
        '#if 0\n#include "footlight/sdf.glsl"\n#endif\n#define TWO \\\n 2.0\nuniform float a,\n b;\nfloat c = nothing;'
    )
    assert check_shader(Shader(code=code))[0].line == 8


def test_a_cycle_prints_the_chain(tmp_path):
    write(tmp_path / "b.glsl", '\n#include "a.glsl"')
    with pytest.raises(LoadError, match=r"b.glsl:2: .*a.glsl -> .*b.glsl -> .*a.glsl"):
        load(write(tmp_path / "a.glsl", '#include "b.glsl"'))


@pytest.mark.parametrize(
    "log",
    [
        "0:200002(9): warning: `x' used uninitialized\n0:200003(15): error: `glwo' undeclared",
        '0(200002) : warning C7050: "x" might be used\n0(200003) : error C1008: undefined variable "glwo"',
        "Fragment shader failed to compile with the following errors:\nERROR: 0:200003: error(#143) Undeclared "
        "identifier: glwo\nERROR: error(#273) 1 compilation errors.  No code generated",
        "WARNING: 0:200002: unused\nERROR: 0:200003: Use of undeclared identifier 'glwo'\n\0",
    ],
    ids=["mesa", "nvidia", "amd", "apple"],
)
def test_each_vendors_log_leads_to_the_line(log):
    source = Source([(Path("main.glsl"), [""]), (Path("lib.glsl"), ["", "", "  x = glwo;"])])
    error = explain(f"GLSL Compiler failed\n\nfragment_shader\n===============\n{log}\n", source)
    assert (error.path, error.line) == ("lib.glsl", 3)
    assert "glwo" in error.cause.splitlines()[0] and error.cause.endswith("\n    x = glwo;")


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("\nshader_type spatial;", 2, "shader_type spatial is not supported"),
        ("shader_type canvas_item\nuniform float a;", 1, "semicolon"),
        ("\nrender_mode blend_ad;", 2, 'Did you mean "blend_add"'),
        ("\n\nvoid light() {}", 3, "light() is not supported"),
        ("\nglobal uniform float wind;", 2, "global uniforms"),
        ("uniform samplerCube sky;", 1, '"samplerCube" is not supported'),
        ("uniform sampler2D depth : hint_depth_texture;", 1, '"hint_depth_texture" is not supported'),
        ("void fragment() {\n COLOR.r = texture_sdf(UV);\n}", 2, "texture_sdf is not supported"),
        ("\nuniform float a = 1.0; // @rang(0, 1)", 2, 'Did you mean "@range"'),
        ("uniform float a; // @range(1)", 1, "(least, greatest)"),
        ("uniform float a; // @color", 1, "is for a vec3"),
        ('uniform sampler2D a; // @texture("none.png")', 1, "no such file"),
        ("uniform float a = 1.0\nuniform float b;", 1, "semicolon"),
        ("uniform sampler2D a[2];", 1, "arrays of samplers"),
        ("instance uniform mat2 a;", 1, "one number or vector"),
        ("\nvoid main() {}", 2, "Write fragment()"),
        ("void fragment() {\n COLOR.r = TIMe;\n}", 2, 'Did you mean "TIME"'),
        ("void fragment() {\n float a = 1.0 // one\n\n COLOR.r = a;\n}", 4, "line 2 lack a semicolon"),
        ("void fragment() {\n if (true) {\n}\n", 3, "closing brace"),
    ],
)
def test_what_is_wrong_or_unsupported_is_named_at_its_line(code, line, words):
    [error] = check_shader(Shader(code=code))
    assert error.line == line and words in error.cause


def test_annotations_and_hints_mean_the_same():
    found = uniforms(
        "uniform float a = 0.25; // @range(0.05, 1) share, by me@example\n"
        "uniform highp float b : hint_range(-1.0, 1.0, 0.1) = .5;\n"
        "uniform vec3 c = vec3(1.0, 0.5, 0.0); // @color\n"
        "uniform vec4 d : source_color = vec4(1.0);\n"
        'uniform int e : hint_enum("Slow", "Fast:5", "Mad") = 5;\n'
        "uniform vec2 f = vec2(1, 2), g[2];\n"
    )
    assert (found["a"].range, found["a"].description) == ((0.05, 1), "share, by me@example")
    assert (found["b"].range, found["b"].typed_default()) == ((-1, 1, 0.1), 0.5)
    assert (found["c"].typed_default(), found["d"].typed_default()) == (Color(1, 0.5, 0), Color.WHITE)
    assert found["e"].choices == {"Slow": 0, "Fast": 5, "Mad": 6}
    assert (found["f"].typed_default(), found["g"].array) == ((1, 2), "[2]")


def test_a_gdshader_draws(game, tmp_path):
    code = """shader_type canvas_item;
        render_mode blend_add, unshaded;
        group_uniforms look;
        uniform vec4 tint : source_color = vec4(0.0, 0.5, 0.0, 1.0);
        uniform float input : hint_range(0, 1) = 0.0;
        uniform sampler2D SCREEN_TEXTURE : hint_screen_texture, repeat_disable, filter_linear_mipmap;
        uniform sampler2D unset : hint_default_black;
        group_uniforms;
        const float PI = 3.0;
        const float steps[] = {0.25f, 1.0,};
        varying flat float passed;
        vec4 behind(vec2 uv) { return texture(SCREEN_TEXTURE, uv, 1.0); }
        void vertex() { passed = steps[1] * input; }
        void fragment() {
            vec4 output = tint + texture(unset, UV);
            COLOR = vec4(output.rg, fma(passed, behind(SCREEN_UV).r, PI - 3.0), 1.0);
        }"""
    square(game, color=(1, 0, 0))
    square(game, material(write(tmp_path / "a.gdshader", code), input=0.2))
    assert pixel(game) == pytest.approx((255, 128, 51), abs=1)


def test_a_shader_inside_a_scene_draws_and_blames_the_scene(game, tmp_path):
    write(tmp_path / "half.gdshaderinc", "const float HALF = 0.5;")
    scene = """[gd_scene format=3]
[sub_resource type="Shader" id="s"]
code = "shader_type canvas_item;
#include \\"half.gdshaderinc\\"
uniform float red;
instance uniform float green;
void fragment() { COLOR = vec4(red, green, HALF, 1.0); }"
[sub_resource type="ShaderMaterial" id="m"]
shader = SubResource("s")
shader_parameter/red = 1.0
[node name="A" type="Polygon2D"]
material = SubResource("m")
instance_shader_parameters/green = 0.2
polygon = PackedVector2Array(0, 0, 99, 0, 0, 99)
"""
    game.add(load(write(tmp_path / "good.tscn", scene)).instantiate())
    assert pixel(game) == pytest.approx((255, 51, 128), abs=1)
    game.add(load(write(tmp_path / "bad.tscn", scene.replace("HALF, 1", "HALV, 1"))).instantiate())
    with pytest.raises(LoadError, match=r"bad.tscn:7: .*HALV"):
        game.screenshot()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_or_a_web_page_draws_the_same(game, tmp_path, encoding):
    write(tmp_path / "Spiel ü/游戏/rot.glsl", "#define ROT \\\r\n\t1.0 // grün".encode(encoding))
    code = '#version 330\r\n#include "rot.glsl"\r\nvoid\xa0fragment() {\r\n\tCOLOR.rgb = vec3(ROT, 0, 0);\r\n}'
    square(game, material(write(tmp_path / "Spiel ü/游戏/a.glsl", code.encode(encoding))))
    assert pixel(game) == (255, 0, 0)


def test_macros_do_not_reach_the_engines_code(game):
    square(game, material(f"#define item 1\n#define origin 2\n#define a 3\nvoid vertex() {{}}\n{RED}"))
    assert pixel(game) == (255, 0, 0)


@pytest.mark.parametrize("wrong", ["void fragment() { COLOR = 1; }", '#include "none.glsl"'])
def test_a_wrong_edit_keeps_the_last_good_program(game, wrong):
    shader = square(game, material(RED)).material.shader
    assert pixel(game) == (255, 0, 0)
    shader.code = wrong
    with game.expect_warning("<shader>:1: "):
        assert pixel(game) == (255, 0, 0)
    shader.code = RED.replace("1.0, 0.0, 0.0", "0.0, 1.0, 0.0")
    assert pixel(game) == (0, 255, 0)


PIECES = "uniform instance float vec3 sampler2D a : = ; , ( ) [ ] { } 1.0 // /* */ @range( @color # #include #if #endif"
PIECES += ' "x" \\ hint_range render_mode void vertex() fragment() mainImage varying struct for @channel0 #line'


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES.split(), "\n", "\n"]), max_size=25))
def test_any_text_is_read_or_refused_with_a_place(pieces):
    code = " ".join(pieces)
    with contextlib.suppress(LoadError):
        analysis = analyse(Path("a.glsl"), code)
        last = analysis.source.place_of(f"{analysis.fragment}\nend", len(analysis.fragment) + 1)
        assert last.line == code.count("\n") + 1
