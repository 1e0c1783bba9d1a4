"""Animation."""

import copy
import re
from typing import Any

from ..._core.color import Color
from ..._core.errors import did_you_mean
from ..._core.properties import export, to_bool, to_int
from ..._core.vector import VectorLike
from ..._resources.resource import Resource
from . import track as tracks
from .track import EPSILON, Track, one_of, to_time

_TRACK_KEY = re.compile(r"tracks/(\d{1,9})/(\w+)")
_EDITOR_FIELDS = ("imported", "use_blend")


class Animation(Resource):
    """Tracks of keys that set properties, call methods and play sounds. Times are in seconds."""

    TYPE_VALUE, TYPE_METHOD, TYPE_BEZIER, TYPE_AUDIO, TYPE_ANIMATION = tracks.KINDS.values()
    INTERPOLATION_NEAREST, INTERPOLATION_LINEAR, INTERPOLATION_CUBIC = range(3)
    INTERPOLATION_LINEAR_ANGLE, INTERPOLATION_CUBIC_ANGLE = range(3, 5)
    UPDATE_CONTINUOUS, UPDATE_DISCRETE, UPDATE_CAPTURE = range(3)
    LOOP_NONE, LOOP_LINEAR, LOOP_PINGPONG = range(3)
    FIND_MODE_NEAREST, FIND_MODE_APPROX, FIND_MODE_EXACT = range(3)

    length = export(1.0, convert=lambda seconds: max(to_time(seconds), 0.001), changed="emit_changed")
    loop_mode = export(0, range=(0, 2), changed="emit_changed")
    step = export(1 / 30)  # what an editor snaps keys to

    def __init__(self, **properties: Any) -> None:
        self._fl_tracks: list[Track] = []
        self._fl_markers: dict[str, float] = {}
        super().__init__(**properties)

    @property
    def capture_included(self) -> bool:
        """Whether any track has `UPDATE_CAPTURE`."""
        return any(track.update == tracks.CAPTURE for track in self._fl_tracks)

    def add_track(self, type: int, at_position: int = -1) -> int:
        """Adds an empty track, and returns its index."""
        if type not in tracks.KINDS.values():
            raise ValueError(f"{type!r} is not a type of track. Use one such as Animation.TYPE_VALUE.")
        index = at_position if 0 <= at_position < len(self._fl_tracks) else len(self._fl_tracks)
        self._fl_tracks.insert(index, Track(type))
        self.emit_changed()
        return index

    def remove_track(self, track_idx: int) -> None:
        """Removes a track."""
        self._fl_edit(track_idx)
        del self._fl_tracks[track_idx]

    def clear(self) -> None:
        """Removes all tracks, and resets the length and the loop mode."""
        self._fl_tracks, self.length, self.loop_mode = [], 1.0, Animation.LOOP_NONE
        self.emit_changed()

    def copy_track(self, track_idx: int, to_animation: "Animation") -> None:
        """Adds a copy of a track to another animation."""
        twin = copy.copy(self._fl_track(track_idx))
        twin.set_keys(twin.get_keys())
        to_animation._fl_tracks.append(twin)
        to_animation.emit_changed()

    def get_track_count(self) -> int:
        """How many tracks there are."""
        return len(self._fl_tracks)

    def find_track(self, path: str, type: int) -> int:
        """The index of the track with this path and type, or -1."""
        return next((at for at, each in enumerate(self._fl_tracks) if (each.path, each.kind) == (path, type)), -1)

    def track_get_type(self, track_idx: int) -> int:
        """One of the `TYPE_` numbers."""
        return self._fl_track(track_idx).kind

    def track_get_path(self, track_idx: int) -> str:
        """What a track acts on."""
        return self._fl_track(track_idx).path

    def track_set_path(self, track_idx: int, path: str) -> None:
        """Sets what a track acts on: a node such as `"Door"`, or a property such as `"Door:position:x"`."""
        if not isinstance(path, str):
            raise TypeError(f'expected a path such as "Door:position", not {path!r}')
        self._fl_edit(track_idx).path = str(path)

    def track_is_enabled(self, track_idx: int) -> bool:
        """Whether a track plays."""
        return self._fl_track(track_idx).enabled

    def track_set_enabled(self, track_idx: int, enabled: bool) -> None:
        """Switches a track on or off."""
        self._fl_edit(track_idx).enabled = to_bool(enabled)

    def track_get_interpolation_type(self, track_idx: int) -> int:
        """One of the `INTERPOLATION_` numbers."""
        return self._fl_track(track_idx).interpolation

    def track_set_interpolation_type(self, track_idx: int, interpolation: int) -> None:
        """Sets how a value goes from key to key."""
        self._fl_edit(track_idx).interpolation = one_of(interpolation, 5, "the interpolation")

    def track_get_interpolation_loop_wrap(self, track_idx: int) -> bool:
        """Whether, in a loop, the last key leads into the first."""
        return self._fl_track(track_idx).loop_wrap

    def track_set_interpolation_loop_wrap(self, track_idx: int, interpolation: bool) -> None:
        """Sets whether, in a loop, the last key leads into the first."""
        self._fl_edit(track_idx).loop_wrap = to_bool(interpolation)

    def track_insert_key(self, track_idx: int, time: float, key: Any, transition: float = 1.0) -> int:
        """Adds a key, in place of any at that time, and returns its index. `transition` eases the way to the next."""
        return self._fl_edit(track_idx).insert(time, key, transition)

    def track_remove_key(self, track_idx: int, key_idx: int) -> None:
        """Removes a key."""
        self._fl_edit(track_idx).remove(key_idx)

    def track_remove_key_at_time(self, track_idx: int, time: float) -> None:
        """Removes the key at a time."""
        if (key := self.track_find_key(track_idx, time, Animation.FIND_MODE_APPROX)) < 0:
            raise ValueError(f"track {track_idx} of {self!r} has no key at {time} s")
        self.track_remove_key(track_idx, key)

    def track_find_key(self, track_idx: int, time: float, find_mode: int = 0) -> int:
        """The last key at or before a time, or -1. The other modes find only a key at that time."""
        track = self._fl_track(track_idx)
        key, slack = track.last_at(time), (float("inf"), EPSILON, 0.0)[find_mode]
        return key if key >= 0 and abs(track.times[key] - time) <= slack else -1

    def track_get_key_count(self, track_idx: int) -> int:
        """How many keys a track has."""
        return len(self._fl_track(track_idx).times)

    def track_get_key_time(self, track_idx: int, key_idx: int) -> float:
        """When a key is."""
        return self._fl_track(track_idx).times[key_idx]

    def track_set_key_time(self, track_idx: int, key_idx: int, time: float) -> None:
        """Moves a key in time, which may change its index."""
        track = self._fl_edit(track_idx)
        key = to_time(time), track.values[key_idx], track.transitions[key_idx]
        track.remove(key_idx)
        track.insert(*key)

    def track_get_key_value(self, track_idx: int, key_idx: int) -> Any:
        """A key's value."""
        return self._fl_track(track_idx).values[key_idx]

    def track_set_key_value(self, track_idx: int, key: int, value: Any) -> None:
        """Sets a key's value."""
        track = self._fl_edit(track_idx)
        track.values[key] = track.checked(value)

    def track_get_key_transition(self, track_idx: int, key_idx: int) -> float:
        """The easing from a key to the next."""
        return self._fl_track(track_idx).transitions[key_idx]

    def track_set_key_transition(self, track_idx: int, key_idx: int, transition: float) -> None:
        """Sets the easing to the next key: 1 is straight, over 1 starts slowly, under 1 ends slowly, below 0 both."""
        self._fl_edit(track_idx).transitions[key_idx] = to_time(transition)

    def value_track_get_update_mode(self, track_idx: int) -> int:
        """One of the `UPDATE_` numbers."""
        return self._fl_track(track_idx, tracks.VALUE).update

    def value_track_set_update_mode(self, track_idx: int, mode: int) -> None:
        """Sets whether the property is set each frame, only at keys, or each frame starting from its own value."""
        self._fl_edit(track_idx, tracks.VALUE).update = one_of(mode, 3, "the update mode")

    def value_track_interpolate(self, track_idx: int, time_sec: float) -> Any:
        """A value track's value at a time."""
        return self._fl_sample(self._fl_track(track_idx, tracks.VALUE), time_sec)

    def method_track_get_name(self, track_idx: int, key_idx: int) -> str:
        """The method that a key calls."""
        return str(self._fl_track(track_idx, tracks.METHOD).values[key_idx]["method"])

    def method_track_get_params(self, track_idx: int, key_idx: int) -> list[Any]:
        """The arguments that a key passes."""
        return list(self._fl_track(track_idx, tracks.METHOD).values[key_idx]["args"])

    def bezier_track_insert_key(
        self, track_idx: int, time: float, value: float, in_handle: VectorLike = (0, 0), out_handle: VectorLike = (0, 0)
    ) -> int:
        """Adds a point to a curve. Its handles are offsets in seconds and in value."""
        return self._fl_edit(track_idx, tracks.BEZIER).insert(time, tracks.bezier_key(value, in_handle, out_handle))

    def bezier_track_interpolate(self, track_idx: int, time: float) -> float:
        """A curve's value at a time."""
        return float(self._fl_sample(self._fl_track(track_idx, tracks.BEZIER), time) or 0.0)

    def audio_track_insert_key(
        self, track_idx: int, time: float, stream: Resource, start_offset: float = 0.0, end_offset: float = 0.0
    ) -> int:
        """Adds a sound, less some seconds at its start and its end."""
        clip = {"stream": stream, "start_offset": start_offset, "end_offset": end_offset}
        return self._fl_edit(track_idx, tracks.AUDIO).insert(time, clip)

    def animation_track_insert_key(self, track_idx: int, time: float, animation: str) -> int:
        """Adds a key that has another AnimationPlayer play an animation, or `"[stop]"`."""
        return self._fl_edit(track_idx, tracks.ANIMATION).insert(time, animation)

    def add_marker(self, name: str, time: float) -> None:
        """Names a time, for `AnimationPlayer.play_section_with_markers`."""
        self._fl_markers[name] = to_time(time)

    def remove_marker(self, name: str) -> None:
        """Removes a marker."""
        self.get_marker_time(name)
        del self._fl_markers[name]

    def has_marker(self, name: str) -> bool:
        """Whether there is such a marker."""
        return name in self._fl_markers

    def get_marker_time(self, name: str) -> float:
        """When a marker is."""
        if name not in self._fl_markers:
            raise ValueError(f'{self!r} has no marker "{name}".{did_you_mean(name, self._fl_markers)}')
        return self._fl_markers[name]

    def get_marker_names(self) -> list[str]:
        """The markers, in order of time."""
        return sorted(self._fl_markers, key=self.get_marker_time)

    def _fl_sample(self, track: Track, time: float) -> Any:
        return track.sample(time, self.length, self.loop_mode == Animation.LOOP_LINEAR)

    def _fl_track(self, index: int, kind: int | None = None) -> Track:
        if not 0 <= to_int(index) < len(self._fl_tracks):
            raise IndexError(f"{self!r} has {len(self._fl_tracks)} tracks, so there is no track {index}")
        if kind not in (None, self._fl_tracks[index].kind):
            raise ValueError(f"track {index} of {self!r} is of another type")
        return self._fl_tracks[index]

    def _fl_edit(self, index: int, kind: int | None = None) -> Track:
        """A track that is about to change. Players look at it again before their next frame."""
        track = self._fl_track(index, kind)
        self._fl_version += 1
        return track

    def _fl_set_keyed(self, key: str, value: Any) -> bool:
        if key == "markers":
            self._fl_markers = {str(marker["name"]): to_time(marker["time"]) for marker in value}
        elif match := _TRACK_KEY.fullmatch(key):
            return self._fl_set_track(int(match[1]), match[2], value)
        return key in ("markers", "capture_included") or super()._fl_set_keyed(key, value)

    def _fl_set_track(self, index: int, name: str, value: Any) -> bool:
        setters = {
            "path": self.track_set_path,
            "enabled": self.track_set_enabled,
            "interp": self.track_set_interpolation_type,
            "loop_wrap": self.track_set_interpolation_loop_wrap,
            "keys": lambda index, keys: self._fl_edit(index).set_keys(keys),
        }
        if name == "type":
            if index != len(self._fl_tracks):
                raise ValueError(f"the next track must have the number {len(self._fl_tracks)}")
            self._fl_tracks.append(Track(tracks.KINDS.get(str(value), -1)))
            if value not in tracks.KINDS:
                raise ValueError(f'tracks of the type "{value}" are not supported')
        elif name in setters and self._fl_track(index).kind >= 0:
            setters[name](index, value)  # type: ignore[operator]
        return name in (*setters, "type", *_EDITOR_FIELDS)

    def _fl_keyed(self) -> dict[str, Any]:
        keyed, names = super()._fl_keyed(), {kind: name for name, kind in tracks.KINDS.items()}
        if self._fl_markers:
            markers = self._fl_markers.items()
            keyed["markers"] = [{"color": Color.WHITE, "name": name, "time": time} for name, time in markers]
        for index, track in enumerate(each for each in self._fl_tracks if each.kind in names):
            fields = {"type": names[track.kind], "enabled": track.enabled, "path": track.path}
            fields |= {"interp": track.interpolation, "loop_wrap": track.loop_wrap, "keys": track.get_keys()}
            keyed |= {f"tracks/{index}/{name}": value for name, value in fields.items()}
        return keyed
