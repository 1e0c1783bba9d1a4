"""The words over a mini-game."""

import math
from typing import Any

from footlight import CanvasLayer, Control, Label, Node2D, ProgressBar, RichTextLabel, child

from ..rules.act import SECOND, Act
from .props import GOLD, PINK, prop, spring


class Hud(CanvasLayer):
    """Teaches the game, shows hearts, progress, time and score, and gives the verdict."""

    act: Act[Any]

    _intro = child("%Intro", Control)
    _verdict = child("%Verdict", Control)
    _bar = child("%Progress", ProgressBar)
    _time = child("%Time", Label)
    _score = child("%Score", Label)
    _shown: tuple[int, ...] = ()

    def _ready(self) -> None:
        row = self.get_node("%Hearts", Node2D)
        self._hearts = [prop(row, "heart", x=38 * index) for index in range(self.act.full_hearts)]
        self._bar.max_value = self.act.goal
        self._write(Title=self.act.title, Line=self.act.line, Name=self.act.title)
        self._prompt()
        self.tree.input.device_changed.connect(self._prompt)
        self.tree.input.bindings_changed.connect(self._prompt)
        spring(self._intro, "scale", (0.5, 0.5), (1, 1), 0.9)

    def begin(self) -> None:
        """Takes the introduction away."""
        self._intro.hide()
        self.get_node("%Plaque", Control).show()

    def end(self) -> None:
        """Gives the verdict."""
        act = self.act
        word = "Flawless!" if act.share == 1 else "Bravo!" if act.won else "Time's up" if act.hearts else "Oh dear..."
        self._write(Word=word, Points=f"{act.score:,} points")
        self.get_node("%Word", Label).add_theme_color_override("font_color", GOLD if act.won else PINK)
        self._verdict.show()
        spring(self._verdict, "scale", (0.2, 0.2), (1, 1), 1.0)

    def _process(self, delta: float) -> None:
        act = self.act
        seconds = math.ceil((act.limit - act.ticks) / SECOND)
        now = act.hearts, act.progress, act.score, seconds
        if now == self._shown:
            return
        self._bar.value, self._score.text, self._time.text = act.progress, f"{act.score:,}", f"{seconds} s"
        self._time.modulate = PINK if seconds <= 5 else "white"
        for index, heart in enumerate(self._hearts):
            heart.modulate = "white" if index < act.hearts else "#50a0ff80"
            if self._shown and (index < act.hearts) != (index < self._shown[0]):
                spring(heart, "scale", (2, 2), (1, 1))
        self._shown = now

    def _prompt(self, *_: object) -> None:
        input = self.tree.input
        hints = [(self._name_keys(actions.split()), verb) for actions, verb in self.act.hints.items()]
        for name in ("%Keys", "%Reminder"):
            label = self.get_node(name, RichTextLabel)
            label.clear()
            for keys, verb in hints:
                label.push_color(GOLD)
                label.add_text(keys)
                label.pop()
                label.add_text(f"  {verb}       ")
            label.add_text("" if input.last_device == "gamepad" else self.act.mouse_hint)
        self._write(Start=f"Press {input.get_action_prompt('attack')} to begin")

    def _name_keys(self, actions: list[str]) -> str:
        """What to press. The directions of one stick are just "Left Stick"."""
        keys = [self.tree.input.get_action_prompt(action) for action in actions]
        parts = {key.rpartition(" ")[0] for key in keys}
        one_part = self.tree.input.last_device == "gamepad" and len(keys) > 1 and len(parts) == 1 and "" not in parts
        return parts.pop() if one_part else "  ".join(keys)

    def _write(self, **texts: str) -> None:
        for name, text in texts.items():
            self.get_node(f"%{name}", Label).text = text
