import pytest
from pixels import picture

from footlight import Node2D


@pytest.fixture
def tree(game):
    """A tree of 100 x 100 with a black background. A warning fails the test."""
    game.tree.root.size, game.tree.root.clear_color = (100, 100), "black"
    return game.tree


@pytest.fixture
def shot(tree):
    """The picture of one node alone."""

    def shoot(node):
        tree.root.add_child(node)
        try:
            return picture(tree)
        finally:
            tree.root.remove_child(node)

    return shoot


@pytest.fixture
def drawn(shot):
    """The picture that a function draws on the node that it is given."""

    def draw(paint):
        class Canvas(Node2D):
            _draw = paint

        return shot(Canvas())

    return draw
