"""A Beam2D sweeps a dark room: rocks stop it, mines in its way light up, and it sputters before it dies."""

import math

import footlight as fl
from footlight.scenes import Beam2D

CONTROLS = "Hold a mouse button to aim.      Space fires again."
ROCKS = [(980, 190, 90), (760, 520, 70), (1120, 470, 110), (520, 130, 60)]


class Main(fl.Node2D):
    def _ready(self) -> None:
        art = "footlight://samples/cave/art"
        self.sheet = fl.load(f"{art}/things.svg")
        wall = fl.Polygon2D(polygon=[(0, 0), (1280, 0), (1280, 720), (0, 720)], color="#34385c", texture_repeat=2)
        wall.texture = fl.load(f"{art}/facets.webp")
        self.add_child(wall)
        for x, y, radius in ROCKS:
            self.place(fl.StaticBody2D(position=(x, y)), frame=8, radius=radius)
        for step in range(9):
            at = fl.Vector2(150, 380) + fl.Vector2.from_angle(step * 0.14 - 0.6) * (330 + step % 3 * 90)
            self.place(fl.Area2D(position=at, collision_layer=2), frame=4, radius=26)
        self.beam = self.add_child(Beam2D(position=(150, 380), touch_mask=2, max_length=1400, light_energy=3))
        self.beam.add_child(fl.Sprite2D(texture=fl.load(f"{art}/ship.svg"), position=(-44, -4), light_mask=0))
        self.beam.touched.connect(self.heat)
        self.beam.fire(4)
        self.add_child(fl.Label(text=CONTROLS, position=(24, 676)))

    def place(self, body: fl.Node2D, *, frame: int, radius: float) -> None:
        body.add_child(fl.CollisionShape2D(shape=fl.CircleShape2D(radius=radius)))
        body.add_child(fl.Sprite2D(texture=self.sheet, hframes=6, vframes=3, frame=frame, scale=(radius / 52,) * 2))
        self.add_child(body)

    def heat(self, thing: fl.Node) -> None:
        thing.set("modulate", (2.5, 1.6, 1.0))
        thing.create_tween().tween_property(thing, "modulate", fl.Color.WHITE, 0.8)

    def _physics_process(self, delta: float) -> None:
        if self.tree.input.get_mouse_button_mask():
            self.beam.look_at(self.get_global_mouse_position())
        else:
            self.beam.rotation = -0.5 * math.sin(self.tree.time * 0.5)
        if self.tree.input.is_action_just_pressed("ui_select") or self.tree.get_physics_frames() % 300 == 299:
            self.beam.fire(4)
