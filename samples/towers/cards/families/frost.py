"""Frost stops toys in their tracks, and shatters them while they stand."""

from ..card import card
from ..conditions import BY_A_TOWER, FROZEN, becomes, by, crowd_of
from ..effects import afflict, amplify, damage, sap, zap, zone
from ..targets import EVERYONE, area, each, leaders, nearest

CARDS = [
    card("Frozen Peas", "common", "pea", "hit", by("pea"), afflict("frozen", 0.6), every=5, cooldown=0),
    card("Snowball", "common", "marble", "hit", by("catapult"), afflict("frozen", 0.6, area(60)), cooldown=5.5),
    card("Cold Snap", "uncommon", "snowflake", "beat", afflict("frozen", 2.5, leaders(3)), every=5, cooldown=0),
    card("Black Ice", "uncommon", "ring", "kill", zone("ice", 2), cooldown=6),
    card("Shatter", "common", "fist", "hit", BY_A_TOWER, FROZEN, amplify(180), cooldown=0),
    card("Ice Shards", "uncommon", "star", "status", becomes("frozen"), zap(60, nearest(2)), cooldown=0.5),
    card("Cold Feet", "common", "boot", "landing", afflict("frozen", 2), cooldown=0.5),
    card("Slush", "common", "drop", "hit", by("glue"), afflict("frozen", 2.5), every=2, cooldown=0),
    card("Thermal Shock", "rare", "flame", "hit", BY_A_TOWER, FROZEN, sap(18), afflict("burning", 3), cooldown=0),
    card("Cold Steel", "uncommon", "shield", "shield_broken", afflict("frozen", 1.5, area(80)), cooldown=0),
    card("Frostbite", "uncommon", "skull", "beat", damage(50, each(FROZEN)), cooldown=0),
    card("Doorstep Frost", "common", "flag", "spawn", afflict("frozen", 1.5), damage(30), every=3, cooldown=0),
    card("Ice Age", "rare", "crown", "beat", crowd_of(6), afflict("frozen", 1.1, EVERYONE), every=10, cooldown=0),
]
