"""The stage."""

import cmath
import math
from typing import Any, TypeVar

from footlight import (
    CanvasItem,
    Color,
    LightOccluder2D,
    Node2D,
    OccluderPolygon2D,
    Rect2,
    RectLike,
    Settings,
    Signal,
    SpotLight2D,
    Sprite2D,
    Tween,
    Vector2,
    VectorLike,
    export,
)

from .audience import Audience
from .cues import Cues
from .fittings import Confetti, Footlights
from .painting import Coat, Painting, Print, blank, paint
from .patterns import HAZE, pattern_of
from .reactions import Reaction, aged, begun
from .venue import COLORS, Venue

Performer = TypeVar("Performer", bound=Node2D)

_WHOLE = Rect2(0, 0, 1280, 720)
_BORDERS = (Rect2(0, 0, 170, 720), Rect2(1110, 0, 170, 720), Rect2(170, 0, 940, 110), Rect2(170, 670, 940, 50))
_LENSES = ((300, 128), (640, 118), (980, 128))
_BODY = Rect2(-48, -96, 96, 96)
_PERFORMERS_Z, _PROPS_Z, _FRAME_Z = 10, 20, 80
_ENERGY, _HAZE, _POOL_RADIUS, _POOL_ASPECT = 1.3, 0.42, 150.0, 0.34
_UNLIT = 0.6  # how bright a performer is outside the cones
_DENSITIES, _CONFETTI, _SHADOWS = (1.0, 1.5, 3.0), (90, 160, 240), ((0, 0), (1, 0), (1, 1))  # for each quality


def _to_venue(value: Any) -> Venue:
    return value if isinstance(value, Venue) else Venue.load(value)


class Stage(Node2D):
    """A venue of 1280 x 720 with three spots and an audience, seen from the back of its stage."""

    PLAY_AREA = Rect2(170, 110, 940, 560)
    """What no venue's frame covers."""
    FLOOR = Rect2(170, 510, 940, 160)
    """Where feet can stand."""

    reacted = Signal[str]()  # the event given to `react`

    venue = export(Venue, convert=_to_venue, changed="_dress")  # also takes what Venue.load does
    light_color = export(Color("#ffd9a0"))  # of the spots
    level = export(1.0, range=(0.0, 1.0))  # of all the lights
    openness = export(1.0, range=(0.0, 1.0), changed="_hang_drape")  # of the curtains
    repaints = export(False, changed="_dress")  # the scenery in every frame, for the workbench's sliders

    def __init__(self, **properties: Any) -> None:
        self._built = False
        super().__init__(**{"venue": "theatre"} | properties)
        self._scenery = self.add_child(Print(Painting(_WHOLE.size), (_WHOLE,), name="Scenery"))
        self.spots = tuple(
            self.add_child(SpotLight2D(name=f"Spot{index}", position=at, shadow_enabled=True, pool_aspect=_POOL_ASPECT))
            for index, at in enumerate(_LENSES)
        )
        """The three SpotLight2D, from left to right."""
        housing = paint("lantern")
        self._lanterns = [spot.add_child(Sprite2D(texture=blank(128, 128), material=housing)) for spot in self.spots]
        self.audience = self.add_child(Audience(name="Audience"))  # the faces in the seats
        self.performers = self.add_child(Node2D(name="Performers", y_sort_enabled=True, z_index=_PERFORMERS_Z))
        """The parent of those added by `add_performer`, sorted by y."""
        self.props = self.add_child(Node2D(name="Props", z_index=_PROPS_Z))  # a parent for scenery
        self._confetti = self.add_child(Confetti(name="Confetti", z_index=_FRAME_Z))
        self._drape = self.add_child(Coat(name="Drape", area=_WHOLE, z_index=_FRAME_Z))
        self._frame = self.add_child(Print(Painting(_WHOLE.size), _BORDERS, name="Frame", z_index=_FRAME_Z))
        self._footlights = self.add_child(Footlights(name="Footlights", z_index=_FRAME_Z))
        self._running: list[Reaction] = []
        self._cues = Cues()
        self._tweens: dict[str, Tween] = {}
        self._dressed: Venue | None = None
        self._dimmed: object = None
        self._fitted: object = None
        self._built = True
        self._dress()

    def add_performer(self, node: Performer, *, body: RectLike = _BODY) -> Performer:
        """Puts a node among the `performers`, with the shadow of an oval that fills `body`, in the node's space."""
        oval = body if isinstance(body, Rect2) else Rect2(*body)
        outline = [oval.get_center() + Vector2.from_angle(step * math.tau / 12) * oval.size / 2 for step in range(12)]
        occluder = OccluderPolygon2D(polygon=outline, cull_mode=OccluderPolygon2D.CULL_CLOCKWISE)
        node.add_child(LightOccluder2D(name="Shadow", occluder=occluder, sdf_collision=False))
        return self.performers.add_child(node)

    def react(self, event: str, *, at: VectorLike | None = None) -> None:
        """Has the house react to "flip", "match", "miss", "win" or "loss", which happened `at` a point of the stage."""
        x = _WHOLE.get_center().x if at is None else at[0]
        self._running = begun(self._running, event, x)
        self.audience.react(event, x=x)
        self.reacted.emit(event)

    def fade(self, level: float, seconds: float = 1.0) -> Tween:
        """Brings the lights to a `level` from 0 to 1."""
        return self._ease("level", level, seconds)

    def move_curtains(self, openness: float, seconds: float = 1.0) -> Tween:
        """Closes the curtains with 0, and opens them with 1."""
        return self._ease("openness", openness, seconds)

    def sweep(self, seconds: float = 3.0) -> None:
        """Swings the spots that follow nobody to and fro."""
        self._cues.sweep_left = seconds

    def follow(self, node: Node2D | None, *, spot: int = 1) -> None:
        """Keeps one of the three spots on a node, or with None lets it go."""
        if spot not in range(len(self.spots)):
            raise ValueError(f"a stage has the spots 0, 1 and 2, not {spot!r}")
        self.spots[spot].target = node

    def rest(self) -> None:
        """Sends the spots back to their marks."""
        self._cues.sweep_left = 0.0
        for spot in self.spots:
            spot.target = None

    def _ease(self, name: str, value: float, seconds: float) -> Tween:
        if not 0 <= value <= 1:
            raise ValueError(f"a stage's {name} is from 0 to 1, not {value}")
        if name in self._tweens:
            self._tweens[name].kill()
        tween = self._tweens[name] = self.create_tween().set_trans(Tween.TRANS_SINE)
        tween.tween_property(self, name, float(value), seconds)
        return tween

    def _dress(self) -> None:
        """Paints the venue."""
        if not self._built:
            return
        venue, back, front = self.venue, self._scenery.painting, self._frame.painting
        if venue is not self._dressed:
            if self._dressed is not None:
                self._dressed.changed.disconnect(self._dress)
            venue.changed.connect(self._dress)
            self._dressed = venue
        colors = {f"{name}_color": getattr(venue, f"{name}_color") for name in COLORS}
        back.coat("Gauze", Rect2(0, 0, 1280, 480), paint(f"backdrops/{venue.backdrop}", layer=0, **colors))
        back.coat("Balcony", Rect2(0, 0, 1280, 480), paint(f"backdrops/{venue.backdrop}", layer=1, **colors))
        back.coat("Rig", Rect2(0, 0, 1280, 400), paint(f"rigs/{venue.rig}", **colors))
        back.coat("Floor", Rect2(0, 330, 1280, 390), paint(f"floors/{venue.floor}", **colors))
        front.coat("Curtains", _WHOLE, paint(f"frames/{venue.frame}", **colors))
        back.wet = front.wet = self.repaints
        self._velvet = self._drape.material = paint("drape", **colors)
        self._hang_drape()
        for spot in self.spots:
            spot.pattern, spot.haze = pattern_of(venue.rig), _HAZE * HAZE.get(venue.rig, 1.0)

    def _ready(self) -> None:
        z = 0
        item: object = self
        while isinstance(item, CanvasItem):
            z, item = z + item.z_index, item.get_parent() if item.z_as_relative else None
        layer = self.get_canvas_layer_node()
        for spot in self.spots:
            spot.range_z_min, spot.range_z_max = z, z + _PROPS_Z - 1
            spot.range_layer_min = spot.range_layer_max = layer.layer if layer else 0
        self._process(0.0)

    def _process(self, delta: float) -> None:
        self._running = aged(self._running, delta)
        settings, level = Settings.of(self.tree), self.level
        self._cues.advance(delta, self.light_color, self._running, calm=settings.reduced_flashing)
        self._shine(level)
        gloom = max((each.strength * min(each.age, 1) for each in self._running if each.event == "loss"), default=0.0)
        self._dim((0.1 + 0.9 * level) * (1 - 0.3 * gloom))
        self._footlights.shine(self.venue.glow_color, level, self._running)
        self._confetti.fall(self._running, _CONFETTI[settings.quality])
        zoom = self.get_viewport().get_final_transform()[0].length()
        if (zoom, settings.quality) != self._fitted:
            self._fit(zoom, settings.quality)

    def _shine(self, level: float) -> None:
        """Sets the spots as the cues have them."""
        for spot, lantern, state in zip(self.spots, self._lanterns, self._cues.states, strict=True):
            lens = complex(*spot.position)
            if spot.target is None:
                way = state.aim - lens
                spot.rotation, spot.length = cmath.phase(way * -1j), max(abs(way), 1.0)
            else:
                state.aim = lens + cmath.rect(spot.length, spot.rotation) * 1j
            # An iris keeps the pool's size, however far and slanting the throw.
            slant = math.hypot(math.cos(spot.rotation), _POOL_ASPECT * math.sin(spot.rotation))
            spot.cone = min(2 * math.atan(_POOL_RADIUS * state.width * slant / spot.length), 2.0)
            spot.color, spot.energy, spot.pattern_rotation = state.color, _ENERGY * state.energy * level, state.spin
            lantern.self_modulate = [round(channel * state.energy * level, 2) for channel in state.color]

    def _dim(self, house: float) -> None:
        """Sets the light that there is outside the cones. Props take some of the middle spot's colour."""
        tint = [round(house * (0.8 + 0.2 * channel), 2) for channel in self._cues.states[1].color]
        if (house, tint) != self._dimmed:
            self._dimmed = house, tint
            for item in (self._scenery, self.audience, self._frame, self._drape):
                item.modulate = (house,) * 3
            self.performers.modulate, self.props.modulate = (house * _UNLIT,) * 3, tint

    def _fit(self, zoom: float, quality: int) -> None:
        self._fitted = zoom, quality
        density = min(max(math.ceil(zoom * 2 - 0.01) / 2, 0.5), _DENSITIES[quality])
        self._scenery.painting.density = self._frame.painting.density = density
        for spot in self.spots:
            spot.shadow_filter, spot.shadow_filter_smooth = _SHADOWS[quality]

    def _hang_drape(self) -> None:
        if self._built:
            self._drape.visible = self.openness < 1
            self._velvet.set_shader_parameter("openness", self.openness)
