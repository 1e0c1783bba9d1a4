"""Running Footlight as a user does: from a folder of their own, on a game of their own."""

import os
import subprocess
import sys

import needs

# Folders with the names of Footlight's own, scripts in them, and libraries that the engine itself never imports.
OWN_FOLDERS = {
    "audio/__init__.py": "",
    "audio/tuning.py": "HZ: float = 440.0\n",
    "scenes/__init__.py": "",
    "scenes/banner.tscn": """[gd_scene format=3]
[ext_resource type="Script" path="res://scenes/banner.py" id="1"]
[node name="Banner" type="Label"]
script = ExtResource("1")
""",
    "scenes/banner.py": """import importlib
from xml.dom import minidom

import numpy as np
from audio.tuning import HZ
from sortedcontainers import SortedList  # type: ignore[import-untyped, unused-ignore]

from footlight import AudioStream, Label, PerspectivePlane
from footlight.audio import synth
from footlight.scenes import PauseMenu


class Banner(Label):
    def _ready(self) -> None:
        self.text = "Zoë"
        self.add_child(PauseMenu.create(pause_action="ui_cancel"))
        tone = AudioStream.from_samples(synth.tone(HZ, 1.0), 48_000)
        tone.loop = True
        self.tree.audio.play(tone, volume_db=-12)
        flat = self.add_child(PerspectivePlane()).unproject((0, 0))
        assert flat is not None
        tag = minidom.parseString("<ok/>").childNodes[0].nodeName
        colours = importlib.import_module("colorsys")
        print("banner", tag, *SortedList([2, 1]), int(np.sum(colours.rgb_to_hsv(1, 1, 1))), flush=True)
""",
}


def run(*command, cwd, code=0, env=None):
    """Runs a command with no display, and returns what it printed."""
    plain = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "PYTHONPATH", "MYPYPATH")}
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=plain | (env or {}), capture_output=True, text=True)
    assert done.returncode == code, done.stdout + done.stderr
    return done.stdout + done.stderr


def python(*arguments, **options):
    return run(sys.executable, "-P", "-m", *arguments, **options)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def add_own_folders(game):
    """Gives a new game scripts in audio/ and scenes/, which print "banner ok 1 2 1" and play 440 Hz."""
    write(game, OWN_FOLDERS)
    with (game / "footlight.toml").open("a") as file:
        file.write('\n[autoload]\nBanner = "scenes/banner.tscn"\n')


def source_files():
    """The files of the working tree that git does not ignore."""
    listed = run(needs.program("git"), "ls-files", "-z", "-co", "--exclude-standard", cwd=needs.REPOSITORY)
    return [name for name in listed.split("\0") if (needs.REPOSITORY / name).is_file()]
