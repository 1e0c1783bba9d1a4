"""Twenty thousand stars in one MultiSprite2D, moved by numpy with no Python for each."""

import numpy as np

from footlight import CanvasItemMaterial, Gradient, GradientTexture2D, Label, MultiSprite2D, Node2D

COUNT = 20_000


class Main(Node2D):
    def _ready(self) -> None:
        self.tree.root.clear_color = "#060613"
        far, turn, scatter, size = self.tree.rng("stars").randf_array(4 * COUNT).reshape(4, COUNT).astype(np.float32)
        self.radii = 10 + 640 * far**1.35
        self.angles, self.speeds = turn * 2 * np.pi, 60 / (self.radii + 80)
        self.leans = np.exp(1j * (self.radii / 95 + (scatter - 0.5) * 0.5))  # Nested, twisted ellipses make the arms.
        self.tilt = 0.56

        spark = Gradient(colors=["#ffffff", "#ffffff50", "#ffffff00"])
        dot = GradientTexture2D(gradient=spark, width=16, height=16, fill=1, fill_from=(0.5, 0.5), fill_to=(1, 0.5))
        self.stars = self.add_child(MultiSprite2D(texture=dot, position=(640, 350), rotation=-0.22))
        self.stars.material = CanvasItemMaterial(blend_mode=CanvasItemMaterial.BLEND_MODE_ADD)
        self.stars.scales = np.repeat(0.26 + size[:, None] ** 30 * 0.9, 2, axis=1)
        tints = [(1.0, 0.75, 0.4, 0.35), (1.0, 0.4, 0.55, 0.8), (0.5, 0.45, 1.0, 1.0), (0.3, 0.75, 1.0, 0.8)]
        self.stars.colors = np.stack(
            [np.interp(far, (0, 0.4, 0.7, 1), part) for part in np.transpose(tints)], 1, dtype="f4"
        )
        hint = self.add_child(Label(text="Left and right: spin    Up and down: tilt", position=(24, 676)))
        hint.add_theme_font_size_override("font_size", 22)

    def _process(self, delta: float) -> None:
        push = self.tree.input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
        self.tilt = min(max(self.tilt + push.y * delta, 0.1), 1.0)
        self.angles += self.speeds * (1 + 8 * push.x) * delta
        places = self.radii * (np.cos(self.angles) + 0.68j * np.sin(self.angles)) * self.leans
        self.stars.positions = np.stack([places.real, places.imag * self.tilt], axis=1)
