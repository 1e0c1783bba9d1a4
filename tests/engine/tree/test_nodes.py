import gc
import math
import weakref

import pytest

from footlight import (
    FootlightError,
    FreedError,
    Node,
    Node2D,
    NodeNotFoundError,
    SceneTree,
    Signal,
    Sprite2D,
    Texture2D,
    Timer,
    Vector2,
    child,
    export,
    is_instance_valid,
    load,
)


@pytest.mark.parametrize("how", ["free", "queue_free"])
def test_a_sibling_that_frees_itself_costs_the_next_no_turn(tree, how):
    ran = []

    class Sibling(Node):
        def _process(self, delta):
            ran.append(self.name)
            if self.name == "B":
                getattr(self, how)()

    for name in "ABC":
        tree.root.add_child(Sibling(name=name))
    tree.step()
    tree.step()
    assert ran == list("ABCAC")


def test_a_freed_node_leaves_nothing_running_and_is_collected(tree, steps):
    ran = []

    class Busy(Node2D):
        async def _ready(self):
            tree.process_frame.connect(self.note)
            tree.physics_frame.connect(lambda: ran.append(self.name))
            tree.create_timer(0.1).timeout.connect(self.note)
            self.add_child(Timer(wait_time=0.1, autostart=True)).timeout.connect(self.note)
            self.create_tween().tween_callback(self.note).set_delay(0.1)
            tree.create_tween().tween_property(self, "position:x", 9, 0.1)
            self.start_coroutine(self.listen())
            await self.wait(0.1)
            ran.append("woke")

        async def listen(self):
            await tree.scene_changed
            ran.append("heard")

        def note(self):
            ran.append("note")

    node = tree.root.add_child(Busy())
    steps(1)
    assert len(ran) == 2
    node.free()
    node = weakref.ref(node)
    tree.scene_changed.emit()
    steps(30)
    gc.collect()
    assert len(ran) == 2
    assert node() is None


def test_a_freed_node_is_named_and_never_reaches_its_successor(tree):
    level = tree.root.add_child(Node(name="Level"))
    ghost = level.add_child(Sprite2D(name="Ghost", x=5))
    level.free()
    tree.get_nodes_in_group("any")
    others = [tree.root.add_child(Sprite2D(x=7)) for _ in range(200)]
    assert not is_instance_valid(ghost)
    for use in (
        lambda: ghost.x,
        lambda: setattr(ghost, "x", 1),
        lambda: ghost.queue_free(),
        lambda: level.add_child(ghost),
    ):
        with pytest.raises(FreedError, match="/root/Level"):
            use()
    with pytest.raises(FreedError, match="Sprite2D /root/Level/Ghost has been freed"):
        tree.root.add_child(ghost)
    assert {other.x for other in others} == {7}


@pytest.mark.parametrize("callback", ["_ready", "_process", "_physics_process", "_enter_tree", "_draw"])
def test_a_script_error_names_its_node(tree, callback):
    broken = type("Broken", (Node2D,), {callback: lambda *_: 1 / 0})(name="Boss")
    with pytest.raises(ZeroDivisionError) as caught:
        tree.root.add_child(broken)
        tree.step()
        tree.draw()
    assert caught.value.__notes__ == ["In <Broken /root/Boss>"]


@pytest.mark.parametrize("bad", [math.nan, math.inf])
@pytest.mark.parametrize("name", ["position", "global_position", "scale", "x", "rotation"])
def test_a_value_that_is_not_finite_is_refused_at_once(tree, name, bad):
    node = tree.root.add_child(Node2D(name="Ball", position=(1, 2)))
    with pytest.raises(ValueError, match="Ball"):
        setattr(node, name, bad if name in ("x", "rotation") else (0.0, bad))
    assert node.transform == Node2D(position=(1, 2)).transform


def test_a_position_changes_only_as_a_whole():
    node = Node2D(position=(1, 2))
    saved = node.position
    node.position += (1, 1)
    node.x += 1
    assert (saved, node.position) == ((1, 2), (3, 3))
    with pytest.raises(AttributeError, match=r"node\.position \+= .*node\.x \+= 1"):
        node.position.x += 1
    with pytest.raises(TypeError, match="pair of numbers"):
        node.position = "12"


def test_exports_are_checked_and_never_shared():
    class Rock(Node2D):
        heat = export(0.3, range=(0.0, 2.0))
        aim = export(Vector2.ZERO)
        skin = export(Texture2D)
        loot = export([1])
        tree_count, slot, store, parent = export(0), export(0), export(0), export(0)

    first, second = Rock(heat=1, aim=(1, 2), slot=5, parent=3), Rock()
    first.loot.append(2)
    assert (first.heat, first.aim.y, first.skin, first.loot, second.loot) == (1.0, 2.0, None, [1, 2], [1])
    assert first.get_parent() is None
    with pytest.raises(ValueError, match=r"heat of <Rock>: 3.0 is outside the range 0.0 to 2.0"):
        first.heat = 3
    with pytest.raises(TypeError, match="expected Texture2D"):
        first.skin = "rock.png"
    with pytest.raises(AttributeError, match=r'Sprite2D has no property "textrue"\. Did you mean "texture"\?'):
        Sprite2D(textrue=None)


def test_the_order_of_keywords_does_not_matter():
    assert Sprite2D(frame_coords=(4, 2), hframes=5, vframes=6).frame == 14
    assert Node2D(x=9, position=(1, 2)).position == (9, 2)


def test_equal_names_are_made_distinct():
    parent = Node()
    names = [parent.add_child(Node(name="Bat"), readable).name for readable in (False, True, True, False)]
    assert names[:3] == ["Bat", "Bat2", "Bat3"]
    assert names[3].startswith("@Node@")
    parent.get_child(3).name = "Bat"
    assert parent.get_node("Bat4") is parent.get_child(3)
    assert Node(name="a/b:c").name == "a_b_c"


def test_child_and_unique_names():
    class Ship(Node):
        glow = child("%Glow", Sprite2D)
        wrong = child("Hull", Sprite2D)
        missing = child("Hull/Glwo", Sprite2D)

    ship = Ship(name="Ship")
    hull = ship.add_child(Node(name="Hull"))
    glow = hull.add_child(Sprite2D(name="Glow", unique_name_in_owner=True))
    hull.owner = glow.owner = ship
    assert ship.glow is hull.get_node("%Glow") is glow
    with pytest.raises(TypeError, match="expected Sprite2D"):
        _ = ship.wrong
    with pytest.raises(NodeNotFoundError, match='Did you mean "Glow"'):
        _ = ship.missing
    twin = ship.duplicate()
    assert twin.glow is twin.get_node("Hull/Glow") is not glow
    ship.remove_child(hull)
    assert not ship.has_node("%Glow")


def test_a_duplicate_keeps_the_connections_of_its_scene_file(tmp_path):
    (tmp_path / "lamp.tscn").write_text(
        '[gd_scene format=3]\n[node name="Lamp" type="Node2D"]\n[node name="Switch" type="Timer" parent="."]\n'
        '[connection signal="timeout" from="Switch" to="." method="translate" binds=[Vector2(3, 0)]]\n'
    )
    lamp = load(tmp_path / "lamp.tscn").instantiate()
    lamp.get_node("Switch").timeout.connect(lamp.hide)
    twin = lamp.duplicate().duplicate()
    twin.get_node("Switch").timeout.emit()
    assert (twin.x, twin.visible, lamp.x) == (3, True, 0)


def test_bad_families_are_refused(tree):
    top = Node()
    below = top.add_child(Node())
    with pytest.raises(ValueError, match="own descendant"):
        below.add_child(top)
    with pytest.raises(ValueError, match="reparent"):
        tree.root.add_child(below)
    with pytest.raises(FootlightError, match="not in a tree"):
        _ = top.tree
    with pytest.raises(ValueError, match="limit of 256"):
        for _ in range(10_000):
            below = below.add_child(Node())
    above = below.get_parent()
    below.free()
    tree.root.add_child(top)
    assert above.get_path().count("/") == 256


def test_a_subtree_too_deep_for_its_new_place_is_refused(tree):
    top = Node()
    for _ in range(255):
        top = Node().add_child(top).get_parent()
    with pytest.raises(ValueError, match="limit of 256"):
        tree.root.add_child(top)
    assert tree.get_node_count() == 1


def test_reparent_keeps_the_place_on_the_canvas(tree):
    node = tree.root.add_child(Node2D(position=(5, 6), rotation=0.5))
    before = node.global_transform
    node.reparent(tree.root.add_child(Node2D(position=(90, 0), rotation=2, scale=(2, 2))))
    assert node.global_transform.is_equal_approx(before)


def test_tree_signals_come_in_godots_order(tree):
    node, heard = Node(), []
    for name in ("tree_entered", "ready", "tree_exiting", "tree_exited"):
        getattr(node, name).connect(lambda name=name: heard.append((name, node.is_inside_tree())))
    tree.root.add_child(node)
    node.free()
    assert heard == [("tree_entered", True), ("ready", True), ("tree_exiting", True), ("tree_exited", False)]


@pytest.mark.parametrize(
    ("mode", "runs"), [(1, [True, False]), (2, [False, True]), (3, [True, True]), (4, [False, False])]
)
def test_process_modes_are_inherited(tree, mode, runs):
    class Counter(Node):
        count = 0

        def _process(self, delta):
            self.count += 1

    parent = tree.root.add_child(Node())
    counter = parent.add_child(Counter())
    tree.step()
    parent.process_mode = mode
    for tree.paused, expected in zip([False, True], runs, strict=True):
        before = counter.count
        tree.step()
        assert counter.count - before == expected


def test_a_scene_changes_at_the_end_of_the_frame(tree):
    class Title(Node):
        def _process(self, delta):
            self.tree.change_scene_to_node(Node(name="Lost"))
            self.tree.change_scene_to_node(Node2D(name="Level"))
            assert self.is_inside_tree()

    title = Title()
    tree.change_scene_to_node(title)
    tree.step()
    tree.step()
    level = tree.current_scene
    assert [node.name for node in tree.root.get_children()] == ["Level"]
    assert not is_instance_valid(title)
    tree.reload_current_scene()
    tree.step()
    assert isinstance(tree.current_scene, Node2D)
    assert not is_instance_valid(level)


def test_an_abandoned_tree_is_collected():
    tree = SceneTree()
    tree.root.add_child(Sprite2D())
    tree.step()
    tree = weakref.ref(tree)
    gc.collect()
    assert tree() is None


def test_signal_mistakes_are_explained():
    class Bell(Node):
        rung = Signal[int]()

    bell = Bell()
    bell.rung.connect(print)
    with pytest.raises(ValueError, match="already connected"):
        bell.rung.connect(print)
    with pytest.raises(ValueError, match="not connected"):
        bell.rung.disconnect(repr)
    with pytest.raises(TypeError, match="brackets"):
        bell.rung.connect(None)


def test_the_report_counts_events_and_hashes_state(tree):
    class Rules(Node):
        scored = Signal[int]()
        lost = Signal[()]()

    rules, state = Rules(), {"b": [1.5, None], "a": {2, 1}}
    tree.report.count(rules.scored, rules.lost)
    tree.report.state = lambda: state
    rules.scored.emit(1)
    rules.scored.emit(2)
    assert tree.report.events == {"scored": 2, "lost": 0}
    first = tree.report.state_hash()
    state = {"a": {1, 2}, "b": [1.5, None]}
    assert tree.report.state_hash() == first
    state["b"][0] = math.nextafter(1.5, 2)
    assert tree.report.state_hash() != first
    state = rules
    with pytest.raises(TypeError, match="state must be"):
        tree.report.state_hash()
