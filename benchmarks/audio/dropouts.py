"""Gaps and latency in a null-sink recording of a busy game that stalls for 100 ms each second.

usage: dropouts.py [SECONDS]

The left channel holds a steady tone, in which any break is a gap. The right holds a click four times a second, whose
latency runs from the call of `play` to its arrival from the recorder. The game is a process of its own.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from _common import REPOSITORY, finish, verdict

from footlight.audio import RATE, Clip, Mixer, synth

HZ = 440


def game(seconds):
    tone, click = Clip.from_samples(synth.tone(HZ, 1), loop=True), Clip.from_samples(np.full(200, 0.4), normalize=False)
    crowd = Clip.from_samples(synth.noise(1), loop=True)
    triggers = []
    with tempfile.TemporaryDirectory() as cache, Mixer(cache_folder=cache) as mixer:
        mixer.open_device(wait=True)
        mixer.preload(tone, click, crowd)
        mixer.wait_until_loaded()
        mixer.play(tone, pan=-1, volume_db=6, fade=0.1)
        others = [mixer.play(crowd, pan=1, volume_db=-40, speed=0.7 + n / 40) for n in range(32)]
        began = last = time.monotonic()
        frame = 0
        while last - began < seconds:
            frame += 1
            if frame % 15 == 7:
                triggers.append(time.monotonic())
                mixer.play(click, pan=1)
            others[frame % 32].speed = 0.7 + frame % 41 / 40
            busy_until = last + (0.1 if frame % 55 == 0 else 1 / 60)
            while (now := time.monotonic()) < busy_until:
                sum(range(2000))
            mixer.advance(now - last)
            last = now
    print(json.dumps(triggers))


def stolen():
    """Seconds for which a virtual machine's host has withheld its cores. No process can sound through those."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def main(seconds):
    sys.path.insert(0, str(REPOSITORY / "tests" / "support"))
    import pulse

    stolen_before = stolen()
    with pulse.null_sink() as sink:
        command = [sys.executable, __file__, "--game", str(seconds)]
        triggers = json.loads(subprocess.check_output(command, env={**os.environ, **sink.env}))
        time.sleep(0.2)
    print(f"       the host withheld {stolen() - stolen_before:.2f} s of CPU time")
    left, right = sink.recording().T
    heard = np.flatnonzero(np.abs(left) > 0.01)
    tone = left[heard[0] + RATE // 5 : heard[-1] - RATE // 10]
    gaps = int((np.diff(pulse.gaps(tone, HZ), prepend=-RATE) > RATE // 100).sum())
    gaps += int((np.diff(heard) > 100).sum()) if not gaps else 0

    high = np.flatnonzero(right > 0.25)
    clicks = high[np.diff(high, prepend=-RATE) > 300]
    ends = np.cumsum([len(data) for _, data in sink.chunks]) // 8
    arrivals = np.array([arrived for arrived, _ in sink.chunks])[np.searchsorted(ends, clicks, "right")]
    delays = 1000 * (arrivals - np.array(triggers)[np.searchsorted(triggers, arrivals) - 1])
    median, length = np.median(delays), len(tone) / RATE
    finish(
        verdict("clicks heard", f"{len(clicks)} of {len(triggers)}", "all", len(clicks) == len(triggers)),
        verdict("gaps", f"{gaps} in {length:.1f} s of tone", "none", not gaps and length > seconds - 1),
        verdict("latency", f"median {median:.0f} ms, worst {delays.max():.0f} ms", "median 60 ms", median <= 60),
    )


if sys.argv[1:2] == ["--game"]:
    game(float(sys.argv[2]))
else:
    main(float(sys.argv[1]) if sys.argv[1:] else 60)
