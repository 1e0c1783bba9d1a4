"""What the three spots do: at rest, in a sweep, and in each reaction."""

import math
from typing import NamedTuple

from footlight import Color, Vector2

from .reactions import WAVE_SECONDS, Reaction

_MARKS = (Vector2(400, 596), Vector2(640, 612), Vector2(880, 596))
_HUES = (-0.035, 0.0, 0.035)  # The outer spots lean to either side of the colour.
_ALARM, _GLOOM = Color(1.0, 0.1, 0.12), Color(0.3, 0.42, 1.0)


class Setting(NamedTuple):
    """One spot's state. Its energy and width are factors."""

    aim: Vector2
    color: Color
    energy: float = 1.0
    width: float = 1.0

    def toward(self, other: "Setting", share: float) -> "Setting":
        """A state between the two."""
        return Setting(
            self.aim.lerp(other.aim, share),
            self.color.lerp(other.color, share),
            self.energy + (other.energy - self.energy) * share,
            self.width + (other.width - self.width) * share,
        )


def tints(color: Color) -> list[Color]:
    """Each spot's colour, from the stage's."""
    return [Color.from_hsv((color.h + turn) % 1, color.s * 0.92, color.v) for turn in _HUES]


def resting(spot: int, color: Color, time: float) -> Setting:
    """It drifts about its mark."""
    return Setting(_MARKS[spot] + (22 * math.sin(time * 0.5 + spot * 2.1), 4 * math.sin(time * 0.37 + spot)), color)


def swept(spot: int, time: float) -> Vector2:
    """Where a pool is in a sweep, in which the outer two cross."""
    angle = time * (2.3, 1.5, 2.3)[spot] + (math.pi, 0.0, 0.0)[spot]
    return Vector2(640 + 390 * math.sin(angle), 594 + 36 * math.cos(angle * 2 + spot))


def reacting(spot: int, now: Setting, reaction: Reaction) -> Setting:
    """A spot's state during a reaction."""
    aim, color, age = now.aim, now.color, reaction.age
    if reaction.event == "flip":  # They glance at it.
        wanted = Setting(Vector2(aim.x + (reaction.x - aim.x) * 0.45, aim.y), color, 1.1, 0.85)
    elif reaction.event == "match":  # They ride the wave.
        crest = 190 + 900 * min(age / (WAVE_SECONDS + 0.2), 1)
        wanted = Setting(Vector2(crest + (spot - 1) * 130, aim.y), color.lightened(0.15), 1.2, 1.05)
    elif reaction.event == "miss":  # They flinch apart, and redden.
        wanted = Setting(aim + Vector2((spot - 1) * 110, 0), color.lerp(_ALARM, 0.85), 0.75, 0.7)
    elif reaction.event == "win":  # They sweep through the rainbow.
        wanted = Setting(swept(spot, age * 1.3), Color.from_hsv((color.h + spot / 3 + age / 4) % 1, 0.7, 1.0), 1.3, 1.1)
    else:  # One cold pool is left.
        wanted = Setting(_MARKS[1], _GLOOM, 0.9 if spot == 1 else 0.05, 0.7)
    return now.toward(wanted, reaction.strength)
