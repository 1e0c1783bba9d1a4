"""AudioStreamPlayer, and what it shares with the positional player."""

import math
from typing import Any

from footlight.audio import Playback

from ..._core.properties import export, refusal, to_bool, to_float
from ..._core.scalars import clamp
from ..._core.signal import Signal
from ..._resources.audio_stream import AudioStream
from ..._tree.node import Node
from ..._tree.sound import TreeAudio


def db_to_linear(db: float) -> float:
    """Decibels as a factor: -6 is about 0.5."""
    return float(10 ** (db / 20))


def linear_to_db(lin: float) -> float:
    """A factor as decibels: 0.5 is about -6, and 0 is minus infinity."""
    return 20 * math.log10(lin) if lin else -math.inf


class Player(Node):
    """The base of the nodes that play an AudioStream."""

    finished = Signal[()]()

    stream = export(AudioStream, changed="_fl_stream_changed")
    volume_db = export(0.0, range=(-math.inf, 80.0), changed="_fl_push_sound")
    pitch_scale = export(1.0, range=(1e-6, math.inf), changed="_fl_push_sound")
    autoplay = export(False)
    max_polyphony = export(1, range=(1, 1024))
    bus = export("Master", changed="_fl_push_sound")
    priority = export(0)  # when voices run out, a higher one is kept
    playback_type = export(0, range=(0, 2))  # only matters in a browser

    _fl_derived: tuple[str, ...] = ("playing", "stream_paused", "volume_linear")
    _fl_playbacks: tuple[Playback, ...] = ()
    _fl_mixer: TreeAudio | None = None
    _fl_start_on_entry = False
    _fl_could_process = True
    _fl_looping: bool | None = None

    @property
    def playing(self) -> bool:
        """Whether a sound is playing and not paused. Setting it calls `play` or `stop`."""
        return any(playback.playing and not playback.paused for playback in self._fl_playbacks)

    @playing.setter
    def playing(self, playing: bool) -> None:
        if not to_bool(playing):
            self.stop()
        elif self.is_inside_tree():
            self.play()
        else:
            self._fl_start_on_entry = True

    @property
    def stream_paused(self) -> bool:
        """Holds the sounds where they are. Pausing the tree, or leaving it, sets this too."""
        return any(playback.playing and playback.paused for playback in self._fl_playbacks)

    @stream_paused.setter
    def stream_paused(self, paused: bool) -> None:
        for playback in self._fl_playbacks:
            playback.paused = to_bool(paused)

    @property
    def volume_linear(self) -> float:
        """`volume_db` as a factor."""
        return db_to_linear(self.volume_db)

    @volume_linear.setter
    def volume_linear(self, factor: float) -> None:
        try:
            self.volume_db = linear_to_db(max(to_float(factor), 0.0))
        except (TypeError, ValueError) as error:
            raise refusal(self, "volume_linear", error) from None

    def play(self, from_position: float = 0.0) -> None:
        """Plays `stream` from a time in seconds. Past `max_polyphony`, this player's oldest sound stops."""
        mixer, stream = self.tree.audio, self.stream
        if stream is None:
            return
        if self._fl_looping not in (None, stream.loop):
            stream = stream.duplicate()
            stream.loop = not stream.loop
        start, (bus, volume_db, pan, speed) = max(to_float(from_position), 0.0), self._fl_sound()
        live = [playback for playback in self._fl_playbacks if playback.playing]
        for playback in live[: max(len(live) + 1 - self.max_polyphony, 0)]:
            playback.stop()
        new = mixer.play(
            stream, bus=bus, volume_db=volume_db, pan=pan, speed=speed, start=start, priority=self.priority
        )
        self._fl_keep([*(playback for playback in self._fl_playbacks if playback.playing or playback.finished), new])

    def seek(self, to_position: float) -> None:
        """Goes on from a time in seconds, if playing."""
        if self.playing:
            self.stop()
            self.play(to_position)

    def stop(self) -> None:
        """Stops every sound of this player, with no click and no `finished`."""
        self._fl_start_on_entry = False
        for playback in self._fl_playbacks:
            playback.stop()
        self._fl_keep([])

    def is_playing(self) -> bool:
        """The same as `playing`."""
        return self.playing

    def get_playback_position(self) -> float:
        """Seconds into the newest sound; 0 with none."""
        return self.get_stream_playback().position if self.has_stream_playback() else 0.0

    def has_stream_playback(self) -> bool:
        """Whether a sound is playing or paused."""
        return any(playback.playing for playback in self._fl_playbacks)

    def get_stream_playback(self) -> Playback:
        """The newest sound, to fade it out or to queue another after it."""
        for playback in reversed(self._fl_playbacks):
            if playback.playing:
                return playback
        raise ValueError(f"{self!r} has no sound. Call play() first, or check has_stream_playback().")

    def _fl_place(self) -> tuple[float, float]:
        """Hook: the gain in decibels and the pan that the node's place gives."""
        return 0.0, 0.0

    def _fl_sound(self) -> tuple[str, float, float, float]:
        gain_db, pan = self._fl_place()
        bus = self.bus if self.tree.audio._find_bus(self.bus) else "Master"
        return bus, min(self.volume_db + gain_db, 80), pan, clamp(self.pitch_scale, 0.01, 32)

    def _fl_push_sound(self) -> None:
        if self._fl_playbacks and self.is_inside_tree():
            sound = self._fl_sound()
            for playback in self._fl_playbacks:
                playback.bus, playback.volume_db, playback.pan, playback.speed = sound

    def _fl_keep(self, playbacks: list[Playback]) -> None:
        if self._fl_mixer:
            self._fl_mixer._fl_owned.difference_update(self._fl_playbacks)
            self._fl_mixer._fl_owned.update(playbacks)
        self._fl_playbacks = tuple(playbacks)
        self._fl_set_internal(process=bool(playbacks))

    def _fl_stream_changed(self) -> None:
        if self.is_inside_tree() and self.stream:
            self.tree.audio.preload(self.stream)
        if self._fl_playbacks:
            self.stop()

    def _fl_enter(self) -> None:
        super()._fl_enter()
        start, mixer = self.autoplay or self._fl_start_on_entry, self.tree.audio
        if mixer is not self._fl_mixer:
            self.stop()
        self._fl_mixer, self._fl_start_on_entry = mixer, False
        self.tree._fl_pause_watchers[self] = None
        if self.stream:
            mixer.preload(self.stream)
        if start:
            self.play()
        self._fl_could_process = self.can_process()
        self.stream_paused = not self._fl_could_process

    def _fl_exit(self) -> None:
        self.stream_paused = True
        super()._fl_exit()

    def _fl_release(self) -> None:
        self.stop()
        super()._fl_release()

    def _fl_pause_changed(self) -> None:
        super()._fl_pause_changed()
        if self.can_process() != self._fl_could_process:
            self._fl_could_process = not self._fl_could_process
            self.stream_paused = not self._fl_could_process

    def _fl_process(self, delta: float) -> None:
        super()._fl_process(delta)
        live = [playback for playback in self._fl_playbacks if playback.playing]
        if len(live) < len(self._fl_playbacks):
            self._fl_keep(live)
            self.finished.emit()

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if key == "parameters/looping":
            self._fl_looping = None if value is None else to_bool(value)
            return True
        return super()._fl_set_keyed(key, value)

    def _fl_keyed(self) -> dict[str, Any]:
        return super()._fl_keyed() | ({} if self._fl_looping is None else {"parameters/looping": self._fl_looping})


class AudioStreamPlayer(Player):
    """Plays a sound that has no place: music, or the interface's clicks."""

    MIX_TARGET_STEREO, MIX_TARGET_SURROUND, MIX_TARGET_CENTER = range(3)

    mix_target = export(0, range=(0, 2))  # the mix is always stereo
