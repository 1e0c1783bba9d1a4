import pytest
from scene_files import Folder


@pytest.fixture
def folder(tmp_path, caplog):
    return Folder(tmp_path / "Spiel ü" / "游戏", caplog)
