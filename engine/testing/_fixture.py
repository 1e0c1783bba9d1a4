"""The `game` fixture, which the plugin offers unless an earlier plugin has that name."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from .game import Game


@pytest.fixture
def game() -> "Iterator[Game]":
    """A Footlight tree of 1280 x 720 with no window, whose time and input the test controls."""
    from .game import Game

    with Game() as made:
        yield made
