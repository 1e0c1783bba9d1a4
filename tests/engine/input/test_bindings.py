"""Bindings as text."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footlight import InputEventKey, JoyAxis, JoyButton, Key, MouseButton, SceneTree
from footlight._input.bindings import spell, to_binding


def test_every_binding_survives_json():
    first, second = SceneTree().input, SceneTree().input
    axes = [(axis, sign) for axis in JoyAxis for sign in (-1, 1)]
    odd = [InputEventKey(keycode=ord("É"), ctrl_pressed=True), "label:#1062", "pad:A@3", "mouse:Shift+LEFT"]
    first.bind("all", *Key, *MouseButton, *JoyButton, *axes, *odd)
    second.set_bindings(json.loads(json.dumps(first.get_bindings())))
    pairs = zip(first.action_get_events("all"), second.action_get_events("all"), strict=True)
    assert all(vars(one).get("_flv_device") == vars(two).get("_flv_device") for one, two in pairs)
    assert second.get_bindings() == first.get_bindings()
    assert len(second.action_get_events("all")) == len(Key) + len(MouseButton) + len(JoyButton) + len(axes) + 4


@pytest.mark.parametrize(
    ("text", "prompt"),
    [
        ("key:w", "W"),
        ("KEY:ctrl+alt+delete", "Ctrl+Alt+Delete"),
        ("key:1", "1"),
        ("key:KP_1", "Num 1"),
        ("key:COMMA", ","),
        ("key:SHIFT", "Shift"),
        ("mouse:WHEEL_UP", "Wheel Up"),
        ("axis:TRIGGER_RIGHT+", "RT"),
        ("axis:RIGHT_Y-@2", "Right Stick Up"),
    ],
)
def test_prompts(text, prompt):
    assert SceneTree().input.get_event_prompt(text) == prompt


@pytest.mark.parametrize("text", ["W", "key:", "key:Hyper+W", "axis:LEFT_X", "pad:A-", "key:W@1", "pad:Ctrl+A"])
def test_a_wrong_binding_changes_nothing(text):
    input = SceneTree().input
    before = input.get_bindings()
    with pytest.raises(ValueError, match="is not a binding"):
        input.set_bindings({"ui_up": ["key:W"], "other": [text]})
    assert input.get_bindings() == before


def test_a_misspelt_key_names_the_nearest():
    with pytest.raises(ValueError, match='Did you mean "SPACE"'):
        to_binding("key:Spase")


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from([*"+-@#:1A_é ", "key:", "pad:", "axis:", "Ctrl+", "LEFT_X"]), max_size=6).map("".join))
def test_any_text_is_read_or_refused(text):
    spelt = None
    with contextlib.suppress(ValueError):
        spelt = spell(to_binding(text))
    assert spelt is None or spell(to_binding(spelt)) == spelt
