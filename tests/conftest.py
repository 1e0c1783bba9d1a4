"""Gives every test the `game` fixture, and keeps it away from the real user's files."""

import os

import pytest

pytest_plugins = ["footlight.testing.plugin"]


@pytest.fixture(scope="session", autouse=True)
def _private_folders(tmp_path_factory):
    os.environ["FOOTLIGHT_USER_DIR"] = str(tmp_path_factory.mktemp("user"))
    os.environ.setdefault("FOOTLIGHT_SOUND_CACHE", str(tmp_path_factory.mktemp("sound-cache")))
