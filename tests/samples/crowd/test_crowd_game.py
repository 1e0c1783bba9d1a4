import json
from pathlib import Path

import numpy as np
import pytest

from footlight import Key, Settings, Vector2
from footlight._cli.main import main as footlight


def start(game):
    main = game.load("crowd")
    game.step(2)
    game.tap(Key.ENTER)
    assert not main.title.visible and main.pilot is None
    return main, main.rules


def test_from_the_title_through_play_pause_shop_and_loss_to_a_saved_record(game):
    main, rules = start(game)
    assert "Fire" in main.hud.get_node("Hint").text
    before = rules.position
    game.tap(Key.D, seconds=0.2)
    game.move_mouse((640, 700))
    game.step(2)
    assert rules.position.x > before.x + 20 and rules.aim.y > 0.8
    game.tap(Key.ESCAPE)
    assert game.tree.paused
    game.tap(Key.ESCAPE)

    rules.waiting, rules._countdown, rules.cash, rules.score = [], 0, 30, 770
    game.step(3)
    tags = main.get_node("Screens/Hud/Shop/Tags").get_children()
    game.click(tags[1])
    game.click(tags[-1])
    assert (rules.holding, rules.cash, rules.phase.name) == ("shotgun", 0, "WAVE")

    rules.health = 1
    rules.spawn(np.array([0]), np.array([rules.position]))
    game.advance_until(lambda: main.results.visible)
    assert main.results.get_node("%Total").text == "770"
    game.tap(Key.ENTER)
    assert (rules.phase.name, rules.health, rules.score) == ("WAVE", 100, 0)
    game.restart()
    assert game.load("crowd").title.get_node("%Best").text == "Best shift: 770"


def test_the_blood_setting_recolours_the_floor_and_is_kept(game):
    main = game.load("crowd")
    game.step(2)
    spot = main.world.camera.get_screen_center_position() + Vector2(300, 0)
    main.rules.decal_stamped.emit("splash", spot, 90, 0, 1)
    red = game.screenshot().get_pixel(1015, 360)
    game.click(main.title.get_node("%Blood"))
    green = game.screenshot().get_pixel(1015, 360)
    assert red.r > 2 * red.g and green.g > 2 * green.r
    game.restart()
    assert game.load("crowd").records.blood == "Slime"


def test_each_pin_has_its_own_sound_and_the_tenth_shows_the_banner(game, monkeypatch):
    main, rules = start(game)
    played, sounds = [], main.speakers.sounds
    monkeypatch.setattr(game.tree.audio, "play", lambda sound, **_: played.append(sound))
    xs = np.arange(10) * 60 - 270 + rules.position.x
    rules.spawn(np.zeros(20, int), np.array([(x, rules.position.y + y) for y in (30, 58) for x in xs]))
    rules.crowd.shove(range(10), (0, 500))
    game.step(6)
    pins = [sounds[f"pin_{count}"] for count in range(1, 11)]
    assert [sound for sound in played if sound in pins] == pins and main.hud.strike.visible
    assert len({Path(sound.resource_path).read_bytes() for sound in pins}) == 10


@pytest.mark.parametrize(("calm", "fewest", "most"), [(False, 10, 15), (True, 1, 3)])
def test_reduced_flashing_holds_a_rifle_to_three_flashes_a_second(game, calm, fewest, most):
    main, rules = start(game)
    Settings.of(game.tree).reduced_flashing, rules.holding, flashes = calm, "rifle", set()
    game.press("fire")
    for _ in range(60):
        game.step()
        flashes.add(main.world.last_flash)
    assert fewest <= len(flashes) <= most


def test_the_report(tmp_path):
    options = ["--no-draw", "--autopilot", "--seed", "1", "--frames", "900", "--report", str(tmp_path / "r.json")]
    assert footlight(["play", "crowd", *options]) == 0
    events = json.loads((tmp_path / "r.json").read_text())["events"]
    assert events.keys() >= {"ball_launched", "pin", "strike", "wall_slam"}
    assert events["decal_stamped"] > events["mob_killed"] > 0
