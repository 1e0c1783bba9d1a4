import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pixels import box, extent, near, picture, solid

from footlight import (
    CanvasModulate,
    Image,
    ImageTexture,
    LightOccluder2D,
    Node2D,
    OccluderPolygon2D,
    PointLight2D,
    SpotLight2D,
    Vector2,
    load,
)

DARK = 51


@pytest.fixture
def room(tree):
    tree.root.size = (200, 200)
    tree.root.add_child(CanvasModulate(color=(0.5, 0.5, 0.5)))
    return tree.root.add_child(box((0.4, 0.4, 0.4), -2000, -2000, 4000, 4000))


def hang(tree, **options):
    """Its pool lies at (100, 160), with radii of 50 and 15."""
    plain = {"position": (100, 10), "length": 150, "cone": 2 * math.atan(1 / 3), "haze": 0, "softness": 0}
    return tree.root.add_child(SpotLight2D(**plain | options))


def test_the_cone_widens_to_a_brighter_pool_in_its_colour(tree, room):
    hang(tree, color=(1, 0.5, 0))
    seen = picture(tree)
    lit = seen[..., 0] > DARK + 8
    assert near(extent(lit), (50, 10, 100, 165), 2)
    assert near(lit[[40, 85, 130]].sum(axis=1), (26, 53, 81), 3)
    assert seen[160, 100, 0] > seen[100, 100, 0] + 40
    red, green, blue = seen[100, 100, :3] - DARK
    assert red > 50 and abs(green - red / 2) <= 1 and blue == 0


@pytest.mark.parametrize(("aspect", "aim"), [(0.3, (100, 160)), (0.3, (140, 150)), (1, (70, 140)), (0.5, (100, 60))])
def test_the_pool_lies_level_where_it_is_aimed(tree, room, aspect, aim):
    hang(tree, pool_aspect=aspect).aim_at(aim)
    left, top, width, height = extent(picture(tree)[..., 0] > DARK + 75)
    assert near((left + width / 2, top + height / 2), aim, 1)
    assert height / width == pytest.approx(aspect, abs=0.04)


def test_softness_widens_the_edge(tree, room):
    spot, widths = hang(tree), []
    for spot.softness in (0, 0.3, 0.8):
        row = picture(tree)[130, :100, 0]
        widths.append(((row > DARK + 3) & (row < row.max() - 3)).sum())
    assert widths[0] <= 1 and near(widths[1:], (9, 24), 2)


@pytest.mark.parametrize("beside_a_point_light", [False, True])
def test_haze_shows_on_black_thins_with_distance_and_drifts(tree, room, beside_a_point_light):
    room.color = "black"
    spot = hang(tree, color=(0, 0.5, 1))
    if beside_a_point_light:
        tree.root.add_child(PointLight2D(texture=solid("red"), texture_scale=100))
    assert not picture(tree)[..., :3].any()
    spot.haze = 0.5
    before = picture(tree)
    red, green, blue = before[60, 100, :3]
    assert red == 0 and blue > 40 and abs(green - blue / 2) <= 1
    assert before[25, 100, 2] > before[120, 100, 2] > 0 and not before[60, :70, :3].any()
    tree.step(4.0)
    assert abs(picture(tree) - before).max() > 5


def test_haze_is_the_same_in_a_map_of_its_own(tree, room):
    hang(tree, haze=0.5, color="orange")
    alone = picture(tree)
    tree.root.add_child(PointLight2D(texture=solid("black")))
    assert abs(picture(tree) - alone).max() <= 1


def test_a_pattern_fills_the_pool_upright_and_turns(tree, room):
    quarters = np.array([[(1, 0, 0), (0, 1, 0)], [(0, 0, 1), (0, 0, 0)]], float).repeat(16, 0).repeat(16, 1)
    spot = hang(tree, pattern=ImageTexture(Image(quarters)), pool_aspect=1, position=(20, 10))
    spot.aim_at((110, 130))
    for spot.pattern_rotation, channels in ((0, [0, 1]), (math.pi / 2, [2, 0])):
        assert picture(tree)[112, [92, 128], :3].argmax(axis=1).tolist() == channels


def test_a_shadow_cuts_the_pool_and_the_haze_wherever_the_spot_swings(tree, room):
    spot = hang(tree, haze=0.5, shadow_enabled=True, rotation=1.5)
    bar = tree.root.add_child(LightOccluder2D(occluder=OccluderPolygon2D(polygon=[(90, 80), (110, 80)])))
    picture(tree)
    spot.rotation = 0
    seen = picture(tree)[..., 0]
    assert seen[120, 100] == seen[160, 100] == DARK and min(seen[60, 100], seen[160, 135]) > DARK + 50
    bar.x = 500
    assert picture(tree)[160, 100, 0] > DARK + 50


def test_spots_cast_together_the_shadows_that_each_casts_alone(tree, room):
    spots = [hang(tree, position=(x, 10), energy=0.4, shadow_enabled=True, shadow_filter=1) for x in (60, 100, 150)]
    tree.root.add_child(LightOccluder2D(occluder=OccluderPolygon2D(polygon=[(70, 110), (130, 110), (100, 125)])))
    together, summed = picture(tree)[..., 0] - DARK, 0
    for alone in spots:
        for spot in spots:
            spot.enabled = spot is alone
        tree.root.get_child(-1).x += 1e-4
        summed += picture(tree)[..., 0] - DARK
    assert abs(together - summed).max() <= 2 and together[160, 100] == 0 and together[160, 45] > 30


def test_it_closes_in_on_its_target_and_lets_a_freed_one_go(tree):
    actor = tree.root.add_child(Node2D(position=(200, 170)))
    spot = hang(tree, target=actor, target_offset=(0, -10), follow_seconds=0.5)
    for _ in range(30):
        tree.step()
    assert spot.get_aim() == pytest.approx((163.2, 160), abs=0.1)
    actor.free()
    tree.step()
    assert spot.target is None and spot.get_aim() == pytest.approx((163.2, 160), abs=0.1)


@settings(max_examples=30, derandomize=True)
@given(st.floats(-4, 4), st.sampled_from([-2, 0.5, 1]), st.floats(-900, 900), st.floats(100, 900))
def test_aiming_under_any_transform(turn, scale, x, y):
    spot = Node2D(rotation=turn, scale=(2, scale), position=(9, 3)).add_child(SpotLight2D(scale=(1, scale)))
    spot.aim_at((x, y))
    assert spot.get_aim().distance_to(Vector2(x, y)) < 0.01


def test_it_loads_from_a_scene_with_its_target(tree, room, tmp_path):
    (tmp_path / "a.tscn").write_text(
        '[gd_scene format=3]\n[node name="Set" type="Node2D"]\n'
        '[node name="Spot" type="SpotLight2D" parent="." node_paths=PackedStringArray("target")]\n'
        'color = Color(0, 1, 0, 1)\ncone = 0.3\nfollow_seconds = 0.0\ntarget = NodePath("../Actor")\n'
        '[node name="Actor" type="Node2D" parent="."]\nposition = Vector2(120, 150)\n'
    )
    tree.root.add_child(load(tmp_path / "a.tscn").instantiate())
    tree.step()
    red, green, _, _ = picture(tree)[150, 120]
    assert red == DARK and green > 150
