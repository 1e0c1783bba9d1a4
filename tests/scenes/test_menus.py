import pytest

from footlight import Button, Control, JoyAxis, JoyButton, Key, MouseButton, Node, Settings, StyleBoxFlat, Theme, load
from footlight.scenes import ControlsMenu, PauseMenu, SettingsMenu


def bind(tree):
    tree.input.bind("pause", "key:ESCAPE", "pad:START")
    tree.input.bind("jump", "key:SPACE", "pad:A")
    tree.input.bind("move_left", "key:A", "axis:LEFT_X-")


@pytest.fixture
def pause(game):
    bind(game.tree)
    menu = game.add(PauseMenu.create(actions=["jump", "move_left"]))
    menu.heard = []
    menu.feedback.connect(menu.heard.append)
    return menu


@pytest.fixture
def controls(game):
    bind(game.tree)
    menu = game.add(ControlsMenu.create(actions={"jump": "Leap", "move_left": "Left"}))
    menu.open()
    game.step()
    return menu


def focused(game):
    return game.tree.root.gui_get_focus_owner().name


def tap_each(game, *presses):
    for press in presses:
        game.tap(press)


@pytest.mark.parametrize(
    "opener, closer", [(Key.ESCAPE, Key.ESCAPE), (JoyButton.START, JoyButton.B), (Key.ESCAPE, Key.ENTER)]
)
def test_the_pause_menu_pauses_while_it_is_open(game, pause, opener, closer):
    game.tap(opener)
    assert (pause.visible, game.tree.paused, focused(game)) == (True, True, "Resume")
    game.tap(closer)
    assert (pause.visible, game.tree.paused) == (False, False)


def test_restart_and_quit_show_when_connected_and_unpause_first(game, pause):
    seen = []
    pause.restart_requested.connect(lambda: seen.append(game.tree.paused))
    game.tap(Key.ESCAPE)
    assert not pause.get_node("%Quit").visible
    game.click(pause.get_node("%Restart"))
    assert seen == [False]


def test_a_listener_may_free_the_menu(game, pause):
    pause.quit_requested.connect(pause.free)
    game.tap(Key.ESCAPE)
    game.click(pause.get_node("%Quit"))
    assert game.tree.root.get_child_count() == 0


def test_freeing_an_open_pause_menu_unpauses(game, pause):
    pause.open()
    pause.free()
    assert not game.tree.paused


def test_a_pause_that_the_game_began_outlasts_the_menu(game, pause):
    game.tree.paused = True
    pause.open()
    pause.close()
    assert game.tree.paused


def test_a_pad_reaches_and_changes_every_setting(game, pause):
    down, left, accept = JoyButton.DPAD_DOWN, JoyButton.DPAD_LEFT, JoyButton.A
    tap_each(game, JoyButton.START, down, accept)
    tap_each(game, left, down, left, left, down, left, down, left, down, accept, down, accept)
    tap_each(game, down, accept, JoyButton.DPAD_UP, accept, down)
    settings = Settings.of(game.tree)
    assert (settings.master_volume, settings.music_volume, settings.effects_volume) == (0.95, 0.9, 0.95)
    assert (settings.screen_shake, settings.fullscreen, settings.reduced_flashing) == (0.95, True, True)
    assert settings.quality == Settings.QUALITY_MEDIUM
    assert pause.settings_menu.get_node("%MusicValue").text == "90%"
    assert focused(game) == "Back"
    game.tap(accept)
    assert (focused(game), game.tree.paused, pause.get_node("%Resume").is_visible_in_tree()) == ("Settings", True, True)


def test_feedback_tells_only_of_what_the_player_did(game, pause):
    tap_each(game, Key.ESCAPE, Key.DOWN, Key.ENTER, Key.LEFT, Key.ESCAPE, Key.ESCAPE)
    assert pause.heard == ["press", "focus", "press", "adjust", "back", "back"]


def test_the_settings_menu_follows_changes_from_elsewhere(game):
    menu = game.add(SettingsMenu.create())
    menu.open()
    Settings.of(game.tree).fullscreen = True
    assert menu.get_node("%Fullscreen").button_pressed


def test_an_open_menu_keeps_focus_mouse_and_keys_from_the_screen_behind(game):
    class Player(Node):
        events = 0

        def _unhandled_input(self, event):
            self.events += 1

    player, screen, presses = game.add(Player()), game.add(Control(anchors_preset=Control.PRESET_FULL_RECT)), []
    button = screen.add_child(Button(text="Behind", position=(600, 5)))
    button.pressed.connect(lambda: presses.append(1))
    menu = screen.add_child(SettingsMenu.create())
    button.grab_focus()
    menu.open()
    game.click(button)
    tap_each(game, Key.UP, Key.X)
    assert (focused(game), presses, player.events) == ("Master", [], 0)
    game.tap(Key.ESCAPE)
    assert button.has_focus()


def test_a_rebound_key_works_and_survives_a_restart(game, controls):
    tap_each(game, Key.ENTER, Key.J)
    assert controls.get_node("%Bindings/jump_key").text == "J"
    game.restart()
    bind(game.tree)
    Settings.of(game.tree)
    game.press(Key.J)
    game.step()
    assert game.tree.input.is_action_pressed("jump")


def test_a_pad_rebinds_buttons_that_the_menu_itself_uses(game, controls):
    tap_each(game, JoyButton.DPAD_RIGHT, JoyButton.A, JoyButton.B)
    assert (controls.visible, controls.get_node("%Bindings/jump_pad").text) == (True, "B")


def test_a_drifting_stick_is_not_bound_but_a_firm_tilt_is(game, controls):
    game.click(controls.get_node("%Bindings/jump_pad"))
    game.move_axis(JoyAxis.RIGHT_Y, 0.55)
    game.step()
    assert game.tree.input.get_bindings()["jump"] == ["key:SPACE", "pad:A"]
    game.move_axis(JoyAxis.RIGHT_Y, -0.9)
    game.step()
    assert game.tree.input.get_bindings()["jump"] == ["key:SPACE", "axis:RIGHT_Y-"]


def test_taking_another_actions_key_swaps_them_and_reset_undoes_it(game, controls):
    def texts():
        return [controls.get_node(f"%Bindings/{action}_key").text for action in ("jump", "move_left")]

    tap_each(game, Key.ENTER, Key.A)
    assert texts() == ["A", "Space"]
    game.click(controls.get_node("%Reset"))
    assert texts() == ["Space", "A"]


def test_a_mouse_button_can_be_bound(game, controls):
    game.click(controls.get_node("%Bindings/jump_key"))
    game.tap(MouseButton.RIGHT)
    assert game.tree.input.get_bindings()["jump"][0] == "mouse:RIGHT"


@pytest.mark.parametrize("way_out", [Key.ESCAPE, JoyButton.B, None])
def test_listening_can_be_called_off(game, controls, way_out):
    game.tap(Key.ENTER)
    game.tap(way_out) if way_out else game.advance(5.1)
    game.tap(Key.J)
    assert (controls.visible, controls.get_node("%Bindings/jump_key").text) == (True, "Space")


def test_a_long_list_of_actions_scrolls_with_the_focus(game):
    actions = [f"skill_{number}" for number in range(30)]
    for action in actions:
        game.tree.input.bind(action)
    menu = game.add(ControlsMenu.create(actions=actions))
    menu.open()
    tap_each(game, *[Key.DOWN] * 29)
    last = menu.get_node("%Bindings/skill_29_key")
    assert last.has_focus()
    assert menu.get_node("%Scroll").get_global_rect().encloses(last.get_global_rect())
    assert menu.get_viewport_rect().encloses(menu.get_node("Center/Card").get_global_rect())


def test_a_scene_file_instances_and_restyles_a_menu(game, tmp_path):
    (tmp_path / "level.tscn").write_text(
        '[gd_scene format=3]\n[ext_resource type="PackedScene" path="footlight://scenes/menus/pause.tscn" id="1"]\n'
        '[node name="Level" type="Node"]\n[node name="Pause" parent="." instance=ExtResource("1")]\n'
    )
    menu = game.add(load(tmp_path / "level.tscn").instantiate()).get_node("Pause", PauseMenu)
    menu.theme = Theme(default_font_size=20)
    menu.theme.set_stylebox("panel", "MenuCard", StyleBoxFlat(bg_color="#ff0000"))
    menu.open()
    game.step()
    x, y = menu.get_node("Center/Card").global_position
    assert game.screenshot().get_pixel(x + 9, y + 9).to_html(False) == "ff0000"
    assert menu.get_node("%Title").get_theme_font_size("font_size") == 40
