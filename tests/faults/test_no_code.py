"""A save or a replay never runs code."""

import gzip
import json
import pickle
import re

import pytest
from needs import REPOSITORY

from footlight import LoadError, Replay, SaveFile

RUNS_DATA = re.compile(r"\b(?:import|from) (?:pickle|marshal|shelve|dill|yaml)\b|allow_pickle=True|(?<![\w.])eval\(")


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def test_nothing_that_ships_reads_data_by_running_it():
    files = [
        file for folder in ("engine", "audio", "scenes", "samples") for file in (REPOSITORY / folder).rglob("*.py")
    ]
    assert len(files) > 300
    found = {file.relative_to(REPOSITORY).as_posix() for file in files if RUNS_DATA.search(file.read_text("utf-8"))}
    assert found == {"audio/_device.py", "audio/_process.py"}  # which pickle only over the pipes to their own children


def test_a_save_is_only_data(game, tmp_path):
    (path := SaveFile(game.tree).path).parent.mkdir()
    data = {"__class__": "os.system", "a": f"open({str(tmp_path / 'ran')!r}, 'w')"}
    path.write_text(json.dumps({"version": 1, "data": data}))
    assert SaveFile(game.tree).data == data
    path.write_bytes(pickle.dumps(Trap(tmp_path / "ran"), 0))
    with game.expect_warning("damaged"):
        SaveFile(game.tree)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "change",
    [
        {"saves": {"a/main.py": "print(1)"}},
        {"saves": {"../a/b.json": "{}"}},
        {"frames": [[1, [["Key", {"__class__": "Node"}]], {}]]},
        {"frames": [[1, [["Key", {"script": "main.py"}]], {}]]},
        {"frames": [[1, [["", {}]], {}]]},
        {"frames": [[1, [], {"title": "a"}]]},
    ],
)
def test_a_replay_holds_only_the_input_that_devices_give(tmp_path, change):
    Replay("a").save(path := tmp_path / "a.replay")
    head, _, packed = path.read_bytes().partition(b"\n")
    path.write_bytes(head + b"\n" + gzip.compress(json.dumps(json.loads(gzip.decompress(packed)) | change).encode()))
    with pytest.raises(LoadError, match="damaged"):
        Replay.load(path)
