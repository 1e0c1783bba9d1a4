"""Times physics ticks, characters, rays, tile maps and paths, beside bare pymunk on the same table.

Run it with `python benchmarks/physics.py`. It exits with 1 if 2,000 resting bodies make a tick over twice as slow.
"""

import itertools
import math
import statistics
import sys
import time
from collections.abc import Callable

import numpy as np
import pymunk

import footlight as fl

RUNS = 6
PEGS = [(60 + 90 * (index % 9), 80 + 140 * (index // 9)) for index in range(36)]
WALLS = [((420, -10), (880, 20)), ((420, 610), (880, 20)), ((-10, 300), (20, 640)), ((850, 300), (20, 640))]
BALLS = [((100 + 70 * index, 150), (300 * math.cos(index), 300 * math.sin(index))) for index in range(10)]


def milliseconds(job: Callable[[], object], repeats: int = 200) -> float:
    """The best of six medians."""

    def once() -> float:
        start = time.process_time()
        job()
        return time.process_time() - start

    return min(statistics.median(once() for _ in range(repeats)) for _ in range(RUNS)) * 1e3


def add(tree: fl.SceneTree, node: fl.Node2D, size: float | tuple[float, float]) -> fl.Node2D:
    shape = fl.RectangleShape2D(size=size) if isinstance(size, tuple) else fl.CircleShape2D(radius=size)
    node.add_child(fl.CollisionShape2D(shape=shape))
    return tree.root.add_child(node)


def table(resting: int = 0) -> fl.SceneTree:
    tree, bouncy = fl.SceneTree(), fl.PhysicsMaterial(bounce=1, friction=0)
    tree.physics.gravity, tree.physics.linear_damp = (0, 0), 0
    for position, size in [*WALLS, *((peg, 8) for peg in PEGS)]:
        add(tree, fl.StaticBody2D(position=position), size)
    for index in range(6):
        add(tree, fl.Area2D(position=(70 + 140 * index, 300)), (100, 400))
    for position, velocity in BALLS:
        add(tree, fl.RigidBody2D(position=position, linear_velocity=velocity, physics_material_override=bouncy), 16)
    for index in range(resting):
        add(tree, (fl.RigidBody2D if index % 2 else fl.StaticBody2D)(position=(index * 30, 900)), 10)
    for _ in range(60):
        tree.step()
    return tree


def bare_table() -> pymunk.Space:
    space = pymunk.Space()
    shapes = [pymunk.Circle(space.static_body, 8, peg) for peg in PEGS]
    for (x, y), (width, height) in WALLS:
        box = pymunk.BB(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        shapes.append(pymunk.Poly.create_box_bb(space.static_body, box))
    for position, velocity in BALLS:
        body = pymunk.Body(1, 128)
        body.position, body.velocity = position, velocity
        space.add(body)
        shapes.append(pymunk.Circle(body, 16))
    for shape in shapes:
        shape.elasticity = 1
    space.add(*shapes)
    return space


def tile_map(side: int) -> fl.TileMapLayer:
    tiles = fl.TileSet()
    source = fl.TileSetAtlasSource(texture=fl.ImageTexture(fl.Image(np.ones((16, 32, 4)))))
    tiles.add_source(source)
    tiles.add_physics_layer()
    source.create_tile((0, 0))
    source.create_tile((1, 0)).set_collision_polygon_points(0, 0, [(-8, -8), (8, -8), (8, 8), (-8, 8)])
    layer = fl.TileMapLayer(tile_set=tiles)
    for x, y in itertools.product(range(side), repeat=2):
        layer.set_cell((x, y), 0, (int(y % 8 > 5), 0))
    return layer


def main() -> int:
    space, times = bare_table(), {}
    times["bare pymunk, the table without areas or nodes"] = milliseconds(lambda: space.step(1 / 60))
    times["an empty tree's step"] = milliseconds(fl.SceneTree().step)
    times["the table: 10 circles, 40 static shapes, 6 areas"] = alone = milliseconds(table().step)
    times["the table and 2,000 static or sleeping bodies"] = crowded = milliseconds(table(2000).step)

    tree = fl.SceneTree()
    layer = tree.root.add_child(tile_map(256))
    times["a map of 256 x 256: making all its collision"] = milliseconds(
        lambda: (layer.tile_set.emit_changed(), tree.step()), 1
    )
    walker, camera = add(tree, fl.CharacterBody2D(position=(20, 80)), (14, 14)), tree.root.add_child(fl.Camera2D())

    def walk() -> None:
        walker.velocity = (120, 16)
        walker.move_and_slide()

    def dig(cells=itertools.cycle([(0, 0), (1, 0)])) -> None:  # noqa: B008 - the cycle is meant to be shared
        layer.set_cell((100, 102), 0, next(cells))
        tree.step()

    def scroll() -> None:
        camera.position += (2, 1)
        tree.step()
        tree.draw()

    times["move_and_slide along its floor"] = milliseconds(walk)
    times["a ray onto its floor"] = milliseconds(lambda: tree.physics.intersect_ray((500, 40), (520, 140)))
    times["a step that changes one solid cell"] = milliseconds(dig, 20)
    tree.root.size, camera.position = (1280, 720), (1000, 1000)
    times["a scrolling frame of it, drawn"] = milliseconds(scroll, 20)

    grid = fl.AStarGrid2D(size=(128, 128))
    grid.update()
    for x in range(16, 128, 32):
        grid.fill_solid_region((x, 16 * (x // 32 % 2), 1, 112))
    times["a path round four walls on 128 x 128"] = milliseconds(lambda: grid.get_id_path((0, 0), (127, 127)), 1)

    for name, value in times.items():
        print(f"{value:9.3f} ms  {name}")
    return int(crowded > 2 * alone)


if __name__ == "__main__":
    sys.exit(main())
