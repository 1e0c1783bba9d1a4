"""What is wrong or unsupported in a file, and who hears of it."""

from pathlib import Path
from typing import NamedTuple

from .._core.errors import LoadError, log


class Place(NamedTuple):
    """A line of a file."""

    path: Path
    line: int | None = None

    def error(self, cause: str) -> LoadError:
        """The error to raise for a mistake here."""
        return LoadError(self.path, cause, self.line)


class Problem(NamedTuple):
    """Something that loading went on without. A note is something that the user need not mend."""

    place: Place
    message: str
    note: bool = False

    def __str__(self) -> str:
        return str(self.place.error("note: " * self.note + self.message))


class Reporter:
    """Logs each problem once."""

    def __init__(self) -> None:
        self._told: set[object] = set()

    def warn(self, place: Place, message: str) -> None:
        """Reports something unknown or wrong that was left out."""
        self._once((place, message), Problem(place, message))

    def note(self, place: Place, message: str, *, about: object = None) -> None:
        """Reports something that is no fault. All notes `about` one thing count as one."""
        self._once(about or (place, message), Problem(place, message, note=True))

    def absent(self, name: str, error: LoadError, place: Place) -> None:
        """Reports a file that was not found. A GDScript with no Python twin is only a note.

        One in the wrong letter case is an error, or a game that works on Windows would lose it on Linux.
        """
        if "letter case" in error.cause:
            raise place.error(error.cause)
        if name.endswith((".gd", ".cs")) and error.cause.startswith("no such file"):
            message = f"{name} has no {Path(error.path).name} beside it, so what uses it has no script."
            self.note(place, message, about=error.path)
        else:
            self.warn(place, f"{name} is left out: {error.cause}")

    def _once(self, key: object, problem: Problem) -> None:
        if key not in self._told:
            self._told.add(key)
            self._tell(problem)

    def _tell(self, problem: Problem) -> None:
        log.warning("%s", problem)


class Collector(Reporter):
    """Keeps each problem in a list."""

    def __init__(self) -> None:
        super().__init__()
        self.problems: list[Problem] = []

    def failed(self, error: LoadError) -> None:
        """Keeps an error that stopped a file from loading."""
        self.warn(Place(Path(error.path), error.line), error.cause)

    def _tell(self, problem: Problem) -> None:
        self.problems.append(problem)


LOG = Reporter()
