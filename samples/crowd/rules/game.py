"""The night shift: the janitor, the waves, the money and the mess."""

from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from footlight import Node, Signal, Vector2
from footlight.scenes import Chain, Chains, Crowd

from .guns import Shot, Trigger
from .hazards import Hazards, Prop
from .stages import STAGES, Stage, middle
from .tables import COOK, GASMAN, MOBS, SOFT_CAP, WEAPONS, Weapon

MAX_HEALTH = 100
PLAYER_RADIUS, PLAYER_SPEED = 14.0, 235.0
MERCY_TICKS = 40  # after a bite
STRIKE_CASH = 50
COMBO_TICKS, CREDITS_A_LEVEL, MAX_MULTIPLIER = 150, 15, 9
BLAST_RADIUS, BLAST_DAMAGE = 150.0, 90.0
FIRE_DAMAGE = 45.0  # a second
FIRST_AID_PRICE, FIRST_AID = 40, 50
SHELF = (*WEAPONS, "first_aid", "leave")  # what the shop offers, from the left
_PACK_TICKS = 130


class Phase(Enum):
    """What the game is doing."""

    WAVE = auto()
    SHOP = auto()
    WON = auto()
    LOST = auto()


class Rules(Node):
    """Runs on the physics tick, from the input actions and the "waves", "guns" and "marks" streams."""

    phase_changed = Signal[Phase]()
    stage_started = Signal[int]()
    fired = Signal[Shot]()
    mob_killed = Signal[int, Vector2]()  # its kind
    decal_stamped = Signal[str, Vector2, float, float, float]()  # kind, place, radius, angle, stretch
    exploded = Signal[Vector2]()
    spilled = Signal[Vector2]()
    player_hurt = Signal[()]()
    weapon_changed = Signal[()]()
    browsed = Signal[()]()
    bought = Signal[str]()
    refused = Signal[()]()
    game_won = Signal[()]()
    game_lost = Signal[()]()

    health: int
    owned: list[str]  # names of weapons
    cursor: int  # in the shop
    pointer: Vector2 | None = None
    """Where the mouse aims, while it is in use."""

    def __init__(self) -> None:
        super().__init__()
        self.crowd = self.add_child(Crowd(name="Crowd"))
        self.chains = self.crowd.add_child(Chains(name="Chains"))
        self.crowd.died.connect(self._on_died)
        self.chains.strike.connect(self._on_strike)
        self.chains.wall_slam.connect(self._on_wall_slam)
        self._reset()

    @property
    def stage(self) -> Stage:
        """The department that is being fought over."""
        return STAGES[self.stage_number]

    @property
    def weapon(self) -> Weapon:
        """The gun in hand."""
        return WEAPONS[self.holding]

    @property
    def multiplier(self) -> int:
        """What the combo multiplies points by."""
        return min(1 + self.combo // CREDITS_A_LEVEL, MAX_MULTIPLIER)

    @property
    def mobs_left(self) -> int:
        """In this wave, counting those still outside."""
        return self.crowd.count + len(self.waiting)

    def start(self, stage: int = 0) -> None:
        """Begins a new game. A later stage begins in the shop, with some cash."""
        self._reset()
        self._enter_stage(stage)
        if stage:
            self.cash, self.wave = 500 * stage, -1
            self._open_shop()
        else:
            self._begin_wave(delay=200)

    def state(self) -> object:
        """Everything that decides how the game goes on."""
        crowd, player = self.crowd, (self.position, self.aim, self.health, self.owned, self.holding)
        mobs = crowd.ids, crowd.positions, crowd.velocities, crowd.health, self.waiting
        progress = self.phase, self.stage_number, self.wave, self.cash, self.score, self.combo
        return progress, player, mobs, self.hazards.fire, self.hazards.grease

    def price_of(self, item: str) -> int:
        """What choosing an item of the shop would cost now."""
        return FIRST_AID_PRICE if item == "first_aid" else 0 if item in (*self.owned, "leave") else WEAPONS[item].price

    def browse(self, index: int) -> None:
        """Moves the shop's cursor."""
        if self.cursor != index % len(SHELF):
            self.cursor = index % len(SHELF)
            self.browsed.emit()

    def choose(self) -> None:
        """Buys or takes up what the shop's cursor is on, or leaves for the next wave."""
        item = SHELF[self.cursor]
        if self.phase is not Phase.SHOP:
            return
        if item == "leave":
            self.wave += 1
            if self.wave == len(self.stage.waves):
                self._enter_stage(self.stage_number + 1)
            self._begin_wave(delay=60)
        elif self.price_of(item) > self.cash or (item == "first_aid" and self.health == MAX_HEALTH):
            self.refused.emit()
        elif item in self.owned:
            self._take_up(item)
        else:
            self.cash -= self.price_of(item)
            if item == "first_aid":
                self.health = min(self.health + FIRST_AID, MAX_HEALTH)
            else:
                self.owned = [name for name in WEAPONS if name in (*self.owned, item)]
                self._take_up(item)
            self.bought.emit(item)

    def spawn(self, kinds: NDArray[np.intp], positions: NDArray[np.float64]) -> NDArray[np.intp]:
        """Adds mobs, each a little faster or slower than its kind."""
        facts = np.array([(mob.radius, mob.speed, mob.health, mob.heavy) for mob in MOBS])[kinds].T
        speed = facts[1] * (0.88 + 0.2 * self.tree.rng("waves").randf_array(len(kinds)))
        return self.crowd.spawn(positions, kind=kinds, radius=facts[0], speed=speed, health=facts[2], heavy=facts[3])

    def _reset(self) -> None:
        self.phase, self.stage_number, self.wave, self.cursor = Phase.LOST, 0, 0, 0
        self.position, self.velocity, self.aim = middle(self.stage.start), Vector2.ZERO, Vector2.RIGHT
        self.health, self.mercy, self.trigger = MAX_HEALTH, 0, Trigger()
        self.owned, self.holding = ["pistol"], "pistol"
        self.cash = self.score = self.combo = self.combo_ticks = self.kills = self.strikes = self.ticks = 0
        self.hazards = Hazards(self.stage)
        self.waiting: list[int] = []
        self._countdown = self._pack = 0

    def _enter_stage(self, number: int) -> None:
        self.stage_number, self.wave = number, 0
        self.hazards, self.position = Hazards(self.stage), middle(self.stage.start)
        self.chains.clear()
        self.crowd.clear()
        self.crowd.walls, self.crowd.grip = self.stage.walls, self.hazards.grip
        self.stage_started.emit(number)

    def _begin_wave(self, delay: int) -> None:
        self.waiting = [kind for kind, count in enumerate(self.stage.waves[self.wave]) for _ in range(count)]
        self.tree.rng("waves").shuffle(self.waiting)
        self._countdown, self._pack = delay, len(self.waiting) // 6 + 1
        self.hazards.restock()
        self._set_phase(Phase.WAVE)

    def _open_shop(self) -> None:
        self.cursor, self.velocity, self.trigger = len(SHELF) - 1, Vector2.ZERO, Trigger()
        self._set_phase(Phase.SHOP)

    def _set_phase(self, phase: Phase) -> None:
        self.phase = phase
        self.phase_changed.emit(phase)
        if phase in (Phase.WON, Phase.LOST):
            self.velocity, self.trigger = Vector2.ZERO, Trigger()
            (self.game_won if phase is Phase.WON else self.game_lost).emit()

    def _physics_process(self, delta: float) -> None:
        self.ticks += 1
        self.mercy = max(self.mercy - 1, 0)
        self._burn(delta)
        just = self.tree.input.is_action_just_pressed
        if self.phase is Phase.SHOP:
            right, left = just("move_right") or just("aim_right"), just("move_left") or just("aim_left")
            self.browse(self.cursor + right - left)
            if just("use"):
                self.choose()
        elif self.phase is Phase.WAVE:
            if turn := just("next_weapon") - just("previous_weapon"):
                self._take_up(self.owned[(self.owned.index(self.holding) + turn) % len(self.owned)])
            self._walk(delta)
            self._shoot(delta)
            self._feel_the_crowd()
            self.combo_ticks = max(self.combo_ticks - 1, 0)
            self.combo *= self.combo_ticks > 0
            if self.phase is Phase.WAVE:
                self._run_wave()

    def _take_up(self, name: str) -> None:
        self.holding, self.trigger.held = name, 0.0
        self.weapon_changed.emit()

    def _walk(self, delta: float) -> None:
        input = self.tree.input
        wanted = input.get_vector("move_left", "move_right", "move_up", "move_down") * PLAYER_SPEED
        grip = float(self.hazards.grip(np.array([self.position]))[0])
        self.velocity = self.velocity.move_toward(wanted, 2400 * grip * delta)
        for step in (Vector2(self.velocity.x * delta, 0), Vector2(0, self.velocity.y * delta)):
            if length := step.length():
                room, _ = self.stage.walls.cast(self.position, step / length, length + PLAYER_RADIUS)
                self.position += step / length * max(room - PLAYER_RADIUS, 0)
        self.crowd.target = self.position
        aim = input.get_vector("aim_left", "aim_right", "aim_up", "aim_down")
        if aim != Vector2.ZERO:
            self.aim, self.pointer = aim.normalized(), None
        elif self.pointer is not None and self.pointer != self.position:
            self.aim = self.position.direction_to(self.pointer)

    def _shoot(self, delta: float) -> None:
        down = self.tree.input.is_action_pressed("fire") or self.tree.input.is_action_just_pressed("fire")
        charge = self.trigger.pull(self.weapon, down, delta)
        if charge is None:
            return
        shot = Shot(self.weapon, charge)
        shot.trace(self.position, self.aim, self.crowd, self.stage.walls, self.hazards.props, self.tree.rng("guns"))
        shot.land(self.crowd)
        for mob, heading in dict(zip(shot.mobs, shot.headings, strict=True)).items():
            self._mark("blood", Vector2(*self.crowd.positions[mob]) + heading * 20, 8, heading.angle(), 2.0)
        for point, heading in shot.chips:
            self._mark("chip", point + heading * self.tree.rng("marks").randf_range(5, 20), 5)
        self.fired.emit(shot)
        for prop in shot.props:
            self._break(prop)

    def _feel_the_crowd(self) -> None:
        crowd = self.crowd
        near = crowd.within(self.position, PLAYER_RADIUS - 3)
        if len(biters := near[~crowd.rolling[near]]):
            self._hurt(max(MOBS[kind].bite for kind in crowd.kinds[biters].tolist()))
        if len(balls := np.flatnonzero(crowd.rolling)):
            for prop in list(self.hazards.props):
                if (np.hypot(*(crowd.positions[balls] - prop.position).T) < 28).any():
                    self._break(prop)
            for ball in balls[(crowd.ids[balls] + self.ticks) % 7 == 0].tolist():
                self._mark("blood", Vector2(*crowd.positions[ball]), 6, Vector2(*crowd.velocities[ball]).angle(), 3.5)

    def _hurt(self, damage: int) -> None:
        if self.mercy or self.phase is not Phase.WAVE:
            return
        self.health, self.mercy = max(self.health - damage, 0), MERCY_TICKS
        self._mark("blood", self.position, 14)
        self.player_hurt.emit()
        if not self.health:
            self._set_phase(Phase.LOST)

    def _run_wave(self) -> None:
        self._countdown -= 1
        if self.crowd.count and not self.waiting:
            self._countdown = 70  # a breath between the last mob and the shop
        if self._countdown > 0:
            return
        if self.waiting:
            rng, self._countdown = self.tree.rng("waves"), _PACK_TICKS
            doors = sorted(map(middle, self.stage.doors), key=self.position.distance_to)
            kinds, self.waiting = np.array(self.waiting[: self._pack]), self.waiting[self._pack :]
            self.spawn(kinds, (rng.randf_array(2 * len(kinds)).reshape(-1, 2) - 0.5) * 20 + rng.choice(doors[1:]))
        elif self.stage is STAGES[-1] and self.wave == len(self.stage.waves) - 1:
            self._set_phase(Phase.WON)
        else:
            self._open_shop()

    def _burn(self, delta: float) -> None:
        hazards = self.hazards
        for place in hazards.step():
            stray = Vector2.from_angle(self.tree.rng("marks").randf_range(0, 7)) * 9
            self._mark("char", Vector2(*place) + stray, 21, stray.angle(), 1.2)
        if hazards.fire.any():
            self.crowd.health[hazards.burns(self.crowd.positions)] -= FIRE_DAMAGE * delta
            *props, player = hazards.burns(np.array([*(prop.position for prop in hazards.props), self.position]))
            for prop in [prop for prop, burning in zip(hazards.props, props, strict=True) if burning]:
                self._break(prop)
            if player:
                self._hurt(4)

    def _break(self, prop: Prop) -> None:
        if prop in self.hazards.props:
            self.hazards.props.remove(prop)
            if prop.explosive:
                self._explode(prop.position)
            else:
                self._spill(prop.position, 84)

    def _spill(self, at: Vector2, radius: float) -> None:
        self.hazards.spill(at, radius)
        self._mark("oil", at, radius * 1.15)
        self.spilled.emit(at)

    def _explode(self, at: Vector2) -> None:
        """Its shove stays below the launch speed, so that a pistol launches nobody even by way of a tank."""
        crowd, walls = self.crowd, self.stage.walls

        def reaches(point: Vector2) -> bool:
            distance = at.distance_to(point)
            return distance < BLAST_RADIUS and walls.cast(at, at.direction_to(point), distance)[1] == Vector2.ZERO

        mobs = [mob for mob in crowd.within(at, BLAST_RADIUS).tolist() if reaches(Vector2(*crowd.positions[mob]))]
        away = crowd.positions[mobs] - at
        distances = np.maximum(np.hypot(*away.T), 1)
        crowd.health[mobs] -= BLAST_DAMAGE * (1.15 - distances / BLAST_RADIUS)
        crowd.shove(mobs, away / distances[:, None] * 500, cap=SOFT_CAP)
        self._mark("scorch", at, BLAST_RADIUS * 0.8)
        self.exploded.emit(at)
        if at.distance_to(self.position) < BLAST_RADIUS * 0.6 and reaches(self.position):
            self._hurt(12)
        for prop in [prop for prop in self.hazards.props if reaches(prop.position)]:
            self._break(prop)
        self.hazards.ignite(at, BLAST_RADIUS)

    def _mark(self, kind: str, at: Vector2, radius: float, angle: float = 0.0, stretch: float = 1.0) -> None:
        self.decal_stamped.emit(kind, at, radius * self.tree.rng("marks").randf_range(0.85, 1.15), angle, stretch)

    def _credit(self) -> None:
        self.combo, self.combo_ticks = self.combo + 1, COMBO_TICKS

    def _on_died(self, mobs: NDArray[np.intp]) -> None:
        crowd = self.crowd
        for mob, kind in zip(mobs.tolist(), crowd.kinds[mobs].tolist(), strict=True):
            at = Vector2(*crowd.positions[mob].tolist())
            if self.phase is Phase.WAVE:
                self._credit()
                self.kills, self.cash = self.kills + 1, self.cash + MOBS[kind].cash
                self.score += 10 * MOBS[kind].cash * self.multiplier
            self._mark("blood", at, MOBS[kind].radius * 1.7, Vector2(*crowd.velocities[mob]).angle(), 1.25)
            self.mob_killed.emit(kind, at)
            if kind == COOK:
                self._spill(at, 44)
            elif kind == GASMAN:
                self._explode(at)

    def _on_strike(self, chain: Chain, mob: int) -> None:
        if self.phase is Phase.WAVE:
            self._credit()
            self.strikes, self.cash = self.strikes + 1, self.cash + STRIKE_CASH
            self.score += 200 * self.multiplier

    def _on_wall_slam(self, mob: int, normal: Vector2) -> None:
        at = Vector2(*self.crowd.positions[mob]) - normal * float(self.crowd.radii[mob])
        self._mark("splash", at, 13, normal.orthogonal().angle(), 1.6)
