"""Frame pacing, on a made-up clock."""

import math
import random

import pytest

from footlight._app.pacing import Pacer


def play(work, *, reported=60, vsync=None, frames=600):
    """Returns each frame's delta, the seconds that passed and the seconds slept."""
    now = slept = 0.0
    jitter = random.Random(1)

    def sleep(seconds):
        nonlocal now, slept
        now, slept = now + seconds + jitter.uniform(0, 0.001), slept + seconds

    pacer, deltas = Pacer(lambda: now, sleep), []
    for _ in range(frames):
        now += work
        if vsync:
            now = math.ceil(now * vsync) / vsync + jitter.uniform(0, 0.001)
        deltas.append(pacer.wait(reported))
    return deltas, now, slept


@pytest.mark.parametrize("rate", [60, 144])
def test_without_vsync_the_loop_keeps_to_the_displays_rate(rate):
    deltas, seconds, _ = play(0.001, reported=rate)
    assert len(deltas) / seconds == pytest.approx(rate, abs=1.1)
    assert sum(deltas) == pytest.approx(seconds, abs=0.005)


@pytest.mark.parametrize(("reported", "real"), [(60, 60.05), (59, 59.94), (144, 143.9)])
def test_working_vsync_is_left_in_charge_and_its_jitter_is_smoothed(reported, real):
    deltas, seconds, slept = play(0.002, reported=reported, vsync=real)
    assert slept == 0
    assert max(abs(delta - 1 / real) for delta in deltas[50:]) < 0.0002
    assert sum(deltas) == pytest.approx(seconds, abs=0.005)


def test_a_slow_game_is_not_slowed_further():
    deltas, _, slept = play(0.03)
    assert (slept, deltas[-1]) == (0, pytest.approx(0.03))
