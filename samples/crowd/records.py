"""What the game remembers: the best score, the furthest stage, and the colour of blood."""

from footlight import SaveFile, SceneTree

from .rules.stages import STAGES
from .view.world import BLOOD_COLORS


class Records:
    """The game's one save file."""

    def __init__(self, tree: SceneTree) -> None:
        self._file = SaveFile(tree, "shift", defaults={"best": 0, "stage": 0, "blood": "Red"}, version=1)

    @property
    def notice(self) -> str:
        """A sentence for the player if the file could not be read or written."""
        return self._file.notice

    @property
    def best(self) -> int:
        """The highest score."""
        return int(self._file.data["best"])

    @property
    def stage(self) -> int:
        """The furthest stage that has been reached, from 0."""
        return min(max(int(self._file.data["stage"]), 0), len(STAGES) - 1)

    @property
    def blood(self) -> str:
        """The name of the blood's colour."""
        return str(name) if (name := self._file.data["blood"]) in BLOOD_COLORS else "Red"

    def note(self, score: int, stage: int) -> None:
        """Keeps a score and a stage if they are better than those known."""
        if score > self.best or stage > self.stage:
            self._file.data |= {"best": max(score, self.best), "stage": max(stage, self.stage)}
            self._file.write()

    def next_blood(self) -> None:
        """Chooses the next colour of blood."""
        names = list(BLOOD_COLORS)
        self._file.data["blood"] = names[(names.index(self.blood) + 1) % len(names)]
        self._file.write()
