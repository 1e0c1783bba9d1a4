"""Real Godot 4 projects, as they are: without scripts, and some without a few of their files."""

import needs
import numpy as np
import pytest
from scene_files import snapshot

from footlight import load, save
from footlight._cli import main
from footlight._scenefile.checking import Checker

CLEAN = ["dodge_the_creeps", "finite_state_machine", "instancing", "kinematic_character", "lights_and_shadows", "pong"]
FAULTS = {  # names left over from older Godots, and files that the shared copy lacks
    "platformer": ["scale_amount", "kenney_mini_square.ttf", "wind_sway.tres", "wind_sway.tres", "music.ogg"],
    "tween": ["application/target_fps", "display/window/size/height"],
}


def project(name):
    return needs.shared(f"godot/projects/{name}")


@pytest.mark.parametrize("name", CLEAN)
def test_passes_check(name, capsys):
    assert main(["check", str(project(name))]) == 0, capsys.readouterr().out


@pytest.mark.parametrize("name", FAULTS)
def test_check_finds_only_what_the_project_really_lacks(name):
    found = [problem.message for problem in Checker().run([project(name)]) if not problem.note]
    assert len(found) == len(FAULTS[name]), found
    assert all(fault in message for fault, message in zip(FAULTS[name], found, strict=True))


@pytest.mark.parametrize("name", [*CLEAN, *FAULTS])
def test_opens_and_draws(name, tmp_path):
    shot = tmp_path / "shot.png"
    assert main(["play", str(project(name)), "--headless", "--frames", "10", "--screenshot", str(shot)]) == 0
    pixels = load(shot).get_image().pixels
    _, counts = np.unique(pixels.view(np.uint32), return_counts=True)
    assert len(counts) >= 4 and counts.max() < 0.998 * counts.sum()


@pytest.mark.parametrize("name", [*CLEAN, *FAULTS])
def test_every_scene_loads_back_equal_after_saving(name, tmp_path):
    for number, file in enumerate(sorted(project(name).rglob("*.tscn"))):
        scene = load(file).instantiate()
        save(scene, tmp_path / f"{number}.tscn")
        assert snapshot(load(tmp_path / f"{number}.tscn").instantiate()) == snapshot(scene), file
