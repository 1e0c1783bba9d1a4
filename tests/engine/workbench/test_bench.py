"""The workbench's window, driven with no window."""

import time
from pathlib import Path

import pytest
from shading import write

from footlight import Image, Key, LoadError, MouseButton, Vector2, load
from footlight._app.workbench.bench import Workbench
from footlight._app.workbench.subject import Brief

CODE = """uniform float red = 0.2; // @range(0, 1) how red
uniform vec3 tint = vec3(0.0); // @color
uniform bool bright;
uniform vec2 way = vec2(1.0, 3.0) / 4.0;
void fragment() { COLOR = vec4(tint + vec3(red, TIME * 0.1 * way.x * 4.0, bright ? 2.5 : 0.0), 1.0); }
"""


@pytest.fixture
def file(tmp_path):
    return write(tmp_path / "a.glsl", CODE)


def start(game, file, **brief):
    game.tree.root.size = (900, 700)
    bench = game.add(Workbench(Brief(file, size=(48, 48), **brief)))
    bench.playing = False
    game.step(3)
    return bench


def shown(game, bench):
    """The colour in the middle of the stage, as the window has it."""
    game.step()
    x, y = bench.stage.get_global_rect().get_center()
    return game.screenshot().get_pixel(x, y).to_rgba8()[:3]


def control(bench, knob, name):
    return bench.knobs.get_node(knob).find_child(name, owned=False)


def click_along(game, slider, share):
    area = slider.get_global_rect()
    game.click(area.position + area.size * (share, 0.5))


def save(game, bench, file, text=None):
    before, deadline = bench.subject.live.reloads, time.monotonic() + 30
    live = bench.subject.live
    write(file, text) if text is not None else game.tap(Key.CTRL, Key.S)
    while live.reloads == before and time.monotonic() < deadline:
        time.sleep(0.005)
        game.step()
    game.step(2)


def test_controls_change_the_picture_and_are_written_to_the_file(game, file):
    bench = start(game, file)
    assert shown(game, bench) == (51, 0, 0)
    assert control(bench, "way", "Field").text == "0.25"
    click_along(game, control(bench, "red", "Slider"), 0.5)
    game.click(control(bench, "bright", "Tick"))
    assert shown(game, bench) == pytest.approx((128, 0, 255), abs=1)
    assert file.read_text() == CODE
    save(game, bench, file)
    assert file.read_text() == CODE.replace("red = 0.2", "red = 0.5").replace("bright;", "bright = true;")
    assert shown(game, bench) == pytest.approx((128, 0, 255), abs=1) and not bench.values


def test_a_colour_is_picked_or_typed(game, file):
    bench = start(game, file)
    game.click(control(bench, "tint", "Swatch"))
    area = bench.knobs.get_node("tint").get_children()[-1].get_global_rect()
    game.click(area.position + Vector2(area.size.x / 3, 111))
    game.click(area.position + Vector2(area.size.x - 0.1, 8))
    assert shown(game, bench) == pytest.approx((51, 255, 0), abs=2)
    for text in ("#000080", "not a colour"):
        field = control(bench, "tint", "Field")
        game.click(field)
        field.text = text
        game.tap(Key.ENTER)
        assert (shown(game, bench), field.text) == ((51, 0, 128), "#000080")


def test_a_tuned_value_outlives_edits_until_its_default_is_edited(game, file):
    bench = start(game, file)
    click_along(game, control(bench, "red", "Slider"), 0.999)
    save(game, bench, file, CODE.replace("vec3(0.0)", "vec3(0.0, 0.0, 0.4)"))
    assert shown(game, bench) == (255, 0, 102)
    save(game, bench, file, CODE.replace("0.2;", "0.6;"))
    assert shown(game, bench) == (153, 0, 0)


def test_the_clock_pauses_steps_scrubs_and_rewinds(game, file):
    bench = start(game, file)
    click_along(game, bench.find_child("Timeline", owned=False), 0.25)
    assert shown(game, bench)[1] == pytest.approx(128, abs=20)
    game.tap(Key.R)
    game.tap(Key.RIGHT)
    game.step(5)
    assert bench.subject.tree.time == pytest.approx(1 / 60)
    game.tap(Key.SPACE)
    game.advance(1)
    assert shown(game, bench)[1] == pytest.approx(27, abs=1)
    assert bench.passes.text.endswith("ms  a.glsl")


def test_the_probe_shows_values_beyond_one(game, file):
    bench = start(game, file, values={"bright": (1.0,)})
    game.move_mouse(bench.stage)
    game.step(2)
    assert bench.probe.get_node("Text").text.split() == (
        ["xy", "24,", "24", "#3300ff", "uv", "0.510,", "0.510", "r", "0.200", "g", "0.000", "b", "2.500", "a", "1.000"]
    )


@pytest.mark.parametrize("wrong", ["\nvoid fragment() { COLOR = 1; }", '\n#include "none.glsl"'])
def test_it_opens_a_wrong_file_and_recovers(game, file, wrong):
    with game.expect_warning("a.glsl:2: "):
        bench = start(game, write(file, wrong))
    assert "a.glsl:2: " in bench.error.text and bench.error.is_visible_in_tree()
    save(game, bench, file, "void fragment() { COLOR.rb *= 0.0; }")
    assert not bench.error.is_visible_in_tree()
    assert bench.subject.on == "sprite" and shown(game, bench)[::2] == (0, 0)


def test_the_mouse_reaches_a_shadertoy_shader_in_its_own_pixels(game, file):
    bench = start(game, write(file, "void mainImage(out vec4 O, vec2 U) { O = vec4(iMouse.xy / 255.0, 0, 1); }"))
    area = bench.stage.get_global_rect()
    game.move_mouse(area.get_center() + Vector2(area.size.x / 4, -area.size.x / 4))
    game.press(MouseButton.LEFT)
    game.step()
    assert shown(game, bench) == pytest.approx((36, 36, 0), abs=1)


def test_an_include_is_tuned_in_the_scene_that_it_names(game, tmp_path):
    include = write(tmp_path / "tone.glsl", '// @preview "level.tscn"\nuniform float red = 0.2; // @range(0, 1)')
    write(tmp_path / "wall.glsl", '#include "tone.glsl"\nuniform float other;\nvoid fragment() { COLOR.r = red; }')
    scene = """[gd_scene format=3]
        [ext_resource type="Shader" path="wall.glsl" id="1"]
        [sub_resource type="ShaderMaterial" id="m"]
        shader = ExtResource("1")
        shader_parameter/red = 0.4
        [node name="Wall" type="ColorRect"]
        material = SubResource("m")
        offset_right = 2000.0
        offset_bottom = 2000.0"""
    write(tmp_path / "level.tscn", scene)
    bench = start(game, include)
    assert shown(game, bench) == (102, 255, 255)
    assert [knob.name for knob in bench.knobs.get_children()] == ["red"]
    click_along(game, control(bench, "red", "Slider"), 0.001)
    assert shown(game, bench) == (0, 255, 255)


def test_a_shader_stays_over_a_scene_after_a_look_at_another_subject(game, file):
    write(file.parent / "level.tscn", '[gd_scene format=3]\n[node name="Level" type="Node2D"]')
    bench = start(game, write(file, f'// @preview "level.tscn"\n{CODE}'))
    for name in ("Sprite", "Scene"):
        game.click(next(each for each in bench.find_children("*", "Button", owned=False) if each.text == name))
        assert shown(game, bench) == (51, 0, 0) and bench.subject.is_game == (name == "Scene")


def test_a_channel_is_chosen_from_a_list(game, file):
    bench = start(game, write(file, "void mainImage(out vec4 O, vec2 U) { O = texture(iChannel1, vec2(0.5)) + 0.2; }"))
    assert [row.name for row in bench.knobs.get_children()] == ["iChannel1"]
    menu = control(bench, "iChannel1", "Menu")
    assert menu.get_item_text(1) == "previous"
    menu.item_selected.emit(1)
    game.step()
    game.tap(Key.RIGHT)
    assert shown(game, bench) == (102, 102, 102)


def test_pictures_get_names_that_are_free(game, file, monkeypatch):
    monkeypatch.chdir(file.parent)
    Image.create_empty(1, 1).save("a-1.png")
    start(game, file)
    game.tap(Key.P)
    assert sorted(each.name for each in file.parent.glob("*.png")) == ["a-1.png", "a-2.png"]


def test_a_misspelt_value_is_refused(game, file):
    with pytest.raises(LoadError, match='Did you mean "red"'):
        start(game, file, values={"rde": (1.0,)})


def test_the_engines_own_uniforms_get_no_control(game):
    bench = start(game, Path(load("footlight://shaders/decals/blood.glsl").resource_path))
    assert list(bench.subject.uniforms()) == ["wet", "clotted", "dry"]
