"""The picture of a bout: a world's scenery for a level, and the stage for a duel."""

import math

from footlight import Color, Node2D, Settings, child
from footlight.scenes import ScreenShake, Stage

from ..cast import Voices
from ..rules.arena import Arena
from ..rules.bout import Bout
from ..rules.fight import Fight
from ..rules.player import FULL_METER, Player
from ..rules.things import Event, Fighter
from ..sounds import Sounds
from ..worlds import Backdrop
from . import signs
from .batch import Batch
from .bits import Bit
from .effects import Effects
from .popups import Popups
from .puppet import Puppet, Sidekick
from .sparks import Sparks

_REACTIONS = {"hurt": "flip", "special": "match", "perfect": "match", "cheered": "win"}


class World(Node2D):
    """The root of world.tscn."""

    backdrop = child("Backdrop", Backdrop)
    floor = child("Floor", Node2D)
    marks = child("Floor/Marks", Batch)
    actors = child("Floor/Actors", Node2D)
    air = child("Floor/Air", Batch)
    sparks = child("Floor/Sparks", Sparks)
    glows = child("Floor/Glows", Sparks)
    popups = child("Floor/Popups", Popups)

    arena: Arena
    bout: Bout | None = None
    stage: Stage | None = None
    is_heard = False

    def watch(self, arena: Arena, sounds: Sounds, voices: Voices) -> None:
        """Follows an arena from now on."""
        self.shake = ScreenShake(self.tree)
        self.arena, self.effects = arena, Effects(self, sounds, voices)
        self.puppets: dict[Fighter, Puppet] = {}
        self.sidekicks: dict[Fighter, Sidekick] = {}
        arena.cleared.connect(self._clear)
        arena.entered.connect(self._on_entered)
        arena.happened.connect(self._on_happened)
        self._clear()

    @property
    def players(self) -> list[Player]:
        """Those of the bout."""
        return self.bout.players if self.bout else []

    def player_of(self, fighter: Fighter) -> Player | None:
        """Whose body this is."""
        return self.bout.player_of(fighter) if self.bout else None

    def present(self, bout: Bout) -> None:
        """Sets the scene."""
        self.bout, self.visible, self.process_mode = bout, True, Node2D.PROCESS_MODE_INHERIT
        self.backdrop.visible = isinstance(bout, Fight)
        if isinstance(bout, Fight):
            self.backdrop.world, self.backdrop.scroll = bout.level.world, 0
        else:
            self.stage = self.add_child(Stage(venue="arena", light_color=Color("#ffe2b8"), level=0.8))
        for at, player in enumerate(bout.players):
            body = player.body
            self.puppets[body] = puppet = Puppet(body, player.companion.color)
            self.sidekicks[body] = sidekick = Sidekick(player.companion, body)
            if self.stage:
                self.stage.follow(self.stage.add_performer(puppet, body=(-42, -100, 84, 100)), spot=2 * at)
                self.stage.performers.add_child(sidekick)
            else:
                self.actors.add_child(puppet)
                self.actors.add_child(sidekick)
        self._physics_process(0)

    def rehearse(self) -> None:
        """Draws a picture of each batch behind the curtain, so that its shader is compiled before it is needed."""
        self.marks.put(Bit.SHADOW, 640, 600, 2, 2)
        self.air.put(Bit.SHADOW, 640, 600, 2, 2)
        self.glows.flash(Bit.GLOW, (640, 600), (2, 2), Color.WHITE, 0.3)

    def _clear(self) -> None:
        for node in (*self.puppets.values(), *self.sidekicks.values(), *filter(None, [self.stage])):
            node.free()
        self.puppets, self.sidekicks, self.stage, self.bout = {}, {}, None, None
        self.sparks.clear()
        self.glows.clear()
        self.visible, self.process_mode = False, Node2D.PROCESS_MODE_DISABLED

    def _on_entered(self, fighter: Fighter) -> None:
        if self.bout:
            self.puppets[fighter] = self.actors.add_child(Puppet(fighter, fighter.who.color))

    def _on_happened(self, event: Event) -> None:
        self.effects.show(event)
        if event.kind == "vanished":
            self.puppets.pop(event.who).free()
        elif self.stage and event.kind in _REACTIONS:
            self.stage.react(_REACTIONS[event.kind], at=(event.x, event.y))

    def _physics_process(self, delta: float) -> None:
        for puppet in self.puppets.values():
            puppet.follow(self.arena.ticks)
        for player in self.players:
            self.sidekicks[player.body].follow(player.meter >= FULL_METER)

    def _process(self, delta: float) -> None:
        settings, time, jolt = Settings.of(self.tree), self.tree.time, self.shake.offset
        scroll = self.backdrop.scroll + (self.arena.left - self.backdrop.scroll) * (1 - math.exp(-25 * delta))
        self.backdrop.scroll, self.backdrop.particles = scroll, settings.quality > Settings.QUALITY_LOW
        self.floor.position = jolt - (scroll, 0)
        if self.stage:
            self.stage.performers.position = jolt
        signs.draw_floor(self.marks, self.arena)
        signs.draw_air(self.air, self.arena, time)
