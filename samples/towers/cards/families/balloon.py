"""Balloons keep toys in the air, where they are easy marks, and then let them drop."""

from ..card import card
from ..conditions import AIRBORNE, BY_A_TOWER, FLOATING, HEAVY, LIGHT, by
from ..effects import afflict, amplify, attack, blast, lift, lob_back, sap, shove_to_edge, zone
from ..targets import LEADER, each, nearest_towers

CARDS = [
    card("Party Balloon", "common", "balloon", "beat", afflict("floating", 2, LEADER), every=4, cooldown=0),
    card("Helium Peas", "common", "pea", "hit", by("pea"), afflict("floating", 1.2), every=9, cooldown=0),
    card("Clay Pigeon", "common", "target", "hit", BY_A_TOWER, AIRBORNE, amplify(150), cooldown=0),
    card("Hot Air", "uncommon", "candle", "hit", by("candle"), afflict("floating", 1.5), every=3, cooldown=0),
    card("Trampoline", "uncommon", "spring", "kill", zone("spring", 3, 50), cooldown=6),
    card("Uppercut", "common", "glove", "hit", by("glove"), lift(), cooldown=0),
    card("Pop", "uncommon", "tack", "launch", FLOATING, blast(25, 70), cooldown=0.3),
    card("Return to Sender", "uncommon", "box", "launch", lob_back(2), cooldown=1),
    card("Sea Breeze", "rare", "cloud", "beat", shove_to_edge(55, each(FLOATING)), every=2, cooldown=0),
    card("Flak", "common", "star", "launch", attack(nearest_towers(2)), cooldown=0.5),
    card("Crash Landing", "uncommon", "anchor", "landing", HEAVY, sap(12), cooldown=0),
    card("Lift-Off", "rare", "crown", "beat", afflict("floating", 2, each(LIGHT)), every=12, cooldown=0),
]
