"""The autopilot's run through a campaign, with the rules alone."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from footlight import Project, SceneTree

from ..rules.autopilot import Autopilot
from ..rules.progress import Progress
from ..rules.tour import Tour
from .levels import Campaign, Level

PATIENCE = 60 * 60 * 40  # ticks for one level, with all its tries


class Visit(NamedTuple):
    """How the autopilot did in a level."""

    level: Level
    stars: int  # 0 if it gave up
    losses: int
    ticks: int


def bare_tour(tree: SceneTree, campaign: Campaign, *, first: int = 0, piloted: bool = False) -> Tour:
    """Adds a tour with no screens or sounds to a tree, with the levels before `first` won."""
    Project(Path(__file__).parents[1]).configure(tree)
    tour = Tour()
    tour.progress, tour.cursor, tour.piloted = Progress(campaign), first, piloted
    tour.progress.skip_to(first)
    tree.root.add_child(tour)
    if piloted:
        tree.root.add_child(Autopilot(tour))
        tour.open_map()
    return tour


def run_through(campaign: Campaign, seed: int) -> Iterator[Visit]:
    """Plays each level until it is won, and stops at one that is not."""
    tree = SceneTree(seed=seed, autopilot=True)
    tour, lost = bare_tour(tree, campaign, piloted=True), list[Level]()
    tour.level_lost.connect(lost.append)
    try:
        for level in campaign.levels:
            ticks, stars = 0, tour.progress.stars
            while level.id not in stars and ticks < PATIENCE:
                tree.step()
                ticks += 1
            yield Visit(level, stars.get(level.id, 0), lost.count(level), ticks)
            if level.id not in stars:
                return
    finally:
        tour.free()
