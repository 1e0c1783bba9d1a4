"""`footlight export`. The slow tests run PyInstaller, and then the program in an empty environment."""

import ast
import importlib.machinery
import json
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import display
import numpy as np
import outside
import pulse
import pytest

from footlight._cli import main
from footlight._cli.exporting import contents, folder, freezing, licences
from footlight._cli.new import create

NAME = 'Zoë\'s "game" $(x) [1]'
EXTENSION = importlib.machinery.EXTENSION_SUFFIXES[0]


@pytest.fixture
def project(tmp_path):
    outside.write(made := tmp_path / "game", {"footlight.toml": 'main_scene = "main.py"', "main.py": ""})
    return made


def listed(project, out="out", exclude=()):
    return [file.relative_to(project).as_posix() for file in contents.game_files(project, project / out, exclude)]


def test_only_what_a_player_needs_is_taken(project, tmp_path):
    unwanted = [".git/config", ".env", "env/pyvenv.cfg", "env/lib.py", "tests/golden/a.png", "rules/test_a.py"]
    unwanted += ["old/.gdignore", "old/a.png", "out/a.txt", "art/a.psd", "notes/a.txt", "__pycache__/a.pyc"]
    outside.write(project, dict.fromkeys([*unwanted, "art/a.png", "art/a.png.import"], ""))
    outside.write(tmp_path, {"common/b.png": ""})
    (project / "linked").symlink_to(tmp_path / "common")
    (project / "art/loop").symlink_to(project)
    wanted = ["art/a.png", "art/a.png.import", "footlight.toml", "linked/b.png", "main.py"]
    assert listed(project, exclude=["*.psd", "./notes/"]) == wanted


def test_libraries_are_told_from_the_games_own_modules(project):
    script = """\ufeffimport json, helper, audio.tuning
from scenes import level
from . import sibling
from PIL import ImageDraw
def later():
    import no_such_library
    importlib.import_module("sortedcontainers")
"""
    own = ["helper.py", "audio/tuning.py", "scenes/level.py", "PIL/picture.png"]
    outside.write(project, {"main.py": script.replace("\n", "\r\n"), **dict.fromkeys(own, "")})
    found = contents.imports(project, contents.game_files(project, project / "out", ()), [])
    assert (found.modules, found.names) == ({"json", "PIL", "sortedcontainers"}, {("PIL", "ImageDraw")})
    assert found.notes == [f'{project / "main.py"}:6: "no_such_library" is not installed, so the export lacks it.']


def test_what_a_games_library_requires_is_not_left_out():
    assert "scipy" in freezing._with_requirements({"pyloudnorm"})
    assert "scipy" not in freezing._with_requirements({"numpy"})


@pytest.mark.parametrize(
    ("title", "name"), [(NAME, "Zoë-s-game-x-1"), ("../..", "game"), ("_internal", "internal"), ("CON", "CON-game")]
)
def test_the_program_has_a_plain_name(title, name):
    assert folder.program_name(title) == name


@pytest.mark.parametrize(
    ("files", "arguments", "message"),
    [
        ({"out/mine.txt": "keep"}, ["game", "--out", "out"], "is no earlier export"),
        ({"out": "keep"}, ["game", "--out", "out"], "is no earlier export"),
        ({"out/_internal/footlight-export.json": "[1"}, ["game", "--out", "out"], "is no earlier export"),
        ({}, ["game", "--out", "game"], "the project itself lies here"),
        ({}, ["game", "--out", "."], "the project itself lies here"),
        ({}, ["nothing", "--out", "out"], "no such folder"),
        ({"game/footlight.toml": ""}, ["game", "--out", "out"], "names no main scene"),
        ({"game/a.py": "\ndef (:"}, ["game", "--out", "out"], "a.py:2: invalid syntax"),
        ({}, ["game", "--out", "out", "--include", "no_such_library"], 'no module "no_such_library"'),
        ({"file": "keep"}, ["game", "--out", "file/out"], "cannot export"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(project, monkeypatch, capsys, files, arguments, message):
    monkeypatch.chdir(home := project.parent)
    outside.write(home, files)
    before = {file: file.is_file() and file.read_bytes() for file in home.rglob("*")}
    assert main(["export", *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert {file: file.is_file() and file.read_bytes() for file in home.rglob("*")} == before


def test_without_the_extra_it_says_how_to_get_it(project, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    assert main(["export", str(project), "--out", str(project / "dist")]) == 1
    assert "pip install pyinstaller" in capsys.readouterr().err


def test_a_second_export_replaces_only_the_first_and_a_failed_one_nothing(project, monkeypatch, capsys):
    program = "#!/bin/sh\n"

    def freeze(work, name, imports, with_samples):
        outside.write(work / "made", {name: program, "_internal/footlight/a.py": ""})
        (work / "made" / name).chmod(0o755)
        return freezing.Frozen(work / "made", [])

    monkeypatch.setattr(freezing, "freeze", freeze)
    monkeypatch.setattr(licences, "write", lambda folder, sources: folder.mkdir() or [])
    command = ["export", str(project), "--out", str(out := project / "dist")]
    assert main(command) == 0
    outside.write(project, {"dist/manual.txt": "mine", "footlight.toml": 'name = "two"\nmain_scene = "main.py"'})
    assert main(command) == 0
    assert sorted(each.name for each in out.iterdir()) == [".gdignore", "_internal", "licences", "manual.txt", "two"]
    assert not (out / "_internal/game/game/dist").exists()

    program += "echo ModuleNotFoundError >&2; exit 1"
    assert main(command) == 1
    assert "--include" in capsys.readouterr().err
    assert (out / "two").read_text() == "#!/bin/sh\n"
    assert sorted(each.name for each in project.iterdir()) == ["dist", "footlight.toml", "main.py"]


def test_a_library_with_no_licence_is_named(tmp_path):
    notes = licences.write(tmp_path / "licences", [Path(np.__file__), tmp_path / "libmine.so.1"])
    assert [note.split()[5] for note in notes] == ["libmine.so.1"]
    assert {each.name for each in (tmp_path / "licences").iterdir()} >= {"numpy", "footlight", "Python"}
    assert not (tmp_path / "licences/pymunk").exists()


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    """An export that has been moved, and whose project is gone."""
    home = tmp_path_factory.mktemp("export")
    create(game := home / NAME)
    outside.add_own_folders(game)
    said = outside.python("footlight", "export", ".", "--out", "dist", cwd=game)
    assert "no licence" not in said
    moved = Path(shutil.move(game / "dist", home / "Spiel ü 游戏"))
    shutil.rmtree(game)
    return moved / "Zoë-s-game-x-1"


def loaded_files(process):
    """The files that a process and all below it have mapped."""
    children = " ".join(file.read_text() for file in Path(f"/proc/{process}/task").glob("*/children")).split()
    own = set(re.findall(r" (/.*)", Path(f"/proc/{process}/maps").read_text()))
    return own.union(*map(loaded_files, children))


@pytest.mark.slow
def test_it_plays_aloud_in_a_window_with_nothing_of_python_or_the_project(program, tmp_path):
    with display.xvfb((1280, 720)) as screen, pulse.null_sink() as sink:
        env = {"DISPLAY": screen.name, "PATH": "", **sink.env}
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen([program], cwd=tmp_path, env=env, **options) as game:
            try:
                screen.focus(window := screen.window("game"))
                assert screen.xdotool("getwindowname", window) == NAME

                def loudness(hz):
                    heard = sink.recording()[-24_000:, 0]
                    return np.abs(np.fft.rfft(heard, 24_000))[hz // 2 - 2 : hz // 2 + 3].max() / 12_000

                pulse.wait_for(lambda: loudness(440) > 0.005, "the script's tone", 60)
                assert loudness(988) < 0.001
                screen.keydown("Right")
                pulse.wait_for(lambda: loudness(988) > 0.002, "the chime, which is an Ogg file", 60)
                screen.keyup("Right")
                screen.key("F12")
                time.sleep(1)
                sky = screen.grab(window)[560, 1200].astype(int)
                assert sky[0] > sky[1] + 20, "the shader's dusk, with no inspector over it"
                files = loaded_files(game.pid)
                screen.close(window)
                assert (game.communicate(timeout=60)[0], game.returncode) == ("banner ok 1 2 1\n", 0)
            finally:
                game.kill()
    own = {Path(file).name for file in files if Path(file).is_relative_to(program.parent)}
    for library in ("libpython", "libportaudio", "libsndfile", "libglfw", "libfreetype"):
        assert any(name.startswith(library) for name in own), library
    assert any("/_compiled/" in file for file in files) == any(freezing._ENGINE.glob(f"_compiled/*{EXTENSION}"))
    assert [name for name in own if re.match(r"lib(GL|stdc\+\+|asound|X11)", name)] == []
    assert [file for file in files if file.startswith((sys.prefix + "/lib/python", sys.base_prefix + "/lib/py"))] == []


@pytest.mark.slow
def test_it_takes_the_options_of_play_and_draws_with_no_display(program, tmp_path):
    options = ["--headless", "--frames", "30", "--size", "320x180", "--report", "r.json", "--wav", "a.wav"]
    done = subprocess.run([program, *options], cwd=tmp_path, env={"HOME": str(tmp_path)}, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"banner ok 1 2 1\n", b"")
    assert json.loads((tmp_path / "r.json").read_bytes())["draw_calls"] > 0
    assert (tmp_path / "a.wav").stat().st_size > 48_000


@pytest.mark.slow
def test_it_holds_the_whole_engine_its_licences_and_no_more(program):
    internal, engine = program.parent / "_internal", freezing._ENGINE
    files = (file.relative_to(engine) for file in engine.rglob("*") if file.suffix in (".py", ".so"))
    lacking = {str(file) for file in files if not (internal / "footlight" / file).exists()}
    assert [name for name in lacking if not name.startswith(("testing", "_cli/starter", "samples"))] == []
    assert not [*internal.glob("game/*/tests"), *internal.glob("footlight/samples/pinball"), *internal.glob("scipy*")]
    found = {each.name.casefold() for each in (program.parent / "licences").iterdir() if any(each.glob("*"))}
    assert found >= {"footlight", "python", "numpy", "pymunk", "glfw", "soundfile", "soxr", "sortedcontainers"}
    assert any("portaudio" in name for name in found)


@pytest.mark.slow
def test_every_library_that_the_engine_imports_late_is_there(program, tmp_path):
    """The program plays the script in its folder, so this one stands in for the game's."""
    copy = Path(shutil.copytree(program.parent, tmp_path / "copy", symlinks=True))
    trees = [ast.parse(file.read_bytes()) for file in (copy / "_internal/footlight").rglob("*.py")]
    imports = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom))
    lines = {ast.unparse(node) for node in imports if not getattr(node, "level", 0)}
    unneeded = r"imageio_ffmpeg|watchfiles|__future__|_typeshed|cython|footlight\.samples|msvcrt|winreg"
    lines = sorted(line for line in lines if not re.search(unneeded, line))
    (script,) = copy.glob("_internal/game/*/audio/tuning.py")
    script.write_text("\n".join([*lines, "HZ = 440.0"]))
    said = outside.run(copy / program.name, "--no-draw", "--frames", 1, cwd=tmp_path)
    assert len(lines) > 50 and said.endswith("banner ok 1 2 1\n")
