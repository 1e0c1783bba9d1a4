"""The three rules that keep chains short, and the rest of a hand."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footlight import FootlightError
from footlight.cards import Card, Hand


class World:
    def __init__(self, *cards):
        self.log = []
        self.hand = Hand(self, events=["swing", "hit"], cards=cards)

    def emit(self, name, times=1):
        for _ in range(times):
            self.hand.emit(name, None)


def note(world, event):
    world.log.append(world.hand.firing.id)


def hit(world, event):
    world.emit("hit")


def card(id="counter", on="hit", do=(note,), cooldown=0, **more):
    return Card(id=id, text="Does a thing.", on=on, do=do, cooldown=cooldown, **more)


@pytest.mark.parametrize(("every", "direct", "triggered"), [(1, 100, 30), (3, 33, 10), (10, 10, 3)])
def test_a_triggered_attack_counts_three_tenths_of_a_direct_one(every, direct, triggered):
    for event, expected in (("hit", direct), ("swing", triggered)):
        world = World(card(every=every), card("echo", "swing", [hit]))
        world.emit(event, 100)
        assert world.hand.fired["counter"] == expected


def test_direct_and_triggered_events_add_up():
    world = World(card(every=2), card("echo", "swing", [hit]))
    world.emit("hit")
    world.emit("swing", 3)
    assert world.log == []
    world.emit("swing")
    assert world.log == ["counter"]


def test_an_event_at_depth_two_sets_off_nothing_even_with_no_cooldown():
    def burst(world, event):  # Ten hits are worth three direct ones, so the weight alone would never end this.
        world.log.append(world.hand.depth)
        world.emit("hit", 10)

    world = World(card(do=[burst], cooldown=0))
    world.emit("hit")
    assert world.log == [1, 2, 2, 2]
    assert world.hand.depth == 0


def test_a_delayed_effect_keeps_its_depth():
    world = World(card())
    world.hand.depth = 2
    world.emit("hit", 50)
    world.hand.depth = 1
    world.emit("hit", 10)
    assert len(world.log) == 3


def test_a_card_ignores_events_during_its_cooldown():
    world, fired_on = World(card(cooldown=0.5)), []
    world.hand.card_fired.connect(lambda *_: fired_on.append(tick))
    for tick in range(100):  # noqa: B007
        world.emit("hit", 2)
        world.hand.time += 1 / 60
    assert fired_on == [0, 30, 60, 90]
    assert world.hand.cooldown_left("counter") == pytest.approx(20 / 60)


def test_events_during_a_cooldown_are_not_saved_up():
    world = World(card(cooldown=3, every=2))
    world.emit("hit", 9)
    world.hand.time = 3
    world.emit("hit")
    assert (len(world.log), world.hand.cooldown_left("counter")) == (1, 0)


def test_a_cooldown_starts_before_the_effects_run():
    world = World(card(do=[note, lambda world, _: world.emit("hit", 10)], cooldown=1))
    world.emit("hit")
    assert world.log == ["counter"]


def test_an_endless_cooldown_fires_once():
    world = World(card(cooldown=math.inf))
    for world.hand.time in (0, 1e12):
        world.emit("hit")
    assert world.log == ["counter"]


def test_only_events_that_meet_every_condition_count():
    world = World(card(when=[lambda _, number: number > 2, lambda _, number: number % 2], every=2))
    for number in range(10):
        world.hand.emit("hit", number)
        assert len(world.log) == (number >= 5) + (number >= 9)


def test_cards_react_in_the_order_they_were_added_and_may_change_the_hand():
    def reshuffle(world, event):
        world.hand.remove("b")
        world.hand.remove("a")
        world.hand.add(card("d"))

    world = World(card("a", do=[note, reshuffle]), card("b"), card("c"))
    world.emit("hit", 2)
    assert world.log == ["a", "c", "c", "d"]
    assert [held.id for held in world.hand.cards] == ["c", "d"]


def test_hands_that_share_a_card_keep_their_own_cooldowns():
    shared = card(cooldown=5)
    worlds = World(shared), World(shared)
    assert worlds[0].hand.state() == worlds[1].hand.state()
    worlds[0].emit("hit")
    assert worlds[0].hand.state() != worlds[1].hand.state()
    worlds[1].emit("hit")
    assert [world.log for world in worlds] == [["counter"]] * 2


def test_an_error_in_a_card_names_it_and_leaves_the_hand_usable():
    world = World(card("outer", "swing", [hit] * 4), card("broken", do=[lambda *_: 1 / 0]))
    with pytest.raises(ZeroDivisionError) as raised:
        world.emit("swing")
    assert raised.value.__notes__ == ['In card "broken"']
    assert (world.hand.depth, world.hand.firing) == (0, None)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda hand: hand.emit("hti", None), 'no event "hti". Did you mean "hit"'),
        (lambda hand: hand.add(card()), '"counter" is in the hand already'),
        (lambda hand: hand.add(card("new", cooldown=None)), '"new" states no cooldown'),
        (lambda hand: hand.add(card("new", on="jump")), 'unknown event "jump"'),
        (lambda hand: hand.remove("conter"), 'no card "conter" in the hand. Did you mean "counter"'),
    ],
)
def test_mistakes_are_explained(mistake, message):
    with pytest.raises(FootlightError, match=message):
        mistake(World(card()).hand)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 4), st.integers(0, 12)), min_size=1, max_size=5))
def test_no_hand_makes_a_chain_deeper_than_two(recipes):
    def effect(hits):
        return lambda world, _: (world.log.append(world.hand.depth), world.emit("hit", hits))

    world = World(*(card(str(n), do=[effect(hits)], every=every) for n, (every, hits) in enumerate(recipes)))
    world.emit("hit", 12)
    assert set(world.log) in ({1}, {1, 2})
