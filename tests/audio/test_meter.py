"""The cases of EBU Tech 3341 that can be synthesised (all but 7 and 8, which are programmes), and second opinions."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from listening import sine

from footlight.audio import RATE, integrated_loudness, loudness_curve, peak_loudness, synth, true_peak

OFF = -np.inf


def tones(*parts):
    """A stereo 1 kHz sine through (seconds, dBFS) parts."""
    wave = np.concatenate([sine(1000, seconds, 10 ** (level / 20)) for seconds, level in parts]).astype(np.float32)
    return np.stack([wave, wave], axis=1)


def near(lufs):
    return pytest.approx(lufs, abs=0.1)


@pytest.mark.parametrize("level", [-23, -33])
def test_cases_1_and_2(level):
    sound = tones((20, level))
    assert integrated_loudness(sound) == near(level)
    for window in (0.4, 3):
        settled = loudness_curve(sound, window=window)[3 * RATE :]
        assert [settled.min(), settled.max()] == near([level, level])


@pytest.mark.parametrize(
    "parts",
    [
        [(10, -36), (60, -23), (10, -36)],
        [(10, -72), (10, -36), (60, -23), (10, -36), (10, -72)],
        [(20, -26), (20.1, -20), (20, -26)],
    ],
)
def test_cases_3_to_5(parts):
    assert integrated_loudness(tones(*parts)) == near(-23)


@pytest.mark.parametrize(
    ("levels", "format"),
    [([-28, -28, -24, -30, -30], "WAV"), ([-28, -28, -24, 0, -30, -30], "WAV"), ([-28, -24, -28, -30, -30, 0], "OGG")],
)
def test_case_6(levels, format):
    assert integrated_loudness(sine(1000, 20, 1)[:, None] * 10 ** (np.array(levels) / 20), format=format) == near(-23)


@pytest.mark.parametrize(
    ("parts", "window", "after"), [([(1.34, -20), (1.66, -30)] * 5, 3, 3), ([(0.18, -20), (0.22, -30)] * 25, 0.4, 1)]
)
def test_cases_9_and_12(parts, window, after):
    settled = loudness_curve(tones(*parts), window=window)[after * RATE :]
    assert [settled.min(), settled.max()] == near([-23, -23])


def test_cases_10_and_13():
    for i in range(20):
        assert loudness_curve(tones((i * 0.15, OFF), (3, -23), (1, OFF)), window=3).max() == near(-23)
        assert peak_loudness(tones((i * 0.02, OFF), (0.4, -23), (1, OFF))) == near(-23)


@pytest.mark.parametrize("window", [3, 0.4])
def test_cases_11_and_14(window):
    step = window / 20
    parts = [part for i in range(20) for part in ((i * step, OFF), (window, -38 + i), (window - i * step, OFF))]
    assert loudness_curve(tones(*parts), window=window).reshape(20, -1).max(axis=1) == near(np.arange(-38, -18))


@pytest.mark.parametrize(
    ("period", "level", "degrees", "dbtp"),
    [(4, 0.5, 0, -6), (4, 0.5, 45, -6), (6, 0.5, 60, -6), (8, 0.5, 67.5, -6), (4, 1.41, 45, 3)],
)
def test_cases_15_to_19(period, level, degrees, dbtp):
    wave = level * np.sin(2 * np.pi * np.arange(RATE) / period + np.radians(degrees))
    assert -0.4 <= true_peak(synth.envelope(wave, attack=0.01, release=0.01)) - dbtp <= 0.2


@pytest.mark.parametrize("offset", range(4))
def test_cases_20_to_23(offset):
    """One period at a quarter of the rate and full scale, inside a sine at a sixth and half scale; made at 4 times."""
    around = 0.5 * np.sin(2 * np.pi * np.arange(24 * 2000) / 24)
    dense = synth.envelope(np.r_[around, np.sin(2 * np.pi * np.arange(16) / 16), around], attack=0.04, release=0.04)
    spectrum = np.fft.rfft(dense)
    spectrum[len(spectrum) // 4 :] = 0
    assert -0.4 <= true_peak(np.fft.irfft(spectrum)[offset::4]) <= 0.2


@pytest.mark.parametrize("rate", [32_000, 44_100, 48_000, 96_000])
def test_pyloudnorm_agrees(rate):
    import pyloudnorm

    sound = np.stack([synth.decay(synth.noise(8, color="pink", seed=seed), 10) for seed in (1, 2)], axis=1)[: 4 * rate]
    sound = synth.lowpass(sound, 8000)
    expected = pyloudnorm.Meter(rate, filter_class="DeMan").integrated_loudness(sound)
    assert integrated_loudness(sound, rate) == pytest.approx(expected, abs=0.05)


def test_short_and_silent_sounds_have_a_level():
    assert integrated_loudness(tones((0.1, -20))) == peak_loudness(tones((0.1, -20))) == near(-26.02)
    assert peak_loudness(sine()) == near(peak_loudness(np.stack([sine(), sine()], axis=1)))
    assert integrated_loudness(np.zeros(RATE)) < -100 and peak_loudness(np.zeros(0)) < -100
    assert true_peak(np.zeros(10)) == -np.inf


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(1, 400), st.integers(0, 1000))
def test_true_peak_matches_plain_oversampling(frames, seed):
    sound = synth.lowpass(np.pad(np.random.default_rng(seed).normal(size=frames), 100), 8000)
    expected = np.abs(np.fft.irfft(np.fft.rfft(sound, 2048), 2048 * 32)).max() * 32
    assert true_peak(sound) == pytest.approx(20 * np.log10(expected), abs=0.1)
