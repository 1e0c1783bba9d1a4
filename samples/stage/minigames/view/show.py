"""The theatre around a mini-game: its cues, its audience and the companion's feelings."""

from pathlib import Path
from typing import Any

from footlight import Node2D, load
from footlight.scenes import Stage

from ...cast import Character, Voices
from ...sounds import Sounds
from ..rules.act import REACTIONS, Act, Event
from . import balance, catching, pairs, rhythm, sequence, shells, sliding, toss, whack
from .effects import Effects
from .hud import Hud
from .props import PINK, hop, spring
from .routine import Routine

_ROUTINES: dict[str, type[Routine[Any]]] = {
    "pairs": pairs.PairsRoutine,
    "rhythm": rhythm.RhythmRoutine,
    "sequence": sequence.SequenceRoutine,
    "catching": catching.CatchingRoutine,
    "whack": whack.WhackRoutine,
    "shells": shells.ShellsRoutine,
    "toss": toss.TossRoutine,
    "balance": balance.BalanceRoutine,
    "sliding": sliding.SlidingRoutine,
}


class Show(Node2D):
    """Opens the curtains on a game, and follows it to the bow."""

    def __init__(
        self, game: str, act: Act[Any], companion: Character, venue: str, sounds: Sounds, voices: Voices
    ) -> None:
        super().__init__(name="Show")
        self._act, self._companion, self._sounds, self._voices = act, companion, sounds, voices
        self._score, self._hearts = act.score, act.hearts
        self.stage = self.add_child(Stage(venue=venue, light_color=companion.color))
        self.effects = self.add_child(Effects(z_index=100))
        self.routine = self.add_child(_ROUTINES[game](act, companion, self.stage, self.effects, sounds))
        self.hud: Hud = self.add_child(load(Path(__file__).with_name("hud.tscn")).instantiate())
        self.hud.act = act

    def _ready(self) -> None:
        self._voices.enlist(self._companion)
        self._sounds.play_music(self.routine.music)
        self._sounds.play("curtain")
        self.stage.openness = 0
        self.stage.move_curtains(1, 1.2)
        self.stage.sweep(3)

    def begin(self) -> None:
        """Brings the lights to their marks."""
        self._sounds.play("go")
        self._voices.say(self._companion, "hello")
        self.stage.rest()
        self.stage.follow(self.routine.star, spot=0)
        self.stage.follow(self.routine.focus, spot=1)
        self.hud.begin()
        hop(self.routine.body, 30)

    def perform(self, event: Event) -> None:
        """Shows and sounds what has just happened."""
        self.routine.perform(event)
        if event.kind in ("win", "loss"):
            self._bow(event.kind == "win")
        elif event.kind in REACTIONS:
            self._feel(event)
        if event.kind in REACTIONS:
            self.stage.react(REACTIONS[event.kind], at=event.at)
            self._sounds.play(f"audience_{event.kind}")

    def _feel(self, event: Event) -> None:
        act, routine, above = self._act, self.routine, (event.at[0], event.at[1] - 70)
        if event.kind == "wrong":
            costly = act.hearts < self._hearts
            routine.face.react("hurt" if costly else "surprised", 0.7)
            spring(routine.body, "rotation", -0.3, 0.0, 0.8)
            if costly:
                self._voices.say(self._companion, "hurt")
                self.effects.say("Oops!", above, PINK)
        elif act.score > self._score and act.won is None:
            self.effects.say(f"+{act.score - self._score}", above)
        if event.kind == "pair":
            routine.face.react("happy", 0.8)
            hop(routine.body, 26)
        if act.hearts > self._hearts:
            self._sounds.play("heal")
        self._score, self._hearts = act.score, act.hearts

    def _bow(self, won: bool) -> None:
        self._sounds.play_music(None)
        self._sounds.play("win" if won else "loss")
        self._voices.say(self._companion, "cheer" if won else "defeat")
        self.routine.face.expression = "happy" if won else "defeated"
        self.stage.follow(None, spot=1)
        self.hud.end()
        if won:
            for leap in range(4):
                hop(self.routine.body, 60, delay=0.65 * leap)
