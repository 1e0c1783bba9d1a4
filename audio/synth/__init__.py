"""A small synthesiser for a game's effects, music and voices.

A sound is a numpy array at 48 kHz, mono as (frames,) or stereo as (frames, 2), so `*` and slices work on it. A pitch is
hertz, a note name such as "F#4", or a curve from `sweep` or `vibrato`. Times are seconds. The same call always gives
the same samples.

    from footlight.audio import synth as s

    zap = s.decay(s.tone(s.sweep(1800, 200, 0.25), 0.25, wave="saw"))
    s.write("zap.ogg", s.reverb(s.lowpass(zap, 4000), wet=0.15))
"""

from ._instruments import bass, bell, brass, clap, crash, hat, kick, lead, marimba, organ, pad, piano, pluck, snare, tom
from ._output import write
from ._sequencer import Track, sequence
from ._shaping import bandpass, decay, drive, echo, envelope, gain, highpass, join, lowpass, mix, pan, reverb
from ._sources import hz, noise, silence, sweep, tone, vibrato
from ._speech import babble

__all__ = [
    "Track", "babble", "bandpass", "bass", "bell", "brass", "clap", "crash", "decay", "drive", "echo", "envelope",
    "gain", "hat", "highpass", "hz", "join", "kick", "lead", "lowpass", "marimba", "mix", "noise", "organ", "pad",
    "pan", "piano", "pluck", "reverb", "sequence", "silence", "snare", "sweep", "tom", "tone", "vibrato", "write",
]  # fmt: skip
