"""Glue slows toys into clumps, and makes them pay for sticking together."""

from ..card import card
from ..conditions import BY_A_TOWER, LEADING, STICKY, becomes, by, standing_in
from ..effects import afflict, amplify, blast, damage, lob_back, pass_on, sap, zone
from ..targets import LEADER, area, each, nearest

CARDS = [
    card("Gummy Peas", "common", "pea", "hit", by("pea"), afflict("sticky", 1.6), every=2, cooldown=0),
    card("Treacle Bomb", "common", "marble", "hit", by("catapult"), zone("glue", 2), cooldown=11),
    card("Sitting Duck", "common", "target", "hit", BY_A_TOWER, STICKY, amplify(50), cooldown=0),
    card("Splatter", "common", "drop", "hit", by("glue"), afflict("sticky", 1.5, area(70)), every=3, cooldown=0),
    card("Sticky End", "uncommon", "skull", "kill", STICKY, zone("glue", 2), blast(4, 70), cooldown=3.5),
    card("Hot Glue", "common", "flame", "shot", by("glue"), afflict("burning", 4), amplify(150), cooldown=0),
    card("Rubber Band", "uncommon", "spring", "hit", STICKY, LEADING, lob_back(5), cooldown=3),
    card("Flypaper", "uncommon", "flag", "beat", zone("glue", 2, ahead_of=LEADER), every=6, cooldown=0),
    card("Rip It Off", "uncommon", "hand", "shove", STICKY, sap(60), afflict("sticky", 4, nearest(2)), cooldown=0),
    card("Stuck Together", "uncommon", "ring", "hit", BY_A_TOWER, STICKY, pass_on(75, each(STICKY)), cooldown=0.3),
    card("Setting Hard", "rare", "clock", "status", becomes("sticky"), afflict("frozen", 1.5), damage(12), cooldown=0),
    card("Tar Pit", "rare", "anchor", "beat", damage(17, each(standing_in("glue", "in spilt glue"))), cooldown=0),
]
