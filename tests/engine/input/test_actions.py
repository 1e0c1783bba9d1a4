"""Actions: pressing, strength, edges and devices."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footlight import (
    InputEventAction,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    JoyAxis,
    JoyButton,
    Key,
    MouseButton,
    Node,
    SceneTree,
)


@pytest.fixture
def tree():
    tree = SceneTree()
    tree.input.bind("jump", Key.SPACE, Key.W, JoyButton.A, MouseButton.RIGHT)
    for name, axis, sign in [("l", 0, -1), ("r", 0, 1), ("u", 1, -1), ("d", 1, 1)]:
        tree.input.bind(name, (JoyAxis(axis), sign))
    yield tree
    tree.close()


def key(code, pressed=True, **more):
    return InputEventKey(physical_keycode=code, keycode=code, pressed=pressed, **more)


def stick(axis, value, device=0):
    return InputEventJoypadMotion(axis=axis, axis_value=value, device=device)


def send(tree, *events):
    for event in events:
        tree.input.parse_input_event(event)
    tree.step()


class Watcher(Node):
    """Notes the ticks and frames in which "jump" goes down and up."""

    def _ready(self):
        self.ticks, self.frames, self.events = [], [], []

    def edges(self, when):
        input = self.tree.input
        found = [("down", input.is_action_just_pressed("jump")), ("up", input.is_action_just_released("jump"))]
        return [(name, when) for name, happened in found if happened]

    def _physics_process(self, delta):
        self.ticks += self.edges(self.tree.get_physics_frames())

    def _process(self, delta):
        self.frames += self.edges(self.tree.get_process_frames())

    def _input(self, event):
        if event.is_action_pressed("jump"):
            self.events.append(self.tree.input.is_action_just_pressed("jump"))


def watch(tree):
    tree.root.add_child(watcher := Watcher())
    return watcher


def test_numbers_are_godots():
    assert (Key.ESCAPE, Key.ENTER, Key.LEFT, Key.SHIFT, Key.F1) == (4194305, 4194309, 4194319, 4194325, 4194332)
    assert (Key.KP_0, Key.MENU, Key.A, Key.KEY_0, Key.QUOTELEFT) == (4194438, 4194370, 65, 48, 96)
    assert (JoyButton.START, JoyButton.DPAD_RIGHT, JoyAxis.TRIGGER_RIGHT, MouseButton.XBUTTON2) == (6, 14, 5, 9)


@pytest.mark.parametrize("rate", [15, 30, 60, 144, 1000])
def test_a_press_and_release_between_two_steps_is_seen_exactly_once(tree, rate):
    watcher = watch(tree)
    tree.step(1 / rate)
    tree.input.parse_input_event(key(Key.SPACE))
    tree.input.parse_input_event(key(Key.SPACE, False))
    for _ in range(rate // 5):
        tree.step(1 / rate)
    assert watcher.frames == [("down", 1), ("up", 1)]
    assert [name for name, _ in watcher.ticks] == ["down", "up"]
    assert watcher.events == [True]
    assert not tree.input.is_action_pressed("jump")


@pytest.mark.parametrize("by_event", [False, True])
@pytest.mark.parametrize("rate", [10, 30, 59, 60, 144])
def test_an_autopilot_gets_the_same_ticks_at_any_frame_rate(tree, rate, by_event):
    class Pilot(Node):
        def _physics_process(self, delta):
            pressed = {3: True, 4: False, 5: True, 20: False}.get(self.tree.get_physics_frames())
            if pressed is not None and by_event:
                self.tree.input.parse_input_event(key(Key.W, pressed))
            elif pressed is not None:
                (self.tree.input.action_press if pressed else self.tree.input.action_release)("jump")

    before = watch(tree)
    tree.root.add_child(Pilot())
    after = watch(tree)
    for _ in range(rate):
        tree.step(1 / rate)
    assert before.ticks == after.ticks == [("down", 4), ("up", 5), ("down", 6), ("up", 21)]
    assert len(before.events) == (2 if by_event else 0)


def test_an_action_stays_down_until_its_last_key_is_up(tree):
    watcher = watch(tree)
    send(tree, key(Key.SPACE))
    send(tree, key(Key.W), key(Key.W, echo=True))
    send(tree, key(Key.SPACE, False))
    assert tree.input.is_action_pressed("jump")
    send(tree, key(Key.W, False))
    assert watcher.frames == [("down", 0), ("up", 3)]


def test_a_key_that_is_unbound_while_held_still_releases(tree):
    send(tree, key(Key.W))
    tree.input.bind("jump", Key.J)
    send(tree, key(Key.W, False))
    assert not tree.input.is_action_pressed("jump")


def test_modifiers(tree):
    tree.input.bind("save", "keycode:Ctrl+S")
    send(tree, key(Key.S), key(Key.W, shift_pressed=True))
    assert not tree.input.is_action_pressed("save")
    assert tree.input.is_action_just_pressed("jump")
    assert not tree.input.is_action_just_pressed("jump", exact_match=True)
    send(tree, key(Key.S, False), key(Key.S, ctrl_pressed=True))
    assert tree.input.is_action_pressed("save", exact_match=True)
    send(tree, key(Key.S, False))  # Ctrl went up first
    assert tree.input.is_action_just_released("save")


def test_strength_starts_at_the_dead_zone(tree):
    send(tree, stick(0, 0.1))
    assert (tree.input.is_action_pressed("r"), tree.input.get_action_raw_strength("r")) == (False, 0.1)
    send(tree, stick(0, 0.6))
    assert tree.input.get_axis("l", "r") == pytest.approx(0.5)
    send(tree, stick(0, -1.0))
    assert tree.input.is_action_just_released("r")
    assert (tree.input.get_axis("l", "r"), tree.input.get_joy_axis(0, JoyAxis.LEFT_X)) == (-1, -1)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.floats(-1, 1), st.floats(-1, 1))
def test_a_vector_keeps_its_direction_and_has_a_round_dead_zone(x, y):
    tree = SceneTree()
    send(tree, stick(0, x), stick(1, y))
    vector, length = tree.input.get_vector("ui_left", "ui_right", "ui_up", "ui_down"), (x * x + y * y) ** 0.5
    assert vector.length() == pytest.approx(min(max(length - 0.5, 0) * 2, 1), abs=1e-9)
    assert vector.x * y == pytest.approx(vector.y * x, abs=1e-9)


def test_a_binding_can_belong_to_one_pad(tree):
    tree.input.bind("second", "pad:B@1")
    send(tree, InputEventJoypadButton(button_index=JoyButton.B, pressed=True))
    assert not tree.input.is_action_pressed("second")
    send(tree, InputEventJoypadButton(button_index=JoyButton.B, pressed=True, device=1))
    assert tree.input.is_action_pressed("second")
    assert tree.input.is_joy_button_pressed(1, JoyButton.B)


def test_losing_the_focus_releases_everything_once(tree):
    watcher = watch(tree)
    send(tree, key(Key.W), stick(0, 1.0), InputEventMouseButton(button_index=MouseButton.MIDDLE, pressed=True))
    assert tree.input.get_mouse_button_mask() == 4
    tree.input.parse_input_event(key(Key.Q))
    tree.input._fl_lose_focus()
    send(tree)
    assert not tree.input.is_anything_pressed()
    send(tree, key(Key.W, False))
    assert watcher.frames == [("down", 0), ("up", 1)]


def test_an_action_event_reaches_nodes_and_has_a_strength(tree):
    watcher = watch(tree)
    send(tree, InputEventAction(action="jump", pressed=True, strength=0.25))
    assert (watcher.events, tree.input.get_action_strength("jump")) == ([True], 0.25)


def test_each_tree_reads_events_by_its_own_actions(tree):
    watcher = watch(tree)
    other = SceneTree()
    other.input.bind("jump", Key.J)
    send(tree, key(Key.W), key(Key.J))
    assert watcher.events == [True]
    assert not other.input.is_action_pressed("jump")


def test_prompts_follow_the_layout_and_the_last_device(tree):
    changes = []
    tree.input.device_changed.connect(changes.append)
    tree.input.bind("up", JoyButton.DPAD_UP, Key.W)
    tree.input._fl_layout = {Key.W: Key.Z}
    assert tree.input.get_action_prompt("up") == "Z"
    send(tree, stick(0, 0.1), InputEventMouseMotion(relative=(1, 0)))
    assert changes == []
    send(tree, stick(0, 0.9))
    assert (tree.input.get_action_prompt("up"), tree.input.get_action_prompt("l")) == ("D-pad Up", "Left Stick Left")
    send(tree, InputEventMouseMotion(relative=(9, 0)))
    assert changes == ["gamepad", "mouse"]


def test_a_misspelt_action_names_the_nearest(tree):
    with pytest.raises(ValueError, match=r'no action "jmup"\. Did you mean "jump"'):
        tree.input.is_action_pressed("jmup")
