"""What is skipped or shared for speed must give the picture that a tree built afresh gives."""

import random

import numpy as np
import pytest
from pixels import picture

from footlight import Image, ImageTexture, Node, Node2D, SceneTree, Sprite2D, Texture2D, export

SIZE = (96, 64)
CHANGES = {
    "position": lambda rng: (rng.randrange(96), rng.randrange(64)),
    "y": lambda rng: rng.randrange(64),
    "rotation": lambda rng: rng.choice([0.0, np.pi / 2]),
    "scale": lambda rng: rng.choice([(1, 1), (2, 1)]),
    "visible": lambda rng: rng.random() < 0.8,
    "modulate": lambda rng: rng.choice(["white", "red"]),
    "z_index": lambda rng: rng.randrange(2),
    "y_sort_enabled": lambda rng: rng.random() < 0.5,
    "flip_h": lambda rng: rng.random() < 0.5,
    "centered": lambda rng: rng.random() < 0.5,
    "offset": lambda rng: (rng.randrange(2) * 4, 0),
    "hframes": lambda rng: rng.choice([1, 2]),
    "texture_repeat": lambda rng: rng.choice([0, 2]),
}


class Thorough(Sprite2D):
    """Takes none of the shortcuts."""

    def _fl_enter(self):
        super()._fl_enter()

    def _draw(self):
        pass


def noise(seed, side=8):
    pixels = np.random.default_rng(seed).random((side, side, 4))
    pixels[..., 3] = 1
    return Image(pixels)


def new_tree():
    tree = SceneTree()
    tree.root.size = SIZE
    return tree


def copy_into(parent, node):
    twin = parent.add_child(Thorough(texture=getattr(node, "texture", None)))
    for name in CHANGES:
        if hasattr(node, name):
            twin.set(name, node.get(name))
    for child in node.get_children():
        copy_into(twin, child)


@pytest.mark.parametrize("seed", range(6))
def test_a_tree_that_has_been_through_changes_looks_like_a_new_one(seed):
    rng, tree = random.Random(seed), new_tree()
    textures = [ImageTexture(noise(each)) for each in range(3)]
    world = tree.root.add_child(Node2D(y_sort_enabled=seed % 2 == 0))
    for turn in range(40):
        nodes = world.find_children("*", owned=False)
        kind = rng.choice(["add", "add", "free", "change", "move", "move", "texture", "reparent"]) if turn else "add"
        for node in rng.choices(nodes, k=4) if nodes else [world] * 12:
            if not node:
                continue
            if kind == "add" or node is world:
                new = Sprite2D(texture=rng.choice(textures), position=CHANGES["position"](rng))
                rng.choice([world, world, world, node]).add_child(new)
            elif kind == "free":
                node.free()
            elif kind == "texture":
                node.texture = rng.choice(textures)
                rng.choice(textures).update(noise(turn, rng.choice([8, 12])))
            elif kind == "reparent":
                node.reparent(world, False)
            else:
                name = "y" if kind == "move" else rng.choice(list(CHANGES))
                node.set(name, CHANGES[name](rng))
        fresh = new_tree()
        copy_into(fresh.root, world)
        assert np.array_equal(picture(tree), picture(fresh)), (turn, kind)
        fresh.close()
    tree.close()


def test_a_default_that_a_script_declares_again_is_obeyed():
    class Shy(Sprite2D):
        visible = export(False)

    tree = new_tree()
    tree.root.add_child(Node())
    empty = picture(tree)
    tree.root.add_child(Shy(texture=ImageTexture(noise(0)), position=(20, 20)))
    assert np.array_equal(picture(tree), empty)


def test_a_draw_listener_that_comes_after_the_entry_is_heard():
    tree, heard = new_tree(), []
    sprites = [tree.root.add_child(Sprite2D()) for _ in range(2)]
    sprites[1].draw.connect(lambda: heard.append(sprites[0].free()))
    tree.draw()
    assert len(heard) == 1


def test_a_sprite_that_cannot_be_painted_does_not_keep_the_others_from_the_next_frame():
    tree = new_tree()
    empty = picture(tree)
    tree.root.add_child(Sprite2D(texture=Texture2D()))
    tree.root.add_child(Sprite2D(texture=ImageTexture(noise(0)), position=(20, 20)))
    with pytest.raises(NotImplementedError):
        tree.draw()
    assert not np.array_equal(picture(tree), empty)
