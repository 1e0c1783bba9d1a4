"""Bullies shove, and turn every shove and landing into damage."""

from ..card import card
from ..conditions import BY_A_TOWER, DIZZY, LIGHT, by
from ..effects import afflict, amplify, attack, blast, boost, damage, damage_per, shove_back
from ..targets import LEADER, WEIGHT, all_of, area, nearest_towers

CARDS = [
    card("Haymaker", "common", "glove", "shot", by("glove"), amplify(80), cooldown=0),
    card("Dried Peas", "common", "pea", "hit", by("pea"), shove_back(50), every=5, cooldown=0),
    card("Seeing Stars", "uncommon", "star", "hit", by("glove"), afflict("dizzy", 1.5), every=2, cooldown=0),
    card("Skittles", "uncommon", "marble", "landing", blast(8, 60), cooldown=0.3),
    card("One-Two", "common", "fist", "shove", by("glove"), attack(), cooldown=0.5),
    card("Bruiser", "common", "heart", "shove", damage_per(10, WEIGHT), cooldown=0),
    card("Shockwave", "uncommon", "ring", "hit", by("glove"), shove_back(50, area(80)), cooldown=1.5),
    card("Bouncer", "uncommon", "hand", "beat", shove_back(100, LEADER), damage(15, LEADER), every=4, cooldown=0),
    card("Sucker Punch", "uncommon", "eye", "hit", BY_A_TOWER, DIZZY, amplify(120), cooldown=0),
    card("Pick on the Small", "common", "feather", "hit", BY_A_TOWER, LIGHT, shove_back(60), damage(12), cooldown=1.5),
    card("Shield Bash", "uncommon", "shield", "shield_broken", afflict("dizzy", 3), blast(30, 80), cooldown=0),
    card("Egging On", "common", "bell", "shove", boost("power", 2, nearest_towers(2)), cooldown=1),
    card(
        "Playground Brawl",
        "rare",
        "crown",
        "kill",
        afflict("dizzy", 1.5, area(140)),
        attack(all_of("glove")),
        every=10,
        cooldown=0,
    ),
]
