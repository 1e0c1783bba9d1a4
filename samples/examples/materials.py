"""Shaders on sprites: each ghost has a material, and the row below shares one but burns at its own pace."""

import math

from footlight import Label, Node2D, ShaderMaterial, Sprite2D, load

EFFECTS = ("outline", "hologram", "sway", "dissolve")
CONTROLS = "Move the mouse along the lower row.      Save a file in shaders/effects/ and see it change."


def effect(name: str) -> ShaderMaterial:
    return ShaderMaterial(shader=load(f"footlight://shaders/effects/{name}.glsl"))


class Main(Node2D):
    def _ready(self) -> None:
        self.tree.root.clear_color = "#1d1a33"
        ghost = load("footlight://shaders/preview/ghost.svg")
        for index, name in enumerate(EFFECTS):
            x = 190 + 300 * index
            self.add_child(Sprite2D(texture=ghost, material=effect(name), position=(x, 200), scale=(1.7, 1.7)))
            self.add_child(Label(text=f"{name}.glsl", position=(x - 100, 350), size=(200, 30), horizontal_alignment=1))

        burning = effect("dissolve")
        burning.set_shader_parameter("ember", "#18e0a0")
        self.row = [
            self.add_child(Sprite2D(texture=ghost, material=burning, position=(115 + 150 * index, 520)))
            for index in range(8)
        ]
        self.add_child(Label(text=CONTROLS, position=(24, 676)))

    def _process(self, delta: float) -> None:
        for index, ghost in enumerate(self.row):
            wave = 0.3 + 0.3 * math.sin(self.tree.time * 1.5 - index * 0.7)
            heat = 1 - ghost.position.distance_to(self.get_global_mouse_position()) / 200
            ghost.set_instance_shader_parameter("amount", max(wave, heat))
