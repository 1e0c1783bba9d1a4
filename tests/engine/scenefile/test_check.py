import pytest

from footlight._cli import main

HERO = """
    import footlight as fl
    from footlight import Signal, export
    from .bases.actor import Actor

    open(__file__ + ".ran", "w").close()

    class Hero(Actor):
        hit = Signal[int]()
        lives = export(3, range=(0, 9))
        target = export(fl.Node2D)

        def heal(self): ...
"""


@pytest.fixture
def check(folder, capsys, monkeypatch):
    monkeypatch.chdir(folder.path)

    def run(*paths):
        code = main(["check", *paths])
        return code, capsys.readouterr().out.replace("\\", "/").splitlines()

    return run


def test_scripts_are_read_but_not_run(folder, check):
    folder.write("hero.py", HERO)
    folder.write("bases/actor.py", "import footlight as fl\nclass Actor(fl.Node2D):\n    speed = fl.export(1.0)")
    folder.scene(
        "main.tscn",
        """
        [ext_resource type="Script" path="res://hero.gd" id="1"]
        [node name="Hero" type="Sprite2D" node_paths=PackedStringArray("target")]
        script = ExtResource("1")
        speed = 2.0
        target = NodePath(".")
        lives = 12
        sped = 2.0
        [connection signal="hit" from="." to="." method="heal"]
        [connection signal="hit" from="." to="." method="heel"]
        """,
    )
    assert check(".") == (
        1,
        [
            "main.tscn:7: lives of <Hero Hero>: 12 is outside the range 0 to 9",
            'main.tscn:8: Hero has no property "sped". Did you mean "speed"?',
            'main.tscn:10: Hero has no method "heel" to connect. Did you mean "heal"?',
            "Checked 2 files: 3 problems, no notes.",
        ],
    )
    assert not list(folder.path.glob("*.ran"))


def test_a_gdscript_without_a_twin_is_only_a_note(folder, check):
    folder.scene(
        "a.tscn", '[ext_resource path="a.gd" id="1"]\n[node name="A" type="Node"]\nscript=ExtResource("1")\nb=1'
    )
    assert check("a.tscn") == (
        0,
        [
            "a.tscn:2: note: a.gd has no a.py beside it, so what uses it has no script.",
            "Checked 1 file: no problems, 1 note.",
        ],
    )


def test_a_base_that_cannot_be_read_may_declare_anything(folder, check):
    folder.write("a.py", "from somewhere import Base\nclass A(Base): ...")
    folder.scene(
        "a.tscn", '[ext_resource path="a.py" id="1"]\n[node name="A" type="Node2D"]\nscript=ExtResource("1")\nb=1'
    )
    assert check("a.tscn")[0] == 0


def test_every_kind_of_problem_is_listed_in_one_run(folder, check):
    folder.write("footlight.toml", 'main_scene = "main.tscn"\ncolour = 1\n[autoload]\nA = "broken.py"\nB = "gone.py"')
    folder.write("broken.py", "import math\nclass A(:")
    folder.write("bad.png", "not a picture")
    folder.write("art.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"/>')
    folder.write("art.svg.import", '[remap]\nimporter="texture"\n[params]\nsvg/scale=2.0')
    folder.write("bad.tres", '[gd_resource type="Resource" format=3]\n[resource]\nresource_name = "a')
    folder.write(".hidden/a.tscn", "ignored")
    folder.scene(
        "main.tscn",
        """
        [ext_resource type="Texture2D" path="res://bad.png" id="1"]
        [ext_resource type="Resource" path="res://bad.tres" id="2"]
        [ext_resource type="Texture2D" path="res://art.svg" id="3"]
        [node name="Main" type="Camera3D"]
        [node name="Player" type="AnimationPlayer" parent="."]
        autoplay = "walk"
        """,
    )
    code, lines = check(".", "nowhere")
    assert code == 1
    assert [line.split(": ")[0] for line in lines] == [
        *("art.svg.import:4", "bad.tres:3", "broken.py:2", "footlight.toml:2", "footlight.toml:5"),
        *("main.tscn:2", "main.tscn:5", "main.tscn:6", "nowhere", "Checked 5 files"),
    ]


def test_shaders_are_compiled(folder, check):
    folder.write("good.glsl", "void fragment() { COLOR = vec4(1.0); }")
    folder.write("bad.glsl", "void fragment() {\n    COLOR = nothing;\n}")
    folder.write("a.tres", '[gd_resource type="Shader" format=3]\n[resource]\ncode = "void fragment() {\n\noops; }"')
    code, lines = check(".")
    assert (code, [line.split(": ")[0] for line in lines if not line.startswith(" ")][:2]) == (
        1,
        ["a.tres:5", "bad.glsl:2"],
    )


def test_a_folder_with_nothing_to_check_fails(folder, check):
    folder.write("art/a.txt", "")
    assert check("art")[0] == 1
