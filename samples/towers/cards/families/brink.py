"""The brink works toys toward edges, tips them over, and profits from their fall."""

from ..card import card
from ..conditions import AT_EDGE, BY_A_TOWER, TOPPLED, WOUNDED, by
from ..effects import afflict, amplify, blast, boost, damage, earn, lob_to_edge, shove_to_edge, zone
from ..targets import ALL_TOWERS, EVERYONE, LEADER, nearest

CARDS = [
    card("Nudge", "common", "pea", "hit", by("pea"), shove_to_edge(60), every=6, cooldown=0),
    card("Open Window", "uncommon", "cloud", "beat", zone("wind", 3, ahead_of=LEADER), every=9, cooldown=0),
    card("Vertigo", "common", "spiral", "hit", BY_A_TOWER, AT_EDGE, amplify(25), cooldown=0),
    card("Last Straw", "uncommon", "feather", "hit", WOUNDED, AT_EDGE, shove_to_edge(100), cooldown=1),
    card("Long Way Down", "common", "coin", "fall", earn(12), boost("power", 12, ALL_TOWERS), cooldown=0),
    card("Lemmings", "rare", "boot", "fall", lob_to_edge(100, nearest(2)), afflict("dizzy", 1.5, EVERYONE), cooldown=3),
    card("Timber", "common", "bell", "topple", blast(12, 80), cooldown=0),
    card("Dominoes", "uncommon", "dice", "topple", afflict("toppled", 2.5, nearest(2)), cooldown=1),
    card("Tripwire", "common", "tack", "hit", by("mine"), afflict("toppled", 0.7), cooldown=0),
    card("Down and Out", "common", "fist", "hit", BY_A_TOWER, TOPPLED, amplify(300), afflict("dizzy", 3), cooldown=0),
    card("Follow Through", "uncommon", "glove", "landing", AT_EDGE, shove_to_edge(90), damage(20), every=2, cooldown=0),
    card("Wobbly Leg", "rare", "cliff", "beat", shove_to_edge(55, EVERYONE), every=10, cooldown=0),
]
