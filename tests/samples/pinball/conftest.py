import pytest

from footlight import Vector2
from footlight.samples.pinball.rules import layout
from footlight.samples.pinball.rules.autopilot import ACTIONS
from footlight.samples.pinball.rules.game import Phase, Rules
from footlight.samples.pinball.rules.rounds import MODES


class Bench:
    """The rules alone, with ways to stage a situation."""

    def __init__(self, game):
        self.game = game
        for action in ACTIONS:
            game.tree.input.add_action(action)
        self.rules = rules = game.add(Rules())
        game.tree.report.state = rules.state
        game.tree.report.count(rules.ghost_caught, rules.ghost_kicked, rules.ghost_trapped, rules.hatch_timed_out)
        game.tree.report.count(rules.boss_hit, rules.game_won, rules.game_lost, rules.fan.scattered)
        self.events = game.tree.report.events

    def play(self, mode="arcade", title=None):
        """Runs to the start of play in a mode's first round, or in the one with this title."""
        self.rules.start(mode)
        if title:
            self.rules._begin_round([each.title for each in MODES[mode]].index(title))
        self.wait_for(Phase.PLAY)
        return self.rules

    def wait_for(self, phase, seconds=15):
        return self.game.advance_until(lambda: self.rules.flow.state is phase, seconds=seconds)

    def lone_ghost(self, position, velocity=(0, 0)):
        """Shelves all ghosts but one on the platform, and stops the scatter for a while."""
        for ghost in self.rules.ghosts[1:]:
            ghost.position, ghost.linear_velocity = (ghost.number * 100 - 300, layout.BACK_Y + 27), Vector2.ZERO
        self.rules.fan.cycle = 60
        ghost = self.rules.ghosts[0]
        self.game.step()  # The sensors see the others go.
        ghost.position, ghost.linear_velocity = position, velocity
        return ghost

    def catch(self):
        ghost = self.lone_ghost(self.rules.vacuum.mouth + Vector2(0, -20))
        self.game.press("vacuum")
        self.game.advance_until(lambda: self.rules.vacuum.held is ghost, seconds=1)
        return ghost

    def shoot_through(self, hatch, ghost):
        """Sends a ghost through an open hatch."""
        ghost.position, ghost.linear_velocity = (hatch.x, layout.RIDGE_FOOT + 30), (0, -1100)
        self.game.advance_until(lambda: ghost.trapped, seconds=1)

    def clear_table(self):
        for ghost in self.rules.ghosts:
            if not ghost.trapped and self.rules.flow.state is Phase.PLAY:
                others = [each for each in self.rules.ghosts if each is not ghost and not each.trapped]
                for place, other in enumerate(others):
                    other.position, other.linear_velocity = (place * 60 - 120, -220), (0, 0)
                hatch = self.rules.hatches[ghost.number % 3]
                hatch.open(60)
                self.shoot_through(hatch, ghost)
                self.game.advance(0.3)


@pytest.fixture
def bench(game):
    return Bench(game)


@pytest.fixture
def make_bench():
    return Bench
