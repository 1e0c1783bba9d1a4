"""Recording a game's frames: `--video`."""

import contextlib
import io
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .._core.errors import FootlightError
from .._tree.tree import SceneTree

FPS = 60
SUFFIXES = (".webp", ".mp4")

Pixels = NDArray[np.uint8]

_WEBP_MAX_SIDE = 16_383
_WEBP_MAX_BYTES = (1 << 32) - (1 << 26)
_BLOCK = 16  # pixels: WebP compresses in these


class Video:
    """Frames of 1/60 s, written as they come. The file takes its name only when it is complete."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = Path(path).absolute()
        if self._path.suffix.lower() not in SUFFIXES:
            raise FootlightError(f"{self._path}: a video's name must end in .webp or .mp4")
        self._ffmpeg = _find_ffmpeg(self._path) if self._path.suffix.lower() == ".mp4" else None
        self._writer: _WebP | _Mp4 | None = None
        self._size = (0, 0)
        self._trees: list[SceneTree] = []

    def attach(self, tree: SceneTree) -> None:
        """Records this tree's sound too, if the format has sound. Call it before the game starts."""
        if self._ffmpeg:
            tree.audio.start_recording()
            self._trees.append(tree)

    def add_frame(self, tree: SceneTree) -> None:
        """Adds the picture that was last drawn. The first one decides the size."""
        import PIL.Image

        pixels = tree._fl_get_renderer().read(tree.root.get_texture(), opaque=True).pixels
        with self._reporting():
            if self._writer is None:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._folder = tempfile.TemporaryDirectory(
                    ".part", ".video-", self._path.parent, ignore_cleanup_errors=True
                )
                self._size, draft = (
                    (pixels.shape[1], pixels.shape[0]),
                    Path(self._folder.name) / f"draft{self._path.suffix}",
                )
                self._writer = _Mp4(draft, self._size, self._ffmpeg) if self._ffmpeg else _WebP(draft, self._size)
            if pixels.shape[1::-1] != self._size:
                pixels = np.asarray(PIL.Image.fromarray(pixels).resize(self._size))
            self._writer.add(pixels)

    def finish(self, tree: SceneTree) -> None:
        """Completes the file."""
        if self._writer is None:
            tree.draw()
            self.add_frame(tree)
        assert self._writer is not None
        with self._reporting(), self._folder:
            self._writer.finish([each.audio.recording for each in self._trees]).replace(self._path)

    @contextlib.contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise FootlightError(f"{self._path}: cannot save the video: {error.strerror or error}") from None


def _find_ffmpeg(path: Path) -> str:
    try:
        import imageio_ffmpeg

        return str(imageio_ffmpeg.get_ffmpeg_exe())
    except (ImportError, RuntimeError):
        raise FootlightError(
            f"{path}: MP4 needs the extra footlight[video]. Run `pip install imageio-ffmpeg`, or save as .webp."
        ) from None


def _chunk(name: bytes, body: bytes) -> bytes:
    return name + len(body).to_bytes(4, "little") + body + b"\0" * (len(body) % 2)


def _three_bytes_each(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)


class _WebP:
    """Pillow compresses the changed part of each frame. Its own animation writer would hold them all in memory."""

    def __init__(self, path: Path, size: tuple[int, int]) -> None:
        if max(size) > _WEBP_MAX_SIDE:
            raise OSError(f"WebP ends at {_WEBP_MAX_SIDE} pixels a side")
        self._path, self._frames = path, 0
        self._last: Pixels | None = None
        animated = _chunk(b"VP8X", b"\x02\0\0\0" + _three_bytes_each(size[0] - 1, size[1] - 1))
        path.write_bytes(b"RIFF\0\0\0\0WEBP" + animated + _chunk(b"ANIM", b"\0\0\0\xff\0\0"))  # on black, for ever

    def add(self, pixels: Pixels) -> None:
        import PIL.Image

        changed = np.ones(pixels.shape[:2], bool) if self._last is None else _packed(pixels) != _packed(self._last)
        (top, bottom), (left, right) = (_span(np.asarray(changed.any(axis=axis))) for axis in (1, 0))
        part, still = PIL.Image.fromarray(pixels[top:bottom, left:right, :3]), io.BytesIO()
        part.save(still, "WEBP", quality=88, method=2)
        milliseconds = round((self._frames + 1) * 1000 / FPS) - round(self._frames * 1000 / FPS)
        place = _three_bytes_each(left // 2, top // 2, part.width - 1, part.height - 1, milliseconds)
        with self._path.open("ab") as file:
            if file.tell() > _WEBP_MAX_BYTES:
                raise OSError("WebP ends at 4 GiB. Save as .mp4")
            file.write(_chunk(b"ANMF", place + b"\x02" + still.getvalue()[12:]))
        self._last, self._frames = pixels, self._frames + 1

    def finish(self, sounds: list[NDArray[np.float32]]) -> Path:
        with self._path.open("r+b") as file:
            file.seek(4)
            file.write((self._path.stat().st_size - 8).to_bytes(4, "little"))
        return self._path


def _packed(pixels: Pixels) -> NDArray[np.uint32]:
    return pixels.view(np.uint32)[..., 0]


def _span(changed: NDArray[np.bool_]) -> tuple[int, int]:
    """The whole blocks that hold every change; the first block if there is none."""
    places = np.flatnonzero(changed).tolist() or [0]
    return places[0] // _BLOCK * _BLOCK, (places[-1] // _BLOCK + 1) * _BLOCK


class _Mp4:
    """H.264 and AAC, through ffmpeg."""

    def __init__(self, path: Path, size: tuple[int, int], ffmpeg: str) -> None:
        self._path, self._log, self._ffmpeg = path, path.with_name("log"), ffmpeg
        source = ["-f", "rawvideo", "-pix_fmt", "rgba", "-s", "{}x{}".format(*size), "-r", str(FPS), "-i", "-"]
        even = "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p"
        colors = ["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"]
        self._process = self._start(*source, "-vf", even, *colors, "-crf", "18", "-preset", "veryfast", path.name)

    def add(self, pixels: Pixels) -> None:
        assert self._process.stdin is not None
        try:
            self._process.stdin.write(pixels.data)
        except BrokenPipeError:
            self._end(self._process)
            raise

    def finish(self, sounds: list[NDArray[np.float32]]) -> Path:
        self._end(self._process)
        sound = np.concatenate([np.zeros((0, 2), np.float32), *sounds])
        inputs = ["-i", self._path.name, *["-f", "f32le", "-ar", "48000", "-ac", "2", "-i", "-"] * bool(len(sound))]
        muxing = self._start(*inputs, "-c:v", "copy", "-b:a", "192k", "-movflags", "+faststart", "whole.mp4")
        self._end(muxing, sound.tobytes())
        return self._path.with_name("whole.mp4")

    def _start(self, *arguments: str) -> subprocess.Popen[bytes]:
        """Runs in the draft's folder, so that the user's path is never an argument, and apart from Ctrl+C."""
        command = [self._ffmpeg, "-loglevel", "error", *arguments]
        with self._log.open("wb") as log:
            return subprocess.Popen(
                command, stdin=subprocess.PIPE, stderr=log, cwd=self._path.parent, start_new_session=True
            )

    def _end(self, process: subprocess.Popen[bytes], last_input: bytes = b"") -> None:
        process.communicate(last_input)
        if process.returncode:
            raise OSError(f"ffmpeg failed: {self._log.read_text(errors='replace').strip()}")
