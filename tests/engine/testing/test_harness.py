"""The `game` fixture and golden pictures."""

import logging
import subprocess
import sys

import numpy as np
import PIL.Image
import pytest

from footlight import Image, JoyAxis, JoyButton, Key, MouseButton, Node, Node2D, SaveFile, Window, launch
from footlight.audio import Clip
from footlight.testing import Game, assert_golden


class Listener(Node):
    def _ready(self):
        self.events = []

    def _input(self, event):
        self.events.append(event)


@pytest.mark.parametrize("fps", [30, 60, 144])
def test_time_advances_alike_at_any_frame_rate(fps):
    with Game(fps=fps) as game:
        game.advance(seconds=2)
        assert (game.tree.get_physics_frames(), game.tree.get_process_frames()) == (120, 2 * fps)
        assert game.advance_until(lambda: game.tree.time > 2.499) == pytest.approx(0.5)
        with pytest.raises(AssertionError, match="did not hold within 1 s"):
            game.advance_until(lambda: False, seconds=1)


@pytest.mark.parametrize("what", [Key.W, MouseButton.LEFT, JoyButton.X, "jump"])
def test_anything_can_be_pressed_and_tapped(game, what):
    game.tree.input.bind("jump", Key.W, MouseButton.LEFT, JoyButton.X)
    listener = game.add(Listener())
    game.press(what)
    game.step(3)
    assert game.tree.input.is_action_pressed("jump")
    game.release(what)
    game.tap(what, seconds=0.5)
    assert [event.is_action_pressed("jump") for event in listener.events] == [True, False, True, False]
    assert (game.tree.input.is_action_pressed("jump"), game.tree.get_process_frames()) == (False, 34)


def test_chords_type_as_a_keyboard_does(game):
    listener = game.add(Listener())
    for chord in [(Key.A,), (Key.SHIFT, Key.A), (Key.CTRL, Key.A)]:
        game.tap(*chord)
    presses = [(each.as_text(), each.unicode) for each in listener.events if each.pressed and each.keycode == Key.A]
    assert presses == [("A", ord("a")), ("Shift+A", ord("A")), ("Ctrl+A", 0)]


def test_a_project_is_loaded_with_its_settings_and_can_be_launched(game, tmp_path):
    (tmp_path / "footlight.toml").write_text('name = "mine"\nmain_scene = "a.py"\n[window]\nsize = [320, 200]\n')
    (tmp_path / "a.py").write_text("import footlight\nclass Main(footlight.Node): pass\n")
    assert game.load(tmp_path, autopilot=True, seed=3) is game.tree.current_scene
    assert (game.screenshot().get_size(), game.tree.autopilot, game.tree.seed) == ((320, 200), True, 3)
    assert (game.exit_code, game.launched) == (None, None)
    launch(game.tree, tmp_path)
    assert (game.exit_code, game.launched) == (0, "mine")


def test_typing(game):
    listener = game.add(Listener())
    game.type("aÜ\n")
    assert [(each.keycode, each.unicode) for each in listener.events[::2]] == [(65, 97), (220, 220), (Key.ENTER, 0)]


def test_the_mouse_is_aimed_in_the_visible_area(game):
    root = game.tree.root
    root.content_scale_size, root.content_scale_mode = (100, 100), Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
    listener = game.add(Listener())
    game.move_mouse((10, 10))
    game.click(game.add(Node2D(position=(30, 40))))
    _, motion, press, release = listener.events
    assert (motion.relative, press.position) == (pytest.approx((20, 30)), pytest.approx((30, 40)))
    assert (press.global_position, press.button_mask, release.button_mask) == (press.position, 1, 0)


def test_a_stick_plugs_its_pad_in(game):
    game.move_axis(JoyAxis.LEFT_Y, -1, device=1)
    game.step()
    assert (game.tree.input.get_axis("ui_up", "ui_down"), game.tree.input.get_connected_joypads()) == (-1, [1])


def test_listening_gives_the_sound_of_just_that_time(game):
    assert not game.listen(0.25).any()
    game.tree.audio.play(Clip.from_samples(np.sin(np.arange(48_000) * 2 * np.pi * 440 / 48_000).astype("f") / 4))
    sound = game.listen(0.5)
    assert (sound.shape, game.recording.shape) == ((24_000, 2), (36_000, 2))
    assert np.abs(np.fft.rfft(sound[:, 0])).argmax() * 2 == 440


def test_saves_go_to_a_folder_that_is_removed():
    with Game() as game:
        (save := SaveFile(game.tree)).write()
        assert save.path.is_file()
        assert save.path.is_relative_to(game.user_folder)
    assert not game.user_folder.exists()


def test_only_the_expected_warning_is_let_through():
    game = Game()
    with pytest.raises(AssertionError, match="logged none"), game.expect_warning("planted"):
        pass
    with game.expect_warning("planted"):
        logging.getLogger("footlight").warning("planted")
        logging.getLogger("footlight.audio").warning("another")
    with pytest.raises(AssertionError, match="warning:\nanother\nIf"):
        game.close()


def test_a_users_tests_get_the_fixture_the_flag_and_failures_for_warnings(tmp_path):
    (tmp_path / "test_mine.py").write_text("""
import logging
def test_picture(game):
    game.tree.root.size = (8, 8)
    game.assert_golden("grey")
def test_warns(game):
    logging.getLogger("footlight").warning("planted")
""")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "footlight.testing.plugin", "--update-golden", tmp_path]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "1 failed, 1 passed" in output
    assert "FAILED test_mine.py::test_warns" in output
    assert (tmp_path / "golden" / "grey.png").is_file()


def test_golden_pictures(tmp_path, monkeypatch):
    monkeypatch.delenv("FOOTLIGHT_UPDATE_GOLDEN", raising=False)
    path, picture = tmp_path / "shot.png", Image(np.full((100, 100), 100, np.uint8))
    with pytest.raises(AssertionError, match="no such golden picture"):
        assert_golden(picture, path)
    assert not path.exists()
    picture.save(path)
    with pytest.raises(AssertionError, match="is 5 x 100, not 100 x 100"):
        assert_golden(picture.get_region((0, 0, 5, 100)), path)

    picture.pixels[..., 0] += 3
    picture.pixels[7, 20:30] = 0
    assert_golden(picture, path)
    assert [each.name for each in tmp_path.iterdir()] == ["shot.png"]

    picture.pixels[8, 20, 1] -= 4
    with pytest.raises(AssertionError, match=r"11 pixels from \(20, 7\) to \(29, 8\)"):
        assert_golden(picture, path)
    assert_golden(picture, tmp_path / "shot.actual.png", tolerance=0, outliers=0)
    marked = np.asarray(PIL.Image.open(tmp_path / "shot.diff.png"))[..., 0] == 255
    assert (marked.sum(), marked[8, 20]) == (11, True)

    monkeypatch.setenv("FOOTLIGHT_UPDATE_GOLDEN", "1")
    assert_golden(picture, path)
    assert np.array_equal(PIL.Image.open(path), picture.pixels)
