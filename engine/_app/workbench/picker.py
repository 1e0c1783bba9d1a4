"""A colour picker."""

from ..._core.color import Color
from ..._core.rect import Rect2
from ..._core.signal import Signal
from ..._input.events import InputEvent, InputEventMouseMotion
from ..._nodes.ui.control import Control
from ..._nodes.ui.pointer import left_button

_BAR, _GAP, _FIELD = 14, 8, 96  # the field starts a gap down, clear of the row above


class Picker(Control):
    """A field of saturation and value, over a bar of hues and perhaps one of alpha."""

    picked = Signal[Color]()

    def __init__(self, *, has_alpha: bool) -> None:
        self._bars = 1 + has_alpha
        self._hsva = [0.0, 0.0, 0.0, 1.0]
        self._held: int | None = None  # the part that is being dragged
        super().__init__(custom_minimum_size=(0, _FIELD + self._bars * (_BAR + _GAP) + 4), visible=False)

    def show_color(self, color: Color) -> None:
        """Moves the marks. Grey and black keep the hue that was chosen."""
        if self._held is None:
            hue, saturation = (color.h if color.s else self._hsva[0]), (color.s if color.v else self._hsva[1])
            self._hsva = [hue, saturation, color.v, color.a]
            self.queue_redraw()

    def _parts(self) -> list[Rect2]:
        bars = (Rect2(0, _FIELD + _GAP + index * (_BAR + _GAP), self.size.x, _BAR) for index in range(self._bars))
        return [Rect2(0, _GAP, self.size.x, _FIELD - _GAP), *bars]

    def _gui_input(self, event: InputEvent) -> None:
        if click := left_button(event):
            under = (index for index, part in enumerate(self._parts()) if part.grow(4).has_point(click.position))
            self._held, at = next(under, None) if click.pressed else None, click.position
        elif isinstance(event, InputEventMouseMotion):
            at = event.position
        else:
            return
        if self._held is not None:
            part = self._parts()[self._held]
            x, y = ((at - part.position) / part.size).clamp((0, 0), (1, 1))
            if self._held:
                self._hsva[0 if self._held == 1 else 3] = x
            else:
                self._hsva[1:3] = x, 1 - y
            self.queue_redraw()
            self.picked.emit(Color.from_hsv(*self._hsva))

    def _draw(self) -> None:
        (field, *bars), (hue, saturation, value, alpha) = self._parts(), self._hsva
        pure, clear = Color.from_hsv(hue, 1, 1), Color(0, 0, 0, 0)
        self._shade(field, Color.WHITE, pure, pure, Color.WHITE)
        self._shade(field, clear, clear, Color.BLACK, Color.BLACK)
        for sixth in range(6):
            left, right = (Color.from_hsv((sixth + end) / 6, 1, 1) for end in (0, 1))
            self._shade(
                Rect2(field.size.x * sixth / 6, bars[0].position.y, field.size.x / 6, _BAR), left, right, right, left
            )
        for bar in bars[1:]:
            solid = Color.from_hsv(hue, saturation, value)
            self._shade(bar, Color(solid, 0), solid, solid, Color(solid, 0))
        marks = (saturation, 1 - min(value, 1)), (hue, 0.5), (alpha, 0.5)
        for part, mark in zip((field, *bars), marks, strict=False):
            for color, width in ((Color.BLACK, 4), (Color.WHITE, 2)):
                self.draw_circle(part.position + part.size * mark, 6, color, False, width, True)

    def _shade(self, area: Rect2, *corners: Color) -> None:
        (left, top), (right, bottom) = area.position, area.end
        self.draw_polygon([(left, top), (right, top), (right, bottom), (left, bottom)], corners)
