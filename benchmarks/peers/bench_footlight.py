"""Footlight: python bench_footlight.py WORKLOAD N FRAMES"""

from collections import deque

import numpy as np
from common import HEIGHT, WIDTH, WORKLOAD, N, bulk, measure, offsets, place, speed

from footlight import Image, ImageTexture, MultiSprite2D, Node2D, SceneTree, Sprite2D
from footlight._app.display import open_display  # The peers time their own loop, so this one does too.

tree = SceneTree()
tree.root.size = (WIDTH, HEIGHT)
window = open_display()
window.attach(tree)
texture = ImageTexture(Image(np.ones((4, 4))))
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


if WORKLOAD in ("W1", "W4"):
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


measure("footlight", frame)
