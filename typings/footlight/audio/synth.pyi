from audio.synth import *
