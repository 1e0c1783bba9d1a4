"""Arcade: python bench_arcade.py WORKLOAD N FRAMES"""

import math
from collections import deque
from operator import attrgetter

import pyglet

pyglet.options.debug_gl = False
import arcade
from common import DT, HEIGHT, WIDTH, WORKLOAD, N, bulk, measure, offsets, place, speed
from PIL import Image

window = arcade.Window(WIDTH, HEIGHT, vsync=False, antialiasing=False)
texture = arcade.Texture(Image.new("RGBA", (4, 4), "white"))
sprites = arcade.SpriteList(capacity=max(N, 100))


class Mover(arcade.BasicSprite):
    __slots__ = ("vx", "vy")

    def update(self, delta_time):
        x, y = self.position
        x += self.vx * delta_time
        y += self.vy * delta_time
        if x < 0 or x > 1280:
            self.vx = -self.vx
        if y < 0 or y > 720:
            self.vy = -self.vy
        self.position = x, y


def spawn(cls=arcade.BasicSprite):
    sprite = cls(texture, 1, *place())
    sprites.append(sprite)
    return sprite


if WORKLOAD in ("W1", "W4"):
    movers = [spawn(Mover) for _ in range(N)]
    for mover in movers:
        mover.vx, mover.vy = speed()

    def update():
        for mover in movers:  # faster than SpriteList.update, which forwards *args
            mover.update(DT)
        if WORKLOAD == "W4":
            sprites.sort(key=attrgetter("center_y"))

elif WORKLOAD == "W2":  # numpy straight into the list's GPU buffer
    import numpy as np

    for _ in range(N):
        spawn()
    sprites.draw()
    pos, step = bulk()
    rows = np.zeros((N, 4), "f4")

    def update():
        step()
        rows.view("c8")[:, 0] = pos.view("c8")[:, 0]
        buffer = sprites.data.buffer_positions_angle
        buffer.orphan()
        buffer.write(rows)

elif WORKLOAD == "W3":  # no scene graph: the script composes the transforms
    parents = [[*place(), 0.0, [(spawn(arcade.Sprite), *o) for o in offsets()]] for _ in range(N // 100)]

    def update():
        for parent in parents:
            parent[2] += DT
            x, y, angle, children = parent
            c, s, degrees = math.cos(angle), math.sin(angle), -math.degrees(angle)
            for sprite, u, v in children:
                sprite.position = x + c * u - s * v, y + s * u + c * v
                sprite.angle = degrees

else:
    alive = deque(spawn() for _ in range(N))

    def update():
        if WORKLOAD == "W6":
            for _ in range(N // 10):
                alive.popleft().remove_from_sprite_lists()
                alive.append(spawn())


def frame():
    window.dispatch_events()
    update()
    window.clear()
    sprites.draw(pixelated=True)
    window.flip()


def save_picture(path):
    window.clear()
    sprites.draw(pixelated=True)
    arcade.get_image().save(path)


measure("arcade", frame, save_picture)
