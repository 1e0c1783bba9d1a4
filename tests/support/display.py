"""A private X server, real key presses and clicks, and what is really on its screen.

with display.xvfb() as screen:
    with screen.start("play", "pinball") as game:  # `python -m footlight ...`
        screen.focus(screen.window("Pinball"))
        screen.key("space")
        picture = screen.grab()  # uint8, (height, width, 3)
"""

import ctypes
import os
import queue
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager

import needs
import numpy as np
from pulse import wait_for

PATIENCE = 60  # seconds: only a failing test waits this long


class Process:
    """A running Python program, whose printed lines can be waited for."""

    def __init__(self, arguments, env, errors):
        self._errors = errors
        self._lines = queue.Queue()
        self.lines = []  # those read so far
        self.popen = subprocess.Popen(
            [sys.executable, "-u", *map(str, arguments)], env=env, stdout=subprocess.PIPE, stderr=errors, text=True
        )
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with self.popen.stdout as pipe:
            for line in pipe:
                self._lines.put(line.rstrip("\n"))
        self._lines.put(None)

    @property
    def stderr(self):
        return os.pread(self._errors.fileno(), 1 << 20, 0).decode(errors="replace")

    def expect(self, start):
        """Waits for the next line that starts so, and returns the rest of it."""
        while True:
            try:
                line = self._lines.get(timeout=PATIENCE)
            except queue.Empty:
                line = None
            assert line is not None, f"no line {start!r} came after {self.lines[-20:]}\n{self.stderr}"
            self.lines.append(line)
            if line.startswith(start):
                return line.removeprefix(start).strip()

    def wait(self):
        """Waits for the end, reads the remaining lines and returns the exit code."""
        code = self.popen.wait(PATIENCE)
        self.lines += iter(lambda: self._lines.get(timeout=PATIENCE), None)
        return code


class Screen:
    def __init__(self, number, folder):
        self.name, self._folder = f":{number}", folder

    @property
    def env(self):
        """This process's environment, pointed at the private screen and at a sound server that does not exist."""
        env = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        return env | {"DISPLAY": self.name, "PULSE_SERVER": f"unix:{self._folder}/no-sound"}

    @contextmanager
    def python(self, *arguments, env=None):
        """Runs Python on this screen. For sound, pass a null sink's `env`."""
        with tempfile.TemporaryFile() as errors:
            process = Process(arguments, self.env | (env or {}), errors)
            try:
                yield process
            finally:
                process.popen.kill()
                process.popen.wait()

    def start(self, *arguments, env=None):
        """Runs a `footlight` command on this screen."""
        return self.python("-m", "footlight", *arguments, env=env)

    def tool(self, name, *arguments, check=True):
        command = [needs.program(name), *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, check=check, timeout=PATIENCE)

    def xdotool(self, *arguments):
        return self.tool("xdotool", *arguments).stdout.strip()

    def windows(self, title="."):
        """The visible windows whose titles match a regular expression."""
        return self.tool("xdotool", "search", "--onlyvisible", "--name", title, check=False).stdout.split()

    def window(self, title="."):
        """Waits for a window."""
        wait_for(lambda: self.windows(title), f"a window called {title}", PATIENCE)
        return self.windows(title)[0]

    def geometry(self, window):
        """A window's (x, y, width, height)."""
        values = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).splitlines())
        return tuple(int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def focus(self, window):
        """There is no window manager to do this."""
        self.xdotool("windowfocus", "--sync", window)

    def close(self, window):
        """Sends what a window manager does for the close button."""
        x11, long, pointer = ctypes.CDLL("libX11.so.6"), ctypes.c_long, ctypes.c_void_p
        x11.XOpenDisplay.restype, x11.XInternAtom.restype = pointer, long
        server = pointer(x11.XOpenDisplay(self.name.encode()))
        kind, delete = (x11.XInternAtom(server, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        client_message = (long * 24)(33, 0, 0, 0, int(window), kind, 32, delete)
        x11.XSendEvent(server, long(int(window)), 0, long(0), client_message)
        x11.XCloseDisplay(server)

    def key(self, *names):
        self.xdotool("key", *names)

    def keydown(self, *names):
        self.xdotool("keydown", *names)

    def keyup(self, *names):
        self.xdotool("keyup", *names)

    def click(self, window, x, y, button=1):
        self.xdotool("mousemove", "--window", window, x, y, "click", button)

    def grab(self, window=None):
        """The pixels of the screen, or of the part that a window covers."""
        from PIL import ImageGrab

        pixels = np.asarray(ImageGrab.grab(xdisplay=self.name).convert("RGB"))
        if window is None:
            return pixels
        x, y, width, height = self.geometry(window)
        return pixels[y : y + height, x : x + width]


@contextmanager
def xvfb(size=(1920, 1080)):
    """Starts a server on a free display number."""
    reader, writer = os.pipe()
    command = [needs.program("Xvfb"), "-displayfd", str(writer), "-screen", "0", "{}x{}x24".format(*size)]
    server = subprocess.Popen([*command, "-nolisten", "tcp", "-noreset"], pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    try:
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        with tempfile.TemporaryDirectory() as folder:
            yield Screen(number, folder)
    finally:
        server.terminate()
        server.wait()
