"""One flight through a cave, a tick at a time."""

import math
from dataclasses import astuple, dataclass
from datetime import date

from footlight import hash_int

from .cave import PIXELS_A_POINT, ROOM, Cave, Kind, Thing, sector_start
from .ship import RADIUS, SPEED, Controls, Ship, within

TICKS = 60  # in a second
BEHIND, AHEAD = 300, 980  # what the screen shows of the cave, from the ship
MAX_SHIELD, MAX_AMMO, MAX_BOMBS = 5, 40, 3
LASER_TICKS, BURN_TICKS, GRACE_TICKS = 2 * TICKS, 18, 75
BEAM_HALF_WIDTH = 10
BOMB_REACH = 460
LAST_SECTOR = 10  # Leaving it wins the day, and the cave goes on.
POINTS = {Kind.COIN: 5, Kind.CRYSTAL: 15, Kind.MINE: 10, Kind.SHELL: 5, Kind.CANNON: 20, Kind.BOULDER: 25}

_WIN_POINTS, _AMMO_A_COIN, _KIT_ONE_IN = 1000, 12, 4
_BULLET_SPEED, _RELOAD_TICKS = 22, 10
_CANNON_RANGES, _SHELL_TICKS, _SHELL_RADIUS = (820, 520), 66, 9


@dataclass(slots=True, eq=False)
class Shot:
    """A bullet or a shell, with its speed in pixels a tick."""

    x: float
    y: float
    across: float
    down: float

    def as_shell(self) -> Thing:
        """Where it is now."""
        return Thing(int(self.x), int(self.y), _SHELL_RADIUS, Kind.SHELL)


class Flight:
    """All that changes in a run. It takes things from the cave, and never changes it."""

    def __init__(self, day: date, *, lasers: bool = True) -> None:
        self.day, self.cave, self.ship = day, Cave(day, lasers=lasers), Ship()
        self.sector, self.bonus = 1, 0
        self.shield, self.ammo, self.bombs = MAX_SHIELD, 20, 2
        self.laser = self.grace = 0  # ticks left
        self.beam_end = 0  # where rock stops the laser
        self.coins: list[Thing] = []  # this and the next two are in order of distance
        self.hazards: list[Thing] = []
        self.boulders: list[Thing] = []
        self.kits: list[Thing] = []
        self.burning: dict[Thing, int] = {}  # boulders, and their ticks left
        self.bullets: list[Shot] = []
        self.shells: list[Shot] = []
        self.events: list[tuple[str, float, float]] = []  # what the last tick brought, and where
        self._reload, self._bomb_held = 0, False
        self._entered = -1  # the last room whose things are in play
        self._sector_end = sector_start(2)
        self._look_ahead()

    @property
    def distance_score(self) -> int:
        """The points for distance alone."""
        return self.ship.x // PIXELS_A_POINT

    @property
    def score(self) -> int:
        """All points."""
        return self.distance_score + self.bonus

    @property
    def won(self) -> bool:
        """Whether the last sector lies behind."""
        return self.sector > LAST_SECTOR

    def state(self) -> object:
        """Everything that decides how the flight goes on."""
        counts = self.bonus, self.shield, self.ammo, self.bombs, self.laser, self.grace, self._reload
        things = self.coins, self.hazards, self.boulders, self.kits, self.burning
        return self.day.isoformat(), vars(self.ship), counts, things, [*map(astuple, self.bullets + self.shells)]

    def step(self, controls: Controls) -> None:
        """Runs one tick, unless the shield is gone."""
        self.events.clear()
        if self.shield <= 0:
            return
        ship = self.ship
        self.grace -= self.grace > 0
        self._reload -= self._reload > 0
        self.laser -= self.laser > 0
        if ship.fly(self.cave, controls.steer):
            self._hurt()
        if ship.x % 60 == 0:
            self._look_ahead()
        self._collect()
        if controls.fire and not self._reload and not self.laser:
            self._fire()
        if controls.bomb and not self._bomb_held:
            self._bomb()
        self._bomb_held = controls.bomb
        if self.bullets:
            self.bullets = [bullet for bullet in self.bullets if self._move_bullet(bullet)]
        if self.shells:
            self.shells = [shell for shell in self.shells if self._move_shell(shell)]
        if self.burning:
            self._burn()
        if self.laser:
            self._shine()
        self._meet_hazards()

    def _tell(self, event: str, where: Thing | Ship | Shot) -> None:
        self.events.append((event, where.x, where.y))

    def _look_ahead(self) -> None:
        x = self.ship.x
        while (self._entered + 1) * ROOM < x + AHEAD + 120:
            self._entered += 1
            room = self.cave.room(self._entered)
            self.coins += room.coins
            self.hazards += room.hazards
            self.boulders += filter(None, [room.boulder])
            self.cave.drop_before((x - BEHIND) // ROOM - 1)
        for things in (self.coins, self.hazards, self.boulders, self.kits):
            while things and things[0].x < x - BEHIND - 100:
                del things[0]
        if x >= self._sector_end:
            self.sector += 1
            self._sector_end = sector_start(self.sector + 1)
            self.bombs, self.shield = min(self.bombs + 1, MAX_BOMBS), min(self.shield + 1, MAX_SHIELD)
            self._tell("sector_reached", self.ship)
            if self.sector == LAST_SECTOR + 1:
                self.bonus += _WIN_POINTS
                self._tell("game_won", self.ship)

    def _collect(self) -> None:
        ship = self.ship
        near, far = ship.x - 45, ship.x + 45
        for coin in self.coins:
            if coin.x > far:
                break
            if coin.x > near and ship.touches(coin):
                self.coins.remove(coin)
                if coin.kind is Kind.COIN:
                    self.bonus += POINTS[Kind.COIN]
                    self._tell("coin", coin)
                elif coin.kind is Kind.AMMO:
                    self.ammo = min(self.ammo + _AMMO_A_COIN, MAX_AMMO)
                    self._tell("ammo_taken", coin)
                else:
                    self.laser = LASER_TICKS
                    self._tell("laser_started", coin)
                break
        for kit in self.kits:
            if near < kit.x < far and ship.touches(kit):
                self.kits.remove(kit)
                self.shield = min(self.shield + 1, MAX_SHIELD)
                self._tell("repair_kit", kit)
                break

    def _fire(self) -> None:
        self._reload = _RELOAD_TICKS
        self._tell("fired" if self.ammo else "fired_empty", self.ship)
        if self.ammo:
            self.ammo -= 1
            self.bullets.append(Shot(self.ship.x + 20, self.ship.y, _BULLET_SPEED, 0))

    def _bomb(self) -> None:
        ship = self.ship
        self._tell("bombed" if self.bombs else "fired_empty", ship)
        if not self.bombs:
            return
        self.bombs -= 1
        shells, self.shells = [shell.as_shell() for shell in self.shells], []
        for thing in shells + [each for each in self.hazards if within(each, ship.x, ship.y, BOMB_REACH)]:
            self._destroy(thing, shot=False)
        for boulder in self.boulders:
            if boulder.x + boulder.radius > ship.x and within(boulder, ship.x, ship.y, BOMB_REACH):
                self._burst(boulder)
                break

    def _move_bullet(self, bullet: Shot) -> bool:
        bullet.x += bullet.across
        x, y = int(bullet.x), bullet.y
        for thing in self.hazards:
            if -50 < thing.x - x < 50 and within(thing, x, y, 8):
                self._destroy(thing)
                return False
        for shell in self.shells:
            if abs(shell.x - x) < 22 and abs(shell.y - y) < 18:
                self.shells.remove(shell)
                self._destroy(shell.as_shell())
                return False
        top, bottom = self.cave.walls_at(x)
        if not top < y < bottom or any(within(boulder, x, y, 0) for boulder in self.boulders):
            self._tell("sparked", bullet)
            return False
        return x < self.ship.x + AHEAD

    def _move_shell(self, shell: Shot) -> bool:
        ship = self.ship
        shell.x += shell.across
        shell.y += shell.down
        if abs(shell.x - ship.x) < 30 and ship.touches(shell.as_shell()):
            self._hurt()
            return False
        top, bottom = self.cave.walls_at(int(shell.x))
        if not top < shell.y < bottom or any(within(boulder, shell.x, shell.y, 0) for boulder in self.boulders):
            self._tell("sparked", shell)
            return False
        return shell.x > ship.x - BEHIND

    def _shine(self) -> None:
        start, y = self.ship.x, self.ship.y
        end = start + AHEAD
        for x in range(start + 20, end, 20):
            top, bottom = self.cave.walls_at(x)
            if not top < y < bottom:
                end = x
                break
        for boulder in self.boulders:
            reach, off = boulder.radius + BEAM_HALF_WIDTH, abs(int(y) - boulder.y)
            if off < reach and boulder.x > start:
                face = boulder.x - math.isqrt(max(boulder.radius**2 - off * off, 0))
                if face < end:
                    end = max(face, start)
                    if boulder not in self.burning:  # The first touch commits: players graze rocks, they do not aim.
                        self.burning[boulder] = BURN_TICKS
                        self._tell("boulder_ignited", boulder)
                    break
        self.beam_end = end

        def is_in_line(thing: Thing) -> bool:
            return start < thing.x < end + thing.radius and abs(thing.y - y) < thing.radius + BEAM_HALF_WIDTH

        for thing in [each for each in self.hazards if each.kind is not Kind.CANNON and is_in_line(each)]:
            self._destroy(thing)
        for shell in [each for each in self.shells if is_in_line(each.as_shell())]:
            self.shells.remove(shell)
            self._destroy(shell.as_shell())

    def _burn(self) -> None:
        for boulder in list(self.burning):
            self.burning[boulder] -= 1
            if not self.burning[boulder]:
                self._burst(boulder)

    def _burst(self, boulder: Thing) -> None:
        self.burning.pop(boulder, None)
        self.boulders.remove(boulder)
        self.bonus += POINTS[Kind.BOULDER]
        self._tell("boulder_burst", boulder)

    def _destroy(self, thing: Thing, *, shot: bool = True) -> None:
        if thing.kind is not Kind.SHELL:
            self.hazards.remove(thing)
        self.bonus += POINTS[thing.kind]
        self._tell(f"{thing.kind.name.lower()}_destroyed", thing)
        if shot and thing.kind in (Kind.MINE, Kind.SHELL) and hash_int("kit", thing.x, thing.y) % _KIT_ONE_IN == 0:
            self.kits = sorted([*self.kits, Thing(thing.x, thing.y, 26, Kind.KIT)])

    def _meet_hazards(self) -> None:
        ship = self.ship
        for thing in self.hazards:
            ahead = thing.x - ship.x
            if ahead in _CANNON_RANGES and thing.kind is Kind.CANNON:
                across, down = SPEED - ahead / _SHELL_TICKS, (ship.y - thing.y) / _SHELL_TICKS
                self.shells.append(Shot(thing.x, thing.y, across, down))
                self._tell("cannon_fired", thing)
            elif -50 < ahead < 50 and not self.grace and ship.touches(thing):
                self.hazards.remove(thing)
                self._tell(f"{thing.kind.name.lower()}_destroyed", thing)
                self._hurt()
                break
        for boulder in self.boulders:
            if abs(boulder.x - ship.x) < boulder.radius + RADIUS and ship.touches(boulder):
                self._hurt()

    def _hurt(self) -> None:
        if self.grace:
            return
        self.shield -= 1
        self.grace = GRACE_TICKS
        self._tell("shield_hit", self.ship)
        if self.shield <= 0:
            self.laser = 0
            self._tell("game_lost", self.ship)
