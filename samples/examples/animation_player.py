"""An AnimationPlayer cross-fades a robot between three keyframed animations."""

import math

from footlight import Animation, AnimationLibrary, AnimationPlayer, ColorRect, InputEvent, Label, Node2D, Polygon2D

FORTH, BACK = [0.6, -0.6], [-0.6, 0.6]
LIMBS = {"Left:rotation": FORTH, "Right:rotation": BACK, "Arm:rotation": BACK, "FarArm:rotation": FORTH}
POSES = {  # for each animation its length in seconds, and for each property the values that it goes through
    "walk": (0.9, LIMBS | {".:y": [-130.0, -150.0] * 2}),
    "wave": (0.6, {"Arm:rotation": [-2.6, -1.8], "Head:rotation": [0.1, -0.05]}),
    "jump": (0.9, {".:y": [-150.0, -280.0, -310.0, -260.0], "Left:rotation": [0.0, 1.1], "Arm:rotation": [0.0, -2.4]}),
}
REST = {".:y": [-150.0]} | {f"{part}:rotation": [0.0] for part in ("Left", "Right", "Arm", "FarArm", "Head")}


def animation(seconds: float, poses: dict[str, list[float]]) -> Animation:
    loop = Animation(length=seconds, loop_mode=Animation.LOOP_LINEAR)
    for path, values in (REST | poses).items():
        track = loop.add_track(Animation.TYPE_VALUE)
        loop.track_set_path(track, path)
        loop.track_set_interpolation_type(track, Animation.INTERPOLATION_CUBIC)
        for index, value in enumerate(values):
            loop.track_insert_key(track, seconds * index / len(values), value)
    return loop


def pill(name: str, at: tuple[float, float], radius: float, length: float, color: str) -> Polygon2D:
    turns = [math.tau * step / 96 for step in range(96)]
    outline = [(radius * math.cos(turn), radius * math.sin(turn) + length * (0 < turn < math.pi)) for turn in turns]
    return Polygon2D(name=name, position=at, polygon=outline, color=color, antialiased=True)


class Main(Node2D):
    def _ready(self) -> None:
        self.add_child(ColorRect(size=(1280, 720), color="#1c2541"))
        self.add_child(pill("Moon", (640, 350), 250, 0, "#2b3a63"))
        self.add_child(ColorRect(position=(0, 600), size=(1280, 120), color="#10162b"))
        hint = self.add_child(Label(text="Space: next animation", position=(32, 24)))
        self.caption = self.add_child(Label(text="walk", position=(32, 630)))
        hint.add_theme_font_size_override("font_size", 24)
        self.caption.add_theme_font_size_override("font_size", 40)

        robot = self.add_child(Node2D(position=(640, 600))).add_child(Node2D())
        robot.add_child(pill("FarArm", (0, -120), 16, 100, "#b5651d"))
        robot.add_child(pill("Right", (0, 10), 20, 120, "#2f8f8a"))
        robot.add_child(pill("Left", (0, 10), 20, 120, "#5bc0be"))
        robot.add_child(pill("Body", (0, -105), 52, 85, "#e8eef2"))
        robot.add_child(pill("Arm", (0, -120), 16, 100, "#ff9f43"))
        head = robot.add_child(pill("Head", (4, -212), 46, 6, "#e8eef2"))
        head.add_child(pill("Eye", (22, -6), 12, 8, "#1c2541"))

        library = AnimationLibrary()
        for name, (seconds, poses) in POSES.items():
            library.add_animation(name, animation(seconds, poses))
        self.player = robot.add_child(
            AnimationPlayer(libraries={"": library}, autoplay="walk", playback_default_blend_time=0.3)
        )

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_accept"):
            names = list(POSES)
            self.caption.text = names[(names.index(self.player.current_animation) + 1) % len(names)]
            self.player.play(self.caption.text)
