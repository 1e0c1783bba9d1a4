import os
import shutil

import numpy as np
import pytest
from scene_files import snapshot

import footlight
from footlight import (
    Animation,
    AtlasTexture,
    Color,
    FootlightError,
    Image,
    ImageTexture,
    Node,
    Node2D,
    PackedScene,
    Polygon2D,
    Rect2,
    Resource,
    SceneTree,
    Signal,
    Sprite2D,
    Timer,
    Vector2,
    Vector2i,
    export,
    load,
    save,
)
from footlight._core.properties import stored

SHIP = """
    [node name="Ship" type="Node2D" groups=["ships"]]
    rotation = 0.5
    [node name="Reload" type="Timer" parent="."]
    [node name="Hull" type="Sprite2D" parent="."]
    [connection signal="timeout" from="Reload" to="Hull" method="hide"]
"""


class Loot(Resource):
    price = export(0)


class Chest(Node2D):
    opened = Signal[()]()

    loot = export(Loot)
    key = export(Node)
    guards = export([])
    notes = export({})
    size = export((1, 2))


class Lamp(Node2D):
    def __init__(self, **properties):
        super().__init__(**properties)
        self.add_child(Timer())


def again(folder, item, name="saved.tscn"):
    save(item, folder.path / name)
    loaded = load(folder.path / name)
    return loaded.instantiate() if name.endswith(".tscn") else loaded


def test_a_scene_built_in_code_loads_back_equal(folder):
    Image.create_empty(4, 4).save(folder.path / "art" / "a b.png")
    pixels = ImageTexture(Image(np.arange(48, dtype=np.uint8).reshape(3, 4, 4)), size=(2, 1.5))
    level = Node2D(name="Level [1] \\ ü", position=(0.1, -1e-9), modulate=Color(0.2, 0.4, 0.6, 0.8))
    part = AtlasTexture(atlas=load(folder.path / "art" / "a b.png"), region=(0, 0, 2, 2))
    hero = level.add_child(Sprite2D(name="Hero", texture=part, hframes=4, frame=3, unique_name_in_owner=True))
    hero.add_child(Sprite2D(name="Hat", texture=pixels)).add_to_group('say "hi"')
    level.add_child(Polygon2D(name="Floor", polygon=[(0, 0), (1, 0), (0, 1)], texture=part))
    notes = {"text": 'a "b"\n[node]\r\0\\', 3: [None, True, 1.0, b"\0\xff"], Vector2i(1, 2): Rect2(1, 2, 3, 4)}
    chest = Chest(name="Chest", loot=Loot(price=5), key=hero, guards=[level, hero], notes=notes, size=(3, 4))
    level.add_child(chest).opened.connect(hero.hide, one_shot=True)
    level.set_meta("par", float("inf"))

    twin = again(folder, level)
    assert snapshot(twin) == snapshot(level)
    assert (type(twin.get_node("Chest")), twin.get_node("Chest").size) == (Chest, (3, 4))
    assert twin.get_node("%Hero").texture is twin.get_node("Floor").texture
    assert folder.warnings == []
    first = (folder.path / "saved.tscn").read_text(encoding="utf-8")
    save(twin, folder.path / "saved.tscn")
    assert (folder.path / "saved.tscn").read_text(encoding="utf-8") == first
    twin.get_node("Chest").opened.emit()
    assert not twin.get_node("Hero").visible and not twin.get_node("Chest").opened.has_connections()


def test_a_file_reads_as_godot_writes_it(folder):
    Image.create_empty(4, 4).save(folder.path / "a.png")
    root = Node2D(name="Root", position=(1, 2.5))
    root.add_child(Sprite2D(texture=AtlasTexture(atlas=load(folder.path / "a.png"))))
    root.add_child(Sprite2D())
    save(root, folder.write("scenes/a.tscn", '[gd_scene format=3 uid="uid://kept"]'))
    assert (folder.path / "scenes/a.tscn").read_text().split("\n\n") == [
        '[gd_scene format=4 uid="uid://kept"]',
        '[ext_resource type="Texture2D" path="res://a.png" id="1"]',
        '[sub_resource type="AtlasTexture" id="AtlasTexture_1"]\natlas = ExtResource("1")',
        '[node name="Root" type="Node2D"]\nposition = Vector2(1, 2.5)',
        '[node name="Sprite2D" type="Sprite2D" parent="."]\ntexture = SubResource("AtlasTexture_1")',
        '[node name="Sprite2D2" type="Sprite2D" parent="."]\n',
    ]


def test_an_instance_is_saved_as_its_changes(folder):
    ship = load(folder.scene("ship.tscn", SHIP))
    level = Node(name="Level")
    a, b = (level.add_child(ship.instantiate(), True) for _ in range(2))
    a.rotation, a.get_node("Reload").wait_time = 0, 3
    a.move_child(a.add_child(Node2D(name="Flag")), 0)
    assert snapshot(again(folder, level)) == snapshot(level)
    text = (folder.path / "saved.tscn").read_text()
    assert (text.count("instance="), text.count("type="), text.count("[connection")) == (2, 3, 0)
    assert text.endswith('\n[editable path="Ship"]\n') and text.count("[editable") == 1

    b.get_node("Reload").free()  # No override can say this, so the instance is written out.
    assert snapshot(again(folder, level)) == snapshot(level)
    assert (folder.path / "saved.tscn").read_text().count("instance=") == 1


def test_a_duplicate_of_an_instance_is_packed_whole(folder):
    level, scene = Node(name="Level"), PackedScene()
    level.add_child(folder.make(SHIP).duplicate()).owner = level
    scene.pack(level)
    assert scene.instantiate().has_node("Ship/Hull")


def test_a_connection_to_one_of_godots_setters_works_and_is_kept(folder):
    ship = folder.make(SHIP + '[connection signal="timeout" from="Reload" to="." method="set_z_index" binds=[4]]')
    twin = again(folder, ship)
    twin.get_node("Reload").timeout.emit()
    assert (twin.z_index, folder.warnings) == (4, [])


def test_an_inherited_scene_stays_inherited(folder):
    folder.scene("ship.tscn", SHIP)
    boss = folder.make('[ext_resource path="ship.tscn" id="1"]\n[node name="Boss" instance=ExtResource("1")]')
    boss.scale = (2, 2)
    assert snapshot(again(folder, boss)) == snapshot(boss)
    assert "Hull" not in (folder.path / "saved.tscn").read_text()
    with pytest.raises(FootlightError, match="instance of this very file"):
        save(boss, folder.path / "ship.tscn")


def test_children_that_a_class_makes_are_not_doubled(folder):
    lamp = Lamp(name="Lamp")
    lamp.add_child(Node(name="Moth"))
    assert [type(each) for each in again(folder, lamp).get_children()] == [Timer, Node]


def test_pack_keeps_what_godot_keeps(folder):
    ship = SceneTree().root.add_child(folder.make(SHIP))
    ship.add_child(Node(name="Bullet"))
    ship.add_child(Node(name="Gun")).owner = ship
    ship.add_to_group("for now")
    ship.get_node("Reload").timeout.connect(ship.show)
    scene = PackedScene()
    assert not scene.can_instantiate()
    scene.pack(ship)
    ship.rotation = 2
    for twin in (scene.instantiate(), again(folder, scene)):
        assert [each.name for each in twin.get_children()] == ["Reload", "Hull", "Gun"]
        assert (twin.rotation, twin.get_groups()) == (0.5, ["ships"])
        timeout = twin.get_node("Reload").timeout
        assert timeout.is_connected(twin.get_node("Hull").hide) and not timeout.is_connected(twin.show)


def test_placeholders_are_saved_as_they_came(folder):
    level = folder.make("""
        [ext_resource type="Script" path="res://level.gd" id="1"]
        [node name="Level" type="Node"]
        script = ExtResource("1")
        lives = 3
        [node name="Mesh" type="MeshInstance3D" parent="."]
        lod_bias = 2.0
    """)
    save(level, folder.path / "saved.tscn")
    text = (folder.path / "saved.tscn").read_text()
    assert all(part in text for part in ("res://level.gd", "lives = 3", '"MeshInstance3D"', "lod_bias = 2.0"))


def test_a_viewport_texture_shows_its_own_instances_viewport(folder):
    root = Sprite2D(name="Screen")
    root.texture = root.add_child(footlight.SubViewport(name="View")).get_texture()
    twins = [again(folder, root), load(folder.path / "saved.tscn").instantiate()]
    assert [twin.texture is twin.get_node("View").get_texture() for twin in twins] == [True, True]


def test_a_resource_loads_back_equal(folder):
    animation = Animation(length=2, loop_mode=1)
    for kind, key in [(0, Vector2(1, 2)), (5, {"method": "hide", "args": [1]}), (6, [1, 0, 0, 1, 1]), (8, "walk")]:
        animation.track_insert_key(animation.add_track(kind), 0.5, key)
    animation.add_marker("middle", 1)
    for resource in (animation, Loot(price=3)):
        assert snapshot(again(folder, resource, "a.tres").duplicate()) == snapshot(resource)


def other_than(value):
    match value:
        case bool():
            return not value
        case int() | float():
            return value + 1
        case str():
            return value + "x"
        case Color():
            return Color(0.125, 0.25, 0.5, 0.75)
        case Vector2() | Vector2i():
            return type(value)(value.x + 3, value.y + 4)
    return value


def makeable():
    for name, cls in [(name, getattr(footlight, name)) for name in footlight.__all__]:
        if isinstance(cls, type) and issubclass(cls, (Node, Resource)) and cls not in (PackedScene, footlight.Window):
            try:
                cls()
            except TypeError:
                continue
            yield name


@pytest.mark.parametrize("name", list(makeable()))
def test_every_type_loads_back_with_every_plain_property_changed(folder, name):
    item = getattr(footlight, name)()
    for key in stored(type(item)):
        try:
            item.set(key, other_than(item.get(key)))
        except (ValueError, FootlightError):
            continue
    if isinstance(item, Node):
        item.name = "It"
        assert snapshot(again(folder, item)) == snapshot(item)
    else:
        twin = again(folder, item, "a.tres")
        twin.resource_path = ""
        assert snapshot(twin) == snapshot(item)
    assert [warning for warning in folder.warnings if not warning.endswith("has no effect.")] == []


def test_what_cannot_be_saved_is_named_and_the_old_file_stays(folder, monkeypatch):
    class Local(Node): ...

    looped = AtlasTexture()
    looped.set_meta("self", looped)
    file = folder.write("a.tscn", "old")
    for node, message in [
        (Chest(name="C", notes={"a": {1}}), r"a.tscn: notes of C: \{1\} cannot be written"),
        (Chest(key=Node()), "not in the scene"),
        (Local(), "Local is not at the top level"),
        (Sprite2D(texture=looped), "contains itself"),
    ]:
        with pytest.raises(FootlightError, match=message):
            save(node, file)
    with pytest.raises(FootlightError, match=r"ends in \.tscn"):
        save(Node(), folder.path / "a.tres")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FootlightError, match="No space left"):
        save(Node(), file)
    assert file.read_text() == "old" and sorted(each.name for each in folder.path.iterdir()) == [
        "a.tscn",
        "footlight.toml",
    ]


def test_a_saved_project_can_be_moved(folder, tmp_path):
    folder.write("hero.py", "from footlight import Node2D\nclass Hero(Node2D): ...")
    hero = folder.make('[ext_resource path="hero.py" id="1"]\n[node name="H" type="Node2D"]\nscript=ExtResource("1")')
    save(hero, folder.path / "deep" / "a.tscn")
    moved = shutil.move(folder.path, tmp_path / "moved")
    assert type(load(moved / "deep" / "a.tscn").instantiate()).__name__ == "Hero"
