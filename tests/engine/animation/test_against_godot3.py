"""godot3.json holds what Godot 3.2.3 did with each script, over 40 calls of advance(1 / 32)."""

import json
from pathlib import Path

import pytest

from footlight import Animation, AnimationLibrary, AnimationPlayer, Node2D, SceneTree

CASES = json.loads(Path(__file__).with_name("godot3.json").read_text())

# Godot 4 shows a late first key from the start, and leads a cubic curve round the end of a loop. Godot 3 did neither.
SHARED_FRAMES = {"late first key": slice(6, None), "cubic": slice(7, 16)}


def build(spec):
    animation = Animation(length=spec["length"], loop_mode=int(spec.get("loop", False)))
    track = animation.add_track(Animation.TYPE_BEZIER if "bezier" in spec else Animation.TYPE_VALUE)
    animation.track_set_path(track, ".:position:x")
    animation.track_set_interpolation_type(track, spec.get("interp", 1))
    animation.track_set_interpolation_loop_wrap(track, spec.get("wrap", True))
    if "update" in spec:
        animation.value_track_set_update_mode(track, spec["update"])
    for time, value, *transition in spec["keys"]:
        animation.track_insert_key(track, time, float(value), *transition)
    for time, value, *handles in spec.get("bezier", ()):
        animation.bezier_track_insert_key(track, time, value, handles[:2], handles[2:])
    track = animation.add_track(Animation.TYPE_METHOD)
    animation.track_set_path(track, ".")
    for time in spec.get("calls", ()):
        animation.track_insert_key(track, time, {"method": "mark", "args": ["call"]})
    return animation


@pytest.mark.parametrize("name", CASES)
def test_values_and_events_fall_on_the_same_frames(name):
    case, events, xs = CASES[name], [], []
    node, library = Node2D(), AnimationLibrary()
    node.mark = lambda what: events.append([len(xs), what])
    for key, spec in case["animations"].items():
        library.add_animation(key, build(spec))
    player = node.add_child(AnimationPlayer(libraries={"": library}, callback_mode_process=2, callback_mode_method=1))
    player.animation_finished.connect(lambda name: node.mark(f"finished {name}"))
    player.animation_changed.connect(lambda old, new: node.mark(f"changed {old} {new}"))
    SceneTree().root.add_child(node)
    for frame in range(40):
        for at, method, *args in case["script"]:
            if at == frame:
                getattr(player, method)(*args)
        if player.is_playing():
            player.advance(1 / 32)
        xs.append(node.position.x)
    assert events == case["events"]
    frames = SHARED_FRAMES.get(name, slice(None))
    assert xs[frames] == pytest.approx(case["x"][frames], abs=0.002)
