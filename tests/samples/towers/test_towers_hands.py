"""The autopilot in the whole game, through the cursor."""

import json
from itertools import pairwise

import pytest
from towers_play import start

from footlight import MouseButton, RandomStream
from footlight._cli.main import main as footlight
from footlight.samples.towers.play.autopilot import Autopilot
from footlight.samples.towers.rules.game import Phase
from footlight.testing import Game

EVENTS = ("tower_placed", "card_drafted", "card_fired", "enemy_killed", "enemy_fell", "wave_cleared")


def hash_at(ticks, *, fps, draw_every=0, seed=2):
    with Game(fps=fps, size=(320, 180)) as game:
        rules = game.load("towers", autopilot=True, seed=seed).session.game
        while rules.tick < ticks:
            game.step(draw=bool(draw_every) and rules.tick % draw_every == 0)
        assert rules.tick == ticks and rules.score
        return game.tree.report.state_hash()


def test_the_hash_is_the_same_at_any_frame_rate_with_or_without_drawing():
    hashes = {hash_at(1020, fps=15), hash_at(1020, fps=60, draw_every=100), hash_at(1020, fps=75)}
    assert len(hashes) == 1 and hash_at(1020, fps=15, seed=3) not in hashes


def test_the_hands_only_press_actions_and_no_faster_than_a_person(monkeypatch):
    with Game(fps=10) as game:
        session, presses, think = game.load("towers", autopilot=True, seed=1).session, [], Autopilot._physics_process

        def watched(pilot, delta):
            before = repr(session.game.state()), session.hand.position, session.hand.carried
            think(pilot, delta)
            assert before == (repr(session.game.state()), session.hand.position, session.hand.carried)
            if game.tree.input.is_action_just_pressed("grab"):
                presses.append(session.game.tick)

        monkeypatch.setattr(Autopilot, "_physics_process", watched)
        game.tree.current_scene._begin("desk", Autopilot(session), in_play=True)
        game.advance_until(lambda: session.game.cards, seconds=60)
        assert len(presses) > 8 and min(b - a for a, b in pairwise([0, *presses])) >= 12
        assert not list(game.user_folder.rglob("tables.json"))


def test_the_attract_mode_plays_behind_the_title_and_saves_nothing():
    with Game(fps=10) as game:
        main = game.load("towers")
        game.move_mouse((5, 5))
        game.advance_until(lambda: main.session.game.score, seconds=30)
        main.play("desk")
        assert main.records.best("desk") == 0 and not game.tree.input.is_anything_pressed()


@pytest.mark.parametrize("busy", [False, pytest.param(True, marks=pytest.mark.slow)], ids=["idle", "random"])
def test_idle_play_and_random_input_lose(busy):
    with Game(fps=10) as game:
        (main, rules), rng = start(game), RandomStream("monkey")
        actions = [name for name in main.pause.actions if name != "pause"]
        while not rules.over:
            game.tap(*([rng.choice(actions)] if busy else ["choose_1" if rules.offers else "start_wave"]))
            if busy:
                game.move_mouse((rng.randi_range(0, 1190), rng.randi_range(0, 719)))
                game.tap(MouseButton.LEFT)
        assert rules.phase is Phase.LOST and bool(rules.towers) == busy


@pytest.mark.slow
def test_the_autopilot_wins_and_goes_on_to_the_next_table():
    with Game(fps=10) as game:
        session = game.load("towers", autopilot=True, seed=1).session
        game.advance_until(lambda: session.game.table.id == "shelf", seconds=1500)
        assert game.tree.report.events["game_won"] == 1


@pytest.mark.slow
def test_the_report_of_18000_frames(tmp_path):
    options = ["--no-draw", "--autopilot", "--seed", "0", "--frames", "18000", "--report", str(tmp_path / "r.json")]
    assert footlight(["play", "towers", *options]) == 0
    events = json.loads((tmp_path / "r.json").read_text())["events"]
    assert all(events[name] > 0 for name in EVENTS), events
