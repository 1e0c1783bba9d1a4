"""`footlight doctor`. Each GL probe runs in a process of its own: a process has one context, and drivers can crash."""

import argparse
import json
import logging
import platform
import subprocess
import sys
import tempfile
import textwrap
from typing import Any, NamedTuple

from footlight.audio import Mixer

from .._app.display import open_display, start_glfw
from .._app.pads import SLOTS, pad_name
from .._app.user import OVERRIDE, user_root
from .._core import accelerator
from .._core.errors import FootlightError, log

_PROBE_SECONDS = 60


class Finding(NamedTuple):
    """One line of the diagnosis."""

    topic: str
    verdict: str  # "ok", "note" or "missing"
    text: str


def add_parser(subparsers: Any) -> None:
    """Adds the `doctor` command."""
    summary = "say what graphics, window, gamepad and sound support there is, and how to mend what is missing"
    parser = subparsers.add_parser("doctor", help=summary, description=f"{summary.capitalize()}.")
    parser.add_argument("--probe", choices=("OpenGL", "Window"), help=argparse.SUPPRESS)
    parser.set_defaults(run=_run)


def version() -> str:
    """The installed version of Footlight."""
    import importlib.metadata

    return importlib.metadata.version("footlight")


def _run(args: argparse.Namespace) -> int:
    if args.probe:
        print(json.dumps(_probe(args.probe)))
        return 0
    print(f"Footlight {version()}, Python {platform.python_version()}, {platform.platform(terse=True)}\n")
    graphics = [*_in_own_process("OpenGL"), *_in_own_process("Window")]
    for topic, verdict, text in [*graphics, _sound(), _saves(), _speed()]:
        lead = f"{topic:<10}{verdict:<9}"
        whole_words: dict[str, Any] = {"break_on_hyphens": False, "break_long_words": False}
        print(textwrap.fill(text, 120, initial_indent=lead, subsequent_indent=" " * len(lead), **whole_words))
    return 0 if any(finding.verdict != "missing" for finding in graphics if finding.topic != "Gamepads") else 1


def _in_own_process(topic: str) -> list[Finding]:
    command = [sys.executable, "-m", "footlight", "doctor", "--probe", topic]
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=_PROBE_SECONDS)
        return [Finding(*each) for each in json.loads(done.stdout.splitlines()[-1])]
    except subprocess.TimeoutExpired:
        cause = f"gave no answer in {_PROBE_SECONDS} s"
    except (ValueError, IndexError):
        cause = f"crashed ({''.join(done.stderr.splitlines()[-1:]) or f'exit code {done.returncode}'})"
    return [Finding(topic, "missing", f"The graphics driver {cause}. Reinstall or update it.")]


def _probe(topic: str) -> list[Finding]:
    from .._render.device import describe

    try:
        display = open_display() if topic == "Window" else None
        gl = describe()
    except FootlightError as error:
        unchecked = [Finding("Gamepads", "note", "Not checked, as they need a window.")] * (topic == "Window")
        return [Finding(topic, "missing", str(error)), *unchecked]
    text = f"{gl.renderer}, OpenGL {gl.version}, textures up to {gl.max_texture_size} px"
    if display is None:
        return [Finding(topic, "ok", f"Without a window: {text}.")]
    slow = " The processor does the drawing, which is slow: install the graphics card's driver." * gl.software
    return [Finding(topic, "note" if slow else "ok", f"{text}, {display.refresh_rate():g} Hz.{slow}"), *_pads()]


def _pads() -> list[Finding]:
    glfw = start_glfw()
    unknown = " has no known button layout. Put its SDL mapping in SDL_GAMECONTROLLERCONFIG."
    found = [
        Finding("Gamepads", "ok", pad_name(glfw, slot))
        if glfw.joystick_is_gamepad(slot)
        else Finding("Gamepads", "note", pad_name(glfw, slot) + unknown)
        for slot in SLOTS
        if glfw.joystick_present(slot)
    ]
    return found or [Finding("Gamepads", "note", "None is plugged in. One can be, also during play.")]


def _sound() -> Finding:
    warnings: list[str] = []
    listener = logging.Handler()
    listener.emit = lambda record: warnings.append(record.getMessage())  # type: ignore[method-assign]
    log.addHandler(listener)
    try:
        with Mixer() as mixer:
            mixer.open_device(wait=True)
            if mixer.device_name:
                return Finding("Sound", "ok", f'Plays on "{mixer.device_name}".')
    finally:
        log.removeHandler(listener)
    cause = (warnings or ["No sound: the device gave no answer."])[0].partition(" `footlight doctor`")[0]
    mend = "Plug in or switch on an output device."
    if sys.platform == "linux":
        mend += " On Debian or Ubuntu: sudo apt-get install libportaudio2 libasound2-plugins."
    return Finding("Sound", "missing", f"{cause} Games play on in silence. {mend}")


def _speed() -> Finding:
    if not accelerator.problem:
        return Finding("Speed", "ok", "The compiled accelerator is in use.")
    remedy = "" if "FOOTLIGHT_PURE" in accelerator.problem else " Installing Footlight again builds it."
    text = f"Plain Python is in use, which gives the same results as the accelerator: {accelerator.problem}.{remedy}"
    return Finding("Speed", "note", text)


def _saves() -> Finding:
    folder = user_root()
    try:
        tempfile.TemporaryFile(dir=next(each for each in (folder, *folder.parents) if each.exists())).close()
    except OSError as error:
        return Finding("Saves", "missing", f"{folder}: {error.strerror}. Set {OVERRIDE} to a folder you can write to.")
    return Finding("Saves", "ok", str(folder))
