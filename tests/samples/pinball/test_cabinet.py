"""The game's picture and sound."""

import math

import numpy as np
import pytest
from pixels import extent, picture

from footlight import Key, Settings
from footlight.samples.pinball.rules import layout
from footlight.samples.pinball.rules.game import Phase
from footlight.samples.pinball.view import camera


class Still:
    """The cabinet with time stopped, in which ghosts can be put anywhere."""

    def __init__(self, game):
        self.tree, self.main = game.tree, game.load("pinball")
        self.main.play("arcade")
        game.advance_until(lambda: self.main.rules.flow.state is Phase.PLAY)
        self.plane = self.main.cabinet.plane
        self.sprites = self.plane.get_node("Ghosts").sprites
        for sprite in self.sprites:
            sprite.visible = sprite.shadow.visible = False

    def put(self, number, position, *, shadow=False):
        sprite = self.sprites[number].shadow if shadow else self.sprites[number]
        sprite.position, sprite.scale, sprite.skew, sprite.elevation, sprite.visible = position, (1, 1), 0, 0, True
        return sprite

    def shot(self):
        return picture(self.tree)[..., :3]


@pytest.fixture
def still(game):
    return Still(game)


def test_the_cabinet_looks_as_it_should(game):
    main = game.load("pinball", autopilot=True, seed=1)
    game.tree.root.size = (640, 360)
    game.advance_until(lambda: main.rules.flow.state is Phase.READY)
    for ghost in main.rules.ghosts:
        ghost.freeze, ghost.position = True, (ghost.number * 110 - 275, -230 - ghost.number % 2 * 130)
    game.advance_until(lambda: game.tree.time > 2.5)
    game.assert_golden("cabinet", tolerance=6, outliers=0.005)


def test_ghost_sizes_follow_one_over_depth(still):
    widths = []
    for y in (-200, -350, -480):
        still.put(0, (120, y)).modulate = (0, 0, 0)
        widths.append(extent(still.shot()[200:600, 640:900].max(axis=2) == 0)[2] * still.plane.get_depth((120, y)))
    assert widths == pytest.approx([widths[0]] * 3, rel=0.025)


@pytest.mark.parametrize(("near", "far"), [(0, 1), (1, 0)])
def test_the_nearer_ghost_covers_the_farther(still, near, far):
    still.put(near, (0, -250))
    alone = still.shot()
    still.put(far, (20, -275))
    both = still.shot()
    x, y = map(int, still.plane.project((0, -250)))
    assert np.array_equal(both[y - 50 : y - 10, x - 18 : x + 18], alone[y - 50 : y - 10, x - 18 : x + 18])
    assert abs(both - alone)[y - 50, x + 45].max() > 50


def test_shadows_are_half_opaque_and_no_darker_where_they_overlap(still):
    x, y = map(int, still.plane.project((0, -235)))
    floor = still.shot()[y, x]
    still.put(0, (-8, -235), shadow=True)
    one = still.shot()[y, x]
    still.put(1, (8, -235), shadow=True)
    assert floor.max() > 100
    assert one == pytest.approx(floor / 2, abs=1)
    assert still.shot()[y, x] == pytest.approx(one, abs=1)


def test_the_rim_covers_a_ghost_at_the_near_wall_but_not_at_a_far_one(still):
    def overlap(position):
        rim = still.plane.get_node("Rim")
        still.put(0, position).modulate, rim.visible = (0, 0, 0), False
        bare = still.shot().max(axis=2) == 0
        rim.visible = True
        return (bare & (still.shot().max(axis=2) > 0)).sum()

    assert overlap((220, -101)) > 50
    assert overlap((330, -450)) < 5  # Only its edge blends.


def test_the_nozzle_has_sixty_different_frames_one_for_each_degree(still):
    nozzle = still.plane.get_node("Machinery/Nozzle")
    assert [camera.nozzle_frame(math.radians(degrees)) for degrees in range(-30, 31)] == [*range(60), 59]
    sheet = nozzle.texture.get_image().pixels[..., 3]
    frames = sheet.reshape(6, len(sheet) // 6, 10, -1).swapaxes(1, 2).reshape(60, len(sheet) // 6, -1)
    tips = [np.average(np.arange(frame.shape[1]), weights=frame[:60].sum(axis=0)) for frame in frames]
    assert min(np.diff(tips)) > 0
    tip = still.plane.project(layout.PIVOT - (0, layout.NOZZLE_LENGTH), 32)
    nozzle.modulate = (0, 0, 0)
    assert still.shot()[int(tip.y), int(tip.x)].max() == 0


def test_the_display_has_48_by_16_dots(still):
    display = still.main.cabinet.get_node("%Display")
    display.stop()
    display.put_image(type(display.get_image())(np.ones((16, 48))))
    display.get_image()
    lit = still.shot()[13:173, 400:880].min(axis=2) > 180
    assert (np.diff(lit[75].astype(int), prepend=0) == 1).sum() == 48
    assert (np.diff(lit[:, 245].astype(int), prepend=0) == 1).sum() == 16


def test_a_key_shows_the_flat_world_beside_the_projected_one(game, still):
    ghost = still.main.rules.ghosts[0]
    ghost.freeze, ghost.position = True, (-200, -300)
    game.tap(Key.V)
    shot = still.shot()
    x, y = map(int, still.main.get_node("SideBySide/Flat").to_global(ghost.position))
    assert shot[y, x].tolist() == [255, 79, 168]
    assert x < 440 < still.plane.project(ghost.position).x
    game.tap(Key.V)
    assert still.plane.project(layout.PIVOT).x == 640


def test_the_busiest_frames_take_at_most_25_draw_calls(game):
    main = game.load("pinball", autopilot=True)
    game.tree.root.size = (160, 90)
    main.rules._begin_round(4)
    game.tap(Key.V)
    calls = []
    for _ in range(40):
        game.advance(0.4)
        game.tree.draw()
        calls.append(game.tree.get_draw_calls())
    assert game.tree.report.events["boss_hit"] > 0
    assert max(calls) <= 25


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_flashing_holds_every_lamp_to_three_flashes_a_second(game, reduced):
    main = game.load("pinball")
    Settings.of(game.tree).reduced_flashing = reduced
    main.play("bonus")
    game.advance_until(lambda: main.rules.flow.state is Phase.PLAY)
    main.rules.ghost_trapped.emit(main.rules.hatches[0], 100)
    lamps = [main.cabinet.find_child(name) for name in ("Glows", "Inserts")]
    history = []
    for _ in range(60):
        game.step()
        history.append(np.concatenate([each.colors[:, 3] for each in lamps]))
    rising = np.diff(history, axis=0) > 1e-6
    assert ((rising[:-1] & ~rising[1:]).sum(axis=0).max() <= 3) == reduced


@pytest.mark.parametrize("strength", [0.0, 1.0])
def test_the_shake_follows_its_setting(game, strength):
    main = game.load("pinball")
    Settings.of(game.tree).screen_shake = strength
    main.rules.boss_hit.emit()
    game.step()
    assert main.cabinet.body.position.length() == pytest.approx(10.8 * strength, abs=0.01)


def test_every_event_has_a_sound_in_unstaged_play(game):
    main, heard = game.load("pinball", autopilot=True, seed=1), set()
    sounds = main.cabinet.get_node("Speakers").sounds

    def listen_until(condition, seconds):
        def done():
            heard.update(
                name
                for name, sound in sounds.items()
                for each in game.tree.audio.playbacks
                if each.clip._recipe == sound._recipe
            )
            return condition()

        game.advance_until(done, seconds=seconds)

    listen_until(lambda: main.rules.flow.state is Phase.WON, 300)
    listen_until(lambda: main.rules.flow.state is Phase.PLAY, 20)
    main.rules.clock_ticks = 70
    listen_until(lambda: main.rules.flow.state is Phase.LOST, 2)
    assert set(sounds) - heard == {"music_title", "menu_move", "menu_press"}


def test_the_mix_is_audible_and_never_clips(game):
    game.load("pinball", autopilot=True)
    mix = game.listen(10)
    seconds = np.sqrt((mix.reshape(10, -1) ** 2).mean(axis=1))
    assert seconds.min() > 0.02
    assert abs(mix).max() < 10 ** (-1 / 20)
