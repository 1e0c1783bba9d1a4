"""Joins the rules, the cabinet and the screens."""

from footlight import (
    AudioStream,
    AudioStreamPlayer,
    CanvasLayer,
    InputEvent,
    SystemFont,
    Theme,
    child,
    load,
)
from footlight.scenes import GameFlow

from .records import Records
from .rules.autopilot import Autopilot
from .rules.game import Rules
from .screens.results import Results
from .screens.title import Title
from .view.cabinet import Cabinet
from .view.scoreboard import Scoreboard

ACTIONS = {
    "aim_left": "Turn left",
    "aim_right": "Turn right",
    "vacuum": "Suck, and let go to fire",
    "flat_view": "Show the flat world",
    "pause": "Pause",
}


class Main(GameFlow):
    """Goes from the title, where the autopilot plays, to a game, its results, and round again."""

    rules = child("Rules", Rules)
    cabinet = child("Cabinet", Cabinet)
    scoreboard = child("Cabinet/Scoreboard", Scoreboard)
    side_by_side = child("SideBySide", CanvasLayer)
    title = child("Screens/Title", Title)
    results = child("Screens/Results", Results)
    click = child("Click", AudioStreamPlayer)

    def _ready(self) -> None:
        font = SystemFont(font_names=["FiraGO"], font_weight=700)
        colors = {"accent": "#ff4fa8", "background": "#1b0f3f", "text": "#f3ecff"}
        self.tree.root.theme = Theme.from_colors(**colors, corner_radius=10, default_font=font, default_font_size=19)
        self.records = self.title.records = Records(self.tree)
        self.offer_actions(ACTIONS)
        self._clicks = {name: load(f"sounds/menu_{name}.ogg", AudioStream) for name in ("move", "press")}
        rules = self.rules
        self.tree.report.state = rules.state
        self.tree.report.count(rules.ghost_caught, rules.ghost_kicked, rules.ghost_trapped, rules.hatch_timed_out)
        self.tree.report.count(rules.boss_hit, rules.game_won, rules.game_lost)
        if self.tree.autopilot:
            self._begin("arcade", by_autopilot=True, in_play=True)
        else:
            self.show_title()

    def show_title(self) -> None:
        """Opens the title, with the attract mode behind it."""
        self._begin("arcade", by_autopilot=True, in_play=False)
        self.title.open()

    def play(self, mode: str) -> None:
        """Starts a game for the player."""
        self.title.close()
        self._begin(mode, by_autopilot=False, in_play=True)

    def _begin(self, mode: str, *, by_autopilot: bool, in_play: bool) -> None:
        self.begin_game(in_play=in_play, pilot=Autopilot(self.rules) if by_autopilot else None)
        self.cabinet.in_play = in_play
        self.rules.extra_clock_seconds = 0.0 if by_autopilot else self.records.extra_seconds("clock")
        self.rules.extra_hatch_seconds = 0.0 if by_autopilot else self.records.extra_seconds("hatch")
        self.rules.start(mode)

    def _process(self, delta: float) -> None:
        if not self.cabinet.in_play:
            self.scoreboard.greet(max(self.records.scores("arcade"), default=0))

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("flat_view"):
            beside = self.side_by_side.visible = not self.side_by_side.visible
            self.cabinet.position, self.cabinet.scale = ((440, 124), (0.656, 0.656)) if beside else ((0, 0), (1, 1))

    def _on_game_over(self) -> None:
        self.end_game(self._end())

    async def _end(self) -> None:
        if self.pilot:
            await self.wait(5.0, physics=True)
            self.rules.start()
            return
        place = self.records.add_score(self.rules.mode, self.rules.score)
        await self.wait(2.2)  # The display's show comes first, and a last press of the button chooses nothing.
        self.results.present(self.rules, place, self.records.notice)

    def _on_results(self, again: bool) -> None:
        if again:
            self.play(self.rules.mode)
        else:
            self.show_title()

    def _on_feedback(self, kind: str) -> None:
        self.click.stream = self._clicks["press" if kind == "press" else "move"]
        self.click.play()
