"""The root of a game with a title, an attract mode, a pause and an ending."""

from collections.abc import Coroutine, Mapping
from typing import Any

from footlight import Input, Node, Task, child

from .menus import ControlsMenu, PauseMenu


def hold_actions(input: Input, strengths: Mapping[str, float]) -> None:
    """An autopilot's hands: presses each action whose strength is above 0, and releases the others that are named."""
    for action, strength in strengths.items():
        if strength > 0:
            input.action_press(action, strength)
        else:
            input.action_release(action)


class GameFlow(Node):
    """Keeps track of who is playing, and of what follows a game's end. It needs a PauseMenu at `Screens/Pause`."""

    pause = child("Screens/Pause", PauseMenu)  # the game's pause menu

    pilot: Node | None = None
    """The node that plays, or None while a person does."""
    in_play = False
    """False while the game runs only as the title's backdrop."""

    _ending: Task[None] | None = None

    def offer_actions(self, captions: Mapping[str, str]) -> None:
        """Has every controls menu below this node list these actions."""
        self.pause.actions = captions
        for menu in self.find_children("*", ControlsMenu, owned=False):
            menu.actions = captions

    def begin_game(self, *, in_play: bool, pilot: Node | None = None) -> None:
        """Drops the last game's pilot and ending, adds this pilot, and allows a pause if the game is `in_play`."""
        if self._ending:
            self._ending.cancel()
        if self.pilot:
            self.pilot.free()
        self._ending, self.in_play = None, in_play
        self.pause.pause_action = "pause" if in_play else ""
        self.pilot = None if pilot is None else self.add_child(pilot)

    def end_game(self, ending: Coroutine[Any, Any, None]) -> None:
        """Runs what follows a win or a loss, until another game begins. A person cannot pause it."""
        if self._ending:
            self._ending.cancel()
        if not self.pilot:
            self.pause.pause_action = ""
        self._ending = self.start_coroutine(ending)
