"""What the lit theatre with 200 spectators costs at 1280 x 720, beside one full-screen sprite: best median of six runs.

python benchmarks/theatre.py
"""

import argparse
import json
import math
import os
import subprocess
import sys
import time

import numpy as np

from footlight import Settings, Sprite2D, load
from footlight._render.device import context, describe
from footlight.scenes import Stage
from footlight.testing import Game

FRAMES = 40
MODES = {"draws discarded": ({"GALLIUM_NOOP": "1"}, 3.0), "rendered": ({}, 33.0)}  # with the budget in ms
CASES = {
    "one full-screen sprite": None,
    "at rest": {},
    "3 dancers with shadows": {"performers": 3},
    "the same with 16 props, in a wave": {"performers": 3, "props": 16, "event": "match"},
    "the same in a win, at the disco": {"performers": 3, "props": 16, "event": "win", "venue": "disco"},
    "the same at low quality": {"performers": 3, "props": 16, "event": "win", "venue": "disco", "quality": 0},
}


class Dancer(Sprite2D):
    def _process(self, delta):
        self.x += math.sin(self.tree.time * 3)


def stage_for(game, performers=0, props=0, event=None, venue="theatre", quality=2):
    Settings.of(game.tree).quality = quality
    stage, ghost = game.add(Stage(venue=venue)), load("footlight://shaders/preview/ghost.svg")
    scale = (100 / ghost.get_height(),) * 2
    for index in range(performers):
        sprite = Dancer(texture=ghost, position=(400 + 240 * index, 550), scale=scale)
        stage.add_performer(sprite, body=(*-ghost.get_size() / 2, *ghost.get_size()))
    for index in range(props):
        stage.props.add_child(
            Sprite2D(texture=ghost, position=(290 + index % 8 * 100, 220 + index // 8 * 110), scale=scale)
        )
    return lambda: event and (stage.react(event), game.advance(0.6))


def backdrop_for(game):
    street = load("footlight://shaders/preview/street.svg")
    game.add(Sprite2D(texture=street, centered=False, scale=game.tree.root.get_visible_rect().size / street.get_size()))
    return lambda: None


def frame(game):
    """Its milliseconds, by the clock and in CPU time."""
    began = np.array([time.perf_counter(), time.process_time()])
    game.step(draw=True)
    context().finish()
    return ([time.perf_counter(), time.process_time()] - began) * 1000


def measure(options, runs):
    with Game() as game:
        begin = backdrop_for(game) if options is None else stage_for(game, **options)
        game.step(2, draw=True)
        medians = []
        for _ in range(runs):
            game.advance(2)
            begin()
            medians.append(np.median([frame(game) for _ in range(FRAMES)], axis=0))
        return [*np.min(medians, axis=0).tolist(), game.tree.get_draw_calls()]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=6)
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.child:
        print(json.dumps({name: measure(options, args.runs) for name, options in CASES.items()}))
        return 0
    missed = False
    print("| | frame | ms | CPU ms | draw calls |\n|---|---|---|---|---|")
    for label, (env, budget) in MODES.items():
        command = [sys.executable, __file__, "--child", "--runs", str(args.runs)]
        for name, (clock, cpu, calls) in json.loads(subprocess.check_output(command, env=os.environ | env)).items():
            missed |= clock > budget
            print(f"| {label} | {name} | {clock:.2f}{' MISSED' * (clock > budget)} | {cpu:.2f} | {calls} |", flush=True)
    print(f"{describe().renderer}, {os.cpu_count()} cores. The budgets are 3 ms with draws discarded and 33 rendered.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
