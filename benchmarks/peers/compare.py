"""Runs the workloads in Footlight and its peers in turn, and writes a table and a chart. Exits 1 if a target is missed.

    xvfb-run -a -s "-screen 0 1920x1080x24" python benchmarks/peers/compare.py --python PYTHON

Arcade pins other versions of pyglet and Pillow than Footlight uses, so install it, pygame-ce and numpy in an
environment of their own, and name that environment's Python. Godot 3 and LÖVE are Debian's godot3 and love.
"""

import argparse
import compileall
import importlib.resources
import json
import math
import os
import sys
import tempfile
from pathlib import Path

import engines
import numpy as np
import report
from PIL import Image

SIZES = {"W1": 10_000, "W2": 100_000, "W3": 10_000, "W4": 10_000, "W5": 50_000, "W6": 5_000, "W7": 10_000}
PARTS = ("discarded", "rendered", "costs", "growth")
FRAMES = 24


def progress(text):
    print(text, file=sys.stderr, flush=True)


def check_drawn(engine, workload):
    """Stops unless white covers about as much of the picture as that many scattered 4 x 4 sprites would."""
    with tempfile.TemporaryDirectory() as folder:
        shot = Path(folder, "shot.png")
        engine.run(workload, SIZES[workload], 4, rendered=True, shot=shot)
        covered = (np.asarray(Image.open(shot).convert("L")) > 127).mean() if shot.exists() else 0.0
    expected = 1 - math.exp(-SIZES[workload] * 16 / (1280 * 720))
    if not 0.75 < covered / expected < 1.25:
        sys.exit(f"{engine.name} did not draw {workload}: sprites cover {covered:.1%} of it, not {expected:.1%}")


def best(present, runs, measure):
    """Each engine's least figure, over runs that take the engines in turn."""
    rounds = [{engine.name: measure(engine) for engine in present} for _ in range(runs)]
    return {engine.name: min(each[engine.name] for each in rounds) for engine in present}


def frames(present, workloads, runs, *, rendered):
    rows = {}
    for workload in workloads:

        def measure(engine, workload=workload):
            return engine.run(workload, SIZES[workload], FRAMES, rendered=rendered).ms

        rows[workload] = best([each for each in present if each.has(workload)], runs, measure)
        progress(f"{workload}, {'rendered' if rendered else 'discarded'}: {rows[workload]}")
    return rows


def added_bytes(engine, count):
    many, one = (engine.run("W5", each, 1, rendered=False).peak_bytes for each in (count, 1))
    return many - one


def costs(present, runs):
    return {
        report.START: best(present, runs, lambda engine: engine.run("W5", 1, 1, rendered=True).seconds),
        report.MEMORY: best(present, runs, lambda engine: added_bytes(engine, 50_000) / 50_000),
    }


def growth(present, workloads, runs):
    """How many times more ten times the sprites cost us."""
    ours = [each for each in present if each.name == engines.OURS]
    measures = {
        f"{workload} time": lambda engine, times, w=workload: engine.run(w, SIZES[w] * times, FRAMES, rendered=False).ms
        for workload in workloads
    }
    measures["memory"] = lambda engine, times: added_bytes(engine, 50_000 * times)
    rows = {}
    for name, measure in measures.items():
        for engine in ours:
            small, large = map(min, zip(*[(measure(engine, 1), measure(engine, 10)) for _ in range(runs)], strict=True))
            rows[name] = {engine.name: large / small}
            progress(f"{name}: {small} and {large}")
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", default=list(SIZES))
    parser.add_argument("--python", default=sys.executable, help="a Python that has Arcade and pygame-ce")
    parser.add_argument("--only", action="append", choices=PARTS, help="measure just this; may be repeated")
    parser.add_argument("--runs", type=int, default=6)
    parser.add_argument("--out", type=Path, default=Path("build/peers"), help="takes peers.md, .json and .svg")
    args = parser.parse_args()
    if unknown := set(args.workloads) - set(SIZES):
        parser.error(f"no workload {', '.join(unknown)}; choose from {', '.join(SIZES)}")
    if not os.environ.get("DISPLAY"):
        parser.error("there is no display: start this with xvfb-run, as --help shows")
    present, missing = engines.find(str(Path(args.python).absolute()))
    progress("\n".join(missing) or "Every engine is there.")
    for package in ("footlight", "footlight.audio"):  # as pip does for the peers
        compileall.compile_dir(str(importlib.resources.files(package)), quiet=2)
    for workload in args.workloads:
        for engine in present:
            if engine.has(workload):
                check_drawn(engine, workload)
    parts = {
        "discarded": lambda: frames(present, args.workloads, args.runs, rendered=False),
        "rendered": lambda: frames(present, args.workloads, args.runs, rendered=True),
        "costs": lambda: costs(present, args.runs),
        "growth": lambda: growth(present, args.workloads, args.runs),
    }
    figures = {name: parts[name]() for name in args.only or PARTS}

    names = [engine.name for engine in present]
    corners = {"discarded": "draws discarded, ms", "rendered": "rendered, ms", "costs": ""}
    tables = [report.table(corner, figures[name], names) for name, corner in corners.items() if name in figures]
    text = "\n\n".join([*missing, *tables, report.verdicts(figures)]) + "\n"
    args.out.mkdir(parents=True, exist_ok=True)
    (args.out / "peers.md").write_text(text, "utf-8")
    (args.out / "peers.json").write_text(json.dumps(figures, indent=1), "utf-8")
    if "discarded" in figures:
        (args.out / "peers.svg").write_text(report.chart(figures["discarded"], names), "utf-8")
    print(text)
    sys.exit(not all(met for *_, met in report.targets(figures)))


if __name__ == "__main__":
    main()
