"""Child processes that end when their parent does, and a pool of them that runs functions.

They start through `subprocess`, as `multiprocessing` would run a game's unguarded script again. Parent and child pass
pickles over the child's own standard input and output, and the end of that input is the child's signal to go.
"""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from typing import IO, Any, NoReturn, TypeVar

from ._base import SoundError

T = TypeVar("T")

_ROLE = "FOOTLIGHT_SOUND_CHILD"
_PATH = "FOOTLIGHT_SOUND_PATH"
_NICENESS = {"device": -11, "loader": 5}
_WINDOWS_PRIORITY = {"device": "HIGH_PRIORITY_CLASS", "loader": "BELOW_NORMAL_PRIORITY_CLASS"}
_START = (
    f"import os, sys; sys.path += os.environ[{_PATH!r}].split(os.pathsep); "
    "from footlight.audio import serve_if_child; serve_if_child()"
)


def spawn(role: str) -> subprocess.Popen[bytes]:
    """Starts a child. Its standard error is dropped, as ALSA chatters there; faults come back as messages."""
    one_thread = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")
    # glibc would hand each large array back to the system, and fault the next one in again page by page.
    keep_memory = dict.fromkeys(("MALLOC_MMAP_THRESHOLD_", "MALLOC_TRIM_THRESHOLD_"), str(32 << 20))
    path = os.pathsep.join(filter(None, map(str, sys.path)))
    return subprocess.Popen(
        [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-c", _START],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, **one_thread, **keep_memory, _ROLE: role, _PATH: path},
        # Linux shares the CPU between sessions first, so in the game's session a busy game would starve the mixer.
        start_new_session=role != "worker",
        creationflags=sum(
            getattr(subprocess, flag, 0) for flag in ("CREATE_NO_WINDOW", _WINDOWS_PRIORITY.get(role, ""))
        ),
    )


def end(child: subprocess.Popen[bytes], patience: float = 1.0) -> None:
    """Asks a child to go, and kills it after `patience` seconds."""
    assert child.stdin
    with contextlib.suppress(OSError):
        child.stdin.close()
    try:
        child.wait(patience)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()


def receive(pipe: IO[bytes]) -> Iterator[Any]:
    """The messages from the other process, until it goes."""
    with contextlib.suppress(EOFError, pickle.UnpicklingError, OSError):
        while True:
            yield pickle.load(pipe)


def post(pipe: IO[bytes], message: object) -> None:
    with contextlib.suppress(OSError):  # the other process has gone, which its reader finds out
        pipe.write(pickle.dumps(message))
        pipe.flush()


def serve_if_child() -> None:
    """Becomes a sound process if this one was started as one; a frozen game calls it before anything else."""
    if not (role := os.environ.pop(_ROLE, None)):
        return
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    inbox, outbox = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library that prints must not write into the messages
    if role in _NICENESS and hasattr(os, "setpriority"):
        with contextlib.suppress(OSError):  # not every user may raise a priority
            os.setpriority(os.PRIO_PROCESS, 0, _NICENESS[role])
    if role == "device":
        from ._child import serve

        serve(inbox, outbox)
    _work(inbox, outbox)


def _work(inbox: IO[bytes], outbox: IO[bytes]) -> NoReturn:
    jobs: queue.SimpleQueue[tuple[Callable[..., object], tuple[object, ...]]] = queue.SimpleQueue()

    def listen() -> None:
        try:
            for job in receive(inbox):
                jobs.put(job)
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        function, arguments = jobs.get()
        try:
            post(outbox, (function(*arguments), None))
        except Exception as error:
            post(outbox, (None, error))


class Workers:
    """Runs functions in child processes, one for each thread that is calling at the moment."""

    def __init__(self, role: str = "worker") -> None:
        self._role = role
        self._idle: queue.SimpleQueue[subprocess.Popen[bytes]] = queue.SimpleQueue()

    def run(self, subject: object, function: Callable[..., T], *arguments: object) -> T:
        """The function's result. If it fails in any way, even by crashing, a SoundError names `subject`."""
        try:
            child = self._idle.get_nowait()
        except queue.Empty:
            child = spawn(self._role)
        assert child.stdin and child.stdout
        post(child.stdin, (function, arguments))
        reply: tuple[T, Exception | None] | None = next(receive(child.stdout), None)
        if reply is None:
            end(child)
            child.stdout.close()
            raise SoundError(f"{subject}: the process that was working on it stopped (status {child.returncode}).")
        self._idle.put(child)
        result, error = reply
        if error is not None:
            raise error if isinstance(error, SoundError) else SoundError(f"{subject}: {error!r}")
        return result

    def close(self) -> None:
        while not self._idle.empty():
            end(child := self._idle.get())
            assert child.stdout
            child.stdout.close()
