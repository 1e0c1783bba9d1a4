"""The completeness check."""

from collections.abc import Iterator

from ..worlds.worlds import WORLDS
from .dialogue import claims, facts
from .levels import SLOTS, Campaign, Level, kind_of_slot


def problems(campaign: Campaign) -> list[str]:
    """All that is missing or contradictory in the 200 levels, each with its remedy."""
    found: list[str] = []
    for world in WORLDS:
        levels = {level.slot: level for level in campaign.levels if level.world is world}
        if not levels:
            found.append(f"world {world.number}: it has no levels. Add the table [worlds.{world.key}].")
            continue
        sequences: dict[tuple[str, ...], Level] = {}
        for slot in range(1, SLOTS + 1):
            level, name = levels.get(slot), f"level {world.number}-{slot}"
            if level is None:
                found.append(f"{name}: it is missing. Add the key {slot} to [worlds.{world.key}.levels].")
                continue
            found += (f"{name}: {fault}" for fault in _faults(level))
            if level.waves and (twin := sequences.setdefault(level.sequence, level)) is not level:
                waves = ", ".join(level.sequence)
                found.append(f"{name}: its waves ({waves}) repeat those of {twin.id}. Change the waves of one.")
    return found


def _faults(level: Level) -> Iterator[str]:
    if level.kind != (kind := kind_of_slot(level.slot)):
        yield f'slot {level.slot} is for a {kind}, not a {level.kind}. Write kind = "{kind}".'
    if level.kind == "minigame":
        if not level.game:
            yield 'it is a mini-game, but names none. Add one, such as game = "pairs".'
        if level.waves:
            yield "it is a mini-game, but has waves. Remove them."
    else:
        if level.game:
            yield f'it is a {level.kind}, but names the mini-game "{level.game}". Remove that.'
        if not level.waves:
            yield "it has no waves. Name some, or leave the key out."
    if level.scene is None:
        yield f"no scene fits it. Add one whose needs are among: {', '.join(sorted(facts(level)))}."
    elif wrong := sorted(claims(level.scene) - facts(level)):
        yield (
            f'its dialogue "{level.scene.id}" announces what the level does not hold: {", ".join(wrong)}. '
            "Give the level another, or add that to the scene's needs."
        )
