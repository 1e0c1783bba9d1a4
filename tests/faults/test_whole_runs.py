"""Faults that show only when a whole game runs in a process of its own."""

import json
import os
import subprocess
import sys

import display
import numpy as np
import pulse
import pymupdf_fonts
import pytest
import soundfile
from listening import frequency, sine
from processes import descendants, running

from footlight import load

GAME = """
from footlight import *

class Main(Node2D):
    def _ready(self):
        self.add_child(ColorRect(size=(20, 20), material=ShaderMaterial(shader=load("grün.glsl"))))
        label = self.add_child(Label(text="iW", position=(30, 0)))
        label.add_theme_font_override("font", font := load("字.ttf"))
        self.add_child(AudioStreamPlayer(stream=load("音.wav"), autoplay=True))
        save = SaveFile(self.tree, defaults={"runs": 0})
        save.data["runs"] += 1
        print(font.get_font_name(), save.write(), Settings.of(self.tree).screen_shake, flush=True)

    def _input(self, event):
        if event.is_action_pressed("ui_accept"):
            raise RuntimeError("planted")
"""


@pytest.fixture
def project(tmp_path):
    (folder := tmp_path / "Spiel ü" / "游戏").mkdir(parents=True)
    texts = {
        "footlight.toml": 'name = "Spiel ü"\ntitle = "Probe"\nmain_scene = "main.py"\n[window]\nsize = [64, 32]',
        "main.py": GAME,
        "grün.glsl": "void fragment() {\n\tCOLOR = vec4(0, 1, 0, 1);\n}",
    }
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8-sig", newline="\r\n")
    (folder / "字.ttf").write_bytes(pymupdf_fonts.myfont("spacemo"))
    soundfile.write(folder / "音.wav", sine(seconds=20, rate=8000), 8000)
    return folder


@pytest.mark.skipif(sys.platform != "linux", reason="names Linux's folders")
def test_a_project_and_a_home_with_any_letters_work_from_another_folder(project, tmp_path):
    home = project.with_name("游戏 home")
    (saves := home / ".local/share/footlight/spiel-ü").mkdir(parents=True)
    settings = '{\n\t"version": 1,\n\t"data": {"screen_shake": 0.5}}'
    (saves / "settings.json").write_text(settings, "utf-8-sig", newline="\r\n")
    env = {name: value for name, value in os.environ.items() if not name.startswith(("FOOTLIGHT_", "XDG_"))}
    command = ["play", project, "--headless", "--frames", "20", "--screenshot", "a.png", "--wav", "a.wav"]
    done = subprocess.run(
        [sys.executable, "-m", "footlight", *command], cwd=tmp_path, env=env | {"HOME": str(home)}, capture_output=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"Space Mono True 0.5\n", b"")
    picture = load(tmp_path / "a.png").get_image().pixels
    assert picture[10, 10].tolist() == [0, 255, 0, 255] and picture[:, 30:, 0].max() > 200
    assert frequency(soundfile.read(tmp_path / "a.wav")[0][4800:, 0]) == pytest.approx(440, abs=2)
    assert json.loads((saves / "save.json").read_bytes())["data"] == {"runs": 1}


def test_a_script_error_shuts_down_the_window_and_the_sound(project):
    with (
        pulse.null_sink() as sink,
        display.xvfb((320, 240)) as screen,
        screen.start("play", project, env=sink.env) as game,
    ):
        game.expect("Space Mono")
        pulse.wait_for(lambda: np.abs(sink.recording()).max(initial=0) > 0.01, "the sound")
        children = descendants(game.popen.pid)
        screen.focus(screen.window("Probe"))
        screen.key("Return")
        assert game.wait() == 1
        assert game.stderr.count("Traceback") == 1
        assert game.stderr.rstrip().endswith("RuntimeError: planted\nIn <Main /root/Main>")
        assert children and not screen.windows("Probe")
        pulse.wait_for(lambda: not any(map(running, children)), "the sound's processes to end")
