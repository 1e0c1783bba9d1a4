"""Rust eats the biggest toys slowly, through any shield, and shrinks what is left."""

from ..card import card
from ..conditions import AFFLICTED, BY_A_TOWER, HEAVY, RUSTY, SHIELDED, TINY, by
from ..effects import afflict, amplify, damage, finish, sap, shove_back, spread, zone
from ..targets import STATUSES, TOUGHEST, area, each, nearest

CARDS = [
    card("Damp Peas", "common", "pea", "hit", by("pea"), afflict("rusty", 7), every=3, cooldown=0),
    card("Leaky Roof", "uncommon", "cloud", "beat", zone("puddle", 2, ahead_of=TOUGHEST), every=6, cooldown=0),
    card("Left in the Rain", "common", "drop", "spawn", HEAVY, afflict("rusty", 6), cooldown=0),
    card("Contagion", "uncommon", "skull", "kill", AFFLICTED, spread(1, nearest(2)), cooldown=0.8),
    card("Weak Spot", "common", "target", "hit", BY_A_TOWER, RUSTY, amplify(95), cooldown=0),
    card(
        "Seized Up",
        "uncommon",
        "gear",
        "beat",
        afflict("frozen", 1.4, each(RUSTY)),
        damage(18, each(RUSTY)),
        every=3,
        cooldown=0,
    ),
    card(
        "Corroded Armour", "common", "shield", "hit", SHIELDED, afflict("rusty", 8, area(110)), amplify(150), cooldown=0
    ),
    card("Shrunk in the Wash", "common", "spiral", "hit", by("glue"), afflict("tiny", 8), cooldown=0),
    card("Crumble", "rare", "fist", "hit", BY_A_TOWER, RUSTY, sap(15), finish(25), cooldown=0),
    card("Rusty Nails", "uncommon", "tack", "kill", zone("tacks", 4), afflict("rusty", 3, nearest(1)), cooldown=4),
    card(
        "Small Fry",
        "uncommon",
        "feather",
        "beat",
        damage(16, each(TINY)),
        shove_back(30, each(TINY)),
        every=3,
        cooldown=0,
    ),
    card("Wear and Tear", "rare", "clock", "hit", BY_A_TOWER, AFFLICTED, amplify(20, STATUSES), cooldown=0),
]
