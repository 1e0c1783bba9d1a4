import random

import pytest

import footlight as fl
from footlight import Button, Control, JoyAxis, JoyButton, Key, MouseButton


def record(node, *signals):
    heard = []
    for name in signals:
        getattr(node, name).connect(lambda *args, name=name: heard.append((name, *args) if args else name))
    return heard


def column(game, count):
    box = game.add(fl.VBoxContainer(size=(200, 0)))
    buttons = [box.add_child(Button(text=str(number))) for number in range(count)]
    buttons[0].grab_focus()
    game.step()
    return buttons


def focused(game):
    return game.tree.root.gui_get_focus_owner().text


def drag(game, start, end):
    game.move_mouse(start)
    game.press(MouseButton.LEFT)
    game.move_mouse(end)
    game.release(MouseButton.LEFT)
    game.step()


@pytest.fixture
def button(game):
    return game.add(Button(position=(100, 100), size=(100, 40)))


@pytest.fixture
def unhandled(game):
    class World(fl.Node):
        def _unhandled_input(self, event):
            events.append(event) if event.is_pressed() else None

    events = []
    game.add(World())
    return events


@pytest.mark.parametrize("way", [MouseButton.LEFT, Key.ENTER, Key.SPACE, JoyButton.A])
def test_a_button_is_pressed_on_release(game, button, way, unhandled):
    heard = record(button, "button_down", "pressed", "button_up")
    button.grab_focus()
    game.move_mouse(button)
    game.tap(way)
    assert (heard, unhandled) == (["button_down", "pressed", "button_up"], [])


@pytest.mark.parametrize("mishap", ["leaves", "hidden", "disabled", "window"])
def test_a_press_that_is_called_off_is_no_click(game, button, mishap):
    heard = record(button, "pressed", "button_up")
    game.move_mouse(button)
    game.press(MouseButton.LEFT)
    game.step()
    button.visible, button.disabled = mishap != "hidden", mishap == "disabled"
    game.move_mouse((0, 0) if mishap == "leaves" else (110, 110))
    game.tree.input._fl_lose_focus() if mishap == "window" else game.release(MouseButton.LEFT)
    game.step()
    assert heard == ["button_up"]


@pytest.mark.parametrize("signal", ["mouse_entered", "focus_entered", "gui_input", "button_down", "toggled", "pressed"])
def test_any_listener_may_free_the_button(game, signal):
    button = game.add(fl.PanelContainer()).add_child(fl.CheckBox(tooltip_text="Tip"))
    getattr(button, signal).connect(lambda *_: button.get_parent().free())
    game.click((5, 5))
    game.advance(1)
    assert game.tree.get_node_count() == 1


def test_clicks_follow_stretch_camera_and_rotation(game):
    root = game.tree.root
    root.content_scale_size, root.content_scale_mode, root.size = (400, 300), 1, (1600, 600)
    game.add(fl.Camera2D(zoom=(2, 2)))
    button = game.add(Button(size=(60, 30), rotation=1.0))
    heard = record(button, "pressed")
    game.click(button.get_global_transform_with_canvas() * (55, 5))
    game.click(button.get_global_transform_with_canvas() * (55, -5))
    assert heard == ["pressed"]


@pytest.mark.parametrize("mouse_filter, expected", [(0, ["child"]), (1, ["child", "parent"]), (2, ["sibling"])])
def test_mouse_filters(game, mouse_filter, expected):
    heard, parent = [], game.add(Control(name="parent", size=(50, 50)))
    sibling = parent.add_child(Control(name="sibling", size=(50, 50)))
    child = parent.add_child(Control(name="child", size=(50, 50), mouse_filter=mouse_filter))
    for each in (parent, sibling, child):
        each.gui_input.connect(lambda event, each=each: event.is_pressed() and heard.append(each.name))
    game.click((5, 5))
    assert heard == expected


def test_a_higher_layer_takes_the_click_and_clipped_parts_take_none(game, unhandled):
    front = game.add(fl.CanvasLayer()).add_child(Button(size=(50, 50)))
    frame = game.add(Control(size=(60, 60), clip_contents=True))
    back = frame.add_child(Button(size=(200, 200)))
    heard = record(front, "pressed"), record(back, "pressed")
    for point in ((5, 5), (100, 100)):
        game.click(point)
    assert (*heard, len(unhandled)) == (["pressed"], [], 1)


def test_hovering(game, button):
    heard = record(button, "mouse_entered", "mouse_exited")
    for point in ((110, 110), (120, 120), (0, 0)):
        game.move_mouse(point)
    game.step()
    assert heard == ["mouse_entered", "mouse_exited"]


def test_a_paused_control_takes_no_input(game, button):
    heard, game.tree.paused = record(button, "pressed"), True
    game.click(button)
    assert heard == []
    button.process_mode = fl.Node.PROCESS_MODE_ALWAYS
    game.click(button)
    assert heard == ["pressed"]


def test_a_script_can_take_an_event_before_the_control(game):
    class Guarded(Button):
        def _gui_input(self, event):
            self.accept_event()

    heard = record(game.add(Guarded(size=(50, 50))), "pressed")
    game.click((5, 5))
    assert heard == []


def test_arrows_stop_at_the_end_and_tab_wraps_past_what_cannot_take_focus(game):
    buttons = column(game, 4)
    buttons[1].hide()
    buttons[2].focus_mode = Control.FOCUS_CLICK
    path = []
    for keys in ([Key.DOWN], [Key.DOWN], [Key.TAB], [Key.SHIFT, Key.TAB], [Key.UP]):
        game.tap(*keys)
        path.append(focused(game))
    assert path == ["3", "3", "0", "3", "0"]


def test_a_named_neighbour_wins(game):
    buttons = column(game, 3)
    buttons[0].focus_neighbor_top = buttons[0].get_path_to(buttons[2])
    game.tap(JoyButton.DPAD_UP)
    assert focused(game) == "2"


def test_a_held_pad_direction_repeats_even_in_a_pause_with_time_stopped(game):
    column(game, 9)[0].get_parent().process_mode = fl.Node.PROCESS_MODE_ALWAYS
    game.tree.paused, game.tree.time_scale = True, 0
    game.press(JoyButton.DPAD_DOWN)
    game.advance(0.35)
    assert focused(game) == "1"
    game.advance(0.3)
    game.release(JoyButton.DPAD_DOWN)
    game.advance(1)
    assert focused(game) == "4"


def test_a_trembling_stick_moves_once(game):
    column(game, 9)
    for values in ((0.3, 0.6, 0.8), (0.9,), (0.7, 1.0)):
        for value in values:
            game.move_axis(JoyAxis.LEFT_Y, value)
        game.step()
    assert focused(game) == "1"


def test_focus_from_a_click_is_not_drawn_and_is_lost_on_hiding(game, button):
    game.click(button)
    assert (button.has_focus(), button.has_focus(True)) == (True, False)
    button.hide()
    assert game.tree.root.gui_get_focus_owner() is None


def test_a_group_keeps_exactly_one_button_pressed(game):
    group, row = fl.ButtonGroup(), game.add(fl.HBoxContainer())
    first, second = (row.add_child(fl.CheckBox(button_group=group)) for _ in range(2))
    heard = record(first, "toggled")
    game.step()
    for each in (first, second, second):
        game.click(each)
    assert (heard, group.get_pressed_button()) == ([("toggled", True), ("toggled", False)], second)
    group.allow_unpress = True
    game.click(second)
    assert group.get_pressed_button() is None


@pytest.mark.parametrize("event", [fl.InputEventAction(action="go"), fl.InputEventKey(keycode=Key.G)])
def test_a_shortcut_presses_a_visible_button(game, button, event, unhandled):
    game.tree.input.bind("go", "key:G")
    button.shortcut, heard = (
        fl.Shortcut(events=[fl.InputEventAction(action="unknown"), event]),
        record(button, "pressed"),
    )
    game.tap(Key.G)
    button.hide()
    game.tap(Key.G)
    assert (heard, len(unhandled)) == (["pressed"], 1)


def test_a_click_mask_decides_where_a_texture_button_is(game):
    mask = fl.Image.create_empty(2, 1)
    mask.set_pixel(1, 0, "white")
    texture = fl.ImageTexture(mask)
    heard = record(game.add(fl.TextureButton(texture_click_mask=texture, stretch_mode=0, size=(100, 50))), "pressed")
    game.click((40, 20))
    assert heard == []
    game.click((60, 20))
    assert heard == ["pressed"]


@pytest.mark.parametrize(
    "properties, given, value",
    [
        ({"step": 0.1}, 0.31, 0.3),
        ({"page": 30}, 99, 70),
        ({"min_value": 1, "step": 2}, 4.1, 5),
        ({"allow_lesser": True}, -5, -5),
    ],
)
def test_a_range_snaps_and_clamps(properties, given, value):
    assert fl.Range(**properties, value=given).value == value


def test_an_exponential_range_doubles_in_equal_steps():
    assert fl.Range(min_value=1, max_value=16, exp_edit=True, ratio=0.5).value == 4


def test_sliders_follow_mouse_wheel_and_keys(game):
    across, up = game.add(fl.HSlider(size=(120, 20))), game.add(fl.VSlider(position=(200, 0), size=(20, 120)))
    heard = record(across, "drag_started", "value_changed", "drag_ended")
    drag(game, (35, 10), (85, 300))
    assert heard == ["drag_started", ("value_changed", 25), ("value_changed", 75), ("drag_ended", True)]
    game.tap(Key.LEFT)
    assert across.value == 74
    game.click((210, 30))
    game.tap(MouseButton.WHEEL_UP)
    game.tap(JoyButton.DPAD_UP)
    assert up.value == 82


@pytest.fixture
def options(game):
    options = game.add(fl.OptionButton(position=(100, 100)))
    for number, name in enumerate(("Ant", "Bee", "Cat", "Dog")):
        options.add_item(name, 10 + number)
    options.set_item_disabled(1, True)
    game.step()
    return options


def test_an_option_is_chosen_by_keys(game, options, unhandled):
    heard = record(options, "item_selected")
    options.grab_focus()
    for key in (Key.ENTER, Key.DOWN, Key.X, Key.ENTER, Key.ENTER, Key.DOWN, Key.ESCAPE):
        game.tap(key)
    assert (heard, options.text, options.get_selected_id(), unhandled) == ([("item_selected", 2)], "Cat", 12, [])
    assert (options.get_popup().visible, options.button_pressed) == (False, False)


def test_an_option_is_chosen_by_mouse_and_a_click_outside_only_closes(game, options):
    other = record(game.add(Button(size=(50, 50))), "pressed")
    game.click(options)
    game.click((5, 5))
    assert (options.get_popup().visible, other) == (False, [])
    game.click(options)
    game.click(options.get_popup().get_rect().end - (20, 12))
    assert options.text == "Dog"


def test_a_long_list_stays_on_screen_and_scrolls(game, options):
    for number in range(100):
        options.add_item(str(number))
    options.select(103)
    game.click(options)
    assert game.tree.root.get_visible_rect().encloses(options.get_popup().get_rect())
    game.click((120, 675))
    assert options.text == "98"


def test_the_selection_follows_its_item(options):
    options.select(2)
    options.remove_item(0)
    options.set_item_text(1, "Cow")
    assert (options.selected, options.text, options.duplicate().text) == (1, "Cow", "Cow")
    options.clear()
    assert (options.selected, options.text) == (-1, "")


def test_a_tooltip_waits_stays_on_screen_and_goes(game):
    game.add(Button(anchors_preset=Control.PRESET_BOTTOM_RIGHT, tooltip_text="A [b]hint"))
    tooltip = game.tree.root._fl_gui.pointer.tooltip
    game.move_mouse((1275, 715))
    game.advance(0.4)
    assert tooltip.panel is None
    game.advance(0.2)
    assert tooltip.panel.get_child(0).text == "A [b]hint"
    assert tooltip.panel.get_rect().end == (1265, 705)
    game.move_mouse((0, 0))
    game.step()
    assert game.tree.get_node_count() == 2


def test_drag_and_drop(game):
    class Slot(Control):
        holds = None

        def _get_drag_data(self, at_position):
            self.set_drag_preview(fl.Label(text="gem"))
            return "gem"

        def _can_drop_data(self, at_position, data):
            return at_position.x < 25

        def _drop_data(self, at_position, data):
            self.holds = data

    _, target = (game.add(Slot(position=(x, 0), size=(50, 50))) for x in (0, 100))
    drag(game, (5, 5), (140, 5))
    assert target.holds is None
    drag(game, (5, 5), (110, 5))
    assert (target.holds, game.tree.get_node_count()) == ("gem", 3)


@pytest.mark.parametrize("mode, works", [(0, True), (1, False)])
def test_a_touch_button_for_touch_screens_only_is_absent(game, mode, works):
    game.tree.input.bind("jump")
    image = fl.Image.create_empty(40, 40)
    image.fill("red")
    game.add(fl.TouchScreenButton(texture_normal=fl.ImageTexture(image), action="jump", visibility_mode=mode))
    game.move_mouse((5, 5))
    game.press(MouseButton.LEFT)
    game.step(2)
    assert (game.tree.input.is_action_pressed("jump"), game.screenshot().get_pixel(5, 5).r == 1) == (works, works)


def test_a_shortcut_with_a_context_needs_the_focus_there(game, button):
    buttons, heard = column(game, 1), record(button, "pressed")
    button.shortcut = fl.Shortcut(events=[fl.InputEventKey(keycode=Key.G)])
    button.shortcut_context = buttons[0].get_parent()
    game.tap(Key.G)
    button.grab_focus()
    game.tap(Key.G)
    assert heard == ["pressed"]


@pytest.mark.parametrize("example", ["controls", "menus"])
def test_random_hands_never_break_a_screen(game, example):
    game.load(example)
    dice = random.Random(example)
    keys = [
        Key[name]
        for name in ("TAB", "ENTER", "ESCAPE", "UP", "DOWN", "LEFT", "RIGHT", "END", "BACKSPACE", "A", "SHIFT", "CTRL")
    ]
    things = [*keys, JoyButton.A, JoyButton.B, JoyButton.DPAD_DOWN, MouseButton.WHEEL_DOWN, *[MouseButton.LEFT] * 6]
    owners = set()
    game.tree.root.gui_focus_changed.connect(owners.add)
    for turn in range(200):
        game.move_mouse((dice.uniform(0, 1280), dice.uniform(0, 720)))
        dice.choice([game.press, game.release, game.tap, game.tap])(dice.choice(things))
        game.step(draw=turn % 100 == 0)
    assert len(owners) > 3
