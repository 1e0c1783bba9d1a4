import math

import numpy as np
import pytest
from pixels import extent, near, picture, solid

from footlight import (
    CanvasItemMaterial,
    CPUParticles2D,
    Curve,
    CurveTexture,
    CurveXYZTexture,
    FootlightError,
    GPUParticles2D,
    Gradient,
    GradientTexture1D,
    Image,
    ImageTexture,
    LightOccluder2D,
    OccluderPolygon2D,
    ParticleProcessMaterial,
    PerspectivePlane,
    SceneTree,
    Shader,
    ShaderMaterial,
    Sprite2D,
    Transform2D,
)

NODE_KEYS = {name for name in dir(GPUParticles2D) if name[0] != "_"}


def run(tree, seconds):
    for _ in range(round(seconds * 60)):
        tree.step()


def one_straight(speed):
    return {"amount": 1, "gravity": (0, 0), "spread": 0, "initial_velocity_min": speed, "texture": solid("white")}


def cpu(tree, speed=0, **options):
    return tree.root.add_child(CPUParticles2D(**one_straight(speed) | options))


def gpu(tree, speed=0, **options):
    options = one_straight(speed) | options
    rules = {"particle_flag_disable_z": True}
    for name in set(options) - NODE_KEYS:
        value = options.pop(name)
        wrap = {Curve: lambda it: CurveTexture(curve=it), Gradient: lambda it: GradientTexture1D(gradient=it)}
        rules[name.replace("scale_amount", "scale")] = wrap.get(type(value), lambda it: it)(value)
    return tree.root.add_child(GPUParticles2D(process_material=ParticleProcessMaterial(**rules), **options))


@pytest.fixture(params=[cpu, gpu])
def emit(request, tree):
    return lambda *args, **options: request.param(tree, *args, **options)


def places(node):
    return node.capture_positions()


def covered(tree):
    return extent(picture(tree)[..., :3].max(axis=2) > 100)


def test_particles_are_born_evenly_through_the_cycle(tree, emit):
    node = emit(100, amount=10)
    run(tree, 0.45)
    assert places(node)[:, 0] == pytest.approx([45, 35, 25, 15, 5])
    run(tree, 3)
    assert sorted(places(node)[:, 0]) == pytest.approx(np.arange(5, 100, 10))


@pytest.mark.parametrize(("explosiveness", "born"), [(0, 2), (0.5, 4), (1, 10)])
def test_explosiveness_crowds_the_births(tree, emit, explosiveness, born):
    node = emit(amount=10, explosiveness=explosiveness)
    run(tree, 1 / 6)
    assert len(places(node)) == born


def test_a_one_shot_ends_once_and_then_costs_nothing(tree, emit):
    node, ends = emit(amount=4, one_shot=True), []
    node.finished.connect(lambda: ends.append(len(ends)))
    for again in range(2):
        run(tree, 1)
        assert (node.emitting, len(places(node)), len(ends)) == (False, 4, again)
        run(tree, 0.8)
        assert (len(places(node)), len(ends)) == (0, again + 1)
        tree.draw()
        assert (tree.get_draw_calls(), node._fl_switches) == (0, 0)
        node.emitting = True


def test_a_one_shot_can_free_itself_when_it_ends(tree, emit):
    node = emit(one_shot=True, lifetime=0.1)
    node.finished.connect(node.queue_free)
    run(tree, 0.2)
    assert tree.root.get_child_count() == 0


@pytest.mark.parametrize(
    ("options", "place"),
    [
        ({"gravity": (0, 200)}, (50, 25)),
        ({"direction": (0, -3)}, (0, -50)),
        ({"linear_accel_min": 200}, (75, 0)),
        ({"radial_accel_max": -200}, (25, 0)),
        ({"damping_min": 400}, (12.5, 0)),
        ({"damping_min": 400, "damping_curve": Curve([(0, 0), (1, 0)])}, (50, 0)),
        ({"speed_scale": 0.5}, (25, 0)),
        ({"preprocess": 0.25}, (75, 0)),
        ({"preprocess": 1e6 + 0.25}, (75, 0)),
    ],
)
def test_where_a_particle_is_after_half_a_second(tree, emit, options, place):
    node = emit(100, **options)
    run(tree, 0.5)
    assert places(node)[0] == pytest.approx(place, abs=1)


def test_orbits_run_anticlockwise_and_tangential_pushes_clockwise(tree, emit):
    orbiting, pushed = emit(100, orbit_velocity_min=0.5), emit(100, tangential_accel_min=100)
    run(tree, 0.25)
    assert places(orbiting)[0, 1] < -5 < 2 < places(pushed)[0, 1]


def test_spread_and_speed_cover_their_ranges(tree, emit):
    node = emit(100, initial_velocity_max=200, amount=2000, explosiveness=1, spread=30, lifetime=2)
    run(tree, 1)
    points = places(node).view(complex)
    assert (abs(points).min(), abs(points).max()) == pytest.approx((100, 200), abs=1)
    assert np.degrees([np.angle(points).min(), np.angle(points).max()]) == pytest.approx((-30, 30), abs=0.5)


def test_lifetime_randomness_shortens_lives(tree, emit):
    node = emit(amount=2000, explosiveness=1, lifetime_randomness=0.5)
    run(tree, 0.75)
    assert len(places(node)) == pytest.approx(1000, abs=80)


@pytest.mark.parametrize(
    ("make", "options", "rect"),
    [
        (cpu, {"emission_shape": 1, "emission_sphere_radius": 20}, (-20, -20, 40, 40)),
        (cpu, {"emission_shape": 3, "emission_rect_extents": (30, 5)}, (-30, -5, 60, 10)),
        (cpu, {"emission_shape": 4, "emission_points": [(1, 2), (9, 30)]}, (1, 2, 8, 28)),
        (cpu, {"emission_shape": 6, "emission_ring_radius": 10}, (-10, -10, 20, 20)),
        (gpu, {"emission_shape": 2, "emission_sphere_radius": 20}, (-20, -20, 40, 40)),
        (
            gpu,
            {"emission_shape": 3, "emission_shape_scale": (30, 5), "emission_shape_offset": (30, 0)},
            (0, -5, 60, 10),
        ),
        (gpu, {"emission_shape": 6, "emission_ring_radius": 10}, (-10, -10, 20, 20)),
        (gpu, {"emission_shape": 6, "emission_ring_axis": (1, 0, 0), "emission_ring_height": 40}, (-20, -1, 40, 2)),
    ],
)
def test_emission_shapes(tree, make, options, rect):
    node = make(tree, amount=5000, explosiveness=1, **options)
    tree.step()
    assert np.ravel(node.capture_rect()) == pytest.approx(rect, abs=1)


def test_directed_points_steer_and_tint(tree):
    cpu(tree, 60, emission_shape=5, emission_points=[(20, 20)], emission_normals=[(0, 1)], emission_colors=["red"])
    run(tree, 0.5)
    assert near(picture(tree)[50, 20], (255, 0, 0))


@pytest.mark.parametrize(("local", "left"), [(False, 16), (True, 66)])
def test_particles_stay_behind_unless_they_are_local(tree, emit, local, left):
    node = emit(position=(20, 20), local_coords=local)
    tree.step()
    node.x += 50
    tree.step()
    assert covered(tree) == (left, 16, 8, 8)


def test_a_turned_emitter_turns_the_velocity_but_not_gravity(tree, emit):
    emit(60, position=(20, 20), rotation=math.pi / 2, gravity=(240, 0))
    run(tree, 0.5)
    assert covered(tree) == (47, 46, 8, 8)


def test_colour_and_size_follow_their_ramps(tree, emit):
    ramp, curve = Gradient(colors=["red", "blue"]), Curve([(0, 0), (1, 1)])
    emit(position=(50, 50), color=(1, 1, 0.5), color_ramp=ramp, scale_amount_min=10, scale_amount_curve=curve)
    run(tree, 0.25)
    assert near(picture(tree)[50, 50], (191, 0, 32))
    assert covered(tree) == (40, 40, 20, 20)


def test_hue_variation_turns_the_colour(tree, emit):
    emit(position=(50, 50), color=(0.6, 0.4, 0.4), hue_variation_min=0.5)
    tree.step()
    assert near(picture(tree)[50, 50], (82, 133, 133))


@pytest.mark.parametrize(
    "options",
    [{"angle_min": 45}, {"angular_velocity_min": 90}, {"particle_flag_align_y": True, "direction": (1, 1)}],
)
def test_angles_are_anticlockwise(tree, emit, options):
    emit(0.01, position=(50, 50), texture=solid("white", 60, 4), **options)
    run(tree, 0.5)
    assert picture(tree)[[35, 65], 65, 0].tolist() == [255, 0]


def test_a_material_left_in_three_dimensions_keeps_the_emitters_rotation(tree):
    gpu(tree, position=(50, 50), rotation=math.pi / 2, texture=solid("white", 60, 4), particle_flag_disable_z=False)
    tree.step()
    assert covered(tree) == (48, 20, 4, 60)
    assert GPUParticles2D(process_material=ParticleProcessMaterial()).process_material.gravity == (0, 98, 0)


@pytest.mark.parametrize(("loop", "last"), [(False, (0, 0, 255)), (True, (255, 0, 0))])
def test_a_flipbook(tree, emit, loop, last):
    sheet = ImageTexture(Image(np.repeat(np.repeat(np.eye(3)[None], 8, 0), 8, 1)))
    flipbook = CanvasItemMaterial(particles_animation=True, particles_anim_h_frames=3, particles_anim_loop=loop)
    emit(position=(50, 50), texture=sheet, material=flipbook, anim_speed_min=2)
    run(tree, 0.25)
    assert (covered(tree), picture(tree)[50, 50, :3].tolist()) == ((46, 46, 8, 8), [0, 255, 0])
    run(tree, 0.3)
    assert near(picture(tree)[50, 50], last)


def test_a_shader_is_given_each_particles_age(tree, emit):
    code = "varying float age; void vertex() { age = INSTANCE_CUSTOM.y; } void fragment() { COLOR.r = age; }"
    emit(position=(50, 50), material=ShaderMaterial(shader=Shader(code=code)))
    run(tree, 0.25)
    assert near(picture(tree)[50, 50], (64, 255, 255))


@pytest.mark.parametrize(("order", "newest_on_top"), [(0, False), (1, True), (2, False)])
def test_draw_order(tree, emit, order, newest_on_top):
    emit(position=(50, 50), amount=2, color_ramp=Gradient(), draw_order=order)
    run(tree, 1.1)
    assert near(picture(tree)[50, 50, :1], [26 if newest_on_top else 153])


def test_particles_repeat_with_the_seed_and_leave_the_games_streams_alone():
    def play(seed, **options):
        tree = SceneTree(seed=seed)
        nodes = [cpu(tree, 100, amount=20, spread=180, randomness=1, **options) for _ in range(2)]
        run(tree, 0.5)
        assert tree.rng("particles").randi() == SceneTree(seed=seed).rng("particles").randi()
        return [places(node).tolist() for node in nodes]

    assert play(1) == play(1) != play(2)
    assert play(1)[0] != play(1)[1]
    assert play(1, use_fixed_seed=True) == play(2, use_fixed_seed=True)


def test_restart_may_keep_the_seed(tree, emit):
    node, runs = emit(100, spread=180), []
    for keep in (True, False, False):
        run(tree, 0.1)
        runs.append(places(node).tolist())
        node.restart(keep)
    assert runs[0] == runs[1] != runs[2]


def test_fixed_fps_moves_in_jumps(tree):
    jumpy, smooth = cpu(tree, 60, fixed_fps=10), gpu(tree, 60, fixed_fps=10)
    run(tree, 0.25)
    assert (places(jumpy)[0, 0], places(smooth)[0, 0]) == pytest.approx((12, 15))


def test_a_frame_of_many_lifetimes_leaves_an_ordinary_picture(tree, emit):
    node = emit(100, amount=10, lifetime=0.001, speed_scale=1000)
    run(tree, 0.1)
    assert len(places(node)) == 10
    assert places(node).max() == pytest.approx(0.1)


def test_a_limit_takes_the_other_along_and_refuses_infinity():
    node = CPUParticles2D(scale_amount_min=3)
    node.set_param_max(node.PARAM_ANGLE, -5)
    assert (node.get_param_max(node.PARAM_SCALE), node.angle_min) == (3, -5)
    with pytest.raises(ValueError, match="damping_max"):
        node.damping_max = math.inf


def test_particles_stand_on_a_perspective_plane(tree, emit):
    plane = tree.root.add_child(PerspectivePlane(position=(50, 80), camera_distance=100, focal_length=100))
    emit(280, direction=(0, -1), texture=solid("white", 20)).reparent(plane, False)
    run(tree, 0.5)
    left, top, width, height = covered(tree)
    assert (left + width / 2, top + height / 2) == pytest.approx(plane.project((0, -140)), abs=1)
    assert (width, height) == (10, 10)


def test_a_resting_emitter_splits_no_batch(tree, emit):
    tree.root.add_child(Sprite2D(texture=solid("red")))
    emit(emitting=False)
    tree.root.add_child(Sprite2D(texture=solid("red")))
    tree.step()
    tree.draw()
    assert tree.get_draw_calls() == 1


@pytest.mark.parametrize(
    ("options", "place"),
    [
        ({"radial_velocity_min": 40, "velocity_pivot": (-10, 0)}, (70, 0)),
        ({"velocity_limit_curve": Curve([(0, 10), (1, 10)])}, (5, 0)),
        ({"directional_velocity_curve": CurveXYZTexture(curve_y=Curve([(0, 30)]))}, (50, 15)),
        ({"damping_min": 40, "particle_flag_damping_as_friction": True}, (31, 0)),
    ],
)
def test_steered_velocities(tree, options, place):
    node = gpu(tree, 100, **options)
    run(tree, 0.5)
    assert places(node)[0] == pytest.approx(place, abs=1)


def test_amount_ratio_and_inherited_velocity(tree):
    thinned, carried = gpu(tree, amount=100, amount_ratio=0.3), gpu(tree, amount=4, inherit_velocity_ratio=1)
    for _ in range(59):
        carried.x += 1
        tree.step()
    assert len(places(thinned)) == pytest.approx(30, abs=1)
    assert places(carried)[:, 0] == pytest.approx([-58, 1, 1, 1], abs=1)


def test_alpha_and_speed_curves_and_interp_to_end(tree):
    fade, stretch = Curve([(0, 1), (1, 0)]), CurveXYZTexture(curve_x=Curve([(0, 0), (1, 8)]))
    options = {"scale_over_velocity_curve": stretch, "scale_over_velocity_max": 2, "interp_to_end": 0.25}
    gpu(tree, 1, position=(50, 50), alpha_curve=fade, **options)
    run(tree, 0.2)
    assert near(picture(tree)[50, 50], (153, 153, 153))
    assert covered(tree) == (34, 46, 32, 8)


def test_turbulence_bends_paths_and_keeps_speeds(tree):
    node = gpu(tree, 120, turbulence_enabled=True, turbulence_noise_scale=2, lifetime=3)
    run(tree, 2)
    before = places(node)[0]
    tree.step()
    assert abs(before[1]) > 10
    assert np.hypot(*(places(node)[0] - before)) == pytest.approx(2)


def floor(tree, **options):
    polygon = OccluderPolygon2D(polygon=[(-99, 0), (99, 0)])
    return tree.root.add_child(LightOccluder2D(occluder=polygon, y=50, **options))


@pytest.mark.parametrize(("options", "y"), [({}, 45), ({"collision_bounce": 1}, -210)])
def test_particles_rest_or_bounce_on_an_occluder(tree, options, y):
    floor(tree)
    node = gpu(tree, 600, direction=(0, 1), gravity=(0, 1), collision_mode=1, collision_base_size=10, **options)
    run(tree, 0.5)
    assert places(node)[0] == pytest.approx((0, y), abs=0.1 if y > 0 else 6)


@pytest.mark.parametrize("options", [{"visible": False}, {"sdf_collision": False}, {"x": 200}])
def test_particles_pass_an_occluder_that_is_not_in_their_way(tree, options):
    floor(tree, **options)
    node = gpu(tree, 600, direction=(0, 1), collision_mode=1)
    run(tree, 0.5)
    assert places(node)[0] == pytest.approx((0, 300))


@pytest.mark.parametrize(
    ("options", "ys"),
    [
        ({"sub_emitter_mode": 1, "sub_emitter_frequency": 4}, [25, 50, 75, 100]),
        ({"sub_emitter_mode": 2, "sub_emitter_amount_at_end": 2}, [100, 100]),
        ({"sub_emitter_mode": 3, "collision_mode": 2}, [50]),
        ({"sub_emitter_mode": 4, "sub_emitter_keep_velocity": True}, [110]),
    ],
)
def test_sub_emitters(tree, options, ys):
    floor(tree)
    gpu(tree, 100, direction=(0, 1), one_shot=True, sub_emitter="../Sparks", **options)
    sparks = gpu(tree, name="Sparks", amount=9, lifetime=5)
    run(tree, 1.1)
    assert places(sparks)[:, 1] == pytest.approx(ys, abs=2)


def test_a_wrong_sub_emitter_is_named(tree):
    gpu(tree, sub_emitter="../Nobody")
    with pytest.raises(FootlightError, match="Nobody"):
        tree.step()


def test_emit_particle_fills_free_slots(tree):
    node = gpu(tree, emitting=False, amount=2)
    for x in (10, 30, 50):
        node.emit_particle(Transform2D(0, (x, 10)), (0, 60), "red", "black", 1 | 4 | 8)
    run(tree, 0.5)
    assert covered(tree) == (6, 36, 28, 8)
    assert near(picture(tree)[40, 10], (255, 0, 0))


def test_a_trail_stretches_the_texture_along_the_path(tree):
    head_red = ImageTexture(Image(np.repeat(np.repeat([[[1.0, 0, 0]], [[0, 0, 1]]], 32, 0), 4, 1)))
    gpu(tree, 100, position=(10, 50), texture=head_red, trail_enabled=True, trail_lifetime=0.4)
    run(tree, 0.8)
    assert covered(tree) == (50, 48, 40, 4)
    assert picture(tree)[50, [85, 55], 0].tolist() == [255, 0]
