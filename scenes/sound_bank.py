"""A folder of sounds, played by name."""

import difflib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from footlight import AudioStream, LoadError, SceneTree, clamp, load
from footlight.audio import SUFFIXES, Playback


class SoundBank(Mapping[str, AudioStream]):
    """The sound files of a folder, such as `Path(__file__).parent / "sounds"`, by their names without the ending.

    They are preloaded, so that each starts on time.
    """

    def __init__(self, tree: SceneTree, folder: str | os.PathLike[str]) -> None:
        self._tree, self._folder = tree, Path(folder).absolute()
        if not self._folder.is_dir():
            raise LoadError(self._folder, "no such folder.")
        self._streams: dict[str, AudioStream] = {}
        self._free_at: dict[str, float] = {}
        for file in sorted(self._folder.iterdir()):
            if file.suffix.lower() in SUFFIXES and not file.name.startswith("."):
                if file.stem in self._streams:
                    raise LoadError(file, f'another sound in this folder is also called "{file.stem}".')
                self._streams[file.stem] = load(file, AudioStream)
        tree.audio.preload(*self._streams.values())

    def __getitem__(self, name: str) -> AudioStream:
        if name not in self._streams:
            nearest = difflib.get_close_matches(str(name), self._streams, 1)
            raise KeyError(f'{self._folder} has no sound "{name}".' + "".join(f' Did you mean "{n}"?' for n in nearest))
        return self._streams[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._streams)

    def __len__(self) -> int:
        return len(self._streams)

    def play(
        self,
        name: str,
        *,
        volume_db: float = 0.0,
        pan: float = 0.0,
        speed: float = 1.0,
        vary: float = 0.0,
        rest: float = 0.0,
    ) -> Playback | None:
        """Plays a sound on the Effects bus, or gives None if it is resting.

        `rest` is the game seconds before it may start again, so that a hundred hits are not a hundred voices; nothing
        rests in a pause. `vary` is the share by which its speed may stray. `pan` is held within -1 and 1.
        """
        stream, tree = self[name], self._tree
        if not tree.paused:
            if tree.time < self._free_at.get(name, 0.0):
                return None
            self._free_at[name] = tree.time + rest
        if vary:
            speed *= 1 + tree.rng("sound bank").randf_range(-vary, vary)
        return tree.audio.play(stream, volume_db=volume_db, pan=clamp(pan, -1.0, 1.0), speed=speed)
