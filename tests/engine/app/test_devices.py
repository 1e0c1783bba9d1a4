"""What a virtual screen cannot offer, with GLFW's answers made up: gamepads, and two pixels to a point."""

from types import SimpleNamespace

import glfw
import pytest

from footlight import InputEventMouseButton, JoyAxis, JoyButton, Node, Window
from footlight._app.desk import Desk
from footlight._app.pads import Pads


class FakePads:
    def __init__(self):
        self.slots = {}

    def plug(self, slot):
        self.slots[slot] = SimpleNamespace(buttons=[0] * 15, axes=[0.0] * 4 + [-1.0] * 2)
        return self.slots[slot]

    def joystick_is_gamepad(self, slot):
        return slot in self.slots

    def get_gamepad_state(self, slot):
        return self.slots[slot]

    def get_joystick_name(self, slot):
        return "Pad ü".encode()


@pytest.fixture
def bus(game):
    fake = FakePads()
    pads = Pads(fake, game.tree.input)

    def frame(focused=True, count=1):
        for _ in range(count):
            pads.poll(focused)
            game.step()

    fake.frame = frame
    return fake


def test_a_pad_unplugged_with_a_stick_held_goes_to_zero_and_works_again(game, bus):
    input, changes = game.tree.input, []
    input.joy_connection_changed.connect(lambda *change: changes.append(change))
    for slot in (3, 5):
        bus.plug(slot).axes[glfw.GAMEPAD_AXIS_LEFT_X] = 1.0
        bus.frame(count=16)
        assert (input.get_axis("ui_left", "ui_right"), input.get_joy_name(0)) == (1, "Pad ü")
        del bus.slots[slot]
        bus.frame()
        assert (input.get_axis("ui_left", "ui_right"), input.get_connected_joypads()) == (0, [])
    assert changes == [(0, True), (0, False)] * 2


@pytest.mark.parametrize("slot", [0, 7, 15])
def test_a_pad_is_found_at_once_at_the_start_and_within_16_frames_later(game, bus, slot):
    bus.plug(9)
    bus.frame()
    assert game.tree.input.get_connected_joypads() == [0]
    bus.frame(count=5)
    bus.plug(slot)
    bus.frame(count=16)
    assert game.tree.input.get_connected_joypads() == [0, 1]


def test_every_button_and_trigger_has_godots_number(game, bus):
    pad, input = bus.plug(0), game.tree.input
    bus.frame()
    assert (input.is_anything_pressed(), input.last_device) == (False, "keyboard")
    for button in list(JoyButton)[1:16]:
        name = button.name.replace("SHOULDER", "BUMPER").replace("STICK", "THUMB")
        pad.buttons = [index == getattr(glfw, f"GAMEPAD_BUTTON_{name}") for index in range(15)]
        bus.frame()
        assert [each for each in JoyButton if input.is_joy_button_pressed(0, each)] == [button]
    pad.axes[glfw.GAMEPAD_AXIS_RIGHT_TRIGGER] = 0.0
    bus.frame()
    assert [input.get_joy_axis(0, axis) for axis in (JoyAxis.TRIGGER_LEFT, JoyAxis.TRIGGER_RIGHT)] == [0, 0.5]


def test_the_button_that_launched_a_game_does_not_count_in_it(game, bus):
    pad = bus.plug(0)
    for down, pressed in [(1, False), (1, False), (0, False), (1, True)]:
        pad.buttons[glfw.GAMEPAD_BUTTON_A] = down
        bus.frame()
        assert game.tree.input.is_action_pressed("ui_accept") == pressed


def test_a_pad_counts_only_while_the_window_has_the_focus(game, bus):
    pad = bus.plug(0)
    bus.frame()
    pad.buttons[glfw.GAMEPAD_BUTTON_A] = 1
    for focused in (True, False, True):
        if not focused:
            game.tree.input._fl_lose_focus()
        bus.frame(focused)
        assert game.tree.input.is_action_pressed("ui_accept") == focused


class Retina:
    """A window of 800 x 600 points and 1600 x 1200 pixels."""

    PRESS = glfw.PRESS

    def __init__(self):
        self.callbacks = {}

    def __getattr__(self, name):
        return lambda handle, callback: self.callbacks.update({name: callback})

    def get_window_size(self, handle):
        return 800, 600

    def get_framebuffer_size(self, handle):
        return 1600, 1200


@pytest.mark.parametrize(
    ("view", "click", "expected"),
    [((800, 600), (400, 300), (400, 300)), ((1280, 720), (400, 300), (640, 360)), ((1280, 720), (0, 75), (0, 0))],
)
def test_a_click_on_a_hidpi_window_lands_where_it_was_aimed(game, view, click, expected):
    class Listener(Node):
        def _input(self, event):
            if isinstance(event, InputEventMouseButton):
                clicks.append(event.position)

    clicks, window, root = [], Retina(), game.tree.root
    root.size, root.content_scale_size = (1600, 1200), view
    root.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
    game.add(Listener())
    desk = Desk(window, None)
    window.callbacks["set_cursor_pos_callback"](None, *click)
    window.callbacks["set_mouse_button_callback"](None, glfw.MOUSE_BUTTON_LEFT, glfw.PRESS, 0)
    desk.deliver(game.tree.input)
    game.step()
    assert clicks == [pytest.approx(expected, abs=1e-6)]
    assert root.get_mouse_position() == pytest.approx(expected, abs=1e-6)
