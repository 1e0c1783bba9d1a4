"""The mini-games as nodes: on the stage, through real input events, and from the menu."""

from importlib.resources import files

import numpy as np
import pytest

from footlight import Color, JoyButton, Key, Label, RichTextLabel, Settings, load
from footlight.samples.stage.cast import COMPANIONS
from footlight.samples.stage.minigames import GAMES, MiniGame
from footlight.samples.stage.source import minigame_art
from footlight.scenes import Venue
from footlight.testing import Game

FOLDER = files("footlight.samples.stage.minigames")
BINDINGS = {
    "left": (Key.A, JoyButton.DPAD_LEFT),
    "right": (Key.D, JoyButton.DPAD_RIGHT),
    "up": (Key.W, JoyButton.DPAD_UP),
    "down": (Key.S, JoyButton.DPAD_DOWN),
    "attack": (Key.SPACE, JoyButton.A),
}


def stage(game, name, companion=COMPANIONS[0], **options):
    """Adds a mini-game, and a list of all that it signals."""
    for action, bindings in BINDINGS.items():
        game.tree.input.bind(action, *bindings)
    node, heard = game.add(MiniGame(name, companion, **options)), []
    node.minigame_started.connect(heard.append)
    node.audience_reaction.connect(heard.append)
    node.finished.connect(lambda *result: heard.append(result))
    return node, heard


def begin(game, name, **options):
    node, heard = stage(game, name, **options)
    game.advance(0.6)
    game.tap(Key.SPACE)
    assert heard[0] == name
    return node, heard


def to_the_end(game, heard, seconds=80):
    game.advance_until(lambda: heard and isinstance(heard[-1], tuple), seconds=seconds)


@pytest.mark.parametrize("name", GAMES)
def test_the_pilot_plays_the_same_game_with_a_stage_as_without_and_at_any_frame_rate(name):
    runs = []
    for shown, fps in ((True, 10), (False, 60)):
        with Game(seed=3, fps=fps) as game:
            node, heard = stage(game, name, difficulty=0.7, pilot=True, shown=shown)
            reacted = []
            if shown:
                node.view.stage.reacted.connect(reacted.append)
            to_the_end(game, heard)
            assert reacted == (heard[1:-1] if shown else [])
            assert not any(map(game.tree.input.is_action_pressed, BINDINGS))
            runs.append((heard, node.act.state()))
    assert runs[0] == runs[1]
    assert heard[0] == name and heard[-2] == "win" and heard[-1][0] is True


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_game_of_random_keys_and_clicks_is_drawn_to_its_loss(name):
    with Game(seed=5, fps=10) as game:
        node, heard = stage(game, name, venue=Venue.NAMES[list(GAMES).index(name) % 8])
        rng = game.tree.rng("test")
        while node.act.won is None:
            game.tap(rng.choice(list(BINDINGS)))
            game.click((rng.randf_range(0, 1280), rng.randf_range(0, 720)))
            if rng.randf() < 0.05:
                game.tree.draw()
        to_the_end(game, heard)
        game.tree.draw()
        assert heard[-2] == "loss" and heard[-1][0] is False
        assert node.view.hud.get_node("%Word", Label).is_visible_in_tree()


def test_the_introduction_names_the_controls_of_the_device_in_use_and_ends_by_itself(game):
    node, heard = stage(game, "pairs")
    keys = node.view.hud.get_node("%Keys", RichTextLabel)
    game.step()
    assert " ".join(keys.get_parsed_text().split()) == "W A S D Choose Space Flip or click a card"
    game.tap(JoyButton.A)  # too early to have been meant
    assert keys.get_parsed_text().lower().split() == ["d-pad", "choose", "a", "flip"]
    assert not heard
    assert game.advance_until(lambda: heard, seconds=11) > 9
    assert not keys.is_visible_in_tree()


def test_cards_are_flipped_by_mouse_key_and_pad_and_are_seen_and_heard(game):
    node, heard = begin(game, "pairs")
    game.advance(1)
    x, y = map(int, node.act.sight().places[3])

    def card():
        return game.screenshot().pixels[y - 45 : y + 30, x - 30 : x + 20].astype(int)

    back = card()
    game.tree.audio.play_music(None, crossfade=0)
    game.advance(1)
    game.start_recording()
    game.click((x, y))
    game.advance(0.4)
    assert heard[1:] == ["flip"] and abs(game.recording).max() > 0.01
    assert abs(card() - back).mean() > 20
    game.tap(Key.D)
    game.tap(JoyButton.DPAD_DOWN)
    game.tap(JoyButton.A)
    assert [card for card, face in enumerate(node.act.sight().faces) if face is not None] == [3, 10]


def test_the_light_has_the_companions_colour(game):
    floors = []
    for kind in ("ember", "tide"):
        companion = next(each for each in COMPANIONS if each.type == kind)
        node, _ = begin(game, "catching", companion=companion)
        game.advance(1.5)
        assert node.view.stage.light_color == Color(companion.color)
        floors.append(game.screenshot().pixels[620:680, 520:760, :3].mean(axis=(0, 1)))
        node.free()
    red, _, blue = np.subtract(*floors)
    assert red > 10 and blue < -10


def test_a_pause_stops_the_game_and_a_freed_pilot_lets_go(game):
    node, _ = stage(game, "catching", pilot=True)
    game.advance_until(lambda: any(map(game.tree.input.is_action_pressed, ("left", "right"))))
    game.tree.paused, before = True, node.state()
    game.advance(1)
    assert node.state() == before
    node.free()
    assert not any(map(game.tree.input.is_action_pressed, BINDINGS))


def test_a_wrong_game_or_difficulty_is_refused():
    with pytest.raises(ValueError, match="no mini-game 'darts'; choose one of pairs, rhythm"):
        MiniGame("darts", COMPANIONS[0])
    with pytest.raises(ValueError, match="from 0 to 1, not 7"):
        MiniGame("pairs", COMPANIONS[0], difficulty=7)


def test_the_free_play_menu_offers_every_game_in_every_venue(game):
    menu, heard = game.add(load(str(FOLDER / "free_play.tscn")).instantiate()), []
    menu.chosen.connect(lambda *choice: heard.append(choice))
    menu.closed.connect(lambda: heard.append("back"))
    for index, name in enumerate(GAMES):
        menu.open()
        game.step()
        menu.get_node("%Venue").selected, menu.get_node("%Difficulty").selected = index % 8, index % 3
        game.click(menu.get_node(f"%Games/{name}"))
        assert heard[-1] == (name, Venue.NAMES[index % 8], index % 3 / 2) and not menu.visible
    menu.open()
    game.tap(Key.UP)
    game.tap(JoyButton.A)
    menu.open()
    game.tap(Key.ESCAPE)
    assert heard[9:] == [("shells", "theatre", 1.0), "back"]


def test_the_props_are_what_their_source_draws(tmp_path):
    minigame_art.build(tmp_path)
    built = {file.name: file.read_text() for file in tmp_path.iterdir()}
    assert built == {file.name: file.read_text() for file in (FOLDER / "art").iterdir()}


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_flashing_holds_sparks_and_ripples_to_three_a_second(game, reduced):
    Settings.of(game.tree).reduced_flashing = reduced
    effects, shown = stage(game, "rhythm")[0].view.effects, 0
    for _ in range(10):
        sparks = effects.burst("spark", (640, 500), "white")
        effects.ripple((640, 500), "white")
        assert effects.get_child(-1).visible == sparks.visible
        shown += sparks.visible
        game.advance(0.1)
    assert shown == (3 if reduced else 10)


def test_turning_up_the_cards_adds_few_draw_calls(game):
    node, heard = stage(game, "pairs", difficulty=1, pilot=True)
    game.step(30, draw=True)
    face_down = game.tree.get_draw_calls()
    game.advance_until(lambda: heard.count("match") == 7, seconds=120)
    game.step(draw=True)
    assert sum(face is not None for face in node.act.sight().faces) >= 14
    assert game.tree.get_draw_calls() <= face_down + 4
