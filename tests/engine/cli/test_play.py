"""`footlight play`, `doctor` and `footlight.run`, with no window."""

import gc
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
from PIL import Image

from footlight import Node, launch, run
from footlight._app import games
from footlight._cli import main

GAME = """
import numpy as np
from footlight import Node2D, Polygon2D, SaveFile, Signal
from footlight.audio import Clip

class Helper(Node2D):
    pass

class Main(Node2D):
    rolled = Signal[()]()

    def _ready(self):
        self.rolls = []
        self.tree.report.count(self.rolled)
        self.tree.report.state = lambda: self.rolls
        self.add_child(Polygon2D(polygon=[(0, 0), (640, 0), (640, 720), (0, 720)], color="red"))
        self.tree.audio.play(Clip.from_samples(np.sin(np.arange(48000) * 0.05).astype("f") / 4))
        SaveFile(self.tree).write()

    def _physics_process(self, delta):
        self.rolls.append(self.tree.rng("dice").randf())
        self.rolled.emit()
"""
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://dice.py" id="1"]
[node name="Dice" type="Node2D"]
script = ExtResource("1")
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A project, seen from another working folder."""
    folder = tmp_path / "Spiel ü" / "游戏"
    folder.mkdir(parents=True)
    (folder / "dice.py").write_text(GAME)
    (folder / "dice.tscn").write_text(SCENE)
    (folder / "footlight.toml").write_text('name = "dice"\nmain_scene = "dice.tscn"\n')
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOOTLIGHT_USER_DIR", str(tmp_path / "home ü"))
    return folder


def report(*arguments):
    assert main(["play", *map(str, arguments), "--frames", "12", "--report", "out/report.json"]) == 0
    return json.loads(Path("out/report.json").read_text())


def python(*arguments, **env):
    bare = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=bare | env, capture_output=True, text=True, timeout=120)


def test_a_headless_run_writes_its_picture_sound_and_report(folder, capsys):
    found = report(folder, "--headless", "--size", "320x180", "--screenshot", "out/a.png", "--wav", "out/a.wav")
    assert (found["frames"], found["events"], found["draw_calls"], found["seed"]) == (12, {"rolled": 12}, 1, 0)
    assert 0 < found["frame_ms"]["median"] <= found["frame_ms"]["p99"] <= found["frame_ms"]["max"]
    with Image.open("out/a.png") as picture:
        assert picture.size == (320, 180)
        assert [picture.getpixel((x, 90))[1] == 0 for x in (159, 160)] == [True, False]
    sound, rate = soundfile.read("out/a.wav")
    assert (sound.shape, rate) == ((9600, 2), 48_000)
    assert np.abs(sound).max() > 0.01
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("stretch", ["canvas_items", "viewport"])
def test_a_screenshot_has_the_size_asked_for_and_black_bars(folder, stretch):
    (folder / "footlight.toml").write_text(f'main_scene = "dice.py"\n[window]\nstretch = "{stretch}"\n')
    report(folder, "--headless", "--size", "320x240", "--screenshot", "a.png")
    with Image.open("a.png") as picture:
        assert picture.size == (320, 240)
        assert [picture.getpixel((100, y))[0] for y in (29, 30, 209, 210)] == [0, 255, 255, 0]


def test_a_video_lasts_as_long_as_the_run(folder):
    report(folder, "--headless", "--size", "160x90", "--video", "a.webp")
    with Image.open("a.webp") as video:
        assert (video.size, video.n_frames) == ((160, 90), 12)


def test_the_seed_alone_decides_the_state(folder):
    ways = [(folder, "--headless"), (folder / "dice.tscn", "--no-draw"), (folder / "dice.py", "--no-draw")]
    hashes = {report(*way, "--seed", 7)["state_hash"] for way in [*ways, (folder / "footlight.toml", "--no-draw")]}
    assert len(hashes) == 1
    assert report(folder, "--no-draw", "--seed", 8)["state_hash"] not in hashes


def test_an_autopilot_run_saves_nothing(folder, tmp_path):
    report(folder, "--no-draw", "--autopilot")
    assert not (tmp_path / "home ü").exists()
    report(folder, "--no-draw")
    assert (tmp_path / "home ü" / "dice" / "save.json").is_file()


def test_samples_are_found_by_name(folder, monkeypatch, capsys):
    (folder.parent / "examples").mkdir()
    (folder.parent / "examples" / "rolling.py").write_text(GAME)
    monkeypatch.setattr(games, "files", lambda package: folder.parent)
    (folder.parents[1] / "rolling").mkdir()  # a folder that is no project hides no sample
    assert report("游戏", "--no-draw")["events"] == report("rolling", "--no-draw")["events"] == {"rolled": 12}
    assert main(["play", "roling"]) == 1
    assert 'Did you mean "rolling"?' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play no-such-game-anywhere", "There is no sample, folder or file"),
        ("play {}/Dice.tscn", 'is spelt "dice.tscn"'),
        ("play {}/dise.py", 'Did you mean "dice.py"'),
        ("play {}/..", "no project"),
        ("play {}/notes.txt", "cannot be played"),
        ("play {}/broken.py", "broken.py:2:"),
        ("play {}/empty.py", "empty.py"),
        ("play {} --size 1280", "expected WxH"),
        ("play {} --size 0x5", "expected WxH"),
        ("play {} --frames -1", "above 0"),
        ("play {} --seed 1.5", "whole number"),
        ("play {} --screenshot a.txt", "must end in .png"),
        ("play {} --report {}", "is a folder"),
        ("play {} --wav {}/dice.py/a.wav", "is a file"),
        ("play {} --no-draw --screenshot a.png", "needs drawing"),
        ("paly", "invalid choice"),
    ],
)
def test_a_mistake_gets_one_message_and_no_traceback(folder, capsys, arguments, message):
    for name, text in {"notes.txt": "", "broken.py": "x = 1\ndef (", "empty.py": ""}.items():
        (folder / name).write_text(text)
    try:
        code = main([each.format(folder) for each in arguments.split()])
    except SystemExit as stop:
        code = stop.code
    out, err = capsys.readouterr()
    assert code
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


@pytest.mark.parametrize(
    ("line", "wanted", "traceback"),
    [("1 / 0", "ZeroDivisionError", True), ('load("gone.png")', "gone.png: no such file", False)],
)
def test_a_scripts_error_names_its_line_and_its_node(tmp_path, capsys, line, wanted, traceback):
    script = tmp_path / "faulty.py"
    script.write_text(f"from footlight import *\nclass Main(Node):\n    def _process(self, delta):\n        {line}\n")
    assert main(["play", str(script), "--no-draw"]) == 1
    err = capsys.readouterr().err
    assert all(part in err for part in (wanted, line, "faulty.py", "/root/Main"))
    assert ("Traceback" in err) == traceback


def test_a_one_file_game_runs_alone_and_under_play(tmp_path):
    script = tmp_path / "tiny.py"
    script.write_text("""
import sys
from footlight import Node, run
class Tiny(Node):
    def _process(self, delta):
        print(self.tree.root.title, *self.tree.root.get_visible_rect().size, self.tree.seed, "moderngl" in sys.modules)
        self.tree.quit(3)
run(Tiny(), title="A tiny game", size=(320, 200), headless=True, seed=4)
""")
    alone, played = python(script), python("-m", "footlight", "play", script, "--no-draw", "--seed", 5)
    assert (alone.returncode, alone.stdout, alone.stderr) == (3, "A tiny game 320.0 200.0 4 False\n", "")
    assert (played.returncode, played.stdout, played.stderr) == (3, "A tiny game 320.0 200.0 5 False\n", "")


def test_a_node_run_inside_a_project_gets_its_settings_and_autoloads(folder):
    (folder / "footlight.toml").write_text('[input]\njump = ["key:W"]\n[autoload]\nDice = "dice.py"\n')
    (folder / "other.py").write_text("""
from footlight import Node
class Main(Node):
    def _ready(self):
        self.tree.quit(40 + self.tree.input.has_action("jump") + self.has_node("/root/Dice"))
""")
    assert main(["play", str(folder / "other.py"), "--no-draw"]) == 42


def test_launching_comes_back_and_the_heap_is_frozen_only_during_play():
    played = []

    class Guest(Node):
        def _process(self, delta):
            played.append(("guest", gc.get_freeze_count() > 0))
            if self.tree.get_process_frames():
                self.tree.quit()

    class Host(Node):
        def _process(self, delta):
            played.append("host")
            launch(self.tree, Guest) if len(played) == 1 else self.tree.quit()

    run(Host(), headless=True, frames=50)
    assert played == ["host", ("guest", False), ("guest", True), "host"]
    assert gc.get_freeze_count() == 0


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_ends_an_endless_run_and_keeps_its_report(tmp_path):
    script = tmp_path / "endless.py"
    script.write_text("""
import signal
from footlight import Node
signal.signal(signal.SIGINT, signal.default_int_handler)  # A test run in the background inherits "ignore".
class Main(Node):
    def _process(self, delta):
        if self.tree.get_process_frames() == 5:
            print(flush=True)
""")
    command = [sys.executable, "-m", "footlight", "play", script, "--no-draw", "--report", tmp_path / "r.json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)
    assert json.loads((tmp_path / "r.json").read_text())["frames"] >= 5


linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


@linux
def test_with_no_display_a_message_says_what_to_do(folder):
    done = python("-m", "footlight", "play", folder)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr
    assert "--headless" in done.stderr


@linux
def test_the_doctor_tells_what_is_missing_from_what_works():
    lines = python("-m", "footlight", "doctor").stdout.splitlines()
    verdicts = {line.split()[0]: line.split()[1] for line in lines[2:] if line[0] != " "}
    assert verdicts.pop("Sound") in ("ok", "missing")
    assert verdicts.pop("Speed") in ("ok", "note")
    assert verdicts == {"OpenGL": "ok", "Window": "missing", "Gamepads": "note", "Saves": "ok"}
    old = python("-m", "footlight", "doctor", MESA_GL_VERSION_OVERRIDE="2.1")
    assert (old.returncode, old.stdout.splitlines()[2].split()[:2]) == (1, ["OpenGL", "missing"])


def test_with_no_devices_everything_imports_takes_input_draws_and_prints_nothing():
    done = python(
        "-c",
        """
import importlib, pkgutil, sys
import footlight
assert not {"moderngl", "glfw", "moderngl_window", "pymunk", "sounddevice", "PIL", "pytest"} & set(sys.modules)
for package in ("footlight", "footlight.audio", "footlight.scenes"):
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, package + "."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
with footlight.testing.Game(size=(64, 64)) as game:
    game.press(footlight.Key.ENTER)
    game.step()
    assert game.tree.input.is_action_just_pressed("ui_accept")
    assert game.screenshot().get_pixel(1, 1).a == 1
""",
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
