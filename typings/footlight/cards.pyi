from engine.cards import *
