"""The five events that a house reacts to, and how long each holds it."""

from dataclasses import dataclass

SECONDS = {"flip": 0.7, "miss": 1.1, "match": 1.5, "loss": 4.0, "win": 4.0}
"""Where several overlap, the later one in this table shows."""

WAVE_SECONDS = 1.0  # from the left of the house to the right
_FINAL = ("win", "loss")


@dataclass
class Reaction:
    """One that is under way."""

    event: str
    x: float  # of what caused it
    age: float = 0.0

    @property
    def strength(self) -> float:
        """Rises quickly from 0 to 1, holds, and falls back by its end."""
        seconds = SECONDS[self.event]
        share = max(min(self.age / 0.12, (seconds - self.age) / (seconds * 0.35), 1.0), 0.0)
        return share * share * (3 - 2 * share)


def begun(running: list[Reaction], event: str, x: float) -> list[Reaction]:
    """Those under way once another has begun. Waves follow one another; a win or a loss ends all else."""
    if event not in SECONDS:
        raise ValueError(f"there is no reaction to {event!r}. Choose one of: {', '.join(SECONDS)}.")
    kept = [] if event in _FINAL else [each for each in running if each.event != event or event == "match"]
    return sorted([*kept[-7:], Reaction(event, x)], key=lambda each: list(SECONDS).index(each.event))


def aged(running: list[Reaction], seconds: float) -> list[Reaction]:
    """Those that are still under way after this time."""
    for each in running:
        each.age += seconds
    return [each for each in running if each.age < SECONDS[each.event]]
