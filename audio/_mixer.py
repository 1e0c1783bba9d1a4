"""The mixer that users hold. It keeps the state of buses and playbacks, and tells a device or a recorder about it."""

import difflib
import itertools
import math
import time
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Self

from . import _files
from ._base import RATE, Samples, SoundError, log, within
from ._bus import Bus
from ._clip import Clip
from ._device import Device
from ._library import Budget
from ._mix import Command
from ._offline import Recorder
from ._playback import Playback
from ._voices import Cue

_RETRY_SECONDS = (0.5, 1.0, 2.0, 4.0)


class Mixer:
    """Plays clips through buses. It is silent and nearly free until `open_device` or `start_recording` is called.

    Prepared clips are kept within `memory_budget` bytes, and within `disk_budget` bytes in `cache_folder`, which by
    default is in the user's cache.
    """

    def __init__(
        self,
        *,
        normalize: bool = True,
        max_voices: int = 256,
        memory_budget: int = 256 << 20,
        disk_budget: int = 1 << 30,
        cache_folder: _files.StrPath | None = None,
    ) -> None:
        self.normalize = normalize
        """Whether clips started from now on are brought to an even loudness."""
        self.max_voices = max_voices
        """How many sounds may play at once; past that the oldest of the lowest priority gives way."""
        self._budget = Budget(Path(cache_folder).resolve() if cache_folder else None, memory_budget, disk_budget)
        self._outputs: list[Device | Recorder] = []
        self._device: Device | None = None
        self._recorder: Recorder | None = None
        self._latency = 0.0
        self._retry_at: float | None = None
        self._retries: int | None = None  # None until a device has worked: there is no use in waiting for one
        self._numbers = itertools.count()
        self._playbacks: dict[int, Playback] = {}
        self._preloaded: weakref.WeakValueDictionary[int, Clip] = weakref.WeakValueDictionary()
        self._music: Playback | None = None
        self._buses = {"Master": Bus("Master", 0, None, self._post)}
        self.add_bus("Music")
        self.add_bus("Effects")

    # Buses

    @property
    def buses(self) -> tuple[Bus, ...]:
        """Every bus, starting with Master, Music and Effects."""
        return tuple(self._buses.values())

    def bus(self, name: str) -> Bus:
        """The bus of this name; "SFX" means Effects unless a bus has been given that name."""
        if bus := self._find_bus(name):
            return bus
        near = difflib.get_close_matches(name, self._buses, 1)
        remedy = f'Did you mean "{near[0]}"?' if near else f"There are {', '.join(self._buses)}; add_bus makes more."
        raise SoundError(f'There is no bus "{name}". {remedy}')

    def _find_bus(self, name: str) -> Bus | None:
        return self._buses.get(name) or (self._buses["Effects"] if name == "SFX" else None)

    def add_bus(self, name: str, *, send: str = "Master") -> Bus:
        """Makes a bus whose sound goes on to the bus `send`, or returns the one that already does."""
        target = self.bus(send)
        if name not in self._buses:
            self._buses[name] = Bus(name, len(self._buses), target, self._post)
            self._buses[name]._announce()
        elif self._buses[name]._send is not target:
            raise SoundError(f'There is already a bus "{name}", and it does not send to "{send}".')
        return self._buses[name]

    # Playing

    def play(
        self,
        clip: Clip,
        *,
        bus: str = "Effects",
        volume_db: float = 0.0,
        pan: float = 0.0,
        speed: float = 1.0,
        start: float = 0.0,
        fade: float = 0.0,
        priority: int = 0,
    ) -> Playback:
        """Plays `clip` from `start` seconds, fading in over `fade` seconds; it never cuts off a higher `priority`."""
        playback = Playback(self, clip, self.bus(bus), volume_db, pan, speed, priority)
        playback._position = within("start", start, 0, 1e9)
        self._start(playback, within("fade", fade, 0, 3600))
        return playback

    def play_music(self, clip: Clip | None, *, crossfade: float = 1.0, volume_db: float = 0.0) -> Playback | None:
        """Crossfades the Music bus to `clip` over `crossfade` seconds, unless it is playing; None fades to silence."""
        old = self._music if self._music and self._music.playing else None
        if old and clip and old.clip._recipe == clip._recipe:
            old.volume_db = volume_db
            return old
        fade = crossfade if old else 0.0
        self._music = self.play(clip, bus="Music", volume_db=volume_db, fade=fade, priority=100) if clip else None
        if old:
            old.stop(fade=crossfade)
        return self._music

    def preload(self, *clips: Clip) -> None:
        """Starts loading, measuring and pitching on a worker, so that the clips sound at once when they are played."""
        for clip in clips:
            self._preloaded[id(clip)] = clip
            if self._device:
                self._device.send(("preload", self._cue(clip)))

    def stop_all(self, *, fade: float = 0.0) -> None:
        """Stops every sound, over `fade` seconds."""
        for playback in list(self._playbacks.values()):
            playback.stop(fade=fade)

    @property
    def playbacks(self) -> tuple[Playback, ...]:
        """The sounds that are playing, oldest first."""
        return tuple(self._playbacks.values())

    def _cue(self, clip: Clip) -> Cue:
        loop_offset = clip.loop_offset if clip.loop else None
        return Cue(clip._recipe, clip._samples, loop_offset, self.normalize and clip.normalize, clip.music)

    def _start(self, playback: Playback, fade: float) -> None:
        bus = playback._bus
        for limit, only in ((bus.max_voices, bus), (self.max_voices, None)):
            if limit is None or len(self._playbacks) < limit:
                continue
            rivals = [other for other in self._playbacks.values() if only in (None, other._bus)]
            losers = sorted([*rivals, playback], key=lambda other: other._priority)[: max(len(rivals) + 1 - limit, 0)]
            if playback in losers:
                return
            for loser in losers:
                loser.stop()
        playback._number = next(self._numbers)
        self._playbacks[playback._number] = playback
        if playback._position:
            playback._advance(0.0)  # a start past the end wraps round a loop, and otherwise finishes
        if self._outputs and playback.playing:
            self._announce(playback, fade, self._post)

    def _announce(self, playback: Playback, fade: float, post: Callable[[Command], None]) -> None:
        number, controls = playback._number, playback._controls()
        post(("play", number, self._cue(playback.clip), playback.position, controls, fade))
        for clip in playback._queued:
            post(("queue", number, self._cue(clip), controls))

    def _post(self, command: Command) -> None:
        for output in self._outputs:
            output.send(command)

    def _attach(self, output: Device | Recorder) -> None:
        """Brings a new output up to date."""
        others, self._outputs = self._outputs, [output]
        for ducking in (False, True):  # a bus may duck under a later one, which has to exist first
            for bus in self._buses.values():
                bus._announce(ducking)
        for playback in self._playbacks.values():
            self._announce(playback, 0.0, output.send)
        self._outputs = [*others, output]

    # Time

    def advance(self, seconds: float) -> None:
        """Moves the mixer's time on: playbacks progress and finish, the recording grows, a lost device is retried."""
        within("seconds", seconds, 0, 1e9)
        if self._recorder:
            self._recorder.advance(seconds)
        if self._playbacks:
            for playback in list(self._playbacks.values()):
                playback._advance(seconds)
        if self._device or self._retry_at:
            self._watch_device()

    def wait(self, seconds: float | None = None) -> None:
        """For scripts with no game loop: lets `seconds` pass, or by default every sound that is not a loop end."""
        self.wait_until_loaded()
        left = math.inf if seconds is None else within("seconds", seconds, 0, 1e9)
        began, passed = time.monotonic(), 0.0
        while passed < left and (seconds is not None or any(map(_will_end, self._playbacks.values()))):
            step = min(0.025, left - passed)
            passed += step
            if self._device or self._retry_at:
                time.sleep(max(began + passed - time.monotonic(), 0))
            self.advance(step)

    def wait_until_loaded(self, timeout: float = 60.0) -> bool:
        """Blocks until every clip played or preloaded so far is ready; False if `timeout` seconds pass first."""
        return not self._device or self._device.wait_until_loaded(timeout) or bool(self._device.fault)

    # Outputs

    def open_device(self, *, latency: float = 0.04, wait: bool = False) -> None:
        """Starts playing aloud through a buffer of `latency` seconds; with no device, warns once and stays silent."""
        self._latency = within("latency", latency, 0.005, 1)
        if not self._device:
            self._retry_at = None
            try:
                self._device = Device(self._budget, latency)
            except OSError as error:
                log.warning("No sound: the sound process could not start (%s).", error)
                return
            self._attach(self._device)
            self.preload(*self._preloaded.values())
        if wait:
            self._device.settled.wait(20)
            self._watch_device()

    @property
    def device_name(self) -> str | None:
        """The device that is playing, or None while there is none."""
        return self._device.name if self._device and not self._device.fault else None

    def _watch_device(self) -> None:
        if (device := self._device) is None:
            if self._retry_at and time.monotonic() >= self._retry_at:
                self.open_device(latency=self._latency)
        elif device.fault:
            self._drop_device()
            if device.name:
                log.warning("Sound was lost: %s. It resumes when a device is back.", device.fault)
                self._retries = 0
            if self._retries is None:
                log.warning("No sound: %s. `footlight doctor` says how to mend it.", device.fault.rstrip("."))
            else:
                self._retry_at = time.monotonic() + _RETRY_SECONDS[min(self._retries, len(_RETRY_SECONDS) - 1)]
                self._retries += 1

    def _drop_device(self) -> None:
        if self._device:
            self._outputs.remove(self._device)
            self._device.close()
        self._device = self._retry_at = None

    def start_recording(self) -> None:
        """Mixes offline from now on, in step with `advance`, so that the same calls give the same samples."""
        if not self._recorder:
            self._recorder = Recorder(self._budget)
            self._attach(self._recorder)

    @property
    def recording(self) -> Samples:
        """The mix since `start_recording`, as read-only float32 shaped (frames, 2) at 48 kHz."""
        if not self._recorder:
            raise SoundError("Nothing is being recorded. Call start_recording() before the sound plays.")
        return self._recorder.samples()

    def save_recording(self, path: _files.StrPath) -> None:
        """Writes `recording` in the format that the name ends in."""
        _files.write(path, self.recording, RATE)

    def close(self) -> None:
        """Stops every sound and ends the child process; the recording stays readable."""
        self.stop_all()
        self._drop_device()
        if self._recorder:
            self._recorder.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _will_end(playback: Playback) -> bool:
    return not playback.paused and (bool(playback._queued) or playback._loop_offset is None)
