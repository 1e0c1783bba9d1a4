"""Families are found by their files, and a bad card is refused by file and name."""

import sys

import pytest

from footlight import FootlightError, LoadError
from footlight.cards import discover

HEAD = "from footlight.cards import Card\n"


def card(**changes):
    fields = {"id": "'zap'", "text": "'Zaps.'", "on": "'hit'", "do": "[print]", "cooldown": "0"} | changes
    return f"Card({', '.join(f'{name}={value}' for name, value in fields.items() if value)})"


@pytest.fixture
def find(tmp_path, monkeypatch):
    def find(**files):
        (tmp_path / "my_cards").mkdir()
        for name, text in files.items():
            (tmp_path / "my_cards" / f"{name}.py").write_text(HEAD + text, "utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        return discover("my_cards", events=["hit", "kill"])

    yield find
    for name in [name for name in sys.modules if name.startswith("my_cards")]:
        del sys.modules[name]


def test_every_file_is_a_family_but_those_with_an_underscore(find):
    found = find(
        storm=f"CARDS = [{card()}, {card(id=repr('éclair'))}]", air=f"CARDS = [{card(id=repr('b'))}]", _tools=""
    )
    assert [(id, each.family) for id, each in found.items()] == [("b", "air"), ("zap", "storm"), ("éclair", "storm")]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"cooldown": ""}, "states no cooldown"),
        ({"cooldown": "-1"}, "needs a cooldown of 0 or more, not -1"),
        ({"cooldown": "float('nan')"}, "needs a cooldown of 0 or more, not nan"),
        ({"cooldown": "'2'"}, "needs a cooldown of 0 or more, not '2'"),
        ({"on": "'kil'"}, 'reacts to the unknown event "kil". Did you mean "kill"?'),
        ({"on": "['hit']"}, "reacts to the unknown event"),
        ({"every": "0"}, "needs a whole number from 1 up"),
        ({"text": "' '"}, "has no text"),
        ({"do": "[]"}, "has no effect"),
        ({"do": "print"}, 'needs a list of functions for "do"'),
        ({"when": "[True]"}, 'needs a list of functions for "when"'),
    ],
)
def test_an_unfit_card_is_refused_by_file_and_name(find, changes, cause):
    with pytest.raises(LoadError) as raised:
        find(storm=f"CARDS = [{card(**changes)}]")
    assert f'storm.py: card "zap" {cause}' in str(raised.value)


@pytest.mark.parametrize("other", ["air", "storm"])
def test_a_duplicate_id_is_refused_with_both_files(find, other):
    files = {"air": f"CARDS = [{card()}]"} if other == "air" else {}
    with pytest.raises(LoadError, match=rf'storm.py: card "zap" has the same id as one in {other}.py'):
        find(storm=f"CARDS = [{card()}] * 2", **files)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cards = []", "storm.py: there is no list named CARDS"),
        ("CARDS = [3]", "storm.py: item 1 of CARDS is 3, not a Card"),
        ("CARDS = [", "storm.py:2: '\\[' was never closed"),
        ("\nCARDS = [Card(id='zap', cooldwn=1)]", "storm.py:3: TypeError: .*cooldwn"),
        (f"CARDS = [{card(id='7')}]", "storm.py: a card's id must be text"),
    ],
)
def test_a_broken_file_is_named(find, text, message):
    with pytest.raises(LoadError, match=message):
        find(storm=text)


def test_one_module_is_not_a_package_of_cards():
    with pytest.raises(FootlightError, match='"bisect" is one module'):
        discover("bisect", events=[])
