"""Draws the pictures of docs/shaders.md and docs/workbench.md: python scripts/shader_gallery.py"""

from pathlib import Path

import PIL.Image

from footlight._app.workbench.bench import WINDOW_SIZE, Workbench
from footlight._app.workbench.headless import render
from footlight._app.workbench.subject import Brief
from footlight.testing import Game

ROOT = Path(__file__).resolve().parents[1]
SIZE, SHOWN = (1280, 720), (384, 216)
GRADE = {
    "grade_saturation": (0.15,),
    "grade_temperature": (0.3,),
    "grade_exposure": (1.2,),
    "grade_highlights": (1, 0.85, 0.6),
}
PICTURES = {  # file: seconds, values
    **{f"effects/{name}": (1.0, {}) for name in ("aurora", "outline", "dissolve", "hologram", "water")},
    "effects/sway": (1.0, {"reach": (40.0,)}),
    "effects/ink": (6.0, {}),
    "post/bloom": (0.0, {"bloom_intensity": (4.0,)}),
    "post/blur": (0.0, {}),
    "post/vignette": (0.0, {"vignette_strength": (1.0,), "vignette_radius": (0.1,)}),
    "post/crt": (0.0, {"crt_lines": (54.0,), "crt_curvature": (0.2,), "crt_scanlines": (0.8,)}),
    "post/grade": (0.0, GRADE),
}


def draw_workbench() -> None:
    with Game(size=WINDOW_SIZE) as game:
        bench = game.add(Workbench(Brief(ROOT / "shaders/effects/aurora.glsl", values={"height": (0.27,)}), 1.0))
        game.step(2)
        game.click(bench.knobs.get_node("high").find_child("Swatch", owned=False))
        game.move_mouse((560, 310))
        game.step(20, draw=True)
        picture = PIL.Image.fromarray(game.screenshot().pixels[..., :3])
    picture.save(ROOT / "docs/pictures/workbench.webp", quality=82)


if __name__ == "__main__":
    draw_workbench()
    for name, (seconds, values) in PICTURES.items():
        file = ROOT / "docs" / "pictures" / "shaders" / f"{Path(name).name}.webp"
        size = (640, 360) if "ink" in name else SIZE
        render(Brief(ROOT / "shaders" / f"{name}.glsl", size=size, values=values), seconds, screenshot=file)
        with PIL.Image.open(file) as picture:
            small = picture.convert("RGB").resize(SHOWN, PIL.Image.Resampling.LANCZOS)
        small.save(file, quality=82)
