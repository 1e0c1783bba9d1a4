"""Fire spreads burns from toy to toy, and then feeds on them."""

from ..card import card
from ..conditions import BURNING, BY_A_TOWER, STICKY, becomes, by
from ..effects import afflict, amplify, blast, boost, damage, lift, sap, zone
from ..targets import all_of, area, each, nearest

CARDS = [
    card("Hot Peas", "common", "pea", "hit", by("pea"), afflict("burning", 4), cooldown=0),
    card("Wildfire", "common", "flame", "kill", BURNING, afflict("burning", 4, area(90)), cooldown=0.3),
    card("Kindling", "common", "arrow", "hit", BY_A_TOWER, BURNING, amplify(40), cooldown=0),
    card("Hot Coals", "uncommon", "marble", "hit", by("catapult"), zone("fire", 2), cooldown=4.5),
    card("Flashpoint", "uncommon", "bomb", "status", becomes("burning"), blast(9, 70), every=3, cooldown=0.3),
    card("Bellows", "uncommon", "cloud", "shove", BURNING, damage(40), afflict("burning", 7, area(70)), cooldown=0.5),
    card("Jack Flash", "common", "box", "hit", by("mine"), afflict("burning", 4), cooldown=0),
    card(
        "Trick Candles",
        "common",
        "candle",
        "shot",
        by("candle"),
        afflict("burning", 3, nearest(2)),
        every=2,
        cooldown=0,
    ),
    card("Heatwave", "rare", "star", "beat", damage(30, each(BURNING)), every=4, cooldown=0),
    card("Hot Foot", "uncommon", "boot", "hit", BY_A_TOWER, BURNING, lift(), damage(25), cooldown=2),
    card("Meltdown", "uncommon", "shield", "shield_broken", afflict("burning", 8, area(130)), sap(60), cooldown=0),
    card("Toffee", "uncommon", "drop", "hit", BURNING, STICKY, sap(25), cooldown=0.5),
    card(
        "Bonfire Night",
        "rare",
        "crown",
        "wave_start",
        zone("fire", 9, 80),
        boost("haste", 10, all_of("candle")),
        cooldown=0,
    ),
]
