"""Booms hit whole crowds, and set one another off."""

from ..card import card
from ..conditions import HEAVY, a, by
from ..effects import amplify, attack, blast, damage, lift, scatter, zone
from ..targets import CROWD, EVERYONE, all_of, area

CARDS = [
    card("Party Popper", "common", "bomb", "kill", blast(6, 70), cooldown=0.1),
    card("Exploding Peas", "common", "pea", "hit", by("pea"), blast(4, 60), every=5, cooldown=0),
    card("Bigger Marbles", "common", "marble", "shot", by("catapult"), amplify(40), cooldown=0),
    card("Barrage", "uncommon", "arrow", "shot", by("catapult"), attack(), every=3, cooldown=0),
    card("Shrapnel", "common", "tack", "hit", by("mine"), zone("tacks", 2), cooldown=2),
    card("Hair Trigger", "uncommon", "box", "beat", attack(all_of("mine")), every=10, cooldown=0),
    card(
        "Firecracker",
        "uncommon",
        "candle",
        "hit",
        by("candle"),
        blast(4, 70),
        scatter(30, area(70)),
        every=4,
        cooldown=0,
    ),
    card("Time Bomb", "uncommon", "clock", "beat", blast(20, 110), every=7, cooldown=0),
    card("Surprise Inside", "uncommon", "heart", "kill", a("doll", "nesting doll"), blast(35, 90), cooldown=0),
    card("Loose Springs", "uncommon", "spring", "kill", HEAVY, blast(25, 100), lift(area(100)), cooldown=0),
    card("Packed Tight", "common", "ring", "hit", by("catapult"), amplify(2.5, CROWD), cooldown=0),
    card("Grand Finale", "rare", "star", "kill", damage(45, EVERYONE), every=20, cooldown=0),
]
