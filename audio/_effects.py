"""Bus effects: the settings that users give, and the processors that the mix runs."""

import math
from dataclasses import dataclass

import numpy as np

from ._base import BLOCK, RATE, Samples, within


@dataclass(frozen=True)
class _Filter:
    cutoff_hz: float
    q: float = 0.707

    def __post_init__(self) -> None:
        within("cutoff_hz", self.cutoff_hz, 10, 22_000)
        within("q", self.q, 0.1, 30)


@dataclass(frozen=True)
class LowPass(_Filter):
    """Removes what is above `cutoff_hz`, by 12 dB an octave; a `q` over 0.707 rings at the cutoff."""


@dataclass(frozen=True)
class HighPass(_Filter):
    """Removes what is below `cutoff_hz`, by 12 dB an octave; a `q` over 0.707 rings at the cutoff."""


@dataclass(frozen=True, kw_only=True)
class Reverb:
    """Adds a room that takes `seconds` to fall by 60 dB, at the gain `wet`; `damping` (0 to 1) dulls it."""

    seconds: float = 1.5
    wet: float = 0.3
    damping: float = 0.5

    def __post_init__(self) -> None:
        within("seconds", self.seconds, 0.05, 30)
        within("wet", self.wet, 0, 4)
        within("damping", self.damping, 0, 1)


Effect = LowPass | HighPass | Reverb


class _Biquad:
    """A second-order filter that runs a block at a time, as a convolution with its poles' impulse response."""

    def __init__(self) -> None:
        self._inputs: Samples = np.zeros((2, 2))
        self._outputs: Samples = np.zeros((2, 2))

    def configure(self, effect: Effect) -> None:
        assert isinstance(effect, _Filter)
        angle = 2 * math.pi * effect.cutoff_hz / RATE
        cos, alpha = math.cos(angle), math.sin(angle) / (2 * effect.q)
        zeros = (1 - cos, 2 - 2 * cos) if isinstance(effect, LowPass) else (1 + cos, -2 - 2 * cos)
        self._outer, self._middle = (zero / (2 + 2 * alpha) for zero in zeros)
        self._a1, self._a2 = -2 * cos / (1 + alpha), (1 - alpha) / (1 + alpha)
        response = [0.0, 1.0]
        while len(response) <= BLOCK and abs(response[-1]) + abs(response[-2]) > 1e-12:
            response.append(-self._a1 * response[-1] - self._a2 * response[-2])
        self._response = np.array(response[1:])

    def process(self, block: Samples) -> Samples:
        x = np.concatenate([self._inputs, block], axis=1)
        drive = self._outer * (x[:, 2:] + x[:, :-2]) + self._middle * x[:, 1:-1]
        drive[:, 0] -= self._a1 * self._outputs[:, 1] + self._a2 * self._outputs[:, 0]
        drive[:, 1] -= self._a2 * self._outputs[:, 1]
        out = np.array([np.convolve(channel, self._response)[:BLOCK] for channel in drive])
        self._inputs, self._outputs = x[:, -2:], out[:, -2:] * (np.abs(out[:, -2:]) > 1e-20)
        return out


class _Room:
    """Sixteen delay lines that feed each other. Each is longer than a block, so a block is one matrix product."""

    _DELAYS = np.array([523, 641, 769, 907, 1061, 1217, 1381, 1559, 1733, 1931, 2137, 2351, 2579, 2819, 3061, 3331])
    _SIZE = 10 * BLOCK

    def __init__(self) -> None:
        pair = np.array([[1, 1], [1, -1]])
        self._hadamard = np.kron(np.kron(pair, pair), np.kron(pair, pair)) / 4
        signs = np.sign(np.sin(np.arange(1, 65) ** 2 * 1.7)).reshape(4, 16)
        self._inject, self._listen = signs[:2].T / 4, signs[2:] / 4
        self._lines = np.zeros((16, self._SIZE))
        self._taps = np.arange(-2, BLOCK) - self._DELAYS[:, None]
        self._at = 0

    def configure(self, effect: Effect) -> None:
        assert isinstance(effect, Reverb)
        decay = 10 ** (-3 * self._DELAYS / (effect.seconds * RATE))
        self._feedback = self._hadamard * decay
        self._wet = effect.wet * math.sqrt(2 * (1 - float(np.mean(decay**2))))  # the same energy for any length
        self._side = effect.damping / 4

    def process(self, block: Samples) -> Samples:
        taps = np.take_along_axis(self._lines, (self._taps + self._at) % self._SIZE, axis=1)
        echoes = self._side * (taps[:, 2:] + taps[:, :-2]) + (1 - 2 * self._side) * taps[:, 1:-1]
        # The tiny offset keeps a fading tail out of denormal numbers, which are very slow.
        self._lines[:, self._at : self._at + BLOCK] = self._feedback @ echoes + self._inject @ block + 1e-20
        self._at = (self._at + BLOCK) % self._SIZE
        return np.asarray(block + self._wet * (self._listen @ echoes))


class Chain:
    """The running effects of one bus, over (2, BLOCK) blocks."""

    def __init__(self, effects: tuple[Effect, ...]) -> None:
        self._kinds = [type(effect) for effect in effects]
        self._stages: list[_Room | _Biquad] = [_Room() if kind is Reverb else _Biquad() for kind in self._kinds]
        self.retune(effects)

    def retune(self, effects: tuple[Effect, ...]) -> bool:
        """Takes new settings without losing tails; False if they are for other kinds of effect."""
        if self._kinds != [type(effect) for effect in effects]:
            return False
        for stage, effect in zip(self._stages, effects, strict=True):
            stage.configure(effect)
        return True

    def process(self, block: Samples) -> Samples:
        for stage in self._stages:
            block = stage.process(block)
        return block
