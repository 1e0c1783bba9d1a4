import gc
import struct
import weakref

import numpy as np
import pytest
import soundfile
from listening import db, frequency, sine

from footlight import (
    AudioBusLayout,
    AudioListener2D,
    AudioStream,
    AudioStreamPlayer,
    AudioStreamPlayer2D,
    Camera2D,
    LoadError,
    Node,
    SceneTree,
    load,
)
from footlight.audio import RATE, Voice


@pytest.fixture
def tree(tmp_path, monkeypatch):
    monkeypatch.setenv("FOOTLIGHT_SOUND_CACHE", str(tmp_path / "cache"))
    tree = SceneTree()
    tree.root.size = (1000, 600)
    yield tree
    tree.close()


def tone(seconds=0.5, **options):
    return AudioStream.from_samples(sine(seconds=seconds), normalize=False, **options)


def run(tree, frames):
    for _ in range(frames):
        tree.step()


def listen(tree):
    """A tenth of a second, once changes have settled."""
    tree.audio.start_recording()
    run(tree, 9)
    return tree.audio.recording[-4800:]


def levels(tree):
    return [max(db(side) - db(sine()), -100) for side in listen(tree).T]


@pytest.mark.parametrize("recording", [False, True])
def test_finished_follows_game_time_but_not_time_scale(tree, recording):
    if recording:
        tree.audio.start_recording()
    tree.time_scale, ends = 0.1, []
    player = tree.root.add_child(AudioStreamPlayer(stream=tone(), autoplay=True, pitch_scale=2))
    player.finished.connect(lambda: ends.append(tree.get_process_frames()))
    run(tree, 6)
    assert player.playing and player.get_playback_position() == pytest.approx(0.2)
    run(tree, 30)
    assert (ends, player.playing, player.get_playback_position()) == ([15], False, 0)


def test_stop_seek_and_a_new_stream_do_not_emit_finished(tree):
    player, ends = tree.root.add_child(AudioStreamPlayer(stream=tone(), playing=True)), []
    player.finished.connect(lambda: ends.append(1))
    player.seek(0.3)
    assert player.get_playback_position() == 0.3
    player.stream = tone()
    assert not player.playing
    player.play()
    player.playing = False
    run(tree, 40)
    assert not ends and not tree.audio.playbacks


def test_properties_change_a_sound_that_is_playing(tree):
    player = tree.root.add_child(AudioStreamPlayer(stream=tone(loop=True), autoplay=True, bus="No such bus"))
    assert levels(tree) == pytest.approx([0, 0], abs=0.01)
    tree.audio.bus("Music").volume_db = -10
    player.bus, player.volume_linear, player.pitch_scale = "Music", 0.1, 1.5
    assert levels(tree) == pytest.approx([-30, -30], abs=0.01)
    assert frequency(listen(tree)[:, 0]) == pytest.approx(660, abs=0.1)
    with pytest.raises(ValueError, match="volume_db"):
        player.volume_db = float("nan")


def test_polyphony_cuts_off_the_oldest(tree):
    player = tree.root.add_child(AudioStreamPlayer(stream=tone(), max_polyphony=2))
    for _ in range(3):
        player.play()
        run(tree, 6)
    assert [playback.position for playback in tree.audio.playbacks] == pytest.approx([0.2, 0.1])


def test_players_pause_with_the_tree_by_their_process_mode(tree):
    world = tree.root.add_child(AudioStreamPlayer(stream=tone(), autoplay=True))
    menu = tree.root.add_child(AudioStreamPlayer(stream=tone(), autoplay=True, process_mode=Node.PROCESS_MODE_ALWAYS))
    run(tree, 6)
    tree.paused = True
    assert levels(tree) == pytest.approx([0, 0], abs=0.01)
    assert (world.stream_paused, menu.stream_paused) == (True, False)
    tree.paused = False
    run(tree, 6)
    assert (world.get_playback_position(), menu.get_playback_position()) == pytest.approx((0.2, 0.35))


def test_leaving_the_tree_pauses_and_freeing_stops(tree):
    player = tree.root.add_child(AudioStreamPlayer(stream=tone(loop=True), playing=True))
    run(tree, 6)
    tree.root.remove_child(player)
    assert levels(tree) == [-100, -100]
    tree.root.add_child(player)
    assert player.playing and player.get_playback_position() == pytest.approx(0.1)
    player.free()
    gone = weakref.ref(player)
    del player
    gc.collect()
    assert levels(tree) == [-100, -100] and not tree.audio.playbacks and gone() is None


def test_a_player_can_free_itself_when_it_finishes(tree):
    player = tree.root.add_child(AudioStreamPlayer2D(stream=tone(0.05), autoplay=True))
    player.finished.connect(player.queue_free)
    run(tree, 5)
    assert tree.root.get_child_count() == 0


def test_place_gives_pan_and_distance(tree):
    def expect(left, right):
        assert levels(tree) == pytest.approx(20 * np.log10([left, right]), abs=0.01)

    player = tree.root.add_child(AudioStreamPlayer2D(stream=tone(loop=True), autoplay=True, position=(500, 300)))
    expect(0.5, 0.5)
    player.x = 1000
    expect(0.375 * 0.75, 0.625 * 0.75)
    player.attenuation, player.panning_strength = 2, 0
    expect(0.5 * 0.75**2, 0.5 * 0.75**2)
    player.attenuation, player.panning_strength = 1, 1
    tree.root.add_child(Camera2D(position=(1500, 300)))
    expect(0.625 * 0.75, 0.375 * 0.75)
    listener = tree.root.add_child(AudioListener2D(position=(1000, 1300), current=True))
    expect(0.25, 0.25)
    player.max_distance = 900
    assert levels(tree) == [-100, -100]
    listener.free()
    player.x = 1500
    expect(0.5, 0.5)


def test_a_bus_layout_sets_up_buses(tree):
    keys = {
        "bus/0/volume_db": -6,
        "bus/1/name": "SFX",
        "bus/1/volume_db": -2,
        "bus/2/name": "Steps",
        "bus/2/send": "SFX",
    }
    tree.audio.set_bus_layout(AudioBusLayout(**keys).duplicate())
    tree.audio.play(tone(), bus="Steps")
    assert levels(tree) == pytest.approx([-8, -8], abs=0.01)


def test_copies_of_a_stream_are_apart_from_it(tree):
    stream = tone()
    stream.changed.connect(print)
    fast = stream.voiced(Voice(tempo=2))
    fast.loop = True
    assert (type(fast), fast.get_length(), stream.get_length(), stream.loop) == (AudioStream, 0.25, 0.5, False)
    player = tree.root.add_child(AudioStreamPlayer(stream=stream, autoplay=True, **{"parameters/looping": True}))
    run(tree, 60)
    assert player.playing and player.duplicate().stream is stream and not stream.loop


def sound_with_note(folder, name, note):
    soundfile.write(folder / name, sine(), RATE)
    (folder / f"{name}.import").write_bytes(note.encode())
    return folder / name


@pytest.mark.parametrize(
    ("name", "note", "expected"),
    [
        ("a.ogg", '[remap]\npath="res://loop=true"\n[params]\nloop=false\nloop_offset=0\n', (False, 0, True)),
        ("a.ogg", "[params]\n\nloop=true\nloop_offset=0.25\nbpm=0\n", (True, 0.25, True)),
        ("a.ogg", "\ufeff[params]\r\n\tloop = true ; music\r\nnormalize=false", (True, 0, False)),
        ("a.wav", "[params]\nedit/normalize=false\nedit/loop_mode=2\nedit/loop_begin=4800\n", (True, 0.1, True)),
        ("a.wav", "[params]\nedit/loop_mode=1\nedit/loop_begin=0\nedit/loop_end=-1\n", (False, 0, True)),
        ("a.ogg", '[Params]\nLoop="True"  # music\n', (True, 0, True)),
        ("a.wav", "[params]\nedit/loop_mode=0\n", (False, 0, True)),
    ],
)
def test_the_import_file_says_whether_a_sound_loops(tmp_path, name, note, expected):
    stream = load(sound_with_note(tmp_path, name, note), AudioStream)
    assert (stream.loop, stream.loop_offset, stream.normalize) == expected


def test_a_wav_can_hold_its_own_loop(tmp_path):
    path = sound_with_note(tmp_path, "a.wav", "[params]\nedit/loop_mode=0\nedit/loop_begin=0\n")
    path.write_bytes(path.read_bytes() + struct.pack("<4sI28xI12xII8x", b"smpl", 60, 1, 9600, 48_000))
    assert (load(path).loop, load(path).loop_offset) == (True, 0.2)


@pytest.mark.parametrize("line", ["loop=yes", "loop_offset=0,5", "loop_offset=99"])
def test_a_bad_import_file_is_named_with_its_line(tmp_path, line):
    with pytest.raises(LoadError, match=r"a\.ogg\.import:2: loop"):
        load(sound_with_note(tmp_path, "a.ogg", f"[params]\n{line}\n"))


def test_a_bad_sound_is_named(tmp_path):
    (tmp_path / "a.ogg").write_text("version https://git-lfs")
    with pytest.raises(LoadError, match=r"a\.ogg: not a sound"):
        load(tmp_path / "a.ogg")
