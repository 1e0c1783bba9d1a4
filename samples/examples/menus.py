"""Ready-made pause, settings and controls menus, restyled with a theme of a few lines."""

import math

from footlight import CanvasLayer, Color, Label, Node2D, SystemFont, Theme, Vector2
from footlight.scenes import PauseMenu


def lagoon_theme() -> Theme:
    theme = Theme.from_colors(accent="#7df0d4", background="#0b2530", text="#dff5f1", corner_radius=14)
    theme.default_font, theme.default_font_size = SystemFont(font_names=["Ubuntu"], font_weight=700), 19
    theme.set_color("font_color", "MenuTitle", "#7df0d4")
    return theme


class Main(Node2D):
    turn = 0.0

    def _ready(self) -> None:
        self.tree.root.clear_color = "#0c3444"
        self.tree.input.bind("pause", "key:ESCAPE", "pad:START")
        self.tree.input.bind("spin_left", "key:A", "axis:LEFT_X-")
        self.tree.input.bind("spin_right", "key:D", "axis:LEFT_X+")
        layer = self.add_child(CanvasLayer())
        menu = layer.add_child(PauseMenu.create(theme=lagoon_theme(), actions=["spin_left", "spin_right", "pause"]))
        menu.shade_color = "#04141c70"
        menu.restart_requested.connect(self.tree.reload_current_scene)
        menu.quit_requested.connect(self.tree.quit)
        layer.add_child(Label(text="Escape or Start: pause    A and D: spin", position=(24, 676)))
        menu.open()

    def _process(self, delta: float) -> None:
        self.turn += delta * (0.2 + 2 * self.tree.input.get_axis("spin_left", "spin_right"))
        self.queue_redraw()

    def _draw(self) -> None:
        for seed in range(1, 260):
            place = Vector2.from_angle(seed * 2.39996 + self.turn) * 46 * math.sqrt(seed) + (640, 360)
            self.draw_circle(place, 8 + seed / 16, Color.from_hsv(0.42 + seed / 900, 0.6, 0.95), antialiased=True)
