"""Rebuilds clipped peaks from the waveform around them (Janssen's autoregressive interpolation)."""

import numpy as np
from numpy.typing import NDArray

from ._base import Samples

_ORDER = 32
_HOP = 512
_CONTEXT = 384
_ROUNDS = 3
_LAGS = np.abs(np.arange(_ORDER) - np.arange(_ORDER)[:, None])


def has_run(hot: NDArray[np.bool_]) -> bool:
    """Whether three samples in a row of one channel are set."""
    return bool((hot[2:] & hot[1:-1] & hot[:-2]).any())


def declip(samples: Samples, full_scale: float) -> Samples:
    """Returns (frames, channels) with flat tops redrawn, or `samples` itself if it has none.

    A top is flat at full scale, or at the sound's own peak if it was turned down after it clipped.
    """
    hot, peak = np.zeros(samples.shape, bool), float(np.abs(samples).max())
    for side in (samples, -samples):  # the two rails need not be equal
        if (rail := float(side.max())) > peak / 2 and (has_run(top := side >= min(full_scale, rail * (1 - 1e-5)))):
            hot |= top
    if not hot.any():
        return samples
    hot |= np.abs(samples) >= full_scale
    out = np.pad(samples.T.astype(np.float64), ((0, 0), (_CONTEXT, _HOP + _CONTEXT)))
    for channel, lost in zip(out, np.pad(hot.T, ((0, 0), (_CONTEXT, _HOP + _CONTEXT))), strict=True):
        floors = channel.copy()
        for start in np.unique((np.flatnonzero(lost) - _CONTEXT) // _HOP) * _HOP:
            frame = slice(start, start + _HOP + 2 * _CONTEXT)
            _rebuild(channel[frame], lost[frame], floors[frame])
    return np.asarray(out[:, _CONTEXT : _CONTEXT + len(samples)].T, np.float32)


def _rebuild(frame: Samples, lost: NDArray[np.bool_], floors: Samples) -> None:
    """Redraws, in place, the lost samples of the frame's middle and a little beyond."""
    middle = lost[_CONTEXT:-_CONTEXT]
    if middle.mean() > 0.7:  # a square wave, which is meant to be flat
        return
    gaps = np.flatnonzero(lost[_CONTEXT : -_CONTEXT + 2 * _ORDER]) + _CONTEXT
    distance = np.minimum(np.abs(gaps - gaps[:, None]), _ORDER + 1)
    window, floor = np.hanning(len(frame)), floors[gaps]
    for _ in range(_ROUNDS):
        windowed = frame * window
        lags = np.correlate(np.concatenate([windowed, np.zeros(_ORDER)]), windowed)
        lags[0] *= 1 + 1e-8
        predictor = np.concatenate([[1], -np.linalg.solve(lags[_LAGS], lags[1:])])
        weights = np.correlate(predictor, predictor, "full")
        system = np.append(weights[_ORDER:], 0)[distance]
        frame[gaps] -= np.linalg.solve(system, np.convolve(frame, weights, "same")[gaps])
        # The true sample was at least as far out as the clipped one, and more than 12 dB further is a wild guess.
        frame[gaps] = floor * np.clip(frame[gaps] / floor, 1, 4)
