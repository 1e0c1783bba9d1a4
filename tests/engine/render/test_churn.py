"""What the renderer keeps between frames never shows."""

import random

import numpy as np
import pytest
from pixels import near, picture, solid

from footlight import (
    AtlasTexture,
    CanvasGroup,
    CanvasItemMaterial,
    CanvasLayer,
    Color,
    Image,
    Node,
    Node2D,
    Polygon2D,
    Sprite2D,
    SubViewport,
    is_instance_valid,
)


@pytest.mark.parametrize("seed", range(3))
def test_after_any_changes_the_picture_is_what_a_new_renderer_draws(tree, seed):
    chance = random.Random(seed)
    sheets = [solid(color) for color in ("red", "blue", "#00ff0080")]
    textures = [*sheets, AtlasTexture(atlas=sheets[0], region=(1, 1, 5, 5))]
    choices = {
        "position": lambda: (chance.randrange(-8, 40), chance.randrange(-8, 40)),
        "rotation": chance.random,
        "visible": lambda: chance.random() < 0.8,
        "z_index": lambda: chance.randrange(-1, 2),
        "modulate": lambda: Color(chance.random(), 1, 1, 0.8),
        "self_modulate": lambda: Color(1, chance.random(), 1),
        "material": lambda: chance.choice([None, CanvasItemMaterial(blend_mode=chance.randrange(3))]),
        "texture": lambda: chance.choice([None, *textures]),
        "texture_repeat": lambda: chance.randrange(3),
        "clip_children": lambda: chance.choice([0, 0, 2]),
        **dict.fromkeys(["y_sort_enabled", "top_level", "show_behind_parent"], lambda: chance.random() < 0.5),
    }
    kinds = [Node, Node2D, CanvasLayer, CanvasGroup, lambda: Polygon2D(polygon=[(0, 0), (9, 0), (0, 9)], color="black")]
    kinds += [lambda: Sprite2D(texture=chance.choice(textures), position=choices["position"]())] * 6
    nodes = []
    for _ in range(4):
        for _ in range(120):
            nodes = [node for node in nodes if is_instance_valid(node)]
            roll, parent = chance.random(), chance.choice([tree.root, *nodes[:8]])
            node = chance.choice(nodes or [tree.root])
            if roll < 0.35 or not nodes:
                nodes.append(parent.add_child(chance.choice(kinds)()))
            elif roll < 0.45:
                node.free()
            elif roll < 0.55 and node is not parent and not node.is_ancestor_of(parent):
                node.reparent(parent, False)
            elif roll < 0.6:
                node.get_parent().move_child(node, 0)
            elif roll < 0.65:
                size = chance.randrange(6, 14)
                chance.choice(sheets).update(Image(np.full((size, size, 3), chance.random())))
            elif isinstance(node, Node2D) and hasattr(node, name := chance.choice(list(choices))):
                node.set(name, choices[name]())
            if chance.random() < 0.3:
                tree.draw()
        kept = picture(tree)
        tree._renderer = None
        for node in tree.root.get_children():
            tree.root.remove_child(node)
            tree.root.add_child(node)
        assert near(picture(tree), kept)


def test_half_red_over_white_through_a_viewport(tree):
    viewport = tree.root.add_child(SubViewport(size=(8, 8), transparent_bg=True))
    viewport.add_child(Sprite2D(texture=solid("red"), modulate=(1, 1, 1, 0.5), centered=False))
    tree.root.add_child(Sprite2D(texture=viewport.get_texture(), centered=False))
    assert near(picture(tree)[4, 4], (255, 127, 127, 255))
