"""The floor that fights and duels share: bodies, blows, shots and pickups."""

from typing import Protocol

from footlight import Node, Signal

from .things import (
    BACK,
    DEPTH,
    FOES,
    FRIENDS,
    FRONT,
    GRAVITY,
    WIDTH,
    Blow,
    Event,
    Fighter,
    Mark,
    Pickup,
    Pose,
    Script,
    Shot,
    Size,
    advantage,
    floor_distance,
)

STRONG, WEAK = 1.6, 0.7  # damage with and against a type's advantage
OPENING = 1.5  # damage to someone who is dizzy
HEART = 0.25  # of full health
_COINS = {Size.HALF: 1, Size.COMMON: 2, Size.GUARDIAN: 12, Size.BOSS: 24}
_MAGNET, _PICKUP_DELAY = 150.0, 24


class Referee(Protocol):
    """What makes the goings-on in an arena a level or a duel."""

    def think(self, fighter: Fighter) -> Script:
        """What a fighter does next."""

    def notice(self, event: Event) -> None:
        """Hears of an event before the view does."""


class Arena(Node):
    """Moves fighters and settles their blows."""

    entered = Signal[Fighter]()
    happened = Signal[Event]()
    enemy_defeated = Signal[Fighter]()
    announced = Signal[str, str]()  # a headline, and its sound
    cleared = Signal[()]()

    def __init__(self) -> None:
        super().__init__()
        self.clear()

    def clear(self) -> None:
        """Empties the floor."""
        self.fighters: list[Fighter] = []
        self.marks: list[Mark] = []
        self.shots: list[Shot] = []
        self.pickups: list[Pickup] = []
        self.referee: Referee | None = None
        self.ticks = self.coins = 0
        self.freeze = 0  # ticks for which a hit has stopped time
        self.left = 0.0  # the edge of the picture
        self.tempo = 1.0  # a factor on the length of enemies' warnings
        self.wings, self.back = 0.0, BACK  # a stage is smaller than the picture
        self.travelling = False
        self.cleared.emit()

    def add(self, fighter: Fighter) -> None:
        """Brings someone on."""
        self.fighters.append(fighter)
        self.entered.emit(fighter)

    def rivals(self, of: Fighter) -> list[Fighter]:
        """Those of the other team who still stand."""
        return [each for each in self.fighters if each.team != of.team and each.health > 0]

    def tell(self, kind: str, who: Fighter, amount: float = 0.0, at: Mark | Shot | Pickup | None = None) -> None:
        """Emits `happened`."""
        place = at or who
        event = Event(kind, who, place.x, place.y, amount)
        if self.referee:
            self.referee.notice(event)
        self.happened.emit(event)

    def pose(self, fighter: Fighter, pose: Pose) -> None:
        """Changes what a fighter is seen to do."""
        if fighter.pose is not pose:
            fighter.pose, fighter.posed_at = pose, self.ticks

    def state(self) -> list[object]:
        """Plain values that tell one fight from another."""
        bodies = [(each.who.name, each.x, each.y, each.z, each.health, each.pose) for each in self.fighters]
        things = [(each.x, each.y) for group in (self.marks, self.shots, self.pickups) for each in group]
        return [self.ticks, self.left, self.coins, bodies, things]

    def step(self) -> None:
        """Plays one tick."""
        self.ticks += 1
        for fighter in self.fighters[:]:
            self._move(fighter)
        self._keep_apart()
        self._land_marks()
        self._fly_shots()
        self._gather()

    def strike(self, target: Fighter, blow: Blow, by: Fighter, from_x: float) -> bool:
        """Hits someone. Tells whether it hurt."""
        if target.health <= 0:
            return False
        if self.ticks < target.safe_until:
            if target.pose is Pose.DODGE:
                self.tell("evaded", target)
            return False
        away = -1 if target.x < from_x else 1
        guarding = target.style == "shield" and target.pose in (Pose.IDLE, Pose.WALK) and target.facing != away
        if guarding and not blow.lift:
            target.push_x = away * 2.0
            self.tell("blocked", target)
            return False
        edge = advantage(blow.type, target.who.type) if blow.type and target.style != "hero" else 0
        damage = blow.damage * by.power * (1.0, STRONG, WEAK)[edge] * (OPENING if target.pose is Pose.DIZZY else 1)
        target.health = max(target.health - damage, 0.0)
        is_committed = target.pose in (Pose.WIND_UP, Pose.RUSH) and not blow.lift
        if not (target.size.is_big or is_committed) or not target.health:
            self._stagger(target, blow, away)
        self.freeze = max(self.freeze, 5 if blow.lift or target.style == "hero" else 2 * (blow.stun > 0))
        self.tell("hurt" if target.style == "hero" else ("hit", "strong hit", "weak hit")[edge], target, damage)
        if not target.health:
            self._defeat(target, away)
        return True

    def heal(self, fighter: Fighter, share: float) -> None:
        """Gives back a share of full health."""
        gain = min(fighter.full * share, fighter.full - fighter.health)
        fighter.health += gain
        self.tell("healed", fighter, gain)

    def dismiss(self, fighter: Fighter) -> None:
        """Defeats someone without a blow."""
        fighter.health = 0.0
        self._stagger(fighter, Blow(0), -fighter.facing)
        self._defeat(fighter, -fighter.facing)

    def _stagger(self, target: Fighter, blow: Blow, away: int) -> None:
        if not blow.stun and target.health:
            return
        self.marks = [mark for mark in self.marks if mark.owner is not target or mark.thrown]
        target.push_x, target.push_z = away * blow.push, blow.lift or min(target.push_z, 0.0)
        target.stunned_until = max(target.stunned_until, self.ticks + blow.stun)
        target.script, target.attacking = None, False
        target.pose, target.posed_at = Pose.DIZZY if blow.stun > 60 else Pose.HURT, self.ticks

    def _defeat(self, target: Fighter, away: int) -> None:
        target.push_x, target.push_z = away * 9.0, 11.0
        self.pose(target, Pose.DOWN)
        self.tell("defeated", target)
        if target.size.is_big or target.style == "hero":
            self.freeze = 30
        if target.style == "hero":
            return
        rng = self.tree.rng("loot")
        in_need = any(each.team == FRIENDS and each.health < each.full * 0.6 for each in self.fighters)
        for kind in ["coin"] * _COINS[target.size] + ["heart"] * (in_need and rng.randf() < 0.2):
            y = min(max(target.y + rng.randf_range(-30, 30), BACK), FRONT)
            self.pickups.append(Pickup(kind, target.x, y, rng.randf_range(-7, 7), self.ticks))
        self.enemy_defeated.emit(target)

    def _move(self, fighter: Fighter) -> None:
        if fighter.health > 0 and self.ticks >= fighter.stunned_until and (fighter.script or not fighter.z):
            if fighter.script is None and self.referee:
                fighter.script = self.referee.think(fighter)
            if fighter.script and next(fighter.script, True):
                fighter.script, fighter.attacking = None, False
        if fighter.z or fighter.push_z:
            fighter.z += fighter.push_z
            fighter.push_z -= GRAVITY
            if fighter.z <= 0:
                fighter.z = fighter.push_z = 0.0
                self.tell("landed", fighter)
        if fighter.push_x:
            fighter.x += fighter.push_x
            fighter.push_x *= (0.97 if fighter.z else 0.82) * (abs(fighter.push_x) > 0.2)
        margin = self.wings + fighter.radius
        x = min(max(fighter.x, self.left + margin), self.left + WIDTH - margin)
        if x != fighter.x:
            fighter.x, fighter.push_x = x, -0.5 * fighter.push_x
        fighter.y = min(max(fighter.y, self.back), FRONT)
        if not fighter.health and fighter.style != "hero" and self.ticks - fighter.posed_at > 30:
            self.fighters.remove(fighter)
            self.tell("vanished", fighter)

    def _keep_apart(self) -> None:
        standing = [each for each in self.fighters if each.team == FOES and each.pose in (Pose.IDLE, Pose.WALK)]
        for at, one in enumerate(standing):
            for other in standing[:at]:
                if floor_distance(one.x - other.x, one.y - other.y) < one.radius + other.radius:
                    small = other if one.size.is_big else one
                    rest = one if small is other else other
                    small.x += 3.0 * rest.side_of(small)
                    small.y += -1.8 if small.y < rest.y else 1.8

    def _land_marks(self) -> None:
        for mark in [mark for mark in self.marks if mark.due + mark.lingers <= self.ticks]:
            if mark not in self.marks:
                continue
            self.marks.remove(mark)
            if mark.blow:
                self.tell(mark.look, mark.owner, mark.reach, mark)
                from_x = mark.x if mark.thrown and not mark.lane else mark.owner.x
                for target in self.rivals(mark.owner):
                    if mark.covers(target.x, target.y, target.radius * 0.4) and target not in mark.struck:
                        mark.struck.add(target)
                        self.strike(target, mark.blow, mark.owner, from_x)

    def _fly_shots(self) -> None:
        for shot in self.shots[:]:
            if shot not in self.shots:  # A boss's fall takes all shots with it.
                continue
            if shot.target and shot.target.health > 0:
                across, down = shot.target.x - shot.x, shot.target.y - shot.y
                way = floor_distance(across, down) or 1.0
                shot.speed_x, shot.speed_y = across / way * 16, down / way * 16
            shot.x += shot.speed_x
            shot.y += shot.speed_y
            spent = not (self.left - 40 < shot.x < self.left + WIDTH + 40 and BACK - 40 < shot.y < FRONT + 50)
            for target in self.rivals(shot.owner):
                if not spent and floor_distance(target.x - shot.x, target.y - shot.y) < target.radius + 6:
                    passes = self.ticks < target.safe_until
                    self.strike(target, shot.blow, shot.owner, shot.x - shot.speed_x * 9)
                    spent = not passes
            if spent and shot in self.shots:
                self.shots.remove(shot)

    def _gather(self) -> None:
        hero = self.fighters[0] if self.pickups else None
        if hero is None or not hero.health:
            return
        is_calm = not self.rivals(hero)
        for pickup in self.pickups[:]:
            pickup.x = min(max(pickup.x + pickup.speed_x, self.left + 30), self.left + WIDTH - 30)
            pickup.speed_x *= 0.93
            way = floor_distance(hero.x - pickup.x, (hero.y - pickup.y) * DEPTH)
            if self.ticks - pickup.made < _PICKUP_DELAY or (way > _MAGNET and not is_calm):
                continue
            if way > 30:
                pickup.x += (hero.x - pickup.x) / way * 15
                pickup.y += (hero.y - pickup.y) / way * 15
                continue
            self.pickups.remove(pickup)
            self.coins += pickup.kind == "coin"
            self.tell(pickup.kind, hero, at=pickup)
            if pickup.kind == "heart":
                self.heal(hero, HEART)
