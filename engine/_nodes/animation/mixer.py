"""AnimationMixer: what applies animations to nodes."""

import functools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from ..._core.errors import blame, did_you_mean, log
from ..._core.methods import find_method
from ..._core.object import Object
from ..._core.properties import export, settable
from ..._core.scalars import lerp_angle
from ..._core.signal import Signal, emit_if_used
from ..._tree.node import Node
from ..._tree.tweeners import blend
from . import track as tracks
from .animation import Animation
from .library import AnimationLibrary, checked_name
from .playhead import Playhead, Stretch
from .track import Track

_NEEDS = {tracks.AUDIO: ("stream", "plays no sound"), tracks.ANIMATION: ("play_section", "is no AnimationPlayer")}


class Binding(NamedTuple):
    """A track, and the node and property that its path leads to."""

    track: Track
    node: Any
    key: str
    setter: Callable[[Any], None]


def _libraries(value: Any) -> dict[str, AnimationLibrary]:
    libraries = {checked_name(name, empty=True): each for name, each in dict(value).items() if each is not None}
    if not all(isinstance(each, AnimationLibrary) for each in libraries.values()):
        raise TypeError(f"expected an AnimationLibrary for each name, not {value!r}")
    return libraries


class AnimationMixer(Node):
    """The base of AnimationPlayer: it holds libraries, and blends their tracks into the nodes that they name."""

    ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS, ANIMATION_CALLBACK_MODE_PROCESS_IDLE = range(2)
    ANIMATION_CALLBACK_MODE_PROCESS_MANUAL = 2
    ANIMATION_CALLBACK_MODE_METHOD_DEFERRED, ANIMATION_CALLBACK_MODE_METHOD_IMMEDIATE = range(2)
    ANIMATION_CALLBACK_MODE_DISCRETE_DOMINANT, ANIMATION_CALLBACK_MODE_DISCRETE_RECESSIVE = range(2)
    ANIMATION_CALLBACK_MODE_DISCRETE_FORCE_CONTINUOUS = 2

    animation_started = Signal[str]()
    animation_finished = Signal[str]()  # never for an animation that loops
    animation_libraries_updated = Signal[()]()
    mixer_applied = Signal[()]()

    active = export(True, changed="_fl_schedule")
    root_node = export("..", changed="clear_caches")  # where the tracks' paths start
    libraries = export({}, convert=_libraries, changed="_fl_libraries_changed")  # by name; "" is the default one
    callback_mode_process = export(1, range=(0, 2), changed="_fl_schedule")
    callback_mode_method = export(0, range=(0, 1))
    callback_mode_discrete = export(1, range=(0, 2))
    deterministic = export(False)  # whether what an animation has no track for takes its value from "RESET"
    audio_max_polyphony = export(32, range=(0, 128))
    reset_on_save = export(True)  # only an editor uses it

    def __init__(self, **properties: Any) -> None:
        self._fl_bound: dict[Animation, tuple[int, list[Binding]]] = {}
        self._fl_warned: set[str] = set()
        self._fl_sounds: list[tuple[Any, float]] = []  # playbacks, and the position at which each is cut
        self._fl_nested: list[Any] = []  # the players that animation tracks have started
        super().__init__(**properties)

    def add_animation_library(self, name: str, library: AnimationLibrary) -> None:
        """Adds a library. Its animations are called `name/animation`, or just `animation` if `name` is empty."""
        if name in self.libraries:
            raise ValueError(f'{self!r} already has a library "{name}"')
        self.libraries = {**self.libraries, name: library}

    def remove_animation_library(self, name: str) -> None:
        """Removes a library."""
        self.get_animation_library(name)
        self.libraries = {key: library for key, library in self.libraries.items() if key != name}

    def has_animation_library(self, name: str) -> bool:
        """Whether there is a library with this name."""
        return name in self.libraries

    def get_animation_library(self, name: str) -> AnimationLibrary:
        """The library with this name."""
        if name not in self.libraries:
            raise ValueError(f'{self!r} has no library "{name}".{did_you_mean(name, self.libraries)}')
        return self.libraries[name]

    def get_animation_library_list(self) -> list[str]:
        """The names of the libraries, sorted."""
        return sorted(self.libraries)

    def has_animation(self, name: str) -> bool:
        """Whether there is an animation with this name."""
        library, _, short = name.rpartition("/")
        return library in self.libraries and self.libraries[library].has_animation(short)

    def get_animation(self, name: str) -> Animation:
        """The animation with this name."""
        if not self.has_animation(name):
            raise ValueError(f'{self!r} has no animation "{name}".{did_you_mean(name, self.get_animation_list())}')
        library, _, short = name.rpartition("/")
        return self.libraries[library].get_animation(short)

    def get_animation_list(self) -> list[str]:
        """The names of all animations, sorted."""
        libraries = self.libraries.items()
        return sorted(f"{key}/{name}".lstrip("/") for key, each in libraries for name in each.get_animation_list())

    def find_animation(self, animation: Animation) -> str:
        """The name of an animation, or "" if it is in no library here."""
        return next((name for name in self.get_animation_list() if self.get_animation(name) is animation), "")

    def clear_caches(self) -> None:
        """Has the tracks look their nodes up again, as is needed after one is renamed or moved."""
        self._fl_bound = {}

    def _fl_schedule(self) -> None:
        """Hook: when this node should be processed may have changed."""

    def _fl_libraries_changed(self) -> None:
        self.clear_caches()
        emit_if_used(self, "animation_libraries_updated")

    def _fl_enter(self) -> None:
        super()._fl_enter()
        self.clear_caches()

    def _fl_exit(self) -> None:
        self._fl_silence()
        super()._fl_exit()

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if key.startswith("libraries/"):
            self.libraries = {**self.libraries, key.removeprefix("libraries/"): value}
        return key.startswith("libraries/") or super()._fl_set_keyed(key, value)

    def _fl_problems(self) -> Iterator[str]:
        """What is wrong with the tracks, for `footlight check`."""
        for name in self.get_animation_list():
            for track in self.get_animation(name)._fl_tracks:
                if isinstance(fault := self._fl_bind(name, track), str):
                    yield fault

    def _fl_bind(self, name: str, track: Track) -> Binding | str | None:
        """A track's binding; or what is wrong with it; or None if there is nothing to play and nothing to say."""
        if not track.enabled or not track.times:
            return None
        root, key = self.get_node_or_null(self.root_node), track.path.partition(":")[2]
        node = root.get_node_or_null(track.path) if root else None
        fault = "there is no such node" if node is None else _fault(track, node, key)
        if fault:
            # Where a script or type is absent, loading has said so.
            quiet = hasattr(node, "_fl_planned") or hasattr(node, "_fl_unread")
            return None if quiet else f'the animation "{name}" skips its track "{track.path}": {fault}'
        assert isinstance(node, Object)
        plain = key in settable(type(node))
        return Binding(track, node, key, functools.partial(node.__setattr__ if plain else node.set_indexed, key))

    def _fl_bindings(self, head: Playhead) -> list[Binding]:
        version, bindings = self._fl_bound.get(head.animation, (-1, []))
        if version != head.animation._fl_version or any(each.node._fl_freed for each in bindings):
            found = [self._fl_bind(head.name, track) for track in head.animation._fl_tracks]
            for fault in found:
                if isinstance(fault, str) and fault not in self._fl_warned and version < 0:
                    self._fl_warned.add(fault)
                    log.warning("%r: %s", self, fault)
            bindings = [each for each in found if isinstance(each, Binding)]
            self._fl_bound[head.animation] = head.animation._fl_version, bindings
        return bindings

    def _fl_is_smooth(self, track: Track) -> bool:
        forced = self.callback_mode_discrete == AnimationMixer.ANIMATION_CALLBACK_MODE_DISCRETE_FORCE_CONTINUOUS
        return track.kind == tracks.BEZIER or (
            track.kind == tracks.VALUE and (track.update != tracks.DISCRETE or forced)
        )

    def _fl_mix(self, heads: Iterable[Playhead]) -> dict[tuple[Node, str], tuple[Binding, Any, float]]:
        """For each property that these set each frame: its binding, its weighted mean, and the weight in all."""
        mixed: dict[tuple[Node, str], tuple[Binding, Any, float]] = {}

        def add(head: Playhead, binding: Binding, weight: float) -> None:
            value = head.animation._fl_sample(binding.track, head.time)
            if value is not None and weight > 0:
                _, before, total = mixed.get((binding.node, binding.key), (binding, None, 0.0))
                if total:
                    angle = binding.track.interpolation >= tracks.LINEAR_ANGLE and isinstance(value, float)
                    value = (lerp_angle if angle else blend)(before, value, weight / (total + weight))
                mixed[binding.node, binding.key] = binding, value, total + weight

        for head in heads:
            for binding in self._fl_bindings(head):
                if self._fl_is_smooth(binding.track):
                    add(head, binding, head.weight)
        if self.deterministic and self.has_animation("RESET"):
            for binding in self._fl_bindings(rest := Playhead("RESET", self.get_animation("RESET"))):
                if self._fl_is_smooth(binding.track):
                    add(rest, binding, 1.0 - mixed.get((binding.node, binding.key), (None, None, 0.0))[2])
        return mixed

    def _fl_events(
        self, head: Playhead, stretches: list[Stretch], *, jumped: bool, values_only: bool
    ) -> list[tuple[Binding, Any, float]]:
        """The keys that have been reached, each with the seconds by which it is past."""
        events = []
        for binding in self._fl_bindings(head):
            track = binding.track
            if self._fl_is_smooth(track) or (values_only and track.kind != tracks.VALUE):
                continue
            if jumped and track.kind != tracks.METHOD:
                reached = [(key, head.time) for key in [track.last_at(head.time)] if key >= 0]
            else:
                reached = [(key, stretch.end) for stretch in stretches for key in track.passed(*stretch)]
            events += [(binding, track.values[key], now - track.times[key]) for key, now in reached]
        return events

    def _fl_apply(self, name: str, values: list[tuple[Binding, Any]], events: list[tuple[Binding, Any, float]]) -> None:
        """Sets values and acts on keys. Either may free any node, also this one."""
        smooth = [(binding, value, 0.0) for binding, value in values]
        dominant = self.callback_mode_discrete == AnimationMixer.ANIMATION_CALLBACK_MODE_DISCRETE_DOMINANT
        for binding, value, late in [*smooth, *events] if dominant else [*events, *smooth]:
            if self._fl_freed:
                return
            if binding.node._fl_freed:
                continue
            try:
                if binding.track.kind in (tracks.VALUE, tracks.BEZIER):
                    binding.setter(value)
                else:
                    self._fl_act(binding, value, late)
            except Exception as error:
                blame(error, f'the track "{binding.track.path}" of the animation "{name}" of {self!r}')
                raise

    def _fl_act(self, binding: Binding, value: Any, late: float) -> None:
        node = binding.node
        if binding.track.kind == tracks.METHOD:
            immediate = self.callback_mode_method == AnimationMixer.ANIMATION_CALLBACK_MODE_METHOD_IMMEDIATE
            (node._fl_call if immediate else node.call_deferred)(find_method(node, value["method"]), *value["args"])
        elif binding.track.kind == tracks.AUDIO:
            self._fl_sound(node, value, late)
        elif value == "[stop]":
            node.stop()
        else:
            node.play(value)
            node.seek(max(late, 0.0), True)
            self._fl_nested = [*(each for each in self._fl_nested if each is not node), node]

    def _fl_sound(self, player: Any, clip: dict[str, Any], late: float) -> None:
        stream = clip["stream"]
        if stream is None or late < -tracks.EPSILON or not player.is_inside_tree() or not self.audio_max_polyphony:
            return
        # A key that is only a frame late keeps its attack; a jump into the middle of a sound starts there.
        start = clip["start_offset"] + (late if late > 0.1 else 0.0)
        end = stream.get_length() - clip["end_offset"]
        if start < end:
            player.stream, player.max_polyphony = stream, self.audio_max_polyphony
            player.play(start)
            if player.has_stream_playback():
                self._fl_sounds.append((player.get_stream_playback(), end if clip["end_offset"] else math.inf))

    def _fl_trim_sounds(self) -> None:
        for playback, end in self._fl_sounds:
            if playback.position >= end:
                playback.stop()
        self._fl_sounds = [sound for sound in self._fl_sounds if sound[0].playing]

    def _fl_silence(self) -> None:
        """Stops the sounds and the other players that tracks have started."""
        sounds, nested, self._fl_sounds, self._fl_nested = self._fl_sounds, self._fl_nested, [], []
        for playback, _ in sounds:
            playback.stop()
        for player in nested:
            if not player._fl_freed and player is not self:
                player.stop(True)


def _fault(track: Track, node: Node, key: str) -> str:
    if track.kind in _NEEDS:
        return "" if hasattr(node, _NEEDS[track.kind][0]) else f"{type(node).__name__} {_NEEDS[track.kind][1]}"
    if track.kind == tracks.METHOD:
        lacking = (each["method"] for each in track.values if not find_method(node, each["method"]))
        return next(
            (f'{type(node).__name__} has no method "{name}".{did_you_mean(name, dir(node))}' for name in lacking), ""
        )
    try:
        node.get_indexed(key)
    except AttributeError as error:
        return str(error)
    return ""
