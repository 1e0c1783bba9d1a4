"""Crowd bowling: a mob that is shoved hard enough ploughs through the others."""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from footlight import Node, Signal, Vector2, export

from .crowd import Crowd, Floats, Indices


@dataclass(eq=False)
class Chain:
    """The balls that one shove launched, and all that they launched in turn."""

    pins: set[int] = field(default_factory=set)  # the ids of the mobs that its balls have hit
    balls: int = 0  # how many are rolling
    quiet_seconds: float = 0.0  # since a pin fell or a ball rolled

    @property
    def live(self) -> bool:
        """Whether it has a ball."""
        return self.balls > 0


@dataclass
class _Ball:
    chain: Chain
    met: set[int]  # It hits each mob once, and never the ball that launched it.


class Chains(Node):
    """The rules of balls, pins and strikes, for the Crowd that is its parent. Signals give a mob by its index."""

    ball_launched = Signal[Chain, int]()  # a mob has become a ball
    pin = Signal[Chain, int]()  # the chain has hit a mob that it had not hit before
    strike = Signal[Chain, int]()  # with the pin that made it
    wall_slam = Signal[int, Vector2]()  # with the wall's normal
    closed = Signal[Chain]()  # the chain is over

    launch_speed = export(360.0, range=(0.0, math.inf))  # px/s that a shove must exceed
    stop_speed = export(150.0, range=(1.0, math.inf))  # px/s below which a ball is a mob again
    shove_share = export(0.7, range=(0.0, 0.99))  # of a ball's speed, that a mob gets
    kept_share = export(0.9, range=(0.0, 1.0))  # of a ball's speed, that it keeps at each hit
    hit_damage = export(0.03)  # for each px/s of the ball
    slam_damage = export(12.0)  # to a ball that hits a wall
    strike_pins = export(10, range=(1, math.inf))  # the pins in one chain that make a strike
    closing_seconds = export(1.5, range=(0.0, math.inf))  # from a chain's last ball to its close

    def __init__(self, **properties: Any) -> None:
        self.chains: list[Chain] = []
        """Those that have not closed, the oldest first."""
        self._balls: dict[int, _Ball] = {}
        self._shover: int | None = None
        super().__init__(**properties)

    def _enter_tree(self) -> None:
        crowd = self.get_parent()
        if not isinstance(crowd, Crowd):
            raise TypeError(f"{self!r} must be the child of a Crowd, not of {crowd!r}")
        self._crowd = crowd
        crowd.shoved.connect(self._on_shoved)
        crowd.bumped.connect(self._on_bumped)
        crowd.stepped.connect(self._on_stepped)

    def _exit_tree(self) -> None:
        self.clear()
        self._crowd.shoved.disconnect(self._on_shoved)
        self._crowd.bumped.disconnect(self._on_bumped)
        self._crowd.stepped.disconnect(self._on_stepped)

    def clear(self) -> None:
        """Forgets every chain and ball, without `closed`."""
        self.chains.clear()
        self._balls.clear()
        self._crowd.rolling[:] = False

    def _on_shoved(self, mobs: Indices) -> None:
        crowd, shover = self._crowd, self._shover
        fast = mobs[(np.hypot(*crowd.velocities[mobs].T) > self.launch_speed) & ~crowd.rolling[mobs]]
        if not len(fast):
            return
        if shover is None:
            self.chains.append(Chain())
        chain = self.chains[-1] if shover is None else self._balls[shover].chain
        crowd.rolling[fast] = True
        launched = crowd.ids[fast].tolist()
        for mob, identity in zip(fast.tolist(), launched, strict=True):
            self._balls[identity] = _Ball(chain, set() if shover is None else {shover})
            chain.balls += 1
            self.ball_launched.emit(chain, mob)

    def _on_bumped(self, mobs: Indices, normals: Floats) -> None:
        for mob, normal in zip(mobs.tolist(), normals.tolist(), strict=True):
            if self._stop(mob):
                self._crowd.health[mob] -= self.slam_damage
                self.wall_slam.emit(mob, Vector2(*normal))

    def _stop(self, mob: int) -> bool:
        ball = self._balls.pop(int(self._crowd.ids[mob]), None)
        if ball:
            self._crowd.rolling[mob] = False
            ball.chain.balls -= 1
        return ball is not None

    def _on_stepped(self, delta: float) -> None:
        crowd = self._crowd
        for chain in self.chains:
            chain.quiet_seconds = 0.0 if chain.live else chain.quiet_seconds + delta
        if self._balls:
            for identity in self._balls.keys() - set(crowd.ids[crowd.rolling].tolist()):  # The crowd was cleared.
                self._balls.pop(identity).chain.balls -= 1
            balls = np.flatnonzero(crowd.rolling)
            speeds = np.hypot(*crowd.velocities[balls].T)
            for mob in balls[speeds < self.stop_speed].tolist():
                self._stop(mob)
            self._collide(*crowd.touching(np.flatnonzero(crowd.rolling)))
        for chain in [chain for chain in self.chains if chain.quiet_seconds >= self.closing_seconds - 1e-9]:
            if not chain.live:
                self.chains.remove(chain)
                self.closed.emit(chain)

    def _collide(self, balls: Indices, mobs: Indices) -> None:
        """All hits of a tick use the speeds from before them, so two balls that meet are treated alike."""
        crowd = self._crowd
        motions, apart = crowd.velocities[balls], crowd.positions[mobs] - crowd.positions[balls]
        closing = (motions * apart).sum(axis=1) > 0  # A ball does not hit what it is leaving behind.
        closing &= crowd.rolling[mobs] | (crowd.health[mobs] > 0)
        columns = (balls, mobs, crowd.ids[balls], crowd.ids[mobs], motions, apart)
        for ball, mob, ball_id, mob_id, motion, offset in zip(*(c[closing].tolist() for c in columns), strict=True):
            roll, other = self._balls.get(ball_id), self._balls.get(mob_id)
            if roll is None or mob_id in roll.met or (other and other.chain is roll.chain):
                continue
            roll.met.add(mob_id)
            velocity, chain = Vector2(*motion), roll.chain
            share = velocity.length() * self.shove_share
            crowd.health[mob] -= velocity.length() * self.hit_damage
            crowd.velocities[ball] *= self.kept_share
            self._shover = ball_id
            try:
                way = (velocity.normalized() * 2 + Vector2(*offset).normalized()).normalized()
                crowd.shove(mob, way * share, cap=share)
            finally:
                self._shover = None
            if mob_id not in chain.pins:
                chain.pins.add(mob_id)
                self.pin.emit(chain, mob)
                if len(chain.pins) == self.strike_pins:
                    self.strike.emit(chain, mob)
