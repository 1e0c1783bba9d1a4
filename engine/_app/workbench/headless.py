"""Stills and video of a shader, with no window."""

from collections.abc import Callable
from pathlib import Path

from ..loop import window_picture
from ..video import Video
from .subject import FRAME, Brief, Subject, subject_for


def render(
    brief: Brief,
    time: float = 0.0,
    *,
    screenshot: Path | None = None,
    video: Path | None = None,
    frames: int = 1,
    progress: Callable[[int], None] = lambda frames: None,
) -> None:
    """Draws `frames` frames from `time` seconds on. The screenshot is of the last one."""
    recorder = Video(video) if video else None
    subject = Subject(brief, brief.on or subject_for(brief.file), live=False)
    tree = subject.tree
    try:
        if not subject.shader:
            tree.draw()  # An effect loads its file only now.
        subject.check_names()
        subject.set_values(brief.values)
        draws_all = subject.depends_on_history()
        for frame in range(round(time / FRAME) if draws_all or subject.is_game else 0):
            if draws_all:
                tree.draw()
            tree.step(FRAME)
            progress(frame)
        if not (draws_all or subject.is_game):
            subject.seek(time)
        if recorder:
            recorder.attach(tree)
        for frame in range(frames):
            tree.draw()
            if recorder:
                recorder.add_frame(tree)
            if frame == frames - 1 and screenshot:
                window_picture(tree.root).save(screenshot)
            tree.step(FRAME)
            progress(frame)
        if recorder:
            recorder.finish(tree)
    finally:
        subject.close()
