"""A game for the window's tests: it prints what it is told, and does what certain keys ask."""

import numpy as np

from footlight import (
    Image,
    ImageTexture,
    InputEventKey,
    InputEventMouseButton,
    Key,
    Node2D,
    Polygon2D,
    Settings,
    Sprite2D,
    launch,
)


class Main(Node2D):
    def _ready(self):
        noise = np.random.default_rng(1).integers(0, 256, (32, 32, 4), np.uint8)
        self.add_child(Sprite2D(texture=ImageTexture(Image(noise)), position=(700, 400), scale=(13, 13), rotation=0.3))
        self.add_child(Polygon2D(polygon=[(0, 0), (600, 50), (100, 500)], color=(1, 0.2, 0, 0.6)))
        input, root = self.tree.input, self.tree.root
        input.bind("up", Key.W)
        input.bind("right", Key.D)
        root.size_changed.connect(lambda: print("size", *root.size))
        root.focus_exited.connect(lambda: print("unfocused"))
        root.close_requested.connect(lambda: print("closing"))
        input.bindings_changed.connect(lambda: print("prompt", input.get_action_prompt("up")))
        print("start", root.mode, Settings.of(self.tree).fullscreen, input.get_action_prompt("up"))

    def _process(self, delta):
        for action in ("up", "right"):
            if self.tree.input.is_action_just_pressed(action):
                print("pressed", action)
            if self.tree.input.is_action_just_released(action):
                print("released", action)
        if self.tree.get_process_frames() == 3:
            print("running")

    def _input(self, event):
        if isinstance(event, InputEventMouseButton) and event.pressed:
            print("click", event.as_text(), *event.position.round(), event.double_click)
        if isinstance(event, InputEventKey) and not event.echo:
            print("key" if event.pressed else "keyup", event.as_text(), event.physical_keycode.name, event.unicode)
            if event.pressed:
                self.obey(event.physical_keycode)

    def obey(self, key):
        if key == Key.ESCAPE:
            self.tree.quit()
        elif key == Key.F1:
            raise RuntimeError("planted")
        elif key == Key.F2:
            self.tree.root.title, self.tree.root.size = "Renamed", (500, 400)
        elif key == Key.F3:
            launch(self.tree, Guest)
        elif key == Key.F4:
            print("clipboard", ascii(self.tree.input.clipboard_get()))
            self.tree.input.clipboard_set("Zoë 游戏")

    def _exit_tree(self):
        print("exit")


class Guest(Node2D):
    def _ready(self):
        self.tree.root.title = "Guest"
        self.tree.paused = True
        print("guest", *self.tree.root.size)
