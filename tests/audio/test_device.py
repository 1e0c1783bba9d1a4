"""The child process on a real device: a private PulseAudio null sink."""

import os
import subprocess
import sys
import time

import numpy as np
import pulse
import pytest
import soundfile
from listening import cents, frequency, raw, sine
from processes import descendants, running

from footlight.audio import RATE, Cast, Clip, Mixer, Voice

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs PulseAudio and /proc")


@pytest.fixture
def sink(monkeypatch):
    with pulse.null_sink() as sink:
        for name, value in sink.env.items():
            monkeypatch.setenv(name, value)
        yield sink


def play_until_heard(mixer, sink, hz):
    def heard():
        mixer.advance(0.02)
        recent = sink.recording()[-4800:, 0]
        return len(recent) == 4800 and np.abs(recent).max() > 0.02 and abs(cents(abs(frequency(recent)) + 1e-9, hz)) < 2

    pulse.wait_for(heard, f"{hz} Hz")


def test_a_clip_played_before_it_is_ready_is_heard_whole_and_as_offline(sink, tmp_path, caplog):
    soundfile.write(tmp_path / "游戏.ogg", sine(seconds=0.3, rate=22_050), 22_050)
    with Mixer() as mixer:
        mixer.open_device()
        mixer.play(Clip(tmp_path / "游戏.ogg"), pan=0.5)
        mixer.start_recording()
        mixer.wait()
        assert mixer.device_name and not mixer.playbacks
        mixer.wait(0.3)
    live, offline = (np.sum(np.square(each), axis=0) for each in (sink.recording(), mixer.recording))
    assert live == pytest.approx(offline, rel=0.01) and live[1] > 4 * live[0] > 0
    assert not caplog.messages


def test_an_id_preloads_outside_the_game_even_before_the_device_opens(sink, cache, monkeypatch):
    monkeypatch.setitem(sys.modules, "python_stretch", None)  # pitching in this process would now fail
    with Mixer() as mixer:
        cast = Cast(mixer, {"hum": Clip.from_samples(sine(300), loop=True)}, overrides={("ghost", 0): Voice(12, 12)})
        ghost = cast.character("ghost")
        mixer.open_device()
        assert mixer.wait_until_loaded() and len(list(cache.glob("*.f32"))) == 1
        ghost.say("hum")
        play_until_heard(mixer, sink, 600)


def test_a_bad_file_warns_and_streamed_music_plays_on(sink, tmp_path, caplog):
    soundfile.write(tmp_path / "nan.wav", np.full(100, np.nan), RATE, "FLOAT")
    soundfile.write(tmp_path / "long.wav", sine(seconds=30, rate=8000), 8000)
    with Mixer() as mixer:
        mixer.open_device()
        mixer.play(Clip(tmp_path / "nan.wav"))
        mixer.play_music(Clip(tmp_path / "long.wav", loop=True))
        mixer.wait_until_loaded()
        play_until_heard(mixer, sink, 440)
    assert caplog.messages == [f"{tmp_path / 'nan.wav'}: some samples are NaN or infinite."]


def test_sound_resumes_when_the_server_returns(sink, caplog):
    with Mixer() as mixer:
        mixer.open_device()
        playback = mixer.play(raw(sine(), loop=True))
        play_until_heard(mixer, sink, 440)
        sink.stop()
        pulse.wait_for(lambda: mixer.advance(0.02) or caplog.messages, "the loss to be noticed")
        playback.speed = 1.5
        mixer.wait(1.2)
        sink.start()
        play_until_heard(mixer, sink, 660)
    assert [message[:14] for message in caplog.messages] == ["Sound was lost"]


def test_with_no_device_there_is_one_warning_and_time_goes_on(sink, caplog, capfd):
    sink.stop()
    with Mixer() as mixer:
        mixer.open_device(wait=True)
        playback = mixer.play(raw(sine()))
        mixer.wait()
        assert playback.finished and mixer.device_name is None
    assert [message[:9] for message in caplog.messages] == ["No sound:"]
    assert capfd.readouterr() == ("", "")


def test_the_children_end_when_an_unguarded_game_is_killed(sink, tmp_path):
    (tmp_path / "game.py").write_text(
        "import time, numpy\n"
        "from footlight.audio import Clip, Mixer\n"
        "mixer = Mixer()\n"
        "mixer.open_device()\n"
        "mixer.play(Clip.from_samples(numpy.ones(99), loop=True))\n"
        "mixer.wait_until_loaded()\n"
        "print('playing', flush=True)\n"
        "time.sleep(60)\n"
    )
    with subprocess.Popen([sys.executable, "game.py"], cwd=tmp_path, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout.readline() == "playing\n"
        children = descendants(game.pid)
        game.kill()
    assert len(children) == 2  # the mixer and its loader
    pulse.wait_for(lambda: not any(map(running, children)), "the children to end", seconds=10)


def test_a_frozen_sound_process_never_blocks_the_game(sink):
    import signal

    with Mixer() as mixer:
        mixer.open_device(wait=True)
        child = mixer._device._child.pid
        os.kill(child, signal.SIGSTOP)
        playback = mixer.play(raw(sine(seconds=5), loop=True))  # far more than a pipe holds
        playback.speed = 2
        time.sleep(0.05)
        os.kill(child, signal.SIGCONT)
        play_until_heard(mixer, sink, 880)
