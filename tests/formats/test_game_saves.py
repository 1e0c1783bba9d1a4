"""Each game's own save, kept in files/games/NAME. To add a game, copy its player's folder there and add its test."""

import json
import shutil
from pathlib import Path

import pytest

from footlight import Label

SAVES = Path(__file__).with_name("files") / "games"
GAMES = sorted(folder.name for folder in SAVES.iterdir())


def install(game, name):
    return shutil.copytree(SAVES / name, game.user_folder / name)


def test_pinball(game):
    install(game, "pinball")
    records = game.load("pinball").records
    assert [records.scores(mode) for mode in ("arcade", "survival", "bonus")] == [[12500, 9000], [700], []]
    assert (records.extra_seconds("clock"), records.extra_seconds("hatch")) == (15, 2)


def test_crowd(game):
    install(game, "crowd")
    records = game.load("crowd").records
    assert (records.best, records.stage, records.blood) == (4200, 2, "Slime")


def test_cave(game):
    install(game, "cave")
    game.tree.options["date"] = "2026-03-14"
    records = game.load("cave").records
    assert (records.best, len(records.ghost), records.notice) == (235, 2104, "")
    assert next(records.ghost.actions()) == {"up": 1}


def test_stage(game):
    install(game, "stage")
    progress = game.load("stage").tour.progress
    assert (progress.stars, progress.coins, progress.companion.key) == ({"1-1": 3, "1-2": 2}, 149, "sprig")


def test_towers(game):
    install(game, "towers")
    records = game.load("towers").records
    assert (records.best("desk"), records.waves("desk"), records.waves("shelf")) == (18250, 10, 3)
    assert [card.id for card in records.carried("shelf")] == ["hot_coals"]
    assert (records.is_open("shelf"), records.is_open("kitchen")) == (True, False)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("cause", ["newer version", "damaged"])
def test_an_unusable_save_is_kept_aside_the_player_is_told_and_the_game_starts(game, name, cause):
    spoilt = {}
    for file in install(game, name).glob("*.json"):
        newer = json.dumps(json.loads(file.read_bytes()) | {"version": 1000}).encode()
        file.write_bytes(spoilt.setdefault(file, file.read_bytes()[:-9] if cause == "damaged" else newer))
    with game.expect_warning(cause):
        main = game.load(name)
        game.step(3)
    shown = [label.text for label in main.find_children("*", Label, owned=False) if label.is_visible_in_tree()]
    assert any(cause in text for text in shown)
    game.restart()
    assert {file: file.with_suffix(".kept-1.json").read_bytes() for file in spoilt} == spoilt
