"""Recording video."""

import subprocess
import sys

import imageio_ffmpeg
import numpy as np
import PIL.Image
import pytest
from shading import square

from footlight import AudioStream, FootlightError
from footlight._app.video import Video


def record(game, path, frames, each_frame=lambda frame: None):
    sprite = square(game, color=(1, 0.5, 0), side=8)
    game.tree.root.size = (101, 51)
    video = Video(path)
    video.attach(game.tree)
    for frame in range(frames):
        sprite.position = (min(frame, 20) * 4, 20)
        each_frame(frame)
        game.step(draw=True)
        video.add_frame(game.tree)
    assert not path.exists()
    video.finish(game.tree)
    assert list(path.parent.iterdir()) == [path]


def test_a_webp_has_every_frame_and_keeps_time(game, tmp_path):
    record(
        game, path := tmp_path / "new/a.webp", 30, lambda frame: frame == 28 and game.tree.root.set("size", (50, 25))
    )
    milliseconds = 0
    with PIL.Image.open(path) as video:
        assert (video.size, video.n_frames) == ((101, 51), 30)
        for frame in range(30):
            video.seek(frame)
            lit = np.flatnonzero(np.asarray(video.convert("RGB"))[24, :, 0] > 128).tolist()
            assert frame >= 28 or lit == list(range(min(frame, 20) * 4, min(frame, 20) * 4 + 8))
            milliseconds += video.info["duration"]
    assert milliseconds == 500


def test_an_mp4_has_the_picture_and_the_sound_in_step(game, tmp_path):
    def decode(*options):
        command = [imageio_ffmpeg.get_ffmpeg_exe(), "-i", path, *options, "-"]
        return subprocess.run(command, capture_output=True, check=True).stdout

    beep = AudioStream.from_samples(0.5 * np.sin(np.arange(9600) * 0.1))
    record(game, path := tmp_path / "-ü: %d.mp4", 60, lambda frame: frame == 30 and game.tree.audio.play(beep))
    frames = np.frombuffer(decode("-f", "rawvideo", "-pix_fmt", "rgb24"), np.uint8).reshape(-1, 52, 102, 3)
    assert len(frames) == 60 and frames[10, 24, 44] == pytest.approx((255, 128, 0), abs=8)
    sound = np.frombuffer(decode("-f", "f32le", "-ac", "1"), np.float32)
    assert np.flatnonzero(np.abs(sound) > 0.02)[0] / 48_000 == pytest.approx(0.5, abs=0.02)


def test_a_wrong_name_or_a_missing_extra_is_told_at_once(tmp_path, monkeypatch):
    with pytest.raises(FootlightError, match=r"must end in \.webp or \.mp4"):
        Video(tmp_path / "a.gif")
    monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    with pytest.raises(FootlightError, match=r"footlight\[video\]"):
        Video(tmp_path / "a.mp4")
