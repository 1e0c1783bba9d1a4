"""Settings apply to a tree, and come back after a restart."""

import json

import numpy as np
import pytest

from footlight import InputEventJoypadMotion, InputEventKey, JoyAxis, JoyButton, Key, SaveFile, Settings, Window
from footlight.audio import Clip


def declare(game):
    game.tree.input.bind("jump", Key.SPACE, JoyButton.A)
    game.tree.input.bind("fire", Key.F, Key.G)


def bindings(game):
    return [game.tree.input.get_bindings()[action] for action in ("jump", "fire")]


def test_choices_apply_and_survive_a_restart(game):
    changes = []
    settings = Settings.of(game.tree)
    settings.changed.connect(changes.append)
    settings.fullscreen, settings.music_volume, settings.reduced_flashing = True, 0.25, True
    assert changes == ["fullscreen", "music_volume", "reduced_flashing"]
    game.restart()
    settings = Settings.of(game.tree)
    assert (settings.reduced_flashing, settings.screen_shake) == (True, 1.0)
    assert (game.tree.root.mode, game.tree.audio.bus("Music").user_volume) == (Window.MODE_FULLSCREEN, 0.25)


def test_a_volume_is_heard(game):
    tone = Clip.from_samples(np.sin(np.arange(96_000) * 0.05).astype(np.float32) * 0.1)
    game.tree.audio.play(tone)
    loud = game.listen(0.5)[-4800:].std()
    Settings.of(game.tree).effects_volume = 0.5
    assert game.listen(0.5)[-4800:].std() == pytest.approx(loud / 2, rel=0.02)


def test_a_change_is_written_soon_even_in_a_pause(game):
    path = SaveFile(game.tree, "settings").path
    game.tree.paused = True
    Settings.of(game.tree).quality = Settings.QUALITY_LOW
    game.step()
    assert not path.exists()
    game.advance(0.5)
    assert json.loads(path.read_text())["data"] == {"bindings": {}, "quality": 0}


def test_a_games_defaults_give_way_to_the_player(game):
    settings = Settings.of(game.tree)
    settings.quality = Settings.QUALITY_MEDIUM
    settings.set_defaults(quality=Settings.QUALITY_LOW, screen_shake=0.5)
    assert (settings.quality, settings.screen_shake) == (Settings.QUALITY_MEDIUM, 0.5)
    settings.reset()
    assert settings.quality == Settings.QUALITY_LOW
    game.restart()
    assert (Settings.of(game.tree).quality, Settings.of(game.tree).screen_shake) == (Settings.QUALITY_HIGH, 1.0)


@pytest.mark.parametrize("declared_first", [True, False])
def test_changed_bindings_load_after_a_restart(game, declared_first):
    declare(game)
    pressed = InputEventKey(physical_keycode=Key.W, keycode=Key.Z, shift_pressed=True, pressed=True)
    Settings.of(game.tree).rebind("jump", pressed)
    Settings.of(game.tree).rebind("jump", InputEventJoypadMotion(axis=JoyAxis.LEFT_Y, axis_value=-0.7, device=2))
    game.restart()
    if declared_first:
        declare(game)
    Settings.of(game.tree)
    declare(game)
    game.step()
    assert bindings(game) == [["key:W", "axis:LEFT_Y-"], ["key:F", "key:G"]]
    game.press(Key.W)
    game.step()
    assert game.tree.input.is_action_just_pressed("jump")
    Settings.of(game.tree).reset_bindings()
    game.step()
    assert bindings(game)[0] == ["key:SPACE", "pad:A"]


@pytest.mark.parametrize(
    ("action", "new", "replacing", "expected"),
    [
        ("jump", Key.G, None, [["key:G", "pad:A"], ["key:F", "key:SPACE"]]),
        ("fire", Key.H, Key.G, [["key:SPACE", "pad:A"], ["key:F", "key:H"]]),
        ("fire", Key.G, None, [["key:SPACE", "pad:A"], ["key:G", "key:F"]]),
        ("fire", Key.F, None, [["key:SPACE", "pad:A"], ["key:F", "key:G"]]),
        ("fire", JoyButton.A, None, [["key:SPACE"], ["key:F", "key:G", "pad:A"]]),
    ],
)
def test_rebinding_swaps_with_whatever_had_the_key(game, action, new, replacing, expected):
    declare(game)
    Settings.of(game.tree).rebind(action, new, replacing=replacing)
    assert bindings(game) == expected
    assert game.tree.input.action_has_event("ui_accept", JoyButton.A)


def test_rebinding_one_players_pad_leaves_the_other_players_alone(game):
    input = game.tree.input
    input.set_bindings({"one": ["pad:A@0"], "two": ["pad:A@1"], "two_fire": ["pad:X@1"]})
    Settings.of(game.tree).rebind("one", JoyButton.X)
    Settings.of(game.tree).rebind("two", JoyButton.X)
    assert [input.get_bindings()[action] for action in ("one", "two", "two_fire")] == [
        ["pad:X@0"],
        ["pad:X@1"],
        ["pad:A@1"],
    ]


@pytest.mark.parametrize(
    "data",
    [{"quality": 7}, {"master_volume": "loud"}, {"bindings": {"jump": ["key:NOPE"]}}, {"bindings": {"jump": 3}}],
)
def test_settings_with_a_wrong_value_are_kept_aside(game, data):
    file = SaveFile(game.tree, "settings", defaults=data)
    file.write()
    with game.expect_warning("settings.json is damaged at"):
        settings = Settings.of(game.tree)
    assert (settings.quality, settings.master_volume) == (Settings.QUALITY_HIGH, 1.0)
    assert "settings.kept-1.json" in settings.notice
    assert json.loads(file.path.with_suffix(".kept-1.json").read_text())["data"] == data
