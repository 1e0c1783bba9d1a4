import gc

import pytest

from footlight import Image, LoadError, Node, Node2D, PackedScene, SceneTree, Sprite2D, Timer, load

SHIP = """
    [node name="Ship" type="Node2D" groups=["ships"]]
    position = Vector2(1, 2)
    rotation = 0.5
    [node name="Gun" type="Node2D" parent="."]
    unique_name_in_owner = true
    [node name="Reload" type="Timer" parent="Gun"]
    wait_time = 2.0
    [node name="Hull" type="Sprite2D" parent="."]
    [connection signal="timeout" from="Gun/Reload" to="Hull" method="hide"]
"""
USE_SHIP = '[ext_resource type="PackedScene" path="res://ship.tscn" id="1"]\n'

EARS = """
    from footlight import Node, Signal

    class Ears(Node):
        rang = Signal[int, int]()

        def __init__(self):
            super().__init__()
            self.heard = []

        def hear(self, *args):
            self.heard.append(args)
"""


def names(node):
    return [child.name for child in node.get_children()]


def test_a_scene_gives_its_nodes_values_groups_and_connections(folder):
    ship = folder.make(SHIP)
    assert (type(ship), ship.name, ship.position, ship.get_groups()) == (Node2D, "Ship", (1, 2), ["ships"])
    assert names(ship) == ["Gun", "Hull"]
    assert ship.get_node("%Gun/Reload", Timer).wait_time == 2
    assert ship.get_node("Gun/Reload").owner is ship
    assert ship.scene_file_path == str(folder.path / "main.tscn")
    ship.get_node("Gun/Reload").timeout.emit()
    assert not ship.get_node("Hull").visible
    assert folder.warnings == []


def test_instantiate_checks_the_kind_of_the_root(folder):
    scene = load(folder.scene("ship.tscn", SHIP), PackedScene)
    assert isinstance(scene.instantiate(Node2D), Node2D)
    with pytest.raises(LoadError, match="expected Timer, but the root is Node2D"):
        scene.instantiate(Timer)


def test_instances_take_overrides_inside_and_new_children(folder):
    folder.scene("ship.tscn", SHIP)
    level = folder.make(
        USE_SHIP
        + """
        [node name="Level" type="Node"]
        [node name="A" parent="." instance=ExtResource("1") groups=["enemies"]]
        position = Vector2(9, 9)
        [node name="Reload" parent="A/Gun" index="0"]
        wait_time = 5.0
        [node name="Flag" type="Sprite2D" parent="A" index="1"]
        [node name="B" parent="." instance=ExtResource("1")]
        [editable path="A"]
        """
    )
    a, b = level.get_children()
    assert (a.position, a.rotation, b.position) == ((9, 9), 0.5, (1, 2))
    assert (a.get_groups(), b.get_groups()) == (["ships", "enemies"], ["ships"])
    assert [each.get_node("Gun/Reload").wait_time for each in (a, b)] == [5, 2]
    assert names(a) == ["Gun", "Flag", "Hull"]
    assert (a.owner, a.get_node("Flag").owner, a.get_node("Gun").owner) == (level, level, a)
    assert b.get_node("%Gun").get_parent() is b and not level.has_node("%Gun")
    assert a.scene_file_path == str(folder.path / "ship.tscn")
    b.get_node("Gun/Reload").timeout.emit()
    assert [each.get_node("Hull").visible for each in (a, b)] == [True, False]
    assert folder.warnings == []


def test_an_inherited_scene_extends_its_base(folder):
    folder.scene("ship.tscn", SHIP)
    folder.write("boss.py", "from footlight import Node2D\nclass Boss(Node2D): ...")
    boss = folder.make(
        USE_SHIP
        + """
        [ext_resource type="Script" path="res://boss.py" id="2"]
        [node name="Boss" instance=ExtResource("1")]
        script = ExtResource("2")
        [node name="Shield" type="Node2D" parent="." index="0"]
        [node name="Hull" parent="." index="2"]
        flip_h = true
        """
    )
    assert (type(boss).__name__, boss.name, boss.position) == ("Boss", "Boss", (1, 2))
    assert names(boss) == ["Shield", "Gun", "Hull"]
    assert boss.get_node("Hull").flip_h and boss.get_node("Shield").get_node("%Gun").owner is boss
    assert boss.scene_file_path.endswith("main.tscn")


@pytest.mark.parametrize(
    ("extra", "at_once", "after_a_step"),
    [
        ("", [(1, 2), (3, 4)], []),
        ('binds=["a", 7]', [(1, 2, "a", 7), (3, 4, "a", 7)], []),
        ("unbinds=1", [(1,), (3,)], []),
        ("unbinds=2 binds= [true]", [(True,), (True,)], []),
        ("flags=6", [(1, 2)], []),
        ("flags=3", [], [(1, 2), (3, 4)]),
        ("flags=18 unbinds=2", [("self",), ("self",)], []),
    ],
)
def test_connections_take_binds_and_flags(folder, extra, at_once, after_a_step):
    folder.write("ears.py", EARS)
    tree = SceneTree()
    ears = folder.make(f"""
        [ext_resource type="Script" path="res://ears.py" id="1"]
        [node name="Ears" type="Node"]
        script = ExtResource("1")
        [connection signal="rang" from="." to="." method="hear" {extra}]
    """)
    tree.root.add_child(ears)
    ears.rang.emit(1, 2)
    ears.rang.emit(3, 4)
    assert [tuple("self" if each is ears else each for each in args) for args in ears.heard] == at_once
    ears.heard.clear()
    tree.step()
    assert ears.heard == after_a_step


def test_a_bound_connection_ends_with_its_target(folder):
    root = folder.make("""
        [node name="Root" type="Timer"]
        [node name="Target" type="Node2D" parent="."]
        [connection signal="timeout" from="." to="Target" method="rotate" binds=[1.0]]
    """)
    root.timeout.emit()
    assert root.get_node("Target").rotation == 1
    root.get_node("Target").free()
    assert not root.timeout.has_connections()


def test_exported_values_and_node_references(folder):
    folder.scene("ship.tscn", SHIP)
    folder.write(
        "base.py",
        """
        from footlight import Node, Node2D, PackedScene, export

        class Base(Node):
            speed = export(1.0)
            loot = export([])
            ship = export(PackedScene)
            door = export(Node2D)
            unlisted = export(Node2D)
            posts = export([])
            route = export("")
        """,
    )
    file = folder.scene(
        "main.tscn",
        USE_SHIP
        + """
        [ext_resource type="Script" path="res://base.gd" id="2"]
        [node name="Base" type="Node" node_paths=PackedStringArray("door", "posts")]
        script = ExtResource("2")
        speed = 3
        loot = Array[int]([1, [2]])
        ship = ExtResource("1")
        door = NodePath("Door")
        unlisted = NodePath("Door")
        posts = [NodePath("Door"), NodePath("."), null]
        route = NodePath("Door")
        [node name="Door" type="Node2D" parent="."]
        """,
    )
    base, other = load(file).instantiate(), load(file).instantiate()
    door = base.get_node("Door")
    assert (base.speed, base.door, base.unlisted, base.posts, base.route) == (3, door, door, [door, base, None], "Door")
    assert base.ship.instantiate().name == "Ship"
    base.loot[1].append(3)
    assert other.loot == [1, [2]]
    assert folder.warnings == []


def test_two_scenes_may_name_each_other(folder):
    folder.write("door.py", "from footlight import *\nclass Door(Node):\n    to = export(PackedScene)")
    for here, there in ("ab", "ba"):
        folder.scene(
            f"{here}.tscn",
            f"""
            [ext_resource type="PackedScene" path="{there}.tscn" id="1"]
            [ext_resource type="Script" path="door.py" id="2"]
            [node name="{here}" type="Node"]
            script = ExtResource("2")
            to = ExtResource("1")
            """,
        )
    a = load(folder.path / "a.tscn")
    assert a.instantiate().to is load(folder.path / "b.tscn")
    assert a.instantiate().to.instantiate().to is a


def test_resources_are_shared_unless_local_to_their_scene(folder):
    Image.create_empty(4, 4).save(folder.path / "art.png")
    folder.scene(
        "ship.tscn",
        """
        [ext_resource type="Texture2D" path="res://art.png" id="1"]
        [sub_resource type="AtlasTexture" id="shared"]
        atlas = ExtResource("1")
        [sub_resource type="AtlasTexture" id="inner"]
        resource_local_to_scene = true
        atlas = ExtResource("1")
        [sub_resource type="AtlasTexture" id="own"]
        resource_local_to_scene = true
        atlas = SubResource("inner")
        [node name="Ship" type="Sprite2D"]
        texture = SubResource("own")
        [node name="Same" type="Sprite2D" parent="."]
        texture = SubResource("own")
        [node name="Shared" type="Sprite2D" parent="."]
        texture = SubResource("shared")
        """,
    )
    a, b = folder.make(
        USE_SHIP
        + """
        [node name="Level" type="Node"]
        [node name="A" parent="." instance=ExtResource("1")]
        [node name="B" parent="." instance=ExtResource("1")]
        """
    ).get_children()
    assert a.texture is a.get_node("Same").texture is not b.texture
    assert a.texture.atlas is not b.texture.atlas
    assert a.texture.atlas.atlas is b.texture.atlas.atlas is load(folder.path / "art.png")
    assert a.get_node("Shared").texture is b.get_node("Shared").texture


def test_a_tres_holds_a_resource_with_a_script(folder):
    folder.write("item.py", "from footlight import *\nclass Item(Resource):\n    price = export(0)")
    item = load(
        folder.write(
            "sword.tres",
            """
            [gd_resource type="Resource" script_class="Item" format=3]
            [ext_resource type="Script" path="res://item.gd" id="1"]
            [resource]
            script = ExtResource("1")
            price = 30
            """,
        )
    )
    assert (type(item).__name__, item.price) == ("Item", 30)


def test_a_uid_finds_a_file_that_has_moved(folder):
    folder.write("new/ship.tscn", '[gd_scene format=3 uid="uid://ship"]\n[node name="Ship" type="Sprite2D"]')
    Image.create_empty(3, 3).save(folder.path / "new/art.png")
    folder.write("new/art.png.import", '[remap]\n\nimporter="texture"\nuid="uid://art"\n')
    folder.write("new/hero.gd.uid", "uid://hero\n")
    folder.write("new/hero.py", "from footlight import Node2D\nclass Hero(Node2D): ...")
    ship = folder.make("""
        [ext_resource type="PackedScene" uid="uid://ship" path="res://old.tscn" id="1"]
        [ext_resource type="Texture2D" path="uid://art" id="2"]
        [ext_resource type="Script" uid="uid://hero" path="res://hero.gd" id="3"]
        [node name="Ship" instance=ExtResource("1")]
        texture = ExtResource("2")
        script = ExtResource("3")
    """)
    assert isinstance(ship, Sprite2D) and type(ship).__name__ == "Hero" and ship.texture.get_width() == 3
    assert folder.warnings == []


def test_what_is_unknown_is_warned_of_once_and_keeps_its_children(folder):
    file = folder.scene(
        "level.tscn",
        """
        [ext_resource type="Texture2D" path="res://gone.png" id="1"]
        [ext_resource type="PackedScene" path="res://away/x.tscn" id="2"]
        [sub_resource type="Hologram" id="3"]
        [node name="Level" type="Sprite2D"]
        textrue = null
        texture = ExtResource("1")
        material = SubResource("3")
        hframes = "two"
        metadata/_edit_lock_ = true
        metadata/level = 4
        [node name="Odd" type="Sprit2D" parent="."]
        position = Vector2(5, 0)
        wobble = 3
        [node name="Kid" type="Node2D" parent="Odd"]
        [node name="Gone" parent="." instance=ExtResource("2")]
        [node name="Deep" type="Timer" parent="Gone/Inner"]
        [node name="Lost" type="Timer" parent="Od"]
        [connection signal="redy" from="." to="." method="hide"]
        [connection signal="ready" from="." to="." method="hid"]
        [connection signal="ready" from="Nobody" to="." method="hide"]
        [connection signal="wobbled" from="Odd" to="." method="hide"]
        """,
    )
    level = load(file).instantiate()
    load(file).instantiate()
    assert level.get_node("Odd/Kid").global_position == (5, 0)
    assert level.has_node("Gone/Inner/Deep") and level.has_node("Od/Lost")
    assert level.get_meta("level") == 4 and not level.has_meta("_edit_lock_")
    assert sorted(folder.warnings, key=lambda text: int(text.split(":")[1])) == [
        "level.tscn:2: res://gone.png is left out: no such file.",
        "level.tscn:3: res://away/x.tscn is left out: no such file.",
        'level.tscn:4: there is no resource type "Hologram", so a placeholder stands in.',
        'level.tscn:6: Sprite2D has no property "textrue". Did you mean "texture"?',
        "level.tscn:9: hframes of <Sprite2D Level>: expected a whole number, not 'two'",
        'level.tscn:12: there is no node type "Sprit2D", so a placeholder stands in. Did you mean "Sprite2D"?',
        'level.tscn:18: "Level" has no child "Od", so a placeholder stands in. Did you mean "Odd"?',
        'level.tscn:19: Sprite2D has no signal "redy" to connect. Did you mean "ready"?',
        'level.tscn:20: Sprite2D has no method "hid" to connect. Did you mean "hide"?',
        'level.tscn:21: there is no node "Nobody" to connect.',
    ]


def test_a_gdscript_without_a_twin_is_told_once(folder):
    body = """
        [ext_resource type="Script" path="res://player.gd" id="1"]
        [node name="Player" type="Node2D"]
        script = ExtResource("1")
        speed = 4
        [connection signal="hit" from="." to="." method="die"]
        [connection signal="renamed" from="." to="." method="hide"]
    """
    player = folder.make(body)
    folder.make(body, "other.tscn")
    assert type(player) is Node2D and player.renamed.has_connections()
    assert folder.warnings == [
        "main.tscn:2: note: res://player.gd has no player.py beside it, so what uses it has no script."
    ]


def test_a_path_in_the_wrong_letter_case_names_the_real_spelling(folder):
    folder.scene("Ship.tscn", SHIP)
    with pytest.raises(LoadError, match=r'\.tscn:\d+: .*"ship.tscn" is spelt "Ship.tscn" on disk'):
        folder.make(USE_SHIP + '[node name="A" instance=ExtResource("1")]')


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ('[node name="A" type="Node" parent="."]', 2, "the first node has no parent"),
        ('[node name="A" type="Node"]\n[node name="B" type="Node"]', 3, "needs parent"),
        ('[node type="Node"]', 2, "needs name"),
        ('[node name=3 type="Node"]', 2, "text in quotes"),
        ('[node name="A"]', 2, "needs type"),
        ('[node name="A" type="Node"]' + '\n[node name="B" type="Node" parent="."]' * 2, 4, "sibling, at line 3"),
        ('[node name="A" type="Sprite2D"]\ntexture = ExtResource("9")', 3, "not declared"),
        ('[node name="A" type="Node"]\nscript = 3', 3, "Python file"),
        ('[node name="A" instance=3]', 2, "must name a scene"),
        ('[sub_resource type="Resource" id="1"]\n' * 2, 3, "used twice"),
        ("", None, "at least one"),
    ],
)
def test_a_malformed_scene_is_refused_at_its_line(folder, body, line, cause):
    with pytest.raises(LoadError, match=cause) as caught:
        folder.make(body)
    assert (caught.value.path, caught.value.line) == (str(folder.path / "main.tscn"), line)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "must start with"), ("[gd_scene format=2]", "Godot 3"), ("[gd_scene format=5]", "formats 3 and 4")],
)
def test_other_formats_are_refused(folder, text, cause):
    with pytest.raises(LoadError, match=cause):
        load(folder.write("a.tscn", text))


@pytest.mark.parametrize(
    "respell",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b" ", b"\t"),
        bytes.rstrip,
        lambda data: data.decode().encode("utf-16"),
    ],
)
def test_other_ways_of_saving_text_read_the_same(folder, respell):
    file = folder.scene("ship.tscn", SHIP)
    file.write_bytes(respell(file.read_bytes()))
    ship = load(file).instantiate()
    assert (ship.position, names(ship), folder.warnings) == ((1, 2), ["Gun", "Hull"], [])


def test_a_scene_that_instances_itself_is_refused(folder):
    folder.scene("ship.tscn", '[ext_resource path="main.tscn" id="1"]\n[node name="A" instance=ExtResource("1")]')
    for _ in range(2):  # A failed load leaves nothing behind.
        with pytest.raises(LoadError, match=r"ship.tscn:3: .* itself: main.tscn -> ship.tscn -> main.tscn"):
            folder.make(USE_SHIP + '[node name="A" instance=ExtResource("1")]')


def test_a_scene_stays_loaded_while_an_instance_lives(folder):
    file = folder.scene("ship.tscn", SHIP)
    ship = load(file).instantiate(Node)
    file.write_text("no longer a scene")
    gc.collect()
    assert load(file).instantiate().name == ship.name


def test_an_import_file_may_turn_a_normal_map_over(folder):
    image = Image.create_empty(1, 1)
    image.pixels[:] = (10, 20, 30, 255)
    image.save(folder.path / "bumps.png")
    folder.write("bumps.png.import", "[params]\nprocess/normal_map_invert_y=true")
    assert load(folder.path / "bumps.png").get_image().pixels.tolist() == [[[10, 235, 30, 255]]]
