"""Joins the rules, the view and the screens."""

from datetime import date

from footlight import FootlightError, InputEvent, SystemFont, Theme, child
from footlight.scenes import GameFlow

from .records import Records
from .rules.days import parse_day, today
from .rules.game import Autopilot, Rules
from .rules.pilot import Pilot
from .screens.results import Results
from .screens.title import Title
from .view.hud import Hud
from .view.speakers import Speakers

ACTIONS = {"up": "Climb", "down": "Dive", "fire": "Fire", "bomb": "Bomb", "retry": "Start again", "pause": "Pause"}


class Main(GameFlow):
    """Goes from the title, where the autopilot flies, to a flight, its results, and round again."""

    rules = child("Rules", Rules)
    speakers = child("Speakers", Speakers)
    hud = child("Screens/Hud", Hud)
    title = child("Screens/Title", Title)
    results = child("Screens/Results", Results)

    def _ready(self) -> None:
        tree, start = self.tree, self.tree.options.get("start", "title")
        if start not in ("title", "flight"):
            raise FootlightError(f'--start: expected title or flight, not "{start}"')
        self.day = self._chosen_day()
        self.records = Records(tree, self.day)
        font = SystemFont(font_names=["Ubuntu"], font_weight=700)
        colors = {"accent": "#3ff0c8", "background": "#0a1428", "text": "#e8fbff"}
        tree.root.theme = Theme.from_colors(**colors, corner_radius=6, default_font=font, default_font_size=20)
        self.offer_actions(ACTIONS)
        tree.root.close_requested.connect(self._keep_score)
        tree.report.state = lambda: self.rules.flight.state()
        tree.report.count(*self.rules.signals.values())
        if tree.autopilot or start == "flight":
            self.play()
        else:
            self.show_title()

    def _chosen_day(self) -> date:
        try:  # Today is put among the options, so that a replay flies the same cave tomorrow.
            return parse_day(self.tree.options.setdefault("date", today().isoformat()))
        except ValueError as error:
            raise FootlightError(f"--date: {error}") from None

    def show_title(self) -> None:
        """Opens the title, with the attract mode behind it."""
        self._begin(in_play=False)
        self.title.present(self.day, self.records)

    def play(self) -> None:
        """Starts a flight at once."""
        self.title.close()
        self.results.hide()
        self._begin(in_play=True)

    def _begin(self, *, in_play: bool) -> None:
        by_hand = in_play and not self.tree.autopilot
        self.hud.visible = self.speakers.in_play = in_play
        self.hud.best = self.records.best if by_hand else 0
        self.rules.start(self.day, record=by_hand, best=self.records.ghost if by_hand else None)
        pilot = None if by_hand else Autopilot(Pilot(self.rules.flight, self.tree.rng("autopilot").randi()))
        self.begin_game(in_play=in_play, pilot=pilot)

    def _input(self, event: InputEvent) -> None:
        if event.is_action_pressed("retry") and self.hud.visible and not self.pause.visible:
            self._retry()

    def _keep_score(self) -> bool:
        replay, self.rules.replay = self.rules.replay, None
        return replay is not None and self.records.add(self.rules.flight.score, replay)

    def _retry(self) -> None:
        self._keep_score()
        self.play()

    def _give_up(self) -> None:
        self._keep_score()
        self.show_title()

    def _on_results(self, again: bool) -> None:
        if again:
            self.play()
        else:
            self.show_title()

    def _on_game_lost(self) -> None:
        self.end_game(self._end(self._keep_score()))

    async def _end(self, is_best: bool) -> None:
        await self.wait(2.0 if self.pilot else 0.9, physics=True)
        if self.pilot:
            self._begin(in_play=self.hud.visible)
        else:
            self.results.present(self.rules.flight, self.records, is_best=is_best)
