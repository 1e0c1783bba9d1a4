"""Joins the tour to its screens and sounds."""

from pathlib import Path

from footlight import CanvasLayer, FootlightError, Node, Node2D, StyleBoxFlat, Theme, child, load, smoothstep
from footlight.scenes import GameFlow

from .campaign.dialogue import script
from .campaign.file import CAMPAIGN, read_complete
from .campaign.levels import Level
from .cast import COMPANIONS, CastDialogue, Face, Voices
from .rules.autopilot import Autopilot
from .rules.bout import Bout
from .rules.duel import Duel
from .rules.fight import Fight
from .rules.player import ACTIONS
from .rules.progress import Progress
from .rules.tour import CURTAIN_TICKS, Phase, Tour
from .screens.casting import Casting
from .screens.hud import Hud
from .screens.results import Results
from .screens.title import Title
from .sounds import Sounds
from .view.bits import GOLD, font
from .view.world import World

_NAMES = {action: action.title() for action in ACTIONS} | {"attack": "Punch", "dodge": "Roll"}
CAPTIONS = _NAMES | {"pause": "Pause"} | {f"p2_{action}": f"Player 2: {name}" for action, name in _NAMES.items()}
_PAGES = {Phase.MAP: "screens/world_map.tscn", Phase.CASTING: "screens/casting.tscn"}


class Main(GameFlow):
    """Shows whatever phase the tour is in."""

    tour = child("Tour", Tour)
    world = child("World", World)
    sounds = child("Sounds", Sounds)
    voices = child("Voices", Voices)
    hud = child("Screens/Hud", Hud)
    title = child("Screens/Title", Title)
    results = child("Screens/Results", Results)
    curtain = child("Curtain", CanvasLayer)

    page: Node | None = None  # the map or the casting

    def _ready(self) -> None:
        tour, options = self.tour, self.tree.options
        colors = {"accent": "#ffc93c", "background": "#2a1a4a", "text": "#fff6e5"}
        theme = Theme.from_colors(**colors, corner_radius=14, default_font=font(), default_font_size=20)
        focus = StyleBoxFlat(draw_center=False, border_color=GOLD)
        focus.set_border_width_all(5)
        focus.set_corner_radius_all(14)
        theme.set_stylebox("focus", "Button", focus)
        self.tree.root.theme = theme
        self.offer_actions(CAPTIONS)
        if options.get("preload", "on") not in ("on", "off"):
            raise FootlightError(f'--preload is "on" or "off", not "{options["preload"]}".')
        self.voices.preloading = options.get("preload") != "off"
        self._load_progress()
        tour.piloted, tour.show_options = self.tree.autopilot, {"sounds": self.sounds, "voices": self.voices}
        self.dialogue = self.get_node("Screens").add_child(CastDialogue(voices=self.voices))
        self.dialogue.finished.connect(tour.begin)
        self.world.watch(tour.arena, self.sounds, self.voices)
        tour.arena.announced.connect(self._on_announced)
        tour.arena.happened.connect(lambda event: self.hud.coach.notice(event) if self.in_play else None)
        for source in (tour, self.title, self.results, self.pause):
            source.feedback.connect(self.sounds.play)
        report = self.tree.report
        report.state = tour.state
        report.count(tour.level_started, tour.arena.enemy_defeated, tour.level_won, tour.level_lost)
        report.count(self.voices.voice_played, tour.minigame_started, tour.audience_reaction)
        Face.preload()
        tour.curtain = CURTAIN_TICKS
        if "level" in options:
            tour.play(tour.selected)
        elif tour.piloted:
            tour.open_map()
        else:
            tour.stage_attract()
        self._process(0)

    def _load_progress(self) -> None:
        tour, options = self.tour, self.tree.options
        campaign = read_complete(Path(options.get("campaign", CAMPAIGN)))
        is_saved = not self.tree.autopilot and not options.keys() & {"level", "campaign"}
        tour.progress = self.title.progress = Progress(campaign, self.tree if is_saved else None)
        if "level" in options:
            ids = [level.id for level in campaign.levels]
            if options["level"] not in ids:
                raise FootlightError(f'there is no level "{options["level"]}". Name one from 1-1 to {ids[-1]}.')
            tour.progress.skip_to(ids.index(options["level"]))
            tour.progress.choose(COMPANIONS[0])
        tour.cursor = tour.progress.frontier

    def _process(self, delta: float) -> None:
        closed = smoothstep(0, CURTAIN_TICKS, self.tour.curtain)
        self.curtain.visible = closed > 0
        for side, half in zip((-1, 1), self.curtain.find_children("*", Node2D, recursive=False), strict=True):
            half.x = 640 + side * (1310 - 660 * closed)
        if closed < 0.5:
            self.hud.rehearsal.hide()

    def _on_prepared(self, bout: Bout) -> None:
        self.world.present(bout)
        self.hud.present(bout)
        if self.voices.preloading and (self.tour.level or isinstance(bout, Duel)):
            self.voices.enlist(*bout.cast)
            self.world.rehearse()
            self.hud.rehearse(bout)
            self.sounds.preload_music("showdown")

    def _on_phase_changed(self, phase: Phase) -> None:
        tour = self.tour
        self._hire_pilot(phase)
        self.pause.pause_action = "pause" if phase in (Phase.FIGHT, Phase.SHOW) else ""
        self.world.is_heard = self.in_play
        self.hud.visible = tour.bout is not None and phase in (Phase.TALK, Phase.FIGHT)
        self.results.hide()
        (self.title.open if phase is Phase.TITLE else self.title.close)()
        if self.page:
            self.page.free()
        self.page = None
        if phase in _PAGES:
            self._open_page(phase)
        if phase is Phase.RESULTS:
            self.results.present(tour)
        elif isinstance(tour.bout, Fight) and self.in_play:
            self.sounds.play_music(tour.bout.level.world.music)
        elif not tour.show:
            self.sounds.play_music("showdown" if isinstance(tour.bout, Duel) else "overture")

    def _hire_pilot(self, phase: Phase) -> None:
        tour = self.tour
        if not (tour.piloted and self.pilot):
            player = 0 if phase is Phase.TITLE else 1 if isinstance(tour.bout, Duel) and tour.is_solo else None
            pilot = Autopilot(tour, player=player) if tour.piloted or player is not None else None
            self.begin_game(in_play=phase is not Phase.TITLE, pilot=pilot)

    def _open_page(self, phase: Phase) -> None:
        self.page = page = self.add_child(load(_PAGES[phase]).instantiate())
        if isinstance(page, Casting):
            self.voices.enlist(*self.tour.candidates)
            page.auditioned.connect(lambda who: self.voices.say(who, "hello"))
        page.open(self.tour)

    def _on_talk_began(self, level: Level) -> None:
        self.dialogue.tell(script(level, self.tour.progress.companion or COMPANIONS[0]))

    def _on_announced(self, text: str, sound: str) -> None:
        if self.in_play:
            self.hud.announce(text)
            self.sounds.play(sound)
            if sound == "boss":
                self.sounds.play_music("showdown")

    def _on_duel_chosen(self, solo: bool) -> None:
        self.tour.open_duel(solo=solo)

    def _on_results(self, again: bool) -> None:
        (self.tour.restart if again else self.tour.leave)()
