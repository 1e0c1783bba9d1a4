import display
import pytest
from towers_play import button, clear_wave, drag, layout, point, start

from footlight import InputEventKey, InputEventMouseButton, JoyAxis, JoyButton, Key, MouseButton, Settings, Vector2
from footlight.samples.towers.play import lens
from footlight.samples.towers.rules.game import Phase
from footlight.samples.towers.rules.tables import TABLES

FLAT, OTHER, HIGH, ROAD, VOID = (9, 7), (15, 6), (10, 4), (9, 6), (2, 8)


def test_the_mouse_places_lifts_and_swaps(game):
    main, rules = start(game)
    drag(game, button(main, "pea"), point(FLAT))
    game.click(button(main, "glove"))
    game.click(point(HIGH))
    assert layout(rules) == {FLAT: "pea", HIGH: "glove"} and rules.tower_at(HIGH).high

    game.click(point(FLAT, up=30))  # by its head, which is drawn over the cell behind
    assert rules.held.kind == "pea"
    game.click(point(OTHER))
    assert layout(rules) == {OTHER: "pea", HIGH: "glove"} and rules.held is None

    drag(game, point(OTHER), point(HIGH, up=22))
    assert layout(rules) == {HIGH: "pea", OTHER: "glove"}


def test_a_refused_drop_says_why_and_loses_nothing(game):
    main, rules = start(game)
    coins, hint = rules.coins, main.hud.get_node("%Hint")
    for cell in (ROAD, VOID):
        drag(game, button(main, "pea"), point(cell))
        game.advance_until(lambda: "off the road" in hint.text, seconds=0.5)
        game.tap(MouseButton.RIGHT)
    assert not rules.towers and rules.coins == coins

    drag(game, button(main, "mine"), point(ROAD))
    drag(game, button(main, "pea"), point(OTHER))
    drag(game, point(OTHER), point(ROAD))
    assert rules.held.kind == "pea"
    game.click(button(main, "start_wave"))
    assert layout(rules) == {ROAD: "mine", OTHER: "pea"} and rules.held is None and rules.phase is Phase.WAVE

    rules.coins = 0
    game.click(button(main, "candle"))
    game.advance_until(lambda: hint.text == "Not enough coins", seconds=0.5)
    assert main.session.hand.carried is None


def test_the_mouse_in_a_window_of_another_shape(game):
    main, rules = start(game)
    game.tree.root.size = (900, 900)
    game.step()
    drag(game, button(main, "glue"), point(HIGH))
    assert layout(rules) == {HIGH: "glue"}


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_cell_that_takes_a_tower_can_be_pointed_at(table):
    for cell, mark in table.marks.items():
        if mark in ".^=#":
            around = [point(cell, up, table.id) for up in (0, 13)]
            assert cell in [lens.cell_under(table, each) for each in around], cell


def test_the_pointer_and_the_plane_agree(game):
    main, _ = start(game)
    for place, z in (((30, 40), 0), ((1150, 660), 40)):
        drawn = main.world.plane.project(place, z)
        assert lens.to_screen(*place, z).distance_to(drawn) < 1e-3
        assert lens.to_table(drawn, z).distance_to(place) < 1e-3


def test_a_gamepad_plays_a_whole_round(game):
    main, rules = start(game)
    hand = main.session.hand
    hand.position = point((5, 12))
    game.tap(JoyButton.RIGHT_SHOULDER)
    game.tap(JoyButton.RIGHT_SHOULDER)
    game.move_axis(JoyAxis.LEFT_X, 0.6)
    game.advance_until(lambda: hand.position.x >= point((9, 12)).x)
    game.move_axis(JoyAxis.LEFT_X, 0)
    game.tap(JoyButton.A)
    assert layout(rules) == {(9, 12): "catapult"} and main.hud.pointer.visible

    game.tap(JoyButton.Y)
    clear_wave(game, rules)
    offered = rules.offers
    game.tap(JoyButton.X)
    last = rules.offers[-1]
    game.tap(JoyButton.LEFT_SHOULDER)
    game.tap(JoyButton.A)
    assert last not in offered and rules.cards == [last]


def test_keys_play_and_can_be_rebound(game):
    main, rules = start(game)
    assert set(main.pause.actions) == {name for name in game.tree.input.get_actions() if not name.startswith("ui_")}
    Settings.of(game.tree).rebind("grab", InputEventKey(physical_keycode=Key.G, pressed=True))
    main.session.hand.position = point((9, 12))
    game.tap(Key.KEY_6)
    game.tap(Key.UP, seconds=0.15)
    game.tap(Key.G)
    assert layout(rules) == {(9, 10): "candle"}


def test_a_draft_puts_a_held_tower_back_and_ignores_a_click_that_was_on_its_way(game):
    main, rules = start(game)
    drag(game, button(main, "pea"), point(FLAT))
    game.click(button(main, "start_wave"))
    game.click(point(FLAT))
    rules.waiting.clear()
    game.step()
    game.click(button(main, "offer_1"))
    assert rules.phase is Phase.DRAFT and rules.held is None and layout(rules) == {FLAT: "pea"}
    game.step(30)
    coins, price = rules.coins, rules.reroll_price
    game.click(button(main, "reroll"))
    game.step(30)
    assert rules.coins == coins - price
    assert [face.get_node("%Name").text for face in main.hud.draft.faces] == [card.name for card in rules.offers]
    chosen = rules.offers[1]
    game.click(button(main, "offer_1"))
    assert rules.cards == [chosen] and not main.hud.draft.visible


def test_the_click_that_closes_the_pause_menu_does_not_reach_the_table(game):
    main, rules = start(game)
    game.tap(Key.ENTER)
    clear_wave(game, rules)
    game.click(button(main, "pause"))
    assert game.tree.paused
    game.step(2)
    resume = game.tree.root.gui_get_focus_owner().get_global_rect().get_center()
    assert main.session.button_at(resume) == "offer_1"
    game.move_mouse(resume)
    for pressed in (True, False):
        game.tree.input.parse_input_event(InputEventMouseButton(button_index=1, pressed=pressed, position=resume))
    game.step(5)
    assert not game.tree.paused and not rules.cards


def test_fast_forward_runs_three_ticks_for_one(game):
    main, rules = start(game)
    game.click(button(main, "fast_forward"))
    before = rules.tick
    game.step(10)
    game.tap(Key.F)
    fast = rules.tick
    game.step(10)
    assert fast - before >= 30 and rules.tick - fast == 10


WATCHED = """
from footlight import Node
from footlight._cli.main import main as footlight
from footlight.samples.towers.main import Main

class Watcher(Node):
    shown = None

    def _process(self, delta):
        main = self.get_parent()
        rules = main.session.game
        towers = " ".join(f"{tower.kind}@{tower.cell[0]},{tower.cell[1]}" for tower in rules.towers)
        now = f"held {rules.held.kind}" if rules.held else f"towers {towers}."
        if main.in_play and rules.tick > 3 and now != self.shown:
            self.shown = now
            print(now)

ready = Main._ready
Main._ready = lambda self: (ready(self), self.add_child(Watcher()), self.play("desk"))
footlight(["play", "towers", "--size", "640x360", "--no-watch"])
"""


def test_a_real_mouse_in_a_real_window(game, tmp_path):
    main, _ = start(game)
    script = tmp_path / "watched.py"
    script.write_text(WATCHED)
    with display.xvfb((800, 600)) as screen, screen.python(script, env={"FOOTLIGHT_USER_DIR": str(tmp_path)}) as run:
        screen.focus(window := screen.window("Lamplight"))
        run.expect("towers .")

        def to(at):
            return "mousemove", "--window", window, *map(round, Vector2(*at) / 2)

        screen.xdotool(*to(button(main, "pea")), "mousedown", 1, *to(point(FLAT)), "mouseup", 1)
        run.expect("towers pea@9,7.")
        screen.xdotool(*to(button(main, "glove")), "click", 1, *to(point(HIGH)), "click", 1)
        run.expect("towers pea@9,7 glove@10,4.")
        screen.xdotool(*to(point(FLAT, up=15)), "mousedown", 1)
        run.expect("held pea")
        screen.xdotool(*to(point(HIGH, up=15)), "mouseup", 1)
        run.expect("towers pea@10,4 glove@9,7.")
        screen.close(window)
        assert run.wait() == 0 and "Traceback" not in run.stderr
