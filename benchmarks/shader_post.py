"""Times each post-processing effect at 1280 x 720, beside the same picture with none.

Run it with `python benchmarks/shader_post.py`.
"""

import statistics
import time

from footlight import CRT, Bloom, Blur, ColorGrade, PostEffect, SceneTree, Sprite2D, Vignette, load
from footlight._render.device import context

RUNS, FRAMES = 6, 9
CHAINS: list[list[type[PostEffect]]] = [
    [],
    [Vignette],
    [ColorGrade],
    [CRT],
    [Blur],
    [Bloom],
    [Bloom, ColorGrade, Vignette],
]


def frame_seconds(tree: SceneTree) -> float:
    began = time.perf_counter()
    tree.draw()
    context().finish()
    return time.perf_counter() - began


def tree_with(chain: list[type[PostEffect]]) -> SceneTree:
    tree = SceneTree()
    tree.root.size = (1280, 720)
    tree.root.add_child(Sprite2D(texture=load("footlight://shaders/preview/street.svg"), centered=False))
    for effect in chain:
        tree.root.add_child(effect())
    return tree


if __name__ == "__main__":
    trees = [tree_with(chain) for chain in CHAINS]
    runs = [[statistics.median(frame_seconds(tree) for _ in range(FRAMES)) for tree in trees] for _ in range(RUNS)]
    for chain, medians in zip(CHAINS, zip(*runs, strict=True), strict=True):
        print(f"{' + '.join(each.__name__ for each in chain) or 'none':32}{min(medians) * 1000:6.1f} ms")
