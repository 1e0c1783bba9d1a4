"""Counting what a process holds, and telling a leak from the ups and downs of a game."""

import collections
import contextlib
import ctypes
import gc
import os
import sys
import threading
from pathlib import Path

from footlight import Node
from footlight._render import device

# How far a count may rise before it is a leak. Bounded caches fill slowly.
ALLOWED = {"nodes": 20, "GL objects": 8, "threads": 0, "files": 0, "MiB": 24, "Python blocks": 40_000}
ALLOWED_OF_ONE_TYPE = 4_000
_GL_KINDS = ("Texture", "TextureArray", "Framebuffer", "Renderbuffer", "Buffer", "Program", "VertexArray", "Sampler")


@contextlib.contextmanager
def only_new_objects():
    """Hides all that exists already from `census`, and from the collector, which makes both quick."""
    gc.collect()
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def census():
    """The counts in `ALLOWED`, and those of the Python objects by type. Memory and files need Linux."""
    gc.collect()
    if device._context:
        device._context.gc()
    kinds = collections.Counter(map(type, gc.get_objects()))
    counts = collections.Counter({"threads": threading.active_count(), "Python blocks": sys.getallocatedblocks()})
    for kind, count in kinds.items():
        is_gl = kind.__module__ == "moderngl" and kind.__name__ in _GL_KINDS
        counts["nodes" if issubclass(kind, Node) else "GL objects" if is_gl else f"{kind.__name__} objects"] += count
    if sys.platform == "linux":
        counts["files"] = len(list(Path("/proc/self/fd").iterdir()))
        # glibc keeps tens of MiB of freed pictures for itself, which is no leak.
        getattr(ctypes.CDLL(None), "malloc_trim", lambda pad: None)(0)
        counts["MiB"] = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") >> 20
    return counts


def leaks(censuses):
    """The counts whose lowest value in the last quarter of a run is well above their highest in its first half."""
    early, late = censuses[: len(censuses) // 2], censuses[-(len(censuses) // 4) :]
    rises = {name: min(each[name] for each in late) - max(each[name] for each in early) for name in censuses[-1]}
    return {name: rise for name, rise in rises.items() if rise > ALLOWED.get(name, ALLOWED_OF_ONE_TYPE)}
