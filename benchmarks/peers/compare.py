"""Runs workloads for Footlight and Arcade in turn, and prints the best median of six runs for each.

    python benchmarks/peers/compare.py [--arcade PYTHON] [--rendered] [W1 W3 ...]

Needs a display (`xvfb-run -a` will do). Arcade pins other versions of pyglet and Pillow than Footlight uses, so install
it in an environment of its own, and name that environment's Python.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

SIZES = {"W1": 10_000, "W2": 100_000, "W3": 10_000, "W4": 10_000, "W5": 50_000, "W6": 5_000}
RUNS, FRAMES = 6, 24


def median_ms(python: str, engine: str, workload: str, *, rendered: bool) -> float:
    command = [python, f"bench_{engine}.py", workload, str(SIZES[workload]), str(FRAMES)]
    env = os.environ | ({} if rendered else {"GALLIUM_NOOP": "1"})
    result = subprocess.run(command, cwd=Path(__file__).parent, env=env, capture_output=True, text=True, check=False)
    if result.returncode:
        sys.exit(f"{engine} failed on {workload}:\n{result.stderr}")
    return float(json.loads(result.stdout.splitlines()[-1])["ms"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", default=["W1", "W3"])
    parser.add_argument("--arcade", default=sys.executable, metavar="PYTHON", help="a Python that has Arcade")
    parser.add_argument("--rendered", action="store_true", help="really draw; by default Mesa discards the draws")
    args = parser.parse_args()
    if unknown := set(args.workloads) - set(SIZES):
        parser.error(f"no workload {', '.join(unknown)}; choose from {', '.join(SIZES)}")
    pythons = {"footlight": sys.executable, "arcade": str(Path(args.arcade).absolute())}
    print("| workload | Footlight, ms | Arcade, ms | Arcade over Footlight |\n|---|---|---|---|")
    for workload in args.workloads:
        runs = [
            [median_ms(python, name, workload, rendered=args.rendered) for name, python in pythons.items()]
            for _ in range(RUNS)
        ]
        ours, theirs = map(min, zip(*runs, strict=True))
        print(f"| {workload} | {ours:.2f} | {theirs:.2f} | {theirs / ours:.2f} |", flush=True)


if __name__ == "__main__":
    main()
