"""What lights and particles cost at 1280 x 720, beside the same frame without them.

Each figure is the best median of six runs. A frame is one step and one draw, finished.
"""

import math
import os
import statistics
import sys
import time

import numpy as np

from footlight import (
    CanvasModulate,
    CanvasTexture,
    CPUParticles2D,
    DirectionalLight2D,
    Gradient,
    GradientTexture2D,
    Image,
    ImageTexture,
    LightOccluder2D,
    OccluderPolygon2D,
    PointLight2D,
    SceneTree,
    Sprite2D,
)
from footlight._render import device

RUNS, FRAMES, BUDGET_MS = 6, 15, 33.0
NOISE = np.random.default_rng(1).random((256, 256, 3))
ROCK = ImageTexture(Image(NOISE * 0.3 + 0.4))
RELIEF = CanvasTexture(diffuse_texture=ROCK, normal_texture=ImageTexture(Image(NOISE * 0.6 + 0.2)))
FADE = Gradient(colors=["white", (1, 1, 1, 0)])
GLOW = GradientTexture2D(gradient=FADE, fill=1, fill_from=(0.5, 0.5), fill_to=(1, 0.5), width=128, height=128)
OCTAGON = OccluderPolygon2D(
    polygon=[(16 * math.cos(k * math.tau / 8), 16 * math.sin(k * math.tau / 8)) for k in range(8)]
)


def scene(wall=ROCK, ambient=True, lights=0, across=800, sun=False, moving=True, **options):
    """A wall that fills the view and 100 rocks with occluders. Returns the tree and the nodes to move."""
    tree = SceneTree()
    tree.root.size, add = (1280, 720), tree.root.add_child
    add(Sprite2D(texture=wall, centered=False, scale=(5, 720 / 256)))
    for x, y in (NOISE[0, :100, :2] * (1280, 720)).tolist():
        add(Sprite2D(texture=ROCK, position=(x, y), scale=(0.125, 0.125))).add_child(
            LightOccluder2D(occluder=OCTAGON, scale=(8, 8))
        )
    if ambient:
        add(CanvasModulate(color=(0.2, 0.2, 0.3)))
    places = [(1280 * (index + 0.5) / lights, 360) for index in range(lights)]
    lamps = [add(PointLight2D(texture=GLOW, texture_scale=across / 128, position=at, **options)) for at in places]
    lamps += [add(DirectionalLight2D(**options))] if sun else []
    return tree, lamps if moving else []


def particles(emitters, amount, **options):
    tree, _ = scene(ambient=False)
    for index in range(emitters):
        place = (1280 * (index + 0.5) / emitters, 600)
        rules = {"direction": (0, -1), "initial_velocity_min": 300, "initial_velocity_max": 900, "color_ramp": FADE}
        tree.root.add_child(
            CPUParticles2D(amount=amount, position=place, scale_amount_min=3, preprocess=1, **rules, **options)
        )
    return tree, []


SOFT = {"shadow_enabled": True, "shadow_filter": 2, "shadow_filter_smooth": 2}
CASES = {
    "unlit": lambda: scene(ambient=False),
    "CanvasModulate alone": scene,
    "3 lights, 800 px across": lambda: scene(lights=3),
    "3 lights, hard shadows": lambda: scene(lights=3, shadow_enabled=True),
    "3 lights, soft shadows": lambda: scene(lights=3, **SOFT),
    "3 lights, soft shadows, nothing moves": lambda: scene(lights=3, moving=False, **SOFT),
    "3 lights, soft shadows, normal-mapped wall": lambda: scene(RELIEF, lights=3, **SOFT),
    "a sun, soft shadows": lambda: scene(sun=True, **SOFT),
    "32 lights, 200 px across": lambda: scene(lights=32, across=200),
    "10,000 particles": lambda: particles(1, 10_000),
    "20 emitters of 50 particles": lambda: particles(20, 50),
    "1,000 emitters at rest": lambda: particles(1000, 50, emitting=False),
}


def measure(tree, movers):
    """The median milliseconds of a frame: on the clock, and of processor time in all threads."""
    frames = []
    for _ in range(FRAMES):
        began = time.perf_counter(), time.process_time()
        for node in movers:
            node.y += 0.1
            node.rotate(0.01)
        tree.step()
        tree.draw()
        device.context().finish()
        frames.append((time.perf_counter() - began[0], time.process_time() - began[1]))
    return [statistics.median(column) * 1000 for column in zip(*frames, strict=True)]


def main():
    scenes = {name: make() for name, make in CASES.items()}
    best = np.min([[measure(*each) for each in scenes.values()] for _ in range(RUNS)], axis=0)
    print(f"{'':46}{'ms':>6}{'CPU ms':>8}{'x unlit':>9}")
    for name, (clock, processor) in zip(scenes, best, strict=True):
        print(
            f"{name:46}{clock:6.1f}{processor:8.1f}{processor / best[0, 1]:9.2f}{'  MISSED' * bool(clock > BUDGET_MS)}"
        )
    load = f", load average {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    print(f"{device.describe().renderer}, {os.cpu_count()} cores{load}. The budget is {BUDGET_MS:.0f} ms.")
    return int(best[:, 0].max() > BUDGET_MS)


if __name__ == "__main__":
    sys.exit(main())
