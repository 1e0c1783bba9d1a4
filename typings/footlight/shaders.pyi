from shaders import *
