"""The beam, its flicker, and the relabelling cursor."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from footlight import Area2D, CircleShape2D, CollisionShape2D, Polygon2D, Settings, StaticBody2D
from footlight._cli import main
from footlight.scenes import Beam2D, RelabelCursor, beam_is_lit


def round_one(node):
    node.add_child(CollisionShape2D(shape=CircleShape2D(radius=20)))
    return node


def run_of(start, **options):
    return np.array([beam_is_lit(start + tick / 60, 2 - tick / 60, **options) for tick in range(120)])


def test_it_stops_at_the_first_blocker_and_reports_each_touch_once(game):
    rock, _ = (game.add(round_one(StaticBody2D(position=(100, y)))) for y in (400, 600))
    moth, _, _ = (
        game.add(round_one(Area2D(position=at, collision_layer=2))) for at in [(125, 200), (100, 500), (140, 200)]
    )
    beam, touched = game.add(Beam2D(position=(100, 50), rotation_degrees=90, touch_mask=2)), []
    beam.touched.connect(touched.append)
    beam.ended.connect(lambda: touched.append("ended"))
    beam.fire(1)
    game.step(30)
    assert touched == [moth, rock] and beam.blocker is rock and beam.length == pytest.approx(330, abs=0.1)
    rock.free()
    game.step(29)
    assert beam.length == pytest.approx(530, abs=0.1) and len(beam.touching) == 3
    game.step(2)
    assert touched[4:] == ["ended"] and not beam.touching and not beam.lit


def test_it_has_a_white_core_a_glow_and_sparks_and_lights_its_surroundings(game):
    game.add(Polygon2D(polygon=[(0, 0), (1280, 0), (1280, 720), (0, 720)], color="#303030"))
    beam = game.add(Beam2D(position=(100, 360), max_length=800))
    beam.fire()
    game.step(5)
    picture = game.screenshot()
    core, glow, wall, far = (picture.get_pixel(500, y) for y in (360, 378, 480, 700))
    assert core.g > 0.95 and glow.r > 2 * glow.g and wall.r > 1.5 * far.r and far.r == far.g
    beam.ends_in_sparks = True
    game.step()
    brighter = game.screenshot().pixels[..., 1].astype(int) - picture.pixels[..., 1]
    assert brighter[250:320, 780:1000].max() > 60


@pytest.mark.parametrize("calm", [False, True])
def test_picture_and_hum_drop_out_together_and_more_toward_the_end(game, calm):
    game.tree.root.size, game.tree.root.clear_color = (160, 60), "black"
    game.tree.root.content_scale_mode = 0
    Settings.of(game.tree).reduced_flashing = calm
    game.add(Beam2D(position=(0, 30))).fire(2)
    game.start_recording()
    seen = []
    for _ in range(125):
        game.step()
        seen.append(game.screenshot().get_pixel(80, 30).r > 0.5)
    seen, loudness = np.array(seen), game.recording[:, 0].reshape(125, -1)[:, 500:].std(axis=1)
    heard = loudness > np.median(loudness[5:55]) / 4
    assert seen[:55].all() and not seen[120:].any()
    assert (seen == heard)[1:].all()
    assert 0 < (~seen[60:90]).sum() < (~seen[90:119]).sum()
    assert ((seen[:-1] & ~seen[1:]).sum() <= 3) == calm


def test_gaps_are_irregular_and_grow():
    runs = np.array([run_of(start / 60) for start in range(0, 3000, 7)])
    dark = 1 - runs.reshape(len(runs), 8, 15).mean(axis=(0, 2))
    assert not dark[:4].any() and (np.diff(dark[3:]) > 0.05).all()
    assert len({run.tobytes() for run in runs}) > 0.95 * len(runs)


@given(st.integers(0, 10**6))
def test_reduced_flashing_allows_three_flashes_in_any_second(tick):
    lit = np.array([False, *run_of(tick / 60, reduced_flashing=True), False])
    for edges in (lit[:-1] & ~lit[1:], ~lit[:-1] & lit[1:]):
        assert np.convolve(edges, np.ones(60)).max() <= 3


def test_its_shader_opens_on_a_beam(tmp_path):
    options = ["--headless", "--time", "0.2", "--size", "320x180", "--screenshot", str(tmp_path / "beam.png")]
    assert main(["shader", "footlight://shaders/effects/beam.glsl", *options]) == 0
    assert (np.asarray(Image.open(tmp_path / "beam.png"))[80:100, 45:150, :3].min(axis=2) > 200).sum() > 100


@given(st.lists(st.integers(0, 5000), unique=True).map(sorted), st.integers(0, 99))
def test_the_cursor_claims_the_first_past_it_and_moves_on(positions, jitter):
    cursor = RelabelCursor(300, 100, jitter=jitter, key="day")
    for position in positions:
        before = cursor.position
        assert cursor.claims(position) == (position >= before)
        if position >= before:
            fresh = RelabelCursor(0, 100, jitter=jitter, key="day")
            assert fresh.claims(position) and fresh.position == cursor.position  # The jitter has no memory.
            assert abs(cursor.position - position - 100) <= jitter
        else:
            assert cursor.position == before
