import pytest
from bodies import World, record, shaped
from pytest import approx

from footlight import Area2D, CollisionShape2D, Node2D, RectangleShape2D, RigidBody2D

BODY_SIGNALS = ("body_entered", "body_exited")


def test_a_falling_ball_enters_and_leaves_once_however_many_shapes():
    world = World()
    area, ball = world.add(Area2D, (100, 40), (0, 100)), world.ball()
    area.add_child(CollisionShape2D(shape=RectangleShape2D(), position=(0, 25)))
    log, shapes = record(area, *BODY_SIGNALS), record(area, "body_shape_entered", "body_shape_exited")
    world.run(27)
    assert area.get_overlapping_bodies() == [ball]
    assert area.overlaps_body(ball)
    world.run(30)
    assert log == [("body_entered", ball), ("body_exited", ball)]
    assert [(name[11:], own) for name, _, _, _, own in shapes] == [
        ("entered", 0),
        ("entered", 1),
        ("exited", 0),
        ("exited", 1),
    ]


@pytest.mark.parametrize("start", range(0, 50, 7))
def test_a_fast_ball_is_seen_by_a_thin_area(start):
    world = World((0, 0))
    area, ball = world.add(Area2D, (2, 100), (200, 0)), world.ball((start, 0), 4, linear_velocity=(3000, 0))
    log = record(area, *BODY_SIGNALS)
    world.run(10)
    assert log == [("body_entered", ball), ("body_exited", ball)]


def test_a_teleport_or_a_shot_stopped_by_a_wall_is_not_seen():
    world = World((0, 0))
    log = record(world.add(Area2D, (2, 400), (200, 0)), *BODY_SIGNALS)
    world.wall((190, 0), (2, 50))
    world.ball((0, 0), 4, linear_velocity=(9000, 0))
    jumper = world.ball((0, 100))
    world.run(5)
    jumper.x = 400
    world.run(5)
    assert log == []


def test_only_the_areas_own_mask_counts():
    world = World((0, 0))
    seer = world.add(Area2D, 20, collision_layer=1, collision_mask=2)
    seen = world.add(Area2D, 20, collision_layer=2, collision_mask=4)
    wall = world.wall((0, 0), (5, 5), collision_layer=2, collision_mask=0)
    world.ball(collision_layer=8, collision_mask=1)
    world.step()
    assert (seer.get_overlapping_areas(), seer.get_overlapping_bodies()) == ([seen], [wall])
    assert not seen.has_overlapping_areas()
    assert not seen.has_overlapping_bodies()


@pytest.mark.parametrize(
    ("target", "name", "off", "on"),
    [(0, "monitoring", False, True), (1, "monitorable", False, True), (1, "collision_layer", 2, 1), (1, "x", 99, 0)],
)
def test_switches_end_and_restart_an_overlap(target, name, off, on):
    world = World()
    areas = world.add(Area2D, 20), world.add(Area2D, 20)
    log = record(areas[0], "area_entered", "area_exited")
    for value in (on, off, on):
        setattr(areas[target], name, value)
        world.run(2)
    assert [event for event, _ in log] == ["area_entered", "area_exited", "area_entered"]


def test_remaking_or_sleeping_does_not_make_an_overlap_flicker():
    world = World((0, 0))
    area, ball = world.add(Area2D, 50), world.ball()
    log = record(area, *BODY_SIGNALS)
    world.run(60)
    assert ball.sleeping
    for node, name, value in [(ball, "freeze", True), (area, "scale", (2, 1)), (ball, "freeze", False)]:
        setattr(node, name, value)
        world.run(2)
    assert log == [("body_entered", ball)]


def test_an_area_rides_on_a_rigid_body():
    world = World()
    sensor = world.ball().add_child(shaped(Area2D(position=(100, 0)), 10))
    coin = world.add(Area2D, 10, (100, 80))
    log = record(sensor, "area_entered", "area_exited")
    world.run(40)
    assert log == [("area_entered", coin), ("area_exited", coin)]


@pytest.mark.parametrize(
    "deed",
    [
        lambda area, body, other: body.free(),
        lambda area, body, other: body.queue_free(),
        lambda area, body, other: area.free(),
        lambda area, body, other: other._fl_freed or other.free(),
        lambda area, body, other: body.reparent(area.get_parent().add_child(Node2D())),
        lambda area, body, other: setattr(area, "monitoring", False),
        lambda area, body, other: setattr(body, "freeze", True) or area.tree.physics.intersect_point((0, 0)),
        lambda area, body, other: setattr(body.get_node("Shape"), "disabled", True),
    ],
)
def test_a_listener_may_free_or_change_anything(deed):
    world = World((0, 0))
    areas = [world.add(Area2D, 50) for _ in range(2)]
    balls = [world.ball((x, 0), contact_monitor=True, max_contacts_reported=2) for x in (-9, 9)]
    logs = [record(area, *BODY_SIGNALS) for area in areas]
    areas[0].body_entered.connect(lambda body: deed(areas[0], body, balls[1]), one_shot=True)
    world.run(4)
    for area, log in zip(areas, logs, strict=True):
        for ball in balls:
            events = [name for name, body in log if body is ball]
            assert events == (list(BODY_SIGNALS) * 3)[: len(events)]
            assert len(events) % 2 == (not area._fl_freed and area.overlaps_body(ball))
    assert areas[1].has_overlapping_bodies()


def test_a_freed_body_exits_while_it_can_still_be_read():
    world = World((0, 0))
    area, ball, names = world.add(Area2D, 50), world.ball(name="Ball"), []
    area.body_exited.connect(lambda body: names.append(body.get_path()))
    world.step()
    ball.queue_free()
    world.step()
    assert names == ["/root/Ball"]
    assert area.get_overlapping_bodies() == []


def test_an_error_in_a_listener_is_not_swallowed():
    world = World()
    world.add(Area2D, 50).body_entered.connect(lambda body: 1 / 0)
    world.ball()
    with pytest.raises(ZeroDivisionError):
        world.step()


@pytest.mark.parametrize(("mode", "pull"), [(0, 1100), (1, 1110), (2, 1010), (3, 10), (4, 110)])
def test_gravity_overrides_go_by_priority(mode, pull):
    world = World((0, 100))
    world.add(Area2D, 50, gravity=10, gravity_space_override=mode, priority=1)
    world.add(Area2D, 50, gravity=1000, gravity_space_override=Area2D.SPACE_OVERRIDE_COMBINE, priority=2)
    ball = world.ball()
    world.step()
    assert ball.linear_velocity.y * 60 == approx(pull)
    assert ball.get_gravity() == approx((0, pull))


def test_point_gravity_and_damping():
    world = World()
    well = {"gravity_point": True, "gravity_point_center": (0, 0), "gravity_point_unit_distance": 50, "gravity": 600}
    world.add(Area2D, 500, gravity_space_override=3, linear_damp_space_override=3, linear_damp=6, **well)
    ball = world.ball((100, 0), linear_velocity=(0, 100))
    own = world.ball((-100, 0), linear_velocity=(0, 100), linear_damp_mode=RigidBody2D.DAMP_MODE_REPLACE)
    world.step()
    assert ball.linear_velocity == approx((-600 / 4 / 60, 90))
    assert own.linear_velocity.y == approx(100)


def test_a_new_override_wakes_a_sleeper():
    world = World((0, 0))
    area, ball = world.add(Area2D, 500), world.ball()
    world.run(60)
    area.gravity_space_override = Area2D.SPACE_OVERRIDE_REPLACE
    world.run(2)
    assert ball.y > 0


@pytest.mark.parametrize(("whole", "signals"), [(True, 0), (False, 1)])
def test_nodes_that_are_freed_together_say_nothing_of_each_other(whole, signals):
    world = World(gravity=(0, 0))
    scene = world.root.add_child(Area2D())
    area, body = (scene.add_child(shaped(kind(), 10)) for kind in (Area2D, RigidBody2D))
    log = record(area, "body_exited")
    world.run(2)
    assert area.overlaps_body(body)
    (scene if whole else body).free()
    assert len(log) == signals
