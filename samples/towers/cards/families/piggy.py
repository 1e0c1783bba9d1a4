"""The piggy bank earns coins for more towers, and turns spending or saving into damage."""

from ..card import card
from ..conditions import BY_A_TOWER, HEAVY, holding, poorer_than
from ..effects import FREE_REROLL, amplify, damage, earn, train
from ..targets import ALL_TOWERS, LEADER, SAVINGS, TOWERS

CARDS = [
    card("Pocket Money", "common", "coin", "wave_end", earn(8), cooldown=0),
    card("Loose Change", "common", "dice", "kill", BY_A_TOWER, earn(2), every=3, cooldown=0),
    card("Shakedown", "common", "glove", "shove", earn(3), cooldown=1),
    card("Scrap Dealer", "uncommon", "gear", "shield_broken", earn(5), cooldown=0),
    card("Rent", "uncommon", "key", "wave_end", earn(1, TOWERS), cooldown=0),
    card("Bounty", "uncommon", "skull", "kill", HEAVY, earn(4), cooldown=0),
    card("Money Talks", "uncommon", "crown", "shot", amplify(5, SAVINGS), cooldown=0),
    card("Nothing to Lose", "common", "heart", "hit", BY_A_TOWER, poorer_than(30), amplify(40), cooldown=0),
    card("Cashback", "common", "swap", "tower_placed", earn(4), FREE_REROLL, cooldown=0),
    card("Brand New", "uncommon", "star", "tower_placed", train(12), cooldown=0),
    card("Coin Toss", "uncommon", "target", "beat", holding(30), damage(60, LEADER), earn(2), every=4, cooldown=0),
    card("Bulk Order", "rare", "box", "tower_placed", train(2, ALL_TOWERS), cooldown=0),
]
