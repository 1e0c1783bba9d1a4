import itertools
import struct

import needs
import pytest
from bodies import World, record
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from tiles import BLUE, BOX, GREEN, RED, data_of, filled, tile_set

from footlight import (
    Area2D,
    CharacterBody2D,
    Node2D,
    PackedScene,
    PhysicsMaterial,
    Rect2,
    RigidBody2D,
    TileMapLayer,
    TileSetScenesCollectionSource,
    load,
    save,
)

ROW = [(x, 6) for x in range(-40, 80)]  # its top is at 96


def test_cells_are_set_read_and_erased():
    layer = filled([(0, 0), (-20, 3)])
    layer.set_cell((5, -1), 0, GREEN, 1 << 12)
    assert (layer.get_cell_source_id((5, -1)), layer.get_cell_atlas_coords((5, -1))) == (0, GREEN)
    assert (layer.is_cell_flipped_h((5, -1)), layer.is_cell_flipped_v((5, -1))) == (True, False)
    assert layer.get_cell_tile_data((5, -1)) is data_of(layer, GREEN)
    assert layer.get_used_rect() == Rect2(-20, -1, 26, 5)
    layer.erase_cell((0, 0))
    assert layer.get_used_cells_by_id(0, RED) == [(-20, 3)]
    assert (layer.get_cell_source_id((0, 0)), layer.get_cell_tile_data((0, 0))) == (-1, None)
    layer.set_cell((1, 1), 7, RED)
    layer.fix_invalid_tiles()
    assert sorted(layer.get_used_cells()) == [(-20, 3), (5, -1)]
    with pytest.raises(ValueError, match="no cell"):
        layer.set_cell((40000, 0), 0, RED)


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(st.tuples(*[st.integers(-32768, 32767)] * 2), st.tuples(*[st.integers(0, 65534)] * 4)))
def test_tile_map_data_goes_in_and_out_unchanged(cells):
    records = [struct.pack("<hhHHHH", *place, *tile) for place, tile in cells.items()]
    layer = TileMapLayer(tile_map_data=b"\0\0" + b"".join(records))
    assert all(layer.get_cell_atlas_coords(place) == tile[1:3] for place, tile in cells.items())
    data = layer.tile_map_data
    assert sorted(data[at : at + 12] for at in range(2, len(data), 12)) == sorted(records)


@pytest.mark.parametrize(
    ("data", "cause"), [(b"\0\0\1", "12 for each cell"), (b"\7\0", "format is 7"), (10**12, "int")]
)
def test_bad_tile_map_data_is_refused_and_the_cells_are_kept(data, cause):
    layer = filled([(1, 2)])
    with pytest.raises((ValueError, TypeError), match=f"tile_map_data.*{cause}"):
        layer.tile_map_data = data
    assert layer.get_used_cells() == [(1, 2)]


@pytest.mark.parametrize(
    ("key", "error"),
    [
        ("0:0/0/flip_z", AttributeError),
        ("0:0/9999", ValueError),
        ("0:0/0/physics_layer_99999/polygons_count", AttributeError),
    ],
)
def test_unknown_keys_are_refused(key, error):
    with pytest.raises(error):
        tile_set().get_source(0).set(key, 1)


def test_custom_data_has_defaults_and_suggests_names():
    layer = filled([(0, 0)])
    layer.tile_set.add_custom_data_layer()
    layer.tile_set.set_custom_data_layer_name(0, "damage")
    layer.tile_set.set_custom_data_layer_type(0, 2)
    data_of(layer, RED).set_custom_data("damage", 7)
    assert [data_of(layer, tile).get_custom_data("damage") for tile in (RED, GREEN)] == [7, 0]
    with pytest.raises(LookupError, match='Did you mean "damage"'):
        data_of(layer, RED).get_custom_data("damge")


def test_a_map_made_in_code_is_saved_and_loads_back(tmp_path):
    layer = filled([(0, 0), (-3, 9)], tiles=tile_set(tile_shape=3), name="Map")
    source = layer.tile_set.get_source(0)
    source.texture = None
    source.get_tile_data(RED, source.create_alternative_tile(RED)).flip_v = True
    source.set_tile_animation_frames_count(GREEN, 2)
    data_of(layer, RED).set_collision_polygon_one_way(0, 0, True)
    scene = PackedScene()
    scene.pack(layer)
    save(scene, tmp_path / "map.tscn")
    (tmp_path / "copy.tscn").write_text((tmp_path / "map.tscn").read_text())
    twin = load(tmp_path / "copy.tscn").instantiate()
    assert twin.tile_set is not layer.tile_set
    assert (twin.tile_map_data, twin.tile_set.tile_shape) == (layer.tile_map_data, 3)
    assert twin.tile_set.get_source(0).get_tile_data(RED, 1).flip_v
    assert twin.tile_set.get_source(0)._fl_keyed() == source._fl_keyed()


def test_a_real_tile_set_loads():
    tiles = load(needs.shared("godot/projects/platformer") / "level/tileset.tres")
    source = tiles.get_source(9)
    assert (tiles.get_source_count(), tiles.get_physics_layer_collision_layer(0)) == (20, 16)
    assert source.get_alternative_tiles_count((0, 0)) == 8
    assert source.get_tile_data((0, 0), 7).is_collision_polygon_one_way(0, 0)
    assert tiles.get_source(1).get_tile_texture_region((0, 0)) == Rect2(256, 64, 64, 64)


def test_scene_tiles_come_and_go_with_their_cells():
    world, scene, source = World(), PackedScene(), TileSetScenesCollectionSource()
    scene.pack(Node2D(name="Torch", position=(1, 0)))
    layer = filled([])
    layer.set_cell((2, 0), layer.tile_set.add_source(source), (0, 0), source.create_scene_tile(scene))
    changes = record(world.root.add_child(layer), "changed")
    world.step()
    assert [node.position for node in layer.get_children()] == [(41, 8)]
    layer.erase_cell((2, 0))
    world.step()
    assert (layer.get_children(), len(changes)) == ([], 2)


def test_polygons_flip_with_their_cells_as_in_godot():
    world = World()
    layer = world.root.add_child(filled([], tiles=tile_set(tile_size=(32, 32))))
    data_of(layer, RED).set_collision_polygon_points(0, 0, [(2, -15), (14, -15), (14, -9), (2, -9)])
    spots = [(24, 4), (8, 4), (24, 28), (8, 28), (4, 24), (28, 24), (4, 8), (28, 8)]  # found in Godot 3.2.3
    for bits, expected in enumerate(spots):
        layer.set_cell((0, 0), 0, RED, bits << 12)
        assert [spot for spot in spots if world.physics.intersect_point(spot)] == [expected]


def test_a_solid_chunk_is_one_shape():
    world = World()
    world.root.add_child(filled(itertools.product(range(32), range(16))))
    world.step()
    assert len(world.physics._fl_space.native.shapes) == 2


@pytest.mark.parametrize("shape", [6, (12, 12)])
@pytest.mark.parametrize("speed", [3, 77, 900])
@pytest.mark.parametrize("one_way", [False, True])
def test_nothing_snags_on_seams(shape, speed, one_way):
    world = World()
    layer = world.root.add_child(filled(ROW))
    layer.tile_set.set_physics_layer_physics_material(0, PhysicsMaterial(friction=0))
    data_of(layer, RED).set_collision_polygon_one_way(0, 0, one_way)
    data_of(layer, GREEN).set_collision_polygon_points(0, 0, [*BOX[:2], (0, 8)])  # no two of these can be joined
    data_of(layer, GREEN).set_collision_polygon_one_way(0, 0, one_way)
    for cell in ROW[::2]:
        layer.set_cell(cell, 0, GREEN)
    body = world.add(RigidBody2D, shape, (8, 90.05), linear_velocity=(speed, 0), collision_layer=0)
    walker = world.add(CharacterBody2D, shape, (8, 89.92), collision_layer=0)
    world.paused = True
    world.step()  # so that there is a frame's length to move by
    world.paused = False
    for _ in range(60):
        walker.velocity = (speed, 16)
        walker.move_and_slide()
        world.step()
    assert (*body.position, body.linear_velocity.x) == approx((8 + speed, 90, speed), abs=0.2)
    assert walker.position == approx((8 + speed, 89.92))


def test_collision_follows_cells_tiles_switches_and_moves():
    world = World()
    layer, area = world.root.add_child(filled([(0, 0)])), world.add(Area2D, 4, (8, 8))
    log = record(area, "body_entered", "body_exited")
    changes = [
        lambda: layer.erase_cell((0, 0)),
        lambda: layer.set_cell((0, 0), 0, RED),
        lambda: layer.set("collision_enabled", False),
        lambda: layer.set("collision_enabled", True),
        lambda: layer.set("x", 100),
        lambda: layer.set("x", 0),
        lambda: layer.set_cell((0, 0), 0, BLUE),
        lambda: data_of(layer, BLUE).set_collision_polygon_points(0, 0, BOX),
        lambda: layer.set("tile_set", None),
        lambda: layer.set("tile_set", tile_set()) or layer.set_cell((0, 0), 0, RED),
        layer.free,
    ]
    world.step()
    for count, change in enumerate(changes, 2):
        change()
        world.step()
        assert (len(log), log[-1][1]) == (count, layer)
    assert world.get_node_count() == 3


def test_tiles_can_be_belts_and_one_way():
    world = World()
    layer = world.root.add_child(filled(ROW))
    data_of(layer, RED).set_constant_linear_velocity(0, (50, 0))
    data_of(layer, RED).set_collision_polygon_one_way(0, 0, True)
    box = world.add(RigidBody2D, (12, 12), (0, 130), linear_velocity=(0, -400))
    world.run(90)
    assert (box.y, box.linear_velocity.x) == approx((90, 50), abs=0.2)
