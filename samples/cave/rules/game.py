"""The nodes that run a flight in a tree: from the input actions, to signals."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from footlight import Node, Replay, Signal
from footlight.scenes import hold_actions

from .days import today
from .flight import Flight
from .pilot import Pilot
from .ship import FULL_STICK, Controls, Ship

NAME = "cave"


def to_strengths(controls: Controls) -> dict[str, float]:
    """How hard each action is pressed."""
    steer = controls.steer / FULL_STICK
    return {"up": max(-steer, 0), "down": max(steer, 0), "fire": controls.fire, "bomb": controls.bomb}


def to_steer(strength: Callable[[str], float]) -> int:
    """The stick's position, from the strengths of the actions."""
    return round((strength("down") - strength("up")) * FULL_STICK)


class Rules(Node):
    """Steps the flight, takes it down as a replay, and flies the ghost of another beside it."""

    started = Signal[()]()
    happened = Signal[str, float, float]()  # any event of the flight, and where; those below also have their own
    coin = Signal[()]()
    laser_started = Signal[()]()
    boulder_ignited = Signal[()]()
    boulder_burst = Signal[()]()
    shield_hit = Signal[()]()
    repair_kit = Signal[()]()
    game_won = Signal[()]()
    game_lost = Signal[()]()

    replay: Replay | None = None
    ghost: Ship | None = None
    _ghost_actions: Iterator[dict[str, float]]

    def __init__(self, **properties: Any) -> None:
        super().__init__(**properties)
        self.flight = Flight(today())
        signals = (self.coin, self.laser_started, self.boulder_ignited, self.boulder_burst, self.shield_hit)
        self.signals = {each.get_name(): each for each in (*signals, self.repair_kit, self.game_won, self.game_lost)}

    def start(self, day: date, *, record: bool = False, best: Replay | None = None) -> None:
        """Begins a flight, beside the ghost of `best`."""
        self.flight = Flight(day)
        self.replay = Replay(NAME, options={"date": day.isoformat(), "start": "flight"}) if record else None
        self.ghost, self._ghost_actions = (Ship(), best.actions()) if best else (None, iter(()))
        self.started.emit()

    def _physics_process(self, delta: float) -> None:
        flight, input = self.flight, self.tree.input
        if flight.shield <= 0:
            return
        fire, bomb = (input.is_action_pressed(each) or input.is_action_just_pressed(each) for each in ("fire", "bomb"))
        controls = Controls(to_steer(input.get_action_strength), fire, bomb)
        if self.replay is not None:
            self.replay.add_frame(to_strengths(controls))
        flight.step(controls)
        if self.ghost:  # Only the walls turn a ship aside, so its steering alone gives its path.
            held = next(self._ghost_actions, None)
            if held is None:
                self.happened.emit("ghost_passed", self.ghost.x, self.ghost.y)
                self.ghost = None
            else:
                self.ghost.fly(flight.cave, to_steer(lambda action: held.get(action, 0.0)))
        for event, x, y in flight.events:
            self.happened.emit(event, x, y)
            if event in self.signals:
                self.signals[event].emit()


class Autopilot(Node):
    """Presses what a Pilot decides, for one flight. It is the attract mode, and the end-to-end test."""

    def __init__(self, pilot: Pilot) -> None:
        super().__init__(name="Autopilot", process_physics_priority=-1)
        self._pilot = pilot

    def _physics_process(self, delta: float) -> None:
        self._press(self._pilot.decide())

    def _exit_tree(self) -> None:
        self._press(Controls())

    def _press(self, controls: Controls) -> None:
        hold_actions(self.tree.input, to_strengths(controls))
