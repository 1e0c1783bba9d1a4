"""A game in progress, and what the pointer and the actions do to it."""

from collections.abc import Iterable

from footlight import Node, Rect2, Signal, Vector2, child
from footlight.scenes import DragAndDrop

from ..cards import Card
from ..cards.interface import TowerKind
from ..rules.game import Game, Phase
from ..rules.kinds import OFFERS, TOWERS
from ..rules.pieces import Enemy, Tower
from ..rules.tables import Cell
from . import lens

FAST_FORWARD = 3  # ticks of the rules to one of the tree
BODY = 15.0  # how far above its foot a tower's middle is drawn
KINDS = list(TOWERS)
_READING_TICKS = 24  # in which a new draft takes no choice, as a click that was meant for the table is on its way
_WIDE_GRIP, _NARROW_GRIP = 27.0, 15.0  # pixels round a tower's middle: to lift it, and to drop another on it

Carried = Tower | TowerKind  # a tower that is being moved, or one that is being bought


class Session(Node):
    """Steps the rules, and is the only caller of their commands. Its signals outlive each game."""

    game_started = Signal[()]()
    phase_changed = Signal[Phase]()
    tower_placed = Signal[Tower]()
    card_drafted = Signal[Card]()
    card_fired = Signal[Card]()
    enemy_killed = Signal[Enemy]()
    enemy_fell = Signal[Enemy]()
    wave_cleared = Signal[int]()
    game_won = Signal[()]()
    game_lost = Signal[()]()
    rerolled = Signal[()]()
    refused = Signal[str]()  # why
    speed_changed = Signal[()]()
    pause_requested = Signal[()]()

    hand = child("Hand", DragAndDrop)

    game: Game
    fast = False
    _deaf_ticks = 0

    def __init__(self, **properties: object) -> None:
        super().__init__(**properties)
        self.game = Game()
        self.buttons: dict[str, Rect2] = {}
        """Where to point: each kind of tower, "start_wave", "fast_forward", "pause", "reroll" and "offer_0" onward."""

    def _ready(self) -> None:
        hand = self.hand
        hand.pick, hand.can_drop = self._pick, lambda item, at: not self.objection(item, at)
        hand.lifted.connect(self._on_lifted)
        hand.dropped.connect(self._on_dropped)
        hand.refused.connect(self._on_refused)
        hand.canceled.connect(lambda _: self.game.drop_tower())
        hand.clicked.connect(lambda at: self._press(self.button_at(at)))

    def start(self, table: str, seed: int, cards: Iterable[Card] = ()) -> None:
        """Begins a game."""
        self.hand.cancel()
        game = self.game = Game(table, seed=seed, cards=cards)
        for name in ("tower_placed", "card_drafted", "card_fired", "enemy_killed", "enemy_fell", "wave_cleared"):
            getattr(game, name).connect(getattr(self, name).emit)
        game.phase_changed.connect(self._on_phase_changed)
        self.fast = False
        self.ignore_input()
        self.game_started.emit()
        self.phase_changed.emit(game.phase)

    def ignore_input(self, ticks: int = 2) -> None:
        """Lets a moment's presses pass, such as the one that closed a menu."""
        self._deaf_ticks = ticks

    def button_at(self, point: Vector2) -> str:
        """The name of the button at a point, or "". The draft's are there only in a draft."""
        for name, rect in self.buttons.items():
            if rect.has_point(point) and (self.game.phase is Phase.DRAFT or not name.startswith(("offer", "reroll"))):
                return name
        return ""

    def tower_near(self, point: Vector2, reach: float = _WIDE_GRIP) -> Tower | None:
        """The tower that is drawn at a point, or else stands on the cell there."""
        gaps = {
            tower: lens.to_screen(tower.x, tower.y, tower.z, up=BODY).distance_to(point) for tower in self.game.towers
        }
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        return (
            nearest
            if nearest and gaps[nearest] <= reach
            else self.game.tower_at(lens.cell_under(self.game.table, point))
        )

    def cell_for(self, item: Carried, point: Vector2) -> Cell:
        """Where an item that is dropped at a point would stand."""
        other = self.tower_near(point, _NARROW_GRIP) if isinstance(item, Tower) else None
        return other.cell if other else lens.cell_under(self.game.table, point)

    def objection(self, item: Carried, point: Vector2) -> str:
        """Why an item cannot be dropped at a point, or "" if it can."""
        game, cell = self.game, self.cell_for(item, point)
        kind = item.kind if isinstance(item, Tower) else item
        if self._deaf_ticks or self.button_at(point) or not game.table.suits(kind, cell):
            return "It goes on level road" if kind == "mine" else "It needs clear table, off the road"
        if isinstance(item, Tower):
            return "" if game.can_drop(cell) else "These two cannot swap"
        return (
            "" if game.can_place(item, cell) else "That place is taken" if game.tower_at(cell) else "Not enough coins"
        )

    def _physics_process(self, delta: float) -> None:
        pressed = self.tree.input.is_action_just_pressed
        for action in ("start_wave", "fast_forward", "reroll"):
            if pressed(action):
                self._press(action)
        for index, kind in enumerate(KINDS):
            if pressed(f"choose_{index + 1}"):
                self._press(f"offer_{index}" if self.game.phase is Phase.DRAFT else kind)
        if step := pressed("next") - pressed("previous"):
            self._browse(step)
        self._deaf_ticks = max(self._deaf_ticks - 1, 0)
        for _ in range(FAST_FORWARD if self.fast else 1):
            self.game.step()

    @property
    def _building(self) -> bool:
        return self.game.phase in (Phase.BUILD, Phase.WAVE) and not self._deaf_ticks

    def _pick(self, point: Vector2) -> Carried | None:
        if not self._building:
            return None
        if button := self.button_at(point):
            return button if button in TOWERS and self.game.coins >= self.game.price_of(button) else None
        return self.tower_near(point)

    def _press(self, button: str) -> None:
        game = self.game
        if self._deaf_ticks or game.over:
            return
        if button in TOWERS and self._building:
            if game.coins >= game.price_of(button):
                self.hand.lift(button)
            else:
                self.refused.emit("Not enough coins")
        elif button.startswith("offer"):
            game.draft(int(button[-1]))
        elif button == "reroll" and game.phase is Phase.DRAFT:
            if game.reroll():
                self.rerolled.emit()
            else:
                self.refused.emit("Not enough coins")
        elif button == "start_wave":
            game.start_wave()
        elif button == "fast_forward":
            self.fast = not self.fast
            self.speed_changed.emit()
        elif button == "pause":
            self.pause_requested.emit()

    def _browse(self, step: int) -> None:
        """Takes the next kind of tower in hand, or in a draft points at the next card."""
        drafting = self.game.phase is Phase.DRAFT
        names: list[str] = [f"offer_{index}" for index in range(OFFERS)] if drafting else [*KINDS]
        now = self.button_at(self.hand.position) if drafting else self.hand.carried
        index = (names.index(now) + step if now in names else min(step, 0)) % len(names)
        if drafting:
            self.hand.position = self.buttons[names[index]].get_center()
        elif self._building:
            self.hand.lift(KINDS[index])

    def _on_lifted(self, item: Carried) -> None:
        if isinstance(item, Tower):
            self.game.lift_tower(item.cell)

    def _on_dropped(self, item: Carried, point: Vector2) -> None:
        if isinstance(item, Tower):
            self.game.drop_tower(self.cell_for(item, point))
        else:
            self.game.place(item, self.cell_for(item, point))

    def _on_refused(self, item: Carried, point: Vector2) -> None:
        if self._deaf_ticks:
            return
        if not (button := self.button_at(point)):
            self.refused.emit(self.objection(item, point))
            return
        self.hand.cancel()
        if button != item and self.tree.input.is_action_just_pressed("grab"):
            self._press(button)

    def _on_phase_changed(self, phase: Phase) -> None:
        if phase is Phase.DRAFT or self.game.over:
            self.hand.cancel()
            self.ignore_input(_READING_TICKS)
        self.phase_changed.emit(phase)
        if self.game.over:
            (self.game_won if phase is Phase.WON else self.game_lost).emit()
