"""A run's inputs, and the file that keeps them."""

import functools
import gzip
import json
import math
import os
import re
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from .._core.errors import FootlightError, LoadError
from .._core.properties import stored
from .._core.vector import Vector2
from .._resources.files import check_json_size, read_bytes, write_atomically
from . import events
from .events import InputEvent, InputEventAction

VERSION = 1
UNITS = 72_000  # of a frame's time in a second: whole for 60, 75, 90, 120, 144 and 240 Hz

_MAGIC = b"footlight replay "
_LIMIT = 64 << 20
_MOST_VALUES = 8_000_000
_MOST_SAVES = 1000
_LONGEST_FRAME = 3600 * UNITS
_KINDS: dict[str, type[InputEvent]] = {
    kind: getattr(events, f"InputEvent{kind}")
    for kind in ("Key", "MouseButton", "MouseMotion", "JoypadButton", "JoypadMotion", "Action")
}
_SAVE_NAME = re.compile(r"\w[\w-]{0,69}/\w[\w -]{0,79}\.json")


class Frame(NamedTuple):
    """One step, and what came before it."""

    units: int
    events: tuple[InputEvent, ...] = ()
    desk: Mapping[str, Any] = {}  # what changed of the window and the devices


class Replay:
    """The inputs of a run of `game`, a project's name, from `seed`. `footlight play --replay` plays a saved one."""

    def __init__(self, game: str, *, seed: int = 0, options: Mapping[str, str] | None = None) -> None:
        self.game, self.seed = game, seed
        self._fl_options = {game: dict(options or {})}  # also of the games that it launches
        self._fl_frames: list[Frame] = []
        self._fl_saves: dict[str, str] = {}  # the player's files at the start, as "game/name.json"
        self._fl_autopilot = False
        self._fl_state_hash = ""  # at the end, if it is known
        self._held: dict[str, float] = {}

    def __len__(self) -> int:
        """How many frames it has."""
        return len(self._fl_frames)

    @property
    def options(self) -> dict[str, str]:
        """What `tree.options` holds when it is played."""
        return self._fl_options.setdefault(self.game, {})

    def add_frame(self, strengths: Mapping[str, float], delta: float = 1 / 60) -> None:
        """Adds a frame in which these actions are held, each from 0 to 1, and no others."""
        held = {action: float(strength) for action, strength in strengths.items() if strength}
        changed = sorted({action for action, _ in held.items() ^ self._held.items()})
        news = (InputEventAction(action=each, pressed=each in held, strength=held.get(each, 0.0)) for each in changed)
        self._fl_frames.append(Frame(to_units(delta), tuple(news)))
        self._held = held

    def actions(self) -> Iterator[dict[str, float]]:
        """For each frame, the strengths that `add_frame` was given, without the zeros."""
        held: dict[str, float] = {}
        for frame in self._fl_frames:
            _follow(held, frame)
            yield dict(held)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file, all of it or nothing."""
        frames = [
            [units, [*map(_spell, news)], dict(desk)] if news or desk else units
            for units, news, desk in self._fl_frames
        ]
        body = {
            "game": self.game,
            "seed": self.seed,
            "autopilot": self._fl_autopilot,
            "options": self._fl_options,
            "saves": self._fl_saves,
            "state_hash": self._fl_state_hash,
            "frames": frames,
        }
        text = json.dumps(body, separators=(",", ":"))
        try:
            _check_size(text)
            _check_saves(self._fl_saves)
            write_atomically(Path(path), b"%s%d\n%s" % (_MAGIC, VERSION, gzip.compress(text.encode(), 6, mtime=0)))
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise FootlightError(f"{os.fspath(path)}: cannot save the replay: {cause}") from None

    @staticmethod
    def load(path: str | os.PathLike[str], *, game: str | None = None) -> "Replay":
        """Reads a file. One that is damaged, too new or not of `game` is a LoadError."""
        head, _, packed = read_bytes(Path(path), limit=_LIMIT).partition(b"\n")
        if not re.fullmatch(_MAGIC + rb"\d{1,9}", head):
            raise LoadError(path, "this is not a replay. Make one with `footlight play GAME --record FILE`.")
        if (version := int(head.removeprefix(_MAGIC))) != VERSION:
            raise LoadError(path, f"this replay has version {version}, and this Footlight reads version {VERSION}.")
        try:
            unpacker = zlib.decompressobj(wbits=31)
            _check_size(text := unpacker.decompress(packed, _LIMIT + 1).decode(errors="replace"))
            if not unpacker.eof or unpacker.unused_data:
                raise ValueError("it is cut short, or has more after its end")
            replay = _read(json.loads(text, parse_float=_finite, parse_constant=_finite))
        except zlib.error:
            raise LoadError(path, "this replay is damaged: it cannot be unpacked.") from None
        except (ValueError, TypeError, OverflowError, RecursionError) as error:
            raise LoadError(path, f"this replay is damaged: {error}") from None
        if game not in (None, replay.game):
            raise LoadError(path, f'this is a replay of "{replay.game}", not of "{game}".')
        return replay


def to_units(delta: float) -> int:
    """A frame's time as a replay keeps it."""
    if not delta >= 0:
        raise ValueError(f"a frame takes zero or more seconds, not {delta}")
    return round(min(delta * UNITS, _LONGEST_FRAME))


def is_save_name(name: str) -> bool:
    """Whether this is one game's folder and one SaveFile in it, and so can lead nowhere else."""
    return bool(_SAVE_NAME.fullmatch(name))


def _check_size(text: str) -> None:
    if len(text) > _LIMIT:
        raise ValueError(f"unpacked, it is over the limit of {_LIMIT >> 20} MiB")
    check_json_size(text, _MOST_VALUES)


def _check_saves(saves: Mapping[str, str]) -> None:
    if len(saves) > _MOST_SAVES:
        raise ValueError(f"it holds over the limit of {_MOST_SAVES:,} saves")


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text} is no finite number")
    return number


@functools.cache
def _fields(kind: str) -> list[str]:
    return [name for name in stored(_KINDS[kind]) if not name.startswith("resource_")]


def _follow(held: dict[str, float], frame: Frame) -> None:
    """Brings the strengths of the actions that are held up to date."""
    for event in frame.events:
        if isinstance(event, InputEventAction):
            if event.pressed and event.strength:
                held[event.action] = event.strength
            else:
                held.pop(event.action, None)


def _spell(event: InputEvent) -> list[Any]:
    name, kind = next((name, kind) for name, kind in _KINDS.items() if isinstance(event, kind))
    plain = kind()
    values = {field: value for field in _fields(name) if (value := getattr(event, field)) != getattr(plain, field)}
    return [name, {field: list(value) if isinstance(value, Vector2) else value for field, value in values.items()}]


def _read(body: Any) -> Replay:
    match body:
        case {
            "game": str(game),
            "seed": int(seed),
            "autopilot": bool(autopilot),
            "options": dict(options),
            "saves": dict(saves),
            "state_hash": str(state_hash),
            "frames": list(frames),
        } if all(map(_is_texts, [saves, *options.values()])) and all(map(is_save_name, saves)):
            _check_saves(saves)
            replay = Replay(game, seed=seed)
            replay._fl_autopilot, replay._fl_options, replay._fl_saves = autopilot, options, saves
            replay._fl_state_hash, replay._fl_frames = state_hash, [*map(_read_frame, frames)]
            for frame in replay._fl_frames:
                _follow(replay._held, frame)
            return replay
    raise ValueError("its description of the run is wrong")


def _is_texts(table: Any) -> bool:
    return isinstance(table, dict) and all(isinstance(value, str) for value in table.values())


@functools.lru_cache(4096)
def _quiet_frame(units: int) -> Frame:
    """Most frames are nothing but their time, and share one object."""
    return _read_frame([units, [], {}])


def _read_frame(frame: Any) -> Frame:
    if isinstance(frame, int):
        return _quiet_frame(frame)
    match frame:
        case [int(units), list(news), dict(desk)] if 0 <= units <= _LONGEST_FRAME and all(map(_is_desk, desk.items())):
            return Frame(units, tuple(map(_read_event, news)), desk)
    raise ValueError("a frame is wrong")


def _is_desk(change: tuple[str, Any]) -> bool:
    match change:
        case "size", [int(width), int(height)]:
            return 0 <= width <= 16_384 and 0 <= height <= 16_384
        case "pixel_ratio", float(ratio):
            return 0.01 <= ratio <= 100
        case "pads", dict(names):
            return _is_texts(names) and all(re.fullmatch(r"[0-9]{1,3}", device) for device in names)
        case ("mouse", [float(), float()]) | ("focused", bool()):
            return True
    return False


def _read_event(event: Any) -> InputEvent:
    match event:
        case [str(name), dict(values)] if name in _KINDS and values.keys() <= {*_fields(name)}:
            return _KINDS[name](**values)
    raise ValueError("an input event is wrong")
