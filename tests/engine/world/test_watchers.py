import math
import sys

import pytest

from footlight import (
    Camera2D,
    CanvasLayer,
    Node,
    Node2D,
    RemoteTransform2D,
    SubViewport,
    VisibleOnScreenEnabler2D,
    VisibleOnScreenNotifier2D,
)


def watched(parent, **properties):
    notifier, heard = parent.add_child(VisibleOnScreenNotifier2D(**properties)), []
    notifier.screen_entered.connect(lambda: heard.append("in"))
    notifier.screen_exited.connect(lambda: heard.append("out"))
    return notifier, heard


def test_a_notifier_follows_moves_the_camera_and_visibility_without_gl(tree):
    holder = tree.root.add_child(Node2D(position=(109, 50)))
    notifier, heard = watched(holder)
    assert not notifier.is_on_screen()
    for change in (
        lambda: None,
        lambda: holder.set("x", 111),
        lambda: tree.root.add_child(Camera2D(position=(100, 50))),
        holder.hide,
        holder.show,
        lambda: notifier.set("rect", (50, 0, 5, 5)),
        lambda: tree.root.set("size", (200, 100)),
    ):
        before = notifier.is_on_screen()
        change()
        tree.step()
        tree.step()
        assert notifier.is_on_screen() != before
    assert heard == ["in", "out"] * 3 + ["in"]
    assert tree._renderer is None


def test_a_turned_and_scaled_rect_counts_where_it_lies(tree):
    notifier, _ = watched(tree.root, position=(50, -30), rect=(0, 0, 20, 1), rotation=math.pi / 2)
    tree.step()
    assert not notifier.is_on_screen()
    notifier.scale = (2, 1)
    tree.step()
    assert notifier.is_on_screen()


def test_layers_and_shared_worlds(tree):
    on_layer, _ = watched(layer := tree.root.add_child(CanvasLayer(offset=(-500, 0))), position=(550, 50))
    far, _ = watched(tree.root, position=(300, 300))
    tree.step()
    assert (on_layer.is_on_screen(), far.is_on_screen()) == (True, False)
    layer.hide()
    tree.root.add_child(SubViewport(world_2d=tree.root.world_2d))
    tree.step()
    assert (on_layer.is_on_screen(), far.is_on_screen()) == (False, True)


def test_a_listener_may_free_and_add_notifiers(tree):
    (first, _), (second, heard) = watched(tree.root), watched(tree.root)
    added = []
    first.screen_entered.connect(second.free)
    first.screen_entered.connect(lambda: added.extend(watched(tree.root)[1] for _ in range(200)))
    first.screen_entered.connect(first.queue_free)
    tree.step()
    tree.step()
    assert not heard and added == [["in"]] * 200


def python_calls(action):
    calls = []
    sys.setprofile(lambda frame, event, arg: calls.append(event))
    try:
        action()
    finally:
        sys.setprofile(None)
    return len(calls)


def test_more_notifiers_run_no_more_python(tree):
    camera, counts = tree.root.add_child(Camera2D()), []
    for count in (10, 1000):
        for index in range(count):
            tree.root.add_child(VisibleOnScreenNotifier2D(position=(index * 200, 0)))
        tree.step()
        camera.x += 1
        counts.append(python_calls(tree.step))
    assert counts[0] == counts[1]


class Walker(Node2D):
    def _physics_process(self, delta):
        self.x += 10


def test_an_enabler_runs_its_node_only_in_view(tree):
    walker = Walker(position=(-50, 50))
    enabler = walker.add_child(VisibleOnScreenEnabler2D())
    tree.root.add_child(walker)
    tree.step()
    assert walker.x == -50
    walker.x = 50
    for _ in range(20):
        tree.step()
    assert (walker.x, walker.process_mode) == (120, Node.PROCESS_MODE_DISABLED)
    walker.x, enabler.enable_mode = 50, VisibleOnScreenEnabler2D.ENABLE_MODE_WHEN_PAUSED
    tree.step()
    assert walker.process_mode == Node.PROCESS_MODE_WHEN_PAUSED


@pytest.fixture
def pair(tree):
    holder = tree.root.add_child(Node2D(name="Holder", position=(100, 0), scale=(2, 2)))
    target = holder.add_child(Node2D(name="Target"))
    return tree.root.add_child(RemoteTransform2D(remote_path="../Holder/Target")), target


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({}, (-45, 10, 0.5, 1.5)),
        ({"use_global_coordinates": False}, (10, 20, 0.5, 3)),
        ({"update_position": False}, (-50, 0, 0.5, 1.5)),
        ({"update_rotation": False, "update_scale": False}, (-45, 10, 0, 0.5)),
    ],
)
def test_a_remote_gives_the_chosen_parts(tree, pair, options, wanted):
    remote, target = pair
    for name, value in (options | {"position": (10, 20), "rotation": 0.5, "scale": (3, 3)}).items():
        remote.set(name, value)
    tree.step()
    assert (*target.position, target.rotation, target.scale.x) == pytest.approx(wanted)


def test_a_still_remote_leaves_its_target_free_and_outlives_it(tree, pair):
    remote, target = pair
    target.position = (7, 7)
    tree.step()
    assert target.position == (7, 7)
    target.free()
    remote.x = 5
    tree.step()


def test_a_chain_of_remotes_has_no_lag_and_is_interpolated(tree):
    camera = tree.root.add_child(Camera2D(name="Camera"))
    tree.root.add_child(RemoteTransform2D(name="Middle", remote_path="../Camera"))
    walker = tree.root.add_child(Walker())
    walker.add_child(RemoteTransform2D(remote_path="../../Middle"))
    tree.step()
    tree.step(1 / 120)
    assert (walker.x, camera.x, camera.get_screen_center_position().x) == pytest.approx((20, 20, 15))


def test_wrong_paths_are_reported(game):
    holder = game.add(Node2D())
    with game.expect_warning("no Node2D at"):
        holder.add_child(RemoteTransform2D(remote_path="Nobody"))
    with game.expect_warning("cannot steer"):
        holder.add_child(RemoteTransform2D(remote_path=".."))
    with game.expect_warning("no node at"):
        holder.add_child(VisibleOnScreenEnabler2D(enable_node_path="Nobody"))


def test_waking_one_node_costs_the_same_however_many_sleep(tree):
    counts = []
    for count in (10, 300):
        walkers = [tree.root.add_child(Walker(position=(-500, 50))) for _ in range(count)]
        for walker in walkers:
            walker.add_child(VisibleOnScreenEnabler2D())
        tree.step()
        idle = python_calls(tree.step)
        walkers[0].x = 50
        counts.append(python_calls(tree.step) - idle)
        assert walkers[0].can_process()
        walkers[0].free()
    assert counts[1] < counts[0] * 1.2
