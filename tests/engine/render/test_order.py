import random

import numpy as np
import pytest
from pixels import box, extent, near, picture

from footlight import Node, Node2D
from footlight._render.arrangement import Arrangement


def expected_order(parent):
    """Godot's order, the slow and plain way."""

    def inherits(node):
        return isinstance(node, Node2D) and isinstance(node.get_parent(), Node2D) and not node.top_level

    def members(node):
        for each in filter(inherits, node.get_children()):
            yield each
            if each.y_sort_enabled:
                yield from members(each)

    def walk(node, alone=False):
        below = [] if alone else list(filter(inherits, node.get_children()))
        if below and node.y_sort_enabled:
            ranked = sorted([node, *members(node)], key=lambda each: each.global_position.y)
            return [found for each in ranked for found in walk(each, alone=each.y_sort_enabled)]
        behind = [found for each in below if each.show_behind_parent for found in walk(each)]
        return [*behind, node, *(found for each in below if not each.show_behind_parent for found in walk(each))]

    def z(node):
        return node.z_index + (z(node.get_parent()) if node.z_as_relative and inherits(node) else 0)

    roots = [node for node in parent.find_children("*", Node2D, owned=False) if not inherits(node)]
    return sorted((found for root in roots for found in walk(root)), key=z)


@pytest.mark.parametrize("seed", range(60))
def test_random_trees_are_ordered_as_a_plain_walk_would(tree, seed):
    chance, nodes = random.Random(seed), [tree.root]
    for _ in range(60):
        parent = chance.choice(nodes)
        node = (
            Node() if chance.random() < 0.1 else Node2D(y=chance.randint(-4, 4), y_sort_enabled=chance.random() < 0.3)
        )
        if isinstance(node, Node2D):
            node.z_index, node.z_as_relative = chance.choice([0, 0, 0, 1, -1]), chance.random() < 0.9
            node.top_level = chance.random() < 0.05
            node.show_behind_parent = chance.random() < 0.2 and not getattr(parent, "y_sort_enabled", False)
        nodes.append(parent.add_child(node))
        parent.move_child(node, chance.randrange(parent.get_child_count()))
        if chance.random() < 0.05:
            chance.choice(nodes[1:]).free()
            nodes = [tree.root, *tree.root.find_children("*", owned=False)]
    store = tree._fl_store
    order = Arrangement(store).order(store.local[:, : len(store.nodes)])
    assert [store.nodes[slot] for slot in order] == expected_order(tree.root)


def test_tree_order_decides_between_equal_y_among_movers(tree):
    chance, field = random.Random(1), tree.root.add_child(Node2D(y_sort_enabled=True))
    movers = [field.add_child(box("blue", 40, 0, 4, 4)) for _ in range(25)]
    field.add_child(box("red", 0, 10, 9, 9))
    movers += [field.add_child(box("blue", 40, 0, 4, 4)) for _ in range(25)]
    field.add_child(box("green", 0, 10, 9, 9))
    for _ in range(300):
        for mover in movers:
            mover.y = chance.choice([10, chance.uniform(-20, 40)])
        assert near(picture(tree)[14, 4], (0, 255, 0))


class Runner(Node2D):
    def _physics_process(self, delta):
        self.x += 8


def left_edges(tree, frames):
    for _ in range(frames):
        tree.step(1 / 240)
        yield extent(picture(tree)[..., 1] == 0)[0]


def test_drawing_interpolates_between_ticks(tree):
    tree.root.add_child(Runner()).add_child(box("red", 0, 0, 4, 4))
    assert list(left_edges(tree, 8)) == [2, 4, 6, 8, 10, 12, 14, 16]


@pytest.mark.parametrize("where", ["tree", "node"])
def test_interpolation_can_be_switched_off(tree, where):
    tree.physics_interpolation = where != "tree"
    runner = tree.root.add_child(Runner(physics_interpolation_mode=2 * (where == "node")))
    runner.add_child(box("red", 0, 0, 4, 4))
    assert list(left_edges(tree, 5)) == [8, 8, 8, 8, 16]


def test_teleports_and_newcomers_are_not_smeared(tree):
    class Jumper(Node2D):
        def _physics_process(self, delta):
            self.x = 40
            self.reset_physics_interpolation()
            tree.root.add_child(box("blue", 20, 20, 4, 4))

    tree.root.add_child(Jumper()).add_child(box("red", 0, 0, 4, 4))
    tree.step(1 / 240)
    shot = picture(tree)
    assert extent(shot[..., 2] == 0)[:2] == (40, 0)
    assert extent(shot[..., 0] == 0)[:2] == (20, 20)


def test_global_transforms_in_numpy_match_the_nodes(tree):
    chance, nodes = random.Random(3), [tree.root]
    for _ in range(200):
        values = {"position": (chance.uniform(-9, 9), 3), "rotation": chance.uniform(-3, 3), "skew": chance.random()}
        nodes.append(chance.choice(nodes).add_child(Node2D(scale=(1.1, -0.9), **values)))
    columns = tree._fl_store.global_transforms()
    for node in nodes[1:]:
        assert np.allclose(columns[:, node._fl_slot], [complex(*axis) for axis in node.global_transform], atol=1e-3)
