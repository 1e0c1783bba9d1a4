"""The whole loop, as a player goes round it."""

import math
import shutil
from pathlib import Path

import pytest

from footlight import JoyAxis, JoyButton, Key, MouseButton
from footlight.samples.pinball.rules import layout
from footlight.samples.pinball.rules.game import Phase


def start(game, button=Key.ENTER):
    main = game.load("pinball")
    game.step(2)
    game.tap(button)
    game.advance_until(lambda: main.rules.flow.state is Phase.PLAY)
    return main


def lose_with(game, main, score):
    main.rules.score, main.rules.clock_ticks = score, 1
    game.advance_until(lambda: main.results.visible)


def test_title_play_pause_results_retry_and_a_score_that_survives(game):
    main = start(game)
    assert not main.title.visible
    game.tap(Key.ESCAPE)
    clock = main.rules.clock_ticks
    game.advance(1)
    assert main.pause.visible
    assert main.rules.clock_ticks == clock
    game.tap(Key.ENTER)
    lose_with(game, main, 1234)
    assert "A new high score!" in main.results.get_node("%Details").text
    game.tap(Key.ENTER)
    game.advance_until(lambda: main.rules.flow.state is Phase.PLAY)
    assert (main.rules.score, main.rules.seconds_left) == (0, 70)
    lose_with(game, main, 500)
    game.tap(Key.ESCAPE)
    assert main.title.visible

    game.restart()
    assert game.load("pinball").title.get_node("%Scores").text.split() == ["1,234", "500", "-", "-", "-"]


def test_the_attract_mode_plays_itself_and_keeps_no_score(game):
    main = game.load("pinball")
    game.advance_until(lambda: main.rules.score > 0, seconds=20)
    main.rules.clock_ticks = 1
    game.advance(9)
    assert (main.title.visible, main.results.visible, main.rules.seconds_left > 60) == (True, False, True)
    assert not list(game.user_folder.rglob("*.json"))
    game.advance_until(lambda: game.tree.input.is_action_pressed("vacuum"))
    game.tap(Key.ENTER)
    assert not any(map(game.tree.input.is_action_pressed, ("vacuum", "aim_left", "aim_right")))


@pytest.mark.parametrize(("downs", "mode"), [(1, "survival"), (2, "bonus")])
def test_the_title_offers_each_mode(game, downs, mode):
    main = game.load("pinball")
    for key in [Key.DOWN] * downs + [Key.ENTER]:
        game.tap(key)
    assert (main.rules.mode, main.title.visible) == (mode, False)


def test_the_operator_adds_seconds_and_resets_the_scores(game):
    main = game.load("pinball")
    main.records.add_score("survival", 900)
    game.step()
    game.click(main.title.get_node("%Operator"))
    for key in (Key.RIGHT, Key.RIGHT, Key.DOWN, Key.RIGHT, Key.DOWN, Key.ENTER):
        game.tap(key)
    assert main.records.scores("survival") == [900]
    game.tap(Key.ENTER)
    game.tap(Key.ESCAPE)

    game.restart()
    main = start(game)
    assert (main.rules.seconds_left, main.rules.extra_hatch_seconds, main.records.scores("survival")) == (80, 0.5, [])


def test_a_save_of_version_1_opens(game):
    (game.user_folder / "pinball").mkdir()
    shutil.copy(Path(__file__).with_name("cabinet-1.json"), game.user_folder / "pinball/cabinet.json")
    records = game.load("pinball").records
    assert (records.scores("arcade"), records.extra_seconds("clock"), records.notice) == ([14680, 900], 10, "")


def test_a_damaged_save_is_kept_and_the_player_is_told(game):
    (game.user_folder / "pinball").mkdir()
    (game.user_folder / "pinball/cabinet.json").write_text('{"version": 1, "da')
    with game.expect_warning("damaged"):
        main = game.load("pinball")
    assert "kept as cabinet.kept-1.json" in main.title.get_node("%Notice").text


def test_a_gamepad_plays_and_the_cards_name_its_buttons(game):
    main = start(game, JoyButton.A)
    game.move_axis(JoyAxis.LEFT_X, -1.0)
    game.press(JoyButton.A)
    game.advance(1)
    assert main.rules.vacuum.angle == -layout.MAX_ANGLE
    assert main.rules.vacuum.sucking or main.rules.vacuum.held
    assert main.cabinet.find_child("Catch").text.startswith("HOLD A ")


@pytest.mark.parametrize("side_by_side", [False, True])
def test_the_mouse_aims_through_the_inverse_projection(game, side_by_side):
    main = start(game)
    if side_by_side:
        game.tap(Key.V)
    game.move_mouse(main.cabinet.plane.project((215, -560)))
    game.press(MouseButton.LEFT)
    game.advance(0.5)
    assert main.rules.vacuum.angle == pytest.approx(math.atan2(215, 600), abs=0.003)
    assert main.rules.vacuum.sucking or main.rules.vacuum.held
