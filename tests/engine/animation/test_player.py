import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footlight import (
    Animation,
    AnimationLibrary,
    AnimationPlayer,
    AudioStream,
    AudioStreamPlayer,
    Color,
    Node2D,
    SceneTree,
    Sprite2D,
    Vector2,
    is_instance_valid,
    load,
)


class Actor(Node2D):
    def __init__(self):
        super().__init__(name="Actor")
        self.calls = []

    def mark(self, what="mark"):
        self.calls.append(what)


def animate(*tracks, **properties):
    """An animation of (path, {time: value}) value tracks, and (path, keys, type, update mode) for others."""
    animation = Animation(**properties)
    for path, keys, *more in tracks:
        track = animation.add_track(more[0] if more else Animation.TYPE_VALUE)
        animation.track_set_path(track, path)
        if more[1:]:
            animation.value_track_set_update_mode(track, more[1])
        for time, value in keys.items():
            animation.track_insert_key(track, time, value)
    return animation


def calls(*times, method="mark"):
    keys = {time: {"method": method, "args": [time] if method == "mark" else []} for time in times}
    return ".", keys, Animation.TYPE_METHOD


def slide(**properties):
    return animate((".:x", {0: 0.0, 1: 60.0}), **properties)


def stage(properties=None, **animations):
    tree, actor, library = SceneTree(), Actor(), AnimationLibrary()
    for name, animation in animations.items():
        library.add_animation(name, animation)
    player = actor.add_child(AnimationPlayer(libraries={"": library}, **(properties or {})))
    tree.root.add_child(actor)
    return tree, actor, player


def run(tree, frames):
    for _ in range(frames):
        tree.step()


def test_play_shows_the_start_for_a_frame_and_autoplay_shows_it_at_once():
    tree, actor, player = stage(a=slide())
    actor.x = -5
    player.play("a")
    assert actor.x == -5
    run(tree, 1)
    assert actor.x == 0
    run(tree, 30)
    assert actor.x == pytest.approx(30) and player.current_animation_position == pytest.approx(0.5)

    tree, actor, player = stage({"autoplay": "a"}, a=animate((".:x", {0: 7.0, 1: 67.0})))
    assert actor.x == 7
    player.animation_finished.connect(actor.mark)
    run(tree, 59)
    assert actor.calls == [] and player.current_animation == "a"
    run(tree, 1)
    assert (actor.calls, actor.x, player.current_animation, player.assigned_animation) == (["a"], 67, "", "a")


def test_process_modes_speed_pause_and_active():
    tree, actor, player = stage({"autoplay": "a", "callback_mode_process": 0, "speed_scale": 0.5}, a=slide())
    tree.physics_ticks_per_second = 10
    run(tree, 1)
    assert actor.x == pytest.approx(3)  # one tick of 0.1 s
    for target, name, off, on in [(tree, "paused", True, False), (player, "active", False, True)]:
        target.set(name, off)
        run(tree, 12)
        assert actor.x == pytest.approx(3)
        target.set(name, on)
    player.callback_mode_process = AnimationPlayer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
    run(tree, 12)
    player.advance(0.1)
    assert actor.x == pytest.approx(6)


def test_pause_keeps_the_place_and_stop_goes_back():
    tree, actor, player = stage({"autoplay": "a"}, a=slide())
    run(tree, 10)
    player.pause()
    run(tree, 10)
    player.play()
    run(tree, 11)
    assert actor.x == pytest.approx(20)
    player.stop(True)
    assert (actor.x, player.current_animation_position) == (pytest.approx(20), 0)
    player.play()
    run(tree, 6)
    player.stop()
    assert actor.x == 0 and not player.is_playing()


def test_every_kind_of_value_blends():
    animation = animate(
        (".:position", {0: Vector2(0, 0), 1: Vector2(8, 4)}),
        (".:modulate", {0: Color(0, 0, 0), 1: Color(1, 1, 1)}),
        (".:self_modulate:a", {0: 1.0, 1: 0.0}),
        (".:z_index", {0: 0, 1: 5}),
        (".:visible", {0: True, 1: False}),
        (".:rotation", {0: math.tau - 0.1, 1: 0.3}),
    )
    animation.track_set_interpolation_type(5, Animation.INTERPOLATION_LINEAR_ANGLE)
    _, actor, player = stage({"autoplay": "a"}, a=animation)
    player.seek(0.75, True)
    assert (actor.position, actor.modulate, actor.self_modulate.a) == ((6, 3), (0.75, 0.75, 0.75, 1), 0.25)
    assert (actor.z_index, actor.visible, actor.rotation) == (4, False, pytest.approx(0.2))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.integers(1, 250), min_size=1, max_size=20), st.sampled_from([1, 2]), st.booleans())
def test_each_key_fires_once_a_pass_however_time_is_cut(hundredths, loop_mode, backwards):
    def fired(steps):
        _, actor, player = stage({"callback_mode_method": 1}, a=animate(calls(0, 0.3, 1), loop_mode=loop_mode))
        (player.play_backwards if backwards else player.play)("a")
        for step in steps:
            player.advance(step / 100)
        return actor.calls

    total = sum(hundredths)
    there, back = [(0, 0), (30, 0.3), (100, 1)], [(0, 1), (70, 0.3), (100, 0)]
    expected = []
    for lap in range(total // 100 + 1):
        keys = back if backwards != (loop_mode == 2 and lap % 2 == 1) else there
        expected += [key for at, key in keys[loop_mode == 2 and lap > 0 :] if lap * 100 + at <= total]
    assert fired(hundredths) == fired([total]) == expected


def test_a_method_key_is_deferred_and_may_free_the_player():
    tree, actor, player = stage({"autoplay": "a"}, a=animate(calls(0.1), calls(0.5, method="free")))
    player.advance(0.2)
    assert actor.calls == []
    run(tree, 1)
    assert actor.calls == [0.1]
    player.callback_mode_method = AnimationPlayer.ANIMATION_CALLBACK_MODE_METHOD_IMMEDIATE
    run(tree, 30)
    assert not is_instance_valid(player)


def test_a_listener_may_start_the_next_animation():
    tree, actor, player = stage({"autoplay": "a"}, a=slide(length=0.1), b=animate((".:y", {0: 5.0})))
    player.animation_finished.connect(lambda _: player.play("b"))
    player.animation_started.connect(actor.mark)
    run(tree, 7)
    assert (player.current_animation, actor.y, actor.calls) == ("b", 5, ["b"])


def test_next_queue_and_blend_times():
    tree, actor, player = stage(a=slide(), b=animate((".:x", {0: 100.0}), loop_mode=1))
    player.animation_set_next("a", "b")
    player.set_blend_time("a", "b", 0.5)
    for _ in range(30):
        player.play("a")
        tree.step()
    assert player.get_queue() == ["b"]
    run(tree, 31 + 17)
    assert (player.current_animation, actor.x) == ("b", pytest.approx(80))


def test_a_capture_track_starts_from_the_propertys_own_value():
    tree, actor, player = stage(a=animate((".:x", {0.5: 100.0}, Animation.TYPE_VALUE, Animation.UPDATE_CAPTURE)))
    actor.x = 40
    player.play("a")
    run(tree, 16)
    assert actor.x == pytest.approx(70)


def test_a_discrete_track_leaves_the_property_alone_between_keys():
    animation = animate((".:x", {0: 1.0, 0.5: 2.0}, Animation.TYPE_VALUE, Animation.UPDATE_DISCRETE), calls(0.2))
    tree, actor, player = stage({"autoplay": "a"}, a=animation)
    actor.x = 9
    run(tree, 5)
    assert actor.x == 9
    player.seek(0.7)
    run(tree, 1)
    assert (actor.x, actor.calls) == (2, [])


def test_deterministic_takes_the_rest_from_reset():
    _, actor, _ = stage({"autoplay": "a", "deterministic": True}, a=slide(), RESET=animate((".:y", {0: 3.0})))
    assert actor.y == 3


def test_a_section_between_markers():
    animation = slide()
    animation.add_marker("in", 0.25)
    animation.add_marker("out", 0.5)
    tree, actor, player = stage(a=animation)
    player.play_section_with_markers("a", "in", "out")
    run(tree, 1)
    assert actor.x == 15
    run(tree, 30)
    assert actor.x == 30 and not player.is_playing()


def test_an_audio_track_plays_and_trims_its_sound():
    animation = animate(("Voice", {}, Animation.TYPE_AUDIO))
    animation.audio_track_insert_key(
        0, 0.2, AudioStream.from_samples(np.sin(np.arange(48000) / 9) / 4, 48000), 0.25, 0.5
    )
    tree, actor, player = stage(a=animation)
    voice = actor.add_child(AudioStreamPlayer(name="Voice"))
    player.play("a")
    heard = [tree.step() or voice.playing for _ in range(60)]
    assert heard.index(True) == 12 and 14 <= sum(heard) <= 18


def test_an_animation_track_drives_another_player():
    tree, actor, player = stage(a=animate(("Other", {0.5: "b"}, Animation.TYPE_ANIMATION)), b=slide())
    other = actor.add_child(AnimationPlayer(name="Other", libraries=player.libraries))
    player.play("a")
    run(tree, 40)
    assert other.current_animation == "b" and 8 < actor.x < 11
    player.stop()
    assert not other.is_playing()


def test_bad_tracks_are_warned_of_once_and_freed_nodes_are_skipped(caplog):
    animation = animate(("Gone:x", {0: 1.0}), (".:positon", {0: 1.0}), ("Kid:x", {0: 1.0}), (".:y", {0: 2.0}))
    tree, actor, player = stage(a=animation)
    kid = actor.add_child(Sprite2D(name="Kid"))
    player.play("a")
    run(tree, 3)
    kid.free()
    run(tree, 3)
    assert actor.y == 2
    assert [record.getMessage().split(": ", 1)[1] for record in caplog.records] == [
        'the animation "a" skips its track "Gone:x": there is no such node',
        'the animation "a" skips its track ".:positon": Actor has no property "positon". Did you mean "position"?',
    ]
    with pytest.raises(ValueError, match='Did you mean "a"'):
        player.play("aa")


@pytest.mark.parametrize(
    "libraries", ['libraries/moves = SubResource("2")', 'libraries = {&"moves": SubResource("2")}']
)
def test_a_scene_file_gives_libraries_in_both_spellings(tmp_path, caplog, libraries):
    (tmp_path / "a.tscn").write_text(f"""[gd_scene format=3]
        [sub_resource type="Animation" id="1"]
        length = 2.0
        loop_mode = 2
        tracks/0/type = "value"
        tracks/0/imported = false
        tracks/0/path = NodePath(".:position")
        tracks/0/keys = {{"times": PackedFloat32Array(0, 2), "transitions": PackedFloat32Array(1, 1), "update": 0,
        "values": [Vector2(0, 0), Vector2(120, 0)]}}
        tracks/1/type = "rotation_3d"
        tracks/1/keys = PackedFloat32Array(0, 1, 0, 0, 0, 1)
        [sub_resource type="AnimationLibrary" id="2"]
        _data = {{&"go": SubResource("1")}}
        [node name="Lift" type="Node2D"]
        [node name="Player" type="AnimationPlayer" parent="."]
        {libraries}
        autoplay = "moves/go"
    """)
    tree = SceneTree()
    lift = tree.root.add_child(load(tmp_path / "a.tscn").instantiate())
    run(tree, 150)
    assert lift.x == pytest.approx(90)
    assert (
        len(caplog.records) == 1 and 'a.tscn:10: tracks/1/type of <Animation>: tracks of the type "rot' in caplog.text
    )
