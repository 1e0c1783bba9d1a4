"""The mix in this process and in step with game time, kept as a recording."""

import numpy as np

from ._base import BLOCK, RATE, Samples, SoundError, log
from ._clip import Recipe
from ._library import Budget, Library
from ._mix import Command, Mix
from ._voices import Part


class Recorder:
    def __init__(self, budget: Budget) -> None:
        self._library = Library(budget)
        self._mix = Mix(self._fetch)
        self._failed: set[Recipe] = set()
        self._blocks: list[Samples] = [np.zeros((0, 2), np.float32)]
        self._seconds = 0.0
        self._frames = 0

    def _fetch(self, part: Part) -> None:
        """Waits for the sound, so that the same commands always give the same recording."""
        recipe = part.cue.recipe
        try:
            part.fill(None if recipe in self._failed else self._library.load(recipe, part.cue.samples))
        except SoundError as error:
            log.warning("%s", error)
            self._failed.add(recipe)
            part.fill(None)

    def send(self, command: Command) -> None:
        self._mix.apply(command)

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        while self._frames < round(self._seconds * RATE):
            self._blocks.append(self._mix.render())
            self._frames += BLOCK

    def samples(self) -> Samples:
        self._blocks = [np.concatenate(self._blocks)]
        view = self._blocks[0][: round(self._seconds * RATE)]
        view.flags.writeable = False
        return view

    def close(self) -> None:
        self._library.close()
