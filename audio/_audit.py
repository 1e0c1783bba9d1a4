"""Measuring a folder of sounds."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from . import _files
from ._base import SILENT_LUFS, Samples, SoundError
from ._declip import has_run
from ._meter import peak_loudness, true_peak
from ._process import Workers

T = TypeVar("T")
Progress = Callable[[int, int], None]

QUIET_LUFS = -30.0
LATE_SECONDS = 0.12
MOST_DBTP = -1.0


@dataclass(frozen=True)
class Measurement:
    """One file: `level` is its loudest 400 ms in LUFS, `true_peak` is in dBTP, and `size` is in bytes.

    `onset` is the seconds until it is within 40 dB of its peak. `clipped` means three full-scale samples in a row.
    """

    path: str  # below the folder that was audited
    format: str  # as libsndfile names it
    rate: int  # frames a second
    channels: int  # 1 is mono
    seconds: float  # its length
    size: int
    level: float
    true_peak: float
    onset: float
    clipped: bool

    @property
    def faults(self) -> tuple[str, ...]:
        """Those of "silent", "quiet", "clipped", "late" and "hot" (over -1 dBTP) that apply."""
        heard = self.level > SILENT_LUFS
        checks = {
            "silent": not heard,
            "quiet": heard and self.level < QUIET_LUFS,
            "clipped": self.clipped,
            "late": heard and self.onset > LATE_SECONDS,
            "hot": self.true_peak > MOST_DBTP,
        }
        return tuple(name for name, found in checks.items() if found)


@dataclass(frozen=True)
class Audit:
    """The measured `files`, and a message for each one that was `unreadable`."""

    files: tuple[Measurement, ...]
    unreadable: tuple[str, ...] = ()

    @property
    def totals(self) -> dict[str, Any]:
        """Counts of files and faults, levels and spans in dB (None with no audible file), sample rates and bytes."""
        levels = [file.level for file in self.files if file.level > SILENT_LUFS]
        low, p5, median, p95, high = np.percentile(levels or [0], [0, 5, 50, 95, 100]).tolist()
        spread = {"median": median, "span": high - low, "span_5_95": p95 - p5}
        faults = Counter(fault for file in self.files for fault in file.faults)
        return {
            "count": len(self.files),
            **(spread if levels else dict.fromkeys(spread)),
            **{fault: faults[fault] for fault in ("quiet", "clipped", "late", "hot", "silent")},
            "true_peak": max((file.true_peak for file in self.files), default=None),
            "rates": dict(Counter(file.rate for file in self.files).most_common()),
            "seconds": sum(file.seconds for file in self.files),
            "size": sum(file.size for file in self.files),
        }

    def as_dict(self) -> dict[str, Any]:
        """Everything, ready for JSON."""
        files = [{**asdict(file), "faults": list(file.faults)} for file in self.files]
        return {"version": 1, "totals": self.totals, "files": files, "unreadable": list(self.unreadable)}


def full_scale(header: _files.Header) -> float:
    return 0.99 if header.subtype.endswith(("U8", "S8")) else 0.999


def onset_frame(samples: Samples) -> int:
    size = np.abs(samples).ravel()
    return int(np.argmax(size >= size.max() / 100) // samples.shape[1])


def measure(name: str, samples: Samples, header: _files.Header, size: int) -> Measurement:
    return Measurement(
        path=name,
        format=f"{header.format}/{header.subtype}",
        rate=header.rate,
        channels=header.channels,
        seconds=len(samples) / header.rate,
        size=size,
        level=peak_loudness(samples, header.rate, format=header.format),
        true_peak=max(true_peak(samples), -200.0),
        onset=onset_frame(samples) / header.rate,
        clipped=has_run(np.abs(samples) >= full_scale(header)),
    )


def _measure_file(path: Path, name: str) -> Measurement:
    return measure(name, *_files.read(path), path.stat().st_size)


def find_sounds(path: Path) -> list[tuple[Path, str]]:
    """The file, or the sounds under the folder but not in hidden ones, each with its name relative to `path`."""
    if not path.is_dir():
        if not path.exists():
            raise SoundError(f"{path}: there is no such file or folder.")
        return [(path, path.name)]
    named = [
        (file, file.relative_to(path)) for file in sorted(path.rglob("*")) if file.suffix.lower() in _files.SUFFIXES
    ]
    found = [(f, name.as_posix()) for f, name in named if not f.is_dir() and not any(p[0] == "." for p in name.parts)]
    if not found:
        raise SoundError(f"{path}: there are no sound files in this folder.")
    return found


def on_all_cores(
    function: Callable[..., T], jobs: Sequence[tuple[Any, ...]], progress: Progress | None
) -> tuple[list[T], tuple[str, ...]]:
    """Runs jobs whose first argument is a path; returns the results in order, and the messages of those that failed."""
    workers = Workers()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    pool = ThreadPoolExecutor(cores)
    results, failures = [], []
    try:
        for done, future in enumerate([pool.submit(workers.run, job[0], function, *job) for job in jobs], 1):
            try:
                results.append(future.result())
            except SoundError as error:
                failures.append(str(error))
            if progress:
                progress(done, len(jobs))
    finally:
        pool.shutdown(cancel_futures=True)
        workers.close()
    return results, tuple(failures)


def audit(path: _files.StrPath, *, progress: Progress | None = None) -> Audit:
    """Measures a file or every sound under a folder, on all cores, calling `progress(done, total)` as it goes."""
    files, unreadable = on_all_cores(_measure_file, find_sounds(Path(path)), progress)
    return Audit(tuple(files), unreadable)
