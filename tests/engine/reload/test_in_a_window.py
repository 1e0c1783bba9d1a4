"""Editing files while a game, or the workbench, runs in a real window."""

import display
import numpy as np
import pytest
from installed import copy_package
from pulse import wait_for
from shading import write

from footlight import Color
from footlight._app.reload.banner import BACKGROUND

# Plays pinball, and holds its clock from tick 30 until F9 so that pictures can be compared.
PINBALL = """
import footlight
from footlight import Key
from footlight._app.games import Startup, find_game
from footlight._app.loop import Loop, Options

class Watched(Startup):
    def start(self, tree):
        scene = super().start(tree)
        scene.start_coroutine(self.watch(tree, scene))

    async def watch(self, tree, scene):
        print("package", footlight.__path__[0])
        while tree.get_physics_frames() < 30:
            await tree.physics_frame
        tree.time_scale = 0.0
        for _ in range(3):
            await tree.process_frame
        print("held")
        while not tree.input.is_action_just_pressed("go_on"):
            await tree.process_frame
        tree.time_scale = 1.0
        while tree.get_physics_frames() < 90:
            await tree.physics_frame
        print("state", tree.report.state_hash())
        tree.quit()

    def configure(self, tree):
        super().configure(tree)
        tree.input.bind("go_on", "key:F9")

Loop(Options(seed=3, autopilot=True, size=(800, 450))).run(Watched(**vars(find_game("pinball"))))
"""


@pytest.fixture(scope="module")
def screen():
    with display.xvfb((1400, 800)) as made:
        yield made


def share_changed(picture, other):
    return (np.abs(picture.astype(int) - other).max(axis=2) > 8).mean()


def test_an_include_is_edited_broken_and_mended_while_pinball_runs(game, screen, tmp_path):
    def until(what, condition):
        wait_for(lambda: condition(screen.grab(window)), what, display.PATIENCE)
        return screen.grab(window)

    def has_banner(picture):
        return np.abs(picture[:6].astype(int) - Color(BACKGROUND).to_rgba8()[:3]).max() < 16

    package = copy_package(tmp_path)
    include = package / "shaders/include/noise.glsl"
    text, last_line = include.read_text(), "return mix(upper, lower, along.y);"
    line = text[: text.index(last_line)].count("\n") + 1
    with screen.python(write(tmp_path / "play.py", PINBALL)) as process:
        assert process.expect("package") == str(package)
        process.expect("held")
        screen.focus(window := screen.window())
        original = screen.grab(window)
        assert not has_banner(original)

        write(include, text.replace(last_line, "return 1.0;"))
        foggy = until("thick fog", lambda picture: share_changed(picture, original) > 0.05)

        write(include, text.replace(last_line, "return mist_level;"))
        broken = until("the error", has_banner)
        assert share_changed(broken[150:], foggy[150:]) < 0.005
        assert (broken[:100].min(axis=2) > 200).sum() > 100  # the line's text, in white
        assert f"{include}:{line}: " in process.stderr and "\n    return mist_level;" in process.stderr

        write(include, text.replace(last_line, "return 0.0;"))
        clear = until("no error", lambda picture: not has_banner(picture))
        assert share_changed(clear, foggy) > 0.05 and clear.mean() < original.mean() < foggy.mean()

        screen.key("F9")
        state = process.expect("state")
        assert process.wait() == 0

    game.load("pinball", autopilot=True, seed=3)
    game.step(90)
    assert state == game.tree.report.state_hash()


def test_a_one_file_game_restarts_when_it_is_saved(screen, tmp_path):
    code = "from footlight import Node, run\nclass Game(Node):\n    def _ready(self): print('lives', 3)\n"
    code += "    def _process(self, delta): self.tree.get_process_frames() == 2 and print('running')\n"
    script = write(tmp_path / "game.py", code + "run(Game, size=(64, 64))")
    with screen.python(script) as process:
        assert (process.expect("lives"), process.expect("running")) == ("3", "")
        for lives, ending in (("4", "run(Game)"), ("5", "if __name__ == '__main__': run(Game)")):
            write(script, code.replace("3", lives) + ending)
            assert process.expect("lives") == lives


def test_the_workbench_follows_the_file_and_the_mouse(screen, tmp_path):
    def until_red_is(level):
        wait_for(lambda: abs(int(screen.grab(window)[400, 400, 0]) - level) < 12, f"red {level}", display.PATIENCE)

    code = "uniform float red = 0.2; // @range(0, 1)\nvoid fragment() { COLOR = vec4(red, 0.0, 0.0, 1.0); }"
    with screen.start("shader", file := write(tmp_path / "a.glsl", code)):
        screen.focus(window := screen.window("a.glsl"))
        until_red_is(51)
        write(file, code.replace("0.2", "1.0"))
        until_red_is(255)
        screen.click(window, 1200, 124)
        until_red_is(128)
        screen.key("ctrl+s")
        wait_for(lambda: "red = 0.5" in file.read_text(), "the value in the file", display.PATIENCE)
