"""Times a step of the towers game's rules in CPU time, with cards and without: best median of six runs.

python benchmarks/towers_rules.py
"""

import statistics
import time

from footlight import RandomStream
from footlight.samples.towers.cards import pool
from footlight.samples.towers.rules.game import Game, Phase
from footlight.samples.towers.rules.kinds import ENEMIES, TICKS
from footlight.samples.towers.rules.policy import Policy, play

RUNS, SECONDS, TOWERS = 6, 6, 18


def hand(size: int) -> list:
    cards = list(pool().values())
    RandomStream("benchmark").shuffle(cards)
    return cards[:size]


def whole_game(cards: int) -> float:
    """The mean microseconds of a step in a wave of ordinary play, with the autopilot's thinking."""
    game, began = Game(cards=hand(cards), drafts=False, to_the_end=True), time.process_time()
    play(game)
    return (time.process_time() - began) / game.tick * 1e6


def crowded(enemies: int, cards: int) -> float:
    """The same with the table kept at this many enemies: the median of each second's mean, so that pulses count."""
    game, random = Game(cards=hand(cards), to_the_end=True), RandomStream("crowd")
    policy, game.coins, game.wave = Policy(game), 10_000, 9
    while len(game.towers) < TOWERS:
        intention = policy.decide()
        game.place(intention.kind, intention.cell)
    game.start_wave()
    game.waiting.clear()
    seconds = []
    for _ in range(SECONDS):
        began = time.process_time()
        for _ in range(TICKS):
            while len(game.enemies) < enemies:
                x, y, _ = random.choice(game.table.road[:-6])
                game.spawn(random.choice(list(ENEMIES)), x + random.randf_range(-20, 20), y)
            game.step()
            game.happenings.clear()
        seconds.append((time.process_time() - began) / TICKS * 1e6)
    assert game.phase is Phase.WAVE
    return statistics.median(seconds)


if __name__ == "__main__":
    print(f"{'microseconds a step':<22}{'no cards':>10}{'with cards':>12}")
    plain, carded = (min(whole_game(cards) for _ in range(RUNS)) for cards in (0, 10))
    print(f"{'a whole game':<22}{plain:>10.0f}{carded:>12.0f}  (10 cards)")
    for enemies in (100, 1000):
        plain, carded = (min(crowded(enemies, cards) for _ in range(RUNS)) for cards in (0, 30))
        print(f"{f'{enemies:,} enemies':<22}{plain:>10.0f}{carded:>12.0f}  (30 cards)")
