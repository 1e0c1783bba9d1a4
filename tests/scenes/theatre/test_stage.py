import itertools

import numpy as np
import pytest
from pixels import box, picture

from footlight import CanvasLayer, Color, Node2D, PackedScene, Settings
from footlight.scenes import Audience, Stage, Venue

EVENTS = ("flip", "match", "miss", "win", "loss")


@pytest.fixture
def stage(game):
    """Drawn at half size."""
    game.tree.root.size, game.tree.root.content_scale_size = (640, 360), (1280, 720)
    game.tree.root.content_scale_mode = 1
    return game.add(Stage())


def at(seen, x, y):
    return seen[int(y) // 2 - 2 : int(y) // 2 + 2, int(x) // 2 - 2 : int(x) // 2 + 2, :3].mean(axis=(0, 1))


def actor(stage, x, y):
    node = stage.add_performer(Node2D(position=(x, y)), body=(-30, -80, 60, 80))
    node.add_child(box((0.6, 0.6, 0.6), -30, -80, 60, 80))
    return node


def test_the_six_layers_lie_in_order(game, stage):
    """Wherever a layer is solid and meets the one behind it, the picture is that of the nearer alone."""
    stage.venue = "circus"  # Its poles stand before the balcony and behind the floor.
    for spot in stage.spots:
        spot.visible = False
    names = ("Gauze", "Balcony", "Rig", "Floor", "Audience", "Frame")
    layers = [stage.find_child(name, owned=False) for name in names]

    def show(*wanted, on="black"):
        game.tree.root.clear_color = on
        for layer in layers:
            layer.visible = layer in wanted
        return picture(game.tree)[..., :3]

    alone = [show(layer) for layer in layers]
    solid = [(show(layer, on="white") == own).all(axis=2) for layer, own in zip(layers, alone, strict=True)]
    for far, near in itertools.pairwise(range(6)):
        meet = solid[far] & solid[near] & (abs(alone[far] - alone[near]).max(axis=2) > 8)
        assert meet.sum() > 50, names[near]
        assert abs(show(*layers[: near + 1]) - alone[near])[meet].max() <= 1, names[near]


def test_performers_are_before_the_audience_and_props_before_them_and_curtains_before_all(game, stage):
    stage.performers.add_child(box("lime", 0, 380, 1280, 60))
    stage.props.add_child(box("blue", 500, 300, 40, 200))
    seen = picture(game.tree)
    assert [at(seen, x, 410).argmax() for x in (30, 220, 520)] == [0, 1, 2]


@pytest.mark.parametrize("color", ["#ff2010", "#10ff20", "#2010ff"])
def test_all_three_cones_and_pools_have_the_stages_colour(game, stage, color):
    stage.light_color = color
    game.advance(1)
    lit = picture(game.tree)
    for spot in stage.spots:
        spot.enabled = False
    added = lit - picture(game.tree)
    for spot, share in itertools.product(stage.spots, (0.2, 1)):
        light = at(added, *spot.position.lerp(spot.get_aim(), share))
        assert light.argmax() == np.argmax(Color(color)[:3]) and light.max() > 40


def test_a_performer_is_brighter_in_a_cone_and_casts_a_shadow(game, stage):
    bare = picture(game.tree)
    actor(stage, 640, 590), actor(stage, 1080, 540)
    seen = picture(game.tree)
    assert at(seen, 640, 550).sum() > 1.5 * at(seen, 1080, 500).sum()
    assert at(seen, 640, 620).sum() < 0.6 * at(bare, 640, 620).sum()
    assert at(seen, 720, 620) == pytest.approx(at(bare, 720, 620), abs=1)


def test_it_is_lit_on_any_layer_and_at_any_z(game, stage):
    wanted = picture(game.tree)
    stage.free()
    game.add(CanvasLayer(layer=3)).add_child(Node2D(z_index=-300)).add_child(Stage(z_index=50))
    assert abs(picture(game.tree) - wanted).max() <= 1


def test_the_wave_travels_from_left_to_right(game, stage):
    for spot in stage.spots:
        spot.visible = False
    above_the_heads = slice(154, 166)
    still, crests = picture(game.tree)[above_the_heads], []
    stage.react("match")
    game.advance(0.2)
    for _ in range(4):
        game.advance(0.2)
        risen = abs(picture(game.tree)[above_the_heads] - still).max(axis=2) > 30
        crests.append(np.median(np.nonzero(risen)[1]) * 2)
    assert crests[0] < 350 and crests[-1] > 850 and (np.diff(crests) > 150).all()


def test_each_event_has_its_own_reaction_in_the_audience_and_in_the_lights(game, stage):
    crowds, lights = [], []
    for event in (None, *EVENTS):
        stage.free()
        stage, heard = game.add(Stage()), []
        stage.reacted.connect(heard.append)
        if event:
            stage.react(event, at=(300, 300))
        game.advance(0.45)
        assert heard == [event] * bool(event)
        lights.append(picture(game.tree)[260:335, 90:550])
        for spot in stage.spots:
            spot.visible = False
        crowds.append(picture(game.tree)[170:235, 90:550])
    for pictures in (crowds, lights):
        for one, other in itertools.combinations(pictures, 2):
            assert (abs(one - other).max(axis=2) > 25).mean() > 0.1


@pytest.mark.parametrize("event", EVENTS)
def test_a_reaction_passes(game, event):
    stage, other = game.add(Stage()), game.add(Stage())
    stage.react(event)
    game.advance(5.5)
    assert np.array_equal(stage.audience.frames, other.audience.frames)
    assert np.array_equal(stage.audience.positions, other.audience.positions)
    for spot, twin in zip(stage.spots, other.spots, strict=True):
        assert (*spot.color, spot.energy, spot.length) == pytest.approx((*twin.color, twin.energy, twin.length), 1e-3)


def test_a_flip_does_not_cut_a_wave_short(game, stage):
    seats = stage.audience.positions.copy()
    stage.react("match")
    game.advance(0.6)
    stage.react("flip")
    game.advance(0.5)
    assert (seats - stage.audience.positions)[seats[:, 0] > 950, 1].max() > 25


def test_fading_darkens_and_the_curtains_hide_the_stage(game, stage):
    stage.props.add_child(box("lime", 170, 110, 940, 540))
    bright = picture(game.tree)[..., :3].mean()
    stage.fade(0.5, 9)
    stage.fade(0, 0.5)
    game.advance(0.6)
    assert picture(game.tree)[..., :3].mean() < bright / 6
    stage.fade(1, 0)
    stage.move_curtains(0, 0.5)
    game.advance(0.6)
    seen = picture(game.tree)[55:325, 85:555]
    assert (seen[..., 0] >= seen[..., 1]).all() and seen[..., 0].mean() > 50


def test_spots_sweep_follow_and_rest(game):
    stage = game.add(Stage(position=(100, 50), scale=(0.5, 0.5)))
    marks, hero = [spot.get_aim() for spot in stage.spots], actor(stage, 1000, 560)
    stage.follow(hero, spot=0)
    stage.sweep(5)
    xs = []
    for _ in range(20):
        game.advance(0.2)
        xs.append(stage.spots[1].get_aim().x)
    assert np.ptp(xs) > 300 and stage.spots[0].get_aim() == pytest.approx(hero.global_position, abs=0.1)
    stage.rest()
    game.advance(1)
    assert all(spot.get_aim().distance_to(mark) < 25 for spot, mark in zip(stage.spots, marks, strict=True))


def test_reduced_flashing_smooths_a_storm_of_reactions(game, stage):
    def swing():
        levels = []
        for frame in range(180):
            if frame % 8 == 0:
                stage.react(("win", "loss")[frame // 8 % 2])
            game.step()
            levels.append(stage.spots[0].energy)
        return np.ptp(levels[-48:]) / max(levels[-48:])

    assert swing() > 0.25
    Settings.of(game.tree).reduced_flashing = True
    assert swing() < 0.1


def test_low_quality_keeps_every_effect(game, stage):
    actor(stage, 640, 590)
    stage.venue = "disco"
    game.step()
    high = picture(game.tree)
    Settings.of(game.tree).quality = Settings.QUALITY_LOW
    game.tree.step(0.0)
    assert 0 < (abs(picture(game.tree) - high).max(axis=2) > 4).mean() < 0.01


def test_the_scenery_is_painted_once_and_again_for_a_larger_window(game, stage):
    game.step(draw=True)
    first = game.tree.get_draw_calls()
    game.step(draw=True)
    assert game.tree.get_draw_calls() == first - 6 <= 8
    small = picture(game.tree)
    game.tree.root.size = (1280, 720)
    game.step()
    large = picture(game.tree)
    assert abs(large.reshape(360, 2, 640, 2, 4).mean(axis=(1, 3)) - small).mean() < 3
    assert stage.get_node("Scenery").painting.size == (1280, 720)


@pytest.mark.parametrize("count", [0, 1, 200, 1001])
def test_an_audience_of_any_size_works_alone_in_one_draw_call(game, count):
    crowd = game.add(Audience(count=count, area=(20, 30, 400, 100)))
    for event in EVENTS:
        crowd.react(event)
        game.step(2, draw=True)
    assert len(crowd.positions) == count and game.tree.get_draw_calls() == min(count, 1)


def test_a_stage_is_duplicated_and_packed(game, stage):
    stage.venue, stage.light_color = "disco", "red"
    stage.venue.floor_color = "blue"
    packed = PackedScene()
    packed.pack(stage)
    for twin in (stage.duplicate(), packed.instantiate()):
        assert (twin.venue.rig, twin.venue.floor_color, twin.light_color) == (
            "mirror_ball",
            Color("blue"),
            Color("red"),
        )
        assert len(twin.find_children("*", owned=False)) <= len(stage.find_children("*", owned=False))
    assert Stage().venue.floor_color == Venue().floor_color


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda stage: stage.react("pair"), "flip, miss, match"),
        (lambda stage: stage.follow(None, spot=3), "0, 1 and 2"),
        (lambda stage: stage.fade(2), "from 0 to 1"),
        (lambda stage: stage.venue.set("rig", "kite"), "batten, softboxes"),
    ],
)
def test_mistakes_name_the_remedy(stage, call, words):
    with pytest.raises(ValueError, match=words):
        call(stage)
