"""Times a sample game's frames under its autopilot at 1280 x 720, beside an empty scene: best median of six runs.

python benchmarks/games.py pinball
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

RUNS = 6


def report(game: str, frames: int, folder: Path, *, rendered: bool) -> dict:
    command = [sys.executable, "-m", "footlight", "play", game, "--headless", "--autopilot", "--seed", "1"]
    options = ["--size", "1280x720", "--frames", str(frames), "--report", str(folder / "report.json")]
    subprocess.run([*command, *options], env=os.environ | ({} if rendered else {"GALLIUM_NOOP": "1"}), check=True)
    return json.loads((folder / "report.json").read_text())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--frames", type=int, default=1500, help="with draws discarded; a third as many are rendered")
    args = parser.parse_args()
    print(f"| | {args.game}, ms | its 99th percentile | empty scene, ms | draw calls |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (empty := folder / "empty.tscn").write_text('[gd_scene format=3]\n[node name="Empty" type="Node"]\n')
        for label, frames, rendered in (("draws discarded", args.frames, False), ("rendered", args.frames // 3, True)):
            runs = [
                [report(each, frames, folder, rendered=rendered) for each in (args.game, str(empty))]
                for _ in range(RUNS)
            ]
            game, baseline = (
                min(reports, key=lambda each: each["frame_ms"]["median"]) for reports in zip(*runs, strict=True)
            )
            figures = (game["frame_ms"]["median"], game["frame_ms"]["p99"], baseline["frame_ms"]["median"])
            print(f"| {label} | {' | '.join(f'{value:.2f}' for value in figures)} | {game['draw_calls']} |", flush=True)


if __name__ == "__main__":
    main()
