import pytest

from footlight import SceneTree


@pytest.fixture
def tree():
    tree = SceneTree()
    yield tree
    tree.close()


@pytest.fixture
def steps(tree):
    def run(count, delta=1 / 60):
        for _ in range(count):
            tree.step(delta)

    return run
