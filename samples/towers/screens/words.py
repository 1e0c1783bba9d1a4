"""What the tooltips and the hints of the first minute say."""

import re
from collections import Counter
from collections.abc import Callable

from ..cards import Card
from ..cards.interface import TowerKind
from ..rules.game import Game, Phase
from ..rules.kinds import BOOSTS, ENEMIES, HIGH_GROUND_RANGE, STATUSES, TOWERS, WAVES, ZONES
from ..rules.pieces import Enemy, Tower, Zone

Tip = tuple[str, str]  # a heading and its text


def glossary(card: Card) -> list[str]:
    """The meaning of each status, zone and boost that a card gives or needs."""
    things = card.gives | card.needs
    lines = [f"{name.title()}: {meaning}." for name, meaning in STATUSES.items() if name in things or name in card.text]
    lines += [f"{name.title()} zone: {meaning}." for name, meaning in ZONES.items() if name in things]
    return lines + [f"{name.title()}: {meaning}." for name, meaning in BOOSTS.items() if name in card.text]


def text_of(card: Card) -> str:
    """A card's text, in which no line starts with the "s" of "4 s"."""
    return re.sub(r"(?<=\d) s\b", "\N{NO-BREAK SPACE}s", card.text)


def footnote(card: Card) -> str:
    """A card's rarity, family and cooldown."""
    return " · ".join([card.rarity.title(), card.family.title(), *([f"{card.cooldown:g} s"] if card.cooldown else [])])


def of_card(card: Card, game: Game) -> Tip:
    """For a card in the hand."""
    kept = ["It goes on to the next table."] if card in game.carried else []
    return card.name, "\n".join(
        [text_of(card), *glossary(card), *kept, f"{footnote(card)} · fired {game.hand.fired[card.id]:,}"]
    )


def of_kind(kind: TowerKind) -> Tip:
    """For a tower in the tray."""
    facts = TOWERS[kind]
    return facts.name, f"{facts.text}\n{facts.damage:g} damage every {facts.reload:g} s · range {facts.range:g}"


def of_tower(tower: Tower) -> Tip:
    """For a tower on the table."""
    facts = TOWERS[tower.kind]
    figures = f"{facts.damage * tower.training:.3g} damage · range {tower.range:.0f} · {tower.kills} beaten"
    return facts.name, "\n".join([facts.text, figures, *(f"{name.title()}: {BOOSTS[name]}." for name in tower.boosts)])


def of_enemy(enemy: Enemy) -> Tip:
    """For an enemy."""
    facts = ENEMIES[enemy.kind]
    health = f"Health {max(enemy.health, 1):.0f} of {enemy.max_health:.0f}" + (
        f" · shield {enemy.shield:.0f}" if enemy.shield else ""
    )
    return facts.name, "\n".join(
        [facts.text, health, *(f"{name.title()}: {STATUSES[name]}." for name in enemy.statuses)]
    )


def of_zone(zone: Zone) -> Tip:
    """For a zone."""
    return f"{zone.kind.title()} zone", f"It {ZONES[zone.kind]}."


def of_next_wave(game: Game) -> Tip | None:
    """Who comes next."""
    if game.wave >= len(WAVES):
        return None
    counts: Counter[str] = Counter()
    for kind, count, _ in WAVES[game.wave].groups:
        counts[ENEMIES[kind].name] += count
    return f"Wave {game.wave + 1}", "\n".join(
        f"{count} \N{MULTIPLICATION SIGN} {name}" for name, count in counts.items()
    )


def lesson(game: Game, prompt: Callable[[str], str], *, carrying: bool, has_moved: bool) -> tuple[str, str]:
    """The hint for this moment of the first waves, and the name of the button that it is about."""
    if game.over or game.wave > 3 or game.phase is Phase.DRAFT:
        return "", ""
    if carrying:
        return f"Drop it on a green square. {prompt('cancel')} puts it back.", ""
    if not game.towers:
        return (
            f"They want Teddy! Carry a toy from the tray to the roadside: {prompt('grab')}, or {prompt('next')}.",
            "pea",
        )
    if game.phase is Phase.BUILD:
        if game.coins >= game.price_of("glove") and not any(tower.kind == "glove" for tower in game.towers):
            return "A glove punches enemies away from itself. Put one across the road from an edge.", "glove"
        return f"Spend your coins, then start the wave: {prompt('start_wave')}.", "start_wave"
    if not has_moved:
        return "Lift a tower to move it, even now. Drop it on another to swap them.", ""
    if game.wave == 2:
        return (
            f"On the books, towers shoot {HIGH_GROUND_RANGE - 1:.0%} further. Point at anything to read about it.",
            "",
        )
    return f"In a hurry? {prompt('fast_forward')} fast-forwards.", "fast_forward"
