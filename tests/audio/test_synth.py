import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st
from listening import cents, db, frequency, sine
from pulse import gaps

from footlight.audio import RATE, SoundError, integrated_loudness, peak_loudness, true_peak
from footlight.audio import synth as s
from footlight.audio.synth._sequencer import parse

TUNED = [s.bass, s.bell, s.brass, s.lead, s.marimba, s.organ, s.pad, s.piano, s.pluck]


def test_note_names():
    assert [s.hz(note) for note in ("A4", "C4", "F#3", "Gb3", "bb5", "B#3", 100)] == pytest.approx(
        [440, 261.626, 184.997, 184.997, 932.328, 261.626, 100], abs=0.001
    )


@pytest.mark.parametrize("wave", ["sine", "triangle", "saw", "square"])
@pytest.mark.parametrize("hz", [55, 1237, 7001])
def test_oscillators_do_not_alias(wave, hz):
    power = np.abs(np.fft.rfft(s.tone(hz, 1, wave=wave, duty=0.3))) ** 2
    assert power.argmax() == hz
    assert np.delete(power, np.arange(0, len(power), hz)).sum() < 1e-6 * power.sum()


def test_a_sweep_glides_evenly_in_pitch():
    assert frequency(s.tone(s.sweep(200, 3200, 2), 2)[RATE - 1000 : RATE + 1000]) == pytest.approx(800, rel=0.02)


@pytest.mark.parametrize(("color", "tilt"), [("white", 0), ("pink", 12), ("brown", 24)])
def test_noise_has_its_colour(color, tilt):
    spectrum = np.abs(np.fft.rfft(s.noise(1, color=color)))
    assert db(spectrum[400:800]) - db(spectrum[6400:12_800]) == pytest.approx(tilt, abs=1)


@pytest.mark.parametrize("cutoff", [1000, s.sweep(1000, 1000, 0.1)])
def test_filters_pass_and_stop(cutoff):
    def change(filter, hz):
        return db(filter(sine(hz), cutoff)[4800:-4800]) - db(sine(hz))

    assert [change(s.lowpass, hz) for hz in (100, 1000, 4000)] == pytest.approx([0, -3, -24], abs=0.2)
    assert [change(s.highpass, hz) for hz in (250, 10_000)] == pytest.approx([-24, 0], abs=0.2)
    assert [change(s.bandpass, hz) for hz in (1000, 4000)] == pytest.approx([0, -17.6], abs=0.2)


def test_echo_reverb_and_drive():
    pip = s.envelope(sine(500, 0.05))
    echoed = s.echo(pip, 0.1, feedback=0.5)
    assert [db(echoed[at : at + 2400]) - db(pip) for at in (0, 4800, 9600)] == pytest.approx([0, -6, -12], abs=0.1)
    room = s.reverb(s.lowpass(s.noise(0.05), 1000), 1)
    assert db(room[14_400:19_200]) - db(room[38_400:43_200]) == pytest.approx(30, abs=3)
    assert not len(gaps(np.tile(s.reverb(sine(), loop=True)[:, 0], 2), 440))
    spectrum = np.abs(np.fft.rfft(s.drive(sine(level=1), 5)))
    assert 0.2 < spectrum[1320] / spectrum[440] < 1 / 3


@pytest.mark.parametrize("instrument", [*TUNED, s.kick, s.snare, s.tom, s.clap, s.hat, s.crash])
def test_instruments_start_and_end_without_a_click(instrument):
    for sound in (instrument(), instrument(seconds=0.01)):
        assert np.abs(sound[[0, -1]]).max() < 0.01
    if instrument in TUNED:
        assert peak_loudness(instrument()) == pytest.approx(-12.5, abs=1.5)
        assert abs(cents(frequency(instrument("A3", 1).reshape(-1, 1 + (instrument is s.pad))[:, 0]), 220)) < 10
        assert np.isfinite(instrument("B8", 0.1)).all()


def test_note_text():
    notes, steps = parse("A4 - . x! | A3+A5?:3 -")
    assert steps == 8
    assert [note[:3] for note in notes] == [(0, 2, 440), (3, 1, None), (4, 4, 220), (4, 4, 880)]
    assert [note.level for note in notes] == pytest.approx([1, 1.4, 0.5**1.5, 0.5**1.5])
    assert parse("\ufeff| A4\t-\u00a0. x! |\r\n| A3+A5:3? - |\r\n") == (notes, steps)


@pytest.mark.parametrize(
    ("notes", "message"),
    [
        ("C4 D4 | H4 .", 'Track 2: bar 2: "H4" is not a note'),
        ("C4 D4 | E4", "Track 2: bar 2 has 1 steps, but the first has 2"),
        ("C4:0", 'Track 2: bar 1: "C4:0" is not a step'),
        ("C4 . .", "Track 2 has 3 steps"),
        (" | ", "Track 2: there are no steps"),
    ],
)
def test_bad_note_text_is_placed(notes, message):
    with pytest.raises(SoundError, match=message):
        s.sequence(s.Track(s.kick, "x . . ."), s.Track(s.lead, notes), bpm=120)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.text("CAb#x409.-+:!?| \n", max_size=14))
def test_any_note_text_parses_or_is_refused(text):
    try:
        notes, steps = parse(text)
    except SoundError:
        return
    assert all(0 <= note.start < note.start + note.steps <= steps for note in notes)


def test_a_sequence_keeps_time_and_wraps_its_tails():
    def click(pitch=None, seconds=0):
        return s.mix(np.ones(1), (0.3, np.full(1, 0.5)))

    loop = s.sequence(s.Track(click, "x x"), s.Track(click, ". . . ."), bpm=120, swing=0.5)[:, 0]
    assert len(loop) == RATE
    assert (np.flatnonzero(loop > 0.9) / RATE).tolist() == [0, 0.375, 0.5, 0.875]
    assert loop[round(0.175 * RATE)] == pytest.approx(0.5)
    assert len(s.sequence(s.Track(click, ". x"), bpm=120, loop=False)) == 26_401


def test_babble_follows_the_text():
    def last_pitch(text):
        return frequency(s.lowpass(s.lowpass(s.babble(text), 200), 200)[-4000:-1000])

    assert last_pitch("Ready now?") > 1.3 * last_pitch("Ready now.")
    assert len(s.babble("a much longer line of many words")) > 2 * len(s.babble("go on"))
    assert np.array_equal(s.babble("Café"), s.babble("cafe"))
    assert all(peak_loudness(s.babble(text)) > -25 for text in ("你好", "Привет", "42", "hmm", "ß_ø"))
    with pytest.raises(SoundError, match="nothing to say"):
        s.babble("...")


@pytest.mark.parametrize("name", ["a.ogg", "a.wav", "a.flac"])
@pytest.mark.parametrize("sound", [s.bell() / 1000, 50 * s.kick(), s.reverb(s.snare())])
def test_written_effects_are_equally_loud(tmp_path, name, sound):
    s.write(tmp_path / "new" / name, sound)
    written = soundfile.read(tmp_path / "new" / name)[0]
    assert peak_loudness(written) == pytest.approx(-20, abs=0.7) and true_peak(written) < -1


def test_a_minute_of_stereo_is_written_as_ogg_and_marked_as_a_loop(tmp_path):
    s.write(tmp_path / "a.ogg", s.pan(sine(seconds=60), 0.2), loop=True)
    written = soundfile.read(tmp_path / "a.ogg")[0]
    assert written.shape == (60 * RATE, 2) and integrated_loudness(written) == pytest.approx(-23, abs=0.3)
    assert "loop=true" in (tmp_path / "a.ogg.import").read_text()
    s.write(tmp_path / "a.ogg", s.bell())
    assert [file.name for file in tmp_path.iterdir()] == ["a.ogg"]


def test_a_rebuilt_ogg_has_the_same_bytes_and_a_failed_write_keeps_the_old_one(tmp_path):
    for name in ("a.ogg", "b.ogg"):
        s.write(tmp_path / name, s.snare())
    for bad in (np.full(9, np.nan), np.zeros(9), np.arange(9)):
        with pytest.raises(SoundError):
            s.write(tmp_path / "a.ogg", bad)
    assert (tmp_path / "a.ogg").read_bytes() == (tmp_path / "b.ogg").read_bytes()
