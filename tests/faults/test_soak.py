"""Every game under random input, with pauses, resizes and scene changes, raises nothing and leaks nothing."""

import threading

import numpy as np
import pytest
from census import census, leaks, only_new_objects
from monkey import Monkey

from footlight import Node2D
from footlight._app.games import samples
from footlight._render.device import context
from footlight.scenes import GameFlow
from footlight.testing import Game

GAMES = [name for name, path in samples().items() if path.is_dir() and name != "launcher"]
MINUTE = 3600


def watch(monkey, frames, *, censuses=16, reload_every=None):
    """Plays, and returns what leaked."""
    counts, tree = [], monkey.game.tree
    for _ in range(censuses):
        for _ in range(stints := frames // censuses // reload_every if reload_every else 1):
            if reload_every:
                tree.autopilot = monkey.chance.random() < 0.2  # which gets further than chance does
                tree.reload_current_scene()
            monkey.play(frames // censuses // stints)
        tree.draw()
        counts.append(census())
    for name in ("nodes", "GL objects", "MiB", "Python blocks", "threads", "files"):
        print(f"{name:>14}", *(each[name] for each in counts))
    return leaks(counts)


@pytest.mark.parametrize("name", GAMES)
def test_random_input_gets_into_play_and_closing_leaves_no_node(name):
    with only_new_objects():
        with Game(seed=1) as game:
            game.load(name)
            monkey = Monkey(game, seed=1)
            monkey.play(500)
            game.tree.reload_current_scene()
            monkey.play(200)
        assert monkey.seen["in play"] > 200
        del game, monkey
        Game().close()  # The newest tree takes the deferred calls of nodes outside any tree, so it is kept.
        assert census()["nodes"] <= 1


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_an_hour_raises_nothing_and_leaks_nothing(name, monkeypatch):
    # At its real size, a font's cache of shaped text is still filling after an hour, which looks like a leak.
    monkeypatch.setattr("footlight._resources.text.font._MAX_SHAPED_CHARACTERS", 2000)
    with only_new_objects(), Game(seed=2) as game:
        game.load(name)
        monkey = Monkey(game, seed=2)
        in_one_scene = watch(monkey, 44 * MINUTE)  # Reloading would hide what the scene itself piles up.
        across_scenes = watch(monkey, 16 * MINUTE, reload_every=MINUTE // 3)
        print(dict(monkey.seen), game.tree.report.events)
    assert (in_one_scene, across_scenes) == ({}, {})
    assert monkey.seen["frames"] == 216_000
    assert monkey.seen["in play"] > 108_000
    assert min(monkey.seen["paused"], monkey.seen["resizes"]) > 50


class Crumb:
    pass


@pytest.mark.parametrize(
    "leaked", [None, "nodes", "GL objects", "Crumb objects", "Python blocks", "MiB", "threads", "files"]
)
def test_a_planted_leak_is_caught(game, leaked):
    done, kept = threading.Event(), []
    plant = {
        None: lambda: [Crumb() for _ in range(2000)] and None,
        "nodes": lambda: [Node2D() for _ in range(20)],
        "GL objects": lambda: [context().texture((1, 1), 4) for _ in range(5)],
        "Crumb objects": lambda: [Crumb() for _ in range(2000)],
        "Python blocks": lambda: [number / 3 for number in range(20_000)],
        "MiB": lambda: np.ones(36 << 20, np.uint8),
        "threads": lambda: threading.Thread(target=done.wait).start(),
        "files": lambda: (game.user_folder / "log").open("w"),
    }[leaked]
    if leaked in ("MiB", "files") and leaked not in census():
        pytest.skip("needs Linux")

    class Leaky(GameFlow):
        in_play = True

        def _process(self, delta):
            if self.tree.get_process_frames() % 10 == 0:
                kept.append(plant())

    game.load(Leaky)
    try:
        with only_new_objects():
            found = watch(Monkey(game, seed=0), 80, censuses=8)
    finally:
        done.set()
        for file in kept if leaked == "files" else ():
            file.close()
    assert leaked in found if leaked else not found
