import pytest

from footlight import SceneTree


@pytest.fixture
def tree():
    """A small tree with a white background."""
    tree = SceneTree()
    tree.root.size, tree.root.clear_color = (64, 64), "white"
    yield tree
    tree.close()
