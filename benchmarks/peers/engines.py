"""Starting one workload in one engine, and reading what it reports."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).parent
OURS, PLAIN = "Footlight", "Footlight, plain Python"


@dataclass
class Result:
    """One run."""

    ms: float  # the median frame
    seconds: float  # from the start of the process to its report
    peak_bytes: int


@dataclass
class Engine:
    """The commands that run an engine's script. Of several, the fastest counts."""

    name: str
    commands: list[list[str]]
    env: dict[str, str] = field(default_factory=dict)

    def has(self, workload):
        return workload != "W7" or self.name in (OURS, PLAIN)

    def run(self, workload, count, frames, *, rendered, shot=None):
        env = {name: value for name, value in os.environ.items() if name not in ("GALLIUM_NOOP", "FOOTLIGHT_PURE")}
        env |= self.env | ({} if rendered else {"GALLIUM_NOOP": "1"}) | ({"SHOT": str(shot)} if shot else {})
        results = [_run([*command, workload, str(count), str(frames)], env) for command in self.commands]
        return min(results, key=lambda result: result.ms)


def _run(command, env):
    with tempfile.TemporaryFile("w+") as errors:
        began, report = time.perf_counter(), None
        with subprocess.Popen(command, cwd=HERE, env=env, stdout=subprocess.PIPE, stderr=errors, text=True) as process:
            for line in process.stdout:
                if line.startswith("{"):
                    report = json.loads(line)["ms"], time.perf_counter() - began
            peak = os.wait4(process.pid, 0)[2].ru_maxrss * 1024
        if report is None:
            errors.seek(0)
            sys.exit(f"{' '.join(command)} reported nothing:\n{errors.read()[-2000:]}")
    return Result(*report, peak)


def _succeeds(python, code):
    return subprocess.run([python, "-c", code], capture_output=True).returncode == 0


def find(python):
    """The engines that are installed, and a sentence on each that is not. `python` has Arcade and pygame-ce."""
    ours = [[sys.executable, "bench_footlight.py"]]
    godot = [["godot3", "--path", "godot", "--audio-driver", "Dummy", "--video-driver", f"GLES{n}"] for n in (2, 3)]
    built = _succeeds(sys.executable, "from footlight._core.accelerator import problem; assert not problem")
    has_arcade = _succeeds(python, "import importlib.util, numpy; assert importlib.util.find_spec('arcade')")
    has_pygame = _succeeds(python, "import numpy, pygame; assert pygame.IS_CE")
    known = [
        (Engine(OURS, ours), built, "its accelerator is not in use; see `footlight doctor`"),
        (Engine(PLAIN, ours, {"FOOTLIGHT_PURE": "1"}), True, ""),
        (Engine("Arcade", [[python, "bench_arcade.py"]]), has_arcade, "pip install arcade numpy"),
        (Engine("pygame-ce", [[python, "bench_pygame.py"]]), has_pygame, "pip install pygame-ce numpy"),
        (Engine("Godot 3", godot), shutil.which("godot3"), "apt-get install godot3"),
        (Engine("LÖVE", [["love", "love"]], {"ALSOFT_DRIVERS": "null"}), shutil.which("love"), "apt-get install love"),
    ]
    missing = [f"{engine.name} is missing: {remedy}." for engine, found, remedy in known if not found]
    return [engine for engine, found, _ in known if found], missing
