"""Wording an error that its message explains."""

import traceback
from pathlib import Path

from footlight import audio

_NO_SCRIPTS = (Path(__file__).parents[1], Path(audio.__file__).parent, Path(traceback.__file__).parent)


def script_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """The part of a traceback that lies in the game's own scripts."""
    return [frame for frame in _frames(error) if not any(map(Path(frame.filename).is_relative_to, _NO_SCRIPTS))]


def explain(error: BaseException) -> str:
    """The message, then the line of the game's script that caused it and the node that was running, if any."""
    scripts = script_frames(error)
    if scripts and scripts[-1] == _frames(error)[-1]:  # The game raised it itself, so the message is for its player.
        return str(error)
    places = [f"At {frame.filename}:{frame.lineno}: {frame.line}" for frame in scripts[-1:]]
    return "\n  ".join([str(error), *places, *getattr(error, "__notes__", ())])


def _frames(error: BaseException) -> list[traceback.FrameSummary]:
    return [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith("<")]
