"""Footlight installed outside the checkout: from a wheel, which CI tries, and from a git URL."""

import json
import shutil
import sys
import sysconfig
import zipfile
from pathlib import Path
from types import SimpleNamespace

import needs
import numpy as np
import outside
import pytest
from PIL import Image

pytestmark = pytest.mark.slow

FOLDERS = {"engine": "", "audio": "audio/", "scenes": "scenes/", "shaders": "shaders/", "samples": "samples/"}
GAMES = sorted(file.parent.name for file in needs.REPOSITORY.glob("samples/*/footlight.toml"))


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("outside")
    source, venv = home / "source", home / "env"
    for name in outside.source_files():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(needs.REPOSITORY / name, source / name)
    outside.python("venv", "--without-pip", venv, cwd=home)
    where = {"base": venv, "platbase": venv}
    programs, packages = (Path(sysconfig.get_path(name, "venv", where)) for name in ("scripts", "purelib"))
    install = ["pip", "--python", programs / "python", "install", "--quiet"]
    if request.param == "wheel":  # For speed it is not optimised, and borrows this environment's libraries.
        outside.write(home, {"cc": '#!/bin/sh\nexec cc "$@" -O0\n'})
        (home / "cc").chmod(0o755)
        quickly = {"CC": str(home / "cc")}
        outside.python("pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", home, source, cwd=home, env=quickly)
        outside.python(*install, "--no-deps", "--no-compile", *home.glob("*.whl"), cwd=home)
        lent = [folder for folder in sys.path if folder.endswith("-packages")]
        (packages / "libraries.pth").write_text("\n".join(lent))
    else:  # It gets only what pyproject.toml asks for, and what the user's game and test import.
        git = [needs.program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        for step in (["init"], ["add", "--all"], ["commit", "--no-gpg-sign", "--message=Test"]):
            outside.run(*git, *step, cwd=source)
        outside.python(*install, f"git+{source.as_uri()}", "pytest", "sortedcontainers", cwd=home)
    shutil.rmtree(source)
    return SimpleNamespace(home=home, programs=programs, package=packages / "footlight")


def test_every_file_is_installed_under_the_one_name(installed):
    code = "import footlight.samples as samples; print(samples.__file__)"
    found = outside.run(installed.programs / "python", "-c", code, cwd=installed.home)
    assert Path(found.strip()) == installed.package / "samples/__init__.py"
    parts = (name.partition("/") for name in outside.source_files())
    wanted = [FOLDERS[top] + rest for top, _, rest in parts if top in FOLDERS]
    assert [name for name in wanted if not (installed.package / name).is_file()] == []
    assert [name for name in FOLDERS if (installed.package.parent / name).exists()] == []
    for wheel in installed.home.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            assert any(name.endswith(".dist-info/licenses/LICENSE") for name in archive.namelist())


def test_the_accelerator_is_installed_and_used(installed):
    needs.program("cc")
    code = "import footlight._core.vector as vector; print(vector.__file__)"
    found = outside.run(installed.programs / "python", "-c", code, cwd=installed.home, env={"FOOTLIGHT_PURE": "0"})
    assert Path(found.strip()).parent == installed.package / "_compiled"


@pytest.mark.parametrize("name", GAMES)
def test_every_game_runs(installed, name, tmp_path):
    play = [installed.programs / "footlight", "play", name, "--headless", "--autopilot", "--size", "320x180"]
    said = outside.run(*play, "--frames", 20, "--screenshot", "shot.png", "--report", "report.json", cwd=tmp_path)
    assert said == ""
    assert json.loads((tmp_path / "report.json").read_bytes())["frames"] == 20
    assert len(np.unique(np.asarray(Image.open(tmp_path / "shot.png")).reshape(-1, 4), axis=0)) > 200


def test_a_users_game_with_our_folder_names_plays_passes_and_type_checks(installed, tmp_path):
    footlight, python, game = installed.programs / "footlight", installed.programs / "python", tmp_path / "Spiel ü"
    outside.run(footlight, "new", game, cwd=tmp_path)
    outside.add_own_folders(game)
    assert "no problems" in outside.run(footlight, "check", ".", cwd=game)
    play = [python, "-m", "footlight", "play", ".", "--no-draw", "--frames", 2]  # with the game's folder on the path
    assert outside.run(*play, cwd=game) == "banner ok 1 2 1\n"
    assert "3 passed" in outside.run(python, "-m", "pytest", "-q", cwd=game)

    mypy = ["mypy", "--strict", "--python-executable", python, "."]
    assert "Success" in outside.python(*mypy, cwd=game)
    slips = [
        "footlight.Sprite2D().position + 'a'",
        "footlight.audio.Mixer().play(3)",
        "footlight.scenes.PauseMenu().opn()",
        "footlight.testing.Game().step('a')",
    ]
    imports = "import footlight, footlight.audio, footlight.scenes, footlight.testing"
    outside.write(game, {"slips.py": "\n".join([imports, *slips])})
    found = outside.python(*mypy, cwd=game, code=1)
    assert [line.split(":")[1] for line in found.splitlines() if ": error:" in line] == ["2", "3", "4", "5"], found
