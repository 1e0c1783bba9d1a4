"""Synthesised music, a bell that circles the listener, and one babbled line in the voices of six characters."""

import math

from footlight import (
    AudioStream,
    AudioStreamPlayer2D,
    Color,
    InputEvent,
    InputEventKey,
    Key,
    Label,
    Node2D,
    Timer,
    Vector2,
)
from footlight.audio import Cast, LowPass, Playback, Reverb, synth

CENTRE = Vector2(640, 330)
SPEAKERS = {
    "ogre": "#8fd16a",
    "zombie": "#5ad1c0",
    "knight": "#6aa8ff",
    "witch": "#c792ea",
    "ghost": "#ff8fb8",
    "imp": "#ffb454",
}
CONTROLS = "1 to 6: speak (the music ducks)      U: under water      C: cave"


def music() -> AudioStream:
    tune = synth.Track(synth.marimba, "A4 C5 E5 C5 | F4 A4 C5 A4 | G4 C5 E5 G5 | G4 B4 D5 B4", echo=0.3)
    bass = synth.Track(synth.bass, "A2:3 A2 | F2:3 F2 | C3:3 C3 | G2:3 B2", volume_db=-2)
    drums = synth.Track(synth.kick, "x . . .", volume_db=-3), synth.Track(synth.hat, ". x? x x?")
    return AudioStream.from_samples(synth.sequence(tune, bass, *drums, bpm=104), loop=True, music=True)


class Main(Node2D):
    def _ready(self) -> None:
        audio = self.tree.audio
        audio.play_music(music())
        audio.bus("Music").duck(audio.add_bus("Speech", send="Effects"))

        line = AudioStream.from_samples(synth.babble("Who goes there? Show yourself!"))
        cast = Cast(audio, {"hail": line}, ranges={name: (4 * n - 12, 4 * n - 7) for n, name in enumerate(SPEAKERS)})
        self.characters = [cast.character(name) for name in SPEAKERS]
        self.saying: dict[int, Playback] = {}

        chime = AudioStream.from_samples(synth.bell("E6"))
        self.bell = self.add_child(
            AudioStreamPlayer2D(stream=chime, bus="Effects", panning_strength=4, position=CENTRE)
        )
        self.bell.play()
        self.add_child(Timer(wait_time=120 / 104, autostart=True)).timeout.connect(self.bell.play)

        for number, name in enumerate(SPEAKERS):
            self.caption(f"{number + 1}  {name}", self.seat(number) + Vector2(0, 72))
        self.caption(CONTROLS, Vector2(640, 655))

    def caption(self, text: str, centre: Vector2) -> None:
        label = self.add_child(
            Label(text=text, position=centre - Vector2(500, 0), size=(1000, 40), horizontal_alignment=1)
        )
        label.add_theme_font_size_override("font_size", 24)

    def seat(self, number: int) -> Vector2:
        return CENTRE + Vector2(150 * (number - 2.5), 0)

    def _unhandled_key_input(self, event: InputEvent) -> None:
        if not isinstance(event, InputEventKey) or not event.pressed or event.echo:
            return
        key = event.physical_keycode
        if 0 <= (number := key - ord("1")) < len(self.characters):
            self.saying[number] = self.characters[number].say("hail", bus="Speech", pan=(number - 2.5) / 4)
        elif key in (Key.U, Key.C):
            bus = self.tree.audio.bus("Master" if key == Key.U else "Effects")
            bus.effects = [] if bus.effects else [LowPass(500) if key == Key.U else Reverb(seconds=3, wet=0.5)]

    def _process(self, delta: float) -> None:
        self.bell.position = self.orbit(0.6 * self.tree.time - 1.5)
        self.queue_redraw()

    def orbit(self, angle: float) -> Vector2:
        return CENTRE + Vector2(560 * math.cos(angle), 250 * math.sin(angle))

    def _draw(self) -> None:
        self.draw_rect((0, 0, 1280, 720), "#0b2740" if self.tree.audio.bus("Master").effects else "#14171f")
        self.draw_polyline([self.orbit(math.tau * step / 96) for step in range(97)], "#2a3040", 3, True)
        rung = self.bell.get_playback_position()
        for radius in (1.0, 0.7, 0.4) if self.bell.playing else ():
            ripple = Color(1, 0.85, 0.4, (1 - rung) * (1.2 - radius))
            self.draw_circle(self.bell.position, 16 + 110 * radius * rung, ripple, False, 3, True)
        self.draw_circle(self.bell.position, 16, "#ffd966", antialiased=True)

        for number, color in enumerate(SPEAKERS.values()):
            face, size = self.seat(number), 60 - 5 * number
            said = self.saying.get(number)
            mouth = abs(math.sin(25 * said.position)) if said and said.playing else 0.0
            self.draw_circle(face, size, color, antialiased=True)
            for side in (-1, 1):
                self.draw_circle(face + Vector2(0.35 * side, -0.2) * size, 0.11 * size, "#14171f", antialiased=True)
            self.draw_circle(face + Vector2(0, 0.38) * size, (0.1 + 0.2 * mouth) * size, "#14171f", antialiased=True)
