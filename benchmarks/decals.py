"""Times the decal layer and the crowd game: `python benchmarks/decals.py [stamps] [marks] [mobs] [game]`.

Each figure is the best median of six runs, on the clock and in processor time (summed over llvmpipe's threads).
"""

import contextlib
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import numpy as np

from footlight import DecalLayer, Sprite2D, load
from footlight._render.device import context
from footlight.scenes import BLOOD
from footlight.testing import Game

RUNS = 6


def show(name: str, work: Callable[[], object], repeats: int, per: int = 1, before: Callable[[], object] = int) -> None:
    """Prints the time of `work`, divided by `per`. `before` runs each time, off the clock."""

    def once() -> tuple[float, float]:
        before()
        wall, cpu = time.perf_counter(), time.process_time()
        work()
        return time.perf_counter() - wall, time.process_time() - cpu

    runs = [[once() for _ in range(repeats)] for _ in range(RUNS)]
    wall, cpu = (min(statistics.median(each[clock] for each in run) for run in runs) / per for clock in (0, 1))
    scale, unit = (1e3, "ms") if wall > 1e-3 else (1e6, "us")
    print(f"{name:<52}{wall * scale:8.2f} {unit}{cpu * scale:10.2f} {unit} of processor", flush=True)


@contextlib.contextmanager
def draws_discarded() -> Iterator[None]:
    """Everything runs but GL's draw calls and clears."""

    def nothing(*_: object, **__: object) -> None:
        pass

    with mock.patch("moderngl.VertexArray.render", nothing), mock.patch("moderngl.Framebuffer.clear", nothing):
        yield


def frame(game: Game) -> None:
    game.step(draw=True)
    context().finish()


def places(count: int) -> list[Any]:
    return list(np.random.default_rng(0).uniform(0, (1280, 720), (count, 2)).tolist())


def stamps() -> None:
    with Game() as game:
        floor, hundred = game.add(DecalLayer()), places(100)
        nine = [(128 + 256 * x, 128 + 256 * y) for x in range(3) for y in range(3)]

        def queue(points: list[Any] = hundred) -> None:
            for point in points:
                floor.stamp(BLOOD, at=point, radius=32)

        def render() -> None:
            floor._fl_flush()
            context().finish()

        show("a 64 x 64 stamp, queued", queue, 30, 100, before=render)
        show("a 64 x 64 stamp, rendered in batches of 100", render, 30, 100, before=queue)
        with draws_discarded():
            show("flushing nine chunks, draws discarded", floor._fl_flush, 300, before=lambda: queue(nine))
            show("  baseline: one chunk", floor._fl_flush, 300, before=lambda: queue(nine[:1]))


def marks() -> None:
    for count in (100, 100_000):
        with Game() as game:
            floor = game.add(DecalLayer())
            for point in places(count):
                floor.stamp(BLOOD, at=point, radius=16)
            frame(game)
            show(f"a frame with {count:,} marks", lambda game=game: frame(game), 15)  # type: ignore[misc]


def mobs() -> None:
    for count in (2_000, 20_000):
        with Game(seed=1) as game:
            rules = game.load("crowd", autopilot=True).get_node("Rules")
            rules.start(2)
            rules.choose()
            rules.holding = "shotgun"
            free = np.argwhere(~rules.stage.walls.solid)[:, ::-1]
            rng = np.random.default_rng(0)

            def refill(rules: Any = rules, count: int = count, free: Any = free, rng: Any = rng) -> None:
                missing, rules.health = max(count - rules.crowd.count, 0), 100
                spots = rng.choice(free, missing) + rng.uniform(0.3, 0.7, (missing, 2))
                rules.spawn(rng.choice([0, 0, 0, 1, 4], missing), spots * rules.stage.walls.tile_size)

            refill()
            frame(game)
            with draws_discarded():
                show(f"the game with {count:,} mobs, draws discarded", lambda game=game: frame(game), 30, before=refill)  # type: ignore[misc]


def shipped() -> None:
    with Game() as game:
        game.add(Sprite2D(texture=load("footlight://samples/crowd/art/stage_1.webp"), centered=False))
        show("  baseline: one sprite over the whole screen", lambda: frame(game), 15)
    with Game(seed=1) as game:
        game.load("crowd", autopilot=True).get_node("Rules").start(1)
        game.step(1500)
        frame(game)
        show("the game as shipped, 1280 x 720, in stage 2", lambda: frame(game), 30)


if __name__ == "__main__":
    parts = {"stamps": stamps, "marks": marks, "mobs": mobs, "game": shipped}
    for name in sys.argv[1:] or parts:
        parts[name]()
