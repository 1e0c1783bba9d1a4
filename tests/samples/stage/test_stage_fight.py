from collections import Counter
from dataclasses import replace

import pytest

from footlight import RandomStream, SceneTree
from footlight.samples.stage.campaign.file import read
from footlight.samples.stage.campaign.levels import Enemy
from footlight.samples.stage.campaign.run_through import bare_tour
from footlight.samples.stage.cast import COMPANIONS, character
from footlight.samples.stage.rules.autopilot import Autopilot
from footlight.samples.stage.rules.bosses import MOVES
from footlight.samples.stage.rules.enemies import STYLES
from footlight.samples.stage.rules.player import ACTIONS
from footlight.samples.stage.rules.progress import Outcome, Progress
from footlight.samples.stage.rules.specials import SPECIALS
from footlight.samples.stage.rules.things import FOES, Blow, Fighter, Mark, Pose, Size
from footlight.samples.stage.rules.tour import Phase

CAMPAIGN = read()
CLOVER = character("clover")  # a leaf


class Ring:
    """The first level before its first wave, in which a test brings on the enemies."""

    def __init__(self, game, companion="bubbles", level=CAMPAIGN.levels[0]):
        self.game, self.tour, self.events = game, bare_tour(game.tree, CAMPAIGN), []
        self.tour.progress.choose(character(companion))
        self.tour.play(level)
        game.advance_until(lambda: self.tour.bout)
        self.fight, self.arena = self.tour.bout, self.tour.arena
        self.fight._script, self.player = iter(()), self.fight.player
        self.hero = self.player.body
        self.arena.happened.connect(self.events.append)

    def foe(self, style="brawler", gap=100, *, health=1000, awake=False, size=Size.COMMON):
        foe = Fighter(CLOVER, style, size, FOES, health, 1, self.hero.x + gap, self.hero.y, -1)
        foe.script = None if awake else iter(lambda: None, 0)
        self.arena.add(foe)
        return foe

    def kinds(self):
        return [event.kind for event in self.events]

    def until(self, kind, seconds=10):
        self.events.clear()
        self.game.advance_until(lambda: kind in self.kinds(), seconds=seconds)
        return self.events[self.kinds().index(kind)]


def test_the_third_punch_is_an_uppercut_that_launches_and_brings_the_companion_in(game):
    ring = Ring(game)
    foe = ring.foe()
    game.press("attack")
    ring.until("assisted")
    game.step(8)
    assert [event.amount for event in ring.events if event.kind == "hit"] == [9, 10, 19] and foe.z > 0
    assert (ring.player.meter, ring.player.streak) == (15, 3)


@pytest.mark.parametrize(("companion", "damage"), [("flurry", 14.4), ("zip", 6.3), ("cinder", 9)])
def test_the_companions_type_decides_what_a_punch_does(game, companion, damage):
    foe = Ring(game, companion).foe()
    game.tap("attack", seconds=0.1)
    assert foe.full - foe.health == pytest.approx(damage)


def test_a_roll_goes_through_a_blow_and_fills_the_meter(game):
    ring = Ring(game)
    ring.foe(awake=True)
    ring.until("warned")
    game.advance_until(lambda: ring.arena.marks[0].due - ring.arena.ticks < 4)
    game.tap("dodge", seconds=0.4)
    assert "perfect" in ring.kinds() and (ring.hero.health, ring.player.meter) == (100, 25)
    assert ring.until("hurt").amount == 12


def test_a_shield_stops_jabs_from_the_front_but_not_an_uppercut_or_a_jab_from_behind(game):
    ring = Ring(game)
    foe = ring.foe("shield", 70)
    game.press("attack")
    assert ring.until("hit").amount == 19 and ring.kinds().count("blocked") == 2
    foe.pose = Pose.IDLE
    assert ring.arena.strike(foe, Blow(1), ring.hero, foe.x + 50)


def test_only_an_uppercut_breaks_off_a_wind_up(game):
    ring = Ring(game)
    foe = ring.foe(awake=True)
    ring.until("warned")
    ring.arena.strike(foe, Blow(1), ring.hero, 0)
    assert foe.pose is Pose.WIND_UP and ring.arena.marks
    ring.arena.strike(foe, Blow(1, lift=9), ring.hero, 0)
    assert foe.pose is Pose.HURT and not ring.arena.marks


def test_a_punched_shot_goes_back_to_the_shooter(game):
    ring = Ring(game)
    foe = ring.foe("shooter", 430, awake=True)
    game.advance_until(lambda: ring.arena.shots and ring.arena.shots[0].x < ring.hero.x + 140)
    game.tap("attack")
    assert ring.until("hit").who is foe and ring.hero.health == 100


def test_a_splitter_leaves_two_halves_which_split_no_further_and_a_medic_mends(game):
    ring = Ring(game)
    ring.arena.strike(ring.foe("splitter"), Blow(5000), ring.hero, 0)
    first, second = ring.arena.rivals(ring.hero)
    ring.arena.dismiss(first)
    assert ring.arena.rivals(ring.hero) == [second] and second.size is Size.HALF
    second.health = 1
    ring.foe("medic", 500, awake=True)
    assert ring.until("healed").who is second and second.health > 1


@pytest.mark.parametrize(
    ("style", "sign"),
    [
        ("brawler", "swipe"),
        ("shooter", "fired"),
        ("charger", "revved"),
        ("hopper", "stomp"),
        ("bomber", "bomb"),
        ("blinker", "blinked"),
    ],
)
def test_each_style_has_its_own_attack_which_leaves_time_to_react(game, style, sign):
    ring = Ring(game, level=CAMPAIGN.levels[198])
    ring.foe(style, 500, awake=True).enraged = True
    game.advance_until(lambda: ring.arena.marks or ring.arena.shots)
    warned, before = ring.arena.ticks, ring.kinds()
    ring.until("hurt")
    assert ring.arena.ticks - warned >= 24 and sign in before + ring.kinds()


@pytest.mark.parametrize("move", MOVES)
def test_a_boss_keeps_its_last_move_for_its_rage(game, move):
    ring = Ring(game, level=replace(CAMPAIGN.levels[9], pattern=("flurry", move)))
    boss = ring.fight.champion = ring.foe("boss", 400, awake=True, size=Size.BOSS)
    ring.hero.health = ring.hero.full = 1e6
    game.advance_until(lambda: boss.pose is Pose.DIZZY)
    assert ring.kinds().count("swipe") == 3 and not {"fired", "revved", "lobbed", "jumped"} & set(ring.kinds())
    boss.health = 400
    ring.until("enraged")
    assert [pickup.kind for pickup in ring.arena.pickups] == ["heart"]
    ring.until("summoned" if move == "summon" else "hurt", seconds=4)
    assert len(ring.arena.rivals(ring.hero)) == (3 if move == "summon" else 1)


@pytest.mark.parametrize("companion", [each.key for each in COMPANIONS])
def test_a_special_needs_a_full_meter_and_hits_each_enemy_in_its_shape_once(game, companion):
    ring, special = Ring(game, companion), SPECIALS[companion]
    foes = [ring.foe(gap=gap) for gap in (150, 170, 700, -200)]
    ring.player.meter, ring.hero.health = 99, 50
    game.tap("special", seconds=0.3)
    assert not ring.events
    ring.player.meter = 100
    game.tap("special", seconds=0.3)
    hits = Counter(event.who for event in ring.events if event.kind.endswith("hit"))
    assert [hits[foe] for foe in foes] == {"ring": [1, 1, 0, 1], "wave": [1, 1, 1, 0], "strike": [1] * 4}[special.shape]
    assert (ring.player.meter, ring.hero.health) == (0, 50 + 100 * special.heal)


def test_the_autopilot_reacts_no_sooner_than_200_ms(game):
    ring = Ring(game)
    ring.hero.x = 700
    game.add(Autopilot(ring.tour, player=0))
    game.step(60)
    now, foe = ring.arena.ticks, Fighter(CLOVER, "bomber", Size.COMMON, FOES, 1, 1, 0, 0)
    ring.arena.marks.append(Mark(foe, "bomb", ring.hero.x, ring.hero.y, 92, now, now + 60, Blow(10)))
    assert 0.2 < game.advance_until(lambda: any(map(game.tree.input.is_action_pressed, ACTIONS))) < 0.3
    game.step(60)
    assert ring.hero.health == 100


def test_the_autopilot_wins_the_first_world_and_every_mechanic_comes_up(game):
    tour, kinds, companions = bare_tour(game.tree, CAMPAIGN, piloted=True), Counter(), set()
    tour.arena.happened.connect(lambda event: kinds.update([event.kind]))
    tour.level_started.connect(lambda _: companions.add(tour.progress.companion))
    assert game.advance_until(lambda: "1-5" in tour.progress.stars, seconds=600) * 60 <= 36_000
    game.advance_until(lambda: tour.progress.cleared == 10, seconds=900)
    assert kinds.keys() >= {"strong hit", "weak hit", "blocked", "perfect", "returned", "special", "assisted", "hurt"}
    assert kinds.keys() >= {"coin", "heart", "enraged", "summoned", "stomp", "revved"} and len(companions) > 1


def test_the_autopilot_beats_a_wave_of_every_style(game):
    level = replace(CAMPAIGN.levels[1], waves=tuple((Enemy(CLOVER, style),) * 2 for style in STYLES))
    tour = bare_tour(game.tree, CAMPAIGN, piloted=True)
    tour.play(level)
    game.advance_until(lambda: tour.reward, seconds=200)
    assert tour.reward.won


@pytest.mark.parametrize("seed", range(6))
def test_idle_play_and_random_keys_lose_the_first_level(seed):
    tree, rng = SceneTree(seed=seed), RandomStream(seed)
    tour = bare_tour(tree, CAMPAIGN)
    tour.play(tour.selected)
    for frame in range(20_000):
        for action in ACTIONS if seed and frame % 8 == 0 else ():
            (tree.input.action_press if rng.randf() < 0.3 else tree.input.action_release)(action)
        tree.step()
        if tour.reward:
            break
    assert not tour.reward.won and tour.progress.frontier == 0


def test_fights_and_mini_games_are_paid_by_the_same_path(game, monkeypatch):
    tour, paid = bare_tour(game.tree, CAMPAIGN, first=3, piloted=True), []
    pay, coins = tour.progress.pay, tour.progress.coins
    monkeypatch.setattr(tour.progress, "pay", lambda *it: paid.append((it[0].kind, pay(*it))) or paid[-1][1])
    game.advance_until(lambda: tour.progress.cleared == 5, seconds=300)
    assert [kind for kind, reward in paid if reward.won and reward.stars and reward.coins] == ["fight", "minigame"]
    assert tour.progress.coins == coins + sum(reward.coins for _, reward in paid)


def test_stars_are_paid_once_and_every_second_world_brings_a_companion():
    progress, first = Progress(CAMPAIGN), CAMPAIGN.levels[0]
    outcomes = Outcome(False, 0.9, 4), Outcome(True, 0.5, 4), Outcome(True, 0.1), Outcome(True, 0.85)
    assert [progress.pay(first, each)[1:3] for each in outcomes] == [(0, 4), (2, 54), (1, 20), (3, 35)]
    progress.skip_to(19)
    assert progress.pay(CAMPAIGN.levels[19], Outcome(True, 0)).recruit is COMPANIONS[6]
    progress.skip_to(200)
    assert (progress.companions, progress.frontier) == (COMPANIONS, 199)


def test_two_players_duel_for_two_rounds_with_their_own_actions(game):
    tour = bare_tour(game.tree, CAMPAIGN)
    tour.open_duel(solo=False)
    game.advance(1)
    game.tap("attack")
    game.advance(1)
    assert tour.phase is Phase.CASTING
    game.tap("p2_attack")
    game.advance_until(lambda: tour.bout and tour.bout.players[0].in_control)
    one, two = (player.body for player in tour.bout.players)
    before = one.x, two.x
    game.tap("p2_left", seconds=0.3)
    assert one.x == before[0] and two.x < before[1] - 80
    game.add(Autopilot(tour, player=1))
    game.advance_until(lambda: tour.phase is Phase.RESULTS, seconds=90)
    assert tour.bout.wins == [0, 2] and tour.reward is None and not tour.progress.coins
