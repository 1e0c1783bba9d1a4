"""Times the way from saving a shader or an include to the first frame with the change, in a real window under Xvfb.

Run it with `python benchmarks/shader_reload.py`. It edits a temporary copy of the package, and no two saves are alike,
so the driver compiles each. The baseline is the same way for a change that needs no file and no compiler. It exits
with 1 if a case takes over 150 ms.
"""

import random
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

RUNS, SAVES = 6, 5
LIMIT = 0.150
_NOISE = ("include/noise.glsl", "mix(upper, lower, along.y)")
CASES = {  # a sample, a shader of its that changes, the file that is saved, and an expression in that file to scale
    "one shader": ("materials", "dissolve.glsl", "effects/dissolve.glsl", "0.3 * (1.0 - UV.y)"),
    "an include": ("materials", "dissolve.glsl", *_NOISE),
    "in pinball": ("pinball", "pinball_table.glsl", *_NOISE),
}


def measure(case: str, copy: str) -> None:
    """Plays a sample while a thread saves a file, and prints the best medians."""
    from footlight import load
    from footlight._app.display import Display
    from footlight._app.games import find_game
    from footlight._app.loop import Loop, Options
    from footlight._render.device import context
    from footlight._resources.files import package_folder

    sample, shader_name, saved, expression = CASES[case]
    include, shader = package_folder("shaders") / saved, load(f"footlight://shaders/effects/{shader_name}")
    assert include.is_relative_to(copy), "this must not edit the real package"
    original, swap, changed = include.read_text(), Display.swap, threading.Condition()
    shown = {"frames": 0, "text": "", "at": 0.0}

    def timed_swap(display: Display) -> None:
        swap(display)
        context().finish()
        with changed:
            shown.update(frames=shown["frames"] + 1, text=shader._fl_last_good.fragment, at=time.perf_counter())
            changed.notify()

    def seconds_until(condition, began: float) -> float:
        with changed:
            changed.wait_for(condition)
            return shown["at"] - began

    def save() -> float:
        time.sleep(random.uniform(0.15, 0.25))
        mark, draft = f"{expression} * {random.uniform(0.9, 1):.6f}", include.with_name("draft")
        draft.write_text(original.replace(expression, mark))
        began = time.perf_counter()
        draft.replace(include)
        return seconds_until(lambda: mark in shown["text"], began)

    def next_whole_frame() -> float:
        time.sleep(random.uniform(0.05, 0.1))
        wanted = shown["frames"] + 2
        return seconds_until(lambda: shown["frames"] >= wanted, time.perf_counter())

    def edit() -> None:
        seconds_until(lambda: shown["frames"] > 20, 0.0)
        runs = [
            [statistics.median(way() for _ in range(SAVES)) for way in (save, next_whole_frame)] for _ in range(RUNS)
        ]
        print("result", *map(min, zip(*runs, strict=True)))

    Display.swap = timed_swap
    threading.Thread(target=edit, daemon=True).start()
    Loop(Options(autopilot=True, seed=1)).run(find_game(sample))


def main() -> int:
    sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests/support"))
    import display
    from installed import copy_package

    display.PATIENCE, slowest = 600, 0.0
    print(f"{'':12}{'save to picture':>18}{'baseline':>12}")
    for case in CASES:
        with tempfile.TemporaryDirectory() as folder, display.xvfb((1280, 720)) as screen:
            copy_package(folder)
            env = {"PYTHONPATH": folder, "FOOTLIGHT_USER_DIR": folder, "MESA_SHADER_CACHE_DIR": folder}
            with screen.python(__file__, case, folder, env=env) as process:
                saved, baseline = map(float, process.expect("result").split())
        print(f"{case:12}{saved * 1000:15.0f} ms{baseline * 1000:9.0f} ms")
        slowest = max(slowest, saved)
    return int(slowest > LIMIT)


if __name__ == "__main__":
    sys.exit(measure(*sys.argv[1:]) if sys.argv[1:] else main())
