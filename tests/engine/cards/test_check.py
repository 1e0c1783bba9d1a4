"""The check fails what does nothing or copies another card, however the card is written."""

import functools
import itertools
from dataclasses import dataclass

import pytest

from footlight import FootlightError
from footlight.cards import Card, Hand, check


def play(cards):
    purse = []
    hand = Hand(purse, events=["roll", "never"], cards=cards)
    for face in range(1, 7):
        hand.emit("roll", face)
    return hand.fired, purse


def card(id, *effects, on="roll", cooldown=0, **more):
    return Card(id=id, text=id, on=on, do=effects, cooldown=cooldown, **more)


def pay(amount, purse, face):
    purse.append(amount)


def closure(amount):
    return lambda purse, face: purse.append(amount)


@dataclass(slots=True)
class Slotted:
    amount: float

    def __call__(self, purse, face):
        purse.append(self.amount)


class Plain:
    def __init__(self, amount):
        self.amount, self.me = amount, self

    def __call__(self, purse, face):
        purse.append(self.amount)


WAYS = [
    closure,
    Slotted,
    Plain,
    lambda amount: Plain(amount).__call__,
    lambda amount: functools.partial(pay, amount),
    lambda amount: eval(f"lambda purse, face: purse.append({amount!r})"),
    lambda amount: lambda purse, face, amount=amount: purse.append(amount),
]


@pytest.mark.parametrize("way", WAYS)
def test_a_copy_with_new_numbers_fails_and_one_with_another_word_passes(way):
    cards = [card("first", way(1)), card("copy", way(250.5), cooldown=2, every=3), card("other", way("gem"))]
    assert check(cards, play) == {"copy": 'differs from "first" only in its numbers'}


def test_reordering_its_parts_does_not_hide_a_copy():
    assert list(check([card("a", closure(1), Plain(2)), card("b", Plain(3), closure(4))], play)) == ["b"]


def test_conditions_tell_cards_apart():
    above, below = (lambda _, face: face > 3), (lambda _, face: face < 3)
    cards = [card(id, closure(1), when=when) for id, when in (("a", []), ("b", [above]), ("c", [below]))]
    assert list(check([*cards, card("d", closure(1), when=[lambda _, face: face > 5])], play)) == ["d"]


def test_dead_idle_and_broken_cards_fail():
    cards = [card("dead", closure(1), on="never"), card("idle", lambda *_: None), card("broken", lambda *_: 1 / 0)]
    assert check(cards, play) == {
        "dead": "never fires",
        "idle": "fires, but changes nothing",
        "broken": "raises ZeroDivisionError: division by zero",
    }


def test_a_game_that_never_repeats_is_refused_as_it_would_pass_anything():
    games = itertools.count()
    with pytest.raises(FootlightError, match="Seed the game"):
        check([], lambda cards: ({}, next(games)))
