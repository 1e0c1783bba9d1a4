"""The errors and warnings that the engine raises, and the wording they share."""

import difflib
import logging
import os
from collections.abc import Iterable

log = logging.getLogger("footlight")
"""Takes the engine's warnings. They reach stderr unless the program configures logging."""


class FootlightError(Exception):
    """A mistake that the message alone explains, so the command line prints it without a traceback."""


class LoadError(FootlightError):
    """A file is missing or wrong. It has `path`, `line` or None, and `cause`, and reads `path:line: cause`."""

    def __init__(self, path: str | os.PathLike[str], cause: str, line: int | None = None) -> None:
        super().__init__(os.fspath(path), cause, line)
        self.path, self.cause, self.line = os.fspath(path), cause, line

    def __str__(self) -> str:
        place = self.path if self.line is None else f"{self.path}:{self.line}"
        return f"{place}: {self.cause}"


class FreedError(ReferenceError):
    """A node was used after it had been freed."""


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the nearest known name; empty if none is near."""
    nearest = difflib.get_close_matches(name, list(known), n=1) if len(name) < 200 else []  # Its time is cubic.
    return f' Did you mean "{nearest[0]}"?' if nearest else ""


def require_callable(call: object, taker: object) -> None:
    """Refuses what cannot be called, which is most often the result of a call."""
    if not callable(call):
        raise TypeError(f"{taker} needs a function to call, not {call!r}. Leave out the brackets after it.")


def blame(error: BaseException, culprit: str) -> None:
    """Adds to a traceback where the error happened. Only the first, innermost, place is kept."""
    if not any(note.startswith("In ") for note in getattr(error, "__notes__", ())):
        error.add_note(f"In {culprit}")
