"""Coloured lanterns throw soft shadows across a floor of normal-mapped cobbles."""

import math

import numpy as np

from footlight import (
    CanvasItemMaterial,
    CanvasLayer,
    CanvasModulate,
    CanvasTexture,
    Gradient,
    GradientTexture2D,
    Image,
    ImageTexture,
    InputEvent,
    InputEventMouseMotion,
    Label,
    LightOccluder2D,
    Node2D,
    OccluderPolygon2D,
    PointLight2D,
    Polygon2D,
    RandomStream,
    Sprite2D,
    Vector2,
)

MIDDLE = Vector2(640, 350)
FALLOFF = Gradient(offsets=[0, 0.3, 0.65, 1], colors=["white", (0.8,) * 3, (0.4,) * 3, "black"], interpolation_mode=2)
GLOW = GradientTexture2D(gradient=FALLOFF, fill=1, fill_from=(0.5, 0.5), fill_to=(1, 0.5), width=256, height=256)


def cobbles(size: int = 256, count: int = 6) -> CanvasTexture:
    """A tile that repeats: each stone is the part of it that is nearest to one of some scattered points."""
    dice = RandomStream("cobbles").randf_array(count * count * 3).reshape(3, -1)
    cells = np.indices((count, count)).reshape(2, -1)
    points = (cells + dice[:2] * 0.7) * size / count
    across, down = ((np.arange(size)[:, None] - row + size / 2) % size - size / 2 for row in points)
    distances = np.hypot(across[None], down[:, None])
    nearest = np.sort(distances, axis=2)
    height = (1 - np.exp(-(nearest[..., 1] - nearest[..., 0]) / 7)) * 5
    right, up = np.roll(height, 1, 1) - np.roll(height, -1, 1), np.roll(height, -1, 0) - np.roll(height, 1, 0)
    normals = np.dstack([right, up, np.full_like(up, 2)])
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)
    shade = (0.6 + 0.25 * dice[2][distances.argmin(axis=2)]) * (0.4 + 0.6 * np.minimum(height / 2.5, 1))
    return CanvasTexture(
        diffuse_texture=ImageTexture(Image(shade)),
        normal_texture=ImageTexture(Image(normals / 2 + 0.5)),
        texture_repeat=2,
    )


class Main(Node2D):
    time = 0.0

    def _ready(self) -> None:
        self.tree.input.bind("soften", "key:SPACE", "pad:A")
        self.add_child(CanvasModulate(color="#1c2036"))
        self.add_child(Sprite2D(texture=cobbles(), centered=False, region_enabled=True, region_rect=(0, 0, 1280, 720)))
        outline = [Vector2.from_angle(corner * math.tau / 6) * 27 for corner in range(6)]
        occluder = OccluderPolygon2D(polygon=outline, cull_mode=OccluderPolygon2D.CULL_CLOCKWISE)
        for index in range(7):
            place = MIDDLE + Vector2.from_angle((index + 0.25) * math.tau / 7) * (170, 135)
            pillar = self.add_child(Polygon2D(polygon=outline, color="#c8c2bc", position=place))
            pillar.add_child(Polygon2D(polygon=outline, color="#34323a", scale=(0.72, 0.72)))
            pillar.add_child(LightOccluder2D(occluder=occluder))
        self.lanterns = [self.add_lantern(color) for color in ("#ffa850", "#3fc8ff", "#e8487f")]
        text = "Mouse: carry the lantern    Space: hard or soft shadows"
        self.add_child(CanvasLayer()).add_child(Label(text=text, position=(24, 676)))

    def add_lantern(self, color: str) -> PointLight2D:
        light = PointLight2D(texture=GLOW, texture_scale=5.4, color=color, energy=1.35, height=260, position=MIDDLE)
        light.shadow_enabled, light.shadow_filter, light.shadow_filter_smooth = True, light.SHADOW_FILTER_PCF13, 1.5
        flame = CanvasItemMaterial(blend_mode=CanvasItemMaterial.BLEND_MODE_ADD)
        flame.light_mode = CanvasItemMaterial.LIGHT_MODE_UNSHADED
        for size, tint in ((0.6, color), (0.18, "white")):
            light.add_child(Sprite2D(texture=GLOW, scale=(size, size), modulate=tint, material=flame))
        return self.add_child(light)

    def _process(self, delta: float) -> None:
        self.time += delta
        for side, lantern in enumerate(self.lanterns[1:]):
            lantern.position = MIDDLE + Vector2.from_angle(self.time * 0.35 + side * math.pi) * (420, 270)

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseMotion):
            self.lanterns[0].position = event.position
        for lantern in self.lanterns if event.is_action_pressed("soften") else ():
            lantern.shadow_filter = 0 if lantern.shadow_filter else lantern.SHADOW_FILTER_PCF13
