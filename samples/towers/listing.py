"""Prints docs/card-list.md: `python -m footlight.samples.towers.listing > docs/card-list.md`."""

import importlib
import itertools
import re

from .cards import families, pool
from .rules.kinds import BOOSTS, STATUSES, ZONES


def _row(*cells: str) -> str:
    return "| " + " | ".join(re.sub(r"([\\|*_`<\[])", r"\\\1", " ".join(cell.split())) for cell in cells) + " |"


def page() -> str:
    """Every card and every word that cards use, in Markdown."""
    lines = [
        "# The card list",
        "",
        f"The {len(pool())} cards of the towers game. [Cards](cards.md) tells how to write one.",
    ]
    lines += ["`python -m footlight.samples.towers.listing > docs/card-list.md` makes this page.", ""]
    lines += ['A draft offers a card that "needs" something only to a hand that can make it.']
    for family, cards in itertools.groupby(pool().values(), key=lambda card: card.family):
        summary = importlib.import_module(f"{families.__name__}.{family}").__doc__ or ""
        lines += ["", f"## {family.title()}", "", summary, ""]
        lines += [_row("card", "rarity", "text", "cooldown", "needs"), "|---" * 5 + "|"]
        for card in cards:
            cooldown = f"{card.cooldown:g} s" if card.cooldown else ""
            lines.append(_row(card.name, card.rarity, card.text, cooldown, ", ".join(sorted(card.needs))))
    lines += ["", "## Words"]
    for heads, words in (
        (("status", "the enemy"), STATUSES),
        (("zone", "it"), ZONES),
        (("boost", "the tower"), BOOSTS),
    ):
        lines += ["", _row(*heads), "|---|---|", *(_row(word, meaning) for word, meaning in words.items())]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    print(page(), end="")
