"""A PerspectivePlane turns flat positions into a landscape, and the mouse back into a flat position."""

import math

from footlight import Color, Label, Node2D, PerspectivePlane, Polygon2D, Sprite2D, Vector2, load


class Meadow(Node2D):
    def _draw(self) -> None:
        for row in range(-40, 6):
            for column in range(-24, 24):
                green = Color("#63bd6e" if (row + column) % 2 else "#58b068").lerp("#cfe8d2", min(max(-row / 40, 0), 1))
                self.draw_rect((column * 160, row * 160, 160, 160), green)


class Shadow(Node2D):
    def _draw(self) -> None:
        self.draw_circle((0, 0), 46, "#10304040", antialiased=True)


class Main(Node2D):
    def _ready(self) -> None:
        self.tree.root.clear_color = "#cfe8d2"
        sky = [(0, 0), (1280, 0), (1280, 190), (0, 190)]
        self.add_child(Polygon2D(polygon=sky, vertex_colors=["#6fb7ee"] * 2 + ["#cfe8d2"] * 2))
        self.plane = plane = self.add_child(PerspectivePlane(position=(640, 500), camera_pitch=0.36))
        plane.add_child(Meadow(lies_flat=True))
        shadows = plane.add_child(Node2D(lies_flat=True, z_index=1))
        rng = self.tree.rng("forest")
        for _ in range(150):
            y = rng.randf_range(-4500, 300)
            spot = Vector2(rng.choice((-1, 1)) * rng.randf_range(330, 750 - 0.55 * y), y)
            shadows.add_child(Shadow(position=spot))
            plane.add_child(Sprite2D(texture=load("art/pine.svg"), position=spot, offset=(0, -88), z_index=2))
        self.shadow = shadows.add_child(Shadow())
        self.balloon = plane.add_child(Sprite2D(texture=load("art/balloon.svg"), offset=(0, -85), z_index=2))
        hint = Label(text="Hold the mouse button: call the balloon    Up and down: tilt", position=(24, 16), z_index=3)
        self.add_child(hint).add_theme_font_size_override("font_size", 22)
        self.tree.input.bind("call", "mouse:LEFT")

    def _process(self, delta: float) -> None:
        pitch = self.plane.camera_pitch + self.tree.input.get_axis("ui_down", "ui_up") * delta
        self.plane.camera_pitch = min(max(pitch, 0.3), 1.4)
        goal = self.plane.get_flat_mouse_position()
        if goal is not None and self.tree.input.is_action_pressed("call"):
            self.balloon.position = self.balloon.position.move_toward(goal, 900 * delta)
        self.balloon.elevation = 90 + 25 * math.sin(1.5 * self.tree.time)
        self.shadow.position = self.balloon.position
