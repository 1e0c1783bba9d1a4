"""A laser beam that casts, shines and hums."""

import functools
import math

import numpy as np

from footlight import (
    AudioStream,
    AudioStreamPlayer,
    Color,
    Image,
    ImageTexture,
    Node,
    Node2D,
    PointLight2D,
    Rect2,
    RectangleShape2D,
    Settings,
    Shader,
    ShaderMaterial,
    Signal,
    Transform2D,
    export,
    load,
)
from footlight.audio import synth

from .flicker import beam_is_lit

_LAMP = 64  # pixels across the light's texture
_SILENT_DB = -80.0


class Beam2D(Node2D):
    """Reaches along its x axis to the first body on `collision_mask`, and touches what is on `touch_mask` on the way.

    A game with collisions of its own sets both masks to 0, and `max_length` and `ends_in_sparks` each tick.
    """

    touched = Signal[Node]()  # once each time that something comes into the beam, the blocker included
    ended = Signal[()]()  # the time is up, or it was stopped

    color = export(Color(1.0, 0.12, 0.25))  # of the glow and the light
    width = export(20.0, range=(1.0, 1e4))  # pixels
    max_length = export(1200.0, range=(0.0, 1e6))
    collision_mask = export(1, range=(0, 2**32 - 1))
    touch_mask = export(0, range=(0, 2**32 - 1))
    ends_in_sparks = export(False)  # even where no body stops it
    light_energy = export(2.0, range=(0.0, 100.0))  # of its light, which casts no shadows
    light_radius = export(260.0, range=(1.0, 1e4))  # pixels
    hum = export(AudioStream)  # a loop; None is the built-in one
    hum_volume_db = export(-6.0, range=(_SILENT_DB, 24.0))  # on the Effects bus

    seconds_left = 0.0  # until it ends, as of the last physics tick
    length = 0.0
    """How far it reached in the last tick."""
    blocker: Node | None = None
    """What stopped it in the last tick."""
    touching: tuple[Node, ...] = ()
    """What was in it in the last tick, whether it showed or not."""
    lit = False
    """Whether it is seen and heard in this frame."""

    _player: AudioStreamPlayer | None = None

    def fire(self, seconds: float = math.inf) -> None:
        """Switches it on for this long from now. It sputters through its last second."""
        if not seconds > 0:
            raise ValueError(f"{self!r} fires for more than 0 seconds, not {seconds}")
        self.seconds_left = seconds
        self._cast()

    def stop(self) -> None:
        """Switches it off at once."""
        was_on = self.seconds_left > 0
        self.seconds_left, self.blocker, self.touching = 0.0, None, ()
        if was_on:
            self.ended.emit()

    def _ready(self) -> None:
        self._look = self.material = ShaderMaterial(shader=load("footlight://shaders/effects/beam.glsl", Shader))
        self._lamp = self.add_child(PointLight2D(name="Light", texture=_lamp_texture(), enabled=False))
        self._player = self.add_child(AudioStreamPlayer(name="Hum", bus="Effects"))
        self.tree.audio.preload(self.hum or _hum())

    def _physics_process(self, delta: float) -> None:
        if self.seconds_left > delta * 1.001:
            self.seconds_left -= delta
            self._cast()
        else:
            self.stop()

    def _cast(self) -> None:
        self.length, self.blocker = self.max_length, None
        if not self.is_inside_tree() or not self.collision_mask | self.touch_mask:
            return
        physics, placed, found = self.tree.physics, self.get_global_transform(), []
        owners = [node for node in [self.get_parent()] if node]
        end = placed * (self.max_length, 0.0)
        if hit := physics.intersect_ray(
            placed.origin, end, collision_mask=self.collision_mask, exclude=owners, hit_from_inside=True
        ):
            self.length, self.blocker = self.max_length * hit.fraction, hit.collider
        if self.touch_mask and self.length:
            strip, middle = RectangleShape2D(size=(self.length, self.width)), Transform2D(0.0, (self.length / 2, 0))
            found = physics.intersect_shape(
                strip, placed * middle, collision_mask=self.touch_mask, exclude=owners, collide_with_areas=True
            )
        before, self.touching = self.touching, tuple(dict.fromkeys(found + ([hit.collider] if hit else [])))
        for node in self.touching:
            if node not in before and node in self.touching:  # A listener may have stopped the beam.
                self.touched.emit(node)

    def _process(self, delta: float) -> None:
        player, on = self._player, self.seconds_left > 0
        if player is None or not (on or self.lit or player.playing):
            return
        calm = Settings.of(self.tree).reduced_flashing
        if (lit := beam_is_lit(self.tree.time, self.seconds_left, reduced_flashing=calm)) != self.lit:
            self.lit = self._lamp.enabled = lit
            self.queue_redraw()
        player.volume_db = self.hum_volume_db if self.lit else _SILENT_DB
        if on != player.playing:
            player.stream = self.hum or _hum()
            player.playing = on
        if self.lit:
            landed = self.ends_in_sparks or self.blocker is not None
            values = {"radius": self.width / 2, "reach": self.length, "landed": float(landed), "calm": float(calm)}
            for name, value in values.items():
                self._look.set_shader_parameter(name, value)
            self._look.set_shader_parameter("tint", self.color)
            lamp, spread = self._lamp, 2 * self.light_radius
            lamp.position, lamp.scale = (self.length / 2, 0), ((self.length + spread) / _LAMP, spread / _LAMP)
            lamp.color, lamp.energy = self.color.lerp(Color.WHITE, 0.12), self.light_energy

    def _draw(self) -> None:
        if self.lit:
            for left in (0, 2):  # The shader stretches one over the shaft, and one over the end.
                self.draw_rect(Rect2(left, -1, 1, 2), Color.WHITE)


@functools.cache
def _lamp_texture() -> ImageTexture:
    """Bright along its middle row, and fading to all sides."""
    away = np.abs(np.linspace(-1, 1, _LAMP))
    pixels = np.full((_LAMP, _LAMP, 4), 255, np.uint8)
    pixels[..., :3] = (np.outer((1 - away) ** 1.3, (1 - away**4) ** 2) * 255)[..., None]
    return ImageTexture(Image(pixels))


@functools.cache
def _hum() -> AudioStream:
    """Half a second of beating saws, each with a whole number of cycles so that it loops."""
    saws = synth.mix(*(synth.tone(hertz, 0.5, wave="saw") * 0.2 for hertz in (110, 112, 166)))
    return AudioStream.from_samples(synth.mix(saws, synth.tone(880, 0.5) * 0.08), loop=True)
