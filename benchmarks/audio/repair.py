"""Repairs a folder of real sounds, has an independent meter judge it, and times it beside ffmpeg's loudnorm.

usage: repair.py SOUNDS [METER]     SOUNDS is hedgewars-data's Data/Sounds; METER is ../shared/sound/measure_folder.py

ffmpeg gets as many files at once as there are cores, and makes one pass, which is its quickest.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import soundfile
from _common import REPOSITORY, finish, verdict

from footlight.audio import repair


def timed(job):
    """Wall and CPU seconds, with those of child processes."""

    def cpu():
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    began, used = time.perf_counter(), cpu()
    job()
    return time.perf_counter() - began, cpu() - used


def loudnorm(files, out):
    def one(number):
        command = ["ffmpeg", "-nostdin", "-v", "error", "-i", files[number], "-af", "loudnorm=I=-20:TP=-1"]
        rate = str(soundfile.info(files[number]).samplerate)
        return subprocess.run([*command, "-ar", rate, f"{out}/{number}.ogg"], capture_output=True).returncode

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        print(f"       ffmpeg failed on {sum(map(bool, pool.map(one, range(len(files)))))} files")


def size(folder):
    return sum(file.stat().st_size for file in Path(folder).rglob("*.ogg"))


def main(sounds, meter=REPOSITORY.parent / "shared/sound/measure_folder.py"):
    files = sorted(Path(sounds).rglob("*.ogg"))
    with tempfile.TemporaryDirectory() as out, tempfile.TemporaryDirectory() as theirs:
        ours = timed(lambda: repair(sounds, out))
        ffmpeg = timed(lambda: loudnorm(files, theirs))
        after, sizes = json.loads(subprocess.check_output([sys.executable, meter, out])), (size(sounds), size(out))
    faults = {fault: after[fault] for fault in ("quiet", "clipped", "late", "over_minus1_dbtp")}
    speed = f"{ffmpeg[0] / ours[0]:.1f} times ({ours[0]:.1f} s against {ffmpeg[0]:.1f} s"
    finish(
        verdict("files", after["count"], len(files), after["count"] == len(files)),
        verdict("span", f"{after['span']} dB", "6", after["span"] <= 6),
        verdict("5 to 95% span", f"{after['span_5_95']} dB", "1", after["span_5_95"] <= 1),
        verdict("faults", faults, "none", not any(faults.values())),
        verdict("size", f"{sizes[1] / 1e6:.1f} MB", f"{sizes[0] / 1e6:.1f} MB", sizes[1] <= sizes[0]),
        verdict("speed", f"{speed}; CPU {ours[1]:.1f} s against {ffmpeg[1]:.1f} s)", "5", ffmpeg[0] >= 5 * ours[0]),
    )


if len(sys.argv) not in (2, 3):
    sys.exit(__doc__)
main(*sys.argv[1:])
