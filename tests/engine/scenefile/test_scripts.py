import importlib
import sys

import pytest
from scene_files import Folder

from footlight import LoadError, Sprite2D, load
from footlight._scenefile.checking import Checker


def scripted(folder, path, kind="Node", extra="", name="main.tscn"):
    return folder.make(
        f"""
        [ext_resource type="Script" path="{path}" id="1" {extra}]
        [node name="It" type="{kind}"]
        script = ExtResource("1")
        """,
        name,
    )


def classes(*names):
    return "from footlight import *\n" + "".join(f"class {name}(Node): ...\n" for name in names)


@pytest.mark.parametrize(
    ("defined", "extra", "chosen"),
    [
        (["Anything"], "", "Anything"),
        (["Helper", "SpaceShip", "Main"], "", "SpaceShip"),
        (["Helper", "Main"], "", "Main"),
        (["_Helper", "Anything"], "", "Anything"),
        (["Helper", "SpaceShip"], 'class="Helper"', "Helper"),
    ],
)
def test_which_class_is_the_script(folder, defined, extra, chosen):
    folder.write("space_ship.py", classes(*defined))
    assert type(scripted(folder, "res://space_ship.py", extra=extra)).__name__ == chosen


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (classes("A", "B"), "it.py: this script defines several node classes: A, B"),
        (classes(), "it.py: .* defines none"),
        ("x = 1\ndef broken(:", "it.py:2: "),
        ("from footlight import *\nclass It(Timer): ...", "main.tscn:3: the script It extends Timer, but .* Node2D"),
        ("from footlight import *\nclass It(Node):\n def __init__(self, size): ...", "main.tscn:3: .* arguments to It"),
    ],
)
def test_a_script_that_cannot_serve_is_an_error(folder, source, message):
    folder.write("it.py", source)
    with pytest.raises(LoadError, match=message):
        scripted(folder, "res://it.py", "Node2D")


def test_a_script_may_extend_a_base_of_its_nodes_type(folder):
    folder.write("spin.py", "from footlight import *\nclass Spin(Node2D):\n def spin(self): self.rotate(1)")
    node = scripted(folder, "res://spin.gd", "Sprite2D")
    node.spin()
    assert isinstance(node, Sprite2D) and node.rotation == 1


def test_a_script_may_load_its_own_scene_at_import(folder):
    folder.write("cell.py", 'from footlight import *\nSCENE = load("main.tscn")\nclass Cell(Node):\n scene = SCENE')
    cell = scripted(folder, "res://cell.py")
    assert type(cell.scene.instantiate()) is type(cell)


def test_a_file_may_set_a_plain_variable_and_a_private_export(folder):
    folder.write("it.py", "from footlight import *\nclass It(Node):\n speed = 1\n _side = export(1)")
    it = folder.make(
        '[ext_resource path="it.py" id="1"]\n[node name="It" type="Node"]\nscript=ExtResource("1")\nspeed=2\n_side=-1'
    )
    assert (it.speed, it._side, folder.warnings) == (2, -1, [])
    assert Checker().run([folder.path]) == []


@pytest.mark.parametrize(
    "statement",
    [
        "from rules import WORD",
        "from ..rules import WORD",
        "import rules; WORD = rules.WORD",
        "from neighbour import WORD",
        "from .neighbour import WORD",
        "from player.neighbour import WORD",
        "from player import neighbour; WORD = neighbour.WORD",
        "import player.neighbour; WORD = player.neighbour.WORD",
    ],
)
def test_two_projects_each_import_their_own_files(tmp_path, caplog, statement):
    nodes = []
    for word in ("one", "two"):
        folder = Folder(tmp_path / word, caplog)
        folder.write("rules.py", f"WORD = {word!r}")
        folder.write("random.py", "raise AssertionError('the standard library comes first')")
        folder.write("numpy/art.txt", "a mere folder gives way to a package")
        folder.write("player/neighbour.py", "from rules import WORD")
        folder.write(
            "player/gun.py", f"import random\nfrom numpy import pi\n{statement}\n{classes('Gun')}Gun.word=WORD"
        )
        nodes.append(scripted(folder, "res://player/gun.py"))
    assert [node.word for node in nodes] == ["one", "two"]
    assert "rules" not in sys.modules


def test_a_loose_script_is_imported_once(folder):
    folder.write("v1.2/my mob.py", classes("Odd"))
    folder.write("player/player.py", classes("Player"))
    folder.write("player/gun.py", f"from player.player import Player\n{classes('Gun')}Gun.holder = Player")
    gun, player = scripted(folder, "player/gun.py"), scripted(folder, "player/player.py", name="b.tscn")
    assert gun.holder is type(player)
    assert type(scripted(folder, "v1.2/my mob.py", name="c.tscn")).__name__ == "Odd"


@pytest.mark.parametrize("test_imports_first", [True, False])
def test_a_projects_tests_see_the_same_class(folder, monkeypatch, test_imports_first):
    name = f"hero_{int(test_imports_first)}"
    folder.write(f"{name}.py", classes("Hero"))
    monkeypatch.syspath_prepend(folder.path)
    if test_imports_first:
        importlib.import_module(name)
    hero = scripted(folder, f"res://{name}.py")
    assert isinstance(hero, importlib.import_module(name).Hero)


def test_a_script_in_a_package_has_its_real_name(folder, monkeypatch):
    folder.write("arcade_pack/__init__.py", "")
    folder.write("arcade_pack/table/rules.py", "BALLS = 3")
    folder.write("arcade_pack/table/table.py", f"from .rules import BALLS\n{classes('Table')}")
    monkeypatch.syspath_prepend(folder.path)
    table = scripted(folder, "res://arcade_pack/table/table.py")
    assert type(table) is importlib.import_module("arcade_pack.table.table").Table


def test_parts_of_footlight_scenes_are_reached_by_type_and_by_path(folder, monkeypatch):
    from footlight import scenes
    from footlight._scenefile import locations

    monkeypatch.setattr(scenes, "TestPart", type("TestPart", (Sprite2D,), {}), raising=False)
    assert type(folder.make('[node name="A" type="TestPart"]')) is scenes.TestPart
    found = locations.Locator().find("footlight://scenes/__init__.py", folder.path)
    assert found.samefile(scenes.__file__)
    assert locations.spell(found, folder.path) == "footlight://scenes/__init__.py"


def test_an_error_at_import_names_the_script(folder):
    folder.write("it.py", "1 / 0")
    scene = load(
        folder.scene("a.tscn", '[ext_resource path="it.py" id=1]\n[node name="A" type="Node"]\nscript=ExtResource(1)')
    )
    with pytest.raises(ZeroDivisionError) as caught:
        scene.instantiate()
    assert caught.value.__notes__[0].endswith("it.py")
