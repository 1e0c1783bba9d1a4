"""AnimatedSprite2D."""

from ..._core.errors import FootlightError, log
from ..._core.properties import export
from ..._core.rect import Rect2
from ..._core.signal import Signal, emit_if_used
from ..._resources.mesh import MeshBuilder
from ..._resources.sprite_frames import SpriteFrames
from ..._tree.timers import EPSILON
from .sprite import Picture2D


class AnimatedSprite2D(Picture2D):
    """Plays the animations of a SpriteFrames."""

    animation_changed = Signal[()]()
    animation_finished = Signal[()]()
    animation_looped = Signal[()]()
    frame_changed = Signal[()]()
    sprite_frames_changed = Signal[()]()

    sprite_frames = export(SpriteFrames, changed="_fl_frames_changed")
    animation = export("default", changed="_fl_animation_changed")
    autoplay = export("")
    frame = export(0, changed="_fl_frame_changed")
    frame_progress = export(0.0)
    speed_scale = export(1.0)

    _flv_frame: int
    _flv_animation: str
    _fl_accepted = "default"  # the animation to keep if a new name is refused
    _fl_playing = False
    _fl_speed = 1.0

    def play(self, name: str = "", custom_speed: float = 1.0, from_end: bool = False) -> None:
        """Plays an animation, or goes on with the current one. A negative speed plays backwards."""
        if self.sprite_frames is None:
            raise FootlightError(f"{self!r} has no sprite_frames to play")
        name = name or self.animation
        last = self.sprite_frames.get_frame_count(name) - 1
        self._fl_speed = custom_speed
        start, end = ((last, 1.0), (0, 0.0)) if from_end else ((0, 0.0), (last, 1.0))
        at_end = (self.frame, self.frame_progress) == end and from_end == (custom_speed * self.speed_scale < 0)
        if name != self.animation or at_end:
            self.animation = name
            self.set_frame_and_progress(*start)
        self._fl_set_playing(last >= 0)

    def play_backwards(self, name: str = "") -> None:
        """Plays an animation from its end."""
        self.play(name, -1.0, True)

    def pause(self) -> None:
        """Holds the current frame."""
        self._fl_set_playing(False)

    def stop(self) -> None:
        """Stops, and goes back to the first frame."""
        self._fl_speed = 1.0
        self.pause()
        self.set_frame_and_progress(0, 0.0)

    def is_playing(self) -> bool:
        """Whether an animation is playing."""
        return self._fl_playing

    def get_playing_speed(self) -> float:
        """`speed_scale` times the speed given to `play`; 0 when not playing."""
        return self.speed_scale * self._fl_speed * self._fl_playing

    def set_frame_and_progress(self, frame: int, progress: float) -> None:
        """Shows a frame, with this share of its time already spent."""
        self.frame = frame
        if not self._fl_freed:
            self.frame_progress = progress

    def _fl_count(self) -> int:
        frames = self.sprite_frames
        return frames.get_frame_count(self.animation) if frames and frames.has_animation(self.animation) else 0

    def _fl_set_playing(self, playing: bool) -> None:
        self._fl_playing = playing
        self._fl_set_internal(process=playing)

    def _fl_frames_changed(self) -> None:
        frames = self.sprite_frames
        if frames and not frames.has_animation(self.animation) and frames.get_animation_names():
            self.animation = frames.get_animation_names()[0]
        self.stop()
        self.queue_redraw()
        emit_if_used(self, "sprite_frames_changed")

    def _fl_animation_changed(self) -> None:
        if self.sprite_frames is not None and not self.sprite_frames.has_animation(self.animation):
            wanted, self._flv_animation = self.animation, self._fl_accepted
            self.sprite_frames._fl_get(wanted)  # raises, with the nearest name
        self._fl_accepted = self.animation
        self.set_frame_and_progress(*((self._fl_count() - 1, 1.0) if self.get_playing_speed() < 0 else (0, 0.0)))
        if not self._fl_freed:
            self.queue_redraw()
            emit_if_used(self, "animation_changed")

    def _fl_frame_changed(self) -> None:
        count = self._fl_count()
        self._flv_frame = max(min(self.frame, count - 1) if count else self.frame, 0)
        self.frame_progress = float(self.get_playing_speed() < 0)
        self.queue_redraw()
        emit_if_used(self, "frame_changed")

    def _fl_ready(self) -> None:
        if self.autoplay and self.sprite_frames and self.sprite_frames.has_animation(self.autoplay):
            self.play(self.autoplay)
        elif self.autoplay:
            log.warning('%r has no animation "%s" to autoplay.', self, self.autoplay)

    def _fl_process(self, delta: float) -> None:
        while not self._fl_freed and self.sprite_frames and (count := self._fl_count()):
            animation, index = self.sprite_frames._fl_get(self.animation), min(self.frame, count - 1)
            rate = animation.speed * self.get_playing_speed() / animation.frames[index][1]
            if not rate:
                return
            needed = (float(rate > 0) - self.frame_progress) / rate
            if delta < needed - EPSILON:
                self.frame_progress += rate * delta
                return
            delta -= needed
            following = index + (1 if rate > 0 else -1)
            if 0 <= following < count:
                self.frame = following
            elif animation.loop:
                if animation.loop == SpriteFrames.LOOP_PINGPONG:
                    self._fl_speed, following = -self._fl_speed, 2 * index - following
                self.set_frame_and_progress(following % count, float(self.get_playing_speed() < 0))
                if not self._fl_freed:
                    emit_if_used(self, "animation_looped")
            else:
                self.frame_progress = float(rate > 0)
                self.pause()
                emit_if_used(self, "animation_finished")
                return

    def _fl_paint(self, builder: MeshBuilder) -> None:
        if self.sprite_frames is not None:
            self.sprite_frames._fl_watch(self.queue_redraw)
            count = self._fl_count()
            if count and (texture := self.sprite_frames.get_frame_texture(self.animation, min(self.frame, count - 1))):
                self._fl_paint_picture(builder, texture, Rect2((0, 0), texture.get_size()))
