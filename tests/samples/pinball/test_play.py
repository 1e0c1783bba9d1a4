"""Whole games, with nothing staged."""

import json
import subprocess
import sys

import pytest

from footlight import RandomStream
from footlight.samples.pinball.rules.autopilot import ACTIONS, Autopilot
from footlight.samples.pinball.rules.game import Phase
from footlight.testing import Game

OVER = (Phase.WON, Phase.LOST)


def seeds(quick, slow):
    return [*range(quick), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(quick, slow))]


def report(tmp_path, *options):
    command = [sys.executable, "-m", "footlight", "play", "pinball", "--headless", "--autopilot", *map(str, options)]
    subprocess.run([*command, "--report", tmp_path / "report.json"], check=True)
    return json.loads((tmp_path / "report.json").read_text())


@pytest.mark.parametrize("seed", seeds(1, 12))
def test_the_autopilot_wins_within_18000_frames(game, bench, seed):
    game.tree.seed, rules = seed, bench.rules
    game.add(Autopilot(rules))
    rules.start()
    game.advance_until(lambda: rules.flow.state in OVER, seconds=300)
    assert (bench.events["game_won"], bench.events["boss_hit"]) == (1, 8)
    assert bench.events["ghost_trapped"] >= 26
    assert bench.events["hatch_timed_out"] > 0 or seed


@pytest.mark.slow
def test_the_report_of_18000_frames(tmp_path):
    events = report(tmp_path, "--no-draw", "--seed", 1, "--frames", 18000)["events"]
    assert events["game_won"] >= 1
    assert events["ghost_trapped"] > 32  # It goes on after a win.
    assert min(events[name] for name in ("ghost_caught", "ghost_kicked", "hatch_timed_out", "boss_hit")) > 0


@pytest.mark.slow
def test_survival_ends_for_the_autopilot_too(game, bench):
    game.add(Autopilot(bench.rules))
    bench.rules.start("survival")
    assert bench.wait_for(Phase.LOST, seconds=300) > 50


def test_a_player_who_does_nothing_loses(game, bench):
    bench.play()
    assert bench.wait_for(Phase.LOST, seconds=80) == pytest.approx(70, abs=0.05)
    assert bench.rules.score == 0


@pytest.mark.parametrize("seed", seeds(1, 8))
def test_random_keys_lose(game, bench, seed):
    rules, chance = bench.play(), RandomStream("keys", seed)
    while rules.flow.state not in OVER:
        chance.choice([game.press, game.release])(chance.choice(ACTIONS))
        game.step(8)
    assert rules.flow.state is Phase.LOST
    assert bench.events["ghost_kicked"] > 0


def test_the_autopilot_takes_a_fifth_of_a_second_to_react(game, bench):
    rules = bench.play()
    game.add(Autopilot(rules))
    game.advance_until(lambda: rules.vacuum.held)
    hatch = next(hatch for hatch in rules.hatches if hatch.is_open)
    hatch.close()
    assert 0.2 <= game.advance_until(lambda: not game.tree.input.is_action_pressed("vacuum")) < 0.25


@pytest.mark.parametrize("seconds", [12, pytest.param(200, marks=pytest.mark.slow)])
def test_the_outcome_is_the_same_at_5_30_60_and_240_frames_a_second(seconds):
    outcomes = []
    for fps in (5, 30, 60, 240):
        with Game(fps=fps) as game:
            game.load("pinball", autopilot=True, seed=3)
            game.advance(seconds)
            outcomes.append((game.tree.report.state_hash(), game.tree.report.events))
    assert outcomes == [outcomes[0]] * 4
    assert outcomes[0][1]["ghost_trapped"] > 0


def test_a_seed_gives_one_state_hash_in_every_run_drawn_or_not(tmp_path):
    drawn = report(tmp_path, "--seed", 4, "--frames", 400, "--size", "160x90")
    undrawn, other = (report(tmp_path, "--seed", seed, "--frames", 400, "--no-draw") for seed in (4, 5))
    assert drawn["state_hash"] == undrawn["state_hash"] != other["state_hash"]
    assert drawn["events"] == undrawn["events"]
    assert set(drawn["events"]) == {
        *("ghost_caught", "ghost_kicked", "ghost_trapped", "hatch_timed_out", "boss_hit", "game_won", "game_lost")
    }
    assert 0 < drawn["draw_calls"] <= 25
