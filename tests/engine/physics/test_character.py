import math
import random

import pytest
from bodies import World, record, shaped
from pytest import approx

from footlight import (
    AnimatableBody2D,
    Area2D,
    CapsuleShape2D,
    CharacterBody2D,
    CollisionPolygon2D,
    KinematicCollision2D,
    SegmentShape2D,
    StaticBody2D,
    Transform2D,
    Vector2,
)

MARGIN = 0.08
SHAPES = [(20, 20), 10, CapsuleShape2D(radius=6, height=20)]


class Walker(CharacterBody2D):
    pace, weight = 0.0, 980.0

    def _physics_process(self, delta):
        self.velocity = (self.pace, self.velocity.y + self.weight * delta)
        self.move_and_slide()


class Platform(AnimatableBody2D):
    way, turn = (0, 0), 0.0

    def _physics_process(self, delta):
        self.position += Vector2(*self.way) * delta
        self.rotation += self.turn * delta


def standing(world, x=0, shape=(20, 20), y=89, **properties):
    walker = world.add(Walker, shape, (x, y), **properties)
    world.run(30)
    assert walker.is_on_floor()
    return walker


def ground(world, *points):
    body = world.root.add_child(StaticBody2D())
    body.add_child(CollisionPolygon2D(polygon=[*points, (points[-1][0], 3000), (points[0][0], 3000)]))


def slope(degrees):
    world, rise = World(), math.tan(math.radians(degrees)) * 1000
    ground(world, (-1000, 100 + rise), (1000, 100 - rise))
    return world


@pytest.mark.parametrize("shape", SHAPES)
def test_it_lands_and_stands_perfectly_still(shape):
    world = World()
    floor = world.floor()
    walker = standing(world, shape=shape, y=0)
    for _ in range(20):
        world.step()
        assert (walker.position, walker.velocity) == (approx((0, 90 - MARGIN)), (0, 0))
        assert walker.is_on_floor_only()
    hit = walker.get_last_slide_collision()
    assert (hit.get_collider(), hit.get_collider_shape()) == (floor, floor.get_node("Shape"))
    assert (*hit.get_position(), *hit.get_normal(), hit.get_angle()) == approx((0, 100, 0, -1, 0))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("weight", [980, 0])
def test_it_walks_over_seams_at_full_speed(shape, weight):
    world = World()
    for index in range(30):
        world.wall((index * 16, 108), (16, 16))
    walker = standing(world, shape=shape)
    walker.pace, walker.weight = 333, weight
    for tick in range(1, 61):
        world.step()
        assert walker.position == approx((333 * tick / 60, 90 - MARGIN))
        assert walker.is_on_floor_only()


def test_a_wall_stops_it_and_it_can_jump_along_the_wall_into_a_ceiling():
    world = World()
    world.floor()
    world.wall((60, 0), (20, 400))
    world.wall((0, 0), (400, 20))
    walker = standing(world)
    walker.pace = 200
    world.run(30)
    assert (walker.x, walker.velocity, walker.get_wall_normal()) == (approx(40 - MARGIN), (0, 0), approx((-1, 0)))
    assert walker.is_on_floor()
    assert walker.is_on_wall()
    walker.velocity = (0, -900)
    world.step()
    assert walker.is_on_wall_only()
    assert walker.velocity == approx((0, -900 + 980 / 60))
    world.run(4)
    assert walker.is_on_ceiling()
    assert (walker.y, walker.velocity.y) == approx((20 + MARGIN, 0))


@pytest.mark.parametrize("stops", [True, False])
def test_standing_on_a_slope(stops):
    world = slope(30)
    walker = standing(world, y=80, floor_stop_on_slope=stops)
    before = walker.position
    world.run(60)
    assert walker.get_floor_angle() == approx(math.radians(30))
    assert walker.position.distance_to(before) == approx(0 if stops else 980 / 60 * 0.5, abs=1e-6)


@pytest.mark.parametrize("pace", [200, -200])
@pytest.mark.parametrize("weight", [980, 0])
def test_constant_speed_is_the_same_uphill_and_down(pace, weight):
    world = slope(40)
    walker = standing(world, y=80, floor_constant_speed=True)
    before, walker.pace, walker.weight = walker.position, pace, weight
    for _ in range(60):
        world.step()
        assert walker.is_on_floor()
    assert walker.position.distance_to(before) == approx(200)
    assert walker.get_real_velocity().length() == approx(200)


@pytest.mark.parametrize(("snap", "stays"), [(1, False), (8, True)])
def test_snapping_keeps_it_on_a_downward_slope(snap, stays):
    world = World()
    ground(world, (-100, 100), (50, 100), (1000, 700))
    walker = standing(world, floor_snap_length=snap)
    walker.pace, footing = 400, []
    for _ in range(40):
        world.step()
        footing.append(walker.is_on_floor())
    assert all(footing) == stays


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("degrees", "climbs"), [(45, True), (50, False), (75, False)])
def test_only_a_floor_can_be_climbed(shape, degrees, climbs):
    world = World()
    ground(world, (-100, 100), (50, 100), (450, 100 - 400 * math.tan(math.radians(degrees))))
    walker = standing(world, shape=shape)
    walker.pace = 200
    world.run(60)
    assert walker.is_on_floor()
    assert walker.y < 30 if climbs else walker.y == approx(90 - MARGIN)
    assert walker.get_floor_angle() == approx(math.radians(45) * climbs, abs=1e-6)


def test_it_slides_down_what_is_too_steep():
    world = slope(60)
    walker = world.add(Walker, 10, (0, 70))
    world.run(40)
    assert walker.is_on_wall_only()
    assert walker.x < -50


@pytest.mark.parametrize(("slides", "sideways"), [(True, 150), (False, 0)])
def test_a_sloping_ceiling(slides, sideways):
    world = World()
    world.add(StaticBody2D, SegmentShape2D(a=(-100, 80), b=(100, -120)))
    body = world.add(CharacterBody2D, 10, velocity=(0, -300), slide_on_ceiling=slides)
    while not body.is_on_ceiling():
        body.move_and_slide()
        world.step()
    assert body.velocity == approx((sideways, -sideways))


def test_up_can_be_any_direction():
    world = World()
    world.wall((100, 0), (20, 400))
    body = world.add(CharacterBody2D, 10, (79, 0), up_direction=(-5, 0), velocity=(300, 60))
    world.step()
    body.move_and_slide()
    assert (body.is_on_floor(), body.velocity) == (True, approx((0, 60)))
    with pytest.raises(ValueError, match="FLOATING"):
        body.up_direction = (0, 0)


@pytest.mark.parametrize(("degrees", "moved"), [(10, 0), (45, 5)])
def test_floating_keeps_its_speed_along_a_wall_unless_it_is_nearly_head_on(degrees, moved):
    world = World()
    world.floor()
    velocity = Vector2.DOWN.rotated(-math.radians(degrees)) * 300
    body = world.add(CharacterBody2D, 10, (0, 90 - MARGIN), motion_mode=1, velocity=velocity)
    world.step()
    assert body.move_and_slide()
    assert (body.x, body.is_on_wall_only(), body.velocity) == (approx(moved, abs=1e-6), True, velocity)


@pytest.mark.parametrize("way", [(120, 0), (0, -300), (0, 300), (-90, 200)])
@pytest.mark.parametrize("platform_first", [True, False])
@pytest.mark.parametrize("one_way", [True, False])
def test_it_rides_a_platform_exactly(way, platform_first, one_way):
    world = World()
    platform = world.root.add_child(shaped(Platform(position=(0, 110)), (60, 20), one_way_collision=one_way))
    walker = standing(world)
    world.root.move_child(platform, 0 if platform_first else -1)
    platform.way = way
    for _ in range(30):
        world.step()
        assert walker.is_on_floor()
        assert walker.position - platform.position == approx((0, -20 - MARGIN), abs=1e-6)
    assert (*walker.get_platform_velocity(), *walker.get_real_velocity()) == approx(way * 2, abs=1e-4)


@pytest.mark.parametrize(("mode", "gained"), [(0, (60, 90)), (1, (60, 0)), (2, (0, 0))])
def test_leaving_a_platform(mode, gained):
    world = World()
    platform = world.add(Platform, (60, 20), (0, 110))
    walker = standing(world, platform_on_leave=mode)
    platform.way = (60, 90)
    world.run(5)
    walker.velocity, walker.weight = (0, -400), 0
    world.step()
    assert walker.velocity == approx(Vector2(0, -400) + gained)


def test_belts_wheels_and_layers_that_do_not_carry():
    world = World()
    world.floor(constant_linear_velocity=(60, 0))
    wheel = world.add(Platform, 50, (0, -450))
    carried, unmoved = standing(world), standing(world, -100, platform_floor_layers=2)
    spun = standing(world, 0, 10, -511)
    start, wheel.turn = carried.x, 0.3
    world.run(60)
    assert (carried.x - start, unmoved.x) == approx((60, -100))
    assert (spun.position - wheel.position).angle() == approx(0.3 - math.pi / 2, abs=0.01)


def test_a_moving_wall_pushes_it_and_a_freed_floor_drops_it():
    world = World()
    floor = world.floor()
    pusher = world.add(Platform, (20, 100), (-30, 40))
    walker = standing(world)
    pusher.way = (120, 0)
    world.run(60)
    assert walker.x == approx(110 + MARGIN)
    floor.free()
    world.run(30)
    assert walker.y > 200


@pytest.mark.parametrize("shape", SHAPES)
def test_a_one_way_platform_is_jumped_through_stood_on_and_dropped_through(shape):
    world = World()
    world.floor()
    world.root.add_child(shaped(StaticBody2D(position=(0, 40)), (100, 10), one_way_collision=True))
    walker = standing(world, shape=shape)
    walker.velocity = (0, -450)
    while walker.velocity.y < 0:
        world.step()
        assert not walker.get_slide_collision_count()
    world.run(40)
    assert walker.y == approx(25 - MARGIN)
    walker.y += 1
    world.run(40)
    assert walker.y == approx(90 - MARGIN)


def test_a_one_way_shape_has_no_sides_and_a_rising_one_picks_it_up():
    world = World()
    world.floor()
    lift = world.root.add_child(shaped(Platform(position=(50, 90)), (40, 10), one_way_collision=True))
    walker = standing(world)
    walker.pace = 100
    world.run(30)
    assert walker.x == approx(50)
    walker.pace, lift.y = 0, 131
    world.run(2)
    lift.way = (0, -240)
    world.run(30)
    assert walker.y == approx(lift.y - 15 - MARGIN)


def test_it_fits_a_corridor_of_exactly_its_height_and_gets_out_of_a_floor():
    world = World()
    world.floor()
    walker = standing(world, y=97)
    assert walker.y == approx(90 - MARGIN)
    for index in range(10):
        world.wall((index * 20, 70), (20, 20))
    walker.pace = 120
    world.run(60)
    assert walker.x == approx(120, abs=0.1)


def test_move_and_collide_and_test_move():
    world = World()
    wall, body = world.wall((100, 0), (2, 200)), world.add(CharacterBody2D, (20, 20))
    assert body.move_and_collide((0, 5)) is None
    assert body.move_and_collide((5000, 0), True).get_collider() is wall
    assert body.position == (0, 5)
    hit = body.move_and_collide((100, 50))
    assert (*hit.get_travel(), *hit.get_remainder()) == approx((88.92, 44.46, 11.08, 5.54))
    assert body.position == approx((88.92, 49.46))
    assert hit.get_local_shape() is body.get_node("Shape")
    details = KinematicCollision2D()
    assert not body.test_move(Transform2D(0, (0, 0)), (86, 0), details)
    assert body.test_move(Transform2D(math.pi / 4, (0, 0)), (86, 0), details)
    assert details.get_position() == approx((99, 0), abs=1e-6)
    body.add_collision_exception_with(wall)
    assert body.move_and_collide((100, 0)) is None


def test_a_dash_is_seen_by_a_thin_area_and_shoves_rigid_bodies():
    world = World((0, 0))
    log = record(world.add(Area2D, (2, 100), (100, 0)), "body_entered", "body_exited")
    body = world.add(CharacterBody2D, 5, collision_mask=2)
    body.move_and_collide((200, 0))
    ball = world.ball((240, 0))
    for _ in range(30):
        body.move_and_collide((2, 0))
        world.step()
    assert [name for name, _ in log] == ["body_entered", "body_exited"]
    assert ball.linear_velocity.x == approx(120)


@pytest.mark.parametrize("seed", range(6))
def test_wild_moves_among_thin_walls_never_escape_or_end_inside_one(seed):
    world, rng = World(), random.Random(seed)
    pen = world.root.add_child(StaticBody2D())
    star = [Vector2.from_angle(math.tau * index / 14) * rng.uniform(80, 300) for index in range(14)]
    pen.add_child(CollisionPolygon2D(polygon=star, build_mode=CollisionPolygon2D.BUILD_SEGMENTS))
    body = world.add(CharacterBody2D, SHAPES[seed % 3], motion_mode=seed % 2)
    world.step()
    way = Vector2.ZERO
    for _ in range(300):
        if rng.random() < 0.2:
            way = Vector2.from_angle(rng.uniform(0, math.tau)) * rng.choice([3, 300, 9000])
        body.velocity = way
        body.move_and_slide()
        assert world.physics.intersect_ray((0, 0), body.position, exclude=[body]) is None
        assert world.physics.intersect_shape(body.get_node("Shape").shape, body.position) == [body]
