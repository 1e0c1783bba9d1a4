"""The process that owns the sound device. It only mixes: loading and pitching happen in workers of its own."""

import gc
import itertools
import os
import queue
import sys
import threading
import time
from collections import deque
from functools import partial
from typing import IO, NoReturn

import numpy as np

from ._base import BLOCK, RATE, Samples, SoundError
from ._clip import Recipe
from ._library import Library, Sound
from ._mix import Command, Mix
from ._prepare import prepare
from ._process import Workers, post, receive
from ._voices import Cue, Part

_STALL_SECONDS = 3.0
_METER_SECONDS = 0.05


class _Player:
    def __init__(self, library: Library) -> None:
        self.mix = Mix(self._fetch)
        self.commands: deque[Command] = deque()
        self.events: queue.SimpleQueue[tuple[str, object]] = queue.SimpleQueue()  # for the game
        self.last_block = self._metered_at = time.monotonic()
        self._library = library
        self._workers = Workers("loader")
        self._samples: dict[str, Samples] = {}  # of the clips that are not files
        self._marks: list[int] = []
        self._urgent = True
        self._order = itertools.count()
        self._waiting: dict[Recipe, list[Part]] = {}
        self._taken: set[Recipe] = set()  # being loaded now
        self._lock = threading.Lock()
        self._failed: set[Recipe] = set()
        self._requests: queue.PriorityQueue[tuple[bool, int, Cue]] = queue.PriorityQueue()
        self._loaded: deque[tuple[Recipe, Sound | None]] = deque()
        for _ in range(min(max((os.cpu_count() or 1) - 2, 2), 4)):
            threading.Thread(target=self._load, daemon=True).start()

    def _fetch(self, part: Part) -> None:
        recipe = part.cue.recipe
        if (sound := self._library.find(recipe)) or recipe in self._failed:
            part.fill(sound)
        else:
            self._waiting.setdefault(recipe, []).append(part)
            cue = part.cue._replace(samples=self._samples.get(recipe.version))
            self._requests.put((not self._urgent, next(self._order), cue))  # a play overtakes every preload

    def _load(self) -> None:
        while True:
            cue = self._requests.get()[2]
            recipe = cue.recipe
            with self._lock:
                if recipe in self._taken or recipe not in self._waiting:
                    continue
                self._taken.add(recipe)
            sound = None
            try:
                elsewhere = partial(self._workers.run, recipe.source or "A clip", prepare)
                sound = self._library.load(recipe, cue.samples, elsewhere)
            except (SoundError, OSError, MemoryError) as error:
                self.events.put(("warning", str(error)))
            self._loaded.append((recipe, sound))

    def fill(self, out: Samples, *_: object) -> None:
        """The device's callback."""
        try:
            self._catch_up()
            out[:] = self.mix.render()
        except Exception as error:
            self.events.put(("lost", f"the mixer failed with {error!r}"))
            out[:] = 0
        self.last_block = time.monotonic()
        if self.mix.peaks and self.last_block - self._metered_at > _METER_SECONDS:
            self.events.put(("peaks", self.mix.peaks))
            self.mix.peaks, self._metered_at = {}, self.last_block

    def _catch_up(self) -> None:
        while self._loaded:
            recipe, sound = self._loaded.popleft()
            if sound is None:
                self._failed.add(recipe)
            for part in self._waiting.pop(recipe, ()):
                part.fill(sound)
            self._taken.discard(recipe)
        for _ in range(min(len(self.commands), 1000)):
            command = self.commands.popleft()
            if command[0] == "mark":
                self._marks.append(command[1])
            elif command[0] == "keep":
                self._samples[command[1]] = command[2]
            elif command[0] == "forget":
                self._samples.pop(command[1], None)
            else:
                self._urgent = command[0] != "preload"
                self.mix.apply(command)
        if self._marks and not self._waiting:
            self.events.put(("loaded", self._marks[-1]))
            self._marks.clear()


def serve(inbox: IO[bytes], outbox: IO[bytes]) -> NoReturn:
    """Plays until the game goes or the device does. The game starts another process to try the device again."""
    messages = receive(inbox)
    budget, latency = next(messages)
    library = Library(budget)
    player = _Player(library)

    def leave() -> NoReturn:
        library.close()
        os._exit(0)  # closing a stream whose server has gone can hang

    def listen() -> None:
        try:
            for command in messages:
                player.commands.append(command)
            player.commands.extend(("stop", number, 0.0) for number in list(player.mix.voices))
            time.sleep(latency + 0.03)  # lets the fades be heard
        finally:
            leave()

    threading.Thread(target=listen, daemon=True).start()
    try:
        import sounddevice  # raises OSError without PortAudio, and can abort on a broken ALSA set-up

        stream = sounddevice.OutputStream(
            RATE,
            BLOCK,
            channels=2,
            dtype=np.float32,
            latency=latency,
            callback=player.fill,
            finished_callback=lambda: player.events.put(("lost", "the device went away")),
        )
        gc.freeze()
        sys.setswitchinterval(0.001)
        stream.start()
        post(outbox, ("opened", sounddevice.query_devices(stream.device)["name"]))
    except Exception as error:
        post(outbox, ("lost", "no output device was found" if "device -1" in str(error) else str(error)))
        leave()

    player.last_block = time.monotonic()
    while time.monotonic() - player.last_block < _STALL_SECONDS:
        for voice in list(player.mix.voices.values()):
            voice.read_ahead()
        try:
            event = player.events.get(timeout=0.25)
        except queue.Empty:
            continue
        post(outbox, event)
        if event[0] == "lost":
            leave()
    post(outbox, ("lost", "the device stopped asking for sound"))
    leave()
