"""The 185 cards, their check and their report."""

import ast
import importlib
import math
import subprocess
import sys
from collections import Counter
from pathlib import Path

import needs
import pytest

from footlight import RandomStream
from footlight.cards import check
from footlight.samples.towers import check as check_command
from footlight.samples.towers import listing, report
from footlight.samples.towers.cards import families, offerable, pool
from footlight.samples.towers.cards.card import Effect, card
from footlight.samples.towers.cards.conditions import BURNING, by, combo_of
from footlight.samples.towers.cards.effects import afflict, amplify, damage, earn
from footlight.samples.towers.cards.sandbox import Sandbox, trial
from footlight.samples.towers.cards.targets import EVERYONE, leaders
from footlight.samples.towers.rules.survey import Dealer, Result, play_run, survey

FOLDER = Path(families.__file__).parent
NOTHING = Effect(lambda world, event: world.show("blast", (event.x, event.y)), "sparkle")


def test_there_are_185_cards_in_15_files_with_their_own_texts_and_icons():
    cards = pool().values()
    assert len(cards) == len({each.text for each in cards}) == len({(each.family, each.icon) for each in cards}) == 185
    assert {each.family for each in cards} == {file.stem for file in FOLDER.glob("[!_]*.py")}
    assert sorted(Counter(each.family for each in cards).values()) == [12] * 10 + [13] * 5


def test_cards_import_nothing_of_the_real_game():
    for file in FOLDER.parent.rglob("*.py"):
        within = len(file.relative_to(FOLDER.parent).parts)
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                assert node.level <= within and "samples" not in (node.module or ""), file


def test_whatever_a_card_needs_is_given_by_one_that_needs_nothing():
    starters = offerable(pool().values(), [])
    assert len(starters) + len(offerable(pool().values(), starters)) == 185


def test_a_text_is_made_from_the_parts():
    parts = by("pea"), BURNING, combo_of(3), damage(7, leaders(2)), afflict("frozen", 1.5, leaders(2)), earn(1)
    assert card("A", "rare", "eye", "hit", *parts, every=22, cooldown=0).text == (
        "Every 22nd time a pea shooter hits a burning enemy while you have a combo of 3 or more: "
        "deal 7 damage to the 2 leading enemies, freeze them for 1.5 s and gain 1 coin."
    )
    twice = card("B", "rare", "eye", "landing", damage(1), damage(2), cooldown=0)
    assert twice.text.endswith(": deal 1 damage to it and deal 2 damage to it.")


def test_every_card_passes_the_check_and_shows_something():
    def watched_trial(cards):
        world = Sandbox(cards).play()
        assert bool(world.shown) == bool(cards)
        return world.hand.fired, world.outcome()

    assert check(pool().values(), watched_trial) == {}


def test_the_made_up_world_shows_a_bonus_of_four_percent_and_not_one_of_none():
    for tower in ("pea", "catapult", "glove", "mine", "glue", "candle"):
        for percent, failures in ((4, []), (0, ["fires, but changes nothing"])):
            bonus = card("Bonus", "common", "eye", "shot", by(tower), amplify(percent), every=5, cooldown=0)
            assert list(check([bonus], trial).values()) == failures


class Renumber(ast.NodeTransformer):
    def visit_Constant(self, node):
        if isinstance(node.value, str):
            return node
        return ast.Constant(node.value + 1)


def test_a_copy_of_any_card_with_new_numbers_is_caught():
    copies = []
    for file in sorted(FOLDER.glob("[!_]*.py")):
        tree = Renumber().visit(ast.parse(file.read_bytes()))
        for call in tree.body[-1].value.elts:
            call.args[0].value += " Copy"
        names = {"__package__": families.__name__, "__name__": f"{families.__name__}.copy"}
        exec(compile(ast.fix_missing_locations(tree), file.name, "exec"), names)
        copies += names["CARDS"]
    failures = check([*pool().values(), *copies], lambda cards: ({each.id: 1 for each in cards}, len(cards)))
    assert failures == {f"{id}_copy": f'differs from "{id}" only in its numbers' for id in pool()}


@pytest.fixture
def plant(tmp_path, monkeypatch):
    """Leaves the game with the fire family, and a new file of cards."""

    def plant(cards):
        imports = "from ..card import *\nfrom ..conditions import *\nfrom ..effects import *\n"
        (tmp_path / "planted.py").write_text(f"{imports}CARDS = [{cards}]")
        (tmp_path / "fire.py").write_bytes((FOLDER / "fire.py").read_bytes())
        monkeypatch.setattr(families, "__path__", [str(tmp_path)])
        importlib.invalidate_caches()
        monkeypatch.setattr(check_command, "pool", pool.__wrapped__)

    yield plant
    sys.modules.pop(f"{families.__name__}.planted", None)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ('"leak", heal(1), cooldown=0', None),
        ('"hit", Effect(lambda *_: None, "win"), cooldown=0', "fires, but changes nothing"),
        ('"hit", by("mine"), afflict("burning", 77), cooldown=9', 'differs from "jack_flash" only in its numbers'),
        ('"kill", holding(9999), earn(1), cooldown=0', "never fires"),
        ('"kill", earn(1)', "states no cooldown"),
        ('"jump", earn(1), cooldown=0', 'reacts to the unknown event "jump"'),
    ],
)
def test_the_check_command_finds_a_new_family_and_fails_a_bad_card(plant, capsys, parts, message):
    plant(f'card("New One", "rare", "eye", {parts})')
    assert check_command.main([]) == (1 if message else 0)
    expected = f'planted.py: card "new_one" {message}' if message else "14 of 14 cards pass"
    assert expected in "".join(capsys.readouterr())


def test_the_card_list_is_current():
    page = (needs.REPOSITORY / "docs" / "card-list.md").read_text("utf-8")
    assert page == listing.page(), "run: python -m footlight.samples.towers.listing > docs/card-list.md"


def test_a_dealt_hand_has_at_most_ten_cards_and_all_that_they_need():
    dealer = Dealer(list(pool().values()), 0)
    hands = [[pool()[id] for id in dealer.deal().ids] for _ in range(100)]
    assert {len(set(hand)) for hand in hands} == {len(hand) for hand in hands} == {6, 7, 8, 9, 10}
    assert {each for hand in hands for each in hand} == set(pool().values())
    for hand in hands:
        assert set().union(*(each.needs for each in hand)) <= set().union(*(each.gives for each in hand))


def test_the_survey_recovers_known_effects_within_its_errors():
    truth = {f"c{number}": 0.05 + number / 400 for number in range(40)} | {"blank": 0, "dead": 0, "harmful": -0.1}
    cards, noise = {id: card(id, "rare", "eye", "beat", NOTHING, cooldown=0) for id in truth}, RandomStream("noise")

    def player(runs):
        for run in runs:
            walked = math.exp(len(run.table) / 9 - sum(map(truth.get, run.ids)) + noise.randfn(0, 0.1))
            yield Result(run, "c39" in run.ids and noise.randf() < 0.9, walked, {id: id != "dead" for id in run.ids})

    findings = survey(cards, player, runs=300)
    faults = {id: found.fault for id, found in findings.items() if found.fault}
    assert faults == {"blank": "useless", "harmful": "useless", "dead": "never fired", "c39": "wins alone"}
    misses = [abs(found.effect - truth[id]) / found.error for id, found in findings.items()]
    assert max(misses) < 3.5 and 0.5 < sum(miss < 1 for miss in misses) / len(misses) < 0.9


@pytest.mark.slow
def test_the_survey_of_real_games_finds_a_planted_dud_and_a_planted_winner():
    dud = card("Dud", "rare", "eye", "beat", NOTHING, cooldown=0)
    doom = card("Doom", "rare", "eye", "beat", damage(15, EVERYONE), cooldown=0)
    cards = {each.id: each for each in (dud, doom, *list(pool().values())[:4])}
    findings = survey(cards, lambda runs: [play_run(run, cards) for run in runs], runs=30)
    assert (findings["dud"].fault, findings["doom"].fault) == ("useless", "wins alone")
    assert findings["dud"].error < 0.05 and findings["doom"].effect > 0.3


@pytest.mark.slow
def test_every_card_fires_in_unstaged_play_and_none_is_useless_or_wins_alone():
    done = subprocess.run([sys.executable, "-m", report.__name__], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "185 of 185 cards fired, 0 useless, 0 win alone" in done.stdout
