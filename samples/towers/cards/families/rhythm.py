"""Rhythm keeps the combo going, and grows with it."""

from ..card import card
from ..conditions import BY_A_TOWER, NO_COMBO, by, combo_of
from ..effects import add_combo, afflict, amplify, attack, blast, boost, damage, damage_per
from ..targets import ALL_TOWERS, COMBO, EVERYONE, TOUGHEST, WEAKEST

CARDS = [
    card("Metronome", "common", "clock", "beat", add_combo(1), damage(10, WEAKEST), cooldown=0),
    card("Crescendo", "uncommon", "arrow", "shot", amplify(2, COMBO), cooldown=0),
    card("Drum Roll", "common", "note", "combo", combo_of(3), boost("haste", 1, ALL_TOWERS), cooldown=2.5),
    card("Cymbal Crash", "uncommon", "bell", "combo", blast(14, 130), every=6, cooldown=0),
    card("Encore", "common", "star", "kill", BY_A_TOWER, attack(), add_combo(1), every=2, cooldown=0),
    card("Downbeat", "common", "boot", "hit", BY_A_TOWER, NO_COMBO, amplify(135), cooldown=0),
    card("Solo", "uncommon", "crown", "combo", damage_per(8, COMBO, TOUGHEST), cooldown=0.5),
    card("Tap Dance", "common", "spring", "landing", add_combo(1), damage(17), cooldown=0),
    card("Conga Line", "rare", "spiral", "combo", combo_of(4), afflict("dizzy", 0.6, EVERYONE), cooldown=16),
    card("Pea Whistle", "common", "pea", "shot", by("pea"), add_combo(1), attack(), every=3, cooldown=0),
    card("Lullaby", "uncommon", "feather", "combo", combo_of(2), afflict("sticky", 1.5, EVERYONE), cooldown=5.5),
    card("Overture", "rare", "flag", "wave_start", add_combo(5), boost("haste", 6, ALL_TOWERS), cooldown=0),
]
