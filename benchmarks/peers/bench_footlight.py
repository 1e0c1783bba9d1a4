"""Footlight: python bench_footlight.py WORKLOAD N FRAMES"""

from collections import deque

import numpy as np
from common import HEIGHT, WIDTH, WORKLOAD, N, bulk, measure, offsets, place, speed

from footlight import Image, ImageTexture, MultiSprite2D, Node2D, PerspectivePlane, SceneTree, Sprite2D
from footlight._app.display import open_display  # The peers time their own loop, so this one does too.

tree = SceneTree()
tree.root.size, tree.root.clear_color = (WIDTH, HEIGHT), "black"
tree.root.canvas_item_default_texture_filter = tree.root.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST  # as the peers
window = open_display()
window.attach(tree)
texture = ImageTexture(Image(np.ones((4, 4))))
if WORKLOAD == "W7":
    middle = WIDTH / 2, HEIGHT / 2
    camera = {"camera_target": middle, "camera_pitch": 1.2, "camera_distance": 1200.0, "focal_length": 1200.0}
    world = tree.root.add_child(PerspectivePlane(position=middle, **camera))
else:
    world = tree.root.add_child(Node2D(y_sort_enabled=WORKLOAD == "W4"))


class Mover(Sprite2D):
    def _process(self, delta):
        x, y = self.position
        x += self.vx * delta
        y += self.vy * delta
        if x < 0 or x > 1280:
            self.vx = -self.vx
        if y < 0 or y > 720:
            self.vy = -self.vy
        self.position = x, y


class Turner(Node2D):
    def _process(self, delta):
        self.rotation += delta


def spawn(kind=Sprite2D):
    return world.add_child(kind(texture=texture, position=place()))


def update():
    """What the workload does outside its nodes' own scripts."""


if WORKLOAD in ("W1", "W4", "W7"):
    for _ in range(N):
        mover = spawn(Mover)
        mover.vx, mover.vy = speed()
elif WORKLOAD == "W2":
    positions, update = bulk()
    world.add_child(MultiSprite2D(texture=texture, positions=positions))
elif WORKLOAD == "W3":
    for _ in range(N // 100):
        parent, arms = world.add_child(Turner(position=place())), {}
        for x, y in offsets():
            arms[x] = arms.get(x) or parent.add_child(Node2D(x=x))
            arms[x].add_child(Sprite2D(texture=texture, y=y))
else:
    alive = deque(spawn() for _ in range(N))

    def update():
        for _ in range(N // 10 if WORKLOAD == "W6" else 0):
            alive.popleft().free()
            alive.append(spawn())


def frame():
    window.poll()
    update()
    tree.step()
    tree.draw()
    tree._fl_present()
    window.swap()


measure("footlight", frame, lambda path: tree.root.get_texture().get_image().save(path))
