"""The small parts that every sample uses."""

import math

import pytest

from footlight import ColorRect, Control, Key, Label, LoadError, Settings
from footlight.audio import synth
from footlight.scenes import ScreenShake, SettingsMenu, SoundBank, TitleMenu, hold_actions


@pytest.fixture
def folder(tmp_path):
    for name in ("hit.wav", "Café.OGG"):
        synth.write(tmp_path / name, synth.tone(440, 1.0))
    for name in ("notes.txt", "hit.wav.import", "._hit.wav"):
        (tmp_path / name).write_text("")
    return tmp_path


def test_a_bank_holds_a_folders_sounds_and_nothing_else(game, folder):
    bank = SoundBank(game.tree, folder)
    assert sorted(bank) == ["Café", "hit"]
    playback = bank.play("hit", volume_db=-3, pan=5, speed=2)
    assert (playback.clip, playback.volume_db, playback.pan, playback.speed) == (bank["hit"], -3, 1, 2)
    with pytest.raises(KeyError, match=r'no sound "hitt"\. Did you mean "hit"'):
        bank.play("hitt")


def test_a_bank_refuses_a_missing_folder_and_two_sounds_of_one_name(game, folder):
    with pytest.raises(LoadError, match="nowhere: no such folder"):
        SoundBank(game.tree, folder / "nowhere")
    synth.write(folder / "hit.ogg", synth.tone(440, 0.1))
    with pytest.raises(LoadError, match='also called "hit"'):
        SoundBank(game.tree, folder)


def test_a_sound_rests_by_itself_but_not_in_a_pause(game, folder):
    bank = SoundBank(game.tree, folder)
    assert [bank.play(name, rest=0.1) is None for name in ("hit", "hit", "Café")] == [False, True, False]
    game.step(5)
    assert bank.play("hit") is None
    game.step(2)
    assert bank.play("hit", rest=0.1)
    game.tree.paused = True
    assert bank.play("hit", rest=0.1)


def test_a_sounds_speed_strays_within_its_share(game, folder):
    bank = SoundBank(game.tree, folder)
    speeds = [bank.play("hit", speed=2, vary=0.1).speed for _ in range(50)]
    assert 1.8 <= min(speeds) < 1.9 and 2.1 < max(speeds) <= 2.2


@pytest.mark.parametrize("setting", [0, 0.5, 1])
def test_a_shake_follows_the_setting_and_comes_to_rest(game, setting):
    Settings.of(game.tree).screen_shake, shake = setting, ScreenShake(game.tree, seconds=0.1)
    assert shake.offset == (0, 0)
    shake.jolt(12)
    shake.jolt(1)
    assert shake.offset == (0, 12 * setting)
    game.step(6)
    assert shake.offset == pytest.approx((4 * setting * math.sin(6.7), 4 * setting * math.cos(4.7)))
    game.advance(0.5)
    assert shake.offset == (0, 0)


def test_a_shake_refuses_odd_numbers(game):
    with pytest.raises(ValueError, match="above 0"):
        ScreenShake(game.tree, seconds=0)
    with pytest.raises(ValueError, match="finite"):
        ScreenShake(game.tree).jolt(math.nan)


def test_hands_press_and_release_only_the_actions_named(game):
    input = game.tree.input
    hold_actions(input, {"ui_left": 0.5, "ui_up": 1, "ui_down": 3})
    hold_actions(input, {"ui_up": -1})
    assert [input.get_action_strength(each) for each in ("ui_left", "ui_up", "ui_down")] == [0.5, 0, 1]


def test_a_title_leads_to_other_menus_and_has_no_way_back(game):
    title = TitleMenu(visible=False)
    title.add_child(ColorRect(name="Shade"))
    card = title.add_child(Control(name="Center"))
    for name in ("Title", "Notice"):
        notice = card.add_child(Label(name=name, unique_name_in_owner=True))
        notice.owner = title
    settings = title.add_child(SettingsMenu.create(name="Settings"))
    game.add(title).open()
    title.show_notice()
    assert not notice.visible
    title.show_notice("The save was damaged.")
    assert (notice.visible, notice.text) == (True, "The save was damaged.")
    title.lead_to("Settings")
    assert (settings.visible, card.visible) == (True, False)
    game.tap(Key.ESCAPE)
    game.tap(Key.ESCAPE)
    assert (settings.visible, card.is_visible_in_tree()) == (False, True)
    title.quit_game()
    assert game.exit_code == 0
    with pytest.raises(TypeError, match="no ready-made scene"):
        TitleMenu.create()
