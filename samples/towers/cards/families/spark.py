"""Spark makes one hit jump to many toys, and winds towers up."""

from ..card import card
from ..conditions import BY_A_TOWER, CHARGED, FROM_ABOVE, HEAVY, SHIELDED, becomes, by
from ..effects import afflict, amplify, attack, boost, break_shield, damage, zap
from ..targets import EVERYONE, TOUGHEST, nearest, nearest_towers

CARDS = [
    card(
        "Static Peas",
        "common",
        "pea",
        "hit",
        by("pea"),
        afflict("charged", 1.5),
        zap(4, nearest(1)),
        every=5,
        cooldown=0,
    ),
    card("Chain Lightning", "uncommon", "bolt", "hit", BY_A_TOWER, zap(6, nearest(3)), every=12, cooldown=0),
    card("Carpet Shock", "common", "boot", "shove", afflict("charged", 7), damage(25), cooldown=0),
    card("Joy Buzzer", "common", "box", "hit", by("mine"), afflict("charged", 1.5), amplify(17), cooldown=0),
    card("Discharge", "uncommon", "star", "kill", CHARGED, zap(60, nearest(2)), cooldown=0.2),
    card(
        "Thundercloud",
        "uncommon",
        "cloud",
        "beat",
        damage(75, TOUGHEST),
        afflict("charged", 7, TOUGHEST),
        every=4,
        cooldown=0,
    ),
    card(
        "Short Circuit",
        "uncommon",
        "gear",
        "hit",
        BY_A_TOWER,
        HEAVY,
        afflict("charged", 7),
        afflict("frozen", 2),
        cooldown=2,
    ),
    card("Dynamo", "common", "spiral", "kill", BY_A_TOWER, boost("haste", 4), cooldown=0.5),
    card("Lightning Rod", "uncommon", "flag", "shot", FROM_ABOVE, zap(14, nearest(2)), every=4, cooldown=0),
    card("Live Wire", "common", "ring", "hit", BY_A_TOWER, CHARGED, amplify(85), cooldown=0),
    card("Tin Conducts", "uncommon", "shield", "hit", SHIELDED, break_shield(), zap(55, nearest(2)), cooldown=1),
    card("Power Surge", "rare", "heart", "status", becomes("charged"), attack(nearest_towers(3)), cooldown=0.5),
    card("Thunderstorm", "rare", "crown", "beat", afflict("charged", 2.5, EVERYONE), every=7, cooldown=0),
]
