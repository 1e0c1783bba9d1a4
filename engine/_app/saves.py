"""Versioned JSON files in the player's folder, written atomically."""

import contextlib
import copy
import itertools
import json
import os
import re
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from .._core.errors import LoadError, log
from .._resources.files import check_json_size, read_text, write_atomically
from .._tree.tree import SceneTree
from .user import user_folder

Migration = Callable[[dict[str, Any]], dict[str, Any]]

_LIMIT = 64 << 20
_MOST_VALUES = 2_000_000
_MAX_NESTING = 32
_TOO_DEEP = f"values are nested over the limit of {_MAX_NESTING} deep"
_ABANDONED_SECONDS = 3600  # a temporary file this old was left by a killed process


class _UnusableError(Exception):
    """Completes the sentence "The saved file ..."."""


class SaveFile:
    """A dict, `data`, that `write` keeps in the player's folder as `name`.json.

    `defaults` fills in missing keys. `migrations[n]` turns the data of version n into that of n + 1. `check` is
    given the data that was read, and refuses it by raising. A file that cannot be used is kept aside, the game starts
    from the defaults, and `notice` says so.
    """

    def __init__(
        self,
        tree: SceneTree,
        name: str = "save",
        *,
        defaults: Mapping[str, Any] | None = None,
        version: int = 1,
        migrations: Mapping[int, Migration] | None = None,
        check: Callable[[dict[str, Any]], object] | None = None,
    ) -> None:
        if not re.fullmatch(r"\w[\w -]{0,79}", name):
            raise ValueError(f"a save's name is up to 80 letters, digits, spaces, _ and -, not {name!r}")
        self.path = user_folder(tree) / f"{name}.json"  # of the file
        self.data: dict[str, Any] = json.loads(self._encode(dict(defaults or {})))
        self.notice = ""
        """A sentence for the player about the last failure to read or write, or ""."""
        self._tree, self._version, self._migrations = tree, version, migrations or {}
        self._blocked = False  # whether a file that could not be used is still in the way
        self._write_failed = False
        try:
            if os.path.lexists(self.path):
                self.data = _checked(self.data | self._read(), check)
        except _UnusableError as cause:
            self._fl_reject(str(cause))

    def write(self) -> bool:
        """Stores `data`, all of it or nothing. False if it was not stored: under autopilot, or see `notice`."""
        contents = self._encode({"version": self._version, "data": self.data})
        if self._tree.autopilot:
            return False
        try:
            if self._blocked:
                self._move_aside()
            write_atomically(self.path, contents)
        except OSError as error:
            self._write_failed = True
            self._tell(f"{self.path.name} could not be saved: {error.strerror}. The previous save is unchanged.")
            return False
        _remove_abandoned_drafts(self.path)
        if self._write_failed:
            self._write_failed, self.notice = False, ""
        return True

    def _encode(self, value: Any) -> bytes:
        try:
            return _to_json(value)
        except (TypeError, ValueError, RecursionError) as error:
            raise ValueError(f"{self.path}: a save holds text, finite numbers, lists and dicts only: {error}") from None

    def _read(self) -> dict[str, Any]:
        try:
            check_json_size(text := read_text(self.path, limit=_LIMIT), _MOST_VALUES)
            _to_json(stored := json.loads(text))  # What could not be written again, such as NaN, is damage too.
        except LoadError as error:
            unreadable = error.cause.startswith("cannot be read")
            raise _UnusableError(
                error.cause if unreadable else f"is damaged ({error.cause.partition('. ')[0]})"
            ) from None
        except json.JSONDecodeError as error:
            raise _UnusableError(f"is damaged at line {error.lineno} (it is not JSON there)") from None
        except RecursionError:
            raise _UnusableError(f"is damaged ({_TOO_DEEP})") from None
        except ValueError as error:
            raise _UnusableError(f"is damaged ({re.split('[:;]', str(error))[0]})") from None
        match stored:
            case {"version": int(version) | float(version)} if version > self._version:
                raise _UnusableError("is from a newer version of the game")
            case {"version": int(version) | float(version), "data": dict(data)} if version >= 0 and version % 1 == 0:
                data = self._migrate(data, int(version))
                for key, default in self.data.items():
                    if key in data and default is not None and _kind(data[key]) is not _kind(default):
                        raise _UnusableError(f'is damaged at "{key}"')
                    if type(default) is int and type(value := data.get(key)) is float and value.is_integer():
                        data[key] = int(value)  # Other programs write 12 as 12.0.
                return data
        raise _UnusableError('is damaged (it needs a number "version" and an object "data")')

    def _migrate(self, data: dict[str, Any], version: int) -> dict[str, Any]:
        for step in range(version, self._version):
            if step not in self._migrations:
                raise _UnusableError("is from a version of the game that is too old")
            try:
                data = self._migrations[step](copy.deepcopy(data))
            except Exception as error:  # It was handed whatever the file held.
                raise _UnusableError(f"could not be brought up from version {step} ({error!r})") from None
            if not isinstance(data, dict):
                raise TypeError(f"{self.path}: the migration from version {step} must return a dict, not {data!r}")
        return data

    def _fl_reject(self, cause: str) -> None:
        """Keeps the file aside under a name that is never written again."""
        self._blocked, kept = True, self.path
        if not self._tree.autopilot:
            with contextlib.suppress(OSError):  # `write` tries again, and writes nothing until it succeeds.
                kept = self._move_aside()
        self._tell(f"{self.path.name} {cause}, so the game starts without it. It is kept as {kept.name}.")

    def _move_aside(self) -> Path:
        names = (self.path.with_suffix(f".kept-{number}.json") for number in itertools.count(1))
        kept = next(path for path in names if not os.path.lexists(path))
        with contextlib.suppress(FileNotFoundError):
            self.path.rename(kept)
        self._blocked = False
        return kept

    def _tell(self, notice: str) -> None:
        if notice != self.notice:
            log.warning("%s: %s", self.path.parent, notice)
        self.notice = notice


def _kind(value: object) -> type:
    return float if type(value) is int else list if isinstance(value, tuple) else type(value)


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):  # numpy's arrays and scalars
        return value.tolist()
    raise TypeError(f"{value!r} is none of those")


def _checked(data: dict[str, Any], check: Callable[[dict[str, Any]], object] | None) -> dict[str, Any]:
    try:
        if check:
            check(data)
    except Exception as error:  # It was handed whatever the file held.
        cause = str(error) if isinstance(error, ValueError) else repr(error)
        raise _UnusableError(f"is damaged ({cause[:120]})") from None
    return data


def _to_json(value: Any) -> bytes:
    _check_value(value, depth=0)
    text = json.dumps(value, indent=1, ensure_ascii=False, allow_nan=False, default=_plain) + "\n"
    check_json_size(text, _MOST_VALUES)
    if len(contents := text.encode(errors="backslashreplace")) > _LIMIT:
        raise ValueError(f"it is over the limit of {_LIMIT >> 20} MiB")
    return contents


def _check_value(value: object, depth: int) -> None:
    """JSON would turn a key 1 into "1" without a word, and keep a whole number that no arithmetic can take."""
    if isinstance(value, int | float) and not abs(value) <= sys.float_info.max:
        raise ValueError("a number is not finite")
    if isinstance(value, dict):
        for key in value:
            if not isinstance(key, str):
                raise TypeError(f"the key {key!r} is not text")
        value = list(value.values())
    if hasattr(value, "tolist"):
        _check_value(value.tolist(), depth)
    elif isinstance(value, (list, tuple)):
        if depth > _MAX_NESTING:
            raise ValueError(_TOO_DEEP)
        for each in value:
            _check_value(each, depth + 1)


def _remove_abandoned_drafts(path: Path) -> None:
    with contextlib.suppress(OSError):
        for leftover in path.parent.glob(f".{path.name}.*.tmp"):
            if time.time() - leftover.stat().st_mtime > _ABANDONED_SECONDS:
                leftover.unlink()
