"""The stage on which the chosen game is shown."""

import math

from footlight import Color, Node2D, Polygon2D, Sprite2D, Texture2D, TextureRect, Tween, child, load

LAMPS = 7


class Stage(Node2D):
    """A screen between curtains, mirrored in the boards, behind a row of footlights."""

    screen = child("Screen", TextureRect)
    reflection = child("Reflection", Polygon2D)
    lamps = child("Lamps", Node2D)

    fade: Tween | None = None

    def _ready(self) -> None:
        self.blank = self.screen.texture
        self.beams = []
        for index in range(LAMPS):
            side = index - (LAMPS - 1) / 2
            lamp = self.lamps.add_child(load("lamp.tscn").instantiate())
            lamp.position = (side * 88, -0.9 * side**2)
            beam = lamp.get_node("Beam", Sprite2D)
            beam.rotation = -0.05 * side
            self.beams.append(beam)

    def present(self, picture: Texture2D | None) -> None:
        """Fades a picture in."""
        self.screen.texture = self.reflection.texture = picture = picture or self.blank
        assert picture is not None
        width, height = picture.get_size()
        self.reflection.uv = [(0, height), (width, height), (width, 0.7 * height), (0, 0.7 * height)]
        if self.fade:
            self.fade.kill()
        self.fade = self.create_tween()
        self.fade.tween_property(self.screen, "modulate", Color.WHITE, 0.22).from_(Color(0.35, 0.3, 0.35))

    def _process(self, delta: float) -> None:
        for index, beam in enumerate(self.beams):
            beam.self_modulate = Color(1, 1, 1, 0.8 + 0.2 * math.sin(1.7 * self.tree.time - 0.9 * index))
