"""What the cabinet remembers: high scores, and the operator's settings."""

from footlight import SaveFile, SceneTree, clamp

from .rules.rounds import MODES

KEPT_SCORES = 5
LIMITS = {"clock": 60.0, "hatch": 6.0}  # the most seconds that the operator can add


class Records:
    """The game's one save file."""

    def __init__(self, tree: SceneTree) -> None:
        defaults: dict[str, object] = {f"{mode}_scores": [] for mode in MODES}
        defaults |= {f"extra_{name}_seconds": 0.0 for name in LIMITS}
        self._file = SaveFile(tree, "cabinet", defaults=defaults, version=1)

    @property
    def notice(self) -> str:
        """A sentence for the player if the file could not be read or written."""
        return self._file.notice

    def scores(self, mode: str) -> list[int]:
        """A mode's best scores, the highest first."""
        return sorted((score for score in self._file.data[f"{mode}_scores"] if isinstance(score, int)), reverse=True)

    def add_score(self, mode: str, score: int) -> int | None:
        """Keeps a score if it is among the best, and returns its place, from 1."""
        place = sum(other >= score for other in self.scores(mode)) + 1
        if score <= 0 or place > KEPT_SCORES:
            return None
        self._file.data[f"{mode}_scores"] = sorted([*self.scores(mode), score], reverse=True)[:KEPT_SCORES]
        self._file.write()
        return place

    def reset_scores(self) -> None:
        """Forgets every score."""
        self._file.data |= {f"{mode}_scores": [] for mode in MODES}
        self._file.write()

    def extra_seconds(self, name: str) -> float:
        """What the operator has added to the `"clock"` or to the `"hatch"` window."""
        return clamp(self._file.data[f"extra_{name}_seconds"], 0.0, LIMITS[name])

    def set_extra_seconds(self, **seconds: float) -> None:
        """Sets `clock`, `hatch` or both."""
        self._file.data |= {f"extra_{name}_seconds": value for name, value in seconds.items()}
        self._file.write()
