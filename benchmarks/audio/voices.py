"""The share of one core that 64 and 256 voices at variable rate cost, beside a loop over the voices."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the mixer's own process

import statistics
import tempfile
import time

import numpy as np
from _common import finish, verdict

from footlight.audio import RATE, Clip, Mixer, synth

SECONDS = 0.5


def cost(advance):
    """The best median of six runs, in CPU time."""

    def once():
        began = time.process_time()
        advance()
        return (time.process_time() - began) / SECONDS * 100

    return min(statistics.median(once() for _ in range(3)) for _ in range(6))


def mixer_cost(sounds, speeds, cache):
    with Mixer(cache_folder=cache) as mixer:
        mixer.start_recording()
        clips = [Clip.from_samples(sound, loop=True) for sound in sounds]
        for number, speed in enumerate(speeds):
            bus = ("Music", "Effects")[number % 2]
            mixer.play(clips[number % len(clips)], speed=speed, pan=np.sin(number), bus=bus, start=number / 97)
        return cost(lambda: mixer.advance(SECONDS))


def loop_cost(sounds, speeds):
    """Cubic interpolation a voice at a time, with no buses, ramps or limiter."""
    sounds, steps = [sound.astype(np.float32) for sound in sounds], np.arange(400)

    def advance():
        for _ in range(round(SECONDS * RATE / 400)):
            out = np.zeros((2, 400), np.float32)
            for number, speed in enumerate(speeds):
                place = 1 + steps * speed
                index, sound = place.astype(int), sounds[number % len(sounds)]
                t, (a, b, c, d) = place - index, (sound[index + k] for k in (-1, 0, 1, 2))
                out += [[0.6], [0.8]] * (
                    b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
                )

    return cost(advance)


def main():
    mono = [synth.noise(1 + seed / 16, color="pink", seed=seed) for seed in range(32)]
    stereo = [np.stack([sound, sound[::-1]], axis=1) for sound in mono]
    results = []
    with tempfile.TemporaryDirectory() as cache:
        for count, target in ((64, 6), (256, 20)):
            speeds = 2 ** np.linspace(-1, 1, count)
            print(f"       {count} mono voices in a plain loop: {loop_cost(mono, speeds):.1f}%")
            share = mixer_cost(mono, speeds, cache)
            results.append(verdict(f"{count} mono voices", f"{share:.1f}%", f"{target}%", share <= target))
            print(f"       {count} stereo voices, twice the samples: {mixer_cost(stereo, speeds, cache):.1f}%")
    finish(*results)


main()
