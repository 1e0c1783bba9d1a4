"""Joins the rules, the store and the screens."""

from footlight import InputEvent, InputEventMouseMotion, SystemFont, Theme, child
from footlight.scenes import GameFlow

from .records import Records
from .rules.autopilot import Autopilot
from .rules.game import Rules
from .screens.hud import Hud
from .screens.results import Results
from .screens.title import Title
from .view.effects import Effects
from .view.speakers import Speakers
from .view.world import World

ACTIONS = {
    **{
        f"{verb}_{side}": f"{verb.title()} {side}"
        for verb in ("move", "aim")
        for side in ("up", "down", "left", "right")
    },
    "fire": "Fire",
    "next_weapon": "Next gun",
    "previous_weapon": "Previous gun",
    "use": "Buy",
    "pause": "Pause",
}


class Main(GameFlow):
    """Goes from the title, where the autopilot plays, to a game, its results, and round again."""

    rules = child("Rules", Rules)
    world = child("World", World)
    speakers = child("World/Speakers", Speakers)
    hud = child("Screens/Hud", Hud)
    title = child("Screens/Title", Title)
    results = child("Screens/Results", Results)

    _first_stage = _best_before = 0

    def _ready(self) -> None:
        font = self.get_node("World/Effects", Effects).font = SystemFont(font_names=["FiraGO"], font_weight=700)
        colors = {"accent": "#ffd83a", "background": "#241c3d", "text": "#fffaf0"}
        self.tree.root.theme = Theme.from_colors(**colors, corner_radius=8, default_font=font, default_font_size=19)
        self.records = self.title.records = Records(self.tree)
        self.offer_actions(ACTIONS)
        self._on_blood_changed()
        rules, chains, report = self.rules, self.rules.chains, self.tree.report
        report.state = rules.state
        report.count(rules.mob_killed, chains.ball_launched, chains.pin, chains.strike, chains.wall_slam)
        report.count(rules.decal_stamped, rules.exploded, rules.spilled, rules.bought, rules.game_won, rules.game_lost)
        for menu in (self.title, self.results, self.pause):
            menu.feedback.connect(self.speakers.click)
        if self.tree.autopilot:
            self._begin(0, by_autopilot=True, in_play=True)
        else:
            self.show_title()

    def _exit_tree(self) -> None:
        self._keep_records()

    def show_title(self) -> None:
        """Opens the title, with the attract mode behind it."""
        self._begin(1, by_autopilot=True, in_play=False)
        self.title.open()

    def play(self, stage: int) -> None:
        """Starts a game for the player."""
        self.title.close()
        self._begin(stage, by_autopilot=False, in_play=True)

    def _begin(self, stage: int, *, by_autopilot: bool, in_play: bool) -> None:
        self._keep_records()
        self.begin_game(in_play=in_play, pilot=Autopilot(self.rules) if by_autopilot else None)
        self.world.in_play = self.hud.visible = in_play
        self._first_stage, self._best_before, self.rules.pointer = stage, self.records.best, None
        self.rules.start(stage)

    def _keep_records(self, *_: object) -> None:
        if self.world.in_play and not self.pilot:
            self.records.note(self.rules.score, self.rules.stage_number)

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseMotion) and not self.pilot:
            self.rules.pointer = self.world.get_global_mouse_position()

    def _process(self, delta: float) -> None:
        if self.rules.pointer is not None:
            self.rules.pointer = self.world.get_global_mouse_position()

    def _on_blood_changed(self) -> None:
        self.world.color_blood(self.records.blood)

    def _on_game_over(self) -> None:
        self.end_game(self._end())

    async def _end(self) -> None:
        if self.pilot:
            await self.wait(4.0, physics=True)
            self.rules.start(self._first_stage)
            return
        await self.wait(1.8)  # A last press of the trigger chooses nothing.
        self.results.present(self.rules, self.rules.score > self._best_before, self.records.notice)

    def _on_results(self, again: bool) -> None:
        if again:
            self.play(self._first_stage if self.rules.health else self.rules.stage_number)
        else:
            self.show_title()
