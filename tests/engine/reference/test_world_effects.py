"""The effect of the rarer properties of viewports, particles, shapes and animations."""

import math

import numpy as np
import pytest
from bodies import World, record, shaped
from pixels import extent, solid

import footlight as fl
from footlight import Control, Image, ImageTexture, Transform2D


def inner(game, **properties):
    return game.add(fl.SubViewportContainer()).add_child(fl.SubViewport(size=(100, 100), **properties))


def red(viewport):
    return viewport.get_texture().get_image().pixels[..., 0] > 200


@pytest.mark.parametrize(("picking", "first_only", "told"), [(False, False, [0, 0]), (1, 0, [1, 1]), (1, 1, [0, 1])])
def test_a_sub_viewport_picks_only_if_asked(game, picking, first_only, told):
    viewport = inner(game, physics_object_picking=picking, physics_object_picking_first_only=first_only)
    logs = [record(viewport.add_child(shaped(fl.Area2D(), 50)), "input_event") for _ in range(2)]
    game.click((10, 10))
    assert [bool(log) for log in logs] == told


def test_the_global_transform_moves_layers_and_their_input(game):
    viewport = inner(game, global_canvas_transform=Transform2D(0, (2, 2), 0, (30, 0)))
    tile = viewport.add_child(fl.CanvasLayer()).add_child(fl.ColorRect(color="red", size=(10, 10)))
    game.move_mouse((45, 15))
    game.step()
    assert (extent(red(viewport)), viewport.gui_get_hovered_control()) == ((30, 0, 20, 20), tile)


def test_controls_can_lie_between_pixels(game):
    viewport = inner(game, global_canvas_transform=Transform2D(0, (10, 10), 0, (0, 0)))
    viewport.add_child(fl.ColorRect(color="red", position=(1.3, 0), size=(1, 1)))
    assert extent(red(viewport))[0] == 10
    viewport.gui_snap_controls_to_pixels = False
    assert extent(red(viewport))[0] == 13


def test_oversampling_can_be_switched_off_or_set(game):
    def blur():
        grey = viewport.get_texture().get_image().pixels[..., 0]
        return ((grey > 100) & (grey < 235)).sum()

    viewport = inner(game, size_2d_override=(20, 20), size_2d_override_stretch=True)
    viewport.add_child(fl.Label(text="H"))
    sharp, viewport.oversampling = blur(), False
    soft, viewport.oversampling, viewport.oversampling_override = blur(), True, 1
    assert blur() == soft > 2 * sharp


@pytest.mark.parametrize(("threshold", "drags"), [(10, True), (40, False)])
def test_a_drag_starts_past_the_threshold(game, threshold, drags):
    class Gem(Control):
        def _get_drag_data(self, at_position):
            return "gem"

    viewport = inner(game, gui_drag_threshold=threshold)
    viewport.add_child(Gem(size=(90, 90)))
    game.move_mouse((5, 5))
    game.press(fl.MouseButton.LEFT)
    game.move_mouse((35, 5))
    game.step()
    assert viewport.gui_is_dragging() == drags


@pytest.mark.parametrize(("own", "shape"), [(False, Control.CURSOR_IBEAM), (True, Control.CURSOR_ARROW)])
def test_the_pointer_takes_its_shape_from_the_mouse_target(game, own, shape):
    viewport = inner(game)
    viewport.add_child(fl.LineEdit())
    viewport.get_parent().mouse_target = own
    game.move_mouse((9, 9))
    game.step()
    assert game.tree.root._fl_gui.pointer.cursor() == shape


@pytest.mark.parametrize(("way", "stopped"), [((1, 0), True), ((-1, 0), False), ((0, 1), False)])
def test_a_one_way_shape_stops_what_moves_in_its_direction(way, stopped):
    world = World()
    gate = shaped(fl.StaticBody2D(position=(50, 0)), (10, 100), one_way_collision=True, one_way_collision_direction=way)
    world.root.add_child(gate)
    walker = world.add(fl.CharacterBody2D, 10)
    world.step()
    assert (walker.move_and_collide((100, 0)) is not None) == stopped


@pytest.mark.parametrize("side", [-1, 1])
def test_a_wedged_body_gives_way_to_the_higher_priority(side):
    world = World()
    world.wall((55 * side, 0), (100, 400), collision_priority=5)
    world.wall((-55 * side, 0), (100, 400))
    walker = world.add(fl.CharacterBody2D, 10)
    world.step()
    walker.move_and_collide((0, 0))
    assert walker.x == pytest.approx(-5 * side, abs=0.1)


def burst(game, placed=None, **rules):
    material = fl.ParticleProcessMaterial(gravity=(0, 0), spread=0, **rules)
    node = fl.GPUParticles2D(process_material=material, amount=30, explosiveness=1, **(placed or {}))
    game.add(node).texture = solid("white")
    game.step(30)
    return node


def test_particles_start_at_the_points_of_a_float_texture(game, tmp_path):
    def texture(name, pairs):
        data = ", ".join(map(str, np.array(pairs, "<f4").tobytes()))
        fields = f'"data": PackedByteArray({data}), "format": "RGFloat", "height": 1, "width": {len(pairs)}'
        (tmp_path / name).write_text(f'[gd_resource type="Image" format=3]\n[resource]\ndata = {{{fields}}}')
        fl.save(fl.load(tmp_path / name).duplicate(), tmp_path / f"saved_{name}")
        return ImageTexture(fl.load(tmp_path / f"saved_{name}"))

    node = burst(
        game,
        emission_shape=5,
        emission_point_count=2,
        emission_point_texture=texture("points.tres", [(-30, 40), (300, 20), (9, 9)]),
        emission_normal_texture=texture("normals.tres", [(-1, 0), (0, 1), (1, 0)]),
        emission_color_texture=ImageTexture(Image(np.array([[(0.0, 0, 1), (1, 0, 0), (0, 1, 0)]]))),
        initial_velocity_min=100,
    )
    assert {tuple(point) for point in node.capture_positions().round()} == {(-80, 40), (300, 70)}
    assert extent(red(game.tree.root)) == (296, 66, 8, 8)


@pytest.mark.parametrize(
    ("rules", "size"),
    [
        ({}, (8, 8)),
        ({"particle_flag_inherit_emitter_scale": True}, (16, 24)),
        ({"use_scale_3d": True, "scale_3d_min": (4, 2, 1), "scale_3d_max": (4, 2, 1)}, (32, 16)),
    ],
)
def test_particles_take_a_scale_for_each_axis(game, rules, size):
    burst(game, {"position": (100, 100), "scale": (2, 3)}, **rules)
    assert extent(red(game.tree.root))[2:] == size


def test_a_node_moves_along_its_own_axes_and_has_a_global_skew():
    node = fl.Node2D(skew=0.25).add_child(fl.Node2D(rotation=math.pi / 2, scale=(2, 2)))
    node.move_local_x(5)
    node.move_local_y(5, True)
    node.global_skew = 0.5
    assert (*node.position, node.global_skew) == pytest.approx((-10, 5, 0.5))


def test_a_section_is_set_while_playing_and_reset(game):
    library = fl.AnimationLibrary()
    library.add_animation("a", fl.Animation(length=2))
    player = game.add(fl.AnimationPlayer(libraries={"": library}))
    player.play("a")
    player.set_section(0.5, 1)
    assert (player.current_animation_position, player.has_section()) == (0.5, True)
    player.advance(5)
    assert player.current_animation_position == 1
    player.play_section_backwards("a", 0.25, 1.5)
    player.advance(5)
    player.reset_section()
    assert (player.current_animation_position, player.has_section()) == (0.25, False)
