"""The real window, on a private X server, with real key presses."""

import json
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import display
import numpy as np
import pytest
from pulse import wait_for

PROBE = Path(__file__).with_name("probe.py")


@pytest.fixture
def screen(tmp_path, monkeypatch):
    monkeypatch.setenv("FOOTLIGHT_USER_DIR", str(tmp_path / "user"))
    with display.xvfb((1440, 900)) as screen:
        yield screen


@contextmanager
def playing(screen, *options, env=None):
    with screen.start("play", PROBE, *options, env=env) as probe:
        probe.state = probe.expect("start")
        probe.expect("running")
        probe.window = screen.window("Probe")
        screen.focus(probe.window)
        yield probe


HEADLESS = """
import sys, numpy
from footlight.testing import Game
with Game(size=(int(sys.argv[2]), int(sys.argv[3]))) as game:
    game.load(sys.argv[1])
    numpy.save(sys.argv[4], game.screenshot().pixels[..., :3])
"""


def headless_picture(size):
    """From a process of its own, as the window's is, so that what other tests drew does not shift the atlas."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "picture.npy"
        subprocess.run([sys.executable, "-c", HEADLESS, PROBE, *map(str, size), file], check=True)
        return np.load(file)


def wait_for_picture(screen, window, picture, rows=slice(None)):
    def same():  # within 1: filtering rounds by where in its atlas a texture happens to lie
        shown = screen.grab(window)[rows]
        return shown.shape == picture.shape and np.abs(shown.astype(int) - picture).max() <= 1

    wait_for(same, "the window to show the headless picture")


def test_the_window_shows_the_headless_picture_at_any_size(screen):
    with playing(screen) as probe:
        assert screen.geometry(probe.window) == (80, 90, 1280, 720)
        wait_for_picture(screen, probe.window, whole := headless_picture((1280, 720)))

        screen.xdotool("windowsize", probe.window, 800, 600)
        probe.expect("size 800 600")
        wait_for_picture(screen, probe.window, headless_picture((800, 600)), rows=slice(75, 525))
        assert not screen.grab(probe.window)[:75].any()
        screen.click(probe.window, 400, 300)
        assert probe.expect("click") == "Left Click 640.0 360.0 False"

        screen.xdotool("windowsize", probe.window, 800, 1)  # X allows no less
        probe.expect("size 800 1")
        screen.xdotool("windowsize", probe.window, 1280, 720)
        wait_for_picture(screen, probe.window, whole)
        screen.key("Escape")
        assert probe.wait() == 0
        assert "Traceback" not in probe.stderr


def test_a_root_with_no_area_draws_the_same_afterwards(game):
    game.load(PROBE)
    before = game.screenshot().pixels
    game.tree.root.size = (800, 0)
    game.step(draw=True)
    game.tree.root.size = (1280, 720)
    assert np.array_equal(game.screenshot().pixels, before)


def test_keys_and_the_mouse_arrive_and_the_window_follows_the_root(screen):
    with playing(screen, "--size", "640x360") as probe:
        screen.key("shift+a")
        assert [probe.expect("key ") for _ in range(2)] == ["Shift SHIFT 0", "Shift+A A 65"]
        screen.xdotool("mousemove", "--window", probe.window, 10, 20, "click", "--repeat", 2, "--delay", 1, 3)
        assert [probe.expect("click") for _ in range(2)] == [
            f"Right Click 20.0 40.0 {twice}" for twice in (False, True)
        ]
        screen.xdotool("click", 5, "click", 8)
        assert [probe.expect("click").split(" 20")[0] for _ in range(2)] == ["Wheel Down", "Mouse 4"]
        screen.key("F4", "F4")
        assert [probe.expect("clipboard") for _ in range(2)] == ["''", ascii("Zoë 游戏")]
        screen.key("F2")
        window = screen.window("Renamed")
        wait_for(lambda: screen.geometry(window)[2:] == (500, 400), "the window to take the root's size")


def test_losing_the_focus_releases_a_held_key_once(screen):
    with playing(screen, "--size", "320x180") as probe:
        screen.xdotool("mousemove", 0, 0)  # With the root focused, X sends keys to the window under the mouse.
        screen.keydown("d")
        probe.expect("pressed right")
        screen.focus(screen.xdotool("search", "--maxdepth", 0, "--name", ""))  # the root window
        probe.expect("released right")
        assert "unfocused" in probe.lines
        screen.keyup("d")
        screen.focus(probe.window)
        screen.key("Escape")
        assert probe.wait() == 0
        assert [line for line in probe.lines if line.startswith(("released", "keyup D"))] == [
            "keyup D D 0",
            "released right",
        ]


def test_on_azerty_the_key_in_ws_place_moves_up_and_is_called_z(screen):
    screen.tool("setxkbmap", "fr")
    with playing(screen, "--size", "320x180") as probe:
        assert probe.state.endswith(" Z")
        screen.key("25")  # X's code for that place
        assert probe.expect("key ") == f"Z W {ord('z')}"
        probe.expect("pressed up")


def test_f11_and_alt_enter_switch_fullscreen_and_the_choice_is_kept(screen):
    with playing(screen, "--size", "640x360") as probe:
        windowed = screen.geometry(probe.window)
        screen.key("F11")
        probe.expect("size 1440 900")
        screen.focus(probe.window)
        screen.key("alt+Return")
        probe.expect("size 640 360")
        assert screen.geometry(probe.window) == windowed
        screen.focus(probe.window)
        screen.key("F11")
        probe.expect("size 1440 900")
        probe.popen.terminate()
        assert probe.wait() == 143
        assert probe.lines[-1] == "exit"
        assert not any("Enter" in line for line in probe.lines)
    with playing(screen) as probe:
        assert probe.state == "3 True W"
        wait_for(lambda: screen.geometry(probe.window) == (0, 0, 1440, 900), "fullscreen")


def test_a_launched_game_plays_in_the_same_window_and_comes_back(screen):
    with playing(screen, "--size", "640x360") as probe:
        screen.xdotool("windowsize", probe.window, 700, 400)
        probe.expect("size 700 400")
        screen.key("F3")
        assert probe.expect("guest") == "700 400"
        assert screen.window("Guest") == probe.window
        screen.key("Escape")
        probe.expect("running")
        assert screen.window("Probe") == probe.window
        screen.key("F3")
        screen.close(screen.window("Guest"))
        assert probe.wait() == 0
        assert probe.lines[-1].startswith("guest"), "closing the window must not go back to the first game"


def test_a_saved_script_is_reloaded_in_the_window(screen, tmp_path):
    script = tmp_path / "live.py"
    source = "import footlight\nclass Main(footlight.Node):\n    def _process(self, delta): print({!r})\n"
    script.write_text(source.format("first"))
    with screen.start("play", script, "--size", "320x180") as game:
        for _ in range(60):
            game.expect("first")
        script.write_text(source.format("the second"))
        for _ in range(1800):
            if game.expect("") == "the second":
                break
        assert game.lines[-1] == "the second"


def test_a_script_error_ends_with_its_traceback_and_a_closed_window(screen):
    with playing(screen, "--size", "320x180") as probe:
        screen.key("F1")
        assert probe.wait() == 1
        assert probe.lines[-1] == "exit"
        assert "RuntimeError: planted" in probe.stderr
        assert "/root/Main" in probe.stderr
        assert not screen.windows("Probe")


def test_a_window_gets_a_random_seed_and_fits_the_screen(screen, tmp_path):
    with playing(screen, "--size", "4000x1000", "--report", tmp_path / "report.json") as probe:
        assert screen.geometry(probe.window)[2:] == (1296, 324)
        screen.close(probe.window)
        assert probe.wait() == 0
        assert probe.lines[-2:] == ["closing", "exit"]
    assert json.loads((tmp_path / "report.json").read_text())["seed"] != 0


def test_without_opengl_3_3_a_message_says_what_to_do(screen):
    with screen.start("play", PROBE, env={"MESA_GL_VERSION_OVERRIDE": "2.1"}) as probe:
        assert probe.wait() == 1
        assert probe.stderr.startswith("Footlight needs OpenGL 3.3")
        assert "graphics driver" in probe.stderr
        assert probe.stderr.count("\n") == 1


def test_the_doctor_finds_the_window(screen):
    with screen.start("doctor") as doctor:
        assert doctor.wait() == 0
    window = next(line for line in doctor.lines if line.startswith("Window"))
    assert "OpenGL" in window
    assert "missing" not in window
