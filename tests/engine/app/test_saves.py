"""SaveFile: nothing that the player has earned is lost."""

import errno
import json
import os
import signal

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footlight import SaveFile, SceneTree, Vector2
from footlight.testing import Game


def stored(game, contents):
    path = SaveFile(game.tree).path
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(contents)
    return path


def test_a_save_survives_a_restart(game):
    save = SaveFile(game.tree, defaults={"best": 0, "name": ""})
    save.data |= {"best": np.int64(9), "at": Vector2(1, 2)}
    assert save.write()
    game.restart()
    again = SaveFile(game.tree, defaults={"best": 0, "new": True})
    assert (again.data, again.notice) == ({"best": 9, "name": "", "at": [1, 2], "new": True}, "")


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.dictionaries(st.text(), _JSON, max_size=4))
def test_any_plain_data_comes_back(data):
    with Game() as game:
        save = SaveFile(game.tree)
        save.data = data
        save.write()
        assert SaveFile(game.tree).data == data


def test_the_user_folder_may_have_any_letters(monkeypatch, tmp_path):
    monkeypatch.setenv("FOOTLIGHT_USER_DIR", str(tmp_path / "Spiel ü" / "游戏"))
    tree = SceneTree()
    tree.root.title = "../Geister: 游戏"
    assert SaveFile(tree, "Spielstand ü", defaults={"name": "Zoë\udcff"}).write()
    assert (tmp_path / "Spiel ü" / "游戏" / "geister-游戏" / "Spielstand ü.json").is_file()
    assert SaveFile(tree, "Spielstand ü").data == {"name": "Zoë\udcff"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_by_any_editor_reads_the_same(game, encoding):
    stored(game, '{\r\n\t"version": 1.0,\r\n\t"data": {"name": "Zoë"}}'.encode(encoding))
    assert SaveFile(game.tree).data == {"name": "Zoë"}


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "damaged"),
        (b'{"version": 1, "data": {"be', "damaged at line 1"),
        (b"\0" * 64, "damaged"),
        (b"\xff\xd8\xff", "damaged"),
        (b"[]", "damaged"),
        (b'{"version": "1", "data": {}}', "damaged"),
        (b'{"version": 1, "data": {"best": NaN}}', "damaged"),
        (b'{"version": 1, "data": {"best": "many"}}', 'damaged at "best"'),
        pytest.param(b"[" * 100_000, "damaged", id="deep"),
        (b'{"version": 2, "other": "layout"}', "newer version"),
        (b'{"version": 0, "data": {}}', "too old"),
    ],
)
def test_an_unusable_file_is_kept_aside_and_the_player_is_told(game, contents, cause):
    for number in (1, 2):
        path = stored(game, contents)
        with game.expect_warning(cause):
            save = SaveFile(game.tree, defaults={"best": 0})
        assert save.data == {"best": 0}
        assert cause in save.notice
        assert f"save.kept-{number}.json" in save.notice
        assert save.write()
    assert [each.read_bytes() for each in path.parent.glob("*.kept-*")] == [contents] * 2


def test_a_file_that_cannot_be_moved_aside_is_not_overwritten(game, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    path = stored(game, b"damaged")
    monkeypatch.setattr(type(path), "rename", refuse)
    with game.expect_warning():
        assert not SaveFile(game.tree).write()
    assert path.read_bytes() == b"damaged"


def test_migrations_run_in_order(game):
    path = stored(game, b'{"version": 1, "data": {"score": 4}}')
    migrations = {2: lambda old: {"best": [old["best"]]}, 1: lambda old: {"best": old["score"] * 10}}
    save = SaveFile(game.tree, version=3, migrations=migrations, defaults={"best": []})
    save.write()
    assert json.loads(path.read_text()) == {"version": 3, "data": {"best": [40]}}


def test_a_migration_that_fails_loses_nothing(game):
    path = stored(game, b'{"version": 1, "data": {}}')
    with game.expect_warning("from version 1.*KeyError"):
        SaveFile(game.tree, version=2, migrations={1: lambda old: old["score"]}).write()
    assert path.with_suffix(".kept-1.json").read_bytes() == b'{"version": 1, "data": {}}'


def test_an_autopilot_changes_no_file(game):
    path = stored(game, b"damaged")
    game.tree.autopilot = True
    with game.expect_warning("damaged"):
        assert not SaveFile(game.tree).write()
    assert [(each, each.read_bytes()) for each in path.parent.iterdir()] == [(path, b"damaged")]


@pytest.mark.parametrize("data", [{"x": float("nan")}, {"x": {1: 2}}, {"x": {1}}, {"x": object()}])
def test_data_that_would_not_come_back_is_refused(game, data):
    save = SaveFile(game.tree, defaults={"best": 1})
    save.write()
    save.data = data
    with pytest.raises(ValueError, match=r"save\.json: a save holds"):
        save.write()
    assert SaveFile(game.tree).data == {"best": 1}


@pytest.mark.parametrize("name", ["", "../other", "a/b", "a.b", "c:"])
def test_a_name_is_no_path(game, name):
    with pytest.raises(ValueError, match="a save's name"):
        SaveFile(game.tree, name)


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on file size")
def test_a_full_disk_leaves_the_previous_save(game):
    import resource

    save = SaveFile(game.tree, defaults={"log": "old"})
    save.write()
    save.data["log"] = "new" * 20_000_000
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (8 << 20, limits[1]))
    try:
        with game.expect_warning("could not be saved"):
            assert not save.write()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert SaveFile(game.tree).data == {"log": "old"}
    assert list(save.path.parent.iterdir()) == [save.path]
    save.data["log"] = "short"
    assert (save.write(), save.notice) == (True, "")


def test_a_check_refuses_what_lies_below_the_top_level(game):
    def check(data):
        return [{"ace": 1}[card] for card in data["deck"]]

    stored(game, b'{"version": 1, "data": {"deck": ["ace"]}}')
    assert SaveFile(game.tree, defaults={"deck": []}, check=check).data == {"deck": ["ace"]}
    stored(game, b'{"version": 1, "data": {"deck": ["joker"]}}')
    with game.expect_warning("damaged .*joker.*kept as save.kept-1.json"):
        assert SaveFile(game.tree, defaults={"deck": []}, check=check).data == {"deck": []}


def test_a_whole_number_that_another_program_wrote_with_a_point_is_whole(game):
    stored(game, b'{"version": 1, "data": {"lives": 3.0, "speed": 2.0}}')
    assert repr(SaveFile(game.tree, defaults={"lives": 0, "speed": 0.0}).data) == "{'lives': 3, 'speed': 2.0}"
