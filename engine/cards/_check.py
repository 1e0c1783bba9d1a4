"""Finds the cards that never fire, change nothing, or copy another."""

import dis
import functools
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from enum import Enum
from numbers import Real
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any, TypeVar

from .._core.errors import FootlightError
from ._card import Card

AnyCard = TypeVar("AnyCard", bound=Card[Any, Any])


def check(
    cards: Iterable[AnyCard], play: Callable[[Sequence[AnyCard]], tuple[Mapping[str, int], object]]
) -> dict[str, str]:
    """What is wrong with each card that fails, by id. Empty if all pass.

    `play(cards)` plays the same game each time with these cards, and returns its `Hand.fired` and its outcome, which is
    compared with `==`. A card fails if it does not fire, if the outcome is the same as with no card, or if it differs
    from an earlier card only in its numbers.
    """
    plain = play([])[1]
    if play([])[1] != plain:
        raise FootlightError("two games without cards had different outcomes, so any card would pass. Seed the game.")
    failures: dict[str, str] = {}
    shapes: dict[Hashable, AnyCard] = {}
    for card in cards:
        conditions, effects = (frozenset(_shape(part) for part in parts) for parts in (card.when, card.do))
        first = shapes.setdefault((card.on, conditions, effects), card)
        try:
            fired, outcome = play([card])
        except Exception as error:
            failures[card.id] = f"raises {type(error).__name__}: {error}"
            continue
        if not fired.get(card.id):
            failures[card.id] = "never fires"
        elif outcome == plain:
            failures[card.id] = "fires, but changes nothing"
        elif first is not card:
            failures[card.id] = f'differs from "{first.id}" only in its numbers'
    return failures


def _shape(value: object, within: tuple[int, ...] = ()) -> Hashable:
    """A condition or an effect with its numbers left out, whether it is a function, a closure or an object."""
    if id(value) in within:
        return "itself"
    inner = functools.partial(_shape, within=(*within, id(value)))
    match value:
        case None | bool() | Enum() | type() | ModuleType() | str() | bytes():
            return value
        case Real():
            return "number"
        case list() | tuple():
            return tuple(map(inner, value))
        case set() | frozenset():
            return frozenset(map(inner, value))
        case dict():
            return frozenset((inner(key), inner(item)) for key, item in value.items())
        case functools.partial():
            return inner((value.func, value.args, value.keywords))
        case MethodType():
            return inner((value.__func__, value.__self__))
        case FunctionType():
            captured = [cell.cell_contents for cell in value.__closure__ or ()]
            return inner((value.__code__, captured, value.__defaults__, value.__kwdefaults__))
        case CodeType():
            return tuple(_step(step, inner) for step in dis.get_instructions(value) if step.opname != "EXTENDED_ARG")
    slots = [name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ())]
    fields = getattr(value, "__dict__", {}) | {name: getattr(value, name, None) for name in slots}
    return inner((type(value), fields)) if fields or hasattr(value, "__dict__") else repr(value)


def _step(step: dis.Instruction, inner: Callable[[object], Hashable]) -> Hashable:
    if step.opcode in dis.hasconst or step.opname == "LOAD_SMALL_INT":
        return step.opname.startswith("RETURN"), inner(step.argval)
    return step.opname, step.argval if step.opcode in dis.hasname else step.arg
