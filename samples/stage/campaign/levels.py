"""The campaign as the game plays it."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..cast.characters import Character
from ..worlds.worlds import World

SLOTS, PRIMARIES = 10, 4
KINDS = ("fight", "minigame", "guardian", "boss")
_SPECIAL_SLOTS = {5: "minigame", 7: "guardian", 10: "boss"}


class Enemy(NamedTuple):
    """A character, and how it fights."""

    who: Character
    style: str


class Line(NamedTuple):
    """A line of a scene. The speaker is a role, and the text may hold {roles}."""

    speaker: str
    mood: str
    text: str


class Scene(NamedTuple):
    """A talk that fits the levels which hold all that it `needs`."""

    id: str
    needs: frozenset[str]
    once: bool
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Level:
    """One stop on the map. The first enemy of each wave is its primary."""

    world: World
    slot: int
    name: str
    kind: str
    waves: tuple[tuple[Enemy, ...], ...]
    pattern: tuple[str, ...]  # the moves of its guardian or boss
    game: str
    venue: str
    welcome: str
    taunt: str
    scene: Scene | None = None

    @property
    def id(self) -> str:
        """Such as "3-7"."""
        return f"{self.world.number}-{self.slot}"

    @property
    def index(self) -> int:
        """Its place in a complete campaign, from 0."""
        return (self.world.number - 1) * SLOTS + self.slot - 1

    @property
    def champion(self) -> Character | None:
        """Its guardian or boss."""
        return {"guardian": self.world.mini_boss, "boss": self.world.boss}.get(self.kind)

    @property
    def sequence(self) -> tuple[str, ...]:
        """The primary of each wave."""
        return tuple(wave[0].who.key for wave in self.waves)

    @cached_property
    def opponents(self) -> list[Character]:
        """Everyone who is fought, in the order of their entrances."""
        everyone = [enemy.who for wave in self.waves for enemy in wave] + ([self.champion] if self.champion else [])
        return list(dict.fromkeys(everyone))


@dataclass(frozen=True)
class Campaign:
    """The levels of a file, in order."""

    path: Path
    levels: tuple[Level, ...]


def kind_of_slot(slot: int) -> str:
    """What belongs in a slot."""
    return _SPECIAL_SLOTS.get(slot, "fight")


def primary(slot: int, wave: int) -> int:
    """Which of a world's four primaries leads a wave, counted from 0.

    The slot sets both where the sequence starts and how far it steps, so the ten differ by their second waves.
    """
    step, start = divmod(slot - 1, PRIMARIES)
    return (start + wave * (step + 1) + wave // 2 * (step == 1)) % PRIMARIES


def muster(slot: int, leaders: list[Enemy], extras: list[Enemy]) -> tuple[tuple[Enemy, ...], ...]:
    """The waves behind these leaders. They grow through the level and the world, and get more mixed."""
    waves = []
    for at, leader in enumerate(leaders):
        wave = [leader] * (2 + (slot + at > 4))
        wave += [leaders[at - 1]] * (at > 0) * (1 + (slot + at > 8))
        if extras and slot + at > 3:
            wave.append(extras[(slot + at) % len(extras)])
        waves.append(tuple(wave))
    return tuple(waves)
