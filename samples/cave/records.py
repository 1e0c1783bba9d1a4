"""What the game remembers: each day's best score, and that run as a replay."""

import contextlib
import itertools
from datetime import date
from pathlib import Path

from footlight import FootlightError, LoadError, Replay, SaveFile, SceneTree

from .rules.game import NAME


class Records:
    """The records of one day. `notice` is a sentence for the player if a file could not be read or written."""

    def __init__(self, tree: SceneTree, day: date) -> None:
        self._file, self._day = SaveFile(tree, "records", defaults={"best": {}}, version=1), day.isoformat()
        self.path: Path = self._file.path.with_name(f"best-{self._day}.replay")
        self.notice = self._file.notice
        self.ghost: Replay | None = None
        self._unusable = False
        if self.path.exists():
            try:
                self.ghost = Replay.load(self.path, game=NAME)
                if self.ghost.options.get("date") != self._day:
                    raise LoadError(self.path, "this is a flight of another day.")
            except LoadError as error:
                self.ghost, self._unusable = None, True
                self.notice = f"There is no ghost. {self.path.name}: {error.cause}"

    @property
    def best(self) -> int:
        """The day's best score."""
        return self._scores().get(self._day, 0)

    @property
    def best_ever(self) -> int:
        """The best score of any day."""
        return max(self._scores().values(), default=0)

    def add(self, score: int, replay: Replay) -> bool:
        """Keeps a run if it is the day's best, and says whether it is."""
        if score <= self.best:
            return False
        self._file.data["best"][self._day], self.ghost = score, replay
        stored, self.notice = self._file.write(), self._file.notice
        if self._unusable:
            with contextlib.suppress(OSError):
                names = (self.path.with_suffix(f".kept-{number}.replay") for number in itertools.count(1))
                self.path.rename(next(name for name in names if not name.exists()))
                self._unusable = False
        if stored and not self._unusable:
            try:
                replay.save(self.path)
            except FootlightError as error:
                self.notice = str(error)
        return True

    def _scores(self) -> dict[str, int]:
        return {day: score for day, score in self._file.data["best"].items() if isinstance(score, int)}
