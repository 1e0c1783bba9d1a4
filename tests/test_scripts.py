"""The set-up behind scripts/play and scripts/test. The system's package tools are stand-ins here."""

import importlib.util
import io
import os
import shutil
import subprocess

import needs
import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the scripts are for POSIX shells")


@pytest.fixture
def bootstrap(tmp_path, monkeypatch):
    """The module, on a Debian that has only libgl1. `calls()` gives what was asked of sudo and apt-get."""
    spec = importlib.util.spec_from_file_location("bootstrap", needs.REPOSITORY / "scripts" / "bootstrap.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    log = tmp_path / "calls"
    log.touch()
    tools = {
        "dpkg-query": "echo libgl1 installed; echo xvfb config-files",
        "apt-get": f'echo apt-get "$@" >> "{log}"',
        "sudo": f'echo sudo >> "{log}"; exec "$@"',
    }
    for name, body in tools.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "env").symlink_to(shutil.which("env"))
    monkeypatch.setenv("PATH", str(tmp_path))
    module.VENV, module.calls = tmp_path / ".venv", lambda: log.read_text().splitlines()
    return module


def answer(monkeypatch, text, *, terminal=True):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.setattr("sys.stdin", type("Keyboard", (io.StringIO,), {"isatty": lambda self: terminal})(text))


def test_root_installs_only_what_is_missing(bootstrap, monkeypatch, capfd):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    bootstrap.install_packages(["libgl1"])
    assert (bootstrap.calls(), capfd.readouterr().err) == ([], "")
    bootstrap.install_packages(["libgl1", "xvfb"])
    assert [call.split()[1] for call in bootstrap.calls()] == ["update", "install"]
    assert bootstrap.calls()[1].endswith("--no-remove -qq xvfb")


@pytest.mark.parametrize(
    ("typed", "terminal", "installs"),
    [("\n", True, True), ("Y\n", True, True), ("n\n", True, False), ("", True, False), ("y\n", False, False)],
)
def test_a_user_is_shown_the_command_and_asked(bootstrap, monkeypatch, capfd, typed, terminal, installs):
    answer(monkeypatch, typed, terminal=terminal)
    bootstrap.install_packages(["xvfb"])
    assert "sudo apt-get install" in capfd.readouterr().err
    assert bootstrap.calls()[::2] == ["sudo", "sudo"] * installs


def test_a_refusal_is_remembered(bootstrap, monkeypatch, capfd):
    answer(monkeypatch, "n\ny\n")
    for _ in range(2):
        bootstrap.install_packages(["xvfb"])
    assert (bootstrap.calls(), capfd.readouterr().err.count("Run it now?")) == ([], 1)


def test_test_paths_are_relative_to_where_the_user_is(bootstrap, monkeypatch):
    monkeypatch.chdir(here := needs.REPOSITORY / "tests")
    assert bootstrap.pytest_arguments(["test_scripts.py::test_x", "-q"]) == [f"{here}/test_scripts.py::test_x", "-q"]
    assert bootstrap.pytest_arguments(["-k", "engine"])[-3:] == ["--dist=worksteal", "-k", "engine"]


def stand_in(file, body):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\n{body}\n")
    file.chmod(0o755)


def test_another_python_is_found_past_a_dead_shim_or_its_lack_is_told(bootstrap, tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("HOME", str(tmp_path))
    stand_in(tmp_path / "python3.13", "exit 127")
    with pytest.raises(SystemExit, match="77"):
        bootstrap.find_python("3.13")
    assert "There is no Python 3.13" in capfd.readouterr().err
    stand_in(tmp_path / "pyenv", f'echo "{tmp_path}/root"')
    stand_in(python := tmp_path / "root/versions/3.13.2/bin/python", "echo 3.13")
    assert bootstrap.find_python("3.13") == str(python)
    with pytest.raises(SystemExit, match="Usage"):
        bootstrap.find_python("-k")


@pytest.mark.slow
def test_a_fresh_clone_plays_and_tests_from_any_folder(tmp_path):
    clone = tmp_path / "Spiel ü" / "游戏"
    subprocess.run([needs.program("git"), "clone", "--quiet", needs.REPOSITORY, clone], check=True)
    (tmp_path / "my game.py").write_text("import footlight\nclass Main(footlight.Node): print(footlight.__file__)")

    def script(name, *arguments):
        done = subprocess.run([clone / "scripts" / name, *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    first = script("play", "my game.py", "--headless", "--frames", "2", "--screenshot", "shot.png")
    assert first.stdout == f"{clone}/engine/__init__.py\n"
    assert (tmp_path / "shot.png").is_file()
    assert "passed" in script("test", "-k", "test_harness").stdout
    assert "Setting up" not in script("play", "--version").stderr
