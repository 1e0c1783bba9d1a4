"""`--record` and `--replay`: all that reaches a tree from outside, taken down or fed back between its steps."""

import contextlib
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .._core.errors import LoadError, log
from .._core.vector import Vector2
from .._input.replay import UNITS, Frame, Replay, is_save_name, to_units
from .._resources.files import read_text
from .._tree.tree import SceneTree
from .user import user_folder


class Tape:
    """Stands between the devices and a tree. This one lets everything through."""

    is_over = False
    _own_events = 0  # those at the head of the queue that the game injected itself, and will inject again

    def attach(self, tree: SceneTree, game: str) -> None:
        """A tree is configured, and has yet to read its saves."""

    @contextlib.contextmanager
    def starting(self, tree: SceneTree) -> Iterator[None]:
        """Around the game's start: what the devices have sent so far goes behind what the game injects."""
        queue = tree.input._queued
        early = [queue.popleft() for _ in range(len(queue))]
        yield
        self.after_step(tree)
        queue.extend(early)

    def before_step(self, tree: SceneTree, delta: float) -> float:
        """The devices have been polled. Returns the seconds to step by."""
        return delta

    def after_step(self, tree: SceneTree) -> None:
        """The game has run; what is queued from here on comes from the devices."""
        self._own_events = len(tree.input._queued)

    def finish(self, tree: SceneTree) -> None:
        """The run is over, perhaps by an error."""

    def close(self) -> None:
        """The last tree is closed."""


class Recorder(Tape):
    """Writes a replay."""

    def __init__(self, path: Path, game: str, seed: int, *, autopilot: bool) -> None:
        self._path, self._replay = path, Replay(game, seed=seed)
        self._replay._fl_autopilot = autopilot
        self._folders: set[Path] = set()
        self._desk: dict[str, Any] = {}
        self._focused = True

    def attach(self, tree: SceneTree, game: str) -> None:
        self._replay._fl_options[game] = tree.options  # The same dict: the game may yet add the values that it chose.
        self._desk, self._focused = {}, True
        tree.root.focus_entered.connect(lambda: setattr(self, "_focused", True))
        tree.root.focus_exited.connect(lambda: setattr(self, "_focused", False))
        if (folder := user_folder(tree)) not in self._folders:
            self._folders.add(folder)
            for file in folder.glob("*.json"):
                if is_save_name(name := f"{folder.name}/{file.name}"):
                    with contextlib.suppress(LoadError):  # The game starts without it too.
                        self._replay._fl_saves[name] = read_text(file)

    def before_step(self, tree: SceneTree, delta: float) -> float:
        root, input = tree.root, tree.input
        desk = {
            "size": list(root.size),
            "pixel_ratio": float(root._fl_pixel_ratio),
            "focused": self._focused,
            "pads": {str(device): name for device, name in input._pads.items()},
        }
        changes = {name: value for name, value in desk.items() if self._desk.get(name) != value}
        if not self._desk:
            changes["mouse"] = [*map(float, input._fl_mouse_position)]
        self._desk = desk
        events = tuple(event._fl_copy(_fl_map=None) for event in list(input._queued)[self._own_events :])
        self._replay._fl_frames.append(frame := Frame(to_units(delta), events, changes))
        return frame.units / UNITS

    def finish(self, tree: SceneTree) -> None:
        if not self._replay:
            return
        try:
            self._replay._fl_state_hash = tree.report.state_hash()
        finally:
            self._replay.save(self._path)


class Player(Tape):
    """Plays a replay in place of the devices, on copies of the saves that it began with."""

    def __init__(self, path: Path, game: str, *, in_real_time: bool) -> None:
        self.replay = Replay.load(path, game=game)
        if not self.replay:
            raise LoadError(path, "this replay has no frames.")
        self._path, self._in_real_time = path, in_real_time
        self._played, self._due, self._focused = 0, 0.0, True
        self._folder = tempfile.TemporaryDirectory(prefix="footlight-", ignore_cleanup_errors=True)
        try:
            for name, text in self.replay._fl_saves.items():
                file = Path(self._folder.name, name)
                file.parent.mkdir(exist_ok=True)
                file.write_text(text, encoding="utf-8", errors="replace")
        except OSError as error:
            self.close()
            raise LoadError(path, f"the saves in this replay cannot be unpacked: {error.strerror}") from None

    def attach(self, tree: SceneTree, game: str) -> None:
        vars(tree)["_fl_user_root"] = Path(self._folder.name)
        tree.options = dict(self.replay._fl_options.get(game, {}))
        self._focused = True
        desk = self.replay._fl_frames[self._played].desk
        self._size = desk.get("size", tree.root.size)
        self._set_desk(tree, {name: value for name, value in desk.items() if name in ("size", "pixel_ratio", "mouse")})

    def before_step(self, tree: SceneTree, delta: float) -> float:
        units, events, desk = self.replay._fl_frames[self._played]
        self._played += 1
        self.is_over = self._played == len(self.replay)
        input = tree.input
        while len(input._queued) > self._own_events:
            input._queued.pop()
        self._size = desk.get("size", self._size)  # Mouse positions mean nothing in a window of another size.
        self._set_desk(tree, {**desk, "size": self._size})
        for event in events:
            try:
                input.parse_input_event(event)
            except ValueError as error:
                raise LoadError(self._path, f"this replay does not fit the game: {error}") from None
        if self._in_real_time:
            time.sleep(min(max(self._due - time.perf_counter(), 0.0), 0.25))
            self._due = time.perf_counter() + units / UNITS - 0.002
        return units / UNITS

    def finish(self, tree: SceneTree) -> None:
        recorded = self.replay._fl_state_hash
        if self.is_over and recorded and recorded != tree.report.state_hash():
            log.warning(
                "%s ended in another state than it was recorded in. The game has changed since, or it reads something "
                "that a replay does not hold, such as the clock.",
                self._path,
            )

    def close(self) -> None:
        self._folder.cleanup()

    def _set_desk(self, tree: SceneTree, desk: Any) -> None:
        root, input = tree.root, tree.input
        if desk.get("pixel_ratio", root._fl_pixel_ratio) != root._fl_pixel_ratio:
            root._fl_pixel_ratio = desk["pixel_ratio"]
            root._fl_resized()
        if "size" in desk and tuple(desk["size"]) != tuple(root.size):
            root.size = desk["size"]
        if "mouse" in desk:
            input._fl_mouse_position = Vector2(*desk["mouse"])
        if "pads" in desk:
            pads, queued = {int(device): name for device, name in desk["pads"].items()}, len(input._queued)
            for device in sorted({device for device, _ in pads.items() ^ input._pads.items()}):
                input._fl_set_pad(device, pads.get(device))
            while len(input._queued) > queued:  # The releases of an unplugged pad are among the recorded events.
                input._queued.pop()
        if desk.get("focused", self._focused) != self._focused:
            self._focused = desk["focused"]
            (root.focus_entered if self._focused else root.focus_exited).emit()
