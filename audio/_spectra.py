"""A short-time Fourier transform and its inverse, with Hann windows a quarter of their length apart."""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ._base import Samples

Spectra = NDArray[np.complexfloating[Any, Any]]


def _window(size: int) -> Samples:
    return np.hanning(size + 1)[:-1].astype(np.float32)


def analyse(channel: Samples, size: int) -> Spectra:
    """One spectrum a row; row `k` is centred on sample `(k - 2) * size / 4`."""
    frames = sliding_window_view(np.pad(channel, size), size)[:: size // 4]
    return np.fft.rfft(frames * _window(size))


def resynthesise(spectra: Spectra, length: int) -> Samples:
    size = 2 * (spectra.shape[1] - 1)
    quarters = (np.fft.irfft(spectra) * (_window(size) / 1.5)).reshape(len(spectra), 4, -1)
    out = np.zeros((len(spectra) + 3, size // 4), quarters.dtype)
    for quarter in range(4):
        out[quarter : quarter + len(spectra)] += quarters[:, quarter]
    return out.ravel()[size : size + length]
