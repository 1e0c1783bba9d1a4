"""How well pitch shifting and declipping do on tones and on real voices.

usage: restoration.py SOUNDS      where SOUNDS is hedgewars-data's Data/Sounds
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import soundfile
from _common import finish, real_voices, verdict
from numpy.lib.stride_tricks import sliding_window_view

from footlight.audio import RATE, repair, shift_pitch, synth


def tone_cents(samples, hz):
    """The error of a steady tone, from the drift of its phase against `hz`."""
    time = np.arange(len(samples)) / RATE
    beat = np.convolve(samples * np.exp(-2j * np.pi * hz * time), np.blackman(4801), "valid")[4800:-4800]
    drift = np.polyfit(time[: len(beat)], np.unwrap(np.angle(beat)), 1)[0] / (2 * np.pi)
    return 1200 * np.log2(1 + drift / hz)


def pitch_track(samples, rate):
    """YIN's estimate every 10 ms, with NaN where there is no clear pitch."""
    size, longest = int(0.04 * rate), rate // 50
    frames = sliding_window_view(samples.astype(float), size + longest)[:: rate // 100]
    products = np.fft.irfft(np.fft.rfft(frames, 8192) * np.fft.rfft(frames[:, :size], 8192).conj())[:, :longest]
    energy = np.cumsum(np.pad(frames**2, ((0, 0), (1, 0))), axis=1)
    energy = energy[:, size : size + longest] - energy[:, :longest]
    difference = (energy[:, :1] + energy - 2 * products)[:, 1:]
    relative = difference * np.arange(1, longest) / (np.cumsum(difference, axis=1) + 1e-12)
    track = np.full(len(frames), np.nan)
    for number, (row, raw) in enumerate(zip(relative, difference, strict=True)):
        dips = np.flatnonzero((row[1:-1] < 0.15) & (row[1:-1] < row[:-2]) & (row[1:-1] <= row[2:])) + 1
        if len(dips) and energy[number, 0] > energy[:, 0].max() / 1000:
            a, b, c = raw[dips[0] - 1 : dips[0] + 2]
            track[number] = rate / (dips[0] + 1 + (a - c) / (2 * (a - 2 * b + c)))
    return track


def pitch(voices):
    errors, same_length = [], True
    for hz in (110, 440, 1234.5):
        for semitones in (-12, -7, -5, -0.1, 1, 5, 7, 12):
            for formant in (0, None):
                out = shift_pitch(0.5 * synth.tone(hz, 1), semitones, formant=formant)
                errors.append(abs(tone_cents(out, hz * 2 ** (semitones / 12))))
                same_length &= len(out) == RATE
    results = [verdict("tones, -12 to 12", f"worst {max(errors):.3f} cents", "1", max(errors) <= 1)]
    for semitones in (-5, 5):
        for formant, name in ((0, "kept"), (None, "moved")):
            errors = []
            for samples, rate in voices:
                out = shift_pitch(samples, semitones, rate, formant=formant)
                same_length &= len(out) == len(samples)
                cents = 1200 * np.log2(pitch_track(out, rate) / pitch_track(samples, rate)) - 100 * semitones
                if np.isfinite(cents).sum() >= 10:
                    errors.append(abs(np.nanmedian(cents)))
            figure = f"median {np.median(errors):.2f} cents, 90% under {np.percentile(errors, 90):.1f}"
            what = f"{len(errors)} voices at {semitones:+}, formants {name}"
            results.append(verdict(what, figure, "median 3", np.median(errors) <= 3))
    return [*results, verdict("lengths", "the same" if same_length else "changed", "the same", same_length)]


def distortion_ratio(clean, other):
    """Signal to distortion in dB, whatever the gain. Repair may trim the start, so the ends are lined up."""
    clean, other = clean[-len(other) :][500:].astype(float), other[500:].astype(float)
    signal = clean * (other @ clean) / (clean @ clean)
    return 10 * np.log10((signal @ signal) / ((other - signal) @ (other - signal)))


def declipping(voices):
    with tempfile.TemporaryDirectory() as clipped, tempfile.TemporaryDirectory() as out:
        for number, (samples, rate) in enumerate(voices):
            soundfile.write(Path(clipped, f"{number}.wav"), np.clip(2 * samples / np.abs(samples).max(), -1, 1), rate)
        repair(clipped, out, lufs=-28)  # low enough that the limiter leaves the rebuilt peaks alone
        gains = []
        for number, (samples, _) in enumerate(voices):
            before, after = (soundfile.read(Path(folder, f"{number}.wav"))[0] for folder in (clipped, out))
            gains.append(distortion_ratio(samples, after) - distortion_ratio(samples, before))
    figure = f"median {np.median(gains):+.1f} dB, worst {min(gains):+.1f}"
    return verdict(f"declipping {len(gains)} voices clipped by 6 dB", figure, "median +5", np.median(gains) >= 5)


if len(sys.argv) != 2:
    sys.exit(__doc__)
voices = real_voices(sys.argv[1], 100)
finish(*pitch(voices), declipping(voices))
