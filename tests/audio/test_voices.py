import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from listening import cents, db, frequency, hear, sine

from footlight.audio import RATE, Cast, Clip, Mixer, SoundError, Voice, peak_loudness, shift_pitch, synth


@pytest.mark.parametrize("semitones", [-12, -5, -0.1, 3, 12])
@pytest.mark.parametrize("formant", [0, None])
def test_a_tone_moves_to_within_a_cent_and_keeps_its_length(semitones, formant):
    out = shift_pitch(sine(rate=44_100), semitones, 44_100, formant=formant)
    assert out.shape == (44_100,)
    assert abs(cents(frequency(out[4410:-4410], 44_100), 440) - 100 * semitones) < 1


@pytest.mark.parametrize(("semitones", "tempo"), [(-12, 1), (-5, 1), (7, 1), (12, 1), (2, 0.8), (0, 1.25)])
def test_events_stay_where_they_were(semitones, tempo):
    burst = synth.envelope(sine(600, 0.1), attack=0.05, release=0.05)
    out = shift_pitch(synth.mix((0.3, burst), synth.silence(1)), semitones, tempo=tempo)
    assert len(out) == round(RATE / tempo)
    assert np.average(np.arange(len(out)), weights=out**2) / RATE == pytest.approx(0.35 / tempo, abs=0.01)


@pytest.mark.parametrize(
    ("semitones", "formant", "moved"), [(5, 0, 0), (-5, 0, 0), (5, None, 5), (0, 3, 3), (4, -2, -2)]
)
def test_formants_stay_or_move(semitones, formant, moved):
    def resonance(sound):
        power = np.abs(np.fft.rfft(sound[9600:-9600], RATE)[600:3000]) ** 2
        return np.average(np.arange(600, 3000), weights=power)

    vowel = synth.bandpass(np.diff(synth.tone(100, 1, wave="saw")), 1400, q=5)
    out = shift_pitch(vowel, semitones, formant=formant)
    assert cents(resonance(out), resonance(vowel)) == pytest.approx(100 * moved, abs=70)


@pytest.mark.parametrize("frames", [0, 1, 50, 5000])
def test_short_silent_and_stereo_sounds_keep_their_shape(frames):
    assert shift_pitch(np.stack([sine()[:frames]] * 2, axis=1), 4).shape == (frames, 2)
    assert not shift_pitch(np.zeros(frames), -4).any()


def test_236_characters_all_differ_and_keep_their_voices_when_more_come():
    sizes = dict(
        zip(
            ["zombie", "ghost", "knight", "slime", "bat", "witch", "robot", "goblin", "rat", "imp", "wolf", "king"],
            [30] * 6 + [11] * 5 + [1],
            strict=True,
        )
    )
    chosen = {(type, 0): 0.7 * number - 3.9 for number, type in enumerate(list(sizes)[:11])}
    cast = Cast(Mixer(), ranges={"zombie": (-8, -3.2), "ghost": (3, 9)}, overrides=chosen)
    voices = {type: [cast.character(type).voice for _ in range(size)] for type, size in sizes.items()}
    assert len({voice.semitones for group in voices.values() for voice in group}) == 236
    assert all(voices[type][id].semitones == pitch for (type, id), pitch in chosen.items())
    assert all(3 <= voice.semitones <= 9 for voice in voices["ghost"][1:])
    for group in voices.values():
        assert np.diff(sorted(voice.semitones for voice in group)).min(initial=1) >= 0.1

    larger = Cast(Mixer(), ranges={"zombie": (-8, -3.2), "ghost": (3, 9), "orc": (-6, 0)}, overrides=chosen)
    for type in ["orc", *reversed(sizes)]:
        again = [larger.character(type).voice for _ in range(40)]
        assert again[: sizes.get(type, 0)] == voices.get(type, [])


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.text(max_size=8), st.lists(st.integers(-20, 20), unique=True, max_size=8))
def test_any_type_with_any_chosen_pitches_stays_10_cents_apart(type, steps):
    cast = Cast(Mixer(), overrides={(type, 3 * id): step / 4 for id, step in enumerate(steps)})
    assert np.diff(sorted(cast.voice(type, id).semitones for id in range(30))).min() >= 0.1


def test_neighbours_in_pitch_differ_in_formant_or_tempo():
    voices = sorted((Cast(Mixer()).voice("slime", id) for id in range(30)), key=lambda voice: voice.semitones)
    assert np.abs(np.diff([voice.formant for voice in voices])).min() > 0.7
    assert np.abs(np.diff([voice.tempo for voice in voices])).min() > 0.02


def test_voices_are_the_same_in_every_version():
    voice = Cast(Mixer()).voice("zombie", 7)
    assert (voice.semitones, voice.formant, voice.tempo) == pytest.approx((4.174103, 0.5746259, 0.9979536))


def test_a_character_speaks_in_its_voice_at_even_loudness(mixer):
    cast = Cast(mixer, {"hit": Clip.from_samples(sine(300, 0.8))}, overrides={("ghost", 1): Voice(7, 2, 2)})
    ghost = cast.character("ghost", 1)
    assert ghost.say("hit").clip.length == 0.4
    heard = hear(mixer, 0.6)
    assert abs(cents(frequency(heard[2400:16_800, 0]), 300) - 700) < 1
    assert peak_loudness(heard) == pytest.approx(-20, abs=0.05) and db(heard[20_000:]) < -100
    assert cast.character("ghost").id == 2
    with pytest.raises(SoundError, match=r'no line "die"\. It has: hit'):
        ghost.say("die")
    with pytest.raises(SoundError, match="count from 0"):
        cast.character("ghost", -1)
