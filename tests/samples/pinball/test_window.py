"""The game in a real window, with real keys and a real sound device."""

from importlib.resources import files

import display
import numpy as np
import pulse
import soundfile

# The game as the command starts it, with its events printed.
WATCHED = """
import sys
from footlight._cli import main
from footlight.samples.pinball.rules.game import Rules

def watched(rules, build=Rules.__init__):
    build(rules)
    rules.flow.changed.connect(lambda _, new: print("phase", new.name))
    rules.ghost_caught.connect(lambda _: print("caught", rules.vacuum.angle))
    rules.ghost_kicked.connect(lambda ghost: print("kicked", round(ghost.linear_velocity.length()), rules.vacuum.angle))
    rules.ghost_caught.connect(lambda _: rules.start_coroutine(watch_turn(rules, rules.vacuum.angle)))

async def watch_turn(rules, start):
    while abs(rules.vacuum.angle - start) < 0.1:
        await rules.wait()
    print("turned")

Rules.__init__ = watched
sys.exit(main(["play", "pinball", "--seed", "1", "--size", "480x270"]))
"""


def likeness(recording, name):
    """How well a sound of the game's is found in a recording: 1 is a perfect copy."""
    sound = soundfile.read(str(files("footlight.samples") / f"pinball/sounds/{name}.ogg"), always_2d=True)[0]
    sound, heard = np.diff(sound.mean(axis=1)[:12000]), np.diff(recording.mean(axis=1).astype(float))
    size = len(heard) + len(sound)
    match = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(sound, size).conj(), size)[: len(heard) - len(sound)]
    energy = np.cumsum(heard**2)
    return (match / np.sqrt((energy[len(sound) :] - energy[: -len(sound)] + 1e-6) * (sound**2).sum())).max()


def test_real_keys_catch_and_fire_a_ghost_and_it_is_heard(tmp_path):
    with display.xvfb() as screen, pulse.null_sink() as sink:
        with screen.python(
            "-c", WATCHED, env=sink.env | {"DISPLAY": screen.name, "FOOTLIGHT_USER_DIR": str(tmp_path)}
        ) as game:
            window = screen.window("Ghost Vac")
            screen.focus(window)
            game.expect("phase READY")
            pulse.wait_for(lambda: abs(sink.recording()).max(initial=0) > 0.02, "the title's music")
            screen.key("Return")
            game.expect("phase RESET")
            game.expect("phase PLAY")
            screen.keydown("space")
            caught_at = float(game.expect("caught"))  # The attract mode has left the nozzle anywhere.
            key, way = ("Left", -1) if caught_at > 0 else ("Right", 1)
            screen.keydown(key)
            game.expect("turned")
            screen.keyup(key)
            red, green, _ = screen.grab(window)[245:265, 225:255].reshape(-1, 3).mean(axis=0)
            assert red > 2 * green > 0  # the vacuum's enamel
            unfired = sink.recording()
            screen.keyup("space")
            speed, angle = game.expect("kicked").split()
            pulse.wait_for(lambda: len(sink.recording()) > len(unfired) + 3 * 48000, "more sound")
            screen.close(window)
            assert (game.wait(), game.stderr) == (0, "")
        assert speed == "1250"
        assert (float(angle) - caught_at) * way >= 0.1
        assert likeness(sink.recording()[len(unfired) :], "kick") > 0.4 > likeness(unfired, "kick")
