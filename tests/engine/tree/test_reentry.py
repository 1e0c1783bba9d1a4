"""Scripts that change the tree from inside its callbacks, that raise, or that take names the engine has."""

import gc
import random
import weakref

import numpy as np
import pytest

from footlight import (
    AtlasTexture,
    FootlightError,
    Image,
    ImageTexture,
    Node,
    Node2D,
    SceneTree,
    Sprite2D,
    Timer,
    is_instance_valid,
)
from footlight._tree import lifecycle, paths


def assert_whole(tree):
    """The store holds exactly the nodes below the root, each under its parent."""
    nodes, store = [tree.root, *paths.descendants(tree.root)], tree._fl_store
    assert set(store.nodes) - {None} == set(nodes)
    for node in nodes[1:]:
        assert store.nodes[store.parent[node._fl_slot]] is node.get_parent()


class Enemy(Node2D):
    def _exit_tree(self):
        self.get_parent().add_child(Node2D(name="Loot"))


def test_what_is_spawned_on_exit_stays_unless_its_parent_is_going_too(tree):
    level = tree.root.add_child(Node2D())
    first, _ = level.add_child(Enemy()), level.add_child(Enemy())
    first.free()
    assert level.get_node("Loot").is_inside_tree()
    level.free()
    assert tree.get_node_count() == 1
    assert_whole(tree)


def test_an_exception_on_exit_leaves_the_scene_changed_and_the_tree_whole(tree):
    class Faulty(Node):
        def _exit_tree(self):
            raise KeyError(self.name)

    old = Node(name="Old")
    nodes = [old.add_child(Faulty(name=name)) for name in "AB"]
    tree.change_scene_to_node(old)
    tree.step()
    tree.change_scene_to_node(new := Node())
    with pytest.raises(KeyError, match="B") as caught:
        tree.step()
    assert caught.value.__notes__ == ["In <Faulty /root/Old/B>", "After that: KeyError('A')"]
    assert not any(map(is_instance_valid, [old, *nodes]))
    assert tree.root.get_children() == [new]
    assert_whole(tree)


def test_closing_frees_everything_despite_an_exception():
    tree = SceneTree()
    first, last, waiting = tree.root.add_child(Node()), tree.root.add_child(Node()), Node()
    last.tree_exiting.connect(lambda: 1 / 0)
    tree.change_scene_to_node(waiting)
    with pytest.raises(ZeroDivisionError):
        tree.close()
    assert not any(map(is_instance_valid, [first, last, waiting]))


def test_freeing_the_parent_of_a_leaving_node_is_explained(tree):
    parent = tree.root.add_child(Node())
    node = parent.add_child(Node())
    node.tree_exiting.connect(parent.free)
    with pytest.raises(FootlightError, match="queue_free"):
        node.free()
    assert parent.get_child_count() == 0
    assert_whole(tree)


def test_a_node_can_be_rescued_from_being_freed(tree):
    bullet = tree.root.add_child(Node2D())
    trail = bullet.add_child(Node2D())

    async def fade():
        await trail.wait(0.05)
        trail.hide()

    trail.start_coroutine(fade())
    bullet.tree_exiting.connect(lambda: trail.reparent(tree.root))
    bullet.tree_exited.connect(lambda: tree.root.add_child(bullet), one_shot=True)
    bullet.queue_free()
    tree.step(0.1)
    assert not trail.visible
    assert bullet.is_inside_tree()
    assert not bullet.is_queued_for_deletion()
    assert_whole(tree)
    bullet.tree_exiting._connections.clear()


@pytest.mark.parametrize("seed", range(20))
def test_any_change_from_any_callback_leaves_the_tree_whole(seed):
    chance, tree, made, budget = random.Random(seed), SceneTree(), [], iter(range(150))
    moving = []

    def meddle(*_):
        live = [node for node in made if is_instance_valid(node)]
        if not live or chance.random() < 0.7 or next(budget, None) is None:
            return
        node, other = chance.choice(live), chance.choice(live)
        try:
            match chance.choice([1, 3, 5] if moving else range(8)):
                case 0:
                    node.free()
                case 1:
                    node.queue_free()
                case 2 if node.get_parent() and node is not other and not node.is_ancestor_of(other):
                    moving.append(node)  # To free the place that it goes to would be the script's own mistake.
                    try:
                        Node.reparent(node, other)
                    finally:
                        moving.pop()
                case 3:
                    tree.paused = not tree.paused
                case 4:
                    made.remove(scene := make())
                    tree.change_scene_to_node(scene)
                case _:
                    node.add_child(make())
        except FootlightError as error:
            assert "queue_free" in str(error)

    class Meddler(Node2D):
        _enter_tree = _exit_tree = _process = _physics_process = meddle

        async def _ready(self):
            self.create_tween().set_loops().tween_callback(meddle).set_delay(0.02)
            try:
                meddle()
                while is_instance_valid(self) and self.is_inside_tree():
                    await self.wait()
                    meddle()
            finally:
                meddle()

    def make():
        made.append(node := Meddler())
        for name in ("ready", "tree_entered", "tree_exiting", "tree_exited", "child_entered_tree"):
            getattr(node, name).connect(meddle)
        node.add_child(Timer(wait_time=0.02, autostart=True)).timeout.connect(meddle)
        return node

    try:
        for _ in range(12):
            tree.root.add_child(make())
            tree.step()
            assert_whole(tree)
    finally:
        budget = iter(())
        tree.close()
    assert tree.get_node_count() == 1


def test_a_finally_block_still_has_the_tree_and_nothing_that_is_freed_wakes(tree):
    log = []

    class Cutscene(Node):
        async def part(self):
            self.tree.paused = True
            try:
                await self.wait(9)
            finally:
                self.tree.paused = False

    async def follow(task, word):
        await task
        log.append(word)

    scene = tree.root.add_child(Cutscene())
    part = scene.start_coroutine(scene.part())
    scene.start_coroutine(follow(part, "own"))
    scene.add_child(Node()).start_coroutine(follow(part, "child"))
    tree.root.start_coroutine(follow(part, "outside"))
    scene.free()
    assert (tree.paused, log) == (False, ["outside"])


def test_a_timer_fires_once_though_a_listener_raises(tree):
    log = []
    tree.create_timer(0).timeout.connect(lambda: log.append(1))
    tree.create_timer(0).timeout.connect(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        tree.step()
    tree.step()
    assert log == [1]


def test_a_tween_goes_no_further_once_its_node_is_freed_or_it_is_stopped(tree):
    log, node = [], tree.root.add_child(Node())
    bound = node.create_tween()
    bound.tween_callback(node.free)
    bound.tween_callback(lambda: log.append("freed"))
    killed = tree.create_tween()
    killed.tween_interval(0)
    killed.step_finished.connect(lambda _: killed.kill())
    killed.finished.connect(lambda: log.append("killed"))
    tree.step()
    assert log == []


def test_a_whole_number_property_tweens_to_a_float(tree):
    node = tree.root.add_child(Node2D())
    node.create_tween().tween_property(node, "z_index", 10.0, 0.1)
    tree.step(0.031)
    assert node.z_index == 3


def test_a_scene_that_is_freed_before_its_turn_changes_nothing(tree):
    tree.change_scene_to_node(old := Node())
    tree.step()
    for _ in range(2):
        tree.change_scene_to_node(new := Node())
        new.free()
    tree.step()
    assert tree.current_scene is old


def test_scenes_that_are_left_are_collected(tree):
    class Level(Node2D):
        async def _ready(self):
            self.add_child(Sprite2D(texture=texture)).add_to_group("things")
            self.create_tween().set_loops().tween_property(self, "x", 5, 1)
            self.tree.process_frame.connect(lambda: self.x)
            await self.tree.create_timer(1000)

    texture, levels = ImageTexture(Image.create_empty(2, 2)), []
    for _ in range(20):
        tree.change_scene_to_node(Level())
        tree.step()
        levels.append(weakref.ref(tree.current_scene))
    tree.step()
    gc.collect()
    assert [level() for level in levels if level() is not None] == [tree.current_scene]


def test_nodes_know_when_they_are_freed_together(tree):
    level, outsider, seen = tree.root.add_child(Node()), tree.root.add_child(Node()), []
    one, other = level.add_child(Node()), level.add_child(Node())
    other.tree_exiting.connect(lambda: seen.extend(lifecycle.freed_together(other, each) for each in (one, outsider)))
    level.reparent(outsider)
    level.free()
    assert seen == [False, False, True, False]


def test_a_script_may_use_a_signals_name_for_a_variable(tree):
    class Spy(Node2D):
        def _enter_tree(self):
            self.ready = self.hidden = self.tree_exited = False

    spy = Spy()
    spy.visibility_changed.connect(lambda: None)
    tree.root.add_child(spy).hide()
    tree.root.remove_child(spy)
    assert spy.ready is False


@pytest.mark.parametrize("body", [{"position": (5, 5)}, {"z_index": 3}, {"scale": lambda self: 2}])
def test_a_class_variable_that_would_hide_a_property_is_refused(body):
    with pytest.raises(TypeError, match=f'Player hides the property "{next(iter(body))}"'):
        type("Player", (Node2D,), body)


def test_a_node_with_a_length_of_zero_is_still_a_parent(tree):
    class Hand(Node2D):
        def __len__(self):
            return 0

    hand = tree.root.add_child(Hand(process_mode=Node.PROCESS_MODE_DISABLED))
    card = hand.add_child(Node2D(process_mode=Node.PROCESS_MODE_ALWAYS))
    card.process_mode = Node.PROCESS_MODE_INHERIT
    assert (card.get_index(), card.can_process()) == (0, False)
    assert_whole(tree)


def test_freeing_is_not_seen_by_a_subclass_hook_and_leaves_a_false_node():
    kinds = {}

    class Monster(Node):
        def __init_subclass__(cls, *, kind):
            super().__init_subclass__()
            kinds[kind] = cls

    class Bat(Monster, kind="bat"):
        pass

    bat = Bat()
    assert bat
    bat.free()
    assert not bat
    assert kinds == {"bat": Bat}


def test_a_duplicate_does_not_double_what_a_constructor_makes():
    class Ship(Node2D):
        def __init__(self):
            super().__init__()
            self.guns = [self.add_child(Node2D()) for _ in range(2)]

    ship = Ship()
    ship.guns[1].x = 7
    ship.add_child(Node2D(x=9))
    twin = ship.duplicate()
    assert [gun.x for gun in twin.get_children()] == [0, 7, 9]
    assert twin.get_children()[:2] == twin.guns


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda node: node.get_child(0), "/root/A> has 0 children"),
        (lambda node: node.get_node(Node), "must be text"),
        (lambda node: node.reparent("Other"), "only move under a node"),
        (lambda node: Node().reparent(node), "Use add_child"),
        (lambda node: node.set("owner", "player"), "not one of its ancestors"),
        (lambda node: node.wait(float("nan")), "not NaN"),
        (lambda node: node.call_deferred(node.show()), "Leave out the brackets"),
        (lambda node: node.create_tween().tween_callback(node.show()), "Leave out the brackets"),
        (lambda node: node.create_tween().tween_property([], "x", 1, 1), "needs a node or a resource"),
        (lambda node: node.create_tween().set_trans("sine"), "Tween.TRANS_"),
        (lambda node: node.create_tween().tween_property(node, "x", 1, 1).set_ease(4), "Tween.EASE_"),
        (lambda node: node.tree.change_scene_to_node("level.tscn"), "change_scene_to_file"),
        (lambda node: node.tree.change_scene_to_packed("level.tscn"), "change_scene_to_file"),
        (lambda node: ImageTexture(np.zeros((2, 2))), r"Use Image\(array\)"),
        (lambda node: Image("ghost.png"), r"load\(\)"),
        (lambda node: (part := AtlasTexture()).set("atlas", AtlasTexture(atlas=part)), "part of itself"),
    ],
)
def test_a_likely_mistake_is_explained_where_it_is_made(tree, mistake, message):
    with pytest.raises((TypeError, ValueError, IndexError), match=message):
        mistake(tree.root.add_child(Node2D(name="A")))


def test_an_image_clips_whole_numbers_and_a_part_follows_a_sheet_that_was_empty():
    assert Image(np.array([[300, -5]])).pixels[0, :, 0].tolist() == [255, 0]
    sheet, changes = ImageTexture(), []
    part = AtlasTexture(atlas=sheet)
    part.changed.connect(lambda: changes.append(part.get_size()))
    sheet.update(Image.create_empty(4.0, 2.0))
    assert changes == [(4, 2)]
