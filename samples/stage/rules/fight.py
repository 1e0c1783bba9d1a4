"""A fighting level: its waves, the walks between them, and its guardian or boss."""

from ..campaign.levels import Enemy, Level
from ..cast.characters import HERO, Character
from .arena import Arena
from .bosses import perform
from .bout import Bout
from .enemies import STYLES
from .player import Player
from .progress import Outcome
from .things import BACK, FOES, FRIENDS, FRONT, MIDDLE, WIDTH, Event, Fighter, Pickup, Pose, Script, Size, wait

HEALTH, ENEMY_HEALTH = 100, 60
AT_MOST = 5  # enemies on the floor; the rest of a wave waits
RESTLESS = 600  # ticks, and two seconds an enemy, after which the rest of a wave hits twice as hard
STRIDE = 760.0  # from one wave's ground to the next
_PATIENCE = 300  # ticks before the picture moves on without the hero
_DROP = 520.0  # the height from which an enemy falls in


class Fight(Bout):
    """Enemies grow with the world, and the hero with its `rank`."""

    def __init__(self, arena: Arena, level: Level, companion: Character, rank: int, prefix: str = "") -> None:
        super().__init__(arena)
        self.level, self.wave = level, 0
        self.champion: Fighter | None = None
        self.won = False
        arena.tempo = 1.1 - 0.016 * level.world.number
        growth = 1 + 0.05 * (rank - 1)
        body = Fighter(HERO, "hero", Size.COMMON, FRIENDS, HEALTH * growth, growth, 330.0, MIDDLE - 70)
        self.player = self._join(Player(arena, body, companion, prefix))

    @property
    def cast(self) -> list[Character]:
        """Everyone who can appear."""
        return [*super().cast, *self.level.opponents]

    @property
    def outcome(self) -> Outcome:
        """How it went. The share is that of the hero's health that it never lost."""
        return Outcome(self.won, max(1 - self.player.harm / self.player.body.full, 0.0), self.arena.coins)

    def think(self, fighter: Fighter) -> Script:
        """An enemy goes for the hero, or gloats."""
        hero = self.player.body
        if fighter is hero:
            return self.player.act()
        if not hero.health:
            self.arena.pose(fighter, Pose.CHEER)
            return wait(60)
        if fighter is self.champion:
            return perform(self.arena, fighter, hero, self.level.pattern)
        return STYLES[fighter.style](self.arena, fighter, hero)

    def notice(self, event: Event) -> None:
        """Brings on a splitter's halves, and a boss's heart and help. The help leaves with the boss."""
        super().notice(event)
        who, arena = event.who, self.arena
        if event.kind == "defeated" and who is self.champion:
            arena.shots.clear()
            for helper in arena.rivals(self.player.body):
                arena.dismiss(helper)
        elif event.kind == "defeated" and who.style == "splitter" and who.size is Size.COMMON:
            for side in (-1, 1) if self.champion is None or self.champion.health else ():
                half = self._make(Enemy(who.who, who.style), Size.HALF, who.x + side * 20, who.y + side * 24)
                half.push_x, half.push_z, half.safe_until = side * 6.0, 9.0, arena.ticks + 20
                arena.add(half)
        elif event.kind == "enraged" and who is self.champion:
            arena.pickups.append(Pickup("heart", who.x, who.y, who.facing * 12.0, arena.ticks))
        elif event.kind == "summoned":
            for _ in range(3 - len(arena.rivals(self.player.body))):
                self._drop(self.level.waves[0][0], Size.COMMON)

    def _direct(self) -> Script:
        arena, hero = self.arena, self.player.body
        for _ in self._play():
            if not hero.health:
                arena.announced.emit("Booed off!", "loss")
                break
            yield
        else:
            self.won = True
            self._bow(self.player)
            arena.announced.emit("Bravo!", "win")
        yield from wait(100)
        self.is_over = True

    def _play(self) -> Script:
        arena, level, hero = self.arena, self.level, self.player.body
        for self.wave, enemies in enumerate(level.waves):
            if self.wave:
                yield from self._travel()
            arena.announced.emit(f"Wave {self.wave + 1}", "wave")
            yield from wait(30)
            for enemy in enemies:
                while len(arena.rivals(hero)) >= AT_MOST:
                    yield
                self._drop(enemy, Size.COMMON)
                yield from wait(24)
            restless_at = arena.ticks + RESTLESS + 120 * len(enemies) if level.index or self.wave else -1
            while left := arena.rivals(hero):
                for each in left if arena.ticks == restless_at else ():
                    each.enraged, each.power = True, each.power * 2
                    arena.tell("enraged", each)
                yield
        if level.champion:
            yield from self._travel()
            self.wave += 1
            arena.announced.emit(level.champion.name, "boss")
            self.champion = self._drop(Enemy(level.champion, level.kind), Size[level.kind.upper()])
            while self.champion.health:
                yield
        arena.marks.clear()
        arena.shots.clear()
        yield from wait(45)
        while arena.pickups:
            yield

    def _travel(self) -> Script:
        arena, hero = self.arena, self.player.body
        goal, began, arena.travelling = arena.left + STRIDE, arena.ticks, True
        while arena.left < goal:
            pull = min((hero.x - arena.left - 430) * 0.08, 11.0)
            arena.left = min(arena.left + max(pull, 3.0 * (arena.ticks - began > _PATIENCE)), goal)
            yield
        arena.travelling = False

    def _drop(self, enemy: Enemy, size: Size) -> Fighter:
        arena, hero, rng = self.arena, self.player.body, self.arena.tree.rng("waves")
        x = hero.x
        while abs(x - hero.x) < 240:
            x = arena.left + (rng.randf_range(90, 400) if rng.randf() < 0.25 else rng.randf_range(700, WIDTH - 110))
        fighter = self._make(enemy, size, x, MIDDLE if size.is_big else rng.randf_range(BACK, FRONT))
        fighter.z, fighter.pose, fighter.safe_until = _DROP, Pose.LEAP, arena.ticks + 36
        arena.add(fighter)
        return fighter

    def _make(self, enemy: Enemy, size: Size, x: float, y: float) -> Fighter:
        worlds = self.level.world.number - 1
        full, power = ENEMY_HEALTH * size.health * (1 + 0.065 * worlds), (1 + 0.07 * worlds) * min(size.health + 0.3, 1)
        return Fighter(enemy.who, enemy.style, size, FOES, full, power, x, y, -1 if x > self.player.body.x else 1)
