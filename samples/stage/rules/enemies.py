"""How the common enemies fight. Each script is one attack, from the approach to the pause after it."""

from collections.abc import Callable

from .arena import Arena
from .things import DEPTH, GRAVITY, MIDDLE, WIDTH, Blow, Fighter, Mark, Pose, Script, Shot, floor_distance, wait

AT_ONCE = 2  # attackers; the others wait their turn
SWIPE, SHOT, RUSH, STOMP, BOMB = Blow(12, 7), Blow(10, 5), Blow(16, 9, 7), Blow(14, 8, 6), Blow(14, 8, 7)


def hold(arena: Arena, me: Fighter, pose: Pose, ticks: float) -> Script:
    """Keeps a pose."""
    arena.pose(me, pose)
    yield from wait(ticks)


def warning(arena: Arena, me: Fighter, ticks: int) -> int:
    """How long a warning lasts here. It always leaves time to see it and get away."""
    return max(round(ticks * arena.tempo * (0.8 if me.enraged else 1.0)), 26)


def approach(arena: Arena, me: Fighter, hero: Fighter, gap: float, speed: float, *, patience: int = 150) -> Script:
    """Walks to a place in line with the hero, and takes a turn to attack. Without one, it circles further out."""
    rng = arena.tree.rng("enemies")
    side, drift = hero.side_of(me), rng.randf_range(-70, 70)
    if gap < 150 and me.style != "shield" and rng.randf() < 0.3:
        side = -side
    arena.pose(me, Pose.WALK)
    while True:
        is_free = me.size.is_big or sum(each.attacking for each in arena.fighters) < AT_ONCE
        patience -= is_free
        if not arena.left + me.radius < hero.x + side * min(gap, 220) < arena.left + WIDTH - me.radius:
            side = -side
        x = min(max(hero.x + side * (gap if is_free else gap + 150), arena.left + 100), arena.left + WIDTH - 100)
        me.walk_to(x, hero.y + (0 if is_free else drift), speed)
        if me.style != "shield" or arena.ticks % 50 == 0:  # A shield is slow to turn.
            me.facing = me.side_of(hero)
        if is_free and (patience <= 0 or (abs(me.x - x) < 30 + gap * 0.2 and abs(me.y - hero.y) < 16)):
            me.attacking, me.facing = True, me.side_of(hero)
            return
        yield


def rest(arena: Arena, me: Fighter, ticks: int, pose: Pose = Pose.IDLE) -> Script:
    """Gives up its turn, and is open to attack."""
    me.attacking = False
    yield from hold(arena, me, pose, ticks + arena.tree.rng("enemies").randi_range(0, 20))


def swipe(arena: Arena, me: Fighter, ticks: int = 36) -> Script:
    """Hits the floor just ahead."""
    ticks, reach = warning(arena, me, ticks), me.radius + 28
    arena.marks.append(
        Mark(me, "swipe", me.x + me.facing * reach, me.y, reach, arena.ticks, arena.ticks + ticks, SWIPE)
    )
    arena.tell("warned", me)
    yield from hold(arena, me, Pose.WIND_UP, ticks)
    me.push_x = me.facing * 5.0
    yield from hold(arena, me, Pose.CROSS, 14)


def shoot(arena: Arena, me: Fighter, across: float, down: float, speed: float = 6.0) -> None:
    """Fires along a way over the floor."""
    way = floor_distance(across, down * DEPTH) or 1.0
    across, down = across / way, down * DEPTH / way
    arena.shots.append(Shot(me, me.x + across * me.radius, me.y + down * me.radius, across * speed, down * speed, SHOT))


def rush(arena: Arena, me: Fighter, hero: Fighter, ticks: int = 46) -> Script:
    """Marks a lane, and runs its length."""
    ticks, speed = warning(arena, me, ticks), 17
    end = min(max(hero.x + me.facing * 260, arena.left + me.radius), arena.left + WIDTH - me.radius)
    steps = max(round(abs(end - me.x) / speed), 1)
    middle, reach = (me.x + end) / 2, abs(end - me.x) / 2 + me.radius
    arena.marks.append(
        Mark(me, "rush", middle, me.y, reach, arena.ticks, arena.ticks + ticks, None, True, False, steps)
    )
    arena.tell("revved", me)
    yield from hold(arena, me, Pose.WIND_UP, ticks)
    arena.pose(me, Pose.RUSH)
    for _ in range(steps):
        me.x += me.facing * speed
        if abs(hero.x - me.x) < me.radius + 10 and abs(hero.y - me.y) < 40:
            arena.strike(hero, RUSH, me, hero.x - me.facing)
        yield


def leap(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Jumps to where the hero stands now."""
    yield from hold(arena, me, Pose.WIND_UP, 14)
    ticks, x, y = warning(arena, me, 48), hero.x, hero.y
    arena.marks.append(Mark(me, "stomp", x, y, me.radius + 55, arena.ticks, arena.ticks + ticks, STOMP))
    arena.tell("jumped", me)
    arena.pose(me, Pose.LEAP)
    me.push_z, me.safe_until = GRAVITY * (ticks - 1) / 2, arena.ticks + ticks
    for left in range(ticks, 0, -1):
        me.x += (x - me.x) / left
        me.y += (y - me.y) / left
        yield


def lob(arena: Arena, me: Fighter, x: float, y: float) -> None:
    """Throws a bomb."""
    arena.marks.append(Mark(me, "bomb", x, y, 92, arena.ticks, arena.ticks + warning(arena, me, 66), BOMB, thrown=True))
    arena.tell("lobbed", me)


def brawler(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Walks up, sometimes round the back, and swipes."""
    yield from approach(arena, me, hero, me.radius + 50, 1.7 if me.style == "shield" else 2.9, patience=400)
    yield from swipe(arena, me)
    yield from rest(arena, me, 34)


def shooter(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Keeps its distance, and fires shots that a punch sends back."""
    yield from approach(arena, me, hero, 430, 2.8, patience=90)
    arena.tell("warned", me)
    yield from hold(arena, me, Pose.WIND_UP, warning(arena, me, 30))
    shoot(arena, me, hero.x - me.x, (hero.y - me.y) / DEPTH)
    arena.tell("fired", me)
    yield from hold(arena, me, Pose.THROW, 14)
    yield from rest(arena, me, 50)


def charger(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Rushes down a lane, and is dizzy after it."""
    yield from approach(arena, me, hero, 340, 3.0, patience=110)
    yield from rush(arena, me, hero)
    yield from rest(arena, me, 70, Pose.DIZZY)


def hopper(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Comes down on the hero from above."""
    yield from approach(arena, me, hero, 260, 2.4, patience=50)
    yield from leap(arena, me, hero)
    yield from rest(arena, me, 60)


def bomber(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Lobs bombs from afar."""
    yield from approach(arena, me, hero, 480, 2.3, patience=70)
    yield from hold(arena, me, Pose.WIND_UP, 20)
    lob(arena, me, hero.x, hero.y)
    yield from hold(arena, me, Pose.THROW, 14)
    yield from rest(arena, me, 80)


def blinker(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Fades, and strikes from behind."""
    yield from approach(arena, me, hero, 300, 2.0, patience=40)
    me.safe_until = arena.ticks + 28
    arena.tell("blinked", me)
    yield from hold(arena, me, Pose.FADE, 28)
    me.x, me.y, me.facing = hero.x - hero.facing * (me.radius + 50), hero.y, hero.facing
    arena.tell("blinked", me)
    yield from swipe(arena, me, 40)
    yield from rest(arena, me, 60)


def medic(arena: Arena, me: Fighter, hero: Fighter) -> Script:
    """Mends the others from the far side, and shoots when nobody needs it."""
    hurt = [each for each in arena.rivals(hero) if each.style != "medic" and each.health < each.full]
    if not hurt:
        yield from shooter(arena, me, hero)
        return
    arena.pose(me, Pose.WALK)
    for _ in range(50):
        me.walk_to(hero.x + hero.side_of(me) * 480, MIDDLE, 3.0)
        me.facing = me.side_of(hero)
        yield
    yield from hold(arena, me, Pose.CHEER, 40)
    for each in hurt:
        if each.health:
            arena.heal(each, 0.04 if each.size.is_big else 0.4)
    yield from rest(arena, me, 40)


STYLES: dict[str, Callable[[Arena, Fighter, Fighter], Script]] = {
    "brawler": brawler,
    "shooter": shooter,
    "charger": charger,
    "hopper": hopper,
    "shield": brawler,  # The arena turns light blows from its front aside.
    "bomber": bomber,
    "splitter": brawler,  # The fight brings on its two halves.
    "blinker": blinker,
    "medic": medic,
}
