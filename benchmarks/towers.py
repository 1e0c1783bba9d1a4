"""Times the towers game at 1280 x 720: `python benchmarks/towers.py [discarded] [rendered] [long]`.

The first two are a wave on the desk with 16 towers and 30 cards, two of each family, in which every beaten enemy is
replaced. Each figure is the best median of six runs, on the clock and in processor time. `long` is 18,000 frames of
the autopilot with draws discarded.
"""

import os
import resource
import statistics
import subprocess
import sys
import time

import numpy as np

from footlight import RandomStream, Sprite2D, load
from footlight._render.device import context
from footlight.samples.towers.cards import pool
from footlight.samples.towers.rules.kinds import ENEMIES, LIVES, TOWERS
from footlight.testing import Game

RUNS, WARM_UP = 6, 240


def timed_frame(game):
    wall, cpu = time.perf_counter(), time.process_time()
    game.step(draw=True)
    context().finish()
    return (time.perf_counter() - wall) * 1000, (time.process_time() - cpu) * 1000


def measure(name, game, frames, before=int):
    runs = np.array([[(before(), timed_frame(game))[1] for _ in range(frames)] for _ in range(RUNS)])
    (wall, cpu), slow = np.median(runs, 1).min(0), np.percentile(runs[..., 0], 99)
    print(f"| {name} | {wall:.2f} | {cpu:.2f} | {slow:.2f} | {game.tree.get_draw_calls()} |", flush=True)


def siege(game, count):
    """Sets the wave up, and returns what keeps it at this many enemies."""
    main, rng, families = game.load("towers"), RandomStream("benchmark"), {}
    for card in pool().values():
        families.setdefault(card.family, []).append(card)
    main.play("desk")
    main.session.start("desk", 1, [card for cards in families.values() for card in cards[:2]])
    rules, kinds, road = main.session.game, list(TOWERS), main.session.game.table.road_cells
    rules.coins, rules.wave = 10_000, 7
    for at in range(16):
        kind, (x, y) = kinds[at % len(kinds)], road[3 + at * 3]
        assert any(rules.place(kind, (x + dx, y + dy)) for dx in (0, 1, -1) for dy in (0, 1, -1))
    rules.start_wave()

    def refill():
        rules.lives = LIVES
        rules.waiting.clear()
        rules.waiting.append((sys.maxsize, "soldier"))  # so that the wave never ends
        while len(rules.enemies) < count:
            x, y, _ = rng.choice(rules.table.road[:-4])
            lane = rng.randf_range(-11, 11), rng.randf_range(-11, 11)
            rules.spawn(rng.choice(list(ENEMIES)[:-1]), x + lane[0], y + lane[1], lane)

    for _ in range(WARM_UP):
        refill()
        game.step()
    return refill


def sieges(label, frames, counts):
    with Game() as game:
        game.add(Sprite2D(texture=load("footlight://samples/towers/cover.webp"), centered=False))
        measure(f"{label}: one sprite over the screen", game, frames)
    for count in counts:
        with Game(seed=1) as game:
            measure(f"{label}: {count:,} enemies, 30 cards", game, frames, siege(game, count))


def long_run():
    with Game(seed=1) as game:
        game.load("towers", autopilot=True)
        times, peaks = [], []
        for _ in range(6):
            times += [timed_frame(game) for _ in range(3000)]
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
        wall, cpu = zip(*times, strict=True)
        figures = statistics.median(wall), statistics.median(cpu), np.percentile(wall, 99)
        print(f"| discarded: 18,000 frames of play | {' | '.join(f'{ms:.2f}' for ms in figures)} | |")
        print(f"\n99th percentile of processor time: {np.percentile(cpu, 99):.2f} ms")
        print(f"peak MiB after each 3,000 frames: {peaks}\nevents: {game.tree.report.events}")


PARTS = {
    "discarded": lambda: sieges("discarded", 120, (100, 1000)),
    "rendered": lambda: sieges("rendered", 30, (100, 1000)),
    "long": long_run,
}

if __name__ == "__main__":
    if sys.argv[1:2] == ["--part"]:
        PARTS[sys.argv[2]]()
    else:
        print("| frame | ms | processor ms | 99th percentile | draw calls |\n|---|---|---|---|---|", flush=True)
        for part in sys.argv[1:] or PARTS:  # Mesa reads GALLIUM_NOOP once, so each part has a process.
            env = os.environ | {"GALLIUM_NOOP": str(int(part != "rendered"))}
            subprocess.run([sys.executable, "-P", __file__, "--part", part], env=env, check=True)
