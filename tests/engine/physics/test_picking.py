from bodies import record, shaped

from footlight import (
    Area2D,
    Camera2D,
    CanvasLayer,
    InputEventMouseButton,
    Node,
    PerspectivePlane,
    StaticBody2D,
)


def clicks(node):
    log = []

    def note(viewport, event, shape):
        if isinstance(event, InputEventMouseButton) and event.pressed:
            log.append(shape)

    node.input_event.connect(note)
    return log


def test_the_mouse_enters_and_leaves_whichever_moves(game):
    area = game.add(shaped(Area2D(position=(100, 100)), 20))
    log = record(area, "mouse_entered", "mouse_exited")
    for point, x in [((100, 100), 100), ((105, 100), 100), ((300, 100), 100), ((300, 100), 300), ((300, 100), 0)]:
        game.move_mouse(point)
        game.step(1)
        area.x = x
        game.step(2)
    assert [name for (name,) in log] == ["mouse_entered", "mouse_exited"] * 2


def test_a_click_goes_from_the_top_down_until_it_is_handled(game):
    class Greedy(Area2D):
        def _input_event(self, viewport, event, shape_idx):
            viewport.set_input_as_handled()

    kinds = [Area2D(), Greedy(), Area2D(), Area2D(visible=False), Area2D(input_pickable=False), StaticBody2D()]
    logs = [clicks(game.add(shaped(node, 50))) for node in kinds]
    game.click((10, 10))
    assert logs == [[], [0], [0], [], [], []]


def test_a_handled_click_picks_nothing(game):
    class Thief(Node):
        def _unhandled_input(self, event):
            self.get_viewport().set_input_as_handled()

    log = clicks(game.add(shaped(Area2D(), 50)))
    game.add(Thief())
    game.click((10, 10))
    assert log == []


def test_cameras_layers_and_planes_are_seen_through(game):
    plane = game.add(PerspectivePlane(position=(5000, 0)))
    game.add(Camera2D(position=(5000, 0)))
    nodes = [
        game.add(shaped(Area2D(position=(5300, 200)), 9)),
        game.add(CanvasLayer()).add_child(shaped(Area2D(position=(30, 30)), 9)),
        plane.add_child(shaped(Area2D(position=(-200, -200)), 9)),
    ]
    logs = [clicks(node) for node in nodes]
    game.step(1)
    to_view = game.tree.root.canvas_transform
    for point in [to_view * (5300, 200), (30, 30), to_view * plane.project((-200, -200))]:
        game.click(point)
    assert logs == [[0], [0], [0]]
