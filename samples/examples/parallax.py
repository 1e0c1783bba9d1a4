"""A smoothed camera follows a balloon over endless hills, each range scrolling at its own speed."""

import math

from footlight import Camera2D, CanvasLayer, Color, Label, Node2D, Parallax2D, Polygon2D, Sprite2D, Vector2, load

WIDTH = 1600  # of one repeat
HAZE, NIGHT = Color("#f7a58a"), Color("#1d1440")


def ridge(x: float, depth: int) -> float:
    """The height of a range. Whole numbers of waves make its ends meet."""
    turn = math.tau * x / WIDTH
    peaks = sum(abs(math.sin(turn * waves / 2 + depth * waves * 1.7)) / waves for waves in (3, 5, 8, 19))
    return 250 + 78 * depth + peaks * (300 - 48 * depth)


class Main(Node2D):
    def _ready(self) -> None:
        sky = self.add_child(CanvasLayer(layer=-1))
        corners = [(0, 0), (1280, 0), (1280, 720), (0, 720)]
        sky.add_child(Polygon2D(polygon=corners, vertex_colors=["#6d4aa8", "#8a55ad", "#fff0a0", "#ffc890"]))
        for radius, glow in ((190, "#ffe9b818"), (135, "#ffe9b830"), (90, "#fff3cf")):
            disc = [Vector2.from_angle(math.tau * step / 64) * radius for step in range(64)]
            sky.add_child(Polygon2D(polygon=disc, color=glow, position=(930, 290), antialiased=True))

        rng = self.tree.rng("pines")
        for depth in range(5):
            speed, color = 0.08 * 1.9**depth, HAZE.lerp(NIGHT, (depth + 0.7) / 4.7)
            hills = self.add_child(Parallax2D(scroll_scale=(speed, speed / 2), repeat_size=(WIDTH, 0), repeat_times=2))
            outline = [(x, ridge(x, depth)) for x in range(0, WIDTH + 1, 10)]
            hills.add_child(Polygon2D(polygon=[*outline, (WIDTH, 1000), (0, 1000)], color=color, antialiased=True))
            for _ in range(34 if depth > 1 else 0):
                x, size = rng.randf_range(0, WIDTH), rng.randf_range(0.5, 1) * depth**2
                pine = [
                    (-2.2 * size, 9),
                    (-1 * size, -3 * size),
                    (0, -9 * size),
                    (1 * size, -3 * size),
                    (2.2 * size, 9),
                ]
                hills.add_child(Polygon2D(polygon=pine, position=(x, ridge(x, depth)), color=color, antialiased=True))

        self.balloon = self.add_child(Sprite2D(texture=load("art/balloon.svg"), position=(500, 250), scale=(1.3, 1.3)))
        self.balloon.add_child(
            Camera2D(position_smoothing_enabled=True, drag_vertical_enabled=True, position=(100, 80), limit_bottom=720)
        )
        hint = self.add_child(CanvasLayer()).add_child(Label(text="Arrows or stick: fly", position=(24, 676)))
        hint.add_theme_font_size_override("font_size", 22)

    def _process(self, delta: float) -> None:
        push = self.tree.input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
        self.balloon.position += (push * 520 + Vector2(110, 14 * math.sin(self.tree.time))) * delta
        self.balloon.y = min(max(self.balloon.y, -200), 520)
        self.balloon.rotation += (0.2 * push.x - self.balloon.rotation) * 3 * delta
