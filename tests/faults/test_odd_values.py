"""Every property of every type takes or refuses a huge, tiny or infinite number from a file, and the game goes on."""

import logging
import random

import pytest
from fuzzing import survive

from footlight import Color, Node, Rect2, Resource, SceneTree, Vector2, Vector2i, load
from footlight._core.properties import settable, stored
from footlight._scenefile.classes import engine_types

WHOLE, REAL = ["-1", "0", "2000000000", "99999999999999999999"], ["-1.0", "0.0", "1e-30", "2e9", "1e300", "inf"]
ODD = {
    int: WHOLE,
    float: REAL,
    Vector2: [f"Vector2({number}, {number})" for number in REAL],
    Vector2i: [f"Vector2i({number}, {number})" for number in WHOLE],
    Rect2: [f"Rect2(0, 0, {number}, {number})" for number in REAL],
    Color: ["Color(1e300, -1, 0, 1e300)"],
}
# What a node needs before it does anything with its other properties.
USUAL = {"texture": 'SubResource("picture")', "text": '"Some words"', "emitting": "true", "autostart": "true"}
USUAL |= dict.fromkeys(("points", "polygon"), "PackedVector2Array(0, 0, 20, 5, 9, 30)")
PICTURE = '[sub_resource type="GradientTexture2D" id="picture"]\nwidth = 8\nheight = 8\n'


def holder_of(kind):
    """The lines of a node that uses the resource "it", if there is a type of node that can."""
    for name, cls in engine_types().items():
        if issubclass(cls, Node) and name != "Window" and not cls.__subclasses__() and can_be_made(cls):
            for key, rule in settable(cls).items():
                wanted = getattr(rule, "kind", object)
                if issubclass(kind, wanted) and not issubclass(Resource, wanted):
                    return node_lines(name, cls) + f'{key} = SubResource("it")\n'
    return node_lines("Node", Node) + 'metadata/it = SubResource("it")\n'


def can_be_made(cls):
    try:
        return cls() is not None
    except TypeError:
        return False


def node_lines(name, cls):
    usual = "".join(f"{key} = {value}\n" for key, value in USUAL.items() if key in settable(cls))
    return f'[node name="A" type="{name}"]\n{usual}'


def scenes():
    seen = set()
    for name, cls in sorted(engine_types().items(), key=lambda item: (bool(item[1].__subclasses__()), item[0])):
        if not issubclass(cls, (Node, Resource)) or name == "Window" or not can_be_made(cls):
            continue
        sample, holder = cls(), "" if issubclass(cls, Node) else holder_of(cls)
        for key in stored(cls):
            if (rule := settable(cls)[key]) not in seen:
                seen.add(rule)
                for line in (f"{key} = {value}\n" for value in ODD.get(type(getattr(sample, key)), ())):
                    start = f'[sub_resource type="{name}" id="it"]\n' if holder else node_lines(name, cls)
                    yield f"{start}{line}{holder}"


@pytest.mark.filterwarnings("ignore::RuntimeWarning")  # numpy tells of each overflow
@pytest.mark.parametrize("count", [100, pytest.param(None, marks=pytest.mark.slow)], ids=["some", "all"])
def test_odd_numbers(tmp_path, caplog, count):
    def play(body):
        file = tmp_path / f"{bodies.index(body)}.tscn"
        file.write_text(f"[gd_scene format=3]\n{PICTURE}{body}")
        tree.root.add_child(node := load(file).instantiate())
        try:
            for _ in range(2):
                tree.step()
            tree.draw()
        finally:
            node.free()

    caplog.set_level(logging.ERROR, "footlight")
    tree, bodies = SceneTree(), list(scenes())
    tree.root.size = (32, 32)
    assert len(bodies) > 2000
    assert survive(random.Random(1).sample(bodies, count) if count else bodies, play, seconds=2) > 0.9
