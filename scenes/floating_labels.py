"""Words that rise from where something happened."""

import math
from collections.abc import Iterator

from footlight import Color, ColorLike, Font, Node2D, Rect2, Texture2D, Vector2, VectorLike, clamp, export

_GAP = 2.0  # between two labels
_TOGETHER = 0.25  # seconds within which labels count as shown together
_POP, _FADE = 0.12, 0.2  # seconds
_KEPT = 64  # spent labels whose text stays shaped, for the next time

_Look = tuple[str, Color, Texture2D | None, Font, int, int, Color]


class _Label(Node2D):
    """A line of outlined text after its icon, drawn about its middle."""

    age = 0.0

    def __init__(self, look: _Look) -> None:
        super().__init__()
        self.look = text, _, icon, font, font_size, outline, _ = look
        width, height = font.get_string_size(text, font_size=font_size)
        self.indent = height + 4 if icon else 0
        self.size = Vector2(self.indent + width + outline / 2, height + outline / 2)

    @property
    def rect(self) -> Rect2:
        return Rect2(self.position - self.size / 2, self.size)

    def _draw(self) -> None:
        text, color, icon, font, font_size, outline, outline_color = self.look
        corner = -self.size / 2 + (outline / 4, outline / 4)
        start = corner + Vector2(self.indent, font.get_ascent(font_size))
        if icon:
            self.draw_texture_rect(icon, Rect2(corner, (self.indent - 4, self.indent - 4)), False)
        if outline:
            self.draw_string_outline(font, start, text, font_size=font_size, size=outline, modulate=outline_color)
        self.draw_string(font, start, text, font_size=font_size, modulate=color)


class FloatingLabels(Node2D):
    """Shows short texts that rise and fade. They never overlap, and those shown together are at different heights.

    All rise at one speed, so labels that start apart stay apart.
    """

    font = export(Font)  # None is the default font
    font_size = export(18, range=(1, 512))  # of every label
    outline_size = export(16, range=(0, 256))  # as in a Label
    outline_color = export(Color(0.08, 0.06, 0.12))  # around the letters
    lifetime = export(1.3, range=(0.1, 60.0))  # seconds
    rise_speed = export(30.0, range=(0.0, math.inf))  # pixels a second
    max_labels = export(6, range=(1, 64))  # at one time
    bounds = export(Rect2())  # labels stay inside it, in this node's space; with no area, inside the view

    def __init__(self, **properties: object) -> None:
        super().__init__(**properties)
        self._default_font = Font()
        self._showing: list[_Label] = []
        self._spent: dict[_Look, _Label] = {}

    def show_text(
        self,
        text: str,
        at: VectorLike,
        *,
        color: ColorLike = Color.WHITE,
        icon: Texture2D | None = None,
    ) -> bool:
        """Starts a label at the free height nearest to `at`, and returns whether it did.

        It does not if `max_labels` are showing, if the same text is, or if there is no room.
        """
        if len(self._showing) >= self.max_labels or any(label.look[0] == text for label in self._showing):
            return False
        font = self.font or self._default_font
        look = (text, Color(color), icon, font, self.font_size, self.outline_size, self.outline_color)
        label = self._spent.pop(look, None) or self.add_child(_Label(look))
        label.physics_interpolation_mode = self.PHYSICS_INTERPOLATION_MODE_OFF
        place = next(self._free_places(label.size, Vector2(*at)), None)
        if place is None:
            self._put_away(label)
            return False
        label.position, label.age, label.visible = place, 0.0, True
        self._showing.append(label)
        self._pose(label)
        return True

    def get_rects(self) -> dict[str, Rect2]:
        """The texts that are showing, and the room that each takes in this node's space."""
        return {label.look[0]: label.rect for label in self._showing}

    def clear(self) -> None:
        """Removes every label."""
        while self._showing:
            self._put_away(self._showing.pop())

    def _free_places(self, size: Vector2, at: Vector2) -> Iterator[Vector2]:
        """Where a label can start: at the point, then right above the others, then right below them."""
        room = self.bounds
        if not room.has_area():
            room = self.get_global_transform_with_canvas().affine_inverse() * self.get_viewport_rect()
        least, most = room.position + size / 2 + (0, self.rise_speed * self.lifetime), room.end - size / 2
        if least.x > most.x or least.y > most.y:
            return
        x, y = clamp(at.x, least.x, most.x), clamp(at.y, least.y, most.y)
        taken = [
            (other.y, (other.size.y + size.y) / 2 + _GAP)
            for other in self._showing
            if other.age < _TOGETHER or abs(other.x - x) < (other.size.x + size.x) / 2 + _GAP
        ]
        heights = [y, *(middle + side * reach for middle, reach in taken for side in (-1, 1))]
        for height in sorted(heights, key=lambda height: (height > y, abs(height - y))):
            if least.y <= height <= most.y and all(abs(height - middle) > reach - 0.01 for middle, reach in taken):
                yield Vector2(x, height)

    def _process(self, delta: float) -> None:
        for label in list(self._showing):
            label.age += delta
            if label.age >= self.lifetime:
                self._showing.remove(label)
                self._put_away(label)
            else:
                label.y -= self.rise_speed * delta
                self._pose(label)

    def _pose(self, label: _Label) -> None:
        left = (self.lifetime - label.age) / _FADE
        grown, opacity = min(0.5 + 0.5 * label.age / _POP, 0.4 + 0.6 * left, 1.0), min(2 * left, 1.0)
        if label.scale.x != grown:
            label.scale = (grown, grown)
        if label.modulate.a != opacity:
            label.modulate = (1, 1, 1, opacity)

    def _put_away(self, label: _Label) -> None:
        label.hide()
        self._spent[label.look] = label
        if len(self._spent) > _KEPT:
            self._spent.pop(next(iter(self._spent))).free()
