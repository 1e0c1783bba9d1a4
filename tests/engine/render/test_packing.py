"""The atlas's packer."""

import random

import numpy as np
import pytest

from footlight._render.packing import Room


@pytest.mark.parametrize("seed", range(5))
def test_places_never_overlap_or_leave_the_page(seed):
    chance, room, covered, wanted = random.Random(seed), Room(1024), np.zeros((1024, 1024), bool), 0
    for _ in range(1500):
        width, height = (4 * chance.randint(3, chance.choice([8, 8, 8, 60])) for _ in range(2))
        if corner := room.reserve(width, height):
            assert corner[0] % 4 == corner[1] % 4 == 0
            covered[corner[1] :, corner[0] :][:height, :width] = True
            wanted += width * height
    assert covered.sum() == wanted > 0.6 * covered.size


def test_glyphs_fill_the_room_beside_a_tall_picture():
    """On a second page, they would cut a line of text into many draw calls."""
    room = Room(2048)
    assert room.reserve(820, 1144) == (0, 0)
    assert all(room.reserve(32, 32) for _ in range(3000))
