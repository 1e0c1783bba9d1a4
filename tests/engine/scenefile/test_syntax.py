import math
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footlight import Color, LoadError, Rect2, Transform2D, Vector2, Vector2i
from footlight._scenefile.syntax import NodePath, Reference, parse
from footlight._scenefile.writing import Writer

PATH = Path("a.tscn")


def value_of(text):
    [section] = parse(f"key = {text}", PATH)
    [entry] = section.entries
    return entry.value


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-3", -3),
        ("6.10352e-05", 6.10352e-05),
        ("1e+06", 1e6),
        ("inf_neg", -math.inf),
        ("nil", None),
        ('&"name"', "name"),
        (r'"a\n\"b\" \\ \u00e9 \ud83d\ude00 \U01F600 \'"', 'a\n"b" \\ é 😀 😀 \''),
        ('"one\n[two]\n; three"', "one\n[two]\n; three"),
        ('NodePath("a:b")', NodePath("a:b")),
        ("Vector2(inf_neg, 1)", Vector2(-math.inf, 1)),
        ("Vector2( 1 , ; a comment )\n 2 )", Vector2(1, 2)),
        ("Vector2i(1, -2)", Vector2i(1, -2)),
        ("Vector3(1, 2, 3)", (1.0, 2.0, 3.0)),
        ("Rect2i(1, 2, 3, 4)", Rect2(1, 2, 3, 4)),
        ("Transform2D(1, 2, 3, 4, 5, 6)", Transform2D((1, 2), (3, 4), (5, 6))),
        ("#ff000080", Color("#ff000080")),
        ('PackedByteArray("AAH/")', b"\0\1\xff"),
        ("PackedByteArray(0, 1, 255)", b"\0\1\xff"),
        ("PackedByteArray()", b""),
        ("PackedVector2Array(1, 2, 3, 4)", [Vector2(1, 2), Vector2(3, 4)]),
        ('PackedStringArray("a)", "b")', ["a)", "b"]),
        (
            'Array[ExtResource("1")]([SubResource("2"), ExtResource( 3 ),])',
            [Reference("SubResource", "2"), Reference("ExtResource", "3")],
        ),
        ('Dictionary[StringName, int]({&"a": 1})', {"a": 1}),
        ("{[1, 2]: {}, Vector2i(0, 0): []}", {(1, 2): {}, (0, 0): []}),
    ],
)
def test_values(text, expected):
    value = value_of(text)
    assert (type(value), value) == (type(expected), expected)


def test_keys_and_headers_have_their_lines():
    text = 'a=1\n\n; b\n[node name="x\ny" groups=["g"]]\n0:0/0/flip_h = true\nlibraries/ = [\n]\n"odd key" = nan'
    first, node = parse(text, PATH)
    assert (first.tag, first.entries, node.line, node.fields) == (
        "",
        [("a", 1, 1)],
        4,
        {"name": "x\ny", "groups": ["g"]},
    )
    assert [(key, line) for key, _, line in node.entries] == [("0:0/0/flip_h", 6), ("libraries/", 7), ("odd key", 9)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('a = 1\nb = "never\nends', "2: this text has no closing quote"),
        ("a = [1,\n2\n3]", "2: expected `,` or `]`, but found `3]`"),
        ("\na = Vectr2(1, 2)", '2: "Vectr2" is not a value. Did you mean "Vector2"?'),
        ("a = hello", '1: "hello" is not a value. Text needs quotes.'),
        ("a = Vector2(1)", "1: Vector2: expected 2 numbers, not 1"),
        ("a = Vector2i(1.5, 2)", "1: Vector2i: expected whole numbers, not 1.5"),
        ("a = 1,5", "1: expected `key = value` or a `[section]`, but found `,5`"),
        ('[node name="a"\nb: 1', "1: expected `field=value`, or `]` to close [node"),
        ("a = 1\n<<<<<<< HEAD", "2: this is the mark of an unresolved merge conflict"),
        ("a = " + "9" * 5000, "64 bits"),
        ("a = PackedByteArray(256)", "1: PackedByteArray: "),
        (r'a = "C:\users"', "Write a backslash as"),
        ("a =", "1: expected a value, but found the end of the file"),
    ],
)
def test_a_mistake_names_its_line(text, message):
    with pytest.raises(LoadError, match=f"^a.tscn:.*{re.escape(message)}"):
        list(parse(text, PATH))


REALS = st.floats(allow_nan=False)
SMALL = st.floats(-1e6, 1e6)
KEYS = st.text() | st.integers(-(2**63), 2**63) | st.builds(Vector2i, st.integers(-99, 99), st.integers(-99, 99))
PLAIN = (
    st.none()
    | st.booleans()
    | REALS
    | KEYS
    | st.binary()
    | st.builds(Vector2, REALS, REALS)
    | st.builds(Color, SMALL, SMALL, SMALL, SMALL)
    | st.builds(Rect2, SMALL, SMALL, SMALL, SMALL)
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.recursive(PLAIN, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4)))
def test_any_value_reads_back_as_written(value):
    assert repr(value_of(Writer(PATH).value(value))) == repr(value)
