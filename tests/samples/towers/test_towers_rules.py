"""The towers game's rules, with no tree: tables, physics, commands, drafts and the autopilot's policy."""

import math
from collections import Counter

import pytest

from footlight import RandomStream
from footlight.samples.towers.cards import pool
from footlight.samples.towers.cards.card import Effect, card
from footlight.samples.towers.cards.effects import afflict, shove_back, zone
from footlight.samples.towers.cards.interface import EVENTS
from footlight.samples.towers.cards.targets import EVERYONE
from footlight.samples.towers.rules import kinds
from footlight.samples.towers.rules.game import Game, Phase
from footlight.samples.towers.rules.pieces import STATUS_BITS
from footlight.samples.towers.rules.policy import Policy, play
from footlight.samples.towers.rules.tables import COLUMNS, ROWS, TABLES, VOID, WALL, cell_at, middle

BY_THE_EDGE, ON_THE_LEDGE, OPEN_ROAD = (10, 6), (19, 3), (17, 11)  # road cells of the desk


def staged(*cards, table="desk"):
    """A wave that never ends, and to which no enemy comes."""
    game = Game(table, cards=cards)
    game.start_wave()
    game.waiting.clear()
    game.waiting.append((math.inf, "soldier"))
    game.coins = 1000
    return game


def run(game, seconds):
    for _ in range(round(seconds * kinds.TICKS)):
        game.step()
    return Counter(happening.kind for happening in game.happenings)


def spy(on, seen):
    return card(f"Spy {on}", "common", "eye", on, Effect(lambda *_: seen.append(on), "look"), cooldown=0)


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_a_table_has_edges_ledges_and_a_way_to_the_goal_from_everywhere(table):
    assert [len(row) for row in table.rows] == [COLUMNS] * ROWS
    assert set("#/^o ") <= set("".join(table.rows))
    beside = [table.heights.get((x + 1, y + 1)) for (x, y), mark in table.marks.items() if mark == "#"]
    assert 0.0 in beside or 0.0 in [table.heights.get((x, y - 1)) for x, y in table.road_cells if table.heights[x, y]]
    for cell in (cell for cell, height in table.heights.items() if height < WALL):
        for _ in range(200):
            cell = table.onward.get(cell, cell)
        assert table.marks[cell] == "G"


@pytest.mark.parametrize("table", TABLES)
def test_an_enemy_walks_the_road_at_its_speed_and_costs_lives(table):
    game = staged(table=table)
    enemy = game.spawn("robot", *game.table.road[0][:2])
    heights = set()
    while enemy.alive:
        game.step()
        heights.add(round(enemy.z))
        assert cell_at(enemy.x, enemy.y) in game.table.road_cells
    assert game.tick / 60 == pytest.approx(game.table.length / kinds.ENEMIES["robot"].speed, rel=0.02)
    assert (game.lives, min(heights), max(heights), game.walked) == (kinds.LIVES - 2, 0, 40, 1)


def test_a_glove_punches_a_racer_off_the_edge_but_not_a_robot():
    for kind, falls in (("racer", 1), ("robot", 0)):
        game = staged()
        game.place("glove", (10, 5))
        run(game, 1)
        game.afflict(game.spawn(kind, *middle(BY_THE_EDGE)), "frozen", 5)
        assert run(game, 1.3)["enemy_fell"] == falls == game.towers[0].kills


def test_an_enemy_shoved_off_a_ledge_is_hurt_and_finds_the_road_again():
    game = staged()
    enemy = game.spawn("soldier", *middle(ON_THE_LEDGE))
    game.shove(enemy, -130, 0)
    while enemy.loose:
        game.step()
    assert (enemy.z, enemy.health) == (0, 40 - 40 * kinds.LANDING_DAMAGE)
    assert run(game, 25)["leak"] == 1


def test_clutter_stops_a_shove_and_hurts():
    game = staged()
    enemy = game.spawn("soldier", *middle((15, 11)))
    game.shove(enemy, 0, -400)
    assert run(game, 0.3)["slam"] == 1
    assert (cell_at(enemy.x, enemy.y)[1], enemy.health) == (11, 40 - kinds.SLAM_DAMAGE)


def test_only_a_top_heavy_enemy_topples():
    game = staged()
    stack, soldier = (game.spawn(kind, *middle(OPEN_ROAD)) for kind in ("stack", "soldier"))
    for enemy in (stack, soldier):
        game.shove(enemy, 30, 0)
    run(game, 0.5)
    lying_at = stack.x
    assert (list(stack.statuses), list(soldier.statuses)) == (["toppled"], [])
    run(game, 0.5)
    assert stack.x == lying_at
    run(game, 2)
    assert stack.x < lying_at - 50


def test_a_shield_takes_damage_first_but_not_rust():
    game = staged()
    knight = game.spawn("knight", *middle(OPEN_ROAD))
    game.damage(knight, 20)
    assert (knight.shield, knight.health) == (10, 40)
    game.afflict(knight, "rusty", 1)
    run(game, 2)
    assert (knight.shield, knight.health) == (10, pytest.approx(38, abs=0.1))
    game.damage(knight, 15)
    assert (knight.shield, run(game, 0)["shield_broken"]) == (0, 1)


def test_a_floating_enemy_hangs_over_the_void_until_it_drops():
    game = staged()
    enemy = game.spawn("soldier", *middle(BY_THE_EDGE))
    game.afflict(enemy, "floating", 2)
    game.shove(enemy, 0, 120)
    run(game, 1.9)
    assert (enemy.alive, game.table.height_at(enemy.x, enemy.y), round(enemy.z)) == (True, VOID, 55)
    assert run(game, 1)["enemy_fell"] == 1


def test_a_lob_lands_where_it_is_aimed_and_a_swap_changes_places():
    game = staged()
    first, second = game.spawn("soldier", *middle((12, 11))), game.spawn("racer", *middle((3, 2)))
    game.lob(first, *middle(OPEN_ROAD))
    while first.loose:
        game.step()
    assert (first.x, first.y) == pytest.approx(middle(OPEN_ROAD), abs=8)
    before = [(enemy.x, enemy.y, game.road_left(enemy)) for enemy in (first, second)]
    game.swap(first, second)
    assert [(enemy.x, enemy.y, game.road_left(enemy)) for enemy in (second, first)] == before


@pytest.mark.parametrize(("status", "walked"), [("burning", 85), ("sticky", 51), ("frozen", 0), ("dizzy", -85)])
def test_a_status_sets_the_pace_until_it_ends(status, walked):
    game = staged()
    enemy = game.spawn("soldier", *middle((10, 11)))
    game.afflict(enemy, status, 1)
    for expected in (walked, 85):
        x = enemy.x
        run(game, 1)
        assert x - enemy.x == pytest.approx(expected, abs=3)
    assert enemy.health == 40 - kinds.BURN * (status == "burning")


@pytest.mark.parametrize("kind", [kind for kind in kinds.ZONES if kind != "rally"])
def test_a_zone_acts_on_what_is_in_it_and_then_ends(kind):
    def after(radius):
        game = staged()
        enemy = game.spawn("robot", *middle(OPEN_ROAD))
        game.add_zone(kind, enemy.x + 30, enemy.y, radius, 1)
        run(game, 1.5)
        assert not game.zones
        return enemy.x, enemy.y, enemy.health

    assert after(100) != after(5) == after(1)


def test_boosts_and_high_ground_help_a_tower():
    def damage(help):
        game = staged()
        game.toughness = 100
        game.place("pea", (16, 10))
        help(game, game.towers[0])
        enemy = game.spawn("soldier", *middle(OPEN_ROAD))
        game.afflict(enemy, "frozen", 50)
        run(game, 30)
        return enemy.max_health - enemy.health

    plain = damage(lambda *_: None)
    assert damage(lambda game, tower: game.boost(tower, "power", 40)) == plain * kinds.POWER
    assert damage(lambda game, tower: game.train(tower, 1)) == plain * 2
    assert damage(lambda game, t: game.add_zone("rally", t.x, t.y, 9, 40)) == pytest.approx(plain * 1.5, rel=0.03)
    assert damage(lambda game, tower: game.lift_tower(tower.cell)) == 0
    game = staged()
    assert game.place("pea", (3, 4))
    assert game.towers[0].range == kinds.TOWERS["pea"].range * kinds.HIGH_GROUND_RANGE


def test_what_a_card_sets_in_motion_stays_triggered_when_it_lands():
    seen = []
    game = staged(spy("landing", seen), card("Push", "common", "eye", "beat", shove_back(30, EVERYONE), cooldown=0))
    game.afflict(game.spawn("robot", *middle((3, 11))), "frozen", 20)
    assert run(game, 10.9)["landing"] == 10
    assert len(seen) == 3


def test_towers_are_bought_lifted_dropped_and_swapped():
    game = Game()
    assert game.place("pea", (2, 3)) and game.place("mine", (2, 2)) and game.place("glove", (3, 4))
    pea, mine, glove = game.towers
    before = repr(game.state())
    for kind, cell in (("pea", (2, 3)), ("pea", (3, 2)), ("mine", (4, 3)), ("pea", (0, 0)), ("pea", (3, 1))):
        assert not game.place(kind, cell)
    assert not any((game.lift_tower((9, 9)), game.drop_tower((5, 5)), game.draft(0), game.reroll()))
    assert repr(game.state()) == before
    assert (game.coins, game.price_of("pea")) == (kinds.STARTING_COINS - 130, 40 + kinds.PRICE_STEP)
    assert game.lift_tower((2, 3)) and not game.lift_tower((3, 4))
    assert not game.drop_tower(mine.cell) and not game.drop_tower((-1, 40)) and game.held is pea
    assert game.drop_tower((3, 4))
    assert (pea.cell, pea.high, glove.cell, glove.high, game.held) == ((3, 4), True, (2, 3), False, None)
    game.coins = 49
    assert not game.place("pea", (5, 3))


def at_a_draft(**options):
    game = Game(**options)
    game.start_wave()
    game.waiting.clear()
    game.step()
    return game


def test_a_draft_offers_three_and_a_reroll_costs_more_each_time_unless_it_is_free():
    game = at_a_draft()
    game.coins, paid = 50, []
    game.grant_reroll()
    while (offers := game.offers) and (coins := game.coins) and game.reroll():
        paid.append(coins - game.coins)
        assert len(set(game.offers) - set(offers)) == 3
    assert paid == [0, 15, 30]
    assert not game.start_wave() and not game.draft(3) and game.draft(1)
    assert (game.cards, game.phase) == ([offers[1]], Phase.BUILD)


def test_a_draft_offers_no_card_that_the_hand_could_not_use():
    def offered(*ids):
        return {each.id for seed in range(150) for each in at_a_draft(seed=seed, cards=map(pool().get, ids)).offers}

    assert not any(pool()[id].needs for id in offered())
    assert "shatter" in offered("snowball") and "snowball" not in offered("snowball")


def test_keepsakes_are_carried_to_the_next_table():
    ids = ["thunderstorm", "heirloom", "kindling", "medal"]
    carried = at_a_draft(cards=map(pool().get, ids)).carried
    assert [each.id for each in Game("shelf", cards=carried).cards] == ["thunderstorm", "medal"]


def test_a_wave_ends_even_if_cards_hold_its_enemies_for_ever():
    frost = card("Winter", "rare", "eye", "beat", afflict("frozen", 9, EVERYONE), zone("spring", 9), cooldown=0)
    game = Game(cards=[frost])
    game.start_wave()
    run(game, 120)
    assert game.phase is Phase.DRAFT


def test_every_event_happens_in_unstaged_play():
    seen = []
    play(Game(cards=[spy(on, seen) for on in EVENTS], drafts=False))
    assert set(seen) == set(EVENTS)


@pytest.mark.parametrize("table", TABLES)
def test_the_autopilot_wins_most_seeds_with_cards_and_few_without(table):
    drafted = [play(Game(table, seed=seed, watched=False)) for seed in range(5)]
    plain = [play(Game(table, seed=seed, watched=False, drafts=False)) for seed in range(5)]
    assert sum(game.phase is Phase.WON and game.waves_cleared == 10 for game in drafted) >= 3
    assert sum(game.phase is Phase.WON for game in plain) <= 1


@pytest.mark.parametrize("table", TABLES)
def test_in_five_minutes_the_autopilot_drafts_and_knocks_an_enemy_off(table):
    game, counts = Game(table), Counter()
    names = ["tower_placed", "card_drafted", "card_fired", "enemy_killed", "enemy_fell", "wave_cleared"]
    for name in names:
        getattr(game, name).connect(lambda _, name=name: counts.update([name]))
    play(game, ticks=18_000)
    assert set(counts) == set(names)


def test_builds_play_differently():
    marks = {"balloon": "launch", "brink": "topple", "boom": "blast", "magnet": "pull", "spark": "bolt"}
    counts = {}
    for family in [*marks, "piggy", "rhythm"]:
        game = play(Game(cards=[each for each in pool().values() if each.family == family][:10], drafts=False))
        counts[family] = run(game, 0) + Counter(towers=len(game.towers), longest=game.best_combo)
    for family, mark in (marks | {"piggy": "towers", "rhythm": "longest"}).items():
        assert counts[family][mark] > 1.25 * max(counts[other][mark] for other in counts if other != family), family


def test_a_player_who_only_starts_waves_loses():
    game = Game(drafts=False)
    while not game.over:
        game.start_wave()
        game.step()
    assert (game.phase, game.lives, game.wave) == (Phase.LOST, 0, 2)


def test_a_seed_gives_one_game_watched_or_not_and_deciding_changes_nothing():
    games = [play(Game(seed=seed, watched=watched), ticks=6000) for seed, watched in ((1, 1), (1, 0), (2, 1))]
    before = repr(games[0].state())
    Policy(games[0]).decide()
    assert before == repr(games[0].state()) == repr(games[1].state()) != repr(games[2].state())


def test_the_arrays_say_what_the_enemies_do():
    game = staged()
    assert game.enemy_arrays().positions.shape == (0, 2)
    knight = game.spawn("knight", *middle(ON_THE_LEDGE))
    game.damage(knight, 15)
    game.afflict(knight, "frozen", 1)
    row = [column.tolist()[0] for column in game.enemy_arrays()]
    assert row == [knight.id, 2, STATUS_BITS["frozen"], [975, 175], 40, [0, 1], 1, 0.5, False]


def rough_play(seed, cards):
    """Random commands with a huge hand, against enemies tough enough to be thrown about for a long time."""
    random, hand = RandomStream("rough", seed), list(pool().values())
    random.shuffle(hand)
    game = Game(random.choice(list(TABLES)), seed=seed, cards=hand[:cards], to_the_end=True)
    game.wave, game.coins, beaten = 8, 900, []
    game.enemy_killed.connect(beaten.append)
    game.enemy_fell.connect(beaten.append)
    while not game.over:
        cell = random.choice(list(game.table.marks))
        game.place(random.choice(list(kinds.TOWERS)), cell)
        if game.towers and not game.drop_tower(random.choice([cell, random.choice(game.towers).cell])):
            game.lift_tower(random.choice(game.towers).cell)
        game.draft(random.randi_range(-1, 3))
        game.start_wave()
        game.toughness = 30
        game.happenings.clear()
        run(game, 0.5)
        assert game.tick < 6 * 60 * 60 and game.hand.depth == 0
        for enemy in game.enemies:
            assert enemy.alive and enemy.health > 0 and math.isfinite(enemy.x + enemy.y + enemy.z)
            assert enemy.loose or abs(game.table.height_at(enemy.x, enemy.y)) < WALL
    assert len(set(beaten)) == len(beaten) > 0


@pytest.mark.parametrize("cards", [15, 40, 185])
def test_rough_play_breaks_nothing(cards):
    rough_play(cards, cards)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_long_rough_play_breaks_nothing(seed):
    rough_play(seed, 10 + 4 * seed)
