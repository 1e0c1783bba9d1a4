"""The way through the game: map, casting, talk, fight or mini-game, and results."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any

from footlight import Node, Signal

from ..campaign.levels import SLOTS, Level
from ..cast.characters import COMPANIONS, Character
from ..minigames import MiniGame
from .arena import Arena
from .bout import Bout
from .duel import PREFIXES, Duel
from .fight import Fight
from .progress import Outcome, Progress, Reward

CURTAIN_TICKS = 20  # to close, and again to open
CASTING_COLUMNS = 6
_DUEL_INTRO, _BOW = 100, 150  # ticks


class Phase(Enum):
    """What is on the screen."""

    TITLE = auto()
    MAP = auto()
    CASTING = auto()
    TALK = auto()
    FIGHT = auto()
    SHOW = auto()
    RESULTS = auto()


class Tour(Node):
    """Runs on the physics tick, and polls the actions on the map and at the casting, as a fight does.

    Whoever shows the talk before a level listens to `talk_began` and calls `begin` after it.
    """

    phase_changed = Signal[Phase]()
    prepared = Signal[Bout]()  # behind the closed curtain, well before it starts
    talk_began = Signal[Level]()
    level_started = Signal[Level]()
    duel_started = Signal[()]()
    level_won = Signal[Level]()
    level_lost = Signal[Level]()
    minigame_started = Signal[str]()
    audience_reaction = Signal[str]()
    feedback = Signal[str]()  # the name of a sound

    progress: Progress

    def __init__(self) -> None:
        super().__init__()
        self.arena = self.add_child(Arena())
        self.phase = Phase.TITLE
        self.piloted = False
        self.show_options: dict[str, Any] = {"shown": False}
        self.bout: Bout | None = None
        self.show: MiniGame | None = None
        self.level: Level | None = None  # None in a duel and in free play
        self.reward: Reward | None = None
        self.cursor = 0  # on the map
        self.picks: list[int] = []  # at the casting, for each player
        self.picked: list[bool] = []
        self.is_solo = False  # whether the autopilot is the second in a duel
        self.curtain = 0  # from open to CURTAIN_TICKS
        self._next: Callable[[], None] | None = None
        self._again: Callable[[], None] = self.open_title
        self._ticks = 0  # in this phase

    @property
    def selected(self) -> Level:
        """The level under the map's cursor."""
        return self.progress.campaign.levels[self.cursor]

    @property
    def candidates(self) -> tuple[Character, ...]:
        """Who can be picked at this casting."""
        return self.progress.companions if len(self.picks) == 1 else COMPANIONS

    def state(self) -> list[object]:
        """Plain values for the report's hash."""
        playing = self.bout or self.show
        return [self.phase, self.cursor, self.progress.stars, self.progress.coins, playing and playing.state()]

    def open_title(self) -> None:
        """Goes to the title, behind which fights are staged for the autopilot."""
        self._after_curtain(self.stage_attract)

    def stage_attract(self) -> None:
        """Sets up a fight for the title's backdrop at once. It takes the second player's actions."""
        self._strike()
        rng = self.tree.rng("attract")
        level = rng.choice([each for each in self.progress.campaign.levels[:80] if each.slot in (4, 6, 7, 10)])
        self._prepare(Fight(self.arena, level, rng.choice(COMPANIONS), level.world.number + 2, PREFIXES[1]))
        self._enter(Phase.TITLE)

    def open_map(self) -> None:
        """Goes to the map, by way of the casting if there is no companion yet."""
        self._after_curtain(partial(self._rest, Phase.MAP) if self.progress.companion else partial(self._cast, 1))

    def open_casting(self) -> None:
        """Goes to the choice of a companion."""
        self._after_curtain(partial(self._cast, 1))

    def open_duel(self, *, solo: bool) -> None:
        """Goes to the choice of two companions."""
        self.is_solo = solo
        self._after_curtain(partial(self._cast, 2))

    def play(self, level: Level) -> None:
        """Goes to a level, and first to its talk."""
        self._again = partial(self._after_curtain, partial(self._stage_level, level, talk=False))
        self._after_curtain(partial(self._stage_level, level, talk=self.talk_began.has_connections()))

    def play_freely(self, game: str, venue: str, difficulty: float) -> None:
        """Goes to a mini-game that pays nothing."""
        self._again = partial(self._after_curtain, partial(self._stage_free_play, game, venue, difficulty))
        self._again()

    def restart(self) -> None:
        """Plays the same again."""
        self._again()

    def leave(self) -> None:
        """Goes from a level to the map, and from anything else to the title."""
        (self.open_map if self.level or (self.phase is Phase.CASTING and self._is_recasting) else self.open_title)()

    def begin(self) -> None:
        """Ends the talk."""
        if self.phase is Phase.TALK and self.level:
            self._enter(Phase.FIGHT if self.bout else Phase.SHOW)
            if self.show:
                self.show.process_mode = Node.PROCESS_MODE_INHERIT
            self.level_started.emit(self.level)

    def select(self, index: int) -> None:
        """Moves the map's cursor, as far as levels are open."""
        was, self.cursor = self.cursor, min(max(index, 0), self.progress.frontier)
        self.feedback.emit("travel" if self.cursor != was else "locked")

    def point(self, player: int, index: int) -> None:
        """Moves a player's cursor at the casting."""
        if 0 <= index < len(self.candidates) and index != self.picks[player] and not self.picked[player]:
            self.picks[player] = index
            self.feedback.emit("focus")

    def pick(self, player: int) -> None:
        """Takes the companion under a player's cursor."""
        if self.picked[player]:
            return
        self.picked[player] = True
        self.feedback.emit("press")
        if len(self.picks) == 1:
            self.progress.choose(self.candidates[self.picks[0]])
            self.open_map()
            return
        if self.is_solo:
            self.picked[1] = True
        if all(self.picked):
            self._again = partial(self._after_curtain, partial(self._stage_duel, [COMPANIONS[at] for at in self.picks]))
            self._again()

    @property
    def _is_recasting(self) -> bool:
        return len(self.picks) == 1 and self.progress.companion is not None

    def _physics_process(self, delta: float) -> None:
        self.curtain = min(self.curtain + 1, CURTAIN_TICKS) if self._next else max(self.curtain - 1, 0)
        if self._next:
            if self.curtain == CURTAIN_TICKS:
                change, self._next = self._next, None
                change()
            return
        self._ticks += 1
        if self.phase is Phase.MAP:
            self._browse()
        elif self.phase is Phase.CASTING:
            self._audition()
        elif self.phase is Phase.TALK and not self.level and self._ticks == _DUEL_INTRO:
            self._enter(Phase.FIGHT)
            self.duel_started.emit()
        elif self.phase is Phase.RESULTS and self.piloted and self._ticks == _BOW:
            self.leave()
        elif self.bout and self.phase in (Phase.FIGHT, Phase.TITLE):
            self.bout.step()
            if self.bout.is_over and self.phase is Phase.TITLE:
                self.open_title()
            elif self.bout.is_over:
                self._settle(self.bout.outcome if isinstance(self.bout, Fight) else None)

    def _pressed(self, action: str, player: int = 0) -> bool:
        input, menu = self.tree.input, {"attack": "ui_accept", "dodge": "ui_cancel"}.get(action)
        is_alone = self.phase is Phase.MAP or len(self.picks) == 1 or self.is_solo
        by_menu = bool(menu and is_alone and input.is_action_just_pressed(menu))
        return input.is_action_just_pressed(PREFIXES[player] + action) or by_menu

    def _steered(self, player: int, row: int) -> int:
        steps = {"left": -1, "right": 1, "up": -row, "down": row}
        return sum(step for action, step in steps.items() if self._pressed(action, player))

    def _browse(self) -> None:
        if step := self._steered(0, -SLOTS):
            self.select(self.cursor + step)
        elif self._pressed("attack"):
            self.play(self.selected)
        elif self._pressed("special"):
            self.open_casting()
        elif self._pressed("dodge"):
            self.open_title()

    def _audition(self) -> None:
        for player in range(1 if self.is_solo else len(self.picks)):
            self.point(player, self.picks[player] + self._steered(player, CASTING_COLUMNS))
            if self._pressed("attack", player):
                self.pick(player)
            elif self._pressed("dodge", player) and self.picked[player]:
                self.picked[player] = False
            elif self._pressed("dodge", player) or self.tree.input.is_action_just_pressed("ui_cancel"):
                self.leave()

    def _after_curtain(self, change: Callable[[], None]) -> None:
        if not self._next and self.phase is not Phase.TITLE:
            self.feedback.emit("curtain")
        self._next = change

    def _enter(self, phase: Phase) -> None:
        self.phase, self._ticks = phase, 0
        self.phase_changed.emit(phase)

    def _strike(self) -> None:
        if self.show:
            self.show.free()
        self.arena.clear()
        self.bout = self.show = self.level = self.reward = None

    def _rest(self, phase: Phase) -> None:
        self._strike()
        self._enter(phase)

    def _cast(self, players: int) -> None:
        mine = self.progress.companion
        rival = self.tree.rng("rival").randi_range(0, len(COMPANIONS) - 1)
        self.picks, self.picked = [COMPANIONS.index(mine) if mine else 0, rival][:players], [False] * players
        self._rest(Phase.CASTING)

    def _prepare(self, bout: Bout) -> None:
        self.bout = bout
        self.prepared.emit(bout)

    def _stage_level(self, level: Level, *, talk: bool) -> None:
        self._strike()
        self.level, self.cursor = level, level.index
        if level.game:
            self._stage_show(
                level.game, level.venue, (level.world.number - 1) / 19
            ).process_mode = Node.PROCESS_MODE_DISABLED
        else:
            self._prepare(Fight(self.arena, level, self.progress.companion or COMPANIONS[0], self.progress.rank))
        self._enter(Phase.TALK)
        if talk:
            self.talk_began.emit(level)
        else:
            self.begin()

    def _stage_free_play(self, game: str, venue: str, difficulty: float) -> None:
        self._strike()
        self._stage_show(game, venue, difficulty)
        self._enter(Phase.SHOW)

    def _stage_duel(self, companions: list[Character]) -> None:
        self._strike()
        self._prepare(Duel(self.arena, companions))
        self._enter(Phase.TALK)

    def _stage_show(self, game: str, venue: str, difficulty: float) -> MiniGame:
        companion = self.progress.companion or COMPANIONS[0]
        show = MiniGame(game, companion, difficulty=difficulty, venue=venue, pilot=self.piloted, **self.show_options)
        show.minigame_started.connect(self.minigame_started.emit)
        show.audience_reaction.connect(self.audience_reaction.emit)
        show.finished.connect(lambda won, share: self._settle(Outcome(won, share)))
        self.show = self.add_child(show)
        return show

    def _settle(self, outcome: Outcome | None) -> None:
        if self.level and outcome:
            self.reward = self.progress.pay(self.level, outcome)
            (self.level_won if outcome.won else self.level_lost).emit(self.level)
            self.cursor = min(self.level.index + outcome.won, self.progress.frontier)
        self._enter(Phase.RESULTS)
