"""The slowest frame from the start of a fight or duel of the stage game through its first twelve hits.

python benchmarks/stage_preload.py

Each run is a new process with empty sound and shader caches, at 60 frames a second with draws discarded, and plays to a
private PulseAudio server. The talk before the fight is skipped as soon as the curtain is open. Best of three runs.
The wait for a voice includes asking the mixer, which answers once a buffer.
"""

import argparse
import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS, HITS, TARGET_MS = 3, 12, 16
MODES = {
    "on": "on",
    "off": "off",
    "inline": "off, and no worker",  # The mix is recorded, so a clip is loaded and pitched in the frame that plays it.
}


def measure(scene: str, mode: str) -> dict[str, float]:
    from footlight.samples.stage.rules.autopilot import Autopilot
    from footlight.samples.stage.rules.tour import Phase
    from footlight.testing import Game

    with Game(seed=1) as game:
        game.tree.options = {"preload": "on" if mode == "on" else "off"} | (
            {"level": "1-1"} if scene == "fight" else {}
        )
        if mode == "inline":
            game.start_recording()
        else:
            game.tree.audio.open_device(wait=True)
            assert game.tree.audio.device_name, "there is no sound device"
        main = game.load("stage")
        tour, hits, said, frames, work, late = main.tour, [], [], [], 0.0, 0.0
        gc.freeze()  # as the main loop does
        if scene == "duel":
            tour.open_duel(solo=True)
        while len(hits) < HITS:
            began, spent = time.perf_counter(), time.thread_time()
            if not tour.curtain and tour.phase is Phase.CASTING:
                tour.pick(0)
            elif not tour.curtain and tour.phase is Phase.TALK:
                main.dialogue.skip()
            game.step(draw=True)
            if tour.phase is Phase.FIGHT:
                frames.append(time.perf_counter() - began)
                work = max(work, time.thread_time() - spent)
                if len(frames) == 1:
                    main.add_child(Autopilot(tour, player=0))
                    tour.arena.happened.connect(lambda it: it.kind.endswith(("hit", "hurt")) and hits.append(it))
                    main.voices.voice_played.connect(lambda *line: said.append(line))
                if said:
                    said.clear()
                    asked = time.perf_counter()
                    game.tree.audio.wait_until_loaded()
                    late = max(late, time.perf_counter() - asked)
            time.sleep(max(began + 1 / 60 - time.perf_counter(), 0))
    figures = {"median": statistics.median(frames), "slowest": max(frames), "work": work, "late": late}
    return {name: seconds * 1000 for name, seconds in figures.items()}


def run(scene: str, mode: str, server: dict[str, str]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as cache:
        cold = {"FOOTLIGHT_SOUND_CACHE": cache, "XDG_CACHE_HOME": cache, "MESA_SHADER_CACHE_DISABLE": "true"}
        environment = os.environ | cold | server | {"GALLIUM_NOOP": "1"}
        command = [sys.executable, __file__, "--one", scene, mode]
        return json.loads(subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=RUNS)
    parser.add_argument("--one", nargs=2, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.one:
        print(json.dumps(measure(*args.one)))
        return 0
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
    import pulse

    print("| ms | preloading | median frame | slowest frame | most processor time | longest wait for a voice |")
    print("|---" * 6 + "|")
    slowest = 0.0
    with pulse.null_sink() as sink:
        for scene in ("fight", "duel"):
            for mode, label in MODES.items():
                best = min((run(scene, mode, sink.env) for _ in range(args.runs)), key=lambda it: it["slowest"])
                print(f"| {scene} | {label} | {' | '.join(f'{ms:.1f}' for ms in best.values())} |", flush=True)
                slowest = max(slowest, best["slowest"] * (mode == "on"))
    print(f"With preloading the slowest frame took {slowest:.1f} ms. The target is {TARGET_MS}.")
    return int(slowest > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
