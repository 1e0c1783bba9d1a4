import itertools
import math
import shutil

import needs
import numpy as np
import pytest

from footlight import (
    Camera2D,
    CanvasModulate,
    DecalKind,
    DecalLayer,
    Image,
    ImageTexture,
    LoadError,
    PerspectivePlane,
    PointLight2D,
    Shader,
    load,
)
from footlight._app.reload.shaders import reload_shader
from footlight._cli.main import main
from footlight.scenes import BLOOD, CHAR, CHIP, OIL, SCORCH

KINDS = [BLOOD, OIL, SCORCH, CHAR, CHIP]
DISC = """
#include "footlight/decal.glsl"
vec2 shape(vec2 point, float seed) { return vec2(sdf_fill(length(point) - 0.9), 0.0); }
vec4 ramp(float age, float shade) { return vec4(%s, 1.0); }
void fragment() { DECAL(shape, ramp); }
"""


def disc(name, color):
    return DecalKind(name=name, shader=Shader(code=DISC % color))


@pytest.fixture
def floor(game):
    game.tree.root.size, game.tree.root.clear_color = (640, 360), "#ffffff"
    return game.add(DecalLayer())


def picture(game):
    game.tree.draw()
    return game.screenshot().pixels[..., :3].astype(int)


def at(game, x, y):
    return picture(game)[y, x]


def test_blood_goes_from_red_through_brown_to_near_black_on_both_sides_of_a_seam(game, floor):
    floor.stamp(BLOOD, at=(256, 100), radius=12)
    for seconds, low, high in [(0, (170, 0, 0), (215, 30, 45)), (100, (80, 25, 10), (125, 50, 35)), (500, 0, 24)]:
        floor.age(seconds)
        pixels = picture(game)[100, [250, 261]]
        assert (pixels >= np.array(low) - 20).all() and (pixels <= high).all(), (seconds, pixels)


@pytest.mark.parametrize("age", [0, 5, 30, 120, 400, 600])
def test_a_ramp_is_given_the_true_age(game, floor, age):
    floor.stamp(disc("clock", "age / 60.0, age / 700.0, 0.0"), (50, 50), 20)
    floor.age(age)
    assert at(game, 50, 50) == pytest.approx([min(age / 60, 1) * 255, age / 700 * 255, 0], abs=3)


def test_each_kind_has_a_ramp_of_its_own(game, floor):
    for index, kind in enumerate(KINDS):
        floor.stamp(kind, (64 + index * 128, 100), 60)
    new = picture(game)
    floor.age(600)
    old = picture(game)
    parts = [(new[:, x : x + 128], old[:, x : x + 128]) for x in range(0, 640, 128)]
    assert all(abs(before - after).max() > 80 for before, after in parts)
    assert all(abs(one[1] - other[1]).max() > 80 for one, other in itertools.combinations(parts, 2))


def test_game_time_ages_marks_a_pause_does_not_and_no_texel_changes(game, floor):
    floor.stamp(BLOOD, (100, 100), 40)
    new, texels = picture(game), floor._fl_gpu.page.target.texture.read()
    game.tree.paused = True
    game.advance(seconds=10)
    assert (picture(game) == new).all()
    game.tree.paused = False
    game.advance(seconds=10)
    assert at(game, 100, 100)[0] < new[100, 100, 0] - 10
    assert floor._fl_gpu.page.target.texture.read() == texels


@pytest.mark.parametrize("gap", [200, 600, 100_000])
def test_fresh_blood_on_old_looks_fresh_and_leaves_the_rest_old(game, floor, gap):
    floor.stamp(BLOOD, (100, 100), 90)
    floor.age(gap)
    old = at(game, 130, 110)
    floor.stamp(BLOOD, (100, 100), 20)
    floor.stamp(BLOOD, (400, 100), 20)
    assert at(game, 100, 100) == pytest.approx(at(game, 400, 100), abs=2)
    assert at(game, 130, 110) == pytest.approx(old, abs=1)


@pytest.mark.parametrize(("under", "over"), [(BLOOD, OIL), (OIL, BLOOD)], ids=["oil over blood", "blood over oil"])
def test_overlapping_kinds_each_age_in_their_own_way(game, floor, under, over):
    def look(first, second, then):
        floor.clear()
        floor.stamp(under, (100, 100), 90, opacity=first)
        floor.age(300)
        floor.stamp(over, (100, 100), 40, opacity=second)
        floor.age(then)
        return at(game, 100, 100)

    for then in (0, 60):
        below, above = look(1, 0, then), look(0, 1, then)
        assert abs(below - above).max() > 40
        assert look(1, 1, then) == pytest.approx(above, abs=1)
        assert look(1, 0.5, then) == pytest.approx((below + above) / 2, abs=2)


def test_order_holds_among_kinds_within_one_frame(game, floor):
    red, blue = disc("red", "1, 0, 0"), disc("blue", "0, 0, 1")
    for kind, radius in [(red, 90), (blue, 60), (red, 30), (blue, 10)]:
        floor.stamp(kind, (256, 256), radius)
    assert picture(game)[256, [256, 276, 300, 330]].tolist() == [[0, 0, 255], [255, 0, 0]] * 2


def test_half_red_over_white(game, floor):
    floor.stamp(disc("red", "1, 0, 0"), (50, 50), 20, opacity=0.5)
    assert at(game, 50, 50) == pytest.approx([255, 127.5, 127.5], abs=1)


@pytest.mark.parametrize("corner", [(256, 256), (0, 0), (-256, -512), (512, -256)])
def test_a_mark_across_chunks_looks_like_one_inside_a_chunk(game, floor, corner):
    camera = game.add(Camera2D(zoom=(1.37, 1.37)))
    pictures = []
    for x, y in (corner, (128, 128)):
        floor.clear()
        floor.stamp(SCORCH, (x + 3, y - 5), 100)
        floor.stamp(BLOOD, (x + 3, y - 5), 50, angle=1, stretch=1.5)
        camera.position = x + 0.5, y + 0.25
        game.step()
        pictures.append(picture(game))
    assert pictures[0].min() < 60
    assert abs(pictures[0] - pictures[1]).max() <= 4


def test_a_600_px_blast_has_no_blocks(game, floor):
    floor.stamp(SCORCH, (0, 0), 600)
    floor.age(30)
    grey = picture(game)[..., 1]
    assert grey[40, 40] < 60 and grey[-1, -1] == 255
    assert abs(np.diff(grey, 2, axis=0)).max() <= 3 and abs(np.diff(grey, 2, axis=1)).max() <= 3
    floor.clear()
    floor.stamp(disc("black", "0, 0, 0"), (0, 0), 600)
    widths = (1 - picture(game)[..., 0] / 255).sum(axis=1)
    assert abs(widths - np.sqrt(540**2 - (np.arange(360) + 0.5) ** 2)).max() < 0.3


def test_the_first_mark_outlasts_100_000_more_at_no_more_cost(game, floor):
    floor.stamp(BLOOD, (40, 40), 20)
    places = np.random.default_rng(1).uniform((120, 10), (630, 350), (100_100, 2)).tolist()
    costs = []
    for batch in (places[:100], places[100:]):
        for place in batch:
            floor.stamp(BLOOD, place, 2)
        first = picture(game)[:80, :80]
        game.tree.draw()
        costs.append((first.tolist(), game.tree.get_draw_calls(), floor.get_texture_memory()))
    assert first.min() < 50 and costs[0] == costs[1] and costs[0][1] == 1


def scatter(floor, left=0):
    for index, place in enumerate(np.random.default_rng(2).uniform((left, 0), (left + 640, 360), (30, 2))):
        floor.stamp(KINDS[index % 2], place, 50)
        floor.age(11)


def test_eviction_loses_nothing(game, floor):
    floor.texture_budget = 4
    scatter(floor)
    before = picture(game)
    for x in range(3000, 9000, 1000):
        floor.stamp(BLOOD, (x + 10, 10), 5)
        floor.stamp(OIL, (x + 10, 10), 5)
        floor.x = -x
        game.tree.draw()
    assert floor.get_texture_memory() <= 4
    assert all(sheet.slot < 0 for sheet in floor._fl_chunks[0, 0].values())
    floor.x = 0
    assert (picture(game) == before).all()
    floor.texture_budget = 128
    floor.clear()
    scatter(floor)
    assert abs(picture(game) - before).max() <= 3  # Stamped afresh in other slots, edges round differently.


def test_a_saved_floor_loads_identically_and_goes_on_ageing(game, floor, tmp_path):
    scatter(floor, -100)
    floor.save_floor(file := tmp_path / "游戏" / "stage.floor")
    before = picture(game)
    floor.age(50)
    later = picture(game)
    floor.free()
    game.advance(seconds=1)
    loaded = DecalLayer()
    loaded.load_floor(file, KINDS[::-1])
    game.add(loaded)
    assert (picture(game) == before).all()
    loaded.age(50)
    assert (picture(game) == later).all() and (later != before).any()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "not a floor"),
        (lambda data: data[:30], "damaged"),
        (lambda data: data[:-9], "damaged"),
        (lambda data: data[:-90] + bytes(90), "damaged"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), "format 2"),
        (lambda data: data.replace(b"[0, 0, 0,", b"[0, 0, 7,"), "damaged"),
        (lambda data: data.replace(b'"blood"', b'"blod"'), 'Did you mean "blood"'),
    ],
)
def test_a_bad_file_is_refused_and_the_floor_stays(game, floor, tmp_path, spoil, cause):
    floor.stamp(BLOOD, (100, 100), 40)
    floor.save_floor(file := tmp_path / "bad.floor")
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(LoadError, match=rf"bad\.floor.*{cause}"):
        floor.load_floor(file, KINDS)
    assert at(game, 100, 100)[1] < 50


@pytest.mark.parametrize(
    ("name", "value"),
    [("at", each) for each in [(math.nan, 0), (0, math.inf), (1e30, 0), (1, 2, 3), 5, None, "ab"]]
    + [("radius", each) for each in [0, -1, math.nan, math.inf, 1e6, "3", None]]
    + [("angle", math.nan), ("stretch", 0), ("stretch", 1e5), ("opacity", 2), ("on", 7)],
)
def test_a_bad_stamp_is_refused(floor, name, value):
    with pytest.raises((ValueError, TypeError), match=f"DecalLayer.*: {name} must"):
        floor.stamp(BLOOD, **{"at": (1, 1), "radius": 5, name: value})
    assert not floor._fl_stamps


def test_bad_kinds_are_refused(floor):
    floor.stamp(BLOOD, (0, 0), 5)
    bad = {"stamps a DecalKind": "blood", "needs a name": DecalKind(), "needs a shader": DecalKind(name="x")}
    for cause, kind in (bad | {"another DecalKind": BLOOD.duplicate()}).items():
        with pytest.raises((ValueError, TypeError), match=cause):
            floor.stamp(kind, (0, 0), 5)
    with pytest.raises(ValueError, match="set its `walls`"):
        floor.stamp(BLOOD, (0, 0), 5, on=DecalLayer.ON_WALLS)


def test_marks_keep_to_the_floor_or_the_walls(game, floor):
    floor.walls, floor.walls_rect = ImageTexture(Image(np.ones((2, 2)))), (100, 0, 200, 360)
    for y, surface in [(50, floor.ON_FLOOR), (150, floor.ON_WALLS), (250, floor.ANYWHERE)]:
        floor.stamp(BLOOD, (100, y), 40, on=surface)
    floor.walls = None  # A stamp keeps the walls that it was made under.
    assert (picture(game)[[50, 150, 250]][:, [97, 103], 1] < 99).tolist() == [[1, 0], [0, 1], [1, 1]]


def test_marks_take_light(game, floor):
    game.add(CanvasModulate(color=(0.2, 0.2, 0.2)))
    game.add(PointLight2D(texture=ImageTexture(Image(np.ones((99, 99)))), position=(300, 100), energy=0.6))
    floor.stamp(disc("red", "1, 0, 0"), (200, 100), 150)
    assert picture(game)[100, [100, 300]].ravel() == pytest.approx([51, 0, 0, 204, 0, 0], abs=3)


def test_marks_lie_on_a_perspective_plane(game, floor):
    plane = game.add(PerspectivePlane(position=(320, 250)))
    floor.reparent(plane, False)
    red = disc("red", "1, 0, 0")
    floor.stamp(red, (0, 0), 50)
    floor.stamp(red, (-380, -420), 50)
    pixels = picture(game)
    for point, green in [((0, 0), 0), ((0, 40), 0), ((0, 52), 255), ((-380, -420), 0), ((-325, -420), 255)]:
        x, y = plane.project(point)
        assert pixels[int(y), int(x), 1] == green


def test_a_parameter_or_an_edit_recolours_old_marks(game, floor, tmp_path):
    file = shutil.copy(needs.REPOSITORY / "shaders/decals/blood.glsl", tmp_path / "slime.glsl")
    slime = DecalKind(name="slime", shader=load(file))
    floor.stamp(slime, (100, 100), 40)
    assert at(game, 100, 100).argmax() == 0
    file.write_text(file.read_text().replace("vec3(0.8, 0.04, 0.1)", "vec3(0, 0, 1)"))
    reload_shader(slime.shader)
    assert at(game, 100, 100).argmax() == 2
    slime.set_shader_parameter("wet", "#00ff00")
    assert at(game, 100, 100).argmax() == 1


def test_a_ramp_opens_in_the_workbench_on_a_floor(tmp_path):
    shader, shot = needs.REPOSITORY / "shaders/decals/blood.glsl", tmp_path / "floor.png"
    assert main(["shader", str(shader), "--headless", "--size", "700x300", "--screenshot", str(shot)]) == 0
    ground, new, old = load(shot).get_image().pixels[[104, 150, 150], [4, 50, 650], :3].astype(int)
    assert ground.min() > 100 and new[0] > 170 and new[1] < 40 and old.max() < 30


def test_a_layer_survives_a_scene_file(game, floor, tmp_path):
    (file := tmp_path / "floor.tscn").write_text(
        '[gd_scene format=3]\n[node name="Floor" type="DecalLayer"]\ntexture_budget = 32.0\n'
    )
    twin = game.add(load(file).instantiate().duplicate())
    twin.stamp(BLOOD, (50, 50), 30)
    assert twin.texture_budget == 32 and at(game, 50, 50)[1] < 50


@pytest.mark.parametrize("preallocate", [False, True])
def test_the_page_grows_without_losing_marks_unless_it_is_preallocated(game, floor, preallocate):
    floor.texture_budget, floor.preallocate = 64, preallocate
    scatter(floor)
    before, page = picture(game), floor._fl_gpu.page.target
    for x in range(3000, 3000 + 256 * 70, 256):
        floor.stamp(OIL, (x, 100), 5)
    assert (picture(game) == before).all()
    assert floor._fl_gpu.page.target.size == (4096, 2048)
    assert (floor._fl_gpu.page.target is page) == preallocate
