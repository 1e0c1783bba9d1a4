"""Wording an error that its message explains."""

import traceback
from pathlib import Path

from footlight import audio

_NO_SCRIPTS = (Path(__file__).parents[1], Path(audio.__file__).parent, Path(traceback.__file__).parent)


def explain(error: BaseException) -> str:
    """The message, then the line of the game's script that caused it and the node that was running, if any."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith("<")]
    scripts = [frame for frame in frames if not any(map(Path(frame.filename).is_relative_to, _NO_SCRIPTS))]
    if scripts and scripts[-1] is frames[-1]:  # The game raised it itself, so the message is for its player.
        return str(error)
    places = [f"At {frame.filename}:{frame.lineno}: {frame.line}" for frame in scripts[-1:]]
    return "\n  ".join([str(error), *places, *getattr(error, "__notes__", ())])
