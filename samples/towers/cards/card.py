"""A card of this game, whose text is put together from its parts and so cannot disagree with them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from footlight import cards

from .interface import Enemy, Event, TowerKind, World

Rarity = Literal["common", "uncommon", "rare"]
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
_ICONS = """flame snowflake drop bolt gear fist arrow spiral balloon magnet target bomb hand coin note key star heart
shield skull clock dice crown eye feather anchor spring ring cloud swap pea marble glove box candle flag boot tack bell
cliff"""
ICONS = tuple(_ICONS.split())
TOWER_NAMES: dict[TowerKind, str] = {
    "pea": "pea shooter",
    "catapult": "catapult",
    "glove": "glove",
    "mine": "jack-in-the-box",
    "glue": "glue gun",
    "candle": "candle",
}

_CLAUSES = {  # for each event: how it is told, and what is said for its place
    "shot": ("{tower} attacks {enemy}", "near it"),
    "hit": ("{tower} hits {enemy}", "near it"),
    "kill": ("{tower} destroys {enemy}", "nearby"),
    "spawn": ("{enemy} enters", "near it"),
    "leak": ("{enemy} reaches the goal", "near the goal"),
    "shove": ("{tower} shoves {enemy}", "near it"),
    "launch": ("{enemy} is sent into the air", "near it"),
    "landing": ("{enemy} lands after a shove or flight", "near it"),
    "topple": ("{enemy} topples", "near it"),
    "fall": ("{enemy} falls off the table", "nearby"),
    "shield_broken": ("the shield of {enemy} breaks", "near it"),
    "status": ("{enemy} {change}", "near it"),
    "combo": ("the combo rises", "nearby"),
    "tower_placed": ("you buy {tower}", "near it"),
    "tower_lifted": ("you lift {tower} in a wave", "near it"),
    "tower_dropped": ("you put {tower} down in a wave", "near it"),
    "towers_swapped": ("you swap {tower} with another in a wave", "near it"),
    "wave_start": ("a wave starts", "near the start"),
    "wave_end": ("a wave is cleared", "near the start"),
    "beat": ("", "near the leader"),
}
_WHOEVER = {"hit": "{enemy} is hit", "kill": "{enemy} is destroyed", "shove": "{enemy} is shoved"}


@dataclass(frozen=True, kw_only=True, eq=False)
class Card(cards.Card[World, Event]):
    """A card with what the draft and the screen need."""

    name: str
    rarity: Rarity
    icon: str
    needs: frozenset[str] = frozenset()
    """The statuses and zones that it relies on, and that no tower makes."""
    gives: frozenset[str] = frozenset()


class Trait(NamedTuple):
    """Something that holds for some enemies. Its words have {} for "enemy", as in "burning {}"."""

    test: Callable[[World, Enemy], bool]
    words: str
    needs: tuple[str, ...] = ()


class Condition(NamedTuple):
    """Something that holds for some events. Its words fill the `slot` of the card's sentence."""

    test: Callable[[World, Event], bool]
    words: str
    slot: Literal["tower", "change", "if"] = "if"
    needs: tuple[str, ...] = ()


class Effect(NamedTuple):
    """Something that a card does. Its words may have {} for its target, and {here} for the event's place."""

    run: Callable[[World, Event], None]
    words: str
    target: str = ""
    needs: tuple[str, ...] = ()
    gives: tuple[str, ...] = ()


def card(
    name: str,
    rarity: Rarity,
    icon: str,
    on: str,
    *parts: Trait | Condition | Effect,
    every: int = 1,
    cooldown: float | None = None,
    text: str = "",
) -> Card:
    """A card from its trigger, conditions and effects. Its id is its name in lower case, with underscores."""
    if rarity not in RARITIES or icon not in ICONS:
        raise ValueError(f'card "{name}" needs one of RARITIES and one of ICONS, not "{rarity}" and "{icon}"')
    if strays := [part for part in parts if not isinstance(part, Trait | Condition | Effect)]:
        raise TypeError(f'card "{name}" has {strays[0]!r}, which is no trait, condition or effect')
    traits = [part for part in parts if isinstance(part, Trait)]
    conditions = [part for part in parts if isinstance(part, Condition)]
    effects = [part for part in parts if isinstance(part, Effect)]
    return Card(
        id=re.sub(r"\W+", "_", name.lower().replace("'", "")).strip("_"),
        name=name,
        rarity=rarity,
        icon=icon,
        text=text or _sentence(on, every, traits, conditions, effects),
        on=on,
        when=[condition.test for condition in conditions] + [_of_the_enemy(trait.test) for trait in traits],
        do=[effect.run for effect in effects],
        every=every,
        cooldown=cooldown,
        needs=frozenset(need for part in parts for need in part.needs),
        gives=frozenset(thing for effect in effects for thing in effect.gives),
    )


def _of_the_enemy(test: Callable[[World, Enemy], bool]) -> Callable[[World, Event], bool]:
    return lambda world, event: event.enemy is not None and test(world, event.enemy)


def _sentence(on: str, every: int, traits: list[Trait], conditions: list[Condition], effects: list[Effect]) -> str:
    clause, here = _CLAUSES.get(on, (on, ""))
    slots = {condition.slot: condition.words for condition in conditions}
    enemy = "enemy"
    for trait in traits:
        enemy = trait.words.format(enemy)
    clause = (clause if "tower" in slots else _WHOEVER.get(on, clause)).format(
        tower=slots.get("tower", "a tower"),
        enemy=f"{'an' if enemy[0] in 'aeiou' else 'a'} {enemy}",
        change=slots.get("change", "gets a new status"),
    )
    if on == "beat":
        opening = "Every second" if every == 1 else f"Every {every} seconds"
    else:
        ending = "th" if every % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(every % 10, "th")
        opening = f"When {clause}" if every == 1 else f"Every {every}{ending} time {clause}"
    provided = " and ".join(condition.words for condition in conditions if condition.slot == "if")
    phrases, last_target = [], ""
    for effect in effects:
        target = effect.target
        if target and target == last_target:
            target = "it" if re.match(r"it$|(the|your) \D", target) else "them"
        phrases.append(effect.words.replace("{}", target).format(here=here))
        last_target = effect.target
    *most, last = phrases or [""]
    return f"{opening}{f' while {provided}' if provided else ''}: {', '.join(most)}{' and ' if most else ''}{last}."
