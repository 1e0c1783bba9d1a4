"""Chooses each level's talk from what the level holds, and fills in its names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..cast.characters import HERO, HOST, NARRATOR, RIVAL, Character
from ..minigames import GAMES
from ..rules.enemies import STYLES
from ..worlds.worlds import WORLDS
from .levels import Level, Scene

FACTS = ("opening", "plain", "enemy", "minigame", "guardian", "boss", "finale", *STYLES)
_ALWAYS = ("hero", "companion", "host", "rival", "narrator", "guide")
SPEAKERS = (*_ALWAYS, "enemy", "guardian", "boss", *STYLES)
BLANKS = (*SPEAKERS, "world", "welcome", "taunt", "minigame")
BLANK = re.compile(r"\{([^{}]*)\}")
_WORDS = re.compile(r"\b(guardian|boss|mini-?game)\b", re.IGNORECASE)


def facts(level: Level) -> set[str]:
    """What a level really holds. It is read from the content, never from the slot's number."""
    held = {enemy.style for wave in level.waves for enemy in wave}
    held |= {"enemy"} if level.waves else set()
    if level.game:
        return held | {"minigame"}
    if level.champion:
        return held | {level.kind} | ({"finale"} if level.champion is WORLDS[-1].boss else set())
    return held | {"opening" if level.slot == 1 else "plain"}


def claims(scene: Scene) -> set[str]:
    """What a scene announces: by its needs, its speakers, its blanks and its very words."""
    names = set(scene.needs)
    for line in scene.lines:
        names |= {line.speaker, *BLANK.findall(line.text.replace("{taunt}", "{boss}"))}
        names |= {word.lower().replace("-", "") for word in _WORDS.findall(line.text)}
    return names & set(FACTS)


def assign(levels: Iterable[Level], scenes: Sequence[Scene]) -> Iterator[Level]:
    """Gives each level that names no scene the first fitting one that is told once, or else the stalest."""
    told: dict[str, int] = {}
    for at, level in enumerate(levels):
        held = facts(level)
        fitting = [scene for scene in scenes if scene.needs <= held and not (scene.once and scene.id in told)]
        scene = level.scene or min(fitting, key=lambda it: (not it.once, told.get(it.id, -1)), default=None)
        if scene:
            told[scene.id] = at
        yield replace(level, scene=scene)


def script(level: Level, companion: Character) -> list[tuple[Character, str, str]]:
    """The level's talk, as who says what with which face."""
    folk = level.world.folk
    who = dict(zip(_ALWAYS, (HERO, companion, HOST, RIVAL, NARRATOR, folk[level.slot % len(folk)]), strict=True))
    who |= {enemy.style: enemy.who for wave in reversed(level.waves) for enemy in wave}
    who |= {"enemy": level.waves[0][0].who} if level.waves else {}
    who |= {level.kind: level.champion} if level.champion else {}
    words = {role: member.name for role, member in who.items()}
    words |= {"world": level.world.name, "welcome": level.welcome, "taunt": level.taunt}
    words |= {"minigame": GAMES[level.game]} if level.game else {}
    lines = level.scene.lines if level.scene else ()
    return [(who[line.speaker], BLANK.sub(lambda blank: words[blank[1]], line.text), line.mood) for line in lines]
