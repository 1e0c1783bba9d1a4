import needs
import pytest
from pixels import box, extent, near, picture

from footlight import (
    Button,
    Camera2D,
    CanvasLayer,
    Key,
    Node,
    Sprite2D,
    SubViewport,
    SubViewportContainer,
)


def shown(tree, **properties):
    viewport = tree.root.add_child(SubViewport(size=(40, 40), **properties))
    return viewport, tree.root.add_child(Sprite2D(texture=viewport.get_texture(), centered=False))


def contained(tree, **properties):
    container = tree.root.add_child(SubViewportContainer(**properties))
    return container, container.add_child(SubViewport(size=(40, 30)))


def test_translucency_survives_a_viewport(tree):
    tree.root.clear_color = "white"
    viewport, _ = shown(tree, transparent_bg=True)
    viewport.add_child(box((1, 0, 0, 0.5), 0, 0, 100, 10))
    pixels = picture(tree)
    assert near(pixels[5, 5], (255, 127, 127)) and near(pixels[20, 5], (255, 255, 255))
    assert extent(pixels[..., 1] < 200) == (0, 0, 40, 10)


def test_the_background_is_the_windows_unless_set(tree):
    viewport, _ = shown(tree)
    tree.root.clear_color = "blue"
    assert near(picture(tree)[5, 5], (0, 0, 255))
    viewport.clear_color = "red"
    assert near(picture(tree)[5, 5], (255, 0, 0))


def test_update_modes(tree):
    viewport, sprite = shown(tree, render_target_update_mode=SubViewport.UPDATE_ONCE)
    mark = viewport.add_child(box("red", 0, 0, 5, 5))
    tree.draw()
    mark.x = 10
    assert (extent(picture(tree)[..., 0] > 0)[0], viewport.render_target_update_mode) == (0, 0)
    viewport.render_target_update_mode = SubViewport.UPDATE_WHEN_VISIBLE
    assert extent(picture(tree)[..., 0] > 0)[0] == 10
    sprite.hide()
    tree.draw()
    assert tree.get_draw_calls() == 0
    viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
    tree.draw()
    assert tree.get_draw_calls() == 1


def test_clear_modes(tree):
    viewport, _ = shown(tree, render_target_clear_mode=SubViewport.CLEAR_MODE_NEVER)
    mark = viewport.add_child(box("red", 0, 0, 5, 5))
    tree.draw()
    mark.x = 5
    assert extent(picture(tree)[..., 0] > 0) == (0, 0, 10, 5)
    viewport.render_target_clear_mode = SubViewport.CLEAR_MODE_ONCE
    assert extent(picture(tree)[..., 0] > 0) == (5, 0, 5, 5)
    assert viewport.render_target_clear_mode == SubViewport.CLEAR_MODE_NEVER


@pytest.mark.parametrize(("stretch", "side"), [(False, 5), (True, 20)])
def test_a_size_override(tree, stretch, side):
    viewport, _ = shown(tree, size_2d_override=(10, 10), size_2d_override_stretch=stretch)
    assert viewport.add_child(box("red", 0, 0, 5, 5)).get_viewport_rect().size == (10, 10)
    assert extent(picture(tree)[..., 0] > 0) == (0, 0, side, side)
    with pytest.raises(ValueError, match="over the limit"):
        viewport.size = (60_000, 60_000)


def test_viewports_that_show_each_other_have_no_lag(tree):
    first = tree.root.add_child(SubViewport(size=(8, 8)))
    second, _ = shown(tree)
    second.add_child(Sprite2D(texture=first.get_texture(), centered=False))
    inner = first.add_child(SubViewport(size=(4, 4), clear_color="red"))
    first.add_child(Sprite2D(texture=inner.get_texture(), centered=False))
    assert extent(picture(tree)[..., 0] > 0) == (0, 0, 4, 4)


def test_a_container_takes_the_viewports_size_or_gives_its_own(tree):
    container, viewport = contained(tree, position=(10, 10))
    viewport.clear_color = "red"
    tree.step()
    assert extent(picture(tree)[..., 0] > 0) == (10, 10, 40, 30)
    assert container.size == (40, 30)
    container.stretch, container.stretch_shrink, container.size = True, 4, (80, 60)
    assert extent(picture(tree)[..., 0] > 0) == (10, 10, 80, 60)
    assert viewport.size == (20, 15)
    container.hide()
    assert viewport.render_target_update_mode == SubViewport.UPDATE_DISABLED


class Listener(Node):
    def _ready(self):
        self.heard = []

    def _unhandled_input(self, event):
        if event.is_pressed():
            self.heard.append(getattr(event, "position", "key"))


def test_input_goes_through_a_container_once(game, tree):
    container, viewport = contained(tree, position=(20, 20), stretch=True, stretch_shrink=2, size=(80, 80))
    inside, outside = viewport.add_child(Listener()), game.add(Listener())
    game.tap(Key.A)
    game.click((5, 5))
    game.click((30, 40))
    game.tap(Key.A)
    assert container.has_focus()
    assert inside.heard == ["key", (5, 10), "key"]
    assert outside.heard == ["key", (5, 5), (30, 40), "key"]
    assert viewport.get_mouse_position() == (5, 10)


def test_a_control_inside_takes_the_click_and_loses_the_hover(game, tree):
    _, viewport = contained(tree, position=(20, 20))
    button, outside, presses = viewport.add_child(Button(size=(40, 30))), game.add(Listener()), []
    button.pressed.connect(lambda: presses.append(1))
    game.click((30, 30))
    assert (presses, outside.heard, viewport.gui_get_hovered_control()) == ([1], [], button)
    game.click((90, 90))
    assert viewport.gui_get_hovered_control() is None


def test_split_screen_shares_the_world_but_not_the_layers(tree):
    (_, left), (_, right) = contained(tree), contained(tree, position=(50, 0))
    player = left.add_child(box("red", 500, 500, 4, 4))
    left.add_child(CanvasLayer()).add_child(box("blue", 0, 0, 3, 3))
    player.add_child(Camera2D())
    player.add_child(Camera2D(custom_viewport=right, position=(10, 0)))
    right.world_2d = left.world_2d
    pixels = picture(tree)
    assert (extent(pixels[:, :50, 0] > 0), extent(pixels[:, 50:, 0] > 0)) == ((20, 15, 4, 4), (10, 15, 4, 4))
    assert extent(pixels[..., 2] > 0) == (0, 0, 3, 3)
    with pytest.raises(TypeError, match="another viewport's world_2d"):
        right.world_2d = left


def test_the_cull_mask_chooses_visibility_layers(tree):
    tree.root.add_child(box("red", 0, 0, 5, 5, visibility_layer=2))
    tree.root.add_child(box("red", 10, 0, 5, 5))
    tree.root.canvas_cull_mask = 1
    assert extent(picture(tree)[..., 0] > 0) == (10, 0, 5, 5)


def test_the_platformers_split_screen_shows_each_player_to_both(game):
    with game.expect_warning():  # It has no scripts.
        scene = game.load(needs.shared("godot/projects/platformer/game_splitscreen.tscn"))
    left, right, second = (scene.get_node(path) for path in ("%Viewport1", "%Viewport2", "%Player2"))
    right.world_2d = left.world_2d
    second.get_node("Camera").custom_viewport = right
    second.get_node("Camera").make_current()
    game.step(2)
    with_player = [view.get_texture().get_image().pixels for view in (left, right)]
    second.hide()
    for view, before, column in zip((left, right), with_player, (260, 200), strict=True):
        x, _, width, _ = extent((view.get_texture().get_image().pixels != before).any(axis=2))
        assert x < column < x + width < x + 70
