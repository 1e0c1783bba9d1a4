"""The node that plays one mini-game, from its introduction to the bow."""

from typing import Any

from footlight import InputEvent, InputEventMouse, InputEventMouseButton, MouseButton, Node2D, Signal

from ..cast import Character, Voices
from ..sounds import Sounds
from .rules.act import ACTIONS, REACTIONS, SECOND, Act, Controls, Point
from .rules.games import BILL
from .rules.pilot import Moves, fly, tap, wait
from .view.show import Show

_READ_TICKS, _INTRO_TICKS, _BOW_TICKS = SECOND // 2, 10 * SECOND, 3 * SECOND
_STEERING = frozenset(ACTIONS) - {"attack"}


class MiniGame(Node2D):
    """One performance of one of `GAMES`. It fills the screen, and stays on it after `finished` until it is freed.

    `difficulty` runs from 0 to 1. Without `shown` there is no stage and no sound, and the same game is played.
    It makes its own `sounds` and `voices` if it is not given the game's.
    """

    minigame_started = Signal[str]()  # the game's id
    audience_reaction = Signal[str]()  # "flip", "match", "miss", "win" or "loss"
    finished = Signal[bool, float]()  # whether it was won, and how well it went from 0 to 1

    act: Act[Any]
    view: Show | None = None

    def __init__(
        self,
        game: str,
        companion: Character,
        *,
        difficulty: float = 0.0,
        venue: str = "theatre",
        pilot: bool = False,
        shown: bool = True,
        sounds: Sounds | None = None,
        voices: Voices | None = None,
    ) -> None:
        super().__init__(name="MiniGame")
        if game not in BILL:
            raise ValueError(f"there is no mini-game {game!r}; choose one of {', '.join(BILL)}")
        if not 0 <= difficulty <= 1:
            raise ValueError(f"a mini-game's difficulty runs from 0 to 1, not {difficulty!r}")
        self.game, self.companion, self.venue = game, companion, venue
        self._difficulty, self._piloted, self._shown = difficulty, pilot, shown
        self._sounds, self._voices = sounds, voices
        self._playing, self._waited = False, 0
        self._pointer: Point | None = None
        self._click: Point | None = None
        self._holding: tuple[str, ...] = ()

    def _ready(self) -> None:
        self.act = BILL[self.game].rules(self._difficulty, self.tree.rng(f"minigame {self.game}"))
        self._moves = self._fly() if self._piloted else None
        if self._shown:
            sounds, voices = self._sounds or self.add_child(Sounds()), self._voices or self.add_child(Voices())
            self.view = self.add_child(Show(self.game, self.act, self.companion, self.venue, sounds, voices))

    def _exit_tree(self) -> None:
        self._hold(())

    @property
    def score(self) -> int:
        """The points so far."""
        return self.act.score

    def state(self) -> tuple[object, ...]:
        """Plain values for the report's hash."""
        return self.game, self._playing, self._waited, self.act.state()

    def _unhandled_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouse) and not self._piloted:
            x, y = self.get_local_mouse_position()
            self._pointer = x, y
            if isinstance(event, InputEventMouseButton) and event.pressed and event.button_index == MouseButton.LEFT:
                self._click = x, y

    def _physics_process(self, delta: float) -> None:
        controls = self._read_controls()
        if self.act.won is not None:
            self._waited += 1
            if self._waited == _BOW_TICKS:
                self.finished.emit(self.act.won, self.act.share)
            return
        if self._playing:
            self._play(controls)
        else:
            self._introduce(controls)
        if self._moves is not None:
            self._hold(next(self._moves) if self.act.won is None else ())

    def _introduce(self, controls: Controls) -> None:
        self._waited += 1
        if self._waited >= (_READ_TICKS if "attack" in controls.pressed else _INTRO_TICKS):
            self._playing, self._waited = True, 0
            if self.view:
                self.view.begin()
            self.minigame_started.emit(self.game)

    def _play(self, controls: Controls) -> None:
        for event in self.act.step(controls):
            if self.view:
                self.view.perform(event)
            if event.kind in REACTIONS:
                self.audience_reaction.emit(REACTIONS[event.kind])

    def _read_controls(self) -> Controls:
        input, (click, self._click) = self.tree.input, (self._click, None)
        held = frozenset(filter(input.is_action_pressed, ACTIONS))
        pressed = frozenset(filter(input.is_action_just_pressed, ACTIONS))
        if (held | pressed) & _STEERING:
            self._pointer = None
        if click:
            return Controls(held, pressed | {"attack"}, click, clicked=True)
        return Controls(held, pressed, self._pointer)

    def _fly(self) -> Moves:
        yield from wait(2 * SECOND)
        while not self._playing:
            yield from tap("attack")
        yield from fly(self.act, BILL[self.game].plan)

    def _hold(self, actions: tuple[str, ...]) -> None:
        for action in ACTIONS:
            if (action in actions) != (action in self._holding):
                (self.tree.input.action_press if action in actions else self.tree.input.action_release)(action)
        self._holding = actions
