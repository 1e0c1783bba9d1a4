"""Marksmen single out one toy, from far away and high up, and finish it."""

from ..card import card
from ..conditions import BY_A_TOWER, FROM_ABOVE, FROM_AFAR, LEADING, MARKED, UNHURT, WOUNDED, becomes, by
from ..effects import afflict, amplify, attack, damage, finish, pass_on, sap
from ..targets import ALL_TOWERS, KILLS, TOUGHEST, nearest

CARDS = [
    card("Bullseye", "common", "target", "shot", amplify(75), every=5, cooldown=0),
    card("Spotter", "common", "eye", "beat", afflict("marked", 8, TOUGHEST), every=2, cooldown=0),
    card("Long Shot", "common", "arrow", "hit", FROM_AFAR, amplify(30), cooldown=0),
    card("High Ground", "common", "cliff", "shot", FROM_ABOVE, amplify(35), cooldown=0),
    card(
        "First Blood",
        "common",
        "drop",
        "hit",
        BY_A_TOWER,
        UNHURT,
        damage(4),
        afflict("marked", 1.5),
        every=2,
        cooldown=0,
    ),
    card("Mercy", "uncommon", "skull", "hit", BY_A_TOWER, WOUNDED, finish(25), cooldown=0),
    card("Ricochet", "uncommon", "pea", "hit", by("pea"), pass_on(30, nearest(1)), cooldown=0),
    card("Next Target", "uncommon", "swap", "kill", MARKED, afflict("marked", 3, nearest(2)), cooldown=0),
    card("Firing Squad", "rare", "flag", "status", becomes("marked"), attack(ALL_TOWERS), cooldown=3.5),
    card("Goalkeeper", "uncommon", "glove", "hit", BY_A_TOWER, LEADING, amplify(35), cooldown=0),
    card("Notches", "uncommon", "star", "shot", amplify(1.5, KILLS), cooldown=0),
    card("Giant Killer", "rare", "crown", "beat", sap(55, TOUGHEST), every=6, cooldown=0),
]
