"""Times loading scenes of 1,000 to 100,000 nodes, beside making the same nodes in code.

Run it with `python benchmarks/scene_loading.py`. It exits with 1 if a node of the largest scene costs over twice
what a node of the smallest does.
"""

import gc
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from footlight import Node2D, Sprite2D, load

SIZES = (1_000, 10_000, 100_000)
RUNS = 6
PER_GROUP = 100


def text(count: int) -> str:
    lines = ['[gd_scene format=3]\n\n[node name="Level" type="Node2D"]\n']
    for index in range(count - 1):
        group = f"Group{index // PER_GROUP}"
        if index % PER_GROUP:
            lines.append(f'[node name="Tile{index}" type="Sprite2D" parent="{group}"]')
        else:
            lines.append(f'[node name="{group}" type="Node2D" parent="."]')
        lines.append(f"position = Vector2({index}, {index / 8})\nz_index = {index % 5}\n")
    return "\n".join(lines)


def in_code(count: int) -> Node2D:
    level = group = Node2D(name="Level")
    for index in range(count - 1):
        values = {"position": (index, index / 8), "z_index": index % 5}
        if index % PER_GROUP:
            group.add_child(Sprite2D(name=f"Tile{index}", **values))
        else:
            group = level.add_child(Node2D(name=f"Group{index // PER_GROUP}", **values))
    return level


def microseconds_a_node(job: Callable[[], object], count: int) -> float:
    """The best of six medians. Small scenes are timed several times for each."""

    def once() -> float:
        gc.collect()  # This also lets go of the loaded scene, so that the next load reads the file.
        start = time.process_time()
        job()
        return time.process_time() - start

    repeats = min(SIZES[-1] // count, 5)
    return min(statistics.median(once() for _ in range(repeats)) for _ in range(RUNS)) / count * 1e6


def measure(folder: Path, count: int) -> tuple[float, float, float]:
    path = folder / f"{count}.tscn"
    path.write_text(text(count))
    reading = microseconds_a_node(lambda: load(path), count)
    making = microseconds_a_node(load(path).instantiate, count)
    return reading, making, microseconds_a_node(lambda: in_code(count), count)


def main() -> int:
    print(f"{'nodes':>8} {'load':>8} {'instantiate':>12} {'in code':>8}   (microseconds of CPU time a node)")
    totals = []
    with tempfile.TemporaryDirectory() as folder:
        for count in SIZES:
            reading, making, baseline = measure(Path(folder), count)
            print(f"{count:>8,} {reading:>8.1f} {making:>12.1f} {baseline:>8.1f}", flush=True)
            totals.append(reading + making)
    print(f"A node costs {totals[-1] / totals[0]:.2f} times as much at {SIZES[-1]:,} as at {SIZES[0]:,}.")
    return int(totals[-1] > 2 * totals[0])


if __name__ == "__main__":
    sys.exit(main())
