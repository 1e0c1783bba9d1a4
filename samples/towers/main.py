"""Joins the session, the table and the screens."""

from footlight import Node, SystemFont, Theme, child
from footlight.scenes import GameFlow

from .play.autopilot import Autopilot
from .play.session import KINDS, Session
from .records import Records, table_after
from .rules.game import Phase
from .rules.kinds import TOWERS
from .rules.tables import TABLES
from .screens.hud import Hud
from .screens.results import Results
from .screens.title import TitleMenu
from .view.world import World

ACTIONS = {
    "grab": "Lift, drop, choose",
    "cancel": "Put back",
    **{f"cursor_{side}": f"Cursor {side}" for side in ("up", "down", "left", "right")},
    "next": "Next tower or card",
    "previous": "Previous tower or card",
    "start_wave": "Start the wave",
    "fast_forward": "Fast-forward",
    "reroll": "Reroll",
    "pause": "Pause",
    **{f"choose_{at}": TOWERS[kind].name for at, kind in enumerate(KINDS, 1)},
}
_FIRST_TABLE = next(iter(TABLES))


class Main(GameFlow):
    """Goes from the title, where the autopilot plays, to a table, its results, and on to the next."""

    session = child("Session", Session)
    world = child("World", World)
    hud = child("Screens/Hud", Hud)
    title = child("Screens/Title", TitleMenu)
    results = child("Screens/Results", Results)

    _best_before = 0

    def _ready(self) -> None:
        font = self.world.labels.font = SystemFont(font_names=["Ubuntu"], font_weight=700)
        palette = {"accent": "#ffc94a", "background": "#2c1b33", "text": "#fff3dc"}
        self.tree.root.theme = Theme.from_colors(**palette, corner_radius=12, default_font=font, default_font_size=18)
        self.records = self.title.tables.records = Records(self.tree)
        self.offer_actions(ACTIONS)
        session, report = self.session, self.tree.report
        report.state = lambda: session.game.state()
        report.count(session.tower_placed, session.card_drafted, session.card_fired, session.enemy_killed)
        report.count(session.enemy_fell, session.wave_cleared, session.game_won, session.game_lost)
        for screen in (self.title, self.pause, self.results):
            screen.feedback.connect(self.world.speakers.click)
        if self.tree.autopilot:
            self._begin(_FIRST_TABLE, Autopilot(session), in_play=True)
        else:
            self.show_title()

    def _exit_tree(self) -> None:
        self._keep_records()

    def show_title(self) -> None:
        """Opens the title, with the attract mode behind it."""
        self._begin(_FIRST_TABLE, Autopilot(self.session), in_play=False)
        self.title.open()

    def play(self, table: str) -> None:
        """Starts a game for the player, with the cards that were carried to this table."""
        self.title.close()
        self._begin(table, None, in_play=True)

    def _begin(self, table: str, pilot: Node | None, *, in_play: bool) -> None:
        self._keep_records()
        self.begin_game(in_play=in_play, pilot=pilot)
        self.hud.visible = self.world.speakers.audible = in_play
        self.session.hand.follows_mouse = pilot is None
        if not pilot and self.tree.input.last_device == "mouse":
            self.session.hand.position = self.get_viewport().get_mouse_position()
        self.hud.teaching = pilot is None and table == _FIRST_TABLE
        self._best_before = self.records.best(table)
        self.session.start(table, self.tree.rng("games").randi(), [] if pilot else self.records.carried(table))

    def _keep_records(self, *_: object) -> None:
        if self.in_play and not self.pilot:
            self.records.note(self.session.game)

    def _on_pause_requested(self) -> None:
        if self.pause.pause_action:
            self.pause.open()

    def _on_game_over(self) -> None:
        self.end_game(self._play_on() if self.pilot else self._show_results())

    async def _play_on(self) -> None:
        await self.wait(4.0, physics=True)
        game = self.session.game
        table, cards = (table_after(game.table.id), game.carried) if game.phase is Phase.WON else (game.table.id, [])
        self.session.start(table, self.tree.rng("games").randi(), cards)

    async def _show_results(self) -> None:
        await self.wait(1.6)
        game = self.session.game
        self.results.present(game, is_best=game.score > self._best_before, notice=self.records.save.notice)

    def _on_restart(self) -> None:
        self.play(self.session.game.table.id)

    def _on_results(self, again: bool) -> None:
        game = self.session.game
        if again:
            self.play(table_after(game.table.id) if game.phase is Phase.WON else game.table.id)
        else:
            self.show_title()
