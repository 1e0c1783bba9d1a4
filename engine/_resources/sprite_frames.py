"""SpriteFrames: the animations of an AnimatedSprite2D."""

import math
import os
from dataclasses import dataclass, field
from typing import Any

from .._core.errors import did_you_mean
from .._core.properties import to_float
from .._core.rect import Rect2
from .loader import locate
from .pictures import read_animation
from .resource import Resource
from .texture import AtlasTexture, ImageTexture, Texture2D


@dataclass
class _Animation:
    speed: float = 5.0
    loop: int = 1
    frames: list[tuple[Texture2D | None, float]] = field(default_factory=list)


class SpriteFrames(Resource):
    """Named animations, each a list of textures. A new one has an empty animation named `"default"`."""

    LOOP_NONE, LOOP_LINEAR, LOOP_PINGPONG = range(3)

    def __init__(self, **properties: Any) -> None:
        self._fl_animations = {"default": _Animation()}
        super().__init__(**properties)

    @staticmethod
    def from_file(path: str | os.PathLike[str]) -> "SpriteFrames":
        """The frames of a GIF, WebP or APNG as the animation `"default"`, with the file's own timing."""
        frames = SpriteFrames()
        frames.set_animation_speed("default", 1.0)
        for image, seconds in read_animation(locate(path)):
            frames.add_frame("default", ImageTexture(image), seconds)
        return frames

    @staticmethod
    def from_sheet(sheet: Texture2D, hframes: int, vframes: int = 1, *, fps: float = 5.0) -> "SpriteFrames":
        """The cells of a sheet, row by row, as the animation `"default"`."""
        frames, size = SpriteFrames(), sheet.get_size() / (hframes, vframes)
        frames.set_animation_speed("default", fps)
        for row in range(vframes):
            for column in range(hframes):
                frames.add_frame("default", AtlasTexture(atlas=sheet, region=Rect2(size * (column, row), size)))
        return frames

    @property
    def animations(self) -> list[dict[str, Any]]:
        """Every animation, as a scene file spells them."""
        return [
            {
                "frames": [{"duration": duration, "texture": texture} for texture, duration in animation.frames],
                "loop": animation.loop,
                "name": name,
                "speed": animation.speed,
            }
            for name, animation in self._fl_animations.items()
        ]

    @animations.setter
    def animations(self, animations: list[dict[str, Any]]) -> None:
        try:
            self._fl_animations = {
                str(each["name"]): _Animation(
                    _speed(each["speed"]),
                    int(each["loop"]),
                    [_frame(frame["texture"], frame["duration"]) for frame in each["frames"]],
                )
                for each in animations
            }
        except KeyError as error:
            raise ValueError(f"an animation of {self!r} lacks {error}") from None
        self.emit_changed()

    def add_animation(self, anim: str) -> None:
        """Adds an empty animation."""
        if anim in self._fl_animations:
            raise ValueError(f'{self!r} already has an animation "{anim}"')
        self._fl_animations[anim] = _Animation()

    def remove_animation(self, anim: str) -> None:
        """Removes an animation."""
        self._fl_get(anim)
        del self._fl_animations[anim]
        self.emit_changed()

    def duplicate_animation(self, anim_from: str, anim_to: str) -> None:
        """Adds a copy of an animation."""
        original = self._fl_get(anim_from)
        self.add_animation(anim_to)
        self._fl_animations[anim_to] = _Animation(original.speed, original.loop, list(original.frames))

    def rename_animation(self, anim: str, newname: str) -> None:
        """Gives an animation another name."""
        self.duplicate_animation(anim, newname)
        self.remove_animation(anim)

    def clear_all(self) -> None:
        """Removes every animation, and leaves an empty `"default"`."""
        self._fl_animations = {"default": _Animation()}
        self.emit_changed()

    def has_animation(self, anim: str) -> bool:
        """Whether there is an animation of this name."""
        return anim in self._fl_animations

    def get_animation_names(self) -> list[str]:
        """The names, in alphabetical order."""
        return sorted(self._fl_animations)

    def set_animation_speed(self, anim: str, fps: float) -> None:
        """Sets how many frames of duration 1 play in a second."""
        self._fl_get(anim).speed = _speed(fps)

    def get_animation_speed(self, anim: str) -> float:
        """How many frames of duration 1 play in a second."""
        return self._fl_get(anim).speed

    def set_animation_loop(self, anim: str, loop: int) -> None:
        """Sets whether an animation loops: true, false or one of `LOOP_*`."""
        self._fl_get(anim).loop = int(loop)

    def get_animation_loop(self, anim: str) -> bool:
        """Whether an animation loops."""
        return bool(self._fl_get(anim).loop)

    def set_animation_loop_mode(self, anim: str, loop_mode: int) -> None:
        """Sets how an animation loops: one of `LOOP_*`."""
        self.set_animation_loop(anim, loop_mode)

    def get_animation_loop_mode(self, anim: str) -> int:
        """How an animation loops: one of `LOOP_*`."""
        return self._fl_get(anim).loop

    def add_frame(self, anim: str, texture: Texture2D | None, duration: float = 1.0, at_position: int = -1) -> None:
        """Adds a frame, by default at the end."""
        frames = self._fl_get(anim).frames
        frames.insert(at_position if at_position >= 0 else len(frames), _frame(texture, duration))
        self.emit_changed()

    def set_frame(self, anim: str, idx: int, texture: Texture2D | None, duration: float = 1.0) -> None:
        """Replaces a frame."""
        self._fl_get(anim).frames[idx] = _frame(texture, duration)
        self.emit_changed()

    def remove_frame(self, anim: str, idx: int) -> None:
        """Removes a frame."""
        del self._fl_get(anim).frames[idx]
        self.emit_changed()

    def clear(self, anim: str) -> None:
        """Removes all frames of an animation."""
        self._fl_get(anim).frames.clear()
        self.emit_changed()

    def get_frame_count(self, anim: str) -> int:
        """How many frames an animation has."""
        return len(self._fl_get(anim).frames)

    def get_frame_texture(self, anim: str, idx: int) -> Texture2D | None:
        """The picture of a frame."""
        return self._fl_get(anim).frames[idx][0]

    def get_frame_duration(self, anim: str, idx: int) -> float:
        """How long a frame lasts, where 1 is the usual."""
        return self._fl_get(anim).frames[idx][1]

    def _fl_get(self, name: str) -> _Animation:
        if name not in self._fl_animations:
            raise ValueError(f'{self!r} has no animation "{name}".{did_you_mean(name, self._fl_animations)}')
        return self._fl_animations[name]


def _speed(fps: float) -> float:
    if not 0 <= fps < math.inf:
        raise ValueError(
            f"an animation needs zero or more frames a second, not {fps}. To reverse it, play_backwards()."
        )
    return float(fps)


def _frame(texture: object, duration: float) -> tuple[Texture2D | None, float]:
    if texture is not None and not isinstance(texture, Texture2D):
        raise TypeError(f"a frame needs a texture, not {texture!r}")
    return texture, max(to_float(duration), 0.01)
