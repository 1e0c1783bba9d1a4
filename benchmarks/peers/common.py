"""Arguments, random start state and frame timing shared by the Python peers."""

import json
import os
import random
import statistics
import sys
import time

WIDTH, HEIGHT, DT = 1280, 720, 1 / 60
WORKLOAD, N, FRAMES = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
random.seed(1)
rand = random.random


def place():
    return rand() * WIDTH, rand() * HEIGHT


def speed():
    return rand() * 200 - 100, rand() * 200 - 100


def offsets():
    """W3: the 100 sprite offsets of one parent (10 arms of 10 sprites)."""
    return [(arm * 8 - 36, leaf * 8 - 36) for arm in range(10) for leaf in range(10)]


def bulk():
    """W2: an (N, 2) position array and a function that advances it one frame."""
    import numpy as np

    rng = np.random.default_rng(1)
    limit = np.tile(np.float32([WIDTH, HEIGHT]), (N, 1))
    pos = rng.random((N, 2), "f4") * limit
    vel = rng.random((N, 2), "f4") * 200 - 100

    def step():
        np.add(pos, vel * DT, out=pos)
        np.negative(vel, out=vel, where=(pos < 0) | (pos > limit))

    return pos, step


def measure(peer, frame, save_picture):
    """Times `frame`, and prints one line. With SHOT set, `save_picture(path)` then shows what was drawn."""
    for _ in range(FRAMES // 4):
        frame()
    wall, cpu = [], time.process_time()
    for _ in range(FRAMES):
        start = time.perf_counter()
        frame()
        wall.append((time.perf_counter() - start) * 1e3)
    cpu = (time.process_time() - cpu) * 1e3 / FRAMES
    print(
        json.dumps(
            {
                "peer": peer,
                "workload": WORKLOAD,
                "n": N,
                "ms": round(statistics.median(wall), 3),
                "min_ms": round(min(wall), 3),
                "cpu_ms": round(cpu, 3),
            }
        ),
        flush=True,
    )
    if "SHOT" in os.environ:
        save_picture(os.environ["SHOT"])
