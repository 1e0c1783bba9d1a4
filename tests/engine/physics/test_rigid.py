import gc
import math
import random
import subprocess
import sys
import weakref

import pytest
from bodies import World, record, shaped
from pytest import approx

from footlight import (
    AnimatableBody2D,
    Area2D,
    CapsuleShape2D,
    CollisionPolygon2D,
    ConcavePolygonShape2D,
    ConvexPolygonShape2D,
    Node,
    Node2D,
    PhysicsMaterial,
    RectangleShape2D,
    RigidBody2D,
    SceneTree,
    SegmentShape2D,
    StaticBody2D,
    Vector2,
    WorldBoundaryShape2D,
)

MONITOR = {"contact_monitor": True, "max_contacts_reported": 4}


def test_a_tree_without_bodies_never_imports_pymunk():
    code = "import footlight as f, sys; t = f.SceneTree(); t.step(); t.physics.intersect_point((0, 0)); "
    subprocess.run([sys.executable, "-c", code + "assert 'pymunk' not in sys.modules"], check=True)


def test_a_fall_is_damped_then_accelerated_then_moved():
    tree = SceneTree()
    ball = tree.root.add_child(shaped(RigidBody2D(angular_velocity=2), 10))
    speed, y, spin = 0.0, 0.0, 2.0
    for _ in range(30):
        tree.step()
        speed, spin = speed * (1 - 0.1 / 60) + 980 / 60, spin * (1 - 1 / 60)
        y += speed / 60
    assert (ball.y, ball.linear_velocity.y, ball.angular_velocity) == approx((y, speed, spin))


@pytest.mark.parametrize(
    ("shape", "height"),
    [
        (10, 10),
        ((40, 16), 8),
        (CapsuleShape2D(radius=5, height=40), 20),
        (ConvexPolygonShape2D(points=[(-9, 6), (0, -9), (9, 6), (0, 0)]), 6),
    ],
)
@pytest.mark.parametrize(
    "ground",
    [
        WorldBoundaryShape2D(),
        SegmentShape2D(a=(-99, 0), b=(99, 0)),
        ConcavePolygonShape2D(segments=[(-99, 0), (3, 0), (3, 0), (99, 0)]),
    ],
)
def test_every_shape_comes_to_rest_on_every_ground(shape, height, ground):
    world = World()
    world.add(StaticBody2D, ground, (0, 100))
    body = world.add(RigidBody2D, shape, lock_rotation=True)
    world.run(90)
    assert body.position == approx((0, 100 - height), abs=0.3)
    assert body.sleeping


def test_a_dented_polygon_holds_a_ball_in_its_dent():
    world = World()
    cup = world.root.add_child(StaticBody2D())
    cup.add_child(CollisionPolygon2D(polygon=[(-50, 0), (-30, 80), (30, 80), (50, 0), (60, 100), (-60, 100)]))
    ball = world.ball()
    world.run(60)
    assert ball.y == approx(70, abs=0.3)


@pytest.mark.parametrize("shape", [4, (8, 8), CapsuleShape2D(radius=2, height=8)])
@pytest.mark.parametrize("wall", [(2, 4000), SegmentShape2D(a=(0, -2000), b=(0, 2000))])
def test_no_shot_crosses_a_thin_wall(shape, wall):
    world, rng = World((0, 0)), random.Random(1)
    world.add(StaticBody2D, wall, (200, 0))
    shots = [
        world.add(
            RigidBody2D,
            shape,
            (rng.uniform(0, 190), 0),
            rotation=rng.uniform(0, 3),
            collision_layer=2,
            linear_velocity=Vector2.from_angle(rng.uniform(-0.9, 0.9)) * rng.choice([300, 1000, 3000, 9000]),
            physics_material_override=PhysicsMaterial(bounce=rng.choice([0, 1])),
        )
        for _ in range(40)
    ]
    for _ in range(12):
        world.step()
        assert max(shot.x for shot in shots) < 200


def test_fast_balls_meet_head_on():
    world, springy = World((0, 0)), PhysicsMaterial(bounce=1)
    left = world.ball((-133, 0), 4, linear_velocity=(3000, 0), physics_material_override=springy)
    right = world.ball((140, 0), 4, linear_velocity=(-3000, 0), physics_material_override=springy)
    world.run(8)
    assert (left.linear_velocity.x, right.linear_velocity.x) == approx((-3000, 3000))


def test_a_fast_slide_along_a_floor_loses_no_distance():
    world = World()
    world.floor(physics_material_override=PhysicsMaterial(friction=0))
    box = world.add(RigidBody2D, (10, 10), (0, 95), linear_velocity=(1800, 0))
    world.run(30)
    assert box.x == approx(900)


def test_a_velocity_set_each_tick_does_not_sink_into_a_wall():
    world = World((0, 0))
    world.wall((100, 0), (20, 200))
    ball = world.ball()
    for _ in range(90):
        ball.linear_velocity = (200, 0)
        world.step()
    assert ball.x == approx(80, abs=0.3)


@pytest.mark.parametrize(
    ("own", "other", "bounce"),
    [
        ({"bounce": 0.5}, None, 0.5),
        ({"bounce": 0.3}, {"bounce": 0.3}, 0.6),
        ({"bounce": 0.9}, {"bounce": 0.8}, 1.0),
        ({"bounce": 0.9}, {"bounce": 0.5, "absorbent": True}, 0.4),
    ],
)
def test_bounces_add_up(own, other, bounce):
    world = World((0, 0))
    world.floor(physics_material_override=other and PhysicsMaterial(**other))
    ball = world.ball(linear_velocity=(0, 300), physics_material_override=PhysicsMaterial(**own))
    world.run(30)
    assert ball.linear_velocity.y == approx(-300 * bounce)


@pytest.mark.parametrize(("rough", "friction"), [(False, 0.1), (True, 0.4)])
def test_the_lower_friction_counts_unless_the_other_is_rough(rough, friction):
    world = World()
    material = PhysicsMaterial(friction=0.4)
    world.floor(physics_material_override=material)
    box = world.add(RigidBody2D, (40, 10), (0, 95.05), physics_material_override=PhysicsMaterial(friction=0.1))
    world.step()
    material.rough, box.linear_velocity = rough, (300, 0)
    world.run(30)
    assert box.linear_velocity.x == approx(300 - friction * 980 / 2, abs=2)


def test_more_materials_and_layers_than_pymunk_has_room_for():
    world = World((0, 0))
    world.floor(collision_layer=1, collision_mask=0)
    balls = [
        world.ball(
            (index * 30, 0),
            collision_layer=0,
            collision_mask=index,
            linear_velocity=(0, 300),
            physics_material_override=PhysicsMaterial(bounce=index / 50),
        )
        for index in range(50)
    ]
    world.run(30)
    assert [ball.linear_velocity.y for ball in balls] == approx([-6 * n if n % 2 else 300 for n in range(50)])


def test_only_the_body_whose_mask_has_the_other_is_moved():
    world = World((0, 0))
    deaf = world.ball((0, 0), collision_layer=2, collision_mask=0, linear_velocity=(100, 0))
    pushed = world.ball((50, 0), collision_mask=2, **MONITOR)
    log = record(pushed, "body_entered")
    world.run(60)
    assert deaf.position == approx((100, 0))
    assert pushed.x > 119
    assert log[0] == ("body_entered", deaf)


def test_forces_and_impulses():
    world = World((0, 0))
    ball = shaped(RigidBody2D(mass=2), 10)
    ball.apply_impulse((0, 20), (10, 0))  # before it is in a tree
    world.root.add_child(ball)
    assert (*ball.linear_velocity, ball.angular_velocity) == approx((0, 10, 200 / (2 * 10**2 / 2)))
    ball.apply_central_force((120, 0))
    ball.apply_torque(6000)
    world.run(3)
    assert (*ball.linear_velocity, ball.angular_velocity) == approx((1, 10, 3))
    ball.add_constant_central_force((0, -120))
    world.run(10)
    ball.set_axis_velocity((-7, 0))
    assert ball.linear_velocity == approx((-7, 0))


def test_a_body_turns_about_its_centre_of_mass():
    world = World((0, 0))
    body = world.root.add_child(shaped(RigidBody2D(angular_velocity=math.pi), 5, position=(30, 0)))
    world.run(60)
    assert body.position == approx((60, 0), abs=1e-6)
    body.center_of_mass_mode = RigidBody2D.CENTER_OF_MASS_MODE_CUSTOM
    world.run(20)
    assert body.position == approx((60, 0), abs=1e-6)


def test_a_frozen_body_stays_put_and_is_solid():
    world = World()
    held = world.ball((0, 100), linear_velocity=(50, 0))
    held.freeze = True
    held.apply_central_impulse((100, 0))
    ball = world.ball()
    world.run(60)
    assert held.position == (0, 100)
    assert ball.y == approx(80, abs=0.3)
    held.freeze = False
    held.apply_central_impulse((60, 0))
    world.step()
    assert held.x == approx(1, abs=0.1)


def test_a_body_under_a_turned_and_scaled_parent_falls_straight_down():
    world = World()
    world.floor()
    parent = world.root.add_child(Node2D(position=(30, 0), rotation=1, scale=(2, -2)))
    ball = parent.add_child(shaped(RigidBody2D(), 10))
    world.run(60)
    assert ball.global_position == approx((30, 80), abs=0.3)
    assert ball.scale == (1, 1)


def test_a_sleeper_wakes_when_its_floor_moves_through_an_ancestor():
    world = World()
    parent = world.root.add_child(Node2D())
    parent.add_child(shaped(StaticBody2D(position=(0, 20)), (100, 20)))
    ball = world.ball()
    log = record(ball, "sleeping_state_changed")
    world.run(60)
    assert ball.sleeping
    parent.y = 50
    world.run(25)
    assert (ball.y, ball.sleeping, len(log)) == (approx(50, abs=0.3), False, 2)


def test_a_body_put_to_sleep_hangs_until_it_is_hit():
    world = World()
    hanging = world.ball((0, 200), sleeping=True)
    world.ball()
    world.run(20)
    assert hanging.y == 200
    world.run(30)
    assert hanging.y > 210


def test_no_python_runs_for_static_and_sleeping_bodies():
    def calls(count):
        world = World()
        for index in range(count):
            world.wall((index * 30, 20), (20, 20))
            world.ball((index * 30, 0))
            world.add(Area2D, 12, (index * 30, 0))
        world.ball((-500, 0), gravity_scale=0, linear_velocity=(-9, 0))
        world.run(50)
        seen = []
        gc.collect()
        sys.setprofile(lambda *event: seen.append(event))
        world.step()
        sys.setprofile(None)
        return len(seen)

    assert calls(40) == calls(2)


def test_shapes_follow_changes_to_their_resource_node_and_switch():
    world = World()
    size = RectangleShape2D(size=(100, 20))
    shape = world.add(StaticBody2D, size, (0, 20)).get_node("Shape")
    ball = world.ball()
    size.size = (100, 10)
    world.run(50)
    assert ball.y == approx(5, abs=0.3)
    shape.y = 10
    world.run(50)
    assert ball.y == approx(15, abs=0.3)
    shape.disabled = True
    world.run(30)
    assert ball.y > 100


def test_moving_floors_carry_and_belts_carry():
    world = World()
    lift = world.add(AnimatableBody2D, (200, 20), (0, 15))
    world.wall((1000, 15), (600, 20), constant_linear_velocity=(60, 0))
    rider, parcel = (world.add(RigidBody2D, (20, 10), (x, 0)) for x in (0, 1000))
    world.run(40)
    for _ in range(60):
        lift.position += (1, -1)
        world.step()
    assert rider.position == approx((59, -60), abs=2)
    assert parcel.linear_velocity.x == approx(60)


def test_a_one_way_floor_is_solid_only_from_above():
    world = World()
    world.root.add_child(shaped(StaticBody2D(), (200, 10), one_way_collision=True))
    ball = world.ball((0, 60), linear_velocity=(0, -600))
    world.run(120)
    assert ball.y == approx(-15, abs=0.3)


def test_exceptions_work_both_ways_until_removed():
    world = World()
    floor, ball = world.wall((0, 20), (100, 20)), world.ball()
    floor.add_collision_exception_with(ball)
    world.run(30)
    assert ball.y > 100
    floor.remove_collision_exception_with(ball)
    ball.position, ball.linear_velocity = (0, -20), (0, 0)
    world.run(40)
    assert ball.y == approx(0, abs=0.3)


def test_contacts_are_reported_once_and_end_when_the_other_is_freed():
    world = World()
    floor, ball = world.floor(), world.ball(**MONITOR)
    log = record(ball, "body_entered", "body_exited", "body_shape_entered")
    world.run(120)
    assert log == [("body_entered", floor), ("body_shape_entered", floor, floor, 0, 0)]
    assert (ball.get_colliding_bodies(), ball.get_contact_count()) == ([floor], 1)
    floor.free()
    world.run(20)
    assert log[2:] == [("body_exited", floor)]
    assert ball.y > 120


def test_integrate_forces_sees_contacts_and_steers():
    class Hopper(RigidBody2D):
        def _integrate_forces(self, state):
            if state.get_contact_count():
                seen.append((state.get_contact_local_normal(0), state.get_contact_impulse(0), state.total_gravity))
                state.linear_velocity = (0, -500)

    world, seen = World(), []
    world.floor()
    hopper = world.add(Hopper, 10, max_contacts_reported=1)
    world.run(45)
    normal, impulse, gravity = seen[0]
    assert (normal, gravity) == (approx((0, -1)), (0, 980))
    assert impulse.y < -300
    assert hopper.y < 0


def test_pause_and_disabled_modes():
    world = World()
    ball = world.ball()
    world.paused = True
    world.run(5)
    assert ball.y == 0
    world.paused, ball.process_mode = False, Node.PROCESS_MODE_DISABLED
    world.run(5)
    assert (ball.y, world.physics.intersect_point((0, 0))) == (0, [])
    ball.disable_mode = ball.DISABLE_MODE_MAKE_STATIC
    world.run(5)
    assert (ball.y, world.physics.intersect_point((0, 0))) == (0, [ball])
    ball.disable_mode = ball.DISABLE_MODE_KEEP_ACTIVE
    world.run(5)
    assert ball.y > 0


@pytest.mark.parametrize(
    ("name", "value"), [("linear_velocity", (math.nan, 0)), ("angular_velocity", math.inf), ("mass", 0)]
)
def test_bad_values_are_refused_by_name(name, value):
    with pytest.raises(ValueError, match=name):
        RigidBody2D(**{name: value})


def test_a_busy_scene_plays_out_the_same_wherever_its_objects_lie_in_memory():
    def play(clutter):
        world, rng, log, junk = World(), random.Random(5), [], []
        world.floor(300)
        for index in range(8):
            area = world.add(Area2D, 50, (index * 30, 150 + index * 10))
            for name in ("body_entered", "body_exited"):
                getattr(area, name).connect(lambda body, name=name, index=index: log.append((name, index, body.name)))
            area.body_exited.connect(lambda body, index=index: body.is_inside_tree() and body.apply_torque(index))
        for index in range(30):
            junk.append([bytes(random.randrange(600, 3000)) for _ in range(clutter)])
            world.ball((rng.uniform(0, 200), rng.uniform(-100, 0)), name=f"b{index}")
            world.step()
        world.run(60)
        return log, [node.position for node in world.root.get_children()]

    assert play(0) == play(3) == play(7)


def test_freed_bodies_and_dropped_trees_are_collected():
    world = World()
    world.floor()
    world.add(Area2D, 200)
    ball = world.ball(**MONITOR)
    world.run(40)
    ball.free()
    world.run(5)
    ball = weakref.ref(ball)
    gc.collect()
    assert ball() is None
    world.ball((0, 90))
    world.step()
    world = weakref.ref(world)
    SceneTree()
    gc.collect()
    assert world() is None
