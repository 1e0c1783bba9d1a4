"""What the three spots do: at rest, in a sweep, and in each reaction. Points of the stage are complex numbers."""

import colorsys
import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from footlight import Color

from .reactions import WAVE_SECONDS, Reaction

_MARKS = (380 + 596j, 640 + 612j, 900 + 596j)
_HUES = (-0.035, 0.0, 0.035)  # The outer spots lean to either side of the colour.
_SPINS = (-0.25, 0.15, 0.25)  # of the patterns, in radians a second
_ALARM, _GLOOM = (1.0, 0.2, 0.18), (0.3, 0.42, 1.0)
_BRISK, _CALM = 0.09, 0.8  # the seconds in which a spot answers a cue


@dataclass(slots=True)
class State:
    """One spot's. Its energy and width are factors."""

    aim: complex
    color: Sequence[float]
    energy: float = 1.0
    width: float = 1.0
    spin: float = 0.0

    def approach(self, other: "State", share: float) -> None:
        """Goes a share of the way to another."""
        self.aim += (other.aim - self.aim) * share
        self.color = [mine + (theirs - mine) * share for mine, theirs in zip(self.color, other.color, strict=True)]
        self.energy += (other.energy - self.energy) * share
        self.width += (other.width - self.width) * share


class Cues:
    """The states of the spots, which glide from cue to cue."""

    def __init__(self) -> None:
        self.states: list[State] = []
        self.sweep_left = 0.0
        self._time = 0.0

    def advance(self, seconds: float, color: Color, running: list[Reaction], *, calm: bool) -> None:
        """Lets time pass. While `calm`, the spots change too slowly to flash."""
        time = self._time = self._time + seconds
        self.sweep_left -= seconds
        share = 1 - math.exp(-seconds / (_CALM if calm else _BRISK))
        for spot, tint in enumerate(_tints(color)):
            drift = complex(22 * math.sin(time * 0.5 + spot * 2.1), 4 * math.sin(time * 0.37 + spot))
            wanted = State(_swept(spot, time) if self.sweep_left > 0 else _MARKS[spot] + drift, tint)
            for each in running:
                wanted.approach(_reacting(spot, wanted, each), each.strength)
            if spot == len(self.states):
                self.states.append(wanted)
            self.states[spot].approach(wanted, share)
            self.states[spot].spin = time * _SPINS[spot]


@functools.lru_cache(8)
def _tints(color: Color) -> list[Sequence[float]]:
    return [colorsys.hsv_to_rgb((color.h + turn) % 1, min(color.s * 1.15, 0.92), color.v) for turn in _HUES]


def _swept(spot: int, time: float) -> complex:
    """Where a pool is in a sweep, in which the outer two cross."""
    angle = time * (2.3, 1.5, 2.3)[spot] + (math.pi, 0.0, 0.0)[spot]
    return complex(640 + 390 * math.sin(angle), 594 + 36 * math.cos(angle * 2 + spot))


def _reacting(spot: int, now: State, reaction: Reaction) -> State:
    aim, age = now.aim, reaction.age
    if reaction.event == "flip":  # They glance at it.
        return State(aim + (reaction.x - aim.real) * 0.45, now.color, 1.1, 0.85)
    if reaction.event == "match":  # They ride the wave.
        crest = 190 + 900 * min(age / (WAVE_SECONDS + 0.2), 1)
        return State(complex(crest + (spot - 1) * 220, aim.imag), now.color, 1.05, 1.05)
    if reaction.event == "miss":  # They flinch apart, and redden.
        return State(aim + (spot - 1) * 110, _ALARM, 0.75, 0.7)
    if reaction.event == "win":  # They sweep through the rainbow.
        return State(_swept(spot, age * 1.3), colorsys.hsv_to_rgb((spot / 3 + age / 4) % 1, 0.7, 1.0), 1.3, 1.1)
    return State(_MARKS[1], _GLOOM, 1.0 if spot == 1 else 0.05, 0.7)  # One cold pool is left.
