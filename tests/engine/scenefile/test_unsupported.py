import pytest

from footlight import LoadError, load
from footlight._cli import main
from footlight._resources.text import library


@pytest.mark.parametrize(
    ("kind", "key", "usual", "unusual"),
    [
        ("Area2D", "audio_bus_override", "false", "true"),
        ("CanvasGroup", "use_mipmaps", "false", "true"),
        ("GPUParticles2D", "visibility_rect", "Rect2(-100, -100, 200, 200)", "Rect2(0, 0, 9, 9)"),
        ("Label", "visible_characters_behavior", "1", "4"),
        ("Polygon2D", "skeleton", 'NodePath("")', 'NodePath("../Skeleton")'),
        ("SubViewport", "msaa_2d", "0", "2"),
        ("TileMapLayer", "collision_visibility_mode", "2", "1"),
        ("VScrollBar", "theme_override_constants/padding_left", "null", "4"),
    ],
)
def test_a_value_with_no_effect_is_reported_once_at_its_line(folder, capsys, kind, key, usual, unusual):
    folder.make(f'[node name="A" type="{kind}"]\n{key} = {usual}', "usual.tscn")
    assert folder.warnings == []
    path = folder.scene("main.tscn", f'[node name="A" type="{kind}"]\n{key} = {unusual}')
    scene = load(path)
    scene.instantiate(), scene.instantiate()
    [warning] = folder.warnings
    assert warning.startswith("main.tscn:3: ")
    assert warning.endswith(f'"{key}" of {kind} is not supported, and has no effect.')
    assert main(["check", str(path)]) == ("note:" not in warning)
    assert warning in capsys.readouterr().out


def test_a_resource_is_reported_too_and_keeps_the_value(folder):
    text = '[gd_resource type="CircleShape2D" format=3]\n[resource]\ncustom_solver_bias = 0.5'
    assert load(folder.write("a.tres", text)).custom_solver_bias == 0.5
    assert folder.warnings == ['a.tres:3: "custom_solver_bias" of CircleShape2D is not supported, and has no effect.']


def test_what_only_3d_or_a_phone_uses_passes_quietly(folder):
    folder.make("""
        [node name="A" type="SubViewport"]
        msaa_3d = 2
        own_world_3d = true
        [node name="B" type="LineEdit" parent="."]
        virtual_keyboard_type = 2
    """)
    assert folder.warnings == []


def test_a_scripts_own_property_of_the_same_name_is_not_reported(folder):
    folder.write("a.py", "import footlight as fl\nclass A(fl.Polygon2D):\n    bones = fl.export(0)")
    node = folder.make("""
        [ext_resource type="Script" path="res://a.py" id="1"]
        [node name="A" type="Polygon2D"]
        script = ExtResource("1")
        bones = 206
    """)
    assert (node.bones, folder.warnings) == (206, [])


def imported_font(folder, settings):
    (folder.path / "a.ttf").write_bytes(library.find("ubuntu", False, False))
    folder.write("a.ttf.import", f'[remap]\nimporter="font_data_dynamic"\n[params]\n{settings}')
    return folder.path / "a.ttf"


def test_a_font_takes_its_import_settings(folder):
    font = load(imported_font(folder, "antialiasing=0\nhinting=0\nsubpixel_positioning=4\noversampling=2.0"))
    assert (font.antialiasing, font.hinting, font.subpixel_positioning, font.oversampling) == (0, 0, 1, 2.0)


def test_a_fonts_other_import_settings_are_reported(folder):
    imported_font(folder, 'multichannel_signed_distance_field=true\nfallbacks=[Resource("res://b.ttf")]')
    label = folder.make("""
        [ext_resource type="FontFile" path="res://a.ttf" id="1"]
        [node name="A" type="Label"]
        theme_override_fonts/font = ExtResource("1")
    """)
    assert label.get_theme_font("font").get_font_name() == "Ubuntu"
    assert [warning[:15] for warning in folder.warnings] == ["a.ttf.import:4:", "a.ttf.import:5:"]


@pytest.mark.parametrize("value", ["9", '"soft"', "[1]"])
def test_a_bad_import_setting_names_its_line(folder, value):
    with pytest.raises(LoadError, match=r"a\.ttf\.import:4: .*hinting"):
        load(imported_font(folder, f"hinting={value}"))
