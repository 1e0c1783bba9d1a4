"""Noticing that files have been saved."""

import threading
import time
from collections.abc import Iterable
from pathlib import Path

_STEP_MILLISECONDS = 10
_EMPTY_SECONDS = 1.0  # An editor leaves a file empty or missing for a moment while it saves.
_SWEEP_SECONDS = 0.25  # between looks at the files, where the system sends no events

Stamp = tuple[int, int, int] | None


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ino


class Watcher:
    """Watches folders, because a file's own watch ends when a save replaces it. Any event has the files compared."""

    def __init__(self) -> None:
        self._stamps: dict[Path, Stamp] = {}
        self._folders: set[Path] = set()
        self._empty_since: dict[Path, float] = {}
        self._latest: Path | None = None
        self._stirred, self._stop = threading.Event(), threading.Event()
        self._threads: list[threading.Thread] = []

    def track(self, files: Iterable[Path]) -> None:
        """Watches these too, from their state now."""
        new = {file: _stamp(file) for file in files if file not in self._stamps}
        self._stamps |= new
        folders = {each.parent for file, stamp in new.items() if stamp for each in (file, file.resolve())}
        if folders - self._folders:
            self._folders |= folders
            self._stop.set()
            self._stop = threading.Event()
            thread = threading.Thread(target=self._listen, args=(list(self._folders), self._stop), daemon=True)
            self._threads = [*(each for each in self._threads if each.is_alive()), thread]
            thread.start()

    def changed(self) -> set[Path]:
        """The files that have been saved since the last call."""
        # An event takes a few steps to come, so the file that is being worked on is looked at directly.
        saved_again = self._latest is not None and _stamp(self._latest) != self._stamps[self._latest]
        if not (saved_again or self._stirred.is_set() or self._empty_since):
            return set()
        self._stirred.clear()
        found, now = set(), time.monotonic()
        for file, known in self._stamps.items():
            stamp = _stamp(file)
            is_empty = stamp != known and not (stamp and stamp[0])
            if is_empty and now - self._empty_since.setdefault(file, now) < _EMPTY_SECONDS:
                continue
            self._empty_since.pop(file, None)
            if stamp != known:
                self._stamps[file] = stamp
                found.add(file)
                self._latest = file
        return found

    def close(self) -> None:
        """Stops watching."""
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def _listen(self, folders: list[Path], stop: threading.Event) -> None:
        import watchfiles

        try:
            # The timeouts cover what no event tells of: a save before the watch began, or a folder made anew.
            for _ in watchfiles.watch(
                *folders,
                watch_filter=None,
                recursive=False,
                step=_STEP_MILLISECONDS,
                debounce=3 * _STEP_MILLISECONDS,
                rust_timeout=1000,
                yield_on_timeout=True,
                stop_event=stop,
            ):
                self._stirred.set()
        except (OSError, RuntimeError):  # The system has run out of watches, or a folder has gone.
            while not stop.wait(_SWEEP_SECONDS):
                self._stirred.set()
