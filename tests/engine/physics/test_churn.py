import random

import pytest
from bodies import World, shaped
from tiles import RED, filled

import footlight as fl

KINDS = [fl.RigidBody2D] * 4 + [fl.StaticBody2D, fl.AnimatableBody2D, fl.CharacterBody2D, fl.Area2D, fl.Area2D]
SHAPES = [10, 0, (30, 8), (0, 9), fl.CapsuleShape2D(), fl.SegmentShape2D(), fl.ConvexPolygonShape2D()]
SETTINGS = {
    "sleeping": [True, True, False],
    "freeze": [True, False],
    "freeze_mode": [0, 1],
    "lock_rotation": [True, False],
    "mass": [0.01, 1, 100],
    "linear_velocity": [(0, 0), (3000, 900), (-50, -50)],
    "scale": [(1, 1), (0, 0), (-1, 2), (1, 0)],
    "rotation": [0, 1],
    "collision_layer": [0, 1, 2, 3],
    "collision_mask": [0, 1, 2, 3],
    "monitoring": [True, False],
    "gravity_space_override": [0, 1, 3],
    "process_mode": [0, 0, 4],
    "disable_mode": [0, 1, 2],
    "contact_monitor": [True, False],
    "max_contacts_reported": [0, 4],
}


@pytest.mark.filterwarnings("error")  # an error inside a pymunk callback arrives as a warning
@pytest.mark.parametrize("seed", range(3))
def test_any_change_at_any_time_keeps_the_books_straight(seed):
    world, rng = World(), random.Random(seed)
    layer = world.root.add_child(filled([(x, 5) for x in range(-8, 8)]))
    nodes = []

    def spot():
        return rng.uniform(-50, 50), rng.uniform(0, 90)

    def meddle(*_):
        nodes[:] = filter(fl.is_instance_valid, nodes)
        node, deed = rng.choice(nodes) if len(nodes) > 12 else None, rng.randrange(16)
        if node is None or deed == 0:
            node = shaped(rng.choice(KINDS)(position=spot()), rng.choice(SHAPES), one_way_collision=deed == 1)
            nodes.append(world.root.add_child(node))
            if hasattr(node, "body_entered"):
                node.body_entered.connect(meddle)
        elif deed == 1:
            node.free()
        elif deed == 2:
            node.position = spot()
        elif deed == 3:
            layer.set_cell((rng.randrange(-4, 4), 5), rng.choice([0, -1]), RED)
        elif deed == 4:
            world.root.remove_child(node)
            world.root.add_child(node)
        elif deed < 8 and isinstance(node, fl.CharacterBody2D):
            node.velocity = (rng.uniform(-900, 900), 600)
            node.move_and_slide()
        elif deed == 8 and isinstance(node, fl.PhysicsBody2D):
            node.add_collision_exception_with(rng.choice([n for n in nodes if isinstance(n, fl.PhysicsBody2D)]))
        elif hasattr(node, name := rng.choice(list(SETTINGS))):
            node.set(name, rng.choice(SETTINGS[name]))

    for _ in range(250):
        for _ in range(rng.randrange(5)):
            meddle()
        world.step()
        for area in (node for node in filter(fl.is_instance_valid, nodes) if isinstance(node, fl.Area2D)):
            assert all(map(fl.is_instance_valid, area.get_overlapping_bodies() + area.get_overlapping_areas()))
    space = world.physics._fl_space
    world.close()
    assert (len(space.native.shapes), len(space.native.bodies), len(space.rigids)) == (0, 0, 0)


def test_any_part_of_a_pile_can_be_put_to_sleep():
    world, rng = World(), random.Random(0)
    world.floor()
    pile = [world.add(fl.RigidBody2D, (20, 20), (0, 90 - 20 * index)) for index in range(5)]
    for _ in range(12):
        for box in rng.sample(pile, 2):
            box.sleeping = rng.random() < 0.7
        world.run(20)
    assert [box.y for box in pile] == pytest.approx([90, 70, 50, 30, 10], abs=2)
