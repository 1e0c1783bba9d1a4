"""A player who presses anything, on a desktop where anything happens, and who still gets into the game."""

import collections
import random

from footlight import (
    BaseButton,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    JoyAxis,
    JoyButton,
    Key,
    MouseButton,
    is_instance_valid,
)
from footlight.scenes import Menu

_BUTTONS = [*(key for key in Key if key), *(each for each in JoyButton if 0 <= each <= JoyButton.DPAD_RIGHT)]
_BUTTONS += [button for button in MouseButton if button] * 3
_AXES = [axis for axis in JoyAxis if 0 <= axis <= JoyAxis.TRIGGER_RIGHT]
_MENU_ACTIONS = ["ui_accept", "ui_cancel", "ui_up", "ui_down", "ui_down", "ui_left", "ui_right", "ui_focus_next"]
_SIZES = [(640, 360), (480, 270), (333, 517), (900, 200), (800, 0), (1, 1), (641, 361)]
_FRAMES_A_MOVE = 6


class Monkey:
    """Plays the scene of a `Game`. `seen` counts the frames in play, the pauses and so on."""

    def __init__(self, game, seed, *, draw_every=240):
        self.game, self.chance, self.draw_every = game, random.Random(seed), draw_every
        self.seen = collections.Counter()
        self._releases = collections.defaultdict(list)  # by the number of the move
        self._moves = self._patience = 0
        self._scene, self._menus = None, []
        game.tree.root.size = _SIZES[0]

    def play(self, frames):
        """Runs this many frames, and draws some."""
        tree, seen = self.game.tree, self.seen
        for _ in range(frames):
            if seen["frames"] % _FRAMES_A_MOVE == 0:
                self._move()
            tree.step(self.chance.choice([0.0, 1 / 240, 0.05, 5.0]) if self.chance.random() < 0.002 else 1 / 60)
            seen["frames"] += 1
            if seen["frames"] % self.draw_every == 0:
                tree.draw()
            if tree._fl_exit_code is not None:  # Staying in one session is what shows a leak.
                tree._fl_exit_code = None
                seen["quits"] += 1

    def _move(self):
        tree, chance = self.game.tree, self.chance
        self._moves += 1
        for release in self._releases.pop(self._moves, ()):
            release()
        if self._scene is not tree.current_scene or self._moves % 100 == 0:
            self._scene, self._menus = tree.current_scene, tree.root.find_children("*", Menu, owned=False)
        self.seen["paused"] += tree.paused * _FRAMES_A_MOVE
        if chance.random() < 0.01:
            chance.choice([self._resize, self._resize, self._lose_focus, self._unplug])()
        if getattr(self._scene, "in_play", True) and not tree.paused and not self._open_menus():
            self.seen["in play"] += _FRAMES_A_MOVE
            self._patience = chance.choice([2, 2, 2, 8, 8, 60])  # moves to spend in the next menu
            self._in_play()
        elif self._patience > 0:
            self._patience -= 1
            self._in_menu()
        elif self._moves % 2:
            self._head_for_play()

    def _in_play(self):
        chance, actions = self.chance, self.game.tree.input.get_actions()
        roll, own = chance.random(), [each for each in actions if not each.startswith("ui_") and each != "pause"]
        if roll < 0.006:
            self._act("pause", 1)
        elif roll < 0.55 and own:
            action = chance.choice(own)
            if action != "retry" or chance.random() < 0.02:
                self._act(action, chance.choice([1, 1, 3, 10]))
        elif roll < 0.6:
            self._act(chance.choice(_MENU_ACTIONS[:1] + _MENU_ACTIONS[2:]), 1)
        else:
            self._anything()

    def _in_menu(self):
        roll = self.chance.random()
        if roll < 0.5:
            self._act(self.chance.choice(_MENU_ACTIONS), 1)
        elif roll < 0.75 and (buttons := self._buttons()):
            self._click(self.chance.choice(buttons))
        else:
            self._anything()

    def _head_for_play(self):
        """Backs out of a menu or takes its first button, and now and then another, in case that leads in a circle."""
        roll, buttons = self.chance.random(), self._buttons()
        if roll < 0.4 and self._open_menus():
            self._act("ui_cancel", 1)
        elif roll < 0.9 and buttons:
            self._click(buttons[0] if roll < 0.8 else self.chance.choice(buttons))
        else:
            self._act("ui_accept", 1)

    def _anything(self):
        chance, game = self.chance, self.game
        roll, area = chance.random(), game.tree.root.get_visible_rect().size
        if roll < 0.55:
            game.move_mouse((chance.uniform(-0.05, 1.05) * area.x, chance.uniform(-0.05, 1.05) * area.y))
            if roll < 0.3:
                self._hold(MouseButton.LEFT, chance.choice([1, 1, 4]))
        elif roll < 0.7:
            self._tilt(chance.choice(_AXES), chance.uniform(-1, 1), chance.randint(1, 10))
        else:
            self._hold(chance.choice(_BUTTONS), chance.choice([0, 1, 5]))

    def _act(self, action, moves):
        """Presses one of the things that an action is bound to now."""
        input = self.game.tree.input
        if input.has_action(action) and (events := input.action_get_events(action)):
            event = self.chance.choice(events)
            if isinstance(event, InputEventJoypadMotion):
                self._tilt(JoyAxis(event.axis), event.axis_value, moves)
            elif isinstance(event, InputEventKey):
                self._hold(Key(event.physical_keycode or event.keycode), moves)
            else:
                self._hold(
                    (JoyButton if isinstance(event, InputEventJoypadButton) else MouseButton)(event.button_index), moves
                )

    def _hold(self, button, moves):
        self.game.press(button)
        self._later(moves, lambda: self.game.release(button))

    def _tilt(self, axis, value, moves):
        self.game.move_axis(axis, abs(value) if axis >= JoyAxis.TRIGGER_LEFT else value)
        self._later(moves, lambda: self.game.move_axis(axis, 0.0))

    def _later(self, moves, release):
        self._releases[self._moves + moves].append(release) if moves else release()

    def _click(self, button):
        self.game.move_mouse(button)
        self._hold(MouseButton.LEFT, 0)

    def _open_menus(self):
        return [menu for menu in self._menus if is_instance_valid(menu) and menu.is_visible_in_tree()]

    def _buttons(self):
        found = (self._open_menus() or [self._scene])[-1].find_children("*", BaseButton, owned=False)
        return [button for button in found if button.is_visible_in_tree() and not button.disabled]

    def _resize(self):
        tree = self.game.tree
        tree.root.size = self.chance.choice(_SIZES)
        tree.draw()
        if min(tree.root.size) < 200:
            self._later(3, lambda: tree.root.set("size", _SIZES[0]))
        self.seen["resizes"] += 1

    def _lose_focus(self):
        tree = self.game.tree
        tree.input._fl_lose_focus()
        tree.root.focus_exited.emit()
        self._later(2, tree.root.focus_entered.emit)

    def _unplug(self):
        self.game.tree.input._fl_set_pad(0, None)
