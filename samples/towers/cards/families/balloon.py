"""Balloons keep toys in the air, where they are easy marks, and then let them drop."""

from ..card import card
from ..conditions import AIRBORNE, BY_A_TOWER, FLOATING, HEAVY, LIGHT, becomes, by
from ..effects import afflict, amplify, attack, blast, damage, lift, lob_back, sap, shove_to_edge, zone
from ..targets import LEADER, each, nearest, nearest_towers

CARDS = [
    card("Party Balloon", "common", "balloon", "beat", afflict("floating", 3, LEADER), every=2, cooldown=0),
    card("Helium Peas", "common", "pea", "hit", by("pea"), afflict("floating", 0.8), every=9, cooldown=0),
    card(
        "Clay Pigeon", "common", "target", "hit", BY_A_TOWER, AIRBORNE, amplify(170), afflict("marked", 2.5), cooldown=0
    ),
    card("Hot Air", "uncommon", "candle", "hit", by("candle"), afflict("floating", 1.2), every=3, cooldown=0),
    card("Trampoline", "uncommon", "spring", "kill", zone("spring", 2, 50), cooldown=10),
    card("Uppercut", "common", "glove", "hit", by("glove"), lift(nearest(2)), damage(7, nearest(2)), cooldown=0),
    card("Pop", "uncommon", "tack", "status", becomes("floating"), blast(30, 90), cooldown=0.3),
    card("Return to Sender", "uncommon", "box", "launch", lob_back(4), cooldown=1),
    card(
        "Sea Breeze",
        "rare",
        "cloud",
        "beat",
        shove_to_edge(65, each(FLOATING)),
        damage(20, each(FLOATING)),
        cooldown=0,
    ),
    card("Flak", "common", "star", "launch", attack(nearest_towers(2)), cooldown=2.5),
    card("Crash Landing", "uncommon", "anchor", "landing", HEAVY, sap(25), cooldown=0),
    card("Lift-Off", "rare", "crown", "beat", afflict("floating", 2.5, each(LIGHT)), every=12, cooldown=0),
]
