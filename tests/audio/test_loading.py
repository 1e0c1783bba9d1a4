import os
import tracemalloc

import numpy as np
import pytest
import soundfile
from listening import DELAY, cents, db, frequency, hear, raw, sine

from footlight.audio import RATE, Clip, Mixer, SoundError, _library, synth


@pytest.mark.parametrize("rate", [8000, 11_025, 22_050, 44_100, 48_000, 96_000, 192_000])
def test_any_rate_gives_the_same_pitch_and_length(mixer, tmp_path, rate):
    soundfile.write(tmp_path / "a.wav", sine(seconds=2, rate=rate), rate)
    mixer.play(Clip(tmp_path / "a.wav", normalize=False))
    heard = hear(mixer, 2.5)[DELAY:, 0]
    np.testing.assert_allclose(heard[:95_990], sine(seconds=2)[:-10], atol=0.002)
    assert not heard[96_100:].any()


@pytest.mark.parametrize("format", sorted(set(soundfile.available_formats()) - {"RAW", "SD2"}))
def test_every_format_plays(mixer, tmp_path, format):
    path = tmp_path / "Spiel ü" / "游戏.sound"
    path.parent.mkdir()
    soundfile.write(path, sine(rate=8000), 8000, format=format)
    mixer.play(Clip(path))
    assert abs(cents(frequency(hear(mixer, 0.15)[:, 0]), 440 * soundfile.info(path).samplerate / 8000)) < 1


@pytest.mark.parametrize(("name", "centre"), [("a.wav", 2), ("a.flac", 2), ("a.ogg", 1)])
def test_the_centre_of_5_1_is_heard_on_both_speakers(mixer, tmp_path, name, centre):
    soundfile.write(tmp_path / name, sine()[:, None] * np.eye(6)[centre], RATE)
    mixer.play(Clip(tmp_path / name, normalize=False))
    assert [db(side) - db(sine()) for side in hear(mixer, 0.9).T] == pytest.approx([-3, -3], abs=0.3)


@pytest.mark.parametrize("channels", [3, 4, 5, 7, 8, 11])
def test_any_channel_count_plays(mixer, channels):
    mixer.play(Clip.from_samples(np.tile(sine()[:, None], channels)))
    assert min(db(side) for side in hear(mixer, 0.5).T) > -30


def test_a_clip_of_one_frame_plays(mixer):
    mixer.play(raw(np.array([0.25]), 192_000))
    assert hear(mixer, 0.1).max() == pytest.approx(0.25, abs=0.01)


def test_bad_files_are_named(tmp_path):
    (tmp_path / "text.wav").write_text("not a sound")
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), RATE)
    for name, cause in [("text.wav", "not a sound"), ("empty.wav", "the sound is empty"), ("gone.wav", "No such")]:
        with pytest.raises(SoundError, match=f"{name}: {cause}"):
            Clip(tmp_path / name)


def test_a_file_with_a_nan_is_refused_once_and_its_queue_goes_on(mixer, tmp_path, caplog):
    soundfile.write(tmp_path / "nan.wav", np.full(100, np.nan), RATE, "FLOAT")
    mixer.play(Clip(tmp_path / "nan.wav"))
    mixer.play(Clip(tmp_path / "nan.wav")).queue(raw(sine()))
    assert db(hear(mixer, 0.5)) == pytest.approx(db(sine()), abs=0.1)
    assert caplog.messages == [f"{tmp_path / 'nan.wav'}: some samples are NaN or infinite."]


def test_long_music_streams_in_little_memory_and_loops_exactly(mixer, tmp_path):
    music = (0.2 * synth.noise(200)).astype(np.float32)
    soundfile.write(tmp_path / "long.wav", music, RATE, "FLOAT")
    tracemalloc.start()
    mixer.play(Clip(tmp_path / "long.wav", loop=True, loop_offset=3, normalize=False), start=198.5)
    heard = hear(mixer, 3)[DELAY:, 0]
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert most < music.nbytes / 2
    np.testing.assert_allclose(
        heard[400:], np.r_[music[-72_000:], music[3 * RATE : 5 * RATE]][400 : len(heard)], atol=1e-6
    )


def played(path, **options):
    with Mixer(**options) as mixer:
        mixer.start_recording()
        mixer.play(Clip(path))
        return hear(mixer, 0.2)[:, 0]


def test_the_disk_cache_is_reused_until_the_file_changes_or_the_cache_is_damaged(tmp_path, cache):
    soundfile.write(path := tmp_path / "a.wav", sine(440), RATE)
    first = played(path)
    (entry,) = cache.iterdir()
    made = entry.stat().st_ino
    assert np.array_equal(played(path), first) and entry.stat().st_ino == made
    os.truncate(entry, 1000)
    assert np.array_equal(played(path), first)
    soundfile.write(path, sine(660, 0.9), RATE)
    assert frequency(played(path)) == pytest.approx(660, abs=0.1)


def test_an_unwritable_cache_folder_does_not_stop_sound(tmp_path):
    soundfile.write(path := tmp_path / "a.wav", sine(), RATE)
    assert frequency(played(path, cache_folder=path / "inside a file")) == pytest.approx(440, abs=0.1)


def test_both_caches_keep_their_budgets_and_drop_what_was_used_longest_ago(cache):
    (cache / "mine.txt").write_text("not the cache's")
    library = _library.Library(_library.Budget(cache, memory_bytes=400_000, disk_bytes=600_000))
    clips = [raw(sine(hz)) for hz in range(100, 700, 100)]
    for clip in clips:
        library.load(clip._recipe, clip._samples)
        assert library.find(clips[0]._recipe)
    assert [bool(library.find(clip._recipe)) for clip in clips] == [True, False, False, False, False, True]
    assert len(list(cache.glob("*.f32"))) == 3 and (cache / "mine.txt").exists()
