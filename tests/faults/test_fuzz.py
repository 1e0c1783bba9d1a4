"""A damaged file is taken or refused with a message. It never crashes a reader, hangs it or fills the memory."""

import gzip
import io
import itertools
import json
import logging
import shutil
from pathlib import Path

import PIL.Image
import pytest
from fuzzing import byte_mutants, json_mutants, survive, text_mutants

from footlight import DecalLayer, Key, Project, SaveFile, SceneTree, Settings, load
from footlight._app.games import find_game
from footlight._app.loop import Loop, Options, close_tree
from footlight._resources.loader import loaded
from footlight._scenefile.checking import Checker
from footlight.scenes import BLOOD, SCORCH

SEEDS, FORMATS = Path(__file__).with_name("seeds"), Path(__file__).parents[1] / "formats"
GAME_SAVES = sorted(FORMATS.glob("files/games/*/*.json"))


@pytest.fixture(params=[1, pytest.param(8, marks=pytest.mark.slow)], ids=["quick", "long"])
def effort(request):
    logging.disable()  # Warnings are a right answer too.
    yield request.param
    logging.disable(logging.NOTSET)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file into a copy of the seeds, and forgets what was loaded from there."""
    shutil.copytree(SEEDS, tmp_path, dirs_exist_ok=True)
    monkeypatch.setenv("FOOTLIGHT_USER_DIR", str(tmp_path))

    def write(name, contents):
        for path in [path for path in loaded if path.parent == tmp_path]:
            loaded.pop(path, None)
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    return write


def open_scene(path):
    Checker().run([path])
    tree = SceneTree()
    tree.root.add_child(load(path).instantiate())
    tree.step()
    tree.close()


def open_project(path):
    tree, project = SceneTree(), Project(path)
    project.configure(tree)
    if project.main_scene:
        project.start(tree)
    tree.close()


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("scene.tscn", open_scene),
        ("project.godot", open_project),
        ("project.toml", open_project),
        ("dot.png.import", lambda path: load(path.with_suffix(""))),
        ("shader.glsl", load),
        ("include.glsl", lambda path: load(path.with_name("shader.glsl"))),
        ("toy.glsl", load),
        ("picture.svg", load),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_text(write, effort, name, read):
    mutants = text_mutants((SEEDS / name).read_text("utf-8"), 150 * effort)
    assert 0.02 < survive(mutants, lambda text: read(write(name, text))) < 1


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp", "gif", "bmp"])
def test_pictures(write, effort, kind):
    exif = PIL.Image.Exif()
    exif[0x0112] = 6
    PIL.Image.linear_gradient("L").resize((9, 5)).convert("RGB").save(seed := io.BytesIO(), kind, exif=exif)
    assert survive(byte_mutants(seed.getvalue(), 60 * effort), lambda data: load(write(f"a.{kind}", data))) < 1


@pytest.mark.parametrize("name", ["save.json", "settings.json"])
def test_saves_and_settings_are_never_refused_and_never_lost(write, effort, name):
    def read(text):
        path, tree = write(f"footlight/{name}", text), SceneTree()
        tree.input.bind("jump", Key.SPACE)
        file = SaveFile(tree, defaults={"best": 0}) if name == "save.json" else Settings.of(tree)
        assert (path.with_suffix(".kept-1.json") if file.notice else path).read_bytes() == text.encode()
        tree.input.parse_input_event(tree.input.action_get_events("ui_accept")[0].duplicate())
        tree.step()
        file.write() if name == "save.json" else file.rebind("jump", Key.J)
        close_tree(tree)
        shutil.rmtree(path.parent)

    seed = (FORMATS / "files" / name).read_text("utf-8")
    mutants = itertools.chain(
        text_mutants(seed, 30 * effort), map(json.dumps, json_mutants(json.loads(seed), 60 * effort))
    )
    assert survive(mutants, read) == 1


@pytest.mark.parametrize("save", GAME_SAVES, ids=lambda save: f"{save.parent.name}/{save.name}")
def test_a_game_starts_whatever_its_save_holds(game, effort, save):
    def start(data):
        game.restart()
        (folder / save.name).write_text(json.dumps(seed | {"data": data}))
        game.load(folder.name)
        game.tap("ui_accept")

    folder, seed = shutil.copytree(save.parent, game.user_folder / save.parent.name), json.loads(save.read_bytes())
    assert survive(json_mutants(seed["data"], 3 * effort), start) == 1


def test_replays(write, effort, capsys, monkeypatch):
    def play(data):
        Loop(Options(draw=False, headless=True, replay=write("a.replay", data))).run(find_game(FORMATS / "listener.py"))

    monkeypatch.setattr("footlight._app.loop._freeze_heap", lambda: None)  # It would take most of the time.
    seed = (FORMATS / "files/recorded.replay").read_bytes()
    head, _, packed = seed.partition(b"\n")
    assert survive(byte_mutants(seed, 20 * effort), play) < 0.5
    bodies = json_mutants(json.loads(gzip.decompress(packed)), 100 * effort)
    assert 0.02 < survive(bodies, lambda body: play(head + b"\n" + gzip.compress(json.dumps(body).encode()))) < 1


def test_floors(game, write, effort):
    def show(data):
        floor.load_floor(write("a.floor", data), [BLOOD, SCORCH])
        floor.stamp(BLOOD, at=(9, 9), radius=4)
        game.step(draw=True)

    game.tree.root.size = (64, 64)
    floor, seed = game.add(DecalLayer()), (FORMATS / "files/marks.floor").read_bytes()
    magic, head, body = seed.split(b"\n", 2)
    assert survive(byte_mutants(seed, 30 * effort), show) < 0.5
    heads = json_mutants(json.loads(head), 60 * effort)
    assert 0.02 < survive(heads, lambda head: show(b"\n".join([magic, json.dumps(head).encode(), body]))) < 1
