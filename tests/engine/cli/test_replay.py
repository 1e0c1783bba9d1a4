"""`--record`, `--replay`, the file, and a game's own options."""

import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footlight import (
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    Key,
    LoadError,
    Replay,
)
from footlight._app.tape import Recorder
from footlight._cli import main

GAME = """
from footlight import InputEventAction, Node2D, SaveFile

class Main(Node2D):
    def _ready(self):
        tree, save = self.tree, SaveFile(self.tree, defaults={"runs": 0})
        self.log = [dict(tree.options), save.data["runs"]]
        save.data["runs"] += 1
        save.write()
        tree.report.state = lambda: self.log
        tree.root.focus_exited.connect(lambda: self.log.append("away"))
        tree.input.parse_input_event(InputEventAction(action="ui_up", pressed=True))

    def _input(self, event):
        self.log.append([repr(event), getattr(event, "position", 0), self.tree.input.get_connected_joypads()])

    def _process(self, delta):
        self.log.append([delta, self.tree.rng("dice").randi(), self.tree.input.get_axis("ui_left", "ui_right")])
        if self.tree.get_process_frames() % 4 == 0:
            self.tree.input.parse_input_event(InputEventAction(action="ui_down", pressed=True))
        if self.tree.options.get("crash") == str(self.tree.get_process_frames()):
            raise KeyError("crash")
"""


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    (tmp_path / "main.py").write_text(GAME)
    toml = 'name = "dice"\nmain_scene = "main.py"\n[options]\nsides = "a number"\ncrash = "a frame"\n'
    (tmp_path / "footlight.toml").write_text(toml)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOOTLIGHT_USER_DIR", str(tmp_path / "home"))
    return tmp_path


def play(project, *options, game="."):
    assert main(["play", game, "--no-draw", "--report", "report.json", *options]) == 0
    report = json.loads((project / "report.json").read_text())
    return report["frames"], report["seed"], report["state_hash"]


@pytest.fixture
def devices(monkeypatch):
    """Stands in for a window: uneven frames, every kind of event, a resize, a pad and a loss of focus."""
    before_step = Recorder.before_step

    def busy(recorder, tree, delta):
        frame, send = tree.get_process_frames(), tree.input.parse_input_event
        if frame == 1:
            tree.input._fl_set_pad(0, "Pad")
            send(InputEventJoypadMotion(axis=0, axis_value=0.8123456789))
            send(InputEventJoypadButton(button_index=2, pressed=True))
        elif frame == 3:
            tree.root.size = (500, 700)
            send(InputEventMouseMotion(position=(250.5, 300), relative=(3, 4)))
            send(InputEventMouseButton(button_index=1, pressed=True, position=(20, 310)))
            send(InputEventKey(keycode=Key.A, pressed=True, shift_pressed=True, unicode=65))
        elif frame == 6:
            tree.input._fl_set_pad(0, None)
            tree.root.focus_exited.emit()
        return before_step(recorder, tree, 0.003 + frame % 5 * 0.0137)

    monkeypatch.setattr(Recorder, "before_step", busy)


def test_a_replay_holds_all_that_the_run_met_and_changes_no_save(project, devices, caplog):
    plain = play(project, "--frames", "12", "--seed", "7", "--sides=6")
    recorded = play(project, "--frames", "12", "--seed", "7", "--sides", "6", "--record", "run ü.replay")
    save = (project / "home/dice/save.json").read_text()
    assert play(project, "--replay", "run ü.replay") == recorded != plain
    assert (project / "home/dice/save.json").read_text() == save and not caplog.records
    assert Replay.load("run ü.replay").options == {"sides": "6"}


def test_a_game_that_has_changed_is_told(project, caplog):
    play(project, "--frames", "3", "--record", "run")
    replay = Replay.load("run")
    replay.seed += 1
    replay.save("run")
    play(project, "--replay", "run")
    assert "ended in another state" in caplog.text


def test_a_crash_is_recorded_and_comes_again(capsys):
    assert main(["play", ".", "--no-draw", "--crash", "5", "--record", "run"]) == 1
    assert main(["play", ".", "--no-draw", "--replay", "run"]) == 1
    assert capsys.readouterr().err.count("KeyError: 'crash'") == 2


def test_another_game_replays_too_and_its_file_is_small(project):
    recorded = play(project, "--autopilot", "--frames", "400", "--seed", "3", "--record", "run", game="pinball")
    assert play(project, "--replay", "run", game="pinball") == recorded
    assert (project / "run").stat().st_size < 500


def rewritten(data, **changes):
    head, _, packed = data.partition(b"\n")
    return head + b"\n" + gzip.compress(json.dumps(json.loads(gzip.decompress(packed)) | changes).encode())


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "not a replay"),
        (lambda data: b"\x89PNG\r\n" + data, "not a replay"),
        (lambda data: data.replace(b"replay 1", b"replay 2"), "has version 2"),
        (lambda data: data[:-3], "damaged"),
        (lambda data: data + b"more", "damaged"),
        (lambda data: data[:60] + bytes([data[60] ^ 1]) + data[61:], "damaged"),
        (lambda data: rewritten(data, game="chess"), 'a replay of "chess", not of "dice"'),
        (lambda data: rewritten(data, saves={"../out.json": "{}"}), "damaged"),
        (lambda data: rewritten(data, frames=[-1]), "damaged"),
        (lambda data: rewritten(data, frames=[]), "no frames"),
        (lambda data: rewritten(data, frames=[[1, [["Key", {"script": 1}]], {}]]), "damaged"),
        (lambda data: rewritten(data, frames=[[1, [["Key", {"keycode": "A"}]], {}]]), "damaged"),
        (lambda data: rewritten(data, frames=[[1, [], {"size": [10**9, 1]}]]), "damaged"),
        (lambda data: rewritten(data, frames=[[1, [["Action", {"action": "warp"}]], {}]]), "does not fit"),
    ],
)
def test_a_wrong_file_is_refused_in_one_line(project, capsys, spoil, message):
    play(project, "--frames", "3", "--record", "run")
    (project / "run").write_bytes(spoil((project / "run").read_bytes()))
    assert main(["play", ".", "--no-draw", "--replay", "run"]) == 1
    error = capsys.readouterr().err
    assert error.startswith("run: ") and message in error and error.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (". --side 6", "dice also takes --sides: a number"),
        (". --sides", "--sides: expected a number"),
        ("--sides 6 .", "Name the game first"),
        (". --replay run --seed 0", "cannot go with --seed"),
        (". --replay run --sides 6", "cannot go with --sides"),
    ],
)
def test_wrong_options(capsys, arguments, message):
    with pytest.raises(SystemExit, match="2"):
        main(["play", "--no-draw", *arguments.split()])
    assert message in capsys.readouterr().err


@settings(max_examples=25)
@given(frames=st.lists(st.dictionaries(st.sampled_from(["up", "Füße"]), st.floats(0.01, 1))))
def test_actions_come_back_from_the_file(tmp_path_factory, frames):
    replay, path = Replay("dice", seed=-4), tmp_path_factory.mktemp("replays") / "run"
    for held in frames:
        replay.add_frame(held)
    replay.save(path)
    assert list(Replay.load(path, game="dice").actions()) == frames
    with pytest.raises(LoadError, match="not of"):
        Replay.load(path, game="cave")
