"""The game's end of the child process. Sending never waits, whatever state the child is in."""

import contextlib
import os
import pickle
import threading
import time
import weakref

from ._base import log
from ._library import Budget
from ._mix import Command
from ._process import end, receive, spawn
from ._voices import Cue


class Device:
    def __init__(self, budget: Budget, latency: float) -> None:
        self.name: str | None = None  # set once the device is open
        self.fault: str | None = None  # set once the child has gone
        self.settled = threading.Event()  # one of those two is known
        self.peaks: dict[int, float] = {}  # the latest of each bus, after a "meter" command
        self._marks_sent = self._marks_loaded = 0
        self._shared: set[str] = set()
        self._dropped: list[str] = []
        self._backlog = bytearray()
        self._lock = threading.Lock()
        self._child = spawn("device")
        self._end = weakref.finalize(self, end, self._child)
        assert self._child.stdin
        self._pipe = self._child.stdin.fileno()
        with contextlib.suppress(AttributeError, OSError):  # Windows before Python 3.12 has only blocking pipes
            os.set_blocking(self._pipe, False)
        threading.Thread(target=self._listen, name="footlight sound", daemon=True).start()
        self.send((budget, latency))

    def _listen(self) -> None:
        assert self._child.stdout
        fault = "the sound process stopped"
        with self._child.stdout as pipe:
            for kind, value in receive(pipe):
                if kind == "opened":
                    self.name = value
                    self.settled.set()
                elif kind == "loaded":
                    self._marks_loaded = value
                elif kind == "peaks":
                    self.peaks = value
                elif kind == "warning":
                    log.warning("%s", value)
                else:
                    fault = value
        self._child.wait()
        self.fault = fault
        self.settled.set()

    def send(self, command: Command) -> None:
        while self._dropped:
            self._shared.discard(key := self._dropped.pop())
            self._send(("forget", key))
        self._send(tuple(self._share(item) if isinstance(item, Cue) else item for item in command))

    def _share(self, cue: Cue) -> Cue:
        """Sends a clip's samples only the first time; the child keeps them for as long as the game does."""
        if cue.samples is None:
            return cue
        if (key := cue.recipe.version) not in self._shared:
            self._shared.add(key)
            weakref.finalize(cue.samples, self._dropped.append, key)
            self._send(("keep", key, cue.samples))
        return cue._replace(samples=None)

    def _send(self, command: Command) -> None:
        # Writing from the caller's thread matters: another thread would wait for a busy game to let go of the GIL.
        with self._lock:
            draining = bool(self._backlog)
            self._backlog += pickle.dumps(command)
            if not draining and self._write():
                threading.Thread(target=self._drain, name="footlight sound backlog", daemon=True).start()

    def _write(self) -> bool:
        """Writes what the pipe will take, and says whether some is left."""
        try:
            del self._backlog[: os.write(self._pipe, self._backlog) if self._end.alive else None]
        except BlockingIOError:
            pass
        except OSError:
            self._backlog.clear()
        return bool(self._backlog)

    def _drain(self) -> None:
        while True:
            time.sleep(0.001)
            with self._lock:
                if not self._write():
                    return

    def wait_until_loaded(self, timeout: float) -> bool:
        self._marks_sent += 1
        self.send(("mark", self._marks_sent))
        deadline = time.monotonic() + timeout
        while self._marks_loaded < self._marks_sent and not self.fault and time.monotonic() < deadline:
            time.sleep(0.002)
        return self._marks_loaded == self._marks_sent

    def close(self) -> None:
        with self._lock:
            self._end()
