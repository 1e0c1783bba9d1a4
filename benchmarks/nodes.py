"""Times 10,000 screen notifiers under a moving camera, beside a script on each node that does the same check."""

import statistics
import time
from collections.abc import Callable

from footlight import Camera2D, Node2D, Rect2, SceneTree, VisibleOnScreenNotifier2D

COUNT, RUNS = 10_000, 6


class Scripted(Node2D):
    view = Rect2()

    def _process(self, delta: float) -> None:
        self.on_screen = Scripted.view.has_point(self.position)


def milliseconds(kind: Callable[..., Node2D], frames: int) -> float:
    """The best median step of several runs."""
    tree = SceneTree()
    camera = tree.root.add_child(Camera2D())
    for index in range(COUNT):
        tree.root.add_child(kind(position=(index % 100 * 80, index // 100 * 80)))

    def step() -> float:
        camera.x += 4
        Scripted.view = Rect2(camera.position - (586, 334), (1172, 668))
        began = time.perf_counter()
        tree.step()
        return time.perf_counter() - began

    best = min(statistics.median(step() for _ in range(frames)) for _ in range(RUNS))
    tree.close()
    return best * 1000


if __name__ == "__main__":
    print(f"notifiers         {milliseconds(VisibleOnScreenNotifier2D, 60):7.2f} ms a step")
    print(f"a script on each  {milliseconds(Scripted, 10):7.2f} ms a step")
