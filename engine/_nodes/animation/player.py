"""AnimationPlayer."""

import dataclasses
from collections.abc import Iterator
from typing import Any

from ..._core.errors import did_you_mean, log
from ..._core.properties import export
from ..._core.signal import Signal, emit_if_used
from ..._tree.easing import CURVES
from ..._tree.node import Node
from ..._tree.tweeners import blend
from .animation import Animation
from .mixer import AnimationMixer
from .playhead import Playhead, Stretch
from .track import CAPTURE, EPSILON, to_time

_OLD_NAMES = {
    "playback_process_mode": "callback_mode_process",
    "method_call_mode": "callback_mode_method",
    "playback_active": "active",
    "playback_speed": "speed_scale",
}


@dataclasses.dataclass
class _Capture:
    """The values that properties had when an animation started, which fade into the animation's."""

    values: dict[tuple[Node, str], Any]
    seconds: float
    trans: int
    ease: int
    elapsed: float = 0.0


def _checked_bounds(head: Playhead) -> tuple[float, float]:
    first, last = head.bounds()
    if first >= last:
        raise ValueError(f"a section must start before it ends, and {first} s is not before {last} s")
    return first, last


class AnimationPlayer(AnimationMixer):
    """Plays the animations of its libraries, one at a time, and can cross-fade from one to the next."""

    animation_changed = Signal[str, str]()  # the old name and the new, when a queued animation starts
    current_animation_changed = Signal[str]()

    autoplay = export("")
    speed_scale = export(1.0, convert=to_time)  # negative plays backwards
    playback_default_blend_time = export(0.0, range=(0.0, 4096.0))
    playback_auto_capture = export(True)
    playback_auto_capture_duration = export(-1.0)  # negative: until the first key
    playback_auto_capture_transition_type = export(0, range=(0, 11))
    playback_auto_capture_ease_type = export(0, range=(0, 3))

    _fl_derived: tuple[str, ...] = ("current_animation", "assigned_animation")
    _fl_head: Playhead | None = None
    _fl_capture: _Capture | None = None
    _fl_playing = _fl_started = _fl_jumped = _fl_stopped = False

    def __init__(self, **properties: Any) -> None:
        self._fl_fading: list[Playhead] = []
        self._fl_waiting: list[str] = []
        self._fl_next: dict[str, str] = {}
        self._fl_blend_times: dict[tuple[str, str], float] = {}
        super().__init__(**properties)

    @property
    def current_animation(self) -> str:
        """The animation that is playing, or "". Setting it plays another, or stops; it never restarts."""
        return self.assigned_animation if self._fl_playing else ""

    @current_animation.setter
    def current_animation(self, name: str) -> None:
        if name in ("", "[stop]"):
            self.stop()
        elif name != self.current_animation:
            speed = self._fl_head.speed if self._fl_head and self._fl_playing else 1.0
            self.play(name, -1, speed, speed < 0)

    @property
    def assigned_animation(self) -> str:
        """The animation that is playing, or was last. Setting it does not start a player that has stopped."""
        return self._fl_head.name if self._fl_head else ""

    @assigned_animation.setter
    def assigned_animation(self, name: str) -> None:
        if self._fl_playing:
            self.current_animation = name
        else:
            self._fl_head = Playhead(name, self.get_animation(name))
            emit_if_used(self, "current_animation_changed", name)

    @property
    def current_animation_position(self) -> float:
        """Seconds into the assigned animation."""
        return self._fl_head.time if self._fl_head else 0.0

    @property
    def current_animation_length(self) -> float:
        """The length of the assigned animation in seconds."""
        return self._fl_head.animation.length if self._fl_head else 0.0

    def play(self, name: str = "", custom_blend: float = -1, custom_speed: float = 1.0, from_end: bool = False) -> None:
        """Starts an animation in the next frame, or goes on with the last. `custom_blend` is a fade's seconds."""
        self.play_section(name, -1, -1, custom_blend, custom_speed, from_end)

    def play_backwards(self, name: str = "", custom_blend: float = -1) -> None:
        """Plays an animation from its end to its start."""
        self.play(name, custom_blend, -1.0, True)

    def play_section(
        self,
        name: str = "",
        start_time: float = -1,
        end_time: float = -1,
        custom_blend: float = -1,
        custom_speed: float = 1.0,
        from_end: bool = False,
    ) -> None:
        """Plays the part of an animation between two times. A negative time means its start or its end."""
        name = name or self.assigned_animation
        head = Playhead(name, self.get_animation(name), 0.0, to_time(custom_speed), start_time, end_time)
        _checked_bounds(head)
        self._fl_waiting = []
        if self._fl_begin(head, custom_blend, from_end) and self.playback_auto_capture:
            self._fl_start_capture(head, from_end)

    def play_section_with_markers(
        self,
        name: str = "",
        start_marker: str = "",
        end_marker: str = "",
        custom_blend: float = -1,
        custom_speed: float = 1.0,
        from_end: bool = False,
    ) -> None:
        """Plays the part of an animation between two markers. An empty name means its start or its end."""
        animation = self.get_animation(name or self.assigned_animation)
        start, end = (animation.get_marker_time(marker) if marker else -1 for marker in (start_marker, end_marker))
        self.play_section(name, start, end, custom_blend, custom_speed, from_end)

    def play_section_backwards(
        self, name: str = "", start_time: float = -1, end_time: float = -1, custom_blend: float = -1
    ) -> None:
        """Plays the part of an animation between two times, from its end to its start."""
        self.play_section(name, start_time, end_time, custom_blend, -1.0, True)

    def set_section(self, start_time: float = -1, end_time: float = -1) -> None:
        """Confines the assigned animation to a part of itself, without starting it again."""
        if (head := self._fl_head) is None:
            raise ValueError(f"{self!r} has no animation assigned to take a section of")
        first, last = _checked_bounds(dataclasses.replace(head, start=start_time, end=end_time))
        head.start, head.end, head.time = start_time, end_time, min(max(head.time, first), last)

    def reset_section(self) -> None:
        """Lets the assigned animation play to its own ends again."""
        if self._fl_head is not None:
            self.set_section()

    def has_section(self) -> bool:
        """Whether only a part of the assigned animation plays."""
        return self._fl_head is not None and max(self._fl_head.start, self._fl_head.end) >= 0

    def queue(self, name: str) -> None:
        """Plays an animation when those before it have ended."""
        self.get_animation(name)
        if self._fl_playing:
            self._fl_waiting.append(name)
        else:
            self.play(name)

    def get_queue(self) -> list[str]:
        """The animations that wait their turn."""
        return list(self._fl_waiting)

    def clear_queue(self) -> None:
        """Forgets the animations that wait their turn."""
        self._fl_waiting = []

    def pause(self) -> None:
        """Stops where it is, and clears the queue. `play()` goes on from there."""
        self._fl_playing = self._fl_started = False
        self._fl_waiting = []
        self._fl_silence()
        self._fl_schedule()

    def stop(self, keep_state: bool = False) -> None:
        """Stops and goes back to the start. With `keep_state` the nodes stay as they are."""
        self.pause()
        self._fl_fading, self._fl_capture, head = [], None, self._fl_head
        if head is not None:
            shown, self._fl_stopped = not self._fl_stopped, True
            head.time, head.speed = head.bounds()[0], 1.0
            if shown and not keep_state:
                self.seek(head.time, True, True)
            emit_if_used(self, "current_animation_changed", "")

    def seek(self, seconds: float, update: bool = False, update_only: bool = False) -> None:
        """Jumps to a time, skipping the keys between. `update` shows it now; `update_only` sets properties alone."""
        seconds = to_time(seconds)
        if self._fl_started and not update_only:
            self._fl_advance(0.0)
        if self._fl_freed or (head := self._fl_head) is None or not self.active:
            return
        first, last = head.bounds()
        wraps = head.animation.loop_mode == Animation.LOOP_LINEAR and not first <= seconds <= last
        head.time = first + (seconds - first) % (last - first) if wraps else min(max(seconds, first), last)
        self._fl_jumped, self._fl_started = True, False
        self._fl_silence()
        if update:
            self._fl_advance(0.0, values_only=update_only)

    def advance(self, delta: float) -> None:
        """Moves on by `delta` seconds now. `advance(0)` shows an animation that has just been started."""
        delta = to_time(delta)
        if self._fl_started and delta:
            self._fl_advance(0.0)
        if not self._fl_freed:
            self._fl_advance(delta)

    def is_playing(self) -> bool:
        """Whether an animation is playing, even at a speed of 0."""
        return self._fl_playing

    def get_playing_speed(self) -> float:
        """`speed_scale` times the speed given to `play`; 0 when not playing."""
        return self.speed_scale * self._fl_head.speed if self._fl_head and self._fl_playing else 0.0

    def animation_set_next(self, animation_from: str, animation_to: str) -> None:
        """Has one animation always queue another. An empty name undoes that."""
        self.get_animation(animation_from)
        self._fl_next[animation_from] = animation_to

    def animation_get_next(self, animation_from: str) -> str:
        """The animation that another always queues, or ""."""
        return self._fl_next.get(animation_from, "")

    def set_blend_time(self, animation_from: str, animation_to: str, sec: float) -> None:
        """Sets the seconds of the cross-fade between two animations."""
        self.get_animation(animation_from), self.get_animation(animation_to)
        self._fl_blend_times[animation_from, animation_to] = max(to_time(sec), 0.0)

    def get_blend_time(self, animation_from: str, animation_to: str) -> float:
        """The seconds set for the cross-fade between two animations."""
        return self._fl_blend_times.get((animation_from, animation_to), 0.0)

    def _fl_begin(self, head: Playhead, fade: float, from_end: bool) -> bool:
        """Makes a playhead the current one. False if it only goes on with what was playing."""
        old, (first, last) = self._fl_head, head.bounds()
        head.time = last if from_end else first
        same = old is not None and old.name == head.name
        self._fl_head = head
        if old and same and first <= old.time <= last and abs(old.time - (first if from_end else last)) > EPSILON:
            head.time = old.time
            if self._fl_playing:
                if head.animation.loop_mode == Animation.LOOP_PINGPONG and old.speed < 0 and not from_end:
                    head.speed = -head.speed  # Scripts call play() each frame, and must not turn it round.
                self._fl_queue_next(head.name)
                return False
        if old and fade < 0:
            fade = self.get_blend_time(old.name, head.name) or self.playback_default_blend_time
        if old and fade > 0 and not self._fl_stopped:
            self._fl_fading.append(dataclasses.replace(old, weight=self._fl_own_weight(), fade=fade))
        else:
            self._fl_fading = []
        if self._fl_warned:  # A node that was missing may have come since.
            self.clear_caches()
        self._fl_silence()
        self._fl_capture = None
        self._fl_playing = self._fl_started = True
        self._fl_jumped = self._fl_stopped = False
        self._fl_schedule()
        self._fl_queue_next(head.name)
        if not same:
            emit_if_used(self, "current_animation_changed", head.name)
        if not self._fl_freed:
            emit_if_used(self, "animation_started", head.name)
        return not self._fl_freed

    def _fl_queue_next(self, name: str) -> None:
        if self.has_animation(following := self.animation_get_next(name)):
            self._fl_waiting.append(following)

    def _fl_own_weight(self) -> float:
        return max(1.0 - sum(head.weight for head in self._fl_fading), 0.0)

    def _fl_start_capture(self, head: Playhead, from_end: bool) -> None:
        if not head.animation.capture_included:
            return
        bindings = [each for each in self._fl_bindings(head) if each.track.update == CAPTURE]
        seconds = self.playback_auto_capture_duration
        if seconds < 0:
            gaps = (
                head.time - each.track.times[-1] if from_end else each.track.times[0] - head.time for each in bindings
            )
            seconds = max(gaps, default=0.0)
        if seconds > 0:
            values = {(each.node, each.key): each.node.get_indexed(each.key) for each in bindings}
            curve = self.playback_auto_capture_transition_type, self.playback_auto_capture_ease_type
            self._fl_capture = _Capture(values, seconds, *curve)

    def _fl_advance(self, delta: float, *, values_only: bool = False) -> None:
        if (head := self._fl_head) is None or not self.active:
            return
        started, jumped, before = self._fl_started, self._fl_jumped, head.time
        self._fl_started = self._fl_jumped = False
        speed, seconds = self.speed_scale * head.speed, 0.0 if started else delta * self.speed_scale
        stretches = [Stretch(before, before, True)] if started or jumped else []
        stretches += head.move(seconds * head.speed)
        events = self._fl_events(head, stretches, jumped=jumped, values_only=values_only)
        first, last = head.bounds()
        ended = bool(speed) and not head.animation.loop_mode and head.time == (last if speed > 0 else first)
        if ended:
            self._fl_fading, self._fl_capture = [], None
        self._fl_apply(head.name, self._fl_values(head, seconds), events)
        if self._fl_freed:
            return
        if self._fl_sounds:
            self._fl_trim_sounds()
        emit_if_used(self, "mixer_applied")
        if ended and not self._fl_freed and self._fl_playing and self._fl_head is head and not self._fl_jumped:
            self._fl_finish(head.name, notify=before != head.time)

    def _fl_values(self, head: Playhead, seconds: float) -> list[Any]:
        for old in self._fl_fading:
            old.move(seconds * old.speed)
        head.weight = self._fl_own_weight()
        mixed = self._fl_mix([head, *self._fl_fading])
        for old in self._fl_fading:
            old.weight -= abs(seconds) / old.fade
        self._fl_fading = [old for old in self._fl_fading if old.weight > EPSILON]
        if (capture := self._fl_capture) is not None:
            capture.elapsed += abs(seconds)
            share = CURVES[capture.trans][capture.ease](min(capture.elapsed / capture.seconds, 1.0))
            for target in capture.values.keys() & mixed.keys():
                binding, value, weight = mixed[target]
                mixed[target] = binding, blend(capture.values[target], value, share), weight
            if capture.elapsed >= capture.seconds:
                self._fl_capture = None
        return [(binding, value) for binding, value, _ in mixed.values()]

    def _fl_finish(self, name: str, *, notify: bool) -> None:
        if self._fl_waiting:
            following, *rest = self._fl_waiting
            self.play(following)
            if not self._fl_freed:
                self._fl_waiting = rest + self._fl_waiting
                emit_if_used(self, "animation_changed", name, following)
            return
        self._fl_playing = False
        self._fl_schedule()
        if notify:
            emit_if_used(self, "animation_finished", name)

    def _fl_schedule(self) -> None:
        running, mode = self._fl_playing and self.active, self.callback_mode_process
        self._fl_set_internal(
            process=running and mode == AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_IDLE,
            physics=running and mode == AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS,
        )

    def _fl_process(self, delta: float) -> None:
        self._fl_advance(delta)

    def _fl_physics_process(self, delta: float) -> None:
        self._fl_advance(delta)

    def _fl_ready(self) -> None:
        super()._fl_ready()
        if self.has_animation(self.autoplay):
            self.play(self.autoplay)
            if not self._fl_freed:
                self._fl_advance(0.0)
        elif self.autoplay:
            log.warning("%r: %s", self, self._fl_autoplay_fault())

    def _fl_autoplay_fault(self) -> str:
        hint = did_you_mean(self.autoplay, self.get_animation_list())
        return f'there is no animation "{self.autoplay}" to autoplay.{hint}'

    def _fl_problems(self) -> Iterator[str]:
        yield from super()._fl_problems()
        if self.autoplay and not self.has_animation(self.autoplay):
            yield self._fl_autoplay_fault()

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if key in _OLD_NAMES:
            self.set(_OLD_NAMES[key], value)
        elif key.startswith("next/"):
            self._fl_next[key.removeprefix("next/")] = str(value)
        elif key == "blend_times":
            triples = zip(value[::3], value[1::3], value[2::3], strict=True)
            self._fl_blend_times = {(str(old), str(new)): max(to_time(seconds), 0.0) for old, new, seconds in triples}
        else:
            return super()._fl_set_keyed(key, value)
        return True

    def _fl_keyed(self) -> dict[str, Any]:
        keyed = super()._fl_keyed() | {f"next/{name}": following for name, following in self._fl_next.items()}
        times = [each for pair, seconds in self._fl_blend_times.items() for each in (*pair, seconds)]
        return keyed | ({"blend_times": times} if times else {})
