"""Plays each game for 18,000 frames with draws discarded, and shows whether its frames and its memory are steady.

python benchmarks/steadiness.py [GAME ...]

Of the timed runs, the one with the best median counts. Mesa's driver that discards draws never frees what it has been
given, so memory comes from one more run, on llvmpipe with its rasteriser off. Exits 1 if a game's 99th percentile frame
is over three times its median, or its memory grows by more than 5% from the second quarter of the run to the last.
Linux only.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GAMES = ("pinball", "crowd", "cave", "stage", "towers")


def play(game: str, frames: int, switch: str) -> tuple[dict, list[float]]:
    """The report's frame times, and the median resident megabytes in each quarter of the run."""
    with tempfile.TemporaryDirectory() as folder:
        report, sizes = Path(folder, "report.json"), []
        options = ["--headless", "--autopilot", "--seed", "1", "--frames", str(frames), "--report", str(report)]
        command = [sys.executable, "-m", "footlight", "play", game, *options]
        with subprocess.Popen(command, env=os.environ | {"GALLIUM_NOOP": "0", switch: "1"}) as process:
            while process.poll() is None:
                pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
                sizes.append(pages * os.sysconf("SC_PAGE_SIZE") / 1e6)
                time.sleep(0.1)
        if process.returncode:
            sys.exit(f"{game} failed")
        quarters = (sizes[len(sizes) * index // 4 : len(sizes) * (index + 1) // 4] for index in range(4))
        return json.loads(report.read_text())["frame_ms"], [statistics.median(each) for each in quarters]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--frames", type=int, default=18_000)
    parser.add_argument("--runs", type=int, default=6)
    args = parser.parse_args()
    print("| game | median, ms | 99th percentile | over the median | MB in each quarter |\n|---|---|---|---|---|")
    missed = False
    for game in args.games:
        runs = [play(game, args.frames, "GALLIUM_NOOP")[0] for _ in range(args.runs)]
        times, sizes = min(runs, key=lambda run: run["median"]), play(game, args.frames, "LP_NO_RAST")[1]
        ratio, memory = times["p99"] / times["median"], ", ".join(f"{size:.0f}" for size in sizes)
        print(f"| {game} | {times['median']:.2f} | {times['p99']:.2f} | {ratio:.1f} | {memory} |", flush=True)
        missed |= ratio > 3 or sizes[3] > sizes[1] * 1.05
    sys.exit(missed)


if __name__ == "__main__":
    main()
