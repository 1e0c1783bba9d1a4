"""Line2D's caps, joints, tapers and gradients, Polygon2D, and a clock made of `draw_` calls."""

import math

from footlight import Color, Curve, Font, Gradient, Line2D, Node2D, Polygon2D, StyleBoxFlat, Vector2

FONT, INK = Font(), "#dfe4f5"
SUNSET = Gradient(colors=["#7b5cff", "#ff5d9e", "#ffd45e"])
TITLES = ["Line2D joints and caps", "Polygon2D", "_draw()"]


class Main(Node2D):
    def _ready(self) -> None:
        self.tree.root.clear_color = "#12141f"
        for mode, color in enumerate(["#5ec8ff", "#7df0b4", "#ffd45e"]):
            zigzag = [(100 + 65 * step, 160 + 85 * mode - 42 * (step % 2)) for step in range(5)]
            modes = {"joint_mode": mode, "begin_cap_mode": mode, "end_cap_mode": mode}
            self.add_child(Line2D(points=zigzag, width=26, default_color=color, antialiased=True, **modes))

        points = [Vector2.from_angle(math.tau * step / 16) * (80 if step % 2 else 125) for step in range(16)]
        colors = [Color.from_hsv(step / 16, 0.7, 1.0) for step in range(16)]
        self.star = self.add_child(Polygon2D(polygon=[*points, (0, 0)], internal_vertex_count=1, antialiased=True))
        self.star.polygons = [(step, (step + 1) % 16, 16) for step in range(16)]
        self.star.vertex_colors, self.star.position = [*colors, "white"], (640, 225)

        taper = Curve([(0, 0), (0.8, 1), (1, 0.7)])
        self.ribbon = self.add_child(Line2D(width=44, width_curve=taper, gradient=SUNSET, antialiased=True))
        self.ribbon.end_cap_mode = self.ribbon.joint_mode = Line2D.LINE_CAP_ROUND

    def _process(self, delta: float) -> None:
        self.star.rotation += 0.3 * delta
        sway = 30 + min(max(self.get_local_mouse_position().y, 0), 720) / 18
        self.ribbon.points = [(x, 540 + sway * math.sin(x / 70 - 3 * self.tree.time)) for x in range(90, 1181, 10)]
        self.queue_redraw()

    def _draw(self) -> None:
        card = StyleBoxFlat(bg_color="#1c2031")
        card.set_corner_radius_all(18)
        for column, title in enumerate(TITLES):
            self.draw_style_box(card, (40 + 408 * column, 30, 384, 350))
            self.draw_string(FONT, (64 + 408 * column, 68), title, font_size=22, modulate=INK)
        self.draw_style_box(card, (40, 404, 1200, 246))
        self.draw_string(FONT, (64, 442), "Line2D with a width curve and a gradient", font_size=22, modulate=INK)
        self.draw_string(FONT, (40, 694), "Move the mouse up and down to shape the wave", font_size=22, modulate=INK)

        self.draw_set_transform((1048, 222))
        angle = self.tree.time + 2.5
        self.draw_circle((0, 0), 118, "#12141f", antialiased=True)
        self.draw_arc((0, 0), 128, -math.pi / 2, (angle + math.pi / 2) % math.tau - math.pi / 2, 96, "#ff5d9e", 9, True)
        ticks = [Vector2.from_angle(math.tau * n / 60) * r for n in range(60) for r in (102 if n % 5 else 90, 110)]
        self.draw_multiline(ticks, "#8b93b8", 2, True)
        for turn, length, width, color in ((angle / 720 - 2.6, 56, 9, INK), (angle / 60 - 0.6, 84, 6, INK)):
            self.draw_line((0, 0), Vector2.from_angle(turn) * length, color, width, True)
        self.draw_dashed_line((0, 0), Vector2.from_angle(angle) * 104, "#ff5d9e", 3, 7, antialiased=True)
        self.draw_circle((0, 0), 9, "#ff5d9e", antialiased=True)
