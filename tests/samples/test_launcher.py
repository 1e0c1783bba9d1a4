"""The launcher finds everything, shows it, and starts it by key, pad or mouse."""

import subprocess
import sys

import display
import needs
import pytest

from footlight import Image, JoyButton, Key, MouseButton
from footlight.samples.launcher import catalog

SAMPLES = needs.REPOSITORY / "samples"
SCRIPT = '"""{}"""\nfrom footlight import Node\nclass Main(Node): pass\n'


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    """A samples folder of two games and twenty examples, which the launcher has never heard of."""
    folder = tmp_path / "Spiel ü"
    for name, color in (("alpha", "red"), ("beta", "blue")):
        (folder / name).mkdir(parents=True)
        (folder / name / "main.py").write_text(SCRIPT.format(name))
        settings = f'title = "{name.upper()}"\ndescription = "[b]About[/b] {name}."\npicture = "cover.png"'
        (folder / name / "footlight.toml").write_text(f'format = 1\nmain_scene = "main.py"\n{settings}\n')
        cover = Image.create_empty(32, 18)
        cover.fill(color)
        cover.save(folder / name / "cover.png")
    (folder / "examples").mkdir()
    for number in range(20):
        (folder / "examples" / f"idea_{number:02}.py").write_text(SCRIPT.format(f"Shows `{number}`\n    well."))
    monkeypatch.setattr(catalog, "SAMPLES", folder)
    return folder


def start(game):
    launcher = game.load("launcher")
    game.advance(0.4)
    return launcher


def in_view(launcher, card):
    return launcher.scroll.get_global_rect().encloses(card.get_global_rect())


def test_every_game_and_example_is_listed_with_a_picture_and_a_description(game):
    entries = [card.entry for card in start(game).cards]
    games = {file.parent.name for file in SAMPLES.glob("*/footlight.toml")} - {"launcher"}
    assert {entry.name for entry in entries} == games | {file.stem for file in SAMPLES.glob("examples/[!_]*.py")}
    assert [entry.name for entry in entries if not entry.picture] == [], "make them with scripts/pictures"
    assert [entry.name for entry in entries if not entry.description] == []


def test_the_pictures_are_small_and_none_is_left_over():
    for picture in SAMPLES.glob("examples/pictures/*"):
        assert (SAMPLES / "examples" / f"{picture.stem}.py").exists()
        assert picture.stat().st_size < 120_000


def test_the_script_refuses_an_unknown_name():
    command = [sys.executable, needs.REPOSITORY / "scripts" / "pictures", "nothing"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2 and 'no example "nothing"' in done.stderr


def test_the_stage_shows_the_one_in_focus(game, shelf):
    launcher = start(game)
    assert game.screenshot().get_pixel(350, 250) == (1, 0, 0, 1)
    game.tap(Key.RIGHT)
    game.advance(0.4)
    assert game.screenshot().get_pixel(350, 250) == (0, 0, 1, 1)
    assert (launcher.title.text, launcher.description.text) == ("BETA", "[b]About[/b] beta.")
    game.tap(Key.DOWN)
    game.advance(0.4)
    assert (launcher.title.text, launcher.description.text) == ("Idea 01", "Shows 1 well.")
    game.assert_golden("launcher", tolerance=6, outliers=0.002)


@pytest.mark.parametrize(
    "presses", [(Key.DOWN, Key.RIGHT, Key.ENTER), (JoyButton.DPAD_DOWN, JoyButton.DPAD_RIGHT, JoyButton.A)]
)
def test_keys_and_pad_start_one(game, shelf, presses):
    start(game)
    for press in presses:
        game.tap(press)
    assert game.launched == "idea_01"


def test_the_mouse_chooses_scrolls_and_starts(game, shelf):
    launcher = start(game)
    game.move_mouse(launcher.cards[1])
    game.step()
    assert launcher.title.text == "BETA"
    for _ in range(30):
        game.tap(MouseButton.WHEEL_DOWN)
    assert in_view(launcher, launcher.cards[-1])
    game.click(launcher.cards[-1])
    assert game.launched == "idea_19"


def test_the_list_follows_the_focus_and_opens_on_the_last_choice(game, shelf):
    launcher = start(game)
    for key in [Key.DOWN] * 6 + [Key.HOME, Key.END]:
        game.tap(key)
        game.advance(0.2)
        assert in_view(launcher, game.tree.root.gui_get_focus_owner())
    game.tap(Key.ENTER)
    game.restart()
    launcher = start(game)
    assert launcher.cards[-1].has_focus() and in_view(launcher, launcher.cards[-1])


def test_damaged_samples_do_not_keep_the_others_from_playing(game, shelf):
    (shelf / "alpha" / "footlight.toml").write_text("title = ")
    (shelf / "beta" / "cover.png").write_text("no picture")
    (shelf / "examples" / "idea_00.py").write_text("def (")
    (shelf / "examples" / "idea_01.py").write_bytes('\ufeff"""Grüße."""\r\n'.encode())
    with game.expect_warning(r"leaves out (alpha|idea_00)|cover\.png"):
        launcher = start(game)
    assert [card.entry.name for card in launcher.cards[:2]] == ["beta", "idea_01"]
    game.tap(Key.DOWN)
    assert launcher.description.text == "Grüße."
    game.tap(Key.ENTER)
    assert game.launched is None and "cannot start" in launcher.description.text


def test_in_a_real_window_an_example_starts_and_escape_comes_back():
    example = catalog.examples(SAMPLES)[-1].title
    with display.xvfb() as screen, screen.start() as process:
        screen.focus(screen.window("Footlight"))
        screen.key("End", "Return")
        screen.window(example)
        screen.key("Escape")
        screen.close(screen.window("Footlight"))
        assert process.wait() == 0
