"""Numbers and words that jump out of a hit."""

from footlight import HORIZONTAL_ALIGNMENT_CENTER, Color, Node2D, Vector2

from .bits import INK, font

WORDS = {"perfect": "Perfect!", "blocked": "Blocked", "returned": "Returned!", "enraged": "Furious!"}
_LIFE, _POOL = 0.7, 24


class Popup(Node2D):
    """One text."""

    text, color, age, size = "", Color.WHITE, _LIFE, 1.0

    def _draw(self) -> None:
        where = font(), (-200, 0), self.text, HORIZONTAL_ALIGNMENT_CENTER, 400, 40
        self.draw_string_outline(*where, 18, INK)
        self.draw_string(*where)


class Popups(Node2D):
    """A pool of popups. One that already has the right text is used again, since laying text out is what costs."""

    def _ready(self) -> None:
        self._pool = [self.add_child(Popup()) for _ in range(_POOL)]

    def say(self, text: str, at: Vector2, color: Color, size: float = 0.75) -> None:
        """Shows a text for a moment."""
        popup = next((each for each in self._pool if each.text == text and each.age >= _LIFE), self._pool[0])
        self._pool.remove(popup)
        self._pool.append(popup)
        if popup.text != text:
            popup.queue_redraw()
        crowd = sum(each.age < 0.12 and abs(each.x - at.x) < 70 for each in self._pool)
        popup.text, popup.color, popup.age, popup.size = text, color, 0.0, size
        popup.position = at + Vector2(self.tree.rng("popups").randf_range(-26, 26), -34 * crowd)
        popup.reset_physics_interpolation()

    def _process(self, delta: float) -> None:
        for popup in self._pool:
            if popup.age < _LIFE:
                popup.age += delta
                popup.y -= 260 * delta * 0.02**popup.age
                popup.scale = Vector2.ONE * popup.size * (1 + 0.7 * 1e-9**popup.age) * (popup.age < _LIFE)
                popup.modulate = Color(popup.color, min(max((_LIFE - popup.age) * 6, 0), 1))
