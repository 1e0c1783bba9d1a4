"""What each companion does with a full meter."""

from typing import NamedTuple

from ..cast.characters import Character
from .arena import Arena
from .things import WIDTH, Blow, Fighter, Mark


class Special(NamedTuple):
    """A move. Its `shape` is a "ring" round the hero, a "wave" ahead, or a "strike" on every rival."""

    name: str
    text: str
    shape: str
    damage: float
    stun: int = 30
    heal: float = 0.0


SPECIALS = {
    "bubbles": Special("Tidal Wave", "Sweeps away all that is ahead.", "wave", 56),
    "cinder": Special("Ring of Fire", "Scorches everyone nearby.", "ring", 58),
    "flurry": Special("Cold Snap", "Stuns every enemy for three seconds.", "strike", 14, stun=180),
    "sprig": Special("Second Wind", "Clears some room, and mends a quarter.", "ring", 20, heal=0.25),
    "zip": Special("Thunderclap", "Strikes every enemy.", "strike", 36),
    "wisp": Special("Soul Sip", "Strikes every enemy, and mends a little.", "strike", 24, heal=0.1),
    "nori": Special("Hot Spring", "Splashes everyone nearby, and mends.", "ring", 40, heal=0.18),
    "chili": Special("Dragon Breath", "Roasts all that is ahead.", "wave", 76),
    "pingo": Special("Avalanche", "Buries and stuns all that is ahead.", "wave", 48, stun=150),
    "morel": Special("Spore Cloud", "Stuns everyone nearby, and mends a little.", "ring", 34, stun=200, heal=0.1),
    "dynamo": Special("Overload", "A huge shock for everyone nearby.", "ring", 78),
    "vesper": Special("Nightfall", "Strikes every enemy hard.", "strike", 48),
}


def unleash(arena: Arena, me: Fighter, companion: Character, delay: int) -> None:
    """Lays a companion's special on the floor, to fall after `delay` ticks."""
    special, now = SPECIALS[companion.key], arena.ticks
    blow = Blow(special.damage, 8, 7, special.stun, companion.type)
    if special.shape == "ring":
        marks = [Mark(me, "ring", me.x, me.y, 290, now, now + delay, blow, thrown=True)]
    elif special.shape == "wave":
        end = arena.left + WIDTH * (me.facing > 0)
        middle, reach = (me.x + end) / 2, abs(end - me.x) / 2
        marks = [
            Mark(me, "wave", middle, me.y + off, reach, now, now + delay, blow, True, True) for off in (-72, 0, 72)
        ]
    else:
        marks = [Mark(me, "strike", it.x, it.y, 100, now, now + delay, blow, thrown=True) for it in arena.rivals(me)]
    struck: set[Fighter] = set()
    for mark in marks:
        mark.struck = struck
    arena.marks += marks
    arena.shots = [shot for shot in arena.shots if shot.owner.team == me.team]
    if special.heal:
        arena.heal(me, special.heal)
