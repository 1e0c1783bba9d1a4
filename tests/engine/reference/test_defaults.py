"""Every default and enum number that Godot 4.7's class reference declares for the classes that exist here."""

import json
from pathlib import Path

import pytest

import footlight as fl
from footlight._scenefile.problems import Collector, Place
from footlight._scenefile.unsupported import RULES, report_unsupported
from footlight._scenefile.values import EDITOR_ONLY

REFERENCE = json.loads(Path(__file__).with_name("godot_4_7.json").read_text(encoding="utf-8"))


def flat(value):
    return [part for each in value for part in flat(each)] if isinstance(value, (tuple, list, dict, bytes)) else [value]


@pytest.mark.parametrize("name", REFERENCE)
def test_each_property_has_its_default_or_is_known_to_be_unsupported(name):
    item, wrong = {"Viewport": fl.SubViewport}.get(name, getattr(fl, name))(), {}
    for key, default in REFERENCE[name]["defaults"].items():
        if hasattr(item, key):
            value = getattr(item, key)
            same_type = isinstance(default, list) or type(value) is type(default)
            if not same_type or flat(value) != pytest.approx(flat(default), abs=1e-5):
                wrong[key] = value
        elif not (EDITOR_ONLY.fullmatch(key) or report_unsupported(item, key, default, Place(Path()), Collector())):
            item.set(key, default)  # Only files spell it so.
    assert wrong == {}


@pytest.mark.parametrize("name", REFERENCE)
def test_enums_have_godots_numbers(name):
    numbers = REFERENCE[name]["numbers"]
    assert {key: getattr(getattr(fl, name), key) for key in numbers} == numbers


def test_each_rule_names_a_class():
    assert set(RULES) <= {base.__name__ for name in REFERENCE for base in getattr(fl, name).__mro__} | {"Material"}
