"""A dot-matrix display, and its reflection."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from footlight import (
    Color,
    ColorLike,
    Image,
    ImageTexture,
    ShaderMaterial,
    Signal,
    Sprite2D,
    SpriteFont,
    SpriteFrames,
    Vector2i,
    export,
    is_instance_valid,
    load,
)

from .dot_font import dot_font


@dataclass
class _Show:
    seconds: float
    paint: Callable[[Image, float], None]  # over the base picture, at so many seconds into the show


def _paste(onto: Image, image: Image, x: int, y: int) -> None:
    """Copies the lit dots of an image; what falls outside is cut off."""
    part = image.pixels[max(-y, 0) : max(onto.get_height() - y, 0), max(-x, 0) : max(onto.get_width() - x, 0)]
    target = onto.pixels[max(y, 0) :, max(x, 0) :][: part.shape[0], : part.shape[1]]
    np.copyto(target, part, where=part[..., 3:] > 0)


class DotMatrix(Sprite2D):
    """A grid of lamps behind a grille, each 10 pixels across unless `scale` says otherwise.

    `clear` and the `put_` methods change the base picture, such as a clock and a score. `show_text`, `scroll` and
    `play` queue shows, which cover it one after another.
    """

    finished = Signal[()]()  # the last show has ended

    dots = export(Vector2i(48, 16), changed="_resize_dots")  # how many lamps there are, across and down
    color = export(Color("#ffb833"))  # of text that is given none
    font = export(SpriteFont)  # None is `dot_font()`

    def __init__(self, **properties: Any) -> None:
        self.__shows: deque[_Show] = deque()
        self.__time = 0.0
        self.__base = Image()
        self.__screen = ImageTexture()
        material = ShaderMaterial(shader=load("footlight://shaders/effects/dot_matrix.glsl"))
        super().__init__(**{"scale": (10, 10), "material": material, "texture_filter": 2} | properties)
        self.texture = self.__screen
        # By signals and under private names, so that a script can have its own `_process` and `_time`.
        self.tree_entered.connect(lambda: self.tree.process_frame.connect(self.__advance, deferred=True))
        self.tree_exiting.connect(lambda: self.tree.process_frame.disconnect(self.__advance))
        self._resize_dots()

    def get_image(self) -> Image:
        """The dots as they are now."""
        self.__compose()
        return self.__screen.get_image()

    def clear(self) -> None:
        """Darkens the base picture."""
        self.__base.fill((0, 0, 0, 1))

    def put_image(self, image: Image, at: Sequence[int] = (0, 0)) -> None:
        """Adds an image to the base picture, with its top left corner at a dot."""
        _paste(self.__base, image, at[0], at[1])

    def put_text(
        self,
        text: str,
        row: int = 0,
        *,
        align: float = 0.5,
        color: ColorLike | None = None,
        font: SpriteFont | None = None,
    ) -> None:
        """Adds a line to the base picture. `align` is 0 for the left, 0.5 for the middle and 1 for the right."""
        line = self.__render(text, color, font)
        _paste(self.__base, line, round((self.dots.x - line.get_width()) * align), row)

    def show_text(
        self, text: str, seconds: float = 1.5, *, row: int | None = None, color: ColorLike | None = None
    ) -> None:
        """Shows one or more lines in the middle of the display, or one at `row` while the rest stays."""
        lines = [self.__render(line, color) for line in text.split("\n")]
        pitch = lines[0].get_height() + 2
        top = (self.dots.y + 2 - pitch * len(lines)) // 2 if row is None else row

        def paint(picture: Image, time: float) -> None:
            self.__darken(picture, row, pitch - 2)
            for index, line in enumerate(lines):
                _paste(picture, line, (self.dots.x - line.get_width()) // 2, top + index * pitch)

        self.__shows.append(_Show(seconds, paint))

    def scroll(self, text: str, *, row: int | None = None, speed: float = 30.0, color: ColorLike | None = None) -> None:
        """Moves a line from right to left at `speed` dots a second, in the middle or at `row`."""
        if not speed > 0:
            raise ValueError(f"text needs a speed above zero to scroll, not {speed}")
        line = self.__render(text, color)
        top = (self.dots.y - line.get_height()) // 2 if row is None else row

        def paint(picture: Image, time: float) -> None:
            self.__darken(picture, row, line.get_height())
            _paste(picture, line, self.dots.x - int(time * speed + 1e-6), top)

        self.__shows.append(_Show((self.dots.x + line.get_width()) / speed, paint))

    def play(self, frames: SpriteFrames, animation: str = "default", *, loops: int = 1) -> None:
        """Plays an animation, centred. `SpriteFrames.from_file` reads one from a GIF."""
        indices = range(frames.get_frame_count(animation))
        if not indices:
            raise ValueError(f'the animation "{animation}" has no frames')
        durations = [frames.get_frame_duration(animation, index) for index in indices]
        ends = np.cumsum(durations) / frames.get_animation_speed(animation)

        def paint(picture: Image, time: float) -> None:
            self.__darken(picture, None, 0)
            if texture := frames.get_frame_texture(animation, int(np.searchsorted(ends, (time + 1e-6) % ends[-1]))):
                image = texture.get_image()
                _paste(picture, image, *(self.dots - image.get_size()) // 2)

        self.__shows.append(_Show(float(ends[-1]) * loops, paint))

    def stop(self) -> None:
        """Drops every show, so that the base picture is seen."""
        self.__shows.clear()
        self.__time = 0.0

    def is_playing(self) -> bool:
        """Whether a show covers the base picture."""
        return bool(self.__shows)

    def __advance(self) -> None:
        if not self.can_process():
            return
        delta = self.get_process_delta_time()
        self.__time += delta if self.__shows else 0.0
        while self.__shows and self.__time >= self.__shows[0].seconds - 1e-9:
            self.__time -= self.__shows.popleft().seconds
            if not self.__shows:
                self.stop()
                self.finished.emit()
                if not is_instance_valid(self):
                    return
        self.__compose()

    def __render(self, text: str, color: ColorLike | None, font: SpriteFont | None = None) -> Image:
        font = font or self.font or dot_font()
        image = font.render(text or " ", color=color or self.color)
        return image.get_region((0, 0, image.get_width() - font.spacing, image.get_height()))

    def __darken(self, picture: Image, row: int | None, height: int) -> None:
        picture.pixels[slice(None) if row is None else slice(row, row + height)] = (0, 0, 0, 255)

    def _resize_dots(self) -> None:
        self.__base = Image.create_empty(*self.dots)
        self.clear()
        self.__compose()

    def __compose(self) -> None:
        picture = self.__base.duplicate()
        if self.__shows:
            self.__shows[0].paint(picture, self.__time)
        if not np.array_equal(picture.pixels, self.__screen.get_image().pixels):
            self.__screen.update(picture)


class DotMatrixReflection(Sprite2D):
    """A display as a glossy surface shows it: flipped, blurred, half opaque and with no grille."""

    display = export(DotMatrix, changed="_follow_display")  # the one to reflect

    def __init__(self, **properties: Any) -> None:
        material = ShaderMaterial(shader=load("footlight://shaders/effects/dot_matrix_reflection.glsl"))
        look = {"scale": (10, 10), "flip_v": True, "self_modulate": (1, 1, 1, 0.5), "texture_filter": 2}
        super().__init__(**look | {"material": material} | properties)

    def _follow_display(self) -> None:
        self.texture = self.display.texture if self.display else None
