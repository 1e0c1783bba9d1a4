"""The whole game, in a tree."""

import json

import display
import pytest
from pulse import wait_for

from footlight import JoyAxis, JoyButton, Key, Replay
from footlight._cli import main as footlight
from footlight.testing import Game

DAY = "2026-01-02"


def start(game, **options):
    game.tree.options["date"] = DAY
    return game.load("cave", **options)


def fly_until_lost(game, main):
    """Weaves about, and returns the ship's height at each tick."""
    flight, path = main.rules.flight, []
    while flight.shield > 0:
        game.move_axis(JoyAxis.LEFT_Y, (-1, 0.7, 0, 1)[len(path) // 25 % 4])
        game.step()
        path.append(flight.ship.y)
    game.move_axis(JoyAxis.LEFT_Y, 0)
    return path


def report(tmp_path, *options):
    assert footlight(["play", "cave", "--no-draw", "--report", str(tmp_path / "report.json"), *map(str, options)]) == 0
    return json.loads((tmp_path / "report.json").read_text())


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    monkeypatch.setenv("FOOTLIGHT_USER_DIR", str(tmp_path / "user"))


def test_the_whole_loop_and_the_ghost_after_a_restart(game, tmp_path):
    main = start(game)
    game.tap(JoyButton.A)
    assert not main.title.visible and "steer" in main.hud.lesson.text
    game.tap(Key.ESCAPE)
    x = main.rules.flight.ship.x
    game.step(5)
    assert main.rules.flight.ship.x == x
    game.tap(Key.ESCAPE)
    main.play()
    path = fly_until_lost(game, main)
    score, state = main.rules.flight.score, game.tree.report.state_hash()
    game.advance_until(lambda: main.results.visible, seconds=1)
    game.tap(Key.ENTER)
    flight = main.rules.flight
    game.tap(Key.SPACE)
    assert main.rules.flight is flight and flight.ammo == 19 and not main.results.visible and not main.title.visible

    game.restart()
    main = start(game)
    assert main.records.best == score
    main.play()
    ghost = []
    for _ in path:
        game.step()
        ghost.append(main.rules.ghost.y)
    assert ghost == path and main.get_node("Scene/Ghost").visible
    assert report(tmp_path, "--replay", main.records.path)["state_hash"] == state

    game.press(Key.R)
    game.step()
    assert main.rules.flight.ship.x == 5


def test_a_damaged_ghost_is_named_and_kept(game):
    path = start(game).records.path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"footlight replay 1\nrubble")
    game.restart()
    main = start(game)
    assert "damaged" in main.title.get_node("%Notice").text
    main.play()
    fly_until_lost(game, main)
    assert path.with_suffix(".kept-1.replay").read_bytes().endswith(b"rubble") and len(Replay.load(path)) > 100


@pytest.mark.parametrize("frames", [0, 1, 70])
def test_it_can_be_closed_as_a_flight_ends(frames):
    with Game() as game:
        main = start(game, autopilot=frames == 1)
        main.play()
        main.get_node("Scene/Ship/Beam").fire()
        main.rules.flight.shield, main.rules.flight.ship.y = 1, 0.0
        game.step(frames)
        assert main.rules.flight.shield == (not frames)


def test_any_frame_rate_gives_the_same_flight():
    hashes = set()
    for fps in (20, 60, 144):
        with Game(fps=fps) as game:
            flight = start(game, autopilot=True).rules.flight
            game.advance(8)
            hashes.add(game.tree.report.state_hash())
            assert flight.bonus
    assert len(hashes) == 1


def test_the_laser_lights_the_walls_and_harms_through_its_dropouts(game):
    main = start(game)
    main.play()
    flight, beam = main.rules.flight, main.get_node("Scene/Ship/Beam")
    Thing, Kind = type(flight.coins[0]), type(flight.coins[0].kind)
    flight.cave.walls_at = lambda x: (100, 640)
    game.step()

    flight.coins.insert(0, Thing(flight.ship.x, 370, 26, Kind.RUBY))
    game.step(25)
    lit = game.screenshot().pixels[:200, 500:900, 0].astype(int)
    beam.get_node("Light").enabled = False
    game.tree.draw()
    assert (lit - game.screenshot().pixels[:200, 500:900, 0] > 30).mean() > 0.05
    streams, dropouts = {name: each.state for name, each in flight.cave.streams.items()}, 0
    flight._entered = 10**6
    while flight.laser > 1:
        flight.hazards = [Thing(flight.ship.x + 300, 370, 34, Kind.CRYSTAL)]
        game.step()
        assert not flight.hazards and beam.seconds_left == pytest.approx(flight.laser / 60)
        dropouts += not beam.lit
    assert dropouts > 8 and streams == {name: each.state for name, each in flight.cave.streams.items()}


def test_every_event_has_a_sound(game):
    main = start(game)
    events = "coin ammo_taken repair_kit laser_started fired fired_empty sparked bombed cannon_fired boulder_ignited"
    events += " boulder_burst shield_hit sector_reached game_won ghost_passed mine_destroyed shell_destroyed"
    main.play()
    for event in f"{events} cannon_destroyed crystal_destroyed game_lost".split():
        before = len(game.tree.audio.playbacks)
        main.rules.happened.emit(event, 100, 300)
        assert len(game.tree.audio.playbacks) == before + 1


@pytest.mark.parametrize(
    "frames", [pytest.param(4800, id="80 s"), pytest.param(18_000, id="300 s", marks=pytest.mark.slow)]
)
def test_the_autopilot_takes_a_laser_and_bursts_a_boulder(tmp_path, frames):
    events = report(tmp_path, "--autopilot", "--seed", 1, "--frames", frames, "--date", DAY)["events"]
    assert all(events[name] for name in ("coin", "laser_started", "boulder_ignited", "boulder_burst"))
    assert {"shield_hit", "repair_kit"} < events.keys() and not (tmp_path / "user").exists()


def test_a_date_that_is_none_is_a_clear_error(capsys):
    assert footlight(["play", "cave", "--no-draw", "--date", "2026-02-30"]) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert message.startswith('--date: "2026-02-30" is no day: day ')


def test_a_run_in_a_real_window_at_an_uneven_rate_replays_headless(tmp_path):
    tape, seen = tmp_path / "run.replay", tmp_path / "window.json"
    script = tmp_path / "uneven.py"
    script.write_text(
        "import itertools, sys, time\n"
        "from footlight import SceneTree\n"
        "from footlight._cli import main\n"
        "naps, step = itertools.cycle([0, 0.04, 0, 0, 0.007, 0.15]), SceneTree.step\n"
        "def uneven(tree, delta):\n"
        "    time.sleep(next(naps))\n"
        "    step(tree, delta)\n"
        "    if tree.current_scene.hud.visible: print('flying', flush=True)\n"
        "SceneTree.step = uneven\n"
        "sys.exit(main(sys.argv[1:]))\n"
    )
    options = "--size", "640x360", "--no-watch", "--record", tape, "--report", seen
    with display.xvfb((800, 600)) as screen, screen.python(script, "play", "cave", *options) as played:
        screen.focus(window := screen.window("Glimmerdeep"))
        screen.click(window, 440, 186)  # on "Fly"
        played.expect("flying")
        for key in ("Up", "space", "Down", "b", "Down", "space", "Up"):
            screen.keydown(key)
            for _ in range(3):
                played.expect("flying")
            screen.keyup(key)
        screen.close(window)
        wait_for(seen.exists, "the report")
        assert played.wait() == 0
    replay, recorded, replayed = Replay.load(tape), json.loads(seen.read_text()), report(tmp_path, "--replay", tape)
    assert len({frame.units for frame in replay._fl_frames}) > 5 and "date" in replay.options
    assert sum(len(frame.events) for frame in replay._fl_frames) >= 14
    assert [replayed[key] for key in ("state_hash", "events", "frames")] == [
        recorded[key] for key in ("state_hash", "events", "frames")
    ]
