import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from listening import DELAY, cents, db, frequency, hear, raw, sine
from pulse import gaps

from footlight.audio import RATE, Clip, HighPass, LowPass, Mixer, Reverb, SoundError, peak_loudness, synth, true_peak


def test_a_start_keeps_its_attack_and_a_mono_clip_is_centred(mixer):
    burst = 0.2 * synth.decay(synth.noise(0.1), attack=0)
    mixer.play(raw(burst))
    left, right = hear(mixer, 0.2).T
    assert np.array_equal(left, right)
    np.testing.assert_allclose(left[DELAY : DELAY + len(burst)], burst, atol=1e-6)


def test_stereo_keeps_its_sides(mixer):
    mixer.play(raw(np.stack([sine(440), sine(1000)], axis=1)), speed=1.5)
    left, right = hear(mixer, 0.5)[200:].T
    assert (frequency(left), frequency(right)) == pytest.approx((660, 1500), abs=0.1)
    assert not len(gaps(left, 660))


@pytest.mark.parametrize(
    "change",
    [
        lambda mixer, playback: playback.stop(),
        lambda mixer, playback: setattr(playback, "paused", True),
        lambda mixer, playback: setattr(playback, "volume_db", -math.inf),
        lambda mixer, playback: setattr(mixer.bus("Effects"), "mute", True),
        lambda mixer, playback: setattr(mixer.bus("Master"), "user_volume", 0),
        lambda mixer, playback: (setattr(mixer.bus("Music"), "mute", True), setattr(playback, "bus", "Music")),
    ],
)
def test_silencing_a_sine_at_its_crest_is_a_short_fade(mixer, change):
    playback = mixer.play(raw(sine(482.5, level=0.5)))
    mixer.advance(0.1)
    assert sine(482.5, level=0.5)[4800] == pytest.approx(0.5)
    change(mixer, playback)
    mixer.advance(0.1)
    assert not len(gaps(mixer.recording[200:, 0], 482.5))
    assert not mixer.recording[4800 + DELAY + 400 :].any()


def test_a_start_in_the_middle_fades_in(mixer):
    playback = mixer.play(raw(sine(482.5)), start=0.1)
    heard = hear(mixer, 0.1)[:, 0]
    assert not len(gaps(heard, 482.5))
    assert playback.position == pytest.approx(0.2)
    np.testing.assert_allclose(heard[500:], sine(482.5)[5300 - DELAY : 9600 - DELAY], atol=1e-6)


def test_a_pause_loses_nothing(mixer):
    ramp = np.linspace(0, 0.4, RATE)
    playback = mixer.play(raw(ramp))
    mixer.advance(0.25)
    playback.paused = True
    mixer.advance(2)
    assert playback.playing and playback.position == 0.25
    playback.paused = False
    assert hear(mixer, 0.25)[-1, 0] == pytest.approx(ramp[RATE // 2 - 1 - DELAY], abs=1e-6)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(1, 3000), st.floats(0, 0.99), st.sampled_from([1, 2]))
def test_a_loop_of_any_length_is_sample_exact(frames, share, channels):
    samples, offset = 0.2 * np.random.default_rng(frames).uniform(-1, 1, (frames, channels)), int(frames * share)
    with Mixer() as mixer:
        mixer.start_recording()
        mixer.play(raw(samples, loop=True, loop_offset=offset / RATE))
        heard = hear(mixer, 0.2)[DELAY:, :channels]
    expected = np.concatenate([samples, np.resize(samples[offset:], (len(heard), channels))])
    np.testing.assert_allclose(heard, expected[: len(heard)], atol=1e-6)


@pytest.mark.parametrize("rate", [22_050, 44_100, 48_000, 96_000])
@pytest.mark.parametrize("speed", [1, 0.77, 2.3])
def test_loops_and_queued_halves_join_at_any_rate_and_speed(mixer, rate, speed):
    wave = sine(440, 0.2, rate=rate)
    playback = mixer.play(raw(wave[:1234], rate), speed=speed)
    playback.queue(raw(wave[1234:], rate))
    playback.queue(raw(wave, rate, loop=True))
    assert not len(gaps(hear(mixer, 1)[200:, 0], 440 * speed))
    assert db(mixer.recording[-4800:]) == pytest.approx(db(wave), abs=0.1)


def test_queueing_ends_a_loop_with_its_lap_and_restarts_a_finished_playback(mixer):
    playback = mixer.play(raw(np.full(4800, 0.1), loop=True))
    mixer.advance(0.25)
    playback.queue(raw(np.full(4800, 0.2)))
    mixer.advance(0.25)
    assert np.flatnonzero(mixer.recording[:, 0] > 0.15)[0] == 3 * 4800 + DELAY
    assert playback.finished
    playback.queue(raw(np.full(4800, 0.3)))
    assert hear(mixer, 0.05)[-1, 0] == pytest.approx(0.3)


def test_a_clip_that_ends_off_zero_runs_out_without_a_click(mixer):
    mixer.play(raw(np.full(1000, 0.3)))
    assert np.abs(np.diff(hear(mixer, 0.1)[200:, 0])).max() < 0.005


@pytest.mark.parametrize("speed", [0.01, 0.5, 1.01, 4, 32])
def test_speed_scales_pitch(mixer, speed):
    hz = 5000 if speed < 0.1 else 200
    mixer.play(raw(sine(hz), loop=True), speed=speed)
    assert abs(cents(frequency(hear(mixer, 1)[:, 0]), hz * speed)) < 1


def test_pan_keeps_power(mixer):
    playback = mixer.play(raw(sine(), loop=True))
    for pan in (0, 0.5, -1):
        playback.pan = pan
        heard = hear(mixer, 0.2)[4800:]
        assert db(heard) == pytest.approx(db(sine()), abs=0.01)
    assert np.abs(heard[:, 1]).max() < 1e-6


def test_many_voices_add_up_on_their_buses(mixer):
    mixer.bus("Music").volume_linear = 0.5
    mono, stereo = raw(np.full(999, 0.001), loop=True), raw(np.full((777, 2), (0.002, 0.0)), loop=True)
    for number in range(100):
        mixer.play(mono, speed=0.5 + number / 50)
        mixer.play(stereo, speed=2 - number / 60, bus="Music")
    np.testing.assert_allclose(hear(mixer, 0.1)[200:], [(0.2, 0.1)] * 4600, atol=1e-5)


def test_bus_volumes_multiply_down_the_chain(mixer):
    mixer.add_bus("Steps", send="SFX").volume_db = -3
    mixer.bus("Effects").volume_db = -4
    mixer.bus("Master").user_volume = 0.1
    mixer.play(raw(sine()), bus="Steps", volume_db=-5)
    assert db(hear(mixer, 0.6)[4800:]) == pytest.approx(db(sine()) - 32, abs=0.01)
    with pytest.raises(SoundError, match='Did you mean "Music"'):
        mixer.bus("music")
    with pytest.raises(SoundError, match="already a bus"):
        mixer.add_bus("Steps")


def test_music_ducks_under_a_later_bus_and_comes_back():
    with Mixer() as mixer:
        mixer.bus("Music").duck(mixer.add_bus("Speech"), db=12, release=0.2)
        mixer.play(raw(sine(), loop=True), bus="Music")
        mixer.start_recording()
        mixer.play(raw(sine(900, 0.5)), bus="Speech", pan=1)
        levels = [db(hear(mixer, 0.5)[-4800:, 0]) - db(sine()) for _ in range(2)]
        assert levels == pytest.approx([-12, 0], abs=0.05)
        with pytest.raises(SoundError, match="its own sound"):
            mixer.bus("Music").duck(mixer.bus("Master"))


@pytest.mark.parametrize(
    ("effect", "hz", "change"),
    [(LowPass(1000), 100, 0), (LowPass(1000), 1000, -3), (LowPass(500), 2000, -24.2), (HighPass(400), 100, -24.1)],
)
def test_filters_have_their_slope_and_switch_in_without_a_click(mixer, effect, hz, change):
    mixer.play(raw(sine(hz), loop=True))
    mixer.advance(0.1)
    mixer.bus("Effects").effects = [effect]
    assert db(hear(mixer, 0.3)[-4800:]) - db(sine(hz)) == pytest.approx(change, abs=0.1)
    assert not len(gaps(mixer.recording[200:, 0], hz))


def test_reverb_decays_in_its_time_and_is_wide(mixer):
    mixer.bus("Effects").effects = [Reverb(seconds=1, wet=0.5, damping=0)]
    mixer.play(raw(0.2 * synth.noise(0.05)))
    heard = hear(mixer, 1)
    assert db(heard[14_400:19_200]) - db(heard[38_400:43_200]) == pytest.approx(30, abs=2)
    assert abs(np.corrcoef(heard[9600:].T)[0, 1]) < 0.3


@pytest.mark.parametrize(
    "sound",
    [synth.lowpass(synth.noise(1), 15_000), synth.snare(), sine(12_000.5, level=1), synth.tone(55, 1, wave="square")],
)
def test_the_limiter_holds_true_peak_and_lets_go(mixer, sound):
    mixer.play(raw(sound), volume_db=20)
    assert -2 < true_peak(hear(mixer, 1.6)) <= -1
    mixer.play(raw(sine()))
    assert db(hear(mixer, 0.2)[4800:]) == pytest.approx(db(sine()), abs=0.01)


def test_nan_is_refused_and_other_voices_play_on(mixer):
    playback = mixer.play(raw(sine(), loop=True))
    for name in ("volume_db", "pan", "speed"):
        with pytest.raises(SoundError, match=name):
            setattr(playback, name, math.nan)
        with pytest.raises(SoundError, match=name):
            mixer.play(playback.clip, **{name: math.nan})
    for refused in (lambda: raw(np.array([0, math.nan])), lambda: LowPass(math.nan), lambda: mixer.advance(math.nan)):
        with pytest.raises(SoundError):
            refused()
    with pytest.raises(SoundError):
        mixer.bus("Master").volume_db = math.inf
    assert db(hear(mixer, 0.2)[4800:]) == pytest.approx(db(sine()), abs=0.01)


def test_the_oldest_voice_of_the_lowest_priority_gives_way(mixer):
    mixer.max_voices, clip = 3, raw(sine())
    vital, old, young = mixer.play(clip, priority=5), mixer.play(clip), mixer.play(clip)
    newest, trivial = mixer.play(clip), mixer.play(clip, priority=-1)
    assert mixer.playbacks == (vital, young, newest)
    assert not (old.playing or old.finished or trivial.playing)
    assert db(hear(mixer, 0.2)[4800:]) == pytest.approx(db(3 * sine()), abs=0.01)


def test_a_bus_has_a_voice_limit_of_its_own(mixer):
    mixer.bus("Effects").max_voices, clip = 1, raw(sine())
    music, _, second = mixer.play(clip, bus="Music"), mixer.play(clip), mixer.play(clip)
    assert mixer.playbacks == (music, second)


def test_a_crossfade_keeps_loudness_and_the_same_music_is_not_restarted(mixer):
    first, second = raw(sine(300), loop=True), raw(sine(500), loop=True)
    old = mixer.play_music(first)
    mixer.advance(0.5)
    assert mixer.play_music(first) is old
    mixer.play_music(second, crossfade=1)
    assert [db(hear(mixer, 0.1)) for _ in range(12)] == pytest.approx([db(sine())] * 12, abs=0.1)
    assert not len(gaps(hear(mixer, 0.1)[:, 0], 500))
    mixer.play_music(None, crossfade=0.2)
    assert not hear(mixer, 0.3)[-2400:].any()


def test_loudness_is_evened_out_unless_the_clip_or_the_mixer_opts_out(mixer):
    def level(clip):
        mixer.play(clip)
        return peak_loudness(hear(mixer, 1))

    faint = sine(1000, 0.1, 0.02)
    assert level(Clip.from_samples(faint)) == pytest.approx(-20, abs=0.05)
    assert level(Clip.from_samples(synth.noise(0.8))) == pytest.approx(-20, abs=0.05)
    assert level(Clip.from_samples(sine(1000, 0.9), music=True)) == pytest.approx(-23, abs=0.05)
    assert level(Clip.from_samples(faint / 1000)) < -90
    assert level(raw(faint)) == pytest.approx(-40, abs=0.05)
    mixer.normalize = False
    assert level(Clip.from_samples(faint)) == pytest.approx(-40, abs=0.05)


def test_a_silent_mixer_keeps_time_and_touches_no_cache(cache):
    mixer = Mixer()
    playback, steps = mixer.play(raw(sine()), speed=2), 0
    while playback.playing:
        mixer.advance(1 / 60)
        steps += 1
    assert (steps, playback.finished, list(cache.iterdir())) == (30, True, [])
    with pytest.raises(SoundError, match="start_recording"):
        mixer.save_recording("never.wav")


def test_a_recording_is_the_same_whatever_the_steps_and_the_cache():
    def record(step):
        with Mixer() as mixer:
            mixer.start_recording()
            mixer.play(Clip.from_samples(synth.bell(), 44_100), speed=1.3)
            for _ in range(round(1 / step)):
                mixer.advance(step)
            return mixer.recording

    cold, warm = record(1 / 60), record(1 / 144)
    assert cold.shape == (RATE, 2) and cold.any()
    assert np.array_equal(cold, warm)
