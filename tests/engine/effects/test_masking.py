import pytest
from pixels import box, extent, near, picture, solid

from footlight import CanvasModulate, Node2D, Sprite2D, Vector2
from footlight._render.store import Flag


@pytest.mark.parametrize(("mode", "beside"), [(1, (0, 0, 0)), (2, (0, 0, 255))])
def test_clip_children(tree, mode, beside):
    parent = tree.root.add_child(box("blue", 20, 20, 40, 40, clip_children=mode))
    parent.add_child(Node2D()).add_child(box("red", 20, 20, 40, 40))
    tree.root.add_child(box("green", 55, 55, 20, 20))
    shot = picture(tree)
    assert extent(shot[..., 0] == 255) == (40, 40, 20, 20)
    assert near(shot[30, 30], beside)
    assert extent(shot[..., 1] == 255) == (55, 55, 20, 20)
    parent.clip_children = 0
    assert extent(picture(tree)[..., 0] == 255) == (40, 40, 40, 40)


def test_clipping_follows_alpha_nests_and_is_tinted_once(tree):
    tree.root.add_child(CanvasModulate(color=(0.5, 1, 1)))
    outer = tree.root.add_child(Sprite2D(texture=solid((1, 1, 1, 0.5), 50), centered=False, clip_children=1))
    outer.add_child(box("white", 30, 0, 99, 10, clip_children=1)).add_child(box("white", -99, -99, 999, 999))
    shot = picture(tree)
    assert extent(shot[..., 1] > 0) == (30, 0, 20, 10)
    assert near(shot[5, 40], (64, 128, 128))


def test_a_viewport_shows_the_items_that_share_a_layer_with_it_as_all_their_parents_do(tree):
    def shown(mask):
        tree.root.canvas_cull_mask = mask
        return (picture(tree)[5, [5, 15, 25, 35], 0] > 0).tolist()

    first, _, both = (tree.root.add_child(box("red", x * 10, 0, 10, 10, visibility_layer=x + 1)) for x in range(3))
    first.add_child(box("red", 30, 0, 10, 10, visibility_layer=3))
    assert (shown(1), shown(2)) == ([True, False, True, True], [False, True, True, False])
    both.set_visibility_layer_bit(0, False)
    both.set_visibility_layer_bit(1, False)
    assert shown(0xFFFFFFFF) == [True, True, False, True]


def test_a_repeating_node_draws_all_below_it_at_each_shift(tree):
    class Twice(Node2D):
        _fl_own_flags = Flag.ITEM | Flag.REPEATS

        def _fl_repeat_shifts(self, placed):
            return [Vector2(0, 0), Vector2(50, 0)]

    tree.root.add_child(Twice()).add_child(box("red", 0, 0, 10, 10))
    tree.root.add_child(box("green", 0, 20, 10, 10))
    shot = picture(tree)
    assert (extent(shot[..., 0] > 0), extent(shot[..., 1] > 0)) == ((0, 0, 60, 10), (0, 20, 10, 10))
