"""Bullies shove, and turn every shove and landing into damage."""

from ..card import card
from ..conditions import BY_A_TOWER, DIZZY, LIGHT, by
from ..effects import afflict, amplify, attack, blast, boost, damage, damage_per, shove_back
from ..targets import LEADER, WEIGHT, all_of, area, nearest_towers

CARDS = [
    card("Haymaker", "common", "glove", "shot", by("glove"), amplify(300), cooldown=0),
    card("Dried Peas", "common", "pea", "hit", by("pea"), shove_back(30), every=6, cooldown=0),
    card("Seeing Stars", "uncommon", "star", "hit", by("glove"), afflict("dizzy", 1.5), amplify(40), cooldown=0),
    card("Skittles", "uncommon", "marble", "landing", blast(10, 60), cooldown=0.3),
    card("One-Two", "common", "fist", "shove", by("glove"), attack(), boost("power", 3), cooldown=0.5),
    card("Bruiser", "common", "heart", "shove", damage_per(25, WEIGHT), cooldown=0),
    card("Shockwave", "uncommon", "ring", "hit", by("glove"), shove_back(40, area(80)), cooldown=2),
    card("Bouncer", "uncommon", "hand", "beat", shove_back(95, LEADER), damage(25, LEADER), every=3, cooldown=0),
    card("Sucker Punch", "uncommon", "eye", "hit", BY_A_TOWER, DIZZY, amplify(300), cooldown=0),
    card("Pick on the Small", "common", "feather", "hit", BY_A_TOWER, LIGHT, shove_back(80), damage(16), cooldown=1.5),
    card("Shield Bash", "uncommon", "shield", "shield_broken", afflict("dizzy", 2.5), blast(25, 80), cooldown=0),
    card("Egging On", "common", "bell", "shove", boost("power", 8, nearest_towers(2)), cooldown=1),
    card(
        "Playground Brawl",
        "rare",
        "crown",
        "kill",
        afflict("dizzy", 0.6, area(140)),
        attack(all_of("glove")),
        every=14,
        cooldown=0,
    ),
]
