"""Sprites and animated sprites: a sheet of six frames swims a school of fish through swaying kelp."""

import math

from footlight import AnimatedSprite2D, Color, Label, Node2D, Polygon2D, Sprite2D, SpriteFrames, Vector2, load

SWIM = SpriteFrames.from_sheet(load("art/fish.svg"), 6, fps=10)
SHALLOW, DEEP, FAR = Color("#27b3c9"), Color("#08244a"), Color(0.05, 0.75, 1.9)


class Fish(AnimatedSprite2D):
    """Swims at the speed that its tail beats."""

    def _process(self, delta: float) -> None:
        self.x = (self.x + (-1 if self.flip_h else 1) * 90 * self.speed_scale * self.scale.x * delta + 100) % 1480 - 100


class Main(Node2D):
    def _ready(self) -> None:
        rng = self.tree.rng("reef")
        corners = [(0, 0), (1280, 0), (1280, 720), (0, 720)]
        self.add_child(Polygon2D(polygon=corners, vertex_colors=[SHALLOW, SHALLOW, DEEP, DEEP]))
        for x in range(100, 1400, 260):
            ray = [(x, 0), (x + 90, 0), (x - 40, 640), (x - 240, 640)]
            self.add_child(
                Polygon2D(polygon=ray, vertex_colors=["#ffffff20"] * 2 + ["#ffffff00"] * 2, antialiased=True)
            )

        self.kelp: list[Sprite2D] = []
        for index in range(26):  # from far to near
            near = index / 25
            look = {"scale": Vector2.ONE * (0.35 + 0.7 * near), "modulate": FAR.lerp("white", near)}
            place = (rng.randf_range(0, 1280), 730)
            self.kelp.append(
                self.add_child(Sprite2D(texture=load("art/kelp.svg"), position=place, offset=(0, -170), **look))
            )
            fish = self.add_child(Fish(sprite_frames=SWIM, flip_h=index % 3 == 0, frame=index % 6, **look))
            fish.position, fish.speed_scale = (index * 487 % 1280, 70 + index * 197 % 430), rng.randf_range(0.7, 1.4)
            fish.play()

        self.player = self.add_child(AnimatedSprite2D(sprite_frames=SWIM, autoplay="default", position=(640, 340)))
        self.player.scale, self.player.modulate = (1.7, 1.7), Color(1.0, 1.35, 0.9)
        self.add_child(Label(text="Arrows or stick: swim", position=(24, 16))).add_theme_font_size_override(
            "font_size", 22
        )

    def _process(self, delta: float) -> None:
        push = self.tree.input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
        self.player.position = (self.player.position + push * 380 * delta).clamp((0, 0), (1280, 720))
        self.player.speed_scale = 0.6 + 2 * push.length()
        if push.x:
            self.player.flip_h = push.x < 0
        for plant in self.kelp:
            plant.skew = 0.12 * math.sin(self.tree.time + plant.x / 170)
