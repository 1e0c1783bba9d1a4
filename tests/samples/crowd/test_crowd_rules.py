import numpy as np
import pytest

from footlight import RandomStream, Vector2
from footlight.samples.crowd.rules.autopilot import ACTIONS, Autopilot
from footlight.samples.crowd.rules.game import SHELF, Phase, Rules
from footlight.samples.crowd.rules.stages import SIZE, STAGES, middle
from footlight.samples.crowd.rules.tables import COOK, GASMAN, GUARD, MANAGER, MOBS, SHOPPER, WEAPONS
from footlight.testing import Game

CAPS = {"pistol": 340, "rifle": 340, "ricochet": 500, "shotgun": 600, "slug": 800, "railgun": 800, "breacher": 1000}


def begin(game):
    """The rules alone, with no view."""
    for action in (*ACTIONS, "next_weapon", "previous_weapon"):
        game.tree.input.add_action(action)
    rules = game.add(Rules())
    chains = rules.chains
    game.tree.report.count(chains.ball_launched, chains.pin, chains.strike, chains.wall_slam, rules.exploded)
    game.tree.report.state = rules.state
    rules.marks = set()
    rules.decal_stamped.connect(lambda kind, *_: rules.marks.add(kind))
    rules.start()
    return rules


@pytest.fixture
def rules(game):
    rules = begin(game)
    rules._countdown, rules.hazards.props = 10**6, []
    return rules


def put(rules, *offsets, kind=SHOPPER, health=5000):
    mobs = rules.spawn(np.full(len(offsets), kind), np.array(offsets, float) + rules.position)
    rules.crowd.speeds[mobs], rules.crowd.health[mobs] = 0, health
    return mobs


def shoot(game, rules, gun, ticks=1):
    """The first mob's speed as the shot lands, and the shot."""
    rules.holding, seen = gun, []
    rules.fired.connect(lambda shot: seen.append((np.hypot(*rules.crowd.velocities[0]), shot)))
    game.press("fire")
    game.step(ticks)
    game.release("fire")
    game.step()
    return seen[0]


def test_the_caps_and_the_heavies_are_those_of_the_rules():
    assert {name: gun.cap for name, gun in WEAPONS.items()} == CAPS
    assert len(MOBS) >= 5 and [kind for kind, mob in enumerate(MOBS) if mob.heavy] == [GUARD, MANAGER]


@pytest.mark.parametrize("gun", CAPS)
def test_a_hit_on_a_fleeing_mob_reaches_the_cap_and_no_more(game, rules, gun):
    put(rules, (40, 0))
    rules.crowd.acceleration = 0
    if gun != "railgun":
        rules.crowd.velocities[0] = 330, 0
    speed, _ = shoot(game, rules, gun, 60 if gun == "railgun" else 1)
    assert CAPS[gun] - 0.01 < speed <= CAPS[gun]
    assert game.tree.report.events["ball_launched"] == (CAPS[gun] > 360)


@pytest.mark.parametrize(("kind", "wanted"), [(SHOPPER, 600), (GUARD, 300), (MANAGER, 300)])
def test_all_pellets_on_one_mob(game, rules, kind, wanted):
    put(rules, (40, 0), kind=kind)
    speed, shot = shoot(game, rules, "shotgun")
    assert shot.mobs == [0] * 8 and speed == pytest.approx(wanted)


@pytest.mark.parametrize(("ticks", "before", "wanted"), [(1, 0, 300), (6, 300, 340), (30, 0, 600), (99, 0, 800)])
def test_the_railgun_launches_by_its_charge(game, rules, ticks, before, wanted):
    put(rules, (60, 0))
    rules.crowd.acceleration, rules.crowd.velocities[0] = 0, (before, 0)
    assert shoot(game, rules, "railgun", ticks)[0] == pytest.approx(wanted)
    assert game.tree.report.events["ball_launched"] == (wanted > 360)


def test_a_ricochet_comes_back_from_a_wall_and_chips_it(game, rules):
    rules.position, rules.aim = middle((10, 13)), Vector2.UP
    put(rules, (0, 40))
    assert shoot(game, rules, "ricochet")[0] > 360 and {"chip", "blood"} <= rules.marks


def test_a_strike_pays_50_and_one_credit_once(game, rules):
    rows = range(-330, 400, 60)[:11]
    balls = put(rules, *((x, 0) for x in rows))
    put(rules, *((x, 30) for x in rows))
    rules.position += Vector2(0, -50)
    rules.crowd.shove(balls, (0, 400))
    game.step(20)
    assert (game.tree.report.events["pin"], rules.strikes, rules.cash, rules.combo) == (11, 1, 50, 1)
    game.advance(seconds=3)
    assert rules.combo == 0


def test_grease_is_slippery_and_burns_when_a_blast_lights_it(game, rules):
    put(rules, (300, 0), kind=COOK, health=0)
    game.step()
    put(rules, (300, 0))
    assert rules.hazards.grip(rules.crowd.positions)[0] < 0.5
    put(rules, (400, 0), kind=GASMAN, health=0)
    game.step(2)
    blasted = rules.crowd.health[0]
    game.advance(seconds=4)
    assert rules.crowd.health[0] < blasted < 5000 and rules.marks == {"blood", "oil", "scorch", "char"}
    assert not rules.hazards.grease.any() and not game.tree.report.events["ball_launched"]


def test_the_shop_sells_only_what_can_be_paid_for(game, rules):
    rules.waiting, rules._countdown, rules.cash = [], 0, 149
    game.step()
    assert rules.phase is Phase.SHOP
    for item in ("shotgun", "shotgun", "rifle", "first_aid"):
        while SHELF[rules.cursor] != item:
            game.tap("move_right")
        game.tap("use")
    assert (rules.owned, rules.holding, rules.cash) == (["pistol", "shotgun"], "shotgun", 119)
    game.tap("move_right")
    game.tap("use")
    game.tap("next_weapon")
    assert (rules.phase, rules.wave, rules.holding) == (Phase.WAVE, 1, "pistol")


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
def test_a_stage_is_larger_than_the_screen_and_all_of_it_can_be_reached(stage):
    x, y = np.transpose([middle(tile) for tile in (*stage.doors, *stage.tanks, *stage.drums)])
    assert np.isfinite(stage.walls.route(x, y, middle(stage.start))[0]).all() and SIZE.x > 1280 and SIZE.y > 720


def test_the_frame_rate_changes_nothing():
    hashes = set()
    for fps in (30, 144):
        with Game(seed=4, fps=fps) as game:
            rules = begin(game)
            game.add(Autopilot(rules))
            rules.start(1)
            rules.fired.connect(
                lambda _, rules=rules, report=game.tree.report: hashes.add((rules.ticks, report.state_hash()))
            )
            game.advance(seconds=12)
            count = sum(ticks < 700 for ticks, _ in hashes)
    assert 0 < count == len({ticks for ticks, _ in hashes if ticks < 700})


def test_the_autopilot_takes_200_ms_to_react(game, rules):
    game.add(Autopilot(rules))
    game.step(43)
    put(rules, (90, 0))
    assert 0.2 <= game.advance_until(lambda: game.tree.input.is_action_pressed("fire")) < 0.3


def test_standing_still_loses(game):
    rules = begin(game)
    game.advance_until(lambda: rules.phase is Phase.LOST, seconds=40)


@pytest.mark.slow
def test_random_keys_lose(game):
    rules, rng = begin(game), RandomStream(1)
    while rules.phase in (Phase.WAVE, Phase.SHOP) and rules.ticks < 18_000:
        rng.choice([game.press, game.release])(rng.choice(ACTIONS))
        game.step(4)
    assert rules.phase is Phase.LOST


@pytest.mark.slow
def test_the_autopilot_bowls_leaves_every_mark_and_wins(game):
    rules = begin(game)
    game.add(Autopilot(rules))
    game.step(18_000)
    assert min(game.tree.report.events.values()) >= 10
    assert rules.marks >= {"blood", "scorch", "char", "oil", "chip"}
    game.advance_until(lambda: rules.phase is Phase.WON, seconds=300)


@pytest.mark.slow
def test_with_only_the_pistol_nobody_is_launched(game):
    rules = begin(game)
    game.add(Autopilot(rules, buys_weapons=False))
    game.step(18_000)
    events = game.tree.report.events
    assert rules.kills > 200 and events["exploded"] and events["ball_launched"] == events["pin"] == 0
