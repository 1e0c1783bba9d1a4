"""Numbers and words that jump out of a hit."""

from footlight import HORIZONTAL_ALIGNMENT_CENTER, Color, Node2D, Vector2

from .bits import INK, font

WORDS = {"perfect": "Perfect!", "blocked": "Blocked", "returned": "Returned!", "enraged": "Furious!"}
_LIFE, _POOL = 0.7, 14


class Popup(Node2D):
    """One text."""

    text, color, age, size = "", Color.WHITE, _LIFE, 1.0

    def _draw(self) -> None:
        where = font(), (-200, 0), self.text, HORIZONTAL_ALIGNMENT_CENTER, 400, 40
        self.draw_string_outline(*where, 18, INK)
        self.draw_string(*where, self.color)


class Popups(Node2D):
    """A ring of popups, in which the newest takes the place of the oldest."""

    def _ready(self) -> None:
        self._pool = [self.add_child(Popup(visible=False)) for _ in range(_POOL)]

    def say(self, text: str, at: Vector2, color: Color, size: float = 0.75) -> None:
        """Shows a text for a moment."""
        popup = self._pool.pop(0)
        self._pool.append(popup)
        popup.text, popup.color, popup.age, popup.size = text, color, 0.0, size
        popup.position, popup.visible = at + (self.tree.rng("popups").randf_range(-26, 26), 0), True
        popup.reset_physics_interpolation()
        popup.queue_redraw()

    def _process(self, delta: float) -> None:
        for popup in self._pool:
            if popup.age < _LIFE:
                popup.age += delta
                popup.y -= 260 * delta * 0.02**popup.age
                popup.scale = Vector2.ONE * popup.size * (1 + 0.7 * 1e-9**popup.age)
                popup.modulate = Color(1, 1, 1, min(max((_LIFE - popup.age) * 6, 0), 1))
                popup.visible = popup.age < _LIFE
