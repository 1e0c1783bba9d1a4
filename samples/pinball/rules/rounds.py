"""The modes, as lists of rounds."""

from dataclasses import dataclass
from enum import Enum


class Kind(Enum):
    """How a round opens its hatches and ends."""

    CLEAR = "a catch opens a hatch; trap every ghost"
    BONUS = "all hatches stay open, and running out of time costs nothing"
    BOSS = "hatches open and shut at random; every ghost through one is a hit"
    SURVIVAL = "as CLEAR, but the table refills for ever and each ghost buys a little time"


@dataclass(frozen=True)
class Round:
    """One round's settings."""

    title: str
    kind: Kind
    seconds: float
    hatch_seconds: float = 0.0
    blocker_pace: float = 0.0


_BONUS = Round("BONUS", Kind.BONUS, 20)

MODES = {
    "arcade": [
        Round("ROUND 1", Kind.CLEAR, 70, hatch_seconds=5.0),
        Round("ROUND 2", Kind.CLEAR, 55, hatch_seconds=3.6, blocker_pace=0.7),
        _BONUS,
        Round("ROUND 3", Kind.CLEAR, 50, hatch_seconds=2.8, blocker_pace=1.2),
        Round("BOSS", Kind.BOSS, 70, hatch_seconds=1.9, blocker_pace=1.0),
    ],
    "survival": [Round("SURVIVE", Kind.SURVIVAL, 35, hatch_seconds=3.4, blocker_pace=0.9)],
    "bonus": [_BONUS],
}

BOSS_HEALTH = 8
