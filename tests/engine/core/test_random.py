from collections import Counter

import numpy as np
import pytest

from footlight import RandomStream, SceneTree, hash_float, hash_int


def test_the_stream_is_splitmix64():
    stream = RandomStream()
    stream.state = 0
    assert [stream.randi() for _ in range(3)] == [0xE220A839, 0x6E789E6A, 0x06C45D18]


def test_values_are_pinned_for_every_platform_and_release():
    stream, deck = SceneTree(seed=7).rng("coins"), list(range(6))
    stream.shuffle(deck)
    assert (deck, stream.randi_range(-5, 500), stream.randf(), stream.randfn()) == (
        [0, 3, 4, 5, 2, 1],
        392,
        0.6930673555743051,
        -0.26319589879046124,
    )
    assert (hash_int(1, -2, "größe", 0.25), hash_float(2026, 12, 25)) == (13766656981831566919, 0.29104116421025583)


def test_keys_count_by_value_and_order():
    assert hash_int(2) == hash_int(2.0) == hash_int(np.int32(2)) == hash_int(np.float32(2))
    keys = [(), (0,), (0, 0), (1, 2), (2, 1), ("1", 2), ("ab", "c"), ("a", "bc"), (0.5,)]
    assert len({hash_int(*each) for each in keys}) == len(keys)
    assert len({hash_int(x, y) for x in range(-50, 50) for y in range(-50, 50)}) == 10_000


def test_streams_are_independent_and_follow_the_seed():
    quiet, busy = SceneTree(seed=3), SceneTree()
    coins = busy.rng("coins")
    busy.seed = 3
    busy.rng("mines").randf_array(50)
    assert quiet.rng("coins").randi() == coins.randi() != SceneTree(seed=4).rng("coins").randi()


def test_an_array_is_the_same_as_single_draws():
    one, many = RandomStream("x"), RandomStream("x")
    assert many.randf_array(100).tolist() == [one.randf() for _ in range(100)]
    assert one.state == many.state


def test_draws_are_evenly_spread():
    stream = RandomStream(1)
    dice = Counter(stream.randi_range(1, 6) for _ in range(6000))
    assert sorted(dice) == [1, 2, 3, 4, 5, 6]
    assert all(abs(count - 1000) < 100 for count in dice.values())
    weighted = Counter(stream.rand_weighted([1, 0, 3]) for _ in range(4000))
    assert (weighted[1], weighted[2]) == (0, pytest.approx(3000, abs=100))
    assert np.std([stream.randfn(0, 2) for _ in range(2000)]) == pytest.approx(2, abs=0.1)
