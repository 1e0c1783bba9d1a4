import pytest

from footlight import Label, Node, is_instance_valid
from footlight.scenes import GameFlow, PauseMenu, ResultsMenu


@pytest.fixture
def flow(game):
    flow = GameFlow()
    pause = flow.add_child(Node(name="Screens")).add_child(PauseMenu.create())
    pause.name = "Pause"
    return game.add(flow)


def test_a_new_game_drops_the_last_pilot_and_ending(game, flow):
    shown = []

    async def ending():
        await flow.wait(1.0)
        shown.append("results")

    flow.begin_game(in_play=False, pilot=(pilot := Node()))
    assert pilot.get_parent() is flow and flow.pause.pause_action == ""
    flow.end_game(ending())
    flow.begin_game(in_play=True)
    game.advance(2.0)
    assert not is_instance_valid(pilot) and not shown and flow.pause.pause_action == "pause"

    flow.end_game(ending())
    assert flow.pause.pause_action == ""
    game.advance(2.0)
    assert shown == ["results"]


def test_actions_reach_every_controls_menu(flow):
    flow.offer_actions({"jump": "Leap"})
    assert flow.pause.actions == flow.pause.controls_menu.actions == {"jump": "Leap"}


def test_results_say_once_whether_to_play_again(game):
    results = game.load("pinball").results
    assert isinstance(results, ResultsMenu)
    results.chosen.connect((heard := []).append)
    for leave in (results.choose_again, results.close):
        results.show_texts(Score="[b]12")
        assert results.get_node("%Score", Label).text == "[b]12"
        leave()
        leave()
    assert heard == [True, False]
