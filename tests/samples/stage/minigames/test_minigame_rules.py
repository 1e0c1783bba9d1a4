"""The rules and pilots of the mini-games, with no tree."""

import itertools
from collections import Counter

import pytest

from footlight import RandomStream
from footlight.samples.stage.minigames.rules import balance, catching, pairs, rhythm, sequence, sliding, toss, whack
from footlight.samples.stage.minigames.rules.act import ACTIONS, SECOND, Controls
from footlight.samples.stage.minigames.rules.games import BILL
from footlight.samples.stage.minigames.rules.pilot import fly

every_game = pytest.mark.parametrize("name", BILL)
IDLE = Controls()


def deal(name, difficulty=0.0, seed=1):
    return BILL[name].rules(difficulty, RandomStream(seed))


def play(act, moves, until=lambda: False):
    """Holds the actions of each tick until the game ends, and counts its events."""
    events, last = Counter(), frozenset()
    while act.won is None and not until():
        held = frozenset(next(moves, ()))
        events.update(event.kind for event in act.step(Controls(held, held - last)))
        last = held
    return events


def random_keys(seed):
    rng = RandomStream("keys", seed)
    while True:
        yield from [[action for action in ACTIONS if rng.randf() < 0.3]] * (4, 10, 30)[seed % 3]


def click(act, at):
    return [event.kind for event in act.step(Controls(pressed=frozenset({"attack"}), pointer=at, clicked=True))]


def press(act, *actions):
    return [event.kind for event in act.step(Controls(frozenset(actions), frozenset(actions)))]


def idle(act, until):
    return play(act, iter(()), until)


def assert_pilot_wins(name, difficulty, seed):
    act = deal(name, difficulty, seed)
    events = play(act, fly(act, BILL[name].plan))
    assert act.won, (difficulty, seed)
    assert act.ticks <= act.limit <= 60 * SECOND
    assert (events["win"], events["loss"]) == (1, 0)
    assert events["pair"]
    assert events["flip"] or name == "sliding"  # where every slide may put a tile in place


@every_game
def test_the_pilot_wins_at_every_difficulty(name):
    for seed, difficulty in enumerate((0, 0.25, 0.5, 0.75, 1)):
        assert_pilot_wins(name, difficulty, seed)


@pytest.mark.slow
@every_game
def test_the_pilot_wins_two_hundred_deals(name):
    for seed in range(200):
        assert_pilot_wins(name, seed % 20 / 19, seed)


@every_game
def test_idle_play_and_random_keys_lose_the_easiest_game(name):
    for seed, moves in itertools.product(range(3), (lambda _: iter(()), random_keys)):
        act = deal(name, 0, seed)
        assert play(act, moves(seed))["loss"] == 1
        assert act.won is False and act.share < 0.5


@pytest.mark.slow
@every_game
def test_luck_wins_at_most_one_game_in_a_hundred(name):
    acts = [deal(name, seed % 2, seed) for seed in range(200)]
    assert sum(play(act, random_keys(seed))["win"] for seed, act in enumerate(acts)) <= 2


@every_game
def test_a_seed_decides_the_game(name):
    def states(seed, difficulty=0):
        act = deal(name, difficulty, seed)
        play(act, fly(act, BILL[name].plan), lambda: act.ticks == 300)
        return act.state()

    assert states(1) == states(1) != states(2)
    assert states(1) != states(1, difficulty=1)


def test_a_pilot_sees_each_sight_twelve_ticks_late():
    class Clock:
        now = 0

        def sight(self):
            return self.now

    def echo(eyes):
        while True:
            yield (eyes.seen,)

    clock = Clock()
    moves = fly(clock, echo)
    for clock.now in range(30):
        assert next(moves) == ((clock.now - 12,) if clock.now >= 12 else ())


def test_a_finished_game_stands_still():
    act = deal("catching")
    idle(act, lambda: False)
    before = act.state()
    assert press(act, "left") == [] and act.state() == before


def test_cards_that_are_face_down_look_alike_in_every_deal():
    assert deal("pairs", seed=1).sight() == deal("pairs", seed=2).sight()
    assert [len(deal("pairs", difficulty).sight().faces) for difficulty in (0, 0.5, 1)] == [12, 14, 16]


def test_a_wrong_card_costs_a_heart_only_if_it_was_seen_before():
    act = deal("pairs")
    one, other = act.sight().places[:2]
    assert click(act, one) + click(act, other) == ["flip", "move", "wrong"]
    assert act.hearts == act.full_hearts
    idle(act, lambda: not any(face is not None for face in act.sight().faces))
    click(act, one)
    assert click(act, one) == []
    click(act, other)
    assert act.hearts == act.full_hearts - 1


def test_a_click_beside_the_cards_flips_none_and_the_cursor_stops_at_the_edge():
    act = deal("pairs")
    x, y = act.sight().places[0]
    assert click(act, (x - pairs.CARD[0], y)) == []
    assert press(act, "left", "up") == []
    assert press(act, "right", "down", "attack") == ["move", "flip"]
    assert act.sight().cursor == act.sight().columns + 1


@pytest.mark.parametrize(("early", "hit"), [(10, True), (0, True), (-10, True), (11, False), (-12, False)])
def test_a_note_counts_within_its_window_and_a_mistimed_one_costs_one_heart(early, hit):
    act = deal("rhythm")
    idle(act, lambda: act.sight().notes)
    lane, due = act.sight().notes[0]
    due += act.ticks
    idle(act, lambda: act.ticks == due - early - 1)
    assert ("flip" in click(act, rhythm.DRUMS[lane])) == hit
    idle(act, lambda: act.ticks == due + 30)
    assert act.full_hearts - act.hearts == (not hit)


def test_eight_notes_in_a_row_mend_a_heart():
    act = deal("rhythm")
    press(act, "left")
    assert act.hearts == act.full_hearts - 1
    play(act, fly(act, rhythm.pilot), lambda: act.hearts == act.full_hearts)
    assert act.streak == 8


def test_the_tune_is_played_again_after_a_mistake_and_grows_after_a_success():
    def listen():
        rung = []
        while not act.sight().answering:
            rung += [event.which for event in act.step(IDLE) if event.kind == "ring"]
        assert act.sight().ringing is None
        return rung

    act = deal("sequence")
    tune = listen()
    assert press(act, *sequence.SIDES) == ["wrong"]
    assert listen() == tune
    assert [click(act, sequence.BELLS[bell]) for bell in tune] == [["flip"], ["flip"], ["pair"]]
    assert listen()[:-1] == tune


def test_the_hat_follows_the_mouse_at_running_speed_and_a_bomb_costs_a_heart():
    act, by_keys = deal("catching"), deal("catching")
    act.step(Controls(pointer=(5000, 0)))
    press(by_keys, "right")
    assert act.sight().x == by_keys.sight().x > 640
    while act.won is None:
        bombs = [drop.x for drop in act.sight().drops if not drop.good and drop.y < catching.BRIM]
        act.step(Controls(pointer=(bombs[0], 0) if bombs else None))
    assert act.hearts == 0 and act.ticks < act.limit


def test_a_fan_costs_a_heart_and_a_miss_jams_the_mallet():
    act = deal("whack")
    idle(act, lambda: any(face.friend for face in act.sight().faces))
    fan = act.sight().faces[-1]
    assert "wrong" in click(act, whack.TRAPS[fan.trap]) and act.hearts == act.full_hearts - 1
    idle(act, lambda: act.ticks == fan.since + 10)
    assert click(act, whack.TRAPS[fan.trap]) == ["thud"]
    click(act, whack.TRAPS[act.sight().faces[0].trap])
    assert act.sight().stuck and act.progress == 0


def test_the_pearl_is_hidden_from_the_shuffle_until_the_pick():
    act = deal("shells")
    cup = act.sight().pearl
    idle(act, lambda: act.sight().phase == "shuffle")
    while act.sight().phase == "shuffle":
        assert act.sight().pearl is None
        before = act.sight().places
        assert "wrong" not in press(act, "attack")
        assert all(abs(old[0] - new[0]) < 25 for old, new in zip(before, act.sight().places, strict=True))
    assert "wrong" in click(act, act.sight().places[cup - 1])
    assert act.sight().pearl == cup and cup in act.sight().lifted


@pytest.mark.parametrize(("lead", "outcome"), [(0, "wrong"), (toss.FLIGHT_TICKS, "flip")])
def test_a_pie_must_be_thrown_ahead(lead, outcome):
    act = deal("toss", 1)
    target = act.sight().targets[0]
    assert click(act, (target.x + target.speed * lead, target.y)) == ["throw"]
    assert idle(act, lambda: not act.sight().pies) == {outcome: 1}


def test_a_gust_is_announced_and_plates_fall_past_the_tipping_point():
    act = deal("balance")
    moves = fly(act, balance.pilot)
    play(act, moves, lambda: act.sight().wind)
    warned = act.ticks
    play(act, moves, lambda: act.sight().blowing)
    assert act.ticks - warned > SECOND * 0.8
    assert idle(act, lambda: act.hearts < act.full_hearts)["wrong"] == 1
    assert abs(act.sight().top - act.sight().x) < 10


@pytest.mark.parametrize(("difficulty", "length"), [(0, 8), (1, 13)])
def test_a_poster_is_so_many_slides_from_whole(difficulty, length):
    for seed in range(10):
        act = deal("sliding", difficulty, seed)
        ways = sliding.solve(act.sight().tiles)
        for way in ways:
            press(act, way)
        assert len(ways) == length and act.won and act.share == 1


def test_only_a_tile_beside_the_gap_slides_and_the_slides_run_out():
    act = deal("sliding")
    gap, left = act.sight().tiles.index(sliding.GAP), act.sight().slides_left
    assert click(act, sliding.CELLS[gap]) == ["stuck"]
    beside = sliding.slides(act.sight().tiles)[0][1].index(sliding.GAP)
    for cell in itertools.islice(itertools.cycle((beside, gap)), left):
        assert act.won is None
        click(act, sliding.CELLS[cell])
    assert act.won is False
