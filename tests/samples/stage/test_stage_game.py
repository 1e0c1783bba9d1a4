import json

import display
import pytest

from footlight import FootlightError, InputEventJoypadButton, JoyButton, Key, Label, Settings
from footlight._cli.main import main as footlight
from footlight.samples.stage.campaign.file import CAMPAIGN
from footlight.samples.stage.rules.autopilot import Autopilot
from footlight.samples.stage.rules.things import Event
from footlight.samples.stage.rules.tour import Phase
from footlight.samples.stage.screens.casting import PLACES
from footlight.samples.stage.screens.world_map import STOPS
from footlight.samples.stage.source import fight_art
from footlight.samples.stage.view.effects import SOUNDS
from footlight.testing import Game


def reach(game, main, phase, seconds=10):
    game.advance_until(lambda: main.tour.phase is phase and not main.tour.curtain, seconds=seconds)


def fight(game, level="1-1", **options):
    game.tree.options = {"level": level, **options}
    main = game.load("stage")
    reach(game, main, Phase.TALK)
    game.tap(Key.ESCAPE)
    return main


def test_from_the_title_through_casting_talk_pause_loss_and_win_to_saved_progress(game):
    main = game.load("stage")
    tour = main.tour
    reach(game, main, Phase.TITLE)
    assert main.pilot and not main.in_play
    game.tap(Key.ENTER)
    reach(game, main, Phase.CASTING)
    game.tap(Key.RIGHT)
    game.tap(Key.ENTER)
    reach(game, main, Phase.MAP)
    game.tap(Key.D)
    assert (tour.cursor, tour.progress.companion.key, main.pilot) == (0, "cinder", None)
    game.tap(Key.SPACE)
    reach(game, main, Phase.TALK)
    assert main.dialogue.is_playing() and not tour.arena.ticks
    for _ in range(6):
        game.tap(Key.ENTER)
    game.step(3)
    assert tour.phase is Phase.FIGHT and main.hud.hint.text == "[W] [A] [S] [D]  to move"
    game.tap(Key.D, seconds=0.6)
    assert main.hud.hint.text.startswith("[Space]  to punch")
    game.tap(Key.ESCAPE)
    ticks = tour.arena.ticks
    game.step(9)
    assert main.pause.visible and tour.arena.ticks == ticks
    game.tap(Key.ESCAPE)

    tour.bout.player.body.health = 1
    reach(game, main, Phase.RESULTS)
    assert main.results.get_node("%Title").text == "Booed off"
    game.tap(Key.ENTER)
    reach(game, main, Phase.FIGHT)
    tour.bout.player.body.power = 20
    pilot = game.add(Autopilot(tour, player=0))
    reach(game, main, Phase.RESULTS, 60)
    pilot.free()
    game.tap(Key.ENTER)
    reach(game, main, Phase.MAP)
    coins = tour.progress.coins
    game.restart()
    tour = game.load("stage").tour
    assert (tour.selected.id, tour.progress.coins, tour.progress.companion.key) == ("1-2", coins, "cinder") and coins


def test_the_mouse_casts_a_companion_and_chooses_a_level(game):
    main = fight(game, "1-6")
    main.tour.leave()
    reach(game, main, Phase.MAP)
    game.click(main.page.companion)
    reach(game, main, Phase.CASTING)
    game.click(PLACES[7] - (0, 48))  # who has not joined yet
    game.click(PLACES[4] - (0, 48))
    reach(game, main, Phase.MAP)
    game.click(STOPS[4])
    assert main.tour.progress.companion.key == "zip" and main.page.get_node("%Level").text == "The Barn Dance"
    game.click(STOPS[4])
    reach(game, main, Phase.TALK)
    game.advance(11)
    game.tap(Key.ESCAPE)
    game.step(2)
    assert main.tour.show.game == "pairs" and not game.tree.report.events["minigame_started"]
    assert not game.tree.paused and not list(game.user_folder.rglob("tour.json"))


def test_two_pads_each_work_their_own_fighter(game):
    def tap(device, button):
        for pressed in (True, False):
            game.tree.input.parse_input_event(
                InputEventJoypadButton(device=device, button_index=button, pressed=pressed)
            )
            game.step(4)

    main = game.load("stage")
    game.step(2)
    tap(0, JoyButton.DPAD_RIGHT)
    tap(0, JoyButton.A)
    reach(game, main, Phase.CASTING)
    tap(1, JoyButton.A)
    assert main.tour.picked == [False, True]
    tap(0, JoyButton.A)
    game.advance_until(lambda: main.tour.bout and main.tour.bout.players[0].in_control)
    tap(1, JoyButton.B)
    assert [player.body.pose.name for player in main.tour.bout.players] == ["IDLE", "DODGE"]
    main.tour.bout.wins[1], main.tour.bout.players[0].body.health = 1, 0
    reach(game, main, Phase.RESULTS)
    assert main.results.get_node("%Title").text == "Understudy wins!"
    tap(0, JoyButton.A)
    reach(game, main, Phase.TITLE)


def test_free_play_pays_nothing_and_leads_back_to_the_title(game):
    main = game.load("stage")
    game.step(2)
    game.click(main.title.get_node("Center/Buttons/FreePlay"))
    game.tap(Key.ENTER)
    reach(game, main, Phase.SHOW)
    main.tour.show.act.won = True
    reach(game, main, Phase.RESULTS)
    game.tap(Key.ENTER)
    reach(game, main, Phase.TITLE)
    assert not main.tour.progress.coins and main.title.get_node("%Play").is_visible_in_tree()


@pytest.mark.parametrize("preload", ["on", "off"])
def test_a_levels_voices_and_letters_are_made_ready_before_it_starts(game, monkeypatch, preload):
    ready = []
    monkeypatch.setattr(game.tree.audio, "preload", lambda *clips: ready.extend(clips))
    main = fight(game, "1-10", preload=preload)
    early, cast = {id(clip) for clip in ready}, main.tour.bout.cast
    assert {id(main.voices.speaker(who).clips["hurt"]) in early for who in cast} == {preload == "on"}
    assert len(cast) == 7 and bool(main.hud.rehearsal.find_children("*", Label, owned=False)) == (preload == "on")


def test_a_hit_is_seen_and_heard(game):
    main = fight(game)
    arena, hits, said = main.tour.arena, [], []
    game.tree.audio.bus("Music").mute = True
    arena.happened.connect(lambda event: event.kind == "hit" and hits.append(event))
    game.advance_until(lambda: arena.marks)
    before = game.screenshot()
    main.voices.voice_played.connect(lambda who, line: said.append((who.key, line)))
    game.press(Key.SPACE)
    game.advance_until(lambda: hits)
    x, y = main.world.puppets[hits[0].who].middle
    around = slice(int(y) - 25, int(y) + 25), slice(int(x) - 25, int(x) + 25)
    assert game.screenshot().pixels[around].mean() > before.pixels[around].mean() + 25
    assert abs(game.listen(0.1)).max() > 0.05 and ("clover", "hurt") in said


@pytest.mark.parametrize(("calm", "fewest", "most"), [(False, 12, 12), (True, 1, 3)])
def test_reduced_flashing_holds_hits_and_blasts_to_three_flashes_a_second(game, calm, fewest, most):
    main, flashes = fight(game), set()
    Settings.of(game.tree).reduced_flashing = calm
    for kind in ("hit", "bomb", "beam") * 4:
        main.tour.arena.happened.emit(Event(kind, main.tour.bout.player.body, 300, 500, 90))
        game.step(5)
        flashes.add(main.world.effects.last_flash)
    assert fewest <= len(flashes) <= most


def test_every_event_has_a_sound_that_exists_and_can_be_drawn(game):
    main = fight(game, "3-10")
    for kind in SOUNDS.keys() - {"vanished"}:
        main.tour.arena.happened.emit(Event(kind, main.tour.bout.player.body, 300, 500, 90))
    game.step(draw=True)
    assert len(game.tree.audio.playbacks) > 20 and len(main.world.sparks.positions) > 100


def test_the_same_seed_gives_the_same_state_at_any_frame_rate():
    states = set()
    for fps, seed in ((60, 1), (24, 1), (144, 1), (60, 2)):
        with Game(fps=fps, seed=seed) as game:
            tour = game.load("stage", autopilot=True).tour
            game.step(fps * 20)
            assert game.tree.report.events["enemy_defeated"] and tour.phase is Phase.FIGHT
            states.add((seed, game.tree.report.state_hash()))
    assert len(states) == len({hash for _, hash in states}) == 2


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("level", "21-1", "Name one from 1-1 to 20-10"),
        ("preload", "no", '"on" or "off"'),
        ("campaign", "", "1-3: it is"),
    ],
)
def test_a_wrong_option_or_an_incomplete_campaign_is_refused(game, tmp_path, option, value, message):
    (file := tmp_path / "gap.toml").write_text(CAMPAIGN.read_text("utf-8").replace("\n3 = {", "\n# {", 1), "utf-8")
    game.tree.options = {option: value or str(file)}
    with pytest.raises(FootlightError, match=message):
        game.load("stage")


@pytest.mark.slow
def test_the_report_from_the_start_through_the_first_mini_game(tmp_path):
    options = ["--no-draw", "--autopilot", "--seed", "1", "--frames", "15000", "--report", str(tmp_path / "r.json")]
    assert footlight(["play", "stage", *options]) == 0
    events = json.loads((tmp_path / "r.json").read_text())["events"]
    assert events["level_started"] >= events["level_won"] >= 5 and events["minigame_started"] == 1
    assert events["voice_played"] > events["enemy_defeated"] > 30 and events["audience_reaction"] > 10


def test_the_pictures_are_what_their_source_draws(tmp_path):
    fight_art.build(tmp_path)
    for file in tmp_path.iterdir():
        assert file.read_text() == (CAMPAIGN.parents[1] / "art" / "fight" / file.name).read_text()


WATCHED = """
from footlight.samples.stage.main import Main

def changed(self, phase, shown=Main._on_phase_changed):
    shown(self, phase)
    print("in", phase.name)
    if phase.name == "FIGHT":
        self.tour.arena.happened.connect(lambda event: event.kind == "swung" and print("swung"))

def process(self, delta, drawn=Main._process):
    drawn(self, delta)
    if self.tour.curtain == 0 and getattr(self, "was", 1):
        print("open", self.tour.phase.name)
    self.was = self.tour.curtain

Main._on_phase_changed, Main._process = changed, process
from footlight._cli.main import main
raise SystemExit(main(["play", "stage", "--size", "480x270"]))
"""


def test_real_keys_lead_from_the_title_to_a_punch_in_a_window():
    with display.xvfb() as screen, screen.python("-c", WATCHED) as game:
        window = screen.window("Curtain Brawl")
        screen.focus(window)
        for phase, key in (("TITLE", "Return"), ("CASTING", "space"), ("MAP", "space"), ("TALK", "Escape")):
            game.expect(f"open {phase}")
            screen.key(key)
        game.expect("in FIGHT")
        screen.key("space")
        game.expect("swung")
        screen.close(window)
        assert game.wait() == 0
