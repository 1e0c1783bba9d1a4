"""The inspector, worked by key and mouse: first with no window, then in a real one."""

import json
import sys
from types import SimpleNamespace

import display
import outside
import pulse
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import footlight as fl
from footlight import Color, Key, MouseButton, Rect2, Vector2, Vector2i
from footlight._app.games import samples
from footlight._app.inspector import Inspector, shapes, values
from footlight._app.inspector.outline import INDENT, ROW
from footlight.testing.hands import Hands


class Hero(fl.Node2D):
    speed = fl.export(1.0, range=(0.0, 10.0))

    def _ready(self):
        self.lives, self.target, self.seen = 3, None, []

    def _input(self, event):
        self.seen.append(event)

    def get_rect(self, of): ...

    @property
    def mood(self):
        raise RuntimeError("planted")

    @mood.setter
    def mood(self, _): ...


class Desk:
    """Does for an inspector what the loop and the window do."""

    def __init__(self, game, **options):
        self.game, self.inspector = game, Inspector(game.tree, **options)
        self.panel, self.sheet = self.inspector.panel, self.inspector.panel.sheet
        self.hands = Hands(SimpleNamespace(input=SimpleNamespace(parse_input_event=self.send), root=game.tree.root))
        self.run(2)

    def send(self, event):
        if not self.inspector.intercept(event):
            self.game.tree.input.parse_input_event(event)

    def run(self, frames=1):
        for _ in range(frames):
            if self.inspector.lets_run():
                self.game.step()
            self.inspector.update(0.2)

    def tap(self, what):
        for pressed in (True, False):
            self.hands.set(what, pressed, 0)
            self.run()

    def click(self, at):
        point = at.get_global_rect().get_center() if isinstance(at, fl.Control) else at
        self.hands.move_mouse(self.game.tree.root.get_final_transform().affine_inverse() * Vector2(*point))
        self.tap(MouseButton.LEFT)

    def click_row(self, node, x=200):
        outline = self.panel.outline
        index = [each for each, _ in outline.rows].index(node) - outline.first
        self.click(outline.global_position + Vector2(x, (index + 0.5) * ROW))

    def enter(self, field, text):
        if isinstance(field, str):
            self.sheet._scroll.ensure_control_visible(field := self.sheet.fields[field])
            self.run()
        self.click(field)
        for character in text:
            self.hands.type(character)
        self.run(2)

    def colour_near(self, x, y):
        pixels = self.inspector.ui.root.get_texture().get_image().pixels
        patch = pixels[round(y) - 1 : round(y) + 2, round(x) - 1 : round(x) + 2].reshape(-1, 4)
        strongest = patch[patch[:, 3].argmax()]
        return Color(*strongest[:3] / 255) if strongest[3] > 100 else None


@pytest.fixture
def hero(game):
    return game.add(Hero(name="Hero", position=(100, 200)))


@pytest.fixture
def desk(game, hero):
    made = Desk(game)
    yield made
    made.inspector.close()


def test_the_tree_is_live_and_folds(game, hero, desk):
    def names():
        return [node.name for node, _ in desk.panel.outline.rows]

    arm = hero.add_child(fl.Node(name="Arm"))
    arm.add_child(fl.Node(name="Hand"))
    desk.run()
    assert names() == ["root", "Hero", "Arm"]
    desk.click_row(arm, x=2.5 * INDENT)
    assert names() == ["root", "Hero", "Arm", "Hand"]
    desk.click_row(arm)
    arm.free()
    assert desk.colour_near(1270, 400), "a freed node is drawn as nothing"
    desk.run()
    assert (names(), desk.sheet.title.text) == (["root", "Hero"], "That node has been freed.")


def test_one_node_of_a_crowd_is_found_and_shown_in_its_place(hero, desk):
    crowd = hero.add_child(fl.Node())
    needle = [crowd.add_child(fl.Node2D(name=f"Zoë{number}")) for number in range(500)][321]
    desk.enter(desk.panel.finder, "OË321")
    desk.click_row(needle)
    desk.click(desk.panel.finder)
    desk.panel.finder.select_all()
    desk.tap(Key.BACKSPACE)
    outline = desk.panel.outline
    assert (len(outline.rows), outline.rows[outline.first + 3][0]) == (503, needle)


def test_properties_variables_and_resources_are_edited(hero, desk):
    hero.material = fl.ShaderMaterial(shader=fl.Shader(code="uniform float glow = 0.5; void fragment() {}"))
    desk.click_row(hero)
    hero.lives, hero.target = 2, 5
    desk.run()
    assert [desk.sheet.fields[name].text for name in ("lives", "mood")] == ["2", "RuntimeError: planted"]
    for name, text in {"lives": "9", "target": "6", "speed": "2,5", "position": "(5, -6)", "modulate": "red"}.items():
        desk.enter(name, f"{text}\n")
    assert (hero.lives, hero.target, hero.speed, hero.position, hero.modulate) == (9, 6, 2.5, (5, -6), Color("red"))
    desk.enter("position", "50 60\n")
    assert desk.colour_near(55, 60) == pytest.approx(Color(shapes.ACCENT), abs=0.03), "the mark on the chosen node"
    desk.enter("visible", "")
    assert not hero.visible
    desk.enter("material", "")
    desk.enter("shader_parameter/glow", "0.25\n")
    assert hero.material.get_shader_parameter("glow") == 0.25
    desk.click(desk.sheet.back)
    assert "lives" in desk.sheet.fields


@pytest.mark.parametrize(("text", "why"), [("11", "outside the range"), ("nan", "a number"), ("exit()", "a number")])
def test_a_wrong_value_is_explained_and_changes_nothing(hero, desk, text, why):
    desk.click_row(hero)
    desk.enter("speed", f"{text}\n")
    assert (hero.speed, desk.sheet.fields["speed"].text) == (1, "1")
    assert why in desk.sheet.remark.text


def test_a_field_that_is_left_unchanged_or_escaped_sets_nothing(hero, desk):
    hero.speed = 1.23456789
    desk.click_row(hero)
    desk.enter("speed", "\n")
    desk.enter("speed", "7")
    desk.tap(Key.ESCAPE)
    assert (hero.speed, hero.seen) == (1.23456789, [])


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("0123456789.,-e #()afin", max_size=14), st.sampled_from([1, 1.5, Vector2(1.0, 2.0), Color(1, 0, 0)]))
def test_any_text_is_a_value_or_is_refused(text, like):
    try:
        value = values.parse(text, like)
    except ValueError:
        return
    assert isinstance(value, type(like) | float)


@pytest.mark.parametrize(
    "value", [-3, 0.5, 1e-5, "a, b", Vector2i(3, 4), Rect2(1, 2, 3, 4), Color(2, 0, 0), (1.0, 2.0)]
)
def test_what_is_shown_can_be_typed(value):
    assert values.is_editable(value)
    assert values.parse(values.spell(value), value) == value


def test_every_kind_of_node_can_be_shown(game, desk):
    kinds = [getattr(fl, name) for name in fl.__all__]
    kinds = [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, fl.Node)]
    for kind in set(kinds) - {fl.Viewport, fl.Window}:
        node = game.add(kind())
        names = [name for names in values.sections(node).values() for name in names]
        assert "process_mode" in names
        assert [name for name in names if isinstance(values.read(node, name), Exception)] == []
        assert all(len(values.spell(values.read(node, name))) < 200 for name in names)
        node.free()
    assert len(kinds) > 60


def test_the_game_gets_only_its_own_input_and_no_key_sticks(game, hero, desk):
    desk.hands.set(Key.D, True, 0)
    desk.click_row(hero)
    desk.enter("speed", "3")
    desk.hands.set(Key.W, True, 0)
    desk.hands.set(Key.D, False, 0)
    desk.tap(Key.F9), desk.tap(Key.F9), desk.tap(MouseButton.WHEEL_DOWN)
    desk.inspector.is_open = False
    assert desk.inspector.awaits_releases
    desk.hands.set(Key.W, False, 0)
    desk.run()
    assert [(event.keycode, event.pressed) for event in hero.seen] == [(Key.D, True), (Key.D, False)]
    assert not desk.inspector.awaits_releases and not game.tree.input.is_anything_pressed()


def test_keys_that_follow_a_click_within_one_frame_go_where_it_went(hero, desk):
    for point, character in ((desk.panel.finder.get_global_rect().get_center(), "h"), ((100, 100), "x")):
        desk.hands.move_mouse(point)
        desk.hands.set(MouseButton.LEFT, True, 0)
        desk.hands.set(MouseButton.LEFT, False, 0)
        desk.hands.type(character)
        desk.run()
    typed = [chr(event.unicode) for event in hero.seen if getattr(event, "unicode", 0)]
    assert (desk.panel.finder.text, typed) == ("h", ["x"])


def test_a_drag_stays_where_it_began(game, hero, desk):
    for start, end, events in (((100, 100), (1200, 100), 4), ((1200, 100), (100, 100), 0)):
        hero.seen.clear()
        desk.hands.move_mouse(start)
        desk.hands.set(MouseButton.LEFT, True, 0)
        desk.hands.move_mouse(end)
        desk.hands.set(MouseButton.LEFT, False, 0)
        desk.run()
        assert len(hero.seen) == events


def test_a_click_on_the_game_gives_it_the_keys_back(game, hero, desk):
    desk.click_row(hero)
    desk.enter("speed", "3")
    desk.click((100, 100))
    desk.tap(Key.A)
    assert (hero.speed, hero.seen[-1].keycode) == (3, Key.A)


@pytest.mark.parametrize("paused", [False, True])
def test_pause_and_step_leave_the_games_own_pause_alone(game, desk, paused):
    game.tree.paused = paused
    desk.click(desk.panel.pause)
    held_at = game.tree.get_physics_frames()
    desk.run(5)
    desk.tap(Key.F10), desk.click(desk.panel.step), desk.run(5)
    assert (game.tree.get_physics_frames(), game.tree.paused) == (held_at + 2, paused)
    desk.inspector.is_open = False
    desk.run(5)
    assert (game.tree.get_physics_frames(), game.tree.paused) == (held_at + 7, paused)


def test_the_game_keeps_its_nodes_and_its_deferred_calls(game, desk):
    called, loose = [], fl.Node()
    loose.call_deferred(called.append, "made")
    desk.inspector.update(0.1)
    assert not called
    game.step()
    assert (called, game.tree.get_node_count()) == (["made"], 2)


def ball(kind, **properties):
    body = kind(**properties)
    body.add_child(fl.CollisionShape2D(shape=fl.CircleShape2D(radius=40)))
    return body


def test_shapes_lie_where_the_game_draws_through_camera_stretch_and_sub_viewport(game, desk):
    root = game.tree.root
    root.content_scale_mode, root.content_scale_size = 1, (640, 320)  # twice the size, below a bar of 40
    game.add(fl.Camera2D(position=(1320, 160)))
    game.add(ball(fl.StaticBody2D, position=(1100, 100), scale=(0.5, 0.5)))
    game.add(fl.RayCast2D(position=(1020, 20), target_position=(0, 50)))
    holder = game.add(fl.CanvasLayer()).add_child(fl.SubViewportContainer(position=(200, 100)))
    holder.add_child(fl.SubViewport(size=(200, 200))).add_child(ball(fl.Area2D, position=(50, 50)))
    desk.run()
    assert desk.colour_near(240, 240) is None
    desk.click(desk.panel.collision)
    static, area = shapes.COLORS[shapes.Kind.STATIC], shapes.COLORS[shapes.Kind.AREA]
    for point, colour in {
        (240, 240): static,
        (200, 200): static,
        (580, 340): area,
        (40, 150): shapes.RAY_COLOR,
    }.items():
        assert desk.colour_near(*point) == pytest.approx(Color(colour), abs=0.03)
    assert desk.colour_near(200, 240) is None


@pytest.mark.parametrize("where", ["on it", "apart", "apart, with a picture"])
def test_shapes_follow_a_perspective_plane(game, desk, where):
    plane = game.add(fl.PerspectivePlane(position=(400, 400)))
    body = (plane if where == "on it" else game.tree.root).add_child(ball(fl.StaticBody2D, position=(200, 100)))
    if "picture" in where:
        body.add_child(fl.Sprite2D())
    desk.click(desk.panel.collision)
    assert bool(desk.colour_near(*plane.project((240, 100)))) == ("picture" not in where)
    assert bool(desk.colour_near(240, 100)) == ("picture" in where)


def test_nothing_is_edited_in_a_recording(game, hero):
    desk = Desk(game, editable=False)
    desk.click_row(hero)
    desk.enter("speed", "3\n"), desk.enter("visible", "")
    assert (hero.speed, hero.visible) == (1, True)
    assert "replay" in desk.sheet.remark.text
    desk.inspector.close()


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name, path in samples().items() if path.is_dir()])
def test_looking_at_every_class_of_a_game_does_not_change_its_run(game, name):
    def play(look):
        game.restart()
        game.load(name, autopilot=True, seed=1)
        game.step(90)
        desk, kinds = Desk(game), {type(node): node for node in game.tree.root.find_children("*", owned=False)}
        desk.panel.collision.button_pressed = look
        for node in kinds.values():
            if look and fl.is_instance_valid(node):
                desk.panel.outline.chosen.emit(node)
                desk.inspector.update(0.2)
                assert desk.sheet.fields
                desk.inspector.ui.draw()
            game.step()
        desk.inspector.close()
        game.step(60)
        return game.tree.report.state_hash()

    assert play(look=True) == play(look=False)


GAME = """
import gc, sys
import footlight as fl
from footlight.audio import synth

class Main(fl.Node2D):
    def _ready(self):
        self.keys, self.loud = [], False
        self.tree.report.state = lambda: [self.keys, self.tree.time, self.tree.get_process_frames()]
        tone = fl.AudioStream.from_samples(synth.tone(440, 1.0), 48_000)
        tone.loop = True
        self.tree.audio.play(tone)
        self.tree.root.clear_color = "#ff0000"

    def _process(self, delta):
        print("frame", self.tree.get_process_frames())
        if not self.loud and (module := sys.modules.get("footlight._app.inspector.gauges")):
            self.gauges = getattr(self, "gauges", 0) or next(x for x in gc.get_objects() if type(x) is module.Gauges)
            levels = self.gauges.levels
            if levels and levels["Effects"] > -40 and self.gauges.frames:
                self.loud = True
                print("meters", *(round(level) for level in levels.values()))

    def _input(self, event):
        if event.is_pressed():
            self.keys.append(event.as_text())
            print("got", event.as_text(), any("inspector" in name for name in sys.modules))
            if event.as_text() == "Q":
                self.tree.quit()
"""


def test_in_a_window_it_opens_meters_holds_and_leaves_a_recording_whole(tmp_path):
    outside.write(tmp_path, {"watched.py": GAME})
    play = ["play", tmp_path / "watched.py", "--report", tmp_path / "report.json"]
    with (
        display.xvfb((640, 480)) as screen,
        pulse.null_sink() as sink,
        screen.start(*play, "--size", "600x400", "--record", tmp_path / "run.replay", env=sink.env) as game,
    ):

        def shows_panel():
            return screen.grab(window)[300, 596, 0] < 100

        def is_loud():
            return abs(sink.recording()[-9600:]).max() > 0.01

        game.expect("frame 2")
        screen.focus(window := screen.window("Watched"))
        screen.key("a")
        assert game.expect("got") == "A False"
        screen.key("F12")
        master, music, effects = map(int, game.expect("meters").split())
        assert (music, master) == (-60, effects) and -25 < effects < -15
        pulse.wait_for(shows_panel, "the panel")
        assert tuple(screen.grab(window)[200, 100]) == (255, 0, 0)

        screen.key("F9")
        pulse.wait_for(lambda: not is_loud(), "the sound to stop")
        screen.key("b")
        screen.click(window, 420, 300)
        screen.key("F10")
        assert game.expect("got") == "B True"
        screen.key("F12")
        pulse.wait_for(lambda: is_loud() and not shows_panel(), "the game to go on")
        screen.key("q")
        assert game.expect("got") == "Q True"
        assert (game.wait(), game.stderr) == (0, "")
    recorded = json.loads((tmp_path / "report.json").read_bytes())
    said = outside.run(sys.executable, "-m", "footlight", *play, "--no-draw", "--replay", "run.replay", cwd=tmp_path)
    replayed = json.loads((tmp_path / "report.json").read_bytes())
    assert (replayed["state_hash"], replayed["frames"]) == (recorded["state_hash"], recorded["frames"])
    assert said.count("frame") == recorded["frames"] and "another state" not in said
