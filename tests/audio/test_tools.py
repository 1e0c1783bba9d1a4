import json
import subprocess
import sys

import needs
import numpy as np
import pytest
import soundfile
from listening import db, sine

from footlight.audio import RATE, SoundError, audit, peak_loudness, repair, shift_file, synth

SPEECH = synth.babble("Who goes there?")
SPEECH /= np.abs(SPEECH).max()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Spiel ü")
    (folder / "游戏").mkdir()
    (folder / ".godot").mkdir()
    for name, samples, rate, subtype in [
        ("clipped.wav", np.clip(2 * SPEECH, -1, 1), RATE, None),
        ("clipped8.WAV", np.clip(3 * SPEECH, -1, 1), 11_025, "PCM_U8"),
        ("late.ogg", 0.3 * synth.join(synth.silence(0.3), SPEECH), 44_100, None),
        ("游戏/quiet.flac", 0.01 * synth.pan(SPEECH, 0.3), 22_050, None),
        ("loud.mp3", 0.7 * sine(level=1), 44_100, None),
        ("speech.opus", 0.7 * SPEECH, RATE, "OPUS"),
        ("tick.wav", 0.5 * synth.decay(synth.noise(0.004), attack=0), RATE, "FLOAT"),
        ("right.ogg", sine(1000, level=0.1), RATE, None),
        ("silent.wav", np.zeros(1000), RATE, None),
        (".godot/hidden.wav", SPEECH, RATE, None),
    ]:
        soundfile.write(folder / name, samples, rate, subtype, format="OGG" if subtype == "OPUS" else None)
    (folder / "broken.ogg").write_bytes(b"OggS nothing")
    (folder / "notes.txt").write_text("not a sound")
    return folder


@pytest.fixture(scope="module")
def repaired(folder, tmp_path_factory):
    def contents():
        return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}

    out, originals = tmp_path_factory.mktemp("out"), contents()
    before, after = repair(folder, out)
    assert contents() == originals
    return out, before, after


def by_name(found):
    return {file.path: file for file in found.files}


def test_audit_finds_each_fault_and_names_what_it_cannot_read(folder):
    steps = []
    found = audit(folder, progress=lambda done, total: steps.append((done, total)))
    faults = {file.path: file.faults for file in found.files if file.faults and file.path != "tick.wav"}
    assert faults == {
        "clipped.wav": ("clipped", "hot"),
        "clipped8.WAV": ("clipped", "hot"),
        "late.ogg": ("late",),
        "silent.wav": ("silent",),
        "游戏/quiet.flac": ("quiet",),
    }
    assert steps == [(done, 10) for done in range(1, 11)]
    assert len(found.unreadable) == 1 and "broken.ogg: not a sound" in found.unreadable[0]
    assert json.loads(json.dumps(found.as_dict(), allow_nan=False))["totals"]["rates"]["44100"] == 2


def test_an_independent_meter_agrees(folder, repaired):
    meter = needs.shared("sound/measure_folder.py")
    theirs = json.loads(subprocess.check_output([sys.executable, meter, "--files", folder]))["files"]
    theirs = {row["path"]: row for row in theirs}
    for file in repaired[1].files:
        row = theirs[str(folder / file.path)]
        if "silent" not in file.faults:
            assert (file.level, file.true_peak) == pytest.approx((row["level"], row["true_peak"]), abs=0.1), file.path
            assert (file.clipped, file.onset * 1000) == pytest.approx((row["clipped"], row["onset_ms"]), abs=0.1)


def test_repair_evens_levels_and_keeps_rates_and_formats(repaired):
    out, before, after = repaired
    assert after.files == audit(out).files
    for old, new in zip(before.files, after.files, strict=True):
        assert (new.path, new.rate, new.channels, new.format) == (old.path, old.rate, old.channels, old.format)
        assert new.size <= old.size or "FLAC" in old.format  # a louder lossless file has more bits to keep
        if new.path not in ("silent.wav", "tick.wav"):
            assert new.level == pytest.approx(-20, abs=0.3) and not new.faults, new.path
    assert len(before.unreadable) == 1 and not (out / "broken.ogg").exists()


def test_repair_limits_by_at_most_12_db(folder, repaired):
    old, new = (soundfile.read(each / "tick.wav")[0] for each in (folder, repaired[0]))
    unlimited = -1.3 + 12 - by_name(repaired[1])["tick.wav"].true_peak
    assert 20 * np.log10(np.max(new[old != 0] / old[old != 0])) <= unlimited
    assert by_name(repaired[2])["tick.wav"].level < -21 and by_name(repaired[2])["tick.wav"].true_peak <= -1


def test_repair_copies_what_is_already_right(folder, repaired):
    for name in ("right.ogg", "silent.wav"):
        assert (repaired[0] / name).read_bytes() == (folder / name).read_bytes()


def test_repair_trims_only_the_silence(repaired):
    old, new = (by_name(each)["late.ogg"] for each in repaired[1:])
    assert new.onset == pytest.approx(0.01, abs=0.005)
    assert new.seconds - new.onset == pytest.approx(old.seconds - old.onset, abs=0.005)


def signal_to_distortion(clean, other):
    signal = clean * (other @ clean) / (clean @ clean)
    return db(signal) - db(other - signal)


@pytest.mark.parametrize("turned_down", [1, 0.3])
def test_repair_rebuilds_clipped_peaks(tmp_path, turned_down):
    clipped = turned_down * np.clip(2 * SPEECH, -1, 1)
    soundfile.write(tmp_path / "a.wav", clipped, RATE)
    _, after = repair(tmp_path / "a.wav", tmp_path / "out", lufs=-26)
    rebuilt = soundfile.read(tmp_path / "out" / "a.wav")[0]
    assert signal_to_distortion(SPEECH, rebuilt) > signal_to_distortion(SPEECH, clipped) + 5
    assert after.files[0].level == pytest.approx(-26, abs=0.1)


def test_repair_leaves_a_square_wave_square(tmp_path):
    square = np.sign(sine(200) + 1e-9)
    soundfile.write(tmp_path / "a.wav", square, RATE)
    repair(tmp_path / "a.wav", tmp_path / "out")
    assert signal_to_distortion(square, soundfile.read(tmp_path / "out" / "a.wav")[0]) > 40


def test_nothing_is_written_over_an_input(folder, tmp_path):
    (tmp_path / "link").symlink_to(folder)
    for source, out in [
        (folder, folder),
        (folder, folder / "new"),
        (folder, tmp_path / "link"),
        (folder / "late.ogg", folder),
    ]:
        with pytest.raises(SoundError, match="among the originals"):
            repair(source, out)
    with pytest.raises(SoundError, match="this is the input"):
        shift_file(folder / "late.ogg", tmp_path / "link" / "late.ogg", 2)


def test_a_pitched_surround_file_keeps_its_centre_and_loudness(tmp_path):
    centre = sine()[:, None] * np.eye(6)[2]
    soundfile.write(tmp_path / "a.wav", centre, RATE)
    shift_file(tmp_path / "a.wav", tmp_path / "b.ogg", 3)
    out = soundfile.read(tmp_path / "b.ogg")[0]
    assert out.shape == centre.shape and np.abs(out).max(axis=0).argmax() == 1
    assert peak_loudness(out, format="OGG") == pytest.approx(peak_loudness(centre), abs=0.3)
