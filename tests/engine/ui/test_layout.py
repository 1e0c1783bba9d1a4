import gc
import math
import sys
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import footlight as fl
from footlight import Control
from footlight._nodes.ui.rows import share

EXPAND = {"size_flags_horizontal": Control.SIZE_EXPAND_FILL, "size_flags_vertical": Control.SIZE_EXPAND_FILL}


def rect(control):
    return (*control.position, *control.size)


def filled(game, container, *sizes, **flags):
    children = [container.add_child(Control(custom_minimum_size=size, **flags)) for size in sizes]
    game.add(container)
    game.step()
    return children


@pytest.mark.parametrize(
    "preset, expected",
    [
        (Control.PRESET_BOTTOM_RIGHT, (1170, 670, 100, 40)),
        (Control.PRESET_CENTER, (590, 340, 100, 40)),
        (Control.PRESET_BOTTOM_WIDE, (10, 670, 1260, 40)),
        (Control.PRESET_FULL_RECT, (10, 10, 1260, 700)),
    ],
)
def test_presets(game, preset, expected):
    control = game.add(Control(size=(100, 40)))
    control.set_anchors_and_offsets_preset(preset, Control.PRESET_MODE_KEEP_SIZE, 10)
    assert (rect(control), control.anchors_preset) == (expected, preset)


def test_a_preset_in_the_constructor_keeps_growing_content_in_place(game):
    label = game.add(fl.Label(text="Hi", anchors_preset=Control.PRESET_CENTER))
    label.text = "A good deal longer"
    game.tree.root.size = (800, 600)
    game.step()
    assert label.get_rect().get_center() == (400, 300)
    assert label.size.x > 100


def test_a_sprite_lends_its_size_but_not_its_corner(game):
    sprite = game.add(fl.Sprite2D(texture=fl.ImageTexture(fl.Image.create_empty(40, 20))))
    assert rect(sprite.add_child(Control(anchors_preset=Control.PRESET_FULL_RECT))) == (0, 0, 40, 20)


def test_moving_an_anchor_keeps_the_edge_unless_asked(game):
    control = game.add(Control(position=(10, 10), size=(100, 40)))
    control.set_anchor(fl.SIDE_LEFT, 0.5)
    assert (rect(control), control.anchor_right) == ((10, 10, 100, 40), 0.5)
    control.anchor_right = 1
    assert control.size.x == 740


def test_rotation_and_scale_turn_about_the_pivot(game):
    control = game.add(
        Control(position=(100, 100), size=(40, 20), pivot_offset=(20, 10), rotation=math.pi, scale=(2, 2))
    )
    assert control.global_position == pytest.approx((160, 130))
    control.global_position = (0, 0)
    assert control.global_position == pytest.approx((0, 0))


@pytest.mark.parametrize(
    "name, value", [("position", (math.nan, 0)), ("offset_left", math.inf), ("size", (1, math.inf))]
)
def test_a_place_that_is_no_number_is_refused(name, value):
    with pytest.raises(ValueError, match=name):
        Control().set(name, value)


def test_a_change_deep_down_reaches_the_top_in_one_step(game):
    top = inner = fl.VBoxContainer()
    for _ in range(30):
        inner = inner.add_child(fl.HBoxContainer())
    label = inner.add_child(fl.Label(text="a"))
    game.add(top)
    game.step()
    label.text = "two\nlines"
    game.step()
    assert top.size.y == 23 + 3 + 23
    label.hide()
    game.step()
    assert top.size == (0, 0)


def test_wrapped_text_makes_its_container_as_tall_as_it_needs_and_no_taller(game):
    box = fl.VBoxContainer(size=(200, 0))
    label = box.add_child(fl.Label(text="word " * 20, autowrap_mode=fl.TextServer.AUTOWRAP_WORD))
    below = box.add_child(fl.Button())
    game.add(box)
    game.step()
    assert (label.get_line_count(), below.position.y, box.size.y) == (5, 5 * 26 - 3 + 4, 131 + 31)


@settings(max_examples=200, derandomize=True)
@given(st.integers(0, 2000), st.lists(st.tuples(st.integers(0, 300), st.none() | st.floats(0.1, 9)), max_size=8))
def test_sharing_fills_the_room_exactly_and_keeps_every_minimum(room, children):
    least, ratios = [each[0] for each in children], [each[1] for each in children]
    lengths = share(room, least, ratios)
    assert all(
        length >= own if ratio else length == own for length, own, ratio in zip(lengths, least, ratios, strict=True)
    )
    assert sum(lengths) == (max(room, sum(least)) if any(ratios) else sum(least))


def test_a_grid_sizes_columns_and_rows_by_their_largest(game):
    grid = fl.GridContainer(columns=2, size=(200, 0))
    cells = filled(game, grid, (10, 10), (20, 30), (50, 5))
    cells[1].size_flags_horizontal = Control.SIZE_EXPAND_FILL
    game.step()
    assert [rect(cell) for cell in cells] == [(0, 0, 50, 30), (54, 0, 146, 30), (0, 34, 50, 5)]


def test_a_flow_wraps_and_grows(game):
    flow = fl.HFlowContainer(size=(100, 0), alignment=fl.FlowContainer.ALIGNMENT_END)
    cells = filled(game, flow, (40, 10), (40, 20), (40, 10))
    assert [cell.position for cell in cells] == [(16, 0), (60, 0), (60, 24)]
    assert (flow.size.y, flow.get_line_count()) == (34, 2)


def test_an_aspect_ratio_container_fits_its_child(game):
    assert rect(*filled(game, fl.AspectRatioContainer(size=(300, 100), ratio=2), (0, 0))) == (50, 0, 200, 100)


def test_a_right_to_left_layout_is_mirrored(game):
    row = fl.HBoxContainer(size=(100, 10), layout_direction=Control.LAYOUT_DIRECTION_RTL)
    assert [cell.position.x for cell in filled(game, row, (10, 0), (20, 0))] == [90, 66]


def test_a_childs_own_direction_does_not_move_it_in_a_container(game):
    cells = filled(game, fl.HBoxContainer(size=(100, 10)), (10, 0), (20, 0))
    cells[1].layout_direction = Control.LAYOUT_DIRECTION_RTL
    game.step()
    assert [cell.position.x for cell in cells] == [0, 14]


def test_a_script_can_be_a_container(game):
    class Stairs(fl.Container):
        def _ready(self):
            self.sort_children.connect(self.place)

        def _get_minimum_size(self):
            return (10 * self.get_child_count(),) * 2

        def place(self):
            for step, node in enumerate(self.get_children()):
                self.fit_child_in_rect(node, (step * 10, step * 10, 10, 10))

    stairs = Stairs()
    assert (rect(filled(game, stairs, (0, 0), (0, 0))[1]), stairs.size) == ((10, 10, 10, 10), (20, 20))


def test_a_layout_that_never_settles_warns_and_ends(game):
    box = fl.VBoxContainer()
    (child,) = filled(game, box, (10, 10))
    child.resized.connect(lambda: child.set("custom_minimum_size", child.size + fl.Vector2.ONE))
    child.custom_minimum_size = (20, 20)
    with game.expect_warning("never settles"):
        game.step()


def test_a_split_is_dragged_within_the_minimum_sizes(game):
    split = fl.HSplitContainer(size=(412, 100))
    left, right = filled(game, split, (50, 0), (80, 0), **EXPAND)
    assert (rect(left), rect(right)) == ((0, 0, 200, 100), (212, 0, 200, 100))
    game.move_mouse((205, 50))
    game.press(fl.MouseButton.LEFT)
    game.move_mouse((900, 50))
    game.step()
    assert (right.size.x, split.split_offset) == (80, 120)
    left.hide()
    game.step()
    assert rect(right) == (0, 0, 412, 100)


def test_a_scroll_container_scrolls_by_wheel_and_by_bar(game):
    scroll = fl.ScrollContainer(size=(100, 80), scroll_vertical=200)
    (content,) = filled(game, scroll, (50, 400), **EXPAND)
    assert (rect(content), scroll.get_h_scroll_bar().visible) == ((0, -200, 88, 400), False)
    game.click((20, 20), fl.MouseButton.WHEEL_DOWN)
    assert content.position.y == -210
    game.move_mouse((96, 50))
    game.press(fl.MouseButton.LEFT)
    game.move_mouse((96, 500))
    game.step()
    assert scroll.scroll_vertical == 320
    content.custom_minimum_size = (50, 20)
    game.step()
    assert (rect(content), scroll.get_v_scroll_bar().visible) == ((0, 0, 100, 80), False)


def test_a_new_row_can_be_scrolled_to_at_once(game):
    scroll = game.add(fl.ScrollContainer(size=(100, 80)))
    rows = scroll.add_child(fl.VBoxContainer())
    for _ in range(20):
        last = rows.add_child(Control(custom_minimum_size=(10, 20)))
    scroll.ensure_control_visible(last)
    game.step()
    assert last.get_global_rect().end.y == 80


def test_an_idle_frame_runs_no_ui_code(game):
    page = game.load("controls")
    for bar in page.find_children("*", fl.ProgressBar, owned=False):
        bar.indeterminate = False
    game.step(2, draw=True)
    files = set()
    sys.setprofile(lambda frame, *_: files.add(frame.f_code.co_filename.replace("\\", "/")))
    game.step()
    sys.setprofile(None)
    assert files
    assert not [file for file in files if "/_nodes/ui/" in file]


CONTROLS = [name for name in fl.__all__ if isinstance(kind := getattr(fl, name), type) and issubclass(kind, Control)]


@pytest.mark.parametrize("name", CONTROLS)
def test_every_control_can_be_drawn_copied_moved_and_collected(game, name):
    game.tree.root.size = (64, 64)
    home, control = game.add(Control()), game.add(getattr(fl, name)(size=(40, 30)))
    game.click((5, 5))
    game.screenshot()
    control.reparent(home)
    twin = game.add(control.duplicate())
    game.step(draw=True)
    assert (twin.size, twin.get_children()) == (control.size, [])
    gone = weakref.ref(control)
    for node in (home, twin):
        node.free()
    del control
    game.step(draw=True)
    if gone() is not None:
        gc.collect()
    assert (gone(), game.tree.get_node_count()) == (None, 1)
