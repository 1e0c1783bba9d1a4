"""The public API keeps its promises, and its reference is whole and current."""

import json
import os
import shutil
import subprocess
import sys

import needs
import pytest

UPDATE = "Run `.venv/bin/python -m scripts.api`."


def examine(change="", *arguments, folder=needs.REPOSITORY):
    """Runs the script in a process of its own, as other tests add readers and attributes, after a change."""
    code = f"import footlight as fl, runpy\n{change}\nrunpy.run_module('scripts.api', run_name='__main__')"
    environment = {**os.environ, "FOOTLIGHT_PURE": "1"}
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def findings(change=""):
    done = examine(change, "--check")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def found():
    return findings()


def refuse(lines, message):
    if lines:
        pytest.fail("\n  ".join([message, *lines]), pytrace=False)


def test_nothing_that_was_promised_is_gone_or_changed(found):
    refuse(found["broken"], "This breaks users' games. Restore these lines of tests/api_listing.txt:")


def test_every_public_name_is_in_the_listing(found):
    refuse(found["added"], f"These are new, and public for good once released. Meant to be? {UPDATE}")


def test_the_reference_is_current(found):
    refuse(found["stale"], f"These pages are out of date. {UPDATE}")


def test_every_public_name_is_described(found):
    advice = "a docstring, or a comment beside it; list one that means what it does in Godot in scripts/api/godot.txt"
    refuse(found["undocumented"], f"Give each of these {advice}:")


def test_signatures_have_only_types_that_users_can_name(found):
    refuse(found["unnameable"], "These have a private type, or another library's:")


MISCHIEF = """
from footlight._resources import shader_language
from footlight._scenefile.settings import SETTINGS
from footlight._tree import timers

del fl.Timer.stop
fl.Timer.start.__defaults__ = (2,)
fl.Signal.connect.__kwdefaults__["deferred"] = True
fl.Timer.wait_time.default = 2.0
fl.Node.PROCESS_MODE_ALWAYS = 9
fl.Timer.leak = 1
shader_language.BUILTINS -= {"TIME"}
SETTINGS[:] = [each for each in SETTINGS if each.toml != "window.size"]
fl.__all__.remove("Tweener")
"""


def test_each_kind_of_change_is_noticed(found):
    changed = findings(MISCHIEF)
    assert {
        "footlight.Timer.stop()  # method",
        "footlight.Timer.start(time_sec: float = -1)  # method",
        "footlight.Signal.connect(..., deferred: bool = False)  # option",
        "footlight.Timer.wait_time: float = 1.0  # property",
        "footlight.Node.PROCESS_MODE_ALWAYS = 3  # constant",
        "footlight.Tweener(Object)  # class",
        "footlight.toml: window.size",
        "shader built-in: TIME",
    } <= set(changed["broken"])
    assert "footlight.Timer.leak = 1  # attribute" in changed["added"]
    assert "docs/api/nodes.md" in changed["stale"]
    assert "footlight.Timer.leak" in changed["undocumented"]
    assert "footlight.Tween.tween_interval: Tweener" in changed["unnameable"]


def test_updating_refuses_to_drop_a_promise(tmp_path):
    shutil.copytree(needs.REPOSITORY / "scripts" / "api", tmp_path / "scripts" / "api")
    listing = tmp_path / "tests" / "api_listing.txt"
    listing.parent.mkdir()
    listing.write_text("footlight.Timer.rewind()  # method\n")
    done = examine(folder=tmp_path)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (1, "footlight.Timer.rewind()  # method")
    assert listing.read_text() == "footlight.Timer.rewind()  # method\n"
