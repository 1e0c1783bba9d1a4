"""Magnets rearrange the queue: they bunch toys up, drag them back and swap them."""

from ..card import card
from ..conditions import BY_A_TOWER, HEAVY, SHIELDED, WOUNDED, by
from ..effects import (
    afflict,
    amplify,
    blast,
    boost,
    break_shield,
    damage,
    lob_back,
    pull,
    sap,
    scatter,
    shove_back,
    swap,
    zone,
)
from ..targets import ALL_TOWERS, EVERYONE, IT, LEADER, WEAKEST, WEIGHT, area, nearest

CARDS = [
    card("Fridge Magnet", "common", "magnet", "hit", by("catapult"), pull(area(110)), blast(9, 60), cooldown=3),
    card("Plughole", "uncommon", "spiral", "beat", zone("vortex", 3, 90), every=9, cooldown=0),
    card(
        "Back of the Queue", "uncommon", "swap", "beat", swap(LEADER, WEAKEST), damage(55, LEADER), every=4, cooldown=0
    ),
    card("Implosion", "common", "ring", "kill", pull(area(110)), damage(8, area(110), "pull"), cooldown=2),
    card("Iron Filings", "common", "tack", "shove", zone("tacks", 2), cooldown=3.5),
    card("Like Poles", "uncommon", "arrow", "hit", BY_A_TOWER, HEAVY, scatter(70, nearest(3)), damage(40), cooldown=3),
    card("Fishing Rod", "common", "anchor", "beat", lob_back(5, LEADER), every=3, cooldown=0),
    card("Tin Opener", "common", "shield", "spawn", SHIELDED, break_shield(), afflict("sticky", 8), cooldown=0),
    card("Compass", "common", "eye", "kill", boost("reach", 5, ALL_TOWERS), every=3, cooldown=0),
    card("Heavy Metal", "uncommon", "gear", "hit", BY_A_TOWER, amplify(9, WEIGHT), cooldown=0),
    card("Stunt Double", "uncommon", "dice", "hit", BY_A_TOWER, WOUNDED, swap(IT, LEADER), sap(80), cooldown=3),
    card("North Pole", "rare", "crown", "combo", shove_back(50, EVERYONE), every=12, cooldown=0),
]
