import pytest

from footlight import Color, LoadError, Project, SceneTree, Window

TOML = """
    format = 1
    name = "rocks"
    title = "Rocks!"
    description = "Dodge them."
    main_scene = "main.tscn"

    [window]
    size = [320, 180]
    start_size = [960, 540]
    stretch = "viewport"
    aspect = "expand"
    scale_mode = "integer"

    [rendering]
    clear_color = "#102030"
    texture_filter = "nearest"
    pixel_snap = true

    [physics]
    ticks_per_second = 120
    max_steps_per_frame = 4
    interpolation = false
    gravity = [10, 300]
    linear_damp = 0.5

    [input]
    jump = ["key:Space", "pad:A"]
    left = { bindings = ["axis:LEFT_X-"], deadzone = 0.4 }

    [autoload]
    Score = "score.py"
"""
GODOT = """
    ; Engine configuration file.
    config_version=5
    [application]
    config/name="Rocks!"
    config/features=PackedStringArray("4.4")
    run/main_scene="uid://main"
    [autoload]
    Score="*res://score.gd"
    [display]
    window/size/viewport_width=320
    window/size/viewport_height=180
    window/size/window_width_override=960
    window/size/window_height_override=540
    window/stretch/mode="viewport"
    window/stretch/mode.mobile="canvas_items"
    window/stretch/aspect="expand"
    window/stretch/scale_mode="integer"
    [input]
    jump={
    "deadzone": 0.2,
    "events": [Object(InputEventKey,"device":-1,"window_id":0,"physical_keycode":32,"location":0,"script":null)
    , Object(InputEventJoypadButton,"device":-1,"button_index":0,"pressure":0.0,"pressed":true,"script":null)
    ]
    }
    left={"deadzone": 0.4, "events": [Object(InputEventJoypadMotion,"device":-1,"axis":0,"axis_value":-1.0)]}
    [physics]
    common/physics_ticks_per_second=120
    common/max_physics_steps_per_frame=4
    2d/default_gravity=10
    2d/default_gravity_vector=Vector2(1, 30)
    2d/default_linear_damp=0.5
    [rendering]
    textures/canvas_textures/default_texture_filter=0
    renderer/rendering_method="gl_compatibility"
    environment/defaults/default_clear_color=#102030
    2d/snap/snap_2d_transforms_to_pixel=true
"""


def configured(path):
    tree = SceneTree()
    Project(path).configure(tree)
    return tree


@pytest.mark.parametrize(("name", "text"), [("footlight.toml", TOML), ("project.godot", GODOT)])
def test_both_project_files_say_the_same(folder, name, text):
    (folder.path / "footlight.toml").unlink()
    folder.write(name, text)
    folder.write("score.py", "from footlight import Node\nclass Score(Node):\n points = 7")
    folder.write("main.tscn", '[gd_scene format=3 uid="uid://main"]\n[node name="Main" type="Node"]')
    tree = configured(folder.path)
    root = tree.root
    assert (root.title, root.size, root.get_visible_rect().size) == ("Rocks!", (960, 540), (320, 180))
    assert (root.content_scale_mode, root.content_scale_aspect, root.content_scale_stretch) == (2, 4, 1)
    assert root.clear_color == Color("#102030")
    assert (root.canvas_item_default_texture_filter, root.snap_2d_transforms_to_pixel) == (0, True)
    assert (tree.physics_ticks_per_second, tree.max_physics_steps_per_frame) == (120, 4)
    assert (tree.physics_interpolation, tree.physics.gravity, tree.physics.linear_damp) == (False, (10, 300), 0.5)
    bindings = tree.input.get_bindings()
    assert (bindings["jump"], bindings["left"]) == (["key:SPACE", "pad:A"], ["axis:LEFT_X-"])
    assert tree.input.action_get_deadzone("left") == 0.4
    assert root.get_children() == []

    main = Project(folder.path).start(tree)
    assert tree.current_scene is main and [node.name for node in root.get_children()] == ["Score", "Main"]
    assert main.get_node("/root/Score").points == 7
    assert folder.warnings == []


def test_a_godot_project_gets_none_of_our_defaults(folder):
    ours, theirs = configured(folder.path), configured(folder.write("project.godot", "config_version=5"))
    assert (ours.physics_interpolation, ours.audio.normalize, ours.root.size) == (True, True, (1280, 720))
    assert (theirs.physics_interpolation, theirs.audio.normalize, theirs.root.size) == (False, False, (1152, 648))
    assert ours.root.content_scale_mode == Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
    assert theirs.root.content_scale_mode == Window.CONTENT_SCALE_MODE_DISABLED


def test_the_main_scene_may_be_a_script_or_be_chosen(folder):
    folder.write("footlight.toml", 'main_scene = "game.py"')
    folder.write("game.py", "from footlight import Node\nclass Game(Node): ...")
    other = folder.scene("other.tscn", '[node name="Other" type="Node"]')
    project = Project(folder.path)
    assert (project.name, project.picture) == ("游戏", None)
    assert project.start(SceneTree()).name == "Game"
    assert project.start(SceneTree(), other).name == "Other"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("footlight.toml", "format = 2", ":1: format = 2 is not known"),
        ("footlight.toml", "name = 'a'\ntitle = oops", ":2: Invalid value"),
        ("footlight.toml", "[window]\n\nsize = [0, 5]", ":3: window.size: expected a number from 1 to 16384"),
        ("footlight.toml", "window.stretch = 'canvas'", ':1: window.stretch: .* Did you mean "canvas_items"'),
        ("footlight.toml", "[input]\njump = ['key:Spac']", ':2: input.jump: .* Did you mean "SPACE"'),
        ("footlight.toml", "[physics]\ngravity = nan", ":2: physics.gravity"),
        ("footlight.toml", "input = 3", ":1: input: expected a table"),
        ("footlight.toml", "\nformat = 1\nmain_scene = 'gone.tscn'", ":2: gone.tscn: no such file"),
        ("footlight.toml", "format = 1", ": this project names no main scene"),
        ("project.godot", "config_version=4", ":1: .* Godot 4"),
        ("project.godot", "[input]\njump=3", ":2: input/jump"),
        ("project.godot", '[physics]\ncommon/physics_ticks_per_second="x"', ":2: physics/common"),
    ],
)
def test_a_mistake_names_its_line(folder, name, text, message):
    with pytest.raises(LoadError, match=name + message):
        Project(folder.write(name, text)).start(SceneTree())


def test_unknown_settings_are_warned_of(folder):
    Project(folder.write("footlight.toml", "gravity = 3\n[window]\nsise = [1, 1]"))
    Project(folder.write("project.godot", "[physics]\n2d/solver/solver_iterations=4\n[editor]\nanything=1"))
    assert folder.warnings == [
        'footlight.toml:1: there is no setting "gravity". Did you mean "physics.gravity"?',
        'footlight.toml:3: there is no setting "window.sise". Did you mean "window.size"?',
        'project.godot:2: the setting "physics/2d/solver/solver_iterations" is not supported, and is ignored.',
    ]


def test_a_folder_without_a_project_file_is_refused(tmp_path):
    with pytest.raises(LoadError, match=r"no footlight\.toml or project\.godot"):
        Project(tmp_path)
