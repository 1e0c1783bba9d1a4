"""The harness."""

import contextlib
import logging
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from .._app.games import DEFAULT_SIZE, Playable, find_game
from .._app.loop import close_tree
from .._app.settings import Settings
from .._core.errors import log
from .._core.vector import VectorLike
from .._input.codes import JoyAxis, MouseButton
from .._nodes.canvas.item import CanvasItem
from .._resources.image import Image
from .._tree.node import Node
from .._tree.tree import SceneTree
from .golden import assert_golden
from .hands import Hands, Pressable

AnyNode = TypeVar("AnyNode", bound=Node)


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


class Game:
    """A tree with no window, whose time and input the test controls: the `game` fixture, or `with Game() as game`.

    Saves go to a temporary folder. A warning that the engine logs fails the test, unless it is expected.
    """

    def __init__(self, *, size: VectorLike | None = None, seed: int = 0, fps: float = 60.0) -> None:
        self.fps = fps
        """Frames in a second of `step` and `advance`."""
        self._size, self._seed = size, seed
        self._folder = tempfile.TemporaryDirectory(prefix="footlight-", ignore_cleanup_errors=True)
        self.user_folder = Path(self._folder.name)
        """Stands in for the player's folder, which holds one folder for each game."""
        self._warnings = _Warnings()
        self._closed = False
        self._new_tree()
        log.addHandler(self._warnings)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if error_type:
            self._warnings.messages.clear()
        self.close()

    @property
    def exit_code(self) -> int | None:
        """What the game gave to `tree.quit`, or None while it has not asked to end."""
        return self.tree._fl_exit_code

    @property
    def launched(self) -> str | None:
        """The name of the game that this one has asked to `launch`, if any."""
        startup = vars(self.tree).get("_fl_launched")
        return startup.name if startup else None

    def add(self, node: AnyNode) -> AnyNode:
        """Adds a node to the root, and returns it."""
        return self.tree.root.add_child(node)

    def load(self, game: Playable, *, autopilot: bool = False, seed: int | None = None) -> Any:
        """Starts a sample, project, scene or script as `footlight play` does, and returns its scene's root.

        A relative path is looked for beside the calling file, then in the working folder.
        """
        startup = find_game(game, script=_calling_file() if isinstance(game, (str, os.PathLike)) else None)
        self.tree.autopilot |= autopilot
        if seed is not None:
            self.tree.seed = seed
        startup.configure(self.tree)
        if self._size:
            self.tree.root.size = self._size
        Settings.of(self.tree)
        return startup.start(self.tree)

    def restart(self) -> None:
        """Ends the game and leaves a new, empty `tree` with the same saves, as quitting and starting again does."""
        close_tree(self.tree)
        self._new_tree()

    def step(self, frames: int = 1, *, draw: bool = False) -> None:
        """Runs frames. They are drawn only with `draw`, which pictures that build up over frames need."""
        for _ in range(frames):
            self.tree.step(1 / self.fps)
            if draw:
                self.tree.draw()

    def advance(self, seconds: float, *, draw: bool = False) -> None:
        """Runs the nearest whole number of frames to `seconds`."""
        if not seconds >= 0:
            raise ValueError(f"time cannot advance by {seconds} seconds")
        self.step(round(seconds * self.fps), draw=draw)

    def advance_until(self, condition: Callable[[], object], *, seconds: float = 10.0) -> float:
        """Runs frames until `condition()` holds, and returns the seconds that took. Fails after `seconds`."""
        __tracebackhide__ = True
        frames = 0
        while not condition():
            if frames >= round(seconds * self.fps):
                raise AssertionError(f"the condition did not hold within {seconds:g} s of game time")
            self.step()
            frames += 1
        return frames / self.fps

    def press(self, *what: Pressable, device: int = 0) -> None:
        """Holds keys, mouse buttons, buttons of the gamepad `device` or actions, from the next frame on."""
        for each in what:
            self._hands.set(each, True, device)

    def release(self, *what: Pressable, device: int = 0) -> None:
        """Lets go of what `press` holds, from the next frame on."""
        for each in reversed(what):
            self._hands.set(each, False, device)

    def tap(self, *what: Pressable, seconds: float = 0.0, device: int = 0) -> None:
        """Presses for `seconds` but at least a frame, releases, and runs one more frame."""
        self.press(*what, device=device)
        self.advance(max(seconds, 1 / self.fps))
        self.release(*what, device=device)
        self.step()

    def type(self, text: str) -> None:
        """Types text, a character a frame. Newline, tab and backspace press those keys."""
        for character in text:
            self._hands.type(character)
            self.step()

    def move_mouse(self, to: VectorLike | CanvasItem) -> None:
        """Moves the mouse, from the next frame on, to a point of the visible area, a node or a control's centre."""
        self._hands.move_mouse(to)

    def click(self, at: VectorLike | CanvasItem, button: MouseButton = MouseButton.LEFT) -> None:
        """Moves the mouse, and taps a button."""
        self.move_mouse(at)
        self.tap(button)

    def move_axis(self, axis: JoyAxis, value: float, *, device: int = 0) -> None:
        """Holds a gamepad's stick (-1 to 1) or trigger (0 to 1), from the next frame on."""
        self._hands.move_axis(axis, value, device)

    def screenshot(self) -> Image:
        """The picture as it is now."""
        return self.tree.root.get_texture().get_image()

    def assert_golden(self, name: str, *, tolerance: int = 3, outliers: float = 0.001) -> None:
        """Compares the picture with golden/`name`.png beside the calling file, as `assert_golden` does."""
        __tracebackhide__ = True
        folder = script.parent if (script := _calling_file()) else Path.cwd()
        assert_golden(self.screenshot(), folder / "golden" / f"{name}.png", tolerance=tolerance, outliers=outliers)

    def start_recording(self) -> None:
        """Mixes the sound from now on, for `recording`."""
        self.tree.audio.start_recording()

    @property
    def recording(self) -> NDArray[np.float32]:
        """The sound since `start_recording` or the first `listen`: (frames, 2) at 48 kHz."""
        return self.tree.audio.recording

    def listen(self, seconds: float) -> NDArray[np.float32]:
        """Advances, and returns the sound of that time: (frames, 2) at 48 kHz."""
        self.start_recording()
        before = len(self.recording)
        self.advance(seconds)
        return self.recording[before:]

    @contextlib.contextmanager
    def expect_warning(self, pattern: str = "") -> Iterator[None]:
        """A block in which the engine must log a warning that has this regular expression in it."""
        messages, before = self._warnings.messages, len(self._warnings.messages)
        yield
        logged = messages[before:]
        messages[before:] = [message for message in logged if not re.search(pattern, message)]
        if len(messages) - before == len(logged):
            raise AssertionError(f'expected a warning with "{pattern}", but the engine logged {logged or "none"}')

    def close(self) -> None:
        """Frees the tree and the temporary folder. Fails if there was a warning that nobody expected."""
        if self._closed:
            return
        self._closed = True
        try:
            close_tree(self.tree)
        finally:
            log.removeHandler(self._warnings)
            self._folder.cleanup()
        self._fl_check_warnings()

    def _new_tree(self) -> None:
        self.tree = SceneTree(seed=self._seed)  # the game's; `restart` makes a new one
        self.tree.root.size = self._size or DEFAULT_SIZE
        vars(self.tree)["_fl_user_root"] = self.user_folder
        self._hands = Hands(self.tree)

    def _fl_check_warnings(self) -> None:
        __tracebackhide__ = True
        messages, self._warnings.messages = self._warnings.messages, []
        if messages:
            advice = "If that is meant, use `with game.expect_warning(...)`."
            raise AssertionError("\n".join(["The engine logged a warning:", *dict.fromkeys(messages), advice]))


def _calling_file() -> Path | None:
    """The file that called the function that calls this one."""
    file = sys._getframe(2).f_globals.get("__file__")
    return Path(file).absolute() if file else None
