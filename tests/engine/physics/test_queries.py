import cmath

import pymunk
import pytest
from bodies import World, shaped
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pytest import approx

from footlight import Area2D, CapsuleShape2D, CircleShape2D, RayCast2D, Rect2, RectangleShape2D, Transform2D
from footlight._physics.geometry import Gap, Hull, convex_hull
from footlight._physics.polygons import area, decompose

points = st.builds(complex, st.integers(-20, 20), st.integers(-20, 20))
hulls = st.builds(Hull, st.lists(points, min_size=1, max_size=6).map(convex_hull), st.sampled_from([0.0, 3.0]))


@settings(derandomize=True, deadline=None)
@given(hulls, points)
def test_the_distance_to_a_point_agrees_with_pymunk(hull, point):
    assume(len(hull.points) > 2)
    shape = pymunk.Poly(pymunk.Body(), [(each.real, each.imag) for each in hull.points], radius=hull.radius)
    shape.update(pymunk.Transform.identity())
    expected = shape.point_query((point.real, point.imag)).distance
    assert Gap(Hull((point,)), hull).separation()[0] == approx(expected, abs=1e-9)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(hulls, hulls, points, points, st.floats(0, 7))
def test_a_cast_stops_at_the_first_touch(mover, obstacle, start, motion, angle):
    gap, start, motion = Gap(mover.placed(cmath.rect(1, angle), 0j), obstacle), start * 3, motion * 5
    assume(gap.separation(start)[0] > 1e-3)
    hit = gap.cast(start, motion)
    end = hit.fraction if hit else 1.0
    assert all(gap.separation(start + motion * end * step / 20)[0] > -1e-6 for step in range(21))
    if hit:
        at = start + motion * end
        assert gap.separation(at)[0] == approx(0, abs=1e-6)
        assert Gap(Hull((gap.contact(at, hit.normal),)), obstacle).separation()[0] == approx(0, abs=1e-3)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(5, 100), min_size=3, max_size=16))
def test_convex_pieces_fill_a_star(radii):
    star = [cmath.rect(radius, cmath.tau * index / len(radii)) for index, radius in enumerate(radii)]
    pieces = decompose(star)
    assert sum(map(area, pieces)) == approx(area(star))
    assert len(pieces) <= len(radii) - 2


def test_a_ray_finds_the_nearest_of_what_it_may_hit():
    world = World()
    far, near = world.wall((2000, 0), (20, 20)), world.wall((900, 0), (20, 20), collision_layer=2)
    zone = world.add(Area2D, 10, (50, 0))

    def ray(start=(0, 0), **options):
        return world.physics.intersect_ray(start, (3000, 0), **options)

    hit = ray()
    assert (hit.collider, hit.position, hit.normal) == (near, approx((890, 0)), approx((-1, 0)))
    assert ray(collision_mask=1).collider is ray(exclude=[near]).collider is ray((900, 0)).collider is far
    assert ray(collide_with_areas=True).collider is zone
    assert ray((900, 0), hit_from_inside=True)[:3] == (near, (900, 0), (0, 0))
    assert ray(collide_with_bodies=False) is None


def test_queries_see_a_move_at_once():
    world = World()
    wall, ball = world.wall((0, 0), (20, 20)), world.ball((100, 0), linear_velocity=(6000, 0), gravity_scale=0)
    assert world.physics.intersect_point((9, 9)) == [wall]
    world.step()
    wall.position = (200, 0)
    assert world.physics.intersect_point((9, 9)) == []
    assert world.physics.intersect_point((200, 0)) == [wall, ball]


def test_shapes_can_be_tested_and_cast():
    world = World()
    wall, box = world.wall((100, 0), (20, 20)), RectangleShape2D(size=(100, 2))
    assert world.physics.intersect_shape(box, (45, 0)) == [wall]
    assert world.physics.intersect_shape(box, Transform2D(1.5, (45, 0))) == []
    hit = world.physics.cast_shape(CircleShape2D(radius=5), (0, 0), (170, 0))
    assert (hit.collider, hit.fraction, hit.position) == (wall, approx(0.5), approx((90, 0)))


def test_an_unevenly_scaled_circle_is_an_oval():
    world = World()
    oval = world.add(Area2D, 10, scale=(3, 1))
    found = [world.physics.intersect_point(point, collide_with_areas=True) for point in [(29, 0), (0, 11), (25, 8)]]
    assert found == [[oval], [], []]


def test_a_ray_node_looks_each_tick_and_skips_its_parent():
    world = World()
    floor, carrier = world.floor(), world.wall((0, 0), (20, 20))
    ray = carrier.add_child(RayCast2D(position=(0, -30), target_position=(0, 120)))
    world.step()
    assert not ray.is_colliding()
    carrier.y = 20
    world.step()
    assert (ray.get_collider(), ray.get_collision_point()) == (floor, approx((0, 100)))
    ray.exclude_parent = False
    ray.force_raycast_update()
    assert ray.get_collider() is carrier
    ray.add_exception(carrier)
    ray.set_collision_mask_value(2, True)
    world.step()
    assert (ray.get_collider(), ray.collision_mask) == (floor, 3)
    ray.enabled = False
    world.step()
    assert not ray.is_colliding()


def test_a_capsule_keeps_its_height_at_least_its_width():
    capsule = CapsuleShape2D(radius=20)
    assert capsule.get_rect() == Rect2(-20, -20, 40, 40)
    capsule.height = 10
    assert capsule.radius == 5


@pytest.mark.parametrize("make", [lambda: RectangleShape2D(size=(-1, 1)), lambda: shaped(Area2D(), -1)])
def test_negative_sizes_are_refused(make):
    with pytest.raises(ValueError, match=r"size|radius"):
        make()
