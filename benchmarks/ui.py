"""Times frames of a screen of 300 controls, beside frames of an empty tree.

Run it with `GALLIUM_NOOP=1 python benchmarks/ui.py`, which leaves out the time of software rendering.
"""

import itertools
import statistics
import time
from collections.abc import Callable

from footlight import Button, CheckBox, Control, GridContainer, InputEventMouseMotion, Label, SceneTree

RUNS, FRAMES = 6, 30
ROWS = 100


def milliseconds(tree: SceneTree, change: Callable[[int], object]) -> float:
    """A step and a draw: the best of six medians."""
    numbers = itertools.count()

    def frame() -> float:
        start = time.thread_time()
        change(next(numbers))
        tree.step()
        tree.draw()
        return time.thread_time() - start

    return min(statistics.median(frame() for _ in range(FRAMES)) for _ in range(RUNS)) * 1e3


def main() -> None:
    tree = SceneTree()
    tree.root.size = (1280, 720)
    print(f"{milliseconds(tree, lambda _: None):7.2f} ms  empty tree")
    grid = tree.root.add_child(GridContainer(columns=15, anchors_preset=Control.PRESET_FULL_RECT))
    for row in range(ROWS):
        for kind in (Label, Button, CheckBox):
            grid.add_child(kind(text=f"No. {row}"))
    score, cell = tree.root.add_child(Label()), grid.get_child(0)
    cases: dict[str, Callable[[int], object]] = {
        "nothing changes": lambda _: None,
        "a free label gets new text": lambda n: score.set("text", f"Score {n * 137}"),
        "the mouse crosses the controls": lambda n: tree.input.parse_input_event(
            InputEventMouseMotion(position=(n * 7 % 1200, 300))
        ),
        "a label changes width, and the grid is laid out": lambda n: cell.set("text", "i" * (1 + n % 3)),
    }
    for name, change in cases.items():
        print(f"{milliseconds(tree, change):7.2f} ms  {name}")
    print(f"{tree.get_draw_calls()} draw calls")


if __name__ == "__main__":
    main()
