from scenes import *
