"""Gives every test the `game` fixture, and keeps it away from the real user's files."""

import os
import zlib

import pytest

pytest_plugins = ["footlight.testing.plugin"]


def pytest_addoption(parser):
    parser.addoption("--slice", type=int, default=1, metavar="N", help="run one test in N, the same ones each time")


def pytest_collection_modifyitems(config, items):
    if (share := config.getoption("slice", 1)) > 1:
        left_out = {item for item in items if zlib.crc32(item.nodeid.encode()) % share}
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]


@pytest.fixture(scope="session", autouse=True)
def _private_folders(tmp_path_factory):
    os.environ["FOOTLIGHT_USER_DIR"] = str(tmp_path_factory.mktemp("user"))
    os.environ.setdefault("FOOTLIGHT_SOUND_CACHE", str(tmp_path_factory.mktemp("sound-cache")))
