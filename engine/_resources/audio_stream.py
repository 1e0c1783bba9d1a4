"""Sounds as resources, and Godot's bus layout."""

import re
import struct
from pathlib import Path
from typing import Any, Self

from footlight.audio import SUFFIXES, Clip, SoundError

from .._core.errors import LoadError
from .._core.properties import to_bool, to_float
from .files import read_text
from .loader import reads
from .resource import Resource

_SETTING = re.compile(r"\s*(loop|loop_offset|normalize|music|edit/loop_mode|edit/loop_begin)\s*=([^;#]*).*")
_BUS_KEY = re.compile(r"bus/(\d{1,3})/(name|send|volume_db|mute|solo|bypass_fx)")


class AudioStream(Clip, Resource):
    """A sound, from `load("hit.ogg")` or `AudioStream.from_samples`. It is a `footlight.audio.Clip` too."""

    def get_length(self) -> float:
        """Seconds at normal speed."""
        return self.length

    def duplicate(self, deep: bool = False) -> Self:
        """A copy whose `loop` and `normalize` can be set apart from this one's."""
        twin = type(self).__new__(type(self))
        kept = ("_recipe", "_samples", "_frames", "_loop_offset", "loop", "normalize", "music")
        vars(twin).update({name: vars(self)[name] for name in kept})
        return twin

    __copy__ = duplicate


@reads(*SUFFIXES)
def read_sound(path: Path) -> AudioStream:
    """A sound file, with the settings of the `.import` file beside it, if there is one."""
    try:
        stream = AudioStream(path)
    except SoundError as error:
        raise LoadError(path, str(error).removeprefix(f"{path}: ")) from None
    note = path.with_name(f"{path.name}.import")
    if note.is_file():
        for number, line in enumerate(read_text(note).split("\n"), 1):
            if match := _SETTING.fullmatch(line.lower()):
                try:
                    _apply(stream, path, match[1], match[2].strip().strip('"'))
                except ValueError as error:
                    raise LoadError(note, f"{match[1]}: {error}", number) from None
    return stream


def _apply(stream: AudioStream, path: Path, key: str, text: str) -> None:
    rate = stream._recipe.rate
    if key in ("loop", "normalize", "music"):
        if text not in ("true", "false"):
            raise ValueError(f'expected true or false, not "{text}"')
        setattr(stream, key, text == "true")
    elif not re.fullmatch(r"-?\d+(\.\d*)?(e[-+]?\d+)?", text):
        raise ValueError(f'expected a number such as 2 or 0.5, not "{text}"')
    elif key == "edit/loop_mode":  # 0 asks the WAV itself, 1 is off, and 2 to 4 are forward, ping-pong and backward
        start = _sampler_loop_start(path) if float(text) == 0 else None
        stream.loop = float(text) >= 2 or start is not None
        if start and start / rate < stream.length:
            stream.loop_offset = start / rate
    elif float(text) > 0:
        stream.loop_offset = float(text) / (rate if key == "edit/loop_begin" else 1)


def _sampler_loop_start(path: Path) -> int | None:
    """The frame at which the first loop of a WAV's `smpl` chunk begins."""
    with path.open("rb") as file:
        if file.read(12)[:4] != b"RIFF":
            return None
        while len(header := file.read(8)) == 8:
            name, size = struct.unpack("<4sI", header)
            if name == b"smpl":
                body = file.read(48)
                loops, start = struct.unpack("<28xI12xI", body) if len(body) == 48 <= size else (0, 0)
                return int(start) if loops else None
            file.seek(size + size % 2, 1)
    return None


class AudioBusLayout(Resource):
    """The buses of a Godot project's `default_bus_layout.tres`; `tree.audio.set_bus_layout` applies it."""

    def __init__(self, **properties: Any) -> None:
        self._fl_buses: dict[int, dict[str, Any]] = {}
        super().__init__(**properties)

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if not (match := _BUS_KEY.fullmatch(key)):
            return super()._fl_set_keyed(key, value)
        convert = {"name": str, "send": str, "volume_db": to_float}.get(match[2], to_bool)
        self._fl_buses.setdefault(int(match[1]), {})[match[2]] = convert(value)  # type: ignore[operator]
        return True

    def _fl_keyed(self) -> dict[str, Any]:
        own = {f"bus/{index}/{key}": value for index, bus in self._fl_buses.items() for key, value in bus.items()}
        return own | super()._fl_keyed()
