"""The stage game's voices, effects and music, measured."""

from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest

from footlight import AudioStream, load
from footlight.audio import audit, synth
from footlight.samples.stage.cast import CHARACTERS, HERO, HOST, CastDialogue, Voices, character
from footlight.samples.stage.cast.voices import CHOSEN
from footlight.samples.stage.sounds import BPM, EFFECTS, MUSIC, Sounds

FOLDER = Path(str(files("footlight.samples.stage.sounds")))


def pitch(sound):
    """Semitones from 440 Hz of the strongest partial."""
    spectrum = abs(np.fft.rfft(sound * np.hanning(len(sound)), 1 << 17))
    top = spectrum.argmax()
    below, at, above = np.log(spectrum[top - 1 : top + 2])
    return 12 * np.log2((top + (below - above) / (below - 2 * at + above) / 2) * 48000 / (1 << 17) / 440)


def period(sound):
    """Frames in a cycle of speech."""
    likeness = np.fft.irfft(abs(np.fft.rfft(sound, 2 * len(sound))) ** 2)
    likeness = likeness[:700] * (np.arange(700) > np.argmax(likeness < 0))
    return likeness.argmax()


def test_all_236_pitches_differ_in_the_mix(game):
    # The lines glide, which would hide a few cents, so each voice is given a steady note to sing.
    voices, note, heard = game.add(Voices()), AudioStream.from_samples(synth.envelope(synth.tone(440, 0.25))), {}
    for member in CHARACTERS:
        game.tree.audio.play(note.voiced(voices.speaker(member).voice))
        heard[member.key] = pitch(game.listen(0.3)[:, 0])
    assert np.diff(sorted(heard.values())).min() > 0.03
    assert len(CHOSEN) == 11
    assert {key: heard[key] for key in CHOSEN} == pytest.approx(CHOSEN, abs=0.03)
    assert (min(heard, key=heard.get), max(heard, key=heard.get)) == ("zombie", "ghost")


def test_the_zombie_really_speaks_low_and_the_ghost_high(game):
    voices, hertz = game.add(Voices()), {}
    for key in ("zombie", "ghost"):
        voices.say(character(key), "hurt")
        hertz[key] = 48000 / period(game.listen(0.5)[:, 0])
    assert hertz["zombie"] < 140 and hertz["ghost"] > 500


def test_a_voice_does_not_depend_on_who_else_is_enlisted(game):
    crowded, alone = game.add(Voices()), game.add(Voices())
    crowded.enlist(*reversed(CHARACTERS))
    assert crowded.speaker(HOST).voice == alone.speaker(HOST).voice


@pytest.mark.parametrize(("preloading", "count"), [(True, 16), (False, 0)])
def test_enlisting_starts_the_preloading_once(game, monkeypatch, preloading, count):
    asked = []
    monkeypatch.setattr(game.tree.audio, "preload", lambda *clips: asked.extend(clips))
    game.add(Voices(preloading=preloading)).enlist(HERO, HOST, HERO)
    assert len(asked) == count


@pytest.mark.parametrize("heard", [True, False])
def test_voices_are_counted_with_or_without_sound(game, heard):
    voices = game.add(Voices())
    game.tree.report.count(voices.voice_played)
    box = game.add(CastDialogue(voices=voices))
    voices.say(HERO, "attack")
    box.tell([(HOST, "Welcome!", "happy")])
    assert (box.face.character, box.face.expression, box.face.talking) == (HOST, "happy", True)
    (game.listen if heard else game.advance)(0.5)
    assert game.tree.report.events == {"voice_played": 2}
    assert not box.face.talking


def test_no_sound_is_quiet_clipped_or_late():
    found = audit(FOLDER)
    assert len(found.files) == len(EFFECTS) + len(MUSIC) + 8 and not found.unreadable
    assert not [each for each in found.files if each.faults]
    assert len({file.read_bytes() for file in FOLDER.rglob("*.ogg")}) == len(found.files)


def test_the_eleven_pieces_loop_on_a_beat():
    assert len(MUSIC) == 11
    for name in MUSIC:
        piece = load(FOLDER / "music" / f"{name}.ogg", AudioStream)
        assert piece.loop and round(piece.length * BPM[name] / 60, 2) in (32, 36)


def test_sounds_play_by_name_and_do_not_pile_up(game):
    sounds = game.add(Sounds())
    for name in [*EFFECTS, "hit", "hit"]:
        sounds.play(name)
    assert len(game.tree.audio.playbacks) == len(EFFECTS)
    with pytest.raises(KeyError, match='Did you mean "swing"'):
        sounds.play("swig")
