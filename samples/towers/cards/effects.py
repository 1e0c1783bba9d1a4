"""What a card can do. Every effect also asks the world to show it."""

import math
from collections.abc import Callable

from .card import Effect
from .interface import Boost, Enemy, Event, Keep, Point, Status, Tower, World, ZoneKind
from .targets import IT, THE_TOWER, Count, Targets

_AFFLICTIONS: dict[Status, str] = {
    "burning": "set {} alight",
    "sticky": "make {} sticky",
    "frozen": "freeze {}",
    "charged": "charge {}",
    "marked": "mark {}",
    "dizzy": "make {} dizzy",
    "rusty": "rust {}",
    "tiny": "shrink {}",
    "floating": "float {}",
    "toppled": "topple {}",
}
_ZONES: dict[ZoneKind, tuple[str, tuple[str, ...]]] = {  # how it is laid, and the status that it gives
    "fire": ("light a fire", ()),
    "glue": ("spill glue", ()),
    "ice": ("lay ice", ("frozen",)),
    "tacks": ("scatter tacks", ()),
    "puddle": ("leave a rusty puddle", ("rusty",)),
    "wind": ("raise a wind", ()),
    "vortex": ("open a vortex", ()),
    "spring": ("set a springboard", ()),
    "rally": ("plant a flag that hastes towers", ("boost",)),
}
_MOST_SHOWN = 12  # of an effect's targets


def _to_enemies(
    to: Targets[Enemy], act: Callable[[World, Event, Enemy], None], words: str, look: str, name: str = ""
) -> Effect:
    pick = to.pick

    def run(world: World, event: Event) -> None:
        for number, enemy in enumerate(pick(world, event)):
            if number < _MOST_SHOWN and look == "bolt":
                world.show(look, (event.x, event.y), (enemy.x, enemy.y))
            elif number < _MOST_SHOWN:
                world.show(look, (enemy.x, enemy.y), (event.x, event.y), 30.0, name)
            act(world, event, enemy)

    return Effect(run, words, to.words, to.needs)


def _to_towers(to: Targets[Tower], act: Callable[[World, Tower], None], words: str, name: str) -> Effect:
    pick = to.pick

    def run(world: World, event: Event) -> None:
        for tower in pick(world, event):
            world.show("boost", (tower.x, tower.y), name=name)
            act(world, tower)

    return Effect(run, words, to.words)


def _to_game(act: Callable[[World, Event], object], words: str, look: str) -> Effect:
    def run(world: World, event: Event) -> None:
        world.show(look, (event.x, event.y), size=30.0)
        act(world, event)

    return Effect(run, words)


def _scaled(way: Point, length: float) -> Point:
    share = length / max(math.sqrt(way[0] * way[0] + way[1] * way[1]), 1e-6)
    return way[0] * share, way[1] * share


def _times(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def damage(amount: float, to: Targets[Enemy] = IT, look: str = "strike") -> Effect:
    """Hits enemies."""
    return _to_enemies(to, lambda world, _, enemy: world.damage(enemy, amount), f"deal {amount:g} damage to {{}}", look)


def zap(amount: float, to: Targets[Enemy]) -> Effect:
    """Hits enemies with bolts from the event's place."""
    return damage(amount, to, "bolt")


def blast(amount: float, radius: float) -> Effect:
    """Hits all enemies near the event's place."""

    def run(world: World, event: Event) -> None:
        world.show("blast", (event.x, event.y), size=radius)
        for enemy in list(world.enemies):
            if (dx := enemy.x - event.x) * dx + (dy := enemy.y - event.y) * dy <= radius * radius:
                world.damage(enemy, amount)

    return Effect(run, f"blast {{}} for {amount:g} damage", "all enemies {here}")


def damage_per(amount: float, count: Count, to: Targets[Enemy] = IT) -> Effect:
    """Hits enemies harder the more there is of something."""
    of, words = count.of, f"deal {amount:g} damage to {{}} for each {count.words}"
    return _to_enemies(to, lambda world, event, enemy: world.damage(enemy, amount * of(world, event)), words, "strike")


def sap(percent: float, to: Targets[Enemy] = IT) -> Effect:
    """Hits enemies for a part of the health that they have left."""
    words = f"knock {percent:g}% of the remaining health off {{}}"
    return _to_enemies(to, lambda world, _, enemy: world.damage(enemy, enemy.health * percent / 100), words, "crit")


def finish(percent: float, to: Targets[Enemy] = IT) -> Effect:
    """Destroys enemies that are nearly beaten."""

    def act(world: World, _: Event, enemy: Enemy) -> None:
        if enemy.health * 100 < enemy.max_health * percent:
            world.damage(enemy, enemy.health + enemy.shield)

    return _to_enemies(to, act, f"destroy {{}} if it is under {percent:g}% health", "crit")


def pass_on(percent: float, to: Targets[Enemy]) -> Effect:
    """Hits enemies for a part of the damage of a shot or hit."""
    words = f"deal {percent:g}% of that damage to {{}}"
    return _to_enemies(to, lambda world, event, enemy: world.damage(enemy, event.amount * percent / 100), words, "bolt")


def amplify(percent: float, count: Count | None = None) -> Effect:
    """Adds to the damage of a shot or hit, once or for each of something."""
    of = count.of if count else None

    def act(world: World, event: Event) -> None:
        event.amount *= 1 + percent / 100 * (of(world, event) if of else 1)

    return _to_game(act, f"add {percent:g}% damage" + (f" for each {count.words}" if count else ""), "crit")


def break_shield(to: Targets[Enemy] = IT) -> Effect:
    """Takes shields away."""
    return _to_enemies(to, lambda world, _, enemy: world.break_shield(enemy), "unshield {}", "shield")


def afflict(status: Status, seconds: float, to: Targets[Enemy] = IT) -> Effect:
    """Gives enemies a status."""
    words = f"{_AFFLICTIONS[status]} for {seconds:g} s"
    effect = _to_enemies(to, lambda world, _, enemy: world.afflict(enemy, status, seconds), words, "aura", status)
    return effect._replace(gives=(status,))


def cure(status: Status, words: str, to: Targets[Enemy] = IT) -> Effect:
    """Ends a status. The words say how, as in "thaw {}"."""
    return _to_enemies(to, lambda world, _, enemy: world.cure(enemy, status), words, "aura", status)


def spread(seconds: float, to: Targets[Enemy]) -> Effect:
    """Gives other enemies the statuses of the event's."""

    def act(world: World, event: Event, enemy: Enemy) -> None:
        for status in list(event.enemy.statuses) if event.enemy else ():
            world.afflict(enemy, status, seconds)

    return _to_enemies(to, act, f"give its statuses to {{}} for {seconds:g} s", "bolt")


def shove_back(distance: float, to: Targets[Enemy] = IT) -> Effect:
    """Shoves enemies back along the road."""

    def act(world: World, _: Event, enemy: Enemy) -> None:
        x, y = world.road_point(enemy, -distance)
        world.shove(enemy, *_scaled((x - enemy.x, y - enemy.y), distance))

    return _to_enemies(to, act, "shove {} back up the road", "gust")


def shove_to_edge(distance: float, to: Targets[Enemy] = IT) -> Effect:
    """Shoves enemies toward the nearest edge."""

    def act(world: World, _: Event, enemy: Enemy) -> None:
        world.shove(enemy, *_scaled(world.edge_from(enemy), distance))

    return _to_enemies(to, act, "shove {} toward an edge", "gust")


def scatter(distance: float, to: Targets[Enemy]) -> Effect:
    """Shoves enemies away from the event's place."""

    def act(world: World, event: Event, enemy: Enemy) -> None:
        world.shove(enemy, *_scaled((enemy.x - event.x, enemy.y - event.y), distance))

    return _to_enemies(to, act, "shove {} away", "gust")


def pull(to: Targets[Enemy]) -> Effect:
    """Pulls enemies to the event's place."""

    def act(world: World, event: Event, enemy: Enemy) -> None:
        world.shove(enemy, event.x - enemy.x, event.y - enemy.y)

    return _to_enemies(to, act, "pull {} in", "pull")


def lift(to: Targets[Enemy] = IT) -> Effect:
    """Throws enemies straight up."""
    return _to_enemies(to, lambda world, _, enemy: world.lift(enemy), "throw {} up", "toss")


def lob_back(cells: int, to: Targets[Enemy] = IT) -> Effect:
    """Throws enemies back along the road, by cells of 50 pixels."""

    def act(world: World, _: Event, enemy: Enemy) -> None:
        world.lob(enemy, *world.road_point(enemy, -50 * cells))

    return _to_enemies(to, act, f"lob {{}} {_times(cells, 'step')} back", "toss")


def lob_to_edge(distance: float, to: Targets[Enemy] = IT) -> Effect:
    """Throws enemies toward the nearest edge."""

    def act(world: World, _: Event, enemy: Enemy) -> None:
        dx, dy = _scaled(world.edge_from(enemy), distance)
        world.lob(enemy, enemy.x + dx, enemy.y + dy)

    return _to_enemies(to, act, "lob {} toward an edge", "toss")


def swap(first: Targets[Enemy], second: Targets[Enemy]) -> Effect:
    """Makes two enemies change places."""
    one, other = first.pick, second.pick

    def run(world: World, event: Event) -> None:
        for a, b in zip(one(world, event), other(world, event), strict=False):
            world.show("swap", (a.x, a.y), (b.x, b.y))
            world.swap(a, b)

    return Effect(run, f"swap {first.words} with {second.words}", needs=first.needs + second.needs)


def zone(kind: ZoneKind, seconds: float, radius: float = 60, *, ahead_of: Targets[Enemy] | None = None) -> Effect:
    """Lays a zone at the event's place, or on the road ahead of some enemies."""
    pick, (words, gives) = ahead_of.pick if ahead_of else None, _ZONES[kind]

    def run(world: World, event: Event) -> None:
        for place in [world.road_point(enemy, 50) for enemy in pick(world, event)] if pick else [(event.x, event.y)]:
            world.show("zone", place, size=radius, name=kind)
            world.add_zone(kind, *place, radius, seconds)

    where = f"ahead of {ahead_of.words}" if ahead_of else "{here}"
    return Effect(run, f"{words} {where} for {seconds:g} s", gives=(kind, *gives))


def boost(kind: Boost, seconds: float, to: Targets[Tower] = THE_TOWER) -> Effect:
    """Boosts towers for a while."""
    words = f"give {{}} {kind} for {seconds:g} s"
    return _to_towers(to, lambda world, tower: world.boost(tower, kind, seconds), words, kind)._replace(
        gives=("boost",)
    )


def train(percent: float, to: Targets[Tower] = THE_TOWER) -> Effect:
    """Adds to towers' damage for good."""
    words = f"give {{}} {percent:g}% more damage for good"
    return _to_towers(to, lambda world, tower: world.train(tower, percent / 100), words, "power")


def attack(to: Targets[Tower] = THE_TOWER) -> Effect:
    """Gives towers a free attack."""
    return _to_towers(to, lambda world, tower: world.attack(tower), "give {} a free attack", "haste")


def earn(coins: int, count: Count | None = None) -> Effect:
    """Pays the player, once or for each of something."""
    of = count.of if count else None
    words = f"gain {_times(coins, 'coin')}" + (f" for each {count.words}" if count else "")
    return _to_game(lambda world, event: world.earn(round(coins * (of(world, event) if of else 1))), words, "coins")


def heal(lives: int) -> Effect:
    """Gives back lost lives."""
    return _to_game(lambda world, _: world.heal(lives), f"regain {_times(lives, 'life', 'lives')}", "heart")


def add_combo(count: int) -> Effect:
    """Raises the combo."""
    return _to_game(lambda world, _: world.add_combo(count), f"add {count} to the combo", "combo")


FREE_REROLL = _to_game(lambda world, _: world.grant_reroll(), "gain a free reroll", "reroll")


def carry(which: Keep = "this") -> Effect:
    """Carries a card to the next table."""
    words = f"keep {'this' if which == 'this' else f'your {which}'} card for the next table"
    return _to_game(lambda world, _: world.carry(which), words, "keepsake")
