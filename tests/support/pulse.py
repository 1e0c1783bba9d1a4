"""A private PulseAudio server with a null sink: a real sound device for tests, and a recording of what it was sent.

with pulse.null_sink() as sink:
    subprocess.run([...], env={**os.environ, **sink.env})
    heard = sink.recording()  # float32, (frames, 2), 48 kHz
"""

import os
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import needs
import numpy as np

RATE = 48_000


class NullSink:
    def __init__(self, folder):
        self._folder = folder
        self._processes = []
        self._reader = None
        self.chunks = []  # (time.monotonic() on arrival, bytes)
        self.env = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PULSE_SERVER": f"unix:{folder}/sock"}
        (folder / ".asoundrc").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")

    def start(self):
        """Starts the server and a fresh recording."""
        env, socket = {**os.environ, **self.env}, self._folder / "sock"
        socket.unlink(missing_ok=True)
        server = [needs.program("pulseaudio"), "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        server += ["--disable-shm=yes", "-L", "module-null-sink sink_name=t rate=48000 format=float32le norewinds=1"]
        server += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        recorder = [needs.program("parec"), "-d", "t.monitor", "--format=float32le", "--rate=48000", "--channels=2"]
        # In sessions of their own, as on a desktop, so that they do not share one CPU allowance with the game.
        options = {"env": env, "stderr": subprocess.DEVNULL, "start_new_session": True}
        self._processes.append(subprocess.Popen(server, **options))
        wait_for(socket.exists, "PulseAudio to start")
        self._processes.append(
            subprocess.Popen([*recorder, "--latency-msec=5", "--raw"], stdout=subprocess.PIPE, **options)
        )
        self.chunks = []
        self._reader = threading.Thread(target=self._read, args=(self._processes[-1].stdout,), daemon=True)
        self._reader.start()
        wait_for(lambda: self.chunks, "the recording to start")

    def _read(self, pipe):
        with pipe:
            while data := pipe.read1():
                self.chunks.append((time.monotonic(), data))

    def stop(self):
        """Ends the server, as if the device were unplugged; `start` brings it back."""
        while self._processes:
            process = self._processes.pop()
            process.kill()
            process.wait()
        if self._reader:
            self._reader.join()

    def recording(self):
        """Everything since `start`, as float32 shaped (frames, 2)."""
        data = b"".join(data for _, data in list(self.chunks))
        return np.frombuffer(data[: len(data) // 8 * 8], np.float32).reshape(-1, 2)


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(0.02)


@contextmanager
def null_sink():
    # Not pytest's tmp_path: a socket's path may be only about 100 bytes long.
    with tempfile.TemporaryDirectory(prefix="pulse-", ignore_cleanup_errors=True) as folder:
        sink = NullSink(Path(folder))
        try:
            sink.start()
            yield sink
        finally:
            sink.stop()


def gaps(samples, hz):
    """The frames at which a mono recording of a steady tone breaks."""
    bend = samples[2:] - 2 * np.cos(2 * np.pi * hz / RATE) * samples[1:-1] + samples[:-2]
    return np.flatnonzero(np.abs(bend) > 0.002) + 1
