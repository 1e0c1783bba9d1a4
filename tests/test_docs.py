"""Every Python block in the manuals runs as written, as part of a script, among the files and names that it assumes."""

import math
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pymupdf_fonts
import pytest

import footlight
import footlight.scenes
from footlight import Area2D, CanvasLayer, Image, Label, Node2D, Sprite2D, SubViewport, load
from footlight.audio import synth

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("docs/*.md")), ROOT / "shaders/README.md", ROOT / "README.md"]
PAGES.remove(ROOT / "docs/tutorial.md")  # Its listings are whole files, which test_tutorial.py runs.


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


class Script(Node2D):
    def start(self): ...

    def play_menu_sound(self, kind): ...


def make_files(page, code):
    """The pictures, sounds, shaders and projects that a page names."""
    for name in set(re.findall(r'"(\w+\.(?:png|gif))"', code)):
        Image(np.ones((96, 96, 4))).save(name)
    for name in set(re.findall(r'"(\w+\.ogg)"', code)):
        synth.write(name, synth.tone(440, 0.1))
    for name in set(re.findall(r'"(\w+\.ttf)"', code)):
        Path(name).write_bytes(pymupdf_fonts.myfont("spacemo"))
    for name in set(re.findall(r'"(\w+\.glsl)"', code)):
        own = [block for block in blocks(page, "glsl") if block.startswith(f"// {name}")]
        Path(name).write_text(own[0] if own else "uniform float speed;\nvoid fragment() { COLOR.r = speed; }")
    for folder in re.findall(r'Project\("([\w/]+)"\)', code):
        Path(folder).mkdir(parents=True)
        Path(folder, "project.godot").write_text('config_version=5\n[application]\nrun/main_scene="res://a.tscn"\n')
        Path(folder, "a.tscn").write_text('[gd_scene format=3]\n[node name="A" type="Node"]\n')


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.stem)
def test_the_code_on_a_page_runs(game, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(footlight, "run", lambda main, **options: game.add(main()))
    monkeypatch.setattr(footlight.audio.Mixer, "open_device", lambda self: None)
    make_files(page, "".join(blocks(page, "python")))
    script = game.add(Script())
    add, texture = script.add_child, footlight.ImageTexture(Image(np.ones((8, 8))))
    names = {name: getattr(module, name) for module in (footlight, footlight.scenes) for name in dir(module)}
    names |= {"__name__": "manual", "__file__": str(tmp_path / "manual.py"), "math": math, "np": np, "load": load}
    names |= {"self": script, "tree": game.tree, "delta": 1 / 60, "score": 10, "table": texture, "ghost": texture}
    names |= {"sprite": add(Sprite2D(texture=texture)), "enemy": add(Sprite2D()), "goal": add(Area2D())}
    names |= {"label": add(Label()), "layer": add(CanvasLayer()), "second_player": add(Node2D())}
    names |= {"left": add(SubViewport()), "right": add(SubViewport()), "player": add(footlight.AudioStreamPlayer())}
    names |= {"creak": lambda: None, "count_down": lambda delta: None}
    names |= {"ship": add(Node2D()), "day_number": 20_000, "orange_coins": [SimpleNamespace(x=19_000)]}
    names |= {"solid_tiles": np.zeros((20, 30)), "points": [(300, 300)], "sprites": add(footlight.MultiSprite2D())}
    names |= {"muzzle": footlight.Vector2(100, 300), "aim": footlight.Vector2.RIGHT}
    names |= {"best_run": SimpleNamespace(steer=lambda climb: None)}
    for action in ("left", "right"):
        game.tree.input.add_action(action)
    for number, block in enumerate(blocks(page, "python"), 1):
        exec(compile(block, f"{page.name}, block {number}", "exec"), names)
    for made in names.values():
        if isinstance(made, type) and issubclass(made, footlight.Node) and made.__module__ == "manual":
            add(made())
    game.step(3)
    assert game.screenshot().get_size() == game.tree.root.size


FIRST_SCRIPT = """
from footlight import DecalLayer, SceneTree, Sprite2D, load
from footlight.scenes import BLOOD

tree = SceneTree()
tree.root.size = (1280, 720)
tree.root.add_child(load("level.tscn").instantiate())
tree.root.add_child(Sprite2D(texture=load("ghost.png"), position=(40, 40)))
floor = DecalLayer()
tree.root.add_child(floor)
floor.stamp(BLOOD, at=(256, 100), radius=12)
tree.step()
tree.draw()
tree.root.get_texture().get_image().save("shot.png")
"""


def test_a_plain_script_draws_quietly_when_started_from_another_folder(tmp_path):
    folder = tmp_path / "Spiel ü" / "游戏"
    Image(np.ones((8, 8))).save(folder / "ghost.png")
    (folder / "level.tscn").write_text('[gd_scene format=3]\n[node name="Level" type="Node2D"]\n')
    (folder / "game.py").write_text(FIRST_SCRIPT)
    code = f"import footlight, os, runpy; os.chdir({str(tmp_path)!a}); runpy.run_path({str(folder / 'game.py')!a})"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    shot = load(tmp_path / "shot.png").get_image()
    assert shot.get_pixel(40, 40) == (1, 1, 1, 1)
    assert shot.get_pixel(256, 100).r > 2 * shot.get_pixel(256, 100).g
