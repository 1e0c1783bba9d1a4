import argparse
import json

import numpy as np
import pytest
import soundfile
from listening import cents, frequency, sine
from PIL import Image

from footlight import FootlightError
from footlight._cli import audio


def footlight(*arguments):
    parser = argparse.ArgumentParser()
    audio.add_parser(parser.add_subparsers())
    args = parser.parse_args(["audio", *map(str, arguments)])
    return args.run(args)


@pytest.fixture
def sounds(tmp_path):
    (folder := tmp_path / "sounds").mkdir()
    soundfile.write(folder / "faint.wav", sine(1000, level=0.01), 48_000)
    soundfile.write(folder / "loud.wav", np.clip(sine(1000, level=1.3, rate=44_100), -1, 1), 44_100)
    return folder


def words(capsys):
    return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]


def test_audit_prints_a_table_or_json_and_draws_a_plot(sounds, tmp_path, capsys):
    assert footlight("audit", sounds, "--plot", tmp_path / "levels.png") == 0
    lines = words(capsys)
    assert {"faint.wav -40.0 -40.0 0 1.00 48000 1 96,044 quiet", "clipped 1", "-39 LUFS |# 1"} <= set(lines)
    pixels = np.asarray(Image.open(tmp_path / "levels.png").convert("RGB"))[60:]
    clipped, quiet = (np.argwhere((pixels == color).all(axis=2)) for color in ((255, 93, 93), (122, 136, 168)))
    assert clipped[:, 0].max() < quiet[:, 0].min()

    assert footlight("audit", sounds / "faint.wav", "--json") == 0
    assert json.loads(capsys.readouterr().out)["files"][0]["level"] == pytest.approx(-40, abs=0.05)


def test_repair_prints_before_against_after_and_goes_on_past_a_bad_file(sounds, tmp_path, capsys):
    (sounds / "bad.ogg").write_text("?")
    assert footlight("repair", sounds, "--out", tmp_path / "out", "--lufs", "-18") == 1
    out, err = capsys.readouterr()
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert {"before after", "clipped 1 0", "quiet (under -30 LUFS) 1 0", "files at 44100 Hz 1 1"} <= set(lines)
    assert lines[2].endswith(" -18.0") and "bad.ogg: not a sound" in err


def test_pitch_keeps_length(sounds, tmp_path):
    assert footlight("pitch", sounds / "faint.wav", tmp_path / "low.flac", "--semitones", "-7") == 0
    low, rate = soundfile.read(tmp_path / "low.flac")
    assert (len(low), rate) == (48_000, 48_000) and cents(frequency(low), 1000) == pytest.approx(-700, abs=1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["audit", "nowhere"], "nowhere: there is no such file"),
        (["repair", "sounds", "--out", "sounds/faint.wav"], "need a folder"),
        (["repair", "sounds", "--out", "out", "--lufs", "20"], "lufs must be a number from -60 to -5"),
        (["pitch", "sounds/faint.wav", "out.xyz", "--semitones", "1"], "out.xyz: cannot tell the format"),
        (["pitch", "sounds/loud.wav", "out.opus", "--semitones", "1"], "out.opus: cannot be written"),
        (["pitch", "sounds/faint.wav", "out.wav", "--semitones", "nan"], "semitones must be a number"),
    ],
)
def test_mistakes_get_one_message(sounds, monkeypatch, arguments, message):
    monkeypatch.chdir(sounds.parent)
    with pytest.raises(FootlightError, match=message):
        footlight(*arguments)
    assert [path.name for path in sounds.parent.iterdir()] == ["sounds"]
