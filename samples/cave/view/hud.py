"""The gauges, and the lessons of the first minute."""

from footlight import Color, Control, Label, Sprite2D, Texture2D, Tween, child, export, load

from ..rules.cave import Kind
from ..rules.flight import LAST_SECTOR, MAX_BOMBS, MAX_SHIELD
from ..rules.game import Rules
from .sheet import BOMB, SHIELD
from .walls import look_of

_LESSONS = {  # by the distance score at which each shows
    0: "{up} and {down} steer. Keep off the rock",
    24: "{fire} shoots. Crystals pay, and orange coins reload",
    68: "Shoot the urchins: some leave a repair kit",
    100: "{bomb} sets off a bomb. Each sector brings one, and a shield",
    148: "Snails aim at where you are. Move!",
    240: "Fly over or under a boulder, or bomb it",
    290: "Catch a ruby for two seconds of laser",
}
_LESSON_POINTS = 20
_SPENT = Color(0.25, 0.3, 0.45, 0.6)


class Hud(Control):
    """Shows the flight in `rules`, and touches a label only when its figure changes."""

    rules = export(Rules)
    ammo = child("Ammo", Label)
    score = child("Score", Label)
    where = child("Where", Label)
    lesson = child("Lesson", Label)
    banner = child("Banner", Label)

    best = 0
    _shown: object = None
    _fade: Tween | None = None

    def _ready(self) -> None:
        assert self.rules is not None
        self._rules = self.rules
        self._shields, self._bombs = self._icons(SHIELD, 38, MAX_SHIELD), self._icons(BOMB, 366, MAX_BOMBS)
        self._icons(Kind.AMMO, 256, 1)
        self._rules.started.connect(self._announce)
        self._rules.happened.connect(lambda event, x, y: self._announce() if event == "sector_reached" else None)

    def _icons(self, frame: int, left: float, count: int) -> list[Sprite2D]:
        look = {"texture": load("../art/things.svg", Texture2D), "hframes": 6, "vframes": 3, "scale": (0.34, 0.34)}
        return [self.add_child(Sprite2D(**look, frame=frame, position=(left + 38 * at, 34))) for at in range(count)]

    def _announce(self) -> None:
        sector = self._rules.flight.sector
        won = sector == LAST_SECTOR + 1
        self.banner.text = "You have conquered today's cave!" if won else look_of(sector).name
        self.banner.modulate = look_of(sector).colors[3].lerp("white", 0.5)
        if self._fade:
            self._fade.kill()
        self._fade = self.create_tween()
        self._fade.tween_property(self.banner, "modulate:a", 0.0, 0.7).set_delay(4.0 if won else 1.6)

    def _process(self, delta: float) -> None:
        flight = self._rules.flight
        figures = flight.shield, flight.bombs, flight.ammo, flight.score, flight.sector, self.best
        if figures == self._shown or not self.visible:
            return
        self._shown = figures
        for icons, held in ((self._shields, flight.shield), (self._bombs, flight.bombs)):
            for at, icon in enumerate(icons):
                if icon.modulate != (tint := Color.WHITE if at < held else _SPENT):
                    icon.modulate = tint
        self.ammo.text, self.score.text = str(flight.ammo), f"{flight.score:,}"
        goal, best = f" of {LAST_SECTOR}" * (not flight.won), f"   ·   Best {self.best:,}" * bool(self.best)
        self.where.text, points = f"Sector {flight.sector}{goal}{best}", flight.distance_score
        lesson = next((text for start, text in _LESSONS.items() if 0 <= points - start < _LESSON_POINTS), "")
        actions = ("up", "down", "fire", "bomb") if lesson else ()
        keys = {action: f"[{self.tree.input.get_action_prompt(action)}]" for action in actions}
        self.lesson.text = lesson.format(**keys) if flight.shield > 0 else ""
