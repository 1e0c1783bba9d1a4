from itertools import combinations

import numpy as np
import pytest

from footlight import Camera2D, Image, ImageTexture, RandomStream, Rect2
from footlight.scenes import FloatingLabels


def test_labels_shown_together_are_at_different_heights_even_when_far_apart(game):
    labels = game.add(FloatingLabels())
    for number, x in enumerate((200, 200, 640, 1100)):
        assert labels.show_text(f"Card {number}", (x, 400))
    rects = list(labels.get_rects().values())
    assert rects[0].get_center() == (200, 400)
    assert all(abs(a.position.y - b.position.y) >= a.size.y for a, b in combinations(rects, 2))


@pytest.mark.parametrize("seed", range(3))
def test_a_storm_never_overlaps_floods_or_leaves_the_bounds(game, seed):
    bounds, rng, shown = Rect2(100, 50, 500, 300), RandomStream(seed), 0
    labels = game.add(FloatingLabels(bounds=bounds, max_labels=7))
    for _ in range(400):
        for _ in range(rng.randi_range(0, 3)):
            labels.font_size = rng.randi_range(12, 30)
            at = (rng.randf_range(0, 700), rng.randf_range(0, 400))
            shown += labels.show_text("wide " * rng.randi_range(0, 3) + str(rng.randi_range(0, 99)), at)
        game.step()
        rects = list(labels.get_rects().values())
        assert len(rects) <= 7 and all(bounds.grow(0.01).encloses(rect) for rect in rects)
        assert not any(a.intersects(b) for a, b in combinations(rects, 2))
    assert shown > 20 and labels.get_child_count() <= 64 + 7


def test_a_text_shows_once_at_a_time_rises_and_ends(game):
    labels = game.add(FloatingLabels(lifetime=1, rise_speed=40))
    assert labels.show_text("Crit", (300, 300)) and not labels.show_text("Crit", (900, 500))
    game.advance(0.5)
    assert labels.get_rects()["Crit"].get_center().y == pytest.approx(280)
    game.advance(0.6)
    assert not labels.get_rects() and labels.show_text("Crit", (900, 500))
    labels.clear()
    assert not labels.get_rects() and not labels.show_text("too long " * 50, (0, 0))


def test_the_ink_lies_inside_the_rectangle_and_the_rectangle_inside_the_view(game):
    game.add(Camera2D(position=(5000, 360)))
    labels = game.add(FloatingLabels())
    game.step()
    empty = game.screenshot().pixels.astype(int)
    labels.show_text("[b]Égypt[/b]", (0, 300), color="gold", icon=ImageTexture(Image(np.ones((8, 8, 4)))))
    game.advance(0.3)
    ys, xs = np.nonzero(abs(game.screenshot().pixels - empty).sum(2) > 30)
    rect = labels.get_rects()["[b]Égypt[/b]"].grow(1)
    assert len(xs) > 800 and rect.has_point((xs.min() + 4360, ys.min())) and rect.has_point((xs.max() + 4360, ys.max()))
