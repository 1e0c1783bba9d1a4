"""Jugglers reward a busy hand: lifting, dropping and swapping towers in the middle of a wave."""

from ..card import card
from ..effects import afflict, attack, blast, boost, lift, lob_back, sap, swap, train, zap, zone
from ..targets import ALL_TOWERS, BOTH_TOWERS, EVERYONE, LEADER, TOUGHEST, area, leaders, nearest

CARDS = [
    card("Thump", "common", "fist", "tower_dropped", blast(25, 130), cooldown=1.5),
    card("Wind-Up Key", "common", "key", "tower_dropped", boost("haste", 3), boost("power", 3), cooldown=0),
    card("Bird's-Eye View", "common", "eye", "tower_lifted", afflict("marked", 2.5, leaders(2)), cooldown=1.5),
    card("Crane", "uncommon", "anchor", "tower_lifted", lift(leaders(3)), cooldown=3.5),
    card("Musical Chairs", "uncommon", "note", "towers_swapped", afflict("dizzy", 1.1, leaders(3)), cooldown=3),
    card("Changing the Guard", "common", "swap", "towers_swapped", train(6, BOTH_TOWERS), cooldown=3),
    card("Jumper Leads", "uncommon", "bolt", "towers_swapped", zap(30, nearest(4)), cooldown=3),
    card("Plant the Flag", "uncommon", "flag", "tower_dropped", zone("rally", 3, 130), cooldown=4),
    card("Covering Fire", "common", "shield", "tower_lifted", attack(ALL_TOWERS), cooldown=15.5),
    card("Statues", "rare", "snowflake", "tower_lifted", afflict("frozen", 0.6, EVERYONE), cooldown=7.5),
    card("Butterfingers", "common", "tack", "tower_dropped", zone("tacks", 2, ahead_of=LEADER), cooldown=3),
    card("Table Slam", "uncommon", "boot", "tower_dropped", afflict("toppled", 0.8, area(150)), cooldown=4),
    card(
        "Shell Game",
        "rare",
        "dice",
        "towers_swapped",
        swap(LEADER, TOUGHEST),
        lob_back(5, LEADER),
        sap(30, TOUGHEST),
        cooldown=4,
    ),
]
