"""Small scenes for testing shaders."""

import numpy as np

from footlight import Image, ImageTexture, Shader, ShaderMaterial, Sprite2D, load

SIDE = 32


def material(code, **parameters):
    """A material from GLSL text or from a file."""
    return ShaderMaterial(shader=Shader(code=code) if isinstance(code, str) else load(code), parameters=parameters)


def texture(pixels):
    return ImageTexture(Image(np.array(pixels, float)))


def square(game, paint=None, *, color=(1, 1, 1), at=(0, 0), side=SIDE):
    """A plain square with a material, in a view of SIDE x SIDE on black."""
    game.tree.root.size, game.tree.root.clear_color = (SIDE, SIDE), "#000000"
    picture = texture(np.full((side, side, len(color)), color))
    return game.add(Sprite2D(texture=picture, centered=False, position=at, material=paint))


def pixel(game, x=SIDE // 2, y=SIDE // 2):
    """Red, green and blue from 0 to 255."""
    return tuple(game.screenshot().pixels[y, x, :3].tolist())


def write(path, text):
    """Saves as most editors do: to another file, which then takes the name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.swp")
    draft.write_bytes(text.encode() if isinstance(text, str) else text)
    draft.replace(path)
    return path
