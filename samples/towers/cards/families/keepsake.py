"""Keepsakes grow with the game, and carry cards on to the next table."""

from ..card import card
from ..conditions import BOOSTED, a, by, veteran
from ..effects import FREE_REROLL, amplify, attack, boost, carry, damage_per, heal, train, zone
from ..targets import ALL_TOWERS, CHAMPION, FIRST_TOWER, HIGH_TOWERS, LEADER, TOUGHEST, WAVES, all_of, nearest_towers

CARDS = [
    card("Old Faithful", "common", "heart", "wave_end", train(17, FIRST_TOWER), carry(), cooldown=0),
    card("Medal", "common", "star", "wave_end", train(15, CHAMPION), carry(), cooldown=0),
    card("Lucky Marble", "common", "marble", "wave_start", train(8, all_of("catapult")), carry(), cooldown=0),
    card("Family Recipe", "common", "pea", "kill", by("pea"), train(6, all_of("pea")), carry(), every=5, cooldown=0),
    card("Heirloom", "rare", "crown", "wave_end", train(4, ALL_TOWERS), carry("rarest"), cooldown=0),
    card(
        "Scrapbook", "uncommon", "feather", "beat", damage_per(9, WAVES, LEADER), carry("oldest"), every=4, cooldown=0
    ),
    card(
        "Souvenir",
        "uncommon",
        "flag",
        "kill",
        a("stack", "block stack"),
        train(20, nearest_towers(1)),
        carry("newest"),
        cooldown=0,
    ),
    card("Old Soldier", "uncommon", "shield", "hit", veteran(10), amplify(25), carry(), cooldown=0),
    card(
        "Sewing Kit",
        "uncommon",
        "tack",
        "kill",
        heal(1),
        zone("tacks", 8, ahead_of=TOUGHEST),
        carry(),
        every=9,
        cooldown=0,
    ),
    card(
        "Wishbone", "uncommon", "dice", "wave_start", FREE_REROLL, boost("power", 17, HIGH_TOWERS), carry(), cooldown=0
    ),
    card("Birthday Wish", "common", "candle", "wave_end", train(65, all_of("candle")), heal(1), carry(), cooldown=0),
    card("Second Wind", "rare", "key", "shot", BOOSTED, attack(), carry(), every=2, cooldown=0),
]
