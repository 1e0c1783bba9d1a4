"""The moves that guardians and bosses string into patterns."""

from collections.abc import Callable, Sequence

from .arena import Arena
from .enemies import approach, hold, leap, lob, rest, rush, shoot, swipe, warning
from .things import BACK, DEPTH, FRONT, WIDTH, Blow, Fighter, Mark, Pose, Script

BEAM = Blow(15, 6, 7)
# Twelve ways round a circle. They are written out because sin and cos differ between platforms.
_SINES = (0, 0.5, 0.866, 1, 0.866, 0.5, 0, -0.5, -0.866, -1, -0.866, -0.5)
_CLOCK = [(_SINES[(hour + 3) % 12], _SINES[hour]) for hour in range(12)]


def _load(arena: Arena, me: Fighter, ticks: int) -> Script:
    """Winds up to shoot, and marks where a shot would leave no time to answer it."""
    arena.marks.append(Mark(me, "muzzle", me.x, me.y, me.radius + 110, arena.ticks, arena.ticks + ticks, None))
    yield from hold(arena, me, Pose.WIND_UP, ticks)


def flurry(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Three swipes, each a step nearer."""
    yield from approach(arena, me, hero, me.radius + 60, 4.2, patience=80)
    for _ in range(3):
        me.facing = me.side_of(hero)
        yield from swipe(arena, me, 36)


def stampede(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Rushes there and back."""
    for _ in range(2 + me.enraged):
        yield from approach(arena, me, hero, 380, 6.0, patience=30)
        yield from rush(arena, me, hero, 44)


def quake(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Two leaps, which in a rage each send out a ring of shots."""
    for _ in range(2):
        me.facing = me.side_of(hero)
        yield from leap(arena, me, hero)
        for across, down in _CLOCK[::2] if me.enraged else ():
            shoot(arena, me, across, down, 5.0)
        yield from hold(arena, me, Pose.IDLE, 22)


def volley(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Fans of shots."""
    yield from approach(arena, me, hero, 520, 6.0, patience=45)
    for _ in range(3):
        me.facing = me.side_of(hero)
        yield from _load(arena, me, warning(arena, me, 40))
        across, down = hero.x - me.x, (hero.y - me.y) / DEPTH
        for turn in (0, -0.4, 0.4, -0.9, 0.9)[: 3 + 2 * me.enraged]:
            shoot(arena, me, across - down * turn, down + across * turn)
        arena.tell("fired", me)
        yield from hold(arena, me, Pose.THROW, 12)


def spiral(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Spins, and sprays shots all round."""
    arena.tell("revved", me)
    yield from _load(arena, me, warning(arena, me, 56))
    for hour in range(18):
        for arm in (0, 6):
            shoot(arena, me, *_CLOCK[(hour + arm) % 12], 4.6)
        arena.tell("fired", me)
        yield from hold(arena, me, Pose.DODGE, 7 if me.enraged else 9)


def barrage(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Bombs that follow the hero, among others that fall anywhere."""
    rng = arena.tree.rng("enemies")
    for _ in range(4 + 2 * me.enraged):
        yield from hold(arena, me, Pose.WIND_UP, 14)
        lob(arena, me, hero.x, hero.y)
        lob(arena, me, arena.left + rng.randf_range(90, WIDTH - 90), rng.randf_range(BACK, FRONT))
        yield from hold(arena, me, Pose.THROW, 14)


def beams(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Burns the hero's lane from wall to wall, again and again."""
    for _ in range(3 + me.enraged):
        ticks, middle = warning(arena, me, 52), arena.left + WIDTH / 2
        arena.marks.append(Mark(me, "beam", middle, hero.y, WIDTH / 2, arena.ticks, arena.ticks + ticks, BEAM, True))
        arena.tell("revved", me)
        yield from hold(arena, me, Pose.WIND_UP, ticks)
        yield from hold(arena, me, Pose.THROW, 10)


def summon(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Calls for help, which the fight sends."""
    yield from hold(arena, me, Pose.CHEER, 40)
    arena.tell("summoned", me)
    yield from hold(arena, me, Pose.IDLE, 20)


MOVES: dict[str, Callable[[Arena, Fighter, Fighter], Script]] = {
    move.__name__: move for move in (flurry, stampede, quake, volley, spiral, barrage, beams, summon)
}


def perform(arena: Arena, me: Fighter, hero: Fighter, pattern: Sequence[str]) -> Script:
    """Goes through a pattern, and ends dizzy. Its last move is kept for the rage that comes at half health."""
    yield from hold(arena, me, Pose.CHEER, 50)
    while True:
        for at, move in enumerate(pattern):
            if not me.enraged and me.health < me.full / 2:
                me.enraged, me.safe_until = True, arena.ticks + 50
                arena.tell("enraged", me)
                yield from hold(arena, me, Pose.CHEER, 50)
                yield from MOVES[pattern[-1]](arena, me, hero)
            elif me.enraged or at < len(pattern) - 1:
                yield from MOVES[move](arena, me, hero)
                yield from rest(arena, me, 16)
        yield from rest(arena, me, 90, Pose.DIZZY)
