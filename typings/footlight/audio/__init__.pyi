from audio import *
