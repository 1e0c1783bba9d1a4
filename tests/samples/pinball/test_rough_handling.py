"""A player who presses anything, and a game that is closed at any moment."""

import random

import pytest

from footlight import JoyAxis, JoyButton, Key, MouseButton
from footlight.samples.pinball.rules.game import Phase
from footlight.samples.pinball.view.scoreboard import GHOST_COLORS
from footlight.scenes import Menu

BUTTONS = [
    *(Key.ENTER, Key.ENTER, Key.ESCAPE, Key.SPACE, Key.UP, Key.DOWN, Key.DOWN, Key.LEFT, Key.RIGHT, Key.TAB, Key.V),
    *(JoyButton.A, JoyButton.B, JoyButton.START, JoyButton.DPAD_DOWN, MouseButton.LEFT, MouseButton.RIGHT),
]


@pytest.mark.parametrize("in_sensor", range(3))
def test_closing_with_a_ghost_in_a_hatch_scores_nothing(game, in_sensor):
    main = game.load("pinball")
    main.play("bonus")
    rules, scored = main.rules, []
    game.advance_until(lambda: rules.flow.state is Phase.PLAY)
    hatch, ghost = rules.hatches[in_sensor], rules.ghosts[in_sensor * 2]
    sensor = hatch.find_children("*", "Area2D", owned=False)[0]
    ghost.position, ghost.linear_velocity = sensor.global_position - rules.global_position - (0, 5), (0, 0)
    game.advance_until(lambda: sensor.overlaps_body(ghost), seconds=0.1)
    rules.ghost_trapped.connect(lambda *args: scored.append(args))
    game.tree.close()
    assert scored == []


def test_the_display_shows_each_loose_ghost_in_its_colour(game):
    main = game.load("pinball")
    main.play("arcade")
    game.advance_until(lambda: main.rules.flow.state is Phase.PLAY)
    main.rules.ghosts[4].trapped = True
    game.step()
    row = main.scoreboard.display.get_image().pixels[3, 19::6]
    assert ["#" + bytes(dot[:3]).hex() for dot in row] == [GHOST_COLORS[number] for number in (0, 1, 2, 3, 5)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_random_input_never_crashes_or_leaves_the_player_stuck(game, seed):
    chance, main, seen = random.Random(seed), game.load("pinball"), set()
    menus, idle = main.find_children("*", Menu, owned=False), 0
    for _ in range(900):
        roll = chance.random()
        if roll < 0.7:
            game.tap(chance.choice(BUTTONS), seconds=chance.choice([0, 0, 0.1]))
        elif roll < 0.9:
            game.click((chance.uniform(0, 1280), chance.uniform(0, 720)))
        elif roll < 0.96:
            game.move_axis(chance.choice([JoyAxis.LEFT_X, JoyAxis.LEFT_Y]), chance.choice([-1, 0, 0, 0, 1]))
        elif roll < 0.98:
            main.rules.clock_ticks = min(main.rules.clock_ticks, 5)
        else:
            game.advance(2.5)
        shown = [menu for menu in menus if menu.is_visible_in_tree()]
        seen.update(type(menu).__name__ for menu in shown)
        assert shown or not game.tree.paused, "paused with no menu"
        assert shown or main.cabinet.in_play, "the attract mode with no title"
        idle = 0 if not shown or game.tree.root.gui_get_focus_owner() else idle + 1
        assert idle < 30, f"no button of {shown} can be reached by key or pad"
    print(seen)
    assert {"Title", "PauseMenu"} <= seen
