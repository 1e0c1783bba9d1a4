"""What the pytest plugin costs a project that does not use it: `python benchmarks/plugin.py`."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS, SAMPLES = 6, 3
CASES = {
    "without the plugin": ["-p", "no:footlight.testing.plugin"],
    "with the plugin": [],
    "if it imported the engine": ["-p", "footlight.testing.game"],
}
TESTS = "import pytest\n\n@pytest.mark.parametrize('number', range(200))\ndef test_it(number): assert number >= 0\n"


def seconds(folder: str, options: list[str]) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "pytest", "-q", *options], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> None:
    medians: dict[str, list[float]] = {name: [] for name in CASES}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_other.py").write_text(TESTS)
        for _ in range(RUNS):
            for name, options in CASES.items():
                medians[name].append(statistics.median(seconds(folder, options) for _ in range(SAMPLES)))
    print(f"A run of 200 empty tests, the best of {RUNS} medians")
    for name, found in medians.items():
        print(f"{name:<28}{min(found) * 1000:6.0f} ms")


if __name__ == "__main__":
    main()
