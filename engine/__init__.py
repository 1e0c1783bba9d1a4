"""Footlight: a 2D and 2.5D game engine with Godot's scene tree."""

if __name__ != "footlight":
    raise ImportError('Import this package as "footlight": under a second name every class would exist twice.')

from ._app import *
from ._core.color import Color
from ._core.errors import FootlightError, FreedError, LoadError
from ._core.object import Object, is_instance_valid
from ._core.properties import export
from ._core.random import RandomStream, hash_float, hash_int
from ._core.rect import Rect2
from ._core.scalars import (
    angle_difference,
    clamp,
    inverse_lerp,
    lerp,
    lerp_angle,
    move_toward,
    remap,
    smoothstep,
    snapped,
)
from ._core.signal import Signal
from ._core.state_machine import StateMachine
from ._core.transform import Transform2D
from ._core.vector import Vector2, Vector2i
from ._input import *
from ._nodes.audio import *
from ._nodes.canvas.animated_sprite import AnimatedSprite2D
from ._nodes.canvas.camera import Camera2D
from ._nodes.canvas.item import CanvasItem
from ._nodes.canvas.layer import CanvasLayer
from ._nodes.canvas.many import MultiSprite2D
from ._nodes.canvas.node2d import CanvasGroup, Marker2D, Node2D
from ._nodes.canvas.plane import PerspectivePlane
from ._nodes.canvas.polygon import Polygon2D
from ._nodes.canvas.sprite import Sprite2D
from ._nodes.decals import *
from ._nodes.effects import *
from ._nodes.physics import *
from ._nodes.post import *
from ._nodes.timer import Timer
from ._nodes.ui import *
from ._nodes.world import *
from ._resources import pictures as _pictures
from ._resources.image import Image
from ._resources.loader import load
from ._resources.material import CanvasItemMaterial, Material
from ._resources.resource import Resource
from ._resources.shader import Shader, ShaderMaterial
from ._resources.sprite_frames import SpriteFrames
from ._resources.texture import AtlasTexture, ImageTexture, Texture2D
from ._scenefile import *
from ._tree.coroutines import Task
from ._tree.node import Node
from ._tree.paths import NodeNotFoundError, child
from ._tree.timers import SceneTreeTimer
from ._tree.tree import SceneTree
from ._tree.tween import Tween
from ._tree.viewport import Viewport, ViewportTexture
from ._tree.window import Window
