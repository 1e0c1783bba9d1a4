"""A file of each stored format, as a release wrote it, opens whole. Never rewrite one: add another beside it."""

import json
import shutil
from pathlib import Path

import pytest

from footlight import Color, DecalLayer, Key, LoadError, Project, Replay, SaveFile, Settings, load
from footlight._cli import main
from footlight.scenes import BLOOD, SCORCH, Venue

FILES = Path(__file__).with_name("files")


def install(game, name):
    path = SaveFile(game.tree).path.with_name(name)
    path.parent.mkdir(exist_ok=True)
    return shutil.copy(FILES / name, path)


def test_a_save(game):
    install(game, "save.json")
    expected = {"best": 12345, "name": "Zoë 游戏", "at": [1.5, -2], "won": True, "rival": None, "bag": {"key": 1}}
    assert SaveFile(game.tree).data == expected


def test_settings(game):
    install(game, "settings.json")
    game.tree.input.bind("jump", Key.SPACE)
    chosen = Settings.of(game.tree)
    assert (chosen.master_volume, chosen.music_volume, chosen.effects_volume) == (0.5, 0.25, 0.75)
    assert (chosen.fullscreen, chosen.screen_shake, chosen.reduced_flashing, chosen.quality) == (True, 0, True, 0)
    assert game.tree.input.get_bindings()["jump"] == ["key:W", "pad:A"]


def test_a_replay_of_actions():
    replay = Replay.load(FILES / "actions.replay")
    assert (replay.game, replay.seed, replay.options) == ("kept", 7, {"level": "2"})
    assert list(replay.actions()) == [{}, {"jump": 1}, {"jump": 1, "right": 0.5}, {}]


def test_a_recorded_replay(capsys, caplog):
    game, replay = FILES.with_name("listener.py"), FILES / "recorded.replay"
    assert main(["play", str(game), "--no-draw", "--replay", str(replay)]) == 0
    assert json.loads(capsys.readouterr().out) == [
        *(5, {"runs": 3}),
        *("A", [10, 20], [30, 40], [0.0167, 1280, 720, 0]),
        *(0.75, "X", [0.0333, 1280, 720, 1]),
        *("away", [0.01, 640, 360, 1]),
    ]
    assert not caplog.messages


def test_a_resource():
    sunset = load(FILES / "sunset.tres")
    assert list(sunset.offsets) == [0, 0.25, 1]
    assert list(sunset.colors) == [Color("#ff0000"), Color("#00ff0080"), Color("#0000ff")]


def test_a_scene(game):
    level = game.add(load(FILES / "level.tscn").instantiate())
    dot, trail, wall, _ = level.get_children()
    assert (level.position, level.get_groups()) == ((3, 4.5), ["levels"])
    assert level.get_meta("notes") == {"by": 'Zoë "Z"\n游戏', "at": [1, 2.5, True, None]}
    assert dot.texture.get_image().pixels.tolist() == [[[255, 0, 0, 255], [0, 0, 255, 128]]]
    assert dot.modulate == Color("#ff8000")
    assert (list(trail.points), trail.gradient) == ([(0, 0), (10, 5)], load(FILES / "sunset.tres"))
    assert wall.get_node("Shape").shape.size == (8, 2)
    assert game.advance_until(lambda: not level.visible) == pytest.approx(0.5, abs=0.02)


def test_a_project(game):
    project, tree = Project(FILES), game.tree
    assert (project.name, project.title, project.description) == ("kept", "Zoë's game", "One of each setting.")
    assert game.load(FILES).name == "Level"
    root = tree.root
    assert (root.content_scale_size, root.size) == ((320, 180), (640, 360))
    assert (root.content_scale_mode, root.content_scale_aspect) == (2, 4)
    assert (root.clear_color, root.canvas_item_default_texture_filter) == (Color("#102030"), 0)
    assert (tree.physics.gravity, tree.physics_ticks_per_second) == ((0, 500), 120)
    assert tree.input.get_bindings()["jump"] == ["key:SPACE", "pad:A"]
    assert tree.input.get_bindings()["right"] == ["key:D", "axis:LEFT_X+"]
    assert tree.input.action_get_deadzone("right") == 0.25


def test_a_floor_has_its_marks_at_their_ages(game):
    floor = game.add(DecalLayer())
    floor.stamp(BLOOD, at=(40, 40), radius=10)
    game.advance(30)
    floor.stamp(SCORCH, at=(100, 40), radius=10)
    made = game.screenshot().pixels[40, [40, 70, 100]]
    floor.clear()
    floor.load_floor(FILES / "marks.floor", [SCORCH, BLOOD])
    assert game.screenshot().pixels[40, [40, 70, 100]].ravel() == pytest.approx(made.ravel(), abs=3)
    assert len({tuple(pixel) for pixel in made}) == 3


@pytest.mark.parametrize(
    ("name", "version", "newer", "read"),
    [
        ("level.tscn", b"format=4", b"format=5", load),
        ("sunset.tres", b"format=4", b"format=5", load),
        ("footlight.toml", b"format = 1", b"format = 2", Project),
        ("actions.replay", b"replay 1", b"replay 2", Replay.load),
        ("recorded.replay", b"replay 1", b"replay 2", Replay.load),
        ("marks.floor", b'"version": 1', b'"version": 2', lambda path: DecalLayer().load_floor(path, [BLOOD, SCORCH])),
    ],
)
def test_a_newer_version_is_refused_with_both_numbers(tmp_path, name, version, newer, read):
    (tmp_path / name).write_bytes((FILES / name).read_bytes().replace(version, newer))
    with pytest.raises(
        LoadError, match=rf"{name}:.* (format|version)\W+{chr(newer[-1])}\b.*reads .*{chr(version[-1])}"
    ):
        read(tmp_path / name)


@pytest.mark.parametrize(("name", "read"), [("save.json", SaveFile), ("settings.json", Settings.of)])
def test_a_newer_version_is_kept_aside(game, name, read):
    path = install(game, name)
    path.write_bytes(newer := path.read_bytes().replace(b'"version": 1', b'"version": 2'))
    with game.expect_warning("newer version"):
        assert "newer version" in read(game.tree).notice
    assert path.with_suffix(".kept-1.json").read_bytes() == newer


def test_a_venue():
    venue = Venue.load(FILES / "venue.toml")
    blocks = venue.backdrop, venue.rig, venue.floor, venue.frame
    assert (venue.title, *blocks) == ("Circus", "big_top", "trapeze", "sawdust", "tent")
    assert (venue.frame_color, venue.glow_color) == (Color("#d3202f"), Color("#ffe2a0"))
