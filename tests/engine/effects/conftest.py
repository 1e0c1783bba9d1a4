import pytest

from footlight import SceneTree


@pytest.fixture
def tree():
    """A small tree with a black background."""
    tree = SceneTree()
    tree.root.size, tree.root.clear_color = (100, 100), "black"
    yield tree
    tree.close()
