"""`footlight shader` with no window, and writing values back."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import PIL.Image
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shading import texture, write

from footlight import LoadError
from footlight._app.workbench.subject import subject_for
from footlight._app.workbench.writing import write_defaults
from footlight._cli import main
from footlight._resources.files import package_folder
from footlight._resources.shader_language import analyse

SHADERS = package_folder("shaders")


def still(folder, code, *options):
    file, picture = write(folder / "a.glsl", code), folder / "a.png"
    assert main(["shader", str(file), "--size", "40x20", "--screenshot", str(picture), *map(str, options)]) == 0
    with PIL.Image.open(picture) as opened:
        return np.asarray(opened)[..., :3]


def test_a_still_has_its_size_time_and_values(tmp_path):
    code = "uniform vec3 tint; instance uniform float more;\n"
    code += "void fragment() { COLOR = vec4(tint + vec3(TIME * 0.1, more, 0.0), 1.0); }"
    picture = still(tmp_path, code, "--headless", "--time", 2, "--set", "tint=#000080", "--set", "more=0.4")
    assert picture.shape == (20, 40, 3) and (picture == (51, 102, 128)).all()


def test_textures_come_from_the_command_line(tmp_path):
    for name, color in (("red", (1, 0, 0)), ("blue", (0, 0, 1))):
        texture([[color]]).get_image().save(tmp_path / f"{name}.png")
    code = "uniform sampler2D other; void fragment() { COLOR += texture(other, UV); }"
    picture = still(tmp_path, code, "--texture", tmp_path / "red.png", "--texture", f"other={tmp_path}/blue.png")
    assert picture[10, 20].tolist() == [255, 0, 255]


def test_a_still_with_feedback_has_every_frame_before_it(tmp_path):
    code = "void mainImage(out vec4 O, vec2 U) { O = texture(iChannel0, U / iResolution.xy) + 1.0 / 255.0; }"
    assert (still(tmp_path, code, "--time", 0.5, "--texture", "iChannel0=previous") == 31).all()


def test_a_video_starts_at_its_time(tmp_path):
    still(
        tmp_path,
        "void fragment() { COLOR = vec4(vec3(TIME - 7.0) * 6.0, 1.0); }",
        "--time",
        7,
        "--video",
        tmp_path / "a.webp",
        "--frames",
        6,
    )
    with PIL.Image.open(tmp_path / "a.webp") as video:
        levels = [video.seek(frame) or video.convert("L").getpixel((5, 5)) for frame in range(video.n_frames)]
    assert levels == pytest.approx([25.5 * frame for frame in range(6)], abs=3)


def test_a_shader_that_a_scene_does_not_use_goes_over_its_picture(tmp_path):
    write(tmp_path / "level.tscn", '[gd_scene format=3]\n[node name="Level" type="Node2D"]')
    picture = still(tmp_path, '// @preview "level.tscn"\nvoid fragment() { COLOR.r = 1.0; }')
    assert picture[10, 20] == pytest.approx((255, 77, 77), abs=1)


@pytest.mark.parametrize(
    ("file", "subject"),
    {
        "effects/aurora": "screen",
        "effects/ink": "screen",
        "effects/outline": "sprite",
        "effects/dissolve": "sprite",
        "effects/sway": "sprite",
        "effects/water": "post",
        "post/crt": "CRT",
    }.items(),
)
def test_a_shader_gets_a_fitting_subject(file, subject):
    assert subject_for(SHADERS / f"{file}.glsl") == subject


@pytest.mark.parametrize(
    ("code", "options", "words"),
    [
        (None, [], "To start one, add --new."),
        ("void fragment() {}", ["--new"], "exists already"),
        ("\nvoid fragment() { oops; }", [], "a.glsl:2: "),
        ("float helper() { return 1.0; }", [], "there is no fragment()"),
        ("// @preview sprit", [], "a.glsl:1: @preview takes sprite"),
        ('// @preview "none.tscn"', [], "a.glsl:1: cannot preview on"),
        ("uniform float a; void fragment() {}", ["--set", "a=1,2"], 'float uniform "a" cannot take'),
        ("uniform float a; void fragment() {}", ["--texture", "a=noise"], 'float uniform "a" cannot take'),
        ("void fragment() {}", ["--texture", "none.png"], "none.png: no such file"),
    ],
)
def test_a_mistake_gets_one_message(tmp_path, capsys, code, options, words):
    file = tmp_path / "a.glsl" if code is None else write(tmp_path / "a.glsl", code)
    assert main(["shader", str(file), "--headless", *options]) == 1
    message = capsys.readouterr().err
    assert words in message and "Traceback" not in message
    assert code is None or file.read_text() == code


@pytest.mark.parametrize("name", ["mine.glsl", "mine.gdshader"])
def test_a_new_file_draws(tmp_path, name):
    assert main(["shader", str(tmp_path / "shaders" / name), "--new", "--size", "32x32", "--headless"]) == 0
    assert "fragment()" in (tmp_path / "shaders" / name).read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_writing_values_changes_no_other_byte(tmp_path, encoding, newline):
    before = "// uniform float a = 9.0; grün\nuniform float a /* x */ = 1.0, b;\t// @range(0, 2)\n"
    before += "uniform vec3 c : source_color = vec3(\n1.0);\nuniform uint d : hint_range(0, 9) ;"
    after = "// uniform float a = 9.0; grün\nuniform float a /* x */ = 0.25, b = 1e-09;\t// @range(0, 2)\n"
    after += "uniform vec3 c : source_color = vec3(0.0, 0.5, 1.0);\nuniform uint d : hint_range(0, 9) = 3u ;"
    file = write(tmp_path / "a.glsl", before.replace("\n", newline).encode(encoding))
    write_defaults(file, {"a": [0.25], "b": [1e-9], "c": [-0.0, 0.5, 1], "d": [3.0]})
    assert file.read_bytes() == after.replace("\n", newline).encode(encoding)
    assert list(tmp_path.iterdir()) == [file]


def test_a_uniform_that_has_gone_stops_the_write(tmp_path):
    file = write(tmp_path / "a.glsl", "uniform float a;")
    with pytest.raises(LoadError, match='"b" is no longer declared'):
        write_defaults(file, {"a": [1], "b": [2]})
    assert file.read_text() == "uniform float a;"


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.floats(-1e9, 1e9), min_size=2, max_size=2))
def test_a_written_value_reads_back(tmp_path_factory, numbers):
    file = write(tmp_path_factory.getbasetemp() / "round.glsl", "uniform vec2 a = vec2(1.0) * 2.0;")
    write_defaults(file, {"a": numbers})
    assert analyse(Path("a"), file.read_text()).uniforms["a"].literal_default() == pytest.approx(numbers, rel=1e-6)


def test_every_shader_compiles_under_strict_gl_33(tmp_path):
    strict = {
        "MESA_GL_VERSION_OVERRIDE": "3.3",
        "MESA_GLSL_VERSION_OVERRIDE": "330",
        "MESA_SHADER_CACHE_DISABLE": "true",
    }
    newer = write(tmp_path / "newer.glsl", "void fragment() {\n COLOR.r = float(bitCount(7));\n}")
    command = [sys.executable, "-m", "footlight", "check", SHADERS, newer]
    result = subprocess.run(command, env=os.environ | strict, capture_output=True, text=True)
    blamed = [line for line in (result.stdout + result.stderr).splitlines() if ".glsl:" in line or "/core/" in line]
    assert result.returncode == 1 and len(blamed) == 1 and "newer.glsl:2: " in blamed[0]
