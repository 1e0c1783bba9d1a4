"""Live reload, without a window."""

import gc
import logging
import time

import moderngl
import numpy as np
import pytest
import soundfile
from shading import material, pixel, square, texture, write

from footlight import Shader, ShaderMaterial, Vignette, load
from footlight._app.reload import LiveReload, watcher
from footlight._render import programs
from footlight._render.device import context
from footlight._render.painter import shared
from footlight._resources.files import package_folder

MAIN = '#include "lib/tone.glsl"\nuniform float blue;\nvoid fragment() { COLOR = vec4(tone(), 0.0, blue, 1.0); }'


def tone(red):
    return f"// A level of red.\nfloat tone() {{\n    return {red} / 255.0;\n}}"


class Live(LiveReload):
    def __init__(self, game):
        super().__init__(game.tree)
        self.game, self.seen = game, set()

    def frame(self):
        self.poll()
        self.game.step()
        self.seen.add(pixel(self.game))

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, f"nothing happened; the errors are {self.errors}"
            time.sleep(0.005)
            self.frame()

    def save(self, path, text):
        """Saves a file, and runs frames until that has been noticed."""
        self.frame()
        self.poll()
        before = self.reloads
        write(path, text)
        self.until(lambda: self.reloads > before)


@pytest.fixture
def live(game):
    made = Live(game)
    yield made
    made.close()


@pytest.fixture
def files(game, tmp_path):
    include, main = write(tmp_path / "lib/tone.glsl", tone(10.0)), write(tmp_path / "main.glsl", MAIN)
    square(game, material(main, blue=1.0))
    return main, include


def test_three_saves_one_briefly_empty_give_three_reloads_and_no_blank_frame(live, files, monkeypatch):
    monkeypatch.setattr(watcher, "_EMPTY_SECONDS", 60)
    main, include = files
    live.save(include, tone(20.0))
    write(main, "")
    live.until(lambda: live._watcher._empty_since)
    live.save(main, MAIN.replace("tone()", "tone() * 2.0"))
    live.save(include, tone(30.0))
    assert live.reloads == 3
    assert live.seen == {(red, 0, 255) for red in (10, 20, 40, 60)}


@pytest.mark.parametrize(
    ("which", "text", "words"),
    [
        (1, tone("vec2(1) * vec3(1)"), r"tone.glsl:3: .*\n    return vec2\(1\) \* vec3\(1\)"),
        (1, '\n#include "../main.glsl"', "tone.glsl:2: these files include each other"),
        (1, b"// \xff\xfe", "tone.glsl:1: this is not UTF-8"),
        (0, "// half written", "main.glsl: this shader no longer has a fragment"),
    ],
)
def test_an_error_keeps_the_picture_until_it_is_mended(game, live, files, caplog, which, text, words):
    good = files[which].read_text()
    with game.expect_warning(words):
        live.save(files[which], text)
        live.frame()
    assert len(live.errors) == len([each for each in caplog.records if each.levelno >= logging.WARNING]) == 1
    assert live.seen == {(10, 0, 255)}
    live.save(files[which], good.replace("10.0", "50.0").replace("tone(),", "tone() * 5.0,"))
    assert (pixel(game), live.errors) == ((50, 0, 255), [])


def test_an_include_can_be_named_before_it_is_made(game, live, files):
    with game.expect_warning("cannot include"):
        live.save(files[0], MAIN.replace("lib/tone", "new/tone"))
    new = write(files[0].parent / "new/tone.glsl", tone(70.0))
    live.until(lambda: not live.errors)
    live.save(new, tone(80.0))
    assert {(70, 0, 255), (80, 0, 255)} < live.seen


def test_the_game_goes_on_setting_a_uniform_that_an_edit_removed_or_changed(game, live, files):
    paint = game.tree.root.get_child(0).material
    live.save(files[0], "void fragment() { COLOR.rgb = vec3(0.0); }")
    paint.set_shader_parameter("blue", 0.2)
    live.save(files[0], "uniform vec3 blue = vec3(0, 1, 0); void fragment() { COLOR.rgb = blue; }")
    assert pixel(game) == (0, 255, 0)
    live.save(files[0], MAIN)
    assert pixel(game) == (10, 0, 51)


def test_code_with_no_file_follows_its_includes(game, live, tmp_path):
    include = write(tmp_path / "lib/tone.glsl", tone(10.0))
    square(game, ShaderMaterial(shader=Shader(code=MAIN.replace("lib/tone.glsl", include.as_posix()))))
    live.save(include, tone(20.0))
    assert pixel(game) == (20, 0, 0)


def test_the_engines_own_glsl_reloads(game, live, tmp_path, monkeypatch):
    for file in (package_folder("shaders") / "core").glob("*.*"):
        write(tmp_path / "core" / file.name, file.read_text())
    canvas = tmp_path / "core/canvas.frag"
    good, _, end = canvas.read_text().rpartition("}")
    square(game)
    try:
        with monkeypatch.context() as patch:
            patch.setattr(programs, "package_folder", lambda _: tmp_path)
            shared()[1].reload_core()
            live.frame()
            live.save(canvas, good + "fl_result.g = 0.0; }" + end)
            with game.expect_warning(f"canvas.frag:{good.count(chr(10)) + 1}: "):
                live.save(canvas, good + "fl_result.q = nothing; }" + end)
            game.add(Vignette())  # A program that is new is made from the last good text too.
            assert pixel(game) == (255, 0, 255)
    finally:
        shared()[1].reload_core()


def test_a_texture_reloads_and_a_damaged_one_is_kept(game, live, tmp_path):
    def png(color, side):
        texture(np.full((side, side, 3), color, float)).get_image().save(tmp_path / "draft.png")
        return (tmp_path / "draft.png").read_bytes()

    sprite = square(game)
    sprite.texture = load(file := write(tmp_path / "a.png", png((1, 0, 0), 4)))
    live.save(file, png((0, 1, 0), 40))
    with game.expect_warning("a.png: "):
        live.save(file, png((0, 0, 1), 40)[:50])
    assert (pixel(game), sprite.get_rect().size) == ((0, 255, 0), (40, 40))


def test_a_sound_reloads_and_keeps_its_settings(game, live, tmp_path):
    def wav(hertz):
        soundfile.write(tmp_path / "draft.wav", 0.5 * np.sin(np.arange(9600) * hertz * np.pi / 24_000), 48_000)
        return (tmp_path / "draft.wav").read_bytes()

    def pitch():
        game.start_recording()
        playback = game.tree.audio.play(sound)
        heard = game.listen(0.5)[:, 0]
        playback.stop()
        return np.abs(np.fft.rfft(heard)).argmax() * 2

    square(game)
    sound = load(file := write(tmp_path / "a.wav", wav(440)))
    sound.loop = True
    assert pitch() == 440
    live.save(file, wav(660))
    assert pitch() == 660 and sound.loop


SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://level.py" id="1"]
[ext_resource type="PackedScene" path="res://part.tscn" id="2"]
[node name="Level" type="Node2D"]
script = ExtResource("1")
[node name="Part" parent="." instance=ExtResource("2")]
"""
PART = '[gd_scene format=3]\n[node name="Part" type="Node2D"]\nrotation = 1.0\n'
AUTOLOAD = '[autoload]\nScore="*res://score.py"'
LEVEL = "from footlight import Node2D\nimport rules\n\nclass Level(Node2D):\n    lives = rules.LIVES\n"


@pytest.fixture(params=["level.tscn", "level.py"])
def project(request, game, tmp_path):
    for name, text in {"level.tscn": SCENE, "part.tscn": PART, "level.py": LEVEL, "rules.py": "LIVES = 3"}.items():
        write(tmp_path / name, text)
    write(tmp_path / "project.godot", f'[application]\nrun/main_scene="res://{request.param}"\n{AUTOLOAD}')
    write(tmp_path / "score.py", LEVEL.replace("Level", "Score"))
    game.load(tmp_path)
    game.tree.root.size = (32, 32)
    return tmp_path


def test_a_changed_script_restarts_the_scene_and_a_wrong_one_does_not(game, live, project):
    live.save(project / "rules.py", "LIVES = 4")  # the same length, in the same second
    scene = game.tree.current_scene
    assert (scene.lives, scene.name, game.tree.root.get_child_count()) == (4, "Level", 2)
    assert game.tree.root.get_node("Score").lives == 4
    with game.expect_warning(r"rules.py:2: .*\n    LIVES = \($"):
        live.save(project / "rules.py", "\nLIVES = (")
    with game.expect_warning("rules.py:1: ZeroDivisionError"):
        live.save(project / "rules.py", "LIVES = 1 / 0")
    assert game.tree.current_scene is scene
    live.save(project / "rules.py", "LIVES = 5")
    assert (game.tree.current_scene.lives, live.errors) == (5, [])


@pytest.mark.parametrize("project", ["level.tscn"], indirect=True)
def test_a_changed_inner_scene_restarts_the_outer_one(game, live, project):
    with game.expect_warning("part.tscn:3: "):
        live.save(project / "part.tscn", PART.replace("1.0", "Vector2(1"))
    assert game.tree.current_scene.get_node("Part").rotation == 1
    live.save(project / "part.tscn", PART.replace("1.0", "2.0"))
    assert game.tree.current_scene.get_node("Part").rotation == 2


@pytest.mark.parametrize("rounds", [20, pytest.param(200, marks=pytest.mark.slow)])
def test_reloads_do_not_pile_up_gl_objects(game, live, files, rounds):
    def count():
        for _ in range(2):
            gc.collect()
            context().gc()
        kinds = moderngl.Program, moderngl.VertexArray, moderngl.Texture, moderngl.Framebuffer
        return sum(type(each) in kinds for each in gc.get_objects())

    counts = []
    for red in range(rounds):
        write(files[1], tone(float(red)))
        live.reload(load(files[0]))
        assert pixel(game) == (red, 0, 255)
        counts += [count()] if red in (2, rounds - 1) else []
    assert counts[1] <= counts[0]
