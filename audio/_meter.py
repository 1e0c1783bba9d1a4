"""Loudness (ITU-R BS.1770) and true peak."""

from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ._base import RATE, SILENT_LUFS, Samples, as_columns, fft_size, to_db
from ._files import layout

_K_WEIGHTING = (  # BS.1770's shelf and high-pass, as (b, a) at 48 kHz
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)
_CHANNEL_WEIGHTS = {"E": 0.0, "l": 1.41, "r": 1.41}
_PIECE = 1 << 17
_LOOK_AHEAD = 64  # frames; cutting the response off at half the rate makes it ring a little ahead too
_RING = 0.05  # seconds after which the weighting filter has rung out

OVERSAMPLE = 8
PEAK_HOP = 16  # samples whose in-between values one row of the interpolation matrix gives


@lru_cache(maxsize=16)
def _k_response(size: int, rate: int) -> NDArray[np.complex64]:
    """The 48 kHz filter's response at another rate's FFT bins, which serves every rate with one design."""
    hz = np.fft.rfftfreq(size, 1 / rate)
    z = np.exp(-2j * np.pi * np.minimum(hz, 24_000) / 48_000)
    response = np.ones_like(z)
    for b, a in _K_WEIGHTING:
        response *= (b[0] + z * (b[1] + z * b[2])) / (a[0] + z * (a[1] + z * a[2]))
    return np.asarray(response * (hz <= 24_000), np.complex64)


def _weighted_power(samples: Samples, rate: int, format: str) -> Iterator[Samples]:
    """K-weighted power of each frame, in pieces. Mono counts twice, as it plays on both speakers."""
    channels, ring = samples.shape[1], round(_RING * rate)
    weights = [2.0] if channels == 1 else [_CHANNEL_WEIGHTS.get(letter, 1.0) for letter in layout(channels, format)]
    # Overlap-save with many short transforms, which numpy does several at a time and within the CPU's cache.
    size = fft_size(4 * (ring + _LOOK_AHEAD))
    step = size - ring - _LOOK_AHEAD
    for start in range(0, len(samples), _PIECE):
        count = min(_PIECE, len(samples) - start)
        piece = samples[max(start - ring, 0) : start + count + _LOOK_AHEAD].T
        padded = np.zeros((channels, (count - 1) // step * step + size), np.float32)
        padded[:, max(ring - start, 0) :][:, : piece.shape[1]] = piece
        # With no scale to apply, numpy's forward transform takes twice as long on single-precision samples.
        spectra = np.fft.rfft(sliding_window_view(padded, size, axis=1)[:, ::step], norm="ortho")
        spectra *= _k_response(size, rate)
        power = np.square(np.fft.irfft(spectra, size, norm="ortho")[..., ring : ring + step]).reshape(channels, -1)
        yield np.array(weights, np.float32) @ power[:, :count]


def _lufs(power: Samples) -> Samples:
    return np.asarray(-0.691 + 10 * np.log10(np.maximum(power, 1e-20)))


def _window_power(samples: Samples, rate: int, seconds: float, format: str) -> Iterator[Samples]:
    """Mean power of the window that ends at each frame, with silence before the start, in pieces."""
    size = round(seconds * rate)
    recent: Samples = np.zeros(size)
    for power in _weighted_power(as_columns(samples), rate, format):
        joined = np.concatenate([recent, power])
        total = np.cumsum(joined)
        recent = joined[-size:]
        yield (total[size:] - total[:-size]) / size


def loudness_curve(samples: Samples, rate: int = RATE, *, window: float = 0.4) -> Samples:
    """LUFS of the `window` seconds that end at each frame: 0.4 is momentary loudness, and 3 is short-term."""
    return _lufs(np.concatenate([np.zeros(0), *_window_power(samples, rate, window, "WAV")]))


def peak_loudness(samples: Samples, rate: int = RATE, *, format: str = "WAV") -> float:
    """LUFS of the loudest 400 ms, padded with silence; `format` ("WAV" or "OGG") orders surround channels."""
    loudest = max((piece.max() for piece in _window_power(samples, rate, 0.4, format)), default=0.0)
    return float(_lufs(np.asarray(loudest)))


def integrated_loudness(samples: Samples, rate: int = RATE, *, format: str = "WAV") -> float:
    """Gated LUFS of the whole sound; one too short or too quiet to gate reads as its `peak_loudness`."""
    step, next_end, blocks = round(0.1 * rate), round(0.4 * rate) - 1, [np.zeros(0)]
    for piece in _window_power(samples, rate, 0.4, format):
        blocks.append(piece[next_end::step].astype(np.float64))
        next_end += len(blocks[-1]) * step - len(piece)
    power = np.concatenate(blocks)
    power = power[_lufs(power) > SILENT_LUFS]
    if not len(power):
        return peak_loudness(samples, rate, format=format)
    return float(_lufs(np.asarray(power[power > power.mean() / 10].mean())))


@cache
def interpolator(reach: int) -> Samples:
    """Maps PEAK_HOP samples, with `reach` more on each side, to their OVERSAMPLE * PEAK_HOP in-between values."""
    offsets = np.arange(PEAK_HOP * OVERSAMPLE) / OVERSAMPLE + reach - np.arange(PEAK_HOP + 2 * reach)[:, None]
    window = np.i0(7.0 * np.sqrt(np.maximum(1 - (offsets / reach) ** 2, 0))) / np.i0(7.0)
    return np.asarray(np.sinc(offsets) * window * (np.abs(offsets) <= reach), np.float32)


def true_peak(samples: Samples) -> float:
    """The highest level that the waveform reaches, also between samples, in dBTP."""
    samples, reach = as_columns(samples), 32
    peak = float(np.abs(samples).max(initial=0))
    for channel in samples.T:
        padded = np.zeros((len(channel) // PEAK_HOP + 1) * PEAK_HOP + 4 * reach, np.float32)
        padded[2 * reach : 2 * reach + len(channel)] = channel
        # A peak between samples has a tall sample beside it, so most of the sound needs no closer look.
        tall = np.flatnonzero(np.abs(padded) > 0.3 * peak) - reach
        wanted = np.zeros((len(padded) - 2 * reach) // PEAK_HOP, bool)
        wanted[tall // PEAK_HOP] = wanted[(tall - 1) // PEAK_HOP] = True
        rows, windows = np.flatnonzero(wanted), sliding_window_view(padded, PEAK_HOP + 2 * reach)[::PEAK_HOP]
        for start in range(0, len(rows), 1024):
            between = windows[rows[start : start + 1024]] @ interpolator(reach)
            peak = max(peak, float(between.max()), -float(between.min()))
    return to_db(peak)
