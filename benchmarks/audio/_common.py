"""What the sound benchmarks share."""

import os
import sys
from pathlib import Path

import numpy as np

REPOSITORY = Path(__file__).resolve().parents[2]


def verdict(what, figure, target, met):
    """Prints one row, and returns whether its target was met."""
    print(f"{'ok    ' if met else 'MISSED'} {what}: {figure} (target: {target})")
    return met


def finish(*results):
    if hasattr(os, "getloadavg"):
        print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    sys.exit(0 if all(results) else 1)


def real_voices(folder, count):
    """Evenly spread mono voice clips of hedgewars-data that are whole and at least half a second long."""
    import soundfile

    found = []
    for path in sorted(Path(folder, "voices").rglob("*.ogg")):
        samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
        if len(samples) > rate / 2 and 0.05 < np.abs(samples).max() < 0.97:
            found.append((samples.mean(axis=1), rate))
    if not found:
        sys.exit(f"{folder} is not hedgewars-data's Data/Sounds folder.")
    return found[:: max(len(found) // count, 1)][:count]
