"""Times the cave game's frames at 1280 x 720 from its first laser on, beside an empty scene: best median of six runs.

python benchmarks/cave.py
"""

import argparse
import json
import os
import subprocess
import sys
import time
import tracemalloc
from datetime import date

import numpy as np

from footlight.samples.cave.rules.cave import Cave
from footlight.samples.cave.rules.flight import MAX_SHIELD, Flight
from footlight.samples.cave.rules.pilot import Pilot
from footlight.testing import Game

DAY, RUNS, FRAMES, LASER_FRAMES = "2026-01-02", 6, 300, 120


def timed(game: Game, frames: int) -> np.ndarray:
    """Each frame's milliseconds, by the clock and in CPU time."""
    from footlight._render.device import context

    times = []
    for _ in range(frames):
        began = np.array([time.perf_counter(), time.process_time()])
        game.step(draw=True)
        context().finish()
        times.append([time.perf_counter(), time.process_time()] - began)
    return np.array(times) * 1000


def measure(runs: int) -> dict[str, list[float]]:
    found: dict[str, list[list[float]]] = {"empty scene": [], "five seconds of sector 4": [], "the laser's two": []}
    for _ in range(runs):
        with Game() as game:
            empty = timed(game, 60)
            game.tree.options["date"] = DAY
            flight = game.load("cave", autopilot=True).rules.flight
            pilot = game.tree.current_scene.get_node("Autopilot")._pilot
            while not flight.laser:  # The rules alone, which is quicker.
                flight.step(pilot.decide())
            game.tree.current_scene.get_node("Scene/Ship/Beam").fire(2)
            played = timed(game, FRAMES)
        for rows, times in zip(found.values(), (empty, played, played[:LASER_FRAMES]), strict=True):
            rows.append([*np.median(times, axis=0)])
    return {name: np.min(rows, axis=0).tolist() for name, rows in found.items()}


def endlessness() -> None:
    cave, costs = Cave(date.fromisoformat(DAY)), []
    for index in range(3000):
        began = time.process_time()
        cave.room(index)
        costs.append((time.process_time() - began) * 1000)
        cave.drop_before(index)
    print(f"\nMaking a room, once in 120 frames: {np.median(costs):.2f} ms of CPU, 99th percentile", end=" ")
    print(f"{np.percentile(costs, 99):.2f}.")
    tracemalloc.start()
    flight = Flight(date.fromisoformat(DAY))
    pilot = Pilot(flight)
    for frame in range(1, 36_001):
        flight.step(pilot.decide())
        flight.shield = MAX_SHIELD
        if frame in (7200, 36_000):
            print(f"The rules hold {tracemalloc.get_traced_memory()[0] / 1024:.0f} KiB after {frame // 3600} minutes.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=RUNS)
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.child:
        print(json.dumps(measure(args.runs)))
        return
    print("| | frames | ms | CPU ms |\n|---|---|---|---|")
    for label, env in (("draws discarded", {"GALLIUM_NOOP": "1"}), ("rendered", {})):
        command = [sys.executable, __file__, "--child", "--runs", str(args.runs)]
        for name, (clock, cpu) in json.loads(subprocess.check_output(command, env=os.environ | env)).items():
            print(f"| {label} | {name} | {clock:.2f} | {cpu:.2f} |", flush=True)
    endlessness()


if __name__ == "__main__":
    main()
