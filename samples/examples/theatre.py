"""A ghost takes a Stage: a spot follows it, the house reacts, and the venue changes behind the curtains."""

import math

import footlight as fl
from footlight.scenes import Stage, Venue

CONTROLS = "1 to 5: a flip, a match, a miss, a win, a loss      S: sweep      V: next venue"
EVENTS = ("flip", "match", "miss", "win", "loss")
COLORS = ("#ffd9a0", "#7fd0ff", "#ff8fd0", "#a0ff9c")


class Main(fl.Node2D):
    shown = 0

    def _ready(self) -> None:
        self.stage = self.add_child(Stage(venue="theatre", light_color=COLORS[0]))
        self.ghost = self.stage.add_performer(fl.Node2D(position=(640, 590)), body=(-46, -110, 92, 104))
        picture = fl.load("footlight://shaders/preview/ghost.svg")
        self.ghost.add_child(fl.Sprite2D(texture=picture, position=(0, -70), scale=(150 / picture.get_height(),) * 2))
        self.stage.follow(self.ghost)
        self.stage.react("match")
        for name, key in (*zip(EVENTS, "12345", strict=True), ("sweep", "S"), ("venue", "V")):
            self.tree.input.bind(name, f"key:{key}")
        self.add_child(fl.CanvasLayer()).add_child(fl.Label(text=CONTROLS, position=(180, 650)))

    def _process(self, delta: float) -> None:
        self.ghost.x = 640 - 300 * math.sin(self.tree.time * 0.5)
        pressed = self.tree.input.is_action_just_pressed
        for event in filter(pressed, EVENTS):
            self.stage.react(event, at=self.ghost.position)
        if pressed("sweep"):
            self.stage.sweep()
        if pressed("venue") and self.stage.openness == 1:
            self.start_coroutine(self.move_on())

    async def move_on(self) -> None:
        await self.stage.move_curtains(0, 0.6)
        self.shown += 1
        self.stage.venue = Venue.NAMES[self.shown % len(Venue.NAMES)]
        self.stage.light_color = COLORS[self.shown % len(COLORS)]
        self.stage.move_curtains(1, 0.8)
