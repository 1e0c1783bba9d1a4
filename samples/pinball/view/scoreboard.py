"""What the dot-matrix display says."""

from footlight import SpriteFont, SpriteFrames, child
from footlight.scenes import DotMatrix

from ..rules.far_end import Hatch
from ..rules.game import Phase
from ..rules.rounds import BOSS_HEALTH, Kind, Round
from .part import AMBER, CYAN, LIME, PINK, RED, Part

LOWER_ROW = 9
HURRY_SECONDS = 10
GHOST_COLORS = ("#ffffff", "#ff4fa8", "#6dff5a", "#ffe03a", "#3a9bff", "#a85cff")  # by `Ghost.number`
_ICONS = SpriteFont.from_patterns(
    {"g": ".###. ##### #.#.# ##### ##### ##### #.#.#", "b": "### ### ### ### ### ### ###"}
)
_GOALS = {Kind.CLEAR: "TRAP ALL", Kind.BONUS: "FREE GO!", Kind.SURVIVAL: "BUY TIME", Kind.BOSS: f"HIT {BOSS_HEALTH}X"}


class Scoreboard(Part):
    """Clock and ghosts on the upper row, the score on the lower, and a show for each event."""

    display = child("%Display", DotMatrix)

    _shown: object = None

    def _ready(self) -> None:
        names = ("chase", "fireworks", "boss", "escape")
        self._shows = {name: SpriteFrames.from_file(f"res://art/show_{name}.gif") for name in names}
        self._ghost_icons = [_ICONS.render("g", color=color) for color in GHOST_COLORS]
        self._health_icon = _ICONS.render("b", color=LIME)
        rules = self.rules
        rules.flow.changed.connect(self._on_phase)
        rules.round_started.connect(self._on_round)
        rules.ghost_trapped.connect(self._on_trapped)
        rules.ghost_caught.connect(lambda _: self._say("GOT ONE!", CYAN, 0.7))
        rules.hatch_timed_out.connect(lambda: self._say("TOO SLOW", RED))
        rules.boss_hit.connect(lambda: self._say("OUCH!", LIME))
        rules.fan.scattered.connect(lambda: self._say("WHOOSH", PINK, 0.7))

    def greet(self, best: int) -> None:
        """Plays the title's show, unless one is under way."""
        if not self.display.is_playing():
            self.display.play(self._shows["chase"])
            self.display.show_text(f"BEST\n{best}", 2.0, color=CYAN)
            self.display.scroll("CATCH THE GHOSTS AND FIRE THEM THROUGH THE GATES", color=LIME, speed=34)

    def _process(self, delta: float) -> None:
        rules = self.rules
        loose = [ghost.number for ghost in rules.ghosts if not ghost.trapped]
        status = (rules.seconds_left, loose, rules.boss_health, rules.score, rules.round.kind)
        if status == self._shown:
            return
        self._shown = status
        self.display.clear()
        self.display.put_text(
            f"{rules.seconds_left:02}", align=0, color=RED if rules.seconds_left <= HURRY_SECONDS else (1, 1, 1)
        )
        icons = [self._ghost_icons[number] for number in reversed(loose)]
        for index, icon in enumerate(
            [self._health_icon] * rules.boss_health if rules.round.kind is Kind.BOSS else icons
        ):
            x = self.display.dots.x + 1 - (index + 1) * icon.get_width()
            if x >= 6 * len(f"{rules.seconds_left:02}"):
                self.display.put_image(icon, (x, 0))
        self.display.put_text(str(rules.score), LOWER_ROW)

    def _say(self, text: str, color: tuple[float, ...], seconds: float = 1.1) -> None:
        """A word in place of the score, so that the clock stays in sight."""
        if self.rules.flow.state is Phase.PLAY and self.cabinet.in_play:
            self.display.stop()
            self.display.show_text(text, seconds, row=LOWER_ROW, color=color)

    def _on_trapped(self, hatch: Hatch, points: int) -> None:
        self._say(f"+{points}", LIME)

    def _on_round(self, round: Round) -> None:
        self.display.stop()
        self.display.show_text(f"{round.title}\n{_GOALS[round.kind]}", 2.0, color=AMBER)

    def _on_phase(self, old: Phase, new: Phase) -> None:
        display, rules = self.display, self.rules
        if new is Phase.PLAY:
            self._say("GO!", LIME)
        elif new is Phase.RESET and old is not Phase.PLAY:
            display.stop()
            display.play(self._shows["boss" if rules.boss_is_up else "chase"])
        elif new is Phase.CLEARED:
            display.stop()
            display.play(self._shows["fireworks"])
            display.show_text(f"TIME\n+{rules.time_bonus}", 1.2, color=LIME)
        elif new is Phase.WON:
            display.stop()
            display.play(self._shows["fireworks"])
            display.scroll(f"YOU WIN! {rules.score} POINTS", color=LIME)
        elif new is Phase.LOST:
            display.stop()
            display.play(self._shows["escape"])
            display.show_text("TIME\nIS UP", 2.5, color=RED)
