import needs
import pytest
from pixels import picture

from footlight import (
    CPUParticles2D,
    Curve,
    CurveTexture,
    GPUParticles2D,
    Gradient,
    GradientTexture1D,
    LightOccluder2D,
    Node2D,
    OccluderPolygon2D,
    PackedScene,
    ParticleProcessMaterial,
    load,
    save,
)


def test_a_saved_scene_has_godots_spelling_and_plays_the_same(tree, tmp_path):
    ramp, curve = Gradient(offsets=[0, 0.25, 1], colors=["red", "green", "blue"]), Curve([(0, 9), (1, 2)])
    rules = ParticleProcessMaterial(initial_velocity_min=-60, initial_velocity_max=-20, gravity=(0, 50))
    rules.color_ramp, rules.scale_curve = GradientTexture1D(gradient=ramp), CurveTexture(curve=curve)
    scene = Node2D(position=(50, 20))
    for node in (
        GPUParticles2D(process_material=rules, use_fixed_seed=True),
        CPUParticles2D(color_ramp=ramp, scale_amount_curve=curve, use_fixed_seed=True, emission_points=[(1, 2)]),
        LightOccluder2D(occluder=OccluderPolygon2D(polygon=[(0, 0), (1, 2)])),
    ):
        scene.add_child(node).owner = scene
    packed = PackedScene()
    packed.pack(scene)
    save(packed, tmp_path / "effects.tscn")

    text = (tmp_path / "effects.tscn").read_text()
    for line in (
        "offsets = PackedFloat32Array(0, 0.25, 1)",
        "gravity = Vector3(0, 50, 0)",
        "_limits = [0.0, 9.0, 0.0, 1.0]",
        "_data = [Vector2(0, 9), 0.0, -7.0, 1, 1, Vector2(1, 2), -7.0, 0.0, 1, 1]",
        "polygon = PackedVector2Array(0, 0, 1, 2)",
    ):
        assert line in text
    shots = []
    for node in (scene, load(tmp_path / "effects.tscn").instantiate()):
        tree.root.add_child(node)
        for _ in range(30):
            tree.step()
        shots.append(picture(tree))
        node.free()
    assert shots[0][..., :3].any()
    assert (shots[0] == shots[1]).all()


def test_godots_lights_and_shadows_project(game):
    with game.expect_warning("has no light_shadows.py"):
        game.load(needs.shared("godot/projects/lights_and_shadows"))
    game.step(30)
    shot = game.screenshot()
    beside_red_lamp, in_its_shadow = shot.get_pixel(40, 480), shot.get_pixel(20, 400)
    assert beside_red_lamp.r > 0.5 > 0.25 > beside_red_lamp.b
    assert in_its_shadow[:3] == pytest.approx((0.15, 0.15, 0.15), abs=0.02)
