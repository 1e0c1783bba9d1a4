"""The choice of companions, who wait on a stage for the spotlight."""

import math

from footlight import Color, Control, InputEvent, InputEventMouse, Label, MouseButton, Node2D, Signal, Vector2, child
from footlight import InputEventMouseButton as Click
from footlight.scenes import Stage

from ..cast import COMPANIONS, HERO, RIVAL, TYPES, Character, Face
from ..rules.specials import SPECIALS
from ..rules.tour import CASTING_COLUMNS, Tour
from .coach import worded

PLACES = [
    Vector2(262 + 140 * (at % CASTING_COLUMNS) + 60 * (at // CASTING_COLUMNS), 545 + 105 * (at // CASTING_COLUMNS))
    for at in range(len(COMPANIONS))
]
_RADIUS = 38


class Casting(Control):
    """Shows the tour's picks, and passes the mouse on to it. Those who have not joined yet are silhouettes."""

    auditioned = Signal[Character]()

    stage = child("Stage", Stage)

    def open(self, tour: Tour) -> None:
        """Brings on the company."""
        self.tour, self._shown = tour, [-1] * len(tour.picks)
        self._faces, self._bodies = [], []
        for who, place in zip(COMPANIONS, PLACES, strict=True):
            body = self.stage.add_performer(Node2D(position=place), body=(-_RADIUS, -86, 2 * _RADIUS, 86))
            self._bodies.append(body)
            self._faces.append(body.add_child(Face(character=who, radius=_RADIUS, limbs=True)))
            body.modulate = Color.WHITE if who in tour.candidates else Color(0.08, 0.05, 0.15, 0.85)
        is_duel = len(tour.picks) == 2
        self.get_node("Front/Heading", Label).text = "Choose your seconds" if is_duel else "Cast a companion"
        self.get_node("Front/Card1", Control).visible = is_duel
        if not is_duel:
            self.get_node("Front/Card0", Control).position += (230, 0)
        self._process(0)

    def _process(self, delta: float) -> None:
        tour = self.tour
        for at, face in enumerate(self._faces):
            is_lit = at in tour.picks
            face.y = -Face.FEET * _RADIUS - is_lit * 20 * abs(math.sin(self.tree.time * 6))
            face.expression, face.walk = "happy" if is_lit else "idle", float(is_lit)
        for player, at in enumerate(tour.picks):
            if at != self._shown[player]:
                self._shown[player] = at
                self._describe(player, COMPANIONS[at])
                for spot in range(3) if len(tour.picks) == 1 else [2 * player]:
                    self.stage.follow(self._bodies[at], spot=spot)
            prefix = "p2_" * player
            keys = f"{{{prefix}left}} {{{prefix}right}} choose      {{{prefix}attack}} take"
            keys = "The autopilot" if player and tour.is_solo else worded(keys, self.tree.input)
            self.get_node(f"Front/Card{player}/Keys", Label).text = "Ready!" if tour.picked[player] else keys

    def _describe(self, player: int, who: Character) -> None:
        type, special = TYPES[who.type], SPECIALS[who.key]
        feared = next(each for each in TYPES.values() if each.beats == who.type)
        owner = f"{(HERO, RIVAL)[player].name} and " * (len(self.tour.picks) == 2)
        texts = {
            "Name": owner + who.name,
            "Type": f"{type.name}: strong against {TYPES[type.beats].name}, weak against {feared.name}",
            "Special": f"{special.name}. {special.text}",
        }
        for name, text in texts.items():
            self.get_node(f"Front/Card{player}/{name}", Label).text = text
        self.get_node(f"Front/Card{player}/Name", Label).modulate = self.stage.light_color = Color(who.color)
        self.auditioned.emit(who)

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouse):
            for at, place in enumerate(PLACES[: len(self.tour.candidates)]):
                if event.position.distance_to(place - (0, 48)) < 52:
                    player = self.tour.picked.index(False) if not all(self.tour.picked) else 0
                    self.tour.point(player, at)
                    if isinstance(event, Click) and event.pressed and event.button_index == MouseButton.LEFT:
                        self.tour.pick(player)
