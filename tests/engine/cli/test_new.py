"""`footlight new`. That its game type-checks where Footlight is installed is in tests/test_installed.py."""

import os
import shlex

import outside
import pytest

from footlight import Key, Project
from footlight._cli import main, new


def test_the_game_is_checked_tested_and_played(tmp_path, game, capsys):
    folder = tmp_path / "a" / "comet"
    assert main(["new", str(folder)]) == 0
    assert main(["check", str(folder)]) == 0
    assert "no problems, no notes" in capsys.readouterr().out
    assert "3 passed" in outside.python("pytest", "-q", cwd=folder)

    scene = game.load(folder)
    assert game.tree.root.title == "comet"
    for key in (Key.LEFT, Key.UP, Key.D, Key.S):
        game.press(key)
        for _ in range(150):
            game.step()
            assert game.tree.root.get_visible_rect().has_point(scene.comet.position)
        game.release(key)
    assert scene.comet.position.distance_to((1280, 720)) < 300


@pytest.mark.parametrize(
    "name", ['a "b" \\ c', "x\nmain_scene = 1", "Spiel ü 游戏 🎮", "$(x) {0} %s", "-n", "json", "v1.2", "\udcff\x7f"]
)
def test_an_odd_name_stays_text(tmp_path, monkeypatch, capsys, name):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(new, "_write_chime", lambda path: path.write_bytes(b""))
    assert main(["new", "--", name]) == 0
    project = Project(tmp_path / name)
    assert (project.title, project.main_scene.name) == (os.fsencode(name).decode(errors="replace"), "main.tscn")
    if name.isprintable():
        assert shlex.split(capsys.readouterr().out.splitlines()[1]) in (["cd", name], ["cd", f"./{name}"])


@pytest.mark.parametrize("mine", ["main.py", "audio/chime.ogg", "project.godot", "tests", "shaders"])
def test_nothing_is_overwritten_or_left_half_made(tmp_path, capsys, mine):
    outside.write(tmp_path, {mine: "mine"})
    before = sorted(tmp_path.rglob("*"))
    assert main(["new", str(tmp_path)]) == 1
    assert capsys.readouterr().err.startswith(str(tmp_path / mine))
    assert (sorted(tmp_path.rglob("*")), (tmp_path / mine).read_text()) == (before, "mine")


def test_a_folder_with_other_files_keeps_them(tmp_path, monkeypatch):
    outside.write(tmp_path, {".gitignore": "mine", ".venv/pyvenv.cfg": ""})
    monkeypatch.chdir(tmp_path)
    assert main(["new", "."]) == 0
    assert (Project(".").name, (tmp_path / ".gitignore").read_text()) == (tmp_path.name, "mine")
