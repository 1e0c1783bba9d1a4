"""A process that is killed at any moment of a save leaves the last save that it finished, or the next, whole."""

import json
import os
import subprocess
import sys

import pytest

from footlight import SaveFile

# Forking from one process that has imported the engine makes each victim cheap.
KILLER = """
import json, os, random, signal, sys, time
from footlight import SaveFile, SceneTree

tree, chance = SceneTree(), random.Random(1)
for _ in range(int(sys.argv[1])):
    heard, tell = os.pipe()
    if not (victim := os.fork()):
        save = SaveFile(tree, defaults={"first": 0})
        while True:
            count = save.data["first"] + 1
            save.data = {"first": count, "filler": "x" * 300_000, "last": count}
            assert save.write()
            os.write(tell, b"%d\\n" % count)
    os.close(tell)
    with open(heard) as lines:
        lines.readline()
        began, finished = time.perf_counter(), lines.readline()
        time.sleep(chance.uniform(0, 2) * min(time.perf_counter() - began, 0.02))
        os.kill(victim, signal.SIGKILL)
        assert os.WTERMSIG(os.waitpid(victim, 0)[1]) == signal.SIGKILL
        *_, finished = finished, *lines
    data = SaveFile(tree).data
    print(json.dumps([int(finished), data["first"], data["last"], len(data["filler"])]))
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("kills", [20, pytest.param(200, marks=pytest.mark.slow)])
def test_kills_lose_no_save(game, kills):
    env = os.environ | {"FOOTLIGHT_USER_DIR": str(game.user_folder)}
    done = subprocess.run([sys.executable, "-c", KILLER, str(kills)], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    found = [*map(json.loads, done.stdout.splitlines())]
    assert len(found) == kills
    for finished, first, last, filler in found:
        assert (last, filler) == (first, 300_000) and finished <= first <= finished + 1

    save = SaveFile(game.tree)
    drafts = list(save.path.parent.glob("*.tmp"))
    print(len(drafts), "kills came while a file was being written")
    assert drafts or kills < 200
    for draft in drafts:
        os.utime(draft, (0, 0))
    save.write()
    assert list(save.path.parent.iterdir()) == [save.path]
