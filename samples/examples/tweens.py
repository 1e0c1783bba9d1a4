"""A coroutine awaits tweens and timers to race ten kinds of easing against each other."""

import math

from footlight import Color, Font, InputEvent, Label, Node2D, Timer, Tween, Vector2

KINDS = ["linear", "sine", "quad", "cubic", "quint", "expo", "circ", "back", "elastic", "bounce"]
EASES = {"in and out": Tween.EASE_IN_OUT, "out": Tween.EASE_OUT, "in": Tween.EASE_IN}
START, FINISH, FONT = 420.0, 1080.0, Font()


class Ball(Node2D):
    def _draw(self) -> None:
        self.draw_circle((0, 0), 18, "white", antialiased=True)


class Main(Node2D):
    ease = 0

    def _ready(self) -> None:
        self.tree.root.clear_color = "#14162a"
        self.colors = [Color.from_hsv(0.5 + row / 15, 0.58, 1.0) for row in range(len(KINDS))]
        self.balls = [
            self.add_child(Ball(position=(START, 70 + 62 * n), modulate=c)) for n, c in enumerate(self.colors)
        ]
        self.add_child(Timer(wait_time=0.05, autostart=True)).timeout.connect(self.leave_ghosts)
        self.hint = self.add_child(Label(position=(24, 676)))
        self.hint.add_theme_font_size_override("font_size", 22)
        self.choose_ease(0)
        self.start_coroutine(self.race())

    async def race(self) -> None:
        goal = FINISH
        while True:
            tween = self.create_tween().set_parallel().set_ease(list(EASES.values())[self.ease])
            for ball, kind in zip(self.balls, KINDS, strict=True):
                tween.tween_property(ball, "x", goal, 1.6).set_trans(getattr(Tween, f"TRANS_{kind.upper()}"))
            await tween.finished
            await self.wait(0.5)
            goal = START + FINISH - goal

    def leave_ghosts(self) -> None:
        for ball in self.balls:
            ghost = self.add_child(Ball(position=ball.position, modulate=Color(ball.modulate, 0.45)))
            fade = ghost.create_tween()
            fade.tween_property(ghost, "scale", Vector2.ZERO, 0.6)
            fade.tween_callback(ghost.queue_free)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_accept"):
            self.choose_ease((self.ease + 1) % len(EASES))

    def choose_ease(self, ease: int) -> None:
        self.ease, self.hint.text = ease, f"Space: change the ease (now {list(EASES)[ease]})"
        self.queue_redraw()

    def _draw(self) -> None:
        for ball, kind, color in zip(self.balls, KINDS, self.colors, strict=True):
            style = getattr(Tween, f"TRANS_{kind.upper()}"), list(EASES.values())[self.ease]
            graph = [(170 + 2 * n, ball.y + Tween.interpolate_value(18.0, -36.0, n, 50, *style)) for n in range(51)]
            self.draw_string(FONT, (50, ball.y + 8), kind, font_size=24, modulate=color)
            self.draw_polyline(graph, color, 3, True)
            self.draw_dashed_line((START, ball.y), (FINISH, ball.y), Color(color, 0.25), 2, 6)
            for x in (START, FINISH):
                self.draw_arc((x, ball.y), 23, 0, math.tau, 48, Color(color, 0.4), 2, True)
